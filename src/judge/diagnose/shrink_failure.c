#include "shrink_failure.h"

#include "cases/shrink.h"

enum { RERUNS = 2 };

/* A quick report gives shrinking what is left of so many runs, but no fewer than the second number,
 * and no less than a moment. Its random cuts get the time of a few runs. */
enum { RUNS_A_REPORT = 180, LEAST_RUNS = 60, MOMENT_MICROSECONDS = 250000, GAMBLING_RUNS = 12 };

/* The random cuts are long shots, so they get only a share of the time before they must gain. */
enum { PATIENCE_DIVISOR = 10 };

typedef struct {
    Failure *failure;
    Runner *runner;
    const Trials *trials;
    const ShrinkOptions *options;
    size_t last_check;
    Shrinker shrinker;
    gint64 began;
    double timeout; /* of a run, if it is less than the runner's; else 0 */
} Shrinking;

static bool must_stop(void *owner)
{
    Shrinking *work = owner;
    const size_t runs = work->failure->shrink_runs;
    const gint64 spent = g_get_monotonic_time() - work->began;
    work->failure->is_out_of_time =
        (double)spent >= work->options->seconds * G_USEC_PER_SEC ||
        (work->options->is_quick && spent > MOMENT_MICROSECONDS && runs >= LEAST_RUNS &&
         runs + work->trials->items->len >= RUNS_A_REPORT);
    return !runner_is_ready(work->runner) || work->failure->is_out_of_time;
}

static bool next_variant(void *context, Job *job)
{
    Shrinking *work = context;
    Scenario scenario;
    size_t variant = 0;
    while (job->input == NULL && shrinker_next(&work->shrinker, &scenario, &variant)) {
        if (check_of(&scenario) <= work->last_check) {
            *job = job_of_scenario(&scenario, work->shrinker.pinned);
            job->seeks_answer = true;
            job->tag = g_memdup2(&variant, sizeof variant);
        }
        scenario_free(&scenario);
    }
    return job->input != NULL;
}

static bool judge_variant(void *context, const Job *job, Attempt *attempt)
{
    Shrinking *work = context;
    Failure *failure = work->failure;
    const bool fails_alike =
        attempt->verdict == failure->attempt.verdict &&
        !(work->options->is_of_logic && attempt_right_forms(attempt, job, work->trials->forms,
                                                            work->runner->limits.comparison) != 0);
    if (fails_alike) {
        work->shrinker.variant = *(const size_t *)job->tag;
        failure->cuts++;
        failure_set_case(failure, job, attempt);
    } else {
        seen_add(&work->shrinker.rejected, &job->scenario);
    }
    failure->shrink_runs++;
    if (work->trials->watch != NULL) {
        work->trials->watch(work->trials->context);
    }
    return !fails_alike && !must_stop(work);
}

static bool run_variants(void *owner)
{
    Shrinking *work = owner;
    const size_t cuts_before = work->failure->cuts;
    runner_run(work->runner,
               &(Batch){.next = next_variant,
                        .deliver = judge_variant,
                        .context = work,
                        .free_tag = g_free,
                        .timeout = work->timeout,
                        .is_hasty = work->timeout > 0 || work->runner->program->is_file});
    return work->failure->cuts > cuts_before;
}

/* A given case may be unfair. A fair one that fails is worth more, so that is looked for first. */
static void shrink_with_timeout(Shrinking *work, double timeout)
{
    const Job *job = &work->failure->job;
    work->timeout = timeout < work->runner->limits.timeout ? timeout : 0;
    work->shrinker.tolerated = 0;
    shrinker_run(&work->shrinker);
    work->shrinker.tolerated = exclusions_from_stress(&job->scenario, job->pinned);
    if (work->shrinker.tolerated != 0) {
        shrinker_run(&work->shrinker);
    }
}

/* Shrinks under a short time limit, and goes back if the result passes the real one. Returns
 * whether the result stands. */
