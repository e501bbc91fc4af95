/* serpentine verify: the solver, or the user's program, on every case under some paths. */
#include "interrupt.h"
#include "report.h"
#include "subcommands.h"

#include "serpentine/core/memory.h"

#include <stdlib.h>

static void explain_invalid(const Case *loaded, Diagnostic *error)
{
    if (loaded->status != CASE_SOLVED) {
        *error = loaded->error;
        return;
    }
    diagnose(error, NOWHERE, "there is no expected answer to check against");
    diagnostic_hint(error, "put it in a .out or .ans file of the same name, or under 'Output:'");
}

static void report_solver(const NamedCase *named, Report *report)
{
    const Case *loaded = &named->loaded;
    Difference difference;
    Diagnostic error;
    CaseResult result = {
        .verdict = case_verdict(loaded, report->invocation->comparison, &difference),
        .expected = loaded->expected,
        .actual = loaded->solution.answer,
    };
    if (result.verdict == VERDICT_WA) {
        result.difference = &difference;
    } else if (result.verdict == VERDICT_INVALID) {
        explain_invalid(loaded, &error);
        result.error = &error;
    }
    report_add(report, named, result);
}

static ExitCode verify_solver(Survey *survey, Report *report)
{
    for (NamedCase named; survey_next(survey, &named); named_case_free(&named)) {
        report_solver(&named, report);
    }
    return report_finish(report, survey->passed_over);
}

typedef struct {
    Survey *survey;
    Report *report;
} Trial;

static bool next_job(void *context, Job *job)
{
    const Trial *trial = context;
    NamedCase named;
    if (!survey_next(trial->survey, &named)) {
        return false;
    }
    Verdict verdict = VERDICT_AC;
    Diagnostic reason;
    if (case_suits_program(&named.loaded, &trial->report->invocation->load, &verdict, &reason)) {
        job_init(job, &named.loaded);
    }
    job->tag = memory_copy(&named, 1, sizeof named);
    return true;
}

static void discard_job(void *context, const Job *job)
{
    (void)context;
    named_case_free(job->tag);
    free(job->tag);
}

/* Otherwise the user would hunt for a bug in a program that is right. */
static void doubt_expected_answer(Case *loaded, const char *output)
{
    if (case_verdict(loaded, COMPARE_LINES, NULL) == VERDICT_WA &&
        answers_match(loaded->solution.answer, output, COMPARE_LINES, NULL)) {
        notes_add(&loaded->notes, NOWHERE,
                  "the program agrees with the solver, so the case's own answer may be wrong");
    }
}

static void report_program(const Job *job, const Attempt *attempt, Report *report)
{
    NamedCase *named = job->tag;
    CaseResult result = {.verdict = attempt->verdict};
    Diagnostic reason;
    if (case_suits_program(&named->loaded, &report->invocation->load, &result.verdict, &reason)) {
        result.attempt = attempt;
        result.expected = job->expected;
        result.actual = attempt->output;
    } else if (result.verdict == VERDICT_SKIP) {
        result.skip_reason = &reason;
    } else {
        result.error = &reason;
    }
    if (result.verdict == VERDICT_WA) {
        result.difference = &attempt->difference;
        doubt_expected_answer(&named->loaded, attempt->output);
    }
    report_add(report, named, result);
}

static void show_progress(const Trial *trial, size_t files_done)
{
    const Tally *tally = &trial->report->tally;
    Phrase status;
    format_into(status.text, sizeof status.text, "running: %s of %s, %s failed",
                grouped((int64_t)files_done).text,
                counted((int64_t)trial->survey->files.count, "file").text,
                grouped((int64_t)tally_failed(tally)).text);
    console_show_status(trial->report->console, status.text);
}

static bool deliver_job(void *context, const Job *job, Attempt *attempt)
{
    const Trial *trial = context;
    Report *report = trial->report;
    report_program(job, attempt, report);
    console_flush(report->console);
    show_progress(trial, ((const NamedCase *)job->tag)->file_number);
    discard_job(context, job);
    /* Once nobody reads the results, running on would be for nothing. */
    return report->console->failure == 0 || report->invocation->junit_path != NULL;
}

static BatchEnd run_trial(const Program *program, Trial *trial, Diagnostic *error)
{
    const Batch batch = {.next = next_job,
                         .deliver = deliver_job,
                         .discard = discard_job,
                         .context = trial,
                         .progress = interrupt_watch()};
    show_progress(trial, 0);
    const BatchEnd end = program_run_batch(program, &batch, error);
    console_flush(trial->report->console);
    interrupt_release();
    return end;
}

static ExitCode verify_program(Survey *survey, Report *report)
{
    Program program;
    Diagnostic error;
    Trial trial = {survey, report};
    const BatchEnd end = invocation_program(report->invocation, &program, &error)
                             ? run_trial(&program, &trial, &error)
                             : BATCH_CANNOT_START;
    program_free(&program);
    if (end == BATCH_DONE) {
        return report_finish(report, survey->passed_over);
    }
    if (end == BATCH_CANNOT_START || end == BATCH_FAILED) {
        console_error(report->console, NULL, &error);
    }
    return end == BATCH_CANNOT_START ? EXIT_BAD : EXIT_SYSTEM;
}

ExitCode verify_execute(const Invocation *invocation, Console *console)
{
    Survey survey;
    Report report;
    survey_open(&survey, invocation, console);
    report_init(&report, invocation, console);
    const ExitCode code = invocation->command == NULL ? verify_solver(&survey, &report)
                                                      : verify_program(&survey, &report);
    report_free(&report);
    survey_close(&survey);
    return code;
}
