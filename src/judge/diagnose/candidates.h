/* The explanations of a program's outputs that no run has refuted. Nothing here runs it. */
#pragma once

#include "trials.h"

typedef struct {
    Mistakes mistakes; /* with its habits */
    Reading reading;
    uint32_t forms; /* the set of forms, right or faulty, that every output so far has had */

    /* Of the trials that it was held against */
    size_t misses;
    size_t explained;  /* failures that it predicts */
    size_t foreseen;   /* the crashes and overruns among them */
    size_t excused;    /* failures on which its game is undefined, so that any output fits */
    size_t unchecked;  /* the answers among those */
    size_t breakdowns; /* crashes and overruns that it leaves to a second fault */
} Candidate;

typedef struct {
    const Trials *trials;
    Mistakes nameable; /* all but the habits */
    GArray *items;     /* of Candidate, the simplest first */
} Candidates;

Candidates candidates_new(const Trials *trials);

/* Replaces them with those that fit every trial, and need all their mistakes to do so. */
void candidates_search(Candidates *candidates);

/* Drops those that would not have done what the program did in one more trial. */
void candidates_sift(Candidates *candidates, const Trial *trial);

/* The simplest, or NULL if none is left. It lasts until they change. */
const Candidate *candidates_leader(const Candidates *candidates);

/* Lower is simpler. */
size_t candidate_cost(const Candidates *candidates, const Candidate *candidate);

/* Whether one has other mistakes than the leader, and is nearly as simple. */
bool is_rival(const Candidates *candidates, const Candidate *candidate);

/* Whether a rival would answer otherwise than the leader. */
bool case_splits(const Candidates *candidates, const Scenario *scenario);

/* How a candidate's game ends. The caller frees it. */
Solution candidate_predict(const Candidate *candidate, const Scenario *scenario);

/* Those of the leader's mistakes in `wanted` that a case shows: the leader fails it, and would
 * answer otherwise without the mistake. */
Mistakes mistakes_shown(const Candidates *candidates, Mistakes wanted, const Scenario *scenario);

/* Whether the leader predicts just what the program did. */
bool leader_predicts(const Candidates *candidates, const Trial *trial);
