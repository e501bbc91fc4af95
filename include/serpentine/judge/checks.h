/* A puzzle's checks, and how a program does on them. The last one is always that of the limits. */
#pragma once

#include "serpentine/judge/case_source.h"

/* Every program gets the same cases for its checks, and so the same name under any seed. */
enum { MAX_CHECKS = 10, CASES_A_CHECK = 12, CHECK_SEED = 1 };

static inline size_t check_count(const Puzzle *puzzle)
{
    return puzzle->check_count + 1;
}

const Check *check_at(const Puzzle *puzzle, size_t index);

/* The index of the check that a scenario with an answer belongs to. */
size_t check_of(const Scenario *scenario);

/* Draws a new case that is aimed at a check, though it may belong to another. */
bool check_draw(CaseSource *source, size_t index, Scenario *scenario);

/* The TestCases of all the checks, which take turns, so that any failure comes early. They are the
 * source's edge cases and aimed ones, and small ones that fill each check up. */
GArray *check_cases(CaseSource *source);

typedef struct {
    size_t passed; /* both are 0 if it was not tried */
    size_t failed;
    Phrase pattern; /* what all its failures have in common, if anything: "1 too few" */
} Tally;

typedef struct {
    Tally items[MAX_CHECKS];
} Tallies;

/* NOWHERE if none has failed. */
size_t tallies_first_failed(const Tallies *tallies);

/* The checks after the first failed one build on it, and so count as not tried. */
Tallies tallies_up_to_failure(Tallies tallies);

/* "Turns many times: 4 of 12 fail, each 1 too few", or just its text. The caller frees it. */
char *tally_describe(const Tally *tally, const Check *check);
