#include "driver.h"
#include "games.h"

TEST(each_step_has_a_sentence_that_names_its_rule)
{
    App *app = launch_with(SHORT_RACE);
    assert_shows(app, "The game starts on cell 0.");
    type_text(app, "]]");
    assert_shows(app, "B throws 6 and walks 3 → 9. A snake takes it down to 2.");
    press(app, KEY_END);
    assert_shows(app, "A throws 6 and walks 19 → 25. A wins.");

    drop_text(app, SHORT_ZIGZAG);
    press(app, ']');
    assert_shows(app,
                 "The pawn throws 1 and walks to row 4, column 2. A ladder lifts it to row 3.");

    drop_text(app, SHORT_SNAKE);
    press(app, ']');
    assert_shows(app, "Tick 2: turns right, to face east. The turn comes first");
    press(app, KEY_END);
    assert_shows(app, "The snake stops for good, 5 cells long.");
    quit(app);
}

TEST(the_sentence_is_there_as_soon_as_its_step_begins)
{
    App *app = launch_with(SHORT_RACE);
    press(app, '.');
    assert_shows(app, "A throws 2 and walks 0 → 2.");
    quit(app);
}

TEST(throws_after_the_end_are_said_to_be_unused)
{
    App *app = launch_with(SHORT_RACE);
    assert_shows(app, "2 not needed");
    hover(app, place_of_action(app, (Action){COMMAND_SEEK, 8}));
    assert_shows(app, "The game is over before this");
    quit(app);
}

TEST(the_answer_has_its_verdict_in_words)
{
    App *app = launch_with(SHORT_RACE);
    assert_shows(app, "nothing to check it against A 25");
    drop_text(app, SHORT_RACE "Output:\nA 25\n");
    assert_shows(app, "ANSWER as expected A 25");
    drop_text(app, SHORT_RACE "Output:\nB 7\n");
    assert_shows(app, "not as expected A 25 Expected 'B 7'");
    quit(app);
}

TEST(the_answer_dialog_sets_a_wrong_map_beside_the_right_one)
{
    App *app = launch_with(SHORT_SNAKE "Output:\n**.#\n*...\n*...\n");
    click(app, COMMAND_SHOW_ANSWER);
    const Point expected = place_of_text(app, "**.#");
    const Point solved = place_of_text(app, "***#");
    assert_true(expected.y == solved.y && expected.x < solved.x);

    size_t differences = 0;
    for (size_t i = app->screen.first_floating; i < app->screen.item_count; i++) {
        differences += app->screen.items[i].ink == INK_BAD_MARK;
    }
    assert_int_equal(differences, 1);
    quit(app);
}

TEST(a_loop_plays_up_to_its_entry_and_has_no_answer)
{
    App *app = launch_with(LOOPING_RACE);
    assert_shows(app, "ANSWER none");
    assert_shows(app, "5 → 30 → 5");
    press(app, ' ');
    come_to_rest(app);
    assert_rests_at(app, 2);
    assert_true(app->screen.scene.moment.stop == 1);
    quit(app);
}

TEST(notes_are_counted_and_their_dialog_has_them_all)
{
    App *app = launch_with(SHORT_RACE);
    press(app, 'n');
    assert_hides(app, "NOTES");
    assert_int_equal(app->view.dialog.kind, DIALOG_NONE);

    drop_text(app, "# chian: no\n# gaol: 30\n" SHORT_RACE);
    assert_shows(app, "NOTES 2");
    assert_hides(app, "gaol");
    click(app, COMMAND_SHOW_NOTES);
    assert_shows(app, "Line 2, column");
    assert_shows(app, "gaol");
    quit(app);
}

