/* Where things stand on the board, in cells from its top-left corner. Pawns and art both follow
 * these, so a pawn slides down the very snake that is drawn. */
#pragma once

#include "serpentine/app/geometry.h"
#include "serpentine/core/trace.h"

Point place_of_spot(Spot spot);

/* A cell's centre. Every cell past the last stands beside the goal. */
Point place_of_cell(const Board *board, Cell cell);

Spot spot_at_place(Point place);

/* The unit vector of a heading. */
Point heading_vector(Heading heading);

/* The board with all that stands beside it. */
Rect places_bounds(const Trace *trace);

/* Bounds that no edit of its tiles, links or moves can outgrow, so that the board holds still. */
Rect places_widest_bounds(const Scenario *scenario);

/* Beyond this many links there is no room for snakes and ladders, on any board. */
enum { MOST_DRAWN_LINKS = 200 };

typedef enum { JUMPS_AS_FITS, JUMPS_DRAWN, JUMPS_PLAIN } JumpStyle;

/* Whether jumps are plain arrows. Unless the user has chosen, they are on a crowded board. */
bool jumps_are_plain(const Scenario *scenario, JumpStyle style);

/* Whether cells of this many points all have room for their numbers. */
bool cells_fit_numbers(const Board *board, double points);

/* The line of a snake from head to tail, or of a ladder from foot to top. */
typedef struct {
    Point from;
    Point to;
    double sway; /* how far it swings to the side; 0 for a ladder */
    double bends;
    bool is_snake;
    double arch; /* how far its middle bows upwards */
    double gap;  /* how much of a ladder's top is left off, where another ladder starts */
} Curve;

Curve curve_of_jump(const Board *board, Link jump);

/* `share` runs from 0 to 1. */
Point curve_point(const Curve *curve, double share);

Rect curve_bounds(const Curve *curve);

/* The cell whose jump passes nearest to `place`, if any passes close; else NO_CELL. It tries every
 * cell, so it is for small boards. */
Cell jump_near(const Trace *trace, Point place);
