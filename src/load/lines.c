#include "lines.h"

#include "labels.h"
#include "serpentine/core/memory.h"

#include <string.h>

/* Enough words to tell what a line is, so that a line of two million throws costs little. */
enum { SAMPLED_WORDS = 24, SHORTEST_RULE = 3, SHORTEST_WORD = 3 };

void page_init(Page *page, char *text, const Registry *registry)
{
    *page = (Page){0};
    page->text = text;
    for (size_t p = 0; p < registry->count; p++) {
        const Puzzle *puzzle = registry->puzzles[p];
        for (size_t t = 0; t < puzzle->tile_count; t++) {
            page->is_tile[(unsigned char)puzzle->tiles[t].symbol] = true;
            page->is_tile[(unsigned char)lower_case(puzzle->tiles[t].symbol)] = true;
        }
    }
}

size_t comment_mark_length(const char *text)
{
    /* A mark stands before any that it begins with. One that ends in a space may end its line. */
    static const char *const marks[] = {"#",   "///", "//!", "//", "-- ",  "%% ", "%",
                                        ";; ", "; ",  "! ",  "' ", "REM ", "rem "};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        const size_t length = text[0] == marks[i][0] ? strcspn(marks[i], " ") : 0;
        if (length > 0 && strncmp(text, marks[i], length) == 0 &&
            (marks[i][length] == '\0' || text[length] == ' ' || text[length] == '\n')) {
            return length;
        }
    }
    return 0;
}

bool line_has_only(const Page *page, Line line, const char *characters)
{
    return line.begin + strspn(page->text + line.begin, characters) == line.end;
}

bool line_has_any(const Page *page, Line line, const char *characters)
{
    for (size_t at = line.begin; at < line.end; at++) {
        if (strchr(characters, page->text[at]) != NULL) {
            return true;
        }
    }
    return false;
}

static bool is_all_tiles(const Page *page, Span span)
{
    for (size_t at = span.begin; at < span.end; at++) {
        if (!page_is_tile(page, at) && !is_separator(page->text[at])) {
            return false;
        }
    }
    return true;
}

static bool is_rule(const Page *page, Line line)
{
    const char *first = page->text + line.begin;
    if (strncmp(first, "```", SHORTEST_RULE) == 0 || strncmp(first, "~~~", SHORTEST_RULE) == 0) {
        return true;
    }
    /* A number may be set into a rule: "--- 2 ---". */
    const size_t dashes = strspn(first, "-=_ ");
    const size_t digits = dashes < SHORTEST_RULE ? 0 : strspn(first + dashes, DIGITS);
    const size_t closing = strspn(first + dashes + digits, "-=_ ");
    return dashes >= SHORTEST_RULE && line.begin + dashes + digits + closing == line.end &&
           (digits == 0 || closing >= SHORTEST_RULE);
}

/* A number or a row of tiles, even with a slip of the fingers in it. */
static bool is_data_word(const Page *page, Span word)
{
    if (is_digit(page->text[word.begin]) || is_all_tiles(page, word)) {
        return true;
    }
    size_t others = 0;
    size_t letters = 0;
    for (size_t at = word.begin; at < word.end; at++) {
        others += !is_digit(page->text[at]) && !page_is_tile(page, at);
        letters += is_letter(page->text[at]);
    }
    return word_is_number(page->text, word) ||
           (others == 1 && span_length(word) > 2 && letters + 2 <= span_length(word));
}

/* Prose begins with a word, or has at least as many as it has numbers and tiles. A lone letter
 * is not enough: "6 x" is a typing mistake, which the parser should see and report. */
static bool is_prose(const Page *page, Line line)
{
    size_t data = 0;
    size_t foreign = 0;
    size_t foreign_length = 0;
    for (Span word = word_on_line(page->text, line.begin);
         span_length(word) > 0 && data + foreign < SAMPLED_WORDS;
         word = word_on_line(page->text, word.end)) {
        if (is_data_word(page, word)) {
            data++;
        } else {
            foreign++;
            foreign_length += span_length(word);
        }
        if (data == 0 && foreign_length >= SHORTEST_WORD && is_letter(page->text[line.begin])) {
            return true;
        }
    }
    /* Timed moves are half letters, and no letter among them outnumbers the times. */
    const bool has_words = foreign_length > foreign || (foreign > data && foreign > 1);
    return (has_words && foreign >= data) || (data == 0 && !is_letter(page->text[line.begin]));
}

static LineKind classify(const Page *page, Line line)
{
    if (is_all_tiles(page, (Span){line.begin, line.end})) {
        return LINE_TILES;
    }
    const LineKind label = label_kind(page->text, line);
    if (label != LINE_PROSE) {
        return label;
    }
    if (is_rule(page, line)) {
        return LINE_RULE;
    }
    if (comment_mark_length(page->text + line.begin) > 0) {
        return LINE_COMMENT;
    }
    return is_prose(page, line) ? LINE_PROSE : LINE_DATA;
}

Line line_at(const Page *page, size_t at)
{
    const char *text = page->text;
    if (text[at] == '\0') {
        return (Line){LINE_END, at, at, at};
    }
    while (text[at] == ' ') {
        at++;
    }
    Line line = {.kind = LINE_BLANK, .begin = at, .end = at};
    while (is_separator(text[line.end])) {
        line.end++;
    }
    if (text[line.end] == '\n' || text[line.end] == '\0') {
        line.begin = line.end;
    } else if (text[at] == ';' && comment_mark_length(text + at) > 0) {
        line.kind = LINE_COMMENT;
        line.end += strcspn(text + line.end, "\n");
    } else {
        line.begin = line.end;
        line.end += strspn(text + line.end, DIGITS " ,;");
        const size_t rest = text[line.end] == '\n' ? 0 : strcspn(text + line.end, "\n");
        line.end += rest;
        line.kind = rest == 0 ? LINE_DATA : classify(page, line);
    }
    line.next = line.end + (text[line.end] == '\n' ? 1 : 0);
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

Line line_under_label(const Page *page, Line label)
{
    Line line = line_skip_blanks(page, label.next);
    while (line.kind == LINE_RULE) {
        line = line_skip_blanks(page, line.next);
    }
    return line;
}

bool line_starts_with_number(const Page *page, Line line)
{
    return word_is_number(page->text, word_on_line(page->text, line.begin));
}

bool line_is_like_data(const Page *page, Line line)
{
    size_t words = 0;
    bool after_number = true;
    for (Span word = word_on_line(page->text, line.begin); span_length(word) > 0; words++) {
        const bool is_number = word_is_number(page->text, word);
        if (is_number && after_number) {
            return true;
        }
        after_number = is_number;
        word = word_on_line(page->text, word.end);
    }
    return words <= 2 && line_has_any(page, line, DIGITS);
}

bool line_could_open(const Page *page, Line line)
{
    return line.kind == LINE_DATA && line_starts_with_number(page, line);
}
