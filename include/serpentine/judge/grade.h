/* Runs a class's programs on the same cases, several programs at once, names their mistakes and
 * groups them. It prints nothing and keeps no global state, so a worker thread may run it. */
#pragma once

#include "serpentine/judge/report.h"
#include "serpentine/judge/submissions.h"

enum { DEFAULT_GRADE_CASES = 50, DEFAULT_GRADE_SEED = 1, MAX_TIMEOUTS = 3 };

typedef struct {
    const Submission *submission;
    const SentProgram *graded; /* NULL if the submission has none */
    Verdict verdict;           /* AC, CE, or that of its first failure */
    size_t passed;
    size_t failed;
    bool is_dropped;      /* after MAX_TIMEOUTS timeouts or floods; the other cases were not run */
    bool slips_through;   /* it passes the given tests, so it is AC, but fails a case of ours */
    Diagnostic *unjudged; /* of a CE that is no compiler's, such as for want of one; else NULL */
    Tallies checks;
    Failure failure; /* the smallest that is known */
    Report report;   /* of that */
} GradeRow;

/* The programs that make one mistake, or that make no known one and fail one check first. */
typedef struct {
    const Mistake *mistake; /* one of the two is NULL */
    const Check *check;
    GPtrArray *rows;  /* of GradeRow */
    Failure smallest; /* its attempt may have only a verdict and an output */
} GradeGroup;

typedef struct {
    GradeRow *rows; /* one for each submission, in their order */
    size_t row_count;
    GArray *groups; /* of GradeGroup, the most common first */
    size_t cases;
    const Puzzle *puzzle;
} Grades;

typedef struct {
    const GArray *submissions; /* must outlive the grades */
    const Scenario *model;     /* gives the puzzle and its rules */
    const LoadOptions *load;   /* its rules pin */
    const GArray *tests;       /* of Case, each suiting a program; NULL for generated ones */
    uint64_t seed;
    size_t cases; /* 0 for the default, or as many more as it takes to catch every mistake */

    /* Called on the caller's thread at the start, and as each program is done. May be NULL. */
    void (*watch)(void *context, size_t done, size_t total);
    void *context;
} GradeOptions;

/* The runner needs no program: it lends its limits, and its progress counts the programs. The
 * grades are worth showing only if it is still ready afterwards, but call grades_free in any case.
 */
void grade_run(Runner *runner, const GradeOptions *options, Grades *grades);
void grades_free(Grades *grades);

/* One line for a table: the named mistakes, or else what little is known. It is safe to print, and
 * empty for a right program. The caller frees it. */
char *grade_remark(const GradeRow *row);

/* The same, after the name of the file that was graded unless that is plainly the program. */
char *grade_remark_with_file(const GradeRow *row);

/* What its programs have in common, to follow "3 programs: ". The caller frees it. */
char *grade_group_text(const GradeGroup *group);

/* An output with its mark; see save.h. The caller frees it. */
GString *grades_to_csv(const Grades *grades);
