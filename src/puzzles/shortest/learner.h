/* The knobs of the learner of shortest. The values of each count from 1, since 0 is the right one.
 */
#pragma once

#include "search.h"

enum {
    LAYOUT,       /* which way it takes the rows of the matrix to run */
    LOOKUP,       /* which entry it looks a cell up in */
    LIST,         /* how many of the listed jumps it reads */
    IGNORED,      /* which jumps it leaves out */
    DIRECTION,    /* which way a jump leads */
    SHIFT,        /* whether the cells of a jump count as its own do */
    START,        /* where the pawn starts */
    DIE,          /* which throws it tries */
    SUM,          /* how it works out where a throw lands */
    BOUND,        /* how far a throw may land */
    BREAKS,       /* which throw is the last that it tries from a cell */
    AVOIDS,       /* which throws it never makes */
    STAYS,        /* on which jumps the pawn may stay */
    CHAIN,        /* whether a jump leads on to the next */
    WHEN,         /* when a jump is taken */
    COST,         /* what a jump counts for */
    VISITED,      /* which cells it checks and marks as visited */
    ORDER,        /* which cell it searches from next */
    GOAL,         /* which cell it takes for the goal */
    GOAL_TEST,    /* whether a ladder there counts */
    LAST_SIX,     /* whether a 6 there counts */
    COUNT,        /* what it counts as a throw */
    OFFSET,       /* where it counts from */
    NO_WAY_PRINT, /* what it prints when the goal is cut off */
    OLD_JUMPS,    /* this and the next four: what it keeps from the boards before */
    OLD_VISITS,
    OLD_ANSWER,
    OLD_COUNT,
    OLD_QUEUE,
    LINES,    /* which boards it answers */
    GIVES_UP, /* on which boards it does not search at all */

    /* Habits */
    NOTICES,     /* when it looks for the goal */
    START_MARK,  /* whether the start counts as visited */
    JUMP_MARK,   /* which end of a jump it marks, where its mistake would mark both */
    THROWS_KEPT, /* where it keeps a visit's throws */
};

