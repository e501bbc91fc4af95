/* The snakes and ladders of a board. */
#include "ground.h"

enum { LEAST_DRAWN_ZOOM = 11, MOST_DRAWN_LINKS = 200 };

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

bool ground_sketches_links(const Scenario *scenario)
{
    return scenario->link_count > MOST_DRAWN_LINKS;
}

/* On small cells a jump is drawn thicker than its share, or it would be a hair. */
double ground_jump_weight(const Patch *patch)
{
    const Scenario *scenario = patch->scene->trace->scenario;
    const double most = scenario->puzzle->has_links && !ground_sketches_links(scenario) ? 2.4 : 1.6;
    return clamp(40 * patch->scale / patch->zoom, 1, most);
}

Skin ground_jump_skin(Cell from)
{
    return palette.snakes[(from * 7 / 15) % SNAKE_SKINS];
}

/* How far a jump's paint reaches from its curve, in cells. */
static double girth_of(const Patch *patch)
{
    return 0.1 + ground_jump_weight(patch) / 2;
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

static void paint_jump(cairo_t *cr, const Patch *patch, const Curve *curve, Cell from)
{
    if (patch->zoom < LEAST_DRAWN_ZOOM || ground_sketches_links(patch->scene->trace->scenario)) {
        art_jump_sketch(cr, curve, ground_jump_skin(from), ground_jump_weight(patch));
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
    const Spot spot = board_spot(&patch->scene->trace->scenario->board, from);
    const Point corner = {spot.col, spot.row};
    curve.from = point_moved(curve.from, corner, -1);
    curve.to = point_moved(curve.to, corner, -1);
    Sprite *jump =
        sprite_named(patch->sprites, "tile jump %d %d %d %d %d %d %x", hundredths(patch->zoom),
                     hundredths(ground_jump_weight(patch)), hundredths(curve.to.x),
                     hundredths(curve.to.y), hundredths(curve.sway), hundredths(curve.arch),
                     curve.is_snake ? colour_argb(ground_jump_skin(from).fill) : 0);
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
        return (Curve){
            {centre.x + 0.17, centre.y - 0.12}, {centre.x - 0.32, centre.y + 0.3}, 0.1, 2, true, 0};
    }
    return (Curve){.from = {centre.x, centre.y + 0.3}, .to = {centre.x, centre.y - 0.2}};
}

/* This and the next return whether they painted anything. */
static bool paint_jump_at(cairo_t *cr, const Patch *patch, Cell cell, bool snakes)
{
    const Scenario *scenario = patch->scene->trace->scenario;
    const Cell to = ground_jump_from(patch->scene, cell);
    const TileLook wanted = snakes ? TILE_LOOKS_SNAKE : TILE_LOOKS_LADDER;
    Curve curve;
    if (to != NO_CELL && (to < cell) == snakes) {
        curve = curve_of_jump(&scenario->board, (Link){cell, to});
    } else if (to == NO_CELL && scenario_tile_look(scenario, cell) == wanted) {
        curve = idle_curve(place_of_cell(&scenario->board, cell), snakes);
    } else {
        return false;
    }
    if (!ground_jump_touches(patch, &curve)) {
        return false;
    }
    if (scenario->puzzle->has_links) {
        paint_jump(cr, patch, &curve, cell);
    } else {
        stamp_jump(cr, patch, curve, cell);
    }
    return true;
}

/* A link can come from anywhere on the board, but a tile's jump only from nearby. */
static bool paint_jumps_of_kind(cairo_t *cr, const Patch *patch, bool snakes)
{
    const Scenario *scenario = patch->scene->trace->scenario;
    bool has_any = false;
    if (scenario->puzzle->has_links) {
        /* From the top, so that no head is hidden by the body of a snake that passes it. */
        for (Cell cell = scenario->board.last; cell >= 0; cell--) {
            has_any |= paint_jump_at(cr, patch, cell, snakes);
        }
    } else if (patch->zoom >= LEAST_DETAILED_ZOOM) {
        const Cells cells = cells_within(&scenario->board, patch_rect(patch, TILE_REACH));
        for (Spot spot = {cells.top, 0}; spot.row < cells.bottom; spot.row++) {
            for (spot.col = cells.left; spot.col < cells.right; spot.col++) {
                has_any |= paint_jump_at(cr, patch, board_cell(&scenario->board, spot), snakes);
            }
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
