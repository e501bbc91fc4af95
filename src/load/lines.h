/* Tells a scenario's own lines from what surrounds them. */
#pragma once

#include "serpentine/core/puzzle.h"

#define DIGITS "0123456789"

typedef enum {
    LINE_END, /* of the text */
    LINE_BLANK,
    LINE_DATA,    /* mostly numbers, though perhaps damaged */
    LINE_TILES,   /* nothing but the tiles of some puzzle */
    LINE_COMMENT, /* or a setting */
    LINE_PROSE,
    LINE_RULE,     /* dashes, or a Markdown fence */
    LINE_HEADING,  /* "Example 2" */
    LINE_INPUT,    /* "Sample Input 1" */
    LINE_OUTPUT,   /* "Output": the expected answer, unless the next kind gives another */
    LINE_EXPECTED, /* "Expected output", "Answer" */
    LINE_ASIDE,    /* "Explanation", "Your output": what follows is neither input nor answer */
} LineKind;

typedef struct {
    LineKind kind;
    size_t begin; /* its first word */
    size_t end;   /* its '\n', or the end of the text */
    size_t next;  /* the start of the next line */
} Line;

/* Plain text, and which characters are tiles in it. */
typedef struct {
    char *text;
    bool is_tile[UINT8_MAX + 1];
} Page;

void page_init(Page *page, char *text, const Registry *registry);

static inline bool page_is_tile(const Page *page, size_t at)
{
    return page->is_tile[(unsigned char)page->text[at]];
}

static inline bool is_letter(char letter)
{
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

/* The line, or the rest of one, that starts at `at`. */
Line line_at(const Page *page, size_t at);

/* The first line from `at` on that is not blank. */
Line line_skip_blanks(const Page *page, size_t at);

/* The first line that a label introduces, past any underlining and fence. */
Line line_under_label(const Page *page, Line label);

/* Whether a line could be part of a scenario. */
static inline bool line_is_data(Line line)
{
    return line.kind == LINE_DATA || line.kind == LINE_TILES;
}

bool line_starts_with_number(const Page *page, Line line);

/* Whether a line of prose may be data with a word put in: it begins with a number, has two in a
 * row, or is short and has a digit. */
bool line_is_like_data(const Page *page, Line line);

/* Whether a scenario could begin on this line. */
bool line_could_open(const Page *page, Line line);

/* Whether every character of a line is one of these, or any is. */
bool line_has_only(const Page *page, Line line, const char *characters);
bool line_has_any(const Page *page, Line line, const char *characters);

/* The length of the mark that makes a comment of the line at `text`, or 0. */
size_t comment_mark_length(const char *text);
