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
    const char wanted = g_ascii_toupper(symbol);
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
    case OUTCOME_CRASH:
        return "crash";
    case OUTCOME_SLOW:
        return "slow";
    case OUTCOME_UNDEFINED:
        return "undefined";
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

/* ---- Rule options ---- */

const char *const rule_no_yes[2] = {"no", "yes"};

static bool parse_choice(const RuleOption *option, const char *text, size_t length, int32_t *value)
{
    for (int32_t choice = 0; choice <= option->max; choice++) {
        if (same_word(text, length, option->choices[choice])) {
            *value = choice;
            return true;
        }
    }
    return false;
}

bool rule_parse(const RuleOption *option, const char *text, size_t length, int32_t *value)
{
    if (option->choices != NULL) {
        return parse_choice(option, text, length, value);
    }
    int64_t number = 0;
    for (size_t i = 0; i < length; i++) {
        if (!is_digit(text[i]) || number > option->max) {
            return false;
        }
        number = number * 10 + (text[i] - '0');
    }
    if (length == 0 || number < option->min || number > option->max) {
        return false;
    }
    *value = (int32_t)number;
    return true;
}

Phrase rule_value_name(const RuleOption *option, int32_t value)
{
    Phrase name;
    if (option->choices != NULL) {
        format_into(name.text, sizeof name.text, "%s", option->choices[value]);
    } else {
        format_into(name.text, sizeof name.text, "%d", value);
    }
    return name;
}

Phrase rule_allowed_values(const RuleOption *option)
{
    Phrase list = {0};
    if (option->choices == NULL) {
        format_into(list.text, sizeof list.text, "%d to %d", option->min, option->max);
        return list;
    }
    const size_t count = (size_t)option->max + 1;
    for (size_t i = 0; i < count; i++) {
        phrase_add_choice(&list, option->choices[i], i, count);
    }
    return list;
}
