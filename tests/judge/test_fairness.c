#include "serpentine/judge/fairness.h"

#include "support/cases.h"
#include "support/testing.h"

/* Each puzzle's open rule is its first. */
enum { OPEN_RULE_PINNED = 1 };

static Exclusions exclusions_in(const char *text, PinnedRules pinned)
{
    Case loaded = playable_case(text);
    const Exclusions exclusions = exclusions_of(&loaded.scenario, pinned);
    case_free(&loaded);
    return exclusions;
}

TEST(a_case_that_every_reading_agrees_on_is_fair)
{
    assert_int_equal(exclusions_in("1\n5 99\n2\n5 6\n", 0), 0);
    assert_int_equal(exclusions_in("2 2\n* L\nL S\n1 1\n", 0), 0);
    assert_int_equal(exclusions_in("2 2 1 1 1\n.#\n..\n100 L\n", 0), 0);
}

TEST(a_tie_is_unfair)
{
    assert_int_equal(exclusions_in("0\n2\n3 3\n", 0), EXCLUDE_TIE);
}

TEST(a_loop_is_unfair_even_if_no_pawn_enters_it)
{
    assert_int_equal(exclusions_in("2\n40 50\n50 40\n1\n3\n", OPEN_RULE_PINNED), EXCLUDE_LOOP);
}

TEST(a_loop_under_another_reading_is_unfair_until_the_rule_is_pinned)
{
    static const char facing[] = "2 3\n* * S\n* * L\n1\n";
    assert_int_equal(exclusions_in(facing, 0), EXCLUDE_FIRST_RULE | EXCLUDE_UNCLEAR_READING);
    assert_int_equal(exclusions_in(facing, OPEN_RULE_PINNED), 0);
}

TEST(an_answer_that_depends_on_an_open_rule_is_marked_until_it_is_pinned)
{
    static const char overshoot[] = "1\n1 98\n3\n1 2 6\n";
    static const char stacked[] = "2 3\n* L *\n* L *\n1\n";
    assert_int_equal(exclusions_in(overshoot, 0), EXCLUDE_FIRST_RULE);
    assert_int_equal(exclusions_in(stacked, 0), EXCLUDE_FIRST_RULE);
    assert_int_equal(exclusions_in(overshoot, OPEN_RULE_PINNED), 0);
    assert_int_equal(exclusions_in(stacked, OPEN_RULE_PINNED), 0);
}

TEST(a_jump_on_the_goal_or_a_link_from_the_start_is_unfair)
{
    assert_int_equal(exclusions_in("2 2\nS *\n* *\n1\n", 0), EXCLUDE_GOAL);
    assert_int_equal(exclusions_in("1\n99 4\n1\n3\n", 0), EXCLUDE_GOAL);
    assert_int_equal(exclusions_in("1\n0 4\n1\n3\n", 0), EXCLUDE_START);
}

TEST(a_case_beyond_the_statement_is_unfair)
{
    assert_int_equal(exclusions_in("1 1 0 0 1\n.\n0 L\n", 0), EXCLUDE_LIMITS);
    assert_int_equal(exclusions_in("1 1 0 0 0\n.\n", 0), EXCLUDE_LIMITS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_case_that_every_reading_agrees_on_is_fair),
        cmocka_unit_test(a_tie_is_unfair),
        cmocka_unit_test(a_loop_is_unfair_even_if_no_pawn_enters_it),
        cmocka_unit_test(a_loop_under_another_reading_is_unfair_until_the_rule_is_pinned),
        cmocka_unit_test(an_answer_that_depends_on_an_open_rule_is_marked_until_it_is_pinned),
        cmocka_unit_test(a_jump_on_the_goal_or_a_link_from_the_start_is_unfair),
        cmocka_unit_test(a_case_beyond_the_statement_is_unfair),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
