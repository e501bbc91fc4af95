/* The puzzles that Serpentine ships. */
#pragma once

#include "serpentine/core/puzzle.h"

extern const Registry builtin_puzzles;
