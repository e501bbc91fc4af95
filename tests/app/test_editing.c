/* The editor, by its inputs. Expected texts and answers are worked out from the rules. */
#include "driver.h"
#include "serpentine/core/random.h"
#include "tidiness.h"

static void assert_file_form(const App *app, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    scenario_format_file(cases_scenario(&app->cases), text);
    assert_string_equal(text->str, expected);
}

static const char *answer(const App *app)
{
    return cases_document(&app->cases)->loaded.solution.answer;
}

static App *edit(const char *scenario)
{
    App *app = launch_with(scenario);
    press(app, 'e');
    return app;
}

static void choose_tool(App *app, const char *name)
{
    click_at(app, place_of_text(app, name));
}

TEST(tiles_are_painted_by_click_and_drag_and_rubbed_out_the_same_way)
{
    App *app = edit("2 4\n* * * *\n* * * *\n1 3\n");
    drag_cell(app, (Spot){0, 1}, (Spot){0, 3});
    choose_tool(app, "Ladder");
    click_cell(app, 1, 1);
    assert_file_form(app, "2 4\n* S S S\n* L * *\n1 3\n");
    assert_string_equal(answer(app), "1 3");

    click_cell(app, 1, 1);
    choose_tool(app, "Erase");
    click_cell(app, 0, 2);
    assert_file_form(app, "2 4\n* S * S\n* * * *\n1 3\n");
    assert_string_equal(answer(app), "-1");
    quit(app);
}

TEST(the_smallest_window_shows_the_answer_as_it_changes)
{
    App *app = edit("1\n5 2\n3\n5 3 6\n");
    resize(app, 800, 600);
    assert_shows(app, "ANSWER A 8");
    click_action(app, (Action){COMMAND_SET_MOVE, '1'});
    assert_shows(app, "ANSWER A 7");
    click(app, COMMAND_SHOW_ANSWER);
    assert_int_equal(app->view.dialog.kind, DIALOG_ANSWER);
    quit(app);
}

TEST(a_drag_is_one_undo)
{
    App *app = edit("2 4\n* * * *\n* * * *\n1\n");
    button_down(app, cell_on_screen(app, 0, 1));
    point_at(app, cell_on_screen(app, 0, 2));
    point_at(app, cell_on_screen(app, 0, 3));
    button_up(app, cell_on_screen(app, 0, 3));
    press(app, KEY_CTRL | 'z');
    assert_file_form(app, "2 4\n* * * *\n* * * *\n1\n");
    assert_false(app_available_commands(app).has[COMMAND_UNDO]);
    press(app, KEY_CTRL | 'y');
    assert_file_form(app, "2 4\n* S S S\n* * * *\n1\n");
    quit(app);
}

/* On a board to 25, row 4 holds cells 1 to 5, row 3 cells 10 down to 6, and row 2 cells 11 to 15.
 */
TEST(a_jump_is_drawn_moved_chained_and_deleted_by_dragging)
{
    App *app = edit("# goal: 25\n0\n1\n2\n");
    drag_cell(app, (Spot){4, 1}, (Spot){2, 0});
    assert_string_equal(answer(app), "A 11");
    drag_cell(app, (Spot){2, 0}, (Spot){2, 3});
    assert_file_form(app, "# goal: 25\n1\n2 14\n1\n2\n");

    click_action(app, (Action){COMMAND_CHOOSE_TOOL, 1});
    drag_cell(app, (Spot){2, 3}, (Spot){3, 4});
    assert_file_form(app, "# goal: 25\n2\n2 14\n14 6\n1\n2\n");
    assert_string_equal(answer(app), "A 6");
    press(app, KEY_DELETE);
    assert_file_form(app, "# goal: 25\n1\n2 14\n1\n2\n");
    quit(app);
}

TEST(an_invalid_edit_says_why_and_can_be_carried_on_from)
{
    App *app = edit("3 3 2 1 0\n...\n.#.\n...\n");
    press(app, KEY_END);
    drag_cell(app, (Spot){2, 1}, (Spot){1, 1});
    assert_shows(app, "The start cell (1, 1) is a wall.");
    assert_int_equal(app->screen.scene.editing.faulty, 4);
    assert_tidy(app);

    drag_cell(app, (Spot){1, 1}, (Spot){2, 0});
    assert_hides(app, "is a wall");
    assert_string_equal(answer(app), "*..\n*#.\n*..");
    assert_rests_at(app, 1);
    quit(app);
}

