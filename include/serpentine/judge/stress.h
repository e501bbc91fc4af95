/* Hunts for a case that a program fails, names the mistake, and shrinks and saves the case. Without
 * a name, it gathers evidence. It prints nothing and keeps no global state, so a worker thread may
 * run it. */
#pragma once

#include "serpentine/judge/failure.h"

enum {
    DEFAULT_STRESS_CASES = 1000,
    DEFAULT_DIAGNOSIS_SECONDS = 60,
    DEFAULT_SHRINK_SECONDS = 20,
    DEFAULT_EVIDENCE_SECONDS = 5
};

typedef enum {
    STRESS_SEARCHING,
    STRESS_DIAGNOSING,
    STRESS_SHRINKING,
    STRESS_GATHERING, /* the failure and its diagnosis are final, and it is saved */
} StressStage;

typedef struct {
    StressStage stage;
    size_t cases;       /* run in the search, up to and with the failure */
    size_t saved_cases; /* how many of them were earlier failures */
    size_t random_cases;
    size_t evidence_cases; /* all that the evidence rests on */
    Exclusions left_out;

    Failure failure;      /* the smallest so far */
    Phrase origin;        /* of the first: "the edge case 'overshoot'", "random case 57" */
    char *path;           /* of the saved .in; NULL if it was not saved... */
    Diagnostic not_saved; /* ...and why, about the folder, if there was one */
} StressResult;

typedef struct {
    const LoadOptions *load; /* its rules pin; it also reads the saved failures */

    /* Without `is_given` this only lends its puzzle and rules. With it, this very case is tried and
     * shrunk, and there is no search; it must then have an answer. */
    const Scenario *scenario;
    bool is_given;

    uint64_t seed;
    size_t cases;
    const char *folder; /* where failures are kept; NULL for nowhere */
    double diagnosis_seconds;
    double shrink_seconds;
    double evidence_seconds;

    /* Called on the caller's thread after most runs, and as each stage begins. May be NULL. */
    void (*watch)(void *context, const StressResult *result);
    void *context;
} StressOptions;

/* The defaults, with a fresh seed and no folder. */
StressOptions stress_options(const LoadOptions *load, const Scenario *scenario);

/* The result is filled however the runner ends: a cancelled run keeps, and saves, its smallest
 * failure. The runner's progress counts the cases of the search; its total is 0 after that. */
void stress_run(Runner *runner, const StressOptions *options, StressResult *result);
void stress_result_free(StressResult *result);

/* "1,000 cases: 30 edge cases and 970 random ones". The caller frees it. */
char *stress_describe_cases(const StressResult *result);

/* Stands before the names of the kinds of case that are left out. */
extern const char left_out_heading[];
