/* The wording of messages, and making outside text safe to show in them. */
#pragma once

#include <glib.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A few words returned by value, to be used within one expression: `grouped(n).text`. */
typedef struct {
    char text[96];
} Phrase;

/* snprintf for messages: what does not fit is cut off, never in the middle of a character. */
void format_into(char *out, size_t size, const char *format, ...) G_GNUC_PRINTF(3, 4);
void format_list_into(char *out, size_t size, const char *format, va_list arguments)
    G_GNUC_PRINTF(3, 0);

/* Adds `text` with control characters, invisible characters and stray bytes written as escapes,
 * so that a file or its name can neither drive a terminal nor hide what it holds. */
void utf8_add_visible(GString *out, const char *text, size_t length);

/* The same as a string, which the caller frees. */
char *utf8_visible_copy(const char *text);

/* The number of terminal columns that valid, visible text takes. */
size_t utf8_columns(const char *text, size_t length);

/* The number, from 1, of the line that holds this offset. */
size_t line_number_at(const char *text, size_t offset);

/* "2,000,000" */
Phrase grouped(int64_t number);

/* "1 throw", "3 throws" */
Phrase counted(int64_t count, const char *noun);

/* Outside text in quotes, made visible and cut short if it is long. */
Phrase quoted(const char *text, size_t length);

/* Adds item `index` of `count` to a list such as "a, b or c". */
void phrase_add_choice(Phrase *list, const char *item, size_t index, size_t count);

/* ASCII only, whatever the locale. */
bool same_word(const char *text, size_t length, const char *word);

#define WHITE_SPACE " \t\r\n\f\v"

bool is_white_space(char letter);
bool same_but_for_spacing(const char *a, const char *b);

static inline bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

/* Finds the known name that a mistyped one was most likely meant to be. Start from
 * `{.typed = …}` and offer each name. */
typedef struct {
    const char *typed;
    const char *nearest; /* NULL until a name has been offered */
    size_t distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *name);

/* Whether the nearest name is near enough to be a slip of the fingers. */
bool suggestion_is_close(const Suggestion *suggestion);
