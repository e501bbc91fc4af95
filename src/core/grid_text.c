#include "serpentine/core/grid_text.h"

#include "serpentine/core/puzzle.h"
#include "serpentine/core/utf8.h"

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
    size_t length = 1;
    while (utf8_is_continuation(scanner->text[at + length])) {
        length++;
    }
    return diagnose(scanner->error, at, "%s is not a cell; a cell is %s",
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
    return diagnose(scanner->error, at, "%s has %s where %s %s due", what,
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
            return diagnose(scanner->error, scanner->at,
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

void grid_format(const Scenario *scenario, bool spaced, Buffer *out)
{
    const Board *board = &scenario->board;
    for (int32_t row = 0; row < board->rows; row++) {
        for (int32_t col = 0; col < board->cols; col++) {
            if (spaced && col > 0) {
                buffer_add_char(out, ' ');
            }
            const Tile tile = scenario->tiles[board_cell(board, (Spot){row, col})];
            buffer_add_char(out, scenario->puzzle->tiles[tile].symbol);
        }
        buffer_add_char(out, '\n');
    }
}
