#include "serpentine/core/mistake.h"

#include <string.h>

Mistakes mistakes_all(const Puzzle *puzzle)
{
    Mistakes all = NO_MISTAKES;
    for (size_t i = 0; i < puzzle->mistakes->count; i++) {
        mistakes_add(&all, i);
    }
    return all;
}

size_t mistake_find(const Puzzle *puzzle, const char *id)
{
    for (size_t i = 0; i < puzzle->mistakes->count; i++) {
        if (strcmp(puzzle->mistakes->items[i].id, id) == 0) {
            return i;
        }
    }
    return NOWHERE;
}

bool mistakes_agree(const Puzzle *puzzle, Mistakes mistakes)
{
    uint64_t families = 0;
    for (size_t i = 0; i < puzzle->mistakes->count; i++) {
        const int family = puzzle->mistakes->items[i].family;
        if (mistakes_has(mistakes, i) && family != 0) {
            if ((families >> family & 1U) != 0) {
                return false;
            }
            families |= (uint64_t)1 << family;
        }
    }
    return true;
}

static bool refuse_id(const Puzzle *puzzle, const char *id, Diagnostic *error)
{
    Suggestion suggestion = {.typed = id};
    for (size_t i = 0; i < puzzle->mistakes->count; i++) {
        suggestion_offer(&suggestion, puzzle->mistakes->items[i].id);
    }
    diagnose(error, NOWHERE, "%s has no mistake %s", puzzle->id, quoted(id, strlen(id)).text);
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
            Mistakes pair = mistakes_only(index);
            mistakes_add(&pair, mistake_find(puzzle, ids[j]));
            if (!mistakes_agree(puzzle, pair)) {
                return diagnose(
                    error, NOWHERE,
                    "no program makes both '%s' and '%s', which change the same part of the rules",
                    ids[j], ids[i]);
            }
        }
        mistakes_add(mistakes, index);
    }
    return true;
}

static void make_mistakes(Scenario *board, Mistakes mistakes)
{
    const Puzzle *puzzle = board->puzzle;
    board->is_mistaken = true;
    board->parts = g_memdup2(puzzle->parts, puzzle->parts_size);
    for (size_t i = 0; i < puzzle->mistakes->count; i++) {
        if (mistakes_has(mistakes, i)) {
            puzzle->mistakes->items[i].make(board);
        }
    }
}

void scenario_copy_mistaken(Scenario *wrong, const Scenario *scenario, Mistakes mistakes)
{
    scenario_copy(wrong, scenario);
    if (!mistakes_any(mistakes)) {
        return;
    }
    /* Each board is lent those before it, since a mistake may carry something over from them. */
    for (size_t i = 0; i < wrong->earlier_count; i++) {
        Scenario *board = &wrong->earlier[i];
        board->earlier = wrong->earlier;
        board->earlier_count = i;
        make_mistakes(board, mistakes);
        board->earlier = NULL;
        board->earlier_count = 0;
    }
    make_mistakes(wrong, mistakes);
}

Solution mistaken_solution(const Scenario *scenario, Mistakes mistakes)
{
    Scenario wrong;
    scenario_copy_mistaken(&wrong, scenario, mistakes);
    const Solution solution = solution_of(&wrong);
    scenario_free(&wrong);
    return solution;
}

char *mistaken_answer(const Scenario *scenario, Mistakes mistakes)
{
    return mistaken_solution(scenario, mistakes).answer;
}
