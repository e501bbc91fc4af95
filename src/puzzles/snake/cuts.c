/* Cuts that only this snake allows, since it may start anywhere. */
#include "snake.h"

#include "timed_cuts.h"

enum { MOST_SPARE_CELLS = 8 };

/* Starts from a later moment at which the snake faces the way it did at the start. */
static bool cut_opening(const Trace *trace, size_t index, Scenario *candidate)
{
    if (index + 1 >= trace->count) {
        return false;
    }
    const size_t skipped = trace->count - 1 - index;
    const State state = trace_state(trace, skipped);
    if (state.heading == state_at_start(candidate).heading) {
        const size_t used = trace_moves_used(trace, skipped);
        /* The last move stays, out of the way, in case the statement asks for one. */
        const bool uses_all = used > 0 && used == candidate->move_count;
        candidate->start = state.pawns[0];
        scenario_remove_moves(candidate, 0, used - uses_all);
        moves_bring_forward(candidate, 0, (int32_t)skipped);
        if (uses_all) {
            candidate->times[0] = (int32_t)(trace->count - skipped);
        }
    }
    return true;
}

/* From the bottom left, it goes up the first column, down the second, and so on. */
static Move folding_turn(int32_t rows, int32_t tick)
{
    const int32_t bends = (tick + 1) / rows;
    if (bends == 0 || (tick + 1) % rows > 1) {
        return NO_MOVE;
    }
    return bends % 2 == 1 ? 'R' : 'L';
}

/* Folds a game of the same length into an empty map that just holds it, keeping its last turn. A
 * long snake that wanders cannot be packed by taking out rows. */
static bool cut_by_folding(const Trace *trace, size_t index, Scenario *candidate)
{
    const size_t most_cols = (size_t)snake_puzzle.statement.cols.max;
    const int32_t ticks = (int32_t)trace->count;
    const int32_t spare = (int32_t)(index / most_cols);
    const int32_t cols = (int32_t)(index % most_cols) + 1;
    const int32_t rows = (ticks + 1 + spare) / cols;
    if (rows < 2 || rows > MAX_SIDE || rows * cols != ticks + 1 + spare) {
        return spare < MOST_SPARE_CELLS;
    }
    scenario_set_size(candidate, rows, cols);
    candidate->start = board_cell(&candidate->board, (Spot){rows - 1, 0});
    candidate->move_count = 0;
    for (int32_t tick = 0; tick < ticks; tick++) {
        const Move kept = (Move)(tick == ticks - 1 ? trace->steps[tick].move : NO_MOVE);
        const Move turn = (Move)(kept != NO_MOVE ? kept : folding_turn(rows, tick));
        if (turn != NO_MOVE) {
            scenario_add_move(candidate, turn, tick);
        }
    }
    return spare < MOST_SPARE_CELLS;
}

const Cuts snake_cuts = {
    .bold = {cut_opening, cut_by_folding},
    .fine = {cut_waiting},
    .fit_moves = skip_steps_in_band,
};
