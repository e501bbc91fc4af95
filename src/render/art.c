#include "art.h"

#include <assert.h>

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

/* A point on the spine of a body, with half its width there. */
typedef struct {
    Point at;
    double girth;
} Vertebra;

static double spine_angle(const Vertebra *spine, size_t count, size_t index)
{
    const Point before = spine[index == 0 ? 0 : index - 1].at;
    const Point after = spine[index + 1 == count ? index : index + 1].at;
    return atan2(after.y - before.y, after.x - before.x);
}

/* Goes along one flank and round the end that it comes to. */
static void add_flank(cairo_t *cr, const Vertebra *spine, size_t count, bool is_forward)
{
    assert(count > 0);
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

/* Adds the outline of a body with round ends as a path. */
static void add_outline(cairo_t *cr, const Vertebra *spine, size_t count)
{
    cairo_new_sub_path(cr);
    add_flank(cr, spine, count, true);
    add_flank(cr, spine, count, false);
    cairo_close_path(cr);
}

/* Snakes and ladders. */

enum { MOST_VERTEBRAE = 240 };

static const Point shadow_offset = {0.035, 0.05};
static const double rail_spread = 0.125;
static const double rail_width = 0.062;

typedef struct {
    Vertebra spine[MOST_VERTEBRAE];
    size_t count;
    double length;
    double girth; /* at its thickest */
} SnakeShape;

/* Slim at the neck, full in the chest, and tapering to the tail. */
static double girth_share(double share)
{
    return mix(0.82, 1, ease(share * 4)) * mix(1, 0.2, pow(clamp((share - 0.4) / 0.6, 0, 1), 1.7));
}

static void shape_snake(SnakeShape *snake, const Curve *curve, double weight, double extra)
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

/* Looks along `angle`, clockwise from north. `size` is half its width. */
static void paint_head(cairo_t *cr, Point at, double angle, double size, Skin skin)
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

static void paint_markings(cairo_t *cr, const Curve *curve, const SnakeShape *snake)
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
    SnakeShape snake;
    shape_snake(&snake, curve, weight, 0);
    const double head = snake.girth * 1.3;

    cairo_save(cr);
    cairo_translate(cr, shadow_offset.x * weight, shadow_offset.y * weight);
    add_outline(cr, snake.spine, snake.count);
    art_circle(cr, curve->from, head);
    art_fill(cr, palette.shadow);
    cairo_restore(cr);

    add_outline(cr, snake.spine, snake.count);
    art_colour(cr, skin.fill);
    cairo_fill_preserve(cr);
    art_stroke(cr, skin.edge, head * 0.1);
    paint_markings(cr, curve, &snake);
    paint_head(cr, curve->from, head_angle(curve), head, skin);
}

static Point across(const Curve *curve, double weight)
{
    const double scale = rail_spread * weight / point_distance(curve->from, curve->to);
    return (Point){(curve->from.y - curve->to.y) * scale, (curve->to.x - curve->from.x) * scale};
}

static double drawn_share(const Curve *curve)
{
    return 1 - curve->gap / point_distance(curve->from, curve->to);
}

static void paint_rails(cairo_t *cr, const Curve *curve, double weight, Colour colour, double width)
{
    const Point side = across(curve, weight);
    const Point top = curve_point(curve, drawn_share(curve));
    art_line(cr, point_moved(curve->from, side, 1), point_moved(top, side, 1));
    art_line(cr, point_moved(curve->from, side, -1), point_moved(top, side, -1));
    art_stroke(cr, colour, width * weight);
}

