#include "driver.h"
#include "games.h"

static Point along_timeline(const App *app, double share)
{
    const Rect track = app->screen.timeline;
    return (Point){track.x + track.w * share, rect_centre(track).y};
}

static void go_to_step(App *app, const char *typed)
{
    press(app, 'g');
    type_text(app, typed);
    press(app, KEY_ENTER);
}

TEST(with_no_argument_an_example_is_playing)
{
    App *app = launch(NULL, 0, NOWHERE);
    assert_string_equal(app_title(app), "Classic board");
    assert_shows(app, "Sample 1");
    pass_time(app, 5);
    assert_true(app->player.playback.is_playing && app->player.playback.head.done > 0);
    quit(app);
}

TEST(a_step_on_the_command_line_opens_paused_there)
{
    const char *const path = SOURCE_DIR "/scenarios/race/01-sample-1.in";
    App *app = launch(&path, 1, 5);
    assert_rests_at(app, 5);
    quit(app);
    app = launch(&path, 1, 999);
    assert_rests_at(app, 18);
    quit(app);
}

TEST(space_pauses_in_mid_step_and_plays_on_from_there)
{
    App *app = launch_with(SHORT_RACE);
    press(app, ' ');
    pass_time(app, 0.25);
    press(app, ' ');
    pass_time(app, 10);
    assert_true(app->player.playback.head.done == 0 && app->player.playback.head.seconds == 0.25);
    press(app, ' ');
    pass_time(app, 0.25);
    assert_true(app->player.playback.head.done == 0 && app->player.playback.head.seconds == 0.5);
    quit(app);
}

TEST(play_stops_at_the_end_and_starts_again_from_there)
{
    App *app = launch_with(SHORT_RACE);
    click(app, COMMAND_PLAY);
    come_to_rest(app);
    assert_rests_at(app, 7);
    click(app, COMMAND_PLAY);
    pass_time(app, 0.1);
    assert_shows(app, "Step 1 of 7");
    quit(app);
}

TEST(arrows_and_page_keys_animate_one_step_either_way)
{
    static const struct {
        Key key;
        size_t step;
    } presses[] = {{KEY_RIGHT, 1}, {KEY_PAGE_DOWN, 2}, {KEY_LEFT, 1}, {KEY_PAGE_UP, 0}};
    App *app = launch_with(SHORT_RACE);
    for (size_t i = 0; i < G_N_ELEMENTS(presses); i++) {
        press(app, presses[i].key);
        pass_time(app, 0.05);
        assert_true(app->player.playback.head.seconds > 0);
        come_to_rest(app);
        assert_rests_at(app, presses[i].step);
    }
    quit(app);
}

TEST(quick_presses_each_count_as_a_step)
{
    App *app = launch_with(SHORT_RACE);
    press_times(app, KEY_RIGHT, 5);
    come_to_rest(app);
    assert_rests_at(app, 5);
    press_times(app, KEY_LEFT, 3);
    come_to_rest(app);
    assert_rests_at(app, 2);
    quit(app);
}

TEST(stepping_stops_at_both_ends)
{
    App *app = launch_with(SHORT_RACE);
    press_times(app, KEY_RIGHT, 20);
    come_to_rest(app);
    assert_rests_at(app, 7);
    press_times(app, KEY_LEFT, 20);
    come_to_rest(app);
    assert_rests_at(app, 0);
    quit(app);
}

TEST(a_step_during_play_finishes_that_step_and_pauses)
{
    App *app = launch_with(SHORT_RACE);
    press(app, ' ');
    pass_time(app, 0.1);
    press(app, KEY_RIGHT);
    come_to_rest(app);
    assert_rests_at(app, 1);
    quit(app);
}

TEST(a_frame_is_a_sixtieth_of_a_second_at_any_speed)
{
    App *app = launch_with(SHORT_RACE);
    type_text(app, "+++ ...");
    assert_false(app->player.playback.is_moving);
    assert_float_equal(app->player.playback.head.seconds, 3.0 / 60, 1e-6);
    press(app, ',');
    assert_float_equal(app->player.playback.head.seconds, 2.0 / 60, 1e-6);
    quit(app);
}

TEST(frames_back_undo_frames_forward_across_steps)
{
    App *app = launch_with(SHORT_RACE);
    go_to_step(app, "1");
    press_times(app, '.', 200);
    assert_true(app->player.playback.head.done > 1);
    press_times(app, ',', 200);
    assert_rests_at(app, 1);
    quit(app);
}

TEST(home_and_end_go_to_the_ends_at_once)
{
    App *app = launch_with(SHORT_RACE);
    press(app, ' ');
    press(app, KEY_END);
    assert_rests_at(app, 7);
    assert_shows(app, "Step 7 of 7");
    press(app, KEY_HOME);
    assert_rests_at(app, 0);
    quit(app);
}

