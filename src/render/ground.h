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

/* The least that a cell measures, in points, for START and the like. */
enum { LEAST_LETTERED_ZOOM = 44 };

/* How many cells away a tile can still show, by its jump. */
enum { TILE_REACH = 2 };

Cells cells_within(const Board *board, Rect cells);

/* The patch, and `reach` more on each side, in cells. */
Rect patch_rect(const Patch *patch, double reach);

/* Begins a painting of the patch, scaled to cells. */
cairo_t *patch_begin(const Patch *patch);

/* Every how many cells a number that needs `room` pixels fits: 1, 2, 5, 10, 20 and so on. */
int32_t label_interval(double zoom, double room);

void ground_paint_tiles(cairo_t *cr, const Patch *patch);

/* Returns whether any came near the patch. */
bool ground_paint_jumps(cairo_t *cr, const Patch *patch);
void ground_paint_labels(cairo_t *cr, const Patch *patch);

/* The link that is chosen in the editor lies above the ground, so that dragging it repaints
 * nothing. It starts at NO_CELL if there is none. */
Link ground_lifted_link(const Scene *scene);

/* Where the ground shows a jump from `cell` to lead, or NO_CELL. */
Cell ground_jump_from(const Scene *scene, Cell cell);

bool ground_jump_touches(const Patch *patch, const Curve *curve);

/* How the ground shows the scene's jumps. Stubs only point up or down, within their own cells. */
typedef enum { LINKS_DRAWN, LINKS_AS_ARROWS, LINKS_AS_STUBS } LinkLook;

LinkLook ground_link_look(const Scene *scene);

/* The curve of a jump as it is painted. */
Curve ground_curve(const Scene *scene, Link jump);
double ground_jump_weight(const Patch *patch);
Skin ground_jump_skin(Cell from);
