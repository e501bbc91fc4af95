#include "slide_folder.h"

#include "serpentine/core/words.h"
#include "serpentine/load/save.h"
#include "serpentine/platform/files.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

enum { LEAST_DIGITS = 4, NEW_FOLDER_MODE = 0777 };

/* Slides wait in memory as long as they can, since nothing is left there if we are killed. */
enum { MOST_HELD_BYTES = 64 << 20 };

static const char prefix[] = "step-";
static const char suffix[] = ".png";

static Phrase slide_name(const SlideFolder *folder, size_t step)
{
    Phrase name;
    format_into(name.text, sizeof name.text, "%s%0*zu%s", prefix, folder->digits, step, suffix);
    return name;
}

static char *slide_path(const SlideFolder *folder, const char *parent, size_t index)
{
    return g_build_filename(parent, slide_name(folder, folder->first + index).text, NULL);
}

/* The step that a file is the slide of, or NOWHERE if no export would give it that name. */
static size_t step_of_name(const char *name)
{
    if (!g_str_has_prefix(name, prefix)) {
        return NOWHERE;
    }
    const char *number = name + strlen(prefix);
    const size_t digits = strspn(number, "0123456789");
    const bool is_slide = digits >= LEAST_DIGITS && strcmp(number + digits, suffix) == 0;
    return is_slide ? (size_t)g_ascii_strtoull(number, NULL, 10) : NOWHERE;
}

static bool folder_failed(Diagnostic *error)
{
    return diagnostic_set(error, NOWHERE, "cannot write to this folder: %s", g_strerror(errno));
}

static void remove_staging(const char *staging)
{
    GDir *listing = g_dir_open(staging, 0, NULL);
    if (listing == NULL) {
        return;
    }
    for (const char *name; (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *path = g_build_filename(staging, name, NULL);
        if (g_str_has_prefix(name, prefix)) {
            g_unlink(path);
        }
    }
    g_dir_close(listing);
    g_rmdir(staging);
}

/* Clears away what killed exports have left. One that is still at work here then fails, which is
 * better than two that replace each other's slides. */
static bool remove_abandoned(const SlideFolder *folder, Diagnostic *error)
{
    g_autoptr(GDir) listing = g_dir_open(folder->path, 0, NULL);
    if (listing == NULL) {
        return folder_failed(error);
    }
    for (const char *name; (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *path = g_build_filename(folder->path, name, NULL);
        if (g_pattern_match_simple(".serpentine-??????", name) &&
            !g_file_test(path, G_FILE_TEST_IS_SYMLINK)) {
            remove_staging(path);
        }
    }
    return true;
}

bool slide_folder_open(SlideFolder *folder, const char *path, size_t first, size_t last,
                       Diagnostic *error)
{
    const int digits = g_snprintf(NULL, 0, "%zu", last);
    *folder = (SlideFolder){
        .path = path,
        .first = first,
        .digits = MAX(digits, LEAST_DIGITS),
        .held = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref),
    };
    folder->is_new = g_mkdir(path, NEW_FOLDER_MODE) == 0;
    if ((!folder->is_new && errno != EEXIST) || !file_is_writable(path)) {
        return folder_failed(error);
    }
    return remove_abandoned(folder, error);
}

static bool stage_held(SlideFolder *folder, Diagnostic *error)
{
    if (folder->staging == NULL) {
        g_autofree char *staging = g_build_filename(folder->path, ".serpentine-XXXXXX", NULL);
        if (g_mkdtemp(staging) == NULL) {
            return folder_failed(error);
        }
        folder->staging = g_steal_pointer(&staging);
    }
    for (guint i = 0; i < folder->held->len; i++) {
        g_autofree char *path = slide_path(folder, folder->staging, folder->staged++);
        GBytes *png = g_ptr_array_index(folder->held, i);
        if (!file_write_whole(path, g_bytes_get_data(png, NULL), g_bytes_get_size(png), error)) {
            return false;
        }
    }
    g_ptr_array_set_size(folder->held, 0);
    folder->held_bytes = 0;
    return true;
}

bool slide_folder_add(SlideFolder *folder, const GString *png, Diagnostic *error)
{
    g_ptr_array_add(folder->held, g_bytes_new(png->str, png->len));
    folder->held_bytes += png->len;
    return folder->held_bytes <= MOST_HELD_BYTES || stage_held(folder, error);
}

/* What could stop the commit halfway is looked for before it begins. */
static bool check_replaceable(const SlideFolder *folder, GDir *listing, Diagnostic *error)
{
    for (const char *name; (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *path = g_build_filename(folder->path, name, NULL);
        if (step_of_name(name) == NOWHERE || !g_file_test(path, G_FILE_TEST_EXISTS)) {
            continue;
        }
        const bool is_file = g_file_test(path, G_FILE_TEST_IS_REGULAR);
        if (!is_file || !file_is_writable(path)) {
            diagnostic_set(error, NOWHERE, "cannot replace %s: it is %s",
                           quoted(name, strlen(name)).text, is_file ? "read-only" : "not a file");
            return diagnostic_hint(error, "move it away, or choose another folder");
        }
    }
    return true;
}

static bool move_in(const SlideFolder *folder, GString *news, Diagnostic *error)
{
    int64_t kept = 0;
    for (size_t i = 0; i < folder->staged; i++) {
        g_autofree char *from = slide_path(folder, folder->staging, i);
        g_autofree char *to = slide_path(folder, folder->path, i);
        if (!output_make_way(to, error)) {
            return false;
        }
        if (*error->message != '\0' && kept++ == 0) {
            g_string_append(news, error->message);
        }
        if (g_rename(from, to) != 0) {
            return folder_failed(error);
        }
    }
    if (kept > 1) {
        g_string_append_printf(news, ", and %s likewise", counted(kept - 1, "other").text);
    }
    return true;
}

static bool is_stale(const SlideFolder *folder, const char *name)
{
    const size_t step = step_of_name(name);
    return step != NOWHERE && (step < folder->first || step >= folder->first + folder->staged ||
                               strcmp(name, slide_name(folder, step).text) != 0);
}

static bool remove_stale(const SlideFolder *folder, GDir *listing, GString *news, Diagnostic *error)
{
    int64_t removed = 0;
    g_dir_rewind(listing);
    for (const char *name; (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *path = g_build_filename(folder->path, name, NULL);
        if (is_stale(folder, name) && output_is_own(path)) {
            if (g_unlink(path) != 0) {
                return folder_failed(error);
            }
            removed++;
        }
    }
    if (removed > 0) {
        g_string_append_printf(news, "%sremoved %s of an earlier export", news->len > 0 ? "; " : "",
                               counted(removed, "slide").text);
    }
    return true;
}

bool slide_folder_commit(SlideFolder *folder, Diagnostic *report)
{
    g_autoptr(GDir) listing = g_dir_open(folder->path, 0, NULL);
    if (listing == NULL) {
        return folder_failed(report);
    }
    g_autoptr(GString) news = g_string_new(NULL);
    const bool ok = check_replaceable(folder, listing, report) && stage_held(folder, report) &&
                    move_in(folder, news, report) && remove_stale(folder, listing, news, report);
    if (ok) {
        diagnostic_set(report, NOWHERE, "%s", news->str);
    }
    return ok;
}

void slide_folder_close(SlideFolder *folder)
{
    if (folder->staging != NULL) {
        remove_staging(folder->staging);
    }
    if (folder->is_new) {
        g_rmdir(folder->path); /* which spares a folder that holds anything */
    }
    g_free(folder->staging);
    g_ptr_array_unref(folder->held);
}
