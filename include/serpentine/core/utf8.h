/* UTF-8, and making outside text safe to show. */
#pragma once

#include "serpentine/core/buffer.h"

#include <stdbool.h>

/* Returns the length of the character that `text` begins with, or 0 if it is not valid UTF-8. */
size_t utf8_decode(const char *text, size_t length, uint32_t *code);

void utf8_encode(Buffer *out, uint32_t code);

bool utf8_is_continuation(char byte);

/* Drops a character that was cut short at the end of `text`. */
void utf8_trim_partial(char *text);

/* Adds `text` with control characters, invisible characters and stray bytes written as escapes,
 * so that a file or its name can neither drive a terminal nor hide what it holds. */
void utf8_add_visible(Buffer *out, const char *text, size_t length);

/* The same as a string, which the caller frees. */
char *utf8_visible_copy(const char *text);

/* The number of terminal columns that valid, visible text takes. */
size_t utf8_columns(const char *text, size_t length);
