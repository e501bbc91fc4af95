#include "serpentine/load/files.h"

#include "serpentine/platform/files.h"
#include "test_list.h"
#include "text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { READ_CHUNK = 64 * 1024 };

static bool refuse_errno(Diagnostic *error)
{
    return diagnostic_set(error, NOWHERE, "cannot read this file: %s", g_strerror(errno));
}

/* g_file_get_contents would follow an endless pipe until memory ran out. */
bool file_read_stream(FILE *stream, GString *bytes, Diagnostic *error)
{
    const FileInfo info = file_info_of_stream(stream);
    if (info.kind == FILE_FOLDER) {
        diagnostic_set(error, NOWHERE, "this is a folder, not a scenario file");
        return diagnostic_hint(error, "'serpentine verify' checks a folder of cases");
    }
    if (info.size > MAX_FILE_BYTES) {
        return refuse_file_size(error);
    }
    /* Asking for one byte more than a file has shows its end at once. */
    size_t wanted = info.kind == FILE_REGULAR ? (size_t)info.size + 1 : READ_CHUNK;
    for (; bytes->len <= MAX_FILE_BYTES; wanted = READ_CHUNK) {
        const size_t length = bytes->len;
        g_string_set_size(bytes, length + wanted);
        const size_t got = fread(bytes->str + length, 1, wanted, stream);
        g_string_truncate(bytes, length + got);
        if (got < wanted && bytes->len <= MAX_FILE_BYTES) {
            return ferror(stream) == 0 || refuse_errno(error);
        }
    }
    return refuse_file_size(error);
}

bool file_read(const char *path, GString *bytes, Diagnostic *error)
{
    FILE *stream = file_open_to_read(path);
    if (stream == NULL) {
        return refuse_errno(error);
    }
    setvbuf(stream, NULL, _IONBF, 0);
    const bool ok = file_read_stream(stream, bytes, error);
    fclose(stream);
    return ok;
}

Reader *reader_open_file(const char *path, const LoadOptions *options)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    Diagnostic error;
    const bool ok = strcmp(path, "-") == 0 ? file_read_stream(stdin, bytes, &error)
                                           : file_read(path, bytes, &error);
    return ok ? reader_open(bytes, options) : reader_open_failed(&error);
}

const char *path_extension(const char *path)
{
    const char *dot = strrchr(path, '.');
    const bool is_extension = dot != NULL && dot > path && !G_IS_DIR_SEPARATOR(dot[-1]) &&
                              strpbrk(dot, "/" G_DIR_SEPARATOR_S) == NULL;
    return is_extension ? dot : path + strlen(path);
}

bool path_has_extension(const char *path, const char *extension)
{
    return g_ascii_strcasecmp(path_extension(path), extension) == 0;
}

size_t path_stem_length(const char *path)
{
    return (size_t)(path_extension(path) - path);
}

Phrase path_quoted_name(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    return quoted(name, strlen(name));
}

char *path_shown_name(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    return utf8_visible_copy(name);
}

/* ---- Finding the case files in a tree of folders ---- */

typedef struct {
    GArray *files;      /* of CaseFile */
    GPtrArray *folders; /* found, and listed in this order */
    GHashTable *seen;   /* so that a link back up the tree ends the walk */
    size_t passed_over;
    const Progress *progress;
} Walk;

static int compare_numbers(const char **a, const char **b)
{
    *a += strspn(*a, "0");
    *b += strspn(*b, "0");
    const size_t a_digits = strspn(*a, "0123456789");
    const size_t b_digits = strspn(*b, "0123456789");
    if (a_digits != b_digits) {
        return a_digits < b_digits ? -1 : 1;
    }
    const int order = strncmp(*a, *b, a_digits);
    *a += a_digits;
    *b += b_digits;
    return order;
}

/* A slash comes before everything, which keeps a folder's files together. */
static int letter_rank(char letter)
{
    return G_IS_DIR_SEPARATOR(letter) ? 1 : (unsigned char)g_ascii_tolower(letter);
}

/* GLib's order of file names changes with the locale, and reports must not. */
int natural_compare(const char *a, const char *b)
{
    const int tie_break = strcmp(a, b);
    int order = 0;
    while (order == 0 && (*a != '\0' || *b != '\0')) {
        if (is_digit(*a) && is_digit(*b)) {
            order = compare_numbers(&a, &b);
        } else {
            order = letter_rank(*a++) - letter_rank(*b++);
        }
    }
    return order != 0 ? order : tie_break;
}

