/* Presenting, odds, exporting and judging, in the window. */
#include "driver.h"
#include "games.h"
#include "support/folder.h"
#include "tidiness.h"

#include <stdlib.h>

static void assert_tidy_at_both_ends(App *app)
{
    resize(app, MIN_WIDTH, MIN_HEIGHT);
    assert_tidy(app);
    resize(app, USUAL_WIDTH, USUAL_HEIGHT);
    assert_tidy(app);
}

TEST(presenting_leaves_only_the_board_and_the_sentence_in_large_type)
{
    App *app = launch_with("0\n2\n3 4\n");
    resize(app, 1366, 768);
    press(app, 'p');
    press(app, KEY_PAGE_DOWN);
    come_to_rest(app);
    const double size =
        find_text(app, "A throws 3 and walks 0 → 3.")->font.size * app->screen.scale;
    assert_true(size >= 26);
    assert_hides(app, "Open");
    press(app, KEY_CTRL | '+');
    assert_true(find_text(app, "A throws 3 and walks 0 → 3.")->font.size * app->screen.scale >
                size);
    assert_tidy_at_both_ends(app);
    press(app, KEY_ESCAPE);
    assert_shows(app, "Open");
    quit(app);
}

TEST(the_answer_and_the_steps_to_come_can_be_hidden)
{
    App *app = launch_with("0\n2\n3 4\n");
    press(app, KEY_RIGHT);
    press(app, 'h');
    come_to_rest(app);
    assert_shows(app, "A throws 3: 0 → 3");
    assert_hides(app, "B throws 4");
    assert_hides(app, "B 4");
    assert_hides(app, "of 2");
    press(app, 'h');
    assert_shows(app, "B 4");
    quit(app);
}

/* Three cells from the goal, the mean is (7/6)^2. A ladder on the top row makes that 7/6. */
TEST(the_odds_follow_each_edit)
{
    App *app = launch_with("2 2\n* *\n* *\n1 2\n");
    press(app, 'o');
    assert_shows(app, "1.36 Mean");
    assert_shows(app, "this game, 2");
    assert_tidy_at_both_ends(app);
    press(app, 'e');
    click_at(app, place_of_text(app, "Ladder"));
    click_cell(app, 0, 1);
    assert_shows(app, "1.17 Mean");
    assert_non_null(app->screen.scene.heat);
    quit(app);
}

TEST(the_steps_of_a_search_are_no_throws_of_this_game)
{
    App *app = launch_with("[[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]]\n");
    press(app, 'o');
    assert_shows(app, "this game, 2");
    quit(app);
}

TEST(a_cell_tells_its_visits_and_the_shortest_game_opens_as_a_case)
{
    App *app = launch(NULL, 0, 0);
    press(app, 'o');
    assert_shows(app, "39.23");
    assert_shows(app, "50.79%");
    hover(app, cell_on_screen(app, 9, 0));
    assert_shows(app, "Times its jump is taken: 0.17");
    click(app, COMMAND_PLAY_SHORTEST);
    assert_string_equal(app_title(app), "Shortest game");
    assert_int_equal(cases_trace(&app->cases)->count, 13);
    assert_string_equal(cases_document(&app->cases)->loaded.solution.answer, "A 100");
    quit(app);
}

TEST(the_odds_of_a_large_board_come_later_and_a_snake_has_none)
{
    App *app = launch_with("# goal: 2500\n1\n2400 7\n1\n1\n");
    press(app, 'o');
    assert_shows(app, "Working them out");
    come_to_rest(app);
    assert_shows(app, "Median");
    drop_text(app, SHORT_SNAKE);
    assert_shows(app, "NO ODDS");
    quit(app);
}

TEST(an_export_is_of_the_moment_shown_and_asks_before_it_replaces_a_file)
{
    const Path folder = folder_new();
    const Path picture = folder_write(&folder, "board.png", "\x89PNG\r\n");
    App *app = launch_with(SHORT_RACE);
    click_action(app, (Action){COMMAND_SEEK, 3});
    press(app, 'v');
    click(app, COMMAND_EXPORT);
    click_action(app, (Action){COMMAND_RAISE_EXPORT_OPTION, EXPORT_SIZE});
    assert_tidy_at_both_ends(app);
    press(app, KEY_ENTER);
    type_text(app, picture.text);
    press(app, KEY_ENTER);
    assert_shows(app, "A file of that name exists.");
    click(app, COMMAND_EXPORT_OVER);
    come_to_rest(app);

    char *text = file_text(picture.text);
    assert_string_equal(text, "race 1280x720 step 3 from 0 odds 0 arrows");
    free(text);
    quit(app);
    folder_remove(&folder);
}

static void judge_with(App *app, const char *command)
{
    press(app, 'j');
    type_text(app, command);
    press(app, KEY_ENTER);
    come_to_rest(app);
}

