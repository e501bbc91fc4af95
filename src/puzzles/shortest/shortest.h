/* shortest: the fewest throws from cell 1 to the goal. Three forms share one set of rules. */
#pragma once

#include "serpentine/core/puzzle.h"

/* The board of the forms that list their jumps, and how many of each kind their statements allow.
 */
enum { LISTED_SIDE = 10, LISTED_GOAL = LISTED_SIDE * LISTED_SIDE, MOST_OF_A_KIND = 15 };

/* See Mistake.forms. */
enum { MATRIX = 1, PAIRS = 2, BATCH = 4 };

enum { SHORTEST_CUT_OFF = OUTCOME_BLOCKED };

enum {
    SHORTEST_CLIMB,
    SHORTEST_BITE,
    SHORTEST_UNTAKEN_JUMP,
    SHORTEST_LADDER_WIN,
    SHORTEST_WIN,
    SHORTEST_BLOCKED,
    SHORTEST_ODD_SIDE,
};

extern const Puzzle shortest_matrix_puzzle;
extern const Puzzle shortest_pairs_puzzle;
extern const Puzzle shortest_batch_puzzle;

static inline bool is_ladder(Link link)
{
    return link.to > link.from;
}

/* limits.c */
bool shortest_validate(const Scenario *scenario, Fault *fault);
bool shortest_check_matrix(const Scenario *scenario, Fault *fault);
bool shortest_check_pairs(const Scenario *scenario, Fault *fault);
bool shortest_check_batch(const Scenario *scenario, Fault *fault);
size_t shortest_count_ladders(const Scenario *scenario);

/* form.c */
void shortest_recognise_matrix(FormMatch *match);
void shortest_recognise_pairs(FormMatch *match);
void shortest_recognise_batch(FormMatch *match);
bool shortest_parse_matrix(Scanner *scanner, Scenario *scenario);
bool shortest_parse_pairs(Scanner *scanner, Scenario *scenario);
bool shortest_parse_batch(Scanner *scanner, Scenario *scenario);
void shortest_format_matrix(const Scenario *scenario, GString *out);
void shortest_format_pairs(const Scenario *scenario, GString *out);
void shortest_format_batch(const Scenario *scenario, GString *out);

/* words.c */
void shortest_describe(const StepView *view, Story *story);
Pseudocode shortest_pseudocode(const StepView *view);
void shortest_explain(const Trace *trace, const char *output, Explanation *explanation);

/* generate.c */
void shortest_generate_matrix(Scenario *scenario, Random *random, const Recipe *recipe);
void shortest_generate_pairs(Scenario *scenario, Random *random, const Recipe *recipe);
void shortest_generate_batch(Scenario *scenario, Random *random, const Recipe *recipe);
void shortest_make_deepest_matrix(Scenario *scenario, Random *random);
void shortest_make_deepest_list(Scenario *scenario, Random *random);
void shortest_make_two_useful_snakes(Scenario *scenario, Random *random);

/* cuts.c */
extern const Cuts shortest_matrix_cuts;

/* learner.c */
extern const Learner shortest_learner;
