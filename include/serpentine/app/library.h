/* The case list. It keeps each case's name and verdict, and reads the case again to open it, so
 * that ten thousand of them take little room. */
#pragma once

#include "serpentine/app/document.h"
#include "serpentine/judge/program.h"
#include "serpentine/load/files.h"

/* A file or a text that cases come from. */
typedef struct {
    char *path; /* NULL for a text */
    char *text;
    char *name;
    char *file_name; /* the last part of the path, safe to show */
    const LoadOptions *options;
    size_t users;
    size_t batch; /* that it arrived in */
    bool is_example;
    bool is_optional; /* as in CaseFile */
} Source;

typedef struct Group Group;

typedef struct {
    Group *group;
    Source *source;
    size_t number; /* of the case within its source */
    char *name;    /* safe to show */
    Verdict verdict;
    bool is_playable;
    bool has_answer;
    bool loops;
    bool is_replaced;   /* its source has been added again, so it goes once it is closed */
    Document *document; /* while it is open, and for good once it has been edited */

    uint64_t id;
    const Puzzle *puzzle;
    Attempt *attempt; /* the user's program's; NULL until it has been judged */
    FileStamp stamp;  /* of its file when it was last read, so that a stale attempt is known */
    bool is_due;      /* to be judged */
    bool is_in_round; /* the judge's thread may be reading it */
} Entry;

struct Group {
    char *key;        /* a folder's whole path with its final slash, or else the name */
    const char *name; /* the end of the key */
    Entry **entries;
    size_t count;
    size_t capacity;
    size_t passed;
    size_t unchecked; /* solved, but with no expected answer */
    size_t accepted;  /* from the user's program */
    bool is_examples;
};

/* A line of the list: a group's heading if `entry` is NULL. */
typedef struct {
    Group *group;
    Entry *entry;
} Row;

/* A source that waits to be read. */
typedef struct {
    Source *source;
    Group *group;
} Arrival;

/* A zeroed library is empty. */
typedef struct {
    Group **groups;
    size_t group_count;
    size_t group_capacity;

    Arrival *arrivals;
    size_t arrival_count;
    size_t arrival_capacity;
    size_t arrivals_read;
    Reader *reader; /* of the arrival that is being read */

    size_t passed_over; /* files in the last paths added that are not cases */
    size_t texts_added;
    uint64_t entries_added;
    size_t batch;      /* the number of the latest paths or text */
    size_t new_groups; /* since the last paths or text were added */
} Library;

void library_free(Library *library);

/* These only queue their sources, replacing any entries that the same ones gave before. */
void library_add_examples(Library *library, const LoadOptions *options);
void library_add_paths(Library *library, const char *const *paths, size_t count,
                       const LoadOptions *options);
void library_add_text(Library *library, const char *text, const LoadOptions *options);

/* These list a case at once. The first is for a scenario that has no file. */
Entry *library_add_scenario(Library *library, const char *group, const char *name,
                            const Scenario *scenario, const LoadOptions *options);
Entry *library_add_file(Library *library, const char *path, const LoadOptions *options);

bool library_is_reading(const Library *library);

/* Lists the next queued case and hands it over. NULL, with no case, if there was none to list. */
Entry *library_read_next(Library *library, Case *loaded);

/* Puts a newly added entry where the one that it replaces stands, if they share a group. */
void library_take_place(Entry *added, Entry *replaced);

/* Drops the entries that have been replaced and are neither open nor unsaved. */
void library_tidy(Library *library, const Entry *open);

size_t library_row_count(const Library *library);
Row library_row(const Library *library, size_t index);
size_t library_find_row(const Library *library, const Entry *entry);

/* The first entry with unsaved edits, or NULL; `count` gets how many there are. */
Entry *library_find_unsaved(const Library *library, size_t *count);

/* Reads an entry's case afresh. */
void entry_load(const Entry *entry, Case *loaded);

/* Brings an entry's verdict up to date with its case. */
void entry_rate(Entry *entry, const Case *loaded);

/* Takes over the attempt. With NULL the entry forgets its last one, and is due to be judged. */
void entry_set_attempt(Entry *entry, Attempt *attempt);
bool entry_has_failed(const Entry *entry);
