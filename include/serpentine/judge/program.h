/* Runs the user's program on inputs, several at once, within limits of time, memory and output.
 * All that a run starts is ended with it. This is not a sandbox. Any thread may use it. */
#pragma once

#include "serpentine/core/progress.h"
#include "serpentine/judge/fairness.h"
#include "serpentine/platform/process.h"

enum {
    DEFAULT_TIMEOUT_SECONDS = 2,
    DEFAULT_MEMORY_MB = 512,
    MAX_JOBS = 256,
    MAX_FILES_MB = 64,
    MAX_OUTPUT_MIB = 16,
    MAX_OUTPUT_BYTES = MAX_OUTPUT_MIB * 1024 * 1024,
    SURPLUS_KEPT_BYTES = 64 * 1024, /* of an output that is longer than the expected one */
    DEBUG_KEPT_BYTES = 512 * 1024,  /* of each end of one whose answer is looked for */
    ERROR_TAIL_BYTES = 2048,
    PRINTS_KEPT_BYTES = 512 * 1024, /* of the start of standard error, for its step prints */
};

typedef struct {
    double timeout;   /* seconds on the clock, for one case */
    size_t memory_mb; /* resident, with all that a run starts */
    size_t jobs;      /* how many run at once; 0 for one a processor */
    Comparison comparison;
    bool is_patient; /* a run that a busy machine holds back gets its time on the processor */
} Limits;

#define DEFAULT_LIMITS \
    ((Limits){.timeout = DEFAULT_TIMEOUT_SECONDS, .memory_mb = DEFAULT_MEMORY_MB})

/* How many run at once. */
size_t limits_jobs(const Limits *limits);

/* ---- A case to run it on ---- */

/* A zeroed job is not run, and its verdict is SKIP. */
typedef struct {
    Scenario scenario;
    PinnedRules pinned;
    GString *input;             /* the judge's clean form */
    char *expected;             /* with its final newline */
    GArray *others;             /* the OtherAnswers that are right too; may be NULL */
    bool has_no_standard_input; /* so only the program's input file, if any, holds the case */
    /* Its answer is looked for at either end of a flood of output, and in a silent run's files. But
     * no sanitizer looks for the line of a crash. */
    bool seeks_answer;
    bool expects_timeout; /* so one that it has alone needs no second try */
    void *tag;            /* the caller's own */
} Job;

/* The job of a scenario that has an answer: the solver's, under any reading of the open rules. */
Job job_of_scenario(const Scenario *scenario, PinnedRules pinned);

/* The same for a solved case, but its own answer counts if it has one. */
Job job_of_case(const Case *loaded, const LoadOptions *options);

/* Of the case and its answers alone. */
Job job_copy(const Job *job);
void job_free(Job *job);

/* `difference`, which may be NULL, is from the expected answer. */
bool job_accepts(const Job *job, const char *output, Comparison comparison, Difference *difference);

/* Whether a program can be judged on a case. If not, `verdict` is INVALID for a bad scenario or
 * SKIP for a rule setting that the program is never told, and `reason` says which. A setting is
 * fine if it is the default, or if a rule in `options` pins it. */
bool case_suits_program(const Case *loaded, const LoadOptions *options, Verdict *verdict,
                        Diagnostic *reason);

/* ---- How it did ---- */

/* What is known of a TLE. */
typedef struct {
    double limit;       /* in seconds */
    double cpu_seconds; /* negative if it is not known */
    bool is_as_slow_on_smallest;
} Timeout;

/* A line of the user's source. Its texts are safe to print. */
typedef struct {
    size_t number;      /* from 1; 0 for none */
    char sentence[240]; /* "Line 17 reads `DR[way]` past the end of the list." */
    char code[112];
} CodeLine;

typedef struct {
    Verdict verdict;
    Difference difference; /* of a wrong answer */
    char *output;          /* never NULL after a run; a NUL byte in it has become U+2400 */
    char *errors;          /* the same for the end of its standard error */
    char *log;    /* the end of its standard output if the answer went elsewhere, or NULL */
    char *prints; /* its lines that open with '@', each with its newline; NULL without any */
    char *tape;   /* what a recorder wrote, or NULL */
    bool are_prints_cut;
    double seconds;
    int exit_status; /* both 0 unless the verdict is RE */
    int signal;
    Timeout timeout;
    Phrase excess;     /* of an MLE or OLE, to follow "It": "printed more than 16 MiB" */
    const char *cause; /* a sentence, if the failure is a well-known one; else NULL */
    CodeLine line;     /* where it crashed, or the loop that it was stopped in */
    char *warnings;    /* the program's, if it failed */
    bool has_ended;    /* by itself, and without an error */
    GHashTable *files; /* their texts by their names, if the job keeps them; else NULL */
    char *calls; /* if it fails only after other cases in one process: their inputs, then its own */
    bool failed_beside_others; /* but passed alone; from here on the runner has one job */
} Attempt;

