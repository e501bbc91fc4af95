/* Stress and shrink from the window. What they find opens as a case of its own, with no file. */
#include "judge/judge.h"

#include "serpentine/judge/stress.h"

typedef struct {
    Runner runner;
    Scenario scenario;
    StressOptions options;
    StressResult result;
    atomic_int stage;
    Failure first; /* from the last stage on: a copy, to show while the program is studied */

    /* The worker leaves these alone. */
    SearchKind kind;
    size_t run; /* a later one makes it stale */
    bool is_first_shown;
    uint64_t first_entry; /* the id of the case that was made for it, or 0 */
    Judge *judge;
} StressWork;

static void watch(void *context, const StressResult *result)
{
    StressWork *work = context;
    if (result->stage == STRESS_STUDYING && work->stage != STRESS_STUDYING) {
        work->first = failure_copy(&result->failure);
    }
    work->stage = (int)result->stage;
}

static void run_stress(void *context, Progress *progress)
{
    StressWork *work = context;
    work->runner.progress = progress;
    stress_run(&work->runner, &work->options, &work->result);
}

/* A file of the user's own that fails is what they came to see, so unless they ask it stays. The
 * small case takes the place of the first. */
static void show_failure(Judge *judge, StressWork *work, const Failure *failure)
{
    const Entry *open = judge->cases->entry;
    const bool stays =
        work->kind == SEARCH_UNASKED && open->origin->path != NULL && judge_has_failed(judge, open);
    Scenario untitled = *cases_scenario(judge->cases);
    untitled.title = NULL;
    const bool is_open = scenario_equal(&untitled, &failure->job.scenario);
    const bool is_new = !stays && !is_open;
    Entry *first = library_find(&judge->cases->library, work->first_entry);
    if (is_new && first != NULL) {
        first->is_obsolete = true;
    }
    judge->failures_found += is_new && first == NULL;
    g_autofree char *name =
        is_open ? NULL : g_strdup_printf("Failing case %zu", judge->failures_found);
    if (is_open && work->kind == SEARCH_SHRINK) {
        view_toast(judge->view, "No smaller case was found than this one");
    }
    judge_take_failure(judge, failure_copy(failure), stays ? NULL : "Stress", name);
    work->first_entry = is_new ? judge->cases->entry->id : 0;
}

static void show_stage(void *context)
{
    static const char *const labels[] = {
        [STRESS_CHECKING] = "Checking",
        [STRESS_SEARCHING] = "Trying more cases",
        [STRESS_STUDYING] = "Diagnosing",
    };
    StressWork *work = context;
    Judge *judge = work->judge;
    const int stage = work->stage;
    judge->view->tasks[TASK_JUDGE].label = labels[stage];
    if (stage == STRESS_STUDYING && !work->is_first_shown && work->kind != SEARCH_SHRINK &&
        work->run == judge->runs && judge->view->dialog.kind == DIALOG_NONE) {
        work->is_first_shown = true;
        show_failure(judge, work, &work->first);
    }
}

static char *describe_pass(const StressWork *work, bool was_cancelled)
{
    const StressResult *result = &work->result;
    const Puzzle *puzzle = work->scenario.puzzle;
    g_autofree char *cases = stress_describe_cases(result);
    g_autofree char *kinds = exclusion_names(puzzle, result->left_out, "; ");
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s %s, it passed %s.", was_cancelled ? "Until you stopped it on" : "On",
                    puzzle->id, cases);
    if (result->left_out != 0) {
        g_string_append_printf(text, "\n%s %s.", left_out_heading, kinds);
    }
    return g_string_free(text, FALSE);
}

static void conclude(Judge *judge, StressWork *work, bool was_cancelled)
{
    if (runner_has_error(&work->runner)) {
        judge_tell_runner_state(judge, &work->runner, "Your program did not start");
    } else if (failure_exists(&work->result.failure)) {
        show_failure(judge, work, &work->result.failure);
    } else if (work->kind == SEARCH_SHRINK && !was_cancelled) {
        view_toast(judge->view,
                   "This time it agreed with the solver, so there is nothing to shrink");
    } else if (work->result.cases > 0) {
        judge_take_failure(judge, (Failure){0}, NULL, NULL);
        judge->pass = describe_pass(work, was_cancelled);
        judge->news.panel = MAX(judge->news.panel, SHOW_IF_FREE);
    } else if (!was_cancelled) {
        view_toast(judge->view, "No fair case was found under these rules");
    }
    if (work->runner.has_fallen_back) {
        view_toast(judge->view, "%s", sentence_of(one_job_note).text);
    }
}

static void finish_stress(void *context, bool was_cancelled)
{
    StressWork *work = context;
    if (work->run == work->judge->runs) {
        conclude(work->judge, work, was_cancelled);
    }
    stress_result_free(&work->result);
    failure_free(&work->first);
    scenario_free(&work->scenario);
    g_free(work);
}

void judge_start_stress(Judge *judge, SearchKind kind)
{
    static const TaskKind task = {"Starting", run_stress, show_stage, finish_stress,
                                  .yields_to_dialog = true};
    StressWork *work = g_new(StressWork, 1);
    *work = (StressWork){judge_runner(judge), .kind = kind, .run = judge->runs, .judge = judge};
    if (kind == SEARCH_SHRINK) {
        scenario_copy(&work->scenario, cases_scenario(judge->cases));
        scenario_set_title(&work->scenario, NULL);
    } else {
        Diagnostic error;
        judge->puzzle = judge->is_file ? judge->puzzle : cases_scenario(judge->cases)->puzzle;
        scenario_init(&work->scenario, judge->puzzle);
        load_apply_rules(judge->cases->options, &work->scenario, &error);
    }
    work->options = stress_options(judge->cases->options, &work->scenario);
    work->options.seed = kind == SEARCH_UNASKED ? judge->seed : work->options.seed;
    work->options.is_given = kind == SEARCH_SHRINK;
    work->options.watch = watch;
    work->options.context = work;
    task_start(judge->view, TASK_JUDGE, &task, work);
}
