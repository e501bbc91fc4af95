#include "openings.h"

#include "exact/forms.h"

#include <string.h>

/* More numbers than any puzzle opens with. */
enum { LOOKAHEAD = 8 };

/* A scenario that is all moves has fewer words than this before its last line. */
enum { TINY_SCENARIO_WORDS = 32 };

enum { TELLING_LINES = 3, TELLING_WORDS = 4, DOUBTED_LINES = 1000 };

/* Long looks may read so many times the text above them, and so many bytes more. */
enum { LONG_LOOK_BYTES = 48, REREAD_TIMES = 4, REREAD_BYTES = 64 * 1024 };

typedef enum {
    OPENS_NOT,
    OPENS_PERHAPS, /* it reads as a scenario, but just as well as moves */
    OPENS_SURELY,
} Opening;

static void count_look(const Page *page, Span look)
{
    Rereading *rereading = page->rereading;
    if (span_length(look) > LONG_LOOK_BYTES) {
        rereading->bytes += span_length(look);
        rereading->furthest = look.end > rereading->furthest.end ? look : rereading->furthest;
    }
}

/* Once the allowance is spent, a line that has been read as part of a form opens none itself. */
static bool may_look_for_shape(const Page *page, Line line)
{
    const Rereading *rereading = page->rereading;
    return rereading->bytes <= REREAD_BYTES + REREAD_TIMES * line.begin ||
           line.begin <= rereading->furthest.begin || line.begin >= rereading->furthest.end;
}

/* The first place in a span that is neither a move of one character nor between two. */
static size_t skip_moves(const Page *page, Span span)
{
    const char *text = page->text;
    size_t at = span.begin;
    while (at < span.end && (is_word_end(text[at]) || (page->is_move[(unsigned char)text[at]] &&
                                                       is_word_end(text[at + 1])))) {
        at++;
    }
    return at;
}

/* A trial takes a count's word for a list, and has no need to read one that has no count. */
static size_t find_trial_list_end(const Scanner *scanner, size_t counted_end)
{
    return counted_end == NOWHERE ? scanner->at : counted_end;
}

typedef struct {
    bool is_parsed;
    bool was_repaired;
    size_t end;
} TrialParse;

/* Parses the first board at `line`, and throws it away. */
static TrialParse try_parsing(const Page *page, Line line, const Puzzle *puzzle,
                              Diagnostic *why_not)
{
    Notes notes = {0};
    Scanner scanner = {.text = page->text,
                       .at = line.begin,
                       .is_one_line = form_is_one_line(puzzle, page->text, line.begin),
                       .error = why_not,
                       .notes = &notes,
                       .find_list_end = find_trial_list_end};
    Scenario scenario;
    scenario_init(&scenario, puzzle);
    const bool parsed = puzzle->parse(&scanner, &scenario);
    const TrialParse trial = {parsed, notes.count > 0, scanner.at};
    scenario_free(&scenario);
    scanner_free(&scanner);
    notes_free(&notes);
    return trial;
}

static Opening opening_by_trial(const Page *page, Line line, const Puzzle *puzzle,
                                Diagnostic *why_not)
{
    const TrialParse trial = try_parsing(page, line, puzzle, why_not);
    if (!trial.is_parsed) {
        return OPENS_NOT;
    }
    /* Only lines that stand close together have a shape which moves would not have by chance. */
    const size_t opening = puzzle->opening_numbers;
    const bool is_long = words_on_line(page->text, line.begin, opening + 1) > opening;
    const bool has_shape = !is_long && line_at(page, line.next).kind != LINE_BLANK;
    const Span read = {line.begin, is_long ? line.end : trial.end};
    if (has_shape || skip_moves(page, read) < read.end) {
        return OPENS_SURELY;
    }
    return trial.was_repaired ? OPENS_NOT : OPENS_PERHAPS;
}

/* Throws fall into any shape by chance, and so do the few counters of a web page. */
static bool is_telling(const Page *page, Span matched)
{
    Span word = {matched.begin, matched.begin};
    for (size_t i = 0; i < TELLING_WORDS; i++) {
        word = word_anywhere(page->text, word.end);
    }
    return word.begin < matched.end && skip_moves(page, matched) < matched.end;
}

