/* Chooses the cases that test the leading candidate, and runs the program on them. */
#include "diagnoser.h"

#include "candidates.h"
#include "cases/shrink.h"

#include <string.h>

/* How many failures must show each mistake. */
enum { PROVING_CASES = 30 };

/* Passes wait to be sifted, so that a program that never fails costs next to nothing. */
enum { MOST_WAITING = 2000 };

/* Cases that no candidate asks for. They find out a program that is wrong more often than the
 * candidate that it resembles. */
enum { PLAIN_CASES = 16 };

/* A run that never ends takes the longest, so for a while cases with an answer are preferred. */
enum { CHOOSY_DRAWS = 2000 };

/* A program that has not answered once cannot be named, so it is soon given up. */
enum { MOST_RUNS = 400, MOST_DRAWS = 60000, MOST_DRAWS_UNANSWERED = 2000 };

/* If so many draws in a row hold nothing worth a run, the rest would not make a proof either. */
enum { MOST_IDLE_DRAWS = 8000 };

/* A less simple candidate mostly just adds a mistake that the leader's own hides, so only so much
 * work goes into telling the two apart. The unit is one prediction; to draw a case costs as much as
 * 8 of them, and to run one as much as 250. */
enum { RUNNER_UP_BUDGET = 12000, DRAW_COST = 8, RUN_COST = 250 };

enum { SIZE_PLACES = 100, SMALL_STRETCH = 3 };

typedef struct {
    Scenario scenario;
    Attempt attempt;
} Observation;

struct Diagnoser {
    Runner *runner;
    Candidates candidates;
    GPtrArray *waiting;  /* of Observation: not sifted yet */
    GPtrArray *to_rerun; /* of Observation: failures that the haste or other runs may have caused */
    GPtrArray *failures; /* of Scenario: sifted */

    /* For each of the leader's mistakes, how many of the first `tallied` failures show it. */
    Candidate leader;
    size_t tallied;
    size_t predicted; /* those of them that it foretells */
    size_t shown[MAX_MISTAKES];

    CaseSource source;
    size_t draws;
    size_t budget_spent;
    size_t offered;

    gint64 deadline;
    size_t runs;
    double slowest_answer; /* in seconds */
    bool has_timed_out;
    bool has_answered; /* a program may always crash, or never print, for any reason */
    char *first_output;
    bool has_varied;
    char *answer_file; /* that the program writes in place of standard output, or NULL */
};

static const Mistake writes_file_fault = {.id = "writes-file",
                                          .text = "writes its answer to a file",
                                          .rule = "the answer goes to standard output"};

/* ---- What is known ---- */

static void scenario_destroy(void *scenario)
{
    scenario_free(scenario);
    g_free(scenario);
}

static void add_observation(GPtrArray *list, const Scenario *scenario, const Attempt *attempt)
{
    Observation *observation = g_new(Observation, 1);
    scenario_copy(&observation->scenario, scenario);
    observation->attempt = attempt_copy(attempt);
    g_ptr_array_add(list, observation);
}

static void observation_destroy(void *data)
{
    Observation *observation = data;
    scenario_free(&observation->scenario);
    attempt_free(&observation->attempt);
    g_free(observation);
}

Diagnoser *diagnoser_new(Runner *runner, const Scenario *model, PinnedRules pinned, uint64_t seed)
{
    Diagnoser *diagnoser = g_new(Diagnoser, 1);
    *diagnoser = (Diagnoser){
        .runner = runner,
        .waiting = g_ptr_array_new_with_free_func(observation_destroy),
        .to_rerun = g_ptr_array_new_with_free_func(observation_destroy),
        .failures = g_ptr_array_new_with_free_func(scenario_destroy),
        .source = case_source_for_runs(model, pinned, seed + 1),
    };
    diagnoser->source.wanted = NO_MISTAKES; /* it aims for itself, at the leader's */
    candidates_init(&diagnoser->candidates, model, pinned, runner->limits.comparison);
    return diagnoser;
}

void diagnoser_free(Diagnoser *diagnoser)
{
    candidates_free(&diagnoser->candidates);
    g_ptr_array_unref(diagnoser->waiting);
    g_ptr_array_unref(diagnoser->to_rerun);
    g_ptr_array_unref(diagnoser->failures);
    case_source_free(&diagnoser->source);
    g_free(diagnoser->first_output);
    g_free(diagnoser->answer_file);
    g_free(diagnoser);
}

