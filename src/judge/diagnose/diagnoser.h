/* Names what a failing program gets wrong. The program is slow and the solver is not, so the solver
 * picks the few cases that are worth a run. A wrong name is worse than none. No seed of the user's
 * and no order in which runs end has a say in it. */
#pragma once

#include "trials.h"

#include "serpentine/judge/failure.h"

/* Runs the program until a name is proven, none can be, or the time is up. It leaves the trials
 * with the form of the program's answers. */
Diagnosis diagnose(Trials *trials, double seconds);

typedef enum { SHRUNK_NOT, SHRUNK_AS_PREDICTED, SHRUNK_AND_REFUTED } Shrunk;

/* Makes the failure small within its check by the model alone, if the diagnosis explains it, and
 * else notes whether it shows a second fault. The
 * run that confirms the small case is one more trial, which may refute the diagnosis. */
Shrunk shrink_by_diagnosis(Trials *trials, Failure *failure);
