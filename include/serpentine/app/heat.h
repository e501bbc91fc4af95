/* A board's odds as a heat map of how often each cell is visited. */
#pragma once

#include "serpentine/odds/odds.h"

typedef struct {
    Odds odds;
    Real coldest; /* the fewest and the most visits of any cell that has some */
    Real hottest;
    bool is_logarithmic; /* when they are too far apart for a plain scale to show anything */
} Heat;

/* NULL if it is cancelled. The scenario must be valid, and pass odds_can_analyse. */
Heat *heat_new(const Scenario *scenario, Progress *progress);
void heat_free(Heat *heat);

/* From 0 to 1, or negative for a cell that is never visited. */
double heat_of_cell(const Heat *heat, Cell cell);
