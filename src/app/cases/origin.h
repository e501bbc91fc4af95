/* The files and texts behind the case list. An origin never changes, so entries and worker threads
 * can share one. */
#pragma once

#include "serpentine/load/reader.h"
#include "serpentine/platform/files.h"

typedef struct {
    char *path; /* NULL for a text */
    char *text;
    char *key; /* the same for one file by any path, and for equal texts */
    char *name;
    char *file_name; /* the last part of the path, safe to show */
    char *group;     /* that it is listed under: a name, or a folder's path with a final slash */
    const LoadOptions *options;
    bool is_example;
    atomic_size_t users;
} Origin;

/* These copy their strings. A file is listed under `folder`, or its own if that is NULL. */
Origin *origin_of_file(const char *path, const char *folder, const LoadOptions *options);
Origin *origin_of_text(const char *text, const char *group, const char *name,
                       const LoadOptions *options);

/* The built-in examples, in the order of the puzzles. */
GPtrArray *origin_examples(const LoadOptions *options);

/* The length of a path without its extension. */
size_t length_without_extension(const char *path);

/* The answer file that the loader would use for a file, or else the usual name for one. The caller
 * frees it. */
char *answer_path_beside(const char *path);

Origin *origin_share(Origin *origin);
void origin_release(Origin *origin);

/* A case, and the files that it came from as they were when it was read. */
typedef struct {
    Case loaded;
    FileInfo file;
    FileInfo answer_file;
} OriginCase;

void origin_case_free(OriginCase *found);

typedef struct {
    Reader *reader;
    FileInfo file;
    FileInfo answer_file;
} OriginReader;

OriginReader origin_open(const Origin *origin);
void origin_close(OriginReader *reader);

/* Reads on to the first case that has at least this number. False, with no case, at the end. */
bool origin_read(OriginReader *reader, size_t number, OriginCase *found);

/* Reads one case afresh. It is absent if the origin no longer has it. */
OriginCase origin_load(const Origin *origin, size_t number, Progress *progress);
