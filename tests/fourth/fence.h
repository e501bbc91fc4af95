/* A fourth puzzle, which proves that nothing outside src/puzzles/ depends on the three. */
#pragma once

#include "serpentine/core/puzzle.h"

extern const Puzzle fence_puzzle;

/* The built-in puzzles, and fence after them. */
const Registry *registry_with_fence(void);
