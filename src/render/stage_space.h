/* Where the board lies in a frame. */
#pragma once

#include "ground.h"

/* The board as this frame sees it. Lengths are in pixels. */
typedef struct {
    const Scene *scene;
    const Scenario *scenario;
    const Theme *theme;
    SDL_Rect viewport;
    SDL_Point origin; /* of the board's top-left corner */
    double zoom;
    double scale;
} Stage;

/* The camera's zoom is in points. */
double zoom_in_pixels(double zoom, double scale);

/* A place on the board, in pixels of the frame. */
Point stage_point(const Stage *stage, Point place);
Rect stage_cell(const Stage *stage, Cell cell);

/* What is in view, in cells. */
Rect stage_view(const Stage *stage);
