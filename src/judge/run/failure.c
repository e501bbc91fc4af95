#include "serpentine/judge/failure.h"

const Mistake reads_file_fault = {
    .id = "reads-file",
    .text = "reads its input from a file",
    .rule = "the input comes on standard input, and the judge has no such file"};

const Mistake keeps_state_fault = {
    .id = "keeps-state",
    .text = "keeps a static, a global or a class member from one call to the next",
    .rule = "the judge makes all its calls in one process, so each must start afresh"};

Diagnosis diagnosis_of(const Puzzle *puzzle, Mistakes mistakes)
{
    Diagnosis diagnosis = {.mistakes = mistakes};
    mistakes = mistakes_common(mistakes, mistakes_all(puzzle));
    for (size_t i = 0; mistakes_next(mistakes, &i) && diagnosis.count < MAX_NAMED; i++) {
        diagnosis.named[diagnosis.count++] = mistake_at(puzzle, i);
    }
    return diagnosis;
}

void failure_set_case(Failure *failure, const Job *job, const Attempt *attempt)
{
    Failure old = *failure;
    failure->job = job_copy(job);
    failure->attempt = attempt_copy(attempt);
    /* That is about the program, whatever the case. */
    failure->attempt.timeout.is_as_slow_on_smallest |= old.attempt.timeout.is_as_slow_on_smallest;
    job_free(&old.job);
    attempt_free(&old.attempt);
}

Failure failure_copy(const Failure *failure)
{
    Failure copy = *failure;
    copy.job = job_copy(&failure->job);
    copy.attempt = attempt_copy(&failure->attempt);
    copy.slowness = g_strdup(failure->slowness);
    return copy;
}

void failure_free(Failure *failure)
{
    job_free(&failure->job);
    attempt_free(&failure->attempt);
    g_free(failure->slowness);
    *failure = (Failure){0};
}

bool failure_is_explained(const Failure *failure)
{
    const Diagnosis *diagnosis = &failure->diagnosis;
    return failure->attempt.cause != NULL ||
           (diagnosis->count > 0 && !failure->has_second_fault &&
            (diagnosis->named[0] != &reads_file_fault || diagnosis->is_right_with_file));
}

void failure_blame_file(Failure *failure, const InputFile *file)
{
    Diagnosis *diagnosis = &failure->diagnosis;
    diagnosis->named[diagnosis->count++] = &reads_file_fault;
    diagnosis->file_habit = file->without.diagnosis.file_habit;
    diagnosis->is_right_with_file = !failure_exists(failure);
    if (diagnosis->is_right_with_file) {
        failure_set_case(failure, &file->without.job, &file->without.attempt);
    }
}
