#include "serpentine/core/trace.h"

#include "serpentine/core/memory.h"

#include <stdlib.h>

/* The table holds each count plus one, so that its zeroed entries mean "never". */
static int32_t *visit_entry(const Trace *trace, Cell cell, int32_t pawn)
{
    if (cell < 0 || cell > trace->scenario->board.last) {
        return NULL;
    }
    return &trace->first_visit[cell * trace->scenario->pawn_count + pawn];
}

static void record_visit(Trace *trace, Cell cell, int32_t pawn)
{
    int32_t *entry = visit_entry(trace, cell, pawn);
    if (entry != NULL && *entry == 0) {
        *entry = (int32_t)trace->count + 1;
    }
}

static void record_game(Trace *trace)
{
    Game game;
    game_init(&game, trace->scenario);
    for (int32_t pawn = 0; pawn < trace->scenario->pawn_count; pawn++) {
        record_visit(trace, trace->scenario->start, pawn);
    }

    size_t capacity = 0;
    for (Step step; game_step(&game, &step);) {
        trace->steps = memory_reserve(trace->steps, &capacity, trace->count + 1, sizeof step);
        trace->steps[trace->count++] = step;
        record_visit(trace, step.to, step.pawn);
    }
    trace->outcome = game.state.outcome;
    trace->routes = game.routes;
    game.routes.by_cell = NULL;
    game_free(&game);
}

void trace_init(Trace *trace, const Scenario *scenario)
{
    *trace = (Trace){
        .scenario = scenario,
        .first_visit = memory_new(board_span(&scenario->board) * (size_t)scenario->pawn_count,
                                  sizeof *trace->first_visit),
    };
    Fault fault;
    if (scenario_validate(scenario, &fault)) {
        record_game(trace);
    } else {
        routes_init(&trace->routes, scenario);
    }
}

void trace_free(Trace *trace)
{
    routes_free(&trace->routes);
    free(trace->steps);
    free(trace->first_visit);
    *trace = (Trace){0};
}

State trace_state(const Trace *trace, size_t steps)
{
    const size_t end = steps < trace->count ? steps : trace->count;
    const size_t pawns = (size_t)trace->scenario->pawn_count;

    /* Pawns move in turn, so the last round of steps places them all. */
    State state = state_at_start(trace->scenario);
    state.steps = end > pawns ? end - pawns : 0;
    while (state.steps < end) {
        state_apply(&state, &trace->steps[state.steps]);
    }
    if (end == trace->count) {
        state.outcome = trace->outcome;
    }
    return state;
}

size_t trace_first_visit_by(const Trace *trace, Cell cell, int32_t pawn)
{
    const int32_t *entry = visit_entry(trace, cell, pawn);
    return entry == NULL || *entry == 0 ? NOWHERE : (size_t)*entry - 1;
}

size_t trace_first_visit(const Trace *trace, Cell cell)
{
    size_t first = NOWHERE;
    for (int32_t pawn = 0; pawn < trace->scenario->pawn_count; pawn++) {
        const size_t visit = trace_first_visit_by(trace, cell, pawn);
        first = visit < first ? visit : first;
    }
    return first;
}

void trace_mark_visits(const Trace *trace, int32_t row, Range cols, size_t steps, bool *by_col)
{
    const Board board = trace->scenario->board;
    const int32_t pawns = trace->scenario->pawn_count;
    const int32_t way = board_row_heading(&board, row) == EAST ? 1 : -1;
    for (int32_t pawn = 0; pawn < pawns; pawn++) {
        const int32_t *entries = trace->first_visit + pawn;
        Cell cell = board_cell(&board, (Spot){row, cols.min});
        for (int32_t col = cols.min; col <= cols.max; col++, cell += way) {
            /* "Never" wraps round to NOWHERE. */
            by_col[col] |=
                cell <= board.last && (size_t)entries[(ptrdiff_t)cell * pawns] - 1 <= steps;
        }
    }
}

size_t trace_step_of_move(const Trace *trace, size_t move)
{
    const int32_t *times = trace->scenario->times;
    return times == NULL ? move : (size_t)times[move];
}

size_t trace_moves_used(const Trace *trace, size_t steps)
{
    size_t low = 0;
    size_t high = trace->scenario->move_count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (trace_step_of_move(trace, middle) < steps) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

Story trace_story(const Trace *trace, size_t index)
{
    const StepView view = {
        .scenario = trace->scenario,
        .routes = &trace->routes,
        .step = &trace->steps[index],
        .after = trace_state(trace, index + 1),
    };
    Story story = {0};
    trace->scenario->puzzle->describe(&view, &story);
    return story;
}
