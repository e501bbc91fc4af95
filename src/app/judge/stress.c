/* Stress and shrink from the window. What they find opens as a case of its own, with no file. */
#include "judge/judge.h"

#include "serpentine/judge/stress.h"

typedef struct {
    Runner runner;
    Scenario scenario;
    StressOptions options;
    StressResult result;
    atomic_int stage;

    /* The worker leaves these alone. */
    SearchKind kind;
    size_t run; /* a later one makes it stale */
    Judge *judge;
} StressWork;

static void watch(void *context, const StressResult *result)
{
    StressWork *work = context;
    work->stage = (int)result->stage;
}

static void run_stress(void *context, Progress *progress)
{
    StressWork *work = context;
    work->runner.progress = progress;
    stress_run(&work->runner, &work->options, &work->result);
}

/* A file of the user's own that fails is what they came to see, so unless they ask it stays. */
static void show_failure(Judge *judge, StressWork *work)
{
    const Entry *open = judge->cases->entry;
    const bool stays =
        work->kind == SEARCH_UNASKED && open->origin->path != NULL && judge_has_failed(judge, open);
    Scenario untitled = *cases_scenario(judge->cases);
    untitled.title = NULL;
    const bool is_open = scenario_equal(&untitled, &work->result.failure.job.scenario);
    judge->failures_found += !stays && !is_open;
    g_autofree char *name =
        is_open ? NULL : g_strdup_printf("Failing case %zu", judge->failures_found);
    if (is_open && work->kind == SEARCH_SHRINK) {
        view_toast(judge->view, "No smaller case was found than this one");
    }
    judge_take_failure(judge, failure_copy(&work->result.failure), stays ? NULL : "Stress", name);
}

static void show_stage(void *context)
{
    static const char *const labels[] = {
        [STRESS_CHECKING] = "Checking",
        [STRESS_SEARCHING] = "Trying more cases",
        [STRESS_STUDYING] = "Diagnosing",
    };
    const StressWork *work = context;
    work->judge->view->tasks[TASK_JUDGE].label = labels[work->stage];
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
        show_failure(judge, work);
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
