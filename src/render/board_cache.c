#include "board_cache.h"

#include <string.h>

enum { CHUNK_SIZE = 128, SPARE_CHUNKS = 108, MARGIN = 24 };

/* One square of the painted board, at one zoom. */
typedef struct {
    int column;
    int row;
    double zoom;
    SDL_Texture *texture;
    SDL_Texture *receded; /* the same with faded jumps; NULL if there are none */
    SDL_Texture *jumps;   /* they alone, to lie above a search's wave; else NULL */
    bool is_current;      /* it has been painted, and no edit has touched it since */
    uint64_t last_frame;
} Chunk;

/* What the ground showed when it was painted, to tell which patches an edit touches. */
typedef struct {
    uint64_t revision;
    Cell lifted;
    LinkLook look;
    Scenario scenario;
    Cell *links; /* by cell, as ground_jump_from; NULL for a puzzle without links */
} GroundRecord;

struct BoardCache {
    GArray *chunks;    /* of Chunk */
    double base_zoom;  /* at which there are chunks of the whole board; 0 for none */
    double sharp_zoom; /* at which the view was last whole */
    uint64_t frame;

    /* What the chunks were painted for. */
    GroundRecord record;
    const Theme *theme;
    double scale;
    bool has_heat;
};

static void record_init(GroundRecord *record, const Scene *scene)
{
    const Scenario *scenario = scene->trace->scenario;
    *record = (GroundRecord){.revision = scene->revision,
                             .lifted = ground_lifted_link(scene).from,
                             .look = ground_link_look(scene)};
    scenario_copy(&record->scenario, scenario);
    if (scenario->puzzle->has_links) {
        record->links = g_new0(Cell, board_span(&scenario->board));
        for (Cell cell = 0; cell <= scenario->board.last; cell++) {
            record->links[cell] = ground_jump_from(scene, cell);
        }
    }
}

static void record_free(GroundRecord *record)
{
    scenario_free(&record->scenario);
    g_free(record->links);
}

static bool record_is_current(const GroundRecord *record, const Scene *scene)
{
    return record->revision == scene->revision &&
           record->lifted == ground_lifted_link(scene).from &&
           record->look == ground_link_look(scene);
}

/* Whether the scene has changed in no more than its tiles, its links and its start. */
static bool record_is_comparable(const GroundRecord *record, const Scene *scene)
{
    const Scenario *a = &record->scenario;
    const Scenario *b = scene->trace->scenario;
    return a->puzzle == b->puzzle && memcmp(a->rules, b->rules, sizeof a->rules) == 0 &&
           a->board.rows == b->board.rows && a->board.cols == b->board.cols &&
           record->look == ground_link_look(scene) &&
           (a->link_count > MOST_DRAWN_LINKS) == (b->link_count > MOST_DRAWN_LINKS);
}

static bool cells_differ(const Patch *patch, const Scenario *a, const Scenario *b)
{
    const Cells cells = cells_within(&a->board, patch_rect(patch, TILE_REACH));
    for (Spot spot = {cells.top, 0}; spot.row < cells.bottom; spot.row++) {
        for (spot.col = cells.left; spot.col < cells.right; spot.col++) {
            const Cell cell = board_cell(&a->board, spot);
            if ((cell == a->start) != (cell == b->start) ||
                (a->tiles != NULL && a->tiles[cell] != b->tiles[cell])) {
                return true;
            }
        }
    }
    return false;
}

static bool link_touches(const Patch *patch, Link link)
{
    if (link.to == NO_CELL) {
        return false;
    }
    const Curve curve = curve_of_jump(&patch->scene->trace->scenario->board, link);
    return ground_jump_touches(patch, &curve);
}

