#include "stage.h"

#include "board_cache.h"

enum { RULER_FONT = 12, RULER_HEIGHT = 22 };

void stage_draw_cells(Canvas *canvas, const Stage *stage,
                      void (*draw)(Canvas *canvas, const Stage *stage, Cell cell))
{
    const Board *board = &stage->scenario->board;
    const Cells cells = cells_within(board, stage_view(stage));
    for (Spot spot = {cells.top, 0}; spot.row < cells.bottom; spot.row++) {
        for (spot.col = cells.left; spot.col < cells.right; spot.col++) {
            draw(canvas, stage, board_cell(board, spot));
        }
    }
}

static void draw_number(Canvas *canvas, const Stage *stage, Point centre, int32_t number,
                        bool is_hovered)
{
    Phrase text;
    format_into(text.text, sizeof text.text, "%d", number);
    draw_text_centred(canvas, centre, FACE_TEXT, RULER_FONT * stage->scale,
                      stage->theme->inks[is_hovered ? INK_ACCENT : INK_MUTED], text.text);
}

/* Row and column numbers beside the board. Once it outgrows the view they stay at the edge. */
static void draw_rulers(Canvas *canvas, const Stage *stage)
{
    const Board *board = &stage->scenario->board;
    const int32_t origin = stage->scenario->puzzle->naming == CELLS_FROM_ONE ? 1 : 0;
    const Cells cells = cells_within(board, stage_view(stage));
    const Spot hovered = stage->scene->hovered == NO_CELL
                             ? (Spot){-1, -1}
                             : board_spot(board, stage->scene->hovered);
    const Rect view = {stage->viewport.x, stage->viewport.y, stage->viewport.w, stage->viewport.h};
    const double frame = 7 * stage->scale;
    const double height = RULER_HEIGHT * stage->scale;
    const double width = (board->rows >= 100 ? 34 : 26) * stage->scale;

    /* Above any ladder that leaves the board. */
    const double top =
        stage_point(stage, (Point){0, fmin(0, places_bounds(stage->scene->trace).y + 0.04)}).y;
    const Rect across = {view.x, fmax(view.y, top - frame - height), view.w, height};
    const Rect down = {fmax(view.x, stage->origin.x - frame - width), view.y, width, view.h};
    const Colour backing = colour_faded(stage->theme->inks[INK_BACKDROP], 0.94);
    if (across.y == view.y) {
        draw_box(canvas, across, 0, backing);
    }
    if (down.x == view.x) {
        draw_box(canvas, down, 0, backing);
    }
    const int32_t col_interval =
        label_interval(stage->zoom, (board->cols > 100 ? 34 : 24) * stage->scale);
    for (int32_t col = cells.left; col < cells.right; col++) {
        const double x = stage_point(stage, (Point){col + 0.5, 0}).x;
        if ((col + origin) % col_interval == 0 && x > down.x + width) {
            draw_number(canvas, stage, (Point){x, rect_centre(across).y}, col + origin,
                        col == hovered.col);
        }
    }
    const int32_t row_interval = label_interval(stage->zoom, 24 * stage->scale);
    for (int32_t row = cells.top; row < cells.bottom; row++) {
        const double y = stage_point(stage, (Point){0, row + 0.5}).y;
        const Point pawn = stage_point(stage, stage->moment->pawns[0].at);
        const bool is_covered =
            pawn.x < stage->origin.x && fabs(pawn.y - y) < fmax(stage->zoom * 0.4, height / 2);
        if ((row + origin) % row_interval == 0 && y > across.y + height && !is_covered) {
            draw_number(canvas, stage, (Point){rect_centre(down).x, y}, row + origin,
                        row == hovered.row);
        }
    }
}

static void draw_hover(Canvas *canvas, const Stage *stage)
{
    if (stage->scene->hovered != NO_CELL) {
        const double size = fmax(stage->zoom, 8 * stage->scale);
        const Rect cell =
            rect_around(rect_centre(stage_cell(stage, stage->scene->hovered)), size, size);
        draw_ring(canvas, cell, size * 0.09, 2 * stage->scale, palette.handle);
    }
}

static Stage stage_of(const Screen *screen, Rect viewport, bool is_twin)
{
    const Scene *scene = &screen->scene;
    Point corner = camera_to_screen(&scene->camera, (Point){0, 0});
    corner.x += is_twin ? scene->twin_offset : 0;
    return (Stage){
        .scene = scene,
        .scenario = scene->trace->scenario,
        .trace = scene->trace,
        .moment = &scene->moment,
        .theme = theme_get(screen->theme),
        .viewport = pixels_of(viewport),
        .origin = {(int)lround(corner.x * screen->scale), (int)lround(corner.y * screen->scale)},
        .zoom = zoom_in_pixels(scene->camera.now.zoom, screen->scale),
        .scale = screen->scale,
    };
}

/* A pawn's place is its number, but a body's is on the board that its program believes in. Laid
 * over the right one, it keeps a little aside, so that both are seen. */
static Stage stage_of_ghost(const Stage *right, const Moment *moment, Cast cast)
{
    Stage stage = *right;
    stage.trace = right->trace->ghost;
    stage.moment = moment;
    stage.cast = cast;
    if (!right->scenario->board.winding) {
        const double aside = cast == CAST_OVERLAY ? 0.14 : 0;
        stage.scenario = stage.trace->scenario;
        stage.origin.x += (int)lround((stage.scenario->corner.col + aside) * stage.zoom);
        stage.origin.y += (int)lround((stage.scenario->corner.row - aside) * stage.zoom);
    }
    return stage;
}

static void draw_game(Canvas *canvas, const Stage *stage)
{
    /* The wave would falsify a heat map's colours, and hide what is being edited. */
    if (stage->scene->trace->labelled->len > 0 && stage->scene->heat == NULL &&
        (!stage->scene->is_editing || stage->moment->step != NULL)) {
        stage_draw_search(canvas, stage);
    }
    if (stage->scenario->puzzle->figure == FIGURE_BODY) {
        stage_draw_body(canvas, stage);
    } else {
        stage_draw_pawns(canvas, stage);
    }
    stage_draw_marks(canvas, stage);
}

bool stage_draw(Canvas *canvas, const Screen *screen, Rect viewport, bool is_twin, bool may_defer)
{
    Stage right = stage_of(screen, viewport, is_twin);
    Moment ghost_moment;
    Stage ghost;
    if (is_twin || (right.trace->ghost != NULL && screen->scene.twin_offset == 0)) {
        ghost_moment = moment_of_ghost(right.trace, right.moment->playhead);
        ghost = stage_of_ghost(&right, &ghost_moment, is_twin ? CAST_TWIN : CAST_OVERLAY);
        right.overlay = &ghost;
        right.moment = is_twin ? &ghost_moment : right.moment;
    }
    SDL_RenderSetClipRect(canvas->renderer, &right.viewport);
    const bool is_sharp = board_cache_draw(canvas, &right, may_defer);
    draw_hover(canvas, &right);
    draw_game(canvas, is_twin ? &ghost : &right);
    if (right.scenario->puzzle->naming != CELLS_BY_NUMBER) {
        draw_rulers(canvas, &right);
    }
    SDL_RenderSetClipRect(canvas->renderer, NULL);
    return is_sharp;
}
