/* Temporary folders. One that a killed Serpentine leaves is removed when the next is made. */
#pragma once

#include "serpentine/core/diagnostic.h"
#include "serpentine/platform/lock.h"

typedef struct Scratch {
    char *path;
    FileLock *lock; /* tells other processes that it is in use */
} Scratch;

Scratch *scratch_new(Diagnostic *error);
void scratch_free(Scratch *scratch);

/* Neither follows a link out of the folder. */
int64_t folder_bytes(const char *top);
void folder_delete(const char *top);
