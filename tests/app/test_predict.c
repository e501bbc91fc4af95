/* With the future hidden, a step is asked about before it is played. */
#include "driver.h"

static App *ask_about_first_step(const char *scenario)
{
    App *app = launch_with(scenario);
    press(app, 'h');
    press(app, KEY_RIGHT);
    come_to_rest(app);
    assert_rests_at(app, 0);
    return app;
}

static void click_numbered(App *app, Cell cell)
{
    const Spot spot = board_spot(&cases_scenario(&app->cases)->board, cell);
    click_cell(app, spot.row, spot.col);
}

static int count_icons(const App *app, Icon icon)
{
    int count = 0;
    for (size_t i = 0; i < app->screen.item_count; i++) {
        const Item *item = &app->screen.items[i];
        count += item->kind == ITEM_ICON && item->value == (int32_t)icon &&
                 rect_contains(layout_of(app).boards.viewport, rect_centre(item->rect));
    }
    return count;
}

TEST(a_throw_is_shown_and_guessed_at_before_it_is_played)
{
    App *app = ask_about_first_step("1\n3 20\n2\n3 5\n");
    assert_shows(app, "A throws 3. Where does it come to rest?");
    assert_hides(app, "20");
    assert_int_equal(app->screen.scene.moment.die, 3);
    click_numbered(app, 3);
    assert_shows(app, "3 is wrong");
    click_numbered(app, 20);
    assert_shows(app, "20 is right");

    press(app, KEY_RIGHT);
    come_to_rest(app);
    assert_rests_at(app, 1);
    assert_int_equal(count_icons(app, ICON_CHECK), 1);
    assert_int_equal(count_icons(app, ICON_CROSS), 1);
    press(app, KEY_RIGHT);
    assert_shows(app, "B throws 5. Where");
    assert_int_equal(count_icons(app, ICON_CHECK), 0);
    press(app, KEY_LEFT);
    come_to_rest(app);
    assert_rests_at(app, 1);
    assert_hides(app, "B throws");
    quit(app);
}

TEST(a_turn_acts_at_once_in_snake_and_after_the_move_in_apples)
{
    App *app = ask_about_first_step("3 3 1 1 1\n...\n...\n...\n0 L\n");
    assert_shows(app, "Tick 0 has the turn L.");
    click_cell(app, 1, 0);
    assert_shows(app, "(1, 0) is right");
    quit(app);

    app = ask_about_first_step("4\n1\n4 4\n1\n1 D\n");
    assert_shows(app, "Second 1 has the turn D.");
    click_cell(app, 1, 0);
    assert_shows(app, "(2, 1) is wrong");
    click_cell(app, 0, 1);
    assert_shows(app, "(1, 2) is right");
    quit(app);
}

TEST(a_search_is_asked_which_cells_join_the_queue)
{
    App *app = ask_about_first_step("1 1\n3 60\n50 30\n");
    assert_shows(app, "Cell 1 tries its throws.");
    static const char *const verdicts[] = {"60 is right", "7 is right", "3 is wrong", "8 is wrong"};
    static const Cell cells[] = {60, 7, 3, 8};
    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++) {
        click_numbered(app, cells[i]);
        assert_shows(app, verdicts[i]);
    }
    quit(app);
}

TEST(a_drag_is_no_guess_and_the_projector_shows_no_tooltip)
{
    App *app = ask_about_first_step("1\n3 20\n2\n3 5\n");
    drag_cell(app, (Spot){5, 5}, (Spot){5, 6});
    assert_shows(app, "Click a cell");
    press(app, 'h');
    press(app, 'p');
    come_to_rest(app);
    const Spot foot = board_spot(&cases_scenario(&app->cases)->board, 3);
    hover(app, cell_on_screen(app, foot.row, foot.col));
    assert_hides(app, "ladder");
    quit(app);
}

/* The second throw is the first to meet a jump. */
TEST(the_solver_leads_to_the_steps_of_a_line_and_is_hidden_during_a_question)
{
    enum { JUMP_LINE = 7 };
    App *app = launch_with("1\n5 2\n3\n3 5 6\n");
    press(app, 'd');
    click_action(app, (Action){COMMAND_GO_TO_LINE, JUMP_LINE});
    assert_rests_at(app, 2);
    press(app, 'p');
    press(app, 'h');
    assert_shows(app, "cell = the jump's end");
    press(app, KEY_RIGHT);
    assert_hides(app, "cell = the jump's end");
    press(app, KEY_RIGHT);
    assert_shows(app, "cell = the jump's end");
    quit(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solver_leads_to_the_steps_of_a_line_and_is_hidden_during_a_question),
        cmocka_unit_test(a_throw_is_shown_and_guessed_at_before_it_is_played),
        cmocka_unit_test(a_turn_acts_at_once_in_snake_and_after_the_move_in_apples),
        cmocka_unit_test(a_search_is_asked_which_cells_join_the_queue),
        cmocka_unit_test(a_drag_is_no_guess_and_the_projector_shows_no_tooltip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
