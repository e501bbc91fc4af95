/* The explanations of a program's outputs that no run has refuted yet. Nothing here runs it. */
#pragma once

#include "serpentine/judge/failure.h"

typedef struct {
    Mistakes mistakes;
    Reading reading;
    uint32_t forms;  /* the set of forms, right or faulty, that every output so far has had */
    bool is_excused; /* on some case its game was undefined, so any output fitted it */
    bool explains;   /* on some case that the program failed, its game was defined */
} Candidate;

static inline bool candidate_plays_alike(const Candidate *a, const Candidate *b)
{
    return mistakes_equal(a->mistakes, b->mistakes) && a->reading.is_other == b->reading.is_other &&
           a->reading.rule == b->reading.rule && a->reading.value == b->reading.value;
}

typedef struct {
    const Scenario *model;
    PinnedRules pinned;
    Comparison comparison;
    GArray *items; /* of Candidate, the simplest first */
} Candidates;

void candidates_init(Candidates *candidates, const Scenario *model, PinnedRules pinned,
                     Comparison comparison);
void candidates_free(Candidates *candidates);

/* Drops those that would not have done what the program did. */
void candidates_sift(Candidates *candidates, const Scenario *scenario, const Attempt *attempt);

/* The simplest, or NULL if none is left. It lasts until the next sifting. */
const Candidate *candidates_leader(const Candidates *candidates);

/* How many, from the leader on, are as simple as it is. */
size_t candidates_count_simplest(const Candidates *candidates);

/* Whether one of those has other mistakes than the leader. */
bool leader_has_rival(const Candidates *candidates);

bool leader_predicts(const Candidates *candidates, const Scenario *scenario,
                     const Attempt *attempt);

/* Whether the case is a test of it: its game is defined to the end. */
bool leader_is_defined(const Candidates *candidates, const Scenario *scenario);

/* Whether it would neither crash nor run for ever. */
bool leader_answers(const Candidates *candidates, const Scenario *scenario);

/* Whether one of the first `count` would answer otherwise than the leader. */
bool case_splits(const Candidates *candidates, size_t count, const Scenario *scenario);

/* Those of the leader's mistakes in `wanted` that a case shows: the leader fails it, and would
 * answer otherwise without the mistake. */
Mistakes mistakes_shown(const Candidates *candidates, Mistakes wanted, const Scenario *scenario);

/* Puts the leader into words. */
Diagnosis leader_diagnosis(const Candidates *candidates);
