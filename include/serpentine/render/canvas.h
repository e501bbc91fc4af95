/* Draws a Screen with an SDL renderer, whether that is a window's or one in memory. */
#pragma once

#include "serpentine/app/screen.h"

#include <SDL.h>

typedef struct Canvas Canvas;

/* NULL on failure, with the reason in SDL_GetError. The renderer must outlive the canvas. */
Canvas *canvas_new(SDL_Renderer *renderer);
void canvas_free(Canvas *canvas);

Measure canvas_measure(Canvas *canvas);

/* Draws the whole of a frame, however long it takes. */
void canvas_draw(Canvas *canvas, const Screen *screen);

/* Draws a frame in good time: after a zoom or a pan, parts of the board may still be blurred.
 * Returns false if so, and each further call sharpens more. */
bool canvas_draw_promptly(Canvas *canvas, const Screen *screen);

/* Drops every texture, for when the graphics device has lost them. */
void canvas_forget(Canvas *canvas);

/* The program's icon, which the caller frees. */
SDL_Surface *icon_surface_new(int size);
