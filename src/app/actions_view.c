/* The commands that change what is in view. */
#include "actions.h"

#include "view/layout.h"

enum { TEXT_STEP = 25 };

static const double zoom_per_press = 1.5;
static const double following_zoom = 44;

void view_zoom(App *app, int64_t by)
{
    camera_zoom(&app->camera, rect_centre(app->camera.viewport), pow(zoom_per_press, (double)by));
}

void view_fit(App *app)
{
    app->follows = false;
    camera_fit(&app->camera);
}

/* With the whole board in view there would be nothing to follow, so it moves in closer. */
void view_toggle_follow(App *app)
{
    Camera *camera = &app->camera;
    app->follows = !app->follows;
    if (app->follows && camera->is_fitted) {
        camera_zoom(camera, rect_centre(camera->viewport),
                    fmax(zoom_per_press, following_zoom / camera->goal.zoom));
    }
}

void view_fold_cases(App *app)
{
    app->cases_fold = layout_of(app).cases.w > 0 ? FOLD_HIDDEN : FOLD_SHOWN;
}

void view_fold_side(App *app)
{
    app->side_fold = layout_of(app).side.w > 0 ? FOLD_HIDDEN : FOLD_SHOWN;
}

void view_switch_theme(App *app)
{
    app->preferences.theme = app->preferences.theme == THEME_DARK ? THEME_LIGHT : THEME_DARK;
}

void view_change_text_size(App *app, int64_t by)
{
    int32_t *size = &app->preferences.text_size;
    const double before = layout_scale(app);
    *size = (int32_t)clamp((double)(*size + by * TEXT_STEP), SMALLEST_TEXT, LARGEST_TEXT);
    app_toast(app, "Text size %d%%%s", *size,
              layout_scale(app) == before && by > 0 && !app->is_presenting
                  ? ", or as large as the window allows"
                  : "");
}

void view_toggle_full_screen(App *app)
{
    app->requests.toggle_full_screen = true;
}

void view_open_sheet(App *app, int64_t kind)
{
    sheet_open(app, (SheetKind)kind);
}

bool view_has_notes(const App *app)
{
    return app_document(app)->loaded.notes.count > 0 && !app->hides_future;
}

void view_toggle_panel(App *app, int64_t panel)
{
    const bool is_shown = app->panel == panel && layout_of(app).side.w > 0;
    app->panel = is_shown ? PANEL_PLAY : (Panel)panel;
    app->side_fold = FOLD_SHOWN;
    app->is_presenting = false;
    if (app->panel == PANEL_EDIT) {
        playback_seek(&app->playback, app_trace(app), playhead_step(app->playback.head));
    }
}

/* While editing, the heat map shows beside the editor; otherwise the odds take the side panel. */
void view_toggle_odds(App *app)
{
    app->shows_odds = !app->shows_odds;
    if (app->shows_odds) {
        app->panel = app->panel == PANEL_EDIT ? PANEL_EDIT : PANEL_PLAY;
        app->side_fold = FOLD_SHOWN;
        playback_seek(&app->playback, app_trace(app), playhead_step(app->playback.head));
    }
}

void view_cancel_task(App *app, int64_t task)
{
    task_cancel(app, (TaskId)task);
}

void view_toggle_presenting(App *app)
{
    app->is_presenting = !app->is_presenting;
    view_fit(app);
    if (app->is_presenting) {
        playback_seek(&app->playback, app_trace(app), playhead_step(app->playback.head));
        app_toast(app, "H hides what is to come; Esc leaves");
    }
}

void view_toggle_future(App *app)
{
    app->hides_future = !app->hides_future;
    app_toast(app, "The answer and the steps to come are %s",
              app->hides_future ? "hidden" : "shown");
}

/* A clicker's start button sends F5, which must not interrupt a talk. */
bool view_is_not_presenting(const App *app)
{
    return !app->is_presenting;
}

bool view_shows_future(const App *app)
{
    return !app->hides_future;
}

void view_escape(App *app)
{
    if (app->is_presenting) {
        view_toggle_presenting(app);
    } else if (task_is_running(app, TASK_JUDGE) || task_is_running(app, TASK_EXPORT)) {
        task_cancel(app, TASK_JUDGE);
        task_cancel(app, TASK_EXPORT);
    } else {
        app->shows_odds = app->shows_odds && app->panel != PANEL_PLAY;
        app->panel = PANEL_PLAY;
    }
}
