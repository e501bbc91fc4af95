/* The case list. It keeps each case's name and verdict, and reads the case again to open it, so
 * that ten thousand of them take little room. */
#pragma once

#include "serpentine/app/document.h"
#include "serpentine/load/files.h"

/* A file or a text that cases come from. */
typedef struct {
    char *path; /* NULL for a text */
    char *text;
    char *name;
    char *file_name; /* the last part of the path, safe to show */
    const LoadOptions *options;
    size_t users;
    bool is_example;
    bool is_optional; /* as in CaseFile */
} Source;

typedef struct {
    Source *source;
    size_t number; /* of the case within its source */
    char *name;    /* safe to show */
    Verdict verdict;
    bool is_playable;
    bool has_answer;
    bool is_replaced;   /* its source has been added again, so it goes once it is closed */
    Document *document; /* while it is open */
} Entry;

typedef struct {
    char *name;
    Entry **entries;
    size_t count;
    size_t capacity;
    size_t passed;
    bool is_examples;
} Group;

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
} Library;

void library_free(Library *library);

/* These only queue their sources, replacing any entries that the same ones gave before. */
void library_add_examples(Library *library, const LoadOptions *options);
void library_add_paths(Library *library, const char *const *paths, size_t count,
                       const LoadOptions *options);
void library_add_text(Library *library, const char *text, const LoadOptions *options);

bool library_is_reading(const Library *library);

/* Lists the next queued case and hands it over. NULL, with no case, if there was none to list. */
Entry *library_read_next(Library *library, Case *loaded);

/* Drops the entries that have been replaced and are not open. */
void library_tidy(Library *library);

size_t library_row_count(const Library *library);
Row library_row(const Library *library, size_t index);
size_t library_find_row(const Library *library, const Entry *entry);

/* Reads an entry's case afresh, and brings its verdict up to date. */
void library_load(Library *library, Entry *entry, Case *loaded);
