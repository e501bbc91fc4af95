#include "driver.h"

#include "serpentine/core/words.h"
#include "serpentine/load/save.h"
#include "serpentine/puzzles/registry.h"
#include "support/folder.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOST_FRAMES_TO_REST = 20000, MOST_SECONDS_FOR_TASKS = 200, NAP_MICROSECONDS = 2000 };

static const LoadOptions usual_options = {.registry = &builtin_puzzles};

/* As wide as the real fixed-width face, and so wider than the others. */
static double fixed_width(void *context, Face face, double pixel_size, const char *text)
{
    (void)context;
    (void)face;
    return 0.6 * pixel_size * (double)utf8_columns(text, strlen(text));
}

/* Drawing is the renderer's to test, so this writes down what it was asked for. */
static bool export_plan_as_text(const ExportPlan *plan, const Scenario *scenario,
                                Progress *progress, Diagnostic *report)
{
    (void)progress;
    char text[MESSAGE_SIZE];
    format_into(text, sizeof text, "%s %dx%d step %d from %d odds %d%s", scenario->puzzle->id,
                plan->width, plan->height, (int)plan->step, (int)plan->from, plan->odds,
                plan->jumps == JUMPS_PLAIN ? " arrows" : "");
    return file_write_whole(plan->path, text, strlen(text), report);
}

/* Files are read on a worker, and a user would wait to see them. */
void finish_reading(App *app)
{
    while (cases_are_being_read(&app->cases) && tasks_need_polling(&app->view)) {
        g_usleep(NAP_MICROSECONDS);
        app_update(app, &(Input){.kind = INPUT_TIME});
    }
}

static void deliver(App *app, const Input *input)
{
    app_update(app, input);
    finish_reading(app);
}

int make_folder(void **state)
{
    const Path folder = folder_new();
    *state = g_memdup2(&folder, sizeof folder);
    return 0;
}

int remove_folder(void **state)
{
    folder_remove(*state);
    g_free(*state);
    return 0;
}

App *launch_as(Launch launch)
{
    launch.preferences =
        (Preferences){THEME_DARK, 100, USUAL_WIDTH, USUAL_HEIGHT, launch.preferences.program};
    launch.measure = (Measure){fixed_width, NULL};
    launch.exporter = export_plan_as_text;
    launch.example = "race/03-classic.in";
    App *app = app_new(&launch);
    finish_reading(app);
    return app;
}

App *launch_for(const LoadOptions *options, const char *const *paths, size_t path_count,
                size_t step)
{
    return launch_as(
        (Launch){.options = options, .paths = paths, .path_count = path_count, .step = step});
}

App *launch_with_backups(const char *backup_folder, const char *path)
{
    return launch_as((Launch){.options = &usual_options,
                              .paths = &path,
                              .path_count = path != NULL,
                              .backup_folder = backup_folder});
}

App *launch(const char *const *paths, size_t path_count, size_t step)
{
    return launch_for(&usual_options, paths, path_count, step);
}

App *launch_with(const char *scenario)
{
    App *app = launch(NULL, 0, 0);
    drop_text(app, scenario);
    if (app->view.dialog.kind == DIALOG_ERROR) {
        fail_msg("the scenario was refused: %s", app->view.dialog.error.message);
    }
    press(app, KEY_HOME);
    return app;
}

void quit(App *app)
{
    app_free(app);
}

void resize(App *app, double width, double height)
{
    deliver(app, &(Input){.kind = INPUT_RESIZE, .point = {width, height}});
}

void press(App *app, Key key)
{
    deliver(app, &(Input){.kind = INPUT_KEY, .key = key});
}

void press_times(App *app, Key key, int times)
{
    for (int i = 0; i < times; i++) {
        press(app, key);
    }
}

void type_text(App *app, const char *text)
{
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        press(app, g_utf8_get_char(text));
    }
}

void pass_time(App *app, double seconds)
{
    deliver(app, &(Input){.kind = INPUT_TIME, .amount = seconds});
}

/* At rest, no amount of time changes the screen. An open file is still looked at now and then. */
void come_to_rest(App *app)
{
    const time_t deadline = time(NULL) + MOST_SECONDS_FOR_TASKS;
    for (int frame = 0;
         app_update(app, &(Input){.kind = INPUT_TIME, .amount = 0.1}) || app_patience(app) == 0 ||
         app_update(app, &(Input){.kind = INPUT_TIME, .amount = 1000});
         frame += !tasks_need_polling(&app->view)) {
        assert_true(frame < MOST_FRAMES_TO_REST && time(NULL) < deadline);
        if (tasks_need_polling(&app->view)) {
            g_usleep(NAP_MICROSECONDS);
        }
    }
}

