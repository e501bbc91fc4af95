/* The knobs of the learner of race. The values of each count from 1, since 0 is the right one. */
#pragma once

#include "race.h"

enum {
    LIST,      /* which of the jumps are read */
    PAIRS,     /* what the two numbers of a jump are taken for */
    IGNORED,   /* which jumps are never taken */
    CHAIN,     /* how far it goes on from one jump to the next */
    WHO_JUMPS, /* which players take jumps */
    WHEN,      /* when it looks for a jump */
    REUSE,     /* whether a jump can be taken again */
    TABLE,     /* how many cells its table of jumps has */
    START,     /* where the pawns start */
    GOAL,      /* which cell wins */
    WIN,       /* how it tests for a win */
    END,       /* when a win ends the game */
    FIRST,     /* who throws first */
    AGAIN,     /* when a player throws again */
    COUNT,     /* what becomes of D */
    THROWS,    /* which throws are played */
    NAME,      /* whom it names */
    UNWON,     /* whom it names instead, when the throws run out */
    CELL,      /* whose cell it prints, if not that player's */
};

enum { LIST_LAST_LOST = 1, LIST_FIRST_LOST };
enum { PAIRS_REVERSED = 1, PAIRS_SORTED, PAIRS_FROM_ONE };
enum { IGNORED_ALL = 1, IGNORED_SNAKES, IGNORED_LADDERS, IGNORED_TO_ZERO };
enum {
    CHAIN_NEVER = 1,
    CHAIN_NOT_FOR_A,
    CHAIN_NOT_FOR_B,
    CHAIN_OF_TWO,
    CHAIN_AS_LISTED,
    CHAIN_NOT_BY_FIRST,
    CHAIN_OF_ONE_KIND,
    CHAIN_LADDERS_THEN_SNAKES,
    CHAIN_SNAKES_THEN_LADDERS,
    CHAIN_LADDER_THEN_SNAKE,
    CHAIN_SNAKE_THEN_LADDER
};
enum { WHO_JUMPS_ONLY_A = 1 };
enum { WHEN_NEXT_THROW = 1 };
enum { REUSE_NEVER = 1 };
enum { TABLE_TOO_SHORT = 1 };
enum { START_ONE_ON = 1 };
enum { GOAL_ONE_ON = 1, GOAL_ONE_EARLY };
enum { WIN_EXACT = 1, WIN_BEFORE_JUMP, WIN_ONLY_A, WIN_NEVER };
enum { END_OF_ROUND = 1, END_A_THROW_LATE, END_BEFORE_MOVE };
enum { FIRST_B = 1 };
enum { AGAIN_ALWAYS = 1, AGAIN_AFTER_SIX, AGAIN_AFTER_JUMP };
enum { COUNT_THROWN = 1 };
enum { THROWS_FIRST_LOST = 1, THROWS_LAST_LOST, THROWS_IN_ROUNDS };

/* For the last three. */
enum {
    PLAYER_A = 1,
    PLAYER_B,
    PLAYER_BEHIND,
    PLAYER_AHEAD_AS_TEXT,
    PLAYER_LAST,
    PLAYER_NEXT,
    PLAYER_NONE
};

extern const MistakeTable race_mistakes;
