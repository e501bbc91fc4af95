#include "serpentine/judge/stress.h"

#include "evidence.h"
#include "shrink.h"

#include "serpentine/judge/case_pair.h"
#include "serpentine/load/files.h"

#include <string.h>

/* Short enough to be typed back in. */
enum { SEED_COUNT = 1000000 };

enum { SIZES_PER_SWEEP = 200 };

enum { RERUNS = 2 };

/* The random cuts are long shots, so they get only a share of the time before they must gain. */
enum { PATIENCE_DIVISOR = 10 };

typedef struct {
    const StressOptions *options;
    Program program; /* borrowed, but for its number of jobs */
    Progress *progress;
    StressResult *result;
    CaseGenerator generator; /* its pins are those of the whole run */
    Diagnoser *diagnoser;
    Evidence evidence;
    size_t offered;  /* in this batch */
    gint64 deadline; /* of shrinking, and then of gathering */

    /* Searching */
    GPtrArray *saved; /* the paths of earlier failures that are yet to be tried, the newest last */
    Mistakes caught;  /* by the cases so far, but for the random ones */
    GArray *catching; /* of CatchingCase, for the other mistakes; NULL until they are due */
    size_t catching_offered;
    size_t randoms;
    Pins shown; /* the open rules that the program has been seen to read as the model does */
    double slowest_pass; /* in seconds */

    /* Shrinking */
    Shrinker shrinker;
    double shrink_timeout;
    BatchEnd shrink_end;
} Stress;

typedef enum { TRIAL_OTHER, TRIAL_SAVED, TRIAL_EDGE } TrialKind;

/* A job's tag. */
typedef struct {
    Scenario scenario;
    TrialKind kind;
    size_t variant; /* of a cut */
    Phrase origin;
} Trial;

StressOptions stress_options(const Program *program, const LoadOptions *load,
                             const Scenario *scenario)
{
    return (StressOptions){
        .program = program,
        .load = load,
        .scenario = scenario,
        .seed = g_random_int() % SEED_COUNT,
        .cases = DEFAULT_STRESS_CASES,
        .diagnosis_seconds = DEFAULT_DIAGNOSIS_SECONDS,
        .shrink_seconds = DEFAULT_SHRINK_SECONDS,
        .evidence_seconds = DEFAULT_EVIDENCE_SECONDS,
    };
}

/* ---- Trials, and the failure among them ---- */

/* Fills a job for a trial, whose scenario it takes over. */
static void trial_to_job(const Stress *run, const Trial *trial, Job *job)
{
    job_init_generated(job, &trial->scenario, run->generator.pins);
    job->tag = g_memdup2(trial, sizeof *trial);
    if (run->result->has_failure) {
        job->puzzle = NULL; /* the search has already timed the smallest case, if need be */
    }
}

static void trial_free(void *data)
{
    Trial *trial = data;
    scenario_free(&trial->scenario);
    g_free(trial);
}

static void tell_watcher(const Stress *run)
{
    if (run->options->watch != NULL) {
        run->options->watch(run->options->context, run->result);
    }
}

static void finish_trial(Stress *run, const Attempt *attempt)
{
    if (attempt->failed_beside_others) {
        run->program.limits.jobs = 1;
        run->result->fell_back_to_one_job = true;
    }
    tell_watcher(run);
}

static BatchEnd run_trials(Stress *run, const Program *program, Batch batch)
{
    batch.context = run;
    batch.free_tag = trial_free;
    batch.progress = run->progress;
    run->offered = 0;
    return program_run_batch(program, &batch, &run->result->error);
}

static gint64 time_after(double seconds)
{
    return g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC);
}

static void set_attempt(Failure *failure, const Attempt *attempt)
{
    const bool is_always_slow = failure->attempt.timeout.is_as_slow_on_smallest;
    attempt_free(&failure->attempt);
    failure->attempt = attempt_copy(attempt);
    failure->attempt.timeout.is_as_slow_on_smallest |= is_always_slow;
}

