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

/* What a game keeps. */
typedef struct {
    Spot head;
    bool covered[]; /* by cell */
} SnakeGame;

/* The rules, in the order in which a tick uses them. */
typedef struct {
    Heading (*turn)(Heading heading, Move turn);
    Cell (*cell_at)(const Board *board, Spot spot); /* NO_CELL past the edge */
    Outcome (*obstacle)(const Game *game, Cell cell);
    char (*symbol)(const Game *game, Cell cell);
    void (*print)(const Game *game, GString *out);
} SnakeParts;

extern const Puzzle snake_puzzle;
extern const Cuts snake_cuts;
extern const MistakeList snake_mistakes;

/* snake.c */
Cell snake_cell_at(const Board *board, Spot spot);
Outcome snake_obstacle(const Game *game, Cell cell);
char snake_symbol(const Game *game, Cell cell);
void snake_print(const Game *game, GString *out);
void snake_take_step(Game *game, Step *step);
bool snake_covers(const Game *game, Cell cell);
int64_t snake_length(const State *state);

/* generate.c */
void snake_generate(Scenario *scenario, Random *random, const Recipe *recipe);

/* mistakes.c */
void snake_explain(const Trace *trace, const char *output, Explanation *explanation);
