/* What the window remembers from one run to the next. */
#pragma once

#include "serpentine/app/screen.h"

enum { MIN_WIDTH = 800, MIN_HEIGHT = 600, SMALLEST_TEXT = 75, LARGEST_TEXT = 200 };

/* Both are empty if there is none. */
typedef struct {
    char uri[1024];
    char puzzle[32];
} LastProgram;

typedef struct {
    ThemeId theme;
    int32_t text_size; /* per cent */
    int32_t width;     /* of the window */
    int32_t height;
    LastProgram program;
} Preferences;

Preferences preferences_standard(void);

/* The settings file in the user's configuration folder, which the caller frees. */
char *preferences_path(void);

/* A missing file gives the standard preferences. So does a damaged one, with false and a note. */
bool preferences_load(const char *path, Preferences *preferences, Diagnostic *note);

/* Writes only what differs between the two, so that what another window has written stays. */
bool preferences_save_changes(const char *path, Preferences before, Preferences after,
                              Diagnostic *error);
