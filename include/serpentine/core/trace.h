/* Every step of a game, kept so that seeking is indexing. */
#pragma once

#include "serpentine/core/puzzle.h"

struct Trace {
    const Scenario *scenario;
    Routes routes;
    Step *steps;
    size_t count;
    Outcome outcome;
    int32_t *first_visit; /* by cell, then by pawn; see trace_first_visit */
};

/* The scenario must outlive the trace. An invalid one gets its routes, but no steps. */
void trace_init(Trace *trace, const Scenario *scenario);
void trace_free(Trace *trace);

/* The state after `steps` steps. Past the end means the end. */
State trace_state(const Trace *trace, size_t steps);

/* After how many steps any pawn, or this one, first rests on `cell`; NOWHERE for never. */
size_t trace_first_visit(const Trace *trace, Cell cell);
size_t trace_first_visit_by(const Trace *trace, Cell cell, int32_t pawn);

/* Sets `by_col` for those cells in `cols` of a row where a pawn has rested within `steps` steps. */
void trace_mark_visits(const Trace *trace, int32_t row, Range cols, size_t steps, bool *by_col);

/* How many moves the first `steps` steps use. */
size_t trace_moves_used(const Trace *trace, size_t steps);

/* The index of the step that uses a move. It is `count` or more for an unused move. */
size_t trace_step_of_move(const Trace *trace, size_t move);

/* The words for the step at `index`, from 0. */
Story trace_story(const Trace *trace, size_t index);