TEST(speed_doubles_from_a_quarter_to_sixty_four)
{
    static const char *const labels[] = {"¼×", "½×", "1×", "2×", "4×", "8×", "16×", "32×", "64×"};
    App *app = launch_with(SHORT_RACE);
    press_times(app, '-', 10);
    for (size_t i = 0; i < G_N_ELEMENTS(labels); i++) {
        assert_non_null(find_text(app, labels[i]));
        press(app, KEY_HOME);
        press(app, ' ');
        pass_time(app, 0.004);
        assert_float_equal(app->player.playback.head.seconds, ldexp(0.001, (int)i), 1e-6);
        press(app, '+');
    }
    click_at(app, place_of_text(app, "64×"));
    assert_non_null(find_text(app, "1×"));
    quit(app);
}

TEST(the_timeline_follows_a_drag_even_beyond_its_ends)
{
    App *app = launch_with(SHORT_RACE);
    press(app, ' ');
    button_down(app, along_timeline(app, 2.0 / 7));
    assert_rests_at(app, 2);
    point_at(app, along_timeline(app, 5.2 / 7));
    assert_rests_at(app, 5);
    point_at(app, (Point){5000, 10});
    assert_rests_at(app, 7);
    button_up(app, (Point){-50, 10});
    assert_rests_at(app, 0);
    point_at(app, along_timeline(app, 0.5));
    assert_rests_at(app, 0);
    quit(app);
}

TEST(the_timeline_marks_climbs_bites_and_the_win_and_each_is_a_button)
{
    static const struct {
        Icon icon;
        size_t step;
    } marks[] = {{ICON_MARK_UP, 3}, {ICON_MARK_DOWN, 4}, {ICON_MARK_GOAL, 7}};
    App *app = launch_with(SHORT_RACE);
    Item found[G_N_ELEMENTS(marks)] = {0};
    size_t count = 0;
    for (size_t i = 0; i < app->screen.item_count; i++) {
        const Item item = app->screen.items[i];
        if (item.kind == ITEM_ICON && item.value >= ICON_MARK_DOT && item.value <= ICON_MARK_STOP) {
            found[count++ % G_N_ELEMENTS(found)] = item;
        }
    }
    assert_int_equal(count, G_N_ELEMENTS(marks));
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++) {
        const Point centre = rect_centre(found[i].rect);
        assert_int_equal(found[i].value, marks[i].icon);
        assert_near(centre, along_timeline(app, (double)marks[i].step / 7), 20);
        click_at(app, centre);
        assert_rests_at(app, marks[i].step);
    }
    quit(app);
}

TEST(brackets_go_from_mark_to_mark)
{
    static const char keys[] = "]]]][[[";
    static const size_t steps[] = {3, 4, 7, 7, 4, 3, 0};
    App *app = launch_with(SHORT_RACE);
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        press(app, (Key)keys[i]);
        assert_rests_at(app, steps[i]);
    }
    quit(app);
}

TEST(go_to_step_takes_a_number_and_past_the_end_means_the_end)
{
    App *app = launch_with(SHORT_RACE);
    go_to_step(app, "4");
    assert_rests_at(app, 4);
    go_to_step(app, "0");
    assert_rests_at(app, 0);
    go_to_step(app, "99,999,999,999,999,999,999,999");
    assert_rests_at(app, 7);
    assert_int_equal(app->view.dialog.kind, DIALOG_NONE);
    quit(app);
}

TEST(go_to_step_refuses_other_text_and_lets_it_be_mended)
{
    App *app = launch_with(SHORT_RACE);
    go_to_step(app, "é5x");
    assert_shows(app, "Type a whole number.");
    assert_rests_at(app, 0);
    press(app, KEY_BACKSPACE);
    assert_hides(app, "Type a whole number.");
    press(app, KEY_HOME);
    press(app, KEY_DELETE);
    click(app, COMMAND_CONFIRM);
    assert_rests_at(app, 5);
    quit(app);
}

TEST(escape_leaves_a_question_unanswered)
{
    App *app = launch_with(SHORT_RACE);
    type_text(app, "g3");
    press(app, KEY_ESCAPE);
    assert_hides(app, "Go to step");
    assert_rests_at(app, 0);
    quit(app);
}

TEST(clicking_a_throw_seeks_to_it)
{
    App *app = launch_with("# goal: 25\n0\n9\n1 1 6 1 1 1 1 1 1\n");
    const Rect throws = app->screen.lists[LIST_MOVES].rect;
    for (size_t i = 0; i < app->screen.item_count; i++) {
        const Item item = app->screen.items[i];
        if (rect_overlaps(throws, item.rect) && *screen_item_text(&app->screen, &item) == '6') {
            click_at(app, rect_centre(item.rect));
            break;
        }
    }
    assert_rests_at(app, 3);
    quit(app);
}

