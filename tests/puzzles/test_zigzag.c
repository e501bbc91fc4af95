#include "play.h"

#include "serpentine/core/words.h"

static const char sample[] = "6 6\n"
                             "* S * * * *\n"
                             "* * L S * *\n"
                             "* * * * * *\n"
                             "* * * * L *\n"
                             "* * S * * *\n"
                             "* * * L * *\n"
                             "4 1 1 3 5 4 2 3 6 1 4 2 1 5 3 6\n";

#define STACKED_LADDERS "4 3\n* * *\n* * *\n* L *\n* L *\n1\n"
#define SNAKE_ABOVE_LADDER "4 3\n* * *\n* * *\n* S *\n* L *\n1\n"

TEST(the_sample_follows_its_known_path)
{
    static const int path[][2] = {{6, 1}, {6, 5}, {6, 6}, {5, 6}, {6, 3}, {5, 5},
                                  {5, 1}, {4, 2}, {3, 5}, {2, 2}, {1, 3}};
    for (size_t step = 0; step < G_N_ELEMENTS(path); step++) {
        char state[32];
        format_into(state, sizeof state, "'row':%d,'col':%d", path[step][0], path[step][1]);
        assert_state(sample, step, state);
    }
    assert_state(sample, 11, "'row':null,'col':null");
    assert_ending(sample, "finished", "4 1 1 3 5 4 2 3 6 1 4");
}

TEST(a_jump_is_told_with_the_row_that_it_leads_to)
{
    assert_told(sample, 4, "row 5, column 3. A snake drops it to row 6.");
    assert_told(sample, 10, "row 2, column 3. A ladder lifts it to row 1.");
}

TEST(reaching_the_goal_finishes_whatever_stands_on_it)
{
    const char *text = "2 2\nS *\n* *\n3 1\n";
    assert_ending(text, "finished", "3");
    assert_state(text, 1, "'row':1,'col':1");
    assert_true(game_shows(text, "exact finish"));
    assert_false(game_shows(text, "snake"));
}

TEST(passing_the_goal_finishes_the_game)
{
    const char *text = "2 2\n* *\n* *\n1 6 2\n";
    assert_ending(text, "finished", "1 6");
    assert_told(text, 2, "past the goal");
    assert_true(game_shows(text, "overshoot"));
}

TEST(one_throw_may_walk_up_several_rows)
{
    const char *text = "6 2\n* *\n* *\n* *\n* *\n* *\n* *\n6\n";
    assert_state(text, 1, "'row':3,'col':2");
    assert_true(game_shows(text, "two rows at once"));
}

TEST(a_snake_on_the_bottom_row_leaves_the_pawn_there)
{
    const char *text = "2 3\n* * *\n* S *\n1\n";
    assert_state(text, 1, "'row':2,'col':2");
    assert_told(text, 1, "stays");
    assert_true(game_shows(text, "bottom-row snake"));
}

TEST(a_ladder_on_the_top_row_finishes_the_game)
{
    const char *text = "2 3\n* * L\n* * *\n3 1\n";
    assert_ending(text, "finished", "3");
    assert_state(text, 1, "'row':null,'col':null");
    assert_true(game_shows(text, "top-row ladder"));
}

TEST(a_ladder_onto_the_goal_finishes_the_game)
{
    const char *text = "4 2\n* *\nL *\n* *\n* *\n4 1\n";
    assert_ending(text, "finished", "4");
    assert_true(game_shows(text, "ladder onto the goal"));
}

TEST(the_start_cell_does_not_act_at_the_start)
{
    const char *text = "2 3\n* * *\nL * *\n1\n";
    assert_state(text, 1, "'row':2,'col':2");
    assert_ending(text, "stopped", "-1");
}

TEST(no_throws_give_minus_one_and_a_note)
{
    assert_ending("2 2\n* *\n* *\n", "stopped", "-1");
    assert_noted("2 2\n* *\n* *\n", "no throws");
}

TEST(a_throw_takes_one_jump_by_default)
{
    assert_state(STACKED_LADDERS, 1, "'row':3,'col':2");
    assert_told(STACKED_LADDERS, 1, "ladder there does not act");
    assert_ending(SNAKE_ABOVE_LADDER, "stopped", "-1");
}

TEST(with_chain_the_jumps_go_on)
{
    assert_state("# chain: yes\n" STACKED_LADDERS, 1, "'row':2,'col':2");
    assert_told("# chain: yes\n" STACKED_LADDERS, 1, "(4, 2) → (3, 2) → (2, 2)");
}

TEST(with_chain_a_snake_above_a_ladder_is_a_loop)
{
    assert_ending("# chain: yes\n" SNAKE_ABOVE_LADDER, "loop", NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_follows_its_known_path),
        cmocka_unit_test(a_jump_is_told_with_the_row_that_it_leads_to),
        cmocka_unit_test(reaching_the_goal_finishes_whatever_stands_on_it),
        cmocka_unit_test(passing_the_goal_finishes_the_game),
        cmocka_unit_test(one_throw_may_walk_up_several_rows),
        cmocka_unit_test(a_snake_on_the_bottom_row_leaves_the_pawn_there),
        cmocka_unit_test(a_ladder_on_the_top_row_finishes_the_game),
        cmocka_unit_test(a_ladder_onto_the_goal_finishes_the_game),
        cmocka_unit_test(the_start_cell_does_not_act_at_the_start),
        cmocka_unit_test(no_throws_give_minus_one_and_a_note),
        cmocka_unit_test(a_throw_takes_one_jump_by_default),
        cmocka_unit_test(with_chain_the_jumps_go_on),
        cmocka_unit_test(with_chain_a_snake_above_a_ladder_is_a_loop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