TEST(an_expected_answer_goes_with_an_edit_and_returns_with_its_undo)
{
    App *app = edit("2 2\n* *\n* *\n1 2\nOutput:\n1 2\n");
    assert_shows(app, "as expected");
    click_cell(app, 0, 1);
    assert_hides(app, "as expected");
    press(app, KEY_CTRL | 'z');
    assert_shows(app, "as expected");
    quit(app);
}

TEST(a_zigzag_grows_upwards_two_rows_at_a_time)
{
    App *app = edit("2 2\n* S\n* L\n1\n");
    click_action(app, (Action){COMMAND_RAISE_SETTING, SETTING_ROWS});
    click_action(app, (Action){COMMAND_RAISE_SETTING, SETTING_COLUMNS});
    assert_file_form(app, "4 3\n* * *\n* * *\n* S *\n* L *\n1\n");
    quit(app);
}

TEST(the_title_and_each_rule_can_be_set)
{
    App *app = edit("0\n1\n2\n");
    click(app, COMMAND_SET_TITLE);
    type_text(app, " Week 3, 100%s ");
    press(app, KEY_ENTER);
    click_action(app, (Action){COMMAND_LOWER_SETTING, SETTING_FIRST_RULE});
    click_action(app, (Action){COMMAND_ASK_SETTING, SETTING_FIRST_RULE + 2});
    type_text(app, "5");
    press(app, KEY_ENTER);
    assert_shows(app, "It may be 9 to 2500.");
    type_text(app, "0");
    press(app, KEY_ENTER);
    assert_file_form(app, "# title: Week 3, 100%s\n# overshoot: bounce\n# goal: 50\n0\n1\n2\n");
    assert_string_equal(app_title(app), "Week 3, 100%s");
    quit(app);
}

TEST(throws_are_changed_added_and_removed)
{
    App *app = edit("0\n3\n1 2 3\n");
    click_action(app, (Action){COMMAND_CHOOSE_MOVE, 1});
    click_action(app, (Action){COMMAND_SET_MOVE, '6'});
    click(app, COMMAND_ADD_MOVE);
    click_action(app, (Action){COMMAND_SET_MOVE, '5'});
    assert_file_form(app, "0\n4\n1 6 5 3\n");
    click_action(app, (Action){COMMAND_CHOOSE_MOVE, 0});
    click(app, COMMAND_REMOVE_MOVE);
    assert_file_form(app, "0\n3\n6 5 3\n");
    quit(app);
}

TEST(a_turn_that_is_moved_in_time_passes_over_its_neighbour)
{
    App *app = edit("5 1 4 0 2\n.\n.\n.\n.\n.\n1 L\n2 R\n");
    click_action(app, (Action){COMMAND_CHOOSE_MOVE, 0});
    click(app, COMMAND_MOVE_LATER);
    assert_file_form(app, "5 1 4 0 2\n.\n.\n.\n.\n.\n2 R\n3 L\n");
    quit(app);
}

TEST(a_throw_by_hand_replaces_the_throws_to_come)
{
    App *app = launch_with("0\n4\n1 2 3 4\n");
    press(app, KEY_RIGHT);
    type_text(app, "65");
    come_to_rest(app);
    assert_file_form(app, "0\n3\n1 6 5\n");
    assert_rests_at(app, 3);
    press(app, 'r');
    assert_int_equal(cases_scenario(&app->cases)->move_count, 4);
    quit(app);
}

TEST(no_throw_follows_the_end_of_the_game)
{
    App *app = launch_with("2 2\n* *\n* *\n3\n");
    press(app, KEY_END);
    press(app, '1');
    assert_shows(app, "The game is over.");
    assert_file_form(app, "2 2\n* *\n* *\n3\n");
    quit(app);
}

TEST(the_arrows_steer_the_snake_by_the_compass)
{
    App *app = edit("3 3 2 0 1\n...\n...\n...\n0 L\n");
    press(app, KEY_UP);
    press(app, KEY_DOWN);
    assert_shows(app, "cannot turn right round");
    press(app, KEY_RIGHT);
    press(app, KEY_UP);
    assert_file_form(app, "3 3 2 0 2\n...\n...\n...\n1 R\n2 L\n");
    quit(app);
}

