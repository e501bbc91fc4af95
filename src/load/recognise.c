#include "recognise.h"

#include <string.h>

/* More numbers than any puzzle opens with. */
enum { LOOKAHEAD = 8 };

Fit recognise_fit(const Page *page, Line line, const Puzzle *puzzle)
{
    const char *text = page->text;
    size_t numbers = 0;
    size_t on_first_line = 0;
    Span word = word_on_line(text, line.begin);
    for (; numbers < LOOKAHEAD && word_is_number(text, word); numbers++) {
        on_first_line += word.begin < line.end;
        word = word_anywhere(text, word.end);
    }
    if (puzzle_find_tile(puzzle, text[word.begin]) != NOWHERE &&
        line_at(page, word.begin).kind != LINE_COMMENT &&
        line_at(page, word.begin).kind != LINE_INPUT) {
        if (numbers == puzzle->opening_numbers) {
            return FIT_EXACT;
        }
        if (numbers == on_first_line) {
            return FIT_TILES;
        }
    }
    const LineKind following = line_skip_blanks(page, line.next).kind;
    if (puzzle->tile_count == 0 && following != LINE_DATA && following != LINE_TILES &&
        numbers > 2) {
        return FIT_ONE_LINE;
    }
    if (on_first_line == puzzle->opening_numbers) {
        return FIT_FIRST_LINE;
    }
    return puzzle->tile_count == 0 ? FIT_NUMBERS : FIT_NONE;
}

static size_t end_list_at_once(const Scanner *scanner)
{
    return scanner->at;
}

static bool parses_whole(const Page *page, Line line, const Puzzle *puzzle, Diagnostic *why_not)
{
    Notes notes = {0};
    Scanner scanner = {.text = page->text,
                       .at = line.begin,
                       .error = why_not,
                       .notes = &notes,
                       .find_list_end = end_list_at_once};
    Scenario scenario;
    scenario_init(&scenario, puzzle);
    const bool parsed = puzzle->parse(&scanner, &scenario);
    scenario_free(&scenario);
    scanner_free(&scanner);
    notes_free(&notes);
    return parsed;
}

/* Tiles after the right numbers are proof enough. Numbers alone must be read to the end. */
bool recognise_opening(const Surroundings *surroundings, Line line, Diagnostic *why_not)
{
    const LoadOptions *options = surroundings->options;
    *why_not = (Diagnostic){.offset = NOWHERE};
    if (!line_could_open(&surroundings->page, line)) {
        return false;
    }
    for (size_t i = 0; i < options->registry->count; i++) {
        const Puzzle *puzzle = options->registry->puzzles[i];
        if (options->puzzle != NULL && puzzle != options->puzzle) {
            continue;
        }
        if (puzzle->tile_count > 0 ? recognise_fit(&surroundings->page, line, puzzle) == FIT_EXACT
                                   : parses_whole(&surroundings->page, line, puzzle, why_not)) {
            return true;
        }
    }
    return false;
}

static bool is_several_throws(const char *text, Line line)
{
    size_t count = 0;
    for (Span word = word_on_line(text, line.begin); span_length(word) > 0; count++) {
        if (span_length(word) > 1 || strchr("123456", text[word.begin]) == NULL) {
            return false;
        }
        word = word_on_line(text, word.end);
    }
    return count > 1;
}

static bool continues_list(const Surroundings *surroundings, Line line, bool after_blank,
                           bool is_first)
{
    const Page *page = &surroundings->page;
    Diagnostic why_not;
    switch (line.kind) {
    case LINE_PROSE:
        return is_first && !after_blank && line_starts_with_number(page, line);
    case LINE_TILES:
        return !after_blank;
    case LINE_DATA:
        if (!after_blank) {
            return true;
        }
        /* Many a line of throws also reads as a tiny one-line scenario; it is meant as throws. */
        if (is_several_throws(page->text, line) &&
            line_skip_blanks(page, line.next).kind != LINE_TILES) {
            return true;
        }
        return !recognise_opening(surroundings, line, &why_not);
    default:
        return false;
    }
}

static size_t find_list_end(const Scanner *scanner)
{
    const Surroundings *surroundings = scanner->surroundings;
    const Page *page = &surroundings->page;
    Line last = line_at(page, scanner->at);
    bool is_first = !scan_line_has_more(scanner);

    /* Each line holds an item, so there is no need to look past the limit on their number. */
    for (size_t lines = 0; lines <= MAX_MOVES; lines++, is_first = false) {
        const bool after_blank = line_at(page, last.next).kind == LINE_BLANK;
        const Line line = line_skip_blanks(page, last.next);
        if (!continues_list(surroundings, line, after_blank, is_first)) {
            break;
        }
        last = line;
    }
    return last.end;
}

Scanner recognise_scanner(const Surroundings *surroundings, size_t at, Diagnostic *error,
                          Notes *notes)
{
    return (Scanner){
        .text = surroundings->page.text,
        .at = at,
        .strict = surroundings->options->strict,
        .error = error,
        .notes = notes,
        .find_list_end = find_list_end,
        .surroundings = surroundings,
    };
}

void recognise_hint_forms(const Registry *registry, Diagnostic *error)
{
    Buffer forms = {0};
    for (size_t i = 0; i < registry->count; i++) {
        buffer_printf(&forms, "\n%s: %s", registry->puzzles[i]->id, registry->puzzles[i]->form);
    }
    diagnostic_hint(error, "these forms are understood:%s", buffer_text(&forms));
    buffer_free(&forms);
}
