/* A search: the wave of reached cells with their numbers, and the throws that are being tried. */
#include "board_cache.h"

/* The least that a cell measures, in points, for its number of throws and for its signs. */
enum { LEAST_COUNTED_ZOOM = 17, LEAST_SIGNED_ZOOM = 26 };

enum { WAVE_TINTS = 64 };

static const double wave_opacity = 0.36;

/* The cells are labelled in the order of their distance. A ghost has the right game's colours. */
static int32_t furthest_label(const Stage *stage)
{
    const Trace *trace = stage->scene->trace;
    const Cell last = g_array_index(trace->labelled, Cell, trace->labelled->len - 1);
    return MAX(1, trace_layer(trace, EVENT_LABEL, last, trace->count));
}

static Colour wave_colour(const Stage *stage, int32_t label)
{
    return theme_wave((double)label / furthest_label(stage));
}

static void ink_wave(const Stage *stage, int32_t row, Range cols, Colour *by_col)
{
    const Trace *trace = stage->trace;
    const Board *board = &stage->scenario->board;
    const int32_t furthest = furthest_label(stage);
    const int32_t way = board_row_heading(board, row) == EAST ? 1 : -1;
    const int32_t grain = stage_grain(stage);
    Colour tints[WAVE_TINTS + 1] = {0};
    Cell cell = board_cell(board, (Spot){row, cols.min});
    for (int32_t col = cols.min; col <= cols.max; col += grain, cell += way * grain) {
        const int32_t label = trace_layer(trace, EVENT_LABEL, cell, stage->moment->done);
        if (label == NO_VALUE || cell == board->last) {
            continue;
        }
        const int32_t tint = CLAMP(label, 0, furthest) * WAVE_TINTS / furthest;
        if (tints[tint] == 0) {
            tints[tint] = colour_faded(theme_wave((double)tint / WAVE_TINTS), wave_opacity);
        }
        by_col[col] = tints[tint];
    }
}

static bool has_room(const Stage *stage, int points)
{
    return stage->zoom >= points * stage->scale;
}

/* A place in a cell, in cells from its centre. */
static Point within(const Stage *stage, Cell cell, double x, double y)
{
    return point_moved(rect_centre(stage_cell(stage, cell)), (Point){x, y}, stage->zoom);
}

static double count_font(const Stage *stage)
{
    return clamp(stage->zoom * 0.22, 9 * stage->scale, 22 * stage->scale);
}

/* Whether a ghost's number for a cell, or its lack of one, is wrong. The two may reach cells in
 * different orders, so each is held against where the other ends. */
static bool is_disputed(const Stage *ghost, Cell cell)
{
    const Trace *right = ghost->scene->trace;
    const int32_t claim = trace_layer(ghost->trace, EVENT_LABEL, cell, ghost->moment->done);
    const bool is_due = claim != NO_VALUE || trace_layer(right, EVENT_LABEL, cell,
                                                         ghost->scene->moment.done) != NO_VALUE;
    return is_due &&
           (claim != NO_VALUE ? claim : trace_layer(ghost->trace, EVENT_LABEL, cell, SIZE_MAX)) !=
               trace_layer(right, EVENT_LABEL, cell, SIZE_MAX);
}

/* A cell's number of throws: light while it waits in the queue, and dark once it is searched. */
static void draw_count(Canvas *canvas, const Stage *stage, Cell cell, int32_t label, bool waits,
                       double size)
{
    const Colour deep = colour_mix(wave_colour(stage, label), palette.black, 0.45);
    const double font = count_font(stage) * size;
    Phrase text;
    format_into(text.text, sizeof text.text, "%d", label);
    if (!has_room(stage, LEAST_SIGNED_ZOOM)) {
        /* It gets a ground of its own, for a jump or a cell's number may lie just there. */
        const bool is_below_number =
            cells_fit_numbers(&stage->scenario->board, stage->zoom / stage->scale);
        const Point at = within(stage, cell, 0, is_below_number ? 0.22 : 0);
        const Colour pale = colour_mix(wave_colour(stage, label), palette.white, 0.75);
        draw_box(canvas, rect_around(at, stage->zoom * 0.84, font * 1.2), 0, pale);
        draw_text_centred(canvas, at, FACE_BOLD, font, deep, text.text);
        return;
    }
    const double height = round(font * 1.5);
    const double width = fmax(height, text_width(canvas, FACE_BOLD, font, text.text) + font / 2);
    const Point corner = within(stage, cell, 0.45, 0.45);
    const Point centre = {corner.x - fmax(width, count_font(stage) * 1.5) / 2,
                          corner.y - count_font(stage) * 0.75};
    const Rect pill = rect_around(centre, width, height);
    draw_box(canvas, pill, height, deep);
    if (waits) {
        draw_box(canvas, rect_inset(pill, 1.5 * stage->scale, 1.5 * stage->scale), height,
                 palette.white);
    }
    draw_text_centred(canvas, centre, FACE_BOLD, font, waits ? deep : palette.white, text.text);
}

