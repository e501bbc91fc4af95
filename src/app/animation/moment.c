#include "serpentine/app/moment.h"

#include <stdlib.h>

/* A time within one step. */
typedef struct {
    const Trace *trace;
    const Board *board; /* on which its cells are shown */
    const Step *step;
    size_t index;
    Timing timing;
    double seconds;
} Instant;

static inline double instant_progress(const Instant *instant, Phase phase)
{
    return timing_progress(&instant->timing, phase, instant->seconds);
}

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

static void pawns_place_at_start(const Scenario *scenario, const Board *board, Moment *moment)
{
    for (int32_t pawn = 0; pawn < scenario->pawn_count; pawn++) {
        moment->pawns[pawn] =
            seated(pose_on(board, scenario->start), seat_among(pawn, scenario->pawn_count));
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
    const Board *board = instant->board;
    const Step *step = instant->step;
    const double walked = instant_progress(instant, PHASE_WALK);
    const double hops = walked * instant->timing.hops;
    moment->hops_walked = (int32_t)hops;

    Pose pose = pose_on(board, walked == 1 ? step->landed : walk_cell(step, moment->hops_walked));
    if (instant->timing.hops == 0) {
        pose.at.x += 0.07 * sin(walked * 2 * TAU); /* it shakes its head */
    } else if (walked < 1) {
        const double share = hops - floor(hops);
        const bool is_last = moment->hops_walked + 1 == instant->timing.hops;
        const Cell next = is_last ? step->landed : walk_cell(step, moment->hops_walked + 1);
        pose.at = point_mix(pose.at, place_of_cell(board, next), ease(share));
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
    const Curve curve = curve_of_jump(instant->board, link);
    return (Pose){.at = curve_point(&curve, ease(taken - current)),
                  .cell = taken == hops ? link.to : link.from};
}

/* A step's jumps come to the fore on its last hop, and go back during the next throw. */
static void fade_focus(const Instant *instant, Moment *moment)
{
    const Routes *routes = &instant->trace->routes;
    const double thrown = instant_progress(instant, PHASE_THROW);
    if (thrown < 1 && instant->index > 0 &&
        step_follows_route(instant->trace, &instant->step[-1])) {
        focus_jumps(routes, &instant->step[-1], INT32_MAX, moment);
        moment->focus = 1 - ease(thrown * 2);
    } else if (step_follows_route(instant->trace, instant->step)) {
        focus_jumps(routes, instant->step, 0, moment);
        moment->focus =
            ease(1 - (1 - instant_progress(instant, PHASE_WALK)) * instant->timing.hops);
    }
}

static Pose moving_pose(const Instant *instant, Moment *moment)
{
    const Step *step = instant->step;
    Pose pose = walking_pose(instant, moment);
    const bool has_landed = instant_progress(instant, PHASE_WALK) == 1;
    if (has_landed && step_follows_route(instant->trace, step)) {
        return jumping_pose(instant, moment);
    }
    fade_focus(instant, moment);
    if (has_landed && step->to != step->landed) {
        /* No snake or ladder goes this way, so it glides straight there. */
        const double glided = instant_progress(instant, PHASE_JUMP);
        pose.at = point_mix(pose.at, place_of_cell(instant->board, step->to), ease(glided));
        pose.cell = glided == 1 ? step->to : step->landed;
    }
    return pose;
}

static void pawns_place(const Instant *instant, Moment *moment)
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
                                             : pose_on(instant->board, before.pawns[pawn]);
        moment->pawns[pawn] =
            seated(pose, seat_mix(on_the_way, seat_of(scenario, &after, pawn, NOBODY), arrived));
    }
    roll_die(instant, moment);
    moment->stop = step->outcome == OUTCOME_LOOP ? arrived : 0;
}

/* ---- A body ---- */

Heading body_entry(const Trace *trace, size_t steps)
{
    return steps == 0 ? trace->scenario->heading : (Heading)trace->steps[steps - 1].heading;
}

static double quarter_turns_between(Heading from, Heading to)
{
    return remainder((double)to - (double)from, HEADING_COUNT);
}

static Head head_at_rest(const Trace *trace, Cell cell, size_t steps)
{
    const Heading heading = body_entry(trace, steps);
    return (Head){
        .at = place_of_cell(&trace->scenario->board, cell),
        .cell = cell,
        .steps = steps,
        .index = steps == 0 ? 0 : (size_t)MAX(trace->steps[steps - 1].length - 1, 0),
        .entered = heading,
        .leaving = heading,
        .angle = (double)facing_before(trace, steps) * TAU / HEADING_COUNT,
        .gulp = steps > 0 && step_eats(trace, steps - 1) ? 1 : 0,
    };
}

static Head arrived_head(const Instant *instant)
{
    Head head = head_at_rest(instant->trace, instant->step->to, instant->index + 1);
    const double turn_left = 1 - ease(instant_progress(instant, PHASE_LATE_TURN));
    head.angle -= instant->step->late_turn * turn_left * TAU / HEADING_COUNT;
    head.gulp *= instant_progress(instant, PHASE_GULP);
    return head;
}

