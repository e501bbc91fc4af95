/* The board's frame, tiles, walls and track. */
#include "ground.h"

enum { SHADOW_RINGS = 6, LEAST_ROUNDED_ZOOM = 12 };

Cells cells_within(const Board *board, Rect cells)
{
    return (Cells){
        .top = (int32_t)clamp(floor(cells.y), 0, board->rows),
        .bottom = (int32_t)clamp(ceil(cells.y + cells.h), 0, board->rows),
        .left = (int32_t)clamp(floor(cells.x), 0, board->cols),
        .right = (int32_t)clamp(ceil(cells.x + cells.w), 0, board->cols),
    };
}

Rect patch_rect(const Patch *patch, double reach)
{
    const SDL_Rect area = patch->area;
    const double zoom = patch->zoom;
    return rect_inset((Rect){area.x / zoom, area.y / zoom, area.w / zoom, area.h / zoom}, -reach,
                      -reach);
}

cairo_t *patch_begin(const Patch *patch)
{
    cairo_t *cr = painting_begin(patch->area.w, patch->area.h);
    cairo_translate(cr, -patch->area.x, -patch->area.y);
    cairo_scale(cr, patch->zoom, patch->zoom);
    return cr;
}

cairo_t *patch_begin_stamp(const Patch *patch, Rect reach)
{
    const double zoom = patch->zoom;
    Patch stamp = *patch;
    stamp.area = pixels_of((Rect){reach.x * zoom, reach.y * zoom, reach.w * zoom, reach.h * zoom});
    return patch_begin(&stamp);
}

void patch_stamp(cairo_t *cr, const Patch *patch, const Sprite *sprite, Spot spot)
{
    cairo_matrix_t cells;
    cairo_get_matrix(cr, &cells);
    cairo_identity_matrix(cr);
    cairo_set_source_surface(cr, sprite->stamp, round(spot.col * patch->zoom) - patch->area.x,
                             round(spot.row * patch->zoom) - patch->area.y);
    cairo_paint(cr);
    cairo_set_matrix(cr, &cells);
}

static const Scenario *scenario_of(const Patch *patch)
{
    return patch->scene->trace->scenario;
}

static const Ground *ground_of(const Patch *patch)
{
    return scenario_of(patch)->board.winding ? &patch->theme->track : &patch->theme->field;
}

Colour ground_tile_colour(const Patch *patch, Spot spot)
{
    const Scenario *scenario = scenario_of(patch);
    const Cell cell = board_cell(&scenario->board, spot);
    if (patch->scene->heat != NULL) {
        return theme_heat(heat_of_cell(patch->scene->heat, cell));
    }
    if (scenario->board.winding && cell == scenario->board.last) {
        return palette.goal;
    }
    if (cell == scenario->start) {
        return palette.start;
    }
    return ground_of(patch)->tiles[(spot.row + spot.col) % 2];
}

double ground_frame_width(const Patch *patch)
{
    return clamp(patch->zoom * 0.08, 4 * patch->scale, 7 * patch->scale) / patch->zoom;
}

static void paint_frame(cairo_t *cr, const Patch *patch)
{
    const Board *board = &scenario_of(patch)->board;
    const double width = ground_frame_width(patch);
    const double point = patch->scale / patch->zoom;
    const Rect inside = {0, 0, board->cols, board->rows};
    const Rect wanted = patch_rect(patch, 0);
    const Rect covered = rect_intersection(inside, wanted);
    if (covered.w * covered.h >= wanted.w * wanted.h * 0.9999) {
        art_colour(cr, ground_of(patch)->frame);
        cairo_paint(cr);
        return;
    }
    art_colour(cr, patch->theme->inks[INK_BACKDROP]);
    cairo_paint(cr);
    const Rect frame = rect_inset(inside, -width, -width);
    for (int ring = SHADOW_RINGS; ring > 0; ring--) {
        Rect shadow = rect_inset(frame, -ring * point, -ring * point);
        shadow.y += 2 * point;
        art_rounded(cr, shadow, 2 * width + ring * point);
        art_fill(cr, patch->theme->board_shadow);
    }
    art_rounded(cr, frame, 2 * width);
    art_fill(cr, ground_of(patch)->frame);
}

/* Whole pixels between tiles, so that every gap is as crisp as the next. */
static void add_tile(cairo_t *cr, const Patch *patch)
{
    const double gap = fmax(1, round(patch->zoom * 0.028));
    const double before = floor(gap / 2) / patch->zoom;
    const double side = 1 - gap / patch->zoom;
    if (patch->zoom < LEAST_ROUNDED_ZOOM) {
        cairo_rectangle(cr, 0, 0, 1, 1);
    } else {
        art_rounded(cr, (Rect){before, before, side, side}, 0.09);
    }
}

/* The start and the goal have a border too, so that they stand out without their colours. */
static void paint_landmark(cairo_t *cr, const Patch *patch, Spot spot)
{
    const Scenario *scenario = scenario_of(patch);
    const Cell cell = board_cell(&scenario->board, spot);
    const bool is_goal = scenario->board.winding && cell == scenario->board.last;
    if (is_goal || cell == scenario->start) {
        art_rounded(cr, rect_around(place_of_spot(spot), 0.945, 0.945), 0.08);
        art_stroke(cr, colour_mix(is_goal ? palette.goal : palette.start, palette.black, 0.32),
                   fmax(0.028, 1 / patch->zoom));
    }
}

