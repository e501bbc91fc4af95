#include "cases/library.h"

#include "serpentine/core/words.h"

#include <string.h>

/* Finds the group that an origin is listed under, or adds it. */
static Group *group_for(Library *library, const Origin *origin)
{
    g_autofree char *key = utf8_visible_copy(origin->group);
    for (guint i = 0; i < library->groups->len; i++) {
        Group *group = library->groups->pdata[i];
        if (strcmp(group->key, key) == 0) {
            return group;
        }
    }
    Group *group = g_new0(Group, 1);
    group->name = group->key = g_steal_pointer(&key);
    group->entries = g_ptr_array_new();
    group->is_examples = origin->is_example;
    for (const char *at = group->key; at[0] != '\0' && at[1] != '\0'; at++) {
        group->name = G_IS_DIR_SEPARATOR(*at) ? at + 1 : group->name;
    }

    /* The user's own cases go to the top, where they are seen. */
    const guint place = group->is_examples ? library->groups->len : library->new_groups++;
    g_ptr_array_insert(library->groups, (gint)place, group);
    return group;
}

/* "race/04-chain-reaction.in" becomes "Chain reaction". */
static char *example_title(const char *path)
{
    const char *words = strchr(strrchr(path, '/'), '-') + 1;
    char *title = g_strdelimit(g_strndup(words, strcspn(words, ".")), "-", ' ');
    title[0] = g_ascii_toupper(title[0]);
    return title;
}

static char *entry_name(const Origin *origin, const Case *loaded)
{
    const char *title = loaded->scenario.title;
    if (origin->path == NULL && title != NULL) {
        return utf8_visible_copy(title);
    }
    if (origin->is_example) {
        return example_title(origin->name);
    }
    g_autoptr(GString) name = g_string_new(NULL);
    utf8_add_visible(name, origin->name, strlen(origin->name));
    if (!loaded->is_only) {
        g_string_append_printf(name, " #%zu", loaded->number);
    }
    return g_string_free(g_steal_pointer(&name), FALSE);
}

/* Counts an entry into its group's tallies, or with -1 out of them. */
static void tally(const Entry *entry, int sign)
{
    Group *group = entry->group;
    group->passed += (size_t)(sign * (entry->verdict == VERDICT_AC && !entry->has_wrong_output));
    group->unchecked += (size_t)(sign * (entry->verdict == VERDICT_INVALID && entry->has_answer));
}

void library_note_change(Library *library, Entry *entry)
{
    entry->version = ++library->versions;
}

void entry_rate(Entry *entry, const Case *loaded)
{
    tally(entry, -1);
    entry->verdict = case_verdict(loaded, COMPARE_LINES, NULL);
    entry->has_wrong_output =
        loaded->printed != NULL && loaded->expected != NULL &&
        !answers_match(loaded->expected, loaded->printed, COMPARE_LINES, NULL);
    entry->puzzle = loaded->scenario.puzzle;
    if (entry->name == NULL || (entry->origin->path == NULL && case_is_playable(loaded))) {
        g_free(entry->name);
        entry->name = entry_name(entry->origin, loaded);
    }
    entry->is_playable = case_is_playable(loaded) || entry->document != NULL;
    entry->has_answer = loaded->status == CASE_SOLVED;
    entry->loops = loaded->status == CASE_LOOPS;
    tally(entry, 1);
}

Entry *library_add(Library *library, Origin *origin, const OriginCase *found)
{
    Entry *entry = g_new(Entry, 1);
    *entry = (Entry){
        .group = group_for(library, origin),
        .origin = origin_share(origin),
        .number = found->loaded.number,
        .verdict = VERDICT_INVALID,
        .id = ++library->versions,
        .file = found->file,
    };
    entry->version = entry->id;
    entry_rate(entry, &found->loaded);
    g_ptr_array_add(entry->group->entries, entry);
    g_hash_table_insert(library->newest, g_strdup(origin->key), origin);
    return entry;
}

static bool is_obsolete(const Library *library, const Entry *entry)
{
    return entry->is_obsolete ||
           g_hash_table_lookup(library->newest, entry->origin->key) != entry->origin;
}

