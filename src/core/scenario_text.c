#include "serpentine/core/scenario_text.h"

#include "serpentine/core/puzzle.h"

#include <stdlib.h>
#include <string.h>

/* ---- Grids ---- */

/* The unbroken run of tiles, with or without separators, that starts at some place on a line. */
typedef struct {
    size_t count;
    size_t end;  /* just past the last tile */
    size_t stop; /* the first thing that is neither a tile nor a separator */
} TileRun;

static bool is_tile(const Puzzle *puzzle, char symbol)
{
    return puzzle_find_tile(puzzle, symbol) != NOWHERE;
}

static TileRun measure_run(const char *text, size_t at, const Puzzle *puzzle)
{
    TileRun run = {.end = at};
    for (; is_separator(text[at]) || is_tile(puzzle, text[at]); at++) {
        if (!is_separator(text[at])) {
            run.count++;
            run.end = at + 1;
        }
    }
    run.stop = at;
    return run;
}

static Phrase tile_symbols(const Puzzle *puzzle)
{
    Phrase list = {0};
    for (size_t i = 0; i < puzzle->tile_count; i++) {
        phrase_add_choice(&list, quoted(&puzzle->tiles[i].symbol, 1).text, i, puzzle->tile_count);
    }
    return list;
}

static bool refuse_symbol(Scanner *scanner, const Puzzle *puzzle, size_t at)
{
    const size_t length = (size_t)g_unichar_to_utf8(g_utf8_get_char(scanner->text + at), NULL);
    return diagnostic_set(scanner->error, at, "%s is not a cell; a cell is %s",
                          quoted(scanner->text + at, length).text, tile_symbols(puzzle).text);
}

static bool refuse_missing_row(Scanner *scanner, const Scenario *scenario, int32_t row)
{
    char what[MESSAGE_SIZE];
    format_into(what, sizeof what, "row %d of %d, with %s of %s", row + 1, scenario->board.rows,
                counted(scenario->board.cols, "cell").text, tile_symbols(scenario->puzzle).text);
    return scan_expected(scanner, word_anywhere(scanner->text, scanner->at), what);
}

static bool refuse_count(Scanner *scanner, size_t at, const char *what, size_t found, size_t due)
{
    return diagnostic_set(scanner->error, at, "%s has %s where %s %s due", what,
                          counted((int64_t)found, "cell").text, grouped((int64_t)due).text,
                          due == 1 ? "is" : "are");
}

/* The offset of the tile that follows `count` others. */
static size_t skip_tiles(const char *text, size_t at, size_t count)
{
    for (; count > 0 || is_separator(text[at]); at++) {
        count -= is_separator(text[at]) ? 0 : 1;
    }
    return at;
}

/* The caller has made sure that the tiles are there. */
static void store_row(Scanner *scanner, Scenario *scenario, int32_t row)
{
    for (int32_t col = 0; col < scenario->board.cols; col++) {
        scanner->at = skip_tiles(scanner->text, scanner->at, 0);
        scenario->tiles[board_cell(&scenario->board, (Spot){row, col})] =
            (Tile)puzzle_find_tile(scenario->puzzle, scanner->text[scanner->at++]);
    }
}

static bool scan_row_line(Scanner *scanner, Scenario *scenario, int32_t row)
{
    const char *text = scanner->text;
    const size_t cols = (size_t)scenario->board.cols;
    const size_t begin = word_anywhere(text, scanner->at).begin;
    const TileRun run = measure_run(text, begin, scenario->puzzle);

    if (run.count == 0 && (text[begin] == '\0' || is_digit(text[begin]))) {
        return refuse_missing_row(scanner, scenario, row);
    }
    if (!is_word_end(text[run.stop])) {
        return refuse_symbol(scanner, scenario->puzzle, run.stop);
    }
    if (run.count != cols) {
        const size_t at = run.count < cols ? run.end : skip_tiles(text, begin, cols);
        return refuse_count(scanner, at, "this row", run.count, cols);
    }
    scanner->at = begin;
    store_row(scanner, scenario, row);
    return true;
}

