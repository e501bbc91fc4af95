/* A test set: cases that pass --strict and, as far as their number allows, cover every situation
 * and both ends of every limit, and catch every listed mistake. The same seed gives the same set.
 */
#pragma once

#include "serpentine/judge/case_source.h"

enum { MAX_TARGETS = 32 };

/* Something that a test set should hold. */
typedef struct {
    Phrase name;      /* "overshoot", "50 rows" */
    bool is_possible; /* some edge case has it */
    size_t cases;     /* how many of those handed out have it */
    size_t first;     /* the number of the first of them, from 1 */
} Target;

typedef struct {
    CaseSource source;
    GArray *edges; /* the edge and the aimed cases, with what each covers */
    size_t next_edge;
    size_t chosen_count; /* of the edge cases */

    Target targets[MAX_TARGETS];
    size_t target_count;
    Range links;        /* on the largest board */
    Mistakes catchable; /* by some edge case */
    Mistakes caught;    /* by the cases handed out */
    size_t needed;      /* with this many cases, all that is possible is covered */
    size_t count;
    size_t made;
} TestSet;

/* `model` gives the puzzle and its rules, and must outlive the set. */
void test_set_init(TestSet *set, const Scenario *model, PinnedRules pinned, uint64_t seed,
                   size_t count);
void test_set_free(TestSet *set);

/* The caller frees the case's scenario. Returns false after the last, or sooner if the rules leave
 * no new case to be found. */
bool test_set_next(TestSet *set, TestCase *test);
