/* The program's results on the listed cases, and the runs on the judge's thread that bring them. */
#include "judge/judge.h"

#include "serpentine/platform/handover.h"

/* ---- Results ---- */

/* How the program did on one version of a case. */
typedef struct {
    Attempt attempt; /* has no output until it has run */
    bool is_awaited;
} Result;

static void result_free(void *result)
{
    attempt_free(&((Result *)result)->attempt);
    g_free(result);
}

GHashTable *results_new(void)
{
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, result_free);
}

static Result *result_of(const Judge *judge, uint64_t version)
{
    return judge->results == NULL ? NULL : g_hash_table_lookup(judge->results, &version);
}

static void put_result(GHashTable *results, uint64_t version, const Result *result)
{
    g_hash_table_replace(results, g_memdup2(&version, sizeof version),
                         g_memdup2(result, sizeof *result));
}

void judge_set_attempt(Judge *judge, uint64_t version, Attempt attempt)
{
    put_result(judge->results, version, &(Result){.attempt = attempt});
}

const Attempt *judge_attempt(const Judge *judge, const Entry *entry)
{
    const Result *result = entry->has_answer ? result_of(judge, entry->version) : NULL;
    return result == NULL || result->attempt.output == NULL ? NULL : &result->attempt;
}

bool judge_has_failed(const Judge *judge, const Entry *entry)
{
    const Attempt *attempt = judge_attempt(judge, entry);
    return attempt != NULL && attempt_has_failed(attempt);
}

bool judge_find_verdict(const void *judge, const Entry *entry, Verdict *verdict, bool *is_coming)
{
    const Result *result = result_of(judge, entry->version);
    *verdict = result == NULL ? VERDICT_SKIP : result->attempt.verdict;
    *is_coming = result != NULL && result->is_awaited;
    return result != NULL && result->attempt.output != NULL;
}

/* ---- A run ---- */

typedef struct {
    uint64_t id; /* of its entry */
    uint64_t version;
    Origin *origin; /* NULL for an open case, whose job was made beforehand from its document */
    size_t number;
    Job job;
    Attempt attempt;
} DueCase;

typedef struct {
    const LoadOptions *options;
    GArray *cases;          /* of DueCase */
    GAsyncQueue *delivered; /* those that have their attempts */

    /* The judge's thread has these... */
    Runner runner;
    size_t started;
    size_t done;
    OriginReader reader;
    const DueCase *last_read;

    /* ...and the app's has these. */
    size_t run;             /* a later one makes it stale */
    uint64_t first_failure; /* the id of its entry, or 0 */
    Judge *judge;
} JudgeRun;

/* A job without an expected answer is skipped. */
static Job job_for(const Case *loaded, const LoadOptions *options)
{
    Verdict verdict = VERDICT_SKIP;
    Diagnostic reason;
    return case_suits_program(loaded, options, &verdict, &reason) ? job_of_case(loaded, options)
                                                                  : (Job){0};
}

/* The cases of one file come in order, so it is read only once. */
static void read_job(JudgeRun *run, DueCase *due)
{
    const DueCase *last = run->last_read;
    if (last == NULL || last->origin != due->origin || last->number >= due->number) {
        origin_close(&run->reader);
        run->reader = origin_open(due->origin);
    }
    run->last_read = due;
    OriginCase found;
    if (origin_read(&run->reader, due->number, &found)) {
        due->job = job_for(&found.loaded, run->options);
        origin_case_free(&found);
    }
}

static bool next_job(void *context, Job *job)
{
    JudgeRun *run = context;
    if (run->started == run->cases->len) {
        return false;
    }
    DueCase *due = &g_array_index(run->cases, DueCase, run->started++);
    if (due->origin != NULL) {
        read_job(run, due);
    }
    *job = due->job;
    job->tag = due;
    due->job = (Job){0};
    return true;
}

static bool deliver(void *context, const Job *job, Attempt *attempt)
{
    JudgeRun *run = context;
    DueCase *due = job->tag;
    due->attempt = *attempt;
    *attempt = (Attempt){0};
    HAND_OVER(due);
    g_async_queue_push(run->delivered, due);
    progress_set(run->runner.progress, ++run->done, run->cases->len);
    return true;
}

static void run_program(void *context, Progress *progress)
{
    JudgeRun *run = context;
    run->runner.progress = progress;
    progress_set(progress, 0, run->cases->len);
    runner_run(&run->runner,
               &(Batch){next_job, deliver, run, .times_smallest = true, .shares_process = true});
    origin_close(&run->reader);
}

