#include "chunk.h"

#include "draw.h"

/* Stretched further than this, a chunk is only a wash of colour. */
enum { MOST_FAITHFUL_STRETCH = 16 };

static const double receded_opacity = 0.55;

void chunk_free(Chunk *chunk)
{
    if (chunk->texture != NULL) {
        SDL_DestroyTexture(chunk->texture);
    }
    if (chunk->receded != NULL) {
        SDL_DestroyTexture(chunk->receded);
    }
}

static SDL_Rect area_of(const Chunk *chunk)
{
    return (SDL_Rect){chunk->column * CHUNK_SIZE, chunk->row * CHUNK_SIZE, CHUNK_SIZE, CHUNK_SIZE};
}

Patch chunk_patch(const Chunk *chunk, Canvas *canvas, const Stage *stage)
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

void chunk_paint(Chunk *chunk, Canvas *canvas, const Stage *stage)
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

void chunk_draw(const Chunk *chunk, const Canvas *canvas, const Stage *stage, double focus)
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
