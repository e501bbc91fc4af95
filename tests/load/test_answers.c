/* Where a case's expected answer comes from. */
#include "samples.h"
#include "support/folder.h"
#include "support/testing.h"

static Case case_of(const Path *file)
{
    return first_case(reader_open_with_answers(file->text, &default_load_options));
}

TEST(each_tools_layout_gives_its_case_and_its_answer)
{
    CaseFiles files = {0};
    case_files_add(&files, CASES_DIR "/layouts");
    assert_int_equal(files.count, 7);
    assert_int_equal(files.passed_over, 0);
    for (size_t i = 0; i < files.count; i++) {
        Case loaded =
            first_case(reader_open_with_answers(files.items[i].path, &default_load_options));
        assert_int_equal(loaded.status, CASE_SOLVED);
        assert_string_equal(loaded.expected, loaded.solution.answer);
        case_free(&loaded);
    }
    case_files_free(&files);
}

TEST(an_answer_outranks_an_output_and_a_difference_is_noted)
{
    const Path folder = folder_new();
    const Path input = folder_write(&folder, "1.in", RACE);
    const Path answer = folder_write(&folder, "1.ans", "A 13\n");
    folder_write(&folder, "1.out", "B 1\n");
    Case loaded = case_of(&input);
    assert_string_equal(loaded.answer_path, answer.text);
    assert_int_equal(loaded.notes.count, 1);
    assert_contains(loaded.notes.items[0].message, "'1.out' differs from '1.ans'");
    case_free(&loaded);

    folder_write(&folder, "1.out", "A 13\r\n");
    loaded = case_of(&input);
    assert_int_equal(loaded.notes.count, 0);
    case_free(&loaded);
    folder_remove(&folder);
}

TEST(an_answer_file_that_cannot_be_read_is_not_passed_over)
{
    static const char *const answers[][2] = {{"1.ans", "\xFF\xFE\1\xDC\1\1"}, {"1.ans/folder", ""}};
    for (size_t i = 0; i < G_N_ELEMENTS(answers); i++) {
        const Path folder = folder_new();
        const Path input = folder_write(&folder, "1.in", RACE);
        folder_write(&folder, "1.out", "A 13\n");
        folder_write(&folder, answers[i][0], answers[i][1]);
        Case loaded = case_of(&input);
        assert_int_equal(loaded.status, CASE_REFUSED);
        assert_contains(loaded.error.message, "'1.ans'");
        case_free(&loaded);
        folder_remove(&folder);
    }
}

TEST(each_test_of_a_list_is_a_case)
{
    Reader *reader =
        reader_open_string("{\"tests\": [{\"input\": \"0\\n1\\n7\\n\"},"
                           "{\"input\": \"0\\r\\n1\\r\\n4\", \"output\": \"A 5\\n\"}]}",
                           &default_load_options);
    Case loaded;
    assert_true(reader_next(reader, &loaded));
    assert_contains(loaded.error.message, "line 3 of this test");
    case_free(&loaded);
    assert_true(reader_next(reader, &loaded));
    assert_int_equal(loaded.number, 2);
    assert_string_equal(loaded.solution.answer, "A 4");
    assert_string_equal(loaded.expected, "A 5");
    case_free(&loaded);
    assert_false(reader_next(reader, &loaded));
    reader_close(reader);
}

TEST(a_buttons_caption_is_not_the_answer)
{
    assert_reads_as(RACE "Output\nDownload\nCopy to clipboard\nA 13\n", RACE, 1, RACE_ANSWER);
    assert_reads_as(RACE "Output\nWRONG\n\n" RACE "Output\nWRONG\n", RACE, 2, "WRONG");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_tools_layout_gives_its_case_and_its_answer),
        cmocka_unit_test(an_answer_outranks_an_output_and_a_difference_is_noted),
        cmocka_unit_test(an_answer_file_that_cannot_be_read_is_not_passed_over),
        cmocka_unit_test(each_test_of_a_list_is_a_case),
        cmocka_unit_test(a_buttons_caption_is_not_the_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
