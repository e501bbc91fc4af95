#include "serpentine/load/save.h"

#include "serpentine/core/words.h"
#include "serpentine/load/files.h"
#include "serpentine/platform/files.h"
#include "serpentine/platform/terminal.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

enum { MAX_LINK_HOPS = 40, NEW_FILE_MODE = 0666, NEW_FOLDER_MODE = 0777 };

static bool refuse_writing(const char *reason, Diagnostic *error)
{
    return diagnostic_set(error, NOWHERE, "cannot write this file: %s", reason);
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

static bool replace(const char *target, FileInfo old, const void *bytes, size_t length,
                    Diagnostic *error)
{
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
    g_autofree char *target = follow_links(path);
    return target == NULL ? refuse_writing(g_strerror(ELOOP), error)
                          : replace(target, old, bytes, length, error);
}

bool folder_make(const char *path, Diagnostic *error)
{
    return g_mkdir_with_parents(path, NEW_FOLDER_MODE) == 0 ||
           diagnostic_set(error, NOWHERE, "cannot make this folder: %s", g_strerror(errno));
}

/* ---- Outputs ---- */

enum { HEAD_BYTES = 4096, LONGEST_ENDING = 64 };

static const char mark_opening[] = "Serpentine ";

static Phrase mark_of(const char *before, size_t length, size_t ending_length)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
    g_checksum_update(sum, (const guchar *)before, (gssize)length);
    g_checksum_update(sum, &(guchar){(guchar)ending_length}, 1);
    Phrase mark;
    format_into(mark.text, sizeof mark.text, "%s%.16s", mark_opening, g_checksum_get_string(sum));
    return mark;
}

void output_insert_mark(GString *bytes, size_t at)
{
    g_assert(bytes->len - at <= LONGEST_ENDING);
    g_string_insert(bytes, (gssize)at, mark_of(bytes->str, at, bytes->len - at).text);
}

bool output_is_own(const char *path)
{
    g_autoptr(GMappedFile) file =
        file_info(path).kind == FILE_REGULAR ? g_mapped_file_new(path, FALSE, NULL) : NULL;
    const size_t length = file == NULL ? 0 : g_mapped_file_get_length(file);
    for (size_t ending = 0; ending <= LONGEST_ENDING && ending + OUTPUT_MARK_BYTES <= length;
         ending++) {
        const char *bytes = g_mapped_file_get_contents(file);
        const size_t at = length - ending - OUTPUT_MARK_BYTES;
        if (memcmp(bytes + at, mark_opening, strlen(mark_opening)) == 0) {
            return memcmp(bytes + at, mark_of(bytes, at, ending).text, OUTPUT_MARK_BYTES) == 0;
        }
    }
    return false;
}

static bool must_keep(const char *path)
{
    const FileInfo info = file_info(path);
    return info.kind == FILE_REGULAR && info.size > 0 && !output_is_own(path);
}

/* "marks-1.csv". The name is taken by making the file, so that no other run can choose it too. */
static char *take_numbered_name(const char *path)
{
    for (unsigned number = 1;; number++) {
        g_autofree char *name = g_strdup_printf("%.*s-%u%s", (int)path_stem_length(path), path,
                                                number, path_extension(path));
        if (file_create_new(name)) {
            return g_steal_pointer(&name);
        }
        if (errno != EEXIST && !g_file_test(name, G_FILE_TEST_EXISTS)) {
            return NULL;
        }
    }
}

/* Returns the new path, or NULL. */
static char *set_aside(const char *path, Diagnostic *report)
{
    g_autofree char *aside = take_numbered_name(path);
    if (aside == NULL || g_rename(path, aside) != 0) {
        diagnostic_set(report, NOWHERE, "cannot keep %s under another name: %s",
                       path_quoted_name(path).text, g_strerror(errno));
        if (aside != NULL) {
            g_unlink(aside);
        }
        return NULL;
    }
    g_autofree char *shown = path_shown_name(aside);
    diagnostic_set(report, NOWHERE,
                   "kept the file that was there as '%s', since it is not as Serpentine wrote it",
                   shown);
    return g_steal_pointer(&aside);
}

bool output_make_way(const char *path, Diagnostic *report)
{
    *report = (Diagnostic){0};
    const bool is_kept = must_keep(path);
    g_autofree char *aside = is_kept ? set_aside(path, report) : NULL;
    return !is_kept || aside != NULL;
}

bool output_write(const char *path, const GString *bytes, Diagnostic *report)
{
    *report = (Diagnostic){0};
    if (terminal_is_stream(path) || !file_is_writable(path) || !must_keep(path)) {
        return file_write_whole(path, bytes->str, bytes->len, report);
    }
    const FileInfo old = file_info(path);
    g_autofree char *target = follow_links(path);
    g_autofree char *aside = target == NULL ? NULL : set_aside(target, report);
    const bool ok = aside != NULL && replace(target, old, bytes->str, bytes->len, report);
    if (aside != NULL && !ok) {
        g_rename(aside, target);
    }
    return ok;
}

static const struct {
    const char *name;
    const char *extension; /* that is proof enough, or NULL */
    const char *opening;   /* a regular expression over bytes */
} kinds[] = {
    [OUTPUT_JUNIT] = {"a JUnit report", NULL,
                      "(\\xEF\\xBB\\xBF)?(\\s|<\\?.*?\\?>|<!--.*?-->)*+<testsuites?[\\s/>]"},
    [OUTPUT_GRADES] = {"a table of grades", ".csv", "(\\xEF\\xBB\\xBF)?\\W?name\\W+verdict\\b"},
};

bool output_check_kind(const char *path, OutputKind kind, Diagnostic *error)
{
    /* A device, a pipe or a standard stream is written to, not replaced. */
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) || terminal_is_stream(path) ||
        (kinds[kind].extension != NULL && path_has_extension(path, kinds[kind].extension))) {
        return true;
    }
    FILE *file = g_fopen(path, "rb");
    if (file == NULL) {
        return diagnostic_set(error, NOWHERE,
                              "cannot read this file to see what it would replace: %s",
                              g_strerror(errno));
    }
    char head[HEAD_BYTES + 1] = "";
    const bool is_empty = fread(head, 1, HEAD_BYTES, file) == 0 && ferror(file) == 0;
    fclose(file);
    if (is_empty || g_regex_match_simple(kinds[kind].opening, head,
                                         G_REGEX_RAW | G_REGEX_ANCHORED | G_REGEX_DOTALL, 0)) {
        return true;
    }
    diagnostic_set(error, NOWHERE, "%s exists and is not %s, so it was not replaced",
                   path_quoted_name(path).text, kinds[kind].name);
    return diagnostic_hint(error, "give the output another name, or remove that file first");
}
