/* shortest as text: a matrix, two lists of pairs, or a batch of such lists. */
#include "shortest.h"

#include "serpentine/core/scenario_text.h"

#include <string.h>

enum { NO_JUMP = -1, MOST_OPEN_BRACKETS = 8 };

/* ---- The matrix ---- */

/* A jump as it stands in the text, before the size of the board says which cell that is. */
typedef struct {
    Spot spot;
    Cell to;
    size_t offset;
} WrittenJump;

static size_t after_spaces(const char *text, size_t at)
{
    while (text[at] == ' ' || text[at] == '\n') {
        at++;
    }
    return at;
}

/* The number or name that comes next, or else the one sign. */
static Span next_token(Scanner *scanner)
{
    scanner->at = after_spaces(scanner->text, scanner->at);
    const char *text = scanner->text + scanner->at;
    size_t length = 0;
    while (!is_word_end(text[length]) && text[length] != '[' && text[length] != ']') {
        length++;
    }
    return (Span){scanner->at, scanner->at + (length == 0 && *text != '\0' ? 1 : length)};
}

static bool take_sign(Scanner *scanner, char sign)
{
    scanner->at = after_spaces(scanner->text, scanner->at);
    const bool is_there = scanner->text[scanner->at] == sign;
    scanner->at += is_there;
    return is_there;
}

static bool scan_sign(Scanner *scanner, char sign, const char *what)
{
    return take_sign(scanner, sign) || scan_expected(scanner, next_token(scanner), what);
}

/* Takes the comma before another item. Code may have one after its last item too. */
static bool has_another_item(Scanner *scanner)
{
    return take_sign(scanner, ',') && scanner->text[next_token(scanner).begin] != ']';
}

/* Text that is wrapped may be broken after a minus, as if that were a hyphen. */
static bool scan_entry(Scanner *scanner, Span word, Cell *to)
{
    const char *text = scanner->text;
    if (span_length(word) == 1 && text[word.begin] == '-' &&
        text[skip_separators(text, word.end)] == '\n') {
        scanner->at = word.end;
        const Span rest = next_token(scanner);
        if (same_word(text + rest.begin, span_length(rest), "1")) {
            scanner->at = rest.end;
            *to = NO_JUMP;
            return true;
        }
    }
    return scan_word_as_number(scanner, word, "a cell, or -1", NO_JUMP, MAX_SIDE * MAX_SIDE, to);
}

/* The first row sets `side`, and the others must match it. */
static bool scan_row(Scanner *scanner, int32_t row, int32_t *side, GArray *entries)
{
    const size_t begin = next_token(scanner).begin;
    if (!scan_sign(scanner, '[', "'[', which begins a row")) {
        return false;
    }
    WrittenJump entry = {.spot = {row, 0}};
    do {
        const Span word = next_token(scanner);
        entry.offset = word.begin;
        if (entry.spot.col == MAX_SIDE) {
            return diagnostic_set(scanner->error, word.begin,
                                  "this row is too long; the limit is %s",
                                  counted(MAX_SIDE, "number").text);
        }
        if (!scan_entry(scanner, word, &entry.to)) {
            return false;
        }
        if (entry.to != NO_JUMP) {
            g_array_append_val(entries, entry);
        }
        entry.spot.col++;
    } while (has_another_item(scanner));

    *side = row == 0 ? entry.spot.col : *side;
    return scan_sign(scanner, ']', "',' or ']'") &&
           (entry.spot.col == *side ||
            diagnostic_set(scanner->error, begin, "row [%d] has %s, but row [0] has %d", row,
                           counted(entry.spot.col, "number").text, *side));
}

static bool scan_rows(Scanner *scanner, int32_t *side, GArray *entries)
{
    const size_t begin = next_token(scanner).begin;
    if (!scan_sign(scanner, '[', "'[', which begins the board")) {
        return false;
    }
    int32_t rows = 0;
    do {
        if (!scan_row(scanner, rows++, side, entries)) {
            return false;
        }
    } while (rows <= *side && has_another_item(scanner));

    if (rows > *side) {
        return diagnostic_set(scanner->error, begin,
                              "the board must be square, but has more than %s of %d",
                              counted(*side, "row").text, *side);
    }
    if (!scan_sign(scanner, ']', "',' or ']'")) {
        return false;
    }
    if (rows < *side) {
        return diagnostic_set(scanner->error, begin, "the board must be square, but has %s of %d",
                              counted(rows, "row").text, *side);
    }
    return rows > 1 || diagnostic_set(scanner->error, begin, "the board needs 2 rows at least");
}

