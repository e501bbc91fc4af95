/* Runs a class's programs on the same cases, several programs at once, names their mistakes and
 * groups them. It prints nothing and keeps no global state, so a worker thread may run it. */
#pragma once

#include "serpentine/judge/diagnosis.h"
#include "serpentine/judge/submissions.h"

enum { DEFAULT_GRADE_CASES = 50, DEFAULT_GRADE_SEED = 1, MAX_TIMEOUTS = 3 };

/* A case that is failed. A zeroed one is none. */
typedef struct {
    Scenario scenario;
    char *expected;  /* with its final newline */
    Attempt attempt; /* with the diagnosis, this is what ghost_new takes */
} FailedCase;

typedef struct {
    const Submission *submission;
    const Candidate *graded; /* NULL if the submission has none */
    Verdict verdict;         /* AC, CE, or that of its first failure */
    size_t passed;
    size_t failed;
    bool is_dropped;    /* after MAX_TIMEOUTS timeouts or floods; the other cases were not run */
    bool slips_through; /* it passes the given tests, so it is AC, but fails a case of ours */
    bool is_unjudged;   /* a CE since it could not be tried, as for want of a compiler */
    char *problem;      /* of a CE: what the compiler said, or why it was not tried */
    Diagnosis diagnosis;
    FailedCase failure; /* the smallest that is known */
} GradeRow;

/* The programs that make one mistake. */
typedef struct {
    const Mistake *mistake;
    GPtrArray *rows;     /* of GradeRow */
    FailedCase smallest; /* its attempt may have only a verdict and an output */
} GradeGroup;

typedef struct {
    GradeRow *rows; /* one for each submission, in their order */
    size_t row_count;
    GArray *groups; /* of GradeGroup, the most common first */
    size_t cases;
    Diagnostic error; /* after BATCH_FAILED */
} Grades;

typedef struct {
    const GArray *submissions; /* must outlive the grades */
    const Scenario *model;     /* gives the puzzle and its rules */
    const LoadOptions *load;   /* its rules pin */
    const GArray *tests;       /* of Case, each suiting a program; NULL for generated ones */
    uint64_t seed;
    size_t cases; /* 0 for the default, or as many more as it takes to catch every mistake */
    Limits limits;

    /* Called on the caller's thread at the start, and as each program is done. May be NULL. */
    void (*watch)(void *context, size_t done, size_t total);
    void *context;
} GradeOptions;

/* The defaults. */
GradeOptions grade_options(const GArray *submissions, const Scenario *model,
                           const LoadOptions *load);

/* Returns BATCH_DONE, BATCH_CANCELLED or BATCH_FAILED; only the first leaves grades worth showing,
 * but call grades_free after any. `progress`, which may be NULL, counts the programs. */
BatchEnd grade_run(const GradeOptions *options, Progress *progress, Grades *grades);
void grades_free(Grades *grades);

static inline bool grade_has_failure(const GradeRow *row)
{
    return row->failure.expected != NULL;
}

/* One line for a table: the named mistakes, or else what little is known. It is safe to print, and
 * empty for a right program. The caller frees it. */
char *grade_remark(const GradeRow *row);

/* The same, after the name of the file that was graded unless that is plainly the program. */
char *grade_remark_with_file(const GradeRow *row);
