#include "candidates.h"

#include <string.h>

enum { MOST_MISTAKES = 3 };

/* To predict the very output is worth more than to be found somewhere in it, or to be excused. */
enum { EXCUSE_COST = 1, MISTAKE_COST = 4, BREAKDOWN_COST = 6, FORM_COST = 11, GUESS_COST = 12 };

/* The climb judges by so many trials. At first it goes on from several candidates, since the best
 * single mistake may be a look-alike. */
enum { SAMPLE = 48, BREADTH = 8, MOST_CLIMBS = 2 * BREADTH };

static Candidate *candidate_at(const Candidates *candidates, size_t index)
{
    return &g_array_index(candidates->items, Candidate, index);
}

Candidates candidates_new(const Trials *trials)
{
    return (Candidates){trials, mistakes_all(trials->model->puzzle),
                        g_array_new(FALSE, FALSE, sizeof(Candidate))};
}

const Candidate *candidates_leader(const Candidates *candidates)
{
    return candidates->items->len == 0 ? NULL : candidate_at(candidates, 0);
}

/* ---- Predicting ---- */

Solution candidate_predict(const Candidate *candidate, const Scenario *scenario)
{
    Scenario read = {0};
    if (candidate->reading.is_other) {
        scenario_copy_under(&read, scenario, candidate->reading);
        scenario = &read;
    }
    const Solution solution = mistaken_solution(scenario, candidate->mistakes);
    scenario_free(&read);
    return solution;
}

/* It may print anything, so the case is no test of it. */
static bool is_undefined(const Solution *prediction)
{
    return prediction->state.outcome == OUTCOME_UNDEFINED;
}

/* An output in the words of a prediction that has an answer. The caller frees it. */
static char *respelt(const Scenario *scenario, const Solution *prediction, const char *output)
{
    const Learner *learner = scenario->puzzle->learner;
    char *words = learner == NULL || learner->respell == NULL
                      ? NULL
                      : learner->respell(scenario, prediction, output);
    return words != NULL ? words : g_strdup(output);
}

static bool may_print(const Scenario *scenario, const Solution *prediction, const char *output)
{
    g_autofree char *words = respelt(scenario, prediction, output);
    return answers_match(prediction->answer, words, COMPARE_LINES, NULL);
}

static bool answers_every_board(const Scenario *scenario, const char *answer)
{
    size_t lines = 0;
    for (const char *at = answer; *at != '\0'; at++) {
        lines += at[0] != '\n' && at[1] == '\n';
    }
    return lines > scenario->earlier_count;
}

/* The forms in which a trial's output holds a prediction. Thousands of candidates make the same
 * few, and an output may be long, so the trial remembers. */
static uint32_t forms_holding(const Trials *trials, const Trial *trial, const Solution *prediction)
{
    const char ending[] = {(char)('a' + prediction->state.outcome),
                           (char)('a' + prediction->is_tied), '\0'};
    g_autofree char *key = g_strconcat(ending, prediction->answer, "\n", NULL);
    void *known = NULL;
    if (g_hash_table_lookup_extended(trial->forms, key, NULL, &known)) {
        return GPOINTER_TO_UINT(known);
    }
    const Scenario *scenario = &trial->job.scenario;
    const char *answer = key + strlen(ending);
    g_autofree char *output = respelt(scenario, prediction, trial_output(trials, trial));
    /* Where it predicts no line, a wrong one would pass for a debug line. */
    const uint32_t forms = forms_of(
        output, answer, answers_every_board(scenario, answer) ? EVERY_FORM : 1U << FORM_RIGHT,
        trials->runner->limits.comparison);
    g_hash_table_insert(trial->forms, g_steal_pointer(&key), GUINT_TO_POINTER(forms));
    return forms;
}

static void hold_against(Candidate *candidate, const Trials *trials, const Trial *trial)
{
    g_auto(Solution) prediction = candidate_predict(candidate, &trial->job.scenario);
    const Attempt *attempt = &trial->attempt;
    const bool has_failed = attempt->verdict != VERDICT_AC;
    if (is_undefined(&prediction)) {
        candidate->excused += has_failed;
        candidate->unchecked += has_failed && attempt_has_answer(attempt);
    } else if (!attempt_has_answer(attempt)) {
        /* An endless loop may end in a full stack or array, but slowness is no crash. */
        const bool is_foreseen =
            prediction.answer == NULL &&
            (prediction.state.outcome != OUTCOME_SLOW || attempt_overran(attempt));
        candidate->explained += is_foreseen;
        candidate->foreseen += is_foreseen;
        candidate->breakdowns += !is_foreseen && !trial_is_drowned(trial);
    } else if (prediction.answer == NULL) {
        candidate->misses += has_failed || prediction.state.outcome != OUTCOME_SLOW;
    } else {
        const uint32_t forms = candidate->forms & forms_holding(trials, trial, &prediction);
        candidate->forms = forms == 0 ? candidate->forms : forms;
        candidate->misses += forms == 0;
        candidate->explained += forms != 0 && has_failed;
    }
}

