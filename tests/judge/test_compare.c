#include "serpentine/judge/compare.h"

#include "support/cases.h"
#include "support/testing.h"

#include <string.h>

static Difference difference_of(const char *expected, const char *actual, Comparison comparison)
{
    Difference difference;
    assert_false(answers_match(expected, actual, comparison, &difference));
    return difference;
}

TEST(each_comparison_forgives_only_its_own_kind_of_spacing)
{
    static const struct {
        const char *a;
        const char *b;
        bool exact, lines, tokens;
    } pairs[] = {
        {"", "", true, true, true},
        {"B 24\n", "B 24\n", true, true, true},
        {"B 24", "B 24\n", false, true, true},
        {"1\n2", "1 \t\r\n2\r\n\n \n", false, true, true},
        {"", " \n", false, true, true},
        {"B 24", " B 24", false, false, true},
        {"B 24", "B  24", false, false, true},
        {"B 24", "B\n24", false, false, true},
        {"1\n2", "1\n\n2", false, false, true},
        {"B 24", "B24", false, false, false},
        {"B 24", "b 24", false, false, false},
        {"B 24", "B 2", false, false, false},
        {"1 2", "1 2 3", false, false, false},
        {"1", "1\n\n2", false, false, false},
        {"", "1", false, false, false},
    };
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        const char *const texts[] = {pairs[i].a, pairs[i].b};
        for (size_t first = 0; first < 2; first++) {
            const char *a = texts[first];
            const char *b = texts[1 - first];
            assert_int_equal(answers_match(a, b, COMPARE_EXACT, NULL), pairs[i].exact);
            assert_int_equal(answers_match(a, b, COMPARE_LINES, NULL), pairs[i].lines);
            assert_int_equal(answers_match(a, b, COMPARE_TOKENS, NULL), pairs[i].tokens);
        }
    }
}

TEST(a_difference_names_the_first_place_and_both_lines)
{
    const Difference found = difference_of("...\n.*.\n***", "... \n.**\n...", COMPARE_LINES);
    assert_int_equal(found.line, 2);
    assert_int_equal(found.column, 3);
    assert_string_equal(found.expected, ".*.");
    assert_string_equal(found.actual, ".**");
    assert_int_equal(found.caret, 2);
    assert_false(found.only_spacing);
}

TEST(a_missing_line_differs_at_its_start)
{
    const Difference found = difference_of("a\nb", "a", COMPARE_LINES);
    assert_int_equal(found.line, 2);
    assert_int_equal(found.column, 1);
    assert_string_equal(found.expected, "b");
    assert_string_equal(found.actual, "");
}

TEST(tokens_are_placed_in_the_actual_text)
{
    const Difference found = difference_of("1 2 3", "1\n2\n  4", COMPARE_TOKENS);
    assert_int_equal(found.line, 3);
    assert_int_equal(found.column, 3);
}

TEST(a_difference_in_spacing_alone_is_called_that)
{
    assert_true(difference_of("B 1", "B1", COMPARE_LINES).only_spacing);
    assert_false(difference_of("B 1", "B2", COMPARE_LINES).only_spacing);
}

TEST(invisible_characters_are_shown)
{
    assert_string_equal(difference_of("1\n", "1\r\n", COMPARE_EXACT).actual, "1\\r");
    assert_string_equal(difference_of("1\n", "1", COMPARE_EXACT).expected, "1\\n");
    assert_string_equal(difference_of("1", "\033[1m\xff", COMPARE_LINES).actual, "\\x1b[1m\\xff");
}

TEST(a_difference_never_splits_a_character)
{
    const Difference found = difference_of("→é", "→è", COMPARE_LINES);
    assert_int_equal(found.column, 2);
    assert_string_equal(found.actual + found.caret, "è");
    assert_string_equal(found.expected, "→é");
}

TEST(a_long_line_is_cut_around_the_difference)
{
    char expected[1001] = {0};
    char actual[1001] = {0};
    memset(expected, '\1', 1000);
    memset(actual, '\1', 1000);
    actual[500] = '!';
    const Difference found = difference_of(expected, actual, COMPARE_LINES);
    assert_int_equal(found.column, 501);
    assert_int_equal(found.actual[found.caret], '!');
    assert_contains(found.actual, "…\\x01");
    assert_contains(found.actual, "\\x01…");
}

static Verdict verdict_of(const char *text)
{
    Case loaded = case_from_text(text);
    const Verdict verdict = case_verdict(&loaded, COMPARE_LINES, NULL);
    case_free(&loaded);
    return verdict;
}

TEST(a_case_needs_both_answers_to_be_judged)
{
    assert_int_equal(verdict_of("0\n2\n5 3\nOutput:\nA 5\n"), VERDICT_AC);
    assert_int_equal(verdict_of("0\n2\n5 3\nOutput:\nB 3\n"), VERDICT_WA);
    assert_int_equal(verdict_of("0\n2\n5 3\n"), VERDICT_INVALID);
    assert_int_equal(verdict_of("0\n2\n5 7\nOutput:\nB 7\n"), VERDICT_INVALID);
    assert_int_equal(verdict_of("2\n3 9\n9 3\n1\n3\nOutput:\nA 3\n"), VERDICT_INVALID);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_comparison_forgives_only_its_own_kind_of_spacing),
        cmocka_unit_test(a_difference_names_the_first_place_and_both_lines),
        cmocka_unit_test(a_missing_line_differs_at_its_start),
        cmocka_unit_test(tokens_are_placed_in_the_actual_text),
        cmocka_unit_test(a_difference_in_spacing_alone_is_called_that),
        cmocka_unit_test(invisible_characters_are_shown),
        cmocka_unit_test(a_difference_never_splits_a_character),
        cmocka_unit_test(a_long_line_is_cut_around_the_difference),
        cmocka_unit_test(a_case_needs_both_answers_to_be_judged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
