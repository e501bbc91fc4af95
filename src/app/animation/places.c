#include "serpentine/app/places.h"

/* What stands beside the board keeps clear of its frame. */
static const double frame_gap = 0.16;
static const double ladder_overhang = 0.4;

Point place_of_spot(Spot spot)
{
    return (Point){spot.col + 0.5, spot.row + 0.5};
}

Spot spot_at_place(Point place)
{
    const double far = 2.0 * MAX_SIDE;
    return (Spot){(int32_t)floor(clamp(place.y, -far, far)),
                  (int32_t)floor(clamp(place.x, -far, far))};
}

Point heading_vector(Heading heading)
{
    const Spot offset = spot_ahead((Spot){0, 0}, heading);
    return (Point){offset.col, offset.row};
}

Point place_of_cell(const Board *board, Cell cell)
{
    Spot spot = board_spot(board, cell < board->last ? cell : board->last);
    if (cell > board->last) {
        spot = spot_ahead(spot, board_row_heading(board, spot.row));
    }
    Point place = place_of_spot(spot);
    /* The start has a tile to stand on; a pawn past the goal needs less room. */
    const int side = (spot.col >= board->cols) - (spot.col < 0);
    place.x += side * (cell > board->last ? -0.08 : frame_gap);
    return place;
}

/* A jump that leaves the board goes straight up. */
static Point place_of_jump_end(const Board *board, Cell cell)
{
    if (cell <= board->last) {
        return place_of_cell(board, cell);
    }
    return (Point){place_of_spot(board_spot(board, cell)).x, -ladder_overhang};
}

/* A ghost's board may be larger than the right one, and its pawn may start or end beside that. */
static Rect ghost_bounds(const Trace *trace)
{
    const Board *board = &trace->scenario->board;
    const Scenario *wrong = trace->ghost->scenario;
    if (!board->winding) {
        return (Rect){wrong->corner.col, wrong->corner.row, wrong->board.cols, wrong->board.rows};
    }
    const Cell end =
        trace->ghost->count > 0 ? trace->ghost->steps[trace->ghost->count - 1].to : wrong->start;
    return rect_union(rect_around(place_of_cell(board, wrong->start), 1, 1),
                      rect_around(place_of_cell(board, end), 1, 1));
}

Rect places_bounds(const Trace *trace)
{
    const Board *board = &trace->scenario->board;
    Rect bounds = {0, 0, board->cols, board->rows};
    bounds = rect_union(bounds, rect_around(place_of_cell(board, trace->scenario->start), 1, 1));

    const Step *last = trace->count > 0 ? &trace->steps[trace->count - 1] : NULL;
    if (last != NULL && last->landed > board->last) {
        bounds = rect_union(bounds, rect_around(place_of_cell(board, last->landed), 0.7, 0.7));
    }
    for (Cell cell = board->last; cell > board->last - board->cols; cell--) {
        const Cell to = routes_from(&trace->routes, cell).next;
        if (to > board->last) {
            bounds = rect_union(bounds, rect_around(place_of_jump_end(board, to), 0.6, 0.6));
        }
    }
    return trace->ghost == NULL ? bounds : rect_union(bounds, ghost_bounds(trace));
}

Rect places_widest_bounds(const Scenario *scenario)
{
    const Board *board = &scenario->board;
    const Rect grid = {0, 0, board->cols, board->rows};
    if (!board->winding) {
        return grid;
    }
    const Rect ends = rect_union(rect_around(place_of_cell(board, scenario->start), 1, 1),
                                 rect_around(place_of_cell(board, board->last + 1), 0.7, 0.7));
    const double overhang = scenario->puzzle->tile_jump != NULL ? ladder_overhang + 0.3 : 0;
    return rect_union(ends, (Rect){0, -overhang, grid.w, grid.h + overhang});
}

