/* Runs a program to its end and keeps what it printed. */
#pragma once

#include <stddef.h>

/* The arguments of a command: COMMAND(SERPENTINE_PATH, "run", "--json") */
#define COMMAND(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The `serpentine` to test: the one just built, or under scripts/windows that in the zip. */
#define TESTED_PATH (is_on_windows() ? SOURCE_DIR "/tests/wine/serpentine" : SERPENTINE_PATH)

typedef struct {
    int status; /* the exit status, or 128 plus the signal that ended it */
    char *out;
    char *err;
} ProgramResult;

/* The program is looked for on PATH. `input` is its standard input, and may be NULL. */
ProgramResult program_run(const char *const *command, const char *input);
void program_result_free(ProgramResult *result);
