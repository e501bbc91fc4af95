/* serpentine verify: the solver, or the user's program, on every case under some paths. */
#include "case_stream.h"
#include "report_text.h"
#include "subcommands.h"

#include "serpentine/load/save.h"

#include <math.h>
#include <string.h>

/* What checking one case found. Everything in it is borrowed, and what does not exist is NULL. */
typedef struct {
    const char *name;
    const char *title;
    const Puzzle *puzzle;
    Verdict verdict;
    const char *answer_path;  /* the file that the expected answer came from */
    const Report *report;     /* unless it is invalid or skipped */
    bool has_run;             /* the user's program, and not the solver */
    const Diagnostic *reason; /* why it is invalid or skipped */
    const char *label;        /* the file or the case that this is about */
    const Notes *notes;
} CaseResult;

typedef struct {
    size_t verdicts[VERDICT_COUNT];
    size_t cases;
    size_t passed_over; /* files that are not cases */
} VerdictTally;

typedef struct {
    const Invocation *invocation;
    Console *console;
    CaseWalk walk;
    GQueue read_ahead; /* of NamedCases that the walk has already given */
    VerdictTally tally;
    size_t empty_paths;

    /* The cases so far, as text: a tree of a million would not fit. JSON's are held back so that on
     * a terminal no message lands inside the one line, and JUnit's since the totals come first. */
    GString *json_cases;
    GString *junit_cases;
} Verification;

/* The cases that neither passed nor were skipped. */
static size_t tally_failed(const VerdictTally *tally)
{
    return tally->cases - tally->verdicts[VERDICT_AC] - tally->verdicts[VERDICT_SKIP];
}

/* ---- Text ---- */

/* What stands before a case's name: the longest verdict, and a gap. */
static const char margin[] = "         ";

static Tint verdict_tint(Verdict verdict)
{
    if (verdict == VERDICT_AC) {
        return TINT_GREEN;
    }
    return verdict == VERDICT_INVALID || verdict == VERDICT_SKIP ? TINT_YELLOW : TINT_RED;
}

/* Why a case failed or was skipped, but not an invalid case's error. */
static void result_add_details(const CaseResult *result, size_t indent, bool colour, GString *out)
{
    if (result->verdict == VERDICT_SKIP && result->reason != NULL) {
        text_add_lines(result->reason->message, indent, out);
        text_add_lines(result->reason->hint, indent, out);
    }
    if (result->report == NULL || result->verdict == VERDICT_AC) {
        return;
    }
    report_add_line(result->report, indent, out);
    text_add_lines(result->verdict == VERDICT_CE ? NULL : result->report->cause, indent, out);
    report_add_account(result->report, indent, colour, out);
    if (result->verdict == VERDICT_WA && result->answer_path != NULL) {
        g_autofree char *path = utf8_visible_copy(result->answer_path);
        g_string_append_printf(out, "%*sthe expected answer is from %s\n", (int)indent, "", path);
    }
    report_add_caveats(result->report, indent, out);
}

static void result_add_text(const CaseResult *result, bool colour, GString *out)
{
    const char *code = verdict_code(result->verdict);
    message_add_tinted(out, code, verdict_tint(result->verdict), colour);
    g_string_append(out, &margin[strlen(code)]);
    utf8_add_visible(out, result->name, strlen(result->name));
    if (result->has_run) {
        Phrase time;
        format_into(time.text, sizeof time.text, "  %.3f s",
                    result->report->failure->attempt.seconds);
        message_add_tinted(out, time.text, TINT_FAINT, colour);
    }
    if (result->title != NULL) {
        g_string_append(out, "  ");
        message_add_tinted(out, result->title, TINT_FAINT, colour);
    }
    g_string_append_c(out, '\n');
    result_add_details(result, strlen(margin), colour, out);
}

static void add_count(size_t count, const char *what, Tint tint, bool colour, GString *out)
{
    Phrase words;
    format_into(words.text, sizeof words.text, "%s %s", grouped((int64_t)count).text, what);
    message_add_tinted(out, words.text, tint, colour && count > 0);
}

