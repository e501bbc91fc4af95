/* Takes each input to the feature that it is for, and tells the others what came of it. */
#include "state.h"

#include "serpentine/platform/files.h"

#include <string.h>

static const double file_check_seconds = 0.5;
static const double task_check_seconds = 0.05;

static void pass_time(App *app, double seconds)
{
    playback_advance(&app->player.playback, cases_trace(&app->cases), seconds);
    camera_advance(&app->player.camera, seconds);
    tasks_poll(&app->view, seconds);
    recovery_pass_time(&app->cases, seconds);
    app->view.pointer.rested += seconds;
    app->view.pointer.still += seconds;
    app->view.toast.seconds_left = fmax(0, app->view.toast.seconds_left - seconds);
}

static void receive_text(App *app, const char *text)
{
    /* No field takes several lines, so those are code or a case, even while a question is up. */
    const char *line_end = strchr(text, '\n');
    if (app->view.dialog.kind == DIALOG_PROMPT &&
        (line_end == NULL || line_end[strspn(line_end, " \r\n")] == '\0')) {
        field_insert(&app->view.dialog.field, text);
    } else {
        cases_add_text(&app->cases, text);
    }
}

static void ask_without_file_dialog(App *app)
{
    if (app->view.dialog.is_in_file_dialog) {
        app->view.dialog.is_in_file_dialog = false;
    } else {
        cases_ask_for_path(&app->cases);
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
        app->display_scale = input->scale;
        break;
    case INPUT_KEY:
        app_press_key(app, input->us_key == 0 || command_has_key(input->key) ? input->key
                                                                             : input->us_key);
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
        app->view.pointer.is_inside = false;
        break;
    case INPUT_WHEEL:
        pointer_turn_wheel(app, input->amount);
        break;
    case INPUT_FILES:
        cases_add_paths(&app->cases, input->paths, input->path_count);
        break;
    case INPUT_TEXT:
        receive_text(app, input->text);
        break;
    case INPUT_NO_FILE_DIALOG:
        ask_without_file_dialog(app);
        break;
    case INPUT_SAVE_FILE_DIALOG:
        app->view.dialog.is_in_file_dialog = true;
        break;
    case INPUT_NEW_FILE:
        dialog_take_path(&app->view, input->text);
        break;
    case INPUT_COMPOSITION:
        field_compose(&app->view.dialog.field, input->text);
        break;
    case INPUT_FAILURE:
        view_toast(&app->view, "%s", input->text);
        break;
    case INPUT_QUIT:
        app_run(app, command_action(COMMAND_QUIT));
        break;
    }
}

