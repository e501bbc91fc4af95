/* The throw, the walk and the jumps of a pawn. */
#include "moment_parts.h"

enum { NOBODY = -1, TUMBLES = 5 };

static const double hop_height = 0.2;

/* Where a pawn stands within its cell, among any others there. */
typedef struct {
    Point offset;
    double size;
} Seat;

static Seat seat_among(int32_t index, int32_t count)
{
    if (count == 1) {
        return (Seat){{0, 0}, 1};
    }
    const double radius = count <= 4 ? 0.19 + 0.015 * count : 0.31;
    const double angle = TAU * (index / (double)count + (count == 2 ? 0.5 : 0.625));
    return (Seat){{radius * cos(angle), radius * sin(angle)},
                  count <= 4 ? 0.82 - 0.05 * count : 0.46};
}

/* `absent` is on the move: it has no seat, and takes up none. */
static Seat seat_of(const Scenario *scenario, const State *state, int32_t pawn, int32_t absent)
{
    int32_t index = 0;
    int32_t count = 0;
    for (int32_t other = 0; other < scenario->pawn_count; other++) {
        const bool shares =
            pawn != absent && other != absent && state->pawns[other] == state->pawns[pawn];
        count += shares || other == pawn;
        index += shares && other < pawn;
    }
    return seat_among(index, count);
}

static Seat seat_mix(Seat from, Seat to, double share)
{
    return (Seat){point_mix(from.offset, to.offset, share), mix(from.size, to.size, share)};
}

static Pose pose_on(const Board *board, Cell cell)
{
    return (Pose){.at = place_of_cell(board, cell), .cell = cell};
}

static Pose seated(Pose pose, Seat seat)
{
    pose.at = point_moved(pose.at, seat.offset, 1);
    pose.size = seat.size;
    return pose;
}

void pawns_place_at_start(const Trace *trace, Moment *moment)
{
    const Scenario *scenario = trace->scenario;
    for (int32_t pawn = 0; pawn < scenario->pawn_count; pawn++) {
        moment->pawns[pawn] = seated(pose_on(&scenario->board, scenario->start),
                                     seat_among(pawn, scenario->pawn_count));
    }
}

static void roll_die(const Instant *instant, Moment *moment)
{
    const double thrown = instant_progress(instant, PHASE_THROW);
    const int32_t tumbles_left = (int32_t)((1 - thrown) * (1 - thrown) * TUMBLES);
    moment->die = (move_pips(instant->step->move) - 1 + tumbles_left * 5) % DIE_FACES + 1;
    moment->die_tilt = -(1 - thrown) * (1 - thrown) * TAU / 2;
}

static Pose walking_pose(const Instant *instant, Moment *moment)
{
    const Board *board = &instant->trace->scenario->board;
    const Step *step = instant->step;
    const double walked = instant_progress(instant, PHASE_WALK);
    const double hops = walked * instant->timing.hops;
    moment->hops_walked = (int32_t)hops;

    Pose pose = pose_on(board, walked == 1 ? step->landed : walk_cell(step, moment->hops_walked));
    if (instant->timing.hops == 0) {
        pose.at.x += 0.07 * sin(walked * 2 * TAU); /* it shakes its head */
    } else if (walked < 1) {
        const double share = hops - floor(hops);
        const Point next = place_of_cell(board, walk_cell(step, moment->hops_walked + 1));
        pose.at = point_mix(pose.at, next, ease(share));
        pose.lift = hop_height * sin(share * TAU / 2);
    }
    return pose;
}

static Cell follow_route(const Routes *routes, Cell cell, int32_t hops)
{
    for (; hops > 0; hops--) {
        cell = routes_from(routes, cell).next;
    }
    return cell;
}

/* Picks out the links of a step's chain that lie around link number `current`. */
static void focus_jumps(const Routes *routes, const Step *step, int32_t current, Moment *moment)
{
    const int32_t hops = routes_from(routes, step->landed).hops;
    const int32_t wanted = current - MAX_FOCUSED_JUMPS / 2;
    const int32_t first = (int32_t)clamp(wanted, 0, fmax(0, hops - MAX_FOCUSED_JUMPS));
    Cell cell = follow_route(routes, step->landed, first);
    for (int32_t hop = first; hop < hops && moment->jump_count < MAX_FOCUSED_JUMPS; hop++) {
        const Link link = {cell, routes_from(routes, cell).next};
        moment->jumps[moment->jump_count++] = link;
        cell = link.to;
    }
}

static Pose jumping_pose(const Instant *instant, Moment *moment)
{
    const Routes *routes = &instant->trace->routes;
    const int32_t hops = routes_from(routes, instant->step->landed).hops;
    const double taken = instant_progress(instant, PHASE_JUMP) * hops;
    const int32_t current = (int32_t)fmin(taken, hops - 1);
    focus_jumps(routes, instant->step, current, moment);
    moment->focus = 1;

    const Cell from = follow_route(routes, instant->step->landed, current);
    const Link link = {from, routes_from(routes, from).next};
    const Curve curve = curve_of_jump(&instant->trace->scenario->board, link);
    return (Pose){.at = curve_point(&curve, ease(taken - current)),
                  .cell = taken == hops ? link.to : link.from};
}

/* A step's jumps come to the fore on its last hop, and go back during the next throw. */
static void fade_focus(const Instant *instant, Moment *moment)
{
    const Routes *routes = &instant->trace->routes;
    const double thrown = instant_progress(instant, PHASE_THROW);
    if (thrown < 1 && instant->index > 0 && instant->step[-1].jumped) {
        focus_jumps(routes, &instant->step[-1], INT32_MAX, moment);
        moment->focus = 1 - ease(thrown * 2);
    } else if (instant->step->jumped) {
        focus_jumps(routes, instant->step, 0, moment);
        moment->focus =
            ease(1 - (1 - instant_progress(instant, PHASE_WALK)) * instant->timing.hops);
    }
}

static Pose moving_pose(const Instant *instant, Moment *moment)
{
    const Pose walking = walking_pose(instant, moment);
    if (instant->step->jumped && instant_progress(instant, PHASE_WALK) == 1) {
        return jumping_pose(instant, moment);
    }
    fade_focus(instant, moment);
    return walking;
}

void pawns_place(const Instant *instant, Moment *moment)
{
    const Scenario *scenario = instant->trace->scenario;
    const Step *step = instant->step;
    const State before = trace_state(instant->trace, instant->index);
    const State after = trace_state(instant->trace, instant->index + 1);
    const double left = ease(instant_progress(instant, PHASE_WALK) * instant->timing.hops);
    const double arrived = ease(instant_progress(instant, PHASE_SETTLE) * 1.5);

    for (int32_t pawn = 0; pawn < scenario->pawn_count; pawn++) {
        const Seat on_the_way = seat_mix(seat_of(scenario, &before, pawn, NOBODY),
                                         seat_of(scenario, &before, pawn, step->pawn), left);
        const Pose pose = pawn == step->pawn ? moving_pose(instant, moment)
                                             : pose_on(&scenario->board, before.pawns[pawn]);
        moment->pawns[pawn] =
            seated(pose, seat_mix(on_the_way, seat_of(scenario, &after, pawn, NOBODY), arrived));
    }
    roll_die(instant, moment);
    moment->stop = step->outcome == OUTCOME_LOOP ? arrived : 0;
}