static void learn(Diagnoser *diagnoser, const Scenario *scenario, const Attempt *attempt)
{
    candidates_sift(&diagnoser->candidates, scenario, attempt);
    if (candidates_leader(&diagnoser->candidates) == NULL) {
        return;
    }
    if (attempt->verdict == VERDICT_AC || attempt->verdict == VERDICT_WA) {
        diagnoser->slowest_answer = MAX(diagnoser->slowest_answer, attempt->seconds);
        diagnoser->has_answered |= !attempt_is_silent(attempt);
    }
    if (diagnoser->first_output == NULL) {
        diagnoser->first_output = g_strdup(attempt->output);
    }
    diagnoser->has_varied |= strcmp(attempt->output, diagnoser->first_output) != 0;
    diagnoser->has_timed_out |= attempt->verdict == VERDICT_TLE || attempt->verdict == VERDICT_MLE;
    seen_add(&diagnoser->source.seen, scenario);
    if (attempt->verdict != VERDICT_AC) {
        Scenario *copy = g_new(Scenario, 1);
        scenario_copy(copy, scenario);
        g_ptr_array_add(diagnoser->failures, copy);
    }
}

/* The newest first: that is the failure, which refutes the most. */
static void learn_from_waiting(Diagnoser *diagnoser)
{
    for (guint i = diagnoser->waiting->len; i-- > 0;) {
        const Observation *observation = diagnoser->waiting->pdata[i];
        learn(diagnoser, &observation->scenario, &observation->attempt);
    }
    g_ptr_array_set_size(diagnoser->waiting, 0);
}

void diagnoser_observe(Diagnoser *diagnoser, const Scenario *scenario, const Attempt *attempt)
{
    if (candidates_leader(&diagnoser->candidates) != NULL && attempt->calls == NULL) {
        add_observation(attempt_is_silent(attempt) ? diagnoser->to_rerun : diagnoser->waiting,
                        scenario, attempt);
    }
    if (diagnoser->waiting->len == MOST_WAITING) {
        learn_from_waiting(diagnoser);
    }
}

/* The leader's mistakes that too few failures show. */
static Mistakes unproven_mistakes(Diagnoser *diagnoser)
{
    const Candidate *leader = candidates_leader(&diagnoser->candidates);
    if (!candidate_plays_alike(leader, &diagnoser->leader)) {
        diagnoser->leader = *leader;
        diagnoser->tallied = 0;
        diagnoser->predicted = 0;
        memset(diagnoser->shown, 0, sizeof diagnoser->shown);
    }
    for (; diagnoser->tallied < diagnoser->failures->len; diagnoser->tallied++) {
        const Scenario *failure = diagnoser->failures->pdata[diagnoser->tallied];
        const Mistakes shown = mistakes_shown(&diagnoser->candidates, leader->mistakes, failure);
        diagnoser->predicted +=
            mistakes_any(shown) || leader_is_defined(&diagnoser->candidates, failure);
        for (size_t i = 0; mistakes_next(shown, &i); i++) {
            diagnoser->shown[i]++;
        }
    }
    Mistakes unproven = NO_MISTAKES;
    for (size_t i = 0; mistakes_next(leader->mistakes, &i); i++) {
        if (diagnoser->shown[i] < PROVING_CASES) {
            mistakes_add(&unproven, i);
        }
    }
    return unproven;
}

static bool is_proven(Diagnoser *diagnoser)
{
    return candidates_leader(&diagnoser->candidates) != NULL &&
           diagnoser->failures->len >= PROVING_CASES &&
           !mistakes_any(unproven_mistakes(diagnoser)) && !leader_has_rival(&diagnoser->candidates);
}

/* ---- Choosing cases ---- */

static bool may_go_on(const Diagnoser *diagnoser)
{
    return candidates_leader(&diagnoser->candidates) != NULL && diagnoser->runs < MOST_RUNS &&
           g_get_monotonic_time() < diagnoser->deadline && runner_is_ready(diagnoser->runner);
}

/* How many of the candidates, from the leader on, a case should tell apart. */
static size_t count_of_interest(const Diagnoser *diagnoser)
{
    const Candidates *candidates = &diagnoser->candidates;
    if (diagnoser->budget_spent < RUNNER_UP_BUDGET) {
        return candidates->items->len;
    }
    return leader_has_rival(candidates) ? candidates_count_simplest(candidates) : 1;
}

