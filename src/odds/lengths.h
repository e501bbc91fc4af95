/* How long games last, and who wins them. */
#pragma once

#include "solver.h"

/* Adds the lengths, the median, the mode and who wins to odds that have all else. It is the second
 * half of the progress. Returns false if it was cancelled. */
bool find_lengths(Odds *odds, const Solver *solver, Progress *progress);

static inline bool odds_always_finish(const Odds *odds)
{
    return odds->troubles[TROUBLE_TRAP].cell_count + odds->troubles[TROUBLE_LOOP].cell_count == 0;
}
