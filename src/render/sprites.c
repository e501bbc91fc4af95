#include "sprites.h"

enum { LONGEST_KEY = 1200, SPRITE_OVERHEAD = 1000, SWEEP_WEIGHT = 1000000 };

static void sprite_free(void *data)
{
    Sprite *sprite = data;
    if (sprite->texture != NULL) {
        SDL_DestroyTexture(sprite->texture);
    }
    cairo_surface_destroy(sprite->stamp);
    g_free(sprite);
}

void sprites_init(Sprites *sprites, SDL_Renderer *renderer)
{
    *sprites = (Sprites){
        .renderer = renderer,
        .by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, sprite_free),
    };
}

void sprites_free(Sprites *sprites)
{
    g_hash_table_unref(sprites->by_name);
}

Sprite *sprite_named(Sprites *sprites, const char *format, ...)
{
    char key[LONGEST_KEY];
    va_list arguments;
    va_start(arguments, format);
    format_list_into(key, sizeof key, format, arguments);
    va_end(arguments);

    Sprite *sprite = g_hash_table_lookup(sprites->by_name, key);
    if (sprite == NULL) {
        sprite = g_new0(Sprite, 1);
        g_hash_table_insert(sprites->by_name, g_strdup(key), sprite);
        sprites->weight_added += SPRITE_OVERHEAD;
    }
    sprite->last_frame = sprites->frame;
    return sprite;
}

static void drop_unused_before(Sprites *sprites, uint64_t frame)
{
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, sprites->by_name);
    for (void *sprite = NULL; g_hash_table_iter_next(&iterator, NULL, &sprite);) {
        if (((const Sprite *)sprite)->last_frame < frame) {
            g_hash_table_iter_remove(&iterator);
        }
    }
    sprites->weight_added = 0;
}

void sprites_clear(Sprites *sprites)
{
    drop_unused_before(sprites, UINT64_MAX);
}

void sprites_end_frame(Sprites *sprites)
{
    if (sprites->weight_added > SWEEP_WEIGHT) {
        drop_unused_before(sprites, sprites->frame);
    }
    sprites->frame++;
}

cairo_t *painting_begin(int width, int height)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SDL_max(width, 1), SDL_max(height, 1));
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cr;
}

static uint32_t unpremultiplied(uint32_t pixel)
{
    const uint32_t alpha = pixel >> 24U;
    if (alpha == 0 || alpha == UINT8_MAX) {
        return pixel;
    }
    uint32_t result = alpha << 24U;
    for (unsigned shift = 0; shift < 24; shift += 8) {
        result |= ((pixel >> shift & 0xFFU) * UINT8_MAX + alpha / 2) / alpha << shift;
    }
    return result;
}

/* Rows of 32-bit pixels need no padding, so the surface is one array. */
void painting_unpremultiply(cairo_surface_t *surface)
{
    cairo_surface_flush(surface);
    uint32_t *pixels = (void *)cairo_image_surface_get_data(surface);
    const size_t count = (size_t)cairo_image_surface_get_width(surface) *
                         (size_t)cairo_image_surface_get_height(surface);
    for (size_t i = 0; i < count; i++) {
        pixels[i] = unpremultiplied(pixels[i]);
    }
}

SDL_Texture *painting_to_texture(SDL_Renderer *renderer, cairo_surface_t *surface,
                                 SDL_BlendMode blend)
{
    cairo_surface_flush(surface);
    const Uint32 format =
        blend == SDL_BLENDMODE_NONE ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
    SDL_Texture *texture = SDL_CreateTexture(renderer, format, SDL_TEXTUREACCESS_STREAMING,
                                             cairo_image_surface_get_width(surface),
                                             cairo_image_surface_get_height(surface));
    SDL_UpdateTexture(texture, NULL, cairo_image_surface_get_data(surface),
                      cairo_image_surface_get_stride(surface));
    SDL_SetTextureBlendMode(texture, blend);
    return texture;
}

static void give_texture(Sprites *sprites, Sprite *sprite, cairo_surface_t *surface)
{
    sprite->texture = painting_to_texture(sprites->renderer, surface, SDL_BLENDMODE_BLEND);
    sprite->width = cairo_image_surface_get_width(surface);
    sprite->height = cairo_image_surface_get_height(surface);
    sprites->weight_added += (size_t)sprite->width * (size_t)sprite->height;
}

void sprite_finish(Sprites *sprites, Sprite *sprite, cairo_t *cr)
{
    painting_unpremultiply(cairo_get_target(cr));
    give_texture(sprites, sprite, cairo_get_target(cr));
    cairo_destroy(cr);
}

void sprite_finish_stamp(Sprites *sprites, Sprite *sprite, cairo_t *cr)
{
    Point origin = {0, 0};
    cairo_user_to_device(cr, &origin.x, &origin.y);
    sprite->stamp = cairo_surface_reference(cairo_get_target(cr));
    cairo_destroy(cr);
    cairo_surface_set_device_offset(sprite->stamp, origin.x, origin.y);
    sprites->weight_added += (size_t)cairo_image_surface_get_width(sprite->stamp) *
                             (size_t)cairo_image_surface_get_height(sprite->stamp);
}

void sprite_take_surface(Sprites *sprites, Sprite *sprite, SDL_Surface *surface)
{
    if (surface != NULL) {
        cairo_surface_t *view = cairo_image_surface_create_for_data(
            surface->pixels, CAIRO_FORMAT_ARGB32, surface->w, surface->h, surface->pitch);
        give_texture(sprites, sprite, view);
        cairo_surface_destroy(view);
        SDL_FreeSurface(surface);
    }
}

void sprite_draw_part(const Sprites *sprites, const Sprite *sprite, const SDL_Rect *part,
                      SDL_Rect to, Colour tint)
{
    if (sprite->texture == NULL) {
        return;
    }
    SDL_SetTextureColorMod(sprite->texture, colour_channel(tint, 0), colour_channel(tint, 1),
                           colour_channel(tint, 2));
    SDL_SetTextureAlphaMod(sprite->texture, colour_channel(tint, 3));
    SDL_RenderCopy(sprites->renderer, sprite->texture, part, &to);
}

void sprite_draw(const Sprites *sprites, const Sprite *sprite, int x, int y, Colour tint)
{
    sprite_draw_part(sprites, sprite, NULL, (SDL_Rect){x, y, sprite->width, sprite->height}, tint);
}

SDL_Rect pixels_of(Rect rect)
{
    const int left = (int)lround(rect.x);
    const int top = (int)lround(rect.y);
    return (SDL_Rect){left, top, (int)lround(rect.x + rect.w) - left,
                      (int)lround(rect.y + rect.h) - top};
}

cairo_t *painting_of_square(int size)
{
    cairo_t *cr = painting_begin(size, size);
    cairo_scale(cr, SDL_max(size, 1), SDL_max(size, 1));
    return cr;
}
