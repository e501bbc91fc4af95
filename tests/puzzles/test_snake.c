#include "play.h"

#include "support/cases.h"

#define OPEN_MAP "...\n...\n...\n"

TEST(the_snake_starts_facing_up_and_stops_at_the_edge)
{
    const char *text = "3 3 2 1 0\n" OPEN_MAP;
    assert_state(text, 0, "'y':2,'x':1,'heading':'N','length':1");
    assert_ending(text, "edge", ".*.\n.*.\n.*.");
    assert_told(text, 3, "Tick 2: the edge is ahead.");
}

TEST(a_wall_stops_the_snake_for_good)
{
    const char *text = "3 3 2 1 1\n.#.\n...\n...\n2 R\n";
    assert_ending(text, "wall", ".#.\n.*.\n.*.");
    assert_told(text, 2, "a wall at (0, 1)");
}

TEST(the_start_cell_is_part_of_the_body)
{
    const char *text = "3 3 2 0 3\n" OPEN_MAP "1 R\n2 R\n3 R\n";
    assert_ending(text, "self", "...\n**.\n**.");
    assert_true(game_shows(text, "start cell"));
}

TEST(a_turn_comes_before_its_ticks_growth)
{
    assert_state("3 3 1 1 1\n" OPEN_MAP "0 L\n", 1, "'y':1,'x':0,'heading':'W','length':2");
    assert_state("3 3 1 1 1\n" OPEN_MAP "0 R\n", 1, "'y':1,'x':2,'heading':'E','length':2");
}

TEST(the_blocked_tick_with_its_turn_is_the_last_step)
{
    const char *text = "3 3 2 0 1\n" OPEN_MAP "1 L\n";
    assert_state(text, 1, "'y':1,'x':0,'heading':'N','length':2");
    assert_state(text, 2, "'y':1,'x':0,'heading':'W','length':2");
    assert_true(game_shows(text, "blocked after a turn"));
}

TEST(a_map_of_one_cell_blocks_at_once)
{
    assert_ending("1 1 0 0 0\n.\n", "edge", "*");
    assert_true(game_shows("1 1 0 0 0\n.\n", "blocked at once"));
}

TEST(turns_may_be_listed_in_any_order)
{
    assert_ending("3 3 2 0 2\n" OPEN_MAP "3 L\n1 R\n", "edge", "..*\n***\n*..");
}

TEST(ticks_sets_how_long_the_snake_grows)
{
    assert_ending("# ticks: 0\n3 3 2 1 0\n" OPEN_MAP, "time", "...\n...\n.*.");
    assert_ending("# ticks: 2\n3 3 2 1 0\n" OPEN_MAP, "time", ".*.\n.*.\n.*.");
    assert_ending("# ticks: 3\n3 3 2 1 0\n" OPEN_MAP, "edge", ".*.\n.*.\n.*.");
}

TEST(by_default_the_ticks_are_0_to_99)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_append(text, "120 2 119 0 2\n");
    for (int row = 0; row < 120; row++) {
        g_string_append(text, "..\n");
    }
    g_string_append(text, "99 R\n100 L\n");
    assert_state(text->str, 200, "'y':20,'x':1,'heading':'E','length':101");
    assert_told(text->str, 100, "Time is up");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_snake_starts_facing_up_and_stops_at_the_edge),
        cmocka_unit_test(a_wall_stops_the_snake_for_good),
        cmocka_unit_test(the_start_cell_is_part_of_the_body),
        cmocka_unit_test(a_turn_comes_before_its_ticks_growth),
        cmocka_unit_test(the_blocked_tick_with_its_turn_is_the_last_step),
        cmocka_unit_test(a_map_of_one_cell_blocks_at_once),
        cmocka_unit_test(turns_may_be_listed_in_any_order),
        cmocka_unit_test(ticks_sets_how_long_the_snake_grows),
        cmocka_unit_test(by_default_the_ticks_are_0_to_99),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
