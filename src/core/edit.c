#include "serpentine/core/edit.h"

#include "serpentine/core/memory.h"
#include "serpentine/core/puzzle.h"

#include <stdlib.h>
#include <string.h>

/* Moves the items from `from` up to `end` so that they start at `to`. */
static void shift(void *items, size_t item_size, size_t from, size_t end, size_t to)
{
    if (items != NULL) {
        char *bytes = items;
        memmove(bytes + to * item_size, bytes + from * item_size, (end - from) * item_size);
    }
}

size_t scenario_find_link(const Scenario *scenario, Cell from)
{
    for (size_t i = 0; i < scenario->link_count; i++) {
        if (scenario->links[i].from == from) {
            return i;
        }
    }
    return NOWHERE;
}

void scenario_remove_links(Scenario *scenario, size_t first, size_t count)
{
    shift(scenario->links, sizeof(Link), first + count, scenario->link_count, first);
    scenario->link_count -= count;
}

void scenario_insert_move(Scenario *scenario, size_t index, Move move, int32_t time)
{
    scenario_reserve_moves(scenario, scenario->move_count + 1);
    shift(scenario->moves, sizeof(Move), index, scenario->move_count, index + 1);
    shift(scenario->times, sizeof(int32_t), index, scenario->move_count, index + 1);
    scenario->moves[index] = move;
    if (scenario->times != NULL) {
        scenario->times[index] = time;
    }
    scenario->move_count++;
}

void scenario_remove_moves(Scenario *scenario, size_t first, size_t count)
{
    shift(scenario->moves, sizeof(Move), first + count, scenario->move_count, first);
    shift(scenario->times, sizeof(int32_t), first + count, scenario->move_count, first);
    scenario->move_count -= count;
}

static int32_t within(int32_t value, int32_t count)
{
    const int32_t below_count = value < count ? value : count - 1;
    return below_count < 0 ? 0 : below_count;
}

void scenario_reframe(Scenario *scenario, Spot corner, int32_t rows, int32_t cols)
{
    const Board old = scenario->board;
    const Spot start = board_spot(&old, scenario->start);
    Tile *old_tiles = scenario->tiles;
    scenario->tiles = NULL;
    scenario_set_size(scenario, rows, cols);

    for (Spot spot = {0, 0}; spot.row < rows; spot.row++) {
        for (spot.col = 0; spot.col < cols; spot.col++) {
            const Spot was = {spot.row + corner.row, spot.col + corner.col};
            if (board_has(&old, was)) {
                scenario->tiles[board_cell(&scenario->board, spot)] =
                    old_tiles[board_cell(&old, was)];
            }
        }
    }
    if (scenario->puzzle->has_free_start) {
        const Spot moved = {within(start.row - corner.row, rows),
                            within(start.col - corner.col, cols)};
        scenario->start = board_cell(&scenario->board, moved);
    }
    free(old_tiles);
}

void scenario_set_title(Scenario *scenario, const char *title)
{
    char *copy = title == NULL || *title == '\0' ? NULL : memory_copy_string(title);
    free(scenario->title);
    scenario->title = copy;
}