static bool scan_single_line(Scanner *scanner, Scenario *scenario)
{
    const char *text = scanner->text;
    const size_t total = board_span(&scenario->board);
    const Span first = word_anywhere(text, scanner->at);
    const TileRun run = measure_run(text, first.begin, scenario->puzzle);

    if (run.count == 0) {
        return refuse_missing_row(scanner, scenario, 0);
    }
    if (!is_word_end(text[run.stop]) && !is_digit(text[run.stop])) {
        return refuse_symbol(scanner, scenario->puzzle, run.stop);
    }
    if (run.count != total) {
        return refuse_count(scanner, run.end, "the board on this line", run.count, total);
    }
    scanner->at = first.begin;
    for (int32_t row = 0; row < scenario->board.rows; row++) {
        store_row(scanner, scenario, row);
        /* Words that are rows must each be whole: a short one may not borrow from the next. */
        if (span_length(first) < total && is_tile(scenario->puzzle, text[scanner->at])) {
            return diagnostic_set(scanner->error, scanner->at,
                                  "row %d should end here, after %s, but its word goes on", row + 1,
                                  counted(scenario->board.cols, "cell").text);
        }
    }
    if (scenario->board.rows > 1) {
        notes_add(scanner->notes, first.begin, "the cells on this line were cut into %d rows of %d",
                  scenario->board.rows, scenario->board.cols);
    }
    return true;
}

static bool is_on_single_line(const Scanner *scanner, const Scenario *scenario)
{
    const char *text = scanner->text;
    const TileRun run = measure_run(text, word_anywhere(text, scanner->at).begin, scenario->puzzle);
    if (scan_line_has_more(scanner)) {
        return run.count != (size_t)scenario->board.cols || text[run.stop] != '\n';
    }
    return scenario->board.rows > 1 && run.count == board_span(&scenario->board) &&
           !is_tile(scenario->puzzle, text[word_anywhere(text, run.stop).begin]);
}

static bool scan_side(Scanner *scanner, const char *name, int32_t *side)
{
    scan_mark(scanner, PART_SIZE);
    return scan_number(scanner, name, 1, MAX_SIDE, side);
}

bool grid_scan_size(Scanner *scanner, Scenario *scenario, const char *rows_name,
                    const char *cols_name)
{
    int32_t rows = 0;
    int32_t cols = 0;
    if (!scan_side(scanner, rows_name, &rows) || !scan_side(scanner, cols_name, &cols)) {
        return false;
    }
    scenario_set_size(scenario, rows, cols);
    return true;
}

bool grid_scan(Scanner *scanner, Scenario *scenario)
{
    if (is_on_single_line(scanner, scenario)) {
        return scan_single_line(scanner, scenario);
    }
    for (int32_t row = 0; row < scenario->board.rows; row++) {
        if (!scan_row_line(scanner, scenario, row)) {
            return false;
        }
    }
    return true;
}

void grid_format(const Scenario *scenario, bool spaced, GString *out)
{
    const Board *board = &scenario->board;
    for (int32_t row = 0; row < board->rows; row++) {
        for (int32_t col = 0; col < board->cols; col++) {
            if (spaced && col > 0) {
                g_string_append_c(out, ' ');
            }
            const Tile tile = scenario->tiles[board_cell(board, (Spot){row, col})];
            g_string_append_c(out, scenario->puzzle->tiles[tile].symbol);
        }
        g_string_append_c(out, '\n');
    }
}

/* ---- Throws ---- */

static bool refuse_throw(Scanner *scanner, Span word)
{
    scan_expected(scanner, word, "a throw of 1 to 6");
    if (span_length(word) > 1 && word_is_number(scanner->text, word) &&
        is_throw(scanner->text[word.begin]) && is_throw(scanner->text[word.begin + 1])) {
        diagnostic_hint(scanner->error, "if these are several throws, put spaces between them");
    }
    return false;
}

static bool refuse_too_many(Scanner *scanner, size_t at)
{
    scanner->is_past_limit = true;
    diagnostic_set(scanner->error, at, "too many throws; the limit is %s", grouped(MAX_MOVES).text);
    return diagnostic_hint(scanner->error, "nothing after this was read");
}

/* Takes single-digit throws until there are `most`, the offset `end`, or something else. */
static void take_spaced(Scanner *scanner, Scenario *scenario, size_t most, size_t end)
{
    const char *text = scanner->text;
    scenario_reserve_moves(scenario, most);
    Move *moves = scenario->moves;
    size_t count = 0;
    size_t taken_to = scanner->at;
    for (size_t at = taken_to; count < most && at < end; at++) {
        if (is_throw(text[at]) && text[at + 1] == ' ') {
            moves[count++] = text[at++]; /* by far the commonest, so the space goes with it */
            taken_to = at;
        } else if (is_throw(text[at]) && is_word_end(text[at + 1])) {
            moves[count++] = text[at];
            taken_to = at + 1;
        } else if (!is_separator(text[at]) && text[at] != '\n') {
            break;
        }
    }
    scenario->move_count = count;
    scanner->at = taken_to;
}

