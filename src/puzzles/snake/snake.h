/* snake: a snake grows through a walled grid, turning at given times, until it is blocked. */
#pragma once

#include "serpentine/core/puzzle.h"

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

/* rules.c */
void snake_derive(Scenario *scenario);
bool snake_validate(const Scenario *scenario, Fault *fault);
void snake_step(const Game *game, Move turn, Step *step);
int64_t snake_length(const State *state);
void snake_answer(const Game *game, Buffer *out, Notes *notes);

/* form.c */
bool snake_parse(Scanner *scanner, Scenario *scenario);
void snake_format(const Scenario *scenario, Buffer *out);
void snake_write_state(const Scenario *scenario, const State *state, Json *json);

/* story.c */
void snake_describe(const StepView *view, Story *story);

/* generate.c */
void snake_generate(Scenario *scenario, Random *random, const Recipe *recipe);

/* explain.c */
void snake_explain(const Trace *trace, const char *output, Explanation *explanation);
