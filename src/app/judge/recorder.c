/* Records the program on the open case, once there is nothing more urgent to run. */
#include "judge/judge.h"

#include <string.h>

typedef struct {
    Runner runner;
    Failure failure;
    Recording recording;

    /* The worker leaves these alone. */
    size_t rivals; /* of the diagnosis as it was */
    Judge *judge;
} RecordingWork;

static void record(void *context, Progress *progress)
{
    RecordingWork *work = context;
    work->runner.progress = progress;
    work->recording = recording_of(&work->runner, &work->failure);
}

static size_t *measure_values(const Judge *judge)
{
    const GArray *runs = judge->recording.runs;
    size_t *widest = g_new0(size_t, g_strv_length(judge->source) + 1);
    for (guint i = 0; runs != NULL && i < runs->len; i++) {
        const LineRun *run = &g_array_index(runs, LineRun, i);
        widest[run->line] = MAX(widest[run->line], strlen(run->values));
    }
    return widest;
}

/* A program that fails is looked at from its end: from its crash, if it has one. */
static size_t first_run_to_show(const Judge *judge, const Attempt *attempt)
{
    const GArray *runs = judge->recording.runs;
    size_t run = runs == NULL || !attempt_has_failed(attempt) ? 0 : runs->len - 1;
    for (size_t i = 0; attempt->verdict == VERDICT_RE && runs != NULL && i < runs->len; i++) {
        run = g_array_index(runs, LineRun, i).line == attempt->line.number ? i : run;
    }
    return run;
}

static void finish_recording(void *context, bool was_cancelled)
{
    RecordingWork *work = context;
    Judge *judge = work->judge;
    if (was_cancelled) {
        recording_free(&work->recording);
    } else {
        judge->recording = work->recording;
        judge->widest_values = judge->source == NULL ? NULL : measure_values(judge);
        judge->shown_run = first_run_to_show(judge, &work->failure.attempt);
        if (work->failure.diagnosis.rival_count < work->rivals &&
            judge->found.diagnosis.rival_count == work->rivals) {
            judge->found.diagnosis = work->failure.diagnosis;
        }
        /* The playhead is the user's once they have moved it. */
        judge->seeks_step &= judge->sought_step == NOWHERE ||
                             judge->sought_step == playhead_step(judge->player->playback.head);
        judge->explained = 0;
    }
    failure_free(&work->failure);
    g_free(work);
}

void judge_start_recording(Judge *judge, Failure failure)
{
    static const TaskKind kind = {.work = record, .finish = finish_recording};
    RecordingWork *work = g_new(RecordingWork, 1);
    *work = (RecordingWork){judge_runner(judge), failure, .rivals = failure.diagnosis.rival_count,
                            .judge = judge};
    judge->recorded = judge->cases->edition;
    task_start(judge->view, TASK_RECORD, &kind, work);
}

void judge_forget_recording(Judge *judge)
{
    task_cancel(judge->view, TASK_RECORD);
    recording_free(&judge->recording);
    g_clear_pointer(&judge->widest_values, g_free);
    judge->recorded = 0;
}
