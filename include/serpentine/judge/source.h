/* Makes a program of a source file, taken as its judge takes it. Any thread may use it. */
#pragma once

#include "serpentine/judge/program.h"

typedef struct Language Language;

/* By the extension, in either letter case. NULL for a file of no known language. */
const Language *language_of(const char *path);

/* The line that prints a step to standard error, as "@ 23" or "@ 4 5", from the variables of these
 * names. `second` may be NULL. The caller frees it. */
char *language_step_print(const Language *language, const char *first, const char *second);

/* The puzzle that a source text most likely solves, or NULL if nothing in it points to one. */
const Puzzle *source_guess_puzzle(const char *text, const Registry *registry);

/* Whether a source text holds code, and not just samples. */
bool source_holds_code(const Language *language, const char *text);

/* A line of source, safe to print, and with spaces for its tabs. The caller frees it. */
char *source_line_shown(const char *line);

/* A program that came as text. A zeroed one is none. */
typedef struct {
    char *text;           /* with its no-break spaces mended; the caller frees it */
    Phrase name;          /* "pasted.py" */
    const char *language; /* "Python" */
    bool is_alone;        /* no prose stood around it */
} PastedCode;

PastedCode pasted_code_find(const char *text);

/* Another file of the user's, which the program includes or imports. */
typedef struct {
    char *name; /* as the program knows it: "util.h" */
    char *path;
} Helper;

typedef struct {
    const char *name; /* as its author called it, which tells its language */
    const char *path;
    const GArray *helpers; /* of Helper; may be NULL */
    const char *text;      /* unless it is NULL, there is no file at `path` */
    bool will_be_recorded; /* only then can it be */
} Source;

/* Compiles a copy of a source file, in a temporary folder that program_free removes, or takes an
 * executable as it is, and gives the program to the runner. Each of its runs will have a folder of
 * its own in there. `puzzle`, which may be NULL, says how the judge calls it.
 *
 * Returns whether it can be run. If not, it does not compile, or the runner's state says why. Call
 * program_free either way. */
bool program_compile(Program *program, const Source *source, const Puzzle *puzzle, Runner *runner);

/* Compiles the runner's program once more, for its Recorder, unless that has been done. Returns
 * whether it worked. One thread at a time may call it. */
bool program_compile_for_recording(Runner *runner);
