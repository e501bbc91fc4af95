/* Each file is given a place: its path below what was asked for, with a download's name turned
 * back into "student/file". A program is called by as much of its place as is its alone. */
#include "serpentine/judge/submissions.h"

#include "language.h"
#include "serpentine/load/files.h"
#include "serpentine/platform/files.h"

#include <string.h>

typedef struct {
    char *path;
    char *place; /* parted by '/' on every system */
    char *text;  /* NULL until it is needed */
    bool is_helper;
    GArray *helpers;
} ClassFile;

typedef struct {
    GPtrArray *files;    /* of ClassFile */
    GPtrArray *folders;  /* of ClassFile: still to be listed */
    GHashTable *visited; /* real paths, since a link may lead to a file twice, or round in a ring */
    GRegex *download;
} Search;

static void class_file_free(void *data)
{
    ClassFile *file = data;
    g_free(file->path);
    g_free(file->place);
    g_free(file->text);
    g_clear_pointer(&file->helpers, g_array_unref);
    g_free(file);
}

/* ---- Finding the files ---- */

/* What archivers, editors and build tools leave in a folder. */
static bool is_litter(const char *name)
{
    static const char *const names[] = {"__MACOSX",   "__pycache__",  "__init__.py", "venv",
                                        "CMakeFiles", "node_modules", NULL};
    return name[0] == '.' || g_strv_contains(names, name);
}

static bool is_header(const char *path)
{
    return path_has_extension(path, ".h") || path_has_extension(path, ".hpp");
}

/* Moodle's "Ada Byron_123_assignsubmission_file_", with or without a file's name after it, and
 * Canvas's "byronada_LATE_123_456_x.py". */
static const char download_pattern[] = "^(?|(.+?)_\\d+_assignsubmission_[a-z]+_?(.*)|"
                                       "([^_]+)_(?i:late_)?\\d{2,}_\\d{2,}_(.+))$";

static char *place_below(const Search *search, const char *parent, const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_auto(GStrv) parts = g_regex_split(search->download, valid, 0);
    const bool is_download = g_strv_length(parts) > 1;
    return is_download ? g_build_path("/", parent, parts[1], parts[2], NULL)
                       : g_build_path("/", parent, valid, NULL);
}

static void visit(Search *search, const char *path, const char *parent, const char *name)
{
    const FileKind kind = file_info(path).kind;
    const bool is_source = kind == FILE_REGULAR && (language_of(path) != NULL || is_header(path));
    char *real = is_source || kind == FILE_FOLDER ? file_real_path(path) : NULL;
    if (real != NULL && g_hash_table_add(search->visited, real)) {
        ClassFile *file = g_new(ClassFile, 1);
        *file =
            (ClassFile){.path = g_strdup(path),
                        .place = *name == '\0' ? g_strdup("") : place_below(search, parent, name),
                        .is_helper = is_header(path)};
        g_ptr_array_add(is_source ? search->files : search->folders, file);
    }
}

static void list_folder(Search *search, const ClassFile *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder->path, 0, NULL);
    for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        if (!is_litter(name)) {
            g_autofree char *path = g_build_filename(folder->path, name, NULL);
            visit(search, path, folder->place, name);
        }
    }
}

static int by_place(const void *a, const void *b)
{
    const ClassFile *first = *(ClassFile *const *)a;
    const ClassFile *second = *(ClassFile *const *)b;
    const int order = natural_compare(first->place, second->place);
    return order != 0 ? order : natural_compare(first->path, second->path);
}

static void file_under(GHashTable *index, ClassFile *file, size_t folder_length)
{
    g_autofree char *folder = g_strndup(file->place, folder_length);
    GPtrArray *files = g_hash_table_lookup(index, folder);
    if (files == NULL) {
        files = g_ptr_array_new();
        g_hash_table_insert(index, g_steal_pointer(&folder), files);
    }
    g_ptr_array_add(files, file);
}

