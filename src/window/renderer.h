/* Choosing what draws the window. */
#pragma once

#include <SDL.h>

/* The graphics card's, or without one SDL's own. NULL on failure, as SDL_CreateRenderer. */
SDL_Renderer *renderer_for(SDL_Window *window);