static void place_head(const Instant *instant, Moment *moment)
{
    const Step *step = instant->step;
    const double crawled = instant_progress(instant, PHASE_CRAWL);
    const bool is_blocked = step->outcome >= OUTCOME_BLOCKED || step->to == step->from;
    if (!is_blocked && crawled == 1) {
        moment->head = arrived_head(instant);
        return;
    }
    Head head = head_at_rest(instant->trace, step->from, instant->index);
    head.leaving = (Heading)step->heading;
    head.angle +=
        quarter_turns_between(facing_before(instant->trace, instant->index), head.leaving) *
        ease(instant_progress(instant, PHASE_TURN)) * TAU / HEADING_COUNT;
    if (is_blocked) {
        /* It noses into what blocks it, and recoils. */
        const double collided = instant_progress(instant, PHASE_COLLIDE);
        head.advance = 0.2 * fabs(sin(collided * TAU)) * (1 - collided);
        head.at = point_moved(head.at, heading_vector(head.leaving), head.advance);
        moment->stop = step->outcome >= OUTCOME_BLOCKED ? ease((collided - 0.2) * 3) : 0;
    } else {
        head.advance = crawled;
        head.tail = (size_t)step->length > head.index + 1 ? 0 : crawled;
        head.at = point_mix(head.at, place_of_cell(instant->board, step->to), crawled);
    }
    moment->head = head;
}

/* ---- A search ---- */

/* The share of a trial that a throw spends on the way to a jump, and then on that. */
static const double landing_share = 0.2;
static const double jumping_share = 0.6;

static Point probe_place(const Board *board, Cell from, const Trial *trial, double progress)
{
    const bool jumps = trial->rest != trial->landed;
    if (jumps && progress > landing_share) {
        const Curve curve = curve_of_jump(board, (Link){trial->landed, trial->rest});
        return curve_point(&curve, ease((progress - landing_share) / jumping_share));
    }
    return point_mix(place_of_cell(board, from), place_of_cell(board, trial->landed),
                     ease(progress / (jumps ? landing_share : landing_share + jumping_share)));
}

static void place_search(const Instant *instant, Moment *moment)
{
    Probing *search = &moment->search;
    search->cell = instant->step->from;
    search->taken = ease(instant_progress(instant, PHASE_TAKE));

    const size_t count = step_trials(instant->trace, instant->index, search->trials);
    moment->die = count > 0;
    const double tried = instant_progress(instant, PHASE_TRY);
    double seconds = tried * instant->timing.phases[PHASE_TRY];
    while (search->count < count && seconds > 0) {
        const Trial *trial = &search->trials[search->count++];
        const double progress = tried == 1 ? 1 : fmin(1, seconds / trial->seconds);
        const double arrival = landing_share + jumping_share;
        search->arrived += progress > arrival;
        search->pop = sin(fmax(0, progress - arrival) / (1 - arrival) * TAU / 2);
        search->probe = probe_place(instant->board, search->cell, trial, progress);
        seconds -= trial->seconds;
        moment->die = CLAMP(trial->landed - search->cell, 1, DIE_FACES);
        if (trial->is_new && trial->rest != trial->landed &&
            moment->jump_count < MAX_FOCUSED_JUMPS) {
            moment->jumps[moment->jump_count++] = (Link){trial->landed, trial->rest};
        }
    }
    moment->stop = instant->step->outcome >= OUTCOME_BLOCKED
                       ? ease(instant_progress(instant, PHASE_SETTLE) * 3)
                       : 0;
}

/* ---- The whole ---- */

static Moment moment_on(const Board *board, const Trace *trace, Playhead playhead)
{
    static void (*const by_motion[])(const Instant *, Moment *) = {
        [MOTION_THROW] = pawns_place, [MOTION_CRAWL] = place_head, [MOTION_SEARCH] = place_search};
    const Playhead within = playhead.done < trace->count ? playhead : (Playhead){trace->count, 0};
    Moment moment = {
        .playhead = playhead,
        .done = within.done,
        .head = head_at_rest(trace, trace->scenario->start, 0),
        .search = {.cell = NO_CELL},
    };
    pawns_place_at_start(trace->scenario, board, &moment);
    const size_t shown = playhead_step(within);
    if (shown == 0) {
        return moment;
    }
    moment.step = &trace->steps[shown - 1];
    Instant instant = {trace, board, moment.step, shown - 1, timing_of_step(trace, shown - 1), 0};
    instant.seconds = within.seconds > 0 ? within.seconds : instant.timing.total;
    by_motion[moment.step->motion](&instant, &moment);
    if (moment.step->outcome == OUTCOME_GOAL) {
        moment.celebration = instant_progress(&instant, PHASE_FINISH);
    }
    return moment;
}

Moment moment_at(const Trace *trace, Playhead playhead)
{
    return moment_on(&trace->scenario->board, trace, playhead);
}

/* A pawn's place is its number, whatever board the program believes in. */
Moment moment_of_ghost(const Trace *trace, Playhead playhead)
{
    const Scenario *wrong = trace->ghost->scenario;
    return moment_on(wrong->board.winding ? &trace->scenario->board : &wrong->board, trace->ghost,
                     playhead);
}

Point moment_subject(const Trace *trace, const Moment *moment)
{
    if (moment->step == NULL) {
        return moment->pawns[0].at;
    }
    if (moment->step->motion == MOTION_SEARCH) {
        return place_of_cell(&trace->scenario->board, moment->search.cell);
    }
    return moment->step->motion == MOTION_CRAWL ? moment->head.at
                                                : moment->pawns[moment->step->pawn].at;
}
