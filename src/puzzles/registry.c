#include "serpentine/puzzles/registry.h"

#include "race/race.h"
#include "serpentine/core/memory.h"
#include "snake/snake.h"
#include "zigzag/zigzag.h"

static const Puzzle *const puzzles[] = {&zigzag_puzzle, &race_puzzle, &snake_puzzle};

const Registry builtin_puzzles = {puzzles, COUNT_OF(puzzles)};
