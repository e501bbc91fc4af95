/* One process for many cases, as a judge that calls a method has. */
#include "pool.h"

#include <string.h>

/* Where the line after the first `count` begins, or NULL if fewer are complete. */
static const char *after_lines(const char *text, size_t count)
{
    for (; count > 0 && text != NULL; count--) {
        text = strchr(text, '\n');
        text = text == NULL ? NULL : text + 1;
    }
    return text;
}

typedef struct {
    JobSlot all;     /* its job holds those that wait, up to... */
    size_t end;      /* ...the one of this number */
    size_t calls;    /* those of the jobs that have passed */
    size_t answered; /* the bytes of their answers */
} Sharing;

static void join_waiting_jobs(Pool *pool, Sharing *sharing)
{
    Job *all = &sharing->all.job;
    GString *expected = g_string_new(NULL);
    all->input = g_string_new(NULL);
    for (sharing->end = pool->started; sharing->end < pool->fetched || pool_fetch(pool);
         sharing->end++) {
        const Job *job = &slot_of(pool, sharing->end)->job;
        if (job->expected != NULL && job_calls(job) == 0) {
            break; /* a case of another puzzle */
        }
        g_string_append(all->input, job->expected == NULL ? "" : job->input->str);
        g_string_append(expected, job->expected == NULL ? "" : job->expected);
    }
    all->expected = g_string_free(expected, FALSE);
}

/* Delivers the jobs that the answers so far get right. Returns whether the next is still open. The
 * last waits for the process to end well. */
static bool deliver_answered(Pool *pool, Sharing *sharing, const char *answers, double seconds)
{
    const bool has_passed = sharing->all.is_done && sharing->all.attempt.verdict == VERDICT_AC;
    const size_t known = MIN(sharing->answered, strlen(answers));
    size_t fresh = 0;
    while (after_lines(answers + known, fresh + 1) != NULL) {
        fresh++;
    }
    for (answers += known; pool->started < sharing->end && pool_goes_on(pool); pool->started++) {
        JobSlot *slot = slot_of(pool, pool->started);
        const char *next = after_lines(answers, job_calls(&slot->job));
        if (next == NULL || (pool->started + 1 == sharing->end && !has_passed)) {
            return true;
        }
        g_autofree char *answer = g_strndup(answers, (gsize)(next - answers));
        const bool is_run = slot->job.expected != NULL;
        if (is_run && !job_accepts(&slot->job, answer, pool->runner->limits.comparison, NULL)) {
            return false;
        }
        slot_settle(slot, is_run ? VERDICT_AC : VERDICT_SKIP, answer);
        slot->attempt.seconds = seconds / (double)MAX(fresh, 1);
        sharing->calls += job_calls(&slot->job);
        sharing->answered += strlen(answer);
        answers = next;
        pool_deliver(pool, slot);
    }
    return false;
}

/* Runs the cases up to the slot's in one process again, and takes a failure on that very case for
 * the slot's. Memory and output that merely pile up over the calls are no fault of it. */
static void blame_earlier_calls(Pool *pool, Sharing *sharing, JobSlot *slot)
{
    Job *all = &sharing->all.job;
    const size_t calls = sharing->calls + job_calls(&slot->job);
    g_string_truncate(all->input, (gsize)(after_lines(all->input->str, calls) - all->input->str));
    Attempt again = pool_run_alone(pool, all);
    const char *own = pool_goes_on(pool) ? after_lines(again.output, sharing->calls) : NULL;
    const bool has_ended = again.verdict == VERDICT_WA || again.verdict == VERDICT_AC;
    if (own == NULL || again.excess.text[0] != '\0' ||
        (has_ended &&
         job_accepts(&slot->job, own, pool->runner->limits.comparison, &again.difference))) {
        attempt_free(&again);
        return;
    }
    memmove(again.output, own, strlen(own) + 1);
    g_clear_pointer(&again.prints, g_free); /* they are those of all the boards */
    again.calls = g_strdup(all->input->str);
    attempt_free(&slot->attempt);
    slot->attempt = again;
}

/* The case at which the process failed gets one of its own, which pins a crash or a hang on it.
 */
static void find_failing_call(Pool *pool, Sharing *sharing)
{
    JobSlot *slot = slot_of(pool, pool->started);
    if (sharing->all.job.input->len == 0 || slot->job.expected == NULL) {
        return;
    }
    pool_try_again(pool, slot);
    if (slot->attempt.verdict == VERDICT_AC && sharing->calls > 0 && pool_goes_on(pool)) {
        blame_earlier_calls(pool, sharing, slot);
    }
    slot->is_done = slot->is_final = true;
    pool->started++;
}

/* A judge stops at the first failure, so from there on each case has a process to itself. */
void pool_share_process(Pool *pool)
{
    Sharing sharing = {0};
    join_waiting_jobs(pool, &sharing);
    g_autoptr(GString) answers = g_string_new(NULL);
    double since = pool_read_clock(pool);
    bool is_open =
        sharing.all.job.input->len > 0 && pool_goes_on(pool) && pool_start_run(pool, &sharing.all);
    pool->is_sharing = is_open;
    while (is_open && !sharing.all.is_done && pool_goes_on(pool)) {
        pool_serve_runs(pool, GLANCE_SECONDS);
        if (sharing.all.is_done) {
            g_string_assign(answers, sharing.all.attempt.output);
        } else {
            run_read_answers(&pool->lanes[0].run, answers);
        }
        const size_t started = pool->started;
        const double now = pool->clock;
        is_open = deliver_answered(pool, &sharing, answers->str, now - since);
        since = pool->started > started ? now : since;
    }
    pool_end_runs(pool);
    if (pool->started < sharing.end && pool_goes_on(pool)) {
        pool->is_sharing = false;
        find_failing_call(pool, &sharing);
    }
    job_free(&sharing.all.job);
    attempt_free(&sharing.all.attempt);
}
