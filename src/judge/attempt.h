/* From what a run left behind to its verdict. */
#pragma once

#include "child.h"

Attempt attempt_judge(const Remains *remains, bool timed_out, const char *expected,
                      Comparison comparison);

/* The attempt at a job that is not run. */
Attempt attempt_skipped(void);
