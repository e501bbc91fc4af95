/* Each file or folder in the class's folder is a student, unless its name is that of a download
 * from a course's site, which says whose it is. */
#include "students.h"

#include "run/language.h"
#include "serpentine/load/files.h"
#include "serpentine/platform/files.h"

#include <string.h>

/* ---- Kinds of file ---- */

static bool is_among(const char *word, const char *const *lower_case_words)
{
    g_autofree char *lower = g_ascii_strdown(word, -1);
    return g_strv_contains(lower_case_words, lower);
}

/* What archivers, editors and build tools leave in a folder. */
static bool is_litter(const char *name)
{
    static const char *const names[] = {
        "__MACOSX",         "__pycache__", "venv",         "site-packages",
        "module-info.java", "CMakeFiles",  "node_modules", NULL};
    return name[0] == '.' || g_strv_contains(names, name);
}

/* What is not known to be paperwork may be a student's, in another language. */
static SentKind kind_of(const char *name)
{
    static const char *const archives[] = {".7z",  ".bz2", ".gz",  ".rar", ".tar",
                                           ".tgz", ".xz",  ".zip", NULL};
    static const char *const paperwork[] = {
        "",     ".a",    ".ans", ".bak", ".bat",  ".class", ".csv",  ".db",  ".exe",
        ".gif", ".html", ".in",  ".ini", ".inp",  ".jpg",   ".json", ".log", ".md",
        ".o",   ".ods",  ".out", ".pdf", ".png",  ".sh",    ".toml", ".tsv", ".txt",
        ".xls", ".xlsx", ".xml", ".yml", ".yaml", NULL};
    const char *extension = path_extension(name);
    if (language_of(name) != NULL) {
        return SENT_SOURCE;
    }
    if (language_of_header(name) != NULL) {
        return SENT_HEADER;
    }
    if (is_among(extension, archives)) {
        return SENT_ARCHIVE;
    }
    return is_among(extension, paperwork) || g_str_has_suffix(extension, "~") ? SENT_PAPERWORK
                                                                              : SENT_UNKNOWN;
}

/* ---- The names of downloads ---- */

/* A pattern's groups are the student's `name` and `id`, and the `file` as it was sent. It may have
 * the date of the `attempt`, and a `serial` number that no other file has. */
typedef struct {
    const char *pattern;
    const char *addition; /* a pattern for what the site may add to a file's name, or NULL */
} DownloadNaming;

#define CANVAS_FILE "_(?:(?<serial>[1-9]\\d*)_|(?=(?:text|link)\\.html$))(?<file>.+)"
#define CANVAS_ADDITION "-\\d+(?=\\.\\w+$)"

static const DownloadNaming namings[] = {
    /* Moodle: "Ada Byron_123_assignsubmission_file_", a folder or the start of a file's name */
    {"(?<name>.+?)_(?<id>\\d+)_assignsubmission_[a-z]+_?(?<file>.*)", NULL},
    /* Blackboard: "Lab 2_abyron_attempt_2025-02-03-10-11-12_x.py" */
    {"(?<id>.+_(?<name>[^_]+))_attempt_(?<attempt>\\d{4}(?:-\\d\\d){5})_?(?<file>.*)", NULL},
    /* Canvas, anonymous: "LATE_anon_aB3x9_456_x.py" */
    {"(?:LATE_)?(?<name>anon)_(?<id>[[:alnum:]]+)" CANVAS_FILE, CANVAS_ADDITION},
    /* Canvas: "byronada_LATE_123_456_x.py" */
    {"(?<name>.+?)_(?i:late_)?(?<id>[1-9]\\d*)" CANVAS_FILE, CANVAS_ADDITION},
};

/* A file or folder, and what its name tells. */
typedef struct {
    char *path;
    char *name;
    const DownloadNaming *naming; /* NULL unless it is a download */
    GMatchInfo *match;
} FolderItem;

/* A GRegex for each naming. */
static GPtrArray *compile_namings(void)
{
    GPtrArray *patterns = g_ptr_array_new_with_free_func((GDestroyNotify)g_regex_unref);
    for (size_t i = 0; i < G_N_ELEMENTS(namings); i++) {
        g_ptr_array_add(
            patterns, g_regex_new(namings[i].pattern, G_REGEX_ANCHORED | G_REGEX_DOTALL, 0, NULL));
    }
    return patterns;
}

