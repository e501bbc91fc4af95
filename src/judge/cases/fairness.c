#include "serpentine/judge/fairness.h"

#include "serpentine/core/generate.h"

#include <string.h>

PinnedRules pinned_rules_of(const LoadOptions *options, const Puzzle *puzzle)
{
    PinnedRules pinned = 0;
    for (size_t i = 0; i < options->rule_count; i++) {
        const char *assignment = options->rules[i];
        const size_t rule = puzzle_find_rule(puzzle, assignment, strcspn(assignment, "="));
        pinned |= rule == NOWHERE ? 0 : 1U << rule;
    }
    return pinned;
}

bool rule_is_undecided(const Puzzle *puzzle, size_t rule, PinnedRules pinned)
{
    return puzzle->rules[rule].is_open && (pinned & (1U << rule)) == 0;
}

bool reading_next(const Scenario *scenario, PinnedRules pinned, Reading *reading)
{
    const Puzzle *puzzle = scenario->puzzle;
    for (size_t rule = reading->rule; rule < puzzle->rule_count; rule++) {
        int32_t value = reading->is_other && rule == reading->rule ? reading->value + 1
                                                                   : puzzle->rules[rule].min;
        value += value == scenario->rules[rule];
        if (rule_is_undecided(puzzle, rule, pinned) && value <= puzzle->rules[rule].max) {
            *reading = (Reading){true, rule, value};
            return true;
        }
    }
    return false;
}

void scenario_copy_under(Scenario *copy, const Scenario *scenario, Reading reading)
{
    scenario_copy(copy, scenario);
    if (reading.is_other) {
        scenario_set_rule(copy, reading.rule, reading.value);
    }
}

/* A loop counts even if no pawn enters it: a program may well follow every chain beforehand. */
static Exclusions solve(const Scenario *scenario, char **answer)
{
    Solution solution = solution_of(scenario);
    *answer = solution.answer;
    if (solution.has_loop) {
        return EXCLUDE_LOOP;
    }
    return solution.is_tied ? EXCLUDE_TIE : 0;
}

/* Returns whether the answer, which may be NULL, is clear of ties and loops. */
static bool solve_under(const Scenario *scenario, Reading reading, char **answer)
{
    Scenario other;
    scenario_copy_under(&other, scenario, reading);
    Fault fault;
    const bool is_clear = scenario_validate(&other, &fault) && solve(&other, answer) == 0;
    scenario_free(&other);
    return is_clear;
}

static void other_answer_clear(void *other)
{
    g_free(((OtherAnswer *)other)->answer);
}

GArray *other_answers(const Scenario *scenario, PinnedRules pinned, const char *answer)
{
    g_autoptr(GArray) others = g_array_new(FALSE, FALSE, sizeof(OtherAnswer));
    g_array_set_clear_func(others, other_answer_clear);
    for (Reading reading = {0}; reading_next(scenario, pinned, &reading);) {
        const RuleOption *option = &scenario->puzzle->rules[reading.rule];
        g_autofree char *text = NULL;
        solve_under(scenario, reading, &text);
        if (text != NULL && !answers_match(answer, text, COMPARE_LINES, NULL)) {
            OtherAnswer other = {.answer = g_strconcat(text, "\n", NULL)};
            format_into(other.setting.text, sizeof other.setting.text, "%s=%s", option->key,
                        rule_value_name(option, reading.value).text);
            g_array_append_val(others, other);
        }
    }
    return others->len == 0 ? NULL : g_steal_pointer(&others);
}

const OtherAnswer *other_answers_find(const GArray *others, const char *output,
                                      Comparison comparison)
{
    for (guint i = 0; others != NULL && i < others->len; i++) {
        const OtherAnswer *other = &g_array_index(others, OtherAnswer, i);
        if (answers_match(other->answer, output, comparison, NULL)) {
            return other;
        }
    }
    return NULL;
}

PinnedRules readings_shown(const Scenario *scenario, PinnedRules pinned, const char *output,
                           Comparison comparison)
{
    g_autofree char *own = NULL;
    if (solve(scenario, &own) != 0 || !answers_match(own, output, comparison, NULL)) {
        return 0;
    }
    PinnedRules undecided = 0;
    PinnedRules in_doubt = 0;
    for (Reading reading = {0}; reading_next(scenario, pinned, &reading);) {
        g_autofree char *answer = NULL;
        const PinnedRules rule = 1U << reading.rule;
        undecided |= rule;
        if (!solve_under(scenario, reading, &answer) ||
            answers_match(answer, output, comparison, NULL)) {
            in_doubt |= rule;
        }
    }
    return undecided & ~in_doubt;
}

