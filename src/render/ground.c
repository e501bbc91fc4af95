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

/* What recurs from cell to cell is painted once, as a stamp. Its origin is the cell's top-left
 * corner, and `reach` is what it covers, in cells from there. */
static cairo_t *patch_begin_stamp(const Patch *patch, Rect reach)
{
    const double zoom = patch->zoom;
    Patch stamp = *patch;
    stamp.area = pixels_of((Rect){reach.x * zoom, reach.y * zoom, reach.w * zoom, reach.h * zoom});
    return patch_begin(&stamp);
}

static void patch_stamp(cairo_t *cr, const Patch *patch, const Sprite *sprite, Spot spot)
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

static Colour tile_colour(const Patch *patch, Spot spot)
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

/* In cells. */
static double frame_width(const Patch *patch)
{
    return clamp(patch->zoom * 0.08, 4 * patch->scale, 7 * patch->scale) / patch->zoom;
}

static void paint_frame(cairo_t *cr, const Patch *patch)
{
    const Board *board = &scenario_of(patch)->board;
    const double width = frame_width(patch);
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
    const Colour colour = tile_colour(patch, spot);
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
        return patch->zoom < 2 ? ground_of(patch)->tiles[0] : tile_colour(patch, spot);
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

/* The snakes and ladders. */

enum { LEAST_DRAWN_ZOOM = 11, MOST_ARROWS = 2000 };

Link ground_lifted_link(const Scene *scene)
{
    const Scenario *scenario = scene->trace->scenario;
    if (scene->is_editing && scene->editing.chosen_link < scenario->link_count) {
        const Link link = scenario->links[scene->editing.chosen_link];
        if (routes_from(&scene->trace->routes, link.from).next == link.to) {
            return link;
        }
    }
    return (Link){NO_CELL, NO_CELL};
}

Cell ground_jump_from(const Scene *scene, Cell cell)
{
    const Cell to = routes_from(&scene->trace->routes, cell).next;
    return to != NO_CELL && ground_lifted_link(scene).from == cell ? NO_CELL : to;
}

LinkLook ground_link_look(const Scene *scene)
{
    if (scene->trace->scenario->link_count > MOST_ARROWS) {
        return LINKS_AS_STUBS;
    }
    return jumps_are_plain(scene->trace->scenario, scene->jumps) ? LINKS_AS_ARROWS : LINKS_DRAWN;
}

/* A ladder stops short of one that starts where it ends, or the two would look like one. */
Curve ground_curve(const Scene *scene, Link jump)
{
    Curve curve = curve_of_jump(&scene->trace->scenario->board, jump);
    curve.gap = !curve.is_snake && ground_jump_from(scene, jump.to) > jump.to ? 0.3 : 0;
    return curve;
}

/* On small cells a jump is drawn thicker than its share, or it would be a hair; on huge ones,
 * thinner. */
double ground_jump_weight(const Patch *patch)
{
    const Scenario *scenario = scenario_of(patch);
    const double most =
        scenario->puzzle->has_links && scenario->link_count <= MOST_DRAWN_LINKS ? 2.4 : 1.6;
    const double points = patch->zoom / patch->scale;
    return clamp(40 / points, clamp(110 / points, 0.6, 1), most);
}

Skin ground_jump_skin(Cell from)
{
    return palette.snakes[(from * 7 / 15) % SNAKE_SKINS];
}

/* An arrow is thin already, so a long one keeps its width in points however small the cells. */
static double arrow_weight(const Patch *patch)
{
    const size_t links = scenario_of(patch)->link_count;
    const double least = links > MOST_DRAWN_LINKS ? 24 : 42;
    return links == 0 || links > MOST_ARROWS ? ground_jump_weight(patch)
                                             : fmax(1, least * patch->scale / patch->zoom);
}

/* How far a jump's paint reaches from its curve, in cells. */
static double girth_of(const Patch *patch)
{
    return 0.1 + fmax(ground_jump_weight(patch) / 2, arrow_weight(patch) / 10);
}

static Rect reach_of(const Patch *patch, const Curve *curve)
{
    return rect_inset(curve_bounds(curve), -girth_of(patch), -girth_of(patch));
}

/* The bounds of a long slanting jump are mostly empty, so the band along its line must meet the
 * patch as well. */
bool ground_jump_touches(const Patch *patch, const Curve *curve)
{
    const Rect near = patch_rect(patch, girth_of(patch));
    const Point along = point_moved(curve->to, curve->from, -1);
    const Point offset = point_moved(rect_centre(near), curve->from, -1);
    return rect_overlaps(reach_of(patch, curve), patch_rect(patch, 0)) &&
           fabs(along.x * offset.y - along.y * offset.x) <=
               (fabs(along.x) * near.h + fabs(along.y) * near.w) / 2 +
                   (fabs(curve->sway) + fabs(curve->arch)) * hypot(along.x, along.y);
}

static bool paints_arrows(const Patch *patch)
{
    return patch->zoom < LEAST_DRAWN_ZOOM || ground_link_look(patch->scene) != LINKS_DRAWN;
}

static void paint_jump(cairo_t *cr, const Patch *patch, const Curve *curve, Cell from)
{
    if (paints_arrows(patch)) {
        art_jump_arrow(cr, curve, arrow_weight(patch));
    } else {
        art_jump(cr, curve, ground_jump_skin(from), ground_jump_weight(patch));
    }
}

static int hundredths(double value)
{
    return (int)lround(value * 100);
}

/* The jumps of tiles come in only a few shapes. */
static void stamp_jump(cairo_t *cr, const Patch *patch, Curve curve, Cell from)
{
    const Spot spot = board_spot(&scenario_of(patch)->board, from);
    const Point corner = {spot.col, spot.row};
    curve.from = point_moved(curve.from, corner, -1);
    curve.to = point_moved(curve.to, corner, -1);
    Sprite *jump = sprite_named(
        patch->sprites, "tile jump %d %d %d %d %d %d %d %d %x", paints_arrows(patch),
        hundredths(curve.gap), hundredths(patch->zoom), hundredths(ground_jump_weight(patch)),
        hundredths(curve.to.x), hundredths(curve.to.y), hundredths(curve.sway),
        hundredths(curve.arch), curve.is_snake ? colour_argb(ground_jump_skin(from).fill) : 0);
    if (jump->stamp == NULL) {
        cairo_t *stamp = patch_begin_stamp(patch, reach_of(patch, &curve));
        paint_jump(stamp, patch, &curve, from);
        sprite_finish_stamp(patch->sprites, jump, stamp);
    }
    patch_stamp(cr, patch, jump, spot);
}

/* A snake or ladder that leads nowhere stays within its own cell. */
static Curve idle_curve(Point centre, bool is_snake)
{
    if (is_snake) {
        return (Curve){{centre.x + 0.17, centre.y - 0.12},
                       {centre.x - 0.32, centre.y + 0.3},
                       0.1,
                       2,
                       true,
                       0,
                       0};
    }
    return (Curve){.from = {centre.x, centre.y + 0.3}, .to = {centre.x, centre.y - 0.2}};
}

/* This and the next two return whether they painted anything. */
static bool stamp_jump_at(cairo_t *cr, const Patch *patch, Cell cell, bool snakes)
{
    const Scenario *scenario = scenario_of(patch);
    const Cell to = ground_jump_from(patch->scene, cell);
    const bool is_wanted = to == NO_CELL ? scenario_tile_look(scenario, cell) ==
                                               (snakes ? TILE_LOOKS_SNAKE : TILE_LOOKS_LADDER)
                                         : (to < cell) == snakes;
    if (!is_wanted) {
        return false;
    }
    const Curve curve = to == NO_CELL || scenario->puzzle->has_links
                            ? idle_curve(place_of_cell(&scenario->board, cell), snakes)
                            : ground_curve(patch->scene, (Link){cell, to});
    const bool touches = ground_jump_touches(patch, &curve);
    if (touches) {
        stamp_jump(cr, patch, curve, cell);
    }
    return touches;
}

static gint compare_from_top(gconstpointer a, gconstpointer b)
{
    return ((const Link *)b)->from - ((const Link *)a)->from;
}

/* From the top, so that no head is hidden by the body of a snake that passes it. */
static bool paint_links(cairo_t *cr, const Patch *patch, bool snakes)
{
    const Scenario *scenario = scenario_of(patch);
    g_autoptr(GArray) links = g_array_new(FALSE, FALSE, sizeof(Link));
    g_array_append_vals(links, scenario->links, (guint)scenario->link_count);
    g_array_sort(links, compare_from_top);
    bool has_any = false;
    for (guint i = 0; i < links->len; i++) {
        const Link link = g_array_index(links, Link, i);
        if ((link.to < link.from) != snakes || link.to == NO_CELL ||
            ground_jump_from(patch->scene, link.from) != link.to) {
            continue;
        }
        const Curve curve = ground_curve(patch->scene, link);
        if (ground_jump_touches(patch, &curve)) {
            paint_jump(cr, patch, &curve, link.from);
            has_any = true;
        }
    }
    return has_any;
}

/* A link can come from anywhere on the board, but a tile's jump or a stub only from nearby. */
static bool paint_jumps_of_kind(cairo_t *cr, const Patch *patch, bool snakes)
{
    const Scenario *scenario = scenario_of(patch);
    if (scenario->puzzle->has_links && ground_link_look(patch->scene) != LINKS_AS_STUBS) {
        return paint_links(cr, patch, snakes);
    }
    if (patch->zoom < LEAST_DETAILED_ZOOM) {
        return false;
    }
    bool has_any = false;
    const Cells cells = cells_within(&scenario->board, patch_rect(patch, TILE_REACH));
    for (Spot spot = {cells.top, 0}; spot.row < cells.bottom; spot.row++) {
        for (spot.col = cells.left; spot.col < cells.right; spot.col++) {
            has_any |= stamp_jump_at(cr, patch, board_cell(&scenario->board, spot), snakes);
        }
    }
    return has_any;
}

bool ground_paint_jumps(cairo_t *cr, const Patch *patch)
{
    if (patch->scene->trace->routes.by_cell == NULL) {
        return false;
    }
    const bool has_ladders = paint_jumps_of_kind(cr, patch, false);
    return paint_jumps_of_kind(cr, patch, true) || has_ladders;
}

/* The numbers and letters on the cells, which stay readable above the jumps. */

int32_t label_interval(double zoom, double room)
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

static Phrase label_of(const Scenario *scenario, Cell cell)
{
    if (scenario->puzzle->naming == CELLS_BY_NUMBER) {
        return scenario_cell_name(scenario, cell);
    }
    /* A body would cover the word, so it has one of its own, which lies on top. */
    if (cell == scenario->start && scenario->puzzle->figure != FIGURE_BODY) {
        return (Phrase){"START"};
    }
    if (scenario->board.winding && cell == scenario->board.last) {
        return (Phrase){"GOAL"};
    }
    const TileLook look = scenario_tile_look(scenario, cell);
    const bool is_jump = look == TILE_LOOKS_SNAKE || look == TILE_LOOKS_LADDER;
    return (Phrase){
        {(char)(is_jump ? scenario->puzzle->tiles[scenario->tiles[cell]].symbol : '\0')}};
}

static void paint_label(cairo_t *cr, const Patch *patch, Cell cell, Colour halo)
{
    const Scenario *scenario = scenario_of(patch);
    const Phrase label = label_of(scenario, cell);
    const bool is_word = label.text[0] != '\0' && !is_digit(label.text[0]) && label.text[1] != '\0';
    const double points =
        clamp(patch->zoom / patch->scale * (is_word ? 0.12 : 0.19), 8, is_word ? 14 : 20);
    const Point centre = place_of_cell(&scenario->board, cell);
    const Point at = {(centre.x - 0.41) * patch->zoom - patch->area.x,
                      (centre.y - 0.39) * patch->zoom - patch->area.y};
    const LabelStyle style = {(int)lround(points * patch->scale), palette.label, halo};
    fonts_stamp(patch->fonts, cr, at, &style, label.text);
}

static void paint_every_label(cairo_t *cr, const Patch *patch)
{
    const Scenario *scenario = scenario_of(patch);
    const Cells cells = cells_within(&scenario->board, patch_rect(patch, 0.1));
    for (Spot spot = {cells.top, 0}; spot.row < cells.bottom; spot.row++) {
        for (spot.col = cells.left; spot.col < cells.right; spot.col++) {
            if (board_has(&scenario->board, spot)) {
                paint_label(cr, patch, board_cell(&scenario->board, spot),
                            colour_faded(tile_colour(patch, spot), 0.8));
            }
        }
    }
    if (scenario->start < scenario->board.first) {
        paint_label(cr, patch, scenario->start, 0);
    }
}

/* Where cells are too small for a number each, the round ones of every few rows have theirs. */
static void paint_round_numbers(cairo_t *cr, const Patch *patch)
{
    enum { FONT = 9, ROOM = 56 };
    const Board *board = &scenario_of(patch)->board;
    const double size = FONT * patch->scale;
    const int32_t every = label_interval(patch->zoom, ROOM * patch->scale);
    const LabelStyle style = {(int)lround(size), palette.label, palette.halo};
    const Cells cells = cells_within(board, patch_rect(patch, every));
    for (Spot spot = {cells.top, 0}; spot.row < cells.bottom; spot.row++) {
        const int32_t right = (board->rows - 1 - spot.row) % every == 0 ? cells.right : 0;
        for (spot.col = cells.left; spot.col < right; spot.col++) {
            const Cell cell = board_cell(board, spot);
            if (cell % every == 0 && cell <= board->last) {
                const Phrase name = scenario_cell_name(scenario_of(patch), cell);
                const double width = 0.64 * size * (double)SDL_strlen(name.text);
                const Point at = {clamp((spot.col + 0.5) * patch->zoom - width / 2, 0,
                                        board->cols * patch->zoom - width),
                                  fmin((spot.row + 0.5) * patch->zoom - 0.36 * size,
                                       board->rows * patch->zoom - size)};
                fonts_stamp(patch->fonts, cr, (Point){at.x - patch->area.x, at.y - patch->area.y},
                            &style, name.text);
            }
        }
    }
}

void ground_paint_labels(cairo_t *cr, const Patch *patch)
{
    const Scenario *scenario = scenario_of(patch);
    const bool is_numbered = scenario->puzzle->naming == CELLS_BY_NUMBER;
    const double points = patch->zoom / patch->scale;
    cairo_save(cr);
    cairo_identity_matrix(cr);
    if (is_numbered ? cells_fit_numbers(&scenario->board, points) : points >= LEAST_LETTERED_ZOOM) {
        paint_every_label(cr, patch);
    } else if (is_numbered) {
        paint_round_numbers(cr, patch);
    }
    cairo_restore(cr);
}