static bool is_worth_a_run(Diagnoser *diagnoser, const Scenario *scenario)
{
    const Candidates *candidates = &diagnoser->candidates;
    const Mistakes unproven = unproven_mistakes(diagnoser);
    const size_t count = count_of_interest(diagnoser);
    if (diagnoser->draws <= PLAIN_CASES ||
        (!mistakes_any(diagnoser->leader.mistakes) && diagnoser->failures->len < PROVING_CASES)) {
        return true;
    }
    diagnoser->budget_spent += count + DRAW_COST;
    const bool is_slow = diagnoser->has_timed_out && diagnoser->draws < CHOOSY_DRAWS &&
                         !leader_answers(candidates, scenario);
    if (mistakes_any(unproven) && mistakes_any(mistakes_shown(candidates, unproven, scenario)) &&
        !is_slow) {
        return true;
    }
    const bool splits = count > 1 && case_splits(candidates, count, scenario);
    diagnoser->budget_spent += splits ? RUN_COST : 0;
    return splits;
}

/* Sizes come in no order, so that a look-alike is found out early. Every other one is small. */
static bool draw(Diagnoser *diagnoser, Scenario *scenario)
{
    const size_t place = (size_t)random_in(&diagnoser->source.random, 0, SIZE_PLACES - 1);
    const size_t stretch = diagnoser->draws++ % 2 == 0 ? 1 : SMALL_STRETCH;
    return case_source_draw(&diagnoser->source, place, stretch * SIZE_PLACES, scenario);
}

static bool choose_case(Diagnoser *diagnoser, Scenario *scenario)
{
    TestCase edge;
    if (may_go_on(diagnoser) && case_source_next(&diagnoser->source, 0, &edge)) {
        *scenario = edge.scenario;
        return true;
    }
    const size_t most_draws = diagnoser->has_answered
                                  ? MIN(MOST_DRAWS, diagnoser->draws + MOST_IDLE_DRAWS)
                                  : MOST_DRAWS_UNANSWERED;
    while (may_go_on(diagnoser) && diagnoser->draws < most_draws &&
           (diagnoser->draws < PLAIN_CASES || !is_proven(diagnoser) ||
            count_of_interest(diagnoser) > 1) &&
           draw(diagnoser, scenario)) {
        if (is_worth_a_run(diagnoser, scenario)) {
            return true;
        }
        scenario_free(scenario);
    }
    return false;
}

/* ---- Running them ---- */

static Job job_for(const Diagnoser *diagnoser, const Scenario *scenario)
{
    Job job = job_of_scenario(scenario, diagnoser->source.pinned);
    job.keeps_everything = true;
    return job;
}

static bool next_job(void *context, Job *job)
{
    Diagnoser *diagnoser = context;
    Scenario scenario;
    if (diagnoser->to_rerun->len > 0 || !choose_case(diagnoser, &scenario)) {
        return false;
    }
    *job = job_for(diagnoser, &scenario);
    scenario_free(&scenario);
    diagnoser->offered++;
    return true;
}

/* A failure that the leader predicts needs no second try. Any other may be due to the haste. */
static bool take_attempt(void *context, const Job *job, Attempt *attempt)
{
    Diagnoser *diagnoser = context;
    diagnoser->runs++;
    if (attempt->verdict == VERDICT_AC ||
        leader_predicts(&diagnoser->candidates, &job->scenario, attempt)) {
        learn(diagnoser, &job->scenario, attempt);
    } else {
        add_observation(diagnoser->to_rerun, &job->scenario, attempt);
    }
    return candidates_leader(&diagnoser->candidates) != NULL;
}

static void run_chosen(Diagnoser *diagnoser)
{
    Runner *runner = diagnoser->runner;
    runner_run(runner,
               &(Batch){.next = next_job,
                        .deliver = take_attempt,
                        .context = diagnoser,
                        .timeout = limits_hasty_timeout(&runner->limits, diagnoser->slowest_answer),
                        .is_hasty = true});
}

/* What a silent run has written to a file instead, or NULL. A log is no answer, so a file counts
 * only once it has held a right one, from a program that has printed none. */
static char *find_written_answer(Diagnoser *diagnoser, const Job *job, GHashTable *files)
{
    GHashTableIter each;
    g_hash_table_iter_init(&each, files);
    for (void *name, *text; diagnoser->answer_file == NULL && !diagnoser->has_answered &&
                            g_hash_table_iter_next(&each, &name, &text);) {
        if (job_accepts(job, text, diagnoser->runner->limits.comparison, NULL)) {
            diagnoser->answer_file = g_strdup(name);
        }
    }
    return diagnoser->answer_file == NULL ? NULL
                                          : g_hash_table_lookup(files, diagnoser->answer_file);
}

