#include "remarks.h"

void remarks_refuse_leftover(const Surroundings *surroundings, Text *text, const Gap *after,
                             size_t end, Diagnostic *error)
{
    const Page *page = &surroundings->page;
    const Line line = line_at(page, after->leftover);
    const Span word = word_on_line(page->text, line.begin);
    diagnose(error, word.begin, "the scenario is complete, but %s is left over",
             quoted(page->text + word.begin, span_length(word)).text);
    const bool adjoins = line.begin <= line_at(page, line_at(page, end).next).begin;
    Diagnostic why_not;
    if (!adjoins && !recognise_opening(surroundings, line, &why_not) &&
        why_not.message[0] != '\0' && line_is_data(line_skip_blanks(page, line.next))) {
        diagnostic_hint(error, "it is not a new case either (line %zu: %s)",
                        text_line_number(text, why_not.offset), why_not.message);
    } else {
        diagnostic_hint(error, "check the counts above; put a blank line before another "
                               "case, and 'Output:' before an expected answer");
    }
}

void remarks_refuse_lone_rows(const Surroundings *surroundings, const Gap *before,
                              Diagnostic *error)
{
    const Page *page = &surroundings->page;
    const Line above = before->above_lone_rows;
    if ((above.kind == LINE_DATA || above.kind == LINE_PROSE) &&
        line_has_any(page, above, DIGITS)) {
        diagnose(error, above.begin, "expected the sizes of the rows below, but found %s",
                 quoted(page->text + above.begin, above.end - above.begin).text);
    } else {
        diagnose(error, before->lone_rows.begin, "these rows have no line of sizes above them");
    }
    recognise_hint_forms(surroundings->options->registry, error);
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

void remarks_note_passed_over(const Gap *gap, Notes *notes)
{
    note_at(notes, gap->passed_over, "passed over this, which is not part of any scenario");
}

void remarks_note_gap(const Page *page, const Gap *after, size_t end, Notes *notes)
{
    const Line below = line_skip_blanks(page, line_at(page, end).next);
    if (could_be_mistyped_data(page, below)) {
        note_at(notes, below.begin, "this line was not taken for input");
    }
    remarks_note_passed_over(after, notes);
    note_at(notes, after->other_answer, "ignored this answer, because the case has another");
    if (after->next.kind == LINE_END) {
        note_at(notes, after->setting,
                "ignored this setting, because settings stand above their scenario");
    }
}
