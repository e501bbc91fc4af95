/* Stress and shrink from the window. What they find opens as a case of its own, with no file. */
#include "judge/judge.h"

#include "serpentine/judge/stress.h"

typedef struct {
    Runner runner;
    Scenario scenario;
    StressOptions options;
    StressResult result;
    atomic_int stage;
    atomic_size_t passed[MAX_CHECKS];
    atomic_size_t failed[MAX_CHECKS];
    Failure first; /* from the last stage on: a copy, to show while the program is studied */

    /* The worker leaves these alone. */
    SearchKind kind;
    size_t run; /* a later one makes it stale */
    bool is_first_shown;
    Judge *judge;
} StressWork;

static void watch(void *context, const StressResult *result)
{
    StressWork *work = context;
    if (result->stage == STRESS_STUDYING && work->stage != STRESS_STUDYING) {
        work->first = failure_copy(&result->failure);
    }
    for (size_t i = 0; i < MAX_CHECKS; i++) {
        work->passed[i] = result->checks.items[i].passed;
        work->failed[i] = result->checks.items[i].failed;
    }
    work->stage = (int)result->stage;
}

static void run_stress(void *context, Progress *progress)
{
    StressWork *work = context;
    work->runner.progress = progress;
    stress_run(&work->runner, &work->options, &work->result);
}

/* Unless the user has asked for another, the case that they came to see stays open. */
static void show_failure(Judge *judge, const StressWork *work, const Failure *failure)
{
    const uint64_t before = judge->cases->entry->id;
    judge_take_failure(judge, failure_copy(failure));
    if (work->kind != SEARCH_UNASKED || !found_may_wait(judge)) {
        found_open(judge);
    } else if (before != judge->failing_entry) {
        found_drop(judge);
    }
    if (work->kind == SEARCH_SHRINK && judge->cases->entry->id == before) {
        view_toast(judge->view, "No smaller case was found than this one");
    }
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
    if (work->run != judge->runs || work->kind == SEARCH_SHRINK ||
        failure_exists(&judge->found) != work->is_first_shown) {
        return; /* what an earlier search found stays until this one is through */
    }
    for (size_t i = 0; i < MAX_CHECKS; i++) {
        judge->checks.items[i] = (Tally){work->passed[i], .failed = work->failed[i]};
    }
    judge->checks = tallies_up_to_failure(judge->checks);
    judge->are_checks_done = stage == STRESS_SEARCHING;
    if (stage == STRESS_STUDYING && !work->is_first_shown &&
        judge->view->dialog.kind == DIALOG_NONE) {
        work->is_first_shown = true;
        show_failure(judge, work, &work->first);
    }
}

static void show_pass(Judge *judge, const StressWork *work, bool was_cancelled)
{
    const StressResult *result = &work->result;
    g_autofree char *cases = stress_describe_cases(result);
    g_autofree char *kinds = exclusion_names(work->scenario.puzzle, result->left_out, "; ");
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s passed %s.", was_cancelled ? "Until you stopped it, it" : "It",
                    cases);
    if (result->left_out != 0) {
        g_string_append_printf(text, "\n%s %s.", left_out_heading, kinds);
    }
    judge_take_failure(judge, (Failure){0});
    judge->pass = g_string_free(text, FALSE);
    judge->news.panel = MAX(judge->news.panel, SHOW_IF_FREE);

    Entry *open = judge->cases->entry;
    if (open->id == judge->failing_entry && !judge_has_failed(judge, open)) {
        g_free(open->name);
        open->name = g_strdup("Fixed case");
    }
    found_drop(judge);
}

static void conclude(Judge *judge, StressWork *work, bool was_cancelled)
{
    if (was_cancelled && judge->found.is_studied) {
        return;
    }
    if (work->kind != SEARCH_SHRINK) {
        judge->checks = work->result.checks;
        judge->are_checks_done = !was_cancelled || work->result.stage == STRESS_SEARCHING;
    }
    if (runner_has_error(&work->runner)) {
        judge_tell_runner_state(judge, &work->runner, "Your program did not start");
    } else if (failure_exists(&work->result.failure)) {
        show_failure(judge, work, &work->result.failure);
    } else if (work->kind == SEARCH_SHRINK && !was_cancelled) {
        view_toast(judge->view,
                   "This time it agreed with the solver, so there is nothing to shrink");
    } else if (work->result.cases > 0) {
        show_pass(judge, work, was_cancelled);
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
        judge->puzzle = judge->is_file ? judge->puzzle : cases_scenario(judge->cases)->puzzle;
        work->scenario = judge_model(judge);
    }
    g_clear_pointer(&judge->pass, g_free);
    work->options = stress_options(judge->cases->options, &work->scenario);
    work->options.seed = kind == SEARCH_UNASKED ? judge->seed : work->options.seed;
    work->options.is_given = kind == SEARCH_SHRINK;
    work->options.watch = watch;
    work->options.context = work;
    task_start(judge->view, TASK_JUDGE, &task, work);
}
