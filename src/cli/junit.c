#include "junit.h"

#include "serpentine/cli/message.h"
#include "serpentine/core/utf8.h"
#include "serpentine/load/save.h"

#include <string.h>

/* `text` must be visible already: XML has no way to write most control characters. */
static void add_escaped(Buffer *out, const char *text)
{
    for (; *text != '\0'; text++) {
        switch (*text) {
        case '&':
            buffer_add(out, "&amp;");
            break;
        case '<':
            buffer_add(out, "&lt;");
            break;
        case '>':
            buffer_add(out, "&gt;");
            break;
        case '"':
            buffer_add(out, "&quot;");
            break;
        default:
            buffer_add_char(out, *text);
        }
    }
}

static void add_attribute(Buffer *out, const char *name, const char *value)
{
    Buffer visible = {0};
    utf8_add_visible(&visible, value, strlen(value));
    buffer_printf(out, " %s=\"", name);
    add_escaped(out, buffer_text(&visible));
    buffer_add_char(out, '"');
    buffer_free(&visible);
}

static const char *problem_element(Verdict verdict)
{
    if (verdict == VERDICT_SKIP) {
        return "skipped";
    }
    return verdict == VERDICT_INVALID ? "error" : "failure";
}

static void add_problem(Buffer *out, const CaseResult *result)
{
    Buffer details = {0};
    result_add_details(result, 0, false, &details);
    if (result->error != NULL) {
        message_format(&details, result->error_label, SEVERITY_ERROR, result->error, false);
    }
    const char *element = problem_element(result->verdict);
    buffer_printf(out, "      <%s", element);
    add_attribute(out, "type", verdict_code(result->verdict));
    add_attribute(out, "message",
                  result->error == NULL ? verdict_meaning(result->verdict)
                                        : result->error->message);
    buffer_add_char(out, '>');
    add_escaped(out, buffer_text(&details));
    buffer_printf(out, "</%s>\n", element);
    buffer_free(&details);
}

void junit_add(Junit *junit, const CaseResult *result)
{
    Buffer *out = &junit->cases;
    tally_count(&junit->tally, result->verdict);
    buffer_add(out, "    <testcase");
    add_attribute(out, "name", result->name);
    add_attribute(out, "classname", result->puzzle == NULL ? "serpentine" : result->puzzle->id);
    if (result->attempt != NULL) {
        buffer_printf(out, " time=\"%.3f\"", result->attempt->seconds);
    }
    if (result->verdict == VERDICT_AC) {
        buffer_add(out, "/>\n");
        return;
    }
    buffer_add(out, ">\n");
    add_problem(out, result);
    buffer_add(out, "    </testcase>\n");
}

static void open_suite(Buffer *out, const char *opening, const Tally *tally)
{
    const size_t errors = tally->verdicts[VERDICT_INVALID];
    buffer_printf(out,
                  "%s name=\"serpentine\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" "
                  "skipped=\"%zu\">\n",
                  opening, tally->cases, tally_failed(tally) - errors, errors,
                  tally->verdicts[VERDICT_SKIP]);
}

bool junit_save(const Junit *junit, const char *path, Diagnostic *error)
{
    Buffer xml = {0};
    buffer_add(&xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    open_suite(&xml, "<testsuites", &junit->tally);
    open_suite(&xml, "  <testsuite", &junit->tally);
    buffer_add(&xml, buffer_text(&junit->cases));
    buffer_add(&xml, "  </testsuite>\n</testsuites>\n");
    const bool ok = file_write_whole(path, xml.data, xml.length, error);
    buffer_free(&xml);
    return ok;
}

void junit_free(Junit *junit)
{
    buffer_free(&junit->cases);
}
