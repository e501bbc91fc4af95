/* The cases of a seed, all different: named edge cases, then random ones of growing size. */
#pragma once

#include "serpentine/judge/fairness.h"
#include "serpentine/judge/seen.h"

typedef struct {
    const Scenario *model; /* gives the puzzle and its rules */
    Pins pins;
    Doubts tolerated; /* in an edge case that has no fair form */
    Random random;

    /* The rest starts as zero. */
    size_t edges_tried;
    Situations reachable; /* those that have an edge case */
    Seen seen;
} Series;

/* Makes the next edge case, which the caller frees, or returns false after the last. */
bool series_next_edge(Series *series, Scenario *scenario, Phrase *name);

/* Makes a fair case for place `index` of `count`, which the caller frees. Returns false if the
 * rules leave no new one to be found. */
bool series_next_random(Series *series, size_t index, size_t count, Scenario *scenario);

void series_free(Series *series);
