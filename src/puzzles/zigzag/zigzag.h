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

typedef struct {
    Cell (*jump)(const Scenario *scenario, Cell cell);
    void (*answer)(const Game *game, GString *out);
} ZigzagParts;

extern const Puzzle zigzag_puzzle;
extern const MistakeList zigzag_mistakes;

/* zigzag.c */
Cell zigzag_tile_jump(const Scenario *scenario, Cell cell);
void zigzag_list_throws(const Game *game, GString *out);

/* generate.c */
void zigzag_generate(Scenario *scenario, Random *random, const Recipe *recipe);

/* mistakes.c */
void zigzag_explain(const Trace *trace, const char *output, Explanation *explanation);
