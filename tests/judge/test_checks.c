/* Which check a case belongs to. The cases were worked out on paper. */
#include "serpentine/judge/checks.h"

#include "support/cases.h"
#include "support/testing.h"

static void assert_check(const char *text, const char *id)
{
    Case loaded = playable_case(text);
    assert_string_equal(check_at(loaded.scenario.puzzle, check_of(&loaded.scenario))->id, id);
    case_free(&loaded);
}

TEST(a_game_of_apples_belongs_to_the_last_rule_that_it_needs)
{
    assert_check("3\n1\n3 3\n1\n9 D\n", "straight");
    assert_check("3\n0\n1\n1 D\n", "one-turn");
    assert_check("3\n0\n2\n1 D\n2 L\n", "many-turns");
    assert_check("3\n0\n3\n1 D\n2 D\n3 D\n", "own-track");
    assert_check("3\n1\n1 2\n1\n1 D\n", "apple");
    assert_check("3\n4\n1 2\n1 3\n2 3\n2 2\n3\n2 D\n3 D\n4 D\n", "body");
    assert_check("3\n3\n1 3\n2 3\n2 2\n3\n2 D\n3 D\n4 D\n", "tail");
    assert_check("2\n2\n1 2\n2 2\n5\n1 D\n2 D\n3 D\n4 D\n5 D\n", "eaten-apple");
    assert_check("2\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n", "start-cell");
    assert_check("100\n0\n1\n1 D\n", "limits");
    assert_check("3\n0\n1\n10000 D\n", "limits");
}

TEST(a_board_of_shortest_belongs_to_the_last_rule_that_it_needs)
{
    assert_check("[[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]]", "walk");
    assert_check("1 1\n2 99\n50 3\n", "ladder");
    assert_check("2 1\n2 50\n51 99\n20 3\n", "ladders");
    assert_check("[[-1,-1,-1],[-1,-1,-1],[-1,9,-1]]", "ladder-win");
    assert_check("[[1,-1,-1],[1,1,1],[-1,1,1]]", "cut-off");
    assert_check("2 1\n2 60\n41 99\n61 40\n", "useful-snake");
}

TEST(every_puzzle_has_six_to_ten_checks_and_a_dozen_cases_for_each)
{
    const Registry *registry = default_load_options.registry;
    for (size_t i = 0; i < registry->count; i++) {
        const Puzzle *puzzle = registry->puzzles[i];
        assert_in_range(check_count(puzzle), 6, MAX_CHECKS);
        Scenario model;
        scenario_init(&model, puzzle);
        CaseSource source = case_source_for_runs(&model, 0, CHECK_SEED);
        g_autoptr(GArray) cases = check_cases(&source);
        size_t counts[MAX_CHECKS] = {0};
        for (guint j = 0; j < cases->len; j++) {
            counts[g_array_index(cases, TestCase, j).check]++;
        }
        for (size_t check = 0; check < check_count(puzzle); check++) {
            if (counts[check] < (check < puzzle->check_count ? CASES_A_CHECK : 1)) {
                fail_msg("%s has %zu cases of %s", puzzle->id, counts[check],
                         check_at(puzzle, check)->id);
            }
            assert_int_equal(g_array_index(cases, TestCase, check).check, check);
        }
        case_source_free(&source);
        scenario_free(&model);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_of_apples_belongs_to_the_last_rule_that_it_needs),
        cmocka_unit_test(a_board_of_shortest_belongs_to_the_last_rule_that_it_needs),
        cmocka_unit_test(every_puzzle_has_six_to_ten_checks_and_a_dozen_cases_for_each),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
