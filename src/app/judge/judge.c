/* Which program is judged, what is to be done with it next, and its game on the open case. */
#include "judge/judge.h"

#include "serpentine/judge/source.h"

static bool is_idle(const Judge *judge)
{
    return !task_is_running(judge->view, TASK_JUDGE);
}

static bool can_run(const Judge *judge)
{
    return judge->program.arguments != NULL && !judge->needs_making;
}

/* ---- Making the program ---- */

/* Takes over a program, which gets the limits of the one before. */
static void replace_program(Judge *judge, Program program)
{
    program.limits = judge->program.limits;
    program_free(&judge->program);
    judge->program = program;
}

typedef struct {
    char *path;
    const Puzzle *puzzle;
    Limits limits;
    Program program;
    BatchEnd end;
    Diagnostic error;
    Judge *judge; /* for the app's thread alone */
} Compilation;

static void compile(void *context, Progress *progress)
{
    Compilation *work = context;
    work->end = program_init_file(&work->program, work->path, work->puzzle, work->limits, progress,
                                  &work->error);
}

static void finish_compiling(void *context, bool was_cancelled)
{
    Compilation *work = context;
    Judge *judge = work->judge;
    if (was_cancelled || work->end != BATCH_DONE) {
        program_free(&work->program);
    } else {
        replace_program(judge, work->program);
    }
    if (!was_cancelled && work->end != BATCH_DONE) {
        judge->not_made = work->error;
        sheet_show_error(judge->view, "Your program cannot be run", &work->error);
    } else if (judge->program.compile_error != NULL) {
        sheet_open(judge->view, SHEET_PROGRAM_ERRORS);
    }
    g_free(work->path);
    g_free(work);
}

static void make_program(Judge *judge)
{
    static const TaskKind kind = {"Compiling", compile, NULL, finish_compiling,
                                  .yields_to_sheet = true};
    Program program = {0};
    if (judge->name != NULL && !judge->is_file) {
        program_init(&program, judge->name, &judge->not_made);
    }
    replace_program(judge, program);
    judge->needs_making = false;
    if (judge->is_file) {
        Compilation *work = g_new(Compilation, 1);
        *work = (Compilation){.path = g_strdup(judge->name),
                              .puzzle = judge->puzzle,
                              .limits = judge->program.limits,
                              .judge = judge};
        task_start(judge->view, TASK_JUDGE, &kind, work);
    }
}

/* ---- Its game on the open case ---- */

const char *judge_source_path(const Judge *judge)
{
    if (judge->class.shown != NULL) {
        const Candidate *graded = judge->class.shown->graded;
        return graded == NULL ? NULL : graded->path;
    }
    return judge->is_file ? judge->name : NULL;
}

const Diagnosis *judge_diagnosis(const Judge *judge)
{
    const Finding *finding = &judge->finding;
    return finding->diagnosis.count > 0 && finding->puzzle == cases_scenario(judge->cases)->puzzle
               ? &finding->diagnosis
               : NULL;
}

/* A ghost that never leaves the right game would only blur it. */
static Ghost *make_ghost(const Judge *judge)
{
    const Scenario *scenario = cases_scenario(judge->cases);
    const Diagnosis *diagnosis = judge_diagnosis(judge);
    Ghost *ghost = diagnosis != NULL && diagnosis->proving_cases == 0
                       ? ghost_of_mistakes(scenario, diagnosis->mistakes)
                       : ghost_new(scenario, pins_of(judge->cases->options, scenario->puzzle),
                                   diagnosis, judge->cases->entry->attempt);
    if (ghost != NULL && ghost->first_wrong.step == 0) {
        g_clear_pointer(&ghost, ghost_free);
    }
    return ghost;
}

