/* A case that a program fails, and all that is known about why. report.h puts it into words. */
#pragma once

#include "serpentine/judge/checks.h"
#include "serpentine/judge/program.h"

enum { MAX_NAMED = 6, MAX_RIVALS = 2 };

/* What is proven. A zeroed one names nothing. */
typedef struct {
    const Mistake *named[MAX_NAMED]; /* those of the rules, and then the faults of form */
    size_t count;
    Mistakes mistakes;           /* those of the rules alone, with its habits */
    Mistakes rivals[MAX_RIVALS]; /* others that give the same answers on every case */
    size_t rival_count;
    Reading reading;      /* how the program reads the open rules */
    size_t proving_cases; /* those that it failed, each just as predicted */
    bool never_varies;    /* every output was the same */
    Phrase file_habit; /* completes "Your program …" for reads_file_fault, with name and line */
    bool is_right_with_file;
} Diagnosis;

/* Faults that are proven by one run. */
extern const Mistake reads_file_fault;
extern const Mistake keeps_state_fault;

/* Names as many of these as there is room for. */
Diagnosis diagnosis_of(const Puzzle *puzzle, Mistakes mistakes);

/* A zeroed one is none. */
typedef struct {
    Job job; /* zeroed for a program that does not compile */
    Attempt attempt;
    Diagnosis diagnosis;
    Phrase origin; /* of the case before it was shrunk: "random case 57" */

    /* What shrinking has learnt */
    size_t cuts; /* how many times it became smaller */
    size_t shrink_runs;
    bool is_out_of_time; /* it was cut short */
    bool needs_boards;   /* it has several, and does not fail with fewer */
    bool is_flaky;       /* the same case got another verdict when it was run again... */
    Verdict second;      /* ...namely this one */

    bool is_studied;       /* the search for a name was let finish */
    bool has_second_fault; /* what is named does not explain this case */
    Tallies checks;
    char *slowness; /* a sentence if it is right but too slow, or NULL */
} Failure;

static inline bool failure_exists(const Failure *failure)
{
    return attempt_has_failed(&failure->attempt);
}

/* Gives it copies of another case and attempt, and keeps the rest. */
void failure_set_case(Failure *failure, const Job *job, const Attempt *attempt);
Failure failure_copy(const Failure *failure);
void failure_free(Failure *failure);

/* Whether a name or a well-known cause says why this case fails. A file that the program reads is
 * no reason where it was supplied. */
bool failure_is_explained(const Failure *failure);

/* Whether the diagnosis tells the very game that the program plays on this case. */
static inline bool failure_has_sure_model(const Failure *failure)
{
    return mistakes_any(failure->diagnosis.mistakes) && failure->diagnosis.rival_count == 0 &&
           !failure->has_second_fault;
}

/* A file that a program reads in place of standard input. Every run is given its case there, so
 * that the logic is still judged. */
typedef struct InputFile {
    char *name;      /* in a run's folder */
    char *spelling;  /* in the source, where it may have folders */
    Failure without; /* how it fails without the file, as on its judge */
} InputFile;

/* Adds that the program reads this file. If its logic has no failure, that is the failure. */
void failure_blame_file(Failure *failure, const InputFile *file);
