#include "serpentine/app/playback.h"

#include "serpentine/app/places.h"

#include <stdlib.h>

static const struct {
    double throw, hop, refusal, jump, jump_per_cell, longest_jump, longest_chain;
    double turn, crawl, gulp, collide, settle, finish;
    double take, known_cell, known_jump, new_cell, new_jump;
} lasts = {
    .throw = 0.36,
    .hop = 0.15,
    .refusal = 0.4,
    .jump = 0.55,
    .jump_per_cell = 0.08,
    .longest_jump = 1.3,
    .longest_chain = 8,
    .turn = 0.16,
    .crawl = 0.2,
    .gulp = 0.28,
    .collide = 0.7,
    .settle = 0.2,
    .finish = 1.1,
    .take = 0.12,
    .known_cell = 0.035,
    .known_jump = 0.07,
    .new_cell = 0.2,
    .new_jump = 0.75,
};

Cell walk_cell(const Step *step, int32_t hops)
{
    return step->from + (hops <= step->forward ? hops : 2 * step->forward - hops);
}

/* A walk past the goal ends beside it, one hop on, however far the throw would carry. */
static int32_t count_hops(const Board *board, const Step *step)
{
    const int32_t hops = step->landed > board->last
                             ? board->last + 1 - step->from
                             : 2 * step->forward - (step->landed - step->from);
    const bool is_walk = step->forward > 0 && hops > 0 && hops <= 2 * step->forward;
    /* A ghost may go where no walk leads, and does so in one hop. */
    return is_walk ? hops : step->landed != step->from;
}

bool step_follows_route(const Trace *trace, const Step *step)
{
    const Route route = routes_from(&trace->routes, step->landed);
    return step->jumped && route.hops > 0 && route.rest == step->to;
}

bool step_eats(const Trace *trace, size_t index)
{
    const Events events = trace_events(trace, index + 1);
    for (size_t i = 0; i < events.count; i++) {
        if (events.items[i].kind == EVENT_TILE) {
            return true;
        }
    }
    return false;
}

Heading facing_before(const Trace *trace, size_t index)
{
    return index == 0 ? trace->scenario->heading : step_facing(&trace->steps[index - 1]);
}

/* Most throws find nothing new, so those flick past, and the search lingers on the rest. */
size_t step_trials(const Trace *trace, size_t index, Trial trials[MAX_EVENTS])
{
    const Events events = trace_events(trace, index + 1);
    size_t count = 0;
    for (size_t i = 0; i < events.count && count < MAX_EVENTS; i++) {
        const Event event = events.items[i];
        if (event.kind == EVENT_TRY) {
            const bool jumps = event.value != event.cell;
            trials[count++] = (Trial){event.cell, event.value, false,
                                      jumps ? lasts.known_jump : lasts.known_cell};
        } else if (event.kind == EVENT_LABEL && count > 0) {
            Trial *trial = &trials[count - 1];
            trial->is_new = true;
            trial->seconds = trial->rest != trial->landed ? lasts.new_jump : lasts.new_cell;
        }
    }
    return count;
}

/* Every link of a chain gets the same time, so that finding the one under way is a division. */
static double jumps_seconds(const Trace *trace, const Step *step)
{
    if (!step_follows_route(trace, step)) {
        return step->to == step->landed ? 0 : lasts.jump;
    }
    const Route route = routes_from(&trace->routes, step->landed);
    const Curve first = curve_of_jump(&trace->scenario->board, (Link){step->landed, route.next});
    const double each = lasts.jump + lasts.jump_per_cell * point_distance(first.from, first.to);
    return fmin(fmin(each, lasts.longest_jump) * route.hops, lasts.longest_chain);
}

static Timing time_throw(const Trace *trace, size_t index)
{
    const Step *step = &trace->steps[index];
    Timing timing = {.hops = count_hops(&trace->scenario->board, step)};
    timing.phases[PHASE_THROW] = lasts.throw;
    timing.phases[PHASE_WALK] = timing.hops == 0 ? lasts.refusal : lasts.hop * timing.hops;
    timing.phases[PHASE_JUMP] = jumps_seconds(trace, step);
    timing.phases[PHASE_SETTLE] = lasts.settle;
    return timing;
}

static Timing time_crawl(const Trace *trace, size_t index)
{
    const Step *step = &trace->steps[index];
    const bool is_blocked = step->outcome >= OUTCOME_BLOCKED;
    Timing timing = {0};
    timing.phases[PHASE_TURN] = step->heading == facing_before(trace, index) ? 0 : lasts.turn;
    timing.phases[PHASE_CRAWL] = is_blocked ? 0 : lasts.crawl;
    timing.phases[PHASE_GULP] = step_eats(trace, index) ? lasts.gulp : 0;
    timing.phases[PHASE_LATE_TURN] = step->late_turn == 0 ? 0 : lasts.turn;
    timing.phases[PHASE_COLLIDE] = is_blocked ? lasts.collide : 0;
    return timing;
}