/* From a folder's place to the files in and below it. Loose files are each a student's own, and
 * share nothing but headers, so "" lists only those. */
static GHashTable *index_by_folder(const GPtrArray *files)
{
    GHashTable *index =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < files->len; i++) {
        ClassFile *file = files->pdata[i];
        const char *slash = strchr(file->place, '/');
        if (slash == NULL && is_header(file->path)) {
            file_under(index, file, 0);
        }
        for (; slash != NULL; slash = strchr(slash + 1, '/')) {
            file_under(index, file, (size_t)(slash - file->place));
        }
    }
    return index;
}

static void list_idle_folders(const Search *search, GPtrArray *idle)
{
    g_autoptr(GHashTable) index = index_by_folder(search->files);
    g_ptr_array_sort(search->folders, by_place);
    for (guint i = 0; i < search->folders->len; i++) {
        const ClassFile *folder = search->folders->pdata[i];
        if (*folder->place != '\0' && strchr(folder->place, '/') == NULL &&
            !g_hash_table_contains(index, folder->place)) {
            g_ptr_array_add(idle, g_strdup(folder->path));
        }
    }
}

/* One folder is the class's, so its own name tells nothing. Several may each be a student's. */
static GPtrArray *find_files(const char *const *paths, GPtrArray *idle, const Progress *progress)
{
    g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(class_file_free);
    g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GRegex) download = g_regex_new(download_pattern, G_REGEX_DOTALL, 0, NULL);
    Search search = {g_ptr_array_new_with_free_func(class_file_free), folders, visited, download};
    for (const char *const *path = paths; *path != NULL; path++) {
        g_autofree char *whole = g_canonicalize_filename(*path, NULL);
        g_autofree char *name = g_path_get_basename(whole);
        if (paths[1] == NULL) {
            visit(&search, *path, "", file_info(*path).kind == FILE_FOLDER ? "" : name);
        } else if (!is_litter(name)) {
            visit(&search, *path, "", name);
        }
    }
    for (guint i = 0; i < folders->len && !progress_is_cancelled(progress); i++) {
        list_folder(&search, folders->pdata[i]);
    }
    g_ptr_array_sort(search.files, by_place);
    if (idle != NULL) {
        list_idle_folders(&search, idle);
    }
    return search.files;
}

/* ---- Programs of several files ---- */

static const char *text_of(ClassFile *file)
{
    if (file->text == NULL && (file_info(file->path).size > MAX_SOURCE_BYTES ||
                               !g_file_get_contents(file->path, &file->text, NULL, NULL))) {
        file->text = g_strdup("");
    }
    return file->text;
}

static bool has_match(ClassFile *file, const char *pattern)
{
    return g_regex_match_simple(pattern, text_of(file), G_REGEX_RAW | G_REGEX_MULTILINE, 0);
}

/* Whether a judge could start it, or call it. */
static bool has_start(ClassFile *file, const Puzzle *puzzle)
{
    const char *method = puzzle == NULL ? NULL : puzzle->judging.method;
    return !is_header(file->path) && (has_match(file, "\\b(?:int|void|fn)\\s+main\\s*\\(") ||
                                      (method != NULL && strstr(text_of(file), method) != NULL));
}

/* Java needs no import for a class beside it. "util.h" stands for util.c too. */
static bool refers_to(ClassFile *user, const ClassFile *other)
{
    g_autofree char *name = g_path_get_basename(other->place);
    name[path_stem_length(name)] = '\0';
    if (strstr(text_of(user), name) == NULL) {
        return false; /* which spares most pairs of files a pattern of their own */
    }
    g_autofree char *stem = g_regex_escape_string(name, -1);
    const char *opening =
        path_has_extension(other->path, ".java")
            ? ""
            : "(?:^\\s*(?:import|from|#\\s*include|mod|require_relative)\\b|\\brequire\\().*";
    g_autofree char *pattern = g_strconcat(opening, "\\b", stem, "\\b", NULL);
    return has_match(user, pattern);
}

