/* What the puzzles whose scenarios list throws of a die share: making them up, and cutting them. */
#pragma once

#include "serpentine/core/cut.h"

/* Gives a finished board its throws, choosing each by what the puzzle says it would do. Steps that
 * show a `shunned` situation are taken only if the recipe aims at it or nothing else is left. */
void generate_throws(Scenario *scenario, Random *random, const Recipe *recipe, Situations shunned);

/* For a board whose jumps are tiles, and for one whose jumps are links. */
extern const Cuts dice_cuts_on_tiles;
extern const Cuts dice_cuts_on_links;