static Opening opening_by_shape(const Page *page, Line line, const Puzzle *puzzle)
{
    const FormMatch match = form_match(puzzle, page->text, line.begin);
    if (!match.fits) {
        count_look(page, (Span){line.begin, match.at});
        return OPENS_NOT;
    }
    /* Without a single turn, such a form is a stray number above a race without throws. */
    size_t end = match.at;
    while (is_word_end(page->text[end - 1])) {
        end--;
    }
    const bool lacks_moves = puzzle->moves.timed && is_digit(page->text[end - 1]);
    const bool is_sure = !lacks_moves && is_telling(page, (Span){line.begin, match.at}) &&
                         try_parsing(page, line, puzzle, NULL).is_parsed;
    if (!is_sure) {
        count_look(page, (Span){line.begin, match.at});
    }
    return is_sure ? OPENS_SURELY : OPENS_PERHAPS;
}

/* "Solution" begins like a snake. A comment begins like a wall, but has words. */
static bool is_row(const Page *page, Span word)
{
    const Line line = line_at(page, word.begin);
    if (line.kind != LINE_COMMENT) {
        return line_is_data(line);
    }
    for (size_t at = line.begin; at < line.end; at++) {
        if (g_ascii_isalpha(page->text[at]) && g_ascii_isalpha(page->text[at + 1])) {
            return false;
        }
    }
    return true;
}

static Fit line_fit(const Page *page, Line line, const Puzzle *puzzle)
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
    if (puzzle->tile_count == 0 && on_first_line > puzzle->opening_numbers &&
        opening_by_trial(page, line, puzzle, NULL) != OPENS_NOT) {
        return FIT_ONE_LINE;
    }
    if (on_first_line == puzzle->opening_numbers) {
        return FIT_FIRST_LINE;
    }
    return puzzle->tile_count == 0 ? FIT_NUMBERS : FIT_NONE;
}

/* Tiles after the right numbers are proof enough. Numbers alone must be read to the end. */
static Opening opening_in_any_layout(const Page *page, Line line, const Puzzle *puzzle,
                                     Diagnostic *why_not)
{
    if (puzzle->tile_count == 0) {
        return opening_by_trial(page, line, puzzle, why_not);
    }
    Span word = word_on_line(page->text, line.begin);
    for (size_t i = 0; i < puzzle->opening_numbers && word_is_number(page->text, word); i++) {
        word = word_anywhere(page->text, word.end);
    }
    /* Among stray numbers, this spares nearly every line the closer look. */
    const bool fits =
        !is_digit(page->text[word.begin]) && line_fit(page, line, puzzle) == FIT_EXACT;
    return fits ? OPENS_SURELY : OPENS_NOT;
}

static Opening find_opening(const Page *page, Line line, bool takes_shapes, Diagnostic *why_not)
{
    const LoadOptions *options = page->options;
    if (!line_could_open(page, line)) {
        return OPENS_NOT;
    }
    Opening best = OPENS_NOT;
    for (size_t i = 0; i < options->registry->count && best != OPENS_SURELY; i++) {
        const Puzzle *puzzle = options->registry->puzzles[i];
        const bool is_shaped = puzzle_is_known_by_shape(puzzle);
        if ((options->puzzle == NULL || puzzle == options->puzzle) &&
            (takes_shapes || !is_shaped)) {
            const Opening opening = is_shaped ? opening_by_shape(page, line, puzzle)
                                              : opening_in_any_layout(page, line, puzzle, why_not);
            best = MAX(best, opening);
        }
    }
    return best;
}

bool opens_scenario(const Page *page, Line line, Diagnostic *why_not)
{
    return find_opening(page, line, may_look_for_shape(page, line), why_not) != OPENS_NOT;
}

bool opens_surely(const Page *page, Line line)
{
    return find_opening(page, line, may_look_for_shape(page, line), NULL) == OPENS_SURELY;
}

