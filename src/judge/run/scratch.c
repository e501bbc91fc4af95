#include "scratch.h"

#include "serpentine/platform/files.h"

#include <glib/gstdio.h>

#define PREFIX "serpentine-"

/* No folder without this file is ever swept. It is made once the lock is held. */
static const char mark_name[] = ".serpentine-scratch";

/* The folder and all within it, each folder before what it holds. */
static GPtrArray *list_tree(const char *top)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(paths, g_strdup(top));
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_autoptr(GDir) listing = file_is_own_folder(path) ? g_dir_open(path, 0, NULL) : NULL;
        for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
            g_ptr_array_add(paths, g_build_filename(path, name, NULL));
        }
    }
    return paths;
}

int64_t folder_bytes(const char *top)
{
    g_autoptr(GPtrArray) paths = list_tree(top);
    int64_t bytes = 0;
    for (guint i = 1; i < paths->len; i++) {
        bytes += file_info(paths->pdata[i]).size;
    }
    return bytes;
}

void folder_delete(const char *top)
{
    g_autoptr(GPtrArray) paths = list_tree(top);
    for (guint i = paths->len; i-- > 0;) {
        (void)g_remove(paths->pdata[i]);
    }
}

static FileLock *lock_folder(const char *folder)
{
    g_autofree char *path = g_build_filename(folder, "lock", NULL);
    return file_lock_try(path);
}

static void sweep(void)
{
    g_autoptr(GDir) listing = g_dir_open(g_get_tmp_dir(), 0, NULL);
    for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *folder = g_build_filename(g_get_tmp_dir(), name, NULL);
        g_autofree char *mark = g_build_filename(folder, mark_name, NULL);
        const bool is_ours = g_str_has_prefix(name, PREFIX) && file_is_own_folder(folder) &&
                             g_file_test(mark, G_FILE_TEST_EXISTS);
        FileLock *lock = is_ours ? lock_folder(folder) : NULL;
        if (lock != NULL) {
            file_lock_release(lock);
            folder_delete(folder);
        }
    }
}

Scratch *scratch_new(Diagnostic *error)
{
    sweep();
    g_autoptr(GError) cause = NULL;
    g_autofree char *folder = g_dir_make_tmp(PREFIX "XXXXXX", &cause);
    if (folder == NULL) {
        g_autofree char *reason = utf8_visible_copy(cause->message);
        diagnostic_set(error, NOWHERE, "cannot make a temporary folder: %s", reason);
        return NULL;
    }
    Scratch *scratch = g_new(Scratch, 1);
    scratch->path = file_real_path(folder); /* as Node would name it */
    scratch->lock = lock_folder(folder);
    g_autofree char *mark = g_build_filename(folder, mark_name, NULL);
    if (scratch->lock != NULL) {
        g_file_set_contents_full(mark, "", 0, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    }
    return scratch;
}

void scratch_free(Scratch *scratch)
{
    g_clear_pointer(&scratch->lock, file_lock_release);
    folder_delete(scratch->path);
    g_free(scratch->path);
    g_free(scratch);
}