/* Whether a patch of such a scene may look different by now. */
static bool record_differs(const GroundRecord *record, const Patch *patch)
{
    for (Cell cell = 0; record->links != NULL && cell <= record->scenario.board.last; cell++) {
        const Link before = {cell, record->links[cell]};
        const Link after = {cell, ground_jump_from(patch->scene, cell)};
        if (before.to != after.to && (link_touches(patch, before) || link_touches(patch, after))) {
            return true;
        }
    }
    return cells_differ(patch, &record->scenario, patch->scene->trace->scenario);
}

/* Stretched further than this, a chunk is only a wash of colour. */
enum { MOST_FAITHFUL_STRETCH = 16 };

static const double receded_opacity = 0.55;

static void chunk_free(Chunk *chunk)
{
    g_clear_pointer(&chunk->texture, SDL_DestroyTexture);
    g_clear_pointer(&chunk->receded, SDL_DestroyTexture);
    g_clear_pointer(&chunk->jumps, SDL_DestroyTexture);
}

static SDL_Rect area_of(const Chunk *chunk)
{
    return (SDL_Rect){chunk->column * CHUNK_SIZE, chunk->row * CHUNK_SIZE, CHUNK_SIZE, CHUNK_SIZE};
}

static Patch chunk_patch(const Chunk *chunk, Canvas *canvas, const Stage *stage)
{
    return (Patch){stage->scene, stage->theme, &canvas->fonts, &canvas->sprites,
                   chunk->zoom,  stage->scale, area_of(chunk)};
}

static void paint_onto(cairo_t *cr, cairo_t *layer, double opacity)
{
    cairo_set_source_surface(cr, cairo_get_target(layer), 0, 0);
    cairo_paint_with_alpha(cr, opacity);
}

static SDL_Texture *compose(SDL_Renderer *renderer, cairo_t *const parts[3], double opacity)
{
    cairo_t *cr = painting_begin(CHUNK_SIZE, CHUNK_SIZE);
    paint_onto(cr, parts[0], 1);
    paint_onto(cr, parts[1], opacity);
    paint_onto(cr, parts[2], 1);
    SDL_Texture *texture = painting_to_texture(renderer, cairo_get_target(cr), SDL_BLENDMODE_NONE);
    cairo_destroy(cr);
    return texture;
}

/* The jumps, with as much of the labels as lies on them. It uses up `jumps`. */
static SDL_Texture *compose_jumps(SDL_Renderer *renderer, cairo_t *jumps, cairo_t *labels)
{
    cairo_identity_matrix(jumps);
    cairo_set_operator(jumps, CAIRO_OPERATOR_ATOP);
    paint_onto(jumps, labels, 1);
    painting_unpremultiply(cairo_get_target(jumps));
    return painting_to_texture(renderer, cairo_get_target(jumps), SDL_BLENDMODE_BLEND);
}

static void chunk_paint(Chunk *chunk, Canvas *canvas, const Stage *stage)
{
    const Patch patch = chunk_patch(chunk, canvas, stage);
    cairo_t *const parts[] = {patch_begin(&patch), patch_begin(&patch), patch_begin(&patch)};
    ground_paint_tiles(parts[0], &patch);
    const bool has_jumps = ground_paint_jumps(parts[1], &patch);
    ground_paint_labels(parts[2], &patch);

    chunk_free(chunk);
    chunk->texture =
        compose(canvas->renderer, parts, stage->scene->heat == NULL ? 1 : receded_opacity);
    chunk->receded = has_jumps ? compose(canvas->renderer, parts, receded_opacity) : NULL;
    /* Arrows read well enough through a tint, and the boards that have them are slow to draw. */
    if (has_jumps && stage->scenario->puzzle->moves.chosen &&
        canvas->board->record.look == LINKS_DRAWN) {
        chunk->jumps = compose_jumps(canvas->renderer, parts[1], parts[2]);
    }
    chunk->is_current = true;
    for (size_t i = 0; i < SDL_arraysize(parts); i++) {
        cairo_destroy(parts[i]);
    }
}

