/* A canvas that draws into memory. */
#pragma once

#include "serpentine/render/canvas.h"

typedef struct {
    SDL_Surface *surface; /* rows of 0x..RRGGBB */
    SDL_Renderer *renderer;
    Canvas *canvas;
} Glass;

Glass glass_new(int width, int height);
void glass_free(Glass *glass);

/* Draws the whole of a frame into the surface. */
void glass_draw(const Glass *glass, const Screen *screen);
