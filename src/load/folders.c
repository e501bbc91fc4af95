/* Finding the case files in a tree of folders. */
#include "serpentine/load/files.h"

#include "serpentine/core/memory.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    dev_t device;
    ino_t inode;
} FolderId;

typedef struct {
    CaseFiles *files;
    CaseFiles folders; /* found, but not yet listed */
    FolderId *seen;    /* so that a link back up the tree ends the walk */
    size_t seen_count;
    size_t seen_capacity;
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
    return letter == '/' ? 1 : (unsigned char)lower_case(letter);
}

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

static void add_file(CaseFiles *files, const char *path, bool is_optional)
{
    files->items =
        memory_reserve(files->items, &files->capacity, files->count + 1, sizeof *files->items);
    files->items[files->count++] = (CaseFile){memory_copy_string(path), is_optional};
}

static bool has_extension(const char *path, const char *extension)
{
    const char *actual = path_extension(path);
    return same_word(actual, strlen(actual), extension);
}

bool path_is_answer(const char *path)
{
    return has_extension(path, ".out") || has_extension(path, ".ans") ||
           (has_extension(path, ".txt") && path_is_output(path));
}

/* Asks the file system only when the listing does not say. */
static mode_t entry_type(const struct dirent *entry, const char *path)
{
    struct stat status;
    if (entry->d_type == DT_REG || entry->d_type == DT_DIR) {
        return entry->d_type == DT_REG ? S_IFREG : S_IFDIR;
    }
    /* A broken link counts as a file, so that a case which has gone missing is reported. */
    return stat(path, &status) == 0 ? status.st_mode & (mode_t)S_IFMT : S_IFREG;
}

static void sort_entry(Walk *walk, const struct dirent *entry, const char *path)
{
    const mode_t type = entry_type(entry, path);
    if (type == S_IFDIR) {
        add_file(&walk->folders, path, false);
    } else if (type == S_IFREG && has_extension(path, ".in")) {
        add_file(walk->files, path, false);
    } else if (path_is_answer(path)) {
        return;
    } else if (type == S_IFREG && has_extension(path, ".txt")) {
        add_file(walk->files, path, true);
    } else {
        walk->files->passed_over++;
    }
}

static bool is_first_visit(Walk *walk, const char *folder)
{
    struct stat status;
    if (stat(folder, &status) != 0) {
        return false;
    }
    for (size_t i = 0; i < walk->seen_count; i++) {
        if (walk->seen[i].inode == status.st_ino && walk->seen[i].device == status.st_dev) {
            return false;
        }
    }
    walk->seen =
        memory_reserve(walk->seen, &walk->seen_capacity, walk->seen_count + 1, sizeof *walk->seen);
    walk->seen[walk->seen_count++] = (FolderId){status.st_dev, status.st_ino};
    return true;
}

/* A link to a folder above the walk's own is a loop too, and would bring in all that is beside it.
 */
static void rule_out_ancestors(Walk *walk, const char *path)
{
    Buffer above = {0};
    buffer_add(&above, path);
    do {
        buffer_add(&above, "/..");
    } while (is_first_visit(walk, above.data));
    buffer_free(&above);
}

static void list_folder(Walk *walk, DIR *folder, const char *path)
{
    Buffer child = {0};
    buffer_printf(&child, "%s%s", path, *path_name(path) == '\0' ? "" : "/");
    const size_t prefix = child.length;
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        if (entry->d_name[0] != '.') {
            buffer_set_length(&child, prefix);
            buffer_add(&child, entry->d_name);
            sort_entry(walk, entry, child.data);
        }
    }
    buffer_free(&child);
}

static void sort_from(CaseFiles *files, size_t first)
{
    if (files->count > first) {
        qsort(files->items + first, files->count - first, sizeof *files->items, compare_files);
    }
}

void case_files_add(CaseFiles *files, const char *path)
{
    const size_t first = files->count;
    Walk walk = {.files = files};
    rule_out_ancestors(&walk, path);
    add_file(&walk.folders, path, false);
    for (size_t next = 0; next < walk.folders.count; next++) {
        const char *name = walk.folders.items[next].path;
        DIR *folder = opendir(name);
        if (folder == NULL) {
            add_file(files, name, false);
            continue;
        }
        const size_t found_before = walk.folders.count;
        if (is_first_visit(&walk, name) || next == 0) {
            list_folder(&walk, folder, name);
        }
        closedir(folder);
        sort_from(&walk.folders, found_before);
    }
    sort_from(files, first);
    case_files_free(&walk.folders);
    free(walk.seen);
}

void case_files_free(CaseFiles *files)
{
    for (size_t i = 0; i < files->count; i++) {
        free(files->items[i].path);
    }
    free(files->items);
    *files = (CaseFiles){0};
}
