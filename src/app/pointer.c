/* What the mouse does. */
#include "state.h"

enum { ROWS_PER_NOTCH = 3, SLIP = 4 };

static const double zoom_per_notch = 1.2;

Point app_pointed_place(const App *app)
{
    const Scene *scene = &app->screen.scene;
    Point at = app->view.pointer.at;
    at.x -= at.x >= scene->camera.viewport.x + scene->twin_offset ? scene->twin_offset : 0;
    return at;
}

Cell app_pointed_cell(const App *app)
{
    const Board *board = &cases_scenario(&app->cases)->board;
    const Spot spot = spot_at_place(camera_to_board(&app->player.camera, app_pointed_place(app)));
    const Hotspot *hotspot = screen_hotspot_at(&app->screen, app->view.pointer.at);
    if (hotspot == NULL || hotspot->action.command != COMMAND_TOUCH_BOARD ||
        !app->view.pointer.is_inside || app->view.pointer.is_panning) {
        return NO_CELL;
    }
    if (board_has(board, spot)) {
        return board_cell(board, spot);
    }
    const Spot start = board_spot(board, cases_scenario(&app->cases)->start);
    return spot.row == start.row && spot.col == start.col ? cases_scenario(&app->cases)->start
                                                          : NO_CELL;
}

static void list_scroll_to(App *app, ListId list, double first)
{
    const ListView *view = &app->screen.lists[list];
    const double last = fmax(0, (double)view->rows - (double)view->shown);
    app->view.scrolls[list] = (Scroll){(size_t)clamp(round(first), 0, last), true};
}

void list_scroll_by(App *app, ListId list, double rows)
{
    list_scroll_to(app, list, (double)app->screen.lists[list].first + rows);
}

static void scrub(App *app, Rect track)
{
    const Trace *trace = cases_trace(&app->cases);
    const double share = clamp((app->view.pointer.at.x - track.x) / track.w, 0, 1);
    playback_seek(&app->player.playback, trace, (size_t)round(share * (double)trace_length(trace)));
}

static void drag_scrollbar(App *app, ListId list)
{
    const ListView *view = &app->screen.lists[list];
    const double share = (app->view.pointer.at.y - view->rect.y) / view->rect.h;
    list_scroll_to(app, list, share * (double)view->rows - (double)view->shown / 2);
}

/* A click that slips a little is no pan. */
static void begin_pan(App *app)
{
    Pointer *pointer = &app->view.pointer;
    if (point_distance(pointer->at, pointer->pressed_at) > SLIP) {
        pointer->is_panning = true;
        app->player.follows = false;
        camera_pan(&app->player.camera, point_moved(pointer->at, pointer->pressed_at, -1));
    }
}

/* Returns whether what was pressed is something to drag, rather than to click. */
static bool drag(App *app, Point by)
{
    const Action pressed = app->view.pointer.pressed;
    switch (pressed.command) {
    case COMMAND_SCRUB:
        scrub(app, app->screen.timeline);
        return true;
    case COMMAND_DRAG_SCROLLBAR:
        drag_scrollbar(app, (ListId)pressed.value);
        return true;
    case COMMAND_TOUCH_BOARD:
        if (app->editor.stroke.is_active) {
            edit_continue_stroke(&app->editor, app_pointed_cell(app));
        } else if (app->view.pointer.may_pan && !app->view.pointer.is_panning) {
            begin_pan(app);
        } else if (app->view.pointer.is_panning) {
            camera_pan(&app->player.camera, by);
        }
        return true;
    default:
        return false;
    }
}

void pointer_move(App *app, Point pixel)
{
    Pointer *pointer = &app->view.pointer;
    const Point at = {pixel.x / app->screen.scale, pixel.y / app->screen.scale};
    const Point by = point_moved(at, pointer->at, -1);
    pointer->at = at;
    pointer->is_inside = true;
    pointer->still = 0;
    if (pointer->is_down) {
        drag(app, by);
    }
}

void pointer_press(App *app, bool is_primary_button)
{
    Pointer *pointer = &app->view.pointer;
    const Hotspot *hotspot = screen_hotspot_at(&app->screen, pointer->at);
    if (hotspot == NULL || (pointer->is_down && !is_primary_button) ||
        (!is_primary_button && hotspot->action.command != COMMAND_TOUCH_BOARD)) {
        return;
    }
    pointer->is_down = true;
    pointer->is_primary_button = is_primary_button;
    pointer->pressed_at = pointer->at;
    pointer->pressed = hotspot->action;
    const bool edits = is_primary_button && edit_is_on(&app->editor) &&
                       hotspot->action.command == COMMAND_TOUCH_BOARD;
    pointer->may_pan = !edits || !edit_begin_stroke(&app->editor, app_pointed_cell(app));
    drag(app, (Point){0, 0});
}

void pointer_release(App *app, bool is_primary_button)
{
    Pointer *pointer = &app->view.pointer;
    if (is_primary_button != pointer->is_primary_button) {
        return;
    }
    /* A key may have changed the screen since the press, so the button must still be there. */
    const Hotspot *hotspot = screen_hotspot_at(&app->screen, pointer->at);
    const bool is_click = pointer->is_down && !drag(app, (Point){0, 0}) && hotspot != NULL &&
                          action_equal(hotspot->action, pointer->pressed);
    if (pointer->is_down && is_primary_button && pointer->may_pan &&
        pointer->pressed.command == COMMAND_TOUCH_BOARD) {
        predict_guess(&app->player, app_pointed_cell(app));
    }
    pointer->is_down = pointer->is_panning = false;
    app->editor.stroke.is_active = false;
    if (!is_click) {
        return;
    }
    const Action action = pointer->pressed;
    /* A dialog makes way for what its buttons do. */
    if (!command_info(action.command)->keeps_dialog) {
        dialog_close(&app->view);
    }
    app_run(app, action);
}

void pointer_turn_wheel(App *app, double notches)
{
    if (app->view.pointer.hovered.command == COMMAND_TOUCH_BOARD) {
        camera_zoom(&app->player.camera, app_pointed_place(app), pow(zoom_per_notch, notches));
        return;
    }
    for (int list = 0; list < LIST_COUNT; list++) {
        const bool is_in_front = (list == LIST_DIALOG) == (app->view.dialog.kind != DIALOG_NONE);
        if (is_in_front && rect_contains(app->screen.lists[list].rect, app->view.pointer.at)) {
            const double rows = fmin(ROWS_PER_NOTCH, (double)app->screen.lists[list].shown / 2);
            list_scroll_by(app, (ListId)list, -copysign(ceil(fabs(notches) * rows), notches));
        }
    }
}
