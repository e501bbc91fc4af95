#include "support/folder.h"

#include "support/testing.h"

#include <glib/gstdio.h>

static Path path_of(const char *text)
{
    Path path;
    assert_true(g_strlcpy(path.text, text, sizeof path.text) < sizeof path.text);
    return path;
}

Path folder_new(void)
{
    g_autofree char *folder = g_dir_make_tmp("serpentine-XXXXXX", NULL);
    assert_non_null(folder);
    return path_of(folder);
}

/* Lists everything with each folder before what it holds, and removes it from last to first. */
void folder_remove(const Path *folder)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(paths, g_strdup(folder->text));
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_autoptr(GDir) entries =
            g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
        const char *name = NULL;
        while (entries != NULL && (name = g_dir_read_name(entries)) != NULL) {
            g_ptr_array_add(paths, g_build_filename(path, name, NULL));
        }
    }
    for (guint i = paths->len; i-- > 0;) {
        assert_int_equal(g_remove(paths->pdata[i]), 0);
    }
}

Path folder_path(const Path *folder, const char *name)
{
    g_autofree char *path = g_strconcat(folder->text, G_DIR_SEPARATOR_S, name, NULL);
    return path_of(g_strdelimit(path, "/", G_DIR_SEPARATOR));
}

/* In place, so that a file keeps its identity, its mode and its links. */
Path folder_write(const Path *folder, const char *name, const char *text)
{
    const Path path = folder_path(folder, name);
    g_autofree char *parent = g_path_get_dirname(path.text);
    assert_int_equal(g_mkdir_with_parents(parent, 0700), 0);
    FILE *file = g_fopen(path.text, "wb");
    assert_non_null(file);
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
    return path;
}

char *file_text(const char *path)
{
    char *text = NULL;
    g_autoptr(GError) error = NULL;
    if (!g_file_get_contents(path, &text, NULL, &error)) {
        fail_msg("%s", error->message);
    }
    return text;
}

void assert_file_holds(Path path, const char *expected)
{
    g_autofree char *text = file_text(path.text);
    assert_string_equal(text, expected);
}
