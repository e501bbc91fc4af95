/* apples: a snake slides over a square board, turning at given seconds and growing on apples. */
#pragma once

#include "serpentine/core/mistake.h"

enum { APPLES_FLOOR, APPLES_APPLE };

enum { APPLES_OUTCOME_EDGE = OUTCOME_BLOCKED, APPLES_OUTCOME_SELF };

enum {
    APPLES_TURNS_LEFT,
    APPLES_TURNS_RIGHT,
    APPLES_EATS,
    APPLES_EATS_AND_TURNS,
    APPLES_CROSSES_EATEN,
    APPLES_CHASES_TAIL,
    APPLES_OUTLIVES_TURNS,
    APPLES_HITS_EDGE,
    APPLES_HITS_BODY,
    APPLES_HITS_TAIL,
};

enum { APPLES_MOST_STATED = 100 };

typedef struct {
    bool is_covered;
    bool is_eaten;
} Square;

/* What a game keeps. Both arrays lie behind it in its block. */
typedef struct {
    Square *squares; /* by cell */
    Cell *body;      /* a ring, tail first */
    size_t capacity;
    size_t tail;
    int32_t length;
    Cell vacated; /* the cell that the tail left in the latest second, or NO_CELL */
} ApplesGame;

extern const Puzzle apples_puzzle;
extern const Learner apples_learner;

bool apples_has_apple(const Game *game, Cell cell);
void apples_eat(Game *game, Cell cell);

/* The head's end of the body grows to this cell, after so many steps. */
void apples_cover(Game *game, Cell cell, size_t steps);

/* The body loses its newest cell, or else its oldest. */
void apples_vacate(Game *game, bool is_newest);

/* In quarter turns clockwise. */
static inline int8_t apples_turn(Move turn)
{
    return (int8_t)((turn == 'D') - (turn == 'L'));
}

/* The cell of the body that lies `index` cells from the tail's. */
Cell apples_body_cell(const Game *game, int32_t index);

void apples_generate(Scenario *scenario, Random *random, const Recipe *recipe);
void apples_make_longest_game(Scenario *scenario, Random *random);
void apples_make_longest_body(Scenario *scenario, Random *random);
void apples_explain(const Trace *trace, const char *output, Explanation *explanation);