bool leader_predicts(const Candidates *candidates, const Trial *trial)
{
    Candidate leader = *candidates_leader(candidates);
    leader.excused = leader.breakdowns = 0;
    hold_against(&leader, candidates->trials, trial);
    return leader.misses + leader.excused + leader.breakdowns == 0;
}

/* ---- Ranking ---- */

static Mistakes named_by(const Candidates *candidates, const Candidate *candidate)
{
    return mistakes_common(candidate->mistakes, candidates->nameable);
}

static size_t cost_of_doubts(const Candidate *candidate)
{
    return (candidate->excused > 0 ? EXCUSE_COST : 0U) +
           (candidate->unchecked > candidate->explained ? GUESS_COST : 0U) +
           (candidate->breakdowns > 0 ? BREAKDOWN_COST : 0U) +
           ((candidate->forms & 1U << FORM_RIGHT) == 0 ? FORM_COST : 0U);
}

size_t candidate_cost(const Candidates *candidates, const Candidate *candidate)
{
    return MISTAKE_COST * mistakes_count(named_by(candidates, candidate)) +
           cost_of_doubts(candidate);
}

static int simplest_first(const void *a, const void *b, void *candidates)
{
    return (int)candidate_cost(candidates, a) - (int)candidate_cost(candidates, b);
}

/* All crashes look alike, so it must account for all of them, or leave them all to another fault.
 */
static bool fits(const Candidate *candidate, const Trials *trials)
{
    const size_t spare = candidate->foreseen > 0 ? 0 : MAX(CASES_A_CHECK, trials->items->len / 2);
    return candidate->misses == 0 && candidate->breakdowns <= spare;
}

/* What may do anything fits anything. */
static bool rests_on_excuses(const Candidate *candidate)
{
    return candidate->unchecked > CASES_A_CHECK + 2 * candidate->explained;
}

void candidates_sift(Candidates *candidates, const Trial *trial)
{
    for (guint i = candidates->items->len; i-- > 0;) {
        hold_against(candidate_at(candidates, i), candidates->trials, trial);
        if (!fits(candidate_at(candidates, i), candidates->trials) ||
            rests_on_excuses(candidate_at(candidates, i))) {
            g_array_remove_index(candidates->items, i);
        }
    }
    g_array_sort_with_data(candidates->items, simplest_first, candidates);
}

bool is_rival(const Candidates *candidates, const Candidate *candidate)
{
    const Candidate *leader = candidates_leader(candidates);
    return mistakes_any(mistakes_minus(named_by(candidates, leader), candidate->mistakes)) &&
           cost_of_doubts(candidate) <= cost_of_doubts(leader) &&
           candidate->explained >= leader->explained &&
           candidate_cost(candidates, candidate) <=
               candidate_cost(candidates, leader) + MISTAKE_COST;
}

/* ---- The search ---- */

typedef struct {
    Candidates *candidates;
    Mistakes rows; /* the mistakes and the habits */
    GPtrArray
        *order;     /* the trials; one that has refuted a candidate is likely to refute the next */
    GArray *ledges; /* of Candidate: the near fits that the climb may go on from */
} Search;

static Candidate candidate_of(Mistakes mistakes, Reading reading)
{
    return (Candidate){mistakes, reading,
                       .forms = mistakes_any(mistakes) ? SURE_FORMS : EVERY_FORM};
}

static bool reads_alike(const Candidate *a, const Candidate *b)
{
    return a->reading.is_other == b->reading.is_other && a->reading.rule == b->reading.rule &&
           a->reading.value == b->reading.value;
}

/* Whether one that was found has only some of these mistakes and habits, and no more doubts. */
static bool is_needless(const Search *search, const Candidate *candidate, size_t doubts)
{
    for (guint i = 0; i < search->candidates->items->len; i++) {
        const Candidate *found = candidate_at(search->candidates, i);
        if (!mistakes_any(mistakes_minus(found->mistakes, candidate->mistakes)) &&
            cost_of_doubts(found) <= doubts && reads_alike(found, candidate)) {
            return true;
        }
    }
    return false;
}

