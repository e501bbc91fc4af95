#include "serpentine/load/save.h"

#include "serpentine/core/words.h"
#include "serpentine/platform/files.h"
#include "serpentine/platform/terminal.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

enum { MAX_LINK_HOPS = 40, NEW_FILE_MODE = 0666, NEW_FOLDER_MODE = 0777 };

static bool refuse_writing(const char *reason, Diagnostic *error)
{
    return diagnose(error, NOWHERE, "cannot write this file: %s", reason);
}

static bool write_stream(FILE *stream, const void *bytes, size_t length, Diagnostic *error)
{
    return (stream != NULL && fwrite(bytes, 1, length, stream) == length && fflush(stream) == 0) ||
           refuse_writing(g_strerror(errno), error);
}

static bool write_device(const char *path, const void *bytes, size_t length, Diagnostic *error)
{
    FILE *stream = g_fopen(path, "wb");
    const bool ok = write_stream(stream, bytes, length, error);
    if (stream != NULL) {
        fclose(stream);
    }
    return ok;
}

/* Also follows a link to a file that does not exist yet. NULL for a loop of links. */
static char *follow_links(const char *path)
{
    g_autofree char *current = g_strdup(path);
    for (int hop = 0; hop < MAX_LINK_HOPS; hop++) {
        g_autofree char *target = g_file_read_link(current, NULL);
        if (target == NULL) {
            return g_steal_pointer(&current);
        }
        g_autofree char *folder = g_path_get_dirname(current);
        g_free(current);
        current =
            g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
    }
    return NULL;
}

static bool replace(const char *path, FileInfo old, const void *bytes, size_t length,
                    Diagnostic *error)
{
    g_autofree char *target = follow_links(path);
    if (target == NULL) {
        return refuse_writing(g_strerror(ELOOP), error);
    }
    const bool is_new = old.kind == FILE_MISSING;
    g_autoptr(GError) cause = NULL;
    if (!g_file_set_contents_full(target, length == 0 ? "" : bytes, (gssize)length,
                                  G_FILE_SET_CONTENTS_CONSISTENT,
                                  is_new ? NEW_FILE_MODE : old.permissions, &cause)) {
        /* GLib's message names its temporary file before the reason. */
        const char *colon = g_strrstr(cause->message, ": ");
        return refuse_writing(colon == NULL ? cause->message : colon + 2, error);
    }
    /* The umask has had its say in the new file's mode, but must have none in an old one's. */
    if (!is_new) {
        g_chmod(target, (unsigned)old.permissions);
    }
    return true;
}

bool file_write_whole(const char *path, const void *bytes, size_t length, Diagnostic *error)
{
    const FileInfo old = file_info(path);
    /* /dev/stdout can lead to a regular file, and replacing that would lose what was printed. */
    if (file_is_same(old, file_info_of_stream(stdout))) {
        return write_stream(stdout, bytes, length, error);
    }
    if (file_is_same(old, file_info_of_stream(stderr))) {
        return write_stream(stderr, bytes, length, error);
    }
    if (old.kind == FILE_SPECIAL || old.kind == FILE_FOLDER) {
        return write_device(path, bytes, length, error);
    }
    /* A rename would get round the protection of a read-only file. */
    if (old.kind == FILE_REGULAR && !file_is_writable(path)) {
        return refuse_writing(g_strerror(errno), error);
    }
    return replace(path, old, bytes, length, error);
}

bool folder_make(const char *path, Diagnostic *error)
{
    return g_mkdir_with_parents(path, NEW_FOLDER_MODE) == 0 ||
           diagnose(error, NOWHERE, "cannot make this folder: %s", g_strerror(errno));
}

enum { HEAD_BYTES = 4096 };

static const struct {
    const char *name;
    const char *opening; /* a regular expression over bytes */
} kinds[] = {
    [OUTPUT_JUNIT] = {"a JUnit report",
                      "(\\xEF\\xBB\\xBF)?(\\s|<\\?.*?\\?>|<!--.*?-->)*+<testsuites?[\\s/>]"},
    [OUTPUT_PNG] = {"a PNG", "\\x89PNG\\r\\n"},
    [OUTPUT_GIF] = {"a GIF", "GIF8[79]a"},
    [OUTPUT_PDF] = {"a PDF", "%PDF-"},
    [OUTPUT_GRADES] = {"a table that 'grade' wrote", "(\\xEF\\xBB\\xBF)?" GRADES_HEADER "\\r?\\n"},
};

bool output_may_replace(const char *path, OutputKind kind, Diagnostic *error)
{
    /* A device, a pipe or a standard stream is written to, not replaced. */
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) || terminal_is_stream(path)) {
        return true;
    }
    FILE *file = g_fopen(path, "rb");
    if (file == NULL) {
        return diagnose(error, NOWHERE, "cannot read this file to see what it would replace: %s",
                        g_strerror(errno));
    }
    char head[HEAD_BYTES + 1] = "";
    const bool is_empty = fread(head, 1, HEAD_BYTES, file) == 0 && ferror(file) == 0;
    fclose(file);
    if (is_empty || g_regex_match_simple(kinds[kind].opening, head,
                                         G_REGEX_RAW | G_REGEX_ANCHORED | G_REGEX_DOTALL, 0)) {
        return true;
    }
    g_autofree char *name = g_path_get_basename(path);
    diagnose(error, NOWHERE, "%s exists and is not %s, so it was not replaced",
             quoted(name, strlen(name)).text, kinds[kind].name);
    return diagnostic_hint(error, "give the output another name, or remove that file first");
}
