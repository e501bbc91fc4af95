/* Finds an installed font for a character that the embedded ones lack, as in a Japanese file name.
 */
#pragma once

#include <fontconfig/fontconfig.h>
#include <stdbool.h>
#include <stdint.h>

/* Start from zeroes. The system's fonts are listed only when one is first needed. */
typedef struct {
    FcConfig *config;
    FcFontSet *by_preference;
} SystemFonts;

typedef struct {
    const char *path; /* lasts as long as the SystemFonts; NULL if there is no such font */
    int index;        /* within the file */
} SystemFont;

SystemFont system_fonts_find(SystemFonts *fonts, uint32_t code);
void system_fonts_close(SystemFonts *fonts);
