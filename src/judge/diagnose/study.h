/* Says all that can be said of a program that has failed a case: the checks, the name and a small
 * case. */
#pragma once

#include "trials.h"

#include "serpentine/judge/failure.h"

typedef struct {
    double evidence_seconds; /* negative to run no checks, and keep to this case */
    double diagnosis_seconds;
    double shrink_seconds;
    bool shrinks_fully; /* and not just for as many runs as a quick report allows */
} StudyOptions;

/* The trials must hold the failure, which becomes the next thing to fix. */
void study_failure(Trials *trials, const StudyOptions *options, Failure *failure);
