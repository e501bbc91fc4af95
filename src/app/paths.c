#include "paths.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_STEM = 40 };

bool path_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

char *path_typed(const char *text)
{
    const char *home = getenv("HOME");
    const bool is_in_home = home != NULL && strncmp(text, "~/", 2) == 0;
    Buffer path = {0};
    buffer_printf(&path, "%s%s", is_in_home ? home : "", is_in_home ? text + 1 : text);
    return buffer_take(&path);
}

/* "Classic board" becomes "classic-board". */
static void add_slug(Buffer *out, const char *words)
{
    const size_t start = out->length;
    bool is_after_gap = false;
    for (; *words != '\0' && out->length - start < LONGEST_STEM; words++) {
        if (!is_digit(*words) && lower_case(*words) == upper_case(*words)) {
            is_after_gap = out->length > start;
            continue;
        }
        buffer_printf(out, "%s%c", is_after_gap ? "-" : "", lower_case(*words));
        is_after_gap = false;
    }
    buffer_add(out, out->length == start ? "scenario" : "");
}

char *path_proposed(const App *app, const char *ending)
{
    const char *file = app->entry->source->path;
    const char *title = app_scenario(app)->title;
    Buffer path = {0};
    char folder[PATH_MAX];
    if (file != NULL) {
        buffer_add_bytes(&path, file, path_stem_length(file));
    } else {
        buffer_printf(&path, "%s/", getcwd(folder, sizeof folder) == NULL ? "." : folder);
        add_slug(&path, title == NULL ? app->entry->name : title);
    }
    const size_t stem = path.length;
    buffer_add(&path, ending);
    for (int number = 2; path_exists(path.data); number++) {
        buffer_set_length(&path, stem);
        buffer_printf(&path, "-%d%s", number, ending);
    }
    return buffer_take(&path);
}

void path_set_pending(App *app, const char *path)
{
    buffer_set_length(&app->pending_path, 0);
    buffer_add(&app->pending_path, path);
}
