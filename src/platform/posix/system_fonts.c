#include "serpentine/platform/system_fonts.h"

#include <fontconfig/fontconfig.h>
#include <stdbool.h>

struct SystemFonts {
    FcConfig *config;
    FcFontSet *by_preference;
};

SystemFonts *system_fonts_new(void)
{
    SystemFonts *fonts = g_new0(SystemFonts, 1);
    fonts->config = FcInitLoadConfigAndFonts();
    FcPattern *pattern = FcNameParse((const FcChar8 *)"sans-serif");
    if (fonts->config != NULL && pattern != NULL) {
        FcResult result = FcResultMatch;
        FcConfigSubstitute(fonts->config, pattern, FcMatchPattern);
        FcDefaultSubstitute(pattern);
        fonts->by_preference = FcFontSort(fonts->config, pattern, FcTrue, NULL, &result);
    }
    FcPatternDestroy(pattern);
    return fonts;
}

/* A font of bitmaps, as for emoji, comes in one size only. */
static bool can_draw(const FcPattern *font, gunichar character)
{
    FcCharSet *characters = NULL;
    FcBool has_outlines = FcFalse;
    return FcPatternGetBool(font, FC_OUTLINE, 0, &has_outlines) == FcResultMatch && has_outlines &&
           FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, character);
}

SystemFont system_fonts_find(const SystemFonts *fonts, gunichar character)
{
    for (int i = 0; fonts->by_preference != NULL && i < fonts->by_preference->nfont; i++) {
        const FcPattern *font = fonts->by_preference->fonts[i];
        FcChar8 *path = NULL;
        int index = 0;
        if (can_draw(font, character) &&
            FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch) {
            FcPatternGetInteger(font, FC_INDEX, 0, &index);
            return (SystemFont){(const char *)path, index};
        }
    }
    return (SystemFont){0};
}

void system_fonts_free(SystemFonts *fonts)
{
    if (fonts->by_preference != NULL) {
        FcFontSetDestroy(fonts->by_preference);
    }
    if (fonts->config != NULL) {
        FcConfigDestroy(fonts->config);
    }
    g_free(fonts);
}
