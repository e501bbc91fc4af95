/* The commands that change what is in view. */
#include "actions.h"

#include "view/layout.h"

enum { SMALLEST_TEXT = 75, LARGEST_TEXT = 200, TEXT_STEP = 25 };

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
              layout_scale(app) == before && by > 0 ? ", or as large as the window allows" : "");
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
    return app_document(app)->loaded.notes.count > 0;
}