static int compare_files(const void *a, const void *b)
{
    return natural_compare(((const CaseFile *)a)->path, ((const CaseFile *)b)->path);
}

static void add_file(Walk *walk, const char *path, bool is_optional)
{
    const CaseFile file = {g_strdup(path), is_optional};
    g_array_append_val(walk->files, file);
}

static bool is_case_file(const char *path)
{
    if (path_has_extension(path, ".json") || path_has_extension(path, ".prob")) {
        return file_is_test_list(path);
    }
    if (*path_extension(path) == '\0') {
        g_autofree char *answer = g_strconcat(path, ".a", NULL);
        return g_file_test(answer, G_FILE_TEST_EXISTS) && g_ascii_isdigit(path[strlen(path) - 1]);
    }
    return path_has_extension(path, ".in") || path_has_extension(path, ".inp");
}

static void sort_entry(Walk *walk, const char *path)
{
    /* A broken link counts as a file, so that a case which has gone missing is reported. */
    const FileKind kind = file_info(path).kind;
    if (kind == FILE_FOLDER) {
        g_ptr_array_add(walk->folders, g_strdup(path));
    } else if (kind != FILE_SPECIAL && is_case_file(path)) {
        add_file(walk, path, false);
    } else if (path_is_answer(path)) {
        return;
    } else if (kind != FILE_SPECIAL && path_has_extension(path, ".txt")) {
        add_file(walk, path, true);
    } else {
        walk->passed_over++;
    }
}

static bool is_first_visit(Walk *walk, const char *folder)
{
    const FileInfo info = file_info(folder);
    return info.kind == FILE_FOLDER &&
           g_hash_table_add(walk->seen,
                            g_strdup_printf("%" PRIu64 " %" PRIu64, info.volume, info.number));
}

/* A link to a folder above the walk's own is a loop too, and would bring in all beside it. */
static void rule_out_ancestors(Walk *walk, const char *path)
{
    g_autoptr(GString) above = g_string_new(path);
    do {
        g_string_append(above, G_DIR_SEPARATOR_S "..");
    } while (is_first_visit(walk, above->str));
}

static int compare_paths(const void *a, const void *b)
{
    return natural_compare(*(char *const *)a, *(char *const *)b);
}

/* Its folders are put in order, so that one with two names is always entered by the same. */
static void list_folder(Walk *walk, GDir *folder, const char *path)
{
    const size_t known = walk->folders->len;
    for (const char *name = g_dir_read_name(folder);
         name != NULL && !progress_is_cancelled(walk->progress); name = g_dir_read_name(folder)) {
        /* cph hides the files that it keeps its tests in. */
        if (name[0] != '.' || path_has_extension(name, ".prob")) {
            g_autofree char *child = g_build_filename(path, name, NULL);
            sort_entry(walk, child);
        }
    }
    qsort(walk->folders->pdata + known, walk->folders->len - known, sizeof(char *), compare_paths);
}

void case_files_add(CaseFiles *files, const char *path)
{
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(CaseFile));
    g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Walk walk = {found, folders, seen, 0, files->progress};
    rule_out_ancestors(&walk, path);
    g_ptr_array_add(folders, g_strdup(path));
    for (guint next = 0; next < folders->len && !progress_is_cancelled(walk.progress); next++) {
        const char *name = g_ptr_array_index(folders, next);
        g_autoptr(GDir) folder = g_dir_open(name, 0, NULL);
        if (folder == NULL) {
            add_file(&walk, name, false);
        } else if (is_first_visit(&walk, name) || next == 0) {
            list_folder(&walk, folder, name);
        }
    }
    g_array_sort(found, compare_files);
    files->items = g_renew(CaseFile, files->items, files->count + found->len);
    for (guint i = 0; i < found->len; i++) {
        files->items[files->count++] = g_array_index(found, CaseFile, i);
    }
    files->passed_over += walk.passed_over;
}

void case_files_free(CaseFiles *files)
{
    for (size_t i = 0; i < files->count; i++) {
        g_free(files->items[i].path);
    }
    g_free(files->items);
    *files = (CaseFiles){0};
}