/* Keeps it if it fits. Only one mistake is ever added to be rid of a fault of form. */
static void try_in_full(Search *search, Mistakes mistakes, Reading reading)
{
    const Trials *trials = search->candidates->trials;
    Candidate candidate = candidate_of(mistakes, reading);
    const bool is_single = mistakes_count(named_by(search->candidates, &candidate)) <= 1;
    if (is_needless(search, &candidate,
                    is_single || (trials->forms & 1U << FORM_RIGHT) ? 0 : FORM_COST)) {
        return;
    }
    for (guint i = 0; i < search->order->len; i++) {
        hold_against(&candidate, trials, search->order->pdata[i]);
        if (!fits(&candidate, trials)) {
            g_ptr_array_insert(search->order, 0, g_ptr_array_steal_index(search->order, i));
            return;
        }
    }
    if (!rests_on_excuses(&candidate) &&
        !is_needless(search, &candidate, cost_of_doubts(&candidate))) {
        g_array_append_val(search->candidates->items, candidate);
    }
}

/* The set with one knob changed: a row that it has is taken out, and another replaces its like. */
static Mistakes with_knob_changed(const Puzzle *puzzle, Mistakes mistakes, size_t row)
{
    Mistakes changed = mistakes_has(mistakes, row) ? NO_MISTAKES : mistakes_only(row);
    for (size_t i = 0; mistakes_next(mistakes, &i); i++) {
        if (mistake_at(puzzle, i)->knob != mistake_at(puzzle, row)->knob) {
            mistakes_add(&changed, i);
        }
    }
    return changed;
}

/* Tries it with one more row, of those from `first` on. */
static void try_additions(Search *search, Mistakes mistakes, Reading reading, size_t first)
{
    const Puzzle *puzzle = search->candidates->trials->model->puzzle;
    for (size_t row = first; mistakes_next(search->rows, &row); row++) {
        const Mistakes more = with_knob_changed(puzzle, mistakes, row);
        if (mistakes_count(more) > mistakes_count(mistakes)) {
            try_in_full(search, more, reading);
        }
    }
}

static size_t distance_of(const Candidate *candidate)
{
    return candidate->misses + candidate->excused + candidate->breakdowns;
}

static bool is_ledge(const Search *search, const Candidate *candidate)
{
    bool is_known = false;
    for (guint i = 0; !is_known && i < search->ledges->len; i++) {
        const Candidate *ledge = &g_array_index(search->ledges, Candidate, i);
        is_known =
            mistakes_equal(ledge->mistakes, candidate->mistakes) && reads_alike(ledge, candidate);
    }
    return is_known;
}

/* Makes it a ledge if it comes nearer than `distance` on the sample. */
static void try_on_sample(Search *search, Mistakes mistakes, Reading reading, size_t distance)
{
    Candidate candidate = candidate_of(mistakes, reading);
    if (mistakes_count(named_by(search->candidates, &candidate)) > MOST_MISTAKES ||
        is_ledge(search, &candidate)) {
        return;
    }
    for (guint i = 0; i < MIN(SAMPLE, search->order->len) && distance_of(&candidate) < distance;
         i++) {
        hold_against(&candidate, search->candidates->trials, search->order->pdata[i]);
    }
    if (distance_of(&candidate) < distance) {
        g_array_append_val(search->ledges, candidate);
        if (candidate.misses == 0) {
            try_in_full(search, mistakes, reading);
        }
    }
}

static int nearest_first(const void *a, const void *b)
{
    return (int)distance_of(a) - (int)distance_of(b);
}

static bool has_sure_fit(const Candidates *candidates)
{
    bool has = false;
    for (guint i = 0; i < candidates->items->len; i++) {
        has = has || distance_of(candidate_at(candidates, i)) == 0;
    }
    return has;
}

/* Changes a knob at a time, going on from the best fits that it has not yet left. */
static void climb(Search *search)
{
    const Trials *trials = search->candidates->trials;
    for (guint left = 0;
         left < MIN(MOST_CLIMBS, search->ledges->len) && !has_sure_fit(search->candidates);
         left++) {
        if (left == 1 || left > BREADTH) {
            qsort(&g_array_index(search->ledges, Candidate, left), search->ledges->len - left,
                  sizeof(Candidate), nearest_first);
        }
        const Candidate from = g_array_index(search->ledges, Candidate, left);
        for (size_t row = 0; mistakes_next(search->rows, &row); row++) {
            try_on_sample(search, with_knob_changed(trials->model->puzzle, from.mistakes, row),
                          from.reading, MAX(1, distance_of(&from)));
        }
        Reading reading = {0};
        do {
            try_on_sample(search, from.mistakes, reading, distance_of(&from));
        } while (reading_next(trials->model, trials->pinned, &reading));
    }
}

/* What the climb has found may have a rival, which has another mistake in place of one. */
static void try_swaps(Search *search, Candidate found)
{
    for (size_t i = 0; mistakes_next(found.mistakes, &i); i++) {
        const Mistakes rest = mistakes_minus(found.mistakes, mistakes_only(i));
        try_in_full(search, rest, found.reading);
        try_additions(search, rest, found.reading, 0);
    }
}

