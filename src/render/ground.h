/* Paints what does not move: the board, its tiles, its jumps and its labels. */
#pragma once

#include "fonts.h"

/* A rectangle of the board to be painted. */
typedef struct {
    const Scene *scene;
    const Theme *theme;
    Fonts *fonts;
    double zoom;   /* pixels to a cell */
    double scale;  /* pixels to a point */
    SDL_Rect area; /* in pixels from the board's top-left corner */
} Patch;

/* A range of rows and columns. */
typedef struct {
    int32_t top;
    int32_t bottom; /* one past */
    int32_t left;
    int32_t right;
} Cells;

/* Below this many pixels a cell is a plain square of colour. */
enum { LEAST_DETAILED_ZOOM = 6 };

Cells cells_within(const Board *board, Rect cells);

/* The patch, and `reach` more on each side, in cells. */
Rect patch_rect(const Patch *patch, double reach);

/* Begins a painting of the patch, scaled to cells. */
cairo_t *patch_begin(const Patch *patch);

void ground_paint_tiles(cairo_t *cr, const Patch *patch);

/* Returns whether the board has any. */
bool ground_paint_jumps(cairo_t *cr, const Patch *patch);
void ground_paint_labels(cairo_t *cr, const Patch *patch);

/* The width of the board's frame, in cells. */
double ground_frame_width(const Patch *patch);

Colour ground_tile_colour(const Patch *patch, Spot spot);
double ground_jump_weight(const Patch *patch);
Skin ground_jump_skin(Cell from);
