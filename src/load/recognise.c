#include "recognise.h"

#include "serpentine/core/move_text.h"

/* More numbers than any puzzle opens with. */
enum { LOOKAHEAD = 8 };

typedef enum {
    OPENS_NOT,
    OPENS_PERHAPS, /* it reads as a scenario, but just as well as throws */
    OPENS_SURELY,
} Opening;

static bool has_only_throws(const char *text, Span span)
{
    for (size_t at = span.begin; at < span.end; at++) {
        if (!is_word_end(text[at]) && !(is_throw(text[at]) && is_word_end(text[at + 1]))) {
            return false;
        }
    }
    return true;
}

/* A trial takes a count's word for a list, and has no need to read one that has no count. */
static size_t find_trial_list_end(const Scanner *scanner, size_t counted_end)
{
    return counted_end == NOWHERE ? scanner->at : counted_end;
}

static Opening try_parsing(const Page *page, Line line, const Puzzle *puzzle, Diagnostic *why_not)
{
    Notes notes = {0};
    Scanner scanner = {.text = page->text,
                       .at = line.begin,
                       .error = why_not,
                       .notes = &notes,
                       .find_list_end = find_trial_list_end};
    Scenario scenario;
    scenario_init(&scenario, puzzle);
    const bool parsed = puzzle->parse(&scanner, &scenario);
    const bool was_repaired = notes.count > 0;
    scenario_free(&scenario);
    scanner_free(&scanner);
    notes_free(&notes);
    if (!parsed) {
        return OPENS_NOT;
    }
    /* Only lines that stand close together have a shape which throws would not have by chance. */
    const size_t opening = puzzle->opening_numbers;
    const bool is_long = words_on_line(page->text, line.begin, opening + 1) > opening;
    const bool has_shape = !is_long && line_at(page, line.next).kind != LINE_BLANK;
    if (has_shape ||
        !has_only_throws(page->text, (Span){line.begin, is_long ? line.end : scanner.at})) {
        return OPENS_SURELY;
    }
    return was_repaired ? OPENS_NOT : OPENS_PERHAPS;
}

/* "Solution" begins like a snake. A comment begins like a wall, but has words. */
static bool is_row(const Page *page, Span word)
{
    const Line line = line_at(page, word.begin);
    if (line.kind != LINE_COMMENT) {
        return line_is_data(line);
    }
    for (size_t at = line.begin; at < line.end; at++) {
        if (is_letter(page->text[at]) && is_letter(page->text[at + 1])) {
            return false;
        }
    }
    return true;
}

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
    if (puzzle_find_tile(puzzle, text[word.begin]) != NOWHERE && is_row(page, word)) {
        if (numbers == puzzle->opening_numbers) {
            return FIT_EXACT;
        }
        if (numbers == on_first_line) {
            return FIT_TILES;
        }
    }
    Diagnostic why_not;
    if (puzzle->tile_count == 0 && on_first_line > puzzle->opening_numbers &&
        try_parsing(page, line, puzzle, &why_not) != OPENS_NOT) {
        return FIT_ONE_LINE;
    }
    if (on_first_line == puzzle->opening_numbers) {
        return FIT_FIRST_LINE;
    }
    return puzzle->tile_count == 0 ? FIT_NUMBERS : FIT_NONE;
}

/* Tiles after the right numbers are proof enough. Numbers alone must be read to the end. */
static Opening find_opening(const Surroundings *surroundings, Line line, Diagnostic *why_not)
{
    const LoadOptions *options = surroundings->options;
    const Page *page = &surroundings->page;
    why_not->message[0] = '\0';
    Opening best = OPENS_NOT;
    const size_t count = line_could_open(page, line) ? options->registry->count : 0;
    for (size_t i = 0; i < count && best != OPENS_SURELY; i++) {
        const Puzzle *puzzle = options->registry->puzzles[i];
        if (options->puzzle != NULL && puzzle != options->puzzle) {
            continue;
        }
        if (puzzle->tile_count == 0) {
            const Opening opening = try_parsing(page, line, puzzle, why_not);
            best = opening > best ? opening : best;
        } else if (recognise_fit(page, line, puzzle) == FIT_EXACT) {
            best = OPENS_SURELY;
        }
    }
    return best;
}

bool recognise_opening(const Surroundings *surroundings, Line line, Diagnostic *why_not)
{
    return find_opening(surroundings, line, why_not) != OPENS_NOT;
}

bool recognise_sure_opening(const Surroundings *surroundings, Line line)
{
    Diagnostic why_not;
    return find_opening(surroundings, line, &why_not) == OPENS_SURELY;
}

/* When in doubt a line continues the list, so that the parser reports what is wrong with it. */
static bool continues_list(const Surroundings *surroundings, Line line, bool after_blank,
                           bool is_first)
{
    const Page *page = &surroundings->page;
    if (line.kind != LINE_DATA) {
        return is_first && !after_blank &&
               (line.kind == LINE_TILES ||
                (line.kind == LINE_PROSE && line_is_like_data(page, line)));
    }
    if (!after_blank) {
        return true;
    }
    /* What is not even a number, such as "2)", may be the title of the next case. */
    const Line first = line_could_open(page, line) ? line : line_skip_blanks(page, line.next);
    return !recognise_sure_opening(surroundings, first);
}

static size_t find_list_end(const Scanner *scanner, size_t counted_end)
{
    const Surroundings *surroundings = scanner->surroundings;
    const Page *page = &surroundings->page;
    Line last = line_at(page, scanner->at);
    bool is_first = !scan_line_has_more(scanner);

    /* Each line holds an item, so there is no need to look past the limit on their number. */
    for (size_t lines = 0; lines <= MAX_MOVES && last.end < counted_end; lines++) {
        const Line below = line_at(page, last.next);
        const bool after_blank = below.kind == LINE_BLANK;
        const Line line = after_blank ? line_skip_blanks(page, below.next) : below;
        if (!continues_list(surroundings, line, after_blank, is_first)) {
            break;
        }
        Diagnostic why_not;
        if (after_blank && !is_first && counted_end == NOWHERE && scanner->notes->count == 0 &&
            recognise_opening(surroundings, line, &why_not)) {
            notes_add(scanner->notes, line.begin,
                      "this line was read as more throws; if it is a case, put 'Input:' above it");
        }
        last = line;
        is_first = false;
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
