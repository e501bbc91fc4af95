/* Where everything is at one position of the playhead. It reads no clock, so the window and a
 * picture of it agree. */
#pragma once

#include "serpentine/app/places.h"
#include "serpentine/app/playback.h"

enum { MAX_FOCUSED_JUMPS = 12 };

typedef struct {
    Point at;
    double size; /* 1, or less while it shares a cell */
    double lift; /* above the board, in cells */
    Cell cell;   /* the last that it touched */
} Pose;

/* The head of a figure that leaves a body behind. */
typedef struct {
    Point at;
    Cell cell;    /* the one that it has last reached */
    size_t steps; /* after which it came there */
    size_t index; /* how many cells of body lie behind that */
    Heading entered;
    Heading leaving;
    double advance; /* from that cell's centre towards the next */
    double angle;   /* clockwise from north */
    double tail;    /* how far the tail has followed, from its own cell's centre */
    double gulp;    /* how far it has swallowed what lay on its cell; 0 if nothing did */
} Head;

/* A search at work on one cell. */
typedef struct {
    Cell cell;    /* NO_CELL unless the step that is shown is a search */
    double taken; /* how far it has been taken up */
    Trial trials[MAX_EVENTS];
    size_t count;   /* of those that have begun */
    size_t arrived; /* ...and of those that have come to rest */
    double pop;     /* how far the last of them has swollen its cell's number, as it arrives */
    Point probe;    /* how far a throw that is under way has got */
} Probing;

typedef struct {
    Playhead playhead; /* as it was given; it may be past the end, where only the ghost goes on */
    size_t done;
    const Step *step; /* the one shown; NULL at the start */
    Pose pawns[MAX_PAWNS];
    Head head;
    Probing search;

    int32_t hops_walked;
    Link jumps[MAX_FOCUSED_JUMPS]; /* those that stand out */
    size_t jump_count;
    double focus; /* how much they do, from 0 to 1 */

    int32_t die;     /* the face showing, or 0 before the first throw */
    double die_tilt; /* in radians */

    double stop;        /* how far the mark of a collision or a loop has appeared */
    double celebration; /* how far the finish has played */
} Moment;

Moment moment_at(const Trace *trace, Playhead playhead);

/* That of the trace's ghost. Its pawns are on the trace's board, and a body is on its own. */
Moment moment_of_ghost(const Trace *trace, Playhead playhead);

/* The place of whoever is moving, for a camera to follow. */
Point moment_subject(const Trace *trace, const Moment *moment);

/* The direction in which a head came to where it is after `steps` steps. */
Heading body_entry(const Trace *trace, size_t steps);