/* With NULL for `patterns`, no name is a download's. */
static FolderItem *entry_new(const char *path, const char *name, const GPtrArray *patterns)
{
    FolderItem *entry = g_new(FolderItem, 1);
    *entry = (FolderItem){.path = g_strdup(path), .name = g_utf8_make_valid(name, -1)};
    for (guint i = 0; patterns != NULL && i < patterns->len; i++) {
        g_autoptr(GMatchInfo) match = NULL;
        if (g_regex_match(patterns->pdata[i], entry->name, 0, &match)) {
            entry->naming = &namings[i];
            entry->match = g_steal_pointer(&match);
            break;
        }
    }
    return entry;
}

static void entry_free(void *data)
{
    FolderItem *entry = data;
    g_clear_pointer(&entry->match, g_match_info_unref);
    g_free(entry->path);
    g_free(entry->name);
    g_free(entry);
}

static char *spell(const FolderItem *entry, const char *groups)
{
    return g_match_info_expand_references(entry->match, groups, NULL);
}

/* Adds to the count of `key`, which it takes over, and returns that. */
static guint tally(GHashTable *counts, char *key, guint more)
{
    const guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, key)) + more;
    g_hash_table_insert(counts, key, GUINT_TO_POINTER(count));
    return count;
}

static GHashTable *tally_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

/* Names such as "lab_1_2_ada.py" only look like Canvas's. They give themselves away by sharing a
 * serial number, by none being a program's or, in what may be a student's folder, by being few. */
static void doubt_downloads(const GPtrArray *entries, bool is_class)
{
    static const char student[] = "\\g<name>/\\g<id>";
    static const char serial[] = "\\g<name>/\\g<id>/\\g<serial>";
    g_autoptr(GHashTable) students = tally_new();
    g_autoptr(GHashTable) serials = tally_new();
    guint downloads = 0;
    bool has_program = false;
    for (guint i = 0; i < entries->len; i++) {
        const FolderItem *entry = entries->pdata[i];
        if (entry->naming != NULL) {
            downloads++;
            tally(students, spell(entry, student), 1);
            const SentKind kind = kind_of(entry->name);
            /* An archive shares its number with the folder that it was unpacked into. */
            tally(serials, spell(entry, serial), kind != SENT_ARCHIVE);
            has_program =
                has_program || kind >= SENT_ARCHIVE || file_info(entry->path).kind == FILE_FOLDER;
        }
    }
    const bool are_many = g_hash_table_size(students) > 1 && 2 * downloads > entries->len;
    for (guint i = 0; i < entries->len; i++) {
        FolderItem *entry = entries->pdata[i];
        g_autofree char *number = entry->naming == NULL ? NULL : spell(entry, "\\g<serial>");
        if (number != NULL && *number != '\0' &&
            (!has_program || !(is_class || are_many) ||
             tally(serials, spell(entry, serial), 0) > 1)) {
            entry->naming = NULL;
        }
    }
}

/* ---- A student's files ---- */

bool is_archive_of_class(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autoptr(GPtrArray) patterns = compile_namings();
    FolderItem *entry = entry_new(path, name, patterns);
    const bool is_of_class = entry->naming == NULL && kind_of(name) == SENT_ARCHIVE &&
                             file_info(path).kind != FILE_FOLDER;
    entry_free(entry);
    return is_of_class;
}

/* Its name loses what the site added, and the ".txt" that Notepad adds to "x.py". */
static SentFile *sent_file_new(const char *path, const char *name, const char *addition)
{
    SentFile *file = g_rc_box_new0(SentFile);
    g_autoptr(GRegex) added = addition == NULL ? NULL : g_regex_new(addition, 0, 0, NULL);
    file->path = g_strdup(path);
    file->name =
        added == NULL ? g_strdup(name) : g_regex_replace_literal(added, name, -1, 0, "", 0, NULL);
    g_autofree char *stem = g_strndup(file->name, path_stem_length(file->name));
    if (path_has_extension(name, ".txt") && kind_of(stem) >= SENT_HEADER) {
        file->name[strlen(stem)] = '\0';
    } else if (strcmp(file->name, name) != 0) {
        file->site_name = g_strdup(name);
    }
    file->kind = kind_of(file->name);
    return file;
}

static void sent_file_clear(void *data)
{
    SentFile *file = data;
    g_free(file->path);
    g_free(file->name);
    g_free(file->site_name);
    g_free(file->text);
}

static void sent_file_release(void *file)
{
    g_rc_box_release_full(file, sent_file_clear);
}

/* ---- The search ---- */

typedef struct {
    char *path;
    Student *owner; /* NULL for the class's own folder */
    char *name;     /* within the owner's files */
} Folder;

