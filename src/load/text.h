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
    Buffer shown;        /* valid UTF-8, with '\n' for every line end */
    Buffer plain;        /* the same, with look-alike characters folded to ASCII */
    const char *recoded; /* what was changed to get `shown` from the bytes, or NULL */
    Place last_found;
} Text;

/* Takes over `bytes`. Fails on what is not text; the Text must be freed either way. */
bool text_init(Text *text, Buffer *bytes, Diagnostic *error);
void text_free(Text *text);

/* Fills in a diagnostic's line, column and excerpt from its offset in the plain form. */
void text_locate(Text *text, Diagnostic *diagnostic);
size_t text_line_number(Text *text, size_t offset);

/* What a piece of one plain line looks like in the shown form. */
Span text_shown_span(Text *text, Span plain);

/* decode.c */
bool decode_bytes(Buffer *bytes, const char **recoded, Diagnostic *error);

/* fold.c: works in place, since no character grows. */
void fold_text(Buffer *text);

/* How many bytes of plain text a character becomes. */
size_t fold_length(uint32_t code, size_t shown_length);

/* files.c: words the refusal of a text beyond the limit on size. */
bool refuse_file_size(Diagnostic *error);
