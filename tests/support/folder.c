#include "support/folder.h"

#include "serpentine/load/files.h"
#include "support/testing.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MAX_OPEN_FOLDERS = 16 };

Path folder_new(void)
{
    const char *parent = getenv("TMPDIR");
    Path folder;
    format_into(folder.text, sizeof folder.text, "%s/serpentine-XXXXXX",
                parent == NULL ? "/tmp" : parent);
    assert_non_null(mkdtemp(folder.text));
    return folder;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

void folder_remove(const Path *folder)
{
    assert_int_equal(nftw(folder->text, remove_entry, MAX_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS), 0);
}

Path folder_path(const Path *folder, const char *name)
{
    Path path;
    format_into(path.text, sizeof path.text, "%s/%s", folder->text, name);
    return path;
}

Path folder_write(const Path *folder, const char *name, const char *text)
{
    Path path = folder_path(folder, name);
    char *slash = path.text + strlen(folder->text);
    while ((slash = strchr(slash + 1, '/')) != NULL) {
        *slash = '\0';
        assert_true(mkdir(path.text, S_IRWXU) == 0 || errno == EEXIST);
        *slash = '/';
    }
    FILE *file = fopen(path.text, "wb");
    assert_non_null(file);
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
    return path;
}

char *file_text(const char *path)
{
    Buffer bytes = {0};
    Diagnostic error;
    if (!file_read(path, &bytes, &error)) {
        fail_msg("%s: %s", path, error.message);
    }
    return buffer_take(&bytes);
}

void assert_file_holds(Path path, const char *expected)
{
    char *text = file_text(path.text);
    assert_string_equal(text, expected);
    free(text);
}