static void paint_rungs(cairo_t *cr, const Curve *curve, double weight, Colour colour)
{
    const Point side = across(curve, weight);
    const int rungs = (int)fmax(2, round(point_distance(curve->from, curve->to) / (0.26 * weight)));
    for (int rung = 0; rung + 0.6 < rungs * drawn_share(curve); rung++) {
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
    paint_rails(cr, curve, weight, palette.shadow, rail_width);
    cairo_restore(cr);
    paint_rungs(cr, curve, weight, palette.rung);
    paint_rails(cr, curve, weight, palette.rail, rail_width);
}

void art_jump(cairo_t *cr, const Curve *curve, Skin skin, double weight)
{
    if (curve->is_snake) {
        paint_snake(cr, curve, skin, weight);
    } else {
        paint_ladder(cr, curve, weight);
    }
}

void art_jump_glow(cairo_t *cr, const Curve *curve, double weight)
{
    if (!curve->is_snake) {
        paint_rails(cr, curve, weight, palette.glow, 0.15);
        return;
    }
    SnakeShape snake;
    shape_snake(&snake, curve, weight, 0.055 * weight);
    add_outline(cr, snake.spine, snake.count);
    art_circle(cr, curve->from, snake.girth * 1.5 + 0.045 * weight);
    art_fill(cr, palette.glow);
}

/* It stops short of its end, so that the dot of a jump that starts there stays clear. */
void art_jump_arrow(cairo_t *cr, const Curve *curve, double weight)
{
    const Colour colour = curve->is_snake ? palette.danger : palette.fresh;
    const double length = point_distance(curve->from, curve->to);
    const double end = 1 - fmin(0.14 / length, 0.2);
    const double head = fmin(0.2 * weight, length / 2);
    const int pieces = curve->arch == 0 ? 1 : 12;
    Curve line = *curve;
    line.sway = 0;
    for (int i = 0; i <= pieces; i++) {
        const Point point = curve_point(&line, (end - head / length) * i / pieces);
        cairo_line_to(cr, point.x, point.y);
    }
    art_stroke(cr, colour_faded(colour, 0.8), 0.04 * weight);

    const Point tip = curve_point(&line, end);
    const Point base = curve_point(&line, end - head / length);
    const Point side = {base.y - tip.y, tip.x - base.x};
    art_line(cr, point_moved(base, side, 0.42), point_moved(base, side, -0.42));
    cairo_line_to(cr, tip.x, tip.y);
    art_fill(cr, colour);
    art_disc(cr, curve->from, 0.07 * weight, colour);
}

/* A steered snake, one cell at a time. Each piece is painted a little beyond its cell and then
 * clipped to it, so that neighbours, and their shadows, meet without a seam. */

enum { VERTEBRAE = 33 };

static const double overlap = 0.8;
static const double full_girth = 0.29;
static const double taper = 2.2; /* cells from the tail to the full girth */
static const double head_size = 0.33;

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
    const double from_tail = clamp(((double)piece->index + along - piece->tail) / taper, 0, 1);
    /* In a bend it would pinch the inner flank. */
    const double lump =
        piece->entered == piece->leaving ? piece->gulp * ease(1 - fabs(along) * 2) : 0;
    return mix(0.075, full_girth, sin(from_tail * TAU / 4)) + 0.085 * lump * sqrt(from_tail);
}

static void add_piece(cairo_t *cr, const Head *piece)
{
    const double begin = clamp(piece->tail - (double)piece->index, -overlap, piece->advance);
    Vertebra spine[VERTEBRAE];
    for (size_t i = 0; i < VERTEBRAE; i++) {
        const double along = mix(begin, piece->advance, (double)i / (VERTEBRAE - 1));
        spine[i] = (Vertebra){spine_point(piece, along), girth_at(piece, along)};
    }
    add_outline(cr, spine, VERTEBRAE);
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
    /* They keep their distance from the tail, and so slide along with it. */
    for (int spot = -1; spot < 3; spot++) {
        const double along = spot * 0.5 - 0.25 + fmod(piece->tail, 0.5);
        if (along < piece->advance && along > piece->tail - (double)piece->index) {
            art_circle(cr, spine_point(piece, along), girth_at(piece, along) * 0.28);
        }
    }
    art_fill(cr, colour_faded(palette.white, 0.42));
}

/* A snake of one cell would be all head, so it has a small one, and a tail that winds behind it.
 * `share` falls to 0 as it gets a real body. */
static void paint_lone_snake(cairo_t *cr, Point at, double angle, double share, Skin skin)
{
    Vertebra spine[VERTEBRAE];
    Point place = {0, -0.16 * share};
    for (size_t i = 0; i < VERTEBRAE; i++) {
        const double along = (double)i / (VERTEBRAE - 1);
        const double sway = 1.45 * sin((along - 0.12) * TAU * 1.1) * ease(along * 4);
        spine[i] = (Vertebra){place, mix(0.085, 0.018, along * along)};
        place = point_moved(place, (Point){sin(sway), cos(sway)}, 0.88 * share / VERTEBRAE);
    }
    cairo_translate(cr, at.x, at.y);
    cairo_rotate(cr, angle);
    add_outline(cr, spine, VERTEBRAE);
    art_colour(cr, skin.fill);
    cairo_fill_preserve(cr);
    art_stroke(cr, skin.edge, 0.022);
    paint_head(cr, spine[0].at, 0, mix(head_size, 0.15, share), skin);
}

