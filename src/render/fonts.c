#include "fonts.h"

#include "serpentine/core/embedded.h"

static const char *const files[FACE_COUNT] = {
    [FACE_TEXT] = "Inter-Medium.otf",
    [FACE_BOLD] = "Inter-SemiBold.otf",
    [FACE_MONO] = "JetBrainsMono-Regular.ttf",
};

static const SDL_Color white = {255, 255, 255, 255};

/* SDL2_ttf keeps one FreeType library for the whole process. Threads may use fonts of their own at
 * once, but must take turns to open and close them, and to start and stop the library. */
static GMutex *library_lock(void)
{
    static GMutex lock;
    return &lock;
}

static void close_font(OpenFont *open)
{
    for (size_t i = 0; i < STAMPS; i++) {
        cairo_surface_destroy(open->stamps[i]);
    }
    if (open->font != NULL) {
        g_mutex_lock(library_lock());
        TTF_CloseFont(open->font);
        g_mutex_unlock(library_lock());
    }
    *open = (OpenFont){0};
}

void fonts_close(Fonts *fonts)
{
    for (size_t i = 0; i < OPEN_FONTS; i++) {
        close_font(&fonts->open[i]);
    }
    g_clear_pointer(&fonts->system, system_fonts_free);
    if (fonts->has_library) {
        g_mutex_lock(library_lock());
        TTF_Quit();
        g_mutex_unlock(library_lock());
        fonts->has_library = false;
    }
}

static OpenFont *find_font(Fonts *fonts, Face face, SystemFont system, int size)
{
    OpenFont *oldest = &fonts->open[0];
    for (size_t i = 0; i < OPEN_FONTS; i++) {
        OpenFont *open = &fonts->open[i];
        if (open->font != NULL && open->face == face && open->size == size &&
            open->system.path == system.path && open->system.index == system.index) {
            open->last_use = ++fonts->uses;
            return open;
        }
        oldest = open->last_use < oldest->last_use ? open : oldest;
    }
    close_font(oldest);
    const EmbeddedFile *file = embedded_find(&embedded_fonts, files[face]);
    g_mutex_lock(library_lock());
    TTF_Font *font =
        system.path != NULL
            ? TTF_OpenFontIndex(system.path, size, system.index)
            : TTF_OpenFontRW(SDL_RWFromConstMem(file->bytes, (int)file->size), 1, size);
    g_mutex_unlock(library_lock());
    if (font != NULL) {
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
    }
    *oldest = (OpenFont){
        .font = font, .face = face, .system = system, .size = size, .last_use = ++fonts->uses};
    return oldest;
}

bool fonts_open(Fonts *fonts)
{
    g_mutex_lock(library_lock());
    fonts->has_library = TTF_Init() == 0;
    g_mutex_unlock(library_lock());
    return fonts->has_library && find_font(fonts, FACE_TEXT, (SystemFont){0}, 13)->font != NULL;
}

/* A stretch of text that is all set in one font. */
typedef struct {
    TTF_Font *font;
    char *text;
} TextRun;

/* `current` is the font of the character before, or NULL. It keeps the accents that follow a
 * letter, and goes on where it can, so that kana and kanji match. */
static TTF_Font *font_for(Fonts *fonts, Face face, int size, gunichar character, TTF_Font *current)
{
    if (current != NULL && g_unichar_iszerowidth(character)) {
        return current;
    }
    TTF_Font *own = find_font(fonts, face, (SystemFont){0}, size)->font;
    if (own == NULL || character <= '~' || TTF_GlyphIsProvided32(own, character)) {
        return own;
    }
    if (current != NULL && TTF_GlyphIsProvided32(current, character)) {
        return current;
    }
    if (fonts->system == NULL) {
        fonts->system = system_fonts_new();
    }
    TTF_Font *other =
        find_font(fonts, face, system_fonts_find(fonts->system, character), size)->font;
    return other != NULL ? other : own;
}

/* Takes the first run off a text. The caller frees the run's text, and uses its font before many
 * more are opened. Code is cut after each sign, or the font would join "!=" into one. */
static TextRun take_run(Fonts *fonts, Face face, int size, const char **text)
{
    const char *start = *text;
    TTF_Font *font = font_for(fonts, face, size, g_utf8_get_char(start), NULL);
    do {
        *text = g_utf8_next_char(*text);
    } while (**text != '\0' && !(face == FACE_MONO && g_ascii_ispunct((*text)[-1])) &&
             font_for(fonts, face, size, g_utf8_get_char(*text), font) == font);
    return (TextRun){font, g_strndup(start, (gsize)(*text - start))};
}

TextSize fonts_measure(Fonts *fonts, Face face, int size, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    TextSize whole = {0};
    for (const char *rest = valid; *rest != '\0';) {
        const TextRun run = take_run(fonts, face, size, &rest);
        int width = 0;
        int height = 0;
        if (run.font != NULL && TTF_SizeUTF8(run.font, run.text, &width, &height) == 0) {
            const int ascent = TTF_FontAscent(run.font);
            whole.width += width;
            whole.ascent = MAX(whole.ascent, ascent);
            whole.descent = MAX(whole.descent, height - ascent);
        }
        g_free(run.text);
    }
    return whole;
}

SDL_Surface *fonts_render(Fonts *fonts, Face face, int size, const char *text)
{
    const TextSize whole = fonts_measure(fonts, face, size, text);
    SDL_Surface *line = SDL_CreateRGBSurfaceWithFormat(0, whole.width, whole.ascent + whole.descent,
                                                       32, SDL_PIXELFORMAT_ARGB8888);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    int x = 0;
    for (const char *rest = valid; line != NULL && *rest != '\0';) {
        const TextRun run = take_run(fonts, face, size, &rest);
        SDL_Surface *letters =
            run.font == NULL ? NULL : TTF_RenderUTF8_Blended(run.font, run.text, white);
        if (letters != NULL) {
            SDL_SetSurfaceBlendMode(letters, SDL_BLENDMODE_NONE);
            SDL_BlitSurface(letters, NULL, line,
                            &(SDL_Rect){.x = x, .y = whole.ascent - TTF_FontAscent(run.font)});
            x += letters->w;
            SDL_FreeSurface(letters);
        }
        g_free(run.text);
    }
    return line;
}

/* Both families have capitals of about this height. */
double fonts_cap_height(int size)
{
    return 0.73 * size;
}

static cairo_surface_t *make_stamp(TTF_Font *font, char letter)
{
    SDL_Surface *glyph = TTF_RenderUTF8_Blended(font, (char[]){letter, '\0'}, white);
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
