/* The inside of a Canvas, and the simple things that it draws. Lengths are in pixels. */
#pragma once

#include "serpentine/render/canvas.h"

#include "fonts.h"

typedef struct BoardCache BoardCache;

struct Canvas {
    SDL_Renderer *renderer;
    Sprites sprites;
    Fonts fonts;
    BoardCache *board;
};

void draw_box(Canvas *canvas, Rect rect, double radius, Colour colour);
void draw_disc(Canvas *canvas, Point centre, double diameter, Colour colour);

/* The outline of a rounded square. */
void draw_ring(Canvas *canvas, Rect rect, double radius, double width, Colour colour);

double text_width(Canvas *canvas, Face face, double size, const char *text);

/* `at` is the left end of the text, halfway up its capitals. */
void draw_text(Canvas *canvas, Point at, Face face, double size, Colour colour, const char *text);
void draw_text_centred(Canvas *canvas, Point centre, Face face, double size, Colour colour,
                       const char *text);

/* Bold text on a pill. */
void draw_tag(Canvas *canvas, Point centre, double size, Colour fill, Colour ink, const char *text);

/* `label` may be empty. */
void draw_pawn(Canvas *canvas, Point centre, double diameter, int32_t pawn, const char *label);

/* Art that fills a square, kept under `name`. */
void draw_art(Canvas *canvas, Point centre, double size, const char *name, void (*art)(cairo_t *cr),
              double opacity);
void draw_icon(Canvas *canvas, Rect rect, Icon icon, Colour colour);
void draw_die(Canvas *canvas, Rect rect, int32_t face, double tilt);

/* The two halves of draw_art, for art that a frame has thousands of. */
const Sprite *art_sprite(Canvas *canvas, double size, const char *name, void (*art)(cairo_t *cr));
void draw_centred(const Canvas *canvas, const Sprite *sprite, Point centre, Colour tint);