TEST(clicking_a_turn_seeks_to_its_tick)
{
    App *app = launch_with(SHORT_SNAKE);
    click_at(app, place_of_text(app, "2 R"));
    assert_rests_at(app, 3);
    quit(app);
}

TEST(clicking_a_line_of_the_step_list_seeks_to_it)
{
    App *app = launch_with(SHORT_RACE);
    click_at(app, place_of_text(app, "B throws 3: 0 → 3"));
    assert_rests_at(app, 2);
    quit(app);
}

TEST(a_press_that_is_released_elsewhere_is_no_click)
{
    App *app = launch_with(SHORT_RACE);
    drag(app, place_of_action(app, command_action(COMMAND_LAST_STEP)), (Point){600, 20});
    assert_rests_at(app, 0);
    quit(app);
}

TEST(a_game_without_steps_stays_at_its_start)
{
    App *app = launch_with("2 2\n* *\n* *\n");
    type_text(app, " .,[]");
    press(app, KEY_RIGHT);
    press(app, KEY_END);
    click_at(app, along_timeline(app, 0.5));
    assert_rests_at(app, 0);
    assert_shows(app, "There are no steps to play.");
    quit(app);
}

TEST(the_app_asks_for_time_only_while_something_is_going_on)
{
    App *app = launch_with(SHORT_RACE);
    assert_true(isinf(app_patience(app)));
    press(app, ' ');
    assert_true(app_patience(app) == 0);
    pass_time(app, 0.1);
    press(app, ' ');
    assert_true(isinf(app_patience(app)));

    press(app, 'z');
    assert_true(app_patience(app) == 0);
    come_to_rest(app);

    point_at(app, cell_on_screen(app, 3, 1));
    assert_true(app_patience(app) > 0 && app_patience(app) < 1);
    pass_time(app, app_patience(app));
    assert_shows(app, "Cell 9");
    assert_true(isinf(app_patience(app)));
    quit(app);
}

TEST(releasing_another_button_does_not_complete_a_click)
{
    App *app = launch_with(SHORT_RACE);
    const Point button = place_of_action(app, command_action(COMMAND_LAST_STEP));
    button_down(app, button);
    app_update(app, &(Input){.kind = INPUT_POINTER_DOWN, .point = button});
    app_update(app, &(Input){.kind = INPUT_POINTER_UP, .point = button});
    assert_rests_at(app, 0);
    quit(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_argument_an_example_is_playing),
        cmocka_unit_test(a_step_on_the_command_line_opens_paused_there),
        cmocka_unit_test(space_pauses_in_mid_step_and_plays_on_from_there),
        cmocka_unit_test(play_stops_at_the_end_and_starts_again_from_there),
        cmocka_unit_test(arrows_and_page_keys_animate_one_step_either_way),
        cmocka_unit_test(quick_presses_each_count_as_a_step),
        cmocka_unit_test(stepping_stops_at_both_ends),
        cmocka_unit_test(a_step_during_play_finishes_that_step_and_pauses),
        cmocka_unit_test(a_frame_is_a_sixtieth_of_a_second_at_any_speed),
        cmocka_unit_test(frames_back_undo_frames_forward_across_steps),
        cmocka_unit_test(home_and_end_go_to_the_ends_at_once),
        cmocka_unit_test(speed_doubles_from_a_quarter_to_sixty_four),
        cmocka_unit_test(the_timeline_follows_a_drag_even_beyond_its_ends),
        cmocka_unit_test(the_timeline_marks_climbs_bites_and_the_win_and_each_is_a_button),
        cmocka_unit_test(brackets_go_from_mark_to_mark),
        cmocka_unit_test(go_to_step_takes_a_number_and_past_the_end_means_the_end),
        cmocka_unit_test(go_to_step_refuses_other_text_and_lets_it_be_mended),
        cmocka_unit_test(escape_leaves_a_question_unanswered),
        cmocka_unit_test(clicking_a_throw_seeks_to_it),
        cmocka_unit_test(clicking_a_turn_seeks_to_its_tick),
        cmocka_unit_test(clicking_a_line_of_the_step_list_seeks_to_it),
        cmocka_unit_test(a_press_that_is_released_elsewhere_is_no_click),
        cmocka_unit_test(a_game_without_steps_stays_at_its_start),
        cmocka_unit_test(the_app_asks_for_time_only_while_something_is_going_on),
        cmocka_unit_test(releasing_another_button_does_not_complete_a_click),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
