#include "support/cases.h"
#include "support/folder.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

/* The answers to all of a file's cases, a line each, are the bytes of its `.out`. */
static void assert_file_answered(const char *path)
{
    Buffer answers = {0};
    Reader *reader = reader_open_file(path, &default_load_options);
    Case loaded;
    while (reader_next(reader, &loaded)) {
        if (loaded.status != CASE_SOLVED) {
            fail_msg("%s:%zu: %s", path, loaded.error.line, loaded.error.message);
        }
        buffer_printf(&answers, "%s\n", loaded.solution.answer);
        case_free(&loaded);
    }
    reader_close(reader);

    Path out;
    format_into(out.text, sizeof out.text, "%.*s.out", (int)(path_extension(path) - path), path);
    char *expected = file_text(out.text);
    if (strcmp(buffer_text(&answers), expected) != 0) {
        fail_msg("%s gives:\n%s", path, buffer_text(&answers));
    }
    free(expected);
    buffer_free(&answers);
}

static void assert_folder_answered(const char *folder, size_t fewest_files)
{
    CaseFiles files = {0};
    case_files_add(&files, folder);
    assert_true(files.count >= fewest_files);
    for (size_t i = 0; i < files.count; i++) {
        assert_file_answered(files.items[i].path);
    }
    case_files_free(&files);
}

TEST(each_case_of_a_rule_gives_its_answer)
{
    assert_folder_answered(CASES_DIR "/rules", 42);
}

TEST(each_pasted_case_gives_its_answer)
{
    assert_folder_answered(CASES_DIR "/pasted", 19);
}

TEST(each_example_gives_its_answer)
{
    assert_folder_answered(SCENARIOS_DIR, 16);
}

TEST(a_folder_is_listed_at_any_depth_in_natural_order)
{
    const Path folder = folder_new();
    const Path tenth = folder_write(&folder, "case10.in", "");
    const Path second = folder_write(&folder, "case2.in", "");
    const Path nested = folder_write(&folder, "more/a.in", "");
    folder_write(&folder, "case2.out", "");
    folder_write(&folder, "photo.png", "");
    CaseFiles files = {0};
    case_files_add(&files, folder.text);
    assert_int_equal(files.count, 3);
    assert_string_equal(files.items[0].path, second.text);
    assert_string_equal(files.items[1].path, tenth.text);
    assert_string_equal(files.items[2].path, nested.text);
    assert_int_equal(files.passed_over, 1);
    case_files_free(&files);
    folder_remove(&folder);
}

static void assert_expects(const Path *file, const char *answer)
{
    Case loaded = first_case(reader_open_with_answers(file->text, &default_load_options));
    assert_contains(loaded.expected, answer);
    case_free(&loaded);
}

TEST(a_pasted_answer_outranks_the_answer_file)
{
    const Path folder = folder_new();
    const Path file = folder_write(&folder, "a.in", "0\n1\n4\n");
    folder_write(&folder, "a.ans", "B 7\n");
    assert_expects(&file, "B 7");
    folder_write(&folder, "a.in", "0\n1\n4\nOutput:\nA 9\n");
    assert_expects(&file, "A 9");
    folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_case_of_a_rule_gives_its_answer),
        cmocka_unit_test(each_pasted_case_gives_its_answer),
        cmocka_unit_test(each_example_gives_its_answer),
        cmocka_unit_test(a_folder_is_listed_at_any_depth_in_natural_order),
        cmocka_unit_test(a_pasted_answer_outranks_the_answer_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
