#include "zigzag.h"

#include "serpentine/core/memory.h"

static const TileKind tiles[] = {
    [ZIGZAG_EMPTY] = {'*', "empty", TILE_LOOKS_EMPTY},
    [ZIGZAG_SNAKE] = {'S', "snake", TILE_LOOKS_SNAKE},
    [ZIGZAG_LADDER] = {'L', "ladder", TILE_LOOKS_LADDER},
};

static const RuleOption rules[] = {
    [ZIGZAG_RULE_CHAIN] = {.key = "chain",
                           .meaning = "a jump that ends on another jump goes on",
                           .choices = rule_no_yes,
                           .max = 1,
                           .is_open = true},
};

static const Situation situations[] = {
    [ZIGZAG_ROW_CHANGE] = {"row change", "walk round the end of a row", MARK_NONE},
    [ZIGZAG_TWO_ROWS] = {"two rows at once", "walk up two rows in one throw", MARK_NONE},
    [ZIGZAG_BITE] = {"snake", "slide down a snake", MARK_DOWN},
    [ZIGZAG_BOTTOM_SNAKE] = {"bottom-row snake", "meet a snake on the bottom row", MARK_DOT},
    [ZIGZAG_CLIMB] = {"ladder", "climb a ladder", MARK_UP},
    [ZIGZAG_CHAIN] = {"chain", "take several jumps in one throw", MARK_NONE},
    [ZIGZAG_UNTAKEN_JUMP] = {"jump onto a jump", "jump onto another jump", MARK_NONE},
    [ZIGZAG_TOP_LADDER] = {"top-row ladder", "leave by a ladder on the top row", MARK_GOAL},
    [ZIGZAG_LADDER_TO_GOAL] = {"ladder onto the goal", "climb onto the goal", MARK_GOAL},
    [ZIGZAG_EXACT_FINISH] = {"exact finish", "walk exactly onto the goal", MARK_GOAL},
    [ZIGZAG_OVERSHOOT] = {"overshoot", "walk past the goal", MARK_GOAL},
    [ZIGZAG_LOOP] = {"loop", "enter an endless loop", MARK_STOP},
};

const Puzzle zigzag_puzzle = {
    .id = "zigzag",
    .summary = "one pawn winds up a grid of one-row snakes and ladders",
    .form = "'R C', R rows of * S L, then the throws",
    .opening_numbers = 2,
    .tiles = tiles,
    .tile_count = COUNT_OF(tiles),
    .moves = {.noun = "throw", .symbols = "123456"},
    .statement = {.rows = {2, 50}, .cols = {2, 50}},
    .rules = rules,
    .rule_count = COUNT_OF(rules),
    .situations = situations,
    .situation_count = COUNT_OF(situations),
    .outcomes = {[OUTCOME_SPENT] = "stopped", [OUTCOME_GOAL] = "finished"},
    .figure = FIGURE_PAWNS,
    .naming = CELLS_FROM_ONE,
    .derive = zigzag_derive,
    .parse = zigzag_parse,
    .validate = zigzag_validate,
    .format = zigzag_format,
    .tile_jump = zigzag_tile_jump,
    .step = zigzag_step,
    .answer = zigzag_answer,
    .describe = zigzag_describe,
    .write_state = zigzag_write_state,
    .generate = zigzag_generate,
    .explain = zigzag_explain,
};
