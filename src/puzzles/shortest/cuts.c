/* The cut that makes a matrix smaller. Its jumps are known by their cells' numbers, so what is
 * taken out is a run of those, and not a row and a column. */
#include "shortest.h"

#include "serpentine/core/cut.h"

enum { PLACES = 12 };

static Cell closed_up(CutChunk run, Cell cell)
{
    return (size_t)cell < run.first ? cell : MAX(cell - (Cell)run.count, (Cell)run.first);
}

/* Halves n, or lowers it by two, which keeps it odd or even, or by one. */
static bool cut_side(const Trace *trace, size_t index, Scenario *candidate)
{
    const Board *whole = &trace->scenario->board;
    const int32_t sides[] = {whole->rows / 2, whole->rows - 2, whole->rows - 1};
    if (index / PLACES >= G_N_ELEMENTS(sides)) {
        return false;
    }
    const int32_t side = MAX(sides[index / PLACES], 2);
    const size_t kept = (size_t)side * (size_t)side;
    const CutChunk run = {2 + (kept - 2) * (index % PLACES) / (PLACES - 1),
                          (size_t)whole->last - kept};
    scenario_set_size(candidate, side, side);
    for (size_t i = candidate->link_count; i-- > 0;) {
        const Link link = candidate->links[i];
        candidate->links[i] = (Link){closed_up(run, link.from), closed_up(run, link.to)};
        if (chunk_has(run, link.from)) {
            scenario_remove_links(candidate, i, 1);
        }
    }
    return true;
}

const Cuts shortest_matrix_cuts = {.bold = {cut_side}};
