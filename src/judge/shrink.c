/* Greedy shrinking: try the variants of each cut in turn, keep the first that fails the same way,
 * and go round until none does. */
#include "cuts.h"
#include "hunt.h"

#include "clock.h"
#include "serpentine/core/edit.h"
#include "serpentine/core/memory.h"
#include "serpentine/judge/seen.h"

static Cut *const opening_cuts[] = {cut_to_like_case};

static Cut *const plain_cuts[] = {
    cut_unused,     cut_opening, cut_lead_in, cut_rows,  cut_cols,  cut_by_jumping,
    cut_by_walking, cut_moves,   cut_links,   cut_chain, cut_tiles, cut_waiting,
};

static Cut *const escapes[] = {cut_to_like_case, cut_and_throw_again, cut_to_any_case};

static Cut *const finishing_cuts[] = {cut_pips, cut_link_length};

/* Waiting out the full time limit at every cut would leave time for very few. The short limit is a
 * part of it, but well above the time of the slowest case that passed. */
enum { HASTY_TIMEOUT_DIVISOR = 8, HASTY_MARGIN = 2 };

/* The random cuts are long shots, so they get only a share of the time before they must gain. */
enum { PATIENCE_DIVISOR = 10 };

/* A case of this bulk, such as four cells and three throws, is not worth a long shot. */
enum { TINY_BULK = 10 };

typedef struct {
    const Hunt *hunt;
    Failure *failure;
    Program program; /* borrowed, but for its timeout */
    Doubts tolerated;
    double deadline;
    double patience_ends; /* the cuts in hand are given up at this time */
    Seen passed;          /* the candidates that did not fail the same way */
    BatchEnd end;

    /* The cut that is being tried on the failure */
    Cut *cut;
    size_t index;
    Trace trace;
    Weight weight;
} Shrinker;

static bool must_stop(Shrinker *shrinker)
{
    if (shrinker->end == BATCH_DONE && progress_is_cancelled(shrinker->hunt->progress)) {
        shrinker->end = BATCH_CANCELLED;
    }
    const double now = clock_seconds();
    shrinker->failure->is_out_of_time = now >= shrinker->deadline;
    return shrinker->end != BATCH_DONE || now >= shrinker->deadline ||
           now >= shrinker->patience_ends;
}

static bool has_answer(const Scenario *scenario)
{
    Trace trace;
    trace_init(&trace, scenario);
    const bool loops = trace.outcome == OUTCOME_LOOP;
    trace_free(&trace);
    return !loops;
}

static bool is_worth_running(const Shrinker *shrinker, const Scenario *candidate)
{
    Fault fault;
    if (!weight_is_less(scenario_weight(candidate), shrinker->weight) ||
        (candidate->times != NULL && candidate->move_count > 0 && candidate->times[0] < 0) ||
        candidate->move_count == 0 || !scenario_validate(candidate, &fault) ||
        seen_has(&shrinker->passed, scenario_fingerprint(candidate))) {
        return false;
    }
    const Doubts doubts = doubts_about(candidate, shrinker->hunt->pins);
    return (doubts & ~(shrinker->tolerated & shrinker->failure->doubts)) == 0 &&
           ((doubts & DOUBT_LOOP) == 0 || has_answer(candidate));
}

static bool next_candidate(void *context, Job *job)
{
    Shrinker *shrinker = context;
    for (bool has_more = true; has_more && !must_stop(shrinker);) {
        Trial trial = {.kind = TRIAL_CUT, .variant = shrinker->index++};
        scenario_copy(&trial.scenario, &shrinker->failure->scenario);
        scenario_set_title(&trial.scenario, NULL);
        has_more = shrinker->cut(&shrinker->trace, trial.variant, &trial.scenario);
        if (has_more && is_worth_running(shrinker, &trial.scenario)) {
            trial_to_job(&trial, job);
            return true;
        }
        scenario_free(&trial.scenario);
    }
    return false;
}

static bool judge_candidate(void *context, const Job *job, Attempt *attempt)
{
    Shrinker *shrinker = context;
    const Trial *trial = job->tag;
    const bool fails_alike = attempt->verdict == shrinker->failure->attempt.verdict;
    if (fails_alike) {
        /* What followed the piece that was cut has now moved into its place. */
        shrinker->index = trial->variant;
        shrinker->failure->cuts++;
        hunt_keep(shrinker->hunt, job, attempt);
    } else {
        seen_add(&shrinker->passed, scenario_fingerprint(&trial->scenario));
    }
    shrinker->failure->shrink_runs++;
    trial_discard(NULL, job);
    hunt_report(shrinker->hunt);
    return !fails_alike && !must_stop(shrinker);
}

