/* The embedded fonts at any size. Every letter on the screen is SDL2_ttf's. */
#pragma once

#include "serpentine/platform/system_fonts.h"
#include "sprites.h"

#include <SDL_ttf.h>

enum { OPEN_FONTS = 24, STAMPS = 128 };

typedef struct {
    TTF_Font *font;
    Face face;
    SystemFont system; /* without a path for an embedded font */
    int size;
    uint64_t last_use;
    cairo_surface_t *stamps[STAMPS]; /* ASCII letters as masks, made as they are needed */
} OpenFont;

typedef struct {
    OpenFont open[OPEN_FONTS];
    uint64_t uses;
    bool has_library;
    SystemFonts *system; /* NULL until one is needed */
} Fonts;

/* Each thread needs its own. Start from zeroes, and close it whether or not this succeeds. */
bool fonts_open(Fonts *fonts);
void fonts_close(Fonts *fonts);

/* In pixels. */
typedef struct {
    int width;
    int ascent; /* above the baseline */
    int descent;
} TextSize;

/* These set a line in the face, but for the characters that it lacks, which go in system fonts. */
TextSize fonts_measure(Fonts *fonts, Face face, int size, const char *text);

/* White on clear, and as large as it measures. The caller frees it. NULL on failure. */
SDL_Surface *fonts_render(Fonts *fonts, Face face, int size, const char *text);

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
