/* Results as the JUnit XML that CI services show. A zeroed report is empty. */
#pragma once

#include "result.h"

typedef struct {
    Buffer cases; /* held back, because the totals come first */
    Tally tally;
} Junit;

void junit_add(Junit *junit, const CaseResult *result);
bool junit_save(const Junit *junit, const char *path, Diagnostic *error);
void junit_free(Junit *junit);
