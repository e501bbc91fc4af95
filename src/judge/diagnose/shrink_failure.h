/* Makes a failure small by running the program: a cut is kept if it fails that in the same way. */
#pragma once

#include "trials.h"

#include "serpentine/judge/failure.h"

typedef struct {
    double seconds;
    bool is_of_logic;    /* so a right answer in the program's own form is no such failure */
    bool keeps_to_check; /* no cut may need a later rule */
    bool is_quick;       /* it gets few runs */
} ShrinkOptions;

/* Also finds out whether it is flaky, and whether state is kept from one call to the next. */
void failure_shrink(Failure *failure, const Trials *trials, const ShrinkOptions *options);
