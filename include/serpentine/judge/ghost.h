/* A program's own game, and the first step at which it parts from the right one. */
#pragma once

#include "serpentine/core/trace.h"
#include "serpentine/judge/diagnosis.h"

typedef struct {
    size_t step;        /* from 1; 0 if no step is known to differ */
    char sentence[200]; /* gives both positions; empty without a step */
} WrongStep;

typedef struct {
    Scenario scenario;
    Trace trace;
    WrongStep first_wrong;
} Ghost;

/* The game of a program that ran on a scenario with an answer: by the diagnosis, which may be NULL,
 * or else by its step prints, or else by its answer where that is a map. NULL if none tells. */
Ghost *ghost_new(const Scenario *scenario, Pins pins, const Diagnosis *diagnosis,
                 const Attempt *attempt);

/* The game that a program with these mistakes would play. */
Ghost *ghost_of_mistakes(const Scenario *scenario, Mistakes mistakes);
void ghost_free(Ghost *ghost);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ghost, ghost_free)

/* By the step prints alone. */
WrongStep first_wrong_print(const Scenario *scenario, Pins pins, const Attempt *attempt);

/* Adds how to print the steps, and the line to paste on a line of its own. `path` is that of the
 * program's source, or NULL. */
void step_prints_suggest(const Puzzle *puzzle, const char *path, GString *out);
