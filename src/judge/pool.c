/* Jobs for the user's program, the verdict on each, and the one loop that keeps several runs going
 * and hands their results over in order. */
#include "program_errors.h"

#include "serpentine/judge/case_generator.h"
#include "serpentine/platform/files.h"
#include "serpentine/platform/process.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

const char one_job_note[] = "a case failed beside other runs but passed alone, so the rest run "
                            "one at a time";

/* ---- Jobs ---- */

static Job job_of(const Scenario *scenario, const char *answer)
{
    const Job job = {.input = g_string_new(NULL),
                     .expected = g_strconcat(answer, "\n", NULL),
                     .puzzle = scenario->puzzle,
                     .has_output_path = scenario->puzzle->judging.reads_output_path};
    scenario->puzzle->format(scenario, job.input);
    return job;
}

void job_init(Job *job, const Case *loaded, const LoadOptions *options)
{
    const Scenario *scenario = &loaded->scenario;
    *job = job_of(scenario, loaded->expected == NULL ? loaded->solution.answer : loaded->expected);
    if (loaded->expected == NULL) {
        job->others = other_answers(scenario, pins_of(options, scenario->puzzle), job->expected);
    }
}

void job_init_generated(Job *job, const Scenario *scenario, Pins pins)
{
    Solution solution = solution_of(scenario);
    *job = job_of(scenario, solution.answer);
    job->others = other_answers(scenario, pins, job->expected);
    solution_free(&solution);
}

void job_free(Job *job)
{
    if (job->input != NULL) {
        g_string_free(job->input, TRUE);
    }
    g_free(job->expected);
    g_clear_pointer(&job->others, g_array_unref);
    *job = (Job){0};
}

bool job_accepts(const Job *job, const char *output, Comparison comparison, Difference *difference)
{
    return other_answers_find(job->others, output, comparison) != NULL ||
           answers_match(job->expected, output, comparison, difference);
}

/* Returns the first rule whose value a program has no way to know, or NOWHERE. */
static size_t find_untold_rule(const Scenario *scenario, const LoadOptions *options)
{
    Scenario told;
    Diagnostic error;
    scenario_init(&told, scenario->puzzle);
    load_apply_rules(options, &told, &error);
    size_t rule = 0;
    while (rule < scenario->puzzle->rule_count && scenario->rules[rule] == told.rules[rule]) {
        rule++;
    }
    scenario_free(&told);
    return rule < scenario->puzzle->rule_count ? rule : NOWHERE;
}

bool case_suits_program(const Case *loaded, const LoadOptions *options, Verdict *verdict,
                        Diagnostic *reason)
{
    if (loaded->status != CASE_SOLVED) {
        *verdict = VERDICT_INVALID;
        *reason = loaded->error;
        return false;
    }
    const size_t rule = find_untold_rule(&loaded->scenario, options);
    if (rule == NOWHERE) {
        return true;
    }
    const RuleOption *option = &loaded->scenario.puzzle->rules[rule];
    const Phrase value = rule_value_name(option, loaded->scenario.rules[rule]);
    *verdict = VERDICT_SKIP;
    diagnose(reason, NOWHERE, "the program is never told the setting '%s: %s'", option->key,
             value.text);
    return diagnostic_hint(reason, "if it plays by that rule, add --rule %s=%s", option->key,
                           value.text);
}

/* ---- Attempts ---- */

/* A NUL would end the string, and so pass "A 8\0junk" as right. */
static char *as_text(const GString *bytes)
{
    GString *text = g_string_sized_new(bytes->len);
    for (size_t at = 0; at < bytes->len; at++) {
        g_string_append(text, bytes->str + at);
        at += strlen(bytes->str + at);
        g_string_append(text, at < bytes->len ? "␀" : "");
    }
    return g_string_free(text, FALSE);
}

/* Keeps at most `limit` bytes, and no half of a character. */
static char *copy_start(const char *text, size_t limit)
{
    const char *end = strlen(text) <= limit ? NULL : g_utf8_find_prev_char(text, text + limit + 1);
    return g_strndup(text, end == NULL ? MIN(strlen(text), limit) : (size_t)(end - text));
}

/* The last whole lines, if there are any. */
static char *copy_tail(const char *text)
{
    const size_t length = strlen(text);
    if (length <= ERROR_TAIL_BYTES) {
        return g_strdup(text);
    }
    const char *begin = text + length - ERROR_TAIL_BYTES;
    const char *newline = memchr(begin, '\n', ERROR_TAIL_BYTES / 2);
    return g_strdup(newline == NULL ? begin : newline + 1);
}

