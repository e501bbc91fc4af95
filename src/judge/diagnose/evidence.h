/* Runs the checks as far as the first that fails, and says what was measured. It guesses nothing.
 */
#pragma once

#include "trials.h"

/* Runs what is left of the checks before the first failed one, and of that one for so long. */
void evidence_gather(Trials *trials, double seconds);

Tallies evidence_tallies(const Trials *trials);

/* The smallest failure in the first failed check, or NULL. */
const Trial *evidence_next_to_fix(const Trials *trials);

/* A sentence if the program is right but too slow, or else NULL. The caller frees it. */
char *evidence_of_slowness(const Trials *trials);
