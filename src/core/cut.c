#include "serpentine/core/cut.h"

/* Sizes are powers of two, so that pairs of rows and rounds of throws stay together. Pairs are
 * tried at every place. */
bool chunk_at(size_t total, size_t index, CutChunk *chunk)
{
    size_t size = 1;
    while (size < total) {
        size *= 2;
    }
    for (; size > 0; size /= 2) {
        const size_t stride = size == 2 ? 1 : size;
        const size_t places = (total + stride - 1) / stride;
        if (index < places) {
            const size_t first = index * stride;
            *chunk = (CutChunk){first, MIN(size, total - first)};
            return true;
        }
        index -= places;
    }
    return false;
}

bool band_is_crossed(Band band, const Board *board, const Step *step)
{
    const Spot from = board_spot(board, step->from);
    const Spot to = board_spot(board, step->to);
    return (to.row != from.row && chunk_has(band.rows, to.row)) ||
           (to.col != from.col && chunk_has(band.cols, to.col));
}

static bool *find_touched(const Scenario *scenario)
{
    bool *touched = g_new0(bool, board_span(&scenario->board));
    Game game;
    game_init(&game, scenario);
    for (Step step; game_step(&game, &step);) {
        Cell cell = step.landed;
        while (cell >= 0 && cell <= scenario->board.last && !touched[cell]) {
            touched[cell] = true;
            cell = routes_from(&game.routes, cell).next;
        }
    }
    game_free(&game);
    return touched;
}

void scenario_remove_untouched(Scenario *scenario)
{
    Fault fault;
    if (!scenario_validate(scenario, &fault)) {
        return;
    }
    bool *touched = find_touched(scenario);
    for (Cell cell = 0; scenario->tiles != NULL && cell <= scenario->board.last; cell++) {
        scenario->tiles[cell] = touched[cell] ? scenario->tiles[cell] : 0;
    }
    for (size_t i = scenario->link_count; i-- > 0;) {
        if (!touched[scenario->links[i].from]) {
            scenario_remove_links(scenario, i, 1);
        }
    }
    g_free(touched);
}