void drop_text(App *app, const char *text)
{
    deliver(app, &(Input){.kind = INPUT_TEXT, .text = text});
}

void drop_paths(App *app, const char *const *paths, size_t count)
{
    deliver(app, &(Input){.kind = INPUT_FILES, .paths = paths, .path_count = count});
}

void drop_path(App *app, const char *path)
{
    drop_paths(app, &path, 1);
}

static void send_pointer(App *app, InputKind kind, Point place)
{
    const Point pixel = {place.x * app->screen.scale, place.y * app->screen.scale};
    deliver(app, &(Input){.kind = kind, .point = pixel, .is_primary_button = true});
}

void point_at(App *app, Point place)
{
    send_pointer(app, INPUT_POINTER_MOVE, place);
}

void button_down(App *app, Point place)
{
    point_at(app, place);
    send_pointer(app, INPUT_POINTER_DOWN, place);
}

void button_up(App *app, Point place)
{
    point_at(app, place);
    send_pointer(app, INPUT_POINTER_UP, place);
}

void click_at(App *app, Point place)
{
    button_down(app, place);
    button_up(app, place);
}

void drag(App *app, Point from, Point to)
{
    button_down(app, from);
    point_at(app, point_mix(from, to, 0.5));
    button_up(app, to);
}

void turn_wheel(App *app, Point place, double notches)
{
    point_at(app, place);
    deliver(app, &(Input){.kind = INPUT_WHEEL, .amount = notches});
}

Point place_of_action(const App *app, Action action)
{
    const Screen *screen = &app->screen;
    for (size_t i = screen->hotspot_count; i-- > 0;) {
        const Hotspot *hotspot = &screen->hotspots[i];
        const Point centre = rect_centre(hotspot->rect);
        if (action_equal(hotspot->action, action) && screen_hotspot_at(screen, centre) == hotspot) {
            return centre;
        }
    }
    fail_msg("nothing on the screen does command %d with %lld", (int)action.command,
             (long long)action.value);
    return (Point){0, 0};
}

void click_action(App *app, Action action)
{
    click_at(app, place_of_action(app, action));
}

void click(App *app, Command command)
{
    click_action(app, command_action(command));
}

Point cell_on_screen(const App *app, int32_t row, int32_t col)
{
    return camera_to_screen(&app->screen.scene.camera, place_of_spot((Spot){row, col}));
}

void click_cell(App *app, int32_t row, int32_t col)
{
    click_at(app, cell_on_screen(app, row, col));
}

void drag_cell(App *app, Spot from, Spot to)
{
    drag(app, cell_on_screen(app, from.row, from.col), cell_on_screen(app, to.row, to.col));
}

void hover(App *app, Point place)
{
    point_at(app, place);
    pass_time(app, 1);
}

const Item *find_text(const App *app, const char *text)
{
    const Screen *screen = &app->screen;
    for (size_t i = screen->item_count; i-- > 0;) {
        if (strcmp(screen_item_text(screen, &screen->items[i]), text) == 0) {
            return &screen->items[i];
        }
    }
    return NULL;
}

Point place_of_text(const App *app, const char *text)
{
    assert_shows(app, text);
    const Item *item = find_text(app, text);
    assert_non_null(item);
    return item == NULL ? (Point){0, 0} : rect_centre(item->rect);
}

void check_shown(const App *app, const char *text, bool is_wanted, const char *file, int line)
{
    const Screen *screen = &app->screen;
    g_autoptr(GString) words = g_string_new(NULL);
    for (size_t i = 0; i < screen->item_count; i++) {
        if (screen->items[i].kind == ITEM_TEXT) {
            g_string_append_printf(words, "%s ", screen_item_text(screen, &screen->items[i]));
        }
    }
    (is_wanted ? check_contains : check_lacks)(words->str, text, file, line);
}

void check_near(Point a, Point b, double tolerance, const char *file, int line)
{
    if (!(point_distance(a, b) <= tolerance)) {
        print_error("(%g, %g) is not within %g of (%g, %g)\n", a.x, a.y, tolerance, b.x, b.y);
        _fail(file, line);
    }
}

void check_rests_at(const App *app, size_t step, const char *file, int line)
{
    const Playback *playback = &app->player.playback;
    if (playback->head.done != step || playback->head.seconds != 0 || playback->is_moving) {
        print_error("the playhead is %s %g s after step %zu, not resting at step %zu\n",
                    playback->is_moving ? "moving" : "resting", playback->head.seconds,
                    playback->head.done, step);
        _fail(file, line);
    }
}
