/* Writing files so that a failure loses nothing. */
#pragma once

#include "serpentine/core/diagnostic.h"

/* Gives the file at `path` this content, or leaves it as it was. An existing file keeps its mode,
 * and a symbolic link stays a link. A device, a pipe or a standard stream is written directly. */
bool file_write_whole(const char *path, const void *bytes, size_t length, Diagnostic *error);

/* Makes a folder and those above it, unless they exist. */
bool folder_make(const char *path, Diagnostic *error);

typedef enum { OUTPUT_JUNIT, OUTPUT_PNG, OUTPUT_GIF, OUTPUT_PDF, OUTPUT_GRADES } OutputKind;

/* The first row of a CSV of grades, by which it is known from any other table. */
#define GRADES_HEADER "name,verdict,passed,failed,mistakes"

/* Whether writing to `path` would lose nothing but an earlier output of this kind. It goes by the
 * file's content, not by its name, so that `--junit *.in` cannot replace a case. */
bool output_may_replace(const char *path, OutputKind kind, Diagnostic *error);
