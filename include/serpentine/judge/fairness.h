/* Whether a correct program may fail a case. The statements leave some things unsaid, and a case
 * that turns on one of them must not be held against anybody. */
#pragma once

#include "serpentine/load/reader.h"

/* A set of a puzzle's rule options, by index: those that --rule has decided. */
typedef uint32_t Pins;

/* A set of reasons to leave a case out. A fair case has none. */
typedef uint32_t Doubts;

enum {
    DOUBT_LIMITS = 1U << 0,
    DOUBT_TIE = 1U << 1,
    DOUBT_LOOP = 1U << 2,
    DOUBT_GOAL = 1U << 3,       /* something stands on the goal cell */
    DOUBT_START = 1U << 4,      /* a link leaves the start cell */
    DOUBT_FIRST_RULE = 1U << 5, /* shifted by the index of an open rule that the answer turns on */
    DOUBT_ANY_RULE = ((1U << MAX_RULES) - 1) * DOUBT_FIRST_RULE,
};

Pins pins_of(const LoadOptions *options, const Puzzle *puzzle);

/* The scenario must be valid. */
Doubts doubts_about(const Scenario *scenario, Pins pins);

/* Those that some scenario of this puzzle, under these rules, could raise within the limits. */
Doubts doubts_possible(const Scenario *model, Pins pins);

/* Names the lowest doubt of a set, as a kind of case: "ties". */
Phrase doubt_name(const Puzzle *puzzle, Doubts doubts);

/* Adds all their names, parted by semicolons. */
void doubts_describe(const Puzzle *puzzle, Doubts doubts, Buffer *out);

/* The answer with one rule changed, which the caller frees. NULL if there is none, or if the
 * scenario is invalid under that rule or has a loop or a tie. */
char *answer_under_rule(const Scenario *scenario, size_t rule, int32_t value);
