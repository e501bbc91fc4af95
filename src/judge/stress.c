#include "serpentine/judge/stress.h"

#include "diagnose/evidence.h"
#include "diagnose/study.h"

#include "serpentine/judge/case_pair.h"
#include "serpentine/load/files.h"

#include <string.h>

/* Short enough to be typed back in. */
enum { SEED_COUNT = 1000000 };

const char left_out_heading[] = "Left out, since correct programs differ on them:";

typedef struct {
    Runner *runner;
    const StressOptions *options;
    StressResult *result;
    CaseSource source;
    Trials trials;
    size_t offered;
    size_t checks_offered;
    gint64 deadline; /* of the random cases */

    GPtrArray *saved; /* the paths of earlier failures that are yet to be tried, newest last */
    size_t saved_offered;
    PinnedRules shown; /* the open rules that the program has been seen to read as the model does */
} Stress;

StressOptions stress_options(const LoadOptions *load, const Scenario *scenario)
{
    return (StressOptions){
        .load = load,
        .scenario = scenario,
        .seed = g_random_int() % SEED_COUNT,
        .cases = DEFAULT_STRESS_CASES,
        .random_seconds = DEFAULT_RANDOM_SECONDS,
        .diagnosis_seconds = DEFAULT_DIAGNOSIS_SECONDS,
        .shrink_seconds = DEFAULT_SHRINK_SECONDS,
        .evidence_seconds = DEFAULT_EVIDENCE_SECONDS,
    };
}

static void tell_watcher(void *context)
{
    const Stress *run = context;
    if (run->options->watch != NULL) {
        run->options->watch(run->options->context, run->result);
    }
}

/* A rough count, for the watcher to show until the true one is known. */
static void count_latest_trial(void *context)
{
    const Stress *run = context;
    const Trial *trial = run->trials.items->pdata[run->trials.items->len - 1];
    Tally *tally = &run->result->checks.items[trial->check];
    if (trial->is_counted && !run->options->is_given) {
        const bool fails = trial_fails(&run->trials, trial);
        tally->failed += fails;
        tally->passed += !fails;
    }
    tell_watcher(context);
}

/* ---- Saved failures ---- */

/* Failures are numbered, so among them a shorter name is an older one. */
static int oldest_first(const void *a, const void *b)
{
    const char *first = *(char *const *)a;
    const char *second = *(char *const *)b;
    const int longer = (int)strlen(first) - (int)strlen(second);
    return longer != 0 ? longer : strcmp(first, second);
}

/* A folder that is missing, or NULL, has none. */
static GPtrArray *list_saved(const char *folder, const Puzzle *puzzle)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) listing = folder == NULL ? NULL : g_dir_open(folder, 0, NULL);
    g_autofree char *pattern = g_strconcat(puzzle->id, "-*.in", NULL);
    for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_pattern_match_simple(pattern, name) && g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
            g_ptr_array_add(paths, g_steal_pointer(&path));
        }
    }
    g_ptr_array_sort(paths, oldest_first);
    return paths;
}

/* Passes over those that are not fair under these rules. */
static bool next_saved(Stress *run, Job *job)
{
    const Scenario *model = run->source.model;
    LoadOptions options = *run->options->load;
    options.puzzle = model->puzzle;
    options.joins_boards = true;
    options.joins_calls = run->runner->program->is_called;
    while (run->saved->len > 0 && job->input == NULL) {
        g_autofree char *path = g_ptr_array_steal_index(run->saved, run->saved->len - 1);
        Case loaded = reader_take_first(reader_open_file(path, &options));
        if (loaded.status == CASE_SOLVED &&
            memcmp(loaded.scenario.rules, model->rules, sizeof model->rules) == 0 &&
            exclusions_from_stress(&loaded.scenario, run->source.pinned) == 0) {
            *job = job_of_scenario(&loaded.scenario, run->source.pinned);
            job->tag = g_strdup_printf("the saved failure %s", path_quoted_name(path).text);
            run->saved_offered++;
        }
        case_free(&loaded);
    }
    return job->input != NULL;
}

/* ---- The search. A job's tag says where its case comes from ---- */

static bool next_to_check(void *context, Job *job)
{
    Stress *run = context;
    const StressOptions *options = run->options;
    const GArray *cases = run->trials.cases;
    if (run->offered == (options->is_given ? 1 : options->cases)) {
        return false;
    }
    if (options->is_given) {
        *job = job_of_scenario(options->scenario, run->source.pinned);
        job->tag = g_strdup("the given case");
    } else if (!next_saved(run, job) && run->checks_offered < cases->len) {
        *job = trials_job(&run->trials, &g_array_index(cases, TestCase, run->checks_offered++));
    }
    job->seeks_answer = true;
    run->offered += job->input != NULL;
    return job->input != NULL;
}

/* The random cases reach the limits several times over, since time may allow few of them. */
static bool next_generated(void *context, Job *job)
{
    enum { MOST_A_SWEEP = 200 };
    Stress *run = context;
    const bool is_random = run->result->stage == STRESS_SEARCHING;
    const size_t left = run->options->cases - MIN(run->offered, run->options->cases);
    TestCase test;
    if ((is_random && left == 0) ||
        !case_source_next(&run->source,
                          is_random ? MIN(MOST_A_SWEEP, left + run->source.randoms) : 0, &test)) {
        return false;
    }
    format_into(test.name.text, sizeof test.name.text, "random case %zu", run->source.randoms);
    *job = trials_job(&run->trials, &test);
    scenario_free(&test.scenario);
    run->offered++;
    return true;
}

