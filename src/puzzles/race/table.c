#include "race.h"

#include "serpentine/core/memory.h"

static const char *const overshoot_choices[] = {
    [OVERSHOOT_PASS] = "pass",
    [OVERSHOOT_CLAMP] = "clamp",
    [OVERSHOOT_STAY] = "stay",
    [OVERSHOOT_BOUNCE] = "bounce",
};

static const RuleOption rules[] = {
    [RACE_RULE_OVERSHOOT] = {.key = "overshoot",
                             .meaning = "what a throw past the goal does",
                             .choices = overshoot_choices,
                             .max = OVERSHOOT_BOUNCE,
                             .standard = OVERSHOOT_PASS,
                             .is_open = true},
    [RACE_RULE_CHAIN] = {.key = "chain",
                         .meaning = "a jump that ends on another jump goes on",
                         .choices = rule_no_yes,
                         .max = 1,
                         .standard = 1},
    [RACE_RULE_GOAL] =
        {.key = "goal", .meaning = "the last cell", .min = 9, .max = RACE_MAX_GOAL, .standard = 99},
    [RACE_RULE_START] = {.key = "start", .meaning = "the first cell", .max = 1},
    [RACE_RULE_PLAYERS] =
        {.key = "players", .meaning = "how many play", .min = 1, .max = MAX_PAWNS, .standard = 2},
};

static const Situation situations[] = {
    [RACE_BITE] = {"snake", "slide down a snake", MARK_DOWN},
    [RACE_CLIMB] = {"ladder", "climb a ladder", MARK_UP},
    [RACE_CHAIN] = {"chain", "take several jumps in one throw", MARK_NONE},
    [RACE_LONG_CHAIN] = {"chain of three", "take three or more jumps in one throw", MARK_NONE},
    [RACE_UNTAKEN_JUMP] = {"jump onto a jump", "stop on a jump without taking it", MARK_NONE},
    [RACE_BACK_TO_START] = {"back to the start", "send a pawn back to the start", MARK_NONE},
    [RACE_OVERSHOOT] = {"overshoot", "throw past the goal", MARK_DOT},
    [RACE_EXACT_WIN] = {"exact win", "walk exactly onto the goal", MARK_NONE},
    [RACE_LADDER_WIN] = {"ladder onto the goal", "climb onto the goal", MARK_NONE},
    [RACE_WIN] = {"win", "end with a winner", MARK_GOAL},
    [RACE_LOOP] = {"loop", "enter an endless loop", MARK_STOP},
};

const Puzzle race_puzzle = {
    .id = "race",
    .summary = "players race along a numbered track of snakes and ladders",
    .form = "N, N lines of 'from to', D, then D throws",
    .opening_numbers = 1,
    .has_links = true,
    .moves = {.noun = "throw", .symbols = "123456"},
    .rules = rules,
    .rule_count = COUNT_OF(rules),
    .situations = situations,
    .situation_count = COUNT_OF(situations),
    .outcomes = {[OUTCOME_SPENT] = "stopped", [OUTCOME_GOAL] = "won"},
    .figure = FIGURE_PAWNS,
    .naming = CELLS_BY_NUMBER,
    .derive = race_derive,
    .parse = race_parse,
    .validate = race_validate,
    .format = race_format,
    .step = race_step,
    .answer = race_answer,
    .describe = race_describe,
    .write_state = race_write_state,
    .generate = race_generate,
    .explain = race_explain,
};
