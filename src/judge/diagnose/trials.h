/* The runs of one program that its checks and its diagnosis rest on. */
#pragma once

#include "forms.h"

#include "serpentine/judge/checks.h"
#include "serpentine/judge/program.h"

typedef struct {
    Job job;
    Attempt attempt;
    Phrase origin; /* "the edge case 'overshoot'", "random case 57" */
    size_t check;
    bool is_counted;      /* towards that check; one that only tests a name is not */
    uint32_t right_forms; /* those in which the output holds a right answer */
    GHashTable *forms;    /* by a prediction: the forms in which the output holds it */
} Trial;

typedef struct {
    Runner *runner;
    const Scenario *model; /* gives the puzzle and its rules */
    PinnedRules pinned;
    const GArray *cases; /* of TestCase: those of the checks */

    GPtrArray *items; /* of Trial, in the order in which they were run */
    Seen seen;
    uint32_t forms;    /* in which a right answer passes a check; any, until the diagnosis */
    char *answer_file; /* that the program writes in place of standard output, or NULL */
    bool has_printed;  /* a program may always crash, or never print, for any reason */
    bool has_overrun;
    double quickest; /* of the runs that got to an answer, in seconds */
    double slowest;

    void (*watch)(void *context); /* called after each run; may be NULL */
    void *context;
} Trials;

/* All three must outlive it. */
Trials trials_new(Runner *runner, const Scenario *model, PinnedRules pinned, const GArray *cases);
void trials_free(Trials *trials);

/* The job of a case, whose tag, for g_free, is its origin. */
Job trials_job(const Trials *trials, const TestCase *test);

/* Keeps copies. The job's tag is its origin, or NULL. */
Trial *trials_add(Trials *trials, const Job *job, const Attempt *attempt, bool is_counted);

/* Whether the program has ever given an answer, on standard output or in its file. */
static inline bool trials_have_answer(const Trials *trials)
{
    return trials->has_printed || trials->answer_file != NULL;
}

/* For when waiting out the full limit on many runs would leave time for very few: a part of it, but
 * well above the time that an ordinary run takes. */
double trials_hasty_timeout(const Trials *trials);

/* Whether it got as far as an answer, however much else it printed. */
bool attempt_has_answer(const Attempt *attempt);
bool attempt_overran(const Attempt *attempt);

/* Those of a set of forms in which it holds a right answer. */
uint32_t attempt_right_forms(const Attempt *attempt, const Job *job, uint32_t among,
                             Comparison comparison);

/* Whether it took a good part of the time limit, and several times as long as the quickest. */
bool trial_is_slow(const Trials *trials, const Trial *trial);

/* Whether its prints alone may be why it did not get to the end of a large case. */
bool trial_is_drowned(const Trial *trial);

/* What it gave for an answer, on standard output or in its file. */
const char *trial_output(const Trials *trials, const Trial *trial);

/* Whether its logic is wrong. A right answer among debug lines is none of that. */
bool trial_fails(const Trials *trials, const Trial *trial);
