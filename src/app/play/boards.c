/* Shares the stage out: to one board, or to the right game's and its ghost's side by side. */
#include "play/play.h"

enum { MARGIN = 16, TIGHT_MARGIN = 10, RULER_ROOM = 20, NAME_HEIGHT = 30, WORDS_HEIGHT = 84 };
enum { LEGEND_WIDTH = 340 };

/* In points, for cells that have no numbers to read. */
enum { LEAST_TWIN_CELL = 12 };

/* Below this, boards without rulers move closer, so that two of 10 × 10 fit the smallest window. */
enum { NARROW_STAGE = 560 };

static const Font name_font = {FACE_BOLD, 15};

void frame_board(Camera *camera, const Scenario *scenario, Rect bounds, Rect viewport, Rect room,
                 double scale)
{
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

/* Until it is zoomed, each is no taller than its board, to keep its name and its words close. */
static void arrange_twins(Boards *boards, const Scenario *scenario, Rect rest)
{
    const bool is_numbered = scenario->puzzle->naming == CELLS_BY_NUMBER;
    const double margin = is_numbered && rest.w < NARROW_STAGE ? TIGHT_MARGIN : MARGIN;
    const Rect half = rect_cut_left(&rest, floor(rest.w / 2));
    Camera trial = {.is_fitted = true};
    frame_board(&trial, scenario, boards->bounds, half, rect_inset(half, margin, margin),
                boards->scale);
    const double zoom = trial.fit.zoom;
    if (is_numbered ? !cells_fit_numbers(&scenario->board, zoom) : zoom < LEAST_TWIN_CELL) {
        return;
    }
    const double height = boards->bounds.h * zoom + 2 * margin + !is_numbered * RULER_ROOM;
    const Rect snug = rect_around(rect_centre(half), half.w, fmin(half.h, height + 1));
    boards->viewport = boards->is_zoomed ? half : snug;
    boards->room = rect_inset(snug, margin, margin);
    boards->twin_offset = half.w;
}

void boards_arrange(Boards *boards, const Trace *trace)
{
    Rect rest = boards->stage;
    rect_cut_top(&rest, trace->ghost != NULL || boards->has_words ? NAME_HEIGHT : 0);
    rect_cut_bottom(&rest, boards->has_words ? WORDS_HEIGHT : 0);
    boards->viewport = rest;
    rect_cut_right(&rest, boards->strip);
    boards->room = rect_inset(rest, MARGIN, MARGIN);
    if (trace->ghost != NULL) {
        arrange_twins(boards, trace->scenario, rest);
    }
}

void boards_aim(const Boards *boards, const Scenario *scenario, Camera *camera)
{
    frame_board(camera, scenario, boards->bounds, boards->viewport, boards->room, boards->scale);
}

/* A name with its colour. The ghost's is a ring, as its pawn has a broken rim. */
static void name_build(Ui *ui, Rect line, const char *name, bool is_ghost)
{
    enum { DOT = 12, GAP = 8 };
    const bool has_body = ui->screen->scene.trace->scenario->puzzle->figure == FIGURE_BODY;
    const double width = fmin(line.w, DOT + GAP + ui_text_width(ui, name_font, name));
    line = rect_around(rect_centre(line), width, line.h);
    const Rect dot = rect_around(rect_centre(rect_cut_left(&line, DOT)), DOT, DOT);
    const Ink right = has_body ? INK_GOOD : INK_PAWN;
    ui_box(ui, dot, is_ghost ? INK_GHOST : right, DOT);
    ui_box(ui, rect_inset(dot, 3, 3), is_ghost ? INK_BACKDROP : INK_NONE, DOT);
    ui_text(ui, line, name_font, INK_TEXT, ALIGN_RIGHT, name);
}

void boards_build(Ui *ui, const Boards *boards, const Story *story)
{
    Rect rest = boards->stage;
    Rect above = rect_cut_top(&rest, boards->viewport.y - rest.y);
    Rect row = rect_cut_top(&rest, boards->viewport.h);
    ui_box(ui, above, INK_BACKDROP, 0);
    ui_box(ui, rest, INK_BACKDROP, 0);
    ui->screen->scene.twin_offset = boards->twin_offset;
    for (int32_t i = 0; i < (boards->twin_offset > 0 ? 2 : 1); i++) {
        const Rect board = rect_cut_left(&row, boards->viewport.w);
        ui_add(ui, (Item){.kind = ITEM_BOARD, .rect = board, .value = i});
        ui_hotspot(ui, board, command_action(COMMAND_TOUCH_BOARD));
    }
    ui_box(ui, row, INK_BACKDROP, 0);
    const Trace *trace = ui->screen->scene.trace;
    rect_cut_right(&above, boards->strip);
    rect_cut_right(&rest, boards->strip);
    Rect line = rect_cut_bottom(&above, NAME_HEIGHT);
    if (boards->twin_offset == 0) {
        line = rect_around(rect_centre(line), fmin(line.w, LEGEND_WIDTH), line.h);
    }
    if (trace->ghost != NULL) {
        name_build(ui, rect_cut_right(&line, line.w / 2), boards->ghost_name, true);
    }
    if (trace->ghost != NULL || boards->has_words) {
        name_build(ui, line, "By the rules", false);
    }
    if (boards->has_words) {
        stories_build(ui, rect_inset(rest, 0, 4), story, name_font.size, ALIGN_CENTRE);
    }
}
