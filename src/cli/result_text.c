/* Results for a person to read. */
#include "result.h"

#include "serpentine/cli/message.h"
#include "serpentine/core/utf8.h"

#include <string.h>

/* What stands before a case's name: the longest verdict, and a gap. */
static const char margin[] = "         ";

static Tint verdict_ink(Verdict verdict)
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

void result_add_difference(const Difference *difference, size_t indent, bool colour, Buffer *out)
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

void result_add_text(const CaseResult *result, bool colour, Buffer *out)
{
    const char *code = verdict_code(result->verdict);
    message_add_tinted(out, code, verdict_ink(result->verdict), colour);
    buffer_add(out, &margin[strlen(code)]);
    utf8_add_visible(out, result->name, strlen(result->name));
    if (result->title != NULL) {
        buffer_add(out, "  ");
        message_add_tinted(out, result->title, TINT_FAINT, colour);
    }
    buffer_add_char(out, '\n');
    if (result->difference != NULL) {
        result_add_difference(result->difference, strlen(margin), colour, out);
    }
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
        if (tally->verdicts[verdict] > 0) {
            buffer_add(out, has_breakdown ? ", " : " (");
            add_count(tally->verdicts[verdict], verdict_code(verdict), TINT_BOLD, false, out);
            has_breakdown = true;
        }
    }
    buffer_add(out, has_breakdown ? ")" : "");
    if (tally->passed_over > 0) {
        buffer_printf(out, "; %s passed over",
                      counted((int64_t)tally->passed_over, "other file").text);
    }
    buffer_add_char(out, '\n');
}
