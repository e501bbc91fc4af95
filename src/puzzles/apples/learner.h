/* The knobs of the learner of apples. The values of each count from 1, since 0 is the right one. */
#pragma once

#include "apples.h"
#include "turns.h"

enum {
    COORDINATES = TURN_KNOBS, /* which of an apple's numbers is its row */
    SHIFT,                    /* whether they count from 1 */
    NEAR_EDGES,               /* where it takes the top and left edges to be */
    FAR_EDGES,                /* and the bottom and right ones */
    START,                    /* where the snake starts */
    START_CELL,               /* when the first cell counts as body */
    ORDER,                    /* whether the head or the tail moves first */
    BODY,                     /* whether the body kills */
    GROWS,                    /* when the tail stays */
    FREES,                    /* which end of the body leaves */
    EATEN,                    /* what becomes of an eaten apple */
    MEAL,                     /* whether its cell counts as body */
    MEAL_TURN,                /* whether the snake turns in that second */
    LAST_TURN,                /* what follows the last turn */
    TURN_ARRAY,               /* whether it has room for the latest time */
    SCORE,                    /* which second is printed */
    SQUARE,                   /* a habit: whether a limit of N² seconds has one to spare */
};

enum { COORDINATES_SWAPPED = 1 };
enum { SHIFT_ON = 1, SHIFT_ON_CRASHES, SHIFT_BACK };
enum { NEAR_EDGES_LATE = 1 };
enum { FAR_EDGES_LATE = 1, FAR_EDGES_EARLY, FAR_EDGES_FROM_ZERO };
enum { START_ON_2_2 = 1, START_TWO_LONG };
enum { START_CELL_UNMARKED = 1, START_CELL_NEVER_FREED };
enum { ORDER_TAIL_FIRST = 1 };
enum { BODY_IGNORED = 1 };
enum { GROWS_ALWAYS = 1, GROWS_WITHOUT_APPLE, GROWS_LATE };
enum { FREES_NECK = 1, FREES_HEAD };
enum { EATEN_STAYS = 1 };
enum { MEAL_UNMARKED = 1 };
enum { MEAL_TURN_SKIPPED = 1 };
enum { LAST_TURN_READ_PAST = 1, LAST_TURN_ENDS, LAST_TURN_ENDS_NEXT, LAST_TURN_UNTIL_SQUARE };
enum { TURN_ARRAY_SHORT = 1 };
enum { SQUARE_EXACT = 1 };
enum { SCORE_ONE_SHORT = 1, SCORE_ONE_OVER };

extern const MistakeTable apples_mistakes;
