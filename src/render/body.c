/* A steered snake and its apples: a kept sprite for each cell, and fresh ones for what
 * moves. */
#include "stage.h"

enum { NOTCHES = 64, TAIL_NOTCHES = 16 };

static double notched(double share, int notches)
{
    return round(share * notches) / notches;
}

static Skin skin_of(const Stage *stage)
{
    return stage->cast == CAST_RIGHT ? palette.snakes[0] : palette.ghost;
}

static Colour tint_of(const Stage *stage)
{
    return colour_faded(palette.white, stage->cast == CAST_OVERLAY ? 0.7 : 1);
}

/* ---- Apples ---- */

static bool has_apple(const Stage *stage, Cell cell)
{
    return stage->cast != CAST_OVERLAY &&
           scenario_tile_look(stage->scenario, cell) == TILE_LOOKS_APPLE &&
           trace_tile_look(stage->trace, cell, stage->moment->head.steps) == TILE_LOOKS_APPLE;
}

/* One that is about to be eaten shrinks into the mouth. */
static void draw_apple(Canvas *canvas, const Stage *stage, const Sprite *whole, Cell cell)
{
    const Point place = place_of_cell(&stage->scenario->board, cell);
    const double size = ease(point_distance(place, stage->moment->head.at) / 0.7);
    const Sprite *sprite = size >= 1 ? whole
                                     : art_sprite(canvas, stage->zoom * notched(size, TAIL_NOTCHES),
                                                  "apple", art_apple);
    draw_centred(canvas, sprite, stage_point(stage, place), palette.white);
}

/* Crumbs fly from the mouth while it swallows. */
static void draw_crumbs(Canvas *canvas, const Stage *stage)
{
    enum { CRUMBS = 7 };
    const Head *head = &stage->moment->head;
    for (int crumb = 0; crumb < CRUMBS && head->gulp > 0 && head->gulp < 1; crumb++) {
        const double angle = head->angle + (crumb / (CRUMBS - 1.0) - 0.5) * TAU * 0.6;
        const Point place = point_moved(head->at, (Point){sin(angle), -cos(angle)},
                                        0.4 + (0.2 + 0.15 * (crumb % 2)) * head->gulp);
        draw_disc(canvas, stage_point(stage, place), stage->zoom * 0.1,
                  colour_faded(palette.apple, 2 * (1 - head->gulp)));
    }
}

/* ---- The body ---- */

/* By the distance from the tail, the ways in and out, and whether it holds a meal. */
typedef const Sprite *PieceSprites[BODY_FULL_GROWN + 1][HEADING_COUNT][HEADING_COUNT][2];

static const Sprite *piece_sprite(Canvas *canvas, const Stage *stage, const Head *piece)
{
    const int size = (int)lround(stage->zoom);
    Sprite *sprite = sprite_named(&canvas->sprites, "body %x %d %zu %d %d %.3f %.0f",
                                  skin_of(stage).fill, size, piece->index, (int)piece->entered,
                                  (int)piece->leaving, piece->tail, piece->gulp);
    if (sprite->texture == NULL) {
        cairo_t *cr = painting_of_square(size);
        cairo_translate(cr, 0.5, 0.5);
        art_body(cr, piece, false, skin_of(stage));
        sprite_finish(&canvas->sprites, sprite, cr);
    }
    return sprite;
}

/* How many cells lie behind the one that the head came to after `steps` steps, as far as that
 * shows. A ghost may wait, or leave gaps in its body, so its cells are counted one by one. */
static size_t cells_behind(const Stage *stage, size_t steps)
{
    const Head *head = &stage->moment->head;
    if (stage->cast == CAST_RIGHT) {
        return MIN(steps + head->index - head->steps, BODY_FULL_GROWN);
    }
    size_t count = 0;
    for (; steps > 0 && count < BODY_FULL_GROWN; count++) {
        const int32_t came = trace_layer(stage->trace, EVENT_COVER,
                                         stage->trace->steps[steps - 1].from, head->steps);
        if (came == NO_VALUE) {
            break;
        }
        steps = MIN((size_t)came, steps - 1);
    }
    return count;
}

/* The head came to `cell` after `steps` steps. */
static void draw_piece(Canvas *canvas, const Stage *stage, PieceSprites kept, Cell cell,
                       size_t steps)
{
    const Trace *trace = stage->trace;
    const Head *head = &stage->moment->head;
    const bool holds_meal = steps > 0 && step_eats(trace, steps - 1);
    const Head piece = {
        .index = cells_behind(stage, steps),
        .entered = body_entry(trace, steps),
        .leaving = body_entry(trace, MIN(steps + 1, trace->count)),
        .advance = 0.8,
        .tail = notched(head->tail, TAIL_NOTCHES),
        .gulp = holds_meal,
    };
    const Sprite **sprite = &kept[piece.index][piece.entered][piece.leaving][holds_meal];
    if (*sprite == NULL) {
        *sprite = piece_sprite(canvas, stage, &piece);
    }
    sprite_draw_part(&canvas->sprites, *sprite, NULL, pixels_of(stage_cell(stage, cell)),
                     tint_of(stage));
}

