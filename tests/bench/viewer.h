/* The window without its display: the app, drawn into memory by SDL's software renderer. */
#pragma once

#include "serpentine/render/canvas.h"
#include "state.h"

typedef struct {
    App *app;
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    SDL_Texture *copied; /* as large as the window */
    Canvas *canvas;
} Viewer;

/* It rests at the start of the first case under `path`, with all cases read and a frame drawn.
 * Unless `mistake` is NULL, a ghost plays by it. */
Viewer *viewer_open(const char *path, const char *mistake);
void viewer_close(Viewer *viewer);

void viewer_send(Viewer *viewer, Input input);
void viewer_press(Viewer *viewer, Key key);
void viewer_point(Viewer *viewer, InputKind kind, Point at);

/* Drops a file or a folder, and waits until it has been read. */
void viewer_drop(Viewer *viewer, const char *path);

/* Passes a sixtieth of a second and draws, as the window does. Returns whether all is sharp. */
bool viewer_draw(Viewer *viewer);

/* The least that a frame can cost: SDL clears the window, and copies one picture over it. */
void viewer_draw_baseline(const Viewer *viewer);

/* The point at these shares of the board's width and height. */
Point viewer_on_board(const Viewer *viewer, double across, double down);
