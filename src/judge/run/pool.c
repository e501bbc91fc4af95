/* The one loop that keeps several runs going, and hands their results over in order. */
#include "pool.h"

#include "program_errors.h"

#include "serpentine/judge/case_source.h"

#include <errno.h>

/* How far the work may get ahead of a slow run whose result is due first. */
enum { SLOTS_PER_JOB = 32, MAX_HELD_BYTES = 64 * 1024 * 1024 };

/* The most that one absence counts for. While a callback blocks, or Ctrl+Z has stopped us, nobody
 * serves the pipes, and that must not cost a correct program its time. */
static const double max_absence_seconds = 0.1;

/* The share of the time limit from which the smallest case counts as just as slow. */
static const double slow_share = 0.75;

/* A called program gets a new process after so many cases, which is more than a judge has. */
enum { MOST_CASES_A_PROCESS = 1000 };

double pool_read_clock(Pool *pool)
{
    const double reading = (double)g_get_monotonic_time() / G_USEC_PER_SEC;
    const double passed = reading - pool->last_reading;
    pool->last_reading = reading;
    pool->clock += passed < max_absence_seconds ? passed : max_absence_seconds;
    return pool->clock;
}

bool runner_is_ready(Runner *runner)
{
    if (runner->state == RUNNER_READY && progress_is_cancelled(runner->progress)) {
        runner->state = RUNNER_CANCELLED;
    }
    return runner->state == RUNNER_READY;
}

bool pool_goes_on(const Pool *pool)
{
    return !pool->is_stopped && runner_is_ready(pool->runner);
}

static size_t input_bytes(const Job *job)
{
    return job->input == NULL ? 0 : job->input->len;
}

bool pool_fetch(Pool *pool)
{
    if (pool->fetched - pool->delivered == pool->slot_count || pool->held_bytes >= MAX_HELD_BYTES ||
        pool->is_exhausted || !pool_goes_on(pool)) {
        return false;
    }
    JobSlot *slot = slot_of(pool, pool->fetched);
    *slot = (JobSlot){0};
    pool->is_exhausted = !pool->batch->next(pool->batch->context, &slot->job);
    if (!pool->is_exhausted) {
        pool->fetched++;
        pool->held_bytes += input_bytes(&slot->job);
    }
    return !pool->is_exhausted;
}

/* Where the runs' folders go. NULL, with the pool ended, if there is no such place. */
static const char *find_scratch(Pool *pool)
{
    if (pool->runner->program->scratch != NULL) {
        return pool->runner->program->scratch->path;
    }
    pool->scratch = pool->scratch == NULL ? scratch_new(&pool->runner->error) : pool->scratch;
    pool->runner->state = pool->scratch == NULL ? RUNNER_FAILED : pool->runner->state;
    return pool->scratch == NULL ? NULL : pool->scratch->path;
}

bool pool_start_run(Pool *pool, JobSlot *slot)
{
    Run run = {.program = pool->runner->program,
               .limits = pool->runner->limits,
               .job = &slot->job,
               .children = pool->children,
               .began = pool_read_clock(pool),
               .tells_loop = pool->batch->timeout == 0};
    run.limits.timeout = pool->batch->timeout > 0 ? pool->batch->timeout : run.limits.timeout;
    const char *scratch = run_needs_folder(&run) ? find_scratch(pool) : "";
    if (scratch == NULL) {
        return false;
    }
    const int failure = run_start(&run, scratch);
    if (failure == 0) {
        /* A run that has had no company so far is the only one. */
        if (pool->run_count > 0) {
            slot->had_company = pool->lanes[0].slot->had_company = true;
        }
        pool->lanes[pool->run_count++] = (Lane){run, slot};
        return true;
    }
    const bool is_shortage = failure == EAGAIN || failure == ENOMEM || failure == EMFILE ||
                             failure == ENFILE || failure == ENOSPC;
    if (is_shortage && pool->run_count > 0) {
        pool->max_runs = pool->run_count;
    } else {
        program_explain_failed_start(pool->runner->program, failure, &pool->runner->error);
        pool->runner->state = is_shortage ? RUNNER_FAILED : RUNNER_CANNOT_START;
    }
    return false;
}

