/* The one source of cases. A seed gives different ones in this order: named edge cases, a few that
 * are aimed at the mistakes which those miss, and random ones of growing size. No program is run.
 */
#pragma once

#include "serpentine/core/generate.h"
#include "serpentine/core/mistake.h"
#include "serpentine/judge/fairness.h"

/* The scenarios met so far, kept as 64-bit fingerprints. A zeroed set is empty. */
typedef struct {
    GHashTable *fingerprints;
} Seen;

bool seen_has(const Seen *seen, const Scenario *scenario);

/* Returns whether it is new. Past two million, the set remembers no more. */
bool seen_add(Seen *seen, const Scenario *scenario);
void seen_free(Seen *seen);

typedef enum { CASE_EDGE, CASE_AIMED, CASE_CHECK, CASE_RANDOM } CaseKind;

typedef struct {
    Scenario scenario;
    Mistakes caught; /* those that were wanted until it came; not known of a random one */
    CaseKind kind;
    Phrase name;      /* "exact finish", "against tail-first", "random" */
    bool is_at_limit; /* it is as long or as deep as a game can be */

    /* See check_cases. */
    size_t check;
    size_t rank;
} TestCase;

/* An array that frees their scenarios. */
GArray *test_cases_new(void);

typedef struct {
    const Scenario *model; /* gives the puzzle and its rules */
    PinnedRules pinned;
    Exclusions allowed;   /* in any case */
    Exclusions tolerated; /* where no fair case shows a situation, or catches a mistake */
    Mistakes wanted;      /* that no fair case has caught yet */
    Random random;

    /* The rest starts as zero. */
    size_t edges_tried;
    Mistakes caught;      /* by the edge cases, fair or not */
    GArray *aimed;        /* of TestCase: those still to come; NULL until they are due */
    size_t randoms;       /* so far */
    Situations reachable; /* those that have an edge case */
    Seen seen;
} CaseSource;

/* For runs of our own, which accept the answer of any reading. Its cases catch every mistake. */
CaseSource case_source_for_runs(const Scenario *model, PinnedRules pinned, uint64_t seed);
void case_source_free(CaseSource *source);

/* Makes the next case, whose scenario the caller frees. Random ones reach the limits after every
 * `randoms` of them, and with 0 there are none. Returns false if no new case is to be found. */
bool case_source_next(CaseSource *source, size_t randoms, TestCase *test);

/* Makes a random case of the size that suits place `index` of `count`. */
bool case_source_draw(CaseSource *source, size_t index, size_t count, Scenario *scenario);

/* Makes one after a recipe, in a few attempts. */
bool case_source_make(CaseSource *source, Recipe recipe, Scenario *scenario);

/* With more rules pinned, more cases are fair, so it aims at the mistakes that are left again. */
void case_source_pin(CaseSource *source, PinnedRules pinned);

/* Makes the puzzle's first edge case under its default rules, which the caller frees. */
bool smallest_case(const Puzzle *puzzle, Scenario *scenario);

/* All that the game of a valid scenario shows. */
Situations situations_of(const Scenario *scenario);

/* Those of `among` that a valid scenario catches: a program with just that mistake crashes on it,
 * or prints what no reading of the open rules gives. */
Mistakes mistakes_caught(const Scenario *scenario, PinnedRules pinned, Mistakes among);
