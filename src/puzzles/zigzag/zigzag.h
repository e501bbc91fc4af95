/* zigzag: one pawn winds up a grid whose snakes and ladders each span one row. */
#pragma once

#include "serpentine/core/mistake.h"

enum { ZIGZAG_EMPTY, ZIGZAG_SNAKE, ZIGZAG_LADDER };

enum { ZIGZAG_RULE_CHAIN };

enum {
    ZIGZAG_ROW_CHANGE,
    ZIGZAG_TWO_ROWS,
    ZIGZAG_BITE,
    ZIGZAG_BOTTOM_SNAKE,
    ZIGZAG_CLIMB,
    ZIGZAG_CHAIN,
    ZIGZAG_UNTAKEN_JUMP,
    ZIGZAG_TOP_LADDER,
    ZIGZAG_LADDER_TO_GOAL,
    ZIGZAG_EXACT_FINISH,
    ZIGZAG_OVERSHOOT,
    ZIGZAG_LOOP,
};

extern const Puzzle zigzag_puzzle;
extern const Learner zigzag_learner;

/* zigzag.c */
Cell zigzag_tile_jump(const Scenario *scenario, Cell cell);

/* Those of a throw that has been walked, and has taken this route. */
Situations zigzag_situations(const Game *game, const Step *step, Route route);

/* generate.c */
void zigzag_generate(Scenario *scenario, Random *random, const Recipe *recipe);

/* explain.c */
void zigzag_explain(const Trace *trace, const char *output, Explanation *explanation);