static void keep_failure(const Stress *run, const Scenario *scenario, const Attempt *attempt)
{
    Failure *failure = &run->result->failure;
    scenario_free(&failure->scenario);
    g_free(failure->expected);
    g_clear_pointer(&failure->others, g_array_unref);

    Job job;
    job_init_generated(&job, scenario, run->generator.pins);
    scenario_copy(&failure->scenario, scenario);
    failure->expected = g_steal_pointer(&job.expected);
    failure->others = g_steal_pointer(&job.others);
    failure->exclusions = exclusions_from_stress(scenario, run->generator.pins);
    set_attempt(failure, attempt);
    run->result->has_failure = true;
    job_free(&job);
}

/* ---- Searching: saved failures, edge cases, those that catch mistakes, random ones ---- */

/* Failures are numbered, so among them a shorter name is an older one. */
static int oldest_first(const void *a, const void *b)
{
    const char *first = *(char *const *)a;
    const char *second = *(char *const *)b;
    const int longer = (int)strlen(first) - (int)strlen(second);
    return longer != 0 ? longer : strcmp(first, second);
}

/* A folder that is missing, or NULL, has none. */
static GPtrArray *list_saved(const char *folder, const Puzzle *puzzle)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) listing = folder == NULL ? NULL : g_dir_open(folder, 0, NULL);
    g_autofree char *pattern = g_strconcat(puzzle->id, "-*.in", NULL);
    for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        if (g_pattern_match_simple(pattern, name)) {
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
        }
    }
    g_ptr_array_sort(paths, oldest_first);
    return paths;
}

static bool read_if_fair(const Stress *run, const char *path, Scenario *scenario)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return false;
    }
    const Scenario *model = run->options->scenario;
    LoadOptions options = *run->options->load;
    options.puzzle = model->puzzle;
    options.joins_boards = true;
    options.joins_calls = run->program.is_called;
    Case loaded = reader_take_first(reader_open_file(path, &options));
    const bool is_fair = loaded.status == CASE_SOLVED &&
                         memcmp(loaded.scenario.rules, model->rules, sizeof model->rules) == 0 &&
                         exclusions_from_stress(&loaded.scenario, run->generator.pins) == 0;
    if (is_fair) {
        scenario_copy(scenario, &loaded.scenario);
    }
    case_free(&loaded);
    return is_fair;
}

static bool next_saved(Stress *run, Trial *trial)
{
    while (run->saved->len > 0) {
        g_autofree char *path = g_ptr_array_steal_index(run->saved, run->saved->len - 1);
        if (read_if_fair(run, path, &trial->scenario)) {
            format_into(trial->origin.text, sizeof trial->origin.text, "the saved failure %s",
                        path_quoted_name(path).text);
            return true;
        }
    }
    return false;
}

static Mistakes uncaught(const Stress *run)
{
    return mistakes_minus(mistakes_all(run->generator.model->puzzle), run->caught);
}

static bool next_catching(Stress *run, Trial *trial)
{
    CaseGenerator *generator = &run->generator;
    if (run->catching == NULL) {
        run->catching = catching_cases(generator->model, generator->pins, generator->allowed,
                                       run->options->seed, uncaught(run));
    }
    if (run->catching_offered == run->catching->len) {
        return false;
    }
    *trial = (Trial){.kind = TRIAL_EDGE, .origin = {"a case aimed at a known mistake"}};
    const CatchingCase *catching =
        &g_array_index(run->catching, CatchingCase, run->catching_offered++);
    scenario_copy(&trial->scenario, &catching->scenario);
    run->caught = mistakes_plus(run->caught, catching->caught);
    seen_add(&generator->seen, &trial->scenario);
    return true;
}

