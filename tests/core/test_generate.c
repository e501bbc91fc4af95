#include "serpentine/core/generate.h"

#include "serpentine/core/trace.h"
#include "serpentine/puzzles/registry.h"
#include "support/testing.h"

/* The outputs that are published with the algorithm. */
TEST(random_numbers_are_those_of_splitmix64)
{
    Random random = {1234567};
    assert_true(random_next(&random) == 6457827717110365317U);
    assert_true(random_next(&random) == 3203168211198807973U);
    assert_true(random_next(&random) == 9817491932198370423U);
}

TEST(a_random_range_includes_both_ends_and_nothing_else)
{
    Random random = {1};
    unsigned drawn = 0;
    for (int i = 0; i < 200; i++) {
        drawn |= 1U << (random_in(&random, -2, 1) + 3);
    }
    assert_int_equal(drawn, 0x1E);
    assert_int_equal(random_in(&random, 5, 4), 5);
}

TEST(a_pleasant_scenario_is_mid_sized_and_has_a_game_to_watch)
{
    Random random = {1};
    for (size_t i = 0; i < 20 * builtin_puzzles.count; i++) {
        Scenario scenario;
        Trace trace;
        scenario_init(&scenario, builtin_puzzles.puzzles[i % builtin_puzzles.count]);
        generate_pleasant(&scenario, &random);
        trace_init(&trace, &scenario);
        assert_in_range(scenario.board.rows, 6, 16);
        assert_in_range(scenario.board.cols, 6, 16);
        assert_in_range(trace.count, 16, 160);
        trace_free(&trace);
        scenario_free(&scenario);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_numbers_are_those_of_splitmix64),
        cmocka_unit_test(a_random_range_includes_both_ends_and_nothing_else),
        cmocka_unit_test(a_pleasant_scenario_is_mid_sized_and_has_a_game_to_watch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
