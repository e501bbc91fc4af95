/* Paints what does not move: the board, its tiles, its jumps and its labels. */
#pragma once

#include "fonts.h"

/* A rectangle of the board to be painted. */
typedef struct {
    const Scene *scene;
    const Theme *theme;
    Fonts *fonts;
    Sprites *sprites;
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

/* How many cells away a tile can still show, by its jump. */
enum { TILE_REACH = 2 };

Cells cells_within(const Board *board, Rect cells);

/* The patch, and `reach` more on each side, in cells. */
Rect patch_rect(const Patch *patch, double reach);

/* Begins a painting of the patch, scaled to cells. */
cairo_t *patch_begin(const Patch *patch);

/* What recurs from cell to cell is painted once, as a stamp. Its origin is the cell's top-left
 * corner, and `reach` is what it covers, in cells from there. */
cairo_t *patch_begin_stamp(const Patch *patch, Rect reach);
void patch_stamp(cairo_t *cr, const Patch *patch, const Sprite *sprite, Spot spot);

void ground_paint_tiles(cairo_t *cr, const Patch *patch);

/* Returns whether any came near the patch. */
bool ground_paint_jumps(cairo_t *cr, const Patch *patch);
void ground_paint_labels(cairo_t *cr, const Patch *patch);

/* The link that is chosen in the editor lies above the ground, so that dragging it repaints
 * nothing. It starts at NO_CELL if there is none. */
Link ground_lifted_link(const Scene *scene);

/* Where the ground shows a jump from `cell` to lead, or NO_CELL. */
Cell ground_jump_from(const Scene *scene, Cell cell);

/* The width of the board's frame, in cells. */
double ground_frame_width(const Patch *patch);

Colour ground_tile_colour(const Patch *patch, Spot spot);
bool ground_jump_touches(const Patch *patch, const Curve *curve);
bool ground_sketches_links(const Scenario *scenario);
double ground_jump_weight(const Patch *patch);
Skin ground_jump_skin(Cell from);