static void tally_add_text(const VerdictTally *tally, bool colour, GString *out)
{
    g_string_append_printf(out, "%s%s: ", tally->cases > 0 ? "\n" : "",
                           counted((int64_t)tally->cases, "case").text);
    add_count(tally->verdicts[VERDICT_AC], "passed", TINT_GREEN, colour, out);
    g_string_append(out, ", ");
    add_count(tally_failed(tally), "failed", TINT_RED, colour, out);
    bool has_breakdown = false;
    for (Verdict verdict = VERDICT_WA; verdict < VERDICT_COUNT; verdict++) {
        if (tally->verdicts[verdict] > 0 && verdict != VERDICT_SKIP) {
            g_string_append(out, has_breakdown ? ", " : " (");
            add_count(tally->verdicts[verdict], verdict_code(verdict), TINT_BOLD, false, out);
            has_breakdown = true;
        }
    }
    g_string_append(out, has_breakdown ? ")" : "");
    if (tally->verdicts[VERDICT_SKIP] > 0) {
        g_string_append(out, "; ");
        add_count(tally->verdicts[VERDICT_SKIP], "skipped", TINT_YELLOW, colour, out);
    }
    if (tally->passed_over > 0) {
        g_string_append_printf(out, "; %s passed over",
                               counted((int64_t)tally->passed_over, "other file").text);
    }
    g_string_append_c(out, '\n');
}

/* ---- JSON ---- */

static void put_report(json_t *json, const CaseResult *result)
{
    const Report *report = result->report;
    const Attempt *attempt = &report->failure->attempt;
    const Difference *difference = &attempt->difference;
    if (result->has_run) {
        json_object_set_new(json, "seconds", number_to_json(trunc(attempt->seconds * 1e6) / 1e6));
    }
    if (attempt->verdict == VERDICT_RE) {
        json_object_set_new(json, "exit_status", unless_zero((size_t)attempt->exit_status));
        json_object_set_new(json, "signal", unless_zero((size_t)attempt->signal));
    }
    if (attempt->verdict == VERDICT_TLE) {
        json_object_set_new(json, "reason", text_to_json(report->account));
    }
    if (attempt_has_failed(attempt) && attempt->errors != NULL) {
        json_object_set_new(json, "stderr", text_to_json(attempt->errors));
    }
    if (report->line != NULL) {
        json_object_set_new(json, "line", json_integer((json_int_t)report->line->number));
    }
    if (report->cause != NULL) {
        json_object_set_new(json, "cause", text_to_json(report->cause));
    }
    if (attempt->verdict == VERDICT_WA) {
        json_object_set_new(json, "expected", text_to_json(report->failure->job.expected));
        json_object_set_new(json, "actual", text_to_json(attempt->output));
        json_object_set_new(json, "difference",
                            json_pack("{so so sb}", "line", unless_zero(difference->line), "column",
                                      unless_zero(difference->column), "only_spacing",
                                      difference->only_spacing));
        json_object_set_new(json, "answer_file", text_to_json(result->answer_path));
    }
}

static json_t *result_to_json(const CaseResult *result)
{
    json_t *json = json_pack("{so ss ss? so}", "name", text_to_json(result->name), "verdict",
                             verdict_code(result->verdict), "puzzle",
                             result->puzzle == NULL ? NULL : result->puzzle->id, "title",
                             text_to_json(result->title));
    const Diagnostic *error = result->reason;
    if (result->report != NULL) {
        put_report(json, result);
    } else if (result->verdict == VERDICT_SKIP) {
        json_object_set_new(json, "reason", text_to_json(error->message));
    } else {
        json_object_set_new(json, "error",
                            json_pack("{so so so}", "message", text_to_json(error->message), "line",
                                      unless_zero(error->line), "column",
                                      unless_zero(error->line == 0 ? 0 : error->column)));
    }
    json_object_set_new(json, "notes", notes_to_json(result->notes));
    if (result->has_run) {
        json_object_set_new(json, "first_wrong_step", unless_zero(result->report->own_wrong_step));
    }
    return json;
}

static json_t *tally_to_json(const VerdictTally *tally)
{
    return json_pack("{sI sI sI sI}", "passed", (json_int_t)tally->verdicts[VERDICT_AC], "failed",
                     (json_int_t)tally_failed(tally), "skipped",
                     (json_int_t)tally->verdicts[VERDICT_SKIP], "passed_over",
                     (json_int_t)tally->passed_over);
}

/* ---- The JUnit XML that CI services show ---- */

/* `text` must be visible already: XML has no way to write most control characters. */
static void add_escaped(GString *out, const char *text)
{
    g_autofree char *escaped = g_markup_escape_text(text, -1);
    g_string_append(out, escaped);
}

