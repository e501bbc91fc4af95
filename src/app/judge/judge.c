/* Which program is judged, what is to be done with it next, and its game on the open case. */
#include "judge/judge.h"

#include <string.h>

enum { INPUT_COLUMNS = 28, MOST_INPUT_BYTES = 2000 };

static bool is_idle(const Judge *judge)
{
    return !task_is_running(judge->view, TASK_JUDGE);
}

static bool can_run(const Judge *judge)
{
    return judge->program.arguments != NULL && !judge->needs_making;
}

/* ---- Making the program ---- */

Runner judge_runner(const Judge *judge)
{
    return (Runner){.program = &judge->program, .limits = judge->limits};
}

Scenario judge_model(const Judge *judge)
{
    Scenario model;
    Diagnostic error;
    scenario_init(&model, judge->puzzle);
    load_apply_rules(judge->cases->options, &model, &error);
    return model;
}

void judge_tell_runner_state(const Judge *judge, const Runner *runner, const char *title)
{
    if (runner_has_error(runner)) {
        dialog_show_error(judge->view, title, &runner->error);
    }
}

typedef struct {
    char *path;
    char *code;
    const Puzzle *puzzle;
    Program program;
    Runner runner;
    Judge *judge; /* for the app's thread alone */
} Compilation;

static void compile(void *context, Progress *progress)
{
    Compilation *work = context;
    work->runner.progress = progress;
    program_compile(&work->program,
                    &(Source){work->path, work->path, .text = work->code, .will_be_recorded = true},
                    work->puzzle, &work->runner);
}

static char **lines_to_show(char *const *lines)
{
    char **shown = g_new0(char *, g_strv_length((char **)lines) + 1);
    for (size_t i = 0; lines[i] != NULL; i++) {
        shown[i] = source_line_shown(lines[i]);
    }
    return shown;
}

static void finish_compiling(void *context, bool was_cancelled)
{
    Compilation *work = context;
    Judge *judge = work->judge;
    g_strfreev(judge->source);
    judge->source = work->program.lines == NULL ? NULL : lines_to_show(work->program.lines);
    if (!was_cancelled && work->runner.state == RUNNER_READY) {
        judge->program = work->program;
    } else {
        program_free(&work->program);
    }
    if (!was_cancelled) {
        judge->not_made = work->runner.state == RUNNER_READY ? (Diagnostic){0} : work->runner.error;
        judge_tell_runner_state(judge, &work->runner, "Your program cannot be run");
    }
    if (attempt_has_failed(&judge->program.compiling)) {
        dialog_open(judge->view, DIALOG_PROGRAM_ERRORS);
    }
    g_free(work->path);
    g_free(work->code);
    g_free(work);
}

static void make_program(Judge *judge)
{
    static const TaskKind kind = {"Compiling", compile, NULL, finish_compiling,
                                  .yields_to_dialog = true};
    program_free(&judge->program);
    judge->needs_making = false;
    if (judge->is_file) {
        Compilation *work = g_new(Compilation, 1);
        *work = (Compilation){g_strdup(judge->name), g_strdup(judge->last.code), judge->puzzle,
                              .runner = judge_runner(judge), .judge = judge};
        task_start(judge->view, TASK_JUDGE, &kind, work);
    } else if (judge->name != NULL) {
        program_init(&judge->program, judge->name, &judge->not_made);
    }
}

/* ---- Its game on the open case ---- */

const char *judge_source_path(const Judge *judge)
{
    if (judge->class.shown != NULL) {
        const SentProgram *graded = judge->class.shown->graded;
        return graded == NULL ? NULL : graded->path;
    }
    return judge->is_file ? judge->name : NULL;
}

const Diagnosis *judge_diagnosis(const Judge *judge)
{
    const Failure *found = &judge->found;
    const bool fits = found->job.scenario.puzzle == cases_scenario(judge->cases)->puzzle;
    return fits && found->diagnosis.count > 0 ? &found->diagnosis : NULL;
}