TEST(a_hovered_cell_tells_what_stands_on_it)
{
    App *app = launch_with(SHORT_RACE);
    point_at(app, cell_on_screen(app, 3, 1));
    assert_hides(app, "Cell 9");
    pass_time(app, 1);
    assert_shows(app, "Cell 9 A snake down to 2");
    hover(app, cell_on_screen(app, 4, 3));
    assert_shows(app, "Cell 4 A chain: 4 → 11 → 18");
    hover(app, cell_on_screen(app, 0, 4));
    assert_shows(app, "Cell 25, the goal First reached in step 7");

    drop_text(app, SHORT_SNAKE);
    hover(app, cell_on_screen(app, 0, 0));
    assert_shows(app, "Cell (0, 0) First reached in tick 1");
    quit(app);
}

TEST(there_is_no_tooltip_beside_the_board_or_once_the_pointer_has_left)
{
    App *app = launch_with(SHORT_RACE);
    hover(app, cell_on_screen(app, 2, -1));
    assert_hides(app, "Cell ");
    hover(app, cell_on_screen(app, 3, 1));
    assert_shows(app, "Cell 9");
    app_update(app, &(Input){.kind = INPUT_POINTER_LEAVE});
    assert_hides(app, "Cell ");
    quit(app);
}

TEST(the_tooltip_of_a_button_names_its_key)
{
    App *app = launch_with(SHORT_RACE);
    hover(app, place_of_action(app, command_action(COMMAND_PLAY)));
    assert_shows(app, "Play or pause  (Space)");
    hover(app, place_of_action(app, command_action(COMMAND_OPEN)));
    assert_shows(app, "(Ctrl+O)");
    quit(app);
}

TEST(the_step_list_follows_the_playhead_unless_it_is_being_scrolled)
{
    App *app = launch(NULL, 0, 0);
    const ListView *steps = &app->screen.lists[LIST_STEPS];
    assert_true(steps->rows > steps->shown + 3);
    turn_wheel(app, rect_centre(steps->rect), -1);
    pass_time(app, 1);
    assert_true(steps->first > 0);
    press(app, KEY_END);
    assert_int_equal(steps->first + steps->shown, steps->rows);
    press(app, KEY_HOME);
    assert_int_equal(steps->first, 0);
    quit(app);
}

TEST(the_help_dialog_lists_every_command_that_has_a_key)
{
    App *app = launch_with(SHORT_RACE);
    resize(app, 1400, 1200);
    press(app, '?');
    for (int command = 0; command < COMMAND_COUNT; command++) {
        const CommandInfo *info = command_info((Command)command);
        if (info->keys[0] != 0) {
            assert_shows(app, info->label);
            assert_shows(app, command_keys((Command)command).text);
        }
    }
    press(app, '?');
    assert_hides(app, "Play or pause");
    quit(app);
}

TEST(a_line_of_the_help_dialog_does_what_it_says)
{
    App *app = launch_with(SHORT_RACE);
    press(app, KEY_F1);
    click_at(app, place_of_text(app, "To the end"));
    assert_int_equal(app->view.dialog.kind, DIALOG_NONE);
    assert_rests_at(app, 7);
    quit(app);
}

TEST(a_dialog_keeps_keys_and_clicks_from_what_is_behind_it)
{
    App *app = launch_with(SHORT_RACE);
    const Point play = place_of_action(app, command_action(COMMAND_PLAY));
    press(app, 'a');
    press(app, KEY_END);
    click_at(app, place_of_text(app, "A 25"));
    assert_int_equal(app->view.dialog.kind, DIALOG_ANSWER);
    click_at(app, play);
    assert_int_equal(app->view.dialog.kind, DIALOG_NONE);
    assert_rests_at(app, 0);
    quit(app);
}

TEST(what_only_the_system_can_do_is_asked_of_the_window)
{
    App *app = launch_with(SHORT_RACE);
    const Requests *asked = &app->view.requests;
    press(app, KEY_F11);
    assert_true(asked->toggle_full_screen && !asked->paste);
    press(app, KEY_CTRL | 'v');
    assert_true(asked->paste && !asked->choose_files);
    press(app, KEY_CTRL | 'o');
    assert_true(asked->choose_files && !asked->quit);
    press(app, KEY_CTRL | 'q');
    assert_true(asked->quit);
    quit(app);
}

