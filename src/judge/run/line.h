/* Finds the user's own line in what a run, or its compiler, has said. */
#pragma once

#include "serpentine/judge/program.h"

/* Where a run crashed, by its standard error, in which the source still has its copy's name. */
CodeLine line_of_crash(const Program *program, const char *errors);

/* The loop that a run was in, by what it said on being interrupted. */
CodeLine line_of_loop(const Program *program, const char *errors);

/* The compiler's warnings that are nearly always bugs, a line each, or NULL. The caller frees it.
 */
char *lines_warned_of(const Program *program, const char *errors);
