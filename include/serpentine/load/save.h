/* Writing files so that a failure loses nothing. */
#pragma once

#include "serpentine/core/diagnostic.h"

/* Writes all the bytes. Returns 0, or the errno of the failure. */
int file_write_descriptor(int descriptor, const void *bytes, size_t length);

/* Gives the file at `path` this content, or leaves it as it was. An existing file keeps its mode,
 * and a symbolic link stays a link. A device, a pipe or a standard stream is written directly. */
bool file_write_whole(const char *path, const void *bytes, size_t length, Diagnostic *error);

/* Makes a folder and those above it, unless they exist. */
bool folder_make(const char *path, Diagnostic *error);