TEST(verdicts_fill_the_list_and_the_first_failure_is_drawn_on_the_board)
{
    const Path folder = folder_new();
    folder_write(&folder, "1.in", "0\n2\n4 1\n");
    folder_write(&folder, "2.in", "1\n4 30\n3\n4 1 2\n");
    folder_write(&folder, "3.in", "# goal: 50\n0\n1\n4\n");
    App *app = launch((const char *const[]){folder.text}, 1, 0);
    judge_with(app, "echo A 4");
    assert_shows(app, "1 of 2 pass");
    assert_shows(app, "AC 1.in WA 2.in SKIP 3.in");
    assert_string_equal(app_title(app), "2.in");
    assert_shows(app, "Wrong answer");
    assert_shows(app, "EXPECTED A 32 YOURS A 4");

    const Explanation *explanation = app->screen.scene.explanation;
    assert_int_equal(explanation->mark_count, 1);
    assert_true(explanation->marks[0].kind == CELL_CLAIMED && explanation->marks[0].cell == 4);
    assert_tidy_at_both_ends(app);
    quit(app);
    folder_remove(&folder);
}

TEST(f5_runs_the_program_again_and_an_edit_is_judged_afresh)
{
    const Path folder = folder_new();
    g_autoptr(GString) command = g_string_new(NULL);
    g_string_append_printf(command, "sh %s",
                           folder_write(&folder, "solve", "echo oops >&2; exit 3\n").text);
    App *app = launch_with("0\n1\n4\n");
    judge_with(app, command->str);
    assert_shows(app, "exit status 3");
    assert_shows(app, "oops");

    folder_write(&folder, "solve", "echo A 4\n");
    press(app, KEY_F5);
    come_to_rest(app);
    assert_int_equal(judge_attempt(&app->judge, app->cases.entry)->verdict, VERDICT_AC);
    press(app, KEY_HOME);
    press(app, '5');
    come_to_rest(app);
    assert_int_equal(judge_attempt(&app->judge, app->cases.entry)->verdict, VERDICT_WA);
    quit(app);
    folder_remove(&folder);
}

TEST(a_command_that_cannot_start_is_one_error)
{
    App *app = launch_with("0\n1\n4\n");
    judge_with(app, "./no-such-program");
    assert_shows(app, "Your program did not start");
    assert_null(judge_attempt(&app->judge, app->cases.entry));
    quit(app);
}

TEST(a_slow_run_shows_its_progress_and_can_be_cancelled)
{
    App *app = launch_with("0\n1\n4\n");
    press(app, 'j');
    type_text(app, "sleep 100");
    press(app, KEY_ENTER);
    pass_time(app, 1);
    assert_shows(app, "Judging");
    click_action(app, (Action){COMMAND_CANCEL_TASK, TASK_JUDGE});
    come_to_rest(app);
    assert_shows(app, "It has not been run on this case.");
    quit(app);
}

/* A program that always says -1 is wrong on the smallest board that one throw finishes. */
TEST(shrink_and_stress_each_open_a_tiny_failing_case)
{
    static const Command commands[] = {COMMAND_SHRINK, COMMAND_STRESS};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        App *app = launch((const char *const[]){SOURCE_DIR "/scenarios/zigzag/01-sample.in"}, 1, 0);
        judge_with(app, "echo -1");
        const uint64_t before = app->cases.entry->id;
        click(app, commands[i]);
        come_to_rest(app);
        assert_int_not_equal(app->cases.entry->id, before);
        assert_int_equal(board_span(&cases_scenario(&app->cases)->board), 4);
        assert_int_equal(cases_scenario(&app->cases)->move_count, 1);
        assert_shows(app, "Wrong answer");

        const uint64_t smallest = app->cases.entry->id;
        click(app, COMMAND_SHRINK);
        come_to_rest(app);
        assert_int_equal(app->cases.entry->id, smallest);
        quit(app);
    }
}

/* The program crashes only on a jump from the goal, which no judge's case has. */
TEST(a_shrunk_case_that_is_unfair_says_so)
{
    App *app = launch_with("2\n99 7\n4 30\n3\n4 1 2\n");
    judge_with(app, "! grep -q '^99 '");
    click(app, COMMAND_SHRINK);
    come_to_rest(app);
    assert_int_equal(cases_scenario(&app->cases)->link_count, 1);
    assert_shows(app, "A correct program may fail it too");
    quit(app);
}

