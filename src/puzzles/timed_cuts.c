#include "timed_cuts.h"

void moves_bring_forward(Scenario *scenario, size_t first_move, int32_t steps)
{
    for (size_t i = first_move; i < scenario->move_count; i++) {
        scenario->times[i] -= steps;
    }
}

bool cut_waiting(const Trace *trace, size_t index, Scenario *candidate)
{
    const size_t move = index / 3;
    if (move >= trace->scenario->move_count) {
        return false;
    }
    const int32_t wait = candidate->times[move] - (move == 0 ? 0 : candidate->times[move - 1]) - 1;
    const int32_t savings[] = {wait, wait / 2, 1};
    if (wait > 0) {
        moves_bring_forward(candidate, move, savings[index % 3]);
    }
    return true;
}

void skip_steps_in_band(const Trace *trace, Band band, Scenario *candidate)
{
    size_t step = 0;
    int32_t skipped = 0;
    for (size_t i = 0; i < candidate->move_count; i++) {
        for (; step < trace->count && step < (size_t)candidate->times[i]; step++) {
            skipped += band_is_crossed(band, &trace->scenario->board, &trace->steps[step]);
        }
        candidate->times[i] -= skipped;
    }
}

const Cuts timed_cuts = {.fine = {cut_waiting}, .fit_moves = skip_steps_in_band};