static bool make_trial(Stress *run, Trial *trial)
{
    const StressOptions *options = run->options;
    Phrase name;
    if (options->is_given) {
        *trial = (Trial){.origin = {"the given case"}};
        scenario_copy(&trial->scenario, options->scenario);
        return true;
    }
    if (next_saved(run, trial)) {
        trial->kind = TRIAL_SAVED;
        return true;
    }
    if (generator_next_edge(&run->generator, &trial->scenario, &name)) {
        trial->kind = TRIAL_EDGE;
        format_into(trial->origin.text, sizeof trial->origin.text, "the edge case '%s'", name.text);
        run->caught = mistakes_plus(
            run->caught, mistakes_caught(&trial->scenario, run->generator.pins, uncaught(run)));
        return true;
    }
    if (next_catching(run, trial)) {
        return true;
    }
    const size_t index = run->randoms++;
    format_into(trial->origin.text, sizeof trial->origin.text, "random case %zu", index + 1);
    return generator_next_random(&run->generator, index, options->cases - (run->offered - index),
                                 &trial->scenario);
}

static bool next_to_search(void *context, Job *job)
{
    Stress *run = context;
    const StressOptions *options = run->options;
    Trial trial = {0};
    if (run->offered == (options->is_given ? 1 : options->cases) || !make_trial(run, &trial)) {
        return false;
    }
    run->offered++;
    trial_to_job(run, &trial, job);
    return true;
}

static void observe(Stress *run, const Job *job, const Attempt *attempt)
{
    const Trial *trial = job->tag;
    evidence_add(&run->evidence, &trial->scenario, attempt->verdict != VERDICT_AC);
    run->result->evidence_cases++;
}

static bool judge_trial(void *context, const Job *job, Attempt *attempt)
{
    Stress *run = context;
    StressResult *result = run->result;
    const Trial *trial = job->tag;
    observe(run, job, attempt);
    diagnoser_observe(run->diagnoser, &trial->scenario, attempt);
    if (attempt->verdict != VERDICT_AC) {
        keep_failure(run, &trial->scenario, attempt);
        result->failure.origin = trial->origin;
    } else if (attempt->seconds > run->slowest_pass) {
        run->slowest_pass = attempt->seconds;
    }
    finish_trial(run, attempt);
    return !result->has_failure;
}

static bool judge_searched(void *context, const Job *job, Attempt *attempt)
{
    Stress *run = context;
    StressResult *result = run->result;
    const Trial *trial = job->tag;
    result->cases++;
    result->saved_cases += trial->kind == TRIAL_SAVED;
    result->edge_cases += trial->kind == TRIAL_EDGE;
    progress_set(run->progress, result->cases, run->options->cases);
    if (job->others != NULL && attempt->verdict == VERDICT_AC) {
        run->shown |= readings_shown(&trial->scenario, run->generator.pins | run->shown,
                                     attempt->output, run->program.limits.comparison);
    }
    return judge_trial(run, job, attempt);
}

static bool next_under_shown_readings(void *context, Job *job)
{
    Stress *run = context;
    Trial trial = {0};
    if (!next_catching(run, &trial)) {
        return false;
    }
    trial_to_job(run, &trial, job);
    return true;
}

static void begin_diagnoser(Stress *run)
{
    run->diagnoser = diagnoser_new(
        &(DiagnoserSetup){&run->program, run->generator.model, run->generator.pins,
                          run->options->seed, run->options->diagnosis_seconds, run->progress});
}

/* Some mistakes show only on cases that loop under another reading of an open rule. Those are fair
 * to a program that has shown that it does not read the rule so. */
static BatchEnd search_under_shown_readings(Stress *run)
{
    run->generator.pins |= run->shown;
    g_clear_pointer(&run->catching, g_array_unref);
    run->catching_offered = 0;
    diagnoser_free(run->diagnoser);
    begin_diagnoser(run);
    return run_trials(run, &run->program,
                      (Batch){.next = next_under_shown_readings, .deliver = judge_trial});
}

/* ---- Shrinking: a cut is kept if the program fails it in the same way ---- */

/* Under the user's own time limit. */
static BatchEnd run_once(const Stress *run, const Scenario *scenario, Attempt *attempt)
{
    Job job;
    job_init_generated(&job, scenario, run->generator.pins);
    job.puzzle = NULL;
    return program_run_once(&run->program, job, run->progress, attempt, &run->result->error);
}