TEST(a_stress_that_ends_under_a_save_prompt_does_not_change_what_is_saved)
{
    const Path folder = folder_new();
    App *app = launch_with("2 3\n* * *\n* * *\n6\n");
    judge_with(app, "echo -1");
    press(app, 'k');
    press(app, KEY_CTRL | 's');
    come_to_rest(app);
    type_text(app, folder_path(&folder, "mine.in").text);
    press(app, KEY_ENTER);
    char *text = file_text(folder_path(&folder, "mine.in").text);
    assert_string_equal(text, "2 3\n* * *\n* * *\n6\n");
    free(text);
    come_to_rest(app);
    assert_string_equal(app_title(app), "Failing case");
    assert_shows(app, "Walks to the goal: 12 of 12 fail, each printing -1");
    quit(app);
    folder_remove(&folder);
}

TEST(a_case_that_changed_while_closed_loses_its_verdict)
{
    static const char *const changes[] = {"0\n2\n4 1\n", "2\n3 9\n9 3\n1\n3\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        const Path folder = folder_new();
        folder_write(&folder, "1.in", "0\n1\n1\n");
        folder_write(&folder, "2.in", "0\n1\n2\n");
        App *app = launch((const char *const[]){folder.text}, 1, 0);
        judge_with(app, "echo A 4");
        folder_write(&folder, "2.in", changes[i]);
        press(app, KEY_DOWN);
        come_to_rest(app);
        assert_string_equal(app_title(app), "2.in");
        assert_hides(app, "Wrong answer");
        quit(app);
        folder_remove(&folder);
    }
}

TEST(a_right_program_is_told_that_the_expected_answer_may_be_wrong)
{
    App *app = launch_with("0\n1\n4\nOutput:\nA 5\n");
    judge_with(app, "echo A 4");
    assert_shows(app, "the case's own answer may be wrong");
    assert_hides(app, "first wrong step");
    quit(app);
}

TEST(judging_an_edit_leaves_the_playhead_alone)
{
    App *app = launch_with("2 3\n* * *\n* * *\n1 1 3\n");
    judge_with(app, "echo 1");
    press(app, KEY_END);
    press(app, KEY_PAGE_UP);
    press(app, '4');
    come_to_rest(app);
    assert_shows(app, "Wrong answer");
    assert_rests_at(app, 3);
    quit(app);
}

/* Only a first throw of 1 lands on cell 1, whose ladder leads two rows straight up. */
TEST(the_middle_of_a_jump_tells_how_often_it_is_taken)
{
    App *app = launch_with("# goal: 9\n1\n1 7\n1\n2\n");
    press(app, 'o');
    hover(app, cell_on_screen(app, 1, 0));
    assert_shows(app, "Times the ladder from 1 is taken: 0.17");
    quit(app);
}

/* It goes north twice and stops, where the right one turns east. */
TEST(an_answer_that_is_a_map_gives_a_ghost_with_no_prints)
{
    App *app = launch_with(SHORT_SNAKE);
    judge_with(app, "printf '*..#\\n*...\\n*...\\n'");
    assert_non_null(app->screen.scene.trace->ghost);
    assert_rests_at(app, 3);
    assert_shows(app, "It misses 2 cells.");
    assert_hides(app, "To find its first wrong step");
    quit(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(presenting_leaves_only_the_board_and_the_sentence_in_large_type),
        cmocka_unit_test(the_answer_and_the_steps_to_come_can_be_hidden),
        cmocka_unit_test(the_odds_follow_each_edit),
        cmocka_unit_test(the_steps_of_a_search_are_no_throws_of_this_game),
        cmocka_unit_test(a_cell_tells_its_visits_and_the_shortest_game_opens_as_a_case),
        cmocka_unit_test(the_odds_of_a_large_board_come_later_and_a_snake_has_none),
        cmocka_unit_test(an_export_is_of_the_moment_shown_and_asks_before_it_replaces_a_file),
        cmocka_unit_test(verdicts_fill_the_list_and_the_first_failure_is_drawn_on_the_board),
        cmocka_unit_test(f5_runs_the_program_again_and_an_edit_is_judged_afresh),
        cmocka_unit_test(a_command_that_cannot_start_is_one_error),
        cmocka_unit_test(a_slow_run_shows_its_progress_and_can_be_cancelled),
        cmocka_unit_test(shrink_and_stress_each_open_a_tiny_failing_case),
        cmocka_unit_test(a_shrunk_case_that_is_unfair_says_so),
        cmocka_unit_test(a_stress_that_ends_under_a_save_prompt_does_not_change_what_is_saved),
        cmocka_unit_test(a_case_that_changed_while_closed_loses_its_verdict),
        cmocka_unit_test(a_right_program_is_told_that_the_expected_answer_may_be_wrong),
        cmocka_unit_test(judging_an_edit_leaves_the_playhead_alone),
        cmocka_unit_test(the_middle_of_a_jump_tells_how_often_it_is_taken),
        cmocka_unit_test(an_answer_that_is_a_map_gives_a_ghost_with_no_prints),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