TEST(the_puzzles_name_opens_its_rules_beside_the_input)
{
    App *app = launch_with("4\n1\n4 4\n1\n2 D\n");
    resize(app, 800, 600);
    assert_shows(app, "Snake with apples · Baekjoon 3190 · apples");
    click_at(app, place_of_text(app, "Snake with apples · Baekjoon 3190"));
    assert_shows(app, "in which the game ends.");
    assert_shows(app, "up to 10,000");
    assert_shows(app, "4 1 4 4 1 2 D");
    quit(app);
}

TEST(changed_rules_are_readable_in_a_small_window_and_a_toast_covers_no_board)
{
    App *app = launch_with(
        "# overshoot: bounce\n# chain: no\n# goal: 100\n# start: 1\n# players: 4\n0\n1\n2\n");
    resize(app, 800, 600);
    assert_shows(app, "overshoot: bounce");
    assert_shows(app, "players: 4");
    press(app, 'h');
    for (size_t i = app->screen.first_floating; i < app->screen.item_count; i++) {
        const Rect rect = app->screen.items[i].rect;
        assert_true(rect.y + rect.h <= layout_of(app).boards.viewport.y);
    }
    assert_shows(app, "are hidden");

    press(app, 'p');
    press(app, KEY_CTRL | '+');
    assert_shows(app, "Text size");
    for (size_t i = app->screen.first_floating; i < app->screen.item_count; i++) {
        assert_false(rect_overlaps(app->screen.items[i].rect, layout_of(app).boards.viewport));
    }
    quit(app);
}

TEST(a_cell_is_named_only_where_that_tells_more_than_the_board_does)
{
    App *app = launch_with(SHORT_RACE);
    hover(app, cell_on_screen(app, 2, 2));
    assert_hides(app, "Cell ");
    drop_text(app, "# goal: 2500\n0\n1\n1\n");
    hover(app, cell_on_screen(app, 47, 2));
    assert_shows(app, "Cell 103");
    drop_text(app, SHORT_SEARCH);
    hover(app, cell_on_screen(app, 3, 1));
    assert_shows(app, "Cell 9 · [3][1]");
    drop_text(app, SHORT_ZIGZAG);
    hover(app, cell_on_screen(app, 2, 2));
    assert_shows(app, "Cell (3, 3) · place 4 of 12 on the path");
    quit(app);
}

TEST(a_timed_game_is_counted_by_its_statements_clock_alone)
{
    App *app = launch_with(SHORT_SNAKE);
    press(app, 'g');
    type_text(app, "2");
    press(app, KEY_ENTER);
    assert_rests_at(app, 3);
    assert_shows(app, "Tick 2 of 4");
    assert_shows(app, "2 Turns right, to (0, 1)");
    assert_hides(app, "Step 3");

    drop_text(app, SHORT_APPLES);
    press(app, KEY_END);
    assert_shows(app, "Second 5 of 5");
    quit(app);
}

TEST(the_queue_lists_the_waiting_cells_with_their_throws)
{
    App *app = launch_with(SHORT_SEARCH);
    assert_shows(app, "1 cell, with throws 1 0 New");
    press(app, KEY_RIGHT);
    come_to_rest(app);
    assert_shows(app, "5 cells, with throws 12 1 3 1 4 1 6 1 7 1 New");
    press(app, KEY_RIGHT);
    pass_time(app, 0.01);
    assert_shows(app, "4 cells, with throws 3 1 4 1 6 1 7 1 New");
    come_to_rest(app);
    press(app, 'p');
    assert_shows(app, "Queue: 3, 4, 6, 7, 13, 24, 15, 16, 17, 18");
    press(app, KEY_END);
    assert_hides(app, "Queue");
    quit(app);
}

