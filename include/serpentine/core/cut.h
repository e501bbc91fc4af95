/* Cuts: ways to make a scenario smaller. The shrinker has those that suit any puzzle, and a puzzle
 * lists its own. A cut need not keep a scenario valid, or even make it smaller: the shrinker
 * checks.
 */
#pragma once

#include "serpentine/core/trace.h"

/* Applies its `index`-th variant, the boldest first, to a copy of the trace's scenario. Returns
 * false when there are no more. */
typedef bool Cut(const Trace *trace, size_t index, Scenario *candidate);

/* A run of items. */
typedef struct {
    size_t first;
    size_t count;
} CutChunk;

/* Rows and columns that are taken out of a board. Either run may be empty. */
typedef struct {
    CutChunk rows;
    CutChunk cols;
} Band;

enum { MAX_OWN_CUTS = 4 };

/* Anything here may be left out. */
struct Cuts {
    Cut *bold[MAX_OWN_CUTS]; /* tried before the board is cut */
    Cut *fine[MAX_OWN_CUTS]; /* and after that */
    Cut *last;               /* lowers numbers, once nothing more can be removed */
    /* Fits the moves to a board that has lost a band. */
    void (*fit_moves)(const Trace *trace, Band band, Scenario *candidate);
    /* Gives a valid board without moves a new game. */
    void (*play_again)(Scenario *scenario, Random *random, const Recipe *recipe);
};

/* The `index`-th of the runs of `total` items: all of them, then halves, quarters and so on. */
bool chunk_at(size_t total, size_t index, CutChunk *chunk);

static inline bool chunk_has(CutChunk chunk, int32_t place)
{
    return (size_t)place >= chunk.first && (size_t)place < chunk.first + chunk.count;
}

static inline bool band_has(Band band, Spot spot)
{
    return chunk_has(band.rows, spot.row) || chunk_has(band.cols, spot.col);
}

/* Whether a step leads into one of its rows or columns, rather than along it. */
bool band_is_crossed(Band band, const Board *board, const Step *step);

/* Removes the tiles and links that the game never touches, if the scenario can be played. */
void scenario_remove_untouched(Scenario *scenario);