static void helper_clear(void *data)
{
    g_free(((Helper *)data)->name);
    g_free(((Helper *)data)->path);
}

static bool may_help(ClassFile *other, const ClassFile *program, const Puzzle *puzzle)
{
    return is_header(other->path) ||
           (language_of(other->path) == language_of(program->path) && !has_start(other, puzzle));
}

/* The files in and below its folder that it refers to, if only through one another. */
static void find_helpers(ClassFile *program, GHashTable *index, const Puzzle *puzzle)
{
    const char *slash = strrchr(program->place, '/');
    const size_t length = slash == NULL ? 0 : (size_t)(slash - program->place);
    g_autofree char *folder = g_strndup(program->place, length);
    const GPtrArray *files = g_hash_table_lookup(index, folder);
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    g_ptr_array_add(parts, program);
    program->helpers = g_array_new(FALSE, FALSE, sizeof(Helper));
    g_array_set_clear_func(program->helpers, helper_clear);
    for (guint part = 0; files != NULL && part < parts->len; part++) {
        for (guint i = 0; i < files->len; i++) {
            ClassFile *other = files->pdata[i];
            if (!g_ptr_array_find(parts, other, NULL) && refers_to(parts->pdata[part], other) &&
                may_help(other, program, puzzle)) {
                const Helper helper = {g_strdup(other->place + length + (slash != NULL)),
                                       g_strdup(other->path)};
                g_array_append_val(program->helpers, helper);
                g_ptr_array_add(parts, other);
                other->is_helper = true;
            }
        }
    }
}

/* ---- Names ---- */

/* Counts the programs at each place and in each folder. */
static GHashTable *count_places(const GPtrArray *files)
{
    GHashTable *counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < files->len; i++) {
        const ClassFile *file = files->pdata[i];
        for (size_t end = 0; !file->is_helper && end <= strlen(file->place); end++) {
            end += strcspn(file->place + end, "/");
            char *start = g_strndup(file->place, end);
            const guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, start));
            g_hash_table_insert(counts, start, GUINT_TO_POINTER(count + 1));
        }
    }
    return counts;
}

/* Namesakes are told apart by their paths. */
static char *name_of(const ClassFile *file, GHashTable *counts)
{
    for (size_t end = 0; end <= strlen(file->place); end++) {
        end += strcspn(file->place + end, "/");
        g_autofree char *start = g_strndup(file->place, end);
        if (GPOINTER_TO_UINT(g_hash_table_lookup(counts, start)) == 1) {
            return g_steal_pointer(&start);
        }
    }
    return g_utf8_make_valid(file->path, -1);
}

static void submission_clear(void *data)
{
    Submission *submission = data;
    g_free(submission->name);
    g_free(submission->path);
    g_clear_pointer(&submission->helpers, g_array_unref);
}

GArray *submissions_find(const char *const *paths, const Puzzle *puzzle, GPtrArray *idle,
                         const Progress *progress)
{
    g_autoptr(GPtrArray) files = find_files(paths, idle, progress);
    g_autoptr(GHashTable) index = index_by_folder(files);
    for (guint i = 0; i < files->len && !progress_is_cancelled(progress); i++) {
        ClassFile *file = files->pdata[i];
        if (!file->is_helper) {
            find_helpers(file, index, puzzle);
        }
    }
    g_autoptr(GHashTable) counts = count_places(files);
    GArray *submissions = g_array_new(FALSE, FALSE, sizeof(Submission));
    g_array_set_clear_func(submissions, submission_clear);
    for (guint i = 0; i < files->len; i++) {
        ClassFile *file = files->pdata[i];
        if (!file->is_helper) {
            const Submission submission = {name_of(file, counts), g_strdup(file->path),
                                           g_steal_pointer(&file->helpers)};
            g_array_append_val(submissions, submission);
        }
    }
    return submissions;
}