bool judge_has_subject(const Judge *judge)
{
    return judge->name != NULL || judge->class.submissions != NULL ||
           judge_diagnosis(judge) != NULL;
}

const char *judge_subject(const Judge *judge)
{
    if (judge->name != NULL) {
        return "Your program";
    }
    return judge->class.shown != NULL ? "This program" : "With the mistake";
}

/* A diagnosis is about the program, but all else that stress has learnt is about its own case. */
static Failure failure_of_open_case(const Judge *judge)
{
    const Entry *entry = judge->cases->entry;
    const Attempt *attempt = judge_attempt(judge, entry);
    const Diagnosis *diagnosis = judge_diagnosis(judge);
    if (entry->version == judge->found_version) {
        return failure_copy(&judge->found);
    }
    Failure failure = {0};
    failure.job = job_of_case(&entry->document->loaded, judge->cases->options);
    if (attempt != NULL) {
        failure.attempt = attempt_copy(attempt);
    }
    if (diagnosis != NULL) {
        failure.diagnosis = *diagnosis;
        failure.has_second_fault = judge->found.has_second_fault;
    }
    return failure;
}

static void list_input(Judge *judge)
{
    const Case *loaded = &cases_document(judge->cases)->loaded;
    if (judge->listed != judge->cases->edition &&
        (judge->view->panel == PANEL_JUDGE || judge->news.panel != SHOW_AS_IS)) {
        g_free(judge->input);
        judge->listed = judge->cases->edition;
        judge->input = input_listing(&loaded->scenario, INPUT_COLUMNS);
        judge->input[strnlen(judge->input, MOST_INPUT_BYTES)] = '\0';
        judge->check = loaded->status == CASE_SOLVED && loaded->scenario.puzzle == judge->puzzle
                           ? check_of(&loaded->scenario)
                           : NOWHERE;
    }
}

static size_t step_that_matters(const Judge *judge)
{
    const Report *report = &judge->report;
    if (failure_exists(&judge->open) && report->first_wrong.step > 0) {
        return report->first_wrong.step;
    }
    if (judge->recording.fault > 0) {
        return judge->recording.fault;
    }
    return *report->explanation.sentence != '\0' ? report->explanation.steps : NOWHERE;
}

static void explain(Judge *judge)
{
    const Entry *entry = judge->cases->entry;
    const bool is_lesson =
        judge->name == NULL && judge->class.shown == NULL && judge_diagnosis(judge) != NULL;
    const bool has_failed = judge_has_failed(judge, entry);
    const uint64_t edition =
        entry->document->loaded.status == CASE_SOLVED && (is_lesson || has_failed)
            ? judge->cases->edition
            : 0;
    const Report *report = &judge->report;
    if (edition == 0 || edition != judge->explained) {
        report_free(&judge->report);
        failure_free(&judge->open);
    }
    if (edition != 0 && edition != judge->explained) {
        judge->open = failure_of_open_case(judge);
        judge->report =
            report_of(&judge->open, cases_trace(judge->cases), judge_source_path(judge));
        report_add_recording(&judge->report, &judge->recording);
        judge->sought_step = judge->news.step =
            judge->seeks_step ? step_that_matters(judge) : NOWHERE;
    }
    judge->explained = edition;
    judge->news.ghost = report->ghost == NULL ? NULL : &report->ghost->trace;
}

/* ---- What is due ---- */

/* It waits for the report, but not for the long search of a program that has passed its checks. */
static bool needs_recording(const Judge *judge)
{
    const Attempt *attempt = judge_attempt(judge, judge->cases->entry);
    return judge->recorded == 0 && !task_is_running(judge->view, TASK_RECORD) && can_run(judge) &&
           (is_idle(judge) || (judge->are_checks_done && !failure_exists(&judge->found))) &&
           attempt != NULL && attempt->verdict != VERDICT_SKIP && !judge->needs_stress;
}

