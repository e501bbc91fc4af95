/* The knobs of the learner of snake. The values of each count from 1, since 0 is the right one. */
#pragma once

#include "snake.h"
#include "turns.h"

enum {
    START = TURN_KNOBS, /* what sy and sx are taken for */
    AXES,               /* which way a heading leads on the map */
    TICKS,              /* how long the snake grows */
    TURN_TICK,          /* whether it grows on a tick with a turn */
    TURN_STORE,         /* how the turns are kept */
    WRAPS,              /* whether the map has edges at all */
    NEAR_EDGES,         /* how it tests the top and left edges */
    FAR_EDGES,          /* and the bottom and right ones */
    SIZE,               /* which of H and W it holds those against */
    WALLS,              /* whether a wall blocks */
    BODY,               /* whether the body blocks */
    BLOCKED,            /* what a blocked snake does */
    MARKS,              /* which cells become body */
    OMITS,              /* which cell of the body is not printed */
    SYMBOLS,            /* how walls and the body are printed */
    SILENT,             /* when nothing is printed */
};

enum { START_SWAPPED = 1, START_FROM_ONE };
enum { AXES_ROWS_FLIPPED = 1, AXES_SWAPPED };
enum {
    TICKS_ONE_FEWER = 1,
    TICKS_ONE_MORE,
    TICKS_UNLIMITED,
    TICKS_TO_LAST_TURN,
    TICKS_BEFORE_LAST_TURN,
    TICKS_BEFORE_FIRST_TURN,
    TICKS_ONE_A_TURN
};
enum { TURN_TICK_SPENT = 1 };
enum { TURN_STORE_READ_PAST = 1, TURN_STORE_TOO_SHORT };
enum { WRAPS_ROUND = 1 };
enum { NEAR_EDGES_UNTESTED = 1, NEAR_EDGES_EARLY, NEAR_EDGES_TOP_EARLY, NEAR_EDGES_LEFT_EARLY };
enum { FAR_EDGES_EARLY = 1 };
enum { SIZE_SWAPPED = 1, SIZE_ALL_HEIGHT, SIZE_ALL_WIDTH };
enum { WALLS_IGNORED = 1 };
enum { BODY_IGNORED = 1, BODY_BUT_START };
enum { BLOCKED_WAITS = 1, BLOCKED_GOES_ON, BLOCKED_MARKS_WALL };
enum { MARKS_NO_START = 1, MARKS_HEAD_ONLY };
enum { OMITS_START = 1, OMITS_HEAD };
enum { SYMBOLS_NO_WALLS = 1, SYMBOLS_BODY_AS_WALL };
enum { SILENT_UNLESS_BLOCKED = 1, SILENT_WHEN_BLOCKED };

extern const MistakeTable snake_mistakes;
