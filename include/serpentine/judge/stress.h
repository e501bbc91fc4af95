/* Hunts for a case that a program fails, finds the first check that it fails, names the mistake,
 * and shrinks and saves a case. It prints nothing and keeps no global state, so a worker thread may
 * run it. */
#pragma once

#include "serpentine/judge/failure.h"

enum {
    DEFAULT_STRESS_CASES = 1000,
    DEFAULT_RANDOM_SECONDS = 5,
    DEFAULT_DIAGNOSIS_SECONDS = 60,
    DEFAULT_SHRINK_SECONDS = 20,
    DEFAULT_EVIDENCE_SECONDS = 5
};

typedef enum {
    STRESS_CHECKING,
    STRESS_SEARCHING, /* it has passed every check, and gets random cases */
    STRESS_STUDYING,  /* it has failed a case */
} StressStage;

typedef struct {
    StressStage stage;
    size_t cases;       /* run in the search, up to and with the failure */
    size_t saved_cases; /* how many of them were earlier failures */
    size_t random_cases;
    Exclusions left_out;

    Failure failure;      /* the smallest so far */
    Tallies checks;       /* in the end, those after the first failed one count as not tried */
    char *path;           /* of the saved .in; NULL if it was not saved... */
    Diagnostic not_saved; /* ...and why, about the folder, if there was one */
} StressResult;

typedef struct {
    const LoadOptions *load; /* its rules pin; it also reads the saved failures */

    /* Without `is_given` this only lends its puzzle and rules. With it, this very case is tried and
     * shrunk, and there is no search; it must then have an answer. */
    const Scenario *scenario;
    bool is_given;

    uint64_t seed; /* of the random cases */
    size_t cases;
    double random_seconds;
    const char *folder; /* where failures are kept; NULL for nowhere */
    double diagnosis_seconds;
    double shrink_seconds;
    bool shrinks_fully; /* as a given case always is; others get what runs a quick report allows */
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

/* "1,000 cases: 130 from the checks and 870 random ones". The caller frees it. */
char *stress_describe_cases(const StressResult *result);

/* Stands before the names of the kinds of case that are left out. */
extern const char left_out_heading[];
