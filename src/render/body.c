/* A steered snake, its ghost and its apples: a kept sprite for each cell, and fresh ones for what
 * moves. */
#include "stage.h"

enum { NOTCHES = 64, TAIL_NOTCHES = 16 };

static double notched(double share, int notches)
{
    return round(share * notches) / notches;
}

/* ---- Apples ---- */

static bool has_apple(const Stage *stage, Cell cell)
{
    return scenario_tile_look(stage->scenario, cell) == TILE_LOOKS_APPLE &&
           trace_tile_look(stage->scene->trace, cell, stage->scene->moment.head.steps) ==
               TILE_LOOKS_APPLE;
}

/* One that is about to be eaten shrinks into the mouth. */
static void draw_apple(Canvas *canvas, const Stage *stage, const Sprite *whole, Cell cell)
{
    const Point place = place_of_cell(&stage->scenario->board, cell);
    const double size = ease(point_distance(place, stage->scene->moment.head.at) / 0.7);
    const Sprite *sprite = size >= 1 ? whole
                                     : art_sprite(canvas, stage->zoom * notched(size, TAIL_NOTCHES),
                                                  "apple", art_apple);
    draw_centred(canvas, sprite, stage_point(stage, place), palette.white);
}

/* Crumbs fly from the mouth while it swallows. */
static void draw_crumbs(Canvas *canvas, const Stage *stage)
{
    enum { CRUMBS = 7 };
    const Head *head = &stage->scene->moment.head;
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

static const Sprite *piece_sprite(Canvas *canvas, const Head *piece, int size)
{
    Sprite *sprite =
        sprite_named(&canvas->sprites, "body %d %zu %d %d %.3f %.0f", size, piece->index,
                     (int)piece->entered, (int)piece->leaving, piece->tail, piece->gulp);
    if (sprite->texture == NULL) {
        cairo_t *cr = painting_of_square(size);
        cairo_translate(cr, 0.5, 0.5);
        art_body(cr, piece, false);
        sprite_finish(&canvas->sprites, sprite, cr);
    }
    return sprite;
}

/* The head came to `cell` after `steps` steps. */
static void draw_piece(Canvas *canvas, const Stage *stage, PieceSprites kept, Cell cell,
                       size_t steps)
{
    const Trace *trace = stage->scene->trace;
    const Head *head = &stage->scene->moment.head;
    const bool holds_meal = steps > 0 && step_eats(trace, steps - 1);
    const Head piece = {
        .index = MIN(steps + head->index - head->steps, BODY_FULL_GROWN),
        .entered = body_entry(trace, steps),
        .leaving = body_entry(trace, steps + 1),
        .advance = 0.8,
        .tail = notched(head->tail, TAIL_NOTCHES),
        .gulp = holds_meal,
    };
    const Sprite **sprite = &kept[piece.index][piece.entered][piece.leaving][holds_meal];
    if (*sprite == NULL) {
        *sprite = piece_sprite(canvas, &piece, (int)lround(stage->zoom));
    }
    sprite_draw_part(&canvas->sprites, *sprite, NULL, pixels_of(stage_cell(stage, cell)),
                     palette.white);
}

static void draw_cells(Canvas *canvas, const Stage *stage)
{
    const Board *board = &stage->scenario->board;
    const Head *head = &stage->scene->moment.head;
    const Cells cells = cells_within(board, stage_view(stage));
    const Sprite *apple = art_sprite(canvas, stage->zoom, "apple", art_apple);
    PieceSprites kept = {0};
    for (Spot spot = {cells.top, 0}; spot.row < cells.bottom; spot.row++) {
        for (spot.col = cells.left; spot.col < cells.right; spot.col++) {
            const Cell cell = board_cell(board, spot);
            const int32_t came = trace_layer(stage->scene->trace, EVENT_COVER, cell, head->steps);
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
    const Trace *trace = stage->scene->trace;
    const Head *head = &stage->scene->moment.head;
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

static void draw_tiny_cells(Canvas *canvas, const Stage *stage)
{
    const Head *head = &stage->scene->moment.head;
    if (head->index > LONGEST_TRAIL || grows_apples(stage->scenario->puzzle)) {
        stage_draw_bitmap(canvas, stage, ink_cells);
    }
    if (head->index <= LONGEST_TRAIL) {
        stage_draw_trail(canvas, stage, head->steps - head->index, head->steps,
                         palette.snakes[0].fill);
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
    Head head = stage->scene->moment.head;
    head.index = is_tiny ? 0 : MIN(head.index, BODY_FULL_GROWN);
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
    Sprite *sprite = sprite_named(&canvas->sprites, "head %d %zu %d %d %.3f %.3f %.3f %.3f", size,
                                  head.index, (int)head.entered, (int)head.leaving, head.advance,
                                  head.angle, head.tail, head.gulp);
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
    const Moment *moment = &stage->scene->moment;
    const Head *head = &moment->head;
    return trace_layer(stage->scene->trace, EVENT_COVER, moment->step->landed, head->steps) ==
           (int32_t)(head->steps - head->index);
}

/* A cross would hide the very tail that is in the way, so its cell is framed, and says so. */
static void draw_tail_in_the_way(Canvas *canvas, const Stage *stage)
{
    const Moment *moment = &stage->scene->moment;
    const Rect cell = stage_cell(stage, moment->step->landed);
    const Point centre = rect_centre(cell);
    const double size = fmax(stage->zoom, 14 * stage->scale);
    const double font = clamp(size * 0.15, 10 * stage->scale, 16 * stage->scale);
    const Colour danger = colour_faded(palette.danger, moment->stop);
    draw_box(canvas, rect_around(centre, size * 0.9, size * 0.9), size * 0.12,
             colour_faded(danger, 0.22));
    draw_ring(canvas, rect_around(centre, size * 0.97, size * 0.97), size * 0.14, size * 0.07,
              danger);

    /* On the side that has neither the head nor the rest of the tail. */
    const Heading onward =
        body_entry(stage->scene->trace, moment->head.steps - moment->head.index + 1);
    const double side = moment->head.leaving == SOUTH || onward == NORTH ? 1 : -1;
    draw_tag(canvas, (Point){centre.x, centre.y + side * size * 0.46}, font, danger,
             colour_faded(palette.white, moment->stop), "tail");
}

/* The edge has no cell to mark, so a bar lies along it. */
static void draw_obstacle(Canvas *canvas, const Stage *stage)
{
    const Moment *moment = &stage->scene->moment;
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

/* ---- The ghost ---- */

static const double ghost_opacity = 0.5;

/* Its body lies a little aside, so that it shows beneath the right one. */
static const Point ghost_shift = {0.14, -0.14};

/* Whether a ghost's body runs from one cell straight on to another. */
static bool leads_to(const Stage *stage, Cell from, Cell to)
{
    const Trace *ghost = stage->scene->trace->ghost;
    const int32_t came = trace_layer(ghost, EVENT_COVER, to, stage->ghost->head.steps);
    return came > 0 && (size_t)came <= ghost->count && ghost->steps[came - 1].from == from &&
           trace_layer(ghost, EVENT_COVER, from, stage->ghost->head.steps) != NO_VALUE;
}

static unsigned ghost_links(const Stage *stage, Spot spot)
{
    const Board *board = &stage->scene->trace->ghost->scenario->board;
    const Cell cell = board_cell(board, spot);
    unsigned links = 0;
    for (Heading heading = NORTH; heading < HEADING_COUNT; heading++) {
        const Spot next = spot_ahead(spot, heading);
        const Cell other = board_has(board, next) ? board_cell(board, next) : NO_CELL;
        links |= (unsigned)(leads_to(stage, cell, other) || leads_to(stage, other, cell))
                 << (unsigned)heading;
    }
    return links;
}

static void draw_ghost_piece(Canvas *canvas, const Stage *stage, Point place, unsigned links)
{
    const int size = (int)lround(fmax(stage->zoom, LEAST_DETAILED_ZOOM));
    Sprite *sprite = sprite_named(&canvas->sprites, "ghost body %d %u", size, links);
    if (sprite->texture == NULL) {
        cairo_t *cr = painting_of_square(size);
        art_ghost_body(cr, links);
        sprite_finish(&canvas->sprites, sprite, cr);
    }
    const SDL_Rect to =
        pixels_of(rect_around(stage_point(stage, point_moved(place, ghost_shift, 1)), size, size));
    sprite_draw(&canvas->sprites, sprite, to.x, to.y, colour_faded(palette.white, ghost_opacity));
}

/* Its latest cells are enough to show where it went. */
static void draw_ghost_body(Canvas *canvas, const Stage *stage)
{
    const Trace *ghost = stage->scene->trace->ghost;
    const Scenario *wrong = ghost->scenario;
    const size_t end = stage->ghost->head.steps;
    const Rect view = rect_inset(stage_view(stage), -1, -1);
    for (size_t steps = end - MIN(end, LONGEST_TRAIL); steps <= end; steps++) {
        const Cell cell = steps == 0 ? wrong->start : ghost->steps[steps - 1].to;
        if (trace_layer(ghost, EVENT_COVER, cell, end) != (int32_t)steps) {
            continue;
        }
        const Spot spot = board_spot(&wrong->board, cell);
        const Point place =
            place_of_spot((Spot){spot.row + wrong->corner.row, spot.col + wrong->corner.col});
        if (rect_contains(view, place)) {
            draw_ghost_piece(canvas, stage, place, ghost_links(stage, spot));
        }
    }
}

static void draw_ghost_head(Canvas *canvas, const Stage *stage)
{
    const int size = head_pixels(stage);
    const double angle = notched(stage->ghost->head.angle / TAU, NOTCHES) * TAU;
    Sprite *sprite = sprite_named(&canvas->sprites, "ghost head %d %.3f", size, angle);
    if (sprite->texture == NULL) {
        cairo_t *cr = painting_begin(2 * size, 2 * size);
        cairo_scale(cr, size, size);
        cairo_translate(cr, 1, 1);
        art_ghost_head(cr, angle);
        sprite_finish(&canvas->sprites, sprite, cr);
    }
    const Point at = stage_point(stage, point_moved(stage->ghost->head.at, ghost_shift, 1));
    sprite_draw(&canvas->sprites, sprite, (int)lround(at.x) - size, (int)lround(at.y) - size,
                colour_faded(palette.white, mix(ghost_opacity, 1, 0.6)));
}

void stage_draw_body(Canvas *canvas, const Stage *stage)
{
    if (stage->ghost != NULL) {
        draw_ghost_body(canvas, stage);
    }
    if (stage->zoom < LEAST_DETAILED_ZOOM) {
        draw_tiny_cells(canvas, stage);
    } else {
        draw_cells(canvas, stage);
    }
    if (stage->ghost != NULL) {
        draw_ghost_head(canvas, stage);
    }
    if (stage->scene->moment.stop > 0) {
        draw_obstacle(canvas, stage);
    }
    draw_head(canvas, stage);
    draw_crumbs(canvas, stage);
    draw_start_label(canvas, stage);
}