TEST(apples_are_painted_on_a_board_that_stays_square)
{
    App *app = edit("3\n1\n3 3\n1\n9 D\n");
    click_cell(app, 0, 1);
    click_action(app, (Action){COMMAND_LOWER_SETTING, SETTING_COLUMNS});
    assert_file_form(app, "2\n1\n1 2\n1\n9 D\n");
    assert_string_equal(answer(app), "2");
    click_cell(app, 0, 0);
    assert_shows(app, "where the snake starts");
    quit(app);
}

TEST(steering_the_snake_with_apples_turns_it_after_the_second_just_played)
{
    App *app = edit("3\n0\n1\n9 D\n");
    press(app, KEY_DOWN);
    assert_shows(app, "cannot turn before its first step");
    press(app, KEY_RIGHT);
    press(app, KEY_DOWN);
    press(app, KEY_RIGHT);
    assert_file_form(app, "3\n0\n2\n1 D\n2 L\n");
    assert_string_equal(answer(app), "4");
    quit(app);
}

TEST(no_turn_is_put_before_the_first_second)
{
    App *app = edit("3\n0\n1\n9 D\n");
    click(app, COMMAND_ADD_MOVE);
    click(app, COMMAND_MOVE_EARLIER);
    assert_file_form(app, "3\n0\n2\n1 L\n9 D\n");
    quit(app);
}

TEST(a_matrix_has_jumps_and_a_side_but_no_moves)
{
    App *app = edit("[[-1,-1,-1],[-1,-1,-1],[-1,-1,1]]");
    assert_string_equal(answer(app), "2");
    drag_cell(app, (Spot){2, 1}, (Spot){0, 2});
    assert_file_form(app, "[[-1,-1,-1],[-1,-1,-1],[-1,9,1]]\n");
    assert_string_equal(answer(app), "1");
    assert_false(app_available_commands(app).has[COMMAND_THROW]);
    assert_false(app_available_commands(app).has[COMMAND_ADD_MOVE]);
    assert_null(find_text(app, "Change"));

    click_action(app, (Action){COMMAND_LOWER_SETTING, SETTING_COLUMNS});
    press(app, KEY_DELETE);
    assert_file_form(app, "[[-1,1],[-1,-1]]\n");
    click(app, COMMAND_SET_TITLE);
    type_text(app, "Small");
    press(app, KEY_ENTER);
    assert_string_equal(app_title(app), "Small");
    quit(app);
}

TEST(copying_gives_the_judges_input_or_the_answer)
{
    App *app = launch_with("# title: T\n# players: 3\n0\n2\n1, 2\n");
    press(app, KEY_CTRL | 'c');
    assert_string_equal(app->view.requests.copy, "0\n2\n1 2\n");
    press(app, KEY_CTRL | KEY_SHIFT | 'c');
    assert_string_equal(app->view.requests.copy, "B 2\n");
    quit(app);
}

TEST(a_new_board_of_any_puzzle_is_empty_or_has_a_game)
{
    App *app = launch(NULL, 0, 0);
    for (int64_t puzzle = 0; puzzle < (int64_t)app->cases.options->registry->count; puzzle++) {
        press(app, KEY_CTRL | 'n');
        click_action(app, (Action){COMMAND_NEW_EMPTY, puzzle});
        assert_ptr_equal(cases_scenario(&app->cases)->puzzle,
                         app->cases.options->registry->puzzles[puzzle]);
        assert_int_equal(cases_scenario(&app->cases)->move_count +
                             cases_scenario(&app->cases)->link_count,
                         cases_scenario(&app->cases)->puzzle->statement.links.min);
        assert_non_null(answer(app));
        press(app, KEY_CTRL | 'n');
        click_action(app, (Action){COMMAND_NEW_RANDOM, puzzle});
        assert_true(cases_trace(&app->cases)->count > 3);
        resize(app, MIN_WIDTH, MIN_HEIGHT);
        assert_tidy(app);
    }
    quit(app);
}

static Spot any_spot(const App *app, Random *random)
{
    const Board *board = &cases_scenario(&app->cases)->board;
    return board_spot(board, random_in(random, board->first, board->last));
}

