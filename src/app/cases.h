/* Bringing cases into the app, and choosing the open one. */
#pragma once

#include "serpentine/app/app.h"

/* Loads what the command line names, or else the examples. */
void cases_start(App *app, const Launch *launch);

void cases_add_paths(App *app, const char *const *paths, size_t count);
void cases_add_text(App *app, const char *text);

/* Reads a frame's worth of the cases that are waiting. */
void cases_read_some(App *app);

/* Opens an entry, or shows why it cannot be opened and leaves the open one be. */
void cases_select(App *app, Entry *entry);

/* Opens the nearest playable case below or above the open one. */
void cases_move(App *app, int direction);

/* Opens an entry with this playable case, which it takes over. */
void cases_open(App *app, Entry *entry, Case *loaded);

/* Lists a valid scenario that has no file, and opens it. */
void cases_add_scenario(App *app, const char *group, const char *name, const Scenario *scenario);

/* The open case now lives in this file. Returns whether an answer file beside it disagrees. */
bool cases_note_saved(App *app, const char *path);

/* watch.c: reloads the open case if its file has changed. Returns whether it had. */
bool cases_check_file(App *app);
