/* What every puzzle must satisfy, checked on seeded random scenarios that are built from its table
 * alone. */
#pragma once

#include "serpentine/core/puzzle.h"

/* Runs the suite as a cmocka group, and returns the number of tests that failed. */
int conformance_run(const Registry *registry);