typedef struct {
    GPtrArray *students;
    GHashTable *by_key;  /* those of downloads, who may have several entries */
    GPtrArray *headers;  /* of SentFile: those in the class's own folder */
    GQueue folders;      /* still to be listed */
    GHashTable *visited; /* real paths, since a link may lead to a file twice, or round in a ring */
    FileInfo tests;
    const GPtrArray *patterns; /* see entry_new */
} ClassSearch;

static void student_free(void *data)
{
    Student *student = data;
    g_free(student->name);
    g_free(student->id);
    g_free(student->path);
    g_free(student->attempt);
    g_ptr_array_unref(student->files);
    g_free(student);
}

static Student *add_student(ClassSearch *search, const FolderItem *entry)
{
    const bool is_download = entry->naming != NULL;
    Student *student = g_new(Student, 1);
    *student = (Student){.name = is_download ? spell(entry, "\\g<name>") : g_strdup(entry->name),
                         .id = is_download ? spell(entry, "\\g<id>") : NULL,
                         .path = g_strdup(entry->path),
                         .attempt = is_download ? spell(entry, "\\g<attempt>") : NULL,
                         .files = g_ptr_array_new_with_free_func(sent_file_release)};
    g_ptr_array_add(search->students, student);
    return student;
}

static void give(ClassSearch *search, Student *owner, const FolderItem *entry, const char *name)
{
    if (file_info(entry->path).kind == FILE_FOLDER) {
        const Folder folder = {g_strdup(entry->path), owner, g_strdup(name)};
        g_queue_push_tail(&search->folders, g_memdup2(&folder, sizeof folder));
    } else {
        const char *addition = entry->naming == NULL ? NULL : entry->naming->addition;
        g_ptr_array_add(owner->files, sent_file_new(entry->path, name, addition));
    }
}

/* Entries come in falling order, so a student's last attempt comes first. */
static void take_download(ClassSearch *search, const FolderItem *entry, const Folder *folder)
{
    g_autofree char *who = spell(entry, "\\g<name>/\\g<id>");
    g_autofree char *attempt = spell(entry, "\\g<attempt>");
    g_autofree char *name = spell(entry, "\\g<file>");
    g_autofree char *key = g_strconcat(folder->path, "//", who, NULL);
    Student *student = g_hash_table_lookup(search->by_key, key);
    if (student == NULL) {
        student = add_student(search, entry);
        g_hash_table_insert(search->by_key, g_steal_pointer(&key), student);
    }
    if (strcmp(attempt, student->attempt) == 0) {
        give(search, student, entry, name);
    }
    if (folder->owner != NULL) {
        folder->owner->holds_downloads = true;
    }
}

static bool is_unpacked(const char *archive)
{
    g_autofree char *folder = g_strndup(archive, path_stem_length(archive));
    if (path_has_extension(folder, ".tar")) {
        folder[path_stem_length(folder)] = '\0';
    }
    return file_info(folder).kind == FILE_FOLDER;
}

static void take_loose_file(ClassSearch *search, const FolderItem *entry)
{
    SentFile *file = sent_file_new(entry->path, entry->name, NULL);
    if (file->kind == SENT_HEADER) {
        g_ptr_array_add(search->headers, file);
    } else if (file->kind == SENT_PAPERWORK || strcmp(file->name, "__init__.py") == 0 ||
               (file->kind == SENT_ARCHIVE && is_unpacked(entry->path))) {
        sent_file_release(file);
    } else {
        Student *student = add_student(search, entry);
        student->is_loose = true;
        g_ptr_array_add(student->files, file);
    }
}

static void take_entry(ClassSearch *search, const FolderItem *entry, const Folder *folder)
{
    const FileInfo info = file_info(entry->path);
    char *real =
        info.kind == FILE_REGULAR || info.kind == FILE_FOLDER ? file_real_path(entry->path) : NULL;
    if (real == NULL || !g_hash_table_add(search->visited, real)) {
        return;
    }
    if (entry->naming != NULL && (folder->owner == NULL || folder->owner->id == NULL)) {
        take_download(search, entry, folder);
    } else if (folder->owner != NULL) {
        g_autofree char *name = g_build_path("/", folder->name, entry->name, NULL);
        give(search, folder->owner, entry, name);
    } else if (info.kind == FILE_REGULAR) {
        take_loose_file(search, entry);
    } else if (!file_is_same(info, search->tests) &&
               !is_among(entry->name, (const char *const[]){"test", "tests", NULL})) {
        give(search, add_student(search, entry), entry, "");
    }
}

static int by_falling_path(const void *a, const void *b)
{
    return natural_compare((*(FolderItem *const *)b)->path, (*(FolderItem *const *)a)->path);
}

