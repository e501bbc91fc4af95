/* How a learner steers a snake by a list of timed turns. The puzzle's first symbol turns left, and
 * its second right. */
#pragma once

#include "serpentine/core/mistake.h"

/* The knobs. A puzzle numbers its own from TURN_KNOBS on. */
enum {
    FACES,        /* which way the snake starts */
    LIST,         /* which turns are read */
    TIMES,        /* what their times are taken for */
    CLOCK,        /* when a turn is made */
    LETTERS,      /* which side each letter is taken for */
    TURN,         /* how the next heading is worked out */
    FIRST_LISTED, /* which heading has index 0, if not the one that it starts with */
    FLIPPED,      /* the entries of its table of turns that go to the other side */
    BELOW_ZERO,   /* from which heading a left turn crashes */
    LOOKS_PAST,   /* the edges that it looks past before it tests them */
    TURN_KNOBS,
};

enum { FACES_UP = 1 + NORTH, FACES_RIGHT, FACES_DOWN, FACES_LEFT };
enum { LIST_FIRST_ONLY = 1, LIST_FIRST_LOST, LIST_LAST_LOST };
enum { TIMES_AS_WAITS = 1 };
enum { CLOCK_EARLY = 1, CLOCK_LATE };
enum {
    LETTERS_SWAPPED = 1,
    LETTERS_ALL_LEFT,
    LETTERS_ALL_RIGHT,
    LETTERS_NO_LEFT,
    LETTERS_NO_RIGHT,
    LETTERS_NONE
};
enum {
    TURN_TO_COMPASS_POINT = 1,
    TURN_THROUGH_UDLR,
    TURN_THROUGH_RLDU,
    TURN_BELOW_ZERO,
    TURN_UNWRAPPED,
    TURN_UNWRAPPED_LEFT
};
enum { FIRST_LISTED_UP = 1 };
enum { BELOW_ZERO_FACING_UP = 1 + NORTH, BELOW_ZERO_FACING_RIGHT };
enum {
    TOP_EDGE = 1 << NORTH,
    RIGHT_EDGE = 1 << EAST,
    BOTTOM_EDGE = 1 << SOUTH,
    LEFT_EDGE = 1 << WEST
};

/* A bit for each entry of the table of turns. */
enum {
    LEFT_FROM_UP = 1 << NORTH,
    LEFT_FROM_RIGHT = 1 << EAST,
    LEFT_FROM_DOWN = 1 << SOUTH,
    LEFT_FROM_LEFT = 1 << WEST,
    RIGHT_FROM_UP = LEFT_FROM_UP << HEADING_COUNT,
    RIGHT_FROM_RIGHT = LEFT_FROM_RIGHT << HEADING_COUNT,
    RIGHT_FROM_DOWN = LEFT_FROM_DOWN << HEADING_COUNT,
    RIGHT_FROM_LEFT = LEFT_FROM_LEFT << HEADING_COUNT,
    BOTH_FROM_DOWN = LEFT_FROM_DOWN | RIGHT_FROM_DOWN,
    BOTH_IN_COLUMNS = BOTH_FROM_DOWN | LEFT_FROM_UP | RIGHT_FROM_UP,
    BOTH_IN_ROWS = UINT8_MAX & ~BOTH_IN_COLUMNS,
};

typedef struct {
    Heading heading;
    int count;      /* of its turns to the right, as a remainder that may be negative */
    int64_t waited; /* until the latest turn, if times are taken for waits */
} Steering;

/* Keeps the turns that the program reads, and sets the heading that it starts with. */
void turns_read(Scenario *scenario);

/* Uses up the turn that the program makes at this time, and returns it, or NO_MOVE. */
Move turns_take(Game *game, Steering *steering, int64_t time);

/* Returns false if the program crashes on the turn. `compass` is where it takes the puzzle's second
 * symbol to point, if it takes it for a point of the compass. */
bool turns_make(const Scenario *scenario, Steering *steering, Move turn, Heading compass);

static inline bool looks_past_edge(const Scenario *scenario, Heading edge)
{
    return (scenario->knobs[LOOKS_PAST] >> edge & 1) != 0;
}