void art_body(cairo_t *cr, const Head *piece, bool has_head, Skin skin)
{
    const Point front = spine_point(piece, piece->advance);
    const double length = (double)piece->index + piece->advance - piece->tail;
    const double lone = has_head ? 1 - ease((length - 0.25) * 2) : 0;
    const double head = head_size * (1 + 0.3 * sin(piece->gulp * TAU / 2));
    if (lone < 1) {
        cairo_save(cr);
        clip_behind(cr, piece);
        cairo_save(cr);
        cairo_translate(cr, shadow_offset.x, shadow_offset.y);
        add_piece(cr, piece);
        art_circle(cr, front, has_head && lone == 0 ? head : 0);
        art_fill(cr, palette.shadow);
        cairo_restore(cr);

        add_piece(cr, piece);
        art_colour(cr, skin.fill);
        cairo_fill_preserve(cr);
        art_stroke(cr, skin.edge, head * 0.1);
        paint_spots(cr, piece);
        cairo_restore(cr);
    }
    if (lone > 0) {
        paint_lone_snake(cr, front, piece->angle, lone, skin);
    } else if (has_head) {
        paint_head(cr, front, piece->angle, head, skin);
    }
}

/* Pawns, the die, walls and other things that fill a square. */

static const Point middle = {0.5, 0.5};

void art_pawn(cairo_t *cr, Colour colour, bool is_shiny)
{
    art_disc(cr, middle, 0.49, colour_faded(palette.black, 0.22));
    art_disc(cr, middle, 0.47, palette.white);

    const Colour light = colour_mix(colour, palette.white, 0.16);
    cairo_pattern_t *shading = cairo_pattern_create_linear(0.3, 0.1, 0.6, 0.8);
    for (int stop = 0; stop <= 1; stop++) {
        const Colour tone = stop == 0 ? light : colour;
        cairo_pattern_add_color_stop_rgb(shading, stop, colour_channel(tone, 0) / 255.0,
                                         colour_channel(tone, 1) / 255.0,
                                         colour_channel(tone, 2) / 255.0);
    }
    art_circle(cr, middle, 0.41);
    cairo_set_source(cr, shading);
    cairo_fill(cr);
    cairo_pattern_destroy(shading);
    if (is_shiny) {
        art_disc(cr, (Point){0.37, 0.35}, 0.1, colour_faded(palette.white, 0.5));
    }
}

/* Its broken rim tells it from a pawn, even without colour. */
void art_ghost_pawn(cairo_t *cr)
{
    art_disc(cr, middle, 0.49, colour_faded(palette.white, 0.6));
    art_circle(cr, middle, 0.44);
    art_colour(cr, colour_faded(palette.ghost.fill, 0.55));
    cairo_fill_preserve(cr);
    cairo_set_dash(cr, (const double[]){0.1, 0.1304}, 2, 0);
    art_stroke(cr, palette.ghost.edge, 0.07);
}

static void add_apple(cairo_t *cr, Point shift)
{
    cairo_save(cr);
    cairo_translate(cr, shift.x, shift.y);
    cairo_move_to(cr, 0.5, 0.33);
    cairo_curve_to(cr, 0.66, 0.22, 0.82, 0.33, 0.8, 0.54);
    cairo_curve_to(cr, 0.78, 0.72, 0.64, 0.87, 0.5, 0.8);
    cairo_curve_to(cr, 0.36, 0.87, 0.22, 0.72, 0.2, 0.54);
    cairo_curve_to(cr, 0.18, 0.33, 0.34, 0.22, 0.5, 0.33);
    cairo_restore(cr);
}

void art_apple(cairo_t *cr)
{
    add_apple(cr, shadow_offset);
    art_fill(cr, palette.shadow);
    add_apple(cr, (Point){0, 0});
    art_colour(cr, palette.apple);
    cairo_fill_preserve(cr);
    art_stroke(cr, palette.apple_edge, 0.03);
    cairo_arc(cr, 0.44, 0.52, 0.155, 0.52 * TAU, 0.66 * TAU);
    art_stroke(cr, colour_faded(palette.white, 0.55), 0.05);

    cairo_move_to(cr, 0.5, 0.35);
    cairo_curve_to(cr, 0.5, 0.28, 0.49, 0.22, 0.45, 0.17);
    art_stroke(cr, palette.rail, 0.045);
    cairo_move_to(cr, 0.52, 0.26);
    cairo_curve_to(cr, 0.53, 0.15, 0.62, 0.11, 0.72, 0.13);
    cairo_curve_to(cr, 0.7, 0.23, 0.62, 0.28, 0.52, 0.26);
    art_fill(cr, palette.snakes[0].fill);
}

void art_hatching(cairo_t *cr)
{
    enum { STRIPES = 5 };
    art_rounded(cr, (Rect){0.02, 0.02, 0.96, 0.96}, 0.09);
    cairo_clip(cr);
    for (int stripe = 1; stripe < 2 * STRIPES; stripe++) {
        const double at = (double)stripe / STRIPES;
        art_line(cr, (Point){at, 0}, (Point){0, at});
    }
    art_stroke(cr, colour_faded(palette.passed, 0.26), 0.045);
}

