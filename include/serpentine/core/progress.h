/* How long work tells another thread, or a terminal, how far it is, and learns that it should stop.
 * Work that takes a Progress accepts NULL for none. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    atomic_size_t done;
    atomic_size_t total; /* 0 while it is not known */
    atomic_bool is_cancelled;
} Progress;

static inline void progress_set(Progress *progress, size_t done, size_t total)
{
    if (progress != NULL) {
        progress->done = done;
        progress->total = total;
    }
}

static inline bool progress_is_cancelled(const Progress *progress)
{
    return progress != NULL && progress->is_cancelled;
}
