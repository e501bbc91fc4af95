#include "snake.h"

#include "serpentine/core/memory.h"

static const TileKind tiles[] = {
    [SNAKE_FLOOR] = {'.', "floor", TILE_LOOKS_EMPTY},
    [SNAKE_WALL] = {'#', "wall", TILE_LOOKS_WALL},
};

static const RuleOption rules[] = {
    [SNAKE_RULE_TICKS] = {.key = "ticks",
                          .meaning = "how long the snake grows",
                          .max = MAX_MOVES,
                          .standard = 100},
};

static const Situation situations[] = {
    [SNAKE_TURNS_LEFT] = {"left turn", "turn left", MARK_DOT},
    [SNAKE_TURNS_RIGHT] = {"right turn", "turn right", MARK_DOT},
    [SNAKE_HITS_WALL] = {"wall", "end at a wall", MARK_STOP},
    [SNAKE_HITS_EDGE] = {"edge", "end at the edge", MARK_STOP},
    [SNAKE_HITS_ITSELF] = {"own body", "end at the snake's own body", MARK_STOP},
    [SNAKE_HITS_START] = {"start cell", "end at the start cell", MARK_NONE},
    [SNAKE_BLOCKED_AT_ONCE] = {"blocked at once", "are blocked on the first tick", MARK_NONE},
    [SNAKE_TURNS_INTO_BLOCK] = {"blocked after a turn", "turn into what stops them", MARK_NONE},
    [SNAKE_TURNS_AT_LAST_TICK] = {"turn on the last tick", "turn on the last tick", MARK_NONE},
};

const Puzzle snake_puzzle = {
    .id = "snake",
    .summary = "a snake grows through a walled grid, turning at given times",
    .form = "'H W sy sx N', H rows of . #, then N lines of 't L' or 't R'",
    .opening_numbers = 5,
    .tiles = tiles,
    .tile_count = COUNT_OF(tiles),
    .has_free_start = true,
    .moves = {.noun = "turn", .symbols = "LR", .timed = true},
    .statement = {.rows = {1, 50}, .cols = {1, 50}, .moves = {1, 100}, .times = {1, 100}},
    .rules = rules,
    .rule_count = COUNT_OF(rules),
    .situations = situations,
    .situation_count = COUNT_OF(situations),
    .outcomes = {[OUTCOME_SPENT] = "time",
                 [SNAKE_OUTCOME_WALL] = "wall",
                 [SNAKE_OUTCOME_EDGE] = "edge",
                 [SNAKE_OUTCOME_SELF] = "self"},
    .figure = FIGURE_BODY,
    .naming = CELLS_FROM_ZERO,
    .derive = snake_derive,
    .parse = snake_parse,
    .validate = snake_validate,
    .format = snake_format,
    .step = snake_step,
    .answer = snake_answer,
    .describe = snake_describe,
    .write_state = snake_write_state,
    .generate = snake_generate,
    .explain = snake_explain,
};