/* Clicks one of the editor's own buttons, or drags on the board. */
static void edit_at_random(App *app, Random *random)
{
    if (random_chance(random, 30)) {
        const Spot from = any_spot(app, random);
        drag_cell(app, from, any_spot(app, random));
        return;
    }
    for (;;) {
        const Hotspot hotspot =
            app->screen.hotspots[random_in(random, 0, (int32_t)app->screen.hotspot_count - 1)];
        const Command command = hotspot.action.command;
        if ((command >= COMMAND_CHOOSE_TOOL && command <= COMMAND_LOWER_SETTING) ||
            (command >= COMMAND_ROLL && command <= COMMAND_REDO)) {
            click_at(app, rect_centre(hotspot.rect));
            return;
        }
    }
}

TEST(any_sequence_of_edits_undoes_to_the_original_bytes_and_redoes_to_the_last)
{
    static const char *const originals[] = {
        "# chain: yes\n4 3\n* * *\n* S *\n* * L\n* * *\n1 2 3\n",
        "# title: Original\n# goal: 25\n2\n3 9\n20 4\n3\n3 1 2\n",
        "4 4 3 1 2\n....\n.#..\n....\n....\n1 R\n3 L\n",
        "4\n1\n1 2\n2\n2 D\n4 D\n",
        "[[-1,-1,-1],[-1,9,-1],[-1,-1,1]]\n",
        "1 1\n5 68\n70 25\n",
    };
    for (uint64_t seed = 0; seed < G_N_ELEMENTS(originals) || seed < SWEEP(30); seed++) {
        Random random = {seed};
        App *app = edit(originals[seed % G_N_ELEMENTS(originals)]);
        for (int i = 0; i < 120; i++) {
            edit_at_random(app, &random);
        }
        g_autoptr(GString) edited = g_string_new(NULL);
        scenario_format_file(cases_scenario(&app->cases), edited);
        int undone = 0;
        for (; app_available_commands(app).has[COMMAND_UNDO]; undone++) {
            press(app, KEY_CTRL | 'z');
        }
        assert_true(undone > 5);
        assert_file_form(app, originals[seed % G_N_ELEMENTS(originals)]);
        assert_false(document_is_unsaved(cases_document(&app->cases)));
        press_times(app, KEY_CTRL | 'y', undone);
        assert_file_form(app, edited->str);
        quit(app);
    }
}

TEST(a_button_that_has_gone_by_the_release_is_not_clicked)
{
    App *app = edit("2 2\n* *\n* *\n1\n");
    const Point button = place_of_action(app, (Action){COMMAND_RAISE_SETTING, SETTING_ROWS});
    button_down(app, button);
    drop_text(app, "0\n1\n1\n");
    button_up(app, button);
    assert_file_form(app, "0\n1\n1\n");
    quit(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_are_painted_by_click_and_drag_and_rubbed_out_the_same_way),
        cmocka_unit_test(the_smallest_window_shows_the_answer_as_it_changes),
        cmocka_unit_test(a_drag_is_one_undo),
        cmocka_unit_test(a_jump_is_drawn_moved_chained_and_deleted_by_dragging),
        cmocka_unit_test(an_invalid_edit_says_why_and_can_be_carried_on_from),
        cmocka_unit_test(an_expected_answer_goes_with_an_edit_and_returns_with_its_undo),
        cmocka_unit_test(a_zigzag_grows_upwards_two_rows_at_a_time),
        cmocka_unit_test(the_title_and_each_rule_can_be_set),
        cmocka_unit_test(throws_are_changed_added_and_removed),
        cmocka_unit_test(a_turn_that_is_moved_in_time_passes_over_its_neighbour),
        cmocka_unit_test(a_throw_by_hand_replaces_the_throws_to_come),
        cmocka_unit_test(no_throw_follows_the_end_of_the_game),
        cmocka_unit_test(the_arrows_steer_the_snake_by_the_compass),
        cmocka_unit_test(apples_are_painted_on_a_board_that_stays_square),
        cmocka_unit_test(steering_the_snake_with_apples_turns_it_after_the_second_just_played),
        cmocka_unit_test(no_turn_is_put_before_the_first_second),
        cmocka_unit_test(a_matrix_has_jumps_and_a_side_but_no_moves),
        cmocka_unit_test(copying_gives_the_judges_input_or_the_answer),
        cmocka_unit_test(a_new_board_of_any_puzzle_is_empty_or_has_a_game),
        cmocka_unit_test(any_sequence_of_edits_undoes_to_the_original_bytes_and_redoes_to_the_last),
        cmocka_unit_test(a_button_that_has_gone_by_the_release_is_not_clicked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
