/* Textures kept under a name, so that what cairo or SDL2_ttf has painted once is only copied from
 * then on. Those that go unused for a while are dropped. */
#pragma once

#include "art.h"

#include <SDL.h>

typedef struct {
    SDL_Texture *texture;   /* NULL until it is painted */
    cairo_surface_t *stamp; /* instead, for a sprite that goes into other paintings */
    int width;
    int height;
    int advance; /* these two are for text */
    int ascent;

    uint64_t last_frame;
} Sprite;

typedef struct {
    SDL_Renderer *renderer;
    GHashTable *by_name;
    uint64_t frame;
    size_t weight_added; /* since the last sweep, in pixels */
} Sprites;

void sprites_init(Sprites *sprites, SDL_Renderer *renderer);
void sprites_free(Sprites *sprites);
void sprites_clear(Sprites *sprites);

/* Ends a frame. Any Sprite pointer from it is no longer to be used. */
void sprites_end_frame(Sprites *sprites);

/* Finds a sprite, or adds an unpainted one. */
Sprite *sprite_named(Sprites *sprites, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Returns a clear surface to paint on; sprite_finish makes the sprite of it, and destroys it. */
cairo_t *painting_begin(int width, int height);
void sprite_finish(Sprites *sprites, Sprite *sprite, cairo_t *cr);
void sprite_take_surface(Sprites *sprites, Sprite *sprite, SDL_Surface *surface);

/* The same, for a stamp. It remembers where the painting's origin lay. */
void sprite_finish_stamp(Sprites *sprites, Sprite *sprite, cairo_t *cr);

/* SDL's software renderer cannot blend cairo's premultiplied pixels. */
void painting_unpremultiply(cairo_surface_t *surface);

/* Copies the pixels as they are. */
SDL_Texture *painting_to_texture(SDL_Renderer *renderer, cairo_surface_t *surface,
                                 SDL_BlendMode blend);

/* Draws a sprite at its own size, multiplied by `tint`. */
void sprite_draw(const Sprites *sprites, const Sprite *sprite, int x, int y, Colour tint);
void sprite_draw_part(const Sprites *sprites, const Sprite *sprite, const SDL_Rect *part,
                      SDL_Rect to, Colour tint);

/* Rounds each edge, so that rectangles which touch still touch. */
SDL_Rect pixels_of(Rect rect);

/* Begins a painting whose square from 0 to 1 is `size` pixels wide. */
cairo_t *painting_of_square(int size);
