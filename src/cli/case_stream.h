/* The cases that a subcommand takes from a file, or from all its paths: one by one, and named. */
#pragma once

#include "console.h"
#include "serpentine/cli/invocation.h"
#include "serpentine/load/files.h"

/* A case with its name, or else a path that turned out to hold none. It outlives its file. */
typedef struct {
    bool is_empty_path;
    Case loaded;
    char *name;         /* "FILE", or "FILE#2" for one of several */
    const char *file;   /* its name in messages; borrowed */
    size_t file_number; /* in a walk, from 1 */
} NamedCase;

void named_case_free(NamedCase *named);

/* What a message about the case opens with. */
const char *named_case_label(const NamedCase *named, const Diagnostic *diagnostic);

void named_case_print_notes(const NamedCase *named, Console *console);

/* The cases of one file: all of them, or the one that --case picks. */
typedef struct {
    Reader *reader; /* NULL once it is closed */
    const char *file;
    size_t wanted; /* 0 for every case */
    bool is_over;
} CaseStream;

CaseStream case_stream_open(const char *path, const Invocation *invocation, Console *console);
void case_stream_close(CaseStream *stream);

/* The caller frees the case. There is always a first: a pick past the end is a refused case. */
bool case_stream_next(CaseStream *stream, NamedCase *named);

/* The first that a stream would give. */
NamedCase read_one_case(const char *path, const Invocation *invocation, Console *console);

/* Every case under the paths of a command line, in order and with its expected answer. */
typedef struct {
    const Invocation *invocation;
    Console *console;
    CaseFiles files;
    size_t *path_ends;  /* for each path, the number of files up to its last */
    size_t passed_over; /* files that are not cases, so far */

    size_t path;
    bool path_has_case;
    size_t opened; /* how many files */
    CaseStream stream;
} CaseWalk;

void case_walk_open(CaseWalk *walk, const Invocation *invocation, Console *console);
void case_walk_close(CaseWalk *walk);

/* The caller frees the case. */
bool case_walk_next(CaseWalk *walk, NamedCase *named);