/* Returns the step that matters, or NOWHERE. */
static size_t study_failure(Judge *judge)
{
    Document *document = cases_document(judge->cases);
    const Attempt *attempt = judge->cases->entry->attempt;
    const Diagnosis *diagnosis = judge_diagnosis(judge);
    if (diagnosis != NULL && diagnosis->is_right_with_file) {
        return NOWHERE; /* its answer is not about this case */
    }
    const bool is_wrong = attempt != NULL && attempt->verdict == VERDICT_WA;
    if (is_wrong) {
        explanation_init(&judge->explanation, &document->trace, attempt->output);
    }
    document->ghost = make_ghost(judge);
    if (document->ghost != NULL && attempt != NULL) {
        return document->ghost->first_wrong.step;
    }
    return is_wrong ? judge->explanation.steps : NOWHERE;
}

static void explain(Judge *judge)
{
    Document *document = cases_document(judge->cases);
    const bool is_lesson =
        judge->name == NULL && judge->class.shown == NULL && judge_diagnosis(judge) != NULL;
    const bool has_failure = document->loaded.status == CASE_SOLVED &&
                             (is_lesson || entry_has_failed(judge->cases->entry));
    size_t step = NOWHERE;
    if (!has_failure || judge->explained != judge->cases->edition) {
        explanation_free(&judge->explanation);
        judge->explanation = (Explanation){0};
        document_forget_ghost(document);
        judge->explained = has_failure ? judge->cases->edition : 0;
        step = has_failure ? study_failure(judge) : NOWHERE;
    }
    const bool shows_ghost = document->ghost != NULL && judge->view->panel == PANEL_JUDGE;
    document->trace.ghost = shows_ghost ? &document->ghost->trace : NULL;
    if (step != NOWHERE && judge->seeks_step && judge->view->panel != PANEL_EDIT) {
        playback_seek(&judge->player->playback, &document->trace, step);
    } else if (playhead_step(judge->player->playback.head) > trace_length(&document->trace)) {
        play_pause(judge->player); /* it was on a step that only the ghost took */
    }
}

/* ---- What is due ---- */

/* A program solves one puzzle. A command does not say which, so the user's files are all for it. */
static bool is_for_program(const Judge *judge, const Entry *entry)
{
    const bool is_in_view = !entry->origin->is_example || judge->cases->entry->origin->is_example;
    return entry->has_answer && is_in_view &&
           (entry->puzzle == judge->puzzle || (entry->origin->path != NULL && !judge->is_file));
}

static void judge_due_cases(Judge *judge)
{
    const size_t rows = library_row_count(&judge->cases->library);
    if (judge->seen_edition == judge->cases->edition && judge->seen_rows == rows) {
        return;
    }
    judge->seen_edition = judge->cases->edition;
    judge->seen_rows = rows;
    g_autoptr(GPtrArray) entries = library_entries(&judge->cases->library);
    g_autoptr(GPtrArray) due = g_ptr_array_new();
    for (guint i = 0; i < entries->len; i++) {
        Entry *entry = entries->pdata[i];
        if (entry->is_due && is_for_program(judge, entry)) {
            g_ptr_array_add(due, entry);
        }
        entry->is_due = false;
    }
    if (due->len > 0) {
        judge_start_batch(judge, due);
    }
}

void judge_refresh(Judge *judge, bool is_edit_under_way)
{
    if (judge->needs_making && is_idle(judge)) {
        make_program(judge);
    }
    if (judge->class.due != NULL && is_idle(judge)) {
        class_start_grading(judge);
    }
    if (can_run(judge) && is_idle(judge) && !cases_are_being_read(judge->cases) &&
        !is_edit_under_way) {
        judge_due_cases(judge);
        if (judge->needs_stress && is_idle(judge)) {
            judge->needs_stress = false;
            judge_start_stress(judge, SEARCH_UNASKED);
        }
    }
    explain(judge);
}

void finding_clear(Finding *finding)
{
    g_free(finding->pass);
    g_free(finding->evidence);
    *finding = (Finding){0};
}