static void take_entries(ClassSearch *search, GPtrArray *entries, const Folder *folder)
{
    g_ptr_array_sort(entries, by_falling_path);
    doubt_downloads(entries, folder->owner == NULL);
    for (guint i = 0; i < entries->len; i++) {
        take_entry(search, entries->pdata[i], folder);
    }
}

static void list_folder(ClassSearch *search, const Folder *folder)
{
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(entry_free);
    g_autoptr(GDir) listing = g_dir_open(folder->path, 0, NULL);
    for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        if (!is_litter(name)) {
            g_autofree char *path = g_build_filename(folder->path, name, NULL);
            g_ptr_array_add(entries, entry_new(path, name, search->patterns));
        }
    }
    take_entries(search, entries, folder);
}

/* One folder is the class's, so its own name tells nothing. Several paths are as if in one. */
static void take_paths(ClassSearch *search, const char *const *paths)
{
    g_autofree char *first = g_strdup(paths[0]);
    const Folder class = {.path = first};
    if (paths[1] == NULL && file_info(first).kind == FILE_FOLDER) {
        char *real = file_real_path(first);
        if (real != NULL) {
            g_hash_table_add(search->visited, real);
        }
        list_folder(search, &class);
        return;
    }
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(entry_free);
    for (const char *const *path = paths; *path != NULL; path++) {
        g_autofree char *whole = g_canonicalize_filename(*path, NULL);
        g_autofree char *name = g_path_get_basename(whole);
        if (paths[1] == NULL || !is_litter(name)) {
            g_ptr_array_add(entries, entry_new(*path, name, search->patterns));
        }
    }
    take_entries(search, entries, &class);
}

/* ---- The students ---- */

static bool has_own_work(const Student *student)
{
    bool has = false;
    for (guint i = 0; i < student->files->len; i++) {
        has = has || ((const SentFile *)student->files->pdata[i])->kind > SENT_PAPERWORK;
    }
    return has;
}

static void settle_students(const ClassSearch *search)
{
    for (guint i = search->students->len; i-- > 0;) {
        const Student *student = search->students->pdata[i];
        for (guint h = 0; student->is_loose && h < search->headers->len; h++) {
            g_ptr_array_add(student->files, g_rc_box_acquire(search->headers->pdata[h]));
        }
        if (student->holds_downloads && !has_own_work(student)) {
            g_ptr_array_remove_index_fast(search->students, i);
        }
    }
}

/* Namesakes are told apart by their ids, if `by_id` and they have any, or else by their paths. */
static void tell_namesakes_apart(const GPtrArray *students, bool by_id)
{
    g_autoptr(GHashTable) counts = tally_new();
    for (guint i = 0; i < students->len; i++) {
        tally(counts, g_strdup(((const Student *)students->pdata[i])->name), 1);
    }
    for (guint i = 0; i < students->len; i++) {
        Student *student = students->pdata[i];
        if (tally(counts, g_strdup(student->name), 0) > 1) {
            g_autofree char *name = student->name;
            student->name = by_id && student->id != NULL
                                ? g_strdup_printf("%s (%s)", name, student->id)
                                : g_utf8_make_valid(student->path, -1);
        }
    }
}

static GPtrArray *search_paths(const char *const *paths, const char *tests,
                               const GPtrArray *patterns, const Progress *progress)
{
    g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) headers = g_ptr_array_new_with_free_func(sent_file_release);
    ClassSearch search = {.students = g_ptr_array_new_with_free_func(student_free),
                          .by_key = by_key,
                          .headers = headers,
                          .visited = visited,
                          .tests = file_info(tests),
                          .patterns = patterns};
    take_paths(&search, paths);
    for (Folder *folder; (folder = g_queue_pop_head(&search.folders)) != NULL; g_free(folder)) {
        if (!progress_is_cancelled(progress)) {
            list_folder(&search, folder);
        }
        g_free(folder->path);
        g_free(folder->name);
    }
    settle_students(&search);
    tell_namesakes_apart(search.students, true);
    tell_namesakes_apart(search.students, false);
    return search.students;
}

GPtrArray *students_find(const char *const *paths, const char *tests, const Progress *progress)
{
    g_autoptr(GPtrArray) patterns = compile_namings();
    return search_paths(paths, tests, patterns, progress);
}

GPtrArray *students_within(const Student *class, const char *tests, const Progress *progress)
{
    if (class->id == NULL) {
        return students_find((const char *const[]){class->path, NULL}, tests, progress);
    }
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    for (guint i = 0; i < class->files->len; i++) {
        g_ptr_array_add(paths, ((const SentFile *)class->files->pdata[i])->path);
    }
    g_ptr_array_add(paths, NULL);
    return search_paths((const char *const *)paths->pdata, tests, NULL, progress);
}
