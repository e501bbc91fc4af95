/* The product's limits, what is not text, and the statements' limits under --strict. */
#include "samples.h"
#include "support/testing.h"

static void assert_limit(const char *head, const char *item, size_t count, size_t line,
                         const char *words)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_append(text, head);
    add_copies(text, item, count);
    Case loaded = playable_case(text->str);
    case_free(&loaded);
    g_string_append(text, item);
    assert_refused(text->str, line, 0, words);
}

TEST(two_million_throws_are_the_most)
{
    assert_limit(ZIGZAG_BOARD, "1 ", 2000000, 6, "the limit is 2,000,000");
    assert_limit(ZIGZAG_BOARD, "1", 2000000, 6, "the limit is 2,000,000");
}

TEST(a_size_is_checked_before_it_is_trusted)
{
    assert_refused("1002 2\n* *\n", 1, 1, "the limit is 1,000");
    assert_refused("1 1001 0 0 0\n.\n", 1, 3, "the limit is 1,000");
    assert_refused("1 1 0 0 2000001\n.\n", 1, 9, "the limit is 2,000,000");
    assert_refused("0\n2000001\n1\n", 2, 1, "the limit is 2,000,000");
    assert_refused("0\n18446744073709551617\n1\n", 2, 1, "the limit is 2,000,000");
}

TEST(an_endless_input_is_refused_at_the_limit)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    Diagnostic error;
    assert_false(file_read("/dev/zero", bytes, &error));
    assert_contains(error.message, "32 MiB");
    assert_in_range(bytes->len, MAX_FILE_BYTES + 1, MAX_FILE_BYTES + 1024 * 1024);

    Case pasted = first_case(reader_open(bytes, &default_load_options));
    assert_contains(pasted.error.message, "32 MiB");
    case_free(&pasted);
}

/* Returns how many cases the text has. `last` gets the error of the last. */
static size_t count_cases(GString *text, const LoadOptions *options, Diagnostic *last)
{
    Reader *reader = reader_open(text, options);
    size_t count = 0;
    *last = (Diagnostic){0};
    for (Case loaded; reader_next(reader, &loaded); case_free(&loaded)) {
        *last = loaded.error;
        count++;
    }
    reader_close(reader);
    return count;
}

TEST(reading_says_so_when_it_stops_after_a_hundred_refusals)
{
    g_autoptr(GString) text = g_string_new(NULL);
    add_copies(text, "Input:\n0 1 7\n", 150);
    Diagnostic last;
    assert_int_equal(count_cases(text, &default_load_options, &last), 101);
    assert_int_equal(last.line, 202);
    assert_contains(last.message, "stopped reading here; the limit is 100 refused cases");
}

TEST(a_file_may_hold_a_hundred_thousand_cases)
{
    Diagnostic last;
    g_autoptr(GString) text = g_string_new(NULL);
    add_copies(text, "1 1\n2 99\n8 3\n\n", 100000);
    assert_int_equal(count_cases(text, &default_load_options, &last), 100000);
    assert_string_equal(last.message, "");

    add_copies(text, "Input:\n0 1 4\n", 100005);
    assert_int_equal(count_cases(text, &default_load_options, &last), 100001);
    assert_int_equal(last.line, 200002);
    assert_contains(last.message, "the limit is 100,000 cases a file");
    assert_contains(last.hint, "split the file");
}

TEST(boards_that_are_one_case_each_count_towards_the_limit)
{
    LoadOptions joined = default_load_options;
    joined.joins_boards = joined.joins_calls = true;
    g_autoptr(GString) text = g_string_new("100001\n");
    add_copies(text, "1\n2 9\n0\n", 100001);
    assert_refused_with(&joined, text->str, 1, 1, "the limit is 100,000 cases");

    g_string_truncate(text, 0);
    add_copies(text, "[[-1,-1],[-1,-1]]\n", 100001);
    assert_refused_with(&joined, text->str, 100001, 1, "the limit is 100,000 cases");
}

