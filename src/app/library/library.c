/* The groups and entries of the case list. */
#include "library_parts.h"

#include "serpentine/app/source.h"
#include "serpentine/core/memory.h"
#include "serpentine/core/utf8.h"

#include <stdlib.h>
#include <string.h>

Group *library_group(Library *library, const char *name, bool is_examples)
{
    char *visible = utf8_visible_copy(name);
    for (size_t i = 0; i < library->group_count; i++) {
        if (strcmp(library->groups[i]->key, visible) == 0) {
            free(visible);
            return library->groups[i];
        }
    }
    Group *group = memory_new(1, sizeof *group);
    *group = (Group){.key = visible, .name = visible, .is_examples = is_examples};
    for (const char *at = visible; at[0] != '\0' && at[1] != '\0'; at++) {
        group->name = *at == '/' ? at + 1 : group->name;
    }

    /* The user's own cases go to the top, where they are seen. */
    const size_t place = is_examples ? library->group_count : library->new_groups++;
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

/* Counts an entry into its group's tallies, or with -1 out of them. */
static void tally(const Entry *entry, int sign)
{
    Group *group = entry->group;
    const bool is_accepted = entry->attempt != NULL && entry->attempt->verdict == VERDICT_AC;
    group->passed += (size_t)(sign * (entry->verdict == VERDICT_AC));
    group->unchecked += (size_t)(sign * (entry->verdict == VERDICT_INVALID && entry->has_answer));
    group->accepted += (size_t)(sign * is_accepted);
}

void entry_set_attempt(Entry *entry, Attempt *attempt)
{
    tally(entry, -1);
    if (entry->attempt != NULL) {
        attempt_free(entry->attempt);
        free(entry->attempt);
    }
    entry->attempt = memory_copy(attempt, 1, sizeof *attempt);
    entry->is_due = attempt == NULL;
    tally(entry, 1);
    if (attempt != NULL) {
        *attempt = (Attempt){0};
    }
}

bool entry_has_failed(const Entry *entry)
{
    return entry->attempt != NULL && entry->attempt->verdict != VERDICT_AC &&
           entry->attempt->verdict != VERDICT_SKIP;
}

void entry_rate(Entry *entry, const Case *loaded)
{
    tally(entry, -1);
    entry->verdict = case_verdict(loaded, COMPARE_LINES, NULL);
    entry->puzzle = loaded->scenario.puzzle;
    if (entry->name == NULL || (entry->source->path == NULL && case_is_playable(loaded))) {
        free(entry->name);
        entry->name = entry_name(entry->source, loaded);
    }
    entry->is_playable = case_is_playable(loaded) || entry->document != NULL;
    entry->has_answer = loaded->status == CASE_SOLVED;
    entry->loops = loaded->status == CASE_LOOPS;
    tally(entry, 1);
    if (!entry->has_answer) {
        entry_set_attempt(entry, NULL);
    }
}

Entry *library_add_entry(Library *library, Group *group, Source *source, const Case *loaded)
{
    Entry *entry = memory_new(1, sizeof *entry);
    *entry = (Entry){
        .group = group,
        .source = source,
        .number = loaded->number,

        .verdict = VERDICT_INVALID,
        .id = ++library->entries_added,
        .is_due = true,
        .stamp = file_stamp(source->path),
    };
    source->users++;
    entry_rate(entry, loaded);
    group->entries =
        memory_reserve(group->entries, &group->capacity, group->count + 1, sizeof(Entry *));
    group->entries[group->count++] = entry;
    return entry;
}

void library_take_place(Entry *added, Entry *replaced)
{
    const Group *group = added->group;
    for (size_t i = 0; i < group->count && replaced->is_replaced; i++) {
        if (group->entries[i] == replaced) {
            group->entries[i] = added;
            group->entries[group->count - 1] = replaced;
            return;
        }
    }
}

static void entry_free(Entry *entry)
{
    entry_set_attempt(entry, NULL);
    tally(entry, -1);
    document_free(entry->document);
    source_release(entry->source);
    free(entry->name);
    free(entry);
}

void library_tidy(Library *library, const Entry *open)
{
    for (size_t g = 0; g < library->group_count; g++) {
        Group *group = library->groups[g];
        size_t kept = 0;
        for (size_t i = 0; i < group->count; i++) {
            Entry *entry = group->entries[i];
            const bool is_needed =
                entry == open || entry->is_in_round ||
                (entry->document != NULL && document_is_unsaved(entry->document));
            if (entry->is_replaced && !is_needed) {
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
        free(group->key);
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

Entry *library_find_unsaved(const Library *library, size_t *count)
{
    Entry *first = NULL;
    *count = 0;
    for (size_t row = library_row_count(library); row-- > 0;) {
        Entry *entry = library_row(library, row).entry;
        if (entry != NULL && entry->document != NULL && document_is_unsaved(entry->document)) {
            first = entry;
            ++*count;
        }
    }
    return first;
}

void entry_load(const Entry *entry, Case *loaded)
{
    Reader *reader = source_reader(entry->source);
    const bool found = reader_find(reader, entry->number, loaded);
    reader_close(reader);
    if (!found) {
        *loaded = (Case){.status = CASE_ABSENT};
        diagnose(&loaded->error, NOWHERE, "the file no longer has a case %zu", entry->number);
    }
}