void slot_settle(JobSlot *slot, Verdict verdict, const char *output)
{
    slot->attempt =
        (Attempt){.verdict = verdict, .output = g_strdup(output), .errors = g_strdup("")};
    slot->is_done = true;
}

/* Fetching comes first, so that the next job is prepared while the others run. */
static void start_runs(Pool *pool)
{
    while ((pool->started < pool->fetched || pool_fetch(pool)) && pool_goes_on(pool) &&
           pool->run_count < pool->max_runs) {
        JobSlot *slot = slot_of(pool, pool->started);
        if (slot->job.expected == NULL ||
            (job_calls(&slot->job) > 1 && !pool->runner->program->is_called)) {
            slot_settle(slot, VERDICT_SKIP, "");
        }
        pool->started += slot->is_done || pool_start_run(pool, slot);
    }
}

static void finish_run(Pool *pool, Lane *lane)
{
    lane->slot->attempt = run_finish(&lane->run, pool->clock);
    lane->slot->is_done = true;
    *lane = pool->lanes[--pool->run_count];
}

void pool_serve_runs(Pool *pool, double most_seconds)
{
    double now = pool_read_clock(pool);
    for (size_t i = 0; i < pool->run_count; i++) {
        const Run *run = &pool->lanes[i].run;
        most_seconds = MIN(most_seconds, run->began + run->due - now);
    }
    child_set_wait(pool->children, most_seconds);
    now = pool_read_clock(pool);
    /* Backwards, because the last run takes the place of one that finishes. */
    for (size_t i = pool->run_count; i-- > 0;) {
        if (run_is_over(&pool->lanes[i].run, now)) {
            finish_run(pool, &pool->lanes[i]);
        }
    }
}

void pool_end_runs(Pool *pool)
{
    while (pool->run_count > 0) {
        finish_run(pool, &pool->lanes[0]);
    }
}

static void finish_all_runs(Pool *pool)
{
    while (pool->run_count > 0 && pool_goes_on(pool)) {
        pool_serve_runs(pool, GLANCE_SECONDS);
    }
}

Attempt pool_run_alone(Pool *pool, const Job *job)
{
    JobSlot slot = {.job = *job};
    finish_all_runs(pool);
    if (pool_goes_on(pool) && pool_start_run(pool, &slot)) {
        finish_all_runs(pool);
        pool_end_runs(pool);
    }
    return slot.attempt;
}

static bool is_slow_on_smallest(Pool *pool, const Puzzle *puzzle)
{
    Scenario smallest;
    if (puzzle != pool->timed_puzzle && smallest_case(puzzle, &smallest)) {
        Job job = job_of_scenario(&smallest, 0);
        Attempt attempt = pool_run_alone(pool, &job);
        pool->timed_puzzle = puzzle;
        pool->is_smallest_slow = attempt.seconds >= slow_share * pool->runner->limits.timeout;
        attempt_free(&attempt);
        job_free(&job);
        scenario_free(&smallest);
    }
    return puzzle == pool->timed_puzzle && pool->is_smallest_slow;
}

static bool needs_second_try(const Pool *pool, const JobSlot *slot)
{
    const Verdict verdict = slot->attempt.verdict;
    return !pool->batch->is_hasty && !slot->is_final && verdict != VERDICT_AC &&
           (slot->had_company || (verdict == VERDICT_TLE && !slot->job.expects_timeout));
}

void pool_try_again(Pool *pool, JobSlot *slot)
{
    Attempt *attempt = &slot->attempt;
    attempt_free(attempt);
    *attempt = pool_run_alone(pool, &slot->job);
    if (attempt->verdict == VERDICT_AC && slot->had_company && pool->max_runs > 1) {
        attempt->failed_beside_others = pool->runner->has_fallen_back = true;
        pool->max_runs = pool->runner->limits.jobs = 1;
    } else if (attempt->verdict == VERDICT_TLE && pool->batch->times_smallest) {
        attempt->timeout.is_as_slow_on_smallest =
            is_slow_on_smallest(pool, slot->job.scenario.puzzle);
    }
}

