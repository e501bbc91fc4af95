/* A scenario file's text in two forms: as its author sees it, and made plain for the parsers.
 * Any place in the plain form can be found in the other. */
#pragma once

#include "serpentine/core/scanner.h"

/* One character, in both forms. */
typedef struct {
    size_t shown;
    size_t plain;
    size_t line; /* from 1, like the column */
    size_t column;
} Place;

typedef struct {
    GString *shown; /* valid UTF-8, with '\n' for every line end */
    GString *plain; /* with look-alike characters folded to ASCII; `shown` itself if it has none */
    const char *recoded; /* what was changed to get `shown` from the bytes, or NULL */
    Place last_found;
} Text;

/* Empties `bytes`. Fails on what is not text; the Text must be freed either way. */
bool text_init(Text *text, GString *bytes, Diagnostic *error);
void text_free(Text *text);

/* Gives the plain form bytes of its own, which the caller may overwrite. */
char *text_edit_plain(Text *text);

/* Fills in a diagnostic's line, column and excerpt from its offset in the plain form. */
void text_locate(Text *text, Diagnostic *diagnostic);
size_t text_line_number(Text *text, size_t offset);

/* What a piece of one plain line looks like in the shown form. */
Span text_shown_span(Text *text, Span plain);

/* Turns bytes into the plain form alone, for a text in which no place will be shown. */
bool text_make_plain(GString *bytes, Diagnostic *error);

/* Words the refusal of a text beyond the limit on size. */
bool refuse_file_size(Diagnostic *error);

/* The same for one that holds more than `limit` by this offset. */
bool refuse_full_file(Diagnostic *error, size_t offset, Phrase limit);
