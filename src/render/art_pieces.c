/* Pawns, the die, walls and other things that fill a square. */
#include "art.h"

static const Point middle = {0.5, 0.5};

void art_pawn(cairo_t *cr, Colour colour, bool is_shiny)
{
    art_disc(cr, middle, 0.49, colour_faded(palette.black, 0.22));
    art_disc(cr, middle, 0.47, palette.white);

    const Colour light = colour_mix(colour, palette.white, 0.16);
    cairo_pattern_t *shading = cairo_pattern_create_linear(0.3, 0.1, 0.6, 0.8);
    for (int stop = 0; stop <= 1; stop++) {
        const Colour tone = stop == 0 ? light : colour;
        cairo_pattern_add_color_stop_rgb(shading, stop, colour_channel(tone, 0) / 255.0,
                                         colour_channel(tone, 1) / 255.0,
                                         colour_channel(tone, 2) / 255.0);
    }
    art_circle(cr, middle, 0.41);
    cairo_set_source(cr, shading);
    cairo_fill(cr);
    cairo_pattern_destroy(shading);
    if (is_shiny) {
        art_disc(cr, (Point){0.37, 0.35}, 0.1, colour_faded(palette.white, 0.5));
    }
}

void art_die(cairo_t *cr, int32_t face, double tilt)
{
    /* Each face's pips, as the bits of a 3 × 3 grid. Face 0 is a pale die that waits. */
    static const unsigned pips[] = {0525, 0020, 0104, 0124, 0505, 0525, 0555};

    /* It shrinks as it tilts, so that its corners stay within the square. */
    const double size = 1 / (fabs(cos(tilt)) + fabs(sin(tilt)));
    cairo_translate(cr, middle.x, middle.y);
    cairo_rotate(cr, tilt);
    cairo_scale(cr, size, size);
    art_rounded(cr, (Rect){-0.49, -0.49, 0.98, 0.98}, 0.2);
    art_colour(cr, colour_faded(palette.white, face == 0 ? 0.14 : 1));
    cairo_fill_preserve(cr);
    art_stroke(cr, colour_faded(palette.die_edge, face == 0 ? 0.7 : 1), 0.02);
    for (unsigned bit = 0; bit < 9; bit++) {
        const unsigned row = bit / 3;
        if ((pips[face] >> bit & 1U) != 0) {
            art_disc(cr, (Point){0.24 * (bit % 3 - 1.0), 0.24 * (row - 1.0)}, 0.085,
                     face == 0 ? colour_faded(palette.die_edge, 0.5) : palette.black);
        }
    }
}

void art_wall(cairo_t *cr)
{
    art_rounded(cr, (Rect){0.05, 0.05, 0.9, 0.9}, 0.13);
    art_fill(cr, palette.wall_side);
    art_rounded(cr, (Rect){0.05, 0.05, 0.9, 0.79}, 0.13);
    art_fill(cr, palette.wall);
}

void art_stop_mark(cairo_t *cr)
{
    art_rounded(cr, (Rect){0.05, 0.05, 0.9, 0.9}, 0.14);
    art_colour(cr, colour_faded(palette.danger, 0.3));
    cairo_fill_preserve(cr);
    art_stroke(cr, palette.danger, 0.07);
    for (int layer = 0; layer < 2; layer++) {
        art_line(cr, (Point){0.35, 0.35}, (Point){0.65, 0.65});
        art_line(cr, (Point){0.65, 0.35}, (Point){0.35, 0.65});
        art_stroke(cr, layer == 0 ? palette.white : palette.danger, layer == 0 ? 0.17 : 0.085);
    }
}

static void paint_dashed_square(cairo_t *cr, Colour colour, double opacity)
{
    art_rounded(cr, (Rect){0.05, 0.05, 0.9, 0.9}, 0.12);
    art_colour(cr, colour_faded(colour, opacity));
    cairo_fill_preserve(cr);
    cairo_set_dash(cr, (const double[]){0.11, 0.102}, 2, 0);
    art_stroke(cr, colour, 0.055);
    cairo_set_dash(cr, NULL, 0, 0);
}

static void paint_sign(cairo_t *cr, Colour colour, bool is_plus)
{
    paint_dashed_square(cr, colour, 0.2);
    art_disc(cr, middle, 0.24, colour);
    art_line(cr, (Point){0.38, 0.5}, (Point){0.62, 0.5});
    if (is_plus) {
        art_line(cr, (Point){0.5, 0.38}, (Point){0.5, 0.62});
    }
    art_stroke(cr, palette.white, 0.065);
}

void art_extra_mark(cairo_t *cr)
{
    paint_sign(cr, palette.danger, true);
}

void art_missing_mark(cairo_t *cr)
{
    paint_sign(cr, palette.handle, false);
}

void art_claim_mark(cairo_t *cr)
{
    paint_dashed_square(cr, palette.danger, 0.14);
}

void art_logo(cairo_t *cr)
{
    const Curve ladder = {.from = {0.2, 0.84}, .to = {0.8, 0.2}};
    const Curve snake = {
        .from = {0.36, 0.32}, .to = {0.72, 0.86}, .sway = 0.13, .bends = 2, .is_snake = true};
    art_rounded(cr, (Rect){0.02, 0.02, 0.96, 0.96}, 0.2);
    art_fill(cr, theme_get(THEME_DARK)->track.tiles[0]);
    art_jump(cr, &ladder, palette.snakes[0], 0.7);
    art_jump(cr, &snake, palette.snakes[0], 0.9);
}
