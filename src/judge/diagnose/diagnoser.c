/* Chooses the cases that test the leading candidate, and runs the program on them. */
#include "diagnoser.h"

#include "candidates.h"
#include "cases/shrink.h"

#include "serpentine/judge/ghost.h"

#include <string.h>

/* How many failures must show each mistake, and a fault of form that comes with no name. */
enum { PROVING_CASES = 30, PROVING_FORMS = 8 };

/* A run that never ends is dear, so fewer of those are asked for. */
enum { OVERRUN_WEIGHT = 3 };

/* A program that has not printed an answer by then cannot be given a mistake of the rules. */
enum { MOST_MUTE_RUNS = 40, MOST_ROUNDS = 12 };

/* Overruns that the leader does not predict take long, and lead nowhere. A check is left after the
 * first number of them, and the program after the second. */
enum { WASTED_A_CHECK = 2, MOST_WASTED_RUNS = 12 };

/* If so many draws in a row hold nothing worth a run, more would not either. */
enum { MOST_IDLE_DRAWS = 12000, SPLITTING_DRAWS = 600, SPLITS_A_ROUND = 6 };

static const Mistake writes_file_fault = {.id = "writes-file",
                                          .text = "writes its answer to a file",
                                          .rule = "the answer goes to standard output"};

static const Mistake no_output_fault = {.id = "never-prints",
                                        .text = "ends without ever printing an answer",
                                        .rule = "the answer goes to standard output"};

typedef struct {
    Trials *trials;
    Candidates candidates;
    CaseSource source;
    gint64 deadline;
    GArray *chosen;  /* of TestCase: those of this round */
    bool are_checks; /* so they count towards those, unless the haste has cut them short */
    size_t offered;
    Mistakes too_rare; /* to be proven */
    size_t wasted;
    size_t wasted_in[MAX_CHECKS];
} Diagnoser;

/* ---- The proof ---- */

typedef struct {
    size_t shown[MAX_MISTAKES]; /* by how many failures that the leader predicts */
    Mistakes answered;          /* those that one shows which is no overrun */
    size_t failures;
    const Trial *example; /* the first of them */
} Proof;

static Mistakes leaders_mistakes(const Candidates *candidates)
{
    return mistakes_common(candidates_leader(candidates)->mistakes, candidates->nameable);
}

static void add_to_proof(Proof *proof, Mistakes shown, bool overruns)
{
    for (size_t i = 0; mistakes_next(shown, &i); i++) {
        proof->shown[i] += overruns ? OVERRUN_WEIGHT : 1;
    }
    proof->answered = overruns ? proof->answered : mistakes_plus(proof->answered, shown);
}

/* Whether the leader would not end on it, or may not. */
static bool leader_may_overrun(const Candidates *candidates, const Scenario *scenario)
{
    g_auto(Solution) leading = candidate_predict(candidates_leader(candidates), scenario);
    return leading.answer == NULL && leading.state.outcome != OUTCOME_CRASH;
}

static Proof proof_of_leader(const Candidates *candidates)
{
    Proof proof = {0};
    const GPtrArray *trials = candidates->trials->items;
    for (guint i = 0; i < trials->len; i++) {
        const Trial *trial = trials->pdata[i];
        if (trial->attempt.verdict != VERDICT_AC && leader_predicts(candidates, trial)) {
            proof.example = proof.failures++ == 0 ? trial : proof.example;
            add_to_proof(
                &proof,
                mistakes_shown(candidates, leaders_mistakes(candidates), &trial->job.scenario),
                attempt_overran(&trial->attempt) ||
                    leader_may_overrun(candidates, &trial->job.scenario));
        }
    }
    return proof;
}

static Mistakes unproven(const Proof *proof, Mistakes mistakes)
{
    Mistakes left = NO_MISTAKES;
    for (size_t i = 0; mistakes_next(mistakes, &i); i++) {
        if (proof->shown[i] < PROVING_CASES) {
            mistakes_add(&left, i);
        }
    }
    return left;
}

static Outcome outcome_with(size_t mistake, const Trial *trial)
{
    g_auto(Solution) solution = mistaken_solution(&trial->job.scenario, mistakes_only(mistake));
    return solution.state.outcome;
}

/* Any slow program overruns on the hardest cases. So a mistake that shows in nothing else also
 * needs answers: to cases on which one that is worse in the same place would never end. */