static BatchEnd check_for_flakiness(const Stress *run, int reruns)
{
    Failure *failure = &run->result->failure;
    BatchEnd end = BATCH_DONE;
    for (; reruns > 0 && end == BATCH_DONE && !failure->is_flaky; reruns--) {
        Attempt attempt;
        end = run_once(run, &failure->scenario, &attempt);
        failure->second = attempt.verdict;
        failure->is_flaky = end == BATCH_DONE && attempt.verdict != failure->attempt.verdict;
        attempt_free(&attempt);
    }
    return end;
}

static bool must_stop(void *owner)
{
    Stress *run = owner;
    if (run->shrink_end == BATCH_DONE && progress_is_cancelled(run->progress)) {
        run->shrink_end = BATCH_CANCELLED;
    }
    run->result->failure.is_out_of_time = g_get_monotonic_time() >= run->deadline;
    return run->shrink_end != BATCH_DONE || run->result->failure.is_out_of_time;
}

static bool next_candidate(void *context, Job *job)
{
    Stress *run = context;
    Trial trial = {0};
    if (!shrinker_next(&run->shrinker, &trial.scenario, &trial.variant)) {
        return false;
    }
    trial_to_job(run, &trial, job);
    return true;
}

static bool judge_candidate(void *context, const Job *job, Attempt *attempt)
{
    Stress *run = context;
    const Trial *trial = job->tag;
    const bool fails_alike = attempt->verdict == run->result->failure.attempt.verdict;
    if (fails_alike) {
        run->shrinker.variant = trial->variant;
        run->result->failure.cuts++;
        keep_failure(run, &trial->scenario, attempt);
    } else {
        seen_add(&run->shrinker.rejected, &trial->scenario);
    }
    run->result->failure.shrink_runs++;
    finish_trial(run, attempt);
    return !fails_alike && !must_stop(run);
}

static bool run_candidates(void *owner)
{
    Stress *run = owner;
    const size_t cuts_before = run->result->failure.cuts;
    Program program = run->program;
    program.limits.timeout = run->shrink_timeout;
    const Batch batch = {.next = next_candidate,
                         .deliver = judge_candidate,
                         .is_hasty = run->shrink_timeout < run->program.limits.timeout};
    const BatchEnd end = run_trials(run, &program, batch);
    if (end != BATCH_DONE) {
        run->shrink_end = end;
    }
    return run->result->failure.cuts > cuts_before;
}

/* A given case may be unfair. A fair one that fails is worth more, so that is looked for first. */
static void shrink_with_timeout(Stress *run, double timeout)
{
    run->shrink_timeout = timeout;
    run->shrinker.tolerated = 0;
    shrinker_run(&run->shrinker);
    if (run->result->failure.exclusions != 0) {
        run->shrinker.tolerated = run->result->failure.exclusions;
        shrinker_run(&run->shrinker);
    }
}

/* Shrinks under a short time limit, and goes back if the result passes the real one. Returns
 * whether the result stands. */
static bool shrink_hastily(Stress *run)
{
    Failure *failure = &run->result->failure;
    Scenario original;
    scenario_copy(&original, &failure->scenario);
    Attempt first = attempt_copy(&failure->attempt);

    shrink_with_timeout(run, program_hasty_timeout(&run->program, run->slowest_pass));
    Attempt last = {0};
    if (failure->cuts > 0 && run->shrink_end == BATCH_DONE) {
        run->shrink_end = run_once(run, &failure->scenario, &last);
    }
    const bool stands = failure->cuts == 0 || last.verdict == VERDICT_TLE;
    if (!stands) {
        keep_failure(run, &original, &first);
        failure->cuts = 0;
    } else if (failure->cuts > 0) {
        set_attempt(failure, &last);
    }
    attempt_free(&last);
    attempt_free(&first);
    scenario_free(&original);
    return stands;
}

