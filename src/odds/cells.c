/* Turns the throws from each state into arrivals on each cell. Endless counts are carried as
 * infinity, which survives every sum. */
#include "parts.h"
#include "serpentine/core/memory.h"

#include <math.h>
#include <stdlib.h>

static void add_times(Odds *odds, Cell cell, Real visits, Real taken)
{
    if (cell >= 0 && (size_t)cell < odds->cell_count) {
        odds->cells[cell].visits.value += visits;
        odds->cells[cell].taken.value += taken;
    }
}

static void follow_jumps(Odds *odds, const Routes *routes, Cell cell, Real times)
{
    for (int32_t hops = routes_from(routes, cell).hops; hops > 0; hops--) {
        const Route route = routes_from(routes, cell);
        if (route.loops && route.rest == cell) {
            times = INFINITY;
        }
        add_times(odds, cell, 0, times);
        cell = route.next;
        add_times(odds, cell, times, 0);
    }
}

static bool stands_still(const Step *step)
{
    return step->forward == 0 && step->landed == step->from;
}

static Quantity unless_endless(Real times)
{
    return isinf(times) ? (Quantity){.kind = QUANTITY_NONE} : quantity_of(times);
}

void find_cell_odds(Odds *odds, const Chain *chain, const Real *visits)
{
    const Scenario *scenario = chain->game.scenario;
    odds->cell_count = board_span(&scenario->board);
    odds->cells = memory_new(odds->cell_count, sizeof *odds->cells);
    Real *jumps_begun = memory_new(odds->cell_count, sizeof *jumps_begun);

    add_times(odds, scenario->start, 1, 0);
    for (size_t i = 0; i < chain->count * chain->faces; i++) {
        const Throw *throw = &chain->throws[i];
        const Real times =
            throw->end == END_TRAP ? INFINITY : visits[i / chain->faces] / (Real)chain->faces;
        add_times(odds, throw->step.landed, stands_still(&throw->step) ? 0 : times, 0);
        if (throw->step.jumped) {
            jumps_begun[throw->step.landed] += times;
        }
    }
    for (Cell cell = 0; cell <= scenario->board.last; cell++) {
        if (jumps_begun[cell] > 0) {
            follow_jumps(odds, &chain->game.routes, cell, jumps_begun[cell]);
        }
    }
    for (Cell cell = 0; cell <= scenario->board.last; cell++) {
        CellOdds *own = &odds->cells[cell];
        own->visits = unless_endless(own->visits.value);
        own->taken = unless_endless(own->taken.value);
        own->jump = routes_from(&chain->game.routes, cell).next;
    }
    free(jumps_begun);
}
