/* Reading scenario files, and finding them and their answers in folders. */
#pragma once

#include "serpentine/load/reader.h"

#include <stdio.h>

/* Reads to the end, but refuses at once to go past the limit on a file's size. */
bool file_read_stream(FILE *stream, GString *bytes, Diagnostic *error);
bool file_read(const char *path, GString *bytes, Diagnostic *error);

/* Makes a file's bytes UTF-8, with '\n' for every line end. Fails on what is not text. */
bool text_decode(GString *bytes, Diagnostic *error);

/* "-" is standard input. */
Reader *reader_open_file(const char *path, const LoadOptions *options);

/* The same, with the expected answers from the file that goes with it, if there is one. */
Reader *reader_open_with_answers(const char *path, const LoadOptions *options);

/* The extension of a path with its dot, or the empty end of the path. */
const char *path_extension(const char *path);

/* In either letter case. */
bool path_has_extension(const char *path, const char *extension);

/* The length of a path without its extension. */
size_t path_stem_length(const char *path);

/* Its last part, for a message. */
Phrase path_quoted_name(const char *path);

/* The same in full, without quotes. The caller frees it. */
char *path_shown_name(const char *path);

/* The file that holds the answers to an input, for g_free, or NULL. */
char *answer_file_path(const char *input);

/* Whether the path is named as answer files are. */
bool path_is_answer(const char *path);

/* Orders "case2" before "case10", and ignores letter case unless nothing else differs. */
int natural_compare(const char *a, const char *b);

typedef struct {
    char *path;
    bool is_optional; /* a text file that is a case only if it turns out to hold a scenario */
} CaseFile;

/* A zeroed list is empty. */
typedef struct {
    CaseFile *items;
    size_t count;
    size_t passed_over;       /* files that are neither cases nor answers */
    const Progress *progress; /* if set, cancelling it ends a walk */
} CaseFiles;

/* Adds a file as it is, or a folder's case files at any depth, in natural order. What cannot be
 * read is added too, so that reading it reports why. */
void case_files_add(CaseFiles *files, const char *path);
void case_files_free(CaseFiles *files);
