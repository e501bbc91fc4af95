/* The groups and entries of the case list. */
#include "library_parts.h"

#include "serpentine/core/memory.h"
#include "serpentine/core/utf8.h"
#include "source.h"

#include <stdlib.h>
#include <string.h>

Group *library_group(Library *library, const char *name, bool is_examples)
{
    char *visible = utf8_visible_copy(name);
    for (size_t i = 0; i < library->group_count; i++) {
        if (strcmp(library->groups[i]->name, visible) == 0) {
            free(visible);
            return library->groups[i];
        }
    }
    Group *group = memory_new(1, sizeof *group);
    *group = (Group){.name = visible, .is_examples = is_examples};

    /* The user's own cases go to the top, where they are seen. */
    const size_t place = is_examples ? library->group_count : 0;
    library->groups = memory_reserve(library->groups, &library->group_capacity,
                                     library->group_count + 1, sizeof(Group *));
    memmove(library->groups + place + 1, library->groups + place,
            (library->group_count++ - place) * sizeof(Group *));
    library->groups[place] = group;
    return group;
}

static char *entry_name(const Source *source, const Case *loaded)
{
    const char *title = loaded->scenario.title;
    if (source->path == NULL && title != NULL) {
        return utf8_visible_copy(title);
    }
    Buffer name = {0};
    utf8_add_visible(&name, source->name, strlen(source->name));
    if (!loaded->is_only) {
        buffer_printf(&name, " #%zu", loaded->number);
    }
    return buffer_take(&name);
}

static void take_verdict(Group *group, Entry *entry, const Case *loaded)
{
    group->passed -= entry->verdict == VERDICT_AC;
    entry->verdict = case_verdict(loaded, COMPARE_LINES, NULL);
    entry->is_playable = case_is_playable(loaded);
    entry->has_answer = loaded->status == CASE_SOLVED;
    group->passed += entry->verdict == VERDICT_AC;
}

Entry *group_add_entry(Group *group, Source *source, const Case *loaded)
{
    Entry *entry = memory_new(1, sizeof *entry);
    *entry = (Entry){
        .source = source,
        .number = loaded->number,
        .name = entry_name(source, loaded),
        .verdict = VERDICT_INVALID,
    };
    source->users++;
    take_verdict(group, entry, loaded);
    group->entries =
        memory_reserve(group->entries, &group->capacity, group->count + 1, sizeof(Entry *));
    group->entries[group->count++] = entry;
    return entry;
}

static void entry_free(Entry *entry)
{
    document_free(entry->document);
    source_release(entry->source);
    free(entry->name);
    free(entry);
}

void library_tidy(Library *library)
{
    for (size_t g = 0; g < library->group_count; g++) {
        Group *group = library->groups[g];
        size_t kept = 0;
        for (size_t i = 0; i < group->count; i++) {
            Entry *entry = group->entries[i];
            if (entry->is_replaced && entry->document == NULL) {
                group->passed -= entry->verdict == VERDICT_AC;
                entry_free(entry);
            } else {
                group->entries[kept++] = entry;
            }
        }
        group->count = kept;
    }
}

void library_free(Library *library)
{
    library_drop_arrivals(library);
    free(library->arrivals);
    for (size_t g = 0; g < library->group_count; g++) {
        Group *group = library->groups[g];
        for (size_t i = 0; i < group->count; i++) {
            entry_free(group->entries[i]);
        }
        free(group->entries);
        free(group->name);
        free(group);
    }
    free(library->groups);
    *library = (Library){0};
}

/* An empty group has no heading either. */
static size_t group_rows(const Group *group)
{
    return group->count == 0 ? 0 : group->count + 1;
}

size_t library_row_count(const Library *library)
{
    size_t rows = 0;
    for (size_t g = 0; g < library->group_count; g++) {
        rows += group_rows(library->groups[g]);
    }
    return rows;
}

Row library_row(const Library *library, size_t index)
{
    for (size_t g = 0; g < library->group_count; g++) {
        Group *group = library->groups[g];
        if (index < group_rows(group)) {
            return (Row){group, index == 0 ? NULL : group->entries[index - 1]};
        }
        index -= group_rows(group);
    }
    return (Row){0};
}

size_t library_find_row(const Library *library, const Entry *entry)
{
    size_t heading = 0;
    for (size_t g = 0; g < library->group_count; g++) {
        const Group *group = library->groups[g];
        for (size_t i = 0; i < group->count; i++) {
            if (group->entries[i] == entry) {
                return heading + 1 + i;
            }
        }
        heading += group_rows(group);
    }
    return NOWHERE;
}

void library_load(Library *library, Entry *entry, Case *loaded)
{
    Reader *reader = source_reader(entry->source);
    bool found = reader_next(reader, loaded);
    while (found && loaded->number < entry->number) {
        case_free(loaded);
        found = reader_next(reader, loaded);
    }
    reader_close(reader);
    if (!found) {
        *loaded = (Case){.status = CASE_ABSENT};
        diagnose(&loaded->error, NOWHERE, "the file no longer has a case %zu", entry->number);
    }
    take_verdict(library_row(library, library_find_row(library, entry)).group, entry, loaded);
}
