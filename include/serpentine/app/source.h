/* The files and texts behind the case list. Several entries can share one. */
#pragma once

#include "serpentine/app/library.h"

/* Copies its strings. The caller is its first user. */
Source *source_new(const char *path, const char *text, const char *name,
                   const LoadOptions *options);
void source_release(Source *source);

Reader *source_reader(const Source *source);

/* Orders sources so that the same file, or the same text, compares equal. */
int source_compare(const Source *a, const Source *b);

/* Reads on to the case with this number. Returns false, with no case, if there is none. */
bool reader_find(Reader *reader, size_t number, Case *loaded);
