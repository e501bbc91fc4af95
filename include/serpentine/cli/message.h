/* Errors and notes as a terminal shows them. */
#pragma once

#include "serpentine/core/diagnostic.h"

#include <stdio.h>

typedef enum { SEVERITY_ERROR, SEVERITY_NOTE } Severity;

typedef enum { TINT_BOLD, TINT_FAINT, TINT_RED, TINT_GREEN, TINT_YELLOW, TINT_CYAN } Tint;

/* Whether `stream` is a terminal that understands escape sequences. */
bool message_may_use_escapes(FILE *stream);

/* Whether `stream` is a terminal whose user has not turned colour off. */
bool message_wants_colour(FILE *stream);

/* Adds `text` made visible, and in `tint` if `colour` is set. */
void message_add_tinted(GString *out, const char *text, Tint tint, bool colour);

/* Adds the first line of `text` made visible, and cut short after `most_bytes`. */
void message_add_line(GString *out, const char *text, size_t most_bytes);

/* Adds an indented line that a shell splits into `words`, which end in NULL. */
void message_add_command(GString *out, char *const *words);

/* Adds a line with a caret under the place that lies `caret` bytes into `excerpt`. */
void message_add_caret(GString *out, size_t indent, const char *excerpt, size_t caret, bool colour);

/* What a message about a case opens with: its file if a line follows, or else its own name. */
const char *message_label(const char *file, const char *name, const Diagnostic *diagnostic);

/* Adds `FILE:LINE:COLUMN: error: …`, then the line, a caret and the hint. `file` is NULL for a
 * message about the command itself. */
void message_format(GString *out, const char *file, Severity severity, const Diagnostic *diagnostic,
                    bool colour);

/* Writes the same to standard error. */
void message_print(const char *file, Severity severity, const Diagnostic *diagnostic);
