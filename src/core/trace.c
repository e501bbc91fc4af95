#include "serpentine/core/trace.h"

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

static void record_events(Trace *trace, const Game *game)
{
    g_array_append_vals(trace->events, game->events, (guint)game->event_count);
    for (size_t i = 0; i < game->event_count; i++) {
        if (game->events[i].kind == EVENT_LABEL) {
            g_array_append_val(trace->labelled, game->events[i].cell);
        }
    }
    /* A game that reports nothing of its cells needs no index. */
    if (game->scenario->puzzle->take_step != NULL) {
        const uint32_t end = trace->events->len;
        g_array_append_val(trace->first_event, end);
    }
}

/* A counting sort by cell, filled from the back so that each cell's changes stay in order. */
static CellHistory sort_history(const Trace *trace, EventKind layer)
{
    const size_t span = board_span(&trace->scenario->board);
    CellHistory history = {.first = g_new0(uint32_t, span + 1)};
    for (guint i = 0; i < trace->events->len; i++) {
        const Event *event = &g_array_index(trace->events, Event, i);
        history.first[event->cell] += event->kind == layer;
    }
    for (size_t cell = 1; cell <= span; cell++) {
        history.first[cell] += history.first[cell - 1];
    }
    history.changes = g_new(Change, history.first[span]);
    for (size_t steps = trace->count + 1; history.changes != NULL && steps-- > 0;) {
        const Events events = trace_events(trace, steps);
        for (size_t i = events.count; i-- > 0;) {
            const Event *event = &events.items[i];
            if (event->kind == layer) {
                history.changes[--history.first[event->cell]] =
                    (Change){(int32_t)steps, event->value};
            }
        }
    }
    return history;
}

static bool next_step(Game *game, StepSource *source, void *context, Step *step)
{
    if (source == NULL) {
        return game_step(game, step);
    }
    game->event_count = 0;
    const bool has_step = source(context, game, step);
    if (has_step) {
        state_apply(&game->state, step);
    }
    return has_step;
}

static void record_game(Trace *trace, StepSource *source, void *context)
{
    Game game;
    game_init(&game, trace->scenario);
    for (int32_t pawn = 0; pawn < trace->scenario->pawn_count; pawn++) {
        record_visit(trace, trace->scenario->start, pawn);
    }
    record_events(trace, &game);

    GArray *steps = g_array_new(FALSE, FALSE, sizeof(Step));
    for (Step step; next_step(&game, source, context, &step);) {
        g_array_append_val(steps, step);
        trace->count++;
        trace->searched += step.motion == MOTION_SEARCH;
        record_visit(trace, step.to, step.pawn);
        record_events(trace, &game);
    }
    trace->steps = (void *)g_array_free(steps, FALSE);
    trace->outcome = game.state.outcome == OUTCOME_RUNNING ? OUTCOME_SPENT : game.state.outcome;
    trace->routes = game.routes;
    game.routes.by_cell = NULL;
    game_free(&game);
    for (int layer = 0; trace->events->len > 0 && layer < LAYER_COUNT; layer++) {
        trace->layers[layer] = sort_history(trace, (EventKind)layer);
    }
}

void trace_init(Trace *trace, const Scenario *scenario)
{
    trace_init_scripted(trace, scenario, NULL, NULL);
}

void trace_init_scripted(Trace *trace, const Scenario *scenario, StepSource *source, void *context)
{
    *trace = (Trace){
        .scenario = scenario,
        .first_visit = g_new0(int32_t, board_span(&scenario->board) * (size_t)scenario->pawn_count),
        .events = g_array_new(FALSE, FALSE, sizeof(Event)),
        .first_event = g_array_new(FALSE, TRUE, sizeof(uint32_t)),
        .labelled = g_array_new(FALSE, FALSE, sizeof(Cell)),
    };
    g_array_set_size(trace->first_event, 1);
    Fault fault;
    if (scenario->learner != NULL || scenario_validate(scenario, &fault)) {
        record_game(trace, source, context);
    } else {
        routes_init(&trace->routes, scenario);
    }
}

void trace_free(Trace *trace)
{
    routes_free(&trace->routes);
    g_free(trace->steps);
    g_free(trace->first_visit);
    g_clear_pointer(&trace->events, g_array_unref);
    g_clear_pointer(&trace->first_event, g_array_unref);
    g_clear_pointer(&trace->labelled, g_array_unref);
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        g_free(trace->layers[layer].changes);
        g_free(trace->layers[layer].first);
    }
    *trace = (Trace){0};
}

Events trace_events(const Trace *trace, size_t steps)
{
    if (steps + 1 >= trace->first_event->len || trace->events->len == 0) {
        return (Events){0};
    }
    const uint32_t *first = &g_array_index(trace->first_event, uint32_t, steps);
    return (Events){&g_array_index(trace->events, Event, first[0]), first[1] - first[0]};
}

int32_t trace_layer(const Trace *trace, EventKind layer, Cell cell, size_t steps)
{
    const CellHistory *history = &trace->layers[layer];
    if (history->changes == NULL || cell < 0 || cell > trace->scenario->board.last) {
        return NO_VALUE;
    }
    uint32_t low = history->first[cell];
    uint32_t high = history->first[cell + 1];
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if ((size_t)history->changes[middle].steps <= steps) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low == history->first[cell] ? NO_VALUE : history->changes[low - 1].value;
}

TileLook trace_tile_look(const Trace *trace, Cell cell, size_t steps)
{
    const int32_t tile = trace_layer(trace, EVENT_TILE, cell, steps);
    return tile == NO_VALUE ? scenario_tile_look(trace->scenario, cell)
                            : trace->scenario->puzzle->tiles[tile].look;
}

const Cell *trace_queue(const Trace *trace, size_t steps, size_t *count)
{
    const Cell *cells = (const void *)trace->labelled->data;
    const size_t taken = MIN(steps, trace->searched);
    size_t end = taken;
    while (end < trace->labelled->len &&
           trace_layer(trace, EVENT_LABEL, cells[end], steps) != NO_VALUE) {
        end++;
    }
    *count = end - taken;
    return *count == 0 ? NULL : cells + taken;
}

State trace_state(const Trace *trace, size_t steps)
{
    const size_t end = MIN(steps, trace->count);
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
        first = MIN(first, visit);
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
    return scenario_step_of_move(trace->scenario, move);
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

/* Of the way to `steps` steps from one fewer. */
static StepView view_of(const Trace *trace, size_t steps)
{
    static const Step none = {0};
    return (StepView){trace->scenario, &trace->routes,
                      steps == 0 ? &none : &trace->steps[steps - 1], trace_events(trace, steps),
                      trace_state(trace, steps)};
}

Story trace_story(const Trace *trace, size_t index)
{
    const StepView view = view_of(trace, index + 1);
    Story story = {0};
    trace->scenario->puzzle->describe(&view, &story);
    return story;
}

Pseudocode trace_pseudocode(const Trace *trace, size_t steps)
{
    const StepView view = view_of(trace, MIN(steps, trace->count));
    Pseudocode pseudocode = trace->scenario->puzzle->pseudocode(&view);
    for (size_t i = 0; i < MAX_PSEUDOCODE_LINES && steps > trace->count; i++) {
        pseudocode.lines[i].runs = false;
    }
    return pseudocode;
}
