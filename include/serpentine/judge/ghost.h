/* A program's own game, and the first step at which it parts from the right one. */
#pragma once

#include "serpentine/core/mistake.h"
#include "serpentine/core/trace.h"
#include "serpentine/judge/program.h"

typedef struct {
    size_t step;        /* from 1; 0 if no step is known to differ */
    Cell cell;          /* that two searches disagree on */
    char sentence[200]; /* gives both positions; empty without a step */
} WrongStep;

typedef struct {
    Scenario scenario;
    Trace trace;
    WrongStep first_wrong;
} Ghost;

/* The game that a program with these mistakes would play. */
Ghost *ghost_of_mistakes(const Scenario *scenario, Mistakes mistakes);

/* The game that a program's step prints tell of, or that its answer shows. NULL if they do not. */
Ghost *ghost_of_prints(const Scenario *scenario, PinnedRules pinned, const Attempt *attempt);
Ghost *ghost_of_answer(const Trace *right, const char *output);

/* Whether two part from the rules in the same step, and go the same way. */
bool ghosts_agree(const Ghost *a, const Ghost *b);

/* It lasts until each of those who share it has freed it. */
Ghost *ghost_share(Ghost *ghost);
void ghost_free(Ghost *ghost);

/* What the ghost of a game does in a step, counted from 1. It tells no rule, for it keeps none. */
Story ghost_story(const Trace *right, size_t step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ghost, ghost_free)
