/* Errors and notes about a scenario. Their text is always safe to print: whatever comes from a
 * file has been through quoted() or utf8_add_visible(). */
#pragma once

#include "serpentine/core/words.h"

#include <stdbool.h>

#define NOWHERE SIZE_MAX

enum { MESSAGE_SIZE = 400, HINT_SIZE = 600, EXCERPT_SIZE = 400 };

typedef struct {
    char message[MESSAGE_SIZE];
    char hint[HINT_SIZE]; /* the way out; may be empty */
    size_t offset;        /* into the scanned text, or NOWHERE */

    /* The loader works these out from the offset. */
    size_t line; /* from 1; 0 when the message is about the whole file */
    size_t column;
    char excerpt[EXCERPT_SIZE]; /* the line, or the part of it around the column */
    size_t caret;               /* how many bytes of the excerpt stand before the place */
} Diagnostic;

/* Returns false, so that a failing function can end with `return diagnostic_set(…)`. With NULL for
 * `diagnostic`, nobody wants the reason. */
bool diagnostic_set(Diagnostic *diagnostic, size_t offset, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Adds the way out. Returns false too. */
bool diagnostic_hint(Diagnostic *diagnostic, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Things worth knowing that do not stop a scenario from running. A zeroed list is empty. */
typedef struct {
    Diagnostic *items;
    size_t count;
} Notes;

/* Keeps the first few notes only: a file that repeats one oddity must not flood the screen. */
void notes_add(Notes *notes, size_t offset, const char *format, ...) G_GNUC_PRINTF(3, 4);
void notes_free(Notes *notes);
