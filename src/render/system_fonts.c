#include "system_fonts.h"

#include <stddef.h>

static void list_fonts(SystemFonts *fonts)
{
    fonts->config = FcInitLoadConfigAndFonts();
    FcPattern *pattern = FcNameParse((const FcChar8 *)"sans-serif");
    if (fonts->config != NULL && pattern != NULL) {
        FcResult result = FcResultMatch;
        FcConfigSubstitute(fonts->config, pattern, FcMatchPattern);
        FcDefaultSubstitute(pattern);
        fonts->by_preference = FcFontSort(fonts->config, pattern, FcTrue, NULL, &result);
    }
    FcPatternDestroy(pattern);
}

/* A font of bitmaps, as for emoji, comes in one size only. */
static bool can_draw(const FcPattern *font, uint32_t code)
{
    FcCharSet *characters = NULL;
    FcBool has_outlines = FcFalse;
    return FcPatternGetBool(font, FC_OUTLINE, 0, &has_outlines) == FcResultMatch && has_outlines &&
           FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, code);
}

SystemFont system_fonts_find(SystemFonts *fonts, uint32_t code)
{
    if (fonts->config == NULL) {
        list_fonts(fonts);
    }
    for (int i = 0; fonts->by_preference != NULL && i < fonts->by_preference->nfont; i++) {
        const FcPattern *font = fonts->by_preference->fonts[i];
        FcChar8 *path = NULL;
        int index = 0;
        if (can_draw(font, code) && FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch) {
            FcPatternGetInteger(font, FC_INDEX, 0, &index);
            return (SystemFont){(const char *)path, index};
        }
    }
    return (SystemFont){0};
}

void system_fonts_close(SystemFonts *fonts)
{
    if (fonts->by_preference != NULL) {
        FcFontSetDestroy(fonts->by_preference);
    }
    if (fonts->config != NULL) {
        FcConfigDestroy(fonts->config);
    }
    *fonts = (SystemFonts){0};
}
