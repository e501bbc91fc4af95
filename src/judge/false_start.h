/* Tells a command that never got going from a program that failed, and says what is wrong. */
#pragma once

#include "serpentine/judge/program.h"

/* Whether the errno of a failed start means that the system is short of something. */
bool is_shortage(int failure);

void false_start_explain(const Program *program, int failure, Diagnostic *error);

/* Whether a first attempt shows that a shell or an interpreter found nothing to run. */
bool false_start_detect(const Program *program, const Attempt *attempt, Diagnostic *error);