static void draw_cells(Canvas *canvas, const Stage *stage)
{
    const Board *board = &stage->scenario->board;
    const Head *head = &stage->moment->head;
    const Cells cells = cells_within(board, stage_view(stage));
    const Sprite *apple = art_sprite(canvas, stage->zoom, "apple", art_apple);
    PieceSprites kept = {0};
    for (Spot spot = {cells.top, 0}; spot.row < cells.bottom; spot.row++) {
        for (spot.col = cells.left; spot.col < cells.right; spot.col++) {
            const Cell cell = board_cell(board, spot);
            const int32_t came = trace_layer(stage->trace, EVENT_COVER, cell, head->steps);
            if (came != NO_VALUE && cell != head->cell) {
                draw_piece(canvas, stage, kept, cell, (size_t)came);
            } else if (has_apple(stage, cell)) {
                draw_apple(canvas, stage, apple, cell);
            }
        }
    }
}

static bool grows_apples(const Puzzle *puzzle)
{
    bool has_any = false;
    for (size_t i = 0; i < puzzle->tile_count; i++) {
        has_any |= puzzle->tiles[i].look == TILE_LOOKS_APPLE;
    }
    return has_any;
}

/* A cell where the head has not yet been is as it was at the start, which is quick to find. */
static void ink_cells(const Stage *stage, int32_t row, Range cols, Colour *by_col)
{
    const Trace *trace = stage->trace;
    const Head *head = &stage->moment->head;
    const Cell first = board_cell(&stage->scenario->board, (Spot){row, 0});
    const Tile *tiles = stage->scenario->tiles == NULL ? NULL : stage->scenario->tiles + first;
    const TileKind *kinds = stage->scenario->puzzle->tiles;
    bool is_reached[MAX_SIDE] = {false};
    trace_mark_visits(trace, row, cols, head->steps, is_reached);
    for (int32_t col = cols.min; col <= cols.max; col++) {
        if (!is_reached[col]) {
            const bool is_apple = tiles != NULL && kinds[tiles[col]].look == TILE_LOOKS_APPLE;
            by_col[col] = is_apple ? palette.apple : by_col[col];
        } else if (head->index == head->steps ||
                   trace_layer(trace, EVENT_COVER, first + col, head->steps) != NO_VALUE) {
            by_col[col] = palette.snakes[0].fill;
        }
    }
}

/* A ghost's latest cells are enough to show where it went. */
static void draw_tiny_cells(Canvas *canvas, const Stage *stage)
{
    const Head *head = &stage->moment->head;
    const bool is_long = head->index > LONGEST_TRAIL;
    if (stage->cast == CAST_RIGHT && (is_long || grows_apples(stage->scenario->puzzle))) {
        stage_draw_bitmap(canvas, stage, ink_cells);
    }
    if (stage->cast != CAST_RIGHT || !is_long) {
        const size_t length = MIN(MIN(head->index, head->steps), LONGEST_TRAIL);
        stage_draw_trail(canvas, stage, head->steps - length, head->steps, skin_of(stage).fill);
    }
}

/* On the tiniest cells a head is drawn larger than life, so that it can be found. */
static int head_pixels(const Stage *stage)
{
    return (int)lround(stage->zoom < LEAST_DETAILED_ZOOM ? 14 * stage->scale : stage->zoom);
}

