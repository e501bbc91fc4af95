/* A batch under way: its jobs, and the runs that work on them. pool.c gives each job a process of
 * its own, and shared_process.c gives many of them one. */
#pragma once

#include "run.h"
#include "scratch.h"

/* How often to look at the Progress. */
#define GLANCE_SECONDS 0.025

typedef struct {
    Job job;
    Attempt attempt;
    bool is_done;
    bool had_company; /* another run overlapped with its own */
    bool is_final;    /* it has had its second try */
} JobSlot;

typedef struct {
    Run run;
    JobSlot *slot;
} Lane;

typedef struct {
    Runner *runner;
    const Batch *batch;

    /* A ring. Jobs are numbered as they come: delivered <= started <= fetched. */
    JobSlot *slots;
    size_t slot_count;
    size_t delivered;
    size_t started;
    size_t fetched;
    size_t held_bytes;
    bool is_exhausted;
    bool is_stopped; /* by the batch's `deliver` */
    bool is_proven;  /* a run has shown that the command starts */
    bool is_sharing; /* the jobs still go to one process */

    ChildSet *children;
    Scratch *scratch; /* for a command, which has none of its own; NULL until a run needs it */
    Lane *lanes;
    size_t run_count;
    size_t max_runs;

    const Puzzle *timed_puzzle; /* the last whose smallest case was tried */
    bool is_smallest_slow;

    double clock;
    double last_reading;
} Pool;

static inline JobSlot *slot_of(const Pool *pool, size_t number)
{
    return &pool->slots[number % pool->slot_count];
}

/* Its boards, if its judge calls a method on each; else 0. */
static inline size_t job_calls(const Job *job)
{
    const Puzzle *puzzle = job->scenario.puzzle;
    return puzzle == NULL || puzzle->judging.method == NULL ? 0 : job->scenario.earlier_count + 1;
}

/* For a job that has no run of its own. */
void slot_settle(JobSlot *slot, Verdict verdict, const char *output);

double pool_read_clock(Pool *pool);
bool pool_goes_on(const Pool *pool);

/* Returns whether there was another job, and room for it. */
bool pool_fetch(Pool *pool);
bool pool_start_run(Pool *pool, JobSlot *slot);

/* Waits for something to happen to the runs, and finishes those that are over. */
void pool_serve_runs(Pool *pool, double most_seconds);
void pool_end_runs(Pool *pool);

/* The runs under way end by themselves first: killed, they might leave a lock or half a file. */
Attempt pool_run_alone(Pool *pool, const Job *job);
void pool_try_again(Pool *pool, JobSlot *slot);

/* Hands over the result that is due. */
void pool_deliver(Pool *pool, JobSlot *slot);

/* shared_process.c: runs the jobs that wait in one process, until one of them fails. */
void pool_share_process(Pool *pool);