static bool outruns_a_worse_mistake(const Trials *trials, size_t mistake)
{
    const Puzzle *puzzle = trials->model->puzzle;
    for (size_t worse = 0; mistakes_next(mistakes_all(puzzle), &worse); worse++) {
        bool is_worse = mistakes_clash(puzzle, mistake, worse);
        bool is_outrun = false;
        for (guint i = 0; is_worse && i < trials->items->len; i++) {
            const Trial *trial = trials->items->pdata[i];
            const bool loops = outcome_with(worse, trial) == OUTCOME_LOOP;
            is_worse = loops || !attempt_overran(&trial->attempt) ||
                       outcome_with(mistake, trial) == OUTCOME_UNDEFINED;
            is_outrun |= loops && attempt_has_answer(&trial->attempt);
        }
        if (is_worse && is_outrun) {
            return true;
        }
    }
    return false;
}

/* Those of the leader's mistakes that overruns cannot prove. */
static Mistakes needing_answers(const Candidates *candidates, const Proof *proof)
{
    const Mistakes unanswered = mistakes_minus(leaders_mistakes(candidates), proof->answered);
    Mistakes needing = NO_MISTAKES;
    for (size_t i = 0; mistakes_next(unanswered, &i); i++) {
        if (!candidates->trials->has_overrun || !outruns_a_worse_mistake(candidates->trials, i)) {
            mistakes_add(&needing, i);
        }
    }
    return needing;
}

/* ---- Choosing cases ---- */

static bool may_go_on(const Diagnoser *diagnoser)
{
    const Trials *trials = diagnoser->trials;
    return g_get_monotonic_time() < diagnoser->deadline && runner_is_ready(trials->runner) &&
           diagnoser->wasted < MOST_WASTED_RUNS &&
           (trials_have_answer(trials) || trials->items->len < MOST_MUTE_RUNS);
}

/* Runs that never end take the longest, and prove the least. */
static bool may_overrun(const Diagnoser *diagnoser, const Scenario *scenario)
{
    return diagnoser->trials->has_overrun && leader_may_overrun(&diagnoser->candidates, scenario);
}

static bool is_worth_trying(const Diagnoser *diagnoser, const TestCase *test)
{
    return diagnoser->wasted_in[test->check] < WASTED_A_CHECK &&
           !seen_has(&diagnoser->trials->seen, &test->scenario);
}

static void choose_untried_checks(Diagnoser *diagnoser)
{
    const Trials *trials = diagnoser->trials;
    for (guint i = 0; i < trials->cases->len; i++) {
        const TestCase *test = &g_array_index(trials->cases, TestCase, i);
        if (is_worth_trying(diagnoser, test) && !may_overrun(diagnoser, &test->scenario)) {
            TestCase copy = *test;
            scenario_copy(&copy.scenario, &test->scenario);
            g_array_append_val(diagnoser->chosen, copy);
        }
    }
}

static bool has_rival(const Candidates *candidates)
{
    bool has = false;
    for (guint i = 1; i < candidates->items->len; i++) {
        has = has || is_rival(candidates, &g_array_index(candidates->items, Candidate, i));
    }
    return has;
}

/* Those of the wanted mistakes that a run of this case would help to prove. */
static Mistakes worth_of(const Diagnoser *diagnoser, Mistakes wanted, Mistakes needing,
                         const Scenario *scenario)
{
    if (mistakes_any(needing) && leader_may_overrun(&diagnoser->candidates, scenario)) {
        wanted = mistakes_minus(wanted, needing);
    }
    return mistakes_any(wanted) ? mistakes_shown(&diagnoser->candidates, wanted, scenario) : wanted;
}

/* Those that the proof still lacks, and a few that tell the leader from its rivals. Every other
 * draw aims where the last good one did. */