void library_take_place(const Library *library, Entry *added, Entry *replaced)
{
    GPtrArray *entries = added->group->entries;
    guint place = 0;
    if (is_obsolete(library, replaced) && g_ptr_array_find(entries, replaced, &place)) {
        entries->pdata[place] = added;
        entries->pdata[entries->len - 1] = replaced;
    }
}

static void entry_free(Entry *entry)
{
    tally(entry, -1);
    document_free(entry->document);
    origin_release(entry->origin);
    g_free(entry->name);
    g_free(entry);
}

void library_tidy(Library *library, const Entry *open)
{
    for (guint g = 0; g < library->groups->len; g++) {
        GPtrArray *entries = ((Group *)library->groups->pdata[g])->entries;
        gint kept = 0;
        for (guint i = 0; i < entries->len; i++) {
            Entry *entry = entries->pdata[i];
            if (entry == open || !is_obsolete(library, entry) ||
                document_is_unsaved(entry->document)) {
                entries->pdata[kept++] = entry;
            } else {
                entry_free(entry);
            }
        }
        g_ptr_array_set_size(entries, kept);
    }
}

static void group_free(void *data)
{
    Group *group = data;
    for (guint i = 0; i < group->entries->len; i++) {
        entry_free(group->entries->pdata[i]);
    }
    g_ptr_array_unref(group->entries);
    g_free(group->key);
    g_free(group);
}

void library_init(Library *library)
{
    *library = (Library){
        .groups = g_ptr_array_new_with_free_func(group_free),
        .newest = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
}

void library_free(Library *library)
{
    g_ptr_array_unref(library->groups);
    g_hash_table_unref(library->newest);
}

/* A group as the list shows it. */
typedef struct {
    guint next; /* counts the groups twice over */
    Group *group;
    size_t first; /* the row of its first entry... */
    size_t end;   /* ...and the one after its last */
} Section;

/* Goes from a zeroed section through all that are shown. The first round is for the user's lone
 * cases, which stand at the top with no heading. */
static bool next_section(const Library *library, Section *section)
{
    const guint count = library->groups->len;
    while (section->next < 2 * count) {
        const bool has_heading = section->next >= count;
        Group *group = section->group =
            library->groups->pdata[section->next++ - has_heading * count];
        if (group->entries->len > 0 && !group->is_hidden &&
            has_heading == (group->entries->len > 1 || group->is_examples)) {
            section->first = section->end + has_heading;
            section->end = section->first + group->entries->len;
            return true;
        }
    }
    return false;
}

size_t library_row_count(const Library *library)
{
    Section section = {0};
    while (next_section(library, &section)) {
    }
    return section.end;
}

Row library_row(const Library *library, size_t index)
{
    for (Section at = {0}; next_section(library, &at);) {
        if (index < at.end) {
            return (Row){at.group,
                         index < at.first ? NULL : at.group->entries->pdata[index - at.first]};
        }
    }
    return (Row){0};
}

size_t library_find_row(const Library *library, const Entry *entry)
{
    guint place = 0;
    for (Section at = {0}; next_section(library, &at);) {
        if (g_ptr_array_find(at.group->entries, entry, &place)) {
            return at.first + place;
        }
    }
    return NOWHERE;
}

GPtrArray *library_entries(const Library *library)
{
    GPtrArray *entries = g_ptr_array_new();
    for (guint g = 0; g < library->groups->len; g++) {
        const Group *group = library->groups->pdata[g];
        g_ptr_array_extend(entries, group->entries, NULL, NULL);
    }
    return entries;
}

GPtrArray *library_unsaved(const Library *library)
{
    g_autoptr(GPtrArray) entries = library_entries(library);
    GPtrArray *unsaved = g_ptr_array_new();
    for (guint i = 0; i < entries->len; i++) {
        Entry *entry = entries->pdata[i];
        if (document_is_unsaved(entry->document)) {
            g_ptr_array_add(unsaved, entry);
        }
    }
    return unsaved;
}

Entry *library_find(const Library *library, uint64_t id)
{
    g_autoptr(GPtrArray) entries = library_entries(library);
    for (guint i = 0; i < entries->len; i++) {
        Entry *entry = entries->pdata[i];
        if (entry->id == id) {
            return entry;
        }
    }
    return NULL;
}
