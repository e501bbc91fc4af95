/* serpentine verify: every case under some paths, against its expected answer. */
#include "report.h"
#include "source.h"
#include "subcommands.h"

#include "serpentine/load/files.h"

#include <unistd.h>

static void explain_invalid(const Case *loaded, Diagnostic *error)
{
    if (loaded->status != CASE_SOLVED) {
        *error = loaded->error;
        return;
    }
    diagnose(error, NOWHERE, "there is no expected answer to check against");
    diagnostic_hint(error, "put it in a .out or .ans file of the same name, or under 'Output:'");
}

static void verify_case(const Source *source, const Case *loaded, Report *report)
{
    Difference difference;
    Diagnostic error;
    CaseResult result = {
        .name = buffer_text(&source->name),
        .title = loaded->scenario.title,
        .puzzle = loaded->scenario.puzzle,
        .verdict = case_verdict(loaded, report->invocation->comparison, &difference),
        .expected = loaded->expected,
        .actual = loaded->solution.answer,
        .notes = &loaded->notes,
    };
    if (result.verdict == VERDICT_WA) {
        result.difference = &difference;
    } else if (result.verdict == VERDICT_INVALID) {
        explain_invalid(loaded, &error);
        result.error = &error;
        result.error_label = source_label(source, &error);
    }
    report_add(report, &result);
    source_print_notes(source, loaded, report->console);
}

/* A text that cannot be read, or that has an answer file, may well be a case gone bad. */
static bool is_unrelated(const CaseFile *file, const Source *source, const Case *loaded)
{
    return file->is_optional && loaded->status == CASE_ABSENT &&
           !reader_has_answers(source->reader) && access(file->path, R_OK) == 0;
}

static void verify_file(const CaseFile *file, Report *report)
{
    Source source;
    source_open(&source, file->path, reader_open_with_answers, report->invocation, report->console);
    for (Case loaded; source_next(&source, &loaded); case_free(&loaded)) {
        if (is_unrelated(file, &source, &loaded)) {
            report->tally.passed_over++;
        } else {
            verify_case(&source, &loaded, report);
        }
    }
    source_close(&source);
}

static void verify_path(const char *path, Report *report)
{
    const size_t cases_before = report->tally.cases;
    CaseFiles files = {0};
    case_files_add(&files, path);
    for (size_t i = 0; i < files.count; i++) {
        verify_file(&files.items[i], report);
    }
    report->tally.passed_over += files.passed_over;
    if (report->tally.cases == cases_before) {
        report_empty_path(report, path);
    }
    case_files_free(&files);
}

ExitCode verify_execute(const Invocation *invocation, Console *console)
{
    Report report;
    report_open(&report, invocation, console);
    for (size_t i = 0; i < invocation->path_count; i++) {
        verify_path(invocation->paths[i], &report);
    }
    return report_close(&report);
}
