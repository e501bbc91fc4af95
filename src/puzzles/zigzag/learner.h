/* The knobs of the learner of zigzag. The values of each count from 1, since 0 is the right one. */
#pragma once

#include "zigzag.h"

enum {
    TILES,      /* what S and L are taken for */
    LAYOUT,     /* where it looks for a cell's tile */
    START,      /* where the pawn starts */
    JUMP,       /* which cell of the next row a jump leads to */
    SNAKES,     /* which row a snake leads to */
    LADDERS,    /* and a ladder */
    SECOND,     /* which jump follows another */
    WHEN,       /* when and where it looks for a jump */
    PIPS,       /* how far a throw walks */
    ROW_END,    /* how it walks into the next row */
    DIRECTION,  /* whether a jump turns the pawn round */
    OVERSHOOT,  /* what a throw past the goal does */
    GOAL,       /* what finishes the game */
    EDGE,       /* what a jump off the board does */
    THROWS,     /* which throws are played */
    PRINT,      /* what a finished game prints */
    UNFINISHED, /* and any other */
};

enum { TILES_SWAPPED = 1, TILES_NO_SNAKES, TILES_NO_LADDERS, TILES_NONE };
enum {
    LAYOUT_NO_REVERSAL = 1,
    LAYOUT_READ_RIGHTWARDS,
    LAYOUT_MIRRORED,
    LAYOUT_UPSIDE_DOWN,
    LAYOUT_TURNED_ROUND
};
enum { START_OFF_BOARD = 1, START_ONE_ON };
enum { JUMP_BY_WIDTH = 1, JUMP_LEFTWARD_ONE_ON, JUMP_ONE_CELL };
enum { SNAKES_TO_BOTTOM = 1, SNAKES_TO_START, SNAKES_FROM_BOTTOM_TO_START, SNAKES_NOT_INTO_BOTTOM };
enum { LADDERS_TO_TOP = 1, LADDERS_NOT_OFF_TOP };
enum { SECOND_LADDER = 1, SECOND_SNAKE };
enum { WHEN_LOOKING_ASIDE = 1, WHEN_ON_THE_WAY, WHEN_ALSO_AT_START, WHEN_NEXT_THROW };
enum { PIPS_ONE_SHORT = 1, PIPS_ONE_OVER };
enum {
    ROW_END_FREE = 1,
    ROW_END_FREE_LEFT,
    ROW_END_FREE_RIGHT,
    ROW_END_ONCE,
    ROW_END_ONCE_CRASHES,
    ROW_END_STOPS
};
enum { DIRECTION_KEPT_BY_SNAKES = 1, DIRECTION_KEPT_BY_LADDERS, DIRECTION_KEPT };
enum { OVERSHOOT_STAYS = 1, OVERSHOOT_BOUNCES, OVERSHOOT_CRASHES };
enum {
    GOAL_NOT_BY_PASSING = 1,
    GOAL_CELL_ONLY,
    GOAL_PAST_ONLY,
    GOAL_NOT_BY_WALKING_ON,
    GOAL_NOT_BY_LADDER_ON,
    GOAL_ON_FOOT,
    GOAL_ONE_EARLY,
    GOAL_TOP_ROW,
    GOAL_LADDER_TO_TOP_ROW
};
enum { EDGE_READS_ABOVE = 1, EDGE_READS_BELOW, EDGE_DROPS_BELOW };
enum { THROWS_FIRST_LOST = 1, THROWS_LAST_LOST };
enum { PRINT_ALL = 1, PRINT_ONE_FEWER, PRINT_ONE_MORE, PRINT_COUNT };
enum { UNFINISHED_THROWS = 1, UNFINISHED_BOTH, UNFINISHED_SILENT };

extern const MistakeTable zigzag_mistakes;
