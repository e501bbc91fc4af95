#include "report_text.h"

#include "serpentine/cli/message.h"

#include <string.h>

enum { BLOCK_LINE_BYTES = 2048, SHOWN_OUTPUT_LINES = 60, TAIL_LINES = 8, TAIL_LINE_BYTES = 200 };

void text_add_lines(const char *text, size_t indent, GString *out)
{
    g_auto(GStrv) lines = g_strsplit(text == NULL ? "" : text, "\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        g_string_append_printf(out, "%*s%s\n", (int)indent, "", *line);
    }
}

static void add_block(const char *label, const char *text, size_t most_lines, bool colour,
                      GString *out)
{
    message_add_tinted(out, label, TINT_BOLD, colour);
    g_string_append(out, *text == '\0' ? " nothing\n" : "\n");
    for (size_t lines = 0; *text != '\0'; lines++) {
        g_string_append_printf(out, "%*s", BLOCK_INDENT, "");
        if (lines == most_lines) {
            g_string_append(out, "…\n");
            return;
        }
        message_add_line(out, text, BLOCK_LINE_BYTES);
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
}

void failure_add_case(const Failure *failure, const char *label, size_t most_lines, bool colour,
                      GString *out)
{
    const Job *job = &failure->job;
    const Attempt *attempt = &failure->attempt;
    add_block("Input:", job->input->str, most_lines, colour, out);
    add_block("Expected:", job->expected, most_lines, colour, out);
    for (guint i = 0; job->others != NULL && i < job->others->len; i++) {
        const OtherAnswer *other = &g_array_index(job->others, OtherAnswer, i);
        g_autofree char *heading = g_strdup_printf("Or, under %s:", other->setting.text);
        add_block(heading, other->answer, most_lines, colour, out);
    }
    if (attempt->verdict == VERDICT_WA ||
        (attempt->verdict == VERDICT_RE && *attempt->output != '\0')) {
        add_block(label, attempt->output, SHOWN_OUTPUT_LINES, colour, out);
    }
}

static const char *or_nothing(const char *excerpt)
{
    return *excerpt == '\0' ? "(nothing)" : excerpt;
}

static void add_difference(const Difference *difference, size_t indent, bool colour, GString *out)
{
    static const char actual_label[] = "actual:   ";
    g_string_append_printf(out, "%*sfirst difference at line %zu, column %zu%s\n", (int)indent, "",
                           difference->line, difference->column,
                           difference->only_spacing ? "; only the spacing differs" : "");
    g_string_append_printf(out, "%*sexpected: %s\n", (int)indent, "",
                           or_nothing(difference->expected));
    g_string_append_printf(out, "%*s%s%s\n", (int)indent, "", actual_label,
                           or_nothing(difference->actual));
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

static void add_stderr(const char *errors, size_t indent, GString *out)
{
    const char *end = errors + strlen(errors);
    while (end > errors && end[-1] == '\n') {
        end--;
    }
    if (end > errors) {
        g_string_append_printf(out, "%*sstandard error ends with:\n", (int)indent, "");
    }
    for (const char *line = find_tail(errors, end); line < end; line += strcspn(line, "\n") + 1) {
        g_string_append_printf(out, "%*s| ", (int)indent, "");
        message_add_line(out, line, TAIL_LINE_BYTES);
    }
}

static void add_compile_error(const char *text, size_t indent, GString *out)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        /* A compiler quotes a line with its tabs, and sets its caret by them. */
        const char *shown = g_strchomp(g_strdelimit(*line, "\t", ' '));
        if (*shown != '\0') {
            g_string_append_printf(out, "%*s", (int)indent, "");
            message_add_line(out, shown, strlen(shown));
        }
    }
}

void report_add_account(const Report *report, size_t indent, bool colour, GString *out)
{
    const Attempt *attempt = &report->failure->attempt;
    const size_t quoting = MAX(indent, BLOCK_INDENT);
    if (attempt->verdict == VERDICT_CE) {
        add_compile_error(attempt->errors, quoting, out);
        return;
    }
    text_add_lines(report->first_wrong.sentence, indent, out);
    text_add_lines(report->account, indent, out);
    if (attempt->verdict == VERDICT_WA) {
        add_difference(&attempt->difference, quoting, colour, out);
    }
    if (attempt->errors != NULL) {
        add_stderr(attempt->errors, quoting, out);
    }
}

void report_add_caveats(const Report *report, size_t indent, GString *out)
{
    for (char *const *caveat = report->caveats; *caveat != NULL; caveat++) {
        text_add_lines(*caveat, indent, out);
    }
}

void report_add_line(const Report *report, size_t indent, GString *out)
{
    const CodeLine *line = report->line;
    if (line != NULL) {
        text_add_lines(line->sentence, indent, out);
        g_string_append_printf(out, "%*s%zu | %s\n", (int)(indent + BLOCK_INDENT), "", line->number,
                               line->code);
    }
    text_add_lines(report->failure->attempt.warnings, indent, out);
}

void tally_add_mark(const Tally *tally, bool colour, GString *out)
{
    if (tally->failed > 0) {
        message_add_tinted(out, "✗", TINT_RED, colour);
    } else {
        message_add_tinted(out, tally->passed > 0 ? "✓" : "·",
                           tally->passed > 0 ? TINT_GREEN : TINT_FAINT, colour);
    }
    g_string_append_c(out, ' ');
}

json_t *tallies_to_json(const Tallies *tallies, const Puzzle *puzzle)
{
    json_t *json = json_array();
    for (size_t i = 0; i < check_count(puzzle); i++) {
        const Check *check = check_at(puzzle, i);
        json_array_append_new(json, json_pack("{ss ss sI sI}", "id", check->id, "text", check->text,
                                              "passed", (json_int_t)tallies->items[i].passed,
                                              "failed", (json_int_t)tallies->items[i].failed));
    }
    return json;
}

json_t *report_mistakes_to_json(const Report *report)
{
    json_t *json = json_array();
    for (const Mistake *mistake = report->mistakes;
         mistake < report->mistakes + report->mistake_count; mistake++) {
        json_array_append_new(json, json_pack("{ss ss}", "id", mistake->id, "text", mistake->text));
    }
    return json;
}