static void paint_tile(cairo_t *cr, const Patch *patch, Spot spot)
{
    const Scenario *scenario = scenario_of(patch);
    const Colour colour = ground_tile_colour(patch, spot);
    const bool is_wall =
        scenario_tile_look(scenario, board_cell(&scenario->board, spot)) == TILE_LOOKS_WALL;
    Sprite *tile = sprite_named(patch->sprites, "tile %ld %x %d", lround(patch->zoom),
                                colour_argb(colour), is_wall);
    if (tile->stamp == NULL) {
        cairo_t *stamp = patch_begin_stamp(patch, (Rect){0, 0, 1, 1});
        add_tile(stamp, patch);
        art_fill(stamp, colour);
        if (is_wall) {
            art_wall(stamp);
        }
        sprite_finish_stamp(patch->sprites, tile, stamp);
    }
    patch_stamp(cr, patch, tile, spot);
    paint_landmark(cr, patch, spot);
}

static void paint_start_beside(cairo_t *cr, const Patch *patch)
{
    const Scenario *scenario = scenario_of(patch);
    if (scenario->start < scenario->board.first) {
        const Rect pad = rect_around(place_of_cell(&scenario->board, scenario->start), 0.96, 0.96);
        art_rounded(cr, pad, 0.14);
        art_fill(cr, palette.start);
    }
}

/* The line of the walk along one row and up to the next, with arrows that show its direction. */
static void paint_track_row(cairo_t *cr, const Patch *patch, Cells cells, int32_t row)
{
    const Board *board = &scenario_of(patch)->board;
    const double way = board_row_heading(board, row) == EAST ? 1 : -1;
    const double y = row + 0.5;
    const double end = way > 0 ? board->cols - 0.5 : 0.5;
    const double line = fmax(0.03, 1 / patch->zoom);
    art_line(cr, (Point){fmax(0.5, cells.left), y},
             (Point){fmin(board->cols - 0.5, cells.right), y});
    if (row > 0) {
        art_line(cr, (Point){end, y}, (Point){end, y - 1});
    }
    art_stroke(cr, palette.track_line, line);

    const double size = fmax(0.07, 2.2 * patch->scale / patch->zoom);
    const int32_t every = patch->zoom < 30 * patch->scale ? 4 : 2;
    for (int32_t col = cells.left; col <= cells.right && col < board->cols; col++) {
        if (col % every == 1) {
            art_line(cr, (Point){col - way * size / 2, y - size}, (Point){col + way * size / 2, y});
            cairo_line_to(cr, col - way * size / 2, y + size);
        }
    }
    art_stroke(cr, palette.arrow, line);
}

static Colour speck_colour(const Patch *patch, Spot spot)
{
    const Scenario *scenario = scenario_of(patch);
    switch (scenario_tile_look(scenario, board_cell(&scenario->board, spot))) {
    case TILE_LOOKS_WALL:
        return palette.wall;
    case TILE_LOOKS_SNAKE:
        return palette.snakes[0].fill;
    case TILE_LOOKS_LADDER:
        return palette.rung;
    default:
        /* A chequer of cells that are hardly a pixel wide would only shimmer. */
        return patch->zoom < 2 ? ground_of(patch)->tiles[0] : ground_tile_colour(patch, spot);
    }
}

/* Pixel by pixel, so that the cost does not grow with the number of cells. */
static void paint_specks(cairo_t *cr, const Patch *patch)
{
    cairo_surface_t *surface = cairo_get_target(cr);
    cairo_surface_flush(surface);
    uint32_t *pixel = (void *)cairo_image_surface_get_data(surface);
    for (int y = 0; y < patch->area.h; y++) {
        const int32_t row = (int32_t)floor((patch->area.y + y + 0.5) / patch->zoom);
        for (int x = 0; x < patch->area.w; x++, pixel++) {
            const Spot spot = {row, (int32_t)floor((patch->area.x + x + 0.5) / patch->zoom)};
            if (board_has(&scenario_of(patch)->board, spot)) {
                *pixel = colour_argb(speck_colour(patch, spot));
            }
        }
    }
    cairo_surface_mark_dirty(surface);
}

void ground_paint_tiles(cairo_t *cr, const Patch *patch)
{
    const Scenario *scenario = scenario_of(patch);
    paint_frame(cr, patch);
    paint_start_beside(cr, patch);
    if (patch->zoom < LEAST_DETAILED_ZOOM) {
        paint_specks(cr, patch);
        return;
    }
    const Cells cells = cells_within(&scenario->board, patch_rect(patch, 0));
    for (Spot spot = {cells.top, 0}; spot.row < cells.bottom; spot.row++) {
        for (spot.col = cells.left; spot.col < cells.right; spot.col++) {
            if (board_has(&scenario->board, spot)) {
                paint_tile(cr, patch, spot);
            }
        }
    }
    /* Numbered cells show the way by themselves. */
    if (scenario->board.winding && scenario->puzzle->naming != CELLS_BY_NUMBER) {
        const Cells near = cells_within(&scenario->board, patch_rect(patch, 1));
        for (int32_t row = near.top; row < near.bottom; row++) {
            paint_track_row(cr, patch, near, row);
        }
    }
}