/* A random case that passes is not kept, so that the seed has no say in the name. */
static bool judge_case(void *context, const Job *job, Attempt *attempt)
{
    Stress *run = context;
    StressResult *result = run->result;
    const bool is_random = result->stage == STRESS_SEARCHING;
    result->cases++;
    result->saved_cases += result->cases <= run->saved_offered;
    result->random_cases += is_random;
    progress_set(run->runner->progress, result->cases, run->options->cases);
    if (attempt_has_failed(attempt)) {
        failure_set_case(&result->failure, job, attempt);
        result->failure.origin = trials_add(&run->trials, job, attempt, true)->origin;
        return false;
    }
    if (is_random) {
        tell_watcher(run);
        return g_get_monotonic_time() < run->deadline;
    }
    if (job->others != NULL) {
        run->shown |= readings_shown(&job->scenario, run->source.pinned | run->shown,
                                     attempt->output, run->runner->limits.comparison);
    }
    trials_add(&run->trials, job, attempt, true);
    return true;
}

/* Returns whether they all passed. */
static bool run_cases(Stress *run, bool (*next)(void *context, Job *job))
{
    runner_run(run->runner, &(Batch){next, judge_case, run, g_free, .times_smallest = true,
                                     .shares_process = !run->options->is_given});
    return !failure_exists(&run->result->failure) && runner_is_ready(run->runner);
}

static void begin_stage(Stress *run, StressStage stage)
{
    run->result->stage = stage;
    progress_set(run->runner->progress, 0, 0);
    tell_watcher(run);
}

static void search(Stress *run)
{
    const StressOptions *options = run->options;
    bool has_passed = run_cases(run, next_to_check) && !options->is_given &&
                      run->checks_offered == run->trials.cases->len;
    /* Some mistakes show only on cases that loop under another reading of an open rule. Those are
     * fair to a program that has shown that it does not read the rule so. */
    if (has_passed && run->shown != 0) {
        const PinnedRules pinned = run->source.pinned;
        case_source_pin(&run->source, run->shown);
        run->trials.pinned = run->source.pinned;
        has_passed = run_cases(run, next_generated);
        run->trials.pinned = has_passed ? pinned : run->trials.pinned;
        run->source.pinned = pinned;
    }
    if (!failure_exists(&run->result->failure) && !options->is_given) {
        run->result->checks = evidence_tallies(&run->trials);
    }
    if (has_passed) {
        begin_stage(run, STRESS_SEARCHING);
        run->source.random = (Random){options->seed};
        run->deadline = g_get_monotonic_time() + (gint64)(options->random_seconds * G_USEC_PER_SEC);
        run_cases(run, next_generated);
    }
}

/* ---- A failure ---- */

static void settle_failure(Stress *run)
{
    const StressOptions *options = run->options;
    StressResult *result = run->result;
    Failure *failure = &result->failure;
    const InputFile *file = run->runner->program->input_file;
    if (failure_exists(failure)) {
        begin_stage(run, STRESS_STUDYING);
        study_failure(&run->trials,
                      &(StudyOptions){options->is_given ? -1 : options->evidence_seconds,
                                      options->diagnosis_seconds, options->shrink_seconds,
                                      options->shrinks_fully || options->is_given},
                      failure);
        result->checks = tallies_up_to_failure(failure->checks);
    } else {
        failure->origin = (Phrase){"a case without the file"};
        result->cases++;
    }
    if (file != NULL) {
        failure_blame_file(failure, file);
    }
    if (options->folder != NULL) {
        result->path = failure_save(&failure->job.scenario, options->folder, &result->not_saved);
    }
}

void stress_run(Runner *runner, const StressOptions *options, StressResult *result)
{
    const Scenario *model = options->scenario;
    const PinnedRules pinned = pinned_rules_of(options->load, model->puzzle);
    *result = (StressResult){.left_out = exclusions_possible(model, pinned)};
    g_autoptr(GPtrArray) saved = list_saved(options->folder, model->puzzle);
    Stress run = {runner, options, result, case_source_for_runs(model, pinned, CHECK_SEED),
                  .saved = saved};
    g_autoptr(GArray) cases = check_cases(&run.source);
    run.trials = trials_new(runner, model, pinned, cases);
    run.trials.watch = count_latest_trial;
    run.trials.context = &run;
    search(&run);
    if (failure_exists(&result->failure) ||
        (runner_is_ready(runner) && runner->program->input_file != NULL)) {
        settle_failure(&run);
    }
    case_source_free(&run.source);
    trials_free(&run.trials);
}

void stress_result_free(StressResult *result)
{
    failure_free(&result->failure);
    g_free(result->path);
    *result = (StressResult){0};
}

char *stress_describe_cases(const StressResult *result)
{
    const bool has_saved = result->saved_cases > 0;
    return g_strdup_printf(
        "%s: %s%s%s from the checks and %s", counted((int64_t)result->cases, "case").text,
        has_saved ? counted((int64_t)result->saved_cases, "saved failure").text : "",
        has_saved ? ", " : "",
        grouped((int64_t)(result->cases - result->saved_cases - result->random_cases)).text,
        counted((int64_t)result->random_cases, "random one").text);
}