/* Links go in the order of their cells: from the last row up, and to and fro. */
static void add_entries(Scanner *scanner, Scenario *scenario, const GArray *entries)
{
    const WrittenJump *all = (const void *)entries->data;
    for (size_t end = entries->len, first = end; end > 0; end = first) {
        const int32_t row = all[end - 1].spot.row;
        while (first > 0 && all[first - 1].spot.row == row) {
            first--;
        }
        const bool runs_east = board_row_heading(&scenario->board, row) == EAST;
        for (size_t i = 0; i < end - first; i++) {
            const WrittenJump *entry = &all[runs_east ? first + i : end - 1 - i];
            scan_mark_at(scanner, PART_LINK, entry->offset);
            scenario_add_link(scenario,
                              (Link){board_cell(&scenario->board, entry->spot), entry->to});
        }
    }
}

/* The statement's examples name the argument: "board = [[…". */
static size_t after_name(const char *text, size_t at)
{
    static const char name[] = "board";
    const size_t begin = after_spaces(text, at);
    if (strncmp(text + begin, name, strlen(name)) != 0) {
        return begin;
    }
    const size_t sign = after_spaces(text, begin + strlen(name));
    return text[sign] == '=' ? after_spaces(text, sign + 1) : begin;
}

/* Where the matrix from `at` on ends, or NOWHERE if none begins there. Two brackets and a number
 * are like nothing else, so whatever is wrong further on is left to the parser. One that is
 * never closed ends a few matrices later, or each of them would be followed to the end. */
static size_t find_matrix_end(const char *text, size_t at)
{
    if (is_digit(text[at])) {
        return NOWHERE;
    }
    size_t end = after_name(text, at);
    const size_t row = text[end] == '[' ? after_spaces(text, end + 1) : end;
    const char *first = text[row] == '[' ? text + after_spaces(text, row + 1) : "";
    /* Code such as "[[0] * n" and "[[0 for" makes a matrix, but is none. */
    const char *after = first + strspn(first, "-0123456789] ");
    /* Not g_str_has_prefix, which in newer GLib first measures all the rest of the text. */
    if ((*first != '-' && !is_digit(*first)) || *after == '*' || strncmp(after, "for ", 4) == 0) {
        return NOWHERE;
    }
    int32_t depth = 0;
    do {
        depth += (text[end] == '[') - (text[end] == ']');
    } while (text[++end] != '\0' && depth > 0 && depth <= MOST_OPEN_BRACKETS);
    return end;
}

void shortest_recognise_matrix(FormMatch *match)
{
    const size_t end = find_matrix_end(match->text, match->at);
    match->fits = end != NOWHERE;
    if (match->fits) {
        match->at = end;
        match->lines++;
    }
}

bool shortest_parse_matrix(Scanner *scanner, Scenario *scenario)
{
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(WrittenJump));
    int32_t side = 0;
    scanner->at = after_name(scanner->text, scanner->at);
    if (!scan_rows(scanner, &side, entries)) {
        return false;
    }
    scenario_set_size(scenario, side, side);
    add_entries(scanner, scenario, entries);
    return true;
}

static void format_one_matrix(const Scenario *scenario, GString *out)
{
    const Board *board = &scenario->board;
    Cell *ends = g_new0(Cell, board_span(board));
    for (size_t i = 0; i < scenario->link_count; i++) {
        const Link link = scenario->links[i];
        if (link.from >= board->first && link.from <= board->last) {
            ends[link.from] = link.to;
        }
    }
    for (Spot spot = {0, 0}; spot.row < board->rows; spot.row++) {
        g_string_append(out, spot.row == 0 ? "[[" : "],[");
        for (spot.col = 0; spot.col < board->cols; spot.col++) {
            const Cell end = ends[board_cell(board, spot)];
            g_string_append_printf(out, "%s%d", spot.col == 0 ? "" : ",", end == 0 ? NO_JUMP : end);
        }
    }
    g_string_append(out, "]]\n");
    g_free(ends);
}

void shortest_format_matrix(const Scenario *scenario, GString *out)
{
    for (size_t i = 0; i < scenario->earlier_count; i++) {
        format_one_matrix(&scenario->earlier[i], out);
    }
    format_one_matrix(scenario, out);
}

/* ---- Lists of pairs ---- */

typedef struct {
    const char *noun;
    const char *count_name;
    bool climbs;
} Kind;

static const Kind ladders = {"ladder", "N, the number of ladders", true};
static const Kind snakes = {"snake", "M, the number of snakes", false};

/* The judge's older form of the batch writes each pair as "a,b", and several on a line. */
static bool is_old_pair(const char *text, size_t at)
{
    const Span first = word_anywhere(text, at);
    if (text[first.end] != ',') {
        return false;
    }
    const Span second = word_on_line(text, first.end);
    return span_length(second) > 0 && text[second.end] != ',';
}

