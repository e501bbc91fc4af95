/* One poll loop that keeps several runs going, and hands their results over in order. */
#include "attempt.h"
#include "false_start.h"

#include "clock.h"
#include "serpentine/core/memory.h"

#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

/* How far the work may get ahead of a slow run whose result is due first. */
enum { SLOTS_PER_JOB = 32, MAX_HELD_BYTES = 64 * 1024 * 1024 };

/* How often to look at the Progress, and at a process whose exit cannot be polled for. */
static const double glance_seconds = 0.025;
static const double blind_glance_seconds = 0.001;

/* The most that one absence counts for. While a callback blocks, or Ctrl+Z has stopped us, nobody
 * serves the pipes, and that must not cost a correct program its time. */
static const double max_absence_seconds = 0.1;

typedef struct {
    Job job;
    Attempt attempt;
    bool is_done;
} Slot;

typedef struct {
    Child child;
    Slot *slot;
    double began;
} Run;

typedef struct {
    const Program *program;
    const Batch *batch;
    Diagnostic *error;
    BatchEnd end;

    /* A ring. Jobs are numbered as they come: delivered <= started <= fetched. */
    Slot *slots;
    size_t slot_count;
    size_t delivered;
    size_t started;
    size_t fetched;
    size_t held_bytes;
    bool is_exhausted;
    bool is_proven; /* a run has shown that the command starts */

    Run *runs;
    struct pollfd *watches;
    size_t run_count;
    size_t max_runs;

    double clock;
    double last_reading;
} Pool;

static size_t processor_count(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef CPU_COUNT
    cpu_set_t allowed;
    count = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : count;
#endif
    return count < 1 ? 1 : (size_t)count;
}

static double read_clock(Pool *pool)
{
    const double reading = clock_seconds();
    const double passed = reading - pool->last_reading;
    pool->last_reading = reading;
    pool->clock += passed < max_absence_seconds ? passed : max_absence_seconds;
    return pool->clock;
}

static Slot *slot_of(const Pool *pool, size_t number)
{
    return &pool->slots[number % pool->slot_count];
}

static bool goes_on(Pool *pool)
{
    if (pool->end == BATCH_DONE && progress_is_cancelled(pool->batch->progress)) {
        pool->end = BATCH_CANCELLED;
    }
    return pool->end == BATCH_DONE;
}

/* Returns whether a job stands ready to start. */
static bool fetch(Pool *pool)
{
    const bool has_room =
        pool->fetched - pool->delivered < pool->slot_count && pool->held_bytes < MAX_HELD_BYTES;
    if (pool->started == pool->fetched && has_room && !pool->is_exhausted && goes_on(pool)) {
        Slot *slot = slot_of(pool, pool->fetched);
        *slot = (Slot){0};
        pool->is_exhausted = !pool->batch->next(pool->batch->context, &slot->job);
        if (!pool->is_exhausted) {
            pool->fetched++;
            pool->held_bytes += slot->job.input.length;
        }
    }
    return pool->started < pool->fetched && goes_on(pool);
}

static void start_run(Pool *pool, Slot *slot)
{
    Run *run = &pool->runs[pool->run_count];
    *run = (Run){.slot = slot, .began = read_clock(pool)};
    const int failure = child_start(&run->child, pool->program->arguments, &slot->job.input);
    if (failure == 0) {
        pool->run_count++;
        pool->started++;
    } else if (is_shortage(failure) && pool->run_count > 0) {
        pool->max_runs = pool->run_count;
    } else {
        false_start_explain(pool->program, failure, pool->error);
        pool->end = is_shortage(failure) ? BATCH_FAILED : BATCH_CANNOT_START;
    }
}

/* Fetching comes first, so that the next job is prepared while the others run. */
static void start_runs(Pool *pool)
{
    while (fetch(pool) && pool->run_count < pool->max_runs) {
        Slot *slot = slot_of(pool, pool->started);
        if (slot->job.expected != NULL) {
            start_run(pool, slot);
        } else {
            slot->attempt = attempt_skipped();
            slot->is_done = true;
            pool->started++;
        }
    }
}

