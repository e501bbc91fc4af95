/* Undo and redo, as whole scenarios: no edit then needs to know how to reverse itself. */
#pragma once

#include "serpentine/core/scenario.h"

typedef struct {
    Scenario *items; /* the oldest first */
    size_t count;
    size_t capacity;
} Snapshots;

/* A zeroed history is empty. */
typedef struct {
    Snapshots undo;
    Snapshots redo;
} History;

void history_free(History *history);

/* Takes over the scenario as it was before an edit. The oldest are forgotten once there are very
 * many, or they are very large. */
void history_record(History *history, Scenario *before);

/* Takes over `current`, and replaces it with the newest of `from`, which must not be empty. */
void history_travel(Snapshots *from, Snapshots *to, Scenario *current);
