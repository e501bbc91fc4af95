/* zigzag: one pawn winds up a grid whose snakes and ladders each span one row. */
#pragma once

#include "serpentine/core/puzzle.h"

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

/* rules.c */
void zigzag_derive(Scenario *scenario);
bool zigzag_validate(const Scenario *scenario, Fault *fault);
Cell zigzag_tile_jump(const Scenario *scenario, Cell cell);
void zigzag_step(const Game *game, Move throw, Step *step);
void zigzag_answer(const Game *game, Buffer *out, Notes *notes);

/* form.c */
bool zigzag_parse(Scanner *scanner, Scenario *scenario);
void zigzag_format(const Scenario *scenario, Buffer *out);
void zigzag_write_state(const Scenario *scenario, const State *state, Json *json);

/* story.c */
void zigzag_describe(const StepView *view, Story *story);

/* generate.c */
void zigzag_generate(Scenario *scenario, Random *random, const Recipe *recipe);

/* explain.c */
void zigzag_explain(const Trace *trace, const char *output, Explanation *explanation);
