/* The snakes and ladders of a board, and the labels that stay readable above them. */
#include "ground.h"

enum {
    LEAST_DRAWN_ZOOM = 11,
    MOST_DRAWN_LINKS = 200,
    LEAST_NUMBERED_ZOOM = 22,
    LEAST_LETTERED_ZOOM = 44
};

/* On small cells a jump is drawn thicker than its share, or it would be a hair. */
double ground_jump_weight(const Patch *patch)
{
    const Scenario *scenario = patch->scene->trace->scenario;
    const double most =
        scenario->puzzle->has_links && scenario->link_count <= MOST_DRAWN_LINKS ? 2.4 : 1.6;
    return clamp(40 * patch->scale / patch->zoom, 1, most);
}

Skin ground_jump_skin(Cell from)
{
    return palette.snakes[(from * 7 / 15) % SNAKE_SKINS];
}

static void paint_jump(cairo_t *cr, const Patch *patch, const Curve *curve, Cell from)
{
    const double weight = ground_jump_weight(patch);
    if (!rect_overlaps(rect_inset(curve_bounds(curve), -0.1, -0.1),
                       patch_rect(patch, weight / 2))) {
        return;
    }
    if (patch->zoom < LEAST_DRAWN_ZOOM ||
        patch->scene->trace->scenario->link_count > MOST_DRAWN_LINKS) {
        art_jump_sketch(cr, curve, ground_jump_skin(from), weight);
    } else {
        art_jump(cr, curve, ground_jump_skin(from), weight);
    }
}

/* A snake or ladder that leads nowhere stays within its own cell. */
static Curve idle_curve(Point centre, bool is_snake)
{
    if (is_snake) {
        return (Curve){
            {centre.x + 0.17, centre.y - 0.12}, {centre.x - 0.32, centre.y + 0.3}, 0.1, 2, true, 0};
    }
    return (Curve){.from = {centre.x, centre.y + 0.3}, .to = {centre.x, centre.y - 0.2}};
}

static void paint_jump_at(cairo_t *cr, const Patch *patch, Cell cell, bool snakes)
{
    const Scenario *scenario = patch->scene->trace->scenario;
    const Cell to = routes_from(&patch->scene->trace->routes, cell).next;
    const TileLook wanted = snakes ? TILE_LOOKS_SNAKE : TILE_LOOKS_LADDER;
    Curve curve;
    if (to != NO_CELL && (to < cell) == snakes) {
        curve = curve_of_jump(&scenario->board, (Link){cell, to});
    } else if (to == NO_CELL && scenario_tile_look(scenario, cell) == wanted) {
        curve = idle_curve(place_of_cell(&scenario->board, cell), snakes);
    } else {
        return;
    }
    paint_jump(cr, patch, &curve, cell);
}

/* A link can come from anywhere on the board, but a tile's jump only from nearby. */
static void paint_jumps_of_kind(cairo_t *cr, const Patch *patch, bool snakes)
{
    const Scenario *scenario = patch->scene->trace->scenario;
    if (scenario->puzzle->has_links) {
        /* From the top, so that no head is hidden by the body of a snake that passes it. */
        for (Cell cell = scenario->board.last; cell >= 0; cell--) {
            paint_jump_at(cr, patch, cell, snakes);
        }
    } else if (patch->zoom >= LEAST_DETAILED_ZOOM) {
        const Cells cells = cells_within(&scenario->board, patch_rect(patch, 2));
        for (Spot spot = {cells.top, 0}; spot.row < cells.bottom; spot.row++) {
            for (spot.col = cells.left; spot.col < cells.right; spot.col++) {
                paint_jump_at(cr, patch, board_cell(&scenario->board, spot), snakes);
            }
        }
    }
}

bool ground_paint_jumps(cairo_t *cr, const Patch *patch)
{
    const bool has_jumps = patch->scene->trace->routes.by_cell != NULL;
    if (has_jumps) {
        paint_jumps_of_kind(cr, patch, false);
        paint_jumps_of_kind(cr, patch, true);
    }
    return has_jumps;
}

static Phrase label_of(const Scenario *scenario, Cell cell)
{
    if (scenario->puzzle->naming == CELLS_BY_NUMBER) {
        return scenario_cell_name(scenario, cell);
    }
    if (cell == scenario->start) {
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
    const Scenario *scenario = patch->scene->trace->scenario;
    const Phrase label = label_of(scenario, cell);
    const bool is_word = label.text[0] != '\0' && !is_digit(label.text[0]) && label.text[1] != '\0';
    const double points =
        clamp(patch->zoom / patch->scale * (is_word ? 0.12 : 0.19), 8, is_word ? 14 : 20);
    const Point centre = place_of_cell(&scenario->board, cell);
    /* A body sets off upwards, and would cover the top of its start. */
    const double down = scenario->puzzle->figure == FIGURE_BODY ? 0.31 : -0.39;
    const Point at = {(centre.x - 0.41) * patch->zoom - patch->area.x,
                      (centre.y + down) * patch->zoom - patch->area.y};
    const LabelStyle style = {(int)lround(points * patch->scale), palette.label, halo};
    fonts_stamp(patch->fonts, cr, at, &style, label.text);
}

static bool has_room_for_labels(const Patch *patch)
{
    const Scenario *scenario = patch->scene->trace->scenario;
    const int numbered = LEAST_NUMBERED_ZOOM + (scenario->board.last >= 1000 ? 5 : 0);
    return patch->zoom / patch->scale >=
           (scenario->puzzle->naming == CELLS_BY_NUMBER ? numbered : LEAST_LETTERED_ZOOM);
}

void ground_paint_labels(cairo_t *cr, const Patch *patch)
{
    const Scenario *scenario = patch->scene->trace->scenario;
    if (!has_room_for_labels(patch)) {
        return;
    }
    cairo_save(cr);
    cairo_identity_matrix(cr);
    const Cells cells = cells_within(&scenario->board, patch_rect(patch, 0.1));
    for (Spot spot = {cells.top, 0}; spot.row < cells.bottom; spot.row++) {
        for (spot.col = cells.left; spot.col < cells.right; spot.col++) {
            if (board_has(&scenario->board, spot)) {
                paint_label(cr, patch, board_cell(&scenario->board, spot),
                            colour_faded(ground_tile_colour(patch, spot), 0.8));
            }
        }
    }
    if (scenario->start < scenario->board.first) {
        paint_label(cr, patch, scenario->start, 0);
    }
    cairo_restore(cr);
}
