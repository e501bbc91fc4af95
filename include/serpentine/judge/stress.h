/* Hunts for a case that a program fails, names the mistake, and shrinks and saves the case. Without
 * a name, it gathers evidence. It prints nothing and keeps no global state, so a worker thread may
 * run it. */
#pragma once

#include "serpentine/judge/diagnosis.h"

enum { DEFAULT_STRESS_CASES = 1000, DEFAULT_SHRINK_SECONDS = 20, DEFAULT_EVIDENCE_SECONDS = 5 };

typedef enum {
    STRESS_SEARCHING,
    STRESS_DIAGNOSING,
    STRESS_SHRINKING,
    STRESS_GATHERING, /* the failure and its diagnosis are final, and it is saved */
} StressStage;

typedef struct {
    Scenario scenario; /* the smallest so far */
    char *expected;    /* with its final newline */
    GArray *others;    /* the OtherAnswers that would be right too; may be NULL */
    Attempt attempt;   /* the verdict, and what the program printed */
    Phrase origin;     /* "edge case 'overshoot'", "random case 57" */
    Diagnosis diagnosis;

    bool is_flaky;         /* the same case got another verdict when it was run again... */
    Verdict second;        /* ...namely this one */
    Exclusions exclusions; /* why a correct program might fail it too; only ever for a given case */
    size_t cuts;           /* how many times it became smaller */
    size_t shrink_runs;    /* the runs that shrinking took */
    bool is_out_of_time;   /* shrinking was cut short */
    bool needs_boards;     /* it has several, and does not fail with fewer */
    char *path;            /* of the saved .in; NULL if it was not saved... */
    Diagnostic not_saved;  /* ...and why, about the folder, if there was one */
} Failure;

typedef struct {
    StressStage stage;
    size_t cases;       /* run in the search, up to and with the failure */
    size_t saved_cases; /* how many of them were earlier failures */
    size_t edge_cases;
    Exclusions left_out;       /* see exclusions_describe */
    bool fell_back_to_one_job; /* see one_job_note */

    bool has_failure;
    Failure failure;
    size_t diagnosis_runs;
    size_t evidence_cases; /* all that the evidence rests on */
    char *evidence;        /* a sentence, or NULL */
    Diagnostic error;      /* after BATCH_CANNOT_START or BATCH_FAILED */
} StressResult;

typedef struct {
    const Program *program;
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
StressOptions stress_options(const Program *program, const LoadOptions *load,
                             const Scenario *scenario);

/* Returns BATCH_DONE, whether or not a case fails, unless it is cancelled or the program cannot be
 * run. The result is filled either way: a cancelled run keeps, and saves, its smallest failure.
 * `progress` counts the cases of the search; its total is 0 after that. */
BatchEnd stress_run(const StressOptions *options, Progress *progress, StressResult *result);
void stress_result_free(StressResult *result);