/* Each board has 10,000 steps for its cells and 2 for its seconds, so it counts as 50 cases. */
TEST(a_long_game_counts_as_several_cases)
{
    Diagnostic last;
    g_autoptr(GString) text = g_string_new(NULL);
    add_copies(text, "1000\n0\n1\n1 L\n\n", 2100);
    assert_int_equal(count_cases(text, &default_load_options, &last), 2001);
    assert_int_equal(last.line, 10001);
    assert_contains(last.hint, "a long game counts as several cases");

    g_autoptr(GString) list = g_string_new("{\"tests\": [");
    add_copies(list, "{\"input\": \"1000\\n0\\n1\\n1 L\"},", 2100);
    g_string_append(list, "{\"input\": \"0 1 4\"}]}");
    assert_int_equal(count_cases(list, &default_load_options, &last), 2001);
    assert_contains(last.message, "the limit is 100,000 cases a file");
}

TEST(a_file_may_hold_half_a_million_stray_lines_and_any_blank_ones)
{
    assert_limit("0\n1\n4\n", "so\n\n", 500000, 1000004, "the limit is 500,000 stray lines");
    g_autoptr(GString) text = g_string_new(NULL);
    add_copies(text, "so\n", 500001);
    g_string_append(text, RACE);
    assert_refused(text->str, 500001, 1, "split the file");
}

TEST(a_list_of_tests_has_the_limits_of_one_file)
{
    Diagnostic last;
    g_autoptr(GString) list = g_string_new("{\"tests\": [");
    add_copies(list, "{\"input\": \"0 1 4\", \"output\": \"A 4\"},", 150000);
    g_string_append(list, "{\"input\": \"0 1 4\"}]}");
    assert_int_equal(count_cases(list, &default_load_options, &last), 1);
    assert_contains(last.hint, "split the file");

    g_string_assign(list, "{\"tests\": [");
    for (int i = 0; i < 4; i++) {
        g_string_append(list, "{\"input\": \"0 1 4");
        add_copies(list, "\\nso", 300000);
        g_string_append(list, i < 3 ? "\"}," : "\"}]}");
    }
    assert_int_equal(count_cases(list, &default_load_options, &last), 3);
    assert_contains(last.message, "500,000 stray lines");
}

TEST(too_many_throws_end_the_reading)
{
    Diagnostic last;
    g_autoptr(GString) text = g_string_new(ZIGZAG_BOARD);
    add_copies(text, "1 ", 2000001);
    g_string_append(text, "\nInput:\n" RACE);
    assert_int_equal(count_cases(text, &default_load_options, &last), 1);
    assert_contains(last.hint, "nothing after this was read");
}

/* Each throw of 1 leads back to the start. */
TEST(throws_that_are_written_out_make_no_game_long)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < 11; i++) {
        g_string_append(text, "Input:\n1\n1 0\n2000000\n");
        add_copies(text, "1111111111", 200000);
        g_string_append_c(text, '\n');
    }
    Diagnostic last;
    assert_int_equal(count_cases(text, &default_load_options, &last), 11);
    assert_string_equal(last.message, "");
}

/* Every word of this text could be a throw. To look through all the rest for each race would take
 * minutes. */
TEST(races_with_a_blank_line_above_their_throws_are_told_apart)
{
    g_autoptr(GString) text = g_string_new(NULL);
    add_copies(text, "1\n1 2\n1\n\n1\n\n", 100000);
    assert_reads_as(text->str, "1\n1 2\n1\n1\n", 100000, NULL);
}

/* Each such line could open a form that takes in all those below it. To follow every one would
 * take an hour. */
TEST(a_case_is_found_below_lines_that_each_begin_a_form)
{
    static const char *const strays[] = {"999999 9\n", "[[1\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(strays); i++) {
        g_autoptr(GString) page = g_string_new("A problem\n");
        add_copies(page, strays[i], 400000);
        g_string_append(page, "Input:\n1 1\n3 90\n99 4\n");
        assert_reads_as(page->str, "1 1\n3 90\n99 4\n", 1, NULL);
    }
}

static void assert_not_text(const char *content, size_t length, const char *words)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    g_string_append_len(bytes, content, (gssize)length);
    Case loaded = first_case(reader_open(bytes, &default_load_options));
    assert_int_equal(loaded.status, CASE_ABSENT);
    assert_contains(loaded.error.message, words);
    case_free(&loaded);
}

TEST(an_image_or_an_archive_is_not_a_text_file)
{
    assert_not_text("\x89PNG\r\n\x1A\n\0\0\0\r", 12, "not a text file");
    assert_not_text("PK\3\4\n\0\n1\n4\n", 11, "not a text file");
    assert_not_text("0\0\n\0", 4, "not a text file"); /* UTF-16 without its mark */
    assert_not_text("\xFF\xFE\0\xDC\n\0", 6, "opens like UTF-16");
    assert_not_text("a.in\0\0\0\0\0\0\0\0\0\0\0\0", 16, "not a text file");
    assert_not_text("0\n1\n4\0 5\n", 9, "not a text file: line 3 has a NUL");
}

