#include "candidates.h"

#include "forms.h"

/* ---- The list ---- */

enum { EVERY_FORM = (1U << FORM_COUNT) - 1, MOST_MISTAKES = 2 };

static Candidate *candidate_at(const Candidates *candidates, size_t index)
{
    return &g_array_index(candidates->items, Candidate, index);
}

static void add_under_each_reading(Candidates *candidates, Mistakes mistakes, uint32_t forms)
{
    Candidate candidate = {.mistakes = mistakes, .forms = forms};
    do {
        g_array_append_val(candidates->items, candidate);
    } while (reading_next(candidates->model, candidates->pinned, &candidate.reading));
}

void candidates_init(Candidates *candidates, const Scenario *model, PinnedRules pinned,
                     Comparison comparison)
{
    *candidates =
        (Candidates){model, pinned, comparison, g_array_new(FALSE, FALSE, sizeof(Candidate))};
    const Mistakes all = mistakes_all(model->puzzle);
    add_under_each_reading(candidates, NO_MISTAKES, EVERY_FORM);
    for (size_t i = 0; mistakes_next(all, &i); i++) {
        add_under_each_reading(candidates, mistakes_only(i), EVERY_FORM);
    }
    for (size_t i = 0; mistakes_next(all, &i); i++) {
        for (size_t j = i + 1; mistakes_next(all, &j); j++) {
            if (!mistakes_clash(model->puzzle, i, j)) {
                add_under_each_reading(candidates,
                                       mistakes_plus(mistakes_only(i), mistakes_only(j)),
                                       1U << FORM_RIGHT);
            }
        }
    }
}

void candidates_free(Candidates *candidates)
{
    g_clear_pointer(&candidates->items, g_array_unref);
}

/* ---- Predicting ---- */

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Solution, solution_free)

/* How a candidate's game ends. */
static Solution predict(const Candidate *candidate, const Scenario *scenario)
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

/* Those of a candidate's forms in which it predicts an attempt. Notes if it is excused. */
static uint32_t forms_predicted(Candidate *candidate, const Scenario *scenario,
                                const Attempt *attempt, Comparison comparison)
{
    g_auto(Solution) prediction = predict(candidate, scenario);
    candidate->is_excused |= is_undefined(&prediction);
    candidate->explains |= !is_undefined(&prediction) && attempt->verdict != VERDICT_AC;
    const bool has_answered = attempt->verdict == VERDICT_AC || attempt->verdict == VERDICT_WA;
    if (is_undefined(&prediction)) {
        return candidate->forms;
    }
    if (prediction.answer == NULL || !has_answered) {
        return prediction.answer == NULL && !has_answered ? candidate->forms : 0;
    }
    g_autofree char *answer = g_strconcat(prediction.answer, "\n", NULL);
    g_autofree char *output = respelt(scenario, &prediction, attempt->output);
    /* Where it predicts no line, a wrong one would pass for a debug line. */
    const uint32_t among = answers_every_board(scenario, answer)
                               ? candidate->forms
                               : candidate->forms & 1U << FORM_RIGHT;
    return forms_of(output, answer, among, comparison);
}

static bool answers_otherwise(const Candidate *candidate, const Scenario *scenario,
                              const Solution *than)
{
    g_auto(Solution) prediction = predict(candidate, scenario);
    if (is_undefined(&prediction) || is_undefined(than) ||
        g_strcmp0(prediction.answer, than->answer) == 0) {
        return false;
    }
    return prediction.answer == NULL || than->answer == NULL ||
           !(may_print(scenario, &prediction, than->answer) ||
             may_print(scenario, than, prediction.answer));
}

/* ---- Ranking ---- */

static OutputForm closest_form(const Candidate *candidate)
{
    return (OutputForm)g_bit_nth_lsf(candidate->forms, -1);
}

/* To predict the very output is worth more than to be found somewhere in it, or to be excused from
 * it. One that was excused from every failure explains nothing, and comes last. */
static int complexity(const Candidate *candidate)
{
    if (candidate->is_excused && !candidate->explains) {
        return INT_MAX;
    }
    const int faults = (closest_form(candidate) == FORM_RIGHT ? 0 : MOST_MISTAKES + 1) +
                       (int)mistakes_count(candidate->mistakes);
    return 2 * faults + candidate->is_excused;
}

static int simplest_first(const void *a, const void *b)
{
    return complexity(a) - complexity(b);
}