/* Under the full time limit. A timeout that is expected is believed at once. */
static Failure run_alone(Diagnoser *diagnoser, const Scenario *scenario, bool expects_timeout)
{
    Failure run = {.job = job_for(diagnoser, scenario)};
    run.job.expects_timeout = expects_timeout;
    run.attempt = runner_try(diagnoser->runner, &run.job);
    if (run.attempt.verdict != VERDICT_SKIP) {
        char *written = run.attempt.files == NULL
                            ? NULL
                            : find_written_answer(diagnoser, &run.job, run.attempt.files);
        Attempt whole = run.attempt;
        whole.output = written != NULL ? written : whole.output;
        diagnoser->runs++;
        learn(diagnoser, scenario, &whole);
    }
    return run;
}

/* An earlier rerun may have brought a new leader, which predicts this timeout after all. */
static void rerun(Diagnoser *diagnoser, const Observation *first)
{
    const bool has_timed_out = first->attempt.verdict == VERDICT_TLE;
    if (has_timed_out &&
        leader_predicts(&diagnoser->candidates, &first->scenario, &first->attempt)) {
        learn(diagnoser, &first->scenario, &first->attempt);
        return;
    }
    Failure again = run_alone(diagnoser, &first->scenario, has_timed_out);
    if (again.attempt.verdict == VERDICT_AC && !has_timed_out) {
        diagnoser->runner->limits.jobs = 1;
        diagnoser->runner->has_fallen_back = true;
    }
    failure_free(&again);
}

/* ---- The smallest case ---- */

typedef struct {
    const Candidates *candidates;
    Mistakes shown;
    bool has_answer; /* a wrong answer teaches more than a run that never ends */
} Showing;

static bool still_shows(const Scenario *scenario, void *context)
{
    const Showing *showing = context;
    return mistakes_equal(mistakes_shown(showing->candidates, showing->shown, scenario),
                          showing->shown) &&
           (!showing->has_answer || leader_answers(showing->candidates, scenario));
}

/* The run that confirms the case is one more that the leader must predict. */
static void shrink_against_leader(Diagnoser *diagnoser, Failure *failure)
{
    const Candidates *candidates = &diagnoser->candidates;
    const Mistakes mistakes = diagnoser->leader.mistakes;
    Showing showing = {.candidates = candidates};
    const Scenario *first = NULL;
    for (guint i = 0; !mistakes_any(showing.shown); i++) {
        first = diagnoser->failures->pdata[i];
        showing.shown = mistakes_shown(candidates, mistakes, first);
    }
    showing.has_answer = leader_answers(candidates, first);
    Scenario smallest;
    scenario_copy(&smallest, first);
    scenario_shrink(&smallest, diagnoser->source.pinned, still_shows, &showing);

    Failure run = run_alone(diagnoser, &smallest, !leader_answers(candidates, &smallest));
    if (failure_exists(&run) && is_proven(diagnoser) &&
        mistakes_equal(candidates_leader(candidates)->mistakes, mistakes)) {
        failure_set_case(failure, &run.job, &run.attempt);
    } else {
        g_array_set_size(candidates->items, 0);
    }
    failure_free(&run);
    scenario_free(&smallest);
}

void diagnoser_run(Diagnoser *diagnoser, double seconds, Failure *failure)
{
    if (seconds <= 0) {
        return;
    }
    diagnoser->deadline = g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC);
    learn_from_waiting(diagnoser);
    do {
        diagnoser->offered = 0;
        while (diagnoser->to_rerun->len > 0 && may_go_on(diagnoser)) {
            rerun(diagnoser, diagnoser->to_rerun->pdata[0]);
            g_ptr_array_remove_index(diagnoser->to_rerun, 0);
        }
        run_chosen(diagnoser);
    } while (diagnoser->offered > 0);

    const bool is_settled = diagnoser->has_answered && may_go_on(diagnoser) && is_proven(diagnoser);
    if (is_settled && mistakes_any(diagnoser->leader.mistakes)) {
        shrink_against_leader(diagnoser, failure);
    }
    if (is_settled && is_proven(diagnoser)) {
        Diagnosis *diagnosis = &failure->diagnosis;
        *diagnosis = leader_diagnosis(&diagnoser->candidates);
        diagnosis->proving_cases = diagnoser->predicted;
        diagnosis->never_varies = !diagnoser->has_varied;
        if (diagnoser->answer_file != NULL) {
            diagnosis->named[diagnosis->count++] = &writes_file_fault;
        }
    }
}
