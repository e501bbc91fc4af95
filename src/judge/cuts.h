/* The ways to make a scenario smaller. They work on what all puzzles share, and need not keep a
 * scenario valid, or even make it smaller: the shrinker checks. */
#pragma once

#include "serpentine/core/trace.h"

/* Applies its `index`-th variant, the boldest first, to a copy of the trace's scenario. Returns
 * false when there are no more. */
typedef bool Cut(const Trace *trace, size_t index, Scenario *candidate);

/* How hard a scenario is to follow by eye. Every cut that is kept lowers it, so shrinking ends. */
typedef struct {
    int64_t bulk;   /* cells, tiles, links and moves */
    int64_t detail; /* the size of its numbers */
} Weight;

Weight scenario_weight(const Scenario *scenario);
bool weight_is_less(Weight a, Weight b);

/* A run of items. */
typedef struct {
    size_t first;
    size_t count;
} Chunk;

/* The `index`-th of the runs of `total` items: all of them, then halves, quarters and so on. */
bool chunk_at(size_t total, size_t index, Chunk *chunk);

/* Removes the tiles and links that the game never touches, if the scenario can be played. */
void remove_untouched(Scenario *scenario);

/* cuts_board.c */
Cut cut_unused;
Cut cut_rows;
Cut cut_cols;
Cut cut_tiles;
Cut cut_links;
Cut cut_chain;
Cut cut_link_length;

/* cuts_moves.c */
Cut cut_moves;
Cut cut_by_walking;
Cut cut_by_jumping;
Cut cut_lead_in;
Cut cut_pips;
Cut cut_opening;
Cut cut_waiting;

/* cuts_random.c: ways out when no single cut keeps the failure. */
Cut cut_to_like_case;
Cut cut_to_any_case;
Cut cut_and_throw_again;
