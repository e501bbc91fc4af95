/* Sources wait in a queue and are read a case at a time, so that a large drop never stalls the
 * window. */
#include "library_parts.h"

#include "serpentine/app/embedded.h"
#include "serpentine/app/source.h"
#include "serpentine/core/memory.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static void enqueue(Library *library, Source *source, Group *group)
{
    library->arrivals = memory_reserve(library->arrivals, &library->arrival_capacity,
                                       library->arrival_count + 1, sizeof(Arrival));
    source->batch = library->batch;
    library->arrivals[library->arrival_count++] = (Arrival){source, group};
}

bool library_is_reading(const Library *library)
{
    return library->arrivals_read < library->arrival_count;
}

static void finish_arrival(Library *library)
{
    if (library->reader != NULL) {
        reader_close(library->reader);
        library->reader = NULL;
    }
    source_release(library->arrivals[library->arrivals_read++].source);
    if (!library_is_reading(library)) {
        library->arrivals_read = library->arrival_count = 0;
    }
}

void library_drop_arrivals(Library *library)
{
    while (library_is_reading(library)) {
        finish_arrival(library);
    }
}

static int compare_arrivals(const void *a, const void *b)
{
    return source_compare(((const Arrival *)a)->source, ((const Arrival *)b)->source);
}

/* Marks the entries that came from the same sources before. */
static void replace_sources(Library *library, const Arrival *arrivals, size_t count)
{
    Arrival *sorted = memory_copy(arrivals, count, sizeof *sorted);
    qsort(sorted, count, sizeof *sorted, compare_arrivals);
    for (size_t g = 0; g < library->group_count; g++) {
        const Group *group = library->groups[g];
        for (size_t i = 0; i < group->count; i++) {
            const Arrival wanted = {.source = group->entries[i]->source};
            if (bsearch(&wanted, sorted, count, sizeof *sorted, compare_arrivals) != NULL) {
                group->entries[i]->is_replaced = true;
            }
        }
    }
    free(sorted);
}

static void finish_adding(Library *library, size_t first)
{
    if (library->arrival_count > first) {
        replace_sources(library, library->arrivals + first, library->arrival_count - first);
    }
    library->new_groups = 0;
}

void library_add_examples(Library *library, const LoadOptions *options)
{
    for (size_t p = 0; p < options->registry->count; p++) {
        const char *id = options->registry->puzzles[p]->id;
        for (size_t i = 0; i < embedded_scenarios.count; i++) {
            const EmbeddedFile *file = &embedded_scenarios.files[i];
            if (same_word(file->name, strcspn(file->name, "/"), id) &&
                strcmp(path_extension(file->name), ".in") == 0) {
                Source *source = source_new(NULL, (const char *)file->bytes, file->name, options);
                source->is_example = true;
                enqueue(library, source, library_group(library, id, true));
            }
        }
    }
}

/* The folder that the cases of `path` are listed under: itself, or the one that holds it. */
static void find_folder(const char *path, Buffer *folder)
{
    struct stat status;
    const bool is_folder = stat(path, &status) == 0 && S_ISDIR(status.st_mode);
    buffer_add_bytes(folder, path, is_folder ? strlen(path) : (size_t)(path_name(path) - path));
    if (folder->length > 0 && folder->data[folder->length - 1] != '/') {
        buffer_add_char(folder, '/');
    }
}

static Group *group_for_folder(Library *library, const char *folder)
{
    char *real = realpath(*folder == '\0' ? "." : folder, NULL);
    Buffer path = {0};
    buffer_printf(&path, "%s/", real == NULL ? "missing" : real);
    Group *group = library_group(library, path.data, false);
    buffer_free(&path);
    free(real);
    return group;
}

static void add_path(Library *library, const char *path, const LoadOptions *options)
{
    Buffer folder = {0};
    find_folder(path, &folder);
    Group *group = group_for_folder(library, buffer_text(&folder));

    CaseFiles files = {0};
    case_files_add(&files, path);
    for (size_t i = 0; i < files.count; i++) {
        const char *file = files.items[i].path;
        const char *name = strlen(file) > folder.length ? file + folder.length : file;
        Source *source = source_new(file, NULL, name, options);
        source->is_optional = files.items[i].is_optional;
        enqueue(library, source, group);
    }
    library->passed_over += files.passed_over;
    case_files_free(&files);
    buffer_free(&folder);
}

void library_add_paths(Library *library, const char *const *paths, size_t count,
                       const LoadOptions *options)
{
    const size_t first = library->arrival_count;
    library->passed_over = 0;
    library->batch++;
    for (size_t i = 0; i < count; i++) {
        /* Whoever selects all of a folder's files selects the answers too. */
        if (count == 1 || !path_is_answer(paths[i])) {
            add_path(library, paths[i], options);
        }
    }
    finish_adding(library, first);
}

void library_add_text(Library *library, const char *text, const LoadOptions *options)
{
    const size_t first = library->arrival_count;
    Phrase name;
    format_into(name.text, sizeof name.text, "Pasted text %zu", ++library->texts_added);
    library->passed_over = 0;
    library->batch++;
    enqueue(library, source_new(NULL, text, name.text, options),
            library_group(library, "Pasted", false));
    finish_adding(library, first);
}

static Entry *add_at_once(Library *library, Source *source, Group *group)
{
    Case loaded = reader_take_first(source_reader(source));
    Entry *entry = library_add_entry(library, group, source, &loaded);
    case_free(&loaded);
    source_release(source);
    library->new_groups = 0;
    return entry;
}

Entry *library_add_scenario(Library *library, const char *group, const char *name,
                            const Scenario *scenario, const LoadOptions *options)
{
    Buffer text = {0};
    scenario_format_file(scenario, &text);
    Source *source = source_new(NULL, text.data, name, options);
    buffer_free(&text);
    replace_sources(library, &(Arrival){.source = source}, 1);
    return add_at_once(library, source, library_group(library, group, false));
}

Entry *library_add_file(Library *library, const char *path, const LoadOptions *options)
{
    Buffer folder = {0};
    find_folder(path, &folder);
    Group *group = group_for_folder(library, buffer_text(&folder));
    buffer_free(&folder);
    Source *source = source_new(path, NULL, path_name(path), options);
    replace_sources(library, &(Arrival){.source = source}, 1);
    return add_at_once(library, source, group);
}

Entry *library_read_next(Library *library, Case *loaded)
{
    const Arrival arrival = library->arrivals[library->arrivals_read];
    if (library->reader == NULL) {
        library->reader = source_reader(arrival.source);
    }
    if (!reader_next(library->reader, loaded)) {
        finish_arrival(library);
        return NULL;
    }
    if (loaded->status == CASE_ABSENT && arrival.source->is_optional) {
        library->passed_over++;
        case_free(loaded);
        return NULL;
    }
    return library_add_entry(library, arrival.group, arrival.source, loaded);
}
