/* The fourth puzzle in the editor, and as it is drawn. */
#include "app/driver.h"
#include "fence.h"
#include "fields.h"
#include "render/images.h"
#include "serpentine/app/picture.h"
#include "serpentine/render/export.h"

#include <stdlib.h>

static App *launch_field(LoadOptions *options, const char *field)
{
    *options = (LoadOptions){.registry = registry_with_fence()};
    App *app = launch_for(options, NULL, 0, 0);
    drop_text(app, field);
    press(app, KEY_HOME);
    assert_ptr_equal(cases_scenario(&app->cases)->puzzle, &fence_puzzle);
    return app;
}

static const char *answer(const App *app)
{
    return cases_document(&app->cases)->loaded.solution.answer;
}

static const char *copied_input(App *app)
{
    press(app, KEY_CTRL | 'c');
    return app->view.requests.copy;
}

TEST(a_painted_rock_stops_the_fence_until_it_is_undone)
{
    LoadOptions options;
    App *app = launch_field(&options, L_FIELD);
    press(app, 'e');
    assert_shows(app, "Rock");
    click_cell(app, 2, 1);
    assert_string_equal(copied_input(app), "3 4 8\n..#.\n....\n.#..\nE S E S W W N N\n");
    assert_string_equal(answer(app), "open");
    press(app, KEY_CTRL | 'z');
    assert_string_equal(answer(app), "3");
    click_cell(app, 0, 0);
    assert_shows(app, "Home is a rock");
    quit(app);
}

TEST(it_is_steered_by_the_arrows_and_takes_no_throws)
{
    static const Key way_round[] = {KEY_DOWN, KEY_RIGHT, KEY_RIGHT, KEY_UP, KEY_LEFT, KEY_LEFT};
    LoadOptions options;
    App *app = launch_field(&options, "2 3 0\n...\n...\n");
    press(app, 'e');
    assert_shows(app, "Steer");
    press(app, '3');
    press(app, 'r');
    for (size_t i = 0; i < G_N_ELEMENTS(way_round); i++) {
        press(app, way_round[i]);
    }
    come_to_rest(app);
    assert_string_equal(copied_input(app), "2 3 6\n...\n...\nS E E N W W\n");
    assert_string_equal(answer(app), "2");
    quit(app);
}

TEST(a_new_random_field_has_a_closed_fence)
{
    LoadOptions options;
    App *app = launch_field(&options, L_FIELD);
    press(app, KEY_CTRL | 'n');
    assert_shows(app, fence_puzzle.summary + 1);
    click_action(app, (Action){COMMAND_NEW_RANDOM, (int64_t)options.registry->count - 1});
    assert_ptr_equal(cases_scenario(&app->cases)->puzzle, &fence_puzzle);
    assert_true(cases_scenario(&app->cases)->board.rows > 4);
    assert_int_equal(cases_trace(&app->cases)->outcome, OUTCOME_GOAL);
    quit(app);
}

enum { WIDTH = 400, HEIGHT = 300 };

static void export_step(Shell *shell, const App *app, size_t step, const char *name)
{
    ExportPlan plan = export_plan_default();
    plan.width = WIDTH;
    plan.height = HEIGHT;
    plan.caption = false;
    plan.step = step;
    Diagnostic error;
    assert_true(export_plan_set_path(&plan, folder_path(&shell->folder, name).text, &error));
    assert_int_equal(export_run(&plan, cases_scenario(&app->cases), NULL, &error).status,
                     EXPORT_DONE);
}

/* How far the colour at a place on the board is from white, from 0 to 765. */
static long darkness(Shell *shell, const App *app, const char *name, Point place)
{
    Screen screen = {0};
    picture_build(&screen, &(Picture){.trace = cases_trace(&app->cases),
                                      .size = {WIDTH, HEIGHT},
                                      .measure = app->measure});
    const Point point = camera_to_screen(&screen.scene.camera, place);
    const char *colour =
        image_pixel(shell, name, (int)(point.x * screen.scale), (int)(point.y * screen.scale));
    screen_free(&screen);
    const long rgb = strtol(colour + 1, NULL, 16);
    return 765 - (rgb / 65536 + rgb / 256 % 256 + rgb % 256);
}

SHELL_TEST(an_export_shows_the_rock_and_the_fence_so_far)
{
    const Point rock = {2.5, 0.5};
    const Point grass = {3.5, 2.5};
    const Point bottom_side = {1.5, 2.35};
    const Point last_stretch = {0.35, 1.5};
    LoadOptions options;
    App *app = launch_field(&options, L_FIELD);
    export_step(shell, app, 3, "begun.png");
    export_step(shell, app, 8, "closed.png");
    assert_in_range(darkness(shell, app, "closed.png", grass), 0, 120);
    assert_in_range(darkness(shell, app, "closed.png", rock), 250, 765);
    assert_in_range(darkness(shell, app, "begun.png", bottom_side), 0, 120);
    assert_in_range(darkness(shell, app, "closed.png", bottom_side), 200, 765);
    assert_in_range(darkness(shell, app, "begun.png", last_stretch), 0, 120);
    assert_in_range(darkness(shell, app, "closed.png", last_stretch), 200, 765);
    quit(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_painted_rock_stops_the_fence_until_it_is_undone),
        cmocka_unit_test(it_is_steered_by_the_arrows_and_takes_no_throws),
        cmocka_unit_test(a_new_random_field_has_a_closed_fence),
        cmocka_unit_test(an_export_shows_the_rock_and_the_fence_so_far),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
