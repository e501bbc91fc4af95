#include "serpentine/app/moment.h"

#include "moment_parts.h"

Heading body_entry(const Trace *trace, size_t index)
{
    return index == 0 ? state_at_start(trace->scenario).heading
                      : (Heading)trace->steps[index - 1].heading;
}

static Head head_at_rest(const Trace *trace, Cell cell, size_t index)
{
    const Heading heading = body_entry(trace, index);
    return (Head){cell, index, heading, heading, 0, (double)heading * TAU / HEADING_COUNT};
}

static void place_head(const Instant *instant, Moment *moment)
{
    const Step *step = instant->step;
    const double grown = instant_progress(instant, PHASE_GROW);
    const bool is_blocked = step->outcome >= OUTCOME_BLOCKED;
    if (!is_blocked && grown == 1) {
        moment->head = head_at_rest(instant->trace, step->to, instant->index + 1);
        return;
    }
    Head head = head_at_rest(instant->trace, step->from, instant->index);
    head.leaving = (Heading)step->heading;
    const double quarter_turns =
        remainder((double)head.leaving - (double)head.entered, HEADING_COUNT);
    head.angle += quarter_turns * ease(instant_progress(instant, PHASE_TURN)) * TAU / HEADING_COUNT;
    head.advance = grown;
    if (is_blocked) {
        /* It noses into what blocks it, and recoils. */
        const double collided = instant_progress(instant, PHASE_COLLIDE);
        head.advance = 0.2 * fabs(sin(collided * TAU)) * (1 - collided);
        moment->stop = ease((collided - 0.2) * 3);
    }
    moment->head = head;
}

Moment moment_at(const Trace *trace, Playhead playhead)
{
    Moment moment = {.done = playhead.done};
    const size_t shown = playhead_step(playhead);
    if (shown == 0) {
        moment.head = head_at_rest(trace, trace->scenario->start, 0);
        pawns_place_at_start(trace, &moment);
        return moment;
    }
    Instant instant = {.trace = trace, .index = shown - 1, .step = &trace->steps[shown - 1]};
    instant.timing = timing_of_step(trace, instant.index);
    instant.seconds = playhead.seconds > 0 ? playhead.seconds : instant.timing.total;

    moment.step = instant.step;
    if (trace->scenario->puzzle->figure == FIGURE_BODY) {
        place_head(&instant, &moment);
    } else {
        pawns_place(&instant, &moment);
    }
    if (instant.step->outcome == OUTCOME_GOAL) {
        moment.celebration = instant_progress(&instant, PHASE_FINISH);
    }
    return moment;
}

Point moment_subject(const Trace *trace, const Moment *moment)
{
    if (trace->scenario->puzzle->figure == FIGURE_BODY) {
        const Head *head = &moment->head;
        return point_moved(place_of_cell(&trace->scenario->board, head->cell),
                           heading_vector(head->leaving), head->advance);
    }
    return moment->pawns[moment->step == NULL ? 0 : moment->step->pawn].at;
}
