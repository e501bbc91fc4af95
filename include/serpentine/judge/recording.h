/* The lines that a program runs on one small case, the values that they set, and the game that
 * those values play. No verdict ever comes from a recorded run. */
#pragma once

#include "serpentine/judge/failure.h"
#include "serpentine/judge/ghost.h"

enum { MAX_RECORDED_LINES = 10000, MAX_RECORDED_SECONDS = 10, MAX_RECORDED_STEPS = 200 };

typedef struct {
    size_t line;  /* from 1 */
    char *values; /* "r = 0, dist[23] = 2", safe to print; empty if it changed none */
} LineRun;

/* A zeroed one is none. Its texts are NULL where there is nothing to say. */
typedef struct {
    GArray *runs; /* of LineRun, in order; NULL if nothing was recorded */
    char *note;   /* why not, or else how far it follows the rules */

    /* Only if some of its variables follow the game */
    char *variables;   /* "Your head is (`nx`, `ny`), counted from 0." */
    GArray *steps;     /* of Span: the runs before the first step, and then those of each */
    Ghost *ghost;      /* NULL unless it parts from the rules */
    size_t fault;      /* the step whose lines are to blame, or 0 */
    bool is_all_right; /* it plays the whole game by the rules */
} Recording;

/* Records the failure's case, which may also be a pass. If the program's steps rule out some of the
 * explanations that its answers allow, those are taken out of the diagnosis. Takes seconds. */
Recording recording_of(Runner *runner, Failure *failure);
void recording_free(Recording *recording);

/* The runs of a step, counted from 1. There are none after the program's game is over. */
Span recording_step(const Recording *recording, size_t step);

/* By the number of a line, up to `line_count`: NULL unless it is among these runs, and else the
 * last values that it set there. The caller frees the array alone. */
const char **recording_lines(const Recording *recording, Span runs, size_t line_count);
