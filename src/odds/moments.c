/* The mean and the standard deviation of a game's length. */
#include "parts.h"
#include "serpentine/core/memory.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

/* Up to this many throws, the difference between two states' means keeps a double's digits. */
static const Real modest_mean = 1e6L;

/* Each throw changes the expected length of the whole game by some surprise, and the variance is
 * the sum of their squares. So it is right even when it is tiny beside the mean. */
static Real variance_by_surprises(const Chain *chain, const Real *visits, const Real *means)
{
    Real sum = 0;
    for (size_t i = 0; i < chain->count * chain->faces; i++) {
        const Throw *throw = &chain->throws[i];
        const size_t state = i / chain->faces;
        const Real surprise = 1 + (throw->end == END_NONE ? means[throw->to] : 0) - means[state];
        const bool is_rounding = fabsl(surprise) < DBL_EPSILON * means[state];
        sum += is_rounding ? 0 : visits[state] * surprise * surprise;
    }
    return sum / (Real)chain->faces;
}

/* A long game on n states has a variance of about mean² / n or more, so little cancels here. */
static Real variance_by_squares(const Chain *chain, const Real *visits, const Real *means)
{
    Real mean_square = 0;
    for (size_t state = 0; state < chain->count; state++) {
        mean_square += visits[state] * (2 * means[state] - 1);
    }
    return fmaxl(0, mean_square - means[0] * means[0]);
}

static void find_mean_and_deviation(Odds *odds, const Solver *solver, const Real *visits)
{
    const Chain *chain = solver->chain;
    Real *means = memory_new(chain->count, sizeof *means);
    for (size_t state = 0; state < chain->count; state++) {
        means[state] = 1;
    }
    solver_costs(solver, means);
    Real longest = 0;
    for (size_t state = 0; state < chain->count; state++) {
        longest = fmaxl(longest, means[state]);
    }
    odds->mean = quantity_of(means[0]);
    odds->deviation =
        quantity_of(sqrtl(longest <= modest_mean ? variance_by_surprises(chain, visits, means)
                                                 : variance_by_squares(chain, visits, means)));
    free(means);
}

/* Restarting a pawn at each of its throws counts a finished game once for every throw in it. */
static Quantity mean_of_finished(const Odds *odds, const Solver *solver, const Real *visits)
{
    Real *restarts = memory_copy(visits, solver->chain->count, sizeof *visits);
    solver_visits(solver, restarts);
    const Real throws = chain_ends(solver->chain, restarts).by[END_GOAL];
    free(restarts);
    return quantity_of(throws / odds->finish_chance);
}

void find_moments(Odds *odds, const Solver *solver, const Real *visits)
{
    if (odds_always_finish(odds)) {
        find_mean_and_deviation(odds, solver, visits);
        odds->finished_mean = odds->mean;
    } else if (odds->shortest != NULL) {
        odds->finished_mean = mean_of_finished(odds, solver, visits);
    }
}
