/* What the cases that a program fails have in common. It counts, and guesses nothing. */
#pragma once

#include "serpentine/judge/program.h"

enum { MAX_FINDINGS = 3, MAX_READINGS = 24 };

/* What one judged case was like. */
typedef struct {
    uint32_t traits; /* its situations, and after them how its game ended */
    int32_t measures[5];
    bool has_failed;
} Observation;

/* Another value of a rule, which the program might be following. */
typedef struct {
    size_t rule;
    int32_t value;
    size_t agreements;
    size_t explained; /* the failures among them */
    bool is_refuted;
} Reading;

/* A zeroed one is empty. All its cases must be of one puzzle, under the same rules. */
typedef struct {
    const Puzzle *puzzle;
    Observation *observations;
    size_t count;
    size_t capacity;
    size_t failures;
    Reading readings[MAX_READINGS];
    size_t reading_count;
} Evidence;

/* Whole sentences, the most telling first. */
typedef struct {
    char sentences[MAX_FINDINGS][200];
    size_t count;
} Findings;

/* The scenario must have an answer. */
void evidence_add(Evidence *evidence, const Scenario *scenario, const Attempt *attempt,
                  Comparison comparison);
void evidence_free(Evidence *evidence);

/* There are none without a failure, or with a single case. */
Findings evidence_findings(const Evidence *evidence);