static char *copy_prints(const char *errors)
{
    GString *prints = g_string_new(NULL);
    for (const char *line = errors; *line != '\0' && line - errors < PRINTS_KEPT_BYTES;) {
        const size_t length = strcspn(line, "\n");
        if (*line == '@') {
            g_string_append_c(g_string_append_len(prints, line, (gssize)length), '\n');
        }
        line += length + (line[length] == '\n');
    }
    return g_string_free(prints, prints->len == 0);
}

static Attempt attempt_judge(const Job *job, const ChildResult *result, bool timed_out,
                             Comparison comparison)
{
    g_autofree char *output = as_text(result->output);
    g_autofree char *errors = as_text(result->errors);
    const size_t surplus = job->keeps_whole_output ? MAX_OUTPUT_BYTES : SURPLUS_KEPT_BYTES;
    Attempt attempt = {
        .verdict = VERDICT_AC,
        .output = copy_start(output, strlen(job->expected) + surplus),
        .errors = copy_tail(errors),
        .prints = copy_prints(errors),
        .are_prints_cut = strlen(errors) > PRINTS_KEPT_BYTES,
    };
    if (result->output->len > MAX_OUTPUT_BYTES) {
        attempt.verdict = VERDICT_OLE;
    } else if (timed_out) {
        attempt.verdict = VERDICT_TLE;
    } else if (result->signal != 0 || result->exit_status != 0) {
        attempt.verdict = VERDICT_RE;
        attempt.signal = result->signal;
        attempt.exit_status = result->exit_status;
    } else if (!job_accepts(job, output, comparison, &attempt.difference)) {
        attempt.verdict = VERDICT_WA;
    }
    return attempt;
}

Attempt attempt_copy(const Attempt *attempt)
{
    Attempt copy = *attempt;
    copy.output = g_strdup(attempt->output);
    copy.errors = g_strdup(attempt->errors);
    copy.prints = g_strdup(attempt->prints);
    return copy;
}

void attempt_free(Attempt *attempt)
{
    g_free(attempt->output);
    g_free(attempt->errors);
    g_free(attempt->prints);
    *attempt = (Attempt){0};
}

Phrase attempt_ending(const Attempt *attempt)
{
    Phrase ending = {0};
    if (attempt->signal != 0 || attempt->exit_status != 0) {
        g_autofree char *words = child_describe_ending(attempt->exit_status, attempt->signal);
        format_into(ending.text, sizeof ending.text, "%s", words);
    }
    return ending;
}

void attempt_describe_timeout(const Attempt *attempt, GString *out)
{
    const Timeout *timeout = &attempt->timeout;
    g_string_append_printf(
        out, "It was still running at the limit of %g s, which --timeout sets.\n", timeout->limit);
    if (timeout->cpu_seconds >= 0 && timeout->cpu_seconds < timeout->limit / 2) {
        g_string_append_printf(out,
                               "It used little processor time (%.2f s): it was waiting, or the "
                               "machine is busy.\n",
                               timeout->cpu_seconds);
    }
    if (timeout->is_as_slow_on_smallest) {
        g_string_append(out,
                        "It is as slow on the smallest case: it starts slowly, or never ends.\n");
    }
}

/* ---- The pool ---- */

/* How far the work may get ahead of a slow run whose result is due first. */
enum { SLOTS_PER_JOB = 32, MAX_HELD_BYTES = 64 * 1024 * 1024 };

/* How often to look at the Progress. */
static const double glance_seconds = 0.025;

/* The most that one absence counts for. While a callback blocks, or Ctrl+Z has stopped us, nobody
 * serves the pipes, and that must not cost a correct program its time. */
static const double max_absence_seconds = 0.1;

/* The share of the time limit from which the smallest case counts as just as slow. */
static const double slow_share = 0.75;

/* Patience: below the first share of a processor a run counts as waiting, and above the second as
 * having one to itself. In between it is held back, and may last so many time limits. */
static const double waiting_share = 0.02;
static const double full_share = 0.9;
enum { MOST_PATIENT_LIMITS = 20 };

typedef struct {
    Job job;
    Attempt attempt;
    bool is_done;
    bool had_company; /* another run overlapped with its own */
} JobSlot;

typedef struct {
    Child *child;
    JobSlot *slot;
    double began;
    char *output_path;  /* its own $OUTPUT_PATH, or NULL */
    double due;         /* when it is next looked at, in seconds from its start */
    double cpu_seconds; /* as of the last look */
} Run;

