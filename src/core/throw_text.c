/* Throws of a die as text. */
#include "serpentine/core/move_text.h"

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
    return diagnose(scanner->error, at, "too many throws; the limit is %s",
                    grouped(MAX_MOVES).text);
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
    take_spaced(scanner, scenario, room < MAX_MOVES ? room : MAX_MOVES, end);

    const Span rest = word_anywhere(text, scanner->at);
    if (rest.begin >= end) {
        return true;
    }
    return scenario->move_count == MAX_MOVES ? refuse_too_many(scanner, rest.begin)
                                             : refuse_throw(scanner, rest);
}

static bool refuse_shortfall(Scanner *scanner, size_t at, size_t promised, size_t given)
{
    diagnose(scanner->error, at, "%s promised, but %s given",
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

void throws_format(const Scenario *scenario, size_t count, Buffer *out)
{
    if (count == 0) {
        return;
    }
    char *text = buffer_reserve(out, 2 * count);
    for (size_t i = 0; i < count; i++) {
        text[2 * i] = scenario->moves[i];
        text[2 * i + 1] = ' ';
    }
    buffer_set_length(out, out->length + 2 * count - 1);
}