static bool keeps_to_limits(const Scenario *board)
{
    const Range moves = generated_move_range(board);
    /* Only a list of jumps can overflow a right program's array, where a matrix has room for all.
     */
    const bool lists_links = board->puzzle->sizing == SIZING_FIXED;
    Fault fault;
    return scenario_fits_statement(board, &fault) && board->move_count >= (size_t)moves.min &&
           board->move_count <= (size_t)moves.max &&
           (!lists_links || board->link_count <= (size_t)generated_link_range(board).max);
}

static bool is_taken(const Scenario *scenario, Cell cell)
{
    return scenario_tile_look(scenario, cell) != TILE_LOOKS_EMPTY ||
           scenario_find_link(scenario, cell) != NOWHERE;
}

static Exclusions board_exclusions(const Scenario *scenario)
{
    const Statement *statement = &scenario->puzzle->statement;
    bool is_within = keeps_to_limits(scenario);
    for (size_t i = 0; is_within && i < scenario->earlier_count; i++) {
        is_within = keeps_to_limits(&scenario->earlier[i]);
    }
    const bool on_goal = statement->leaves_goal_open && is_taken(scenario, scenario->board.last);
    const bool on_start = statement->leaves_start_open && is_taken(scenario, scenario->start);
    return (is_within ? 0U : EXCLUDE_LIMITS) | (on_goal ? EXCLUDE_GOAL : 0U) |
           (on_start ? EXCLUDE_START : 0U);
}

Exclusions exclusions_of(const Scenario *scenario, PinnedRules pinned)
{
    g_autofree char *own = NULL;
    Exclusions exclusions = solve(scenario, &own);
    const bool is_clear = exclusions == 0;
    for (Reading reading = {0}; is_clear && reading_next(scenario, pinned, &reading);) {
        const Exclusions turns_on_it = (Exclusions)EXCLUDE_FIRST_RULE << reading.rule;
        g_autofree char *answer = NULL;
        if (!solve_under(scenario, reading, &answer)) {
            exclusions |= turns_on_it | EXCLUDE_UNCLEAR_READING;
        } else if (g_strcmp0(answer, own) != 0) {
            exclusions |= turns_on_it;
        }
    }
    return exclusions | board_exclusions(scenario);
}

Exclusions exclusions_from_stress(const Scenario *scenario, PinnedRules pinned)
{
    return exclusions_of(scenario, pinned) & ~(Exclusions)EXCLUDE_OPEN_RULES;
}

Exclusions exclusions_possible(const Scenario *model, PinnedRules pinned)
{
    const Puzzle *puzzle = model->puzzle;
    Exclusions exclusions = (puzzle->is_tied != NULL && model->pawn_count > 1 ? EXCLUDE_TIE : 0U) |
                            (model->chained ? EXCLUDE_LOOP : 0U) |
                            (puzzle->statement.leaves_goal_open ? EXCLUDE_GOAL : 0U) |
                            (puzzle->statement.leaves_start_open ? EXCLUDE_START : 0U);
    for (size_t rule = 0; rule < puzzle->rule_count; rule++) {
        exclusions |= rule_is_undecided(puzzle, rule, pinned) ? EXCLUDE_UNCLEAR_READING : 0U;
    }
    return exclusions;
}

Phrase exclusion_name(const Puzzle *puzzle, Exclusions exclusions)
{
    static const char *const names[] = {
        "sizes beyond the limits",   "ties", "endless loops", "jumps on the goal cell",
        "jumps from the start cell",
    };
    const size_t name_count = G_N_ELEMENTS(names);
    const size_t bit = (size_t)g_bit_nth_lsf(exclusions, -1);
    Phrase name;
    if (bit < name_count) {
        format_into(name.text, sizeof name.text, "%s", names[bit]);
    } else if (1U << bit == EXCLUDE_UNCLEAR_READING) {
        name = (Phrase){"cases with no clear answer under another reading of an open rule"};
    } else {
        format_into(name.text, sizeof name.text, "answers that depend on the open rule '%s'",
                    puzzle->rules[bit - name_count].key);
    }
    return name;
}

char *exclusion_names(const Puzzle *puzzle, Exclusions exclusions, const char *gap)
{
    GString *names = g_string_new(NULL);
    for (Exclusions rest = exclusions; rest != 0; rest &= rest - 1) {
        g_string_append_printf(names, "%s%s", rest == exclusions ? "" : gap,
                               exclusion_name(puzzle, rest).text);
    }
    return g_string_free(names, FALSE);
}
