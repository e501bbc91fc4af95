#include "serpentine/judge/fairness.h"

#include "serpentine/core/edit.h"
#include "serpentine/core/generate.h"
#include "serpentine/core/memory.h"

#include <stdlib.h>
#include <string.h>

Pins pins_of(const LoadOptions *options, const Puzzle *puzzle)
{
    Pins pins = 0;
    for (size_t i = 0; i < options->rule_count; i++) {
        const char *assignment = options->rules[i];
        const size_t rule = puzzle_find_rule(puzzle, assignment, strcspn(assignment, "="));
        pins |= rule == NOWHERE ? 0 : 1U << rule;
    }
    return pins;
}

static bool is_undecided(const Puzzle *puzzle, size_t rule, Pins pins)
{
    return puzzle->rules[rule].is_open && (pins & (1U << rule)) == 0;
}

/* A loop counts even if no pawn enters it: a program may well follow every chain beforehand. */
static Doubts solve(const Scenario *scenario, char **answer)
{
    Solution solution = solution_of(scenario);
    const Doubts doubts = solution.has_loop ? DOUBT_LOOP : 0;
    const bool has_note = solution.has_notes && scenario->move_count > 0;
    *answer = solution.answer;
    return doubts == 0 && has_note ? DOUBT_TIE : doubts;
}

char *answer_under_rule(const Scenario *scenario, size_t rule, int32_t value)
{
    Scenario other;
    scenario_copy(&other, scenario);
    scenario_set_rule(&other, rule, value);
    Fault fault;
    char *answer = NULL;
    if (scenario_validate(&other, &fault) && solve(&other, &answer) != 0) {
        free(answer);
        answer = NULL;
    }
    scenario_free(&other);
    return answer;
}

static bool turns_on_rule(const Scenario *scenario, size_t rule, const char *answer)
{
    const RuleOption *option = &scenario->puzzle->rules[rule];
    bool differs = false;
    for (int32_t value = option->min; value <= option->max && !differs; value++) {
        if (value != scenario->rules[rule]) {
            char *other = answer_under_rule(scenario, rule, value);
            differs = other == NULL || strcmp(other, answer) != 0;
            free(other);
        }
    }
    return differs;
}

static bool keeps_to_limits(const Scenario *scenario)
{
    const Range moves = generated_move_range(scenario);
    Fault fault;
    return scenario_fits_statement(scenario, &fault) && scenario->move_count >= (size_t)moves.min &&
           scenario->move_count <= (size_t)moves.max &&
           scenario->link_count <= (size_t)generated_link_range(scenario).max;
}

static Doubts doubts_about_board(const Scenario *scenario)
{
    const Cell goal = scenario->board.last;
    const bool goal_is_taken =
        scenario->board.winding && (scenario_tile_look(scenario, goal) != TILE_LOOKS_EMPTY ||
                                    scenario_find_link(scenario, goal) != NOWHERE);
    return (keeps_to_limits(scenario) ? 0U : DOUBT_LIMITS) | (goal_is_taken ? DOUBT_GOAL : 0U) |
           (scenario_find_link(scenario, scenario->start) != NOWHERE ? DOUBT_START : 0U);
}

Doubts doubts_about(const Scenario *scenario, Pins pins)
{
    char *answer = NULL;
    Doubts doubts = solve(scenario, &answer);
    const bool has_clear_answer = doubts == 0;
    for (size_t rule = 0; has_clear_answer && rule < scenario->puzzle->rule_count; rule++) {
        if (is_undecided(scenario->puzzle, rule, pins) && turns_on_rule(scenario, rule, answer)) {
            doubts |= (Doubts)DOUBT_FIRST_RULE << rule;
        }
    }
    free(answer);
    return doubts | doubts_about_board(scenario);
}

Doubts doubts_possible(const Scenario *model, Pins pins)
{
    const Puzzle *puzzle = model->puzzle;
    Doubts doubts = (model->pawn_count > 1 ? DOUBT_TIE : 0U) | (model->chained ? DOUBT_LOOP : 0U) |
                    (model->board.winding ? DOUBT_GOAL : 0U) |
                    (puzzle->has_links ? DOUBT_START : 0U);
    for (size_t rule = 0; rule < puzzle->rule_count; rule++) {
        doubts |= is_undecided(puzzle, rule, pins) ? (Doubts)DOUBT_FIRST_RULE << rule : 0;
    }
    return doubts;
}

Phrase doubt_name(const Puzzle *puzzle, Doubts doubts)
{
    static const char *const names[] = {
        "sizes beyond the limits",   "ties", "endless loops", "jumps on the goal cell",
        "jumps from the start cell",
    };
    const size_t name_count = COUNT_OF(names);
    size_t bit = 0;
    while (doubts != 0 && (doubts & (1U << bit)) == 0) {
        bit++;
    }
    Phrase name;
    if (bit < name_count) {
        format_into(name.text, sizeof name.text, "%s", names[bit]);
    } else {
        format_into(name.text, sizeof name.text, "answers that depend on the open rule '%s'",
                    puzzle->rules[bit - name_count].key);
    }
    return name;
}

void doubts_describe(const Puzzle *puzzle, Doubts doubts, Buffer *out)
{
    for (Doubts rest = doubts; rest != 0; rest &= rest - 1) {
        buffer_printf(out, "%s%s", rest == doubts ? "" : "; ", doubt_name(puzzle, rest).text);
    }
}