static void draw_head(Canvas *canvas, const Stage *stage)
{
    const int size = head_pixels(stage);
    const bool is_tiny = stage->zoom < LEAST_DETAILED_ZOOM;
    Head head = stage->moment->head;
    size_t came = head.steps;
    while (came > 0 && stage->trace->steps[came - 1].from == stage->trace->steps[came - 1].to) {
        came--;
    }
    head.entered = body_entry(stage->trace, came);
    head.leaving = head.advance > 0 ? head.leaving : head.entered;
    head.index = is_tiny ? 1 : cells_behind(stage, came);
    head.advance = is_tiny ? 0 : notched(head.advance, NOTCHES);
    head.angle = notched(head.angle / TAU, NOTCHES) * TAU;
    head.tail = is_tiny ? 0 : notched(head.tail, TAIL_NOTCHES);
    head.gulp = notched(head.gulp, TAIL_NOTCHES);

    /* From the cell's centre, in cells: its own surroundings and those of the next. */
    const Rect reach = rect_union(
        rect_around((Point){0, 0}, 1.5, 1.5),
        rect_around(point_moved((Point){0, 0}, heading_vector(head.leaving), head.advance), 1.5,
                    1.5));
    const SDL_Rect area = pixels_of(
        (Rect){(reach.x + 0.5) * size, (reach.y + 0.5) * size, reach.w * size, reach.h * size});
    Sprite *sprite =
        sprite_named(&canvas->sprites, "head %x %d %zu %d %d %.3f %.3f %.3f %.3f",
                     skin_of(stage).fill, size, head.index, (int)head.entered, (int)head.leaving,
                     head.advance, head.angle, head.tail, head.gulp);
    if (sprite->texture == NULL) {
        cairo_t *cr = painting_begin(area.w, area.h);
        cairo_translate(cr, size / 2.0 - area.x, size / 2.0 - area.y);
        cairo_scale(cr, size, size);
        art_body(cr, &head, true, skin_of(stage));
        sprite_finish(&canvas->sprites, sprite, cr);
    }
    const SDL_Rect cell =
        pixels_of(rect_around(rect_centre(stage_cell(stage, head.cell)), size, size));
    sprite_draw(&canvas->sprites, sprite, cell.x + area.x, cell.y + area.y, tint_of(stage));
}

/* The word lies on top, as the snake may cover all of its cell. */
static void draw_start_label(Canvas *canvas, const Stage *stage)
{
    if (stage->zoom >= LEAST_LETTERED_ZOOM * stage->scale) {
        const double font = clamp(stage->zoom * 0.1, 8 * stage->scale, 14 * stage->scale);
        const Rect cell = stage_cell(stage, stage->scenario->start);
        const double half = (text_width(canvas, FACE_BOLD, font, "START") + font) / 2;
        draw_tag(canvas,
                 (Point){cell.x + cell.w * 0.04 + half, cell.y + cell.h * 0.96 - font * 0.75}, font,
                 palette.start, palette.label, "START");
    }
}

/* ---- What stops it ---- */

static bool meets_tail(const Stage *stage)
{
    const Moment *moment = stage->moment;
    const Head *head = &moment->head;
    return trace_layer(stage->trace, EVENT_COVER, moment->step->landed, head->steps) ==
           (int32_t)(head->steps - head->index);
}

/* A cross would hide the very tail that is in the way, so its cell is framed, and says so. */
static void draw_tail_in_the_way(Canvas *canvas, const Stage *stage)
{
    const Moment *moment = stage->moment;
    const Rect cell = stage_cell(stage, moment->step->landed);
    const Point centre = rect_centre(cell);
    const double size = fmax(stage->zoom, 14 * stage->scale);
    const double font = clamp(size * 0.15, 10 * stage->scale, 16 * stage->scale);
    const Colour danger = colour_faded(palette.danger, moment->stop);
    draw_box(canvas, rect_around(centre, size * 0.9, size * 0.9), size * 0.12,
             colour_faded(danger, 0.22));
    draw_ring(canvas, rect_around(centre, size * 0.97, size * 0.97), size * 0.12,
              fmin(size * 0.07, 6 * stage->scale), danger);

    /* On the side that has neither the head nor the rest of the tail. */
    const Heading onward = body_entry(stage->trace, moment->head.steps - moment->head.index + 1);
    const double side = moment->head.leaving == SOUTH || onward == NORTH ? 1 : -1;
    draw_tag(canvas, (Point){centre.x, centre.y + side * size * 0.46}, font, danger,
             colour_faded(palette.white, moment->stop), "tail");
}

/* The edge has no cell to mark, so a bar lies along it. */
static void draw_obstacle(Canvas *canvas, const Stage *stage)
{
    const Moment *moment = stage->moment;
    const Board *board = &stage->scenario->board;
    if (meets_tail(stage)) {
        draw_tail_in_the_way(canvas, stage);
        return;
    }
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

static void draw_snake(Canvas *canvas, const Stage *stage)
{
    (stage->zoom < LEAST_DETAILED_ZOOM ? draw_tiny_cells : draw_cells)(canvas, stage);
    if (stage->moment->stop > 0 && stage->cast != CAST_OVERLAY) {
        draw_obstacle(canvas, stage);
    }
    draw_head(canvas, stage);
}

void stage_draw_body(Canvas *canvas, const Stage *stage)
{
    if (stage->overlay != NULL) {
        draw_snake(canvas, stage->overlay);
    }
    draw_snake(canvas, stage);
    draw_crumbs(canvas, stage);
    draw_start_label(canvas, stage);
}
