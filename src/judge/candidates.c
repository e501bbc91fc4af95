#include "candidates.h"

#include <string.h>

/* ---- Faults of form: a program works out an answer, and still does not hand it in ---- */

/* How an output holds an answer, the closest first. */
typedef enum {
    FORM_RIGHT,
    FORM_LETTER_CASE,
    FORM_SEPARATOR,
    FORM_EXTRA_LINES,
    FORM_EXTRA_WORDS,
    FORM_COUNT,
} OutputForm;

static const char answer_alone[] = "standard output holds the answer alone; all else can go to "
                                   "standard error";

static const Mistake form_faults[FORM_COUNT] = {
    [FORM_LETTER_CASE] = {.id = "letter-case",
                          .text = "prints its answer in the wrong letter case",
                          .rule = "capital and small letters differ"},
    [FORM_SEPARATOR] = {.id = "separator",
                        .text = "separates the parts of its answer wrongly",
                        .rule = "spaces and line breaks stand as in the expected answer, with no "
                                "commas or brackets"},
    [FORM_EXTRA_LINES] = {.id = "extra-lines",
                          .text = "prints debug lines or a prompt beside its answer",
                          .rule = answer_alone},
    [FORM_EXTRA_WORDS] = {.id = "extra-words",
                          .text = "prints a prompt or a label on the line of its answer",
                          .rule = answer_alone},
};

static bool same_but_for_case(const char *output, const char *answer, Comparison comparison)
{
    g_autofree char *lower_output = g_ascii_strdown(output, -1);
    g_autofree char *lower_answer = g_ascii_strdown(answer, -1);
    return answers_match(lower_answer, lower_output, comparison, NULL);
}

static bool same_but_for_separators(const char *output, const char *answer)
{
    static const char separators[] = WHITE_SPACE ",;:[]()'\"";
    for (;; output++, answer++) {
        output += strspn(output, separators);
        answer += strspn(answer, separators);
        if (*output != *answer || *output == '\0') {
            return *output == *answer;
        }
    }
}

static bool is_same_line(const char *line, const char *wanted)
{
    return strcmp(line, wanted) == 0;
}

static bool has_letter(const char *begin, const char *end)
{
    while (begin < end && !g_ascii_isalpha(*begin)) {
        begin++;
    }
    return begin < end;
}

/* "Answer: 3" and "3 throws" hold 3, but "13", "-3" and "2 3" do not. */
static bool holds_among_words(const char *line, const char *wanted)
{
    const char *at = g_strrstr(line, wanted);
    if (at == NULL || is_same_line(line, wanted)) {
        return at != NULL;
    }
    const char *after = at + strlen(wanted);
    const bool stands_apart =
        (at == line || (!g_ascii_isalnum(at[-1]) && at[-1] != '-')) && !g_ascii_isalnum(*after);
    return stands_apart && strpbrk(after, "0123456789") == NULL &&
           (has_letter(line, at) || has_letter(after, after + strlen(after)));
}

static char **split_lines(const char *text)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    char **lines = g_strsplit_set(trimmed, "\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        g_strchomp(*line);
    }
    return lines;
}

/* The answer's lines must come in order, and open or close the output: somewhere among many debug
 * lines, any number can be found. */
static bool holds_lines(const char *output, const char *answer,
                        bool (*holds)(const char *line, const char *wanted))
{
    g_auto(GStrv) lines = split_lines(output);
    g_auto(GStrv) wanted = split_lines(answer);
    size_t found = 0;
    size_t count = 0;
    for (; lines[count] != NULL; count++) {
        found += wanted[found] != NULL && holds(lines[count], wanted[found]);
    }
    return found > 0 && wanted[found] == NULL &&
           (holds(lines[0], wanted[0]) || holds(lines[count - 1], wanted[found - 1]));
}

/* An output in the right form has every other form too. */
static bool output_has_form(const char *output, const char *answer, OutputForm form,
                            Comparison comparison)
{
    if (answers_match(answer, output, comparison, NULL)) {
        return true;
    }
    switch (form) {
    case FORM_LETTER_CASE:
        return same_but_for_case(output, answer, comparison);
    case FORM_SEPARATOR:
        return same_but_for_separators(output, answer);
    case FORM_EXTRA_LINES:
        return holds_lines(output, answer, is_same_line);
    case FORM_EXTRA_WORDS:
        return holds_lines(output, answer, holds_among_words);
    default:
        return false;
    }
}

/* ---- The list ---- */

enum { EVERY_FORM = (1U << FORM_COUNT) - 1, MOST_MISTAKES = 2 };

static Candidate *candidate_at(const Candidates *candidates, size_t index)
{
    return &g_array_index(candidates->items, Candidate, index);
}

static void add_under_each_reading(Candidates *candidates, Mistakes mistakes, uint32_t forms)
{
    Candidate candidate = {.mistakes = mistakes, .reading = OWN_READING, .forms = forms};
    do {
        g_array_append_val(candidates->items, candidate);
    } while (reading_next(candidates->model, candidates->pins, &candidate.reading));
}

void candidates_init(Candidates *candidates, const Scenario *model, Pins pins,
                     Comparison comparison)
{
    *candidates =
        (Candidates){model, pins, comparison, g_array_new(FALSE, FALSE, sizeof(Candidate))};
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
    if (candidate->reading.rule != NOWHERE) {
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

static uint32_t forms_of(const char *output, const char *answer, uint32_t among,
                         Comparison comparison)
{
    uint32_t forms = 0;
    for (OutputForm form = FORM_RIGHT; form < FORM_COUNT; form++) {
        if ((among & 1U << form) != 0 && output_has_form(output, answer, form, comparison)) {
            forms |= 1U << form;
        }
    }
    return forms;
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
    Job job;
    job_init_generated(&job, scenario, candidates->pins);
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
    Diagnosis diagnosis = {.mistakes = leader->mistakes};
    for (size_t i = 0; mistakes_next(leader->mistakes, &i); i++) {
        diagnosis.named[diagnosis.count++] = mistake_at(candidates->model->puzzle, i);
    }
    if (closest_form(leader) != FORM_RIGHT) {
        diagnosis.named[diagnosis.count++] = &form_faults[closest_form(leader)];
    }
    memcpy(diagnosis.rules, candidates->model->rules, sizeof diagnosis.rules);
    if (leader->reading.rule != NOWHERE) {
        diagnosis.rules[leader->reading.rule] = leader->reading.value;
    }
    return diagnosis;
}
