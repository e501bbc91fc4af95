/* A growing snake, one cell at a time. Each piece is painted a little beyond its cell and then
 * clipped to it, so that neighbours, and their shadows, meet without a seam. */
#include "art.h"

enum { VERTEBRAE = 33 };

static const double overlap = 0.8;
static const double full_girth = 0.29;

/* The spine `along` cells past the centre: straight in, round the corner, and straight out. */
static Point spine_point(const Head *piece, double along)
{
    const Point in = heading_vector(piece->entered);
    const Point out = heading_vector(piece->leaving);
    const double radius = fmin(0.5, piece->advance);
    const Point centre = {0, 0};
    if (fabs(along) >= radius || piece->entered == piece->leaving) {
        return point_moved(centre, along < 0 ? in : out, along);
    }
    const double angle = (along / radius + 1) * TAU / 8;
    return point_moved(point_moved(centre, in, radius * (sin(angle) - 1)), out,
                       radius * (1 - cos(angle)));
}

static double girth_at(const Head *piece, double along)
{
    const double from_tail = clamp(((double)piece->index + along) / (BODY_FULL_GROWN - 0.8), 0, 1);
    return mix(0.075, full_girth, sin(from_tail * TAU / 4));
}

static void add_outline(cairo_t *cr, const Head *piece)
{
    const double begin = piece->index == 0 ? 0 : -overlap;
    Vertebra spine[VERTEBRAE];
    for (size_t i = 0; i < VERTEBRAE; i++) {
        const double along = mix(begin, piece->advance, (double)i / (VERTEBRAE - 1));
        spine[i] = (Vertebra){spine_point(piece, along), girth_at(piece, along)};
    }
    art_outline(cr, spine, VERTEBRAE);
}

/* The cell behind is another piece's to paint. */
static void clip_behind(cairo_t *cr, const Head *piece)
{
    if (piece->index > 0) {
        const Rect ahead =
            rect_around(point_moved((Point){0, 0}, heading_vector(piece->entered), 2), 5, 5);
        cairo_rectangle(cr, ahead.x, ahead.y, ahead.w, ahead.h);
        cairo_clip(cr);
    }
}

static void paint_spots(cairo_t *cr, const Head *piece)
{
    for (int spot = piece->index == 0 ? 1 : 0; spot < 3; spot++) {
        const double along = spot * 0.5 - 0.25;
        if (along < piece->advance) {
            art_circle(cr, spine_point(piece, along), girth_at(piece, along) * 0.28);
        }
    }
    art_fill(cr, colour_faded(palette.white, 0.42));
}

void art_body(cairo_t *cr, const Head *piece, bool has_head)
{
    const Skin skin = palette.snakes[0];
    const Point front = spine_point(piece, piece->advance);
    const double head = 0.33;
    cairo_save(cr);
    clip_behind(cr, piece);

    cairo_save(cr);
    cairo_translate(cr, 0.035, 0.05);
    add_outline(cr, piece);
    if (has_head) {
        art_circle(cr, front, head);
    }
    art_fill(cr, palette.shadow);
    cairo_restore(cr);

    add_outline(cr, piece);
    art_colour(cr, skin.fill);
    cairo_fill_preserve(cr);
    art_stroke(cr, skin.edge, head * 0.1);
    paint_spots(cr, piece);
    cairo_restore(cr);
    if (has_head) {
        art_snake_head(cr, front, piece->angle, head, skin);
    }
}
