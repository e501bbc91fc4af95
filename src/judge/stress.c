#include "saved.h"

#include "clock.h"
#include "serpentine/core/edit.h"
#include "serpentine/judge/case_pair.h"
#include "serpentine/judge/series.h"

#include <stdlib.h>

/* Short enough to be typed back in. */
enum { SEED_COUNT = 1000000 };

enum { RERUNS = 2, SIZES_PER_SWEEP = 200 };

typedef struct {
    Hunt hunt;
    SavedFailures saved;
    Series series;
    Evidence evidence;
    size_t offered; /* in this stage */
    size_t randoms;
    double deadline; /* of gathering */
} Search;

StressOptions stress_options(const Program *program, const LoadOptions *load,
                             const Scenario *scenario)
{
    Random random = {(uint64_t)(clock_seconds() * 1e9)};
    return (StressOptions){
        .program = program,
        .load = load,
        .scenario = scenario,
        .seed = random_next(&random) % SEED_COUNT,
        .cases = DEFAULT_STRESS_CASES,
        .shrink_seconds = DEFAULT_SHRINK_SECONDS,
        .evidence_seconds = DEFAULT_EVIDENCE_SECONDS,
    };
}

static bool make_trial(Search *search, Trial *trial)
{
    const StressOptions *options = search->hunt.options;
    Phrase name;
    if (options->is_given) {
        *trial = (Trial){.kind = TRIAL_GIVEN, .origin = {"the given case"}};
        scenario_copy(&trial->scenario, options->scenario);
        return true;
    }
    if (saved_failures_next(&search->saved, &search->hunt, trial)) {
        trial->kind = TRIAL_SAVED;
        return true;
    }
    if (series_next_edge(&search->series, &trial->scenario, &name)) {
        trial->kind = TRIAL_EDGE;
        format_into(trial->origin.text, sizeof trial->origin.text, "the edge case '%s'", name.text);
        return true;
    }
    const size_t index = search->randoms++;
    trial->kind = TRIAL_RANDOM;
    format_into(trial->origin.text, sizeof trial->origin.text, "random case %zu", index + 1);
    return series_next_random(&search->series, index, options->cases - (search->offered - index),
                              &trial->scenario);
}

static bool next_to_search(void *context, Job *job)
{
    Search *search = context;
    const StressOptions *options = search->hunt.options;
    Trial trial = {0};
    if (search->offered == (options->is_given ? 1 : options->cases) ||
        !make_trial(search, &trial)) {
        return false;
    }
    search->offered++;
    trial_to_job(&trial, job);
    return true;
}

static void observe(Search *search, const Job *job, const Attempt *attempt)
{
    const Trial *trial = job->tag;
    evidence_add(&search->evidence, &trial->scenario, attempt,
                 search->hunt.options->program->comparison);
    search->hunt.result->evidence_cases++;
}

static bool judge_searched(void *context, const Job *job, Attempt *attempt)
{
    Search *search = context;
    StressResult *result = search->hunt.result;
    const Trial *trial = job->tag;
    result->cases++;
    result->saved_cases += trial->kind == TRIAL_SAVED;
    result->edge_cases += trial->kind == TRIAL_EDGE;
    progress_set(search->hunt.progress, result->cases, search->hunt.options->cases);

    observe(search, job, attempt);
    if (attempt->verdict != VERDICT_AC) {
        hunt_keep(&search->hunt, job, attempt);
        result->failure.origin = trial->origin;
    } else if (attempt->seconds > search->hunt.slowest_pass) {
        search->hunt.slowest_pass = attempt->seconds;
    }
    trial_discard(NULL, job);
    hunt_report(&search->hunt);
    return !result->has_failure;
}

/* There may be time for few cases, so the sizes sweep up and start again. */
static bool next_to_gather(void *context, Job *job)
{
    Search *search = context;
    Trial trial = {0};
    Phrase name;
    const size_t place = search->offered++ % SIZES_PER_SWEEP;
    if (search->offered > search->hunt.options->cases ||
        !(series_next_edge(&search->series, &trial.scenario, &name) ||
          series_next_random(&search->series, place, SIZES_PER_SWEEP, &trial.scenario))) {
        return false;
    }
    trial_to_job(&trial, job);
    return true;
}

