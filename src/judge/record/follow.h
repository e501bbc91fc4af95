/* Holds a recording against the rules, step by step. */
#pragma once

#include "probe.h"

/* Fills in all that a recording knows of its game, by the best of one or more probes. */
void follow_game(Recording *recording, const Tape *tape, const GArray *probes,
                 const Failure *failure);