static void add_attribute(GString *out, const char *name, const char *value)
{
    g_autofree char *visible = utf8_visible_copy(value);
    g_string_append_printf(out, " %s=\"", name);
    add_escaped(out, visible);
    g_string_append_c(out, '"');
}

static const char *problem_element(Verdict verdict)
{
    if (verdict == VERDICT_SKIP) {
        return "skipped";
    }
    return verdict == VERDICT_INVALID ? "error" : "failure";
}

static void add_problem(GString *out, const CaseResult *result)
{
    g_autoptr(GString) details = g_string_new(NULL);
    result_add_details(result, 0, false, details);
    if (result->verdict == VERDICT_INVALID) {
        message_format(details, result->label, SEVERITY_ERROR, result->reason, false);
    }
    const char *element = problem_element(result->verdict);
    g_string_append_printf(out, "      <%s", element);
    add_attribute(out, "type", verdict_code(result->verdict));
    add_attribute(out, "message",
                  result->verdict != VERDICT_INVALID ? verdict_meaning(result->verdict)
                                                     : result->reason->message);
    g_string_append_c(out, '>');
    add_escaped(out, details->str);
    g_string_append_printf(out, "</%s>\n", element);
}

static void junit_add(GString *out, const CaseResult *result)
{
    g_string_append(out, "    <testcase");
    add_attribute(out, "name", result->name);
    add_attribute(out, "classname", result->puzzle == NULL ? "serpentine" : result->puzzle->id);
    if (result->has_run) {
        g_string_append_printf(out, " time=\"%.3f\"", result->report->failure->attempt.seconds);
    }
    if (result->verdict == VERDICT_AC) {
        g_string_append(out, "/>\n");
        return;
    }
    g_string_append(out, ">\n");
    add_problem(out, result);
    g_string_append(out, "    </testcase>\n");
}

/* The schema allows `skipped` on a suite only. */
static bool junit_save(const Verification *run)
{
    const VerdictTally *tally = &run->tally;
    const size_t invalid = tally->verdicts[VERDICT_INVALID];
    g_autofree char *totals = g_strdup_printf(
        "name=\"serpentine\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\"",
        tally->cases + run->empty_paths, tally_failed(tally) - invalid, invalid + run->empty_paths);
    g_autoptr(GString) xml = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    g_string_append_printf(xml, "<testsuites %s>\n  <testsuite %s skipped=\"%zu\">\n", totals,
                           totals, tally->verdicts[VERDICT_SKIP]);
    g_string_append(xml, run->junit_cases->str);
    g_string_append(xml, "  </testsuite>\n</testsuites>\n<!--  -->\n");
    output_insert_mark(xml, xml->len - strlen(" -->\n"));
    return console_write_output(run->console, run->invocation->junit_path, xml);
}

/* ---- Reporting, in the forms that are asked for ---- */

static void add_result(Verification *run, const CaseResult *result)
{
    Console *console = run->console;
    run->tally.verdicts[result->verdict]++;
    run->tally.cases++;
    if (run->invocation->junit_path != NULL) {
        junit_add(run->junit_cases, result);
    }
    if (run->invocation->json) {
        json_line_add(run->json_cases, result_to_json(result));
        run->json_cases->str[run->json_cases->len - 1] = ',';
    } else {
        result_add_text(result, console->colour, console->out);
    }
    console_send(console);
    if (result->verdict == VERDICT_INVALID) {
        console_error(console, result->label, result->reason);
    }
}

/* It fails the whole run, lest a mistake in a path pass for success. */
static void add_empty_path(Verification *run, const char *path)
{
    Diagnostic error;
    diagnostic_set(&error, NOWHERE, "there are no cases here, so nothing was checked");
    diagnostic_hint(&error, "a case is a .in or .txt file, with its answer in a .out or .ans file");
    console_error(run->console, path, &error);
    const CaseResult result = {
        .name = path, .verdict = VERDICT_INVALID, .reason = &error, .label = path};
    junit_add(run->junit_cases, &result);
    run->empty_paths++;
}

static void report_case(Verification *run, const NamedCase *named, CaseResult result)
{
    if (named->is_empty_path) {
        add_empty_path(run, named->file);
        return;
    }
    const Case *loaded = &named->loaded;
    result.name = named->name;
    result.title = loaded->scenario.title;
    result.puzzle = loaded->scenario.puzzle;
    result.answer_path = loaded->answer_path;
    result.notes = &loaded->notes;
    result.label = result.reason == NULL ? NULL : named_case_label(named, result.reason);
    add_result(run, &result);
    named_case_print_notes(named, run->console);
}

