/* Tells a scenario's own lines from what surrounds them. */
#pragma once

#include "serpentine/core/puzzle.h"

typedef enum {
    LINE_END, /* of the text */
    LINE_BLANK,
    LINE_DATA,    /* mostly numbers, though perhaps damaged */
    LINE_TILES,   /* nothing but the tiles of some puzzle */
    LINE_COMMENT, /* or a setting */
    LINE_PROSE,
    LINE_RULE,    /* dashes, or a Markdown fence */
    LINE_HEADING, /* "Example 2" */
    LINE_INPUT,   /* "Sample Input 1" */
    LINE_OUTPUT,  /* "Expected output:" */
    LINE_ASIDE,   /* "Explanation", "Your output": what follows is neither input nor answer */
} LineKind;

typedef struct {
    LineKind kind;
    size_t begin; /* its first word */
    size_t end;   /* its '\n', or the end of the text */
    size_t next;  /* where reading goes on: the next line, or what follows a label on this one */
} Line;

/* Plain text, and which characters are tiles in it. */
typedef struct {
    const char *text;
    bool is_tile[UINT8_MAX + 1];
} Page;

void page_init(Page *page, const char *text, const Registry *registry);

/* The line, or the rest of one, that starts at `at`. */
Line line_at(const Page *page, size_t at);

/* The first line from `at` on that is not blank. */
Line line_skip_blanks(const Page *page, size_t at);

bool line_starts_with_number(const Page *page, Line line);

/* Whether a scenario could begin on this line. */
bool line_could_open(const Page *page, Line line);

/* labels.c: if the line is a label, sets its kind and where reading goes on. */
bool label_read(const char *text, Line *line);

/* margins.c: blanks out quoting and comment marks, leaving every offset as it was. */
void margins_blank(char *text);

/* Blanks one '#' at the start of each line, for a scenario that has been commented out. */
void margins_blank_hashes(char *text);