typedef struct {
    const Program *program;
    const Batch *batch;
    Diagnostic *error;
    BatchEnd end;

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

    ChildSet *children;
    Run *runs;
    size_t run_count;
    size_t max_runs;

    const Puzzle *timed_puzzle; /* the last whose smallest case was tried */
    bool is_smallest_slow;

    double clock;
    double last_reading;
} Pool;

static double read_clock(Pool *pool)
{
    const double reading = (double)g_get_monotonic_time() / G_USEC_PER_SEC;
    const double passed = reading - pool->last_reading;
    pool->last_reading = reading;
    pool->clock += passed < max_absence_seconds ? passed : max_absence_seconds;
    return pool->clock;
}

static JobSlot *slot_of(const Pool *pool, size_t number)
{
    return &pool->slots[number % pool->slot_count];
}

static bool goes_on(Pool *pool)
{
    if (pool->end == BATCH_DONE && !pool->is_stopped &&
        progress_is_cancelled(pool->batch->progress)) {
        pool->end = BATCH_CANCELLED;
    }
    return pool->end == BATCH_DONE && !pool->is_stopped;
}

static size_t input_bytes(const Job *job)
{
    return job->input == NULL ? 0 : job->input->len;
}

/* Returns whether a job stands ready to start. */
static bool fetch(Pool *pool)
{
    const bool has_room =
        pool->fetched - pool->delivered < pool->slot_count && pool->held_bytes < MAX_HELD_BYTES;
    if (pool->started == pool->fetched && has_room && !pool->is_exhausted && goes_on(pool)) {
        JobSlot *slot = slot_of(pool, pool->fetched);
        *slot = (JobSlot){0};
        pool->is_exhausted = !pool->batch->next(pool->batch->context, &slot->job);
        if (!pool->is_exhausted) {
            pool->fetched++;
            pool->held_bytes += input_bytes(&slot->job);
        }
    }
    return pool->started < pool->fetched && goes_on(pool);
}

/* Returns the path of a new empty file, or NULL with the pool ended. */
static char *make_output_file(Pool *pool)
{
    char *path = NULL;
    g_autoptr(GError) cause = NULL;
    const int file = g_file_open_tmp("serpentine-XXXXXX", &path, &cause);
    if (file < 0) {
        g_autofree char *reason = utf8_visible_copy(cause->message);
        diagnose(pool->error, NOWHERE, "there is no file for the program's answer: %s", reason);
        pool->end = BATCH_FAILED;
        return NULL;
    }
    g_close(file, NULL);
    return path;
}

static void remove_output_file(char *path)
{
    if (path != NULL) {
        (void)g_remove(path);
    }
    g_free(path);
}

/* Puts what the run wrote to its file in place of its standard output, where that is the answer. */
static void read_output_file(const Pool *pool, const Run *run, GString *output)
{
    const int64_t size = file_info(run->output_path).size;
    if ((size == 0 && !pool->program->answers_in_file) || output->len > MAX_OUTPUT_BYTES) {
        return;
    }
    FILE *file = file_open_to_read(run->output_path);
    g_string_set_size(output, (size_t)MIN(size, MAX_OUTPUT_BYTES + 1));
    g_string_truncate(output, file == NULL ? 0 : fread(output->str, 1, output->len, file));
    if (file != NULL) {
        (void)fclose(file);
    }
}

static bool start_run(Pool *pool, JobSlot *slot)
{
    char *output_path = NULL;
    g_auto(GStrv) environment = NULL;
    if (slot->job.has_output_path || pool->program->answers_in_file) {
        output_path = make_output_file(pool);
        if (output_path == NULL) {
            return false;
        }
        environment = g_environ_setenv(g_get_environ(), "OUTPUT_PATH", output_path, TRUE);
    }
    const ChildSetup setup = {.arguments = pool->program->arguments,
                              .folder = pool->program->working_folder,
                              .environment = environment,
                              .input = slot->job.input,
                              .error_bytes = (size_t)4 * PRINTS_KEPT_BYTES};
    int failure = 0;
    const double began = read_clock(pool);
    Child *child = child_start(pool->children, &setup, &failure);
    const bool is_shortage =
        failure == EAGAIN || failure == ENOMEM || failure == EMFILE || failure == ENFILE;
    if (child != NULL) {
        /* A run that has had no company so far is the only one. */
        if (pool->run_count > 0) {
            slot->had_company = pool->runs[0].slot->had_company = true;
        }
        const double due = pool->program->timeout / (pool->program->is_patient ? 2 : 1);
        pool->runs[pool->run_count++] = (Run){child, slot, began, output_path, due, 0};
        return true;
    }
    remove_output_file(output_path);
    if (is_shortage && pool->run_count > 0) {
        pool->max_runs = pool->run_count;
    } else {
        program_explain_failed_start(pool->program, failure, pool->error);
        pool->end = is_shortage ? BATCH_FAILED : BATCH_CANNOT_START;
    }
    return false;
}