TEST(a_crowded_board_has_arrows_until_the_user_chooses)
{
    App *app = launch_with("# goal: 25\n10\n2 22\n3 23\n4 24\n5 21\n6 20\n"
                           "7 19\n18 1\n17 10\n16 9\n15 8\n1\n1\n");
    assert_true(jumps_are_plain(cases_scenario(&app->cases), app->screen.scene.jumps));
    click(app, COMMAND_ARROWS);
    assert_false(jumps_are_plain(cases_scenario(&app->cases), app->screen.scene.jumps));
    quit(app);

    app = launch_with(SHORT_RACE);
    assert_false(jumps_are_plain(cases_scenario(&app->cases), app->screen.scene.jumps));
    press(app, 'v');
    assert_true(jumps_are_plain(cases_scenario(&app->cases), app->screen.scene.jumps));
    quit(app);
}

TEST(a_pasted_wrong_answer_is_shown_as_one)
{
    static const char *const pages[] = {
        "Input\nboard =\n[[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]]\nOutput\n3\nExpected\n2\n",
        "Input: [[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]]\nExpected: 2\nYour output: 3\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++) {
        App *app = launch_with(pages[i]);
        assert_shows(app, "yours 3, expected 2");
        assert_non_null(find_text(app, "WA"));
        assert_null(find_text(app, "AC"));
        quit(app);
    }
    App *app = launch_with("Input\n[[-1,-1],[-1,3]]\nOutput\n1\nExpected\n1\n");
    assert_non_null(find_text(app, "AC"));
    quit(app);
}

TEST(the_first_screen_says_what_to_do_above_the_board)
{
    App *app = launch(NULL, 0, 0);
    const Item *hint = find_text(app, "Paste or drop your code, or a puzzle's input");
    assert_true(hint != NULL && !rect_overlaps(hint->rect, layout_of(app).boards.viewport));
    click(app, COMMAND_PASTE);
    assert_true(app_take_requests(app).paste);
    quit(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_step_has_a_sentence_that_names_its_rule),
        cmocka_unit_test(the_sentence_is_there_as_soon_as_its_step_begins),
        cmocka_unit_test(throws_after_the_end_are_said_to_be_unused),
        cmocka_unit_test(the_answer_has_its_verdict_in_words),
        cmocka_unit_test(the_answer_dialog_sets_a_wrong_map_beside_the_right_one),
        cmocka_unit_test(a_loop_plays_up_to_its_entry_and_has_no_answer),
        cmocka_unit_test(notes_are_counted_and_their_dialog_has_them_all),
        cmocka_unit_test(a_hovered_cell_tells_what_stands_on_it),
        cmocka_unit_test(there_is_no_tooltip_beside_the_board_or_once_the_pointer_has_left),
        cmocka_unit_test(the_tooltip_of_a_button_names_its_key),
        cmocka_unit_test(the_step_list_follows_the_playhead_unless_it_is_being_scrolled),
        cmocka_unit_test(the_help_dialog_lists_every_command_that_has_a_key),
        cmocka_unit_test(a_line_of_the_help_dialog_does_what_it_says),
        cmocka_unit_test(a_dialog_keeps_keys_and_clicks_from_what_is_behind_it),
        cmocka_unit_test(what_only_the_system_can_do_is_asked_of_the_window),
        cmocka_unit_test(the_puzzles_name_opens_its_rules_beside_the_input),
        cmocka_unit_test(changed_rules_are_readable_in_a_small_window_and_a_toast_covers_no_board),
        cmocka_unit_test(a_cell_is_named_only_where_that_tells_more_than_the_board_does),
        cmocka_unit_test(a_timed_game_is_counted_by_its_statements_clock_alone),
        cmocka_unit_test(the_queue_lists_the_waiting_cells_with_their_throws),
        cmocka_unit_test(a_crowded_board_has_arrows_until_the_user_chooses),
        cmocka_unit_test(a_pasted_wrong_answer_is_shown_as_one),
        cmocka_unit_test(the_first_screen_says_what_to_do_above_the_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