JudgeNews judge_refresh(Judge *judge, bool is_edit_under_way)
{
    if (judge->recorded != judge->cases->edition) {
        judge_forget_recording(judge);
    }
    if (judge->needs_making && is_idle(judge) && !task_is_running(judge->view, TASK_RECORD)) {
        make_program(judge);
    }
    if (judge->class.due != NULL && is_idle(judge)) {
        class_start_grading(judge);
    }
    if (can_run(judge) && is_idle(judge) && !cases_are_being_read(judge->cases) &&
        !is_edit_under_way) {
        judge_start_due_cases(judge);
        if (judge->needs_stress && is_idle(judge)) {
            judge->needs_stress = false;
            judge_start_stress(judge, SEARCH_UNASKED);
        }
    }
    if (needs_recording(judge) && !is_edit_under_way) {
        judge_start_recording(judge, failure_of_open_case(judge));
    }
    judge->news.step = NOWHERE;
    judge->news.puzzle = judge->is_file || judge->class.submissions != NULL ? judge->puzzle : NULL;
    list_input(judge);
    explain(judge);
    const JudgeNews news = judge->news;
    judge->news = (JudgeNews){0};
    return news;
}

void judge_take_failure(Judge *judge, Failure failure)
{
    failure_free(&judge->found);
    g_clear_pointer(&judge->pass, g_free);
    judge->found = failure;
    judge->found_version = judge->explained = 0;
}

void judge_forget_results(Judge *judge)
{
    g_clear_pointer(&judge->results, g_hash_table_unref);
    judge->results = results_new();
    judge->seen_version = 0;
    task_cancel(judge->view, TASK_JUDGE);
    judge_forget_recording(judge);
    judge_take_failure(judge, (Failure){0});
    judge->checks = (Tallies){0};
    judge->are_checks_done = false;
    judge->listed = 0;
    judge->not_made = (Diagnostic){0};
    judge->runs++;
}

static void start_afresh(Judge *judge)
{
    if (judge_has_failed(judge, judge->cases->entry)) {
        judge->kept_entry = judge->cases->entry->id;
    }
    judge_forget_results(judge);
    class_clear(&judge->class);
    if (judge->view->dialog.kind == DIALOG_PROGRAM_ERRORS) {
        dialog_close(judge->view);
    }
    if (judge->is_file) {
        judge->file = file_info(judge->name);
    } else {
        judge->puzzle = cases_scenario(judge->cases)->puzzle;
    }
    judge->needs_making = judge->seeks_step = true;
    judge->needs_stress = judge->is_file;

    /* Stress is about to find a smaller failure than any example. */
    judge->seeks_failure = !judge->needs_stress || !judge->cases->entry->origin->is_example;
    judge->news.panel = MAX(judge->news.panel, SHOW_IF_FREE);
}

static void set_name(Judge *judge, const char *name, bool is_file)
{
    g_free(judge->name);
    judge->name = g_strdup(name);
    judge->is_file = is_file;
    start_afresh(judge);
}

bool judge_set_command(Judge *judge, const char *command, Diagnostic *error)
{
    Program trial;
    const bool ok = program_init(&trial, command, error);
    program_free(&trial);
    if (ok) {
        set_name(judge, command, false);
    }
    return ok;
}

void judge_set_source(Judge *judge, const char *path, const char *code, const Puzzle *puzzle)
{
    const Offer source = {code == NULL ? g_canonicalize_filename(path, NULL) : g_strdup(path),
                          g_strdup(code), .puzzle = puzzle};
    offer_clear(&judge->last);
    judge->last = source;
    judge->puzzle = puzzle;
    judge->news.has_new_source = true;
    set_name(judge, source.path, true);
}

void judge_set_class(Judge *judge, char **paths, const Puzzle *puzzle)
{
    set_name(judge, NULL, false);
    judge->news.panel = SHOW_NOTHING;
    judge->puzzle = puzzle;
    judge->class.due = paths;
}

