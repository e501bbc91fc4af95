/* Pawns and their ghosts, with the path behind them and the jump that they are taking. */
#include "stage.h"

enum { LEAST_PAWN = 15, LEAST_LETTER = 6, SPRITE_GRID = 128, CONFETTI = 36 };

static const double pawn_share = 0.56;

/* Which of the pawns' colours. On its own board a lone ghost has the purple one. */
static int32_t paint_of(const Stage *stage, int32_t pawn)
{
    enum { PURPLE = 4 };
    return stage->cast == CAST_TWIN && stage->trace->scenario->pawn_count == 1 ? PURPLE : pawn;
}

/* The pawn's letter or, where that could not be read, a shape that its neighbours do not have. */
static void draw_visit(Canvas *canvas, Point at, double size, int32_t pawn, double scale)
{
    const Rect square = rect_around(at, size, size);
    if (size >= LEAST_LETTER * scale) {
        draw_text_centred(canvas, at, FACE_BOLD, fmax(size * 1.3, 8 * scale), palette.pawns[pawn],
                          (char[]){pawn_letter(pawn), '\0'});
    } else if (pawn % 4 == 0) {
        draw_disc(canvas, at, size, palette.pawns[pawn]);
    } else if (pawn % 4 == 2) {
        draw_box(canvas, square, 0, palette.pawns[pawn]);
    } else {
        draw_ring(canvas, square, pawn % 4 == 1 ? size : 0, scale, palette.pawns[pawn]);
    }
}

static void draw_visits(Canvas *canvas, const Stage *stage, Cell cell)
{
    const int32_t pawns = stage->scenario->pawn_count;
    const double size =
        clamp(stage->zoom * 0.11, fmin(5 * stage->scale, stage->zoom * 0.45), 12 * stage->scale);
    const double pitch = fmin(size * 1.25, stage->zoom * 0.8 / pawns);
    for (int32_t pawn = 0; pawn < pawns; pawn++) {
        if (trace_first_visit_by(stage->trace, cell, pawn) > stage->moment->done) {
            continue;
        }
        const Point centre = rect_centre(stage_cell(stage, cell));
        const Point at = {centre.x + stage->zoom * 0.42 - size / 2 - pitch * (pawns - 1 - pawn),
                          centre.y + stage->zoom * 0.42 - size / 2};
        if (pawns == 1) {
            draw_disc(canvas, centre, size,
                      colour_faded(palette.pawns[paint_of(stage, pawn)], 0.7));
        } else {
            draw_visit(canvas, at, fmin(size, pitch), pawn, stage->scale);
        }
    }
}

static Colour path_colour(void)
{
    return colour_mix(palette.pawns[0], palette.white, 0.45);
}

static void ink_path(const Stage *stage, int32_t row, Range cols, Colour *by_col)
{
    const Colour colour = path_colour();
    bool is_reached[MAX_SIDE] = {false};
    trace_mark_visits(stage->trace, row, cols, stage->moment->done, is_reached);
    for (int32_t col = cols.min; col <= cols.max; col++) {
        by_col[col] |= is_reached[col] * colour;
    }
}

/* A dot for each pawn on each cell where it has come to rest. */
static void draw_path(Canvas *canvas, const Stage *stage)
{
    if (stage->zoom < LEAST_DETAILED_ZOOM) {
        const size_t first = stage->trace->searched;
        if (stage->moment->done <= first + LONGEST_TRAIL) {
            stage_draw_trail(canvas, stage, first, stage->moment->done, path_colour());
        } else {
            stage_draw_bitmap(canvas, stage, ink_path);
        }
        return;
    }
    stage_draw_cells(canvas, stage, draw_visits);
}

/* Its hops so far, and dots along the jump that it took. */
static void draw_throw(Canvas *canvas, const Stage *stage, const Step *step, int32_t hops,
                       double width)
{
    const Board *board = &stage->scenario->board;
    const Colour colour = palette.pawns[paint_of(stage, step->pawn)];
    Rect from = rect_around(rect_centre(stage_cell(stage, step->from)), width, width);
    for (int32_t hop = 1; hop <= hops; hop++) {
        const Rect to =
            rect_around(rect_centre(stage_cell(stage, walk_cell(step, hop))), width, width);
        draw_box(canvas, rect_union(from, to), width, colour);
        from = to;
    }
    if (step->to != step->landed && step != stage->moment->step) {
        const Curve curve = curve_of_jump(board, (Link){step->landed, step->to});
        const int dots = (int)(point_distance(curve.from, curve.to) * stage->zoom / width / 1.6);
        for (int dot = 1; dot < dots; dot++) {
            const Point at = stage_point(stage, curve_point(&curve, (double)dot / dots));
            draw_disc(canvas, at, width, colour);
        }
    }
    draw_disc(canvas, rect_centre(stage_cell(stage, step->from)), width * 2, colour);
}

