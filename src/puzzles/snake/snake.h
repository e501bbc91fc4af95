/* snake: a snake grows through a walled grid, turning at given times, until it is blocked. */
#pragma once

#include "serpentine/core/mistake.h"

enum { SNAKE_FLOOR, SNAKE_WALL };

enum { SNAKE_RULE_TICKS };

enum { SNAKE_OUTCOME_WALL = OUTCOME_BLOCKED, SNAKE_OUTCOME_EDGE, SNAKE_OUTCOME_SELF };

enum {
    SNAKE_TURNS_LEFT,
    SNAKE_TURNS_RIGHT,
    SNAKE_HITS_WALL,
    SNAKE_HITS_EDGE,
    SNAKE_HITS_ITSELF,
    SNAKE_HITS_START,
    SNAKE_BLOCKED_AT_ONCE,
    SNAKE_TURNS_INTO_BLOCK,
    SNAKE_TURNS_AT_LAST_TICK,
};

/* How the answer shows the body. */
enum { SNAKE_BODY_SYMBOL = '*' };

extern const Puzzle snake_puzzle;
extern const Cuts snake_cuts;
extern const Learner snake_learner;

/* snake.c */
bool snake_covers(const Game *game, Cell cell);

/* Makes a cell part of the body, whose head came there after so many steps; NO_VALUE undoes it. */
void snake_cover(Game *game, Cell cell, int32_t steps);

/* The tick in which the head tries a cell, or NO_CELL for the edge, with this outcome. */
Step snake_step(const Game *game, Heading heading, Cell landed, Outcome outcome);
void snake_print(const Game *game, GString *out);

/* generate.c */
void snake_generate(Scenario *scenario, Random *random, const Recipe *recipe);

/* explain.c */
void snake_explain(const Trace *trace, const char *output, Explanation *explanation);
GArray *snake_read_way(const Trace *trace, const char *output);