static bool scan_count(Scanner *scanner, const Kind *kind, int32_t *count)
{
    return scan_number(scanner, kind->count_name, 0, LISTED_GOAL, count);
}

static bool scan_jump(Scanner *scanner, Scenario *scenario, const Kind *kind, const char *name)
{
    const Span first = word_anywhere(scanner->text, scanner->at);
    Link link = {0};
    if (!scan_word_as_number(scanner, first, name, 1, LISTED_GOAL, &link.from) ||
        !scan_word_as_number(scanner, word_on_line(scanner->text, scanner->at), name, 1,
                             LISTED_GOAL, &link.to)) {
        return false;
    }
    if (link.from != link.to && is_ladder(link) != kind->climbs) {
        return diagnostic_set(scanner->error, first.begin, "expected %s, but %d to %d leads %s",
                              name, link.from, link.to, kind->climbs ? "down" : "up");
    }
    scan_mark_at(scanner, PART_LINK, first.begin);
    scenario_add_link(scenario, link);
    return is_old_pair(scanner->text, first.begin) || scan_line_end(scanner, name);
}

static bool scan_jumps(Scanner *scanner, Scenario *scenario, const Kind *kind, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        Phrase name = {0};
        if (scanner->error != NULL) {
            format_into(name.text, sizeof name.text, "%s %d of %d", kind->noun, i + 1, count);
        }
        if (!scan_jump(scanner, scenario, kind, name.text)) {
            return diagnostic_hint(scanner->error, "a %s is 'from to'; check this line, and %s",
                                   kind->noun, kind->count_name);
        }
    }
    return true;
}

/* Two noughts turn up in all kinds of text, and must not pass for a board. */
static bool has_jumps(Scanner *scanner, const Scenario *scenario)
{
    return scenario->link_count > 0 ||
           diagnostic_set(scanner->error, scan_origin(scanner, PART_SIZE, 0),
                          "the board needs a ladder or a snake");
}

static void match_line(FormMatch *match, size_t count, int32_t *values)
{
    match_blank_lines(match);
    match_numbers(match, count, values);
}

/* Takes `count` lines of a jump each. Returns whether they all lead as their kind does. */
static bool match_jumps(FormMatch *match, const Kind *kind, int32_t count)
{
    bool are_of_kind = true;
    for (int32_t i = 0; i < count && match->fits; i++) {
        Cell ends[2] = {0};
        match_line(match, G_N_ELEMENTS(ends), ends);
        are_of_kind = are_of_kind && (ends[1] > ends[0]) == kind->climbs;
    }
    return are_of_kind;
}

/* "0 0" is a race without jumps or throws. */
void shortest_recognise_pairs(FormMatch *match)
{
    int32_t counts[2] = {0};
    match_line(match, G_N_ELEMENTS(counts), counts);
    match_jumps(match, &ladders, counts[0]);
    match_jumps(match, &snakes, counts[1]);
    match->fits = match->fits && (counts[0] > 0 || counts[1] > 0);
}

bool shortest_parse_pairs(Scanner *scanner, Scenario *scenario)
{
    int32_t ladder_count = 0;
    int32_t snake_count = 0;
    scan_mark(scanner, PART_SIZE);
    return scan_count(scanner, &ladders, &ladder_count) &&
           scan_word_as_number(scanner, word_on_line(scanner->text, scanner->at), snakes.count_name,
                               0, LISTED_GOAL, &snake_count) &&
           scan_line_end(scanner, "N and M") &&
           scan_jumps(scanner, scenario, &ladders, ladder_count) &&
           scan_jumps(scanner, scenario, &snakes, snake_count) && has_jumps(scanner, scenario);
}

static void format_jumps(const Scenario *scenario, const Kind *kind, GString *out)
{
    for (size_t i = 0; i < scenario->link_count; i++) {
        const Link link = scenario->links[i];
        if (is_ladder(link) == kind->climbs) {
            g_string_append_printf(out, "%d %d\n", link.from, link.to);
        }
    }
}

void shortest_format_pairs(const Scenario *scenario, GString *out)
{
    const size_t ladder_count = shortest_count_ladders(scenario);
    g_string_append_printf(out, "%zu %zu\n", ladder_count, scenario->link_count - ladder_count);
    format_jumps(scenario, &ladders, out);
    format_jumps(scenario, &snakes, out);
}

/* ---- The batch ---- */

