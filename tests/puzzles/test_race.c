#include "play.h"

#include "support/cases.h"

/* One player on cell 6, who throws two too many for the goal, 10. */
#define OVERSHOOT(rule, jumps) \
    "# goal: 10\n# players: 1\n# overshoot: " rule "\n" jumps "\n2\n6 6\n"

#define THREE_JUMPS "3\n2 30\n30 15\n15 50\n1\n2\n"

TEST(players_throw_in_turn_and_the_leader_is_the_answer)
{
    const char *text = "0\n3\n1 5 2\n";
    assert_state(text, 0, "'positions':[0,0]");
    assert_state(text, 2, "'positions':[1,5]");
    assert_state(text, 3, "'positions':[3,5]");
    assert_ending(text, "stopped", "B 5");
    assert_told(text, 3, "A throws 2 and walks 1 → 3.");
}

TEST(the_turn_comes_round_after_the_last_player)
{
    const char *text = "# players: 4\n0\n5\n1 2 6 4 2\n";
    assert_state(text, 5, "'positions':[3,2,6,4]");
    assert_ending(text, "stopped", "C 6");
}

TEST(in_a_tie_the_later_player_leads_with_a_note)
{
    assert_ending("0\n2\n3 3\n", "stopped", "B 3");
    assert_noted("0\n2\n3 3\n", "tie");
}

TEST(jumps_chain_by_default)
{
    assert_ending(THREE_JUMPS, "stopped", "A 50");
    assert_told(THREE_JUMPS, 1, "2 → 30 → 15 → 50");
    assert_true(game_shows(THREE_JUMPS, "chain of three"));
}

TEST(without_chain_a_throw_takes_one_jump)
{
    assert_ending("# chain: no\n" THREE_JUMPS, "stopped", "A 30");
    assert_true(game_shows("# chain: no\n" THREE_JUMPS, "jump onto a jump"));
    assert_false(game_shows("# chain: no\n" THREE_JUMPS, "snake"));
}

TEST(a_jump_from_the_start_acts_only_on_landing_there)
{
    assert_state("2\n0 40\n3 0\n2\n1 3\n", 2, "'positions':[1,40]");
}

TEST(a_jump_from_the_goal_is_taken)
{
    assert_ending("2\n1 99\n99 7\n1\n1\n", "stopped", "A 7");
}

TEST(a_win_leaves_the_later_throws_unused)
{
    const char *text = "1\n1 99\n3\n1 6 6\n";
    assert_ending(text, "won", "A 99");
    assert_state(text, 3, "'positions':[99,0]");
    assert_told(text, 1, "A wins.");
}

TEST(by_default_a_throw_past_the_goal_wins_on_the_raw_cell)
{
    assert_ending("1\n1 96\n3\n1 2 6\n", "won", "A 102");
    assert_ending(OVERSHOOT("pass", "1\n10 2"), "won", "A 12");
}

TEST(clamp_lands_on_the_goal_and_takes_its_jump)
{
    assert_ending(OVERSHOOT("clamp", "0"), "won", "A 10");
    assert_ending(OVERSHOOT("clamp", "1\n10 2"), "stopped", "A 2");
}

TEST(stay_does_not_move_and_takes_no_jump)
{
    assert_ending(OVERSHOOT("stay", "0"), "stopped", "A 6");
    assert_told(OVERSHOOT("stay", "0"), 2, "2 too many");
    assert_ending("# chain: no\n# overshoot: stay\n# players: 1\n2\n1 97\n97 5\n2\n1 6\n",
                  "stopped", "A 97");
}

TEST(bounce_walks_back_by_the_excess_and_lands_there)
{
    assert_ending(OVERSHOOT("bounce", "0"), "stopped", "A 8");
    assert_ending(OVERSHOOT("bounce", "1\n8 3"), "stopped", "A 3");
}

TEST(with_start_1_the_pawns_begin_on_cell_1)
{
    assert_state("# start: 1\n0\n1\n4\n", 1, "'positions':[5,1]");
}

TEST(an_entered_loop_has_no_answer)
{
    assert_ending("2\n3 10\n10 3\n1\n3\n", "loop", NULL);
    assert_told("2\n3 10\n10 3\n1\n3\n", 1, "3 → 10 → 3");
}

TEST(a_loop_that_no_pawn_enters_gets_a_note)
{
    assert_ending("2\n3 10\n10 3\n1\n4\n", "stopped", "A 4");
    assert_noted("2\n3 10\n10 3\n1\n4\n", "loop");
}

TEST(a_repeated_jump_and_surplus_throws_get_a_note)
{
    assert_noted("2\n3 10\n3 10\n1\n3\n", "repeated");
    assert_noted("0\n2\n1 2 6\n", "throw");
    assert_ending("0\n2\n1 2 6\n", "stopped", "B 2");
}

static void assert_layout(const char *text, Cell first, int32_t rows, int32_t cols)
{
    Case loaded = playable_case(text);
    assert_int_equal(loaded.scenario.board.first, first);
    assert_int_equal(loaded.scenario.board.rows, rows);
    assert_int_equal(loaded.scenario.board.cols, cols);
    case_free(&loaded);
}

TEST(cell_0_stands_beside_the_board_when_that_makes_it_square)
{
    assert_layout("0\n1\n1\n", 0, 10, 10);
    assert_layout("# goal: 100\n0\n1\n1\n", 1, 10, 10);
    assert_layout("# goal: 101\n0\n1\n1\n", 0, 10, 11);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(players_throw_in_turn_and_the_leader_is_the_answer),
        cmocka_unit_test(the_turn_comes_round_after_the_last_player),
        cmocka_unit_test(in_a_tie_the_later_player_leads_with_a_note),
        cmocka_unit_test(jumps_chain_by_default),
        cmocka_unit_test(without_chain_a_throw_takes_one_jump),
        cmocka_unit_test(a_jump_from_the_start_acts_only_on_landing_there),
        cmocka_unit_test(a_jump_from_the_goal_is_taken),
        cmocka_unit_test(a_win_leaves_the_later_throws_unused),
        cmocka_unit_test(by_default_a_throw_past_the_goal_wins_on_the_raw_cell),
        cmocka_unit_test(clamp_lands_on_the_goal_and_takes_its_jump),
        cmocka_unit_test(stay_does_not_move_and_takes_no_jump),
        cmocka_unit_test(bounce_walks_back_by_the_excess_and_lands_there),
        cmocka_unit_test(with_start_1_the_pawns_begin_on_cell_1),
        cmocka_unit_test(an_entered_loop_has_no_answer),
        cmocka_unit_test(a_loop_that_no_pawn_enters_gets_a_note),
        cmocka_unit_test(a_repeated_jump_and_surplus_throws_get_a_note),
        cmocka_unit_test(cell_0_stands_beside_the_board_when_that_makes_it_square),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
