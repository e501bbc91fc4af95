/* Hands commands and keys to the features, and runs those that are about the window as a whole. */
#include "state.h"

enum { TEXT_STEP = 25 };

static bool is_available(const App *app, Command command)
{
    return cases_allow(&app->cases, command) && play_allows(&app->player, command) &&
           odds_view_allows(&app->odds, command) && editor_allows(&app->editor, command) &&
           judge_allows(&app->judge, command) && code_pane_allows(&app->judge, command) &&
           exporting_allows(&app->exporting, command);
}

CommandSet app_available_commands(const App *app)
{
    CommandSet available;
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        available.has[command] = is_available(app, command);
    }
    return available;
}

static void change_text_size(App *app, int64_t by)
{
    int32_t *size = &app->preferences.text_size;
    const double before = layout_scale(app);
    *size = (int32_t)clamp((double)(*size + by * TEXT_STEP), SMALLEST_TEXT, LARGEST_TEXT);
    view_toast(&app->view, "Text size %d%%%s", *size,
               layout_scale(app) == before && by > 0 && !app->view.is_presenting
                   ? ", or as large as the window allows"
                   : "");
}

static void toggle_panel(App *app, int64_t panel)
{
    const bool is_shown = app->view.panel == panel && layout_of(app).side.w > 0;
    app->view.panel = is_shown ? PANEL_PLAY : (Panel)panel;
    app->view.side_fold = FOLD_SHOWN;
    app->view.is_presenting = false;
    if (app->view.panel == PANEL_EDIT) {
        play_pause(&app->player);
    }
}

static void escape(App *app)
{
    View *view = &app->view;
    if (view->is_presenting && !cases_are_being_read(&app->cases)) {
        play_toggle_presenting(&app->player);
    } else if (!tasks_cancel_shown(view)) {
        view->shows_odds = view->shows_odds && view->panel == PANEL_EDIT;
        view->panel = view->panel == PANEL_EDIT ? PANEL_PLAY : view->panel;
    }
}

static void run_on_window(App *app, Action action)
{
    View *view = &app->view;
    switch (action.command) {
    case COMMAND_FOLD_CASES:
        view->left_fold = layout_of(app).left.w > 0 ? FOLD_HIDDEN : FOLD_SHOWN;
        break;
    case COMMAND_CODE:
        view->shows_code = !view->shows_code || layout_of(app).left.w == 0;
        view->left_fold = view->is_presenting ? view->left_fold : FOLD_SHOWN;
        break;
    case COMMAND_FOLD_SIDE:
        view->side_fold = layout_of(app).side.w > 0 ? FOLD_HIDDEN : FOLD_SHOWN;
        break;
    case COMMAND_THEME:
        app->preferences.theme = app->preferences.theme == THEME_DARK ? THEME_LIGHT : THEME_DARK;
        break;
    case COMMAND_LARGER_TEXT:
    case COMMAND_SMALLER_TEXT:
        change_text_size(app, action.value);
        break;
    case COMMAND_FULL_SCREEN:
        view->requests.toggle_full_screen = true;
        break;
    case COMMAND_ESCAPE:
        escape(app);
        break;
    case COMMAND_EDIT:
    case COMMAND_JUDGE:
        toggle_panel(app, action.value);
        break;
    case COMMAND_SHOW_ANSWER:
    case COMMAND_SHOW_NOTES:
    case COMMAND_SHOW_ERRORS:
    case COMMAND_SHOW_CLASS:
    case COMMAND_HELP:
    case COMMAND_NEW:
    case COMMAND_EXPORT:
        dialog_open(view, (DialogKind)action.value);
        break;
    case COMMAND_CANCEL_TASK:
        task_cancel(view, (TaskId)action.value);
        break;
    case COMMAND_DISMISS:
        dialog_dismiss(view);
        break;
    default:
        break;
    }
}

void app_run(App *app, Action action)
{
    if (action.command == COMMAND_CONFIRM) {
        action = command_action(dialog_confirm(&app->view));
    } else if (action.command == COMMAND_JUDGE && !judge_has_subject(&app->judge)) {
        action = command_action(COMMAND_SET_PROGRAM);
    }
    if (!is_available(app, action.command)) {
        return;
    }

    View *view = &app->view;
    const bool was_aside = view->panel == PANEL_EDIT || view->shows_odds;

    /* Each passes over the commands that are not its own. */
    run_on_window(app, action);
    cases_run(&app->cases, action);
    play_run(&app->player, action);
    odds_view_run(&app->odds, action);
    editor_run(&app->editor, action);
    judge_run(&app->judge, action);
    code_pane_run(&app->judge, action);
    exporting_run(&app->exporting, action);

    /* Whoever leaves the editor or the odds comes back to their program. */
    if (was_aside && view->panel == PANEL_PLAY && !view->shows_odds &&
        judge_has_subject(&app->judge)) {
        view->panel = PANEL_JUDGE;
    }
}

static void scroll_by_key(App *app, Key key)
{
    const double page = (double)app->screen.lists[LIST_DIALOG].shown;
    const double rows = (key == KEY_DOWN) - (key == KEY_UP) +
                        page * ((key == KEY_PAGE_DOWN) - (key == KEY_PAGE_UP));
    list_scroll_by(app, LIST_DIALOG, rows);
}

static void press_on_dialog(App *app, Key key, Command command)
{
    Dialog *dialog = &app->view.dialog;
    if (dialog->kind == DIALOG_PROMPT && field_press(&dialog->field, key)) {
        dialog->error = (Diagnostic){0};
    } else if (dialog->kind == DIALOG_OFFER && (key == KEY_UP || key == KEY_DOWN)) {
        offer_move_choice(&app->judge, key == KEY_UP ? -1 : 1);
    } else if (key == KEY_ENTER) {
        app_run(app, command_action(COMMAND_CONFIRM));
    } else if (key == KEY_ESCAPE || (dialog->kind == DIALOG_HELP && command == COMMAND_HELP) ||
               (dialog->kind == DIALOG_ANSWER && command == COMMAND_SHOW_ANSWER)) {
        dialog_dismiss(&app->view);
    } else if (command == COMMAND_PASTE || command == COMMAND_OPEN || command == COMMAND_QUIT ||
               command == COMMAND_FULL_SCREEN) {
        app_run(app, command_action(command));
    } else {
        scroll_by_key(app, key);
    }
}

void app_press_key(App *app, Key key)
{
    const CommandSet available = app_available_commands(app);
    const Action action = command_for_key(&available, key);
    if (app->view.dialog.kind != DIALOG_NONE) {
        press_on_dialog(app, key, action.command);
    } else {
        app_run(app, action);
    }
}
