#include "lines.h"

#include "exact/forms.h"
#include "exact/settings.h"
#include "labels.h"

#include <string.h>

/* Enough words to tell what a line is, so that a line of two million moves costs little. */
enum { SAMPLED_WORDS = 24, SHORTEST_RULE = 3, SHORTEST_WORD = 3 };

void page_init(Page *page, GString *text, const LoadOptions *options, Progress *progress)
{
    const Registry *registry = options->registry;
    *page =
        (Page){.text = text->str, .length = text->len, .options = options, .progress = progress};
    label_index_init(&page->labels);
    for (size_t p = 0; p < registry->count; p++) {
        const Puzzle *puzzle = registry->puzzles[p];
        if (puzzle_is_known_by_shape(puzzle)) {
            continue;
        }
        for (const char *move = puzzle->moves.symbols; move != NULL && *move != '\0'; move++) {
            page->is_move[(unsigned char)*move] = true;
        }
        for (size_t t = 0; t < puzzle->tile_count; t++) {
            page->is_tile[(unsigned char)puzzle->tiles[t].symbol] = true;
            page->is_tile[(unsigned char)g_ascii_tolower(puzzle->tiles[t].symbol)] = true;
        }
    }
}

size_t comment_mark_length(const char *text)
{
    if (g_ascii_isalnum(text[0]) && text[0] != 'R' && text[0] != 'r') {
        return 0;
    }
    /* A mark stands before any that it begins with. One that ends in a space may end its line. */
    static const char *const marks[] = {"#",   "///", "//!", "//", "-- ",  "%% ", "%",
                                        ";; ", "; ",  "! ",  "' ", "REM ", "rem "};
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++) {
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

static bool is_rule(const Page *page, Span line)
{
    const char *first = page->text + line.begin;
    if (g_ascii_isalnum(*first)) {
        return false;
    }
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
        letters += g_ascii_isalpha(page->text[at]);
    }
    return word_is_number(page->text, word) ||
           (others == 1 && span_length(word) > 2 && letters + 2 <= span_length(word));
}

/* Prose begins with a word, or has at least as many as it has numbers and tiles. A lone letter
 * is not enough: "6 x" is a typing mistake, which the parser should see and report. */
static bool is_prose(const Page *page, size_t begin)
{
    size_t data = 0;
    size_t foreign = 0;
    size_t foreign_length = 0;
    for (Span word = word_on_line(page->text, begin);
         span_length(word) > 0 && data + foreign < SAMPLED_WORDS;
         word = word_on_line(page->text, word.end)) {
        if (is_data_word(page, word)) {
            data++;
        } else {
            foreign++;
            foreign_length += span_length(word);
        }
        if (data == 0 && foreign_length >= SHORTEST_WORD && g_ascii_isalpha(page->text[begin])) {
            return true;
        }
    }
    /* Timed moves are half letters, and no letter among them outnumbers the times. */
    const bool has_words = foreign_length > foreign || (foreign > data && foreign > 1);
    return (has_words && foreign >= data) || (data == 0 && !g_ascii_isalpha(page->text[begin]));
}

/* "[[1", which is far quicker to look for than it is to ask each puzzle. */
static bool has_number_in_brackets(const char *text)
{
    size_t brackets = 0;
    for (text += *text == '='; brackets <= 2 && (*text == '[' || *text == ' ' || *text == '\n');
         text++) {
        brackets += *text == '[';
    }
    return brackets == 2 && (is_digit(*text) || *text == '-');
}

static bool opens_matrix(const Page *page, size_t begin)
{
    size_t at = begin;
    while (g_ascii_isalpha(page->text[at]) || page->text[at] == ' ') {
        at++;
    }
    if ((page->text[at] != '[' && page->text[at] != '=') ||
        !has_number_in_brackets(page->text + at)) {
        return false;
    }
    /* Its first few characters tell, and to follow each line's form to its end would be slow. */
    Phrase opening = {0};
    memcpy(opening.text, page->text + begin, strnlen(page->text + begin, sizeof opening.text - 1));
    const Registry *registry = page->options->registry;
    for (size_t i = 0; i < registry->count; i++) {
        const Puzzle *puzzle = registry->puzzles[i];
        if (puzzle_is_known_by_shape(puzzle) && form_match(puzzle, opening.text, 0).fits) {
            return true;
        }
    }
    return false;
}

bool line_opens_matrix(const Page *page, Line line)
{
    return opens_matrix(page, line.begin);
}

/* A file has room for sixteen million lines of one character, so these are told apart quickly. */
static LineKind classify_character(const Page *page, size_t at)
{
    if (page_is_tile(page, at)) {
        return LINE_TILES;
    }
    if (g_ascii_isalpha(page->text[at]) || opens_matrix(page, at)) {
        return LINE_DATA;
    }
    return comment_mark_length(page->text + at) > 0 ? LINE_COMMENT : LINE_PROSE;
}

static LineKind classify(const Page *page, Span line)
{
    if (opens_matrix(page, line.begin)) {
        return LINE_DATA;
    }
    if (is_all_tiles(page, line)) {
        return LINE_TILES;
    }
    const LineKind label = label_kind(page, line);
    if (label != LINE_PROSE) {
        return label;
    }
    if (is_rule(page, line)) {
        return LINE_RULE;
    }
    if (comment_mark_length(page->text + line.begin) > 0) {
        return LINE_COMMENT;
    }
    return is_prose(page, line.begin) ? LINE_PROSE : LINE_DATA;
}

static Line make_line(const Page *page, LineKind kind, size_t begin, size_t end)
{
    return (Line){kind, begin, end, end + (page->text[end] == '\n' ? 1 : 0)};
}

Line line_at(const Page *page, size_t at)
{
    const char *text = page->text;
    if (text[at] == '\0' || progress_is_cancelled(page->progress)) {
        return (Line){LINE_END, page->length, page->length, page->length};
    }
    while (text[at] == ' ') {
        at++;
    }
    const size_t begin = skip_separators(text, at);
    if (is_word_end(text[begin])) {
        return make_line(page, LINE_BLANK, begin, begin);
    }
    if (text[at] == ';' && comment_mark_length(text + at) > 0) {
        return make_line(page, LINE_COMMENT, at, begin + strcspn(text + begin, "\n"));
    }
    size_t end = skip_digits(text, begin);
    while (is_digit(text[end]) || is_separator(text[end])) {
        end++;
    }
    if (text[end] == '\n' || text[end] == '\0') {
        return make_line(page, LINE_DATA, begin, end);
    }
    if (text[begin + 1] == '\n') {
        return make_line(page, classify_character(page, begin), begin, begin + 1);
    }
    end += strcspn(text + end, "\n");
    return make_line(page, classify(page, (Span){begin, end}), begin, end);
}

Line line_skip_blanks(const Page *page, size_t at)
{
    Line line = line_at(page, at);
    while (line.kind == LINE_BLANK) {
        line = line_at(page, line.next);
    }
    return line;
}

Span line_block(const Page *page, Line first, bool passes_blanks)
{
    Span block = {first.begin, first.end};
    Line line = line_at(page, first.next);
    for (; (line_is_data(line) && !line_opens_matrix(page, line)) ||
           (passes_blanks && line.kind == LINE_BLANK);
         line = line_at(page, line.next)) {
        block.end = line.kind == LINE_BLANK ? block.end : line.end;
    }
    return block;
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
    return line.kind == LINE_DATA &&
           (line_starts_with_number(page, line) || line_opens_matrix(page, line));
}

bool line_is_setting(const Page *page, Line line)
{
    return line.kind == LINE_COMMENT && is_setting(page->text + line.begin);
}
