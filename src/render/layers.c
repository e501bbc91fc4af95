#include "layers.h"

#include "serpentine/core/memory.h"

#include <stdlib.h>

enum {
    CHUNK_SIZE = 192,
    OVERVIEW_SIZE = 512,
    CHUNKS_PER_FRAME = 2,
    SPARE_CHUNKS = 48,
    MOST_CHUNKS = 768,
    MARGIN = 24
};

static const double receded_opacity = 0.55;

typedef struct {
    Layers *layers;
    SDL_Renderer *renderer;
    Fonts *fonts;
    const Stage *stage;
} Job;

Point stage_point(const Stage *stage, Point place)
{
    return point_moved((Point){stage->origin.x, stage->origin.y}, place, stage->zoom);
}

Rect stage_cell(const Stage *stage, Cell cell)
{
    return rect_around(stage_point(stage, place_of_cell(&stage->scenario->board, cell)),
                       stage->zoom, stage->zoom);
}

Rect stage_view(const Stage *stage)
{
    const SDL_Rect view = stage->viewport;
    return (Rect){(view.x - stage->origin.x) / stage->zoom,
                  (view.y - stage->origin.y) / stage->zoom, view.w / stage->zoom,
                  view.h / stage->zoom};
}

static void chunk_free(Chunk *chunk)
{
    if (chunk->texture != NULL) {
        SDL_DestroyTexture(chunk->texture);
    }
    if (chunk->receded != NULL) {
        SDL_DestroyTexture(chunk->receded);
    }
    *chunk = (Chunk){0};
}

void layers_clear(Layers *layers)
{
    for (size_t i = 0; i < layers->count; i++) {
        chunk_free(&layers->chunks[i]);
    }
    chunk_free(&layers->overview);
    free(layers->chunks);
    *layers = (Layers){0};
}

static void paint_onto(cairo_t *cr, cairo_t *layer, double opacity)
{
    cairo_save(cr);
    cairo_identity_matrix(cr);
    cairo_set_source_surface(cr, cairo_get_target(layer), 0, 0);
    cairo_paint_with_alpha(cr, opacity);
    cairo_restore(cr);
}

static SDL_Texture *compose(const Job *job, const Patch *patch, cairo_t *const parts[3],
                            double opacity)
{
    cairo_t *cr = patch_begin(patch);
    paint_onto(cr, parts[0], 1);
    paint_onto(cr, parts[1], opacity);
    paint_onto(cr, parts[2], 1);
    SDL_Texture *texture =
        painting_to_texture(job->renderer, cairo_get_target(cr), SDL_BLENDMODE_NONE);
    cairo_destroy(cr);
    return texture;
}

static void paint_chunk(const Job *job, Chunk *chunk, SDL_Rect area, double scale)
{
    const Stage *stage = job->stage;
    const Patch patch = {stage->scene, stage->theme, job->fonts, chunk->zoom, scale, area};
    cairo_t *const parts[] = {patch_begin(&patch), patch_begin(&patch), patch_begin(&patch)};
    ground_paint_tiles(parts[0], &patch);
    const bool has_jumps = ground_paint_jumps(parts[1], &patch);
    ground_paint_labels(parts[2], &patch);

    chunk->texture = compose(job, &patch, parts, stage->scene->heat == NULL ? 1 : receded_opacity);
    chunk->receded = has_jumps ? compose(job, &patch, parts, receded_opacity) : NULL;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        cairo_destroy(parts[i]);
    }
}

static SDL_Rect chunk_area(int column, int row)
{
    return (SDL_Rect){column * CHUNK_SIZE, row * CHUNK_SIZE, CHUNK_SIZE, CHUNK_SIZE};
}

/* Copies only what is in view: the software renderer would first stretch all of it. */
static void copy_stretched(const Job *job, SDL_Texture *texture, SDL_Rect area, double stretch)
{
    const Stage *stage = job->stage;
    const Rect view = {(stage->viewport.x - stage->origin.x) / stretch,
                       (stage->viewport.y - stage->origin.y) / stretch, stage->viewport.w / stretch,
                       stage->viewport.h / stretch};
    const SDL_Rect wanted = {(int)floor(view.x), (int)floor(view.y), (int)ceil(view.w) + 1,
                             (int)ceil(view.h) + 1};
    SDL_Rect part;
    if (SDL_IntersectRect(&area, &wanted, &part)) {
        const SDL_Rect from = {part.x - area.x, part.y - area.y, part.w, part.h};
        const SDL_Rect to =
            pixels_of((Rect){stage->origin.x + part.x * stretch, stage->origin.y + part.y * stretch,
                             part.w * stretch, part.h * stretch});
        SDL_RenderCopy(job->renderer, texture, &from, &to);
    }
}

