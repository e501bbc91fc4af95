/* The curved, anti-aliased art, painted with cairo. Unless it says otherwise, each function paints
 * in cells: the caller has scaled the context so that one unit is one cell. */
#pragma once

#include "theme.h"

#include <cairo.h>

void art_colour(cairo_t *cr, Colour colour);
void art_fill(cairo_t *cr, Colour colour);
void art_stroke(cairo_t *cr, Colour colour, double width);
void art_rounded(cairo_t *cr, Rect rect, double radius);
void art_circle(cairo_t *cr, Point centre, double radius);
void art_disc(cairo_t *cr, Point centre, double radius, Colour colour);
void art_line(cairo_t *cr, Point from, Point to);

/* `weight` thickens a jump beyond its natural size. */
void art_jump(cairo_t *cr, const Curve *curve, Skin skin, double weight);
void art_jump_glow(cairo_t *cr, const Curve *curve, double weight);

/* A plain arrow, for when cells are tiny or the board is crowded. */
void art_jump_arrow(cairo_t *cr, const Curve *curve, double weight);

/* The part of a body that lies in the cell centred on the origin. */
void art_body(cairo_t *cr, const Head *piece, bool has_head, Skin skin);

/* From this index on, all pieces are equally thick. */
enum { BODY_FULL_GROWN = 4 };

/* Each of these fills the square from 0 to 1. */
void art_pawn(cairo_t *cr, Colour colour, bool is_shiny);
void art_ghost_pawn(cairo_t *cr);
void art_apple(cairo_t *cr);
void art_hatching(cairo_t *cr);
void art_die(cairo_t *cr, int32_t face, double tilt);
void art_wall(cairo_t *cr);
void art_stop_mark(cairo_t *cr);
void art_extra_mark(cairo_t *cr);
void art_missing_mark(cairo_t *cr);
void art_claim_mark(cairo_t *cr);
void art_logo(cairo_t *cr);

/* In white, to be tinted. */
void art_icon(cairo_t *cr, Icon icon);