static void release_first(Pool *pool)
{
    Slot *slot = slot_of(pool, pool->delivered++);
    pool->held_bytes -= slot->job.input.length;
    job_free(&slot->job);
    attempt_free(&slot->attempt);
}

/* Returns whether there was a result to deliver. */
static bool deliver_first(Pool *pool)
{
    Slot *slot = slot_of(pool, pool->delivered);
    if (pool->delivered == pool->started || !slot->is_done || !goes_on(pool)) {
        return false;
    }
    if (!pool->is_proven && false_start_detect(pool->program, &slot->attempt, pool->error)) {
        pool->end = BATCH_CANNOT_START;
        return false;
    }
    pool->is_proven = pool->is_proven || slot->attempt.verdict != VERDICT_SKIP;
    if (!pool->batch->deliver(pool->batch->context, &slot->job, &slot->attempt)) {
        pool->end = BATCH_STOPPED;
    }
    release_first(pool);
    return true;
}

static void wait_for_runs(Pool *pool, bool is_in_a_hurry)
{
    const double now = read_clock(pool);
    double wait = is_in_a_hurry ? 0 : glance_seconds;
    for (size_t i = 0; i < pool->run_count; i++) {
        const Run *run = &pool->runs[i];
        const bool is_watched = child_watch(&run->child, &pool->watches[i * WATCH_COUNT]);
        const double left =
            is_watched ? run->began + pool->program->timeout - now : blind_glance_seconds;
        wait = left < wait ? left : wait;
    }
    /* After a failure, such as EINTR, nothing counts as ready and the loop comes round again. */
    poll(pool->watches, pool->run_count * WATCH_COUNT, wait > 0 ? (int)(wait * 1000 + 0.999) : 0);
}

static void finish_run(Pool *pool, Run *run, double seconds, bool timed_out)
{
    Slot *slot = run->slot;
    Remains remains = child_end(&run->child);
    slot->attempt =
        attempt_judge(&remains, timed_out, slot->job.expected, pool->program->comparison);
    slot->attempt.seconds = seconds;
    slot->is_done = true;
    remains_free(&remains);
    *run = pool->runs[--pool->run_count];
}

/* Backwards, because the last run takes the place of one that finishes. */
static void serve_runs(Pool *pool)
{
    const double now = read_clock(pool);
    for (size_t i = pool->run_count; i-- > 0;) {
        Run *run = &pool->runs[i];
        const double seconds = now - run->began;
        const bool has_exited = child_serve(&run->child, &pool->watches[i * WATCH_COUNT]);
        if (has_exited || seconds >= pool->program->timeout ||
            remains_overflow(&run->child.remains)) {
            finish_run(pool, run, seconds, !has_exited);
        }
    }
}

static void close_pool(Pool *pool)
{
    for (size_t i = 0; i < pool->run_count; i++) {
        Remains remains = child_end(&pool->runs[i].child);
        remains_free(&remains);
    }
    while (pool->delivered < pool->fetched) {
        if (pool->batch->discard != NULL) {
            pool->batch->discard(pool->batch->context, &slot_of(pool, pool->delivered)->job);
        }
        release_first(pool);
    }
    free(pool->slots);
    free(pool->runs);
    free(pool->watches);
}

BatchEnd program_run_batch(const Program *program, const Batch *batch, Diagnostic *error)
{
    const size_t jobs = program->jobs == 0 ? processor_count() : program->jobs;
    Pool pool = {
        .program = program,
        .batch = batch,
        .error = error,
        .slots = memory_new(jobs * SLOTS_PER_JOB, sizeof *pool.slots),
        .slot_count = jobs * SLOTS_PER_JOB,
        .runs = memory_new(jobs, sizeof *pool.runs),
        .watches = memory_new(jobs * WATCH_COUNT, sizeof *pool.watches),
        .max_runs = jobs,
    };
    /* One result a round, so that the runs are served however long a row of results waits. */
    while (!(pool.is_exhausted && pool.delivered == pool.fetched) && goes_on(&pool)) {
        start_runs(&pool);
        const bool has_delivered = deliver_first(&pool);
        if (pool.run_count > 0 && goes_on(&pool)) {
            wait_for_runs(&pool, has_delivered);
            serve_runs(&pool);
        }
    }
    close_pool(&pool);
    return pool.end;
}
