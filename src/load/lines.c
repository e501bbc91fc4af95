#include "lines.h"

#include <string.h>

/* Enough words to tell what a line is, so that a line of two million throws costs nothing. */
enum { SAMPLED_WORDS = 24, SHORTEST_RULE = 3 };

void page_init(Page *page, const char *text, const Registry *registry)
{
    *page = (Page){.text = text};
    for (size_t p = 0; p < registry->count; p++) {
        const Puzzle *puzzle = registry->puzzles[p];
        for (size_t t = 0; t < puzzle->tile_count; t++) {
            page->is_tile[(unsigned char)puzzle->tiles[t].symbol] = true;
            page->is_tile[(unsigned char)lower_case(puzzle->tiles[t].symbol)] = true;
        }
    }
}

static bool is_all_tiles(const Page *page, Span span)
{
    for (size_t at = span.begin; at < span.end; at++) {
        if (!page->is_tile[(unsigned char)page->text[at]] && !is_separator(page->text[at])) {
            return false;
        }
    }
    return true;
}

static bool is_rule(const char *text, Line line)
{
    const char *first = text + line.begin;
    if (strncmp(first, "```", SHORTEST_RULE) == 0 || strncmp(first, "~~~", SHORTEST_RULE) == 0) {
        return true;
    }
    const size_t length = line.end - line.begin;
    return length >= SHORTEST_RULE && strspn(first, "-=_ ") == length;
}

static bool is_letter(char letter)
{
    return lower_case(letter) != upper_case(letter);
}

/* Prose has at least as many foreign words as numbers and tiles. A lone letter among numbers is
 * not enough: "6 x" is a typing mistake, which the parser should see and report. */
static bool is_prose(const Page *page, Line line)
{
    const char *text = page->text;
    size_t data = 0;
    size_t foreign = 0;
    bool has_long_word = false;
    Span word = word_on_line(text, line.begin);
    for (; span_length(word) > 0 && data + foreign < SAMPLED_WORDS;
         word = word_on_line(text, word.end)) {
        if (is_digit(text[word.begin]) || word_is_number(text, word) || is_all_tiles(page, word)) {
            data++;
        } else {
            foreign++;
            has_long_word = has_long_word || span_length(word) > 1;
        }
        if (data == 2 && foreign == 0 && word_is_number(text, word)) {
            return false;
        }
    }
    const bool is_punctuation = data == 0 && !is_letter(text[line.begin]);
    return (has_long_word && foreign >= data) || is_punctuation;
}

static LineKind classify(const Page *page, Line line)
{
    if (line.begin == line.end) {
        return LINE_BLANK;
    }
    if (is_all_tiles(page, (Span){line.begin, line.end})) {
        return LINE_TILES;
    }
    if (page->text[line.begin] == '#') {
        return LINE_COMMENT;
    }
    if (is_rule(page->text, line)) {
        return LINE_RULE;
    }
    return is_prose(page, line) ? LINE_PROSE : LINE_DATA;
}

Line line_at(const Page *page, size_t at)
{
    const char *text = page->text;
    if (text[at] == '\0') {
        return (Line){LINE_END, at, at, at};
    }
    while (is_separator(text[at])) {
        at++;
    }
    Line line = {.begin = at, .end = at + strcspn(text + at, "\n")};
    line.next = line.end + (text[line.end] == '\n' ? 1 : 0);
    if (is_digit(text[at]) || !label_read(text, &line)) {
        line.kind = classify(page, line);
    }
    return line;
}

Line line_skip_blanks(const Page *page, size_t at)
{
    Line line = line_at(page, at);
    while (line.kind == LINE_BLANK) {
        line = line_at(page, line.next);
    }
    return line;
}

bool line_starts_with_number(const Page *page, Line line)
{
    return word_is_number(page->text, word_on_line(page->text, line.begin));
}

bool line_could_open(const Page *page, Line line)
{
    return line.kind == LINE_DATA && line_starts_with_number(page, line);
}
