/* One run of the user's program over some cases, on the judge's thread. */
#pragma once

#include "serpentine/app/app.h"

void round_start(App *app, Entry *const *entries, size_t count);

/* program_init, with the limits of another program. */
bool program_init_like(Program *program, const char *command, const Program *model,
                       Diagnostic *error);

/* A copy of the program for a task, which the user's next command cannot pull away. */
Program program_copy(const Program *program);