static void choose_telling_cases(Diagnoser *diagnoser)
{
    const Candidates *candidates = &diagnoser->candidates;
    const int32_t last_check = (int32_t)diagnoser->trials->model->puzzle->check_count;
    Proof proof = proof_of_leader(candidates);
    const Mistakes needing = needing_answers(candidates, &proof);
    Mistakes wanted =
        mistakes_minus(mistakes_plus(needing, unproven(&proof, leaders_mistakes(candidates))),
                       diagnoser->too_rare);
    const size_t splitting_draws = has_rival(candidates) ? SPLITTING_DRAWS : 0;
    size_t splits = 0;
    int32_t lucky = 0;
    for (size_t draws = 0, idle = 0;
         idle < MOST_IDLE_DRAWS && may_go_on(diagnoser) && splits < SPLITS_A_ROUND &&
         (mistakes_any(wanted) || draws < splitting_draws);
         draws++, idle++) {
        const int32_t check =
            draws % 2 == 0 ? random_in(&diagnoser->source.random, 0, last_check) : lucky;
        TestCase test = {.kind = CASE_AIMED};
        if (!check_draw(&diagnoser->source, (size_t)check, &test.scenario)) {
            continue;
        }
        const Mistakes shown = worth_of(diagnoser, wanted, needing, &test.scenario);
        const bool does_split = draws < splitting_draws && case_splits(candidates, &test.scenario);
        const bool tells = mistakes_any(shown) || does_split;
        test.check = tells ? check_of(&test.scenario) : 0;
        if (!tells || !is_worth_trying(diagnoser, &test)) {
            scenario_free(&test.scenario);
            continue;
        }
        g_array_append_val(diagnoser->chosen, test);
        add_to_proof(&proof, shown, leader_may_overrun(candidates, &test.scenario));
        wanted = mistakes_plus(mistakes_minus(mistakes_common(wanted, needing), proof.answered),
                               unproven(&proof, wanted));
        splits += does_split;
        lucky = check;
        idle = 0;
    }
    if (splits < SPLITS_A_ROUND) {
        diagnoser->too_rare = mistakes_plus(diagnoser->too_rare, wanted);
    }
}

/* ---- Running them ---- */

static bool next_job(void *context, Job *job)
{
    Diagnoser *diagnoser = context;
    while (diagnoser->offered < diagnoser->chosen->len) {
        const TestCase *test = &g_array_index(diagnoser->chosen, TestCase, diagnoser->offered++);
        if (is_worth_trying(diagnoser, test)) {
            *job = trials_job(diagnoser->trials, test);
            return true;
        }
    }
    return false;
}

/* With no candidate left, quick runs still give the next search more to go by. */
static bool take_attempt(void *context, const Job *job, Attempt *attempt)
{
    Diagnoser *diagnoser = context;
    Candidates *candidates = &diagnoser->candidates;
    const Trial *trial = trials_add(diagnoser->trials, job, attempt,
                                    diagnoser->are_checks && !attempt_overran(attempt));
    candidates_sift(candidates, trial);
    if (attempt_overran(attempt) &&
        (candidates_leader(candidates) == NULL || !leader_predicts(candidates, trial))) {
        diagnoser->wasted++;
        diagnoser->wasted_in[trial->check]++;
    }
    return may_go_on(diagnoser);
}

/* Returns whether the leader stands as it did. */
static bool run_chosen(Diagnoser *diagnoser)
{
    Runner *runner = diagnoser->trials->runner;
    const Candidates *candidates = &diagnoser->candidates;
    const Candidate before = *candidates_leader(candidates);
    diagnoser->offered = 0;
    runner_run(runner, &(Batch){next_job, take_attempt, diagnoser, g_free,
                                trials_hasty_timeout(diagnoser->trials), .is_hasty = true});
    const Candidate *after = candidates_leader(candidates);
    return after != NULL && mistakes_equal(after->mistakes, before.mistakes) &&
           candidate_cost(candidates, after) == candidate_cost(candidates, &before);
}

/* Leaves the leader with just those mistakes that are proven. Returns false if one of the others
 * may be there only to excuse the wrong answers that would refute these. */
static bool keep_what_is_proven(Candidates *candidates, Proof *proof)
{
    *proof = proof_of_leader(candidates);
    const Mistakes doubtful = mistakes_plus(unproven(proof, leaders_mistakes(candidates)),
                                            needing_answers(candidates, proof));
    Candidate *leader = &g_array_index(candidates->items, Candidate, 0);
    leader->mistakes = mistakes_minus(leader->mistakes, doubtful);
    return leader->unchecked <= (mistakes_any(doubtful) ? 0 : leader->explained);
}

