/* race as text. It is nothing but numbers, so only the shape of its lines shows a mistake. */
#include "race.h"

#include "serpentine/core/move_text.h"

static bool refuse_jump_line(Scanner *scanner, int32_t index, int32_t count)
{
    const Span first = word_anywhere(scanner->text, scanner->at);
    char what[MESSAGE_SIZE];
    format_into(what, sizeof what, "jump %d of %d, as 'from to'", index + 1, count);
    if (!word_is_number(scanner->text, first)) {
        return scan_expected(scanner, first, what);
    }
    const size_t words = words_on_line(scanner->text, first.begin, SIZE_MAX);
    diagnose(scanner->error, first.begin, "expected %s, but found %s", what,
             counted((int64_t)words, "number").text);
    return diagnostic_hint(scanner->error, "check this line, and N, the number of jumps");
}

static bool scan_cell(Scanner *scanner, Cell *cell)
{
    return scan_number(scanner, "a cell", 0, RACE_MAX_GOAL, cell);
}

/* `listed` has the index, plus one, of the last jump read from each cell. */
static bool scan_jump(Scanner *scanner, Scenario *scenario, uint32_t *listed)
{
    const size_t begin = word_anywhere(scanner->text, scanner->at).begin;
    Link link = {0};
    if (!scan_cell(scanner, &link.from) || !scan_cell(scanner, &link.to)) {
        return false;
    }
    if (listed[link.from] != 0 && scenario->links[listed[link.from] - 1].to == link.to) {
        notes_add(scanner->notes, begin, "the jump from %d to %d is repeated", link.from, link.to);
        return true;
    }
    scan_mark_at(scanner, PART_LINK, begin);
    scenario_add_link(scenario, link);
    listed[link.from] = (uint32_t)scenario->link_count;
    return true;
}

/* Whether the line has one word from `at` on, and a number below. */
static bool is_lone_number(const char *text, size_t at)
{
    const Span word = word_on_line(text, at);
    const Span next = word_anywhere(text, word.end);
    return words_on_line(text, at, 2) == 1 && word_is_number(text, word) &&
           word_is_number(text, next) && text[word.begin] != '0';
}

/* The jumps stand one on each line, or all on one. */
static bool scan_jumps(Scanner *scanner, Scenario *scenario, int32_t count)
{
    const char *text = scanner->text;
    const size_t numbers = 2 * (size_t)count;
    const bool shares_line = scan_line_has_more(scanner);
    const size_t words = words_on_line(text, word_anywhere(text, scanner->at).begin, numbers + 1);
    const bool single_line = words == numbers || (shares_line && words > numbers);
    /* "0 5" above more numbers is a jump that has lost its N. */
    if (shares_line && (count > 0 ? !single_line : is_lone_number(text, scanner->at))) {
        return scan_expected(scanner, word_on_line(text, scanner->at),
                             "the end of the line after N, or all N jumps");
    }
    uint32_t listed[RACE_MAX_GOAL + 1] = {0};
    for (int32_t i = 0; i < count; i++) {
        const Span first = word_anywhere(text, scanner->at);
        if (!single_line &&
            (words_on_line(text, first.begin, 3) != 2 || !word_is_number(text, first))) {
            return refuse_jump_line(scanner, i, count);
        }
        if (!scan_jump(scanner, scenario, listed)) {
            return false;
        }
    }
    return true;
}

/* Where D is due, a line of two numbers is one jump too many, unless it is D and every throw. */
static bool is_surplus_jump(const char *text, size_t at)
{
    const Span first = word_anywhere(text, at);
    const Span second = word_on_line(text, first.end);
    return words_on_line(text, first.begin, 3) == 2 && word_is_number(text, first) &&
           word_is_number(text, second) && text[second.end] == '\n' &&
           word_is_number(text, word_on_line(text, second.end + 1));
}

static bool scan_throws(Scanner *scanner, Scenario *scenario)
{
    const bool begins_line = !scan_line_has_more(scanner);
    int32_t count = 0;
    scan_mark(scanner, PART_MOVE_COUNT);
    if (!scan_number(scanner, "D, the number of throws", 0, MAX_MOVES, &count)) {
        return false;
    }
    /* With the line of D lost, the first throw would pass for it. */
    if (begins_line && count >= 1 && count <= DIE_FACES && scan_line_has_more(scanner)) {
        notes_add(scanner->notes, scan_origin(scanner, PART_MOVE_COUNT, 0),
                  "this %d was read as D, the number of throws, and not as a throw", count);
    }
    return throws_scan_counted(scanner, scenario, (size_t)count);
}

bool race_parse(Scanner *scanner, Scenario *scenario)
{
    int32_t jumps = 0;
    if (!scan_number(scanner, "N, the number of jumps", 0, MAX_LINKS, &jumps) ||
        !scan_jumps(scanner, scenario, jumps)) {
        return false;
    }
    if (!scan_line_has_more(scanner) && is_surplus_jump(scanner->text, scanner->at)) {
        diagnose(scanner->error, word_anywhere(scanner->text, scanner->at).begin,
                 "expected D, the number of throws, but found another jump");
        return diagnostic_hint(scanner->error, "N promises %s; correct it, or remove this line",
                               counted(jumps, "jump").text);
    }
    return scan_throws(scanner, scenario);
}

void race_format(const Scenario *scenario, Buffer *out)
{
    buffer_printf(out, "%zu\n", scenario->link_count);
    for (size_t i = 0; i < scenario->link_count; i++) {
        buffer_printf(out, "%d %d\n", scenario->links[i].from, scenario->links[i].to);
    }
    buffer_printf(out, "%zu\n", scenario->move_count);
    throws_format(scenario, scenario->move_count, out);
    buffer_add_char(out, '\n');
}

void race_write_state(const Scenario *scenario, const State *state, Json *json)
{
    json_begin_array(json, "positions");
    for (int32_t pawn = 0; pawn < scenario->pawn_count; pawn++) {
        json_integer(json, NULL, state->pawns[pawn]);
    }
    json_end_array(json);
}
