/* The case list. It keeps each case's name and verdict, and reads the case again to open it, so
 * that ten thousand of them take little room. */
#pragma once

#include "cases/document.h"
#include "serpentine/judge/compare.h"

typedef struct {
    char *key;        /* as in Origin, safe to show */
    const char *name; /* the end of the key */
    GPtrArray *entries;
    size_t passed;
    size_t unchecked; /* solved, but with no expected answer */
    bool is_examples;
    bool is_hidden;
} Group;

typedef struct {
    Group *group;
    Origin *origin;
    size_t number; /* of the case within its origin */
    char *name;    /* safe to show */
    Verdict verdict;
    bool has_wrong_output; /* of a program, pasted along with it */
    bool is_playable;
    bool has_answer;
    bool loops;
    bool is_obsolete;   /* it goes once it is closed, as one whose origin is added again does */
    Document *document; /* while it is open, and for good once it has been edited */
    uint64_t id;
    const Puzzle *puzzle;
    FileInfo file;    /* when it was last read */
    uint64_t version; /* like no other entry's; it changes whenever the case may have */
} Entry;

/* A line of the list: a group's heading if `entry` is NULL. */
typedef struct {
    Group *group;
    Entry *entry;
} Row;

typedef struct {
    GPtrArray *groups;
    GHashTable *newest; /* the latest Origin of each key */
    uint64_t versions;  /* the latest of any entry, and of any id */
    guint new_groups;   /* at the top of the list, above where the next one goes */
} Library;

void library_init(Library *library);
void library_free(Library *library);

/* Lists a case. Entries from an earlier reading of its origin become obsolete. */
Entry *library_add(Library *library, Origin *origin, const OriginCase *found);

/* Puts a newly added entry where an obsolete one stands, if they share a group. */
void library_take_place(const Library *library, Entry *added, Entry *replaced);

/* Drops the entries that are obsolete and are neither open nor unsaved. */
void library_tidy(Library *library, const Entry *open);

size_t library_row_count(const Library *library);
Row library_row(const Library *library, size_t index);
size_t library_find_row(const Library *library, const Entry *entry);

/* Every entry from top to bottom, or only those with unsaved edits. The caller frees the array. */
GPtrArray *library_entries(const Library *library);
GPtrArray *library_unsaved(const Library *library);

/* NULL if it is no longer listed. */
Entry *library_find(const Library *library, uint64_t id);

/* Brings an entry's verdict up to date with its case. */
void entry_rate(Entry *entry, const Case *loaded);

/* Gives it a new version. */
void library_note_change(Library *library, Entry *entry);
