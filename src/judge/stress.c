#include "serpentine/judge/stress.h"

#include "diagnose/diagnoser.h"
#include "diagnose/evidence.h"
#include "diagnose/shrink_failure.h"

#include "serpentine/judge/case_pair.h"
#include "serpentine/judge/case_source.h"
#include "serpentine/load/files.h"

#include <string.h>

/* Short enough to be typed back in. */
enum { SEED_COUNT = 1000000 };

/* There may be time for few cases of evidence, so their sizes sweep up and start again. */
enum { SIZES_PER_SWEEP = 200 };

const char left_out_heading[] = "Left out, since correct programs differ on them:";

typedef struct {
    Runner *runner;
    const StressOptions *options;
    StressResult *result;
    CaseSource source; /* its pinned rules are those of the whole run */
    Diagnoser *diagnoser;
    Evidence evidence;
    size_t offered;  /* in this batch */
    gint64 deadline; /* of gathering */

    GPtrArray *saved; /* the paths of earlier failures that are yet to be tried, newest last */
    size_t saved_offered;
    PinnedRules shown; /* the open rules that the program has been seen to read as the model does */
    double slowest_pass; /* in seconds */
} Stress;

StressOptions stress_options(const LoadOptions *load, const Scenario *scenario)
{
    return (StressOptions){
        .load = load,
        .scenario = scenario,
        .seed = g_random_int() % SEED_COUNT,
        .cases = DEFAULT_STRESS_CASES,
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

/* A job's tag says where its case comes from. */
static void run_cases(Stress *run, Batch batch)
{
    batch.context = run;
    batch.free_tag = g_free;
    batch.times_smallest = !failure_exists(&run->result->failure);
    run->offered = 0;
    runner_run(run->runner, &batch);
}

/* ---- Searching: saved failures first, and then the cases of the seed ---- */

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

static bool next_generated(Stress *run, size_t randoms, Job *job)
{
    TestCase test;
    if (!case_source_next(&run->source, randoms, &test)) {
        return false;
    }
    *job = job_of_scenario(&test.scenario, run->source.pinned);
    if (test.kind == CASE_RANDOM) {
        job->tag = g_strdup_printf("random case %zu", run->source.randoms);
    } else {
        job->tag = test.kind == CASE_EDGE ? g_strdup_printf("the edge case '%s'", test.name.text)
                                          : g_strdup("a case aimed at a known mistake");
    }
    scenario_free(&test.scenario);
    return true;
}

static bool next_to_search(void *context, Job *job)
{
    Stress *run = context;
    const StressOptions *options = run->options;
    if (run->offered == (options->is_given ? 1 : options->cases)) {
        return false;
    }
    const size_t randoms = options->cases - (run->offered - run->source.randoms);
    if (options->is_given) {
        *job = job_of_scenario(options->scenario, run->source.pinned);
        job->tag = g_strdup("the given case");
    } else if (!next_saved(run, job) && !next_generated(run, randoms, job)) {
        return false;
    }
    run->offered++;
    return true;
}

static void add_evidence(Stress *run, const Job *job, const Attempt *attempt)
{
    evidence_add(&run->evidence, &job->scenario, attempt->verdict != VERDICT_AC);
    run->result->evidence_cases++;
    tell_watcher(run);
}

static bool judge_case(void *context, const Job *job, Attempt *attempt)
{
    Stress *run = context;
    StressResult *result = run->result;
    diagnoser_observe(run->diagnoser, &job->scenario, attempt);
    if (attempt_has_failed(attempt)) {
        failure_set_case(&result->failure, job, attempt);
        format_into(result->origin.text, sizeof result->origin.text, "%s", (const char *)job->tag);
    } else {
        run->slowest_pass = MAX(run->slowest_pass, attempt->seconds);
    }
    add_evidence(run, job, attempt);
    return !failure_exists(&result->failure);
}

static bool judge_searched(void *context, const Job *job, Attempt *attempt)
{
    Stress *run = context;
    StressResult *result = run->result;
    result->cases++;
    result->saved_cases += result->cases <= run->saved_offered;
    result->random_cases += result->cases > run->offered - run->source.randoms;
    progress_set(run->runner->progress, result->cases, run->options->cases);
    if (job->others != NULL && attempt->verdict == VERDICT_AC) {
        run->shown |= readings_shown(&job->scenario, run->source.pinned | run->shown,
                                     attempt->output, run->runner->limits.comparison);
    }
    return judge_case(run, job, attempt);
}

static bool next_aimed(void *context, Job *job)
{
    return next_generated(context, 0, job);
}

static void begin_diagnoser(Stress *run)
{
    g_clear_pointer(&run->diagnoser, diagnoser_free);
    run->diagnoser =
        diagnoser_new(run->runner, run->source.model, run->source.pinned, run->options->seed);
}

/* Some mistakes show only on cases that loop under another reading of an open rule. Those are fair
 * to a program that has shown that it does not read the rule so. */
static void search(Stress *run)
{
    begin_diagnoser(run);
    run_cases(run, (Batch){.next = next_to_search,
                           .deliver = judge_searched,
                           .shares_process = !run->options->is_given});
    if (!failure_exists(&run->result->failure) && run->shown != 0 && run->source.aimed != NULL) {
        case_source_pin(&run->source, run->shown);
        begin_diagnoser(run);
        run_cases(run, (Batch){.next = next_aimed, .deliver = judge_case});
    }
}

/* ---- Gathering evidence ---- */

static bool next_to_gather(void *context, Job *job)
{
    Stress *run = context;
    return run->offered++ < run->options->cases && next_generated(run, SIZES_PER_SWEEP, job);
}

/* It stops when another run as slow as this one would end too late. */
static bool judge_gathered(void *context, const Job *job, Attempt *attempt)
{
    Stress *run = context;
    add_evidence(run, job, attempt);
    return g_get_monotonic_time() + (gint64)(attempt->seconds * G_USEC_PER_SEC) < run->deadline;
}

static void gather_evidence(Stress *run)
{
    Failure *failure = &run->result->failure;
    const double seconds = run->options->evidence_seconds;
    if (seconds > 0 && !failure_is_explained(failure)) {
        run->deadline = g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC);
        run->source.wanted = NO_MISTAKES;
        run->source.randoms = 0;
        run_cases(run, (Batch){.next = next_to_gather, .deliver = judge_gathered});
        failure->evidence = evidence_sentence(&run->evidence, &failure->job.scenario);
    }
}

/* ---- The stages ---- */

static void begin_stage(Stress *run, StressStage stage)
{
    run->result->stage = stage;
    progress_set(run->runner->progress, 0, 0);
    tell_watcher(run);
}

/* No mistake of the rules makes a method fail only after other calls. */
static void study_failure(Stress *run)
{
    Failure *failure = &run->result->failure;
    const Scenario *scenario = &failure->job.scenario;
    if (failure->attempt.calls == NULL &&
        !(run->runner->program->is_called && scenario->earlier_count > 0)) {
        begin_stage(run, STRESS_DIAGNOSING);
        diagnoser_run(run->diagnoser, run->options->diagnosis_seconds, failure);
    }
    if (runner_is_ready(run->runner) && !mistakes_any(failure->diagnosis.mistakes)) {
        begin_stage(run, STRESS_SHRINKING);
        failure_shrink(
            failure, run->runner,
            &(ShrinkOptions){run->options->shrink_seconds, run->slowest_pass, tell_watcher, run});
    }
    failure->needs_boards = scenario->earlier_count > 0 && runner_is_ready(run->runner) &&
                            !failure->is_out_of_time && !failure->is_flaky;
}

static void settle_failure(Stress *run)
{
    StressResult *result = run->result;
    Failure *failure = &result->failure;
    const InputFile *file = run->runner->program->input_file;
    if (failure_exists(failure)) {
        study_failure(run);
    } else {
        result->origin = (Phrase){"a case without the file"};
        result->cases++;
    }
    if (file != NULL) {
        failure_blame_file(failure, file);
    }
    if (run->options->folder != NULL) {
        result->path =
            failure_save(&failure->job.scenario, run->options->folder, &result->not_saved);
    }
    begin_stage(run, STRESS_GATHERING);
    /* The search for a name is over, so it counts even if the gathering is cancelled. */
    const bool is_studied = runner_is_ready(run->runner);
    gather_evidence(run);
    failure->is_studied = is_studied;
}

void stress_run(Runner *runner, const StressOptions *options, StressResult *result)
{
    const Scenario *model = options->scenario;
    const PinnedRules pinned = pinned_rules_of(options->load, model->puzzle);
    *result = (StressResult){.left_out = exclusions_possible(model, pinned)};
    g_autoptr(GPtrArray) saved = list_saved(options->folder, model->puzzle);
    Stress run = {runner, options, result, case_source_for_runs(model, pinned, options->seed),
                  .saved = saved};
    search(&run);
    if (failure_exists(&result->failure) ||
        (runner_is_ready(runner) && runner->program->input_file != NULL)) {
        settle_failure(&run);
    }
    case_source_free(&run.source);
    diagnoser_free(run.diagnoser);
    evidence_free(&run.evidence);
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
        "%s: %s%s%s and %s", counted((int64_t)result->cases, "case").text,
        has_saved ? counted((int64_t)result->saved_cases, "saved failure").text : "",
        has_saved ? ", " : "",
        counted((int64_t)(result->cases - result->saved_cases - result->random_cases), "edge case")
            .text,
        counted((int64_t)result->random_cases, "random one").text);
}
