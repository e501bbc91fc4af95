/* The scenarios met so far, kept as 64-bit fingerprints. A zeroed set is empty. */
#pragma once

#include "serpentine/core/scenario.h"

typedef struct {
    uint64_t *slots; /* 0 marks a free one */
    size_t capacity;
    size_t count;
} Seen;

/* Of the judge's form, and never 0. */
uint64_t scenario_fingerprint(const Scenario *scenario);

bool seen_has(const Seen *seen, uint64_t fingerprint);

/* Returns whether it is new. Past two million, the set remembers no more. */
bool seen_add(Seen *seen, uint64_t fingerprint);
void seen_free(Seen *seen);