/* A flaky failure is left as it is, since no cut could be trusted. A TLE has had its repeat. */
static BatchEnd shrink_failure(Stress *run)
{
    Failure *failure = &run->result->failure;
    const bool is_slow = failure->attempt.verdict == VERDICT_TLE;
    const BatchEnd end = check_for_flakiness(run, is_slow ? 0 : RERUNS);
    if (end != BATCH_DONE || failure->is_flaky) {
        return end;
    }
    run->deadline = time_after(run->options->shrink_seconds);
    run->shrinker = (Shrinker){.smallest = &failure->scenario,
                               .pins = run->generator.pins,
                               .patience = run->options->shrink_seconds / PATIENCE_DIVISOR,
                               .try_variants = run_candidates,
                               .must_stop = must_stop,
                               .owner = run};
    if (!is_slow || !shrink_hastily(run)) {
        shrink_with_timeout(run, run->program.limits.timeout);
    }
    seen_free(&run->shrinker.rejected);
    const bool needs_repeat = run->shrink_end == BATCH_DONE && failure->cuts > 0 && !is_slow;
    return needs_repeat ? check_for_flakiness(run, 1) : run->shrink_end;
}

/* ---- Gathering evidence ---- */

/* There may be time for few cases, so the sizes sweep up and start again. */
static bool next_to_gather(void *context, Job *job)
{
    Stress *run = context;
    Trial trial = {0};
    Phrase name;
    const size_t place = run->offered++ % SIZES_PER_SWEEP;
    if (run->offered > run->options->cases ||
        !(generator_next_edge(&run->generator, &trial.scenario, &name) ||
          generator_next_random(&run->generator, place, SIZES_PER_SWEEP, &trial.scenario))) {
        return false;
    }
    trial_to_job(run, &trial, job);
    return true;
}

/* It stops when another run as slow as this one would end too late. */
static bool judge_gathered(void *context, const Job *job, Attempt *attempt)
{
    Stress *run = context;
    observe(run, job, attempt);
    finish_trial(run, attempt);
    return time_after(attempt->seconds) < run->deadline;
}

static BatchEnd gather_evidence(Stress *run)
{
    StressResult *result = run->result;
    const double seconds = run->options->evidence_seconds;
    BatchEnd end = BATCH_DONE;
    if (seconds > 0 && !diagnosis_explains(&result->failure.diagnosis) &&
        result->failure.attempt.cause == NULL) {
        run->deadline = time_after(seconds);
        end = run_trials(run, &run->program,
                         (Batch){.next = next_to_gather, .deliver = judge_gathered});
        result->evidence = evidence_sentence(&run->evidence, &result->failure.scenario);
    }
    return end;
}

/* ---- The stages ---- */

static void begin_stage(const Stress *run, StressStage stage)
{
    run->result->stage = stage;
    progress_set(run->progress, 0, 0);
    tell_watcher(run);
}

/* A mistake of the rules brings its own smallest case. */
static BatchEnd diagnose_failure(const Stress *run)
{
    StressResult *result = run->result;
    Proof proof;
    begin_stage(run, STRESS_DIAGNOSING);
    const BatchEnd end = diagnoser_run(run->diagnoser, &proof, &result->error);
    result->diagnosis_runs = proof.runs;
    result->failure.diagnosis = proof.diagnosis;
    if (mistakes_any(proof.diagnosis.mistakes)) {
        keep_failure(run, &proof.smallest, &proof.attempt);
    }
    proof_free(&proof);
    return end;
}

/* A case that fails only after others becomes the last board of them all. */
static BatchEnd take_in_earlier_calls(const Stress *run)
{
    Failure *failure = &run->result->failure;
    Scenario boards = attempt_calls(&failure->attempt, failure->scenario.puzzle);
    Attempt attempt;
    const BatchEnd end = run_once(run, &boards, &attempt);
    if (end == BATCH_DONE && attempt.verdict != VERDICT_AC) {
        keep_failure(run, &boards, &attempt);
    }
    attempt_free(&attempt);
    scenario_free(&boards);
    return end;
}