/* Across a blank line, the end of one case and the start of the next may take any shape. */
static bool has_telling_shape(const Page *page, Line line, const FormMatch *match)
{
    Line last = line;
    for (size_t i = 1; i < TELLING_LINES && last.kind == LINE_DATA; i++) {
        last = line_at(page, last.next);
    }
    return !match->is_one_line && last.kind == LINE_DATA &&
           is_telling(page, (Span){line.begin, last.end});
}

bool opens_damaged(const Page *page, Line line)
{
    const Registry *registry = page->options->registry;
    const bool takes_shapes = may_look_for_shape(page, line);
    bool opens = false;
    for (size_t i = 0; i < registry->count && !opens && line.kind == LINE_DATA; i++) {
        const Puzzle *puzzle = registry->puzzles[i];
        const bool is_shaped = puzzle_is_known_by_shape(puzzle);
        if (takes_shapes || !is_shaped) {
            const FormMatch match = form_match(puzzle, page->text, line.begin);
            count_look(page, (Span){line.begin, match.at});
            opens = match.lines >= TELLING_LINES &&
                    (!is_shaped || has_telling_shape(page, line, &match));
        }
    }
    return opens;
}

/* ---- The puzzle that a text in no exact form comes nearest to ---- */

/* Fewer could as well be a count or a jump. */
enum { TELLING_THROWS = 3 };

/* The puzzle that fits best or, among equals, whose exact form the text keeps to for longest. */
const Puzzle *nearest_loose_puzzle(const Page *page, Line first, Fit *best)
{
    const Registry *registry = page->options->registry;
    const Puzzle *nearest = NULL;
    size_t most_lines = 0;
    *best = FIT_NONE;
    for (size_t i = 0; i < registry->count; i++) {
        const Puzzle *puzzle = registry->puzzles[i];
        if (puzzle_is_known_by_shape(puzzle)) {
            continue;
        }
        const Fit fit = line_fit(page, first, puzzle);
        const size_t lines = form_match(puzzle, page->text, first.begin).lines;
        if (fit > *best || (fit == *best && lines > most_lines)) {
            *best = fit;
            most_lines = lines;
            nearest = puzzle;
        }
    }
    return nearest;
}

/* A wrong count derails a parser early, but the last line still shows what was meant. */
static bool could_end_so(const Page *page, Span block, const Puzzle *puzzle)
{
    const char *text = page->text;
    size_t throws = 0;
    for (size_t at = block.end; at > block.begin + 1 && text[at - 1] != '\n'; at--) {
        if (is_separator(text[at - 1])) {
            continue;
        }
        if (throws == 0 && g_ascii_isalpha(text[at - 1]) && !g_ascii_isalpha(text[at - 2])) {
            return puzzle->moves.timed;
        }
        if (!page->is_move[(unsigned char)text[at - 1]] || !is_word_end(text[at - 2])) {
            break;
        }
        throws++;
    }
    return throws < TELLING_THROWS;
}

const Puzzle *nearest_shaped_puzzle(const Page *page, Line first, Fit fit, size_t refused_at)
{
    const Registry *registry = page->options->registry;
    const Span block = line_block(page, first, false);
    /* Tiles tell more than numbers do, and so does a whole scenario below a stray line. */
    const bool is_doubtful =
        fit < FIT_TILES &&
        find_opening(page, line_skip_blanks(page, first.next), false, NULL) != OPENS_SURELY;
    /* Any two numbers begin some form. */
    const Span second_word = word_anywhere(page->text, word_anywhere(page->text, first.begin).end);
    size_t furthest = MAX(refused_at, second_word.end);
    const Puzzle *nearest = NULL;
    for (size_t i = 0; i < registry->count; i++) {
        const Puzzle *puzzle = registry->puzzles[i];
        if (!puzzle_is_known_by_shape(puzzle)) {
            continue;
        }
        Diagnostic why_not;
        const TrialParse trial = try_parsing(page, first, puzzle, &why_not);
        const FormMatch match = form_match(puzzle, page->text, first.begin);
        if (trial.is_parsed && match.fits && match.at >= block.end) {
            return puzzle;
        }
        const size_t reach = trial.is_parsed ? MAX(trial.end, match.at) : why_not.offset;
        if (is_doubtful && reach > furthest && could_end_so(page, block, puzzle)) {
            furthest = reach;
            nearest = puzzle;
        }
    }
    return nearest;
}

