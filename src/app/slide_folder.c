#include "serpentine/app/slide_folder.h"

#include "serpentine/core/words.h"
#include "serpentine/load/save.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LEAST_DIGITS = 4, NEW_FOLDER_MODE = 0777 };

static const char prefix[] = "step-";
static const char suffix[] = ".png";

static Phrase slide_name(const SlideFolder *folder, size_t step)
{
    Phrase name;
    format_into(name.text, sizeof name.text, "%s%0*zu%s", prefix, folder->digits, step, suffix);
    return name;
}

/* The caller frees it. */
static char *slide_path(const SlideFolder *folder, const char *parent, size_t index)
{
    Buffer path = {0};
    buffer_printf(&path, "%s/%s", parent, slide_name(folder, folder->first + index).text);
    return buffer_take(&path);
}

/* The step that a file is the slide of, or NOWHERE if no export would give it that name. */
static size_t step_of_name(const char *name)
{
    if (strncmp(name, prefix, strlen(prefix)) != 0) {
        return NOWHERE;
    }
    const char *number = name + strlen(prefix);
    const size_t digits = strspn(number, "0123456789");
    const bool is_slide = digits >= LEAST_DIGITS && strcmp(number + digits, suffix) == 0;
    return is_slide ? (size_t)strtoull(number, NULL, 10) : NOWHERE;
}

static bool folder_failed(Diagnostic *error)
{
    return diagnose(error, NOWHERE, "cannot write to this folder: %s", strerror(errno));
}

bool slide_folder_open(SlideFolder *folder, const char *path, size_t first, size_t last,
                       Diagnostic *error)
{
    const int digits = snprintf(NULL, 0, "%zu", last);
    *folder = (SlideFolder){
        .path = path, .first = first, .digits = digits > LEAST_DIGITS ? digits : LEAST_DIGITS};
    folder->is_new = mkdir(path, NEW_FOLDER_MODE) == 0;
    if (!folder->is_new && errno != EEXIST) {
        return folder_failed(error);
    }
    buffer_printf(&folder->staging, "%s/.serpentine-XXXXXX", path);
    if (mkdtemp(folder->staging.data) == NULL) {
        folder_failed(error);
        buffer_free(&folder->staging);
        return false;
    }
    return true;
}

bool slide_folder_add(SlideFolder *folder, const Buffer *png, Diagnostic *error)
{
    char *path = slide_path(folder, folder->staging.data, folder->count++);
    const bool is_written = file_write_whole(path, png->data, png->length, error);
    free(path);
    return is_written;
}

/* What could stop the commit halfway is looked for before it begins. */
static bool check_replaceable(DIR *listing, Diagnostic *error)
{
    for (const struct dirent *entry = readdir(listing); entry != NULL; entry = readdir(listing)) {
        const char *name = entry->d_name;
        struct stat status;
        if (step_of_name(name) == NOWHERE || fstatat(dirfd(listing), name, &status, 0) != 0) {
            continue;
        }
        if (!S_ISREG(status.st_mode) || faccessat(dirfd(listing), name, W_OK, 0) != 0) {
            diagnose(error, NOWHERE, "cannot replace %s: it is %s", quoted(name, strlen(name)).text,
                     S_ISREG(status.st_mode) ? "read-only" : "not a file");
            return diagnostic_hint(error, "move it away, or choose another folder");
        }
    }
    return true;
}

static bool move_in(const SlideFolder *folder, Diagnostic *error)
{
    bool is_moved = true;
    for (size_t i = 0; is_moved && i < folder->count; i++) {
        char *from = slide_path(folder, folder->staging.data, i);
        char *to = slide_path(folder, folder->path, i);
        is_moved = rename(from, to) == 0 || folder_failed(error);
        free(from);
        free(to);
    }
    return is_moved;
}

static bool is_stale(const SlideFolder *folder, const char *name)
{
    const size_t step = step_of_name(name);
    return step != NOWHERE && (step < folder->first || step >= folder->first + folder->count ||
                               strcmp(name, slide_name(folder, step).text) != 0);
}

static bool remove_stale(const SlideFolder *folder, DIR *listing, size_t *removed,
                         Diagnostic *error)
{
    rewinddir(listing);
    for (const struct dirent *entry = readdir(listing); entry != NULL; entry = readdir(listing)) {
        if (is_stale(folder, entry->d_name)) {
            if (unlinkat(dirfd(listing), entry->d_name, 0) != 0) {
                return folder_failed(error);
            }
            ++*removed;
        }
    }
    return true;
}

bool slide_folder_commit(SlideFolder *folder, size_t *removed, Diagnostic *error)
{
    *removed = 0;
    DIR *listing = opendir(folder->path);
    if (listing == NULL) {
        return folder_failed(error);
    }
    const bool is_done = check_replaceable(listing, error) && move_in(folder, error) &&
                         remove_stale(folder, listing, removed, error);
    closedir(listing);
    if (is_done) {
        folder->is_new = false;
        folder->count = 0;
    }
    return is_done;
}

void slide_folder_close(SlideFolder *folder)
{
    for (size_t i = 0; i < folder->count; i++) {
        char *path = slide_path(folder, folder->staging.data, i);
        unlink(path);
        free(path);
    }
    if (folder->staging.length > 0) {
        rmdir(folder->staging.data);
    }
    if (folder->is_new) {
        rmdir(folder->path);
    }
    buffer_free(&folder->staging);
}
