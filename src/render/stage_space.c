#include "stage_space.h"

/* A whole number must not come back from points a rounding error short. */
double zoom_in_pixels(double zoom, double scale)
{
    const double pixels = zoom * scale;
    return fabs(pixels - round(pixels)) < 1e-6 ? round(pixels) : pixels;
}

Point stage_point(const Stage *stage, Point place)
{
    return point_moved((Point){stage->origin.x, stage->origin.y}, place, stage->zoom);
}

Rect stage_cell(const Stage *stage, Cell cell)
{
    return rect_around(stage_point(stage, place_of_cell(&stage->scenario->board, cell)),
                       stage->zoom, stage->zoom);
}

Rect stage_view(const Stage *stage)
{
    const SDL_Rect view = stage->viewport;
    return (Rect){(view.x - stage->origin.x) / stage->zoom,
                  (view.y - stage->origin.y) / stage->zoom, view.w / stage->zoom,
                  view.h / stage->zoom};
}
