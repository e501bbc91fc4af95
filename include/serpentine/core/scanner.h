/* Reads words and numbers from plain text, for the puzzles' parsers. It knows where each line
 * ends, because a line's shape is what tells a typing mistake from another layout. */
#pragma once

#include "serpentine/core/scenario.h"

#include <string.h>

#define DIGITS "0123456789"

/* A loop is quickest over a short word, and the library over one that may be megabytes long. */
enum { SHORT_WORD = 16 };

typedef struct {
    size_t begin;
    size_t end;
} Span;

typedef struct Scanner Scanner;

struct Scanner {
    const char *text; /* ends in a NUL, holds no other, and breaks its lines with '\n' */
    size_t at;
    bool strict;
    bool is_one_line;   /* see FormMatch */
    bool is_past_limit; /* the list has too many items to look for its end */
    Diagnostic *error;  /* NULL in a trial, of which a text may need millions: wording is slow */
    Notes *notes;
    size_t board;                /* which of the form's boards is being read, from 0 */
    GArray *origins[PART_COUNT]; /* the offset of each item of a part; NULL until it has one */

    /* Says where the list at `at` ends, which depends on what surrounds the scenario. It looks no
     * further than `counted_end`, which is NOWHERE for a list without a count. */
    size_t (*find_list_end)(const Scanner *scanner, size_t counted_end);
    const void *context;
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

static inline size_t skip_separators(const char *text, size_t at)
{
    while (is_separator(text[at])) {
        at++;
    }
    return at;
}

static inline size_t skip_digits(const char *text, size_t at)
{
    for (const size_t end = at + SHORT_WORD; at < end; at++) {
        if (!is_digit(text[at])) {
            return at;
        }
    }
    return at + strspn(text + at, DIGITS);
}

/* The first word from `at` on, on this line or on any. Empty when there is none. */
static inline Span word_on_line(const char *text, size_t at)
{
    at = skip_separators(text, at);
    for (size_t end = at; end < at + SHORT_WORD; end++) {
        if (is_word_end(text[end])) {
            return (Span){at, end};
        }
    }
    return (Span){at, at + strcspn(text + at, " ,;\n")};
}

static inline Span word_anywhere(const char *text, size_t at)
{
    while (is_separator(text[at]) || text[at] == '\n') {
        at++;
    }
    return word_on_line(text, at);
}

static inline bool word_is_number(const char *text, Span word)
{
    const size_t digits = word.begin + (text[word.begin] == '-' ? 1 : 0);
    return word.end > digits && skip_digits(text, digits) >= word.end;
}

/* Counts the words from `at` to the end of its line, but no more than `most`. */
size_t words_on_line(const char *text, size_t at, size_t most);

static inline size_t span_length(Span span)
{
    return span.end - span.begin;
}

/* Whether the line that is being read has more words. */
bool scan_line_has_more(const Scanner *scanner);

/* Refuses a further word on the line, unless the form is all on one. `after` is what was read. */
bool scan_line_end(Scanner *scanner, const char *after);

/* Reads a whole number from `min` to `max`. `what` names it in a refusal. */
bool scan_number(Scanner *scanner, const char *what, int32_t min, int32_t max, int32_t *value);

/* The same for a word that the caller has found. */
bool scan_word_as_number(Scanner *scanner, Span word, const char *what, int32_t min, int32_t max,
                         int32_t *value);

/* Refuses `word`, which may be the empty one at the end of a line or of the text. */
bool scan_expected(Scanner *scanner, Span word, const char *what);

/* Records that the next item of `part` comes from the next word, or from `offset`. A trial keeps
 * no such record. */
void scan_mark(Scanner *scanner, Part part);
void scan_mark_at(Scanner *scanner, Part part, size_t offset);

/* The offset of a marked item, or NOWHERE. */
size_t scan_origin(const Scanner *scanner, Part part, size_t index);

/* Follows a text, line by line, for as long as it keeps to the exact form of a puzzle. Only the
 * shape counts: whether the values make a scenario is for the parser to say. */
typedef struct {
    const char *text;
    size_t at;        /* the first line that has not been matched */
    size_t lines;     /* how many have */
    bool fits;        /* once it is false, the functions below do nothing */
    size_t boards;    /* 1, unless the puzzle finds that the form holds more */
    bool is_one_line; /* its lines have been joined, and each of them ends where the next begins */
} FormMatch;

/* Passes blank lines, which do no harm where counts say how long everything is. */
void match_blank_lines(FormMatch *match);

/* Takes a line of `count` numbers, and gives them in `values` unless that is NULL. */
void match_numbers(FormMatch *match, size_t count, int32_t *values);

/* Takes a line of a number and a letter. */
void match_timed_move(FormMatch *match);

/* Takes a line of nothing but these characters. Returns its length without trailing spaces. */
size_t match_characters(FormMatch *match, const char *characters);

/* Takes `count` such lines, of which none is empty. */
void match_rows(FormMatch *match, int32_t count, const char *characters);
