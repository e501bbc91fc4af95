/* Row and column numbers beside the board. Once it outgrows the view they stay at the edge. */
#include "stage.h"

enum { RULER_FONT = 12, RULER_HEIGHT = 22 };

/* Every how many cells a number has room: 1, 2, 5, 10, 20 and so on. */
static int32_t label_interval(double zoom, double room)
{
    static const int32_t steps[] = {1, 2, 5};
    int32_t power = 1;
    for (size_t i = 0;; i++) {
        power *= i > 0 && i % 3 == 0 ? 10 : 1;
        if (steps[i % 3] * power * zoom >= room) {
            return steps[i % 3] * power;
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

void stage_draw_rulers(Canvas *canvas, const Stage *stage)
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
        const Point pawn = stage_point(stage, stage->scene->moment.pawns[0].at);
        const bool is_covered =
            pawn.x < stage->origin.x && fabs(pawn.y - y) < fmax(stage->zoom * 0.4, height / 2);
        if ((row + origin) % row_interval == 0 && y > across.y + height && !is_covered) {
            draw_number(canvas, stage, (Point){rect_centre(down).x, y}, row + origin,
                        row == hovered.row);
        }
    }
}
