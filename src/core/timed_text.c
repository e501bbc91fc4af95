/* Timed moves as text. */
#include "serpentine/core/move_text.h"

#include "serpentine/core/memory.h"
#include "serpentine/core/puzzle.h"

#include <stdlib.h>
#include <string.h>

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
    return span_length(word) == 1 && strchr(kind->symbols, upper_case(text[word.begin])) != NULL;
}

static bool refuse_missing(Scanner *scanner, const Scenario *scenario, Span word, size_t count)
{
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
        return scan_expected(scanner, symbol, move_symbols(kind).text);
    }
    scenario_add_move(scenario, upper_case(text[symbol.begin]), time);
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
    TimedMove *sorted = memory_new(scenario->move_count, sizeof *sorted);
    for (size_t i = 0; i < scenario->move_count; i++) {
        sorted[i] = (TimedMove){offsets[i], scenario->times[i], scenario->moves[i]};
    }
    qsort(sorted, scenario->move_count, sizeof *sorted, compare_timed);
    for (size_t i = 0; i < scenario->move_count; i++) {
        offsets[i] = sorted[i].offset;
        scenario->times[i] = sorted[i].time;
        scenario->moves[i] = sorted[i].move;
    }
    free(sorted);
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
            return diagnose(scanner->error, scan_origin(scanner, PART_MOVE, i),
                            "time %d comes after %d, but the statement's times rise",
                            scenario->times[i], scenario->times[i - 1]);
        }
    }
    if (!in_order) {
        sort_by_time(scenario, scanner->origins[PART_MOVE].offsets);
    }
    return true;
}

void timed_moves_format(const Scenario *scenario, Buffer *out)
{
    for (size_t i = 0; i < scenario->move_count; i++) {
        buffer_printf(out, "%d %c\n", scenario->times[i], scenario->moves[i]);
    }
}
