/* Makes a failure small by running the program: a cut is kept if it fails that in the same way. */
#pragma once

#include "serpentine/judge/failure.h"

typedef struct {
    double seconds;
    double slowest_pass;          /* in seconds */
    void (*watch)(void *context); /* called after each run; may be NULL */
    void *context;
} ShrinkOptions;

/* Also finds out whether it is flaky, and whether state is kept from one call to the next. */
void failure_shrink(Failure *failure, Runner *runner, const ShrinkOptions *options);