static bool take_run_together(Scanner *scanner, Scenario *scenario, Span word)
{
    if (span_length(word) > MAX_MOVES) {
        return refuse_too_many(scanner, word.begin + MAX_MOVES);
    }
    for (size_t at = word.begin; at < word.end; at++) {
        if (!is_throw(scanner->text[at])) {
            return refuse_throw(scanner, (Span){at, at + 1});
        }
        scenario_add_move(scenario, scanner->text[at], 0);
    }
    notes_add(scanner->notes, word.begin, "the digits %s were read as %s",
              quoted(scanner->text + word.begin, span_length(word)).text,
              counted((int64_t)span_length(word), "throw").text);
    scanner->at = word.end;
    return true;
}

static bool could_be_run_together(const char *text, Span word)
{
    return span_length(word) > 1 && is_digit(text[word.begin]) && word_is_number(text, word);
}

bool throws_scan_all(Scanner *scanner, Scenario *scenario)
{
    const char *text = scanner->text;
    const size_t end = scanner->find_list_end(scanner, NOWHERE);
    const Span first = word_anywhere(text, scanner->at);
    if (first.end <= end && could_be_run_together(text, first) &&
        word_anywhere(text, first.end).begin >= end) {
        return take_run_together(scanner, scenario, first);
    }
    const size_t room = (end - scanner->at) / 2 + 1;
    take_spaced(scanner, scenario, MIN(room, MAX_MOVES), end);

    const Span rest = word_anywhere(text, scanner->at);
    if (rest.begin >= end) {
        return true;
    }
    return scenario->move_count == MAX_MOVES ? refuse_too_many(scanner, rest.begin)
                                             : refuse_throw(scanner, rest);
}

static bool refuse_shortfall(Scanner *scanner, size_t at, size_t promised, size_t given)
{
    diagnostic_set(scanner->error, at, "%s promised, but %s given",
                   counted((int64_t)promised, "throw").text, grouped((int64_t)given).text);
    return diagnostic_hint(scanner->error, "give every throw, or correct their number");
}

static bool pass_surplus(Scanner *scanner, size_t promised)
{
    const Span first = word_on_line(scanner->text, scanner->at);
    int64_t surplus = 0;
    for (Span word = first; span_length(word) > 0; word = word_on_line(scanner->text, word.end)) {
        if (span_length(word) > 1 || !is_throw(scanner->text[word.begin])) {
            return refuse_throw(scanner, word);
        }
        scanner->at = word.end;
        surplus++;
    }
    if (surplus > 0) {
        notes_add(scanner->notes, first.begin, "ignored %s beyond the %s promised",
                  counted(surplus, "throw").text, grouped((int64_t)promised).text);
    }
    return true;
}

bool throws_scan_counted(Scanner *scanner, Scenario *scenario, size_t count)
{
    const char *text = scanner->text;
    const Span first = word_anywhere(text, scanner->at);
    if (count > 1 && could_be_run_together(text, first) && words_on_line(text, first.end, 1) == 0) {
        if (span_length(first) != count) {
            return refuse_shortfall(scanner, first.begin, count, span_length(first));
        }
        return take_run_together(scanner, scenario, first);
    }
    const Scanner before = *scanner;
    take_spaced(scanner, scenario, count, SIZE_MAX);
    const Span rest = word_anywhere(text, scanner->at);
    if (is_digit(text[rest.begin])) {
        /* Too few throws may not be made up from the next case. */
        const bool is_short = scenario->move_count < count;
        const size_t reach = is_short ? rest.end : scanner->at;
        const size_t end = scanner->find_list_end(&before, reach);
        if (end < reach) {
            scanner->at = before.at;
            take_spaced(scanner, scenario, count, end);
            return refuse_shortfall(scanner, scanner->at, count, scenario->move_count);
        }
    }
    if (scenario->move_count == count) {
        return pass_surplus(scanner, count);
    }
    if (scan_line_has_more(scanner) || is_digit(text[rest.begin]) || word_is_number(text, rest) ||
        (span_length(rest) == 1 && text[rest.begin] != '#')) {
        return refuse_throw(scanner, rest);
    }
    return refuse_shortfall(scanner, scanner->at, count, scenario->move_count);
}

