/* The curved, anti-aliased art, painted with cairo. Unless it says otherwise, each function paints
 * in cells: the caller has scaled the context so that one unit is one cell. */
#pragma once

#include "theme.h"

#include <cairo.h>

/* art.c */
void art_colour(cairo_t *cr, Colour colour);
void art_fill(cairo_t *cr, Colour colour);
void art_stroke(cairo_t *cr, Colour colour, double width);
void art_rounded(cairo_t *cr, Rect rect, double radius);
void art_circle(cairo_t *cr, Point centre, double radius);
void art_disc(cairo_t *cr, Point centre, double radius, Colour colour);
void art_line(cairo_t *cr, Point from, Point to);

/* A point on the spine of a body, with half its width there. */
typedef struct {
    Point at;
    double girth;
} Vertebra;

/* Adds the outline of a body with round ends as a path. */
void art_outline(cairo_t *cr, const Vertebra *spine, size_t count);

/* art_jumps.c. `weight` thickens a jump beyond its natural size. */
void art_jump(cairo_t *cr, const Curve *curve, Skin skin, double weight);
void art_jump_halo(cairo_t *cr, const Curve *curve, double weight);

/* A plain stroke, for when cells are tiny or jumps are legion. */
void art_jump_sketch(cairo_t *cr, const Curve *curve, Skin skin, double weight);

/* Looks along `angle`, clockwise from north. */
void art_snake_head(cairo_t *cr, Point at, double angle, double size, Skin skin);

/* art_body.c: the part of a growing body that lies in the cell centred on the origin. */
void art_body(cairo_t *cr, const Head *piece, bool has_head);

/* From this index on, all pieces are equally thick. */
enum { BODY_FULL_GROWN = 3 };

/* art_pieces.c: each fills the square from 0 to 1. */
void art_pawn(cairo_t *cr, Colour colour, bool is_shiny);
void art_die(cairo_t *cr, int32_t face, double tilt);
void art_wall(cairo_t *cr);
void art_stop_mark(cairo_t *cr);
void art_extra_mark(cairo_t *cr);
void art_missing_mark(cairo_t *cr);
void art_claim_mark(cairo_t *cr);
void art_logo(cairo_t *cr);

/* art_icons.c: in white, to be tinted. */
void art_icon(cairo_t *cr, Icon icon);
