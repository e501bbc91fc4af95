/* Writing files so that a failure loses nothing. */
#pragma once

#include "serpentine/core/diagnostic.h"

/* Gives the file at `path` this content, or leaves it as it was. An existing file keeps its mode,
 * and a symbolic link stays a link. A device, a pipe or a standard stream is written directly. */
bool file_write_whole(const char *path, const void *bytes, size_t length, Diagnostic *error);

/* Makes a folder and those above it, unless they exist. */
bool folder_make(const char *path, Diagnostic *error);

/* ---- Outputs. Each has a mark, by which a later run knows that replacing it loses nothing ---- */

enum { OUTPUT_MARK_BYTES = 27 };

/* Inserts "Serpentine" and a checksum of the bytes before `at`. Only the format's own ending may
 * follow, since no more than its length is checked. */
void output_insert_mark(GString *bytes, size_t at);

/* Whether Serpentine wrote this file, and it has not been changed since. */
bool output_is_own(const char *path);

/* Moves a file that is neither empty nor Serpentine's own to a numbered name. On success `report`
 * says so, or is empty. */
bool output_make_way(const char *path, Diagnostic *report);

/* The same, and then writes the file whole. A failure leaves all as it was. */
bool output_write(const char *path, const GString *bytes, Diagnostic *report);

typedef enum { OUTPUT_JUNIT, OUTPUT_GRADES } OutputKind;

/* Fails for a file of another kind, since naming that is a slip, as in `--junit *.in`. */
bool output_check_kind(const char *path, OutputKind kind, Diagnostic *error);
