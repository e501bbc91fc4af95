/* A growing snake: a kept sprite for each cell of its body, and a fresh one for its head. */
#include "stage.h"

enum { HEAD_NOTCHES = 64 };

typedef const Sprite *PieceSprites[BODY_FULL_GROWN + 1][HEADING_COUNT][HEADING_COUNT];

static const Sprite *piece_sprite(Canvas *canvas, const Head *piece, int size)
{
    Sprite *sprite = sprite_named(&canvas->sprites, "body %d %zu %d %d", size, piece->index,
                                  (int)piece->entered, (int)piece->leaving);
    if (sprite->texture == NULL) {
        cairo_t *cr = painting_of_square(size);
        cairo_translate(cr, 0.5, 0.5);
        art_body(cr, piece, false);
        sprite_finish(&canvas->sprites, sprite, cr);
    }
    return sprite;
}

static void draw_piece(Canvas *canvas, const Stage *stage, PieceSprites kept, Cell cell,
                       size_t index)
{
    const Trace *trace = stage->scene->trace;
    const Head piece = {
        .index = index < BODY_FULL_GROWN ? index : BODY_FULL_GROWN,
        .entered = body_entry(trace, index),
        .leaving = body_entry(trace, index + 1),
        .advance = 0.8,
    };
    const Sprite **sprite = &kept[piece.index][piece.entered][piece.leaving];
    if (*sprite == NULL) {
        *sprite = piece_sprite(canvas, &piece, (int)lround(stage->zoom));
    }
    sprite_draw_part(&canvas->sprites, *sprite, NULL, pixels_of(stage_cell(stage, cell)),
                     palette.white);
}

static void draw_pieces(Canvas *canvas, const Stage *stage)
{
    const Board *board = &stage->scenario->board;
    const Cells cells = cells_within(board, stage_view(stage));
    PieceSprites kept = {0};
    for (Spot spot = {cells.top, 0}; spot.row < cells.bottom; spot.row++) {
        for (spot.col = cells.left; spot.col < cells.right; spot.col++) {
            const Cell cell = board_cell(board, spot);
            const size_t index = trace_first_visit(stage->scene->trace, cell);
            if (index < stage->scene->moment.head.index) {
                draw_piece(canvas, stage, kept, cell, index);
            }
        }
    }
}

/* On the tiniest cells it is drawn larger than life, so that it can be found. */
static void draw_head(Canvas *canvas, const Stage *stage)
{
    const int size =
        (int)lround(stage->zoom < LEAST_DETAILED_ZOOM ? 14 * stage->scale : stage->zoom);
    Head head = stage->scene->moment.head;
    const long advance =
        stage->zoom < LEAST_DETAILED_ZOOM ? 0 : lround(head.advance * HEAD_NOTCHES);
    const long angle = lround(head.angle / TAU * HEAD_NOTCHES);
    head.index = stage->zoom < LEAST_DETAILED_ZOOM ? 0 : SDL_min(head.index, BODY_FULL_GROWN);
    head.advance = (double)advance / HEAD_NOTCHES;
    head.angle = (double)angle * TAU / HEAD_NOTCHES;

    /* From the cell's centre, in cells: its own surroundings and those of the next. */
    const Rect reach = rect_union(
        rect_around((Point){0, 0}, 1.5, 1.5),
        rect_around(point_moved((Point){0, 0}, heading_vector(head.leaving), head.advance), 1.5,
                    1.5));
    const SDL_Rect area = pixels_of(
        (Rect){(reach.x + 0.5) * size, (reach.y + 0.5) * size, reach.w * size, reach.h * size});
    Sprite *sprite = sprite_named(&canvas->sprites, "head %d %zu %d %d %ld %ld", size, head.index,
                                  (int)head.entered, (int)head.leaving, advance, angle);
    if (sprite->texture == NULL) {
        cairo_t *cr = painting_begin(area.w, area.h);
        cairo_translate(cr, size / 2.0 - area.x, size / 2.0 - area.y);
        cairo_scale(cr, size, size);
        art_body(cr, &head, true);
        sprite_finish(&canvas->sprites, sprite, cr);
    }
    const SDL_Rect cell =
        pixels_of(rect_around(rect_centre(stage_cell(stage, head.cell)), size, size));
    sprite_draw(&canvas->sprites, sprite, cell.x + area.x, cell.y + area.y, palette.white);
}

/* The edge has no cell to mark, so a bar lies along it. */
static void draw_obstacle(Canvas *canvas, const Stage *stage)
{
    const Moment *moment = &stage->scene->moment;
    const Board *board = &stage->scenario->board;
    if (moment->step->landed != NO_CELL) {
        stage_draw_stop_mark(canvas, stage, moment->step->landed, moment->stop);
        return;
    }
    const Point ahead = heading_vector(moment->head.leaving);
    const double thickness = 7 * stage->scale;
    const double length = fmax(stage->zoom, 3 * thickness);
    const Point edge =
        stage_point(stage, point_moved(place_of_cell(board, moment->head.cell), ahead, 0.5));
    draw_box(canvas,
             rect_around(point_moved(edge, ahead, thickness / 2), ahead.x == 0 ? length : thickness,
                         ahead.x == 0 ? thickness : length),
             thickness, colour_faded(palette.danger, moment->stop));
}

void stage_draw_body(Canvas *canvas, const Stage *stage)
{
    if (stage->zoom < LEAST_DETAILED_ZOOM) {
        stage_draw_specks(canvas, stage, stage->scene->moment.head.index, palette.snakes[0].fill);
    } else {
        draw_pieces(canvas, stage);
    }
    if (stage->scene->moment.stop > 0) {
        draw_obstacle(canvas, stage);
    }
    draw_head(canvas, stage);
}
