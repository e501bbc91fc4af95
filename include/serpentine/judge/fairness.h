/* Whether a correct program may fail a case. The statements leave some things unsaid, and a case
 * that turns on one of them must not be held against anybody. */
#pragma once

#include "serpentine/judge/compare.h"

/* A set of a puzzle's rule options, by index: those that --rule has decided. */
typedef uint32_t PinnedRules;

/* A set of reasons to leave a case out. A fair case has none. */
typedef uint32_t Exclusions;

enum {
    EXCLUDE_LIMITS = 1U << 0,
    EXCLUDE_TIE = 1U << 1,
    EXCLUDE_LOOP = 1U << 2,
    EXCLUDE_GOAL = 1U << 3,  /* something stands on the goal cell */
    EXCLUDE_START = 1U << 4, /* a link leaves the start cell */

    /* Shifted by the index of an open rule that the answer turns on. These only keep a case out of
     * a test set, whose files hold one answer: a run of our own accepts that of any reading. */
    EXCLUDE_FIRST_RULE = 1U << 5,
    EXCLUDE_OPEN_RULES = ((1U << MAX_RULES) - 1) * EXCLUDE_FIRST_RULE,

    EXCLUDE_UNCLEAR_READING = EXCLUDE_FIRST_RULE << MAX_RULES, /* one of them has a tie or loop */
};

PinnedRules pinned_rules_of(const LoadOptions *options, const Puzzle *puzzle);

/* Whether the statement leaves the rule open, and it is not pinned. */
bool rule_is_undecided(const Puzzle *puzzle, size_t rule, PinnedRules pinned);

/* A scenario's rules, with another value for one that is undecided. A zeroed one changes none. */
typedef struct {
    bool is_other;
    size_t rule;
    int32_t value;
} Reading;

/* Goes through the other readings, starting from a zeroed one. Returns false after the last. */
bool reading_next(const Scenario *scenario, PinnedRules pinned, Reading *reading);

void scenario_copy_under(Scenario *copy, const Scenario *scenario, Reading reading);

/* The scenario must be valid. */
Exclusions exclusions_of(const Scenario *scenario, PinnedRules pinned);

/* The same for a run that accepts any reading, so without EXCLUDE_OPEN_RULES. */
Exclusions exclusions_from_stress(const Scenario *scenario, PinnedRules pinned);

/* The undecided rules of which the scenario's own reading gives `output`, and no other does. */
PinnedRules readings_shown(const Scenario *scenario, PinnedRules pinned, const char *output,
                           Comparison comparison);

/* Those that stress may meet with this puzzle, under these rules and within the limits. */
Exclusions exclusions_possible(const Scenario *model, PinnedRules pinned);

/* Names the lowest exclusion of a set, as a kind of case: "ties". */
Phrase exclusion_name(const Puzzle *puzzle, Exclusions exclusions);

/* All their names, parted by `gap`. The caller frees it. */
char *exclusion_names(const Puzzle *puzzle, Exclusions exclusions, const char *gap);

/* The answer under another reading of an open rule. */
typedef struct {
    Phrase setting; /* "overshoot=stay" */
    char *answer;   /* with its final newline */
} OtherAnswer;

/* The OtherAnswers of a valid scenario that differ from `answer`, its own; NULL for none. */
GArray *other_answers(const Scenario *scenario, PinnedRules pinned, const char *answer);

/* The one that `output` matches, or NULL. `others` may be NULL. */
const OtherAnswer *other_answers_find(const GArray *others, const char *output,
                                      Comparison comparison);
