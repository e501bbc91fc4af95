/* Tells a scenario's own lines from what surrounds them. */
#pragma once

#include "serpentine/load/reader.h"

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
    LINE_PRINTED,  /* "Your output" */
    LINE_ASIDE,    /* "Explanation": what follows is neither input nor answer */
} LineKind;

typedef struct {
    LineKind kind;
    size_t begin; /* its first word */
    size_t end;   /* its '\n', or the end of the text */
    size_t next;  /* the start of the next line */
} Line;

enum { MAX_LABEL_WORDS = 128 };

/* The words of labels, chained by their first byte. Index 0 ends a chain. */
typedef struct {
    uint8_t first[UINT8_MAX + 1];
    struct {
        const char *text;
        uint8_t length;
        uint8_t meaning;
        uint8_t next;
    } words[MAX_LABEL_WORDS];
} LabelIndex;

/* To tell what a line of numbers is can take all the lines below it. An account of such long looks
 * keeps that from being quadratic. */
typedef struct {
    size_t bytes;    /* read in all by those that found no form */
    Span furthest;   /* the one of them that got furthest */
    Span moves;      /* the last stretch that was found to be nothing but moves */
    size_t safe_end; /* from any of its lines before here, enough follow to hold a tiny scenario */
    size_t strays;   /* the lines so far that were part of no scenario */
} Rereading;

/* Plain text, and what is needed to tell its lines apart. */
typedef struct {
    char *text;
    size_t length;
    const LoadOptions *options;
    Progress *progress;   /* once it is cancelled, every line is the end of the text */
    Rereading *rereading; /* NULL for a text in which no scenario is sought */
    bool is_tile[UINT8_MAX + 1];
    bool is_move[UINT8_MAX + 1];
    LabelIndex labels;
} Page;

void page_init(Page *page, GString *text, const LoadOptions *options, Progress *progress);

static inline bool page_is_tile(const Page *page, size_t at)
{
    return page->is_tile[(unsigned char)page->text[at]];
}

/* Counts a stray line, and returns whether that is still within the limit. */
static inline bool page_admits_stray(const Page *page)
{
    return ++page->rereading->strays <= MAX_STRAY_LINES;
}

/* The line, or the rest of one, that starts at `at`. */
Line line_at(const Page *page, size_t at);

/* The first line from `at` on that is not blank. */
Line line_skip_blanks(const Page *page, size_t at);

/* The run of data lines that begins with `first`. A matrix begins another. */
Span line_block(const Page *page, Line first, bool passes_blanks);

/* The first line that a label introduces, past any underlining and fence. */
Line line_under_label(const Page *page, Line label);

/* Whether a line could be part of a scenario. */
static inline bool line_is_data(Line line)
{
    return line.kind == LINE_DATA || line.kind == LINE_TILES;
}

bool line_starts_with_number(const Page *page, Line line);

/* Whether it opens a form with a bracket, or with a name for one. */
bool line_opens_matrix(const Page *page, Line line);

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

bool line_is_setting(const Page *page, Line line);
