#include "driver.h"
#include "games.h"

static double cell_size(const App *app)
{
    return point_distance(cell_on_screen(app, 0, 0), cell_on_screen(app, 0, 1));
}

static bool shows_whole_board(const App *app)
{
    const Board *board = &cases_scenario(&app->cases)->board;
    const double half = cell_size(app) / 2;
    const Rect room = rect_inset(app->player.camera.viewport, half, half);
    return rect_contains(room, cell_on_screen(app, 0, 0)) &&
           rect_contains(room, cell_on_screen(app, board->rows - 1, board->cols - 1));
}

static App *launch_large_board(void)
{
    const char *const path = SOURCE_DIR "/scenarios/zigzag/05-diamonds.in";
    return launch(&path, 1, 0);
}

TEST(the_wheel_zooms_about_the_pointer_all_through_the_glide)
{
    static const Point sizes[] = {{800, 600}, {1280, 800}, {3840, 2160}};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        App *app = launch_large_board();
        resize(app, sizes[i].x, sizes[i].y);
        const Point anchor = cell_on_screen(app, 10, 40);
        const double before = cell_size(app);
        for (int frame = 0; frame < 60; frame++) {
            if (frame < 10 && frame % 2 == 0) {
                turn_wheel(app, anchor, 1);
            }
            pass_time(app, 1.0 / 60);
            assert_near(cell_on_screen(app, 10, 40), anchor, 1);
        }
        assert_true(cell_size(app) > 2 * before);
        turn_wheel(app, anchor, -5);
        come_to_rest(app);
        assert_near(cell_on_screen(app, 10, 40), anchor, 1);
        assert_true(cell_size(app) < 1.5 * before);
        quit(app);
    }
}

TEST(zoom_has_limits_both_ways)
{
    App *app = launch_with(SHORT_RACE);
    const double fitted = cell_size(app);
    press_times(app, 'z', 50);
    come_to_rest(app);
    assert_true(cell_size(app) > fitted && cell_size(app) < app->player.camera.viewport.h);
    press_times(app, 'x', 50);
    come_to_rest(app);
    assert_true(cell_size(app) < fitted && cell_size(app) > fitted / 4);
    quit(app);
}

TEST(the_wheel_over_a_panel_leaves_the_board_alone)
{
    App *app = launch_with(SHORT_RACE);
    const Point corner = cell_on_screen(app, 0, 0);
    turn_wheel(app, rect_centre(app->screen.lists[LIST_STEPS].rect), 3);
    come_to_rest(app);
    assert_near(cell_on_screen(app, 0, 0), corner, 0);
    quit(app);
}

TEST(a_dragged_cell_stays_under_the_pointer)
{
    App *app = launch_with(SHORT_RACE);
    const Point target = cell_on_screen(app, 3, 1);
    drag_cell(app, (Spot){2, 2}, (Spot){3, 1});
    come_to_rest(app);
    assert_near(cell_on_screen(app, 2, 2), target, 0.01);
    click_cell(app, 1, 1);
    assert_near(cell_on_screen(app, 2, 2), target, 0.01);
    quit(app);
}

TEST(the_board_cannot_be_dragged_out_of_sight)
{
    App *app = launch_with(SHORT_RACE);
    drag(app, cell_on_screen(app, 2, 2), (Point){-9000, -9000});
    assert_true(rect_contains(app->player.camera.viewport, cell_on_screen(app, 4, 4)));
    quit(app);
}

TEST(fit_brings_the_whole_board_back)
{
    App *app = launch_large_board();
    const Point corner = cell_on_screen(app, 0, 0);
    turn_wheel(app, corner, 8);
    come_to_rest(app);
    assert_false(shows_whole_board(app));
    click(app, COMMAND_FIT);
    come_to_rest(app);
    assert_true(shows_whole_board(app));
    assert_near(cell_on_screen(app, 0, 0), corner, 0);
    quit(app);
}

TEST(a_fitted_board_fills_the_room_at_any_size)
{
    App *app = launch_large_board();
    for (int width = MIN_WIDTH; width <= 3840; width += 380) {
        resize(app, width, fmax(MIN_HEIGHT, width * 0.5625));
        const Rect room = app->player.camera.viewport;
        assert_true(shows_whole_board(app));
        assert_true(50 * cell_size(app) > 0.75 * fmin(room.w, room.h));
    }
    quit(app);
}