static void draw_chunk(const Job *job, const Chunk *chunk, SDL_Rect area)
{
    const double focus = chunk->receded == NULL ? 0 : job->stage->scene->moment.focus;
    const double stretch = job->stage->zoom / chunk->zoom;
    if (focus < 1) {
        copy_stretched(job, chunk->texture, area, stretch);
    }
    if (focus > 0) {
        SDL_SetTextureBlendMode(chunk->receded,
                                focus < 1 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
        SDL_SetTextureAlphaMod(chunk->receded, (Uint8)lround(focus * UINT8_MAX));
        copy_stretched(job, chunk->receded, area, stretch);
    }
}

/* All that is ever painted, in pixels at `zoom`. */
static SDL_Rect painted_area(const Stage *stage, double zoom, double scale)
{
    const Rect bounds = stage->scene->camera.bounds;
    const Rect area = {bounds.x * zoom, bounds.y * zoom, bounds.w * zoom, bounds.h * zoom};
    return pixels_of(rect_inset(area, -MARGIN * scale, -MARGIN * scale));
}

static void draw_overview(const Job *job)
{
    Layers *layers = job->layers;
    if (layers->overview.texture == NULL) {
        const Camera *camera = &job->stage->scene->camera;
        const double zoom =
            fmin(OVERVIEW_SIZE / fmax(camera->bounds.w, camera->bounds.h), camera->fit.zoom);
        const double scale = zoom / camera->fit.zoom;
        layers->overview.zoom = zoom < LEAST_DETAILED_ZOOM ? zoom : floor(zoom);
        layers->overview_area = painted_area(job->stage, layers->overview.zoom, scale);
        paint_chunk(job, &layers->overview, layers->overview_area, scale);
    }
    draw_chunk(job, &layers->overview, layers->overview_area);
}

static Chunk *find_chunk(const Layers *layers, int column, int row, double zoom)
{
    for (size_t i = 0; i < layers->count; i++) {
        Chunk *chunk = &layers->chunks[i];
        if (chunk->column == column && chunk->row == row && chunk->zoom == zoom) {
            return chunk;
        }
    }
    return NULL;
}

static Chunk *add_chunk(const Job *job, int column, int row)
{
    Layers *layers = job->layers;
    layers->chunks =
        memory_reserve(layers->chunks, &layers->capacity, layers->count + 1, sizeof(Chunk));
    Chunk *chunk = &layers->chunks[layers->count++];
    *chunk = (Chunk){.column = column, .row = row, .zoom = job->stage->zoom};
    paint_chunk(job, chunk, chunk_area(column, row), job->stage->scale);
    return chunk;
}

static int chunk_at(int pixel)
{
    return (int)floor((double)pixel / CHUNK_SIZE);
}

/* Marks the chunks in view as used, painting up to `allowance`. Returns whether all are there. */
static bool gather_chunks(const Job *job, int allowance)
{
    const Stage *stage = job->stage;
    const SDL_Rect painted = painted_area(stage, stage->zoom, stage->scale);
    SDL_Rect view = stage->viewport;
    view.x -= stage->origin.x;
    view.y -= stage->origin.y;
    SDL_Rect wanted;
    if (!SDL_IntersectRect(&painted, &view, &wanted)) {
        return true;
    }
    bool is_complete = true;
    for (int row = chunk_at(wanted.y); row <= chunk_at(wanted.y + wanted.h - 1); row++) {
        for (int column = chunk_at(wanted.x); column <= chunk_at(wanted.x + wanted.w - 1);
             column++) {
            Chunk *chunk = find_chunk(job->layers, column, row, stage->zoom);
            if (chunk == NULL && allowance-- > 0) {
                chunk = add_chunk(job, column, row);
            }
            if (chunk != NULL) {
                chunk->last_frame = job->layers->frame;
            }
            is_complete = is_complete && chunk != NULL;
        }
    }
    return is_complete;
}

/* Once the view is whole, other zooms go, and so do the spare chunks that have waited longest. */
static void drop_stale(Layers *layers, double zoom)
{
    size_t spare = 0;
    size_t kept = 0;
    for (size_t i = 0; i < layers->count; i++) {
        spare += layers->chunks[i].last_frame != layers->frame;
    }
    for (size_t i = 0; i < layers->count; i++) {
        Chunk *chunk = &layers->chunks[i];
        if (chunk->last_frame != layers->frame && (chunk->zoom != zoom || spare > SPARE_CHUNKS)) {
            chunk_free(chunk);
            spare--;
        } else {
            layers->chunks[kept++] = *chunk;
        }
    }
    layers->count = kept;
}

bool layers_draw(Layers *layers, SDL_Renderer *renderer, Fonts *fonts, const Stage *stage,
                 bool may_defer)
{
    const Job job = {layers, renderer, fonts, stage};
    const bool has_heat = stage->scene->heat != NULL;
    if (layers->has_heat != has_heat || layers->revision != stage->scene->revision ||
        layers->theme != stage->theme || layers->scale != stage->scale) {
        layers_clear(layers);
        *layers = (Layers){.revision = stage->scene->revision,
                           .theme = stage->theme,
                           .scale = stage->scale,
                           .has_heat = has_heat};
        may_defer = false;
    }
    layers->frame++;
    const int prompt =
        camera_is_zooming(&stage->scene->camera) ? 0 : CHUNKS_PER_FRAME * (int)ceil(stage->scale);
    const bool is_complete = gather_chunks(&job, may_defer ? prompt : INT32_MAX);
    if (is_complete || layers->count > MOST_CHUNKS) {
        drop_stale(layers, stage->zoom);
    }
    if (!is_complete) {
        draw_overview(&job);
    }
    /* Later chunks are the fresher ones, and those of this frame go on top of all. */
    for (int is_current = 0; is_current <= 1; is_current++) {
        for (size_t i = 0; i < layers->count; i++) {
            const Chunk *chunk = &layers->chunks[i];
            if (is_current ? chunk->last_frame == layers->frame
                           : !is_complete && chunk->zoom != stage->zoom) {
                draw_chunk(&job, chunk, chunk_area(chunk->column, chunk->row));
            }
        }
    }
    return is_complete;
}