bool jumps_are_plain(const Scenario *scenario, JumpStyle style)
{
    enum { FEWEST_CROWDING = 10 };
    if (scenario->link_count > MOST_DRAWN_LINKS || style != JUMPS_AS_FITS) {
        return scenario->link_count > MOST_DRAWN_LINKS || style == JUMPS_PLAIN;
    }
    /* Crowded is when, laid end to end, they would be longer than the way through every cell. On a
     * large board they are drawn thicker than their share, and count for more. */
    const Board *board = &scenario->board;
    double length = 0;
    for (size_t i = 0; i < scenario->link_count; i++) {
        length += point_distance(place_of_cell(board, scenario->links[i].from),
                                 place_of_cell(board, scenario->links[i].to));
    }
    const double weight = clamp(board->cols / 10.0, 1, 2.4);
    return scenario->link_count >= FEWEST_CROWDING && length * weight > board->last;
}

bool cells_fit_numbers(const Board *board, double points)
{
    return points >= (board->last >= 1000 ? 27 : 22);
}

Curve curve_of_jump(const Board *board, Link jump)
{
    Curve curve = {
        .from = place_of_cell(board, jump.from),
        .to = place_of_jump_end(board, jump.to),
        .is_snake = jump.to < jump.from,
    };
    if (curve.is_snake) {
        const double length = point_distance(curve.from, curve.to);
        const double side = (jump.from / 2 + jump.from / 7) % 2 == 0 ? 1 : -1;
        curve.sway = side * clamp(0.07 + 0.055 * length, 0, 0.34 + length / 60);
        curve.bends = clamp(round(length / 1.45), 2, 4 + length / 6);
        /* Along a row it would lie on every other jump there, so it bows away from the edge. */
        if (curve.from.y == curve.to.y) {
            curve.arch = fmin(0.25 + 0.2 * length, 1.1) * (curve.from.y < 1 ? -1 : 1);
            curve.sway /= 2;
        }
    }
    return curve;
}

Point curve_point(const Curve *curve, double share)
{
    const double length = point_distance(curve->from, curve->to);
    if (length == 0) {
        return curve->from;
    }
    const Point sideways = {(curve->from.y - curve->to.y) / length,
                            (curve->to.x - curve->from.x) / length};
    /* The swing fades in from the head, which then looks straight along its neck. */
    const double swing = sin(share * floor(curve->bends) * TAU / 2) * mix(0.55, 1, ease(share * 4));
    Point point = point_mix(curve->from, curve->to, share);
    point.y -= curve->arch * 4 * share * (1 - share);
    return point_moved(point, sideways, curve->sway * swing);
}

Rect curve_bounds(const Curve *curve)
{
    const double reach = 2 * (fabs(curve->sway) + fabs(curve->arch));
    return rect_union(rect_around(curve->from, reach, reach), rect_around(curve->to, reach, reach));
}

static double distance_to_curve(const Curve *curve, Point place)
{
    const int samples = (int)(8 * point_distance(curve->from, curve->to)) + 1;
    double least = INFINITY;
    for (int i = 0; i <= samples; i++) {
        least = fmin(least, point_distance(place, curve_point(curve, (double)i / samples)));
    }
    return least;
}

Cell jump_near(const Trace *trace, Point place)
{
    const Board *board = &trace->scenario->board;
    Cell nearest = NO_CELL;
    double reach = 0.22;
    for (Link jump = {0}; jump.from <= board->last; jump.from++) {
        jump.to = routes_from(&trace->routes, jump.from).next;
        if (jump.to == NO_CELL) {
            continue;
        }
        const Curve curve = curve_of_jump(board, jump);
        const bool may_be_near =
            rect_contains(rect_inset(curve_bounds(&curve), -reach, -reach), place);
        const double distance = may_be_near ? distance_to_curve(&curve, place) : INFINITY;
        nearest = distance < reach ? jump.from : nearest;
        reach = fmin(reach, distance);
    }
    return nearest;
}