static void release_first(Pool *pool)
{
    JobSlot *slot = slot_of(pool, pool->delivered++);
    pool->held_bytes -= input_bytes(&slot->job);
    if (pool->batch->free_tag != NULL) {
        pool->batch->free_tag(slot->job.tag);
    }
    job_free(&slot->job);
    attempt_free(&slot->attempt);
}

/* The result that is due, or NULL if it is not there yet. */
static JobSlot *first_if_done(const Pool *pool)
{
    JobSlot *slot = slot_of(pool, pool->delivered);
    return pool->delivered < pool->started && slot->is_done ? slot : NULL;
}

/* Whether an attempt counts: the pool goes on, and a shell has not just said that it found nothing.
 */
static bool has_started(Pool *pool, const Attempt *attempt)
{
    Runner *runner = pool->runner;
    if (pool_goes_on(pool) && !pool->is_proven &&
        program_never_ran(runner->program, attempt, &runner->error)) {
        runner->state = RUNNER_CANNOT_START;
    }
    pool->is_proven |= attempt->verdict != VERDICT_SKIP && attempt->verdict != VERDICT_TLE;
    return pool_goes_on(pool);
}

void pool_deliver(Pool *pool, JobSlot *slot)
{
    if (needs_second_try(pool, slot)) {
        pool_try_again(pool, slot);
    }
    if (!has_started(pool, &slot->attempt)) {
        return;
    }
    pool->is_stopped = !pool->batch->deliver(pool->batch->context, &slot->job, &slot->attempt);
    release_first(pool);
}

/* One result a round, so that the runs are served however long a row of results waits. */
static void do_round(Pool *pool)
{
    JobSlot *first = first_if_done(pool);
    if (first == NULL || !needs_second_try(pool, first)) {
        start_runs(pool);
        first = first_if_done(pool);
    }
    if (first != NULL) {
        pool_deliver(pool, first);
    }
    if (pool->run_count > 0 && pool_goes_on(pool)) {
        pool_serve_runs(pool, first == NULL ? GLANCE_SECONDS : 0);
    }
}

/* ---- A batch ---- */

static void close_pool(Pool *pool)
{
    pool_end_runs(pool);
    child_set_free(pool->children);
    g_clear_pointer(&pool->scratch, scratch_free);
    while (pool->delivered < pool->fetched) {
        release_first(pool);
    }
    g_free(pool->slots);
    g_free(pool->lanes);
}

void runner_run(Runner *runner, const Batch *batch)
{
    const size_t jobs = limits_jobs(&runner->limits);
    const bool is_sharing = batch->shares_process && runner->program->is_called;
    const size_t slot_count = is_sharing ? MOST_CASES_A_PROCESS : jobs * SLOTS_PER_JOB;
    Pool pool = {
        .runner = runner,
        .batch = batch,
        .slots = g_new0(JobSlot, slot_count),
        .slot_count = slot_count,
        .is_sharing = is_sharing,
        .children = child_set_new(),
        .lanes = g_new0(Lane, jobs),
        .max_runs = jobs,
    };
    while (!(pool.is_exhausted && pool.delivered == pool.fetched) && pool_goes_on(&pool)) {
        (pool.is_sharing ? pool_share_process : do_round)(&pool);
    }
    close_pool(&pool);
}

/* Its slot borrows the job. */
Attempt runner_try(Runner *runner, const Job *job)
{
    Pool pool = {.runner = runner,
                 .batch = &(Batch){0},
                 .children = child_set_new(),
                 .lanes = g_new0(Lane, 1),
                 .max_runs = 1};
    JobSlot slot = {.job = *job, .attempt = pool_run_alone(&pool, job)};
    if (needs_second_try(&pool, &slot)) {
        pool_try_again(&pool, &slot);
    }
    if (!has_started(&pool, &slot.attempt)) {
        attempt_free(&slot.attempt);
        slot_settle(&slot, VERDICT_SKIP, "");
    }
    close_pool(&pool);
    return slot.attempt;
}
