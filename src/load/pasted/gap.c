#include "gap.h"

#include "answers.h"
#include "exact/forms.h"

/* So few numbers after a colon are not taken for a scenario, even if they read as one. */
enum { FEW_WORDS = 5 };

/* What the lines so far lead one to expect of the next data. */
typedef enum {
    EXPECT_NOTHING,        /* it follows a scenario directly, so it is left over */
    EXPECT_POSSIBLE,       /* it is a case if it reads as one, and left over if not */
    EXPECT_CASE,           /* it has been announced, so it is a case even if it is a bad one */
    EXPECT_DEBRIS,         /* it is the rest of something bad, up to the next break */
    EXPECT_CASE_OR_DEBRIS, /* it is a case if it reads as one, and more debris if not */
    EXPECT_ARTICLE,        /* it is a case if it reads as one, and a part of the prose if not */
} Expectation;

typedef struct {
    const Page *page;
    GapPlace place;
    Gap gap;
    Expectation expectation;
    bool is_article; /* its samples have labels, so its other numbers are a year or a score */
    bool has_firm_answer;
    Span output;   /* the latest, which is a program's if a firm answer stands beside it */
    Line previous; /* the last line that is not blank */
} Crossing;

static void keep_first(size_t *offset, size_t at)
{
    *offset = *offset == NOWHERE ? at : *offset;
}

static Line line_below(const Crossing *crossing, Line line)
{
    return line_skip_blanks(crossing->page, line.next);
}

static bool has_labelled_sample(const Page *page)
{
    Line line = line_skip_blanks(page, 0);
    for (size_t i = 0; line.kind != LINE_END && i <= MAX_STRAY_LINES; i++) {
        if (line.kind == LINE_INPUT && line_could_open(page, line_under_label(page, line))) {
            return true;
        }
        line = line_skip_blanks(page, line.next);
    }
    return false;
}

static void leave_over(Crossing *crossing, Line line)
{
    keep_first(&crossing->gap.leftover, line.begin);
    crossing->expectation = EXPECT_DEBRIS;
}

/* "6 x 6", just above a scenario. */
static bool is_title(const Crossing *crossing, Line line)
{
    return !line_has_only(crossing->page, line, DIGITS " ,;-") &&
           !opens_surely(crossing->page, line) &&
           opens_surely(crossing->page, line_below(crossing, line));
}

/* A matrix that a sentence quotes comes to the start of a line when the sentence is wrapped. */
static bool is_in_sentence(const Page *page, Line line)
{
    size_t end = line.end;
    while (end > line.begin && page->text[end - 1] != ']') {
        end--;
    }
    const char next = page->text[skip_separators(page->text, end)];
    return end > line.begin && (g_ascii_isalpha(next) || next == '.');
}

/* A page's counters, such as "0" above "0", would read as a scenario with nothing in it. */
static bool opens_in_article(Crossing *crossing, Line line)
{
    if (is_in_sentence(crossing->page, line)) {
        return false;
    }
    if (crossing->page->text[line.begin] != '0' && opens_surely(crossing->page, line)) {
        return true;
    }
    if (line_could_open(crossing->page, line) && line_is_data(line_below(crossing, line))) {
        keep_first(&crossing->gap.passed_over, line.begin);
    }
    return false;
}

static bool begins_case(Crossing *crossing, Line line)
{
    const bool could_open = line_could_open(crossing->page, line);
    /* Its brackets set a matrix apart, so the next may stand right below it. */
    if (crossing->expectation == EXPECT_NOTHING && line_opens_matrix(crossing->page, line)) {
        return true;
    }
    switch (crossing->expectation) {
    case EXPECT_NOTHING:
        leave_over(crossing, line);
        return false;
    case EXPECT_POSSIBLE:
    case EXPECT_CASE:
        if (!could_open || is_title(crossing, line)) {
            if (could_open || crossing->expectation == EXPECT_POSSIBLE) {
                keep_first(&crossing->gap.passed_over, line.begin);
            }
            return false;
        }
        if (crossing->expectation == EXPECT_CASE || opens_scenario(crossing->page, line, NULL) ||
            opens_damaged(crossing->page, line)) {
            return true;
        }
        leave_over(crossing, line);
        return false;
    case EXPECT_CASE_OR_DEBRIS:
        return opens_surely(crossing->page, line);
    case EXPECT_ARTICLE:
        return opens_in_article(crossing, line);
    default:
        return false;
    }
}

/* The scenario in "It fails on this: 4 3 …", or else the line as it is. */
static Line skip_lead_in(const Crossing *crossing, Line line)
{
    const char *text = crossing->page->text;
    if (crossing->place != GAP_AT_START || crossing->is_article ||
        (line.kind != LINE_PROSE && line.kind != LINE_DATA)) {
        return line;
    }
    size_t at = line.end;
    while (at > line.begin && text[at - 1] != ':' && text[at - 1] != '=') {
        at--;
    }
    if (at == line.begin || text[at] != ' ') {
        return line;
    }
    const Line rest = line_at(crossing->page, at);
    const Line below = line_below(crossing, line);
    const bool is_long = line_is_data(below) || words_on_line(text, at, FEW_WORDS + 1) > FEW_WORDS;
    const bool opens =
        is_long && opens_surely(crossing->page, rest) && !opens_surely(crossing->page, below);
    return opens ? rest : line;
}

