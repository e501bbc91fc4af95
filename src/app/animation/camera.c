#include "serpentine/app/camera.h"

static const double largest_fit = 240;
static const double largest_zoom = 220;
static const double glide_seconds = 0.045; /* for the way left to shrink by a factor of e */
static const double follow_share = 0.3;    /* of the viewport, each way from its middle */

/* Cells of a whole number of pixels all come out alike, and crisp. */
static double snapped(const Camera *camera, double zoom, double (*rounding)(double))
{
    const double pixels = zoom * camera->scale;
    return pixels < 5 ? zoom : rounding(pixels) / camera->scale;
}

static void keep_on_board(const Camera *camera, Framing *framing)
{
    const Rect bounds = camera->bounds;
    framing->centre.x = clamp(framing->centre.x, bounds.x, bounds.x + bounds.w);
    framing->centre.y = clamp(framing->centre.y, bounds.y, bounds.y + bounds.h);
}

/* The place nearest to `wanted` from which `half` each way still takes in `low` to `high`. */
static double centred(double wanted, double low, double high, double half)
{
    return clamp(wanted, high - half, low + half);
}

void camera_frame(Camera *camera, Rect viewport, Rect room, Rect bounds, Rect board, double scale)
{
    camera->viewport = viewport;
    camera->bounds = bounds;
    camera->scale = scale;

    const double widest = fmax(fmin(room.w / bounds.w, room.h / bounds.h), 0.01);
    const double zoom = snapped(camera, fmin(widest, largest_fit), floor);
    const Point middle = rect_centre(board);
    const Point shift = point_moved(rect_centre(viewport), rect_centre(room), -1);
    const Point centre = {centred(middle.x, bounds.x, bounds.x + bounds.w, room.w / zoom / 2),
                          centred(middle.y, bounds.y, bounds.y + bounds.h, room.h / zoom / 2)};
    const Framing fit = {point_moved(centre, shift, 1 / zoom), zoom};

    const bool has_changed = fit.zoom != camera->fit.zoom || fit.centre.x != camera->fit.centre.x ||
                             fit.centre.y != camera->fit.centre.y;
    camera->fit = fit;
    if (camera->is_fitted && has_changed) {
        camera->now = camera->goal = fit;
    }
}

void camera_fit(Camera *camera)
{
    camera->is_fitted = true;
    camera->goal = camera->fit;
}

void camera_zoom(Camera *camera, Point anchor, double factor)
{
    const double wanted = snapped(camera, camera->goal.zoom * factor, factor > 1 ? ceil : floor);
    const double zoom = clamp(wanted, snapped(camera, camera->fit.zoom / 2, floor),
                              snapped(camera, fmax(largest_zoom, 1.5 * camera->fit.zoom), floor));
    const Point offset = point_moved(anchor, rect_centre(camera->viewport), -1);
    camera->goal = (Framing){point_moved(camera_to_board(camera, anchor), offset, -1 / zoom), zoom};
    camera->is_fitted = false;
    keep_on_board(camera, &camera->goal);
}

void camera_pan(Camera *camera, Point by)
{
    camera->now.centre = point_moved(camera->now.centre, by, -1 / camera->now.zoom);
    keep_on_board(camera, &camera->now);
    camera->goal.centre = camera->now.centre;
    camera->is_fitted = false;
}

void camera_keep_in_view(Camera *camera, Point place)
{
    if (camera->is_fitted) {
        return;
    }
    Point *centre = &camera->goal.centre;
    const double reach = follow_share / camera->goal.zoom;
    centre->x = centred(centre->x, place.x, place.x, reach * camera->viewport.w);
    centre->y = centred(centre->y, place.y, place.y, reach * camera->viewport.h);
}

/* The centre and the inverse of the zoom move in step, which is what holds an anchor still. */
void camera_advance(Camera *camera, double seconds)
{
    Framing *now = &camera->now;
    const Framing *goal = &camera->goal;
    const double share = 1 - exp(-seconds / glide_seconds);
    now->centre = point_mix(now->centre, goal->centre, share);
    if (camera_is_zooming(camera)) {
        now->zoom = 1 / mix(1 / now->zoom, 1 / goal->zoom, share);
    }
    if (fabs(now->zoom / goal->zoom - 1) < 0.002) {
        now->zoom = goal->zoom;
        if (point_distance(now->centre, goal->centre) * now->zoom < 0.5) {
            *now = *goal;
        }
    }
}

bool camera_is_zooming(const Camera *camera)
{
    return camera->now.zoom != camera->goal.zoom;
}

bool camera_is_moving(const Camera *camera)
{
    return camera_is_zooming(camera) || point_distance(camera->now.centre, camera->goal.centre) > 0;
}

Point camera_to_screen(const Camera *camera, Point place)
{
    return point_moved(rect_centre(camera->viewport), point_moved(place, camera->now.centre, -1),
                       camera->now.zoom);
}

Point camera_to_board(const Camera *camera, Point point)
{
    return point_moved(camera->now.centre, point_moved(point, rect_centre(camera->viewport), -1),
                       1 / camera->now.zoom);
}