/* Whether a race could have these for its throws, which a board of a batch must leave to it. */
static bool could_be_throws(const char *text, size_t begin, size_t end)
{
    Span word = word_anywhere(text, begin);
    while (word.begin < end && span_length(word) == 1 && is_throw(text[word.begin])) {
        word = word_anywhere(text, word.end);
    }
    return word.begin >= end;
}

static void match_old_board(FormMatch *match)
{
    int32_t counts[2] = {0};
    match_line(match, G_N_ELEMENTS(counts), counts);
    const size_t begin = match->at;
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++) {
        if (counts[i] > 0) {
            match_line(match, 2 * (size_t)counts[i], NULL);
        }
    }
    const size_t after_first = word_anywhere(match->text, begin).end;
    match->fits = match->fits && !could_be_throws(match->text, after_first, match->at);
}

/* Returns whether it is plainly a board, and no race: ladders lead up, then snakes lead down, and
 * the number of snakes does not read as that of the throws below it. */
static bool match_board(FormMatch *match)
{
    int32_t ladder_count = 0;
    int32_t snake_count = 0;
    match_line(match, 1, &ladder_count);
    const bool ladders_climb = match_jumps(match, &ladders, ladder_count);
    match_line(match, 1, &snake_count);
    if (!match->fits) {
        return false;
    }
    FormMatch throws = *match;
    match_jumps(&throws, &snakes, snake_count / 2);
    const bool is_race = snake_count % 2 == 0 && could_be_throws(match->text, match->at, throws.at);
    const bool snakes_drop = match_jumps(match, &snakes, snake_count);
    match->fits = match->fits && (ladder_count > 0 || snake_count > 0);
    return match->fits && ladders_climb && snakes_drop && ladder_count > 0 && !is_race;
}

/* Takes the boards of a batch that has lost its first line, and returns how many there are. */
static size_t match_uncounted_boards(FormMatch *match)
{
    size_t count = 0;
    for (FormMatch next = *match; !match->is_one_line && match_board(&next); count++) {
        *match = next;
    }
    return count;
}

/* Boards without T are claimed too, so that they are refused: they could pass for a race. */
void shortest_recognise_batch(FormMatch *match)
{
    if (match_uncounted_boards(match) > 0) {
        return;
    }
    int32_t boards = 0;
    match_line(match, 1, &boards);
    match->fits = match->fits && boards > 0;
    for (int32_t i = 0; i < boards && match->fits; i++) {
        if (is_old_pair(match->text, match->at)) {
            match_old_board(match);
        } else {
            match_board(match);
        }
    }
    match->boards = (size_t)MAX(boards, 1);
}

static bool scan_board_count(Scanner *scanner)
{
    static const char name[] = "T, the number of boards";
    const size_t begin = word_anywhere(scanner->text, scanner->at).begin;
    const size_t uncounted =
        match_uncounted_boards(&(FormMatch){.text = scanner->text, .at = begin, .fits = true});
    if (uncounted > 0) {
        diagnostic_set(scanner->error, begin, "this board of shortest-batch lacks %s", name);
        return diagnostic_hint(scanner->error, "put a line with %zu above it", uncounted);
    }
    int32_t boards = 0;
    return scan_number(scanner, name, 1, INT32_MAX, &boards) && scan_line_end(scanner, name);
}

static bool scan_counted_jumps(Scanner *scanner, Scenario *scenario, const Kind *kind)
{
    int32_t count = 0;
    return scan_count(scanner, kind, &count) && scan_line_end(scanner, kind->count_name) &&
           scan_jumps(scanner, scenario, kind, count);
}

bool shortest_parse_batch(Scanner *scanner, Scenario *scenario)
{
    if (scanner->board == 0 && !scan_board_count(scanner)) {
        return false;
    }
    if (is_old_pair(scanner->text, scanner->at)) {
        return shortest_parse_pairs(scanner, scenario);
    }
    scan_mark(scanner, PART_SIZE);
    return scan_counted_jumps(scanner, scenario, &ladders) &&
           scan_counted_jumps(scanner, scenario, &snakes) && has_jumps(scanner, scenario);
}

static void format_board(const Scenario *board, GString *out)
{
    const size_t ladder_count = shortest_count_ladders(board);
    g_string_append_printf(out, "%zu\n", ladder_count);
    format_jumps(board, &ladders, out);
    g_string_append_printf(out, "%zu\n", board->link_count - ladder_count);
    format_jumps(board, &snakes, out);
}

void shortest_format_batch(const Scenario *scenario, GString *out)
{
    g_string_append_printf(out, "%zu\n", scenario->earlier_count + 1);
    for (size_t i = 0; i < scenario->earlier_count; i++) {
        format_board(&scenario->earlier[i], out);
    }
    format_board(scenario, out);
}
