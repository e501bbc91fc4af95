/* Cases that catch mistakes, and shrinking, against the puzzles' own mistakes. No program is run.
 */
#include "../../src/judge/cases/shrink.h"
#include "serpentine/puzzles/registry.h"
#include "support/testing.h"

#include <string.h>

static bool catches(const Scenario *scenario, void *mistake)
{
    return mistakes_any(mistakes_caught(scenario, 0, *(Mistakes *)mistake));
}

/* The caller frees it. */
static Scenario least_case_against(const char *puzzle_id, const char *id, uint64_t seed)
{
    Scenario scenario;
    scenario_init(&scenario, registry_find(&builtin_puzzles, puzzle_id, strlen(puzzle_id)));
    const size_t index = mistake_find(scenario.puzzle, id);
    assert_int_not_equal(index, NOWHERE);
    Mistakes mistake = mistakes_only(index);
    CaseSource source = case_source_for_runs(&scenario, 0, seed);
    source.wanted = mistake;
    TestCase test = {0};
    while (!mistakes_any(test.caught)) {
        scenario_free(&test.scenario);
        assert_true(case_source_next(&source, 0, &test));
    }
    case_source_free(&source);
    scenario_free(&scenario);
    scenario = test.scenario;
    scenario_shrink(&scenario, 0, catches, &mistake);
    assert_true(catches(&scenario, &mistake));
    assert_int_equal(exclusions_from_stress(&scenario, 0), 0);
    return scenario;
}

TEST(a_few_fair_cases_catch_every_listed_mistake)
{
    for (size_t i = 0; i < builtin_puzzles.count; i++) {
        Scenario model;
        scenario_init(&model, builtin_puzzles.puzzles[i]);
        Mistakes left = mistakes_all(model.puzzle);
        CaseSource source = case_source_for_runs(&model, 0, 1);
        size_t aimed = 0;
        for (TestCase test; case_source_next(&source, 0, &test); scenario_free(&test.scenario)) {
            if (exclusions_from_stress(&test.scenario, 0) == 0) {
                left = mistakes_minus(left, mistakes_caught(&test.scenario, 0, left));
            }
            aimed += test.kind == CASE_AIMED;
        }
        case_source_free(&source);
        /* These need a snake above a ladder, which is a loop for a program that chains. */
        Mistakes elusive = NO_MISTAKES;
        if (strcmp(model.puzzle->id, "zigzag") == 0) {
            mistakes_add(&elusive, mistake_find(model.puzzle, "ladder-after-snake"));
            mistakes_add(&elusive, mistake_find(model.puzzle, "snake-after-ladder"));
        }
        assert_true(mistakes_equal(left, elusive));
        assert_in_range(aimed, 0, 25);
        scenario_free(&model);
    }
}

/* 100 ticks cover 101 cells, and no map within the limits has 101. */
TEST(a_mistake_at_the_last_tick_shrinks_to_a_map_of_102_cells)
{
    for (uint64_t seed = 1; seed <= SWEEP(2); seed++) {
        Scenario scenario = least_case_against("snake", seed == 1 ? "99-ticks" : "101-ticks", seed);
        assert_int_equal(scenario.board.rows * scenario.board.cols, 102);
        scenario_free(&scenario);
    }
}

/* The head can meet the tail only in a ring of four. */
TEST(the_tail_moving_first_shrinks_to_the_least_square)
{
    Scenario scenario = least_case_against("apples", "tail-first", 1);
    assert_int_equal(scenario.board.rows, 2);
    assert_int_equal(scenario.move_count, 3);
    scenario_free(&scenario);
}

static bool has_large_side(const Scenario *scenario, void *context)
{
    (void)context;
    return scenario->board.rows >= 13;
}

TEST(a_square_board_shrinks_to_the_least_side_that_holds)
{
    static const char *const ids[] = {"shortest-matrix", "apples"};
    for (size_t i = 0; i < G_N_ELEMENTS(ids); i++) {
        Scenario scenario;
        scenario_init(&scenario, registry_find(&builtin_puzzles, ids[i], strlen(ids[i])));
        scenario_set_size(&scenario, 20, 20);
        if (!scenario.puzzle->moves.chosen) {
            scenario_add_move(&scenario, 'D', 9000);
        }
        scenario_shrink(&scenario, 0, has_large_side, NULL);
        assert_int_equal(scenario.board.rows, 13);
        assert_int_equal(scenario.board.cols, 13);
        assert_true(scenario.move_count == 0 || scenario.times[0] == 1);
        scenario_free(&scenario);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_few_fair_cases_catch_every_listed_mistake),
        cmocka_unit_test(a_mistake_at_the_last_tick_shrinks_to_a_map_of_102_cells),
        cmocka_unit_test(the_tail_moving_first_shrinks_to_the_least_square),
        cmocka_unit_test(a_square_board_shrinks_to_the_least_side_that_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
