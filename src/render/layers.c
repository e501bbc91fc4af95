#include "layers.h"

#include "draw.h"
#include "serpentine/core/memory.h"

#include <stdlib.h>

enum { SPARE_CHUNKS = 108, MARGIN = 24 };

/* No further chunk is begun once a frame has spent this long on them. */
static const double painting_seconds = 0.003;

static double now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

void layers_clear(Layers *layers)
{
    for (size_t i = 0; i < layers->count; i++) {
        chunk_free(&layers->chunks[i]);
    }
    free(layers->chunks);
    ground_record_free(&layers->record);
    *layers = (Layers){0};
}

/* Returns whether anything that was painted may now be wrong. */
static bool catch_up(Canvas *canvas, const Stage *stage)
{
    Layers *layers = &canvas->layers;
    const bool has_heat = stage->scene->heat != NULL;
    const bool has_same_style = layers->theme == stage->theme && layers->scale == stage->scale &&
                                layers->has_heat == has_heat;
    if (has_same_style && ground_record_is_current(&layers->record, stage->scene)) {
        return false;
    }
    if (has_same_style && !has_heat && ground_record_is_comparable(&layers->record, stage->scene)) {
        for (Chunk *chunk = layers->chunks; chunk < layers->chunks + layers->count; chunk++) {
            const Patch patch = chunk_patch(chunk, canvas, stage);
            chunk->is_current =
                chunk->is_current && !ground_record_differs(&layers->record, &patch);
        }
        ground_record_free(&layers->record);
    } else {
        layers_clear(layers);
    }
    ground_record_init(&layers->record, stage->scene);
    layers->theme = stage->theme;
    layers->scale = stage->scale;
    layers->has_heat = has_heat;
    return true;
}

/* Finds a chunk, or adds an unpainted one. */
static Chunk *chunk_of(Layers *layers, int column, int row, double zoom)
{
    for (size_t i = 0; i < layers->count; i++) {
        Chunk *chunk = &layers->chunks[i];
        if (chunk->column == column && chunk->row == row && chunk->zoom == zoom) {
            return chunk;
        }
    }
    layers->chunks =
        memory_reserve(layers->chunks, &layers->capacity, layers->count + 1, sizeof(Chunk));
    layers->chunks[layers->count] = (Chunk){.column = column, .row = row, .zoom = zoom};
    return &layers->chunks[layers->count++];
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
            Chunk *chunk = chunk_of(&canvas->layers, column, row, zoom);
            if (!chunk->is_current && now() < deadline) {
                chunk_paint(chunk, canvas, stage);
            }
            chunk->last_frame = canvas->layers.frame;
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
    if (canvas->layers.base_zoom == 0) {
        gather(canvas, stage, fit, painted_area(stage, fit), INFINITY);
        canvas->layers.base_zoom = fit;
    } else if (stage->scene->camera.is_fitted && canvas->layers.sharp_zoom == fit) {
        canvas->layers.base_zoom = fit;
    }
}

static bool is_spare(const Layers *layers, const Chunk *chunk)
{
    return chunk->last_frame != layers->frame && chunk->zoom != layers->base_zoom;
}

/* Drops the chunks of zooms that are past, and the oldest of those that are out of view. */
static void drop_stale(Layers *layers, double zoom)
{
    size_t spare = 0;
    size_t kept = 0;
    for (size_t i = 0; i < layers->count; i++) {
        spare += is_spare(layers, &layers->chunks[i]) && layers->chunks[i].zoom == zoom;
    }
    for (size_t i = 0; i < layers->count; i++) {
        Chunk *chunk = &layers->chunks[i];
        const bool is_surplus =
            chunk->zoom == zoom ? spare > SPARE_CHUNKS : chunk->zoom != layers->sharp_zoom;
        if (chunk->texture == NULL || (is_spare(layers, chunk) && is_surplus)) {
            spare -= is_spare(layers, chunk) && chunk->zoom == zoom;
            chunk_free(chunk);
        } else {
            layers->chunks[kept++] = *chunk;
        }
    }
    layers->count = kept;
}

static void draw_zoom(const Canvas *canvas, const Stage *stage, double zoom, double focus)
{
    for (size_t i = 0; i < canvas->layers.count; i++) {
        if (canvas->layers.chunks[i].zoom == zoom) {
            chunk_draw(&canvas->layers.chunks[i], canvas, stage, focus);
        }
    }
}

/* Blending what is stretched is slow, and in a blur nobody would see the fading. */
static void draw_stand_ins(const Canvas *canvas, const Stage *stage)
{
    const Layers *layers = &canvas->layers;
    const double focus = round(stage->scene->moment.focus);
    draw_zoom(canvas, stage, layers->base_zoom, focus);
    if (layers->sharp_zoom != layers->base_zoom && layers->sharp_zoom != stage->zoom) {
        draw_zoom(canvas, stage, layers->sharp_zoom, focus);
    }
}

bool layers_draw(Canvas *canvas, const Stage *stage, bool may_defer)
{
    Layers *layers = &canvas->layers;
    const bool has_changed = catch_up(canvas, stage);
    if (may_defer) {
        provide_base(canvas, stage);
    }
    layers->frame++;
    bool is_whole = false;
    if (!may_defer || !camera_is_zooming(&stage->scene->camera)) {
        const bool is_hurried = may_defer && !has_changed;
        is_whole = gather_view(canvas, stage, is_hurried ? now() + painting_seconds : INFINITY);
        layers->sharp_zoom = is_whole ? stage->zoom : layers->sharp_zoom;
        drop_stale(layers, stage->zoom);
    }
    if (!is_whole) {
        draw_stand_ins(canvas, stage);
    }
    draw_zoom(canvas, stage, stage->zoom, stage->scene->moment.focus);
    return is_whole;
}
