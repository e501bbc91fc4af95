#include "report.h"

void report_open(Report *report, const Invocation *invocation, Console *console)
{
    *report =
        (Report){.invocation = invocation, .console = console, .json.out = &report->json_text};
    if (invocation->json) {
        json_begin_object(&report->json, NULL);
        json_begin_array(&report->json, "cases");
    }
}

void report_add(Report *report, const CaseResult *result)
{
    Console *console = report->console;
    tally_count(&report->tally, result->verdict);
    if (report->invocation->junit_path != NULL) {
        junit_add(&report->junit, result);
    }
    if (report->invocation->json) {
        result_add_json(result, &report->json);
    } else {
        result_add_text(result, console->colour, &console->out);
    }
    console_send(console);
    if (result->error != NULL) {
        console_error(console, result->error_label, result->error);
    }
}

void report_empty_path(Report *report, const char *path)
{
    Diagnostic error;
    diagnose(&error, NOWHERE, "there are no cases here, so nothing was checked");
    diagnostic_hint(&error, "a case is a .in or .txt file, with its answer in a .out or .ans file");
    console_error(report->console, path, &error);
    const CaseResult result = {
        .name = path, .verdict = VERDICT_INVALID, .error = &error, .error_label = path};
    junit_add(&report->junit, &result);
    report->has_empty_path = true;
}

static void print_summary(Report *report)
{
    Console *console = report->console;
    if (report->invocation->json) {
        json_end_array(&report->json);
        tally_add_json(&report->tally, &report->json);
        json_end_object(&report->json);
        buffer_printf(&console->out, "%s\n", buffer_text(&report->json_text));
        buffer_free(&report->json_text);
    } else {
        tally_add_text(&report->tally, console->colour, &console->out);
    }
    console_flush(console);
}

ExitCode report_close(Report *report)
{
    print_summary(report);
    const char *junit_path = report->invocation->junit_path;
    Diagnostic error;
    const bool is_saved = junit_path == NULL || junit_save(&report->junit, junit_path, &error);
    junit_free(&report->junit);
    if (!is_saved) {
        console_error(report->console, junit_path, &error);
        return EXIT_SYSTEM;
    }
    if (report->has_empty_path || report->tally.verdicts[VERDICT_INVALID] > 0) {
        return EXIT_BAD;
    }
    return tally_failed(&report->tally) > 0 ? EXIT_WRONG : EXIT_DONE;
}
