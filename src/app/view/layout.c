#include "layout.h"

#include "caption.h"

enum { BAR_HEIGHT = 52, TRANSPORT_HEIGHT = 68, NARROW_WIDTH = 1000 };
enum { BOARD_MARGIN = 16, RULER_ROOM = 20 };

/* X11 reports no scale for a dense display, so the window's size has to stand in for it. */
static const Point natural_size = {1440, 900};

double layout_scale(const App *app)
{
    const double roomy = fmin(app->size.x / natural_size.x, app->size.y / natural_size.y);
    const double automatic = fmax(1, floor(roomy * 4) / 4);
    const double largest = fmin(app->size.x / MIN_WIDTH, app->size.y / MIN_HEIGHT);
    return fmax(0.1, fmin(automatic * app->preferences.text_size / 100, largest));
}

Layout layout_of(const App *app)
{
    const double scale = layout_scale(app);
    Layout layout = {.all = {0, 0, app->size.x / scale, app->size.y / scale}};
    Rect rest = layout.all;
    if (app->is_presenting) {
        /* The sentence grows with the text size even where the rest has no room to. */
        layout.caption_font =
            fmin(rest.h / 27, rest.w / 44) * fmin(app->preferences.text_size, 175) / 100;
        layout.caption = rect_cut_bottom(&rest, caption_height(layout.caption_font));
        layout.board = rest;
        return layout;
    }
    layout.bar = rect_cut_top(&rest, BAR_HEIGHT);
    layout.transport = rect_cut_bottom(&rest, TRANSPORT_HEIGHT);

    const bool shows_cases = app->cases_fold == FOLD_SHOWN ||
                             (app->cases_fold == FOLD_IF_NARROW && rest.w >= NARROW_WIDTH);
    const double cases_width = round(clamp(layout.all.w * 0.165, 180, 260));
    const double side_width = round(clamp(layout.all.w * 0.26, 280, 400));
    layout.cases = rect_cut_left(&rest, shows_cases ? cases_width : 0);
    layout.side = rect_cut_right(&rest, app->side_fold == FOLD_HIDDEN ? 0 : side_width);
    layout.board = rest;
    return layout;
}

static void frame_bounds(Camera *camera, const Scenario *scenario, Rect bounds, Rect viewport,
                         double strip, double scale)
{
    Rect room = rect_inset(viewport, BOARD_MARGIN, BOARD_MARGIN);
    rect_cut_right(&room, strip - 4);
    if (scenario->puzzle->naming != CELLS_BY_NUMBER) {
        /* What stands beside a board of large cells has already made room for the row numbers. */
        const bool has_room =
            bounds.x < 0 && scenario->board.cols <= 10 && scenario->board.rows <= 10;
        rect_cut_left(&room, has_room ? 0 : RULER_ROOM + (scenario->board.rows >= 100 ? 8 : 0));
        rect_cut_top(&room, RULER_ROOM);
    }
    const Rect board = {0, 0, scenario->board.cols, scenario->board.rows};
    camera_frame(camera, viewport, room, bounds, board, scale);
}

void layout_frame_board(Camera *camera, const Trace *trace, Rect viewport, double strip,
                        double scale)
{
    frame_bounds(camera, trace->scenario, places_bounds(trace), viewport, strip, scale);
}

void layout_aim_camera(App *app)
{
    const Scenario *scenario = app_scenario(app);
    const bool holds_still = app->panel == PANEL_EDIT || app->hides_future;
    frame_bounds(&app->camera, scenario,
                 holds_still ? places_widest_bounds(scenario) : places_bounds(app_trace(app)),
                 layout_of(app).board, app->is_presenting ? 4 : BOARD_TOOLS_WIDTH,
                 layout_scale(app));
}
