/* The stages that fill an Odds record, in the order in which they must run. `visits` is the
 * expected number of throws from each state. */
#pragma once

#include "serpentine/odds/odds.h"
#include "solver.h"

/* cells.c: the visits and jumps. */
void find_cell_odds(Odds *odds, const Chain *chain, const Real *visits);

/* trouble.c */
void find_troubles(Odds *odds, const Chain *chain, Ends ends);

/* moments.c: the means and the deviation. */
void find_moments(Odds *odds, const Solver *solver, const Real *visits);

/* lengths.c: the lengths, the median, the mode and who wins. It is the second half of the progress.
 * Returns false if it was cancelled. */
bool find_lengths(Odds *odds, const Solver *solver, Progress *progress);

static inline bool odds_always_finish(const Odds *odds)
{
    return odds->troubles[TROUBLE_TRAP].cell_count + odds->troubles[TROUBLE_LOOP].cell_count == 0;
}

/* chart.c: the first length by which games have finished with `chance`, less at most `slack`.
 * It is 0 if that is out of reach. */
Real lengths_quantile(const Lengths *lengths, Real chance, Real slack);
