#include "serpentine/puzzles/registry.h"

#include "apples/apples.h"
#include "race/race.h"
#include "shortest/shortest.h"
#include "snake/snake.h"
#include "zigzag/zigzag.h"

static const Puzzle *const puzzles[] = {
    &zigzag_puzzle,         &race_puzzle,           &snake_puzzle,  &shortest_matrix_puzzle,
    &shortest_pairs_puzzle, &shortest_batch_puzzle, &apples_puzzle,
};

const Registry builtin_puzzles = {puzzles, G_N_ELEMENTS(puzzles)};
