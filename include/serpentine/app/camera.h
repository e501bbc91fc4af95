/* Which part of the board is in view. It glides to wherever it is sent. */
#pragma once

#include "serpentine/app/geometry.h"

typedef struct {
    Point centre; /* the place on the board in the middle of the viewport */
    double zoom;  /* points to a cell */
} Framing;

typedef struct {
    Framing now;
    Framing goal;
    Framing fit;
    Rect viewport;
    Rect bounds;  /* of what there is to see */
    double scale; /* pixels to a point */
    bool is_fitted;
} Camera;

/* Tells the camera what it looks at, and through what. Fitted, it shows all of `bounds` within
 * `room`, with `board` as near to the middle as that allows. */
void camera_frame(Camera *camera, Rect viewport, Rect room, Rect bounds, Rect board, double scale);

void camera_fit(Camera *camera);

/* Zooms so that what is under `anchor` stays there. */
void camera_zoom(Camera *camera, Point anchor, double factor);
void camera_pan(Camera *camera, Point by);

/* Glides after `place` once it strays from the middle of the view. */
void camera_keep_in_view(Camera *camera, Point place);

void camera_advance(Camera *camera, double seconds);
bool camera_is_moving(const Camera *camera);
bool camera_is_zooming(const Camera *camera);

Point camera_to_screen(const Camera *camera, Point place);
Point camera_to_board(const Camera *camera, Point point);