static int failures_and_small_first(const void *a, const void *b)
{
    const Trial *first = *(const Trial *const *)a;
    const Trial *second = *(const Trial *const *)b;
    const int passes =
        (first->attempt.verdict == VERDICT_AC) - (second->attempt.verdict == VERDICT_AC);
    return passes != 0 ? passes : (int)first->job.input->len - (int)second->job.input->len;
}

/* Most candidates fall to the first trial, so all with up to two rows are tried. */
void candidates_search(Candidates *candidates)
{
    const Trials *trials = candidates->trials;
    g_autoptr(GPtrArray) order = g_ptr_array_new();
    g_autoptr(GArray) ledges = g_array_new(FALSE, FALSE, sizeof(Candidate));
    g_ptr_array_extend(order, trials->items, NULL, NULL);
    g_ptr_array_sort(order, failures_and_small_first);
    Search search = {candidates,
                     mistakes_plus(candidates->nameable, habits_all(trials->model->puzzle)), order,
                     ledges};
    g_array_set_size(candidates->items, 0);
    Reading reading = {0};
    do {
        try_in_full(&search, NO_MISTAKES, reading);
        try_additions(&search, NO_MISTAKES, reading, 0);
        for (size_t row = 0; mistakes_next(search.rows, &row); row++) {
            try_additions(&search, mistakes_only(row), reading, row + 1);
        }
    } while (reading_next(trials->model, trials->pinned, &reading));
    if (!has_sure_fit(candidates)) {
        const guint found = candidates->items->len;
        try_on_sample(&search, NO_MISTAKES, (Reading){0}, SIZE_MAX);
        climb(&search);
        if (candidates->items->len > found) {
            try_swaps(&search, *candidate_at(candidates, candidates->items->len - 1));
        }
    }
    g_array_sort_with_data(candidates->items, simplest_first, candidates);
}

/* ---- What a case is worth ---- */

static bool answers_otherwise(const Candidate *candidate, const Scenario *scenario,
                              const Solution *than)
{
    g_auto(Solution) prediction = candidate_predict(candidate, scenario);
    if (is_undefined(&prediction) || is_undefined(than) ||
        g_strcmp0(prediction.answer, than->answer) == 0) {
        return false;
    }
    return prediction.answer == NULL || than->answer == NULL ||
           !(may_print(scenario, &prediction, than->answer) ||
             may_print(scenario, than, prediction.answer));
}

bool case_splits(const Candidates *candidates, const Scenario *scenario)
{
    g_auto(Solution) leading = candidate_predict(candidates_leader(candidates), scenario);
    for (size_t i = 1; i < candidates->items->len; i++) {
        if (is_rival(candidates, candidate_at(candidates, i)) &&
            answers_otherwise(candidate_at(candidates, i), scenario, &leading)) {
            return true;
        }
    }
    return false;
}

static bool may_pass(const Candidates *candidates, const Scenario *scenario,
                     const Solution *prediction)
{
    if (prediction->answer == NULL) {
        return false;
    }
    Job job = job_of_scenario(scenario, candidates->trials->pinned);
    bool passes = may_print(scenario, prediction, job.expected);
    for (guint i = 0; !passes && job.others != NULL && i < job.others->len; i++) {
        passes = may_print(scenario, prediction, g_array_index(job.others, OtherAnswer, i).answer);
    }
    job_free(&job);
    return passes;
}

/* All crashes look alike, so one is no sign of a mistake that would not cause it. */
static bool may_explain(const Candidates *candidates, size_t mistake, const Scenario *scenario,
                        const Solution *leading)
{
    Candidate alone = *candidates_leader(candidates);
    alone.mistakes =
        mistakes_plus(mistakes_minus(alone.mistakes, candidates->nameable), mistakes_only(mistake));
    return leading->answer != NULL || !answers_otherwise(&alone, scenario, leading);
}

Mistakes mistakes_shown(const Candidates *candidates, Mistakes wanted, const Scenario *scenario)
{
    const Candidate *leader = candidates_leader(candidates);
    g_auto(Solution) leading = candidate_predict(leader, scenario);
    Mistakes shown = NO_MISTAKES;
    for (size_t i = 0; mistakes_next(wanted, &i); i++) {
        Candidate without = *leader;
        without.mistakes = mistakes_minus(leader->mistakes, mistakes_only(i));
        if (answers_otherwise(&without, scenario, &leading) &&
            may_explain(candidates, i, scenario, &leading)) {
            mistakes_add(&shown, i);
        }
    }
    return mistakes_any(shown) && !may_pass(candidates, scenario, &leading) ? shown : NO_MISTAKES;
}
