#include "serpentine/core/mistake.h"

#include <string.h>

bool mistakes_next(Mistakes mistakes, size_t *index)
{
    while (*index < MAX_MISTAKES && !mistakes_has(mistakes, *index)) {
        ++*index;
    }
    return *index < MAX_MISTAKES;
}

static Mistakes rows_of(const Puzzle *puzzle, bool are_habits)
{
    Mistakes all = NO_MISTAKES;
    for (size_t i = 0; puzzle->learner != NULL && i < puzzle->learner->mistakes->count; i++) {
        const unsigned forms = mistake_at(puzzle, i)->forms;
        if ((forms == 0 || (forms & puzzle->form_bit) != 0) &&
            (mistake_at(puzzle, i)->id == NULL) == are_habits) {
            mistakes_add(&all, i);
        }
    }
    return all;
}

Mistakes mistakes_all(const Puzzle *puzzle)
{
    return rows_of(puzzle, false);
}

Mistakes habits_all(const Puzzle *puzzle)
{
    return rows_of(puzzle, true);
}

size_t mistake_find(const Puzzle *puzzle, const char *id)
{
    const Mistakes all = mistakes_all(puzzle);
    for (size_t i = 0; mistakes_next(all, &i); i++) {
        if (strcmp(mistake_at(puzzle, i)->id, id) == 0) {
            return i;
        }
    }
    return NOWHERE;
}

bool mistakes_clash(const Puzzle *puzzle, size_t first, size_t second)
{
    return first != second && mistake_at(puzzle, first)->knob == mistake_at(puzzle, second)->knob;
}

static bool refuse_id(const Puzzle *puzzle, const char *id, Diagnostic *error)
{
    const Mistakes all = mistakes_all(puzzle);
    Suggestion suggestion = {.typed = id};
    for (size_t i = 0; mistakes_next(all, &i); i++) {
        suggestion_offer(&suggestion, mistake_at(puzzle, i)->id);
    }
    diagnostic_set(error, NOWHERE, "%s has no mistake %s", puzzle->id, quoted(id, strlen(id)).text);
    return suggestion.nearest != NULL &&
           diagnostic_hint(error, "the nearest is '%s'; 'serpentine puzzles %s' lists them all",
                           suggestion.nearest, puzzle->id);
}

bool mistakes_parse(const Puzzle *puzzle, const char *const *ids, Mistakes *mistakes,
                    Diagnostic *error)
{
    *mistakes = NO_MISTAKES;
    for (size_t i = 0; ids[i] != NULL; i++) {
        const size_t index = mistake_find(puzzle, ids[i]);
        if (index == NOWHERE) {
            return refuse_id(puzzle, ids[i], error);
        }
        for (size_t j = 0; j < i; j++) {
            if (mistakes_clash(puzzle, index, mistake_find(puzzle, ids[j]))) {
                return diagnostic_set(
                    error, NOWHERE,
                    "no program makes both '%s' and '%s', which change the same part of the rules",
                    ids[j], ids[i]);
            }
        }
        mistakes_add(mistakes, index);
    }
    return true;
}

void scenario_copy_mistaken(Scenario *wrong, const Scenario *scenario, Mistakes mistakes)
{
    const Puzzle *puzzle = scenario->puzzle;
    uint8_t knobs[MAX_KNOBS] = {0};
    for (size_t i = 0; mistakes_next(mistakes, &i); i++) {
        knobs[mistake_at(puzzle, i)->knob] = mistake_at(puzzle, i)->value;
    }
    scenario_copy(wrong, scenario);
    const Scenario *before = NULL;
    for (size_t i = 0; puzzle->learner != NULL && i <= wrong->earlier_count; i++) {
        Scenario *board = i < wrong->earlier_count ? &wrong->earlier[i] : wrong;
        board->learner = puzzle->learner;
        memcpy(board->knobs, knobs, sizeof knobs);
        if (puzzle->learner->read != NULL) {
            board->breakdown = (uint8_t)puzzle->learner->read(board, before);
        }
        before = board;
    }
}

Solution mistaken_solution(const Scenario *scenario, Mistakes mistakes)
{
    Scenario wrong;
    scenario_copy_mistaken(&wrong, scenario, mistakes);
    const Solution solution = solution_of(&wrong);
    scenario_free(&wrong);
    return solution;
}