/* With blanks for its dashes, this board would have no way to the goal. */
TEST(a_dash_of_windows_1252_is_not_taken_for_a_blank)
{
    static const char board[] = "\n[[\2261,\2261],[\2261,3]]\n";
    assert_not_text(board, strlen(board), "line 2 has a byte that is not UTF-8");
}

static LoadOptions strict_options(void)
{
    LoadOptions options = default_load_options;
    options.strict = true;
    return options;
}

static void assert_not_strict(const char *text, size_t line, const char *words)
{
    Case tolerated = playable_case(text);
    case_free(&tolerated);
    const LoadOptions strict = strict_options();
    assert_refused_with(&strict, text, line, 0, words);
}

TEST(strict_accepts_the_judges_form)
{
    const LoadOptions strict = strict_options();
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        Case loaded = first_case(reader_open_string(samples[i].text, &strict));
        assert_int_equal(loaded.status, CASE_SOLVED);
        assert_string_equal(loaded.solution.answer, samples[i].answer);
        case_free(&loaded);
    }
}

TEST(strict_refuses_any_other_form)
{
    assert_not_strict("0\n1\n4", 3, "the end of the file");
    assert_not_strict("0\n1\n4 \n", 3, "a space");
    assert_not_strict("0\n1\n4\n\n", 4, "the end of the file");
    assert_not_strict("0\n01\n4\n", 2, "'01'");
    assert_not_strict("0\r\n1\r\n4\r\n", 1, "carriage returns");
    assert_not_strict("\uFEFF0\n1\n4\n", 1, "byte order mark");
    assert_not_strict("0\n2\n12\n", 3, "2 throws");
    assert_not_strict("2 2\n* l\n* *\n1\n", 2, "'l'");
    assert_not_strict("# title: x\n" RACE, 1, "no comments");
    assert_not_strict(RACE "\n" RACE, 6, "the end of the file");
}

TEST(strict_holds_a_scenario_to_its_statement)
{
    assert_not_strict("2 1\n*\n*\n1\n", 1, "2 to 50");
    assert_not_strict("1 1 0 0 0\n.\n", 1, "1 to 100");
    assert_not_strict("1 1 0 0 1\n.\n0 L\n", 3, "1 to 100");
    assert_not_strict("1 1 0 0 1\n.\n101 L\n", 3, "1 to 100");
    assert_not_strict("1 1 0 0 2\n.\n2 L\n1 L\n", 4, "rise");
    assert_not_strict("0\n2\n3 3\n", 1, "tie");
    assert_not_strict("2\n30 60\n60 30\n1\n1\n", 1, "loop");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_million_throws_are_the_most),
        cmocka_unit_test(a_size_is_checked_before_it_is_trusted),
        cmocka_unit_test(an_endless_input_is_refused_at_the_limit),
        cmocka_unit_test(reading_says_so_when_it_stops_after_a_hundred_refusals),
        cmocka_unit_test(a_file_may_hold_a_hundred_thousand_cases),
        cmocka_unit_test(boards_that_are_one_case_each_count_towards_the_limit),
        cmocka_unit_test(a_long_game_counts_as_several_cases),
        cmocka_unit_test(a_file_may_hold_half_a_million_stray_lines_and_any_blank_ones),
        cmocka_unit_test(a_list_of_tests_has_the_limits_of_one_file),
        cmocka_unit_test(too_many_throws_end_the_reading),
        cmocka_unit_test(throws_that_are_written_out_make_no_game_long),
        cmocka_unit_test(races_with_a_blank_line_above_their_throws_are_told_apart),
        cmocka_unit_test(a_case_is_found_below_lines_that_each_begin_a_form),
        cmocka_unit_test(an_image_or_an_archive_is_not_a_text_file),
        cmocka_unit_test(a_dash_of_windows_1252_is_not_taken_for_a_blank),
        cmocka_unit_test(strict_accepts_the_judges_form),
        cmocka_unit_test(strict_refuses_any_other_form),
        cmocka_unit_test(strict_holds_a_scenario_to_its_statement),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