void throws_format(const Scenario *scenario, size_t count, GString *out)
{
    if (count == 0) {
        return;
    }
    const size_t begin = out->len;
    char *text = g_string_set_size(out, begin + 2 * count)->str + begin;
    for (size_t i = 0; i < count; i++) {
        text[2 * i] = scenario->moves[i];
        text[2 * i + 1] = ' ';
    }
    g_string_truncate(out, out->len - 1);
}

/* ---- Timed moves ---- */

typedef struct {
    size_t offset;
    int32_t time;
    Move move;
} TimedMove;

static Phrase move_symbols(const MoveKind *kind)
{
    Phrase list = {0};
    const size_t count = strlen(kind->symbols);
    for (size_t i = 0; i < count; i++) {
        phrase_add_choice(&list, (char[]){kind->symbols[i], '\0'}, i, count);
    }
    return list;
}

static bool is_move(const MoveKind *kind, const char *text, Span word)
{
    return span_length(word) == 1 &&
           strchr(kind->symbols, g_ascii_toupper(text[word.begin])) != NULL;
}

static bool refuse_missing(Scanner *scanner, const Scenario *scenario, Span word, size_t count)
{
    if (scanner->error == NULL) {
        return false;
    }
    const MoveKind *kind = &scenario->puzzle->moves;
    char what[MESSAGE_SIZE];
    format_into(what, sizeof what, "%s %zu of %zu, a time and then %s", kind->noun,
                scenario->move_count + 1, count, move_symbols(kind).text);
    return scan_expected(scanner, word, what);
}

static bool scan_pair(Scanner *scanner, Scenario *scenario, size_t count)
{
    const MoveKind *kind = &scenario->puzzle->moves;
    const char *text = scanner->text;
    Span number = word_anywhere(text, scanner->at);
    if (span_length(number) > 1 && is_digit(text[number.begin]) &&
        is_move(kind, text, (Span){number.end - 1, number.end})) {
        number.end--; /* "4L" */
    }
    if (!word_is_number(text, number)) {
        return refuse_missing(scanner, scenario, word_anywhere(text, scanner->at), count);
    }
    scan_mark(scanner, PART_MOVE);
    int32_t time = 0;
    if (!scan_word_as_number(scanner, number, "a time", 0, INT32_MAX, &time)) {
        return false;
    }
    const Span symbol = word_on_line(text, scanner->at);
    if (!is_move(kind, text, symbol)) {
        return scanner->error != NULL && scan_expected(scanner, symbol, move_symbols(kind).text);
    }
    scenario_add_move(scenario, g_ascii_toupper(text[symbol.begin]), time);
    scanner->at = symbol.end;
    return true;
}

static int compare_timed(const void *left, const void *right)
{
    const TimedMove *a = left;
    const TimedMove *b = right;
    if (a->time != b->time) {
        return a->time < b->time ? -1 : 1;
    }
    return (a->offset > b->offset) - (a->offset < b->offset);
}

/* The origins move with their moves, so that a later fault still points at the right line. */
static void sort_by_time(Scenario *scenario, size_t *offsets)
{
    g_autofree TimedMove *sorted = g_new(TimedMove, scenario->move_count);
    for (size_t i = 0; i < scenario->move_count; i++) {
        sorted[i] = (TimedMove){offsets[i], scenario->times[i], scenario->moves[i]};
    }
    qsort(sorted, scenario->move_count, sizeof *sorted, compare_timed);
    for (size_t i = 0; i < scenario->move_count; i++) {
        offsets[i] = sorted[i].offset;
        scenario->times[i] = sorted[i].time;
        scenario->moves[i] = sorted[i].move;
    }
}

bool timed_moves_scan(Scanner *scanner, Scenario *scenario, size_t count)
{
    bool in_order = true;
    for (size_t i = 0; i < count; i++) {
        if (!scan_pair(scanner, scenario, count)) {
            return false;
        }
        in_order = in_order && (i == 0 || scenario->times[i] >= scenario->times[i - 1]);
        if (!in_order && scanner->strict) {
            return diagnostic_set(scanner->error, scan_origin(scanner, PART_MOVE, i),
                                  "time %d comes after %d, but the statement's times rise",
                                  scenario->times[i], scenario->times[i - 1]);
        }
    }
    if (!in_order && scanner->error != NULL) {
        sort_by_time(scenario, &g_array_index(scanner->origins[PART_MOVE], size_t, 0));
    }
    return true;
}

void timed_moves_format(const Scenario *scenario, GString *out)
{
    for (size_t i = 0; i < scenario->move_count; i++) {
        g_string_append_printf(out, "%d %c\n", scenario->times[i], scenario->moves[i]);
    }
}
