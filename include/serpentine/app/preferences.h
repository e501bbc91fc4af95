/* What the window remembers from one run to the next. */
#pragma once

#include "serpentine/app/screen.h"

enum { MIN_WIDTH = 800, MIN_HEIGHT = 600, SMALLEST_TEXT = 75, LARGEST_TEXT = 200 };

typedef struct {
    ThemeId theme;
    int32_t text_size; /* per cent */
    int32_t width;     /* of the window */
    int32_t height;
} Preferences;

Preferences preferences_standard(void);

/* The settings file in the user's configuration folder, which the caller frees; NULL if the user
 * has no home. */
char *preferences_path(void);

/* A missing file gives the standard preferences. So does a damaged one, with false and a note. */
bool preferences_load(const char *path, Preferences *preferences, Diagnostic *note);

bool preferences_save(const char *path, const Preferences *preferences, Diagnostic *error);