static void take_results(void *context)
{
    JudgeRun *run = context;
    Judge *judge = run->judge;
    for (DueCase *due;
         run->run == judge->runs && (due = g_async_queue_try_pop(run->delivered)) != NULL;) {
        TAKE_OVER(due);
        if (due->attempt.failed_beside_others) {
            view_toast(judge->view, "%s", sentence_of(one_job_note).text);
        }
        if (judge->seeks_failure && attempt_has_failed(&due->attempt)) {
            judge->seeks_failure = false;
            run->first_failure = due->id;
        }
        judge_set_attempt(judge, due->version, due->attempt);
        due->attempt = (Attempt){0};
    }
}

static void finish_run(void *context, bool was_cancelled)
{
    JudgeRun *run = context;
    Judge *judge = run->judge;
    take_results(run);
    Entry *failure = library_find(&judge->cases->library, run->first_failure);
    if (failure != NULL && !was_cancelled && !judge_has_failed(judge, judge->cases->entry) &&
        judge->view->panel == PANEL_JUDGE && judge->view->dialog.kind == DIALOG_NONE) {
        cases_select(judge->cases, failure);
    }
    if (run->runner.state != RUNNER_READY && !judge->needs_making) {
        judge->needs_stress = false;
    }
    judge_tell_runner_state(judge, &run->runner, "Your program did not start");
    for (guint i = 0; i < run->cases->len; i++) {
        DueCase *due = &g_array_index(run->cases, DueCase, i);
        Result *result = result_of(judge, due->version);
        if (result != NULL) {
            result->is_awaited = false;
        }
        g_clear_pointer(&due->origin, origin_release);
        job_free(&due->job);
        attempt_free(&due->attempt);
    }
    g_async_queue_unref(run->delivered);
    g_array_unref(run->cases);
    g_free(run);
}

/* ---- What is due ---- */

/* A program solves one puzzle. A command does not say which, so the user's files are all for it. */
static bool is_for_program(const Judge *judge, const Entry *entry)
{
    const bool is_in_view = !entry->origin->is_example || judge->cases->entry->origin->is_example;
    return entry->has_answer && is_in_view &&
           (entry->puzzle == judge->puzzle || (entry->origin->path != NULL && !judge->is_file));
}

static void add_due_case(GArray *cases, Entry *entry, const LoadOptions *options)
{
    DueCase due = {entry->id, entry->version, .number = entry->number};
    if (entry->document != NULL) {
        due.job = job_for(&entry->document->loaded, options);
    } else {
        due.origin = origin_share(entry->origin);
    }
    g_array_append_val(cases, due);
}

/* Keeps the results of the cases as they now are, and returns those that have none and need one. */
static GArray *find_due_cases(Judge *judge)
{
    GArray *due = g_array_new(FALSE, FALSE, sizeof(DueCase));
    g_autoptr(GPtrArray) entries = library_entries(&judge->cases->library);
    g_autoptr(GHashTable) old = judge->results;
    judge->results = results_new();
    for (guint i = 0; i < entries->len; i++) {
        Entry *entry = entries->pdata[i];
        void *key = NULL;
        void *result = NULL;
        if (g_hash_table_steal_extended(old, &entry->version, &key, &result)) {
            g_hash_table_insert(judge->results, key, result);
        } else if (is_for_program(judge, entry)) {
            put_result(judge->results, entry->version, &(Result){.is_awaited = true});
            add_due_case(due, entry, judge->cases->options);
        }
    }
    return due;
}

void judge_start_due_cases(Judge *judge)
{
    static const TaskKind kind = {"Judging", run_program, take_results, finish_run,
                                  .yields_to_dialog = true};
    const uint64_t version = judge->cases->library.versions + judge->cases->edition;
    if (judge->seen_version == version) {
        return;
    }
    judge->seen_version = version;
    g_autoptr(GArray) due = find_due_cases(judge);
    if (due->len > 0) {
        JudgeRun *run = g_new(JudgeRun, 1);
        *run = (JudgeRun){judge->cases->options, g_array_ref(due),   g_async_queue_new(),
                          judge_runner(judge),   .run = judge->runs, .judge = judge};
        task_start(judge->view, TASK_JUDGE, &kind, run);
    }
}
