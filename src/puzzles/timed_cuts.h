/* Cuts for the puzzles whose moves each have a time. */
#pragma once

#include "serpentine/core/cut.h"

/* Makes the moves from `first_move` on come so many steps sooner. */
void moves_bring_forward(Scenario *scenario, size_t first_move, int32_t steps);

/* Shortens the wait before a move: to nothing, by half, or by a step. */
Cut cut_waiting;

/* Brings each move forward by the steps that were spent crossing the band before it. */
void skip_steps_in_band(const Trace *trace, Band band, Scenario *candidate);

/* Those two, for a puzzle that needs no more. */
extern const Cuts timed_cuts;
