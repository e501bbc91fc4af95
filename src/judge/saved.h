/* The failures that earlier runs saved. */
#pragma once

#include "hunt.h"

typedef struct {
    char **paths; /* the newest first */
    size_t count;
    size_t next;
} SavedFailures;

/* A folder that is missing, or NULL, has none. */
void saved_failures_init(SavedFailures *saved, const char *folder, const Puzzle *puzzle);
void saved_failures_free(SavedFailures *saved);

/* Reads the next one that is fair under the hunt's rules. */
bool saved_failures_next(SavedFailures *saved, const Hunt *hunt, Trial *trial);
