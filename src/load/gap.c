#include "gap.h"

#include "expected.h"
#include "settings.h"

/* What the lines so far lead one to expect of the next data. */
typedef enum {
    EXPECT_NOTHING,  /* it follows a scenario directly, so it is left over */
    EXPECT_POSSIBLE, /* it is a case if it reads as one, and left over if not */
    EXPECT_CASE,     /* it has been announced, so it is a case even if it is a bad one */
    EXPECT_NOISE,    /* it is a case if it reads as one, and passed over if not */
    EXPECT_DEBRIS,   /* it is passed over up to the next blank line */
} Expectation;

typedef struct {
    const Surroundings *surroundings;
    Gap gap;
    GapPlace place;
    Expectation expectation;
    bool is_announced; /* by an input label */
    bool after_prose;
} Crossing;

static bool has_input_label(const Page *page, size_t at)
{
    for (Line line = line_at(page, at); line.kind != LINE_END; line = line_at(page, line.next)) {
        if (line.kind == LINE_INPUT) {
            return true;
        }
    }
    return false;
}

/* A saved page has stray numbers, such as a year or a score, before its labelled samples. */
static bool is_stray_number(Crossing *crossing, Line line)
{
    const Page *page = &crossing->surroundings->page;
    const LineKind below = line_skip_blanks(page, line.next).kind;
    Diagnostic why_not;
    if (crossing->place != GAP_AT_START || crossing->is_announced || below == LINE_DATA ||
        below == LINE_TILES || recognise_opening(crossing->surroundings, line, &why_not) ||
        !has_input_label(page, line.next)) {
        return false;
    }
    crossing->expectation = EXPECT_NOISE;
    return true;
}

static void leave_over(Crossing *crossing, Line line)
{
    if (crossing->gap.leftover == NOWHERE) {
        crossing->gap.leftover = line.begin;
    }
    crossing->expectation = EXPECT_DEBRIS;
}

/* Among the remains of a bad scenario, a line of throws must not pass for a one-line case. */
static bool opens_amid_noise(const Crossing *crossing, Line line)
{
    const Page *page = &crossing->surroundings->page;
    const LineKind below = line_skip_blanks(page, line.next).kind;
    Diagnostic why_not;
    return (below == LINE_DATA || below == LINE_TILES) &&
           recognise_opening(crossing->surroundings, line, &why_not);
}

static bool begins_case(Crossing *crossing, Line line)
{
    const bool could_open = line_could_open(&crossing->surroundings->page, line);
    Diagnostic why_not;
    switch (crossing->expectation) {
    case EXPECT_NOTHING:
        leave_over(crossing, line);
        return false;
    case EXPECT_POSSIBLE:
        if (!could_open || recognise_opening(crossing->surroundings, line, &why_not)) {
            return could_open;
        }
        crossing->gap.as_scenario = why_not;
        leave_over(crossing, line);
        return false;
    case EXPECT_CASE:
        return could_open && !is_stray_number(crossing, line);
    case EXPECT_NOISE:
        return opens_amid_noise(crossing, line);
    default:
        return false;
    }
}

/* One line of stars or dots is an ornament; several are a board that has lost its first line. */
static void meet_tiles(Crossing *crossing, Line line)
{
    const Page *page = &crossing->surroundings->page;
    const bool is_board =
        line_skip_blanks(page, line.next).kind == LINE_TILES && page->text[line.begin] != '#';
    if (crossing->expectation == EXPECT_NOTHING ||
        (crossing->expectation == EXPECT_POSSIBLE && is_board && !crossing->after_prose)) {
        leave_over(crossing, line);
    } else if (is_board && crossing->gap.lone_rows == NOWHERE) {
        crossing->gap.lone_rows = line.begin;
    }
}

static size_t meet_output(Crossing *crossing, Line label)
{
    Gap *gap = &crossing->gap;
    Buffer answer = {0};
    const size_t next = expected_read_section(&crossing->surroundings->page, label, &answer);
    if (answer.length > 0 && crossing->place != GAP_AT_START && gap->answer.length == 0) {
        gap->answer = answer;
        gap->answer_offset = line_skip_blanks(&crossing->surroundings->page, label.next).begin;
        crossing->expectation = EXPECT_POSSIBLE;
    } else {
        buffer_free(&answer);
    }
    return next;
}

static void announce_case(Crossing *crossing)
{
    crossing->expectation = EXPECT_CASE;
}

static void meet_break(Crossing *crossing)
{
    if (crossing->expectation == EXPECT_NOTHING) {
        crossing->expectation = EXPECT_POSSIBLE;
    } else if (crossing->expectation == EXPECT_DEBRIS) {
        crossing->expectation = EXPECT_NOISE;
    }
}

static void meet_comment(Crossing *crossing, Line line)
{
    if (!line_is_setting(&crossing->surroundings->page, line)) {
        crossing->gap.has_other = true;
        meet_break(crossing);
        return;
    }
    if (crossing->gap.setting == NOWHERE) {
        crossing->gap.setting = line.begin;
    }
    announce_case(crossing);
}

/* Once a labelled answer has closed a case, numbers in the prose below are no part of it. */
static void meet_prose(Crossing *crossing)
{
    crossing->after_prose = true;
    if (crossing->gap.answer.length > 0 && !crossing->is_announced) {
        crossing->expectation = EXPECT_NOISE;
    }
    meet_break(crossing);
}

/* Takes in a line that does not begin a case, and returns where reading goes on. */
static size_t meet(Crossing *crossing, Line line)
{
    Gap *gap = &crossing->gap;
    if (line.kind != LINE_BLANK && line.kind != LINE_TILES) {
        gap->lone_rows = NOWHERE;
    }
    gap->has_other = gap->has_other || (line.kind != LINE_BLANK && line.kind != LINE_COMMENT);
    switch (line.kind) {
    case LINE_BLANK:
        meet_break(crossing);
        break;
    case LINE_TILES:
        meet_tiles(crossing, line);
        break;
    case LINE_COMMENT:
        meet_comment(crossing, line);
        break;
    case LINE_PROSE:
        meet_prose(crossing);
        break;
    case LINE_INPUT:
    case LINE_HEADING:
    case LINE_RULE:
        crossing->is_announced = crossing->is_announced || line.kind == LINE_INPUT;
        announce_case(crossing);
        break;
    case LINE_OUTPUT:
        return meet_output(crossing, line);
    case LINE_ASIDE:
        crossing->is_announced = false;
        crossing->expectation = crossing->place == GAP_AT_START ? EXPECT_CASE : EXPECT_NOISE;
        break;
    default:
        break;
    }
    return line.next;
}

Gap gap_cross(const Surroundings *surroundings, size_t at, GapPlace place)
{
    static const Expectation at_first[] = {
        [GAP_AT_START] = EXPECT_CASE,
        [GAP_AFTER_SCENARIO] = EXPECT_NOTHING,
        [GAP_AFTER_REFUSAL] = EXPECT_DEBRIS,
    };
    Crossing crossing = {
        .surroundings = surroundings,
        .gap = {.preamble = at, .setting = NOWHERE, .lone_rows = NOWHERE, .leftover = NOWHERE},
        .place = place,
        .expectation = at_first[place],
    };
    Line line = line_at(&surroundings->page, at);
    while (line.kind != LINE_END && !(line.kind == LINE_DATA && begins_case(&crossing, line))) {
        line = line_at(&surroundings->page, meet(&crossing, line));
    }
    crossing.gap.next = line;
    return crossing.gap;
}