static void print_summary(Verification *run)
{
    Console *console = run->console;
    if (run->invocation->json) {
        g_autoptr(GString) totals = g_string_new(NULL);
        json_line_add(totals, tally_to_json(&run->tally));
        GString *cases = run->json_cases;
        g_string_append(console->out, "{\"cases\":[");
        g_string_append_len(console->out, cases->str, cases->len == 0 ? 0 : (gssize)cases->len - 1);
        g_string_append_printf(console->out, "],%s", totals->str + 1);
    } else {
        tally_add_text(&run->tally, console->colour, console->out);
    }
    console_flush(console);
}

/* Prints the summary, saves the JUnit file and returns what the results come to. */
static ExitCode report_totals(Verification *run)
{
    run->tally.passed_over = run->walk.passed_over;
    print_summary(run);
    if (run->invocation->junit_path != NULL && !junit_save(run)) {
        return EXIT_SYSTEM;
    }
    if (run->empty_paths > 0 || run->tally.verdicts[VERDICT_INVALID] > 0) {
        return EXIT_BAD;
    }
    if (run->tally.verdicts[VERDICT_SKIP] == run->tally.cases) {
        Diagnostic error;
        diagnostic_set(&error, NOWHERE, "every case was skipped, so nothing was checked");
        console_error(run->console, NULL, &error);
        return EXIT_BAD;
    }
    return tally_failed(&run->tally) > 0 ? EXIT_WRONG : EXIT_DONE;
}

/* ---- Checking the solver ---- */

static void explain_invalid(const Case *loaded, Diagnostic *error)
{
    if (loaded->status != CASE_SOLVED) {
        *error = loaded->error;
        return;
    }
    diagnostic_set(error, NOWHERE, "there is no expected answer to check against");
    diagnostic_hint(error, "put it in a .out or .ans file of the same name, or under 'Output:'");
}

static void report_solver(const NamedCase *named, Verification *run)
{
    const Case *loaded = &named->loaded;
    Failure failure = {.job.expected = loaded->expected, .attempt.output = loaded->solution.answer};
    const Verdict verdict = failure.attempt.verdict =
        case_verdict(loaded, run->invocation->limits.comparison, &failure.attempt.difference);
    if (verdict == VERDICT_INVALID) {
        Diagnostic error;
        explain_invalid(loaded, &error);
        report_case(run, named, (CaseResult){.verdict = verdict, .reason = &error});
    } else {
        report_case(run, named,
                    (CaseResult){.verdict = verdict, .report = &(Report){.failure = &failure}});
    }
}

static ExitCode verify_solver(Verification *run)
{
    for (NamedCase named; case_walk_next(&run->walk, &named); named_case_free(&named)) {
        report_solver(&named, run);
    }
    return report_totals(run);
}

/* ---- Checking a program ---- */

static void free_named_case(void *named)
{
    named_case_free(named);
    g_free(named);
}

/* Returns NULL after the last. */
static NamedCase *next_case(Verification *run)
{
    NamedCase named;
    if (!g_queue_is_empty(&run->read_ahead)) {
        return g_queue_pop_head(&run->read_ahead);
    }
    return case_walk_next(&run->walk, &named) ? g_memdup2(&named, sizeof named) : NULL;
}

static bool next_job(void *context, Job *job)
{
    Verification *run = context;
    NamedCase *named = next_case(run);
    if (named == NULL) {
        return false;
    }
    Verdict verdict = VERDICT_AC;
    Diagnostic reason;
    if (case_suits_program(&named->loaded, &run->invocation->load, &verdict, &reason)) {
        *job = job_of_case(&named->loaded, &run->invocation->load);
    }
    job->tag = named;
    return true;
}

static void report_program(const Job *job, const Attempt *attempt, Verification *run)
{
    NamedCase *named = job->tag;
    Verdict verdict = attempt->verdict;
    Diagnostic reason;
    if (!case_suits_program(&named->loaded, &run->invocation->load, &verdict, &reason)) {
        report_case(run, named, (CaseResult){.verdict = verdict, .reason = &reason});
        return;
    }
    const Failure failure = {.job = *job, .attempt = *attempt};
    Report report = report_of(&failure, NULL, NULL);
    if (report.doubt != NULL) {
        notes_add(&named->loaded.notes, NOWHERE, "%s", report.doubt);
    }
    if (attempt->failed_beside_others) {
        notes_add(&named->loaded.notes, NOWHERE, "%s", one_job_note);
    }
    report_case(run, named, (CaseResult){.verdict = verdict, .report = &report, .has_run = true});
    report_free(&report);
}

