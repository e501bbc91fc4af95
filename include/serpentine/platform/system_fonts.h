/* Finds an installed font for a character that the embedded ones lack, as in a Japanese file name.
 * Only programs that draw are linked with this. */
#pragma once

#include <glib.h>

typedef struct SystemFonts SystemFonts;

typedef struct {
    const char *path; /* lasts as long as the SystemFonts; NULL if there is no such font */
    int index;        /* within the file */
} SystemFont;

/* This lists the installed fonts, which is slow. Each thread needs its own. */
SystemFonts *system_fonts_new(void);
void system_fonts_free(SystemFonts *fonts);

SystemFont system_fonts_find(const SystemFonts *fonts, gunichar character);