void stage_draw_way(Canvas *canvas, const Stage *stage)
{
    enum { MOST_THROWS = 200 };
    const Trace *trace = stage->trace;
    const Step *last = stage->moment->step;
    if (last == NULL || last->motion != MOTION_THROW || stage->zoom < LEAST_DETAILED_ZOOM) {
        return;
    }
    const size_t end = (size_t)(last - trace->steps);
    const double width =
        round(clamp(stage->zoom * 0.12, 3, 11 * stage->scale) * (trace->searched > 0 ? 1 : 0.6));
    for (size_t i = MAX(trace->searched, end - MIN(end, MOST_THROWS));
         i < end && trace->searched > 0; i++) {
        draw_throw(canvas, stage, &trace->steps[i], timing_of_step(trace, i).hops, width);
    }
    draw_throw(canvas, stage, last, stage->moment->hops_walked, width);
}

/* Zoomed in, a jump can be far larger than the window. Its sprite covers only what is in view, on
 * a coarse grid so that panning seldom calls for another. */
static bool find_sprite_area(const Stage *stage, Rect cells, SDL_Rect *area)
{
    const double zoom = stage->zoom;
    const SDL_Rect whole =
        pixels_of((Rect){cells.x * zoom, cells.y * zoom, cells.w * zoom, cells.h * zoom});
    const Rect view = stage_view(stage);
    const SDL_Rect near = {(int)floor(view.x * zoom / SPRITE_GRID) * SPRITE_GRID,
                           (int)floor(view.y * zoom / SPRITE_GRID) * SPRITE_GRID,
                           stage->viewport.w + SPRITE_GRID, stage->viewport.h + SPRITE_GRID};
    return SDL_IntersectRect(&whole, &near, area);
}

void stage_draw_jump(Canvas *canvas, const Stage *stage, Link jump, double opacity)
{
    const Curve curve = ground_curve(stage->scene, jump);
    Patch patch = {stage->scene, stage->theme, &canvas->fonts, &canvas->sprites, stage->zoom,
                   stage->scale, {0}};
    const double weight = ground_jump_weight(&patch);
    if (!find_sprite_area(stage, rect_inset(curve_bounds(&curve), -0.45 * weight, -0.45 * weight),
                          &patch.area)) {
        return;
    }
    const SDL_Rect area = patch.area;
    Sprite *sprite = sprite_named(&canvas->sprites, "jump %llu %d %d %d %.3f %.2f %d %d %d %d",
                                  (unsigned long long)stage->scene->revision,
                                  stage->theme == theme_get(THEME_DARK), jump.from, jump.to,
                                  stage->zoom, stage->scale, area.x, area.y, area.w, area.h);
    if (sprite->texture == NULL) {
        cairo_t *cr = patch_begin(&patch);
        art_jump_glow(cr, &curve, weight);
        art_jump(cr, &curve, ground_jump_skin(jump.from), weight);
        cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
        ground_paint_labels(cr, &patch);
        sprite_finish(&canvas->sprites, sprite, cr);
    }
    sprite_draw(&canvas->sprites, sprite, stage->origin.x + area.x, stage->origin.y + area.y,
                colour_faded(palette.white, opacity));
}

static double pawn_diameter(const Stage *stage, const Pose *pose)
{
    return fmax(stage->zoom * pawn_share * pose->size, LEAST_PAWN * stage->scale) *
           (1 + pose->lift * 0.5);
}

static Phrase letter_of(const Stage *stage, int32_t pawn)
{
    const Puzzle *puzzle = stage->scenario->puzzle;
    const bool is_lettered = puzzle->naming == CELLS_BY_NUMBER && !puzzle->moves.chosen;
    return (Phrase){{(char)(is_lettered ? pawn_letter(pawn) : '\0')}};
}

/* Off the board there is no cell to read a pawn's place from, so it wears its number. */
static void draw_number_past_goal(Canvas *canvas, const Stage *stage, Cell cell, Point foot)
{
    if (stage->scenario->puzzle->naming == CELLS_BY_NUMBER && cell > stage->scenario->board.last) {
        draw_tag(canvas, (Point){foot.x, foot.y + 12 * stage->scale}, 12 * stage->scale,
                 palette.goal, palette.label, scenario_cell_name(stage->scenario, cell).text);
    }
}

