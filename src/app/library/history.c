#include "serpentine/app/history.h"

#include "serpentine/core/memory.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SNAPSHOTS = 2000, MOST_BYTES = 96 * 1024 * 1024 };

static void snapshots_free(Snapshots *snapshots)
{
    for (size_t i = 0; i < snapshots->count; i++) {
        scenario_free(&snapshots->items[i]);
    }
    free(snapshots->items);
    *snapshots = (Snapshots){0};
}

void history_free(History *history)
{
    snapshots_free(&history->undo);
    snapshots_free(&history->redo);
}

static void push(Snapshots *snapshots, Scenario *scenario)
{
    snapshots->items = memory_reserve(snapshots->items, &snapshots->capacity, snapshots->count + 1,
                                      sizeof *scenario);
    snapshots->items[snapshots->count++] = *scenario;
    *scenario = (Scenario){0};
}

static size_t rough_size(const Scenario *scenario)
{
    return board_span(&scenario->board) + scenario->move_count * (scenario->times == NULL ? 1 : 5);
}

void history_record(History *history, Scenario *before)
{
    Snapshots *undo = &history->undo;
    snapshots_free(&history->redo);
    push(undo, before);

    size_t kept = 1;
    for (size_t bytes = 0; kept < undo->count && kept < MOST_SNAPSHOTS && bytes < MOST_BYTES;
         kept++) {
        bytes += rough_size(&undo->items[undo->count - kept]);
    }
    const size_t forgotten = undo->count - kept;
    for (size_t i = 0; i < forgotten; i++) {
        scenario_free(&undo->items[i]);
    }
    memmove(undo->items, undo->items + forgotten, kept * sizeof *undo->items);
    undo->count = kept;
}

void history_travel(Snapshots *from, Snapshots *to, Scenario *current)
{
    push(to, current);
    *current = from->items[--from->count];
}
