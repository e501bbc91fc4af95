#include "samples.h"
#include "support/folder.h"
#include "support/posix.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

/* The answers to all of a file's cases, a line each, are the bytes of its `.out`. */
static void assert_file_answered(const char *path)
{
    g_autoptr(GString) answers = g_string_new(NULL);
    Reader *reader = reader_open_file(path, &default_load_options);
    Case loaded;
    while (reader_next(reader, &loaded)) {
        if (loaded.status != CASE_SOLVED) {
            fail_msg("%s:%zu: %s", path, loaded.error.line, loaded.error.message);
        }
        g_string_append_printf(answers, "%s\n", loaded.solution.answer);
        case_free(&loaded);
    }
    reader_close(reader);

    Path out;
    format_into(out.text, sizeof out.text, "%.*s.out", (int)(path_extension(path) - path), path);
    char *expected = file_text(out.text);
    if (strcmp(answers->str, expected) != 0) {
        fail_msg("%s gives:\n%s", path, answers->str);
    }
    free(expected);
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

TEST(each_layout_pairs_an_input_with_its_answer)
{
    static const char *const layouts[][2] = {{"a.txt", "a.out"},
                                             {"a.IN", "a.ANS"},
                                             {"CASE1.IN", "case1.out"},
                                             {"a.TXT", "a.ans"},
                                             {"input/input00.txt", "output/output00.txt"},
                                             {"INPUT/INPUT1.TXT", "OUTPUT/OUTPUT1.TXT"},
                                             {"input1.txt", "output1.txt"},
                                             {"way-out-input00.txt", "way-out-output00.txt"},
                                             {"in/bad-input.txt", "out/bad-input.txt"},
                                             {"in1-bad-input.txt", "out1-bad-input.txt"},
                                             {"in/01.txt", "out/01.txt"},
                                             {"out/a.txt", "out/a.ans"},
                                             {"inputs/a.in", "outputs/a.out"}};
    for (size_t i = 0; i < G_N_ELEMENTS(layouts); i++) {
        const Path folder = folder_new();
        const Path input = folder_write(&folder, layouts[i][0], RACE);
        folder_write(&folder, layouts[i][1], "B 7\n");
        CaseFiles files = {0};
        case_files_add(&files, folder.text);
        assert_int_equal(files.count, 1);
        assert_int_equal(files.passed_over, 0);
        assert_string_equal(files.items[0].path, input.text);
        assert_expects(&input, "B 7");
        case_files_free(&files);
        folder_remove(&folder);
    }
}

TEST(a_case_is_found_under_the_hidden_name_of_cph_or_one_that_ends_like_an_output)
{
    const Path folder = folder_new();
    const Path hidden = folder_write(&folder, ".a.cpp_5d41.prob",
                                     "{\"tests\": [{\"input\": \"0 1 4\", \"output\": \"A 4\"}]}");
    const Path plain = folder_write(&folder, "long-output.txt", RACE);
    folder_write(&folder, ".b.in", RACE);
    CaseFiles files = {0};
    case_files_add(&files, folder.text);
    assert_int_equal(files.count, 2);
    assert_string_equal(files.items[0].path, hidden.text);
    assert_string_equal(files.items[1].path, plain.text);
    assert_expects(&hidden, "A 4");
    case_files_free(&files);
    folder_remove(&folder);
}

TEST(one_answer_file_is_shared_out_among_several_cases)
{
    static const char *const files[] = {"B 7\n" SNAKE_ANSWER "\n-1\n",
                                        "\nB 7\r\n\r\n" SNAKE_ANSWER "\n\n-1",
                                        "B 7\n---\n" SNAKE_ANSWER "\n---\n-1\n---\n",
                                        "Case #1: B 7\nCase #2:\n" SNAKE_ANSWER "\nCase #3: -1\n"};
    static const char *const shares[] = {"B 7", SNAKE_ANSWER, "-1"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        Reader *reader = reader_open_string(RACE "\n" SNAKE "\n" ZIGZAG, &default_load_options);
        g_autoptr(GString) answers = g_string_new(NULL);
        g_string_append(answers, files[i]);
        reader_set_answers(reader, answers);
        for (size_t share = 0; share < G_N_ELEMENTS(shares); share++) {
            Case loaded;
            assert_true(reader_next(reader, &loaded));
            assert_string_equal(loaded.expected, shares[share]);
            case_free(&loaded);
        }
        reader_close(reader);
    }
}

TEST(a_link_loop_ends_and_brings_in_nothing_from_outside)
{
    const Path folder = folder_new();
    const Path inside = folder_write(&folder, "cases/deep/a.in", RACE);
    folder_write(&folder, "outside.in", RACE);
    make_link(&folder, "cases/deep/up", "..");
    make_link(&folder, "cases/up", "..");
    make_link(&folder, "cases/self", "self");
    CaseFiles files = {0};
    case_files_add(&files, folder_path(&folder, "cases").text);
    assert_int_equal(files.count, 1);
    assert_string_equal(files.items[0].path, inside.text);
    case_files_free(&files);
    folder_remove(&folder);
}

TEST(a_cancelled_walk_goes_no_further)
{
    const Progress cancelled = {.is_cancelled = true};
    CaseFiles files = {.progress = &cancelled};
    case_files_add(&files, CASES_DIR "/layouts");
    assert_int_equal(files.count, 0);
    case_files_free(&files);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_case_of_a_rule_gives_its_answer),
        cmocka_unit_test(each_pasted_case_gives_its_answer),
        cmocka_unit_test(each_example_gives_its_answer),
        cmocka_unit_test(a_folder_is_listed_at_any_depth_in_natural_order),
        cmocka_unit_test(a_pasted_answer_outranks_the_answer_file),
        cmocka_unit_test(each_layout_pairs_an_input_with_its_answer),
        cmocka_unit_test(
            a_case_is_found_under_the_hidden_name_of_cph_or_one_that_ends_like_an_output),
        cmocka_unit_test(one_answer_file_is_shared_out_among_several_cases),
        cmocka_unit_test(a_link_loop_ends_and_brings_in_nothing_from_outside),
        cmocka_unit_test(a_cancelled_walk_goes_no_further),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
