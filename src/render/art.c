#include "art.h"

void art_colour(cairo_t *cr, Colour colour)
{
    cairo_set_source_rgba(cr, colour_channel(colour, 0) / 255.0, colour_channel(colour, 1) / 255.0,
                          colour_channel(colour, 2) / 255.0, colour_channel(colour, 3) / 255.0);
}

void art_fill(cairo_t *cr, Colour colour)
{
    art_colour(cr, colour);
    cairo_fill(cr);
}

void art_stroke(cairo_t *cr, Colour colour, double width)
{
    art_colour(cr, colour);
    cairo_set_line_width(cr, width);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
}

void art_rounded(cairo_t *cr, Rect rect, double radius)
{
    const Rect inner = rect_inset(rect, radius, radius);
    cairo_new_sub_path(cr);
    cairo_arc(cr, inner.x + inner.w, inner.y, radius, -TAU / 4, 0);
    cairo_arc(cr, inner.x + inner.w, inner.y + inner.h, radius, 0, TAU / 4);
    cairo_arc(cr, inner.x, inner.y + inner.h, radius, TAU / 4, TAU / 2);
    cairo_arc(cr, inner.x, inner.y, radius, TAU / 2, 3 * TAU / 4);
    cairo_close_path(cr);
}

void art_circle(cairo_t *cr, Point centre, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, TAU);
}

void art_disc(cairo_t *cr, Point centre, double radius, Colour colour)
{
    art_circle(cr, centre, radius);
    art_fill(cr, colour);
}

void art_line(cairo_t *cr, Point from, Point to)
{
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
}

static double spine_angle(const Vertebra *spine, size_t count, size_t index)
{
    const Point before = spine[index == 0 ? 0 : index - 1].at;
    const Point after = spine[index + 1 == count ? index : index + 1].at;
    return atan2(after.y - before.y, after.x - before.x);
}

/* Goes along one flank and round the end that it comes to. */
static void add_flank(cairo_t *cr, const Vertebra *spine, size_t count, bool is_forward)
{
    double outward = 0;
    const Vertebra *vertebra = spine;
    for (size_t i = 0; i < count; i++) {
        const size_t index = is_forward ? i : count - 1 - i;
        vertebra = &spine[index];
        outward = spine_angle(spine, count, index) + (is_forward ? -TAU / 4 : TAU / 4);
        cairo_line_to(cr, vertebra->at.x + cos(outward) * vertebra->girth,
                      vertebra->at.y + sin(outward) * vertebra->girth);
    }
    cairo_arc(cr, vertebra->at.x, vertebra->at.y, vertebra->girth, outward, outward + TAU / 2);
}

void art_outline(cairo_t *cr, const Vertebra *spine, size_t count)
{
    cairo_new_sub_path(cr);
    add_flank(cr, spine, count, true);
    add_flank(cr, spine, count, false);
    cairo_close_path(cr);
}
