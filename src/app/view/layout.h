/* How the window is divided. */
#pragma once

#include "serpentine/app/app.h"

/* In points. A folded panel has no width. */
typedef struct {
    Rect all;
    Rect bar;
    Rect cases;
    Rect board;
    Rect side;
    Rect transport;

    /* While presenting there is only this below the board. */
    Rect caption;
    double caption_font;
} Layout;

enum { BOARD_TOOLS_WIDTH = 40 };

/* Pixels to a point. The window never has fewer points than its smallest size. */
double layout_scale(const App *app);

Layout layout_of(const App *app);

/* Points a camera at a board that is to fill `viewport`, less a strip on the right. */
void layout_frame_board(Camera *camera, const Trace *trace, Rect viewport, double strip,
                        double scale);

void layout_aim_camera(App *app);
