/* The embedded fonts at any size. Every letter on the screen is SDL2_ttf's. */
#pragma once

#include "sprites.h"
#include "system_fonts.h"

#include <SDL_ttf.h>

enum { OPEN_FONTS = 24, STAMPS = 128 };

typedef struct {
    TTF_Font *font;
    Face face;
    const char *system_path; /* NULL for an embedded font */
    int size;
    uint64_t last_use;
    cairo_surface_t *stamps[STAMPS]; /* ASCII letters as masks, made as they are needed */
} OpenFont;

typedef struct {
    OpenFont open[OPEN_FONTS];
    uint64_t uses;
    bool has_library;
    SystemFonts system;
} Fonts;

/* Each thread needs its own. Start from zeroes, and close it whether or not this succeeds. */
bool fonts_open(Fonts *fonts);
void fonts_close(Fonts *fonts);

/* The font to set a text in: the face, or if that lacks one of its characters, a system font that
 * has it. NULL if none can be opened. */
TTF_Font *fonts_get(Fonts *fonts, Face face, int size, const char *text);

/* The height of a capital, by which text is centred. */
double fonts_cap_height(int size);

/* How a label is painted into the board. Lengths are in pixels. */
typedef struct {
    int size;
    Colour colour;
    Colour halo; /* transparent for none */
} LabelStyle;

/* Paints ASCII text whose capitals have their top left at `at`, in an unscaled context. */
void fonts_stamp(Fonts *fonts, cairo_t *cr, Point at, const LabelStyle *style, const char *text);