void candidates_sift(Candidates *candidates, const Scenario *scenario, const Attempt *attempt)
{
    guint kept = 0;
    for (guint i = 0; i < candidates->items->len; i++) {
        Candidate candidate = *candidate_at(candidates, i);
        candidate.forms = forms_predicted(&candidate, scenario, attempt, candidates->comparison);
        if (candidate.forms != 0) {
            *candidate_at(candidates, kept++) = candidate;
        }
    }
    g_array_set_size(candidates->items, kept);
    g_array_sort(candidates->items, simplest_first);
}

const Candidate *candidates_leader(const Candidates *candidates)
{
    return candidates->items->len == 0 ? NULL : candidate_at(candidates, 0);
}

size_t candidates_count_simplest(const Candidates *candidates)
{
    size_t count = 0;
    while (count < candidates->items->len &&
           simplest_first(candidate_at(candidates, count), candidate_at(candidates, 0)) == 0) {
        count++;
    }
    return count;
}

bool leader_has_rival(const Candidates *candidates)
{
    for (size_t i = candidates_count_simplest(candidates); i-- > 0;) {
        if (!mistakes_equal(candidate_at(candidates, i)->mistakes,
                            candidate_at(candidates, 0)->mistakes)) {
            return true;
        }
    }
    return false;
}

bool leader_predicts(const Candidates *candidates, const Scenario *scenario, const Attempt *attempt)
{
    Candidate leader = *candidate_at(candidates, 0);
    return forms_predicted(&leader, scenario, attempt, candidates->comparison) != 0;
}

/* ---- What a case is worth ---- */

bool leader_is_defined(const Candidates *candidates, const Scenario *scenario)
{
    g_auto(Solution) leading = predict(candidate_at(candidates, 0), scenario);
    return !is_undefined(&leading);
}

bool leader_answers(const Candidates *candidates, const Scenario *scenario)
{
    g_auto(Solution) leading = predict(candidate_at(candidates, 0), scenario);
    return leading.answer != NULL;
}

bool case_splits(const Candidates *candidates, size_t count, const Scenario *scenario)
{
    g_auto(Solution) leading = predict(candidate_at(candidates, 0), scenario);
    for (size_t i = 1; i < count; i++) {
        if (answers_otherwise(candidate_at(candidates, i), scenario, &leading)) {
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
    Job job = job_of_scenario(scenario, candidates->pinned);
    bool passes = may_print(scenario, prediction, job.expected);
    for (guint i = 0; !passes && job.others != NULL && i < job.others->len; i++) {
        passes = may_print(scenario, prediction, g_array_index(job.others, OtherAnswer, i).answer);
    }
    job_free(&job);
    return passes;
}

/* All crashes look alike, so one is no sign of a mistake that would not cause it. */
static bool may_explain(const Candidate *leader, size_t mistake, const Scenario *scenario,
                        const Solution *leading)
{
    if (leading->answer != NULL || mistakes_count(leader->mistakes) == 1) {
        return true;
    }
    Candidate alone = *leader;
    alone.mistakes = mistakes_only(mistake);
    return !answers_otherwise(&alone, scenario, leading);
}

Mistakes mistakes_shown(const Candidates *candidates, Mistakes wanted, const Scenario *scenario)
{
    const Candidate *leader = candidate_at(candidates, 0);
    g_auto(Solution) leading = predict(leader, scenario);
    Mistakes shown = NO_MISTAKES;
    for (size_t i = 0; mistakes_next(wanted, &i); i++) {
        Candidate without = *leader;
        without.mistakes = mistakes_minus(leader->mistakes, mistakes_only(i));
        if (answers_otherwise(&without, scenario, &leading) &&
            may_explain(leader, i, scenario, &leading)) {
            mistakes_add(&shown, i);
        }
    }
    return mistakes_any(shown) && !may_pass(candidates, scenario, &leading) ? shown : NO_MISTAKES;
}

Diagnosis leader_diagnosis(const Candidates *candidates)
{
    const Candidate *leader = candidate_at(candidates, 0);
    Diagnosis diagnosis = diagnosis_of(candidates->model->puzzle, leader->mistakes);
    diagnosis.reading = leader->reading;
    if (closest_form(leader) != FORM_RIGHT) {
        diagnosis.named[diagnosis.count++] = &form_faults[closest_form(leader)];
    }
    return diagnosis;
}