static BatchEnd check_for_kept_state(const Stress *run)
{
    Failure *failure = &run->result->failure;
    Scenario last = failure->scenario;
    last.earlier_count = 0;
    Attempt attempt;
    const BatchEnd end = run_once(run, &last, &attempt);
    if (end == BATCH_DONE && attempt.verdict == VERDICT_AC) {
        diagnosis_add_kept_state(&failure->diagnosis);
    }
    attempt_free(&attempt);
    return end;
}

static bool takes_several_calls(const Stress *run)
{
    return run->program.is_called && run->result->failure.scenario.earlier_count > 0;
}

static BatchEnd study_failure(Stress *run)
{
    Failure *failure = &run->result->failure;
    BatchEnd end = failure->attempt.calls == NULL ? BATCH_DONE : take_in_earlier_calls(run);
    if (end == BATCH_DONE && !takes_several_calls(run) && failure->attempt.calls == NULL) {
        end = diagnose_failure(run);
    }
    if (end == BATCH_DONE && !mistakes_any(failure->diagnosis.mistakes)) {
        begin_stage(run, STRESS_SHRINKING);
        end = shrink_failure(run);
    }
    if (end == BATCH_DONE && takes_several_calls(run) && !failure->is_flaky) {
        end = check_for_kept_state(run);
    }
    failure->needs_boards = failure->scenario.earlier_count > 0 && end == BATCH_DONE &&
                            !failure->is_out_of_time && !failure->is_flaky;
    return end;
}

/* Without a fault of its logic, a program that reads a file fails as it would on its judge. */
static BatchEnd settle_failure(Stress *run)
{
    StressResult *result = run->result;
    Failure *failure = &result->failure;
    const InputFile *file = run->program.input_file;
    const bool is_logic_right = !result->has_failure;
    const BatchEnd end = is_logic_right ? BATCH_DONE : study_failure(run);
    if (is_logic_right) {
        keep_failure(run, &file->scenario, &file->attempt);
        failure->origin = (Phrase){"a case without the file"};
        result->cases++;
    }
    if (file != NULL) {
        diagnosis_add_input_file(&failure->diagnosis, file, is_logic_right);
    }
    if (run->options->folder != NULL) {
        failure->path = failure_save(&failure->scenario, run->options->folder, &failure->not_saved);
    }
    begin_stage(run, STRESS_GATHERING);
    return end;
}

BatchEnd stress_run(const StressOptions *options, Progress *progress, StressResult *result)
{
    Scenario model;
    scenario_copy(&model, options->scenario);
    scenario_set_title(&model, NULL);
    const Pins pins = pins_of(options->load, model.puzzle);
    *result = (StressResult){.left_out = exclusions_possible(&model, pins)};
    g_autoptr(GPtrArray) saved = list_saved(options->folder, model.puzzle);
    Stress run = {
        .options = options,
        .program = *options->program,
        .progress = progress,
        .result = result,
        .generator = {.model = &model,
                      .pins = pins,
                      .allowed = EXCLUDE_OPEN_RULES,
                      .random = {options->seed}},
        .saved = saved,
    };
    begin_diagnoser(&run);

    BatchEnd end = run_trials(&run, &run.program,
                              (Batch){.next = next_to_search,
                                      .deliver = judge_searched,
                                      .shares_process = !options->is_given});
    if (end == BATCH_DONE && !result->has_failure && run.shown != 0 && run.catching != NULL) {
        end = search_under_shown_readings(&run);
    }
    if (result->has_failure || (end == BATCH_DONE && run.program.input_file != NULL)) {
        end = settle_failure(&run);
        end = end == BATCH_DONE ? gather_evidence(&run) : end;
    }
    generator_free(&run.generator);
    g_clear_pointer(&run.catching, g_array_unref);
    diagnoser_free(run.diagnoser);
    evidence_free(&run.evidence);
    scenario_free(&model);
    return end;
}

void stress_result_free(StressResult *result)
{
    scenario_free(&result->failure.scenario);
    g_free(result->failure.expected);
    g_clear_pointer(&result->failure.others, g_array_unref);
    attempt_free(&result->failure.attempt);
    g_free(result->failure.path);
    g_free(result->evidence);
    *result = (StressResult){0};
}
