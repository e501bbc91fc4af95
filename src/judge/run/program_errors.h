/* Puts what the system and the tools say of a program into the user's terms. */
#pragma once

#include "serpentine/judge/program.h"

/* Says why the program did not start, from the errno, and what would work. */
void program_explain_failed_start(const Program *program, int failure, Diagnostic *error);

/* Whether a first attempt shows that a shell or an interpreter found nothing to run. */
bool program_never_ran(const Program *program, const Attempt *attempt, Diagnostic *error);

/* Puts the name of the user's file wherever `text` names the copy that was compiled. */
void program_name_own_file(const Program *program, GString *text);
