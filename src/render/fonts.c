#include "fonts.h"

#include "serpentine/app/embedded.h"
#include "serpentine/core/utf8.h"

static const char *const files[FACE_COUNT] = {
    [FACE_TEXT] = "Inter-Medium.otf",
    [FACE_BOLD] = "Inter-SemiBold.otf",
    [FACE_MONO] = "JetBrainsMono-Regular.ttf",
};

/* SDL2_ttf keeps one FreeType library for the whole process. Threads may use fonts of their own at
 * once, but must take turns to open and close them, and to start and stop the library. */
static SDL_SpinLock *library_lock(void)
{
    static SDL_SpinLock lock;
    return &lock;
}

bool fonts_open(Fonts *fonts)
{
    SDL_AtomicLock(library_lock());
    fonts->has_library = TTF_Init() == 0;
    SDL_AtomicUnlock(library_lock());
    return fonts->has_library && fonts_get(fonts, FACE_TEXT, 13, "") != NULL;
}

static void close_font(OpenFont *open)
{
    for (size_t i = 0; i < STAMPS; i++) {
        cairo_surface_destroy(open->stamps[i]);
    }
    if (open->font != NULL) {
        SDL_AtomicLock(library_lock());
        TTF_CloseFont(open->font);
        SDL_AtomicUnlock(library_lock());
    }
    *open = (OpenFont){0};
}

void fonts_close(Fonts *fonts)
{
    for (size_t i = 0; i < OPEN_FONTS; i++) {
        close_font(&fonts->open[i]);
    }
    system_fonts_close(&fonts->system);
    if (fonts->has_library) {
        SDL_AtomicLock(library_lock());
        TTF_Quit();
        SDL_AtomicUnlock(library_lock());
        fonts->has_library = false;
    }
}

static OpenFont *find_font(Fonts *fonts, Face face, SystemFont system, int size)
{
    OpenFont *oldest = &fonts->open[0];
    for (size_t i = 0; i < OPEN_FONTS; i++) {
        OpenFont *open = &fonts->open[i];
        if (open->font != NULL && open->face == face && open->size == size &&
            open->system_path == system.path) {
            open->last_use = ++fonts->uses;
            return open;
        }
        oldest = open->last_use < oldest->last_use ? open : oldest;
    }
    close_font(oldest);
    const EmbeddedFile *file = embedded_find(&embedded_fonts, files[face]);
    SDL_AtomicLock(library_lock());
    TTF_Font *font =
        system.path != NULL
            ? TTF_OpenFontIndex(system.path, size, system.index)
            : TTF_OpenFontRW(SDL_RWFromConstMem(file->bytes, (int)file->size), 1, size);
    SDL_AtomicUnlock(library_lock());
    if (font != NULL) {
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
    }
    *oldest = (OpenFont){.font = font,
                         .face = face,
                         .system_path = system.path,
                         .size = size,
                         .last_use = ++fonts->uses};
    return oldest;
}

/* 0 if it has them all. */
static uint32_t first_lacking(TTF_Font *font, const char *text)
{
    uint32_t code = 0;
    for (size_t size = 1; size > 0 && *text != '\0'; text += size) {
        size = utf8_decode(text, SDL_strlen(text), &code);
        if (size > 1 && !TTF_GlyphIsProvided32(font, code)) {
            return code;
        }
    }
    return 0;
}

TTF_Font *fonts_get(Fonts *fonts, Face face, int size, const char *text)
{
    TTF_Font *own = find_font(fonts, face, (SystemFont){0}, size)->font;
    const uint32_t lacking = own == NULL ? 0 : first_lacking(own, text);
    if (lacking == 0) {
        return own;
    }
    TTF_Font *other =
        find_font(fonts, face, system_fonts_find(&fonts->system, lacking), size)->font;
    return other != NULL ? other : own;
}

/* Both families have capitals of about this height. */
double fonts_cap_height(int size)
{
    return 0.73 * size;
}

static cairo_surface_t *make_stamp(TTF_Font *font, char letter)
{
    SDL_Surface *glyph =
        TTF_RenderUTF8_Blended(font, (char[]){letter, '\0'}, (SDL_Color){255, 255, 255, 255});
    if (glyph == NULL) {
        return cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    }
    cairo_surface_t *stamp = cairo_image_surface_create(CAIRO_FORMAT_A8, glyph->w, glyph->h);
    unsigned char *mask = cairo_image_surface_get_data(stamp);
    const int stride = cairo_image_surface_get_stride(stamp);
    for (int y = 0; y < glyph->h; y++) {
        const uint32_t *row = (const uint32_t *)glyph->pixels + (ptrdiff_t)y * glyph->pitch / 4;
        for (int x = 0; x < glyph->w; x++) {
            mask[y * stride + x] = (unsigned char)(row[x] >> 24U);
        }
    }
    cairo_surface_mark_dirty(stamp);
    SDL_FreeSurface(glyph);
    return stamp;
}

static void stamp_text(OpenFont *open, cairo_t *cr, Point at, const char *text)
{
    for (; *text != '\0'; text++) {
        cairo_surface_t **stamp = &open->stamps[(unsigned char)*text % STAMPS];
        if (*stamp == NULL) {
            *stamp = make_stamp(open->font, *text);
        }
        cairo_mask_surface(cr, *stamp, at.x, at.y);
        int advance = 0;
        TTF_GlyphMetrics(open->font, (unsigned char)*text, NULL, NULL, NULL, NULL, &advance);
        at.x += advance;
    }
}

void fonts_stamp(Fonts *fonts, cairo_t *cr, Point at, const LabelStyle *style, const char *text)
{
    static const Point around[] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0},
                                   {1, 0},   {-1, 1}, {0, 1},  {1, 1}};

    OpenFont *open = find_font(fonts, FACE_BOLD, (SystemFont){0}, style->size);
    if (open->font == NULL) {
        return;
    }
    at = (Point){round(at.x),
                 round(at.y + fonts_cap_height(style->size)) - TTF_FontAscent(open->font)};
    if (colour_channel(style->halo, 3) != 0) {
        art_colour(cr, style->halo);
        for (size_t i = 0; i < SDL_arraysize(around); i++) {
            stamp_text(open, cr, point_moved(at, around[i], fmax(1, round(style->size / 10.0))),
                       text);
        }
    }
    art_colour(cr, style->colour);
    stamp_text(open, cr, at, text);
}