/* Copies only what is in view: the software renderer would first stretch all of it. */
static void copy_stretched(SDL_Renderer *renderer, SDL_Texture *texture, const Chunk *chunk,
                           const Stage *stage)
{
    const SDL_Rect area = area_of(chunk);
    const Rect view = stage_view(stage);
    const SDL_Rect wanted = {(int)floor(view.x * chunk->zoom), (int)floor(view.y * chunk->zoom),
                             (int)ceil(view.w * chunk->zoom) + 1,
                             (int)ceil(view.h * chunk->zoom) + 1};
    SDL_Rect part;
    if (!SDL_IntersectRect(&area, &wanted, &part)) {
        return;
    }
    const double stretch = stage->zoom / chunk->zoom;
    const SDL_Rect whole =
        pixels_of((Rect){stage->origin.x + part.x * stretch, stage->origin.y + part.y * stretch,
                         part.w * stretch, part.h * stretch});
    SDL_Rect to = whole;
    if (stretch <= MOST_FAITHFUL_STRETCH || SDL_IntersectRect(&whole, &stage->viewport, &to)) {
        SDL_RenderCopy(renderer, texture,
                       &(SDL_Rect){part.x - area.x, part.y - area.y, part.w, part.h}, &to);
    }
}

/* Stretches it to the stage's zoom. `focus` is how far its jumps have receded. */
static void chunk_draw(const Chunk *chunk, const Canvas *canvas, const Stage *stage, double focus)
{
    if (focus < 1 || chunk->receded == NULL) {
        copy_stretched(canvas->renderer, chunk->texture, chunk, stage);
    }
    if (focus > 0 && chunk->receded != NULL) {
        SDL_SetTextureBlendMode(chunk->receded,
                                focus < 1 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
        SDL_SetTextureAlphaMod(chunk->receded, (Uint8)lround(focus * UINT8_MAX));
        copy_stretched(canvas->renderer, chunk->receded, chunk, stage);
    }
}

/* No further chunk is begun once a frame has spent this long on them. */
static const double painting_seconds = 0.003;

static double now(void)
{
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

static Chunk *chunk_number(const BoardCache *cache, guint index)
{
    return &g_array_index(cache->chunks, Chunk, index);
}

BoardCache *board_cache_new(void)
{
    BoardCache *cache = g_new0(BoardCache, 1);
    cache->chunks = g_array_new(FALSE, FALSE, sizeof(Chunk));
    return cache;
}

void board_cache_clear(BoardCache *cache)
{
    for (guint i = 0; i < cache->chunks->len; i++) {
        chunk_free(chunk_number(cache, i));
    }
    record_free(&cache->record);
    *cache = (BoardCache){.chunks = g_array_set_size(cache->chunks, 0)};
}

void board_cache_free(BoardCache *cache)
{
    board_cache_clear(cache);
    g_array_unref(cache->chunks);
    g_free(cache);
}

/* Returns whether anything that was painted may now be wrong. */
static bool catch_up(Canvas *canvas, const Stage *stage)
{
    BoardCache *cache = canvas->board;
    const bool has_heat = stage->scene->heat != NULL;
    const bool has_same_style =
        cache->theme == stage->theme && cache->scale == stage->scale && cache->has_heat == has_heat;
    if (has_same_style && record_is_current(&cache->record, stage->scene)) {
        return false;
    }
    if (has_same_style && !has_heat && record_is_comparable(&cache->record, stage->scene)) {
        for (guint i = 0; i < cache->chunks->len; i++) {
            Chunk *chunk = chunk_number(cache, i);
            const Patch patch = chunk_patch(chunk, canvas, stage);
            chunk->is_current = chunk->is_current && !record_differs(&cache->record, &patch);
        }
        record_free(&cache->record);
    } else {
        board_cache_clear(cache);
    }
    record_init(&cache->record, stage->scene);
    cache->theme = stage->theme;
    cache->scale = stage->scale;
    cache->has_heat = has_heat;
    return true;
}

/* Finds a chunk, or adds an unpainted one. */
static Chunk *chunk_of(BoardCache *cache, int column, int row, double zoom)
{
    for (guint i = 0; i < cache->chunks->len; i++) {
        Chunk *chunk = chunk_number(cache, i);
        if (chunk->column == column && chunk->row == row && chunk->zoom == zoom) {
            return chunk;
        }
    }
    const Chunk unpainted = {.column = column, .row = row, .zoom = zoom};
    g_array_append_val(cache->chunks, unpainted);
    return chunk_number(cache, cache->chunks->len - 1);
}

static int chunk_at(int pixel)
{
    return (int)floor((double)pixel / CHUNK_SIZE);
}

/* Marks the chunks of an area as used, and paints until `deadline`. Returns whether all are
 * there. */
static bool gather(Canvas *canvas, const Stage *stage, double zoom, SDL_Rect area, double deadline)
{
    bool is_whole = true;
    for (int row = chunk_at(area.y); row <= chunk_at(area.y + area.h - 1); row++) {
        for (int column = chunk_at(area.x); column <= chunk_at(area.x + area.w - 1); column++) {
            Chunk *chunk = chunk_of(canvas->board, column, row, zoom);
            if (!chunk->is_current && now() < deadline) {
                chunk_paint(chunk, canvas, stage);
            }
            chunk->last_frame = canvas->board->frame;
            is_whole = is_whole && chunk->is_current;
        }
    }
    return is_whole;
}

/* All that is ever painted, in pixels at `zoom`. */
static SDL_Rect painted_area(const Stage *stage, double zoom)
{
    const Rect bounds = stage->scene->camera.bounds;
    const Rect area = {bounds.x * zoom, bounds.y * zoom, bounds.w * zoom, bounds.h * zoom};
    return pixels_of(rect_inset(area, -MARGIN * stage->scale, -MARGIN * stage->scale));
}

static bool gather_view(Canvas *canvas, const Stage *stage, double deadline)
{
    const SDL_Rect painted = painted_area(stage, stage->zoom);
    SDL_Rect view = stage->viewport;
    view.x -= stage->origin.x;
    view.y -= stage->origin.y;
    SDL_Rect wanted;
    return !SDL_IntersectRect(&painted, &view, &wanted) ||
           gather(canvas, stage, stage->zoom, wanted, deadline);
}

/* The fitted view serves as the base, so one is seldom painted for the purpose. */
static void provide_base(Canvas *canvas, const Stage *stage)
{
    const double fit = zoom_in_pixels(stage->scene->camera.fit.zoom, stage->scale);
    if (canvas->board->base_zoom == 0) {
        gather(canvas, stage, fit, painted_area(stage, fit), INFINITY);
        canvas->board->base_zoom = fit;
    } else if (stage->scene->camera.is_fitted && canvas->board->sharp_zoom == fit) {
        canvas->board->base_zoom = fit;
    }
}

static bool is_spare(const BoardCache *cache, const Chunk *chunk)
{
    return chunk->last_frame != cache->frame && chunk->zoom != cache->base_zoom;
}

/* Drops the chunks of zooms that are past, and the oldest of those that are out of view. */
static void drop_stale(BoardCache *cache, double zoom)
{
    size_t spare = 0;
    guint kept = 0;
    for (guint i = 0; i < cache->chunks->len; i++) {
        const Chunk *chunk = chunk_number(cache, i);
        spare += is_spare(cache, chunk) && chunk->zoom == zoom;
    }
    for (guint i = 0; i < cache->chunks->len; i++) {
        Chunk *chunk = chunk_number(cache, i);
        const bool is_surplus =
            chunk->zoom == zoom ? spare > SPARE_CHUNKS : chunk->zoom != cache->sharp_zoom;
        if (chunk->texture == NULL || (is_spare(cache, chunk) && is_surplus)) {
            spare -= is_spare(cache, chunk) && chunk->zoom == zoom;
            chunk_free(chunk);
        } else {
            *chunk_number(cache, kept++) = *chunk;
        }
    }
    g_array_set_size(cache->chunks, kept);
}

static void draw_zoom(const Canvas *canvas, const Stage *stage, double zoom, double focus)
{
    for (guint i = 0; i < canvas->board->chunks->len; i++) {
        const Chunk *chunk = chunk_number(canvas->board, i);
        if (chunk->zoom == zoom) {
            chunk_draw(chunk, canvas, stage, focus);
        }
    }
}

/* Blending what is stretched is slow, and in a blur nobody would see the fading. */
static void draw_stand_ins(const Canvas *canvas, const Stage *stage)
{
    const BoardCache *cache = canvas->board;
    const double focus = round(stage->moment->focus);
    draw_zoom(canvas, stage, cache->base_zoom, focus);
    if (cache->sharp_zoom != cache->base_zoom && cache->sharp_zoom != stage->zoom) {
        draw_zoom(canvas, stage, cache->sharp_zoom, focus);
    }
}

/* Without a GPU, filling what the chunks will cover anyway takes about a tenth of a frame. */
static void draw_backdrop(Canvas *canvas, const Stage *stage, bool is_whole)
{
    const SDL_Rect view = stage->viewport;
    SDL_Rect painted = painted_area(stage, stage->zoom);
    painted.x += stage->origin.x;
    painted.y += stage->origin.y;
    SDL_Rect hole;
    if (!is_whole || !SDL_IntersectRect(&painted, &view, &hole)) {
        hole = (SDL_Rect){view.x, view.y, 0, 0};
    }
    const Point end = {hole.x + hole.w, hole.y + hole.h};
    const Rect sides[] = {{view.x, view.y, view.w, hole.y - view.y},
                          {view.x, hole.y, hole.x - view.x, hole.h},
                          {end.x, hole.y, view.x + view.w - end.x, hole.h},
                          {view.x, end.y, view.w, view.y + view.h - end.y}};
    for (size_t i = 0; i < SDL_arraysize(sides); i++) {
        draw_box(canvas, sides[i], 0, stage->theme->inks[INK_BACKDROP]);
    }
}

bool board_cache_draw(Canvas *canvas, const Stage *stage, bool may_defer)
{
    BoardCache *cache = canvas->board;
    const bool has_changed = catch_up(canvas, stage);
    if (may_defer) {
        provide_base(canvas, stage);
    }
    cache->frame++;
    bool is_whole = false;
    if (!may_defer || !camera_is_zooming(&stage->scene->camera)) {
        const bool is_hurried = may_defer && !has_changed;
        is_whole = gather_view(canvas, stage, is_hurried ? now() + painting_seconds : INFINITY);
        cache->sharp_zoom = is_whole ? stage->zoom : cache->sharp_zoom;
        drop_stale(cache, stage->zoom);
    }
    draw_backdrop(canvas, stage, is_whole);
    if (!is_whole) {
        draw_stand_ins(canvas, stage);
    }
    draw_zoom(canvas, stage, stage->zoom, stage->moment->focus);
    return is_whole;
}

void board_cache_draw_jumps(const Canvas *canvas, const Stage *stage)
{
    const Uint8 opacity = (Uint8)lround((1 - stage->moment->focus) * UINT8_MAX);
    for (guint i = 0; i < canvas->board->chunks->len && opacity > 0; i++) {
        const Chunk *chunk = chunk_number(canvas->board, i);
        if (chunk->zoom == stage->zoom && chunk->jumps != NULL) {
            SDL_SetTextureAlphaMod(chunk->jumps, opacity);
            copy_stretched(canvas->renderer, chunk->jumps, chunk, stage);
        }
    }
}
