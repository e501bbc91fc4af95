/* How long each part of a step's animation lasts, in seconds at normal speed. */
#include "serpentine/app/places.h"
#include "serpentine/app/playback.h"

static const struct {
    double throw, hop, refusal, jump, jump_per_cell, longest_jump, longest_chain;
    double turn, grow, collide, settle, finish;
} lasts = {
    .throw = 0.36,
    .hop = 0.15,
    .refusal = 0.4,
    .jump = 0.55,
    .jump_per_cell = 0.08,
    .longest_jump = 1.3,
    .longest_chain = 8,
    .turn = 0.16,
    .grow = 0.2,
    .collide = 0.7,
    .settle = 0.2,
    .finish = 1.1,
};

Cell walk_cell(const Step *step, int32_t hops)
{
    return step->from + (hops <= step->forward ? hops : 2 * step->forward - hops);
}

/* A walk past the goal ends beside it, one hop on, however far the throw would carry. */
static int32_t count_hops(const Board *board, const Step *step)
{
    if (step->landed > board->last) {
        return board->last + 1 - step->from;
    }
    return 2 * step->forward - (step->landed - step->from);
}

/* Every link of a chain gets the same time, so that finding the one under way is a division. */
static double jumps_seconds(const Trace *trace, const Step *step)
{
    const Route route = routes_from(&trace->routes, step->landed);
    const Curve first = curve_of_jump(&trace->scenario->board, (Link){step->landed, route.next});
    const double each = lasts.jump + lasts.jump_per_cell * point_distance(first.from, first.to);
    return fmin(fmin(each, lasts.longest_jump) * route.hops, lasts.longest_chain);
}

Timing timing_of_step(const Trace *trace, size_t index)
{
    const Step *step = &trace->steps[index];
    Timing timing = {0};
    if (trace->scenario->puzzle->figure == FIGURE_BODY) {
        const bool is_blocked = step->outcome >= OUTCOME_BLOCKED;
        timing.phases[PHASE_TURN] = step->move == NO_MOVE ? 0 : lasts.turn;
        timing.phases[PHASE_GROW] = is_blocked ? 0 : lasts.grow;
        timing.phases[PHASE_COLLIDE] = is_blocked ? lasts.collide : 0;
    } else {
        timing.hops = count_hops(&trace->scenario->board, step);
        timing.phases[PHASE_THROW] = lasts.throw;
        timing.phases[PHASE_WALK] = timing.hops == 0 ? lasts.refusal : lasts.hop * timing.hops;
        timing.phases[PHASE_JUMP] = step->jumped ? jumps_seconds(trace, step) : 0;
        timing.phases[PHASE_SETTLE] = lasts.settle;
    }
    timing.phases[PHASE_FINISH] = step->outcome == OUTCOME_GOAL ? lasts.finish : 0;
    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        timing.total += timing.phases[phase];
    }
    return timing;
}

double timing_progress(const Timing *timing, Phase phase, double seconds)
{
    if (seconds >= timing->total) {
        return 1;
    }
    for (int earlier = 0; earlier < (int)phase; earlier++) {
        seconds -= timing->phases[earlier];
    }
    if (timing->phases[phase] == 0) {
        return seconds >= 0 ? 1 : 0;
    }
    return clamp(seconds / timing->phases[phase], 0, 1);
}
