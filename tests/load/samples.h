/* The worked examples of docs/rules.md, and what the loader's tests ask of a text. */
#pragma once

#include "support/cases.h"

#define ZIGZAG_BOARD "4 3\n* * *\n* S *\n* * *\n* L *\n"
#define ZIGZAG ZIGZAG_BOARD "1 3 6 2\n"
#define RACE "2\n3 20\n20 11\n3\n3 6 2\n"
#define SNAKE "3 4 2 0 1\n....\n...#\n....\n1 R\n"

#define ZIGZAG_ANSWER "1 3 6 2"
#define RACE_ANSWER "A 13"
#define SNAKE_ANSWER "....\n***#\n*..."

typedef struct {
    const char *text;
    const char *answer;
} Sample;

extern const Sample samples[3];

/* The text holds `count` cases, each the scenario `clean`, expecting `expected` (NULL for none). */
void assert_reads_as(const char *text, const char *clean, size_t count, const char *expected);

/* Some case is refused at this place (0 for any column), with `words` in its message or hint. */
void assert_refused(const char *text, size_t line, size_t column, const char *words);
void assert_refused_with(const LoadOptions *options, const char *text, size_t line, size_t column,
                         const char *words);

/* Every case is solved, and one has a note with `words` on this line. */
void assert_noted(const char *text, size_t line, const char *words);

/* Adds each line of `text` between `before` and `after`. */
void add_lines(GString *out, const char *before, const char *text, const char *after);

/* Adds `count` copies of `text`. */
void add_copies(GString *out, const char *text, size_t count);
