#include "draw.h"

#include "serpentine/core/words.h"

enum { LONGEST_CHARACTER = 32 }; /* in bytes, with its accents */

static const Sprite *disc_sprite(Canvas *canvas, int diameter)
{
    Sprite *sprite = sprite_named(&canvas->sprites, "disc %d", diameter);
    if (sprite->texture == NULL) {
        cairo_t *cr = painting_of_square(diameter);
        art_disc(cr, (Point){0.5, 0.5}, 0.5, palette.white);
        sprite_finish(&canvas->sprites, sprite, cr);
    }
    return sprite;
}

static void fill_rect(const Canvas *canvas, SDL_Rect rect, Colour colour)
{
    if (rect.w <= 0 || rect.h <= 0) {
        return;
    }
    const bool is_opaque = colour_channel(colour, 3) == UINT8_MAX;
    SDL_SetRenderDrawBlendMode(canvas->renderer,
                               is_opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(canvas->renderer, colour_channel(colour, 0), colour_channel(colour, 1),
                           colour_channel(colour, 2), colour_channel(colour, 3));
    SDL_RenderFillRect(canvas->renderer, &rect);
}

/* The corners are the quarters of one disc, and the rest is three plain fills. */
void draw_box(Canvas *canvas, Rect rect, double radius, Colour colour)
{
    const SDL_Rect box = pixels_of(rect);
    const int r = SDL_max(0, SDL_min((int)lround(radius), SDL_min(box.w, box.h) / 2));
    if (r > 0) {
        const Sprite *disc = disc_sprite(canvas, 2 * r);
        for (int corner = 0; corner < 4; corner++) {
            const int right = corner % 2;
            const int bottom = corner / 2;
            const SDL_Rect to = {box.x + right * (box.w - r), box.y + bottom * (box.h - r), r, r};
            sprite_draw_part(&canvas->sprites, disc, &(SDL_Rect){right * r, bottom * r, r, r}, to,
                             colour);
        }
        fill_rect(canvas, (SDL_Rect){box.x + r, box.y, box.w - 2 * r, r}, colour);
        fill_rect(canvas, (SDL_Rect){box.x + r, box.y + box.h - r, box.w - 2 * r, r}, colour);
    }
    fill_rect(canvas, (SDL_Rect){box.x, box.y + r, box.w, box.h - 2 * r}, colour);
}

void draw_centred(const Canvas *canvas, const Sprite *sprite, Point centre, Colour tint)
{
    sprite_draw(&canvas->sprites, sprite, (int)lround(centre.x - sprite->width / 2.0),
                (int)lround(centre.y - sprite->height / 2.0), tint);
}

void draw_disc(Canvas *canvas, Point centre, double diameter, Colour colour)
{
    draw_centred(canvas, disc_sprite(canvas, (int)lround(diameter)), centre, colour);
}

void draw_ring(Canvas *canvas, Rect rect, double radius, double width, Colour colour)
{
    const int size = (int)lround(rect.w);
    Sprite *sprite =
        sprite_named(&canvas->sprites, "ring %d %ld %ld", size, lround(radius), lround(width * 2));
    if (sprite->texture == NULL) {
        cairo_t *cr = painting_begin(size, size);
        const double line = round(width * 2) / 2;
        const Rect path = rect_inset((Rect){0, 0, size, size}, line / 2, line / 2);
        art_rounded(cr, path, clamp(round(radius), 0, path.w / 2));
        art_stroke(cr, palette.white, line);
        sprite_finish(&canvas->sprites, sprite, cr);
    }
    draw_centred(canvas, sprite, rect_centre(rect), colour);
}

static int font_size(double size)
{
    return (int)fmax(1, round(size));
}

/* A text's sprite remembers its width even if it is never painted, as most that are measured
 * aren't. */
static Sprite *text_sprite(Canvas *canvas, Face face, int size, const char *text)
{
    Sprite *sprite = sprite_named(&canvas->sprites, "text %d %d %s", (int)face, size, text);
    if (sprite->advance == 0 && *text != '\0') {
        const TextSize measured = fonts_measure(&canvas->fonts, face, size, text);
        sprite->advance = measured.width;
        sprite->ascent = measured.ascent;
    }
    return sprite;
}

static double column_width(double size)
{
    return 0.6 * font_size(size);
}

double text_width(Canvas *canvas, Face face, double size, const char *text)
{
    if (face == FACE_MONO) {
        return column_width(size) * (double)utf8_columns(text, SDL_strlen(text));
    }
    return text_sprite(canvas, face, font_size(size), text)->advance;
}

static void draw_line(Canvas *canvas, Point at, Face face, double size, Colour colour,
                      const char *text)
{
    Sprite *sprite = text_sprite(canvas, face, font_size(size), text);
    if (sprite->texture == NULL && sprite->advance > 0) {
        sprite_take_surface(&canvas->sprites, sprite,
                            fonts_render(&canvas->fonts, face, font_size(size), text));
    }
    const double baseline = at.y + fonts_cap_height(font_size(size)) / 2;
    sprite_draw(&canvas->sprites, sprite, (int)lround(at.x), (int)lround(baseline) - sprite->ascent,
                colour);
}

/* Accents count as part of their letter. */
static const char *end_of_character(const char *text)
{
    do {
        text = g_utf8_find_next_char(text, NULL);
    } while (*text != '\0' && g_unichar_iszerowidth(g_utf8_get_char_validated(text, -1)));
    return text;
}

/* Fixed-width text is set a character at a time, or the font would join "***" into a ligature. */
void draw_text(Canvas *canvas, Point at, Face face, double size, Colour colour, const char *text)
{
    if (face != FACE_MONO) {
        draw_line(canvas, at, face, size, colour, text);
        return;
    }
    while (*text != '\0') {
        const char *end = end_of_character(text);
        char character[LONGEST_CHARACTER];
        g_strlcpy(character, text, MIN(sizeof character, (size_t)(end - text) + 1));
        text = end;
        if (character[0] != ' ') {
            draw_line(canvas, at, face, size, colour, character);
        }
        at.x += text_width(canvas, face, size, character);
    }
}

void draw_text_centred(Canvas *canvas, Point centre, Face face, double size, Colour colour,
                       const char *text)
{
    centre.x -= text_width(canvas, face, size, text) / 2;
    draw_text(canvas, centre, face, size, colour, text);
}

void draw_tag(Canvas *canvas, Point centre, double size, Colour fill, Colour ink, const char *text)
{
    draw_box(canvas,
             rect_around(centre, text_width(canvas, FACE_BOLD, size, text) + size, size * 1.5),
             size, fill);
    draw_text_centred(canvas, centre, FACE_BOLD, size, ink, text);
}

void draw_pawn(Canvas *canvas, Point centre, double diameter, int32_t pawn, const char *label)
{
    const int size = (int)lround(diameter);
    const bool is_shiny = *label == '\0';
    Sprite *sprite = sprite_named(&canvas->sprites, "pawn %d %d %d", size, pawn, is_shiny);
    if (sprite->texture == NULL) {
        cairo_t *cr = painting_of_square(size);
        art_pawn(cr, palette.pawns[pawn], is_shiny);
        sprite_finish(&canvas->sprites, sprite, cr);
    }
    /* The letter follows the sprite's rounded place, or it would wobble on a moving pawn. */
    centre = (Point){round(centre.x - size / 2.0) + size / 2.0,
                     round(centre.y - size / 2.0) + size / 2.0};
    draw_centred(canvas, sprite, centre, palette.white);
    draw_text_centred(canvas, centre, FACE_BOLD, size * 0.48, palette.white, label);
}

const Sprite *art_sprite(Canvas *canvas, double size, const char *name, void (*art)(cairo_t *cr))
{
    const int pixels = (int)lround(size);
    Sprite *sprite = sprite_named(&canvas->sprites, "art %s %d", name, pixels);
    if (sprite->texture == NULL) {
        cairo_t *cr = painting_of_square(pixels);
        art(cr);
        sprite_finish(&canvas->sprites, sprite, cr);
    }
    return sprite;
}

void draw_art(Canvas *canvas, Point centre, double size, const char *name, void (*art)(cairo_t *cr),
              double opacity)
{
    draw_centred(canvas, art_sprite(canvas, size, name, art), centre,
                 colour_faded(palette.white, opacity));
}

void draw_icon(Canvas *canvas, Rect rect, Icon icon, Colour colour)
{
    const int size = (int)lround(rect.w);
    Sprite *sprite = sprite_named(&canvas->sprites, "icon %d %d", size, (int)icon);
    if (sprite->texture == NULL) {
        cairo_t *cr = painting_of_square(size);
        art_icon(cr, icon);
        sprite_finish(&canvas->sprites, sprite, cr);
    }
    draw_centred(canvas, sprite, rect_centre(rect), colour);
}

void draw_die(Canvas *canvas, Rect rect, int32_t face, double tilt)
{
    enum { TILTS = 90 };
    const int size = (int)lround(rect.w);
    const long notch = lround(tilt / TAU * TILTS);
    Sprite *sprite = sprite_named(&canvas->sprites, "die %d %d %ld", size, face, notch);
    if (sprite->texture == NULL) {
        cairo_t *cr = painting_of_square(size);
        art_die(cr, face, (double)notch * TAU / TILTS);
        sprite_finish(&canvas->sprites, sprite, cr);
    }
    draw_centred(canvas, sprite, rect_centre(rect), palette.white);
}
