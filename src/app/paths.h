/* Paths that the user types, or is offered. The caller frees them. */
#pragma once

#include "serpentine/app/app.h"

/* With a leading "~/" made the home folder, as a shell would. */
char *path_typed(const char *text);

/* A name for a new file about the open case, beside its file if it has one, that is not taken. */
char *path_proposed(const App *app, const char *ending);

bool path_exists(const char *path);

/* Keeps a path while the user is asked whether to replace what is there. */
void path_set_pending(App *app, const char *path);