/* On the ghost's own board it takes the place of the plain number. A small cell gets a dot. */
static void draw_dispute(Canvas *canvas, const Stage *stage, Cell cell)
{
    if (!is_disputed(stage, cell)) {
        return;
    }
    const int32_t claim = trace_layer(stage->trace, EVENT_LABEL, cell, stage->moment->done);
    if (!has_room(stage, LEAST_COUNTED_ZOOM)) {
        draw_disc(canvas, within(stage, cell, 0, 0), stage->zoom * 0.8, palette.ghost.edge);
        return;
    }
    const double font = count_font(stage);
    const double side = stage->cast == CAST_TWIN ? 1 : -1;
    const Point centre =
        point_moved(within(stage, cell, side * 0.45, 0.45), (Point){-side, -1}, font * 0.75);
    draw_disc(canvas, centre, font * 1.7, palette.white);
    draw_art(canvas, centre, font * 1.9, "ghost pawn", art_ghost_pawn, 1);
    draw_text_centred(canvas, centre, FACE_BOLD, font, palette.black,
                      claim == NO_VALUE ? "–" : grouped(claim).text);
}

static void draw_hatching(Canvas *canvas, const Stage *stage, Cell cell)
{
    const Trace *trace = stage->trace;
    const size_t done = stage->moment->done;
    if (trace_layer(trace, EVENT_SHADE, cell, done) != NO_VALUE &&
        trace_layer(trace, EVENT_LABEL, cell, done) == NO_VALUE) {
        draw_art(canvas, within(stage, cell, 0, 0), stage->zoom, "hatching", art_hatching, 1);
    }
}

static void draw_counts(Canvas *canvas, const Stage *stage, Cell cell)
{
    const Trace *trace = stage->trace;
    const Moment *moment = stage->moment;
    const int32_t label = trace_layer(trace, EVENT_LABEL, cell, moment->done);
    if (label != NO_VALUE && !(stage->cast == CAST_TWIN && is_disputed(stage, cell))) {
        const int32_t shade = trace_layer(trace, EVENT_SHADE, cell, moment->done);
        draw_count(canvas, stage, cell, label,
                   shade != SHADE_SEARCHED && cell != moment->search.cell, 1);
    }
}

/* ---- The cell that is being searched ---- */

static void draw_frame(Canvas *canvas, const Stage *stage, Cell cell, double points, Colour colour)
{
    const double size = fmax(stage->zoom, 10 * stage->scale);
    draw_ring(canvas, rect_around(within(stage, cell, 0, 0), size, size), size * 0.09,
              fmin(points * stage->scale, size / 8), colour);
}

/* What came of a throw, in the top right corner of its cell. The side panel has the key. */
static void draw_sign(Canvas *canvas, const Stage *stage, Cell cell, Icon icon, Colour colour)
{
    if (has_room(stage, LEAST_SIGNED_ZOOM)) {
        const double size = round(count_font(stage) * 1.35);
        const Point centre =
            point_moved(within(stage, cell, 0.44, -0.44), (Point){-1, 1}, size / 2);
        draw_box(canvas, rect_around(centre, size, size), size / 4, colour);
        draw_icon(canvas, rect_around(centre, size * 0.8, size * 0.8), icon, palette.white);
    }
}