/* Returns whether a leader has stood every test. */
static bool settle(Diagnoser *diagnoser, Proof *proof)
{
    Candidates *candidates = &diagnoser->candidates;
    candidates_search(candidates);
    for (int round = 0;
         round < MOST_ROUNDS && candidates_leader(candidates) != NULL && may_go_on(diagnoser);
         round++) {
        g_array_set_size(diagnoser->chosen, 0);
        choose_untried_checks(diagnoser);
        diagnoser->are_checks = diagnoser->chosen->len > 0;
        if (!diagnoser->are_checks) {
            choose_telling_cases(diagnoser);
        }
        if (diagnoser->chosen->len == 0) {
            return may_go_on(diagnoser) && trials_have_answer(diagnoser->trials) &&
                   keep_what_is_proven(candidates, proof);
        }
        if (!run_chosen(diagnoser) && may_go_on(diagnoser)) {
            candidates_search(candidates);
        }
    }
    return false;
}

/* ---- The diagnosis ---- */

static bool never_varies(const Trials *trials)
{
    const Trial *first = trials->items->pdata[0];
    bool is_same = true;
    for (guint i = 1; is_same && i < trials->items->len; i++) {
        const Trial *trial = trials->items->pdata[i];
        is_same = attempt_has_answer(&trial->attempt) &&
                  strcmp(trial_output(trials, trial), trial_output(trials, first)) == 0;
    }
    return is_same;
}

/* Two mistakes that add up to the leader's own game are only its own in other words. */
static bool goes_wrong_alike(const Candidate *a, const Candidate *b, const Proof *proof)
{
    g_autoptr(Ghost) first = ghost_of_mistakes(&proof->example->job.scenario, a->mistakes);
    g_autoptr(Ghost) second = ghost_of_mistakes(&proof->example->job.scenario, b->mistakes);
    return strcmp(first->first_wrong.sentence, second->first_wrong.sentence) == 0;
}

/* It tells of the rivals that are as simple as the leader, or else of one that is nearly so; but
 * an answer that never varies has any number of those. Nothing is named if they are too many. */
static Diagnosis diagnosis_of_leader(const Candidates *candidates, const Proof *proof)
{
    const Candidate *leader = candidates_leader(candidates);
    Diagnosis diagnosis = diagnosis_of(candidates->trials->model->puzzle, leader->mistakes);
    diagnosis.reading = leader->reading;
    diagnosis.proving_cases = proof->failures;
    Mistakes told = leader->mistakes;
    for (guint i = 1; i < candidates->items->len && proof->failures > 0; i++) {
        const Candidate *rival = &g_array_index(candidates->items, Candidate, i);
        const Mistakes news =
            mistakes_minus(mistakes_common(rival->mistakes, candidates->nameable), told);
        if (!is_rival(candidates, rival) || !mistakes_any(news) ||
            (candidate_cost(candidates, rival) > candidate_cost(candidates, leader) &&
             (diagnosis.rival_count > 0 || never_varies(candidates->trials) ||
              goes_wrong_alike(leader, rival, proof)))) {
            continue;
        }
        if (diagnosis.rival_count == MAX_RIVALS) {
            return (Diagnosis){0};
        }
        diagnosis.rivals[diagnosis.rival_count++] = rival->mistakes;
        told = mistakes_plus(told, news);
    }
    return diagnosis;
}

/* Whether it printed several lines where one word is due. */
static bool has_surplus_lines(const Trial *trial)
{
    const char *expected = trial->job.expected;
    return attempt_has_answer(&trial->attempt) && expected[strcspn(expected, " \n") + 1] == '\0' &&
           g_regex_match_simple("\\S\\s*\n\\s*\\S", trial->attempt.output, G_REGEX_RAW, 0);
}

/* With no name for the logic: the closest faulty form that has often held a right answer. */
static OutputForm form_seen(const Trials *trials)
{
    for (OutputForm form = FORM_RIGHT + 1; form < FORM_LINES_AFTER; form++) {
        size_t count = 0;
        for (guint i = 0; i < trials->items->len; i++) {
            const Trial *trial = trials->items->pdata[i];
            count +=
                (form == FORM_EXTRA_LINES && has_surplus_lines(trial)) ||
                (trial->attempt.verdict != VERDICT_AC && (trial->right_forms & 1U << form) != 0);
        }
        if (count >= PROVING_FORMS) {
            return form;
        }
    }
    return FORM_RIGHT;
}

