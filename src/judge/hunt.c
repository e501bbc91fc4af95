#include "hunt.h"

#include "serpentine/core/memory.h"
#include "serpentine/judge/case_pair.h"

#include <stdlib.h>

void hunt_report(const Hunt *hunt)
{
    if (hunt->options->watch != NULL) {
        hunt->options->watch(hunt->options->context, hunt->result);
    }
}

void trial_to_job(const Trial *trial, Job *job)
{
    CasePair pair;
    case_pair_init(&pair, &trial->scenario, false);
    *job = (Job){
        .input = pair.input,
        .expected = buffer_take(&pair.answer),
        .tag = memory_copy(trial, 1, sizeof *trial),
    };
}

void trial_discard(void *context, const Job *job)
{
    (void)context;
    Trial *trial = job->tag;
    scenario_free(&trial->scenario);
    free(trial);
}

void hunt_keep(const Hunt *hunt, const Job *job, Attempt *attempt)
{
    const Trial *trial = job->tag;
    Failure *failure = &hunt->result->failure;
    scenario_free(&failure->scenario);
    free(failure->expected);
    attempt_free(&failure->attempt);

    scenario_copy(&failure->scenario, &trial->scenario);
    failure->expected = memory_copy_string(job->expected);
    failure->attempt = *attempt;
    failure->doubts = doubts_about(&failure->scenario, hunt->pins);
    *attempt = (Attempt){0};
    hunt->result->has_failure = true;
}

BatchEnd hunt_rerun(const Hunt *hunt, Verdict *verdict)
{
    const Failure *failure = &hunt->result->failure;
    Buffer input = {0};
    failure->scenario.puzzle->format(&failure->scenario, &input);
    Attempt attempt;
    const BatchEnd end = program_run_once(hunt->options->program, input.data, failure->expected,
                                          hunt->progress, &attempt, &hunt->result->error);
    *verdict = end == BATCH_DONE ? attempt.verdict : failure->attempt.verdict;
    attempt_free(&attempt);
    buffer_free(&input);
    return end;
}
