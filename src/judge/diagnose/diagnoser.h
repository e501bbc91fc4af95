/* Names what a failing program gets wrong. The candidates are the puzzle's mistakes, alone and in
 * pairs, under each open reading, and the faults of form. The program is slow and the solver is
 * not, so the solver picks the few cases that are worth a run. A wrong name is worse than none. */
#pragma once

#include "serpentine/judge/failure.h"

typedef struct Diagnoser Diagnoser;

/* `model` gives the puzzle and its rules. It and the runner must outlive the diagnoser. */
Diagnoser *diagnoser_new(Runner *runner, const Scenario *model, PinnedRules pinned, uint64_t seed);
void diagnoser_free(Diagnoser *diagnoser);

/* Tells it of a run of the caller's, passed or failed, on a case with the model's rules. */
void diagnoser_observe(Diagnoser *diagnoser, const Scenario *scenario, const Attempt *attempt);

/* Runs the program until a name is proven, none can be, or the time is up. It must have been told
 * of the failure. A mistake of the rules brings its own smallest case, which replaces that one. */
void diagnoser_run(Diagnoser *diagnoser, double seconds, Failure *failure);