bool judge_set_mistakes(Judge *judge, const char *const *ids, Diagnostic *error)
{
    const Puzzle *puzzle = cases_scenario(judge->cases)->puzzle;
    Mistakes mistakes;
    if (!mistakes_parse(puzzle, ids, &mistakes, error)) {
        return false;
    }
    judge_take_failure(judge, (Failure){.job.scenario.puzzle = puzzle,
                                        .diagnosis = diagnosis_of(puzzle, mistakes)});
    judge->news.panel = MAX(judge->news.panel, SHOW_IF_FREE);
    return true;
}

bool judge_watches_file(const Judge *judge)
{
    return judge->is_file && judge->last.code == NULL;
}

/* An editor that saves by renaming leaves a moment with no file. */
bool judge_check_file(Judge *judge)
{
    const FileInfo now = file_info(judge_watches_file(judge) ? judge->name : NULL);
    const bool is_saved = now.kind != FILE_MISSING && file_has_changed(judge->file, now);
    if (is_saved) {
        start_afresh(judge);
    }
    return is_saved;
}

/* ---- Commands ---- */

static bool accept_command(void *asker, const char *text, Diagnostic *error)
{
    return judge_set_command(asker, text, error);
}

static void ask_for_program(Judge *judge)
{
    static const Question question = {"Judge your program", "Run", accept_command};
    if (judge->is_file) {
        offer_run(judge, command_action(COMMAND_OFFER_LAST));
        return;
    }
    dialog_ask(
        judge->view, &question, judge,
        "Paste its code, drop its file on the window, or type the command that starts it, such as "
        "'./a.out'. It gets each case on its standard input, and runs with all your rights.",
        judge->name == NULL ? "" : judge->name);
}

static void copy_step_print(const Judge *judge)
{
    view_copy(judge->view, g_strdup(judge->report.step_print));
    view_toast(judge->view, "Copied the line");
}

void judge_free(Judge *judge)
{
    report_free(&judge->report);
    judge_forget_recording(judge);
    g_strfreev(judge->source);
    failure_free(&judge->open);
    failure_free(&judge->found);
    g_free(judge->pass);
    g_clear_pointer(&judge->results, g_hash_table_unref);
    program_free(&judge->program);
    g_free(judge->name);
    class_clear(&judge->class);
    g_free(judge->input);
    offer_clear(&judge->offer);
    offer_clear(&judge->last);
}

bool judge_allows(const Judge *judge, Command command)
{
    const bool can_stress = can_run(judge) && is_idle(judge);
    switch (command) {
    case COMMAND_RUN_AGAIN:
        /* A clicker's start button sends F5, which must not interrupt a talk. */
        return !judge->view->is_presenting;
    case COMMAND_STRESS:
        return can_stress;
    case COMMAND_SHRINK:
        return can_stress && judge_has_failed(judge, judge->cases->entry);
    case COMMAND_COPY_STEP_PRINT:
        return judge->report.step_print != NULL;
    default:
        return true;
    }
}

void judge_run(Judge *judge, Action action)
{
    switch (action.command) {
    case COMMAND_SET_PROGRAM:
        ask_for_program(judge);
        break;
    case COMMAND_RUN_AGAIN:
        if (judge->name == NULL) {
            ask_for_program(judge);
        } else {
            start_afresh(judge);
        }
        break;
    case COMMAND_STRESS:
        judge_start_stress(judge, SEARCH_ASKED);
        break;
    case COMMAND_SHRINK:
        judge_start_stress(judge, SEARCH_SHRINK);
        break;
    case COMMAND_OPEN_GRADE:
        class_open_row(judge, (size_t)action.value);
        break;
    case COMMAND_SAVE_GRADES:
        class_ask_for_csv(judge);
        break;
    case COMMAND_OPEN_CHECK:
        found_open_check(judge, (size_t)action.value);
        break;
    case COMMAND_COPY_STEP_PRINT:
        copy_step_print(judge);
        break;
    default:
        offer_run(judge, action);
    }
}