/* It stops when another run as slow as this one would end too late. */
static bool judge_gathered(void *context, const Job *job, Attempt *attempt)
{
    Search *search = context;
    observe(search, job, attempt);
    trial_discard(NULL, job);
    hunt_report(&search->hunt);
    return clock_seconds() + attempt->seconds < search->deadline;
}

static BatchEnd run_batch(Search *search, Batch batch)
{
    batch.discard = trial_discard;
    batch.context = search;
    batch.progress = search->hunt.progress;
    search->offered = 0;
    const BatchEnd end =
        program_run_batch(search->hunt.options->program, &batch, &search->hunt.result->error);
    return end == BATCH_STOPPED ? BATCH_DONE : end;
}

static void begin_stage(const Hunt *hunt, StressStage stage)
{
    hunt->result->stage = stage;
    progress_set(hunt->progress, 0, 0);
    hunt_report(hunt);
}

static BatchEnd check_for_flakiness(const Hunt *hunt, int reruns)
{
    Failure *failure = &hunt->result->failure;
    BatchEnd end = BATCH_DONE;
    for (; reruns > 0 && end == BATCH_DONE && !failure->is_flaky; reruns--) {
        end = hunt_rerun(hunt, &failure->second);
        failure->is_flaky = failure->second != failure->attempt.verdict;
    }
    return end;
}

/* A flaky failure is left as it is, since no cut could be trusted. */
static BatchEnd settle_failure(const Hunt *hunt)
{
    Failure *failure = &hunt->result->failure;
    const bool is_slow = failure->attempt.verdict == VERDICT_TLE;
    begin_stage(hunt, STRESS_SHRINKING);
    BatchEnd end = check_for_flakiness(hunt, is_slow ? 1 : RERUNS);
    if (end == BATCH_DONE && !failure->is_flaky) {
        end = hunt_shrink(hunt);
    }
    if (end == BATCH_DONE && failure->cuts > 0 && !is_slow) {
        end = check_for_flakiness(hunt, 1);
    }
    if (hunt->options->folder != NULL) {
        failure->path =
            failure_save(&failure->scenario, hunt->options->folder, &failure->not_saved);
    }
    begin_stage(hunt, STRESS_GATHERING);
    return end;
}

static BatchEnd gather_evidence(Search *search)
{
    const double seconds = search->hunt.options->evidence_seconds;
    BatchEnd end = BATCH_DONE;
    if (seconds > 0) {
        search->deadline = clock_seconds() + seconds;
        end = run_batch(search, (Batch){.next = next_to_gather, .deliver = judge_gathered});
        search->hunt.result->findings = evidence_findings(&search->evidence);
    }
    return end;
}

BatchEnd stress_run(const StressOptions *options, Progress *progress, StressResult *result)
{
    Scenario model;
    scenario_copy(&model, options->scenario);
    scenario_set_title(&model, NULL);
    const Pins pins = pins_of(options->load, model.puzzle);
    *result = (StressResult){.left_out = doubts_possible(&model, pins)};
    Search search = {
        .hunt = {.options = options, .progress = progress, .result = result, .pins = pins},
        .series = {.model = &model, .pins = pins, .random = {options->seed}},
    };
    saved_failures_init(&search.saved, options->folder, model.puzzle);

    BatchEnd end = run_batch(&search, (Batch){.next = next_to_search, .deliver = judge_searched});
    if (result->has_failure) {
        end = settle_failure(&search.hunt);
        end = end == BATCH_DONE ? gather_evidence(&search) : end;
    }
    saved_failures_free(&search.saved);
    series_free(&search.series);
    evidence_free(&search.evidence);
    scenario_free(&model);
    return end;
}

void stress_result_free(StressResult *result)
{
    scenario_free(&result->failure.scenario);
    free(result->failure.expected);
    attempt_free(&result->failure.attempt);
    free(result->failure.path);
    *result = (StressResult){0};
}