/* It steps aside as it nears its own pawn, so that both are seen. */
static void draw_ghost_pawn(Canvas *canvas, const Stage *stage, int32_t pawn)
{
    const Pose *pose = &stage->overlay->moment->pawns[pawn];
    const double diameter = pawn_diameter(stage, pose);
    const double apart = point_distance(pose->at, stage->moment->pawns[pawn].at);
    Point centre = point_moved(stage_point(stage, pose->at), (Point){diameter, -diameter},
                               0.3 * (1 - ease(apart * stage->zoom / diameter)));
    centre.y -= pose->lift * stage->zoom;
    draw_art(canvas, centre, diameter, "ghost pawn", art_ghost_pawn, 1);
    draw_text_centred(canvas, centre, FACE_BOLD, diameter * 0.48, palette.ghost.edge,
                      letter_of(stage, pawn).text);
    if (pose->cell != stage->moment->pawns[pawn].cell) {
        draw_number_past_goal(canvas, stage, pose->cell,
                              (Point){centre.x, centre.y + diameter / 2});
    }
}

static void draw_one_pawn(Canvas *canvas, const Stage *stage, int32_t pawn)
{
    const Pose *pose = &stage->moment->pawns[pawn];
    const double diameter = pawn_diameter(stage, pose);
    const Point ground = stage_point(stage, pose->at);
    const Point centre = {ground.x, ground.y - pose->lift * stage->zoom};

    draw_disc(canvas, (Point){ground.x + diameter * 0.04, ground.y + diameter * 0.09},
              diameter * (1 - pose->lift), palette.shadow);
    if (stage->zoom < LEAST_DETAILED_ZOOM) {
        draw_disc(canvas, centre, diameter * 1.4, palette.black);
    }
    draw_pawn(canvas, centre, diameter, paint_of(stage, pawn), letter_of(stage, pawn).text);
    draw_number_past_goal(canvas, stage, pose->cell, (Point){centre.x, centre.y + diameter / 2});
}

static void draw_celebration(Canvas *canvas, const Stage *stage)
{
    const Moment *moment = stage->moment;
    const Pose *winner = &moment->pawns[moment->step->pawn];
    const Point centre = stage_point(stage, winner->at);
    const double size = pawn_diameter(stage, winner);
    const double time = moment->celebration;
    draw_disc(canvas, centre, size * mix(1, 2, ease(time * 2)),
              colour_faded(palette.white, 0.8 * (1 - ease(time * 2))));

    for (int piece = 0; piece < CONFETTI && time < 1; piece++) {
        /* The golden angle scatters them evenly, with no need for chance. */
        const double angle = piece * 2.39996;
        const double flight = (size + 30 * stage->scale) * sqrt((piece + 4.0) / CONFETTI) * 1.6 *
                              (1 - pow(1 - time, 3));
        const Point at = {centre.x + cos(angle) * flight,
                          centre.y + sin(angle) * flight + time * time * size};
        draw_disc(canvas, at, (4 + piece % 3 * 2) * stage->scale,
                  colour_faded(piece % 2 == 0 ? palette.goal : palette.pawns[piece / 2 % MAX_PAWNS],
                               3 * (1 - time)));
    }
}

static void draw_loop_marks(Canvas *canvas, const Stage *stage)
{
    const Moment *moment = stage->moment;
    for (size_t i = 0; i < moment->jump_count; i++) {
        const Cell cell = moment->jumps[i].from;
        if (routes_from(&stage->trace->routes, cell).rest == cell) {
            stage_draw_stop_mark(canvas, stage, cell, moment->stop);
        }
    }
}

void stage_draw_pawns(Canvas *canvas, const Stage *stage)
{
    const Moment *moment = stage->moment;
    /* Tints and dots would falsify a heat map's colours. */
    if (stage->scene->heat == NULL) {
        draw_path(canvas, stage);
    }
    if (stage->scene->heat == NULL && stage->trace->searched == 0) {
        stage_draw_way(canvas, stage);
    }
    for (size_t i = 0; i < moment->jump_count && moment->focus > 0; i++) {
        stage_draw_jump(canvas, stage, moment->jumps[i], moment->focus);
    }
    const Link lifted = ground_lifted_link(stage->scene);
    if (lifted.from != NO_CELL) {
        stage_draw_jump(canvas, stage, lifted, 1);
    }
    if (moment->stop > 0 && moment->step->outcome == OUTCOME_LOOP) {
        draw_loop_marks(canvas, stage);
    }
    if (moment->celebration > 0) {
        draw_celebration(canvas, stage);
    }
    for (int32_t pawn = 0;
         stage->overlay != NULL && pawn < stage->overlay->trace->scenario->pawn_count; pawn++) {
        draw_ghost_pawn(canvas, stage, pawn);
    }
    /* Whoever is moving comes last, and so on top. */
    const int32_t count = stage->trace->scenario->pawn_count;
    const int32_t mover = moment->step == NULL ? 0 : moment->step->pawn;
    for (int32_t i = 1; i <= count; i++) {
        draw_one_pawn(canvas, stage, (mover + i) % count);
    }
}
