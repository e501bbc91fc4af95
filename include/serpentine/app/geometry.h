/* Points, rectangles and easing. */
#pragma once

#include <math.h>
#include <stdbool.h>

#define TAU 6.283185307179586

typedef struct {
    double x;
    double y;
} Point;

typedef struct {
    double x;
    double y;
    double w;
    double h;
} Rect;

static inline double clamp(double value, double low, double high)
{
    return fmax(low, fmin(value, high));
}

static inline double mix(double from, double to, double share)
{
    return from + (to - from) * share;
}

/* Rises from 0 to 1, slowly at both ends. */
static inline double ease(double share)
{
    const double t = clamp(share, 0, 1);
    return t * t * (3 - 2 * t);
}

static inline Point point_mix(Point from, Point to, double share)
{
    return (Point){mix(from.x, to.x, share), mix(from.y, to.y, share)};
}

/* `from`, moved by `times` times `offset`. */
static inline Point point_moved(Point from, Point offset, double times)
{
    return (Point){from.x + offset.x * times, from.y + offset.y * times};
}

static inline double point_distance(Point a, Point b)
{
    return hypot(b.x - a.x, b.y - a.y);
}

static inline Point rect_centre(Rect rect)
{
    return (Point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

static inline Rect rect_around(Point centre, double w, double h)
{
    return (Rect){centre.x - w / 2, centre.y - h / 2, w, h};
}

static inline Rect rect_inset(Rect rect, double x, double y)
{
    return (Rect){rect.x + x, rect.y + y, rect.w - 2 * x, rect.h - 2 * y};
}

static inline bool rect_contains(Rect rect, Point point)
{
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y &&
           point.y < rect.y + rect.h;
}

Rect rect_union(Rect a, Rect b);
Rect rect_intersection(Rect a, Rect b);
bool rect_overlaps(Rect a, Rect b);

/* Each cuts a strip off one side of `rect` and returns it. Layout is little more than these. */
Rect rect_cut_left(Rect *rect, double width);
Rect rect_cut_right(Rect *rect, double width);
Rect rect_cut_top(Rect *rect, double height);
Rect rect_cut_bottom(Rect *rect, double height);