static void draw_trial(Canvas *canvas, const Stage *stage, size_t index)
{
    const Trace *trace = stage->trace;
    const Probing *search = &stage->moment->search;
    const Trial *trial = &search->trials[index];
    if (trial->rest != trial->landed) {
        draw_frame(canvas, stage, trial->landed, 2, palette.passed);
        draw_sign(canvas, stage, trial->landed, ICON_ONWARD, palette.passed);
    }
    if (!trial->is_new) {
        draw_sign(canvas, stage, trial->rest, ICON_CHECK, palette.known);
    } else if (index < search->arrived) {
        draw_frame(canvas, stage, trial->rest, 2.5, palette.fresh);
        draw_sign(canvas, stage, trial->rest, ICON_PLUS, palette.fresh);
        if (has_room(stage, LEAST_COUNTED_ZOOM)) {
            const double pop = index + 1 == search->count ? search->pop : 0;
            draw_count(canvas, stage, trial->rest,
                       trace_layer(trace, EVENT_LABEL, trial->rest, SIZE_MAX), true, 1 + 0.3 * pop);
        }
    }
}

/* Until its step is done, a cell that it has reached is in none of the trace's layers. */
static void tint_new_cells(Canvas *canvas, const Stage *stage)
{
    const Trace *trace = stage->trace;
    const Moment *moment = stage->moment;
    for (size_t i = 0; i < moment->search.arrived; i++) {
        const Cell cell = moment->search.trials[i].rest;
        if (moment->search.trials[i].is_new && cell != stage->scenario->board.last &&
            trace_layer(trace, EVENT_LABEL, cell, moment->done) == NO_VALUE) {
            const Colour colour =
                wave_colour(stage, trace_layer(trace, EVENT_LABEL, cell, SIZE_MAX));
            draw_box(canvas, stage_cell(stage, cell), 0, colour_faded(colour, wave_opacity));
        }
    }
}

static void draw_probing(Canvas *canvas, const Stage *stage)
{
    const Probing *search = &stage->moment->search;
    /* What is new comes last, as another throw may rest on the same cell. */
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < search->count; i++) {
            if (search->trials[i].is_new == (pass == 1)) {
                draw_trial(canvas, stage, i);
            }
        }
    }
    draw_frame(canvas, stage, search->cell, 4,
               colour_faded(stage->cast == CAST_TWIN ? palette.ghost.edge : palette.pawns[0],
                            search->taken));
    if (search->arrived < search->count && search->trials[search->arrived].is_new) {
        const double size = fmax(stage->zoom * 0.38, 10 * stage->scale);
        draw_die(canvas, rect_around(stage_point(stage, search->probe), size, size),
                 stage->moment->die, 0);
    }
}

static void draw_blocking_cells(Canvas *canvas, const Stage *stage)
{
    const Events events = trace_events(stage->trace, stage->trace->searched);
    for (size_t i = 0; i < events.count; i++) {
        if (events.items[i].kind == EVENT_SHADE && events.items[i].value == SHADE_BLOCKING) {
            stage_draw_stop_mark(canvas, stage, events.items[i].cell, stage->moment->stop);
        }
    }
}

void stage_draw_search(Canvas *canvas, const Stage *stage)
{
    const Moment *moment = stage->moment;
    const bool is_searching = moment->search.cell != NO_CELL;
    stage_draw_coarse_bitmap(canvas, stage, ink_wave);
    tint_new_cells(canvas, stage);
    if (has_room(stage, LEAST_COUNTED_ZOOM)) {
        stage_draw_cells(canvas, stage, draw_hatching);
    }
    board_cache_draw_jumps(canvas, stage);
    for (size_t i = 0; is_searching && i < moment->jump_count; i++) {
        stage_draw_jump(canvas, stage, moment->jumps[i], 1);
    }
    stage_draw_way(canvas, stage);
    if (has_room(stage, LEAST_COUNTED_ZOOM)) {
        stage_draw_cells(canvas, stage, draw_counts);
    }
    if (is_searching && moment->stop < 1) {
        draw_probing(canvas, stage);
    }
    if (is_searching && moment->stop > 0) {
        draw_blocking_cells(canvas, stage);
    }
    const Stage *ghost = stage_ghost(stage);
    if (ghost != NULL && ghost->trace->labelled->len > 0 && stage->zoom >= LEAST_DETAILED_ZOOM) {
        stage_draw_cells(canvas, ghost, draw_dispute);
    }
}
