/* Changes to a scenario of any puzzle. The result need not be valid. */
#pragma once

#include "serpentine/core/scenario.h"

/* The index of the first link that starts at `cell`, or NOWHERE. */
size_t scenario_find_link(const Scenario *scenario, Cell from);
void scenario_remove_links(Scenario *scenario, size_t first, size_t count);

/* A timed move must be put where its time keeps the order. */
void scenario_insert_move(Scenario *scenario, size_t index, Move move, int32_t time);
void scenario_remove_moves(Scenario *scenario, size_t first, size_t count);

/* Gives a puzzle with tiles a new size. What stood at `corner` comes to the top left, so a negative
 * corner adds empty rows or columns before the old ones. A free start stays on the board. */
void scenario_reframe(Scenario *scenario, Spot corner, int32_t rows, int32_t cols);

/* NULL or an empty title removes it. */
void scenario_set_title(Scenario *scenario, const char *title);
