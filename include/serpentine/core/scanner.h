/* Reads words and numbers from plain text, for the puzzles' parsers. It knows where each line
 * ends, because a line's shape is what tells a typing mistake from another layout. */
#pragma once

#include "serpentine/core/scenario.h"

typedef struct {
    size_t begin;
    size_t end;
} Span;

/* Where in the text each item of one part of the scenario came from. */
typedef struct {
    size_t *offsets;
    size_t count;
    size_t capacity;
} Origins;

typedef struct Scanner Scanner;

struct Scanner {
    const char *text; /* ends in a NUL, holds no other, and breaks its lines with '\n' */
    size_t at;
    bool strict;
    Diagnostic *error;
    Notes *notes;
    Origins origins[PART_COUNT];

    /* Says where the list at `at` ends, which depends on what surrounds the scenario. It looks no
     * further than `counted_end`, which is NOWHERE for a list without a count. */
    size_t (*find_list_end)(const Scanner *scanner, size_t counted_end);
    const void *surroundings;
};

void scanner_free(Scanner *scanner);

/* Commas and semicolons part words just as spaces do. */
static inline bool is_separator(char letter)
{
    return letter == ' ' || letter == ',' || letter == ';';
}

static inline bool is_word_end(char letter)
{
    return is_separator(letter) || letter == '\n' || letter == '\0';
}

/* The first word from `at` on, on this line or on any. Empty when there is none. */
Span word_on_line(const char *text, size_t at);
Span word_anywhere(const char *text, size_t at);

/* Counts the words from `at` to the end of its line, but no more than `most`. */
size_t words_on_line(const char *text, size_t at, size_t most);
bool word_is_number(const char *text, Span word);

static inline size_t span_length(Span span)
{
    return span.end - span.begin;
}

/* Whether the line that is being read has more words. */
bool scan_line_has_more(const Scanner *scanner);

/* Reads a whole number from `min` to `max`. `what` names it in a refusal. */
bool scan_number(Scanner *scanner, const char *what, int32_t min, int32_t max, int32_t *value);

/* The same for a word that the caller has found. */
bool scan_word_as_number(Scanner *scanner, Span word, const char *what, int32_t min, int32_t max,
                         int32_t *value);

/* Refuses `word`, which may be the empty one at the end of a line or of the text. */
bool scan_expected(Scanner *scanner, Span word, const char *what);

/* Records that the next item of `part` comes from the next word, or from `offset`. */
void scan_mark(Scanner *scanner, Part part);
void scan_mark_at(Scanner *scanner, Part part, size_t offset);

/* The offset of a marked item, or NOWHERE. */
size_t scan_origin(const Scanner *scanner, Part part, size_t index);
