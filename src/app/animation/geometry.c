#include "serpentine/app/geometry.h"

Rect rect_union(Rect a, Rect b)
{
    const double x = fmin(a.x, b.x);
    const double y = fmin(a.y, b.y);
    return (Rect){x, y, fmax(a.x + a.w, b.x + b.w) - x, fmax(a.y + a.h, b.y + b.h) - y};
}

Rect rect_intersection(Rect a, Rect b)
{
    const double x = fmax(a.x, b.x);
    const double y = fmax(a.y, b.y);
    return (Rect){x, y, fmax(0, fmin(a.x + a.w, b.x + b.w) - x),
                  fmax(0, fmin(a.y + a.h, b.y + b.h) - y)};
}

bool rect_overlaps(Rect a, Rect b)
{
    const Rect shared = rect_intersection(a, b);
    return shared.w > 0 && shared.h > 0;
}

Rect rect_cut_left(Rect *rect, double width)
{
    const Rect strip = {rect->x, rect->y, clamp(width, 0, rect->w), rect->h};
    rect->x += strip.w;
    rect->w -= strip.w;
    return strip;
}

Rect rect_cut_right(Rect *rect, double width)
{
    const double cut = clamp(width, 0, rect->w);
    rect->w -= cut;
    return (Rect){rect->x + rect->w, rect->y, cut, rect->h};
}

Rect rect_cut_top(Rect *rect, double height)
{
    const Rect strip = {rect->x, rect->y, rect->w, clamp(height, 0, rect->h)};
    rect->y += strip.h;
    rect->h -= strip.h;
    return strip;
}

Rect rect_cut_bottom(Rect *rect, double height)
{
    const double cut = clamp(height, 0, rect->h);
    rect->h -= cut;
    return (Rect){rect->x, rect->y + rect->h, rect->w, cut};
}
