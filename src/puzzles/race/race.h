/* race: players throw in turn along a numbered track, on which jumps join any two cells. */
#pragma once

#include "serpentine/core/mistake.h"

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
extern const Learner race_learner;

/* race.c */
int32_t race_leader(const Scenario *scenario, const State *state);

/* Settles a throw that would pass the goal. Returns whether the pawn lands anywhere. */
bool race_settle_overshoot(const Scenario *scenario, Step *step);

/* Carries a pawn that has landed along a route. */
void race_take_jumps(const Game *game, Route route, Step *step);

/* generate.c */
void race_generate(Scenario *scenario, Random *random, const Recipe *recipe);
void race_make_longest_chain(Scenario *scenario, Random *random);

/* explain.c */
void race_explain(const Trace *trace, const char *output, Explanation *explanation);