/* Fetching comes first, so that the next job is prepared while the others run. */
static void start_runs(Pool *pool)
{
    while (fetch(pool) && pool->run_count < pool->max_runs) {
        JobSlot *slot = slot_of(pool, pool->started);
        if (slot->job.expected == NULL) {
            slot->attempt =
                (Attempt){.verdict = VERDICT_SKIP, .output = g_strdup(""), .errors = g_strdup("")};
            slot->is_done = true;
        }
        pool->started += slot->is_done || start_run(pool, slot);
    }
}

static void finish_run(Pool *pool, Run *run, double seconds)
{
    JobSlot *slot = run->slot;
    const bool timed_out = !child_has_exited(run->child);
    const double cpu_seconds = timed_out ? child_cpu_seconds(run->child) : -1;
    ChildResult result = child_end(pool->children, run->child);
    read_output_file(pool, run, result.output);
    remove_output_file(run->output_path);
    program_name_own_file(pool->program, result.errors);
    slot->attempt = attempt_judge(&slot->job, &result, timed_out, pool->program->comparison);
    slot->attempt.seconds = seconds;
    slot->attempt.timeout = (Timeout){.limit = pool->program->timeout, .cpu_seconds = cpu_seconds};
    slot->is_done = true;
    child_result_free(&result);
    *run = pool->runs[--pool->run_count];
}

/* With patience, a run is looked at every half limit, and goes on while it is being held back. */
static bool is_out_of_time(const Program *program, Run *run, double seconds)
{
    if (seconds < run->due || !program->is_patient) {
        return seconds >= run->due;
    }
    const double limit = program->timeout;
    const double before = run->cpu_seconds;
    run->cpu_seconds = child_cpu_seconds(run->child);
    run->due += limit / 2;
    const bool is_held_back = run->cpu_seconds - before >= waiting_share * limit / 2 &&
                              run->cpu_seconds < full_share * limit;
    return seconds >= (is_held_back ? MOST_PATIENT_LIMITS * limit : limit);
}

/* Waits for something to happen to the runs, and finishes those that are over. */
static void serve_runs(Pool *pool, double most_seconds)
{
    double now = read_clock(pool);
    for (size_t i = 0; i < pool->run_count; i++) {
        most_seconds = MIN(most_seconds, pool->runs[i].began + pool->runs[i].due - now);
    }
    child_set_wait(pool->children, most_seconds);
    now = read_clock(pool);
    /* Backwards, because the last run takes the place of one that finishes. */
    for (size_t i = pool->run_count; i-- > 0;) {
        Run *run = &pool->runs[i];
        if (child_has_exited(run->child) || is_out_of_time(pool->program, run, now - run->began) ||
            child_output_length(run->child) > MAX_OUTPUT_BYTES ||
            file_info(run->output_path).size > MAX_OUTPUT_BYTES) {
            finish_run(pool, run, now - run->began);
        }
    }
}

static void finish_all_runs(Pool *pool)
{
    while (pool->run_count > 0 && goes_on(pool)) {
        serve_runs(pool, glance_seconds);
    }
}

/* The runs under way end by themselves first: killed, they might leave a lock or half a file. */
static Attempt run_alone(Pool *pool, const Job *job)
{
    JobSlot slot = {.job = *job};
    finish_all_runs(pool);
    if (goes_on(pool) && start_run(pool, &slot)) {
        finish_all_runs(pool);
    }
    return slot.attempt;
}

static bool is_slow_on_smallest(Pool *pool, const Puzzle *puzzle)
{
    Scenario smallest;
    if (puzzle != pool->timed_puzzle && smallest_case(puzzle, &smallest)) {
        Job job;
        job_init_generated(&job, &smallest, 0);
        Attempt attempt = run_alone(pool, &job);
        pool->timed_puzzle = puzzle;
        pool->is_smallest_slow = attempt.seconds >= slow_share * pool->program->timeout;
        attempt_free(&attempt);
        job_free(&job);
        scenario_free(&smallest);
    }
    return puzzle == pool->timed_puzzle && pool->is_smallest_slow;
}

static bool needs_second_try(const Pool *pool, const JobSlot *slot)
{
    const Verdict verdict = slot->attempt.verdict;
    return !pool->batch->is_hasty && verdict != VERDICT_AC &&
           (slot->had_company || (verdict == VERDICT_TLE && !slot->job.expects_timeout));
}