static void meet_break(Crossing *crossing)
{
    if (crossing->expectation == EXPECT_NOTHING) {
        crossing->expectation = EXPECT_POSSIBLE;
    } else if (crossing->expectation == EXPECT_DEBRIS) {
        crossing->expectation = EXPECT_CASE_OR_DEBRIS;
    }
}

/* One line of stars is an ornament; several rows are a board that has lost its first line. */
static void meet_tiles(Crossing *crossing, Line line)
{
    Gap *gap = &crossing->gap;
    const bool is_board = line_below(crossing, line).kind == LINE_TILES;
    const bool is_ornament = !is_board && crossing->previous.kind != LINE_TILES &&
                             line.end - line.begin > 2 && line_has_only(crossing->page, line, "* ");
    const bool is_banner = line_has_only(crossing->page, line, "# ");
    if (is_ornament) {
        meet_break(crossing);
    } else if (crossing->expectation == EXPECT_NOTHING ||
               (crossing->expectation == EXPECT_POSSIBLE && is_board && !is_banner &&
                crossing->previous.kind != LINE_PROSE)) {
        leave_over(crossing, line);
    } else if (crossing->expectation == EXPECT_CASE && is_board && !is_banner &&
               gap->lone_rows.kind == LINE_END) {
        gap->lone_rows = line;
        gap->above_lone_rows = crossing->previous;
        keep_first(&gap->passed_over, line.begin);
    } else if (crossing->expectation == EXPECT_POSSIBLE && !(is_banner && gap->has_other)) {
        keep_first(&gap->passed_over, line.begin);
    }
}

/* Returns where reading goes on. */
static size_t meet_output(Crossing *crossing, Line label)
{
    Gap *gap = &crossing->gap;
    if (crossing->place == GAP_AT_START && !crossing->is_article) {
        return label.next;
    }
    const Span answer = find_pasted_answer(crossing->page, label);
    const bool is_firm = label.kind == LINE_EXPECTED;
    if (span_length(answer) == 0 || crossing->place == GAP_AT_START) {
        meet_break(crossing);
    } else if (span_length(gap->answer) > 0 && (crossing->has_firm_answer || !is_firm)) {
        keep_first(&gap->other_answer, answer.begin);
    } else {
        if (span_length(gap->answer) > 0) {
            keep_first(&gap->other_answer, gap->answer.begin);
        }
        gap->answer = answer;
        crossing->has_firm_answer = is_firm;
        crossing->is_article = true;
        crossing->expectation = EXPECT_POSSIBLE;
    }
    crossing->output = is_firm ? crossing->output : answer;
    if (crossing->has_firm_answer && span_length(crossing->output) > 0) {
        gap->printed = crossing->output;
    }
    return line_at(crossing->page, answer.end).next;
}

static void meet_comment(Crossing *crossing, Line line)
{
    if (!line_is_setting(crossing->page, line)) {
        meet_break(crossing);
        return;
    }
    if (crossing->expectation != EXPECT_ARTICLE) {
        keep_first(&crossing->gap.setting, line.begin);
    }
    crossing->expectation = EXPECT_CASE;
}

/* One word under an input label is more likely a mangled number than the start of more prose. */
static void meet_prose(Crossing *crossing, Line line)
{
    const bool keeps_label =
        crossing->gap.is_labelled && words_on_line(crossing->page->text, line.begin, 2) < 2;
    if (crossing->is_article && !keeps_label) {
        crossing->expectation = EXPECT_ARTICLE;
        crossing->gap.is_labelled = false;
    }
    meet_break(crossing);
}

/* Takes in a line that does not begin a case, and returns where reading goes on. */
static size_t meet(Crossing *crossing, Line line)
{
    switch (line.kind) {
    case LINE_BLANK:
        meet_break(crossing);
        return line.next + strspn(crossing->page->text + line.next, "\n");
    case LINE_TILES:
        meet_tiles(crossing, line);
        break;
    case LINE_COMMENT:
        meet_comment(crossing, line);
        break;
    case LINE_PROSE:
        meet_prose(crossing, line);
        break;
    case LINE_RULE:
        if (crossing->expectation != EXPECT_ARTICLE) {
            crossing->expectation = EXPECT_CASE;
        }
        break;
    case LINE_INPUT:
    case LINE_HEADING:
        crossing->gap.is_labelled = line.kind == LINE_INPUT;
        crossing->expectation = EXPECT_CASE;
        break;
    case LINE_OUTPUT:
    case LINE_EXPECTED:
        return meet_output(crossing, line);
    case LINE_PRINTED:
    case LINE_ASIDE:
        if (line.kind == LINE_PRINTED && crossing->place != GAP_AT_START) {
            crossing->gap.printed = find_pasted_answer(crossing->page, line);
        }
        if (crossing->place != GAP_AT_START || crossing->is_article) {
            crossing->expectation = EXPECT_ARTICLE;
        }
        break;
    default:
        break;
    }
    return line.next;
}