static Timing time_search(const Trace *trace, size_t index)
{
    Timing timing = {0};
    Trial trials[MAX_EVENTS];
    const size_t count = step_trials(trace, index, trials);
    for (size_t i = 0; i < count; i++) {
        timing.phases[PHASE_TRY] += trials[i].seconds;
    }
    timing.phases[PHASE_TAKE] = lasts.take;
    /* The whole wave is seen for a moment before the pawn sets off. */
    timing.phases[PHASE_SETTLE] = index + 1 == trace->searched ? lasts.finish : lasts.take;
    return timing;
}

Timing timing_of_step(const Trace *trace, size_t index)
{
    static Timing (*const by_motion[])(const Trace *, size_t) = {
        [MOTION_THROW] = time_throw, [MOTION_CRAWL] = time_crawl, [MOTION_SEARCH] = time_search};
    const Step *step = &trace->steps[index];
    Timing timing = by_motion[step->motion](trace, index);
    timing.phases[PHASE_FINISH] = step->outcome == OUTCOME_GOAL ? lasts.finish : 0;
    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        timing.total += timing.phases[phase];
    }
    return timing;
}

double step_seconds(const Trace *trace, size_t index)
{
    const Trace *ghost = trace->ghost;
    return fmax(index < trace->count ? timing_of_step(trace, index).total : 0,
                ghost != NULL && index < ghost->count ? timing_of_step(ghost, index).total : 0);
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

/* Going back is undoing, not watching, so it is brisk. */
static const double rewind_speed = 4;

/* Sums of frames must land on a step's end, not a rounding error short of it. */
static const double instant = 1e-9;

size_t playhead_step(Playhead playhead)
{
    return playhead.done + (playhead.seconds > 0 ? 1 : 0);
}

static Playhead wind_forward(const Trace *trace, Playhead head, size_t target, double seconds)
{
    head.seconds += seconds;
    for (; head.done < target; head.done++) {
        const double length = step_seconds(trace, head.done);
        if (head.seconds < length - instant) {
            return (Playhead){head.done, head.seconds < instant ? 0 : head.seconds};
        }
        head.seconds -= length;
    }
    return (Playhead){target, 0};
}

static Playhead wind_back(const Trace *trace, Playhead head, size_t target, double seconds)
{
    head.seconds -= seconds;
    while (head.seconds < -instant && head.done > target) {
        head.seconds += step_seconds(trace, --head.done);
    }
    return (Playhead){head.done, head.seconds < instant ? 0 : head.seconds};
}

Playhead playhead_towards(const Trace *trace, Playhead playhead, size_t target, double seconds)
{
    return playhead.done < target ? wind_forward(trace, playhead, target, seconds)
                                  : wind_back(trace, playhead, target, seconds);
}

static void head_for(Playback *playback, size_t target, bool is_playing)
{
    playback->target = target;
    playback->is_moving = playback->head.done != target || playback->head.seconds > 0;
    playback->is_playing = playback->is_moving && is_playing;
}

static void halt(Playback *playback)
{
    playback->is_moving = playback->is_playing = false;
}

void playback_seek(Playback *playback, const Trace *trace, size_t step)
{
    playback->head = (Playhead){MIN(step, trace_length(trace)), 0};
    halt(playback);
}

void playback_toggle(Playback *playback, const Trace *trace)
{
    if (playback->is_playing) {
        halt(playback);
        return;
    }
    if (playback->head.done == trace_length(trace)) {
        playback_seek(playback, trace, 0);
    }
    head_for(playback, trace_length(trace), true);
}

void playback_step(Playback *playback, const Trace *trace, int direction)
{
    if (playback->is_moving && !playback->is_playing) {
        playback_seek(playback, trace, playback->target);
    }
    const size_t done = playback->head.done;
    const size_t shown = playhead_step(playback->head);
    if (direction > 0) {
        head_for(playback, done < trace_length(trace) ? done + 1 : done, false);
    } else {
        head_for(playback, shown > 0 ? shown - 1 : 0, false);
    }
}

void playback_step_frame(Playback *playback, const Trace *trace, int direction)
{
    halt(playback);
    playback->head = playhead_towards(
        trace, playback->head, direction > 0 ? trace_length(trace) : 0, 1.0 / FRAMES_PER_SECOND);
}

void playback_advance(Playback *playback, const Trace *trace, double seconds)
{
    if (!playback->is_moving) {
        return;
    }
    const bool rewinds = playback->head.done >= playback->target;
    const double speed = ldexp(rewinds ? rewind_speed : 1, playback->speed);
    playback->head = playhead_towards(trace, playback->head, playback->target, seconds * speed);
    head_for(playback, playback->target, playback->is_playing);
}