void art_die(cairo_t *cr, int32_t face, double tilt)
{
    /* Each face's pips, as the bits of a 3 × 3 grid. */
    static const unsigned pips[] = {0, 0020, 0104, 0124, 0505, 0525, 0555};

    /* It shrinks as it tilts, so that its corners stay within the square. */
    const double size = 1 / (fabs(cos(tilt)) + fabs(sin(tilt)));
    cairo_translate(cr, middle.x, middle.y);
    cairo_rotate(cr, tilt);
    cairo_scale(cr, size, size);
    art_rounded(cr, (Rect){-0.49, -0.49, 0.98, 0.98}, 0.2);
    art_colour(cr, palette.white);
    cairo_fill_preserve(cr);
    art_stroke(cr, palette.die_edge, 0.02);
    for (unsigned bit = 0; bit < 9; bit++) {
        const unsigned row = bit / 3;
        if ((pips[face] >> bit & 1U) != 0) {
            art_disc(cr, (Point){0.24 * (bit % 3 - 1.0), 0.24 * (row - 1.0)}, 0.085, palette.black);
        }
    }
}

void art_wall(cairo_t *cr)
{
    art_rounded(cr, (Rect){0.05, 0.05, 0.9, 0.9}, 0.13);
    art_fill(cr, palette.wall_side);
    art_rounded(cr, (Rect){0.05, 0.05, 0.9, 0.79}, 0.13);
    art_fill(cr, palette.wall);
}

/* In a large cell a mark stops growing, or it would hide what it is about. */
static double at_most(cairo_t *cr, double share, double pixels)
{
    Point most = {pixels, 0};
    cairo_device_to_user_distance(cr, &most.x, &most.y);
    return fmin(share, most.x);
}

void art_stop_mark(cairo_t *cr)
{
    const double arm = at_most(cr, 0.15, 13);
    art_rounded(cr, (Rect){0.05, 0.05, 0.9, 0.9}, 0.11);
    art_colour(cr, colour_faded(palette.danger, arm * 2));
    cairo_fill_preserve(cr);
    art_stroke(cr, palette.danger, arm * 0.45);
    for (int layer = 0; layer < 2; layer++) {
        art_line(cr, (Point){0.5 - arm, 0.5 - arm}, (Point){0.5 + arm, 0.5 + arm});
        art_line(cr, (Point){0.5 + arm, 0.5 - arm}, (Point){0.5 - arm, 0.5 + arm});
        art_stroke(cr, layer == 0 ? palette.white : palette.danger,
                   arm * (layer == 0 ? 1.1 : 0.55));
    }
}

static void paint_dashed_square(cairo_t *cr, Colour colour, double opacity)
{
    art_rounded(cr, (Rect){0.05, 0.05, 0.9, 0.9}, 0.12);
    art_colour(cr, colour_faded(colour, opacity));
    cairo_fill_preserve(cr);
    cairo_set_dash(cr, (const double[]){0.11, 0.102}, 2, 0);
    art_stroke(cr, colour, at_most(cr, 0.055, 5));
    cairo_set_dash(cr, NULL, 0, 0);
}

static void paint_sign(cairo_t *cr, Colour colour, bool is_plus)
{
    paint_dashed_square(cr, colour, 0.2);
    const double radius = at_most(cr, 0.24, 14);
    const double arm = radius / 2;
    art_disc(cr, middle, radius, colour);
    art_line(cr, (Point){0.5 - arm, 0.5}, (Point){0.5 + arm, 0.5});
    if (is_plus) {
        art_line(cr, (Point){0.5, 0.5 - arm}, (Point){0.5, 0.5 + arm});
    }
    art_stroke(cr, palette.white, radius * 0.27);
}

void art_extra_mark(cairo_t *cr)
{
    paint_sign(cr, palette.danger, true);
}

void art_missing_mark(cairo_t *cr)
{
    paint_sign(cr, palette.handle, false);
}

void art_claim_mark(cairo_t *cr)
{
    paint_dashed_square(cr, palette.danger, 0.14);
}

void art_logo(cairo_t *cr)
{
    const Curve ladder = {.from = {0.2, 0.84}, .to = {0.8, 0.2}};
    const Curve snake = {
        .from = {0.36, 0.32}, .to = {0.72, 0.86}, .sway = 0.13, .bends = 2, .is_snake = true};
    art_rounded(cr, (Rect){0.02, 0.02, 0.96, 0.96}, 0.2);
    art_fill(cr, theme_get(THEME_DARK)->track.tiles[0]);
    art_jump(cr, &ladder, palette.snakes[0], 0.7);
    art_jump(cr, &snake, palette.snakes[0], 0.9);
}
