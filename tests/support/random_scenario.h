/* Small random scenarios of any puzzle, the same for a seed on every machine. */
#pragma once

#include "serpentine/core/puzzle.h"

/* A number from `min` to `max`. Advances the seed. */
int32_t random_between(uint64_t *seed, int32_t min, int32_t max);

/* A valid scenario under random rules, which the caller frees. It may hold a loop. */
Scenario random_scenario(const Puzzle *puzzle, uint64_t *seed);
