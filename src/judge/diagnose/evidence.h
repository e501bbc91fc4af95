/* What the cases that a program fails have in common. It counts, and guesses nothing. */
#pragma once

#include "serpentine/core/puzzle.h"

/* All its cases must be of one puzzle, and have an answer. A zeroed one is empty. */
typedef struct {
    GArray *profiles;
} Evidence;

void evidence_add(Evidence *evidence, const Scenario *scenario, bool has_failed);
void evidence_free(Evidence *evidence);

/* A sentence about a kind of case that holds every failure, `shown` too, and that sets them apart
 * from passes of the same size. NULL if there is none. The caller frees it. */
char *evidence_sentence(const Evidence *evidence, const Scenario *shown);
