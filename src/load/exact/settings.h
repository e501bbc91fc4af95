/* The "# key: value" lines above a scenario. */
#pragma once

#include "serpentine/core/puzzle.h"
#include "text.h"

/* The settings of one scenario. */
typedef struct {
    Text *text;
    const Registry *registry;
    GArray *lines; /* where each one's '#' is in the plain text, as a guint */
} Settings;

/* Whether the line has the shape of a setting, and whether some puzzle also knows its key. */
bool is_setting(const char *line);
bool is_known_setting(const Registry *registry, const char *line);

/* Leaves `puzzle` alone unless a setting names one. */
bool settings_find_puzzle(const Settings *settings, const Puzzle **puzzle, Diagnostic *error);

/* Sets the title and the rules. Whatever it leaves out gets a note. */
bool settings_apply(const Settings *settings, Scenario *scenario, Notes *notes, Diagnostic *error);