static bool shrink_hastily(Shrinking *work)
{
    Failure *failure = work->failure;
    Failure original = failure_copy(failure);
    shrink_with_timeout(work, trials_hasty_timeout(work->trials));
    Attempt last = failure->cuts > 0 ? runner_try(work->runner, &failure->job) : (Attempt){0};
    const bool stands = failure->cuts == 0 || last.verdict == VERDICT_TLE;
    if (!stands) {
        failure_set_case(failure, &original.job, &original.attempt);
        failure->cuts = 0;
    } else if (failure->cuts > 0) {
        failure_set_case(failure, &failure->job, &last);
    }
    attempt_free(&last);
    failure_free(&original);
    return stands;
}

static void check_for_flakiness(Failure *failure, Runner *runner, int reruns)
{
    for (; reruns > 0 && !failure->is_flaky; reruns--) {
        Attempt again = runner_try(runner, &failure->job);
        failure->second = again.verdict;
        failure->is_flaky =
            again.verdict != VERDICT_SKIP && again.verdict != failure->attempt.verdict;
        attempt_free(&again);
    }
}

/* A case that fails only after others becomes the last board of them all. */
static void take_in_earlier_calls(Failure *failure, Runner *runner)
{
    const Puzzle *puzzle = failure->job.scenario.puzzle;
    const Registry registry = {&puzzle, 1};
    const LoadOptions options = {.registry = &registry, .puzzle = puzzle, .joins_calls = true};
    Case boards = reader_take_first(reader_open_string(failure->attempt.calls, &options));
    Failure all = {.job = job_of_scenario(&boards.scenario, failure->job.pinned)};
    all.attempt = runner_try(runner, &all.job);
    if (failure_exists(&all)) {
        failure_set_case(failure, &all.job, &all.attempt);
    }
    failure_free(&all);
    case_free(&boards);
}

static void check_for_kept_state(Failure *failure, Runner *runner)
{
    Scenario last = failure->job.scenario;
    last.earlier_count = 0;
    Failure alone = {.job = job_of_scenario(&last, failure->job.pinned)};
    alone.attempt = runner_try(runner, &alone.job);
    if (alone.attempt.verdict == VERDICT_AC) {
        failure->diagnosis.named[failure->diagnosis.count++] = &keeps_state_fault;
    }
    failure_free(&alone);
}

/* A flaky failure is left as it is, since no cut could be trusted. A TLE has had its repeat. */
void failure_shrink(Failure *failure, const Trials *trials, const ShrinkOptions *options)
{
    Runner *runner = trials->runner;
    if (failure->attempt.calls != NULL) {
        take_in_earlier_calls(failure, runner);
    }
    const bool is_slow = failure->attempt.verdict == VERDICT_TLE;
    check_for_flakiness(failure, runner, is_slow || options->seconds == 0 ? 0 : RERUNS);
    if (failure->is_flaky) {
        return;
    }
    Shrinking work = {failure,
                      runner,
                      trials,
                      options,
                      options->keeps_to_check ? check_of(&failure->job.scenario) : NOWHERE,
                      .began = g_get_monotonic_time()};
    work.shrinker =
        (Shrinker){.smallest = &failure->job.scenario,
                   .pinned = failure->job.pinned,
                   .patience = options->is_quick ? GAMBLING_RUNS * MAX(trials->quickest, 0.005)
                                                 : options->seconds / PATIENCE_DIVISOR,
                   .try_variants = run_variants,
                   .must_stop = must_stop,
                   .owner = &work};
    if (!is_slow || (!shrink_hastily(&work) && !options->is_quick)) {
        shrink_with_timeout(&work, runner->limits.timeout);
    }
    seen_free(&work.shrinker.rejected);
    check_for_flakiness(failure, runner, failure->cuts > 0 && !is_slow);
    if (runner->program->is_called && failure->job.scenario.earlier_count > 0 &&
        !failure->is_flaky) {
        check_for_kept_state(failure, runner);
    }
}