/* What to tell the user when an attempt has `failed_beside_others`. */
extern const char one_job_note[];

Attempt attempt_copy(const Attempt *attempt);
void attempt_free(Attempt *attempt);

static inline bool attempt_has_failed(const Attempt *attempt)
{
    return attempt->verdict != VERDICT_AC && attempt->verdict != VERDICT_SKIP;
}

/* Whether it ended well, but printed nothing. */
bool attempt_is_silent(const Attempt *attempt);

/* ---- The program ---- */

/* The commands that record a program. Both end in NULL. */
typedef struct {
    char **compile;   /* NULL if there is nothing to compile */
    char **run;       /* NULL if its language has no recorder */
    const char *tool; /* that it needs beside the compiler, or NULL */
} Recorder;

/* It does not change once it is made, so any threads may share it. */
typedef struct {
    char *command;      /* or the file's path, as the user gave it */
    char **arguments;   /* ends in NULL; NULL unless it can be run */
    char **environment; /* NULL for our own */
    bool uses_shell;

    /* See source.h. */
    bool is_file;
    bool is_called; /* by a harness: a line of input a call, and a line of $OUTPUT_PATH an answer */
    struct Scratch *scratch; /* where it was compiled, and where each run gets a folder */
    char *copy;              /* of its source, from there */
    Attempt compiling;       /* a CE, with all that the compiler said, if it did not compile */
    char **lines;            /* of that source */
    char *warnings;          /* see line.h */
    Recorder recorder;
    Interruption interruption;    /* see Language */
    struct InputFile *input_file; /* NULL unless it reads one; see failure.h */
    uint32_t suspects;            /* see causes.h */
    double overhead; /* the memory that Java or a sanitizer adds, as a share of the program's own */
} Program;

/* Plain or quoted words are started directly, and any other shell syntax goes to the shell.
 * Fails on a command without a word. Call program_free whether or not this succeeds. */
bool program_init(Program *program, const char *command, Diagnostic *error);
void program_free(Program *program);

/* ---- Running it ---- */

typedef enum {
    RUNNER_READY,
    RUNNER_CANCELLED,    /* through the Progress */
    RUNNER_CANNOT_START, /* the program is at fault */
    RUNNER_FAILED,       /* the system has no more processes, descriptors or room */
} RunnerState;

/* A program at work on one thread. Once it is no longer ready it runs nothing more, so its owner
 * need only look at the state in the end. */
typedef struct {
    const Program *program;
    Limits limits;
    Progress *progress; /* only watched for cancelling; may be NULL */

    RunnerState state;
    Diagnostic error;     /* why it cannot start, or has failed */
    bool has_fallen_back; /* to one job; see one_job_note */
} Runner;

bool runner_is_ready(Runner *runner);

static inline bool runner_has_error(const Runner *runner)
{
    return runner->state == RUNNER_CANNOT_START || runner->state == RUNNER_FAILED;
}

/* A stream of jobs. The functions are called on the caller's thread. */
typedef struct {
    /* Fills a zeroed job, which the runner frees, or returns false at the end. It is called ahead
     * of `deliver`, by a bounded number of jobs. */
    bool (*next)(void *context, Job *job);
    /* Gets each result in the order of `next`, and returns false to stop. To keep the attempt,
     * copy it and zero the original. */
    bool (*deliver)(void *context, const Job *job, Attempt *attempt);
    void *context;
    GDestroyNotify free_tag; /* for every job, delivered or not; may be NULL */
    double timeout;          /* in place of the runner's, unless 0 */
    bool is_hasty;           /* failures are delivered without a second try */
    bool times_smallest;     /* after a TLE, the puzzle's smallest case is tried too */
    bool shares_process; /* as on its judge, a called program has one process until a case fails */
} Batch;

/* A failure may be the fault of the runs beside it, and a TLE that of a busy machine, so either is
 * tried again alone, and that attempt counts. However the batch ends, no process is left. */
void runner_run(Runner *runner, const Batch *batch);

/* Runs one job. The verdict is SKIP if the runner is not ready to the end. */
Attempt runner_try(Runner *runner, const Job *job);