static void try_again(Pool *pool, JobSlot *slot)
{
    Attempt *attempt = &slot->attempt;
    attempt_free(attempt);
    *attempt = run_alone(pool, &slot->job);
    if (attempt->verdict == VERDICT_AC && slot->had_company && pool->max_runs > 1) {
        attempt->failed_beside_others = true;
        pool->max_runs = 1;
    } else if (attempt->verdict == VERDICT_TLE && slot->job.puzzle != NULL) {
        attempt->timeout.is_as_slow_on_smallest = is_slow_on_smallest(pool, slot->job.puzzle);
    }
}

static void release_first(Pool *pool)
{
    JobSlot *slot = slot_of(pool, pool->delivered++);
    pool->held_bytes -= input_bytes(&slot->job);
    if (pool->batch->free_tag != NULL) {
        pool->batch->free_tag(slot->job.tag);
    }
    job_free(&slot->job);
    attempt_free(&slot->attempt);
}

/* The result that is due, or NULL if it is not there yet. */
static JobSlot *first_if_done(const Pool *pool)
{
    JobSlot *slot = slot_of(pool, pool->delivered);
    return pool->delivered < pool->started && slot->is_done ? slot : NULL;
}

static void deliver(Pool *pool, JobSlot *slot)
{
    if (needs_second_try(pool, slot)) {
        try_again(pool, slot);
    }
    if (!goes_on(pool)) {
        return;
    }
    if (!pool->is_proven && program_never_ran(pool->program, &slot->attempt, pool->error)) {
        pool->end = BATCH_CANNOT_START;
        return;
    }
    const Verdict verdict = slot->attempt.verdict;
    pool->is_proven = pool->is_proven || (verdict != VERDICT_SKIP && verdict != VERDICT_TLE);
    pool->is_stopped = !pool->batch->deliver(pool->batch->context, &slot->job, &slot->attempt);
    release_first(pool);
}

/* One result a round, so that the runs are served however long a row of results waits. */
static void do_round(Pool *pool)
{
    JobSlot *first = first_if_done(pool);
    if (first == NULL || !needs_second_try(pool, first)) {
        start_runs(pool);
        first = first_if_done(pool);
    }
    if (first != NULL) {
        deliver(pool, first);
    }
    if (pool->run_count > 0 && goes_on(pool)) {
        serve_runs(pool, first == NULL ? glance_seconds : 0);
    }
}

static void close_pool(Pool *pool)
{
    child_set_free(pool->children);
    for (size_t i = 0; i < pool->run_count; i++) {
        remove_output_file(pool->runs[i].output_path);
    }
    while (pool->delivered < pool->fetched) {
        release_first(pool);
    }
    g_free(pool->slots);
    g_free(pool->runs);
}

BatchEnd program_run_batch(const Program *program, const Batch *batch, Diagnostic *error)
{
    const size_t jobs = program->jobs == 0 ? processor_count() : program->jobs;
    const size_t slot_count = jobs * SLOTS_PER_JOB;
    Pool pool = {
        .program = program,
        .batch = batch,
        .error = error,
        .slots = g_new0(JobSlot, slot_count),
        .slot_count = slot_count,
        .children = child_set_new(),
        .runs = g_new0(Run, jobs),
        .max_runs = jobs,
    };
    while (!(pool.is_exhausted && pool.delivered == pool.fetched) && goes_on(&pool)) {
        do_round(&pool);
    }
    close_pool(&pool);
    return pool.end;
}

typedef struct {
    Job job; /* zeroed once it has been handed over */
    Attempt *attempt;
} Single;

static bool give_single(void *context, Job *job)
{
    Single *single = context;
    *job = single->job;
    single->job = (Job){0};
    return job->input != NULL;
}

static bool keep_single(void *context, const Job *job, Attempt *attempt)
{
    (void)job;
    const Single *single = context;
    *single->attempt = *attempt;
    *attempt = (Attempt){0};
    return true;
}

BatchEnd program_run_once(const Program *program, Job job, const Progress *progress,
                          Attempt *attempt, Diagnostic *error)
{
    Program alone = *program;
    alone.jobs = 1;
    *attempt = (Attempt){0};
    Single single = {job, attempt};
    const Batch batch = {
        .next = give_single, .deliver = keep_single, .context = &single, .progress = progress};
    const BatchEnd end = program_run_batch(&alone, &batch, error);
    job_free(&single.job);
    if (end != BATCH_DONE) {
        attempt_free(attempt);
    }
    return end;
}
