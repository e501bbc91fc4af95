/* Which of the seven puzzles a text is, going by its content alone. */
#include "samples.h"
#include "support/testing.h"

/* 1 → 7 takes the ladder to 100. */
#define ONE_THROW "1\n7 100\n1\n50 40\n"
/* 1 → 3 climbs to 90, then 96 and 100. */
#define THREE_THROWS "1\n3 90\n1\n99 4\n"
#define PAIRS "1 1\n3 90\n99 4\n"
#define APPLES "4\n2\n1 3\n3 3\n2\n2 D\n4 D\n"
#define MATRIX "[[-1,-1],[-1,3]]"

/* `expected` has "puzzle answer" for each case, with " = answer" if one was pasted. */
static void assert_cases(const char *text, const char *expected)
{
    g_autoptr(GString) found = g_string_new(NULL);
    Reader *reader = reader_open_string(text, &default_load_options);
    for (Case loaded; reader_next(reader, &loaded); case_free(&loaded)) {
        if (loaded.status != CASE_SOLVED) {
            fail_msg("'%s' in:\n%s", loaded.error.message, text);
        }
        g_string_append_printf(found, "%s%s %s", found->len == 0 ? "" : ", ",
                               loaded.scenario.puzzle->id, loaded.solution.answer);
        if (loaded.expected != NULL) {
            g_string_append_printf(found, " = %s", loaded.expected);
        }
    }
    reader_close(reader);
    assert_string_equal(found->str, expected);
}

TEST(each_judges_page_gives_its_samples_and_their_answers)
{
    assert_cases("예제 입력 1 복사\r\n" PAIRS "예제 출력 1 복사\r\n3\r\n예제 입력 2\n복사\n" APPLES
                 "예제 출력 2\n복사\n7\n출처\n",
                 "shortest-pairs 3 = 3, apples 7 = 7");
    assert_cases("Example 1:\nInput: board = " MATRIX "\nOutput: 1\nExplanation: go to 4.\n",
                 "shortest-matrix 1 = 1");
    assert_cases("Input: board = " MATRIX " Output: 1", "shortest-matrix 1 = 1");
    assert_cases("Sample Input\n\n2\n" ONE_THROW THREE_THROWS "Sample Output\n\n1\n3\n",
                 "shortest-batch 1 = 1, shortest-batch 3 = 3");
}

TEST(a_form_may_be_on_one_line_or_double_spaced)
{
    assert_cases("1 1 3 90 99 4", "shortest-pairs 3");
    assert_cases("2,1,7,100,1,50,40,1,3,90,1,99,4", "shortest-batch 1, shortest-batch 3");
    assert_cases("4 2 1 3 3 3 2 2 D 4 D", "apples 7");
    assert_cases("4 0 1 1 L", "apples 2");
    assert_cases("4\n\n0\n\n1\n\n1 L\n", "apples 2");
}

TEST(matrices_may_stand_on_adjacent_lines)
{
    assert_cases(MATRIX "\n" MATRIX "\n", "shortest-matrix 1, shortest-matrix 1");
}

TEST(code_that_makes_a_matrix_is_not_one)
{
    assert_cases("# 0\n# 1\n# 4\nboard = [[0] * n for _ in range(n)]\n", "race A 4");
}

TEST(a_whole_race_stays_a_race)
{
    assert_cases("1\n3 20\n2\n5 4\n", "race A 5");
    assert_cases("1 1 3 2 6 2", "race A 6");
    assert_cases("1\n2,1\n5,6 1,2\n4,3\n", "race A 11");
    assert_cases("1\n3 20\n2\n5 4\n\n2 1\n*\n*\n1\n", "race A 5, zigzag 1");
    assert_cases("0\n\n1\n\n2\n\n0\n\n2\n\n4 3\n", "race A 2, race A 4");
}

TEST(throws_in_the_shape_of_another_form_stay_throws)
{
    assert_cases("2 8\n********\n********\n1\n\n1 1\n2 3\n6 4\n", "zigzag 1 1 1 2 3 6 4");
}

TEST(boards_without_their_count_say_what_is_missing)
{
    assert_refused("1\n3 20\n1\n5 4\n", 1, 1, "lacks T, the number of boards");
    assert_refused("Input:\n" ONE_THROW THREE_THROWS, 2, 1, "put a line with 2 above it");
}

TEST(a_damaged_text_is_explained_against_the_nearest_form)
{
    assert_refused("2 1\n3 90\n5 40\n", 3, 0, "expected snake 1 of 1");
    assert_refused("2 1\n3 90\n5 40\n", 3, 0, "the nearest form is shortest-pairs");
    assert_refused("3\n" ONE_THROW THREE_THROWS, 9, 0, "the nearest form is shortest-batch");
    assert_refused("4\n3\n1 3\n3 4\n2\n2 D\n4 D\n", 5, 0, "check K, the number of apples");
    assert_refused("4\n0\n1\n2 R\n", 4, 3, "expected L or D");
    assert_refused("2\n3\n20 11\n3\n3 6 2\n", 2, 1, "expected jump 1 of 2");
}

TEST(a_text_in_no_form_is_told_them_all)
{
    assert_refused("5 7\n1 2 3 4\n", 2, 0, "'X L' or 'X D'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_judges_page_gives_its_samples_and_their_answers),
        cmocka_unit_test(a_form_may_be_on_one_line_or_double_spaced),
        cmocka_unit_test(matrices_may_stand_on_adjacent_lines),
        cmocka_unit_test(code_that_makes_a_matrix_is_not_one),
        cmocka_unit_test(a_whole_race_stays_a_race),
        cmocka_unit_test(throws_in_the_shape_of_another_form_stay_throws),
        cmocka_unit_test(boards_without_their_count_say_what_is_missing),
        cmocka_unit_test(a_damaged_text_is_explained_against_the_nearest_form),
        cmocka_unit_test(a_text_in_no_form_is_told_them_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