Diagnosis diagnose(Trials *trials, double seconds)
{
    Diagnoser diagnoser = {
        trials, candidates_new(trials),
        case_source_for_runs(trials->model, trials->pinned, ~(uint64_t)CHECK_SEED),
        g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC), .chosen = test_cases_new()};
    for (guint i = 0; i < trials->cases->len; i++) {
        diagnoser.source.reachable |=
            situations_of(&g_array_index(trials->cases, TestCase, i).scenario);
    }
    Proof proof;
    Diagnosis diagnosis = {0};
    OutputForm form = FORM_RIGHT;
    if (seconds > 0 && settle(&diagnoser, &proof)) {
        diagnosis = diagnosis_of_leader(&diagnoser.candidates, &proof);
        form = (OutputForm)g_bit_nth_lsf(candidates_leader(&diagnoser.candidates)->forms, -1);
    } else {
        form = form_seen(trials);
    }
    trials->forms = 1U << form;
    const Trial *first = trials->items->pdata[0];
    diagnosis.never_varies = trials->items->len >= PROVING_FORMS && never_varies(trials);
    if (form != FORM_RIGHT) {
        diagnosis.named[diagnosis.count++] = form_fault(form);
    }
    if (trials->answer_file != NULL) {
        diagnosis.named[diagnosis.count++] = &writes_file_fault;
    } else if (diagnosis.never_varies && attempt_is_silent(&first->attempt) &&
               first->attempt.cause == NULL) {
        diagnosis = (Diagnosis){.named = {&no_output_fault}, .count = 1};
    }
    g_array_unref(diagnoser.candidates.items);
    g_array_unref(diagnoser.chosen);
    case_source_free(&diagnoser.source);
    return diagnosis;
}

/* ---- The smallest case ---- */

typedef struct {
    const Candidates *candidates;
    Mistakes shown;
    size_t check;
    bool has_answer; /* a wrong answer teaches more than a run that never ends */
} Showing;

static bool still_shows(const Scenario *scenario, void *context)
{
    const Showing *showing = context;
    if (!mistakes_equal(mistakes_shown(showing->candidates, showing->shown, scenario),
                        showing->shown)) {
        return false;
    }
    g_autofree char *answer =
        candidate_predict(candidates_leader(showing->candidates), scenario).answer;
    return (answer != NULL) == showing->has_answer && check_of(scenario) <= showing->check;
}

Shrunk shrink_by_diagnosis(Trials *trials, Failure *failure)
{
    const Diagnosis *diagnosis = &failure->diagnosis;
    Candidates candidates = candidates_new(trials);
    g_array_append_vals(
        candidates.items,
        &(Candidate){diagnosis->mistakes, diagnosis->reading, .forms = trials->forms}, 1);
    Failure small = {.job = job_copy(&failure->job)};
    Scenario *scenario = &small.job.scenario;
    Showing showing = {&candidates,
                       mistakes_shown(&candidates, leaders_mistakes(&candidates), scenario),
                       check_of(scenario), attempt_has_answer(&failure->attempt)};
    Shrunk shrunk = SHRUNK_NOT;
    g_auto(Solution) leading = candidate_predict(candidates_leader(&candidates), scenario);
    if (leading.state.outcome == OUTCOME_SLOW && attempt_overran(&failure->attempt)) {
        shrunk = SHRUNK_AS_PREDICTED; /* only the program can tell how small a case is too slow */
    } else if (mistakes_any(showing.shown) && still_shows(scenario, &showing)) {
        scenario_shrink(scenario, trials->pinned, still_shows, &showing);
        Job job = job_of_scenario(scenario, trials->pinned);
        job.seeks_answer = true;
        job.expects_timeout = !showing.has_answer;
        small.attempt = runner_try(trials->runner, &job);
        if (small.attempt.verdict != VERDICT_SKIP) {
            const bool is_predicted =
                leader_predicts(&candidates, trials_add(trials, &job, &small.attempt, false));
            shrunk =
                is_predicted && failure_exists(&small) ? SHRUNK_AS_PREDICTED : SHRUNK_AND_REFUTED;
        }
        if (shrunk == SHRUNK_AS_PREDICTED) {
            failure_set_case(failure, &job, &small.attempt);
        }
        job_free(&job);
    } else {
        failure->has_second_fault = !leader_predicts(
            &candidates, trials_add(trials, &failure->job, &failure->attempt, false));
    }
    failure_free(&small);
    g_array_unref(candidates.items);
    return shrunk;
}
