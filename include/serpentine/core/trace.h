/* All that a game's steps reported, kept so that seeking plays nothing again: steps are indexed,
 * and each cell has a history of its own, which is searched. */
#pragma once

#include "serpentine/core/puzzle.h"

/* From `steps` steps on, a layer of a cell has this value. */
typedef struct {
    int32_t steps;
    int32_t value;
} Change;

typedef struct {
    Change *changes; /* by cell, and then in order; NULL if no step sets this layer */
    uint32_t *first; /* by cell, with one more for the end: its first change */
} CellHistory;

struct Trace {
    const Scenario *scenario;
    Routes routes;
    Step *steps;
    size_t count;
    Outcome outcome;
    int32_t *first_visit; /* by cell, then by pawn; see trace_first_visit */

    GArray *events;      /* of Event: those of the start, and then those of each step */
    GArray *first_event; /* of uint32_t: where the start's and each step's begin, and the end */
    CellHistory layers[LAYER_COUNT];
    GArray *labelled; /* of Cell, in the order in which they got their labels */
    size_t searched;  /* how many steps, the first ones, are a search */

    const Trace *ghost; /* borrowed: a wrong game that is shown beside this one, or NULL */
};

/* How many steps there are to show: those of the game or of its ghost, whichever lasts longer. */
static inline size_t trace_length(const Trace *trace)
{
    return trace->ghost == NULL ? trace->count : MAX(trace->count, trace->ghost->count);
}

/* The scenario must outlive the trace. An invalid one gets its routes, but no steps. */
void trace_init(Trace *trace, const Scenario *scenario);
void trace_free(Trace *trace);

/* Takes the place of the rules: fills in a game's next step and reports its events, or returns
 * false at the end. */
typedef bool StepSource(void *context, Game *game, Step *step);

/* For a game that is only known from what a program says of it. */
void trace_init_scripted(Trace *trace, const Scenario *scenario, StepSource *source, void *context);

/* The state after `steps` steps. Past the end means the end. */
State trace_state(const Trace *trace, size_t steps);

/* What happened to cells on the way to `steps` steps from one fewer; with 0, at the start. */
Events trace_events(const Trace *trace, size_t steps);

/* The value of a cell's layer after `steps` steps, or NO_VALUE. */
int32_t trace_layer(const Trace *trace, EventKind layer, Cell cell, size_t steps);

/* What stands on a cell after `steps` steps. */
TileLook trace_tile_look(const Trace *trace, Cell cell, size_t steps);

/* The cells that wait in the search's queue after `steps` steps, the next one first. */
const Cell *trace_queue(const Trace *trace, size_t steps, size_t *count);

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

/* The puzzle's solver, with the lines that run on the way to `steps` steps from one fewer. None do
 * past the end. */
Pseudocode trace_pseudocode(const Trace *trace, size_t steps);
