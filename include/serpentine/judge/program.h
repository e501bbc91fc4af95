/* Runs the user's program on inputs, several at once, within limits of time and output. Each run
 * has a process group of its own, which is ended with it. This is not a sandbox.
 *
 * It starts no thread and installs no signal handler, so any thread of any process may use it.
 * Only if the process ignores SIGCHLD are exit statuses lost, and runs judged by output alone. */
#pragma once

#include "serpentine/core/progress.h"
#include "serpentine/judge/compare.h"

enum {
    DEFAULT_TIMEOUT_SECONDS = 2,
    MAX_JOBS = 256,
    MAX_OUTPUT_MIB = 16,
    SURPLUS_KEPT_BYTES = 64 * 1024, /* of an output that is longer than the expected one */
    ERROR_TAIL_BYTES = 2048,
};

typedef struct {
    char *command;    /* as the user gave it */
    char **arguments; /* ends in NULL */
    bool uses_shell;

    /* program_init sets the defaults; change them freely. */
    double timeout; /* seconds on the clock, for one run */
    size_t jobs;    /* how many run at once; 0 for one a processor */
    Comparison comparison;
} Program;

/* Plain or quoted words are started directly, and any other shell syntax goes to `/bin/sh -c`.
 * Fails on a command without a word. Call program_free whether or not this succeeds. */
bool program_init(Program *program, const char *command, Diagnostic *error);
void program_free(Program *program);

/* One input to run the program on. A final newline of the expected answer is implied. */
typedef struct {
    Buffer input;
    char *expected; /* from the heap. With NULL the program is not run, and the verdict is SKIP */
    void *tag;      /* the caller's own */
} Job;

/* How the program did on one job. */
typedef struct {
    Verdict verdict;       /* AC, WA, TLE, RE, OLE or SKIP */
    Difference difference; /* of a wrong answer */
    char *output;          /* never NULL; a NUL byte in it has become U+2400 */
    char *errors;          /* the same for the end of its standard error */
    double seconds;
    int exit_status; /* both 0 unless the verdict is RE */
    int signal;
} Attempt;

void attempt_free(Attempt *attempt);

/* "exit status 1" or "signal SIGSEGV (invalid memory access)"; empty unless the verdict is RE. */
Phrase attempt_ending(const Attempt *attempt);

/* A stream of jobs. The functions are called on the caller's thread. */
typedef struct {
    /* Fills a zeroed job, whose input and expected answer the pool frees, or returns false at the
     * end. It is called ahead of `deliver`, by a bounded number of jobs. */
    bool (*next)(void *context, Job *job);
    /* Gets each result in the order of `next`, and returns false to stop. To keep the attempt,
     * copy it and zero the original. */
    bool (*deliver)(void *context, const Job *job, Attempt *attempt);
    /* Gets the jobs that an early stop leaves undelivered, to free their tags. May be NULL. */
    void (*discard)(void *context, const Job *job);
    void *context;
    const Progress *progress; /* only watched for cancelling; may be NULL */
} Batch;

typedef enum {
    BATCH_DONE,
    BATCH_STOPPED,      /* by `deliver` */
    BATCH_CANCELLED,    /* through the Progress */
    BATCH_CANNOT_START, /* the command is at fault; see the diagnostic */
    BATCH_FAILED,       /* the system has no more processes or descriptors; see the diagnostic */
} BatchEnd;

/* However it ends, no process of the program is left when it returns. */
BatchEnd program_run_batch(const Program *program, const Batch *batch, Diagnostic *error);

/* One run. Fills `attempt` if it returns BATCH_DONE, and zeroes it otherwise. */
BatchEnd program_run_once(const Program *program, const char *input, const char *expected,
                          const Progress *progress, Attempt *attempt, Diagnostic *error);

/* The job of a solved case: the judge's clean form, and the case's own answer or else the
 * solver's. The tag is left NULL. */
void job_init(Job *job, const Case *loaded);
void job_free(Job *job);

/* Whether a program can be judged on a case. If not, `verdict` is INVALID for a bad scenario or
 * SKIP for a rule setting that the program is never told, and `reason` says which. A setting is
 * fine if it is the default, or if a rule in `options` pins it. */
bool case_suits_program(const Case *loaded, const LoadOptions *options, Verdict *verdict,
                        Diagnostic *reason);
