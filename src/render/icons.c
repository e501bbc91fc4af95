/* The icons, each a few strokes and fills on a grid of 24 by 24. */
#include "art.h"

#include <stdlib.h>

/* A drawing is a list of one-letter commands with their numbers:
 *   M x y  move    L x y  line    C x y r  circle    A x y r from to  arc, in degrees
 *   R x y w h  rounded rectangle    S  stroke    F  fill */
static const char *const drawings[ICON_COUNT] = {
    [ICON_PLAY] = "M9 6 L19 12 L9 18 L9 6 F",
    [ICON_PAUSE] = "R7 6 3 12 R14 6 3 12 F",
    [ICON_REPLAY] = "A12 12 7 -140 170 M5 4 L5 9 L10 9 S",
    [ICON_FIRST] = "M18 6 L10 12 L18 18 L18 6 F M6 5 L6 19 S",
    [ICON_LAST] = "M6 6 L14 12 L6 18 L6 6 F M18 5 L18 19 S",
    [ICON_BACK] = "M15 5 L8 12 L15 19 S",
    [ICON_FORWARD] = "M9 5 L16 12 L9 19 S",
    [ICON_PREVIOUS_MARK] = "M12 6 L6 12 L12 18 M19 6 L13 12 L19 18 S",
    [ICON_NEXT_MARK] = "M12 6 L18 12 L12 18 M5 6 L11 12 L5 18 S",
    [ICON_PLUS] = "M12 6 L12 18 M6 12 L18 12 S",
    [ICON_MINUS] = "M6 12 L18 12 S",
    [ICON_FIT] = "M4 9 L4 4 L9 4 M15 4 L20 4 L20 9 M20 15 L20 20 L15 20 M9 20 L4 20 L4 15 S",
    [ICON_FOLLOW] = "C12 12 7 M12 2 L12 5 M12 19 L12 22 M2 12 L5 12 M19 12 L22 12 S C12 12 2 F",
    [ICON_ARROW] = "M6 18 L19 5 M11 5 L19 5 L19 13 S C6 18 2 F",
    [ICON_LEFT_PANEL] = "R3 4 18 16 M9 4 L9 20 S",
    [ICON_RIGHT_PANEL] = "R3 4 18 16 M15 4 L15 20 S",
    [ICON_THEME] = "C12 12 8 S A12 12 8 -90 90 F",
    [ICON_UP] = "M5 15 L12 8 L19 15 S",
    [ICON_DOWN] = "M5 9 L12 16 L19 9 S",
    [ICON_UNDO] = "M9 4 L4 9 L9 14 M4 9 L15 9 A15 14 5 -90 90 L10 19 S",
    [ICON_REDO] = "M15 4 L20 9 L15 14 M14 19 L9 19 A9 14 5 90 270 L20 9 S",
    [ICON_BIN] = "M4 7 L20 7 M9 4 L15 4 M6 7 L7 20 L17 20 L18 7 S",
    [ICON_EYE] = "A12 18 12 -150 -30 A12 6 12 30 150 S C12 12 2 F",
    [ICON_CHECK] = "M4 13 L9 18 L20 6 S M4 12 L9 17 L20 5 S",
    [ICON_CROSS] = "M6 6 L18 18 M18 6 L6 18 S",
    [ICON_ALERT] = "M12 3 L22 21 L2 21 L12 3 M12 10 L12 14 M12 17 L12 18 S",
    [ICON_ONWARD] = "M5 19 L5 14 A10 14 5 180 270 L19 9 M14 4 L19 9 L14 14 S",
    [ICON_MARK_DOT] = "C12 12 5 F",
    [ICON_MARK_UP] = "M12 4 L20 19 L4 19 L12 4 F",
    [ICON_MARK_DOWN] = "M12 20 L20 5 L4 5 L12 20 F",
    [ICON_MARK_GOAL] = "M6 3 L20 9 L6 15 L6 3 F M5 3 L5 22 S",
    [ICON_MARK_STOP] = "R5 5 14 14 F",
};

enum { GRID = 24, MOST_NUMBERS = 5 };

static void draw_command(cairo_t *cr, char command, const double *n)
{
    switch (command) {
    case 'M':
        cairo_move_to(cr, n[0], n[1]);
        break;
    case 'L':
        cairo_line_to(cr, n[0], n[1]);
        break;
    case 'C':
        art_circle(cr, (Point){n[0], n[1]}, n[2]);
        break;
    case 'A':
        cairo_new_sub_path(cr);
        cairo_arc(cr, n[0], n[1], n[2], n[3] * TAU / 360, n[4] * TAU / 360);
        break;
    case 'R':
        art_rounded(cr, (Rect){n[0], n[1], n[2], n[3]}, fmin(3, n[2] / 4));
        break;
    case 'F':
        /* A thin stroke rounds the corners. */
        cairo_fill_preserve(cr);
        art_stroke(cr, palette.white, 1.5);
        break;
    case 'S':
        art_stroke(cr, palette.white, 2.3);
        break;
    default:
        break;
    }
}

void art_icon(cairo_t *cr, Icon icon)
{
    cairo_scale(cr, 1.0 / GRID, 1.0 / GRID);
    art_colour(cr, palette.white);
    for (const char *at = drawings[icon]; at != NULL && *at != '\0';) {
        const char command = *at++;
        double numbers[MOST_NUMBERS];
        for (size_t i = 0; i < MOST_NUMBERS; i++) {
            char *end = NULL;
            numbers[i] = (double)strtol(at, &end, 10);
            at = end;
        }
        draw_command(cr, command, numbers);
    }
}
