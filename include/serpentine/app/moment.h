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
    Cell cell;    /* the one that it has last reached */
    size_t index; /* how many cells of body lie behind that */
    Heading entered;
    Heading leaving;
    double advance; /* from that cell's centre towards the next */
    double angle;   /* clockwise from north */
} Head;

typedef struct {
    size_t done;
    const Step *step; /* the one shown; NULL at the start */
    Pose pawns[MAX_PAWNS];
    Head head;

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

/* The place of whoever is moving, for a camera to follow. */
Point moment_subject(const Trace *trace, const Moment *moment);

/* The direction in which a body entered its cell number `index`. */
Heading body_entry(const Trace *trace, size_t index);
