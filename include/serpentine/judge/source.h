/* Makes a program of a source file, taken as its judge takes it. Any thread may use it. */
#pragma once

#include "serpentine/judge/program.h"
#include "serpentine/judge/submissions.h"

typedef struct Language Language;

/* By the extension, in either letter case. NULL for a file of no known language. */
const Language *language_of(const char *path);

/* The line that prints a step to standard error, as "@ 23" or "@ 4 5", from the variables of these
 * names. `second` may be NULL. The caller frees it. */
char *language_step_print(const Language *language, const char *first, const char *second);

/* The puzzle that a source text most likely solves, or NULL if nothing in it points to one. */
const Puzzle *source_guess_puzzle(const char *text, const Registry *registry);

/* Compiles a copy of a source file, in a temporary folder that program_free removes, or takes an
 * executable as it is. Each of its runs will have a folder of its own in there. `puzzle`,
 * which may be NULL, says how the judge calls it. Call program_free however this ends.
 *
 * A file that does not compile is BATCH_DONE too, with the program's `compile_error` set. */
BatchEnd program_init_file(Program *program, const char *path, const Puzzle *puzzle, Limits limits,
                           const Progress *progress, Diagnostic *error);

/* The same for a file that may have helpers, which are copied beside it. */
BatchEnd program_init_candidate(Program *program, const Candidate *candidate, const Puzzle *puzzle,
                                Limits limits, const Progress *progress, Diagnostic *error);
