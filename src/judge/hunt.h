/* What the stages of a stress run share. */
#pragma once

#include "serpentine/judge/stress.h"

typedef struct {
    const StressOptions *options;
    Progress *progress;
    StressResult *result;
    Pins pins;
    double slowest_pass; /* in seconds, of the cases searched */
} Hunt;

typedef enum { TRIAL_GIVEN, TRIAL_SAVED, TRIAL_EDGE, TRIAL_RANDOM, TRIAL_CUT } TrialKind;

/* A job's tag. */
typedef struct {
    Scenario scenario;
    TrialKind kind;
    size_t variant; /* of a cut */
    Phrase origin;
} Trial;

void hunt_report(const Hunt *hunt);

/* Fills a job for a trial, whose scenario it takes over. */
void trial_to_job(const Trial *trial, Job *job);

/* Frees a job's trial. It serves as a batch's `discard`. */
void trial_discard(void *context, const Job *job);

/* Makes a job's trial the failure, and takes over the attempt. */
void hunt_keep(const Hunt *hunt, const Job *job, Attempt *attempt);

/* Runs the failure again with the program as the user set it up. */
BatchEnd hunt_rerun(const Hunt *hunt, Verdict *verdict);

/* shrink.c */
BatchEnd hunt_shrink(const Hunt *hunt);
