#include "study.h"

#include "diagnoser.h"
#include "evidence.h"
#include "shrink_failure.h"

static void take_next_to_fix(Trials *trials, const StudyOptions *options, Failure *failure)
{
    evidence_gather(trials, options->evidence_seconds);
    const Trial *next = evidence_next_to_fix(trials);
    if (next != NULL) {
        failure_set_case(failure, &next->job, &next->attempt);
        failure->origin = next->origin;
    }
}

/* A small case may belong to an earlier check than the one that it came from, and fails that. */
static void count_small_case(Trials *trials, Failure *failure)
{
    const Trial *next = evidence_next_to_fix(trials);
    if (next != NULL && check_of(&failure->job.scenario) < next->check &&
        failure->attempt.calls == NULL) {
        trials_add(trials, &failure->job, &failure->attempt, true);
    }
}

/* The runs so far have not let a sanitizer look for it. */
static void find_line(Runner *runner, Failure *failure)
{
    const Attempt *attempt = &failure->attempt;
    if (runner->program->interruption != INTERRUPT_AS_ABORT || attempt_has_answer(attempt) ||
        attempt->line.number > 0 || attempt->calls != NULL) {
        return;
    }
    Job job = job_copy(&failure->job);
    job.expects_timeout = true;
    Attempt again = runner_try(runner, &job);
    if (again.verdict == attempt->verdict) {
        failure_set_case(failure, &job, &again);
    }
    attempt_free(&again);
    job_free(&job);
}

/* Returns whether the name explains the failure, which is then small. */
static bool name_failure(Trials *trials, const StudyOptions *options, Failure *failure)
{
    enum { MOST_TRIES = 3 };
    Shrunk shrunk = SHRUNK_AND_REFUTED;
    for (int tries = 1; tries <= MOST_TRIES && shrunk == SHRUNK_AND_REFUTED; tries++) {
        failure->diagnosis = diagnose(trials, tries < MOST_TRIES ? options->diagnosis_seconds : 0);
        if (options->evidence_seconds >= 0) {
            /* An answer that was found among other lines may have been there by chance. */
            take_next_to_fix(trials, options, failure);
        }
        shrunk = mistakes_any(failure->diagnosis.mistakes) ? shrink_by_diagnosis(trials, failure)
                                                           : SHRUNK_NOT;
    }
    return shrunk == SHRUNK_AS_PREDICTED;
}

void study_failure(Trials *trials, const StudyOptions *options, Failure *failure)
{
    Runner *runner = trials->runner;
    const Scenario *scenario = &failure->job.scenario;
    /* No mistake of the rules makes a method fail only after other calls. */
    const bool needs_calls = failure->attempt.calls != NULL ||
                             (runner->program->is_called && scenario->earlier_count > 0);
    const bool runs_checks = options->evidence_seconds >= 0 && !needs_calls;
    if (runs_checks) {
        evidence_gather(trials, options->evidence_seconds);
    }
    const bool is_predicted = !needs_calls && name_failure(trials, options, failure);
    failure->slowness = runs_checks ? evidence_of_slowness(trials) : NULL;
    const bool is_of_logic = !needs_calls && evidence_next_to_fix(trials) != NULL;

    if (!mistakes_any(failure->diagnosis.mistakes)) {
        failure->has_second_fault =
            is_of_logic && failure->diagnosis.count > 0 && trials_have_answer(trials);
    }
    if (!is_predicted && failure->slowness == NULL && runner_is_ready(runner)) {
        failure_shrink(failure, trials,
                       &(ShrinkOptions){options->shrink_seconds, is_of_logic, runs_checks,
                                        !options->shrinks_fully});
    }
    find_line(runner, failure);
    if (runs_checks) {
        count_small_case(trials, failure);
        failure->checks = evidence_tallies(trials);
    }
    failure->attempt.timeout.is_as_slow_on_smallest &= trials->slowest == 0;
    failure->is_studied = runner_is_ready(runner);
    failure->needs_boards = scenario->earlier_count > 0 && failure->is_studied &&
                            options->shrink_seconds > 0 && !failure->is_out_of_time &&
                            !failure->is_flaky && failure->slowness == NULL;
}
