/* Names what keeps a pawn from finishing, and the cells at fault. */
#include "parts.h"
#include "serpentine/core/memory.h"

#include <float.h>
#include <math.h>

enum { NAMED_RUNS = 5 };

/* However rare the trouble, the chance of finishing must not round to 1, even as a double. */
static const Real almost_certain = 1 - DBL_EPSILON / 2;

static void add_cell(Trouble *trouble, Cell cell)
{
    trouble->cells = memory_resize(trouble->cells, trouble->cell_count + 1, sizeof(Cell));
    trouble->cells[trouble->cell_count++] = cell;
}

/* Adds "3, 7 to 12 and 40 more". */
static void add_cell_list(const Trouble *trouble, const Scenario *scenario, Buffer *out)
{
    const Cell *cells = trouble->cells;
    size_t first = 0;
    for (int runs = 0; runs < NAMED_RUNS && first < trouble->cell_count; runs++) {
        size_t last = first;
        while (last + 1 < trouble->cell_count && cells[last + 1] == cells[last] + 1) {
            last++;
        }
        buffer_printf(out, "%s%s", runs > 0 ? ", " : "",
                      scenario_cell_name(scenario, cells[first]).text);
        if (last > first) {
            buffer_printf(out, " to %s", scenario_cell_name(scenario, cells[last]).text);
        }
        first = last + 1;
    }
    if (first < trouble->cell_count) {
        buffer_printf(out, " and %s more", grouped((int64_t)(trouble->cell_count - first)).text);
    }
}

static void describe(Trouble *trouble, const Scenario *scenario, const char *fate)
{
    if (trouble->cell_count == 0) {
        return;
    }
    Buffer cells = {0};
    add_cell_list(trouble, scenario, &cells);
    format_into(trouble->sentence, sizeof trouble->sentence, "In %s of games the pawn %s %s %s.",
                chance_text(trouble->chance).text, fate,
                trouble->cell_count == 1 ? "cell" : "cells", buffer_text(&cells));
    buffer_free(&cells);
}

static void describe_no_finish(Trouble *trouble, const Chain *chain)
{
    Cell furthest = 0;
    for (size_t state = 0; state < chain->count; state++) {
        const Cell cell = chain_throws(chain, state)->step.from;
        furthest = cell > furthest ? cell : furthest;
    }
    add_cell(trouble, furthest);
    trouble->chance = 1;
    format_into(trouble->sentence, sizeof trouble->sentence,
                "The board cannot be finished: no pawn comes to rest beyond cell %s.",
                scenario_cell_name(chain->game.scenario, furthest).text);
}

void find_troubles(Odds *odds, const Chain *chain, Ends ends)
{
    const Scenario *scenario = chain->game.scenario;
    Trouble *trap = &odds->troubles[TROUBLE_TRAP];
    Trouble *loop = &odds->troubles[TROUBLE_LOOP];
    for (Cell cell = 0; cell <= scenario->board.last; cell++) {
        if (odds->cells[cell].visits.kind == QUANTITY_NONE) {
            add_cell(routes_from(&chain->game.routes, cell).loops ? loop : trap, cell);
        }
    }
    /* Dividing by the sum makes a certain fate exactly 1. */
    const Real all = ends.by[END_GOAL] + ends.by[END_TRAP] + ends.by[END_LOOP];
    odds->finish_chance = ends.by[END_GOAL] / all;
    trap->chance = ends.by[END_TRAP] / all;
    loop->chance = ends.by[END_LOOP] / all;
    if (!odds_always_finish(odds)) {
        odds->finish_chance = fminl(odds->finish_chance, almost_certain);
    }
    describe(trap, scenario, "is trapped for ever on");
    describe(loop, scenario, "enters an endless loop of jumps on");
    if (odds->shortest == NULL) {
        describe_no_finish(&odds->troubles[TROUBLE_NO_FINISH], chain);
    }
}