TEST(following_keeps_the_pawn_in_view_until_the_user_pans)
{
    App *app = launch_large_board();
    press(app, 'c');
    come_to_rest(app);
    assert_false(shows_whole_board(app));
    type_text(app, "++ ");
    for (int frame = 0; frame < 600; frame++) {
        pass_time(app, 1.0 / 30);
        const Point pawn =
            camera_to_screen(&app->player.camera, app->screen.scene.moment.pawns[0].at);
        assert_true(rect_contains(app->player.camera.viewport, pawn));
    }
    const Point middle = rect_centre(app->player.camera.viewport);
    drag(app, middle, (Point){middle.x + 30, middle.y});
    const Point corner = cell_on_screen(app, 0, 0);
    press(app, KEY_END);
    come_to_rest(app);
    assert_near(cell_on_screen(app, 0, 0), corner, 0);
    quit(app);
}

TEST(folded_panels_give_their_room_to_the_board)
{
    App *app = launch_with(SHORT_RACE);
    const double width = app->player.camera.viewport.w;
    click(app, COMMAND_FOLD_CASES);
    assert_hides(app, "Classic board");
    click(app, COMMAND_FOLD_SIDE);
    assert_hides(app, "THIS STEP");
    assert_true(app->player.camera.viewport.w == USUAL_WIDTH);
    type_text(app, "ls");
    assert_shows(app, "Classic board");
    assert_shows(app, "THIS STEP");
    assert_true(app->player.camera.viewport.w == width);
    quit(app);
}

TEST(a_narrow_window_folds_the_case_list_until_it_is_asked_for)
{
    App *app = launch_with(SHORT_RACE);
    resize(app, MIN_WIDTH, MIN_HEIGHT);
    assert_hides(app, "Sample");
    press(app, 'l');
    assert_shows(app, "Sample");
    quit(app);
}

TEST(t_switches_the_theme_with_or_without_caps_lock)
{
    App *app = launch_with(SHORT_RACE);
    press(app, 't');
    assert_int_equal(app->screen.theme, THEME_LIGHT);
    press(app, 'T');
    assert_int_equal(app->screen.theme, THEME_DARK);
    quit(app);
}

TEST(larger_text_scales_the_window_and_clicks_still_land)
{
    App *app = launch_with(SHORT_RACE);
    press(app, KEY_CTRL | '+');
    assert_true(app->screen.scale == 1.25);
    assert_shows(app, "Text size 125%");
    click(app, COMMAND_LAST_STEP);
    assert_rests_at(app, 7);
    come_to_rest(app);
    assert_hides(app, "Text size");
    quit(app);
}

TEST(following_goes_on_in_the_next_case_or_is_switched_off)
{
    App *app = launch_with(SHORT_RACE);
    press(app, 'c');
    drop_path(app, SOURCE_DIR "/scenarios/zigzag/05-diamonds.in");
    pass_time(app, 1);
    assert_false(app->player.follows && app->player.camera.is_fitted);
    quit(app);
}

TEST(a_click_that_slips_by_a_pixel_is_no_pan)
{
    App *app = launch_with(SHORT_RACE);
    const Point cell = cell_on_screen(app, 2, 2);
    drag(app, cell, (Point){cell.x + 1, cell.y});
    resize(app, MIN_WIDTH, MIN_HEIGHT);
    assert_true(rect_contains(app->player.camera.viewport, cell_on_screen(app, 0, 4)));
    assert_true(app->player.camera.is_fitted);
    quit(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_wheel_zooms_about_the_pointer_all_through_the_glide),
        cmocka_unit_test(zoom_has_limits_both_ways),
        cmocka_unit_test(the_wheel_over_a_panel_leaves_the_board_alone),
        cmocka_unit_test(a_dragged_cell_stays_under_the_pointer),
        cmocka_unit_test(the_board_cannot_be_dragged_out_of_sight),
        cmocka_unit_test(fit_brings_the_whole_board_back),
        cmocka_unit_test(a_fitted_board_fills_the_room_at_any_size),
        cmocka_unit_test(following_keeps_the_pawn_in_view_until_the_user_pans),
        cmocka_unit_test(folded_panels_give_their_room_to_the_board),
        cmocka_unit_test(a_narrow_window_folds_the_case_list_until_it_is_asked_for),
        cmocka_unit_test(t_switches_the_theme_with_or_without_caps_lock),
        cmocka_unit_test(larger_text_scales_the_window_and_clicks_still_land),
        cmocka_unit_test(following_goes_on_in_the_next_case_or_is_switched_off),
        cmocka_unit_test(a_click_that_slips_by_a_pixel_is_no_pan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
