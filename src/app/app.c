#include "serpentine/app/app.h"

#include "actions.h"
#include "cases.h"
#include "chances.h"
#include "judging.h"
#include "pointer.h"
#include "view/view.h"

#include <string.h>

static const double toast_seconds = 2.5;
static const double file_check_seconds = 0.5;
static const double task_check_seconds = 0.05;

void app_toast(App *app, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    format_list_into(app->toast.text, sizeof app->toast.text, format, arguments);
    va_end(arguments);
    app->toast.seconds_left = fmax(toast_seconds, (double)strlen(app->toast.text) / 14);
}

static void pass_time(App *app, double seconds)
{
    playback_advance(&app->playback, app_trace(app), seconds);
    camera_advance(&app->camera, seconds);
    tasks_poll(app, seconds);
    app->pointer.rested += seconds;
    app->pointer.still += seconds;
    app->toast.seconds_left = fmax(0, app->toast.seconds_left - seconds);
    if (library_is_reading(&app->library)) {
        cases_read_some(app);
    }
}

static void press_key(App *app, Key key)
{
    if (app->sheet.kind != SHEET_NONE) {
        sheet_press(app, key);
    } else {
        command_run(app, command_for_key(app, key));
    }
}

static void receive_text(App *app, const char *text)
{
    if (app->sheet.kind == SHEET_PROMPT) {
        field_insert(&app->sheet.field, text, strlen(text));
    } else {
        cases_add_text(app, text);
    }
}

static void handle(App *app, const Input *input)
{
    /* Whatever else happens ends a drag on the board, which might not survive it. */
    if (input->kind != INPUT_TIME && input->kind != INPUT_POINTER_MOVE &&
        input->kind != INPUT_WHEEL && input->kind != INPUT_POINTER_LEAVE &&
        input->kind != INPUT_POINTER_UP) {
        app->editor.stroke.is_active = false;
    }
    switch (input->kind) {
    case INPUT_TIME:
        pass_time(app, input->amount);
        break;
    case INPUT_RESIZE:
        app->size = input->point;
        break;
    case INPUT_KEY:
        press_key(app, input->key);
        break;
    case INPUT_POINTER_MOVE:
        pointer_move(app, input->point);
        break;
    case INPUT_POINTER_DOWN:
        pointer_move(app, input->point);
        pointer_press(app, input->is_primary_button);
        break;
    case INPUT_POINTER_UP:
        pointer_move(app, input->point);
        pointer_release(app, input->is_primary_button);
        break;
    case INPUT_POINTER_LEAVE:
        app->pointer.is_inside = false;
        break;
    case INPUT_WHEEL:
        pointer_turn_wheel(app, input->amount);
        break;
    case INPUT_FILES:
        cases_add_paths(app, input->paths, input->path_count);
        break;
    case INPUT_TEXT:
        receive_text(app, input->text);
        break;
    case INPUT_NO_DIALOG:
        case_ask_for_path(app);
        break;
    case INPUT_QUIT:
        command_run(app, command_action(COMMAND_QUIT));
        break;
    }
}

/* Returns whether the pointer is now over something else. */
static bool update_hover(App *app)
{
    Pointer *pointer = &app->pointer;
    const Hotspot *hotspot =
        pointer->is_inside ? screen_hotspot_at(&app->screen, pointer->at) : NULL;
    const Action hovered = hotspot == NULL ? (Action){0} : hotspot->action;
    if (action_equal(hovered, pointer->hovered)) {
        return false;
    }
    pointer->hovered = hovered;
    pointer->rested = 0;
    return true;
}

static void refresh(App *app)
{
    chances_refresh(app);
    judge_refresh(app);
    layout_aim_camera(app);
    if (app->follows) {
        const Moment moment = moment_at(app_trace(app), app->playback.head);
        camera_keep_in_view(&app->camera, moment_subject(app_trace(app), &moment));
    }
    view_build(app, &app->screen);
    if (update_hover(app)) {
        view_build(app, &app->screen);
    }
    /* A list that follows its current row goes on from where it now stands. */
    for (int list = 0; list < LIST_COUNT; list++) {
        app->scrolls[list].first = app->screen.lists[list].first;
    }
}

static double seconds_until_change(const App *app)
{
    if (app->playback.is_moving || camera_is_moving(&app->camera) ||
        library_is_reading(&app->library)) {
        return 0;
    }
    const double until_toast_goes =
        app->toast.seconds_left > 0 ? app->toast.seconds_left : INFINITY;
    return fmin(until_toast_goes, view_patience(app));
}

/* Returns whether anything came of it. */
static bool check_file(App *app, double seconds)
{
    app->since_file_check += seconds;
    if (app->since_file_check < file_check_seconds) {
        return false;
    }
    app->since_file_check = 0;
    return cases_check_file(app);
}

bool app_update(App *app, const Input *input)
{
    const size_t step = playhead_step(app->playback.head);
    bool shows = input->kind != INPUT_TIME || tasks_need_polling(app) ||
                 input->amount >= seconds_until_change(app);
    handle(app, input);
    shows = (input->kind == INPUT_TIME && check_file(app, input->amount)) || shows;
    if (playhead_step(app->playback.head) != step) {
        app->scrolls[LIST_MOVES].is_pinned = app->scrolls[LIST_STEPS].is_pinned = false;
    }
    if (shows) {
        refresh(app);
    }
    return shows;
}

void app_init(App *app, const Launch *launch)
{
    *app = (App){
        .options = launch->options,
        .plain_options = {.registry = launch->options->registry},
        .measure = launch->measure,
        .random = {launch->seed},
        .exporter = launch->exporter,
        .judging.program = {.timeout =
                                launch->timeout > 0 ? launch->timeout : DEFAULT_TIMEOUT_SECONDS,
                            .jobs = launch->jobs,
                            .comparison = launch->comparison},
        .preferences = launch->preferences,
        .size = {launch->preferences.width, launch->preferences.height},
    };
    cases_start(app, launch);
    Diagnostic error;
    if (launch->command != NULL && !judge_set_command(app, launch->command, &error)) {
        sheet_show_error(app, "Your program cannot be run", &error);
    }
    refresh(app);
}

void app_free(App *app)
{
    tasks_stop(app);
    judge_free(app);
    heat_free(app->heat);
    sheet_close(app);
    library_free(&app->library);
    screen_free(&app->screen);
    buffer_free(&app->pending_path);
    buffer_free(&app->requests.copy);
}

double app_patience(const App *app)
{
    const bool has_file = app->entry->source->path != NULL;
    if (tasks_need_polling(app)) {
        return fmin(seconds_until_change(app), task_check_seconds);
    }
    return fmin(seconds_until_change(app),
                has_file ? file_check_seconds - app->since_file_check : INFINITY);
}

const char *app_title(const App *app)
{
    return app->entry->source->path == NULL ? app->entry->name : app->entry->source->file_name;
}
