#include "serpentine/puzzles/registry.h"

#include "fence.h"

enum { MOST_PUZZLES = 16 };

const Registry *registry_with_fence(void)
{
    static const Puzzle *puzzles[MOST_PUZZLES];
    static Registry registry = {puzzles, 0};
    for (size_t i = 0; i < builtin_puzzles.count; i++) {
        puzzles[i] = builtin_puzzles.puzzles[i];
    }
    puzzles[builtin_puzzles.count] = &fence_puzzle;
    registry.count = builtin_puzzles.count + 1;
    return &registry;
}
