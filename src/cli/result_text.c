/* Results for a person to read. */
#include "result.h"

#include "serpentine/cli/message.h"
#include "serpentine/core/utf8.h"

#include <string.h>

enum { TAIL_LINES = 8, TAIL_LINE_BYTES = 200 };

/* What stands before a case's name: the longest verdict, and a gap. */
static const char margin[] = "         ";

static Tint verdict_tint(Verdict verdict)
{
    if (verdict == VERDICT_AC) {
        return TINT_GREEN;
    }
    return verdict == VERDICT_INVALID || verdict == VERDICT_SKIP ? TINT_YELLOW : TINT_RED;
}

static const char *or_nothing(const char *excerpt)
{
    return *excerpt == '\0' ? "(nothing)" : excerpt;
}

static void add_difference(const Difference *difference, size_t indent, bool colour, Buffer *out)
{
    static const char actual_label[] = "actual:   ";
    buffer_printf(out, "%*sfirst difference at line %zu, column %zu%s\n", (int)indent, "",
                  difference->line, difference->column,
                  difference->only_spacing ? "; only the spacing differs" : "");
    buffer_printf(out, "%*sexpected: %s\n", (int)indent, "", or_nothing(difference->expected));
    buffer_printf(out, "%*s%s%s\n", (int)indent, "", actual_label, or_nothing(difference->actual));
    message_add_caret(out, indent + strlen(actual_label), difference->actual, difference->caret,
                      colour);
}

/* Where the last few lines of the text before `end` begin. */
static const char *find_tail(const char *text, const char *end)
{
    size_t lines = 0;
    while (end > text && (end[-1] != '\n' || ++lines < TAIL_LINES)) {
        end--;
    }
    return end;
}

static void add_error_tail(const char *errors, size_t indent, Buffer *out)
{
    const char *end = errors + strlen(errors);
    while (end > errors && end[-1] == '\n') {
        end--;
    }
    if (end > errors) {
        buffer_printf(out, "%*sstandard error ends with:\n", (int)indent, "");
    }
    for (const char *line = find_tail(errors, end); line < end; line += strcspn(line, "\n") + 1) {
        buffer_printf(out, "%*s| ", (int)indent, "");
        message_add_line(out, line, TAIL_LINE_BYTES);
    }
}

static void add_failure(const Attempt *attempt, size_t indent, Buffer *out)
{
    buffer_printf(out, "%*s", (int)indent, "");
    if (attempt->verdict == VERDICT_RE) {
        buffer_printf(out, "ended with %s\n", attempt_ending(attempt).text);
    } else if (attempt->verdict == VERDICT_OLE) {
        buffer_printf(out, "printed more than %d MiB\n", MAX_OUTPUT_MIB);
    } else {
        buffer_add(out, "still running at the time limit\n");
    }
}

void result_add_details(const CaseResult *result, size_t indent, bool colour, Buffer *out)
{
    const bool has_failed_run = result->attempt != NULL && result->verdict != VERDICT_AC;
    if (result->difference != NULL) {
        add_difference(result->difference, indent, colour, out);
    } else if (has_failed_run) {
        add_failure(result->attempt, indent, out);
    } else if (result->skip_reason != NULL) {
        buffer_printf(out, "%*s%s\n%*s%s\n", (int)indent, "", result->skip_reason->message,
                      (int)indent, "", result->skip_reason->hint);
    }
    if (has_failed_run) {
        add_error_tail(result->attempt->errors, indent, out);
    }
}

void result_add_text(const CaseResult *result, bool colour, Buffer *out)
{
    const char *code = verdict_code(result->verdict);
    message_add_tinted(out, code, verdict_tint(result->verdict), colour);
    buffer_add(out, &margin[strlen(code)]);
    utf8_add_visible(out, result->name, strlen(result->name));
    if (result->attempt != NULL) {
        Phrase time;
        format_into(time.text, sizeof time.text, "  %.3f s", result->attempt->seconds);
        message_add_tinted(out, time.text, TINT_FAINT, colour);
    }
    if (result->title != NULL) {
        buffer_add(out, "  ");
        message_add_tinted(out, result->title, TINT_FAINT, colour);
    }
    buffer_add_char(out, '\n');
    result_add_details(result, strlen(margin), colour, out);
}

static void add_count(size_t count, const char *what, Tint tint, bool colour, Buffer *out)
{
    Phrase words;
    format_into(words.text, sizeof words.text, "%s %s", grouped((int64_t)count).text, what);
    message_add_tinted(out, words.text, tint, colour && count > 0);
}

void tally_add_text(const Tally *tally, bool colour, Buffer *out)
{
    buffer_printf(out, "%s%s: ", tally->cases > 0 ? "\n" : "",
                  counted((int64_t)tally->cases, "case").text);
    add_count(tally->verdicts[VERDICT_AC], "passed", TINT_GREEN, colour, out);
    buffer_add(out, ", ");
    add_count(tally_failed(tally), "failed", TINT_RED, colour, out);
    bool has_breakdown = false;
    for (Verdict verdict = VERDICT_WA; verdict < VERDICT_COUNT; verdict++) {
        if (tally->verdicts[verdict] > 0 && verdict != VERDICT_SKIP) {
            buffer_add(out, has_breakdown ? ", " : " (");
            add_count(tally->verdicts[verdict], verdict_code(verdict), TINT_BOLD, false, out);
            has_breakdown = true;
        }
    }
    buffer_add(out, has_breakdown ? ")" : "");
    if (tally->verdicts[VERDICT_SKIP] > 0) {
        buffer_add(out, "; ");
        add_count(tally->verdicts[VERDICT_SKIP], "skipped", TINT_YELLOW, colour, out);
    }
    if (tally->passed_over > 0) {
        buffer_printf(out, "; %s passed over",
                      counted((int64_t)tally->passed_over, "other file").text);
    }
    buffer_add_char(out, '\n');
}
