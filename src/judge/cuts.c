#include "cuts.h"

#include "serpentine/core/edit.h"
#include "serpentine/core/memory.h"

#include <stdlib.h>

enum { CELL_BULK = 1, TILE_BULK = 1, MOVE_BULK = 2, LINK_BULK = 3 };

Weight scenario_weight(const Scenario *scenario)
{
    Weight weight = {
        .bulk = (int64_t)(MOVE_BULK * scenario->move_count + LINK_BULK * scenario->link_count),
        .detail = scenario->start,
    };
    for (Cell cell = 0; scenario->tiles != NULL && cell <= scenario->board.last; cell++) {
        weight.bulk += CELL_BULK + (scenario->tiles[cell] != 0 ? TILE_BULK : 0);
    }
    for (size_t i = 0; i < scenario->link_count; i++) {
        weight.detail += scenario->links[i].to;
    }
    for (size_t i = 0; i < scenario->move_count; i++) {
        weight.detail += scenario->times != NULL ? (int64_t)scenario->times[i] * MAX_SIDE
                                                 : move_pips(scenario->moves[i]);
    }
    return weight;
}

bool weight_is_less(Weight a, Weight b)
{
    return a.bulk != b.bulk ? a.bulk < b.bulk : a.detail < b.detail;
}

/* Sizes are powers of two, so that pairs of rows and rounds of throws stay together. Pairs are
 * tried at every place. */
bool chunk_at(size_t total, size_t index, Chunk *chunk)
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
            *chunk = (Chunk){first, first + size < total ? size : total - first};
            return true;
        }
        index -= places;
    }
    return false;
}

static bool *find_touched(const Scenario *scenario)
{
    bool *touched = memory_new(board_span(&scenario->board), sizeof *touched);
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

void remove_untouched(Scenario *scenario)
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
    free(touched);
}