/* Returns whether the pointer is now over something else. */
static bool update_hover(App *app)
{
    Pointer *pointer = &app->view.pointer;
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

static void pass_on_news(App *app, JudgeNews news)
{
    View *view = &app->view;
    if (news.panel == SHOW_NOW || (news.panel == SHOW_IF_FREE && view->panel != PANEL_EDIT)) {
        view->panel = PANEL_JUDGE;
        view->side_fold = FOLD_SHOWN;
        view->scrolls[LIST_CHECKS].is_pinned = false;
    } else if (news.panel == SHOW_NOTHING) {
        view->panel = PANEL_PLAY;
    }
    view->shows_code = view->shows_code || news.has_new_source;
    cases_show_ghost(&app->cases, view->panel == PANEL_JUDGE ? news.ghost : NULL);
    const Trace *trace = cases_trace(&app->cases);
    const Failure *open = &app->judge.open;
    app->exporting.mistakes = trace->ghost != NULL && failure_has_sure_model(open)
                                  ? open->diagnosis.mistakes
                                  : (Mistakes){0};
    cases_keep_to(&app->cases, view->panel == PANEL_JUDGE ? news.puzzle : NULL);
    if (news.step != NOWHERE && view->panel != PANEL_EDIT) {
        playback_seek(&app->player.playback, trace, news.step);
    } else if (playhead_step(app->player.playback.head) > trace_length(trace)) {
        play_pause(&app->player); /* it was on a step that only the ghost took */
    }
}

static void refresh(App *app)
{
    odds_view_refresh(&app->odds);
    pass_on_news(app, judge_refresh(&app->judge, app->editor.stroke.is_active));
    layout_aim_camera(app);
    if (app->player.follows) {
        const Moment moment = moment_at(cases_trace(&app->cases), app->player.playback.head);
        camera_keep_in_view(&app->player.camera, moment_subject(cases_trace(&app->cases), &moment));
    }
    layout_build(app, &app->screen);
    if (update_hover(app)) {
        layout_build(app, &app->screen);
    }
    /* A list that follows its current row goes on from where it now stands. */
    for (int list = 0; list < LIST_COUNT; list++) {
        app->view.scrolls[list].first = app->screen.lists[list].first;
    }
}

static double seconds_until_change(const App *app)
{
    if (app->player.playback.is_moving || camera_is_moving(&app->player.camera)) {
        return 0;
    }
    const double until_toast_goes =
        app->view.toast.seconds_left > 0 ? app->view.toast.seconds_left : INFINITY;
    return fmin(until_toast_goes, fmin(tooltip_wait(app), present_patience(&app->player)));
}

/* Returns whether anything came of it. */
static bool check_file(App *app, double seconds)
{
    app->since_file_check += seconds;
    if (app->since_file_check < file_check_seconds) {
        return false;
    }
    app->since_file_check = 0;
    if (app->editor.stroke.is_active) {
        return false;
    }
    const bool has_new_case = cases_check_file(&app->cases);
    return judge_check_file(&app->judge) || has_new_case;
}

static void pass_on_change(App *app)
{
    const CaseChange change = app->cases.change;
    app->cases.change = (CaseChange){0};
    if (change.is_opened) {
        editor_reset(&app->editor);
        play_opened_case(&app->player, change);
    }
    if (change.is_opened || change.is_edited) {
        app->judge.seeks_step = !change.is_reloaded && !change.is_edited;
        if (app->view.dialog.kind == DIALOG_PUZZLE) {
            puzzle_dialog_open(&app->cases);
        }
    }
    g_autoptr(GPtrArray) programs = g_steal_pointer(&app->cases.programs);
    g_auto(GStrv) paths = g_steal_pointer(&app->cases.class_paths);
    const PastedCode pasted = app->cases.code;
    g_autofree char *code = g_steal_pointer(&app->cases.code.text);
    if (paths != NULL) {
        judge_offer_class(&app->judge, programs, paths);
    } else if (programs != NULL) {
        judge_offer(&app->judge, programs->pdata[0]);
    } else if (code != NULL) {
        judge_offer_code(&app->judge, &pasted, app->cases.code_puzzle);
    }
}

bool app_update(App *app, const Input *input)
{
    const size_t step = playhead_step(app->player.playback.head);
    bool shows = input->kind != INPUT_TIME || tasks_need_polling(&app->view) ||
                 input->amount >= seconds_until_change(app);
    handle(app, input);
    pass_on_change(app);
    shows = (input->kind == INPUT_TIME && check_file(app, input->amount)) || shows;
    pass_on_change(app);
    if (playhead_step(app->player.playback.head) != step) {
        app->view.scrolls[LIST_MOVES].is_pinned = app->view.scrolls[LIST_STEPS].is_pinned = false;
        app->view.scrolls[LIST_CODE].is_pinned = false;
    }
    if (shows) {
        refresh(app);
    }
    return shows;
}

char *app_backup_folder(void)
{
    g_autofree char *state = file_state_folder();
    return g_build_filename(state, "serpentine", "unsaved", NULL);
}

/* A program that the command line names for its cases runs unasked, since they tell its puzzle. */
static void start_judging(App *app, const Launch *launch)
{
    const bool has_mistakes = launch->mistakes != NULL && launch->mistakes[0] != NULL;
    if ((launch->program_path != NULL || has_mistakes) && app->cases.entry->origin->is_example) {
        task_wait(&app->view, TASK_LIST);
        pass_on_change(app);
    }
    Diagnostic error;
    if (launch->command != NULL && !judge_set_command(&app->judge, launch->command, &error)) {
        dialog_show_error(&app->view, "Your program cannot be run", &error);
    } else if (launch->program_path != NULL && app->cases.entry->origin->is_example) {
        judge_offer(&app->judge, launch->program_path);
    } else if (launch->program_path != NULL) {
        judge_set_source(&app->judge, launch->program_path, NULL, app->cases.entry->puzzle);
    }
    if (has_mistakes && !judge_set_mistakes(&app->judge, launch->mistakes, &error)) {
        dialog_show_error(&app->view, "There is no ghost to show", &error);
    }
}

App *app_new(const Launch *launch)
{
    App *app = g_new0(App, 1);
    app->measure = launch->measure;
    app->preferences = launch->preferences;
    app->size = (Point){launch->preferences.width, launch->preferences.height};

    View *view = &app->view;
    Cases *cases = &app->cases;
    Player *player = &app->player;
    cases_init(cases, view, launch->options, launch->backup_folder);
    *player = (Player){.view = view, .cases = cases};
    app->odds = (OddsView){.view = view, .cases = cases, .player = player};
    app->editor =
        (Editor){.view = view, .cases = cases, .player = player, .random = {launch->seed}};
    app->exporting =
        (Exporting){.view = view, .cases = cases, .player = player, .exporter = launch->exporter};
    app->judge = (Judge){.view = view, .cases = cases, .player = player, .seed = launch->seed};
    offer_recall(&app->judge, &launch->preferences.program);
    app->judge.limits = launch->limits.timeout > 0 ? launch->limits : DEFAULT_LIMITS;

    cases_start(cases, launch->paths, launch->path_count, launch->case_number, launch->step,
                launch->example);
    pass_on_change(app);
    start_judging(app, launch);
    refresh(app);
    return app;
}

void app_free(App *app)
{
    tasks_stop(&app->view);
    judge_free(&app->judge);
    heat_free(app->odds.heat);
    cases_free(&app->cases);
    view_free(&app->view);
    screen_free(&app->screen);
    g_free(app);
}

double app_patience(const App *app)
{
    const bool has_file = app->cases.entry->origin->path != NULL || judge_watches_file(&app->judge);
    const double until_file_check =
        has_file ? file_check_seconds - app->since_file_check : INFINITY;
    const double until_check =
        tasks_need_polling(&app->view) ? task_check_seconds : until_file_check;
    return fmin(seconds_until_change(app), fmin(until_check, recovery_patience(&app->cases)));
}

const Screen *app_screen(const App *app)
{
    return &app->screen;
}

const char *app_title(const App *app)
{
    return cases_title(&app->cases);
}

Preferences app_preferences(const App *app)
{
    Preferences preferences = app->preferences;
    offer_remember(&app->judge, &preferences.program);
    return preferences;
}

Requests app_take_requests(App *app)
{
    const Requests requests = app->view.requests;
    app->view.requests = (Requests){.quit = requests.quit};
    return requests;
}

FileQuestion app_file_question(const App *app)
{
    const Dialog *dialog = &app->view.dialog;
    return dialog->ending == NULL ? (FileQuestion){0}
                                  : (FileQuestion){dialog->title, dialog->field.text->str};
}

void app_back_up(App *app)
{
    recovery_catch_up(&app->cases);
}

bool app_has_quit(const App *app)
{
    return app->view.requests.quit;
}

void app_toast(App *app, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    view_toast(&app->view, "%s", text);
}
