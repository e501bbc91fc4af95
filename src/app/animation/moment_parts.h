/* What the two halves of a moment, the body's and the pawns', share. */
#pragma once

#include "serpentine/app/moment.h"

/* A time within one step. */
typedef struct {
    const Trace *trace;
    const Step *step;
    size_t index;
    Timing timing;
    double seconds;
} Instant;

static inline double instant_progress(const Instant *instant, Phase phase)
{
    return timing_progress(&instant->timing, phase, instant->seconds);
}

void pawns_place_at_start(const Trace *trace, Moment *moment);
void pawns_place(const Instant *instant, Moment *moment);
