/* Both bounds compare where the pawns stand with where they will spend their throws. Once the two
 * have one shape, each throw only scales it down. docs/odds.md has the argument. */
#include "outlook.h"

#include "serpentine/core/memory.h"

#include <math.h>
#include <stdlib.h>

/* For any `scale`, the pawns within `scale * visits` finish at most `scale * goal` on one throw,
 * and the others at most all at once. */
static Real ceiling_at(Real scale, Real goal, const Real *standing, const Real *visits,
                       size_t count)
{
    Real ceiling = scale * goal;
    for (size_t state = 0; state < count; state++) {
        const Real excess = standing[state] - scale * visits[state];
        ceiling += excess > 0 ? excess : 0;
    }
    return ceiling;
}

static Real lowest_ceiling(const Outlook *outlook, const Real *standing, const Real *visits,
                           size_t count)
{
    const Real goal = outlook->ends.by[END_GOAL];
    Real lowest = goal;
    Real margin = 1e-16L;
    while (outlook->rate * (1 + margin) * goal < lowest && outlook->rate * margin < 1) {
        const Real scale = outlook->rate * (1 + margin);
        lowest = fminl(lowest, ceiling_at(scale, goal, standing, visits, count));
        margin *= 8;
    }
    return lowest;
}

Outlook outlook_from(const Solver *solver, const Real *standing)
{
    const size_t count = solver->chain->count;
    Real *visits = memory_copy(standing, count, sizeof *standing);
    solver_visits(solver, visits);
    Real in_play = 0;
    Real throws_left = 0;
    for (size_t state = 0; state < count; state++) {
        in_play += standing[state];
        throws_left += visits[state];
    }
    Outlook outlook = {.ends = chain_ends(solver->chain, visits),
                       .rate = in_play > 0 ? fminl(1, in_play / throws_left) : 1};
    for (size_t state = 0; state < count; state++) {
        outlook.error += fabsl(standing[state] - outlook.rate * visits[state]);
    }
    outlook.ceiling = lowest_ceiling(&outlook, standing, visits, count);
    free(visits);
    return outlook;
}

bool outlook_settles_early(const Solver *solver, const Real *standing)
{
    const size_t count = solver->chain->count;
    const Real rate = outlook_from(solver, standing).rate;
    Real *typical = memory_copy(standing, count, sizeof *standing);
    solver_visits(solver, typical);
    for (size_t state = 0; state < count; state++) {
        typical[state] *= rate;
    }
    const Outlook later = outlook_from(solver, typical);
    free(typical);
    return later.error <= 1e-14L && fabsl(later.rate - rate) <= 1e-7L * rate;
}
