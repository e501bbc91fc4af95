#include "round.h"

#include "cases.h"
#include "serpentine/app/source.h"
#include "serpentine/core/memory.h"

#include <stdlib.h>

/* The thread reads only an entry's source and number, which never change. */
typedef struct {
    Entry *entry;
    bool is_open; /* so its job was made beforehand, from its document */
    Job job;
    Attempt attempt;
} Slot;

typedef struct {
    Program program;
    const LoadOptions *options;
    Slot *slots;
    size_t count;

    /* The judge's thread has these... */
    Progress *progress;
    size_t started;
    Reader *reader;
    const Slot *last_read;
    BatchEnd end;
    Diagnostic error;

    atomic_size_t delivered;

    /* ...and the app's has these. */
    size_t taken;
    Entry *first_failure;
} Round;

bool program_init_like(Program *program, const char *command, const Program *model,
                       Diagnostic *error)
{
    const bool ok = program_init(program, command, error);
    program->timeout = model->timeout;
    program->jobs = model->jobs;
    program->comparison = model->comparison;
    return ok;
}

Program program_copy(const Program *program)
{
    Program copy;
    Diagnostic error;
    program_init_like(&copy, program->command, program, &error);
    return copy;
}

/* A job without an expected answer is skipped. */
static void make_job(const Round *round, const Case *loaded, Job *job)
{
    Verdict verdict = VERDICT_SKIP;
    Diagnostic reason;
    if (case_suits_program(loaded, round->options, &verdict, &reason)) {
        job_init(job, loaded);
    }
}

static void close_reader(Round *round)
{
    if (round->reader != NULL) {
        reader_close(round->reader);
        round->reader = NULL;
    }
}

/* The cases of one file come in order, so it is read only once. */
static void read_job(Round *round, const Slot *slot, Job *job)
{
    const Entry *entry = slot->entry;
    if (round->reader == NULL || round->last_read->entry->source != entry->source ||
        round->last_read->entry->number >= entry->number) {
        close_reader(round);
        round->reader = source_reader(entry->source);
    }
    round->last_read = slot;
    Case loaded;
    if (reader_find(round->reader, entry->number, &loaded)) {
        make_job(round, &loaded, job);
        case_free(&loaded);
    }
}

static bool next_job(void *context, Job *job)
{
    Round *round = context;
    if (round->started == round->count) {
        return false;
    }
    Slot *slot = &round->slots[round->started++];
    if (slot->is_open) {
        *job = slot->job;
        slot->job = (Job){0};
    } else {
        read_job(round, slot, job);
    }
    job->tag = slot;
    return true;
}

static bool deliver(void *context, const Job *job, Attempt *attempt)
{
    Round *round = context;
    Slot *slot = job->tag;
    slot->attempt = *attempt;
    *attempt = (Attempt){0};
    progress_set(round->progress, ++round->delivered, round->count);
    return true;
}

static void judge(void *context, Progress *progress)
{
    Round *round = context;
    round->progress = progress;
    const Batch batch = {
        .next = next_job, .deliver = deliver, .context = round, .progress = progress};
    progress_set(progress, 0, round->count);
    round->end = program_run_batch(&round->program, &batch, &round->error);
    close_reader(round);
}

/* A case that is due again has changed meanwhile, so this result is not about it. */
static void take_results(App *app, void *context)
{
    Round *round = context;
    for (const size_t delivered = round->delivered; round->taken < delivered; round->taken++) {
        Slot *slot = &round->slots[round->taken];
        if (slot->entry->is_due) {
            continue;
        }
        entry_set_attempt(slot->entry, &slot->attempt);
        if (app->judging.seeks_failure && entry_has_failed(slot->entry)) {
            app->judging.seeks_failure = false;
            round->first_failure = slot->entry;
        }
    }
}

static void finish_round(App *app, void *context, bool was_cancelled)
{
    Round *round = context;
    take_results(app, round);
    Entry *failure = round->first_failure;
    if (failure != NULL && !was_cancelled && !entry_has_failed(app->entry) &&
        app->panel == PANEL_JUDGE && app->sheet.kind == SHEET_NONE) {
        cases_select(app, failure);
    }
    if (round->end == BATCH_CANNOT_START || round->end == BATCH_FAILED) {
        sheet_show_error(app, "Your program did not start", &round->error);
    }
    for (size_t i = 0; i < round->count; i++) {
        round->slots[i].entry->is_in_round = false;
        job_free(&round->slots[i].job);
        attempt_free(&round->slots[i].attempt);
    }
    library_tidy(&app->library, app->entry);
    program_free(&round->program);
    free(round->slots);
    free(round);
}

void round_start(App *app, Entry *const *entries, size_t count)
{
    static const TaskKind kind = {"Judging", judge, take_results, finish_round};
    Round *round = memory_new(1, sizeof *round);
    round->program = program_copy(&app->judging.program);
    round->options = app->options;
    round->slots = memory_new(count, sizeof *round->slots);
    round->count = count;
    for (size_t i = 0; i < count; i++) {
        Slot *slot = &round->slots[i];
        slot->entry = entries[i];
        slot->entry->is_in_round = true;
        slot->is_open = slot->entry->document != NULL;
        if (slot->is_open) {
            make_job(round, &slot->entry->document->loaded, &slot->job);
        }
    }
    task_start(app, TASK_JUDGE, &kind, round);
}