enum {
    LAYOUT_RIGHTWARDS = 1,
    LAYOUT_MIRRORED,
    LAYOUT_ODD_REVERSED,
    LAYOUT_EVEN_REVERSED,
    LAYOUT_UPSIDE_DOWN,
    LAYOUT_AS_TEXT
};
enum { LOOKUP_TRANSPOSED = 1, LOOKUP_NEXT_CELL };
enum { LIST_N_SNAKES = 1, LIST_LAST_LOST };
enum { IGNORED_SNAKES = 1, IGNORED_ALL, IGNORED_LADDERS, IGNORED_TO_START, IGNORED_TO_GOAL };
enum { DIRECTION_REVERSED = 1, DIRECTION_ALWAYS_UP, DIRECTION_BOTH };
enum { SHIFT_ENDS_ON = 1, SHIFT_ENDS_BACK, SHIFT_STARTS_ON, SHIFT_BOTH_ON };
enum { START_ON_0 = 1, START_ON_2 };
enum { DIE_0_TO_6 = 1, DIE_0_TO_5, DIE_1_TO_5, DIE_1_TO_7 };
enum { SUM_FROM_LAST_REST = 1, SUM_AS_TEXT };
enum { BOUND_BELOW_GOAL = 1, BOUND_MISSING };
enum { BREAKS_AT_VISITED = 1, BREAKS_AT_JUMP, BREAKS_AT_LADDER };
enum { AVOIDS_SNAKES = 1, AVOIDS_GOING_BACK };
enum {
    STAYS_ON_ANY = 1,
    STAYS_ON_LADDERS,
    STAYS_ON_SNAKES,
    STAYS_IF_END_VISITED,
    STAYS_WITHOUT_SNAKES
};
enum { CHAIN_FOR_EVER = 1, CHAIN_GUARDED, CHAIN_OF_TWO };
enum { WHEN_AS_A_MOVE = 1, WHEN_AS_FREE_MOVE };
enum { COST_OF_A_THROW = 1 };
enum {
    VISITED_ONE_SET = 1,
    VISITED_MARKS_LANDING,
    VISITED_MARKS_BOTH,
    VISITED_CHECKS_BOTH,
    VISITED_MARKS_BEFORE_JUMP,
    VISITED_CHECKS_BEFORE_JUMP,
    VISITED_NEVER,
    VISITED_OVERWRITES,
    VISITED_JUMP_OVERWRITES,
    VISITED_ON_LEAVING,
    VISITED_ON_LEAVING_OVERWRITES
};
enum {
    ORDER_STACK = 1,
    ORDER_GREEDY,
    ORDER_FIRST_WAY,
    ORDER_DEPTH_FIRST,
    ORDER_FIRST_WAY_FROM_6,
    ORDER_MEMOISED
};
enum { GOAL_TOP_LEFT = 1, GOAL_ONE_SHORT, GOAL_OR_ONE_SHORT };
enum { GOAL_TEST_MISSES_LADDER = 1, GOAL_TEST_ONLY_LANDING };
enum { LAST_SIX_MISSED = 1 };
enum { COUNT_CELLS = 1, COUNT_CELLS_SEARCHED, COUNT_SHIFTING_ROUNDS, COUNT_SHIFTING_UNTIL_SEEN };
enum { OFFSET_ONE_MORE = 1, OFFSET_ONE_FEWER };
enum { PRINTS_ZERO = 1, PRINTS_INFINITY, PRINTS_NONE, PRINTS_ROUNDS, PRINTS_NOTHING };
enum { OLD_JUMPS_KEPT = 1, OLD_JUMPS_PARTLY_KEPT, OLD_JUMPS_IN_TWO_TABLES };
enum { OLD_VISITS_KEPT = 1, OLD_VISITS_WITH_THROWS };
enum { OLD_ANSWER_IF_BETTER = 1, OLD_ANSWER_IF_NO_WAY };
enum { OLD_COUNT_KEPT = 1 };
enum { OLD_QUEUE_KEPT = 1 };
enum { LINES_FIRST_ONLY = 1, LINES_LAST_ONLY };
enum { GIVES_UP_AT_TOP_LEFT = 1 };
enum { NOTICES_ON_JOINING = 1, NOTICES_ON_LEAVING, NOTICES_AT_END };
enum { START_MARK_MISSING = 1 };
enum { JUMP_MARK_END_ONLY = 1, JUMP_MARK_START_ONLY };
enum { THROWS_KEPT_BY_CELL = 1 };

/* Throws from one visit, in the order in which the program tries them. */
typedef struct {
    Visit from;
    int32_t pips;   /* of the next */
    int32_t stride; /* to those of the one after */
    int32_t left;
    Cell last_rest;
    Cell stays_on; /* the jump just met, if the pawn is still to try staying on it; or NO_CELL */
    bool is_jump;  /* there is no throw, but the jump of the cell itself */
} Throws;

/* What the learner keeps beside the search. */
typedef struct {
    Outcome failure;    /* how it has broken down, or OUTCOME_RUNNING */
    bool is_later;      /* its board is not the first of the run */
    int32_t old_answer; /* this and the next are left from the boards before */
    int32_t old_count;
    Cell ends[]; /* by cell, and one more: where its jump leads, or NO_CELL */
} Memory;

/* learner_input.c */
Outcome learner_read(Scenario *scenario, const Scenario *before);

/* learner_throws.c */
Throws throws_from(const Game *game, Visit from);

/* Gives the next visit that they lead to, with the throws that it adds, or returns false. */
bool throws_next(const Game *game, Throws *throws, Visit *visit);
Range learner_die(const Scenario *scenario);

extern const MistakeTable shortest_mistakes;