/* Returns whether any of the cuts made the failure smaller. */
static bool apply(Shrinker *shrinker, Cut *const *cuts, size_t count)
{
    const Batch batch = {next_candidate, judge_candidate, trial_discard, shrinker,
                         shrinker->hunt->progress};
    const size_t cuts_before = shrinker->failure->cuts;
    for (size_t i = 0; i < count; i++) {
        shrinker->cut = cuts[i];
        shrinker->index = 0;
        for (BatchEnd end = BATCH_STOPPED; end == BATCH_STOPPED && !must_stop(shrinker);) {
            trace_init(&shrinker->trace, &shrinker->failure->scenario);
            shrinker->weight = scenario_weight(&shrinker->failure->scenario);
            end = program_run_batch(&shrinker->program, &batch, &shrinker->hunt->result->error);
            trace_free(&shrinker->trace);
            if (end != BATCH_DONE && end != BATCH_STOPPED) {
                shrinker->end = end;
            }
        }
    }
    return shrinker->failure->cuts > cuts_before;
}

static bool gamble(Shrinker *shrinker, Cut *const *cuts, size_t count)
{
    const bool is_tiny = scenario_weight(&shrinker->failure->scenario).bulk <= TINY_BULK;
    bool is_smaller = false;
    for (size_t i = 0; i < count && !is_smaller && !is_tiny; i++) {
        shrinker->patience_ends = clock_seconds() + shrinker->hunt->options->shrink_seconds /
                                                        PATIENCE_DIVISOR / (double)count;
        is_smaller = apply(shrinker, &cuts[i], 1);
    }
    shrinker->patience_ends = shrinker->deadline;
    return is_smaller;
}

static void cut_all(Shrinker *shrinker)
{
    gamble(shrinker, opening_cuts, COUNT_OF(opening_cuts));
    for (bool is_smaller = true; is_smaller;) {
        is_smaller = apply(shrinker, plain_cuts, COUNT_OF(plain_cuts)) ||
                     apply(shrinker, finishing_cuts, COUNT_OF(finishing_cuts)) ||
                     gamble(shrinker, escapes, COUNT_OF(escapes));
    }
}

/* A given case may be unfair. A fair one that fails is worth more, so that is looked for first. */
static void shrink_with_timeout(Shrinker *shrinker, double timeout)
{
    shrinker->program.timeout = timeout;
    shrinker->tolerated = 0;
    cut_all(shrinker);
    if (shrinker->failure->doubts != 0) {
        shrinker->tolerated = shrinker->failure->doubts;
        cut_all(shrinker);
    }
}

static double hasty_timeout(const Hunt *hunt)
{
    const double full = hunt->options->program->timeout;
    const double part = full / HASTY_TIMEOUT_DIVISOR + HASTY_MARGIN * hunt->slowest_pass;
    return part < full ? part : full;
}

/* Shrinks under a short time limit, and goes back if the result passes the real one. Returns
 * whether the result stands. */
static bool shrink_hastily(Shrinker *shrinker)
{
    Failure *failure = shrinker->failure;
    Trial original = {0};
    scenario_copy(&original.scenario, &failure->scenario);
    Job job;
    trial_to_job(&original, &job);
    Attempt attempt = failure->attempt;
    failure->attempt.output = memory_copy_string(attempt.output);
    failure->attempt.errors = memory_copy_string(attempt.errors);

    shrink_with_timeout(shrinker, hasty_timeout(shrinker->hunt));
    Verdict verdict = VERDICT_TLE;
    if (failure->cuts > 0 && shrinker->end == BATCH_DONE) {
        shrinker->end = hunt_rerun(shrinker->hunt, &verdict);
    }
    const bool stands = shrinker->end == BATCH_DONE && verdict == VERDICT_TLE;
    if (!stands) {
        hunt_keep(shrinker->hunt, &job, &attempt);
        failure->cuts = 0;
    }
    attempt_free(&attempt);
    trial_discard(NULL, &job);
    job_free(&job);
    return stands;
}

BatchEnd hunt_shrink(const Hunt *hunt)
{
    const StressOptions *options = hunt->options;
    Shrinker shrinker = {
        .hunt = hunt,
        .failure = &hunt->result->failure,
        .program = *options->program,
        .deadline = clock_seconds() + options->shrink_seconds,
        .end = BATCH_DONE,
    };
    if (shrinker.failure->attempt.verdict != VERDICT_TLE || !shrink_hastily(&shrinker)) {
        shrink_with_timeout(&shrinker, options->program->timeout);
    }
    seen_free(&shrinker.passed);
    return shrinker.end;
}