void judge_show_panel(const Judge *judge)
{
    if (judge->view->panel != PANEL_EDIT) {
        judge->view->panel = PANEL_JUDGE;
        judge->view->side_fold = FOLD_SHOWN;
    }
}

void judge_forget_results(Judge *judge)
{
    g_autoptr(GPtrArray) entries = library_entries(&judge->cases->library);
    for (guint i = 0; i < entries->len; i++) {
        entry_set_attempt(entries->pdata[i], NULL);
    }
    task_cancel(judge->view, TASK_JUDGE);
    finding_clear(&judge->finding);
    judge->not_made = (Diagnostic){0};
    judge->runs++;
}

static void start_afresh(Judge *judge)
{
    judge_forget_results(judge);
    class_clear(&judge->class);
    if (judge->view->sheet.kind == SHEET_PROGRAM_ERRORS) {
        sheet_close(judge->view);
    }
    if (judge->is_file) {
        judge->file = file_info(judge->name);
    } else {
        judge->puzzle = cases_scenario(judge->cases)->puzzle;
    }
    judge->cases->has_program = judge->needs_making = judge->seeks_step = true;
    judge->needs_stress = judge->is_file;
    judge->seen_rows = 0;

    /* Stress is about to find a smaller failure than any example. */
    judge->seeks_failure = !judge->needs_stress || !judge->cases->entry->origin->is_example;
    judge_show_panel(judge);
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

void judge_set_file(Judge *judge, const char *path, const Puzzle *puzzle)
{
    char *absolute = g_canonicalize_filename(path, NULL);
    g_free(judge->last.path);
    judge->last = (Offer){.path = absolute, .puzzle = puzzle};
    judge->puzzle = puzzle;
    set_name(judge, absolute, true);
}

void judge_set_class(Judge *judge, char **paths, const Puzzle *puzzle)
{
    set_name(judge, NULL, false);
    judge->view->panel = PANEL_PLAY;
    judge->puzzle = puzzle;
    judge->class.due = paths;
}

bool judge_set_mistakes(Judge *judge, const char *const *ids, Diagnostic *error)
{
    const Puzzle *puzzle = cases_scenario(judge->cases)->puzzle;
    Diagnosis diagnosis = {0};
    if (!mistakes_parse(puzzle, ids, &diagnosis.mistakes, error)) {
        return false;
    }
    for (size_t i = 0; mistakes_next(diagnosis.mistakes, &i) && diagnosis.count < MAX_NAMED; i++) {
        diagnosis.named[diagnosis.count++] = mistake_at(puzzle, i);
    }
    judge->finding = (Finding){.puzzle = puzzle, .diagnosis = diagnosis};
    judge_show_panel(judge);
    return true;
}

/* An editor that saves by renaming leaves a moment with no file. */
bool judge_check_file(Judge *judge)
{
    const FileInfo now = file_info(judge->is_file ? judge->name : NULL);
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
    sheet_ask(judge->view, &question, judge,
              "Drop its source file on the window, or type the command that starts it, such as "
              "'./a.out'. It gets each case on its standard input, and runs with all your rights.",
              judge->name == NULL ? "" : judge->name);
}

static void copy_step_print(const Judge *judge)
{
    view_copy(judge->view, judge_step_print(judge, NULL));
    view_toast(judge->view, "Copied the line");
}

void judge_free(Judge *judge)
{
    explanation_free(&judge->explanation);
    finding_clear(&judge->finding);
    program_free(&judge->program);
    g_free(judge->name);
    class_clear(&judge->class);
    g_strfreev(judge->offer.class_paths);
    g_free(judge->offer.path);
    g_free(judge->last.path);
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
        return can_stress && entry_has_failed(judge->cases->entry);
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
    case COMMAND_COPY_STEP_PRINT:
        copy_step_print(judge);
        break;
    default:
        offer_run(judge, action);
    }
}
