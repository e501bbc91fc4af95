#include "report.h"

void report_init(Report *report, const Invocation *invocation, Console *console)
{
    *report =
        (Report){.invocation = invocation, .console = console, .json.out = &report->json_text};
    if (invocation->json) {
        json_begin_object(&report->json, NULL);
        json_begin_array(&report->json, "cases");
    }
}

void report_free(Report *report)
{
    buffer_free(&report->json_text);
    junit_free(&report->junit);
}

static void add_result(Report *report, const CaseResult *result)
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

static void add_empty_path(Report *report, const char *path)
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

void report_add(Report *report, const NamedCase *named, CaseResult result)
{
    if (named->is_empty_path) {
        add_empty_path(report, named->file);
        return;
    }
    const Case *loaded = &named->loaded;
    result.name = named->name;
    result.title = loaded->scenario.title;
    result.puzzle = loaded->scenario.puzzle;
    result.notes = &loaded->notes;
    if (result.error != NULL) {
        result.error_label = message_label(named->file, named->name, result.error);
    }
    add_result(report, &result);
    for (size_t i = 0; i < loaded->notes.count; i++) {
        const Diagnostic *note = &loaded->notes.items[i];
        console_note(report->console, message_label(named->file, named->name, note), note);
    }
}

static void print_summary(Report *report)
{
    Console *console = report->console;
    if (report->invocation->json) {
        json_end_array(&report->json);
        tally_add_json(&report->tally, &report->json);
        json_end_object(&report->json);
        buffer_printf(&console->out, "%s\n", buffer_text(&report->json_text));
    } else {
        tally_add_text(&report->tally, console->colour, &console->out);
    }
    console_flush(console);
}

ExitCode report_finish(Report *report, size_t passed_over)
{
    report->tally.passed_over = passed_over;
    print_summary(report);
    const char *junit_path = report->invocation->junit_path;
    Diagnostic error;
    if (junit_path != NULL && !junit_save(&report->junit, junit_path, &error)) {
        console_error(report->console, junit_path, &error);
        return EXIT_SYSTEM;
    }
    if (report->has_empty_path || report->tally.verdicts[VERDICT_INVALID] > 0) {
        return EXIT_BAD;
    }
    if (report->tally.verdicts[VERDICT_SKIP] == report->tally.cases) {
        diagnose(&error, NOWHERE, "every case was skipped, so nothing was checked");
        console_error(report->console, NULL, &error);
        return EXIT_BAD;
    }
    return tally_failed(&report->tally) > 0 ? EXIT_WRONG : EXIT_DONE;
}
