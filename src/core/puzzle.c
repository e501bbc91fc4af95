#include "serpentine/core/puzzle.h"

const Puzzle *registry_find(const Registry *registry, const char *id, size_t length)
{
    for (size_t i = 0; i < registry->count; i++) {
        if (same_word(id, length, registry->puzzles[i]->id)) {
            return registry->puzzles[i];
        }
    }
    return NULL;
}

Phrase registry_ids(const Registry *registry)
{
    Phrase list = {0};
    for (size_t i = 0; i < registry->count; i++) {
        phrase_add_choice(&list, registry->puzzles[i]->id, i, registry->count);
    }
    return list;
}

size_t puzzle_find_rule(const Puzzle *puzzle, const char *key, size_t length)
{
    for (size_t i = 0; i < puzzle->rule_count; i++) {
        if (same_word(key, length, puzzle->rules[i].key)) {
            return i;
        }
    }
    return NOWHERE;
}

size_t puzzle_find_tile(const Puzzle *puzzle, char symbol)
{
    const char wanted = upper_case(symbol);
    for (size_t i = 0; i < puzzle->tile_count; i++) {
        if (puzzle->tiles[i].symbol == wanted) {
            return i;
        }
    }
    return NOWHERE;
}

const char *puzzle_outcome_name(const Puzzle *puzzle, Outcome outcome)
{
    switch (outcome) {
    case OUTCOME_RUNNING:
        return "running";
    case OUTCOME_LOOP:
        return "loop";
    default:
        return puzzle->outcomes[outcome];
    }
}

Mark puzzle_mark(const Puzzle *puzzle, Situations situations)
{
    Mark mark = MARK_NONE;
    for (size_t i = 0; i < puzzle->situation_count; i++) {
        if ((situations & (1U << i)) != 0 && puzzle->situations[i].mark > mark) {
            mark = puzzle->situations[i].mark;
        }
    }
    return mark;
}
