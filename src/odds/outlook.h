/* What is still to come for the pawns that are in play, with bounds that hold for all time. */
#pragma once

#include "solver.h"

typedef struct {
    Ends ends; /* exact */
    Real rate; /* the share of them that leaves with each throw, if that share is steady */

    /* Taking the share as steady puts no chance out by more than twice this. */
    Real error;
    /* No later throw finishes a game with a greater chance than this. */
    Real ceiling;
} Outlook;

/* `standing` is the chance of being on each state. */
Outlook outlook_from(const Solver *solver, const Real *standing);

/* Whether the rate, though not steady yet, will be so for all but a vanishing part of the time that
 * the pawns have left. Then the chance of having left by any throw is right to within 10^-6. */
bool outlook_settles_early(const Solver *solver, const Real *standing);