/* ---- Where a list of moves ends ---- */

/* A list of moves while its end is sought. */
typedef struct {
    const Page *page;
    Line last;
    bool is_empty;
} List;

/* Whether a line between blank ones, with only moves below, could not open a scenario for sure.
 * It spares a trial for each of two million moves that are double spaced. */
static bool is_among_moves(const Page *page, Line line)
{
    Rereading *known = page->rereading;
    if (line.begin < known->moves.begin || line.begin >= known->moves.end) {
        known->moves = (Span){line.begin, skip_moves(page, (Span){line.begin, page->length})};
        size_t at = known->moves.end;
        for (size_t words = 0;
             at > line.begin && (words < TINY_SCENARIO_WORDS || page->text[at] != '\n'); at--) {
            words += !is_word_end(page->text[at - 1]);
        }
        known->safe_end = at;
    }
    return line.end <= known->safe_end && line_at(page, line.next).kind == LINE_BLANK;
}

/* When in doubt a line continues the list, so that the parser reports what is wrong with it. */
static bool continues_list(const List *list, Line line, bool after_blank)
{
    const Page *page = list->page;
    if (line.kind != LINE_DATA) {
        return list->is_empty && !after_blank &&
               (line.kind == LINE_TILES ||
                (line.kind == LINE_PROSE && line_is_like_data(page, line)));
    }
    if (!after_blank || is_among_moves(page, line)) {
        return true;
    }
    /* What is not even a number, such as "2)", may be the title of the next case. */
    const Line first = line_could_open(page, line) ? line : line_skip_blanks(page, line.next);
    return !opens_surely(page, first) && !opens_damaged(page, first);
}

/* After a blank line, a list without a count may have run into a case that is mistyped. */
static bool could_be_case(const Page *page, Line line)
{
    return line_is_data(line_at(page, line.next)) || opens_scenario(page, line, NULL);
}

static bool has_foreign_character(const Page *page, Line line, const MoveKind *moves)
{
    for (size_t at = line.begin; at < line.end; at++) {
        if (!is_separator(page->text[at]) && strchr(moves->symbols, page->text[at]) == NULL) {
            return true;
        }
    }
    return false;
}

size_t find_list_end(const Scanner *scanner, size_t counted_end)
{
    const ListContext *context = scanner->context;
    const Page *page = context->page;
    List list = {
        .page = page, .last = line_at(page, scanner->at), .is_empty = !scan_line_has_more(scanner)};
    bool is_noted = counted_end != NOWHERE;

    /* Each line holds an item, so there is no need to look past the limit on their number. */
    for (size_t lines = 0; lines <= MAX_MOVES && list.last.end < counted_end; lines++) {
        const Line below = line_at(page, list.last.next);
        const bool after_blank = below.kind == LINE_BLANK;
        const Line line = after_blank ? line_skip_blanks(page, below.next) : below;
        if (!continues_list(&list, line, after_blank)) {
            break;
        }
        /* The parser will refuse this line. To look on would read a file once for each bad case. */
        if (!list.is_empty && has_foreign_character(page, line, context->moves)) {
            return line.end;
        }
        if (after_blank && !list.is_empty && !is_noted &&
            (lines < DOUBTED_LINES || line.end > page->rereading->safe_end ||
             line_is_data(line_at(page, line.next))) &&
            could_be_case(page, line)) {
            notes_add(scanner->notes, line.begin,
                      "this line was read as more %ss; if it is a case, put 'Input:' above it",
                      context->moves->noun);
            is_noted = true;
        }
        list.last = line;
        list.is_empty = false;
        progress_set(page->progress, line.begin, page->length);
    }
    return list.last.end;
}
