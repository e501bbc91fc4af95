/* race: players throw in turn along a numbered track, on which jumps join any two cells. */
#pragma once

#include "serpentine/core/puzzle.h"

enum { RACE_RULE_OVERSHOOT, RACE_RULE_CHAIN, RACE_RULE_GOAL, RACE_RULE_START, RACE_RULE_PLAYERS };

enum { OVERSHOOT_PASS, OVERSHOOT_CLAMP, OVERSHOOT_STAY, OVERSHOOT_BOUNCE };

enum { RACE_MAX_GOAL = 2500 };

enum {
    RACE_BITE,
    RACE_CLIMB,
    RACE_CHAIN,
    RACE_LONG_CHAIN,
    RACE_UNTAKEN_JUMP,
    RACE_BACK_TO_START,
    RACE_OVERSHOOT,
    RACE_EXACT_WIN,
    RACE_LADDER_WIN,
    RACE_WIN,
    RACE_LOOP,
};

extern const Puzzle race_puzzle;

/* rules.c */
void race_derive(Scenario *scenario);
bool race_validate(const Scenario *scenario, Fault *fault);
void race_step(const Game *game, Move throw, Step *step);
int32_t race_leader(const Scenario *scenario, const State *state);
void race_answer(const Game *game, Buffer *out, Notes *notes);

/* form.c */
bool race_parse(Scanner *scanner, Scenario *scenario);
void race_format(const Scenario *scenario, Buffer *out);
void race_write_state(const Scenario *scenario, const State *state, Json *json);

/* story.c */
void race_describe(const StepView *view, Story *story);

/* generate.c */
void race_generate(Scenario *scenario, Random *random, const Recipe *recipe);

/* explain.c */
void race_explain(const Trace *trace, const char *output, Explanation *explanation);