static void remember(Crossing *crossing, Line line)
{
    Gap *gap = &crossing->gap;
    const bool is_empty = line.begin == line.end;
    gap->has_other = gap->has_other || (!is_empty && !line_is_setting(crossing->page, line));
    if (line.kind != LINE_BLANK) {
        crossing->previous = line;
        gap->lone_rows.kind = line.kind == LINE_TILES ? gap->lone_rows.kind : LINE_END;
    }
}

Gap gap_cross(const Page *page, size_t at, GapPlace place)
{
    static const Expectation at_first[] = {
        [GAP_AT_START] = EXPECT_CASE,
        [GAP_AFTER_SCENARIO] = EXPECT_NOTHING,
        [GAP_AFTER_REFUSAL] = EXPECT_DEBRIS,
    };
    Crossing crossing = {
        .page = page,
        .place = place,
        .gap = {.preamble = at,
                .setting = NOWHERE,
                .other_answer = NOWHERE,
                .leftover = NOWHERE,
                .passed_over = NOWHERE},
        .expectation = at_first[place],
    };
    Line line = line_at(page, at);
    /* Data on the very first line is a scenario, good or bad, unless it is a lone number. */
    if (place == GAP_AT_START &&
        !(line_could_open(page, line) && line_is_data(line_below(&crossing, line))) &&
        !opens_surely(page, line) && has_labelled_sample(page)) {
        crossing.is_article = true;
        crossing.expectation = EXPECT_ARTICLE;
    }
    for (; line.kind != LINE_END; line = line_at(page, at)) {
        const Line rest = skip_lead_in(&crossing, line);
        if (rest.begin != line.begin) {
            crossing.gap.has_other = true;
            keep_first(&crossing.gap.passed_over, line.begin);
        }
        if (rest.kind == LINE_DATA && begins_case(&crossing, rest)) {
            line = rest;
            break;
        }
        if (line.kind != LINE_BLANK && !page_admits_stray(page)) {
            break;
        }
        at = meet(&crossing, line);
        remember(&crossing, line);
        progress_set(page->progress, at, page->length);
    }
    crossing.gap.next = line;
    return crossing.gap;
}

void gap_refuse_leftover(const Page *page, Text *text, const Gap *after, size_t end,
                         Diagnostic *error)
{
    const Line line = line_at(page, after->leftover);
    refuse_leftover(page->text, word_on_line(page->text, line.begin), error);
    const bool adjoins = line.begin <= line_at(page, line_at(page, end).next).begin;
    Diagnostic why_not = {0};
    if (!adjoins && !opens_scenario(page, line, &why_not) && why_not.message[0] != '\0' &&
        line_is_data(line_skip_blanks(page, line.next))) {
        diagnostic_hint(error, "it is not a new case either (line %zu: %s)",
                        text_line_number(text, why_not.offset), why_not.message);
    } else {
        diagnostic_hint(error, "check the counts above; put a blank line before another "
                               "case, and 'Output:' before an expected answer");
    }
}

void gap_refuse_lone_rows(const Page *page, const Gap *before, Diagnostic *error)
{
    const Line above = before->above_lone_rows;
    if ((above.kind == LINE_DATA || above.kind == LINE_PROSE) &&
        line_has_any(page, above, DIGITS)) {
        diagnostic_set(error, above.begin, "expected the sizes of the rows below, but found %s",
                       quoted(page->text + above.begin, above.end - above.begin).text);
    } else {
        diagnostic_set(error, before->lone_rows.begin,
                       "these rows have no line of sizes above them");
    }
    forms_hint(page->options->registry, error);
}

static void note_at(Notes *notes, size_t offset, const char *message)
{
    if (offset != NOWHERE) {
        notes_add(notes, offset, "%s", message);
    }
}

static bool could_be_mistyped_data(const Page *page, Line line)
{
    if (line.kind == LINE_COMMENT) {
        line.begin += comment_mark_length(page->text + line.begin);
        return line_has_only(page, line, DIGITS " ,") &&
               (line_has_any(page, line, DIGITS) || page->text[line.begin - 1] != '/');
    }
    return line.kind == LINE_PROSE && (line.end - line.begin == 1 || line_is_like_data(page, line));
}

void gap_note_passed_over(const Gap *gap, Notes *notes)
{
    note_at(notes, gap->passed_over, "passed over this, which is not part of any scenario");
}

void gap_note_ignored(const Page *page, const Gap *after, size_t end, Notes *notes)
{
    const Line below = line_skip_blanks(page, line_at(page, end).next);
    if (could_be_mistyped_data(page, below)) {
        note_at(notes, below.begin, "this line was not taken for input");
    }
    gap_note_passed_over(after, notes);
    note_at(notes, after->other_answer,
            after->other_answer == after->printed.begin
                ? "took the output for a program's own, since the expected answer is given too"
                : "ignored this answer, because the case has another");
    if (after->next.kind == LINE_END) {
        note_at(notes, after->setting,
                "ignored this setting, because settings stand above their scenario");
    }
}