static void show_progress(const Verification *run, size_t files_done)
{
    const VerdictTally *tally = &run->tally;
    console_show_status(run->console, "running: %s of %s, %s failed",
                        grouped((int64_t)files_done).text,
                        counted((int64_t)run->walk.files.count, "file").text,
                        grouped((int64_t)tally_failed(tally)).text);
}

/* Once nobody reads the results, running on would be for nothing. */
static bool has_reader(const Verification *run)
{
    return run->console->failure == 0 || run->invocation->junit_path != NULL;
}

static bool deliver_job(void *context, const Job *job, Attempt *attempt)
{
    Verification *run = context;
    report_program(job, attempt, run);
    console_flush(run->console);
    show_progress(run, ((const NamedCase *)job->tag)->file_number);
    return has_reader(run);
}

/* Reads ahead to the first case that has a puzzle, since that says how a source file is built. */
static const Puzzle *find_puzzle(Verification *run)
{
    NamedCase named;
    while (case_walk_next(&run->walk, &named)) {
        g_queue_push_tail(&run->read_ahead, g_memdup2(&named, sizeof named));
        if (!named.is_empty_path && named.loaded.status == CASE_SOLVED) {
            return named.loaded.scenario.puzzle;
        }
    }
    return NULL;
}

/* The cases were judged with the file supplied. This one more result is the judge's own verdict. */
static void report_input_file(Verification *run, const Program *program)
{
    const Failure *without = &program->input_file->without;
    g_autofree char *cause =
        g_strdup_printf("%s: it %s. Its judge has no such file, but the cases above were given it.",
                        reads_file_fault.id, without->diagnosis.file_habit.text);
    const Failure no_case = {0};
    add_result(run, &(CaseResult){.name = program->command,
                                  .puzzle = without->job.scenario.puzzle,
                                  .verdict = without->attempt.verdict,
                                  .report = &(Report){.failure = &no_case, .cause = cause}});
}

/* Ctrl+C takes effect only when the program's temporary folder is gone. */
static ExitCode verify_program(Verification *run)
{
    const Puzzle *puzzle = find_puzzle(run);
    Runner runner = {.limits = run->invocation->limits,
                     .progress = console_watch_interrupt(run->console)};
    Program program;
    if (invocation_program(run->invocation, puzzle, &program, &runner)) {
        show_progress(run, 0);
        runner_run(&runner, &(Batch){.next = next_job,
                                     .deliver = deliver_job,
                                     .context = run,
                                     .free_tag = free_named_case,
                                     .times_smallest = true,
                                     .shares_process = true});
    } else if (runner.state == RUNNER_READY) {
        const Failure failure = {.attempt = program.compiling};
        Report report = report_of(&failure, NULL, NULL);
        add_result(run, &(CaseResult){.name = program.command,
                                      .puzzle = puzzle,
                                      .verdict = VERDICT_CE,
                                      .report = &report});
        report_free(&report);
    }
    if (runner.state == RUNNER_READY && program.input_file != NULL) {
        report_input_file(run, &program);
    }
    program_free(&program);
    console_release_interrupt(run->console);
    g_queue_clear_full(&run->read_ahead, free_named_case);
    if (runner.state != RUNNER_READY) {
        return tell_runner_state(&runner, run->console);
    }
    return has_reader(run) ? report_totals(run) : EXIT_SYSTEM;
}

ExitCode verify_execute(const Invocation *invocation, Console *console)
{
    const char *junit_path = invocation->junit_path;
    Diagnostic error;
    if (junit_path != NULL && !output_check_kind(junit_path, OUTPUT_JUNIT, &error)) {
        console_error(console, NULL, &error);
        return EXIT_BAD;
    }
    g_autoptr(GString) json_cases = g_string_new(NULL);
    g_autoptr(GString) junit_cases = g_string_new(NULL);
    Verification run = {.invocation = invocation,
                        .console = console,
                        .json_cases = json_cases,
                        .junit_cases = junit_cases};
    case_walk_open(&run.walk, invocation, console);
    const ExitCode code =
        invocation_has_program(invocation) ? verify_program(&run) : verify_solver(&run);
    case_walk_close(&run.walk);
    return code;
}
