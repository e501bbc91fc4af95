/* Snakes and ladders. */
#include "art.h"

enum { MOST_VERTEBRAE = 240 };

static const Point shadow_offset = {0.035, 0.05};
static const double rail_spread = 0.125;

typedef struct {
    Vertebra spine[MOST_VERTEBRAE];
    size_t count;
    double length;
    double girth; /* at its thickest */
} Snake;

/* Slim at the neck, full in the chest, and tapering to the tail. */
static double girth_share(double share)
{
    return mix(0.82, 1, ease(share * 4)) * mix(1, 0.2, pow(clamp((share - 0.4) / 0.6, 0, 1), 1.7));
}

static void shape_snake(Snake *snake, const Curve *curve, double weight, double extra)
{
    snake->length = point_distance(curve->from, curve->to);
    snake->count = (size_t)clamp(curve->bends * 12, 24, MOST_VERTEBRAE);
    snake->girth = weight * clamp(0.095 + 0.018 * snake->length, 0, 0.15);
    for (size_t i = 0; i < snake->count; i++) {
        const double share = (double)i / (double)(snake->count - 1);
        snake->spine[i] =
            (Vertebra){curve_point(curve, share), snake->girth * girth_share(share) + extra};
    }
}

static double head_angle(const Curve *curve)
{
    const Point neck = curve_point(curve, 0.2 / fmax(1, point_distance(curve->from, curve->to)));
    return atan2(curve->from.x - neck.x, neck.y - curve->from.y);
}

static void paint_eye(cairo_t *cr, double side)
{
    art_disc(cr, (Point){side * 0.47, -0.36}, 0.35, palette.white);
    art_disc(cr, (Point){side * 0.45, -0.46}, 0.19, palette.black);
}

/* `size` is half its width. */
void art_snake_head(cairo_t *cr, Point at, double angle, double size, Skin skin)
{
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_rotate(cr, angle);
    cairo_scale(cr, size, size);

    /* A large head has a short tongue, which then stays within its cell. */
    const double tip = -clamp(0.5 / size, 1.55, 1.9);
    const double fork = (-tip - 1.25) * 0.42;
    art_line(cr, (Point){0, -1}, (Point){0, tip + fork});
    art_line(cr, (Point){-fork, tip}, (Point){0, tip + fork});
    cairo_line_to(cr, fork, tip);
    art_stroke(cr, palette.tongue, fork * 0.2 + 0.06);

    cairo_move_to(cr, 0, -1.25);
    cairo_curve_to(cr, 0.62, -1.25, 1, -0.45, 1, 0.15);
    cairo_curve_to(cr, 1, 0.75, 0.55, 1.12, 0, 1.12);
    cairo_curve_to(cr, -0.55, 1.12, -1, 0.75, -1, 0.15);
    cairo_curve_to(cr, -1, -0.45, -0.62, -1.25, 0, -1.25);
    art_colour(cr, skin.fill);
    cairo_fill_preserve(cr);
    art_stroke(cr, skin.edge, 0.1);
    paint_eye(cr, -1);
    paint_eye(cr, 1);
    cairo_restore(cr);
}

static void paint_markings(cairo_t *cr, const Curve *curve, const Snake *snake)
{
    const int spots = (int)clamp(snake->length / (snake->girth * 2), 4, 90);
    for (int spot = 1; spot < spots; spot++) {
        const double share = (spot + 0.2) / spots;
        art_circle(cr, curve_point(curve, share), snake->girth * girth_share(share) * 0.36);
    }
    art_fill(cr, colour_faded(palette.white, 0.42));
}

static void paint_snake(cairo_t *cr, const Curve *curve, Skin skin, double weight)
{
    Snake snake;
    shape_snake(&snake, curve, weight, 0);
    const double head = snake.girth * 1.3;

    cairo_save(cr);
    cairo_translate(cr, shadow_offset.x * weight, shadow_offset.y * weight);
    art_outline(cr, snake.spine, snake.count);
    art_circle(cr, curve->from, head);
    art_fill(cr, palette.shadow);
    cairo_restore(cr);

    art_outline(cr, snake.spine, snake.count);
    art_colour(cr, skin.fill);
    cairo_fill_preserve(cr);
    art_stroke(cr, skin.edge, head * 0.1);
    paint_markings(cr, curve, &snake);
    art_snake_head(cr, curve->from, head_angle(curve), head, skin);
}

static Point across(const Curve *curve, double weight)
{
    const double scale = rail_spread * weight / point_distance(curve->from, curve->to);
    return (Point){(curve->from.y - curve->to.y) * scale, (curve->to.x - curve->from.x) * scale};
}

static void paint_rails(cairo_t *cr, const Curve *curve, double weight, Colour colour)
{
    const Point side = across(curve, weight);
    art_line(cr, point_moved(curve->from, side, 1), point_moved(curve->to, side, 1));
    art_line(cr, point_moved(curve->from, side, -1), point_moved(curve->to, side, -1));
    art_stroke(cr, colour, 0.062 * weight);
}

static void paint_rungs(cairo_t *cr, const Curve *curve, double weight, Colour colour)
{
    const Point side = across(curve, weight);
    const int rungs = (int)fmax(2, round(point_distance(curve->from, curve->to) / (0.26 * weight)));
    for (int rung = 0; rung < rungs; rung++) {
        const Point middle = curve_point(curve, (rung + 0.5) / rungs);
        art_line(cr, point_moved(middle, side, -1), point_moved(middle, side, 1));
    }
    art_stroke(cr, colour, 0.044 * weight);
}

static void paint_ladder(cairo_t *cr, const Curve *curve, double weight)
{
    cairo_save(cr);
    cairo_translate(cr, shadow_offset.x * weight * 0.7, shadow_offset.y * weight * 0.7);
    paint_rungs(cr, curve, weight, colour_faded(palette.shadow, 0.6));
    paint_rails(cr, curve, weight, palette.shadow);
    cairo_restore(cr);
    paint_rungs(cr, curve, weight, palette.rung);
    paint_rails(cr, curve, weight, palette.rail);
}

void art_jump(cairo_t *cr, const Curve *curve, Skin skin, double weight)
{
    if (curve->is_snake) {
        paint_snake(cr, curve, skin, weight);
    } else {
        paint_ladder(cr, curve, weight);
    }
}

void art_jump_halo(cairo_t *cr, const Curve *curve, double weight)
{
    if (!curve->is_snake) {
        art_line(cr, curve->from, curve->to);
        art_stroke(cr, palette.halo, (2 * rail_spread + 0.22) * weight);
        return;
    }
    Snake snake;
    shape_snake(&snake, curve, weight, 0.08 * weight);
    art_outline(cr, snake.spine, snake.count);
    art_circle(cr, curve->from, snake.girth * 1.5 + 0.07 * weight);
    art_fill(cr, palette.halo);
}

void art_jump_sketch(cairo_t *cr, const Curve *curve, Skin skin, double weight)
{
    if (!curve->is_snake) {
        paint_rails(cr, curve, weight, palette.rail);
        return;
    }
    const int pieces = (int)curve->bends * 2;
    for (int i = 0; i <= pieces; i++) {
        const Point point = curve_point(curve, (double)i / pieces);
        cairo_line_to(cr, point.x, point.y);
    }
    art_stroke(cr, skin.fill, 0.17 * weight);
    art_disc(cr, curve->from, 0.17 * weight, skin.edge);
}
