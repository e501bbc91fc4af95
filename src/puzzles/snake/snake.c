/* The rules of snake, its text, and its steps in words. */
#include "snake.h"

#include "serpentine/core/scenario_text.h"

/* ---- The rules ---- */

static void derive(Scenario *scenario)
{
    scenario->board = board_full(scenario->board.rows, scenario->board.cols, false);
    scenario->ticks = scenario->rules[SNAKE_RULE_TICKS];
}

static bool validate(const Scenario *scenario, Fault *fault)
{
    if (scenario->tiles[scenario->start] != SNAKE_WALL) {
        return true;
    }
    Diagnostic *error = fault_at(fault, PART_START, 0, scenario->start);
    diagnostic_set(error, NOWHERE, "the start cell %s is a wall",
                   scenario_cell_name(scenario, scenario->start).text);
    return diagnostic_hint(error,
                           "move the start or clear the wall; rows and columns count from 0");
}

/* A game keeps whether each cell is covered. */
bool snake_covers(const Game *game, Cell cell)
{
    const bool *covered = game->own;
    return covered[cell];
}

void snake_cover(Game *game, Cell cell, int32_t steps)
{
    bool *covered = game->own;
    covered[cell] = steps != NO_VALUE;
    game_report(game, EVENT_COVER, cell, steps);
}

static void begin(Game *game)
{
    game->own = g_new0(bool, board_span(&game->scenario->board));
    snake_cover(game, game->scenario->start, 0);
}

static Outcome obstacle_on(const Game *game, Cell cell)
{
    if (cell == NO_CELL) {
        return (Outcome)SNAKE_OUTCOME_EDGE;
    }
    if (game->scenario->tiles[cell] == SNAKE_WALL) {
        return (Outcome)SNAKE_OUTCOME_WALL;
    }
    return snake_covers(game, cell) ? (Outcome)SNAKE_OUTCOME_SELF : OUTCOME_RUNNING;
}

static Situations situations_of(const Game *game, const Step *step, Move turn)
{
    const bool turns = turn != NO_MOVE;
    const bool blocked = step->outcome != OUTCOME_RUNNING;
    const size_t tick = game->state.steps;
    return situation_if(turn == 'L', SNAKE_TURNS_LEFT) |
           situation_if(turn == 'R', SNAKE_TURNS_RIGHT) |
           situation_if(step->outcome == SNAKE_OUTCOME_WALL, SNAKE_HITS_WALL) |
           situation_if(step->outcome == SNAKE_OUTCOME_EDGE, SNAKE_HITS_EDGE) |
           situation_if(step->outcome == SNAKE_OUTCOME_SELF, SNAKE_HITS_ITSELF) |
           situation_if(step->landed == game->scenario->start, SNAKE_HITS_START) |
           situation_if(blocked && tick == 0, SNAKE_BLOCKED_AT_ONCE) |
           situation_if(blocked && turns, SNAKE_TURNS_INTO_BLOCK) |
           situation_if(turns && tick + 1 == game->step_limit, SNAKE_TURNS_AT_LAST_TICK);
}

Step snake_step(const Game *game, Heading heading, Cell landed, Outcome outcome)
{
    const Cell head = game->state.pawns[0];
    return (Step){
        .from = head,
        .landed = landed,
        .to = outcome == OUTCOME_RUNNING ? landed : head,
        .length = (int32_t)game->state.steps + (outcome == OUTCOME_RUNNING ? 2 : 1),
        .motion = MOTION_CRAWL,
        .heading = (uint8_t)heading,
        .outcome = (uint8_t)outcome,
    };
}

static void try_move(const Game *game, Move turn, Step *step)
{
    const Board *board = &game->scenario->board;
    const Heading heading = heading_turned(game->state.heading, (turn == 'R') - (turn == 'L'));
    const Spot ahead = spot_ahead(board_spot(board, game->state.pawns[0]), heading);
    const Cell landed = board_has(board, ahead) ? board_cell(board, ahead) : NO_CELL;
    *step = snake_step(game, heading, landed, obstacle_on(game, landed));
    step->situations = situations_of(game, step, turn);
}

static void take_step(Game *game, Step *step)
{
    game_next_move(game, step);
    if (step->outcome == OUTCOME_RUNNING) {
        snake_cover(game, step->to, (int32_t)game->state.steps + 1);
    }
}

/* The start, and a cell for every tick but a blocked one. */
static int64_t snake_length(const State *state)
{
    return (int64_t)state->steps + (state->outcome >= OUTCOME_BLOCKED ? 0 : 1);
}

void snake_print(const Game *game, GString *out)
{
    const Scenario *scenario = game->scenario;
    for (Cell cell = 0; cell <= scenario->board.last; cell++) {
        if (cell > 0 && cell % scenario->board.cols == 0) {
            g_string_append_c(out, '\n');
        }
        const char tile = snake_puzzle.tiles[scenario->tiles[cell]].symbol;
        g_string_append_c(out, (char)(snake_covers(game, cell) ? SNAKE_BODY_SYMBOL : tile));
    }
}

static void answer(const Game *game, GString *out, Notes *notes)
{
    (void)notes;
    snake_print(game, out);
}

static json_t *state_json(const Game *game)
{
    const State *state = &game->state;
    const Spot head = board_spot(&game->scenario->board, state->pawns[0]);
    return json_pack("{si si ss# sI}", "y", head.row, "x", head.col, "heading",
                     &"NESW"[state->heading], 1, "length", (json_int_t)snake_length(state));
}

/* ---- The text ---- */

static bool scan_coordinate(Scanner *scanner, const char *what, const char *noun, int32_t count,
                            int32_t *value)
{
    const size_t at = word_anywhere(scanner->text, scanner->at).begin;
    if (!scan_number(scanner, what, -INT32_MAX, INT32_MAX, value)) {
        return false;
    }
    if (*value < 0 || *value >= count) {
        return diagnostic_set(scanner->error, at,
                              "the start %s %d is off the map; %ss count from 0, so the last is %d",
                              noun, *value, noun, count - 1);
    }
    return true;
}

static bool scan_start(Scanner *scanner, Scenario *scenario)
{
    const Board *board = &scenario->board;
    Spot start = {0};
    scan_mark(scanner, PART_START);
    if (!scan_coordinate(scanner, "sy, the start row", "row", board->rows, &start.row) ||
        !scan_coordinate(scanner, "sx, the start column", "column", board->cols, &start.col)) {
        return false;
    }
    scenario->start = board_cell(board, start);
    return true;
}

static void recognise(FormMatch *match)
{
    enum { ROWS = 0, TURNS = 4, NUMBERS };
    int32_t head[NUMBERS] = {0};
    match_numbers(match, NUMBERS, head);
    match_rows(match, MAX(head[ROWS], 1), ".#");
    match_rows(match, head[TURNS], "0123456789 LR");
}

static bool parse(Scanner *scanner, Scenario *scenario)
{
    if (!grid_scan_size(scanner, scenario, "H, the number of rows", "W, the number of columns") ||
        !scan_start(scanner, scenario)) {
        return false;
    }
    int32_t turns = 0;
    scan_mark(scanner, PART_MOVE_COUNT);
    return scan_number(scanner, "N, the number of turns", 0, MAX_MOVES, &turns) &&
           grid_scan(scanner, scenario) && timed_moves_scan(scanner, scenario, (size_t)turns);
}

static void format(const Scenario *scenario, GString *out)
{
    const Spot start = board_spot(&scenario->board, scenario->start);
    g_string_append_printf(out, "%d %d %d %d %zu\n", scenario->board.rows, scenario->board.cols,
                           start.row, start.col, scenario->move_count);
    grid_format(scenario, false, out);
    timed_moves_format(scenario, out);
}

/* ---- Steps in words ---- */

static const char *turn_name(Move turn)
{
    return turn == 'L' ? "left" : "right";
}

static Phrase obstacle_name(const StepView *view)
{
    const Step *step = view->step;
    Phrase name = {"the edge"};
    if (step->outcome != SNAKE_OUTCOME_EDGE) {
        format_into(name.text, sizeof name.text, "%s at %s",
                    step->outcome == SNAKE_OUTCOME_WALL ? "a wall" : "its own body",
                    scenario_cell_name(view->scenario, step->landed).text);
    }
    return name;
}

static void tell_block(const StepView *view, size_t tick, Story *story)
{
    const Phrase obstacle = obstacle_name(view);
    if (view->step->move == NO_MOVE) {
        format_into(story->action, sizeof story->action, "Tick %zu: %s is ahead.", tick,
                    obstacle.text);
    } else {
        format_into(story->action, sizeof story->action, "Tick %zu: turns %s, and %s is ahead.",
                    tick, turn_name(view->step->move), obstacle.text);
    }
    story_add_result(story, "The snake stops for good, %s long.",
                     counted(snake_length(&view->after), "cell").text);
    format_into(story->brief, sizeof story->brief, "Meets %s", obstacle.text);
}

static void tell_growth(const StepView *view, size_t tick, Story *story)
{
    const Step *step = view->step;
    const Phrase head = scenario_cell_name(view->scenario, step->to);
    const char *direction = heading_name((Heading)step->heading);
    if (step->move == NO_MOVE) {
        format_into(story->action, sizeof story->action, "Tick %zu: grows %s to %s.", tick,
                    direction, head.text);
        format_into(story->brief, sizeof story->brief, "Grows %s to %s", direction, head.text);
        return;
    }
    format_into(story->action, sizeof story->action, "Tick %zu: turns %s, to face %s.", tick,
                turn_name(step->move), direction);
    story_add_result(story, "The turn comes first; then it grows to %s.", head.text);
    format_into(story->brief, sizeof story->brief, "Turns %s, to %s", turn_name(step->move),
                head.text);
}

static void describe(const StepView *view, Story *story)
{
    const size_t tick = view->after.steps - 1;
    if (view->after.outcome >= OUTCOME_BLOCKED) {
        tell_block(view, tick, story);
        return;
    }
    tell_growth(view, tick, story);
    if (view->after.outcome == OUTCOME_SPENT) {
        story_add_result(story, "Time is up, with the snake %s long.",
                         counted(snake_length(&view->after), "cell").text);
    }
}

/* ---- The table ---- */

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

static void tell_rules(const Scenario *scenario, GString *out)
{
    g_string_append_printf(
        out,
        "The snake starts on %s, facing up. It has %s, counted from 0. At each it turns left (L) "
        "or right (R) if a turn has that time, and then grows one cell ahead. "
        "A wall, the edge or its own body stops it for good. Shade the cells that it covers in the "
        "end.",
        scenario_cell_name(scenario, scenario->start).text, counted(scenario->ticks, "tick").text);
}

static Pseudocode pseudocode(const StepView *view)
{
    const Step *step = view->step;
    const bool has_begun = view->after.steps > 0;
    const bool is_blocked = step->outcome >= OUTCOME_BLOCKED;
    return (Pseudocode){{
        {"head = the start, facing up", !has_begun},
        {"mark head as body", !has_begun},
        {"for each tick, from 0:", has_begun},
        {"    if a turn has this time:", has_begun},
        {"        turn left or right", step->move != NO_MOVE},
        {"    next = the cell ahead", has_begun},
        {"    if next is edge, wall or body:", has_begun},
        {"        leave the loop", is_blocked},
        {"    head = next", has_begun && !is_blocked},
        {"    mark head as body", has_begun && !is_blocked},
        {"print the map", view->after.outcome != OUTCOME_RUNNING},
    }};
}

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

static const Check checks[] = {
    {"straight", "Grows straight to the edge", 0, 0, NULL},
    {"wall", "Stops at a wall", 1U << SNAKE_HITS_WALL, 1, NULL},
    {"one-turn", "Turns once", 1U << SNAKE_TURNS_LEFT | 1U << SNAKE_TURNS_RIGHT, 1, NULL},
    {"many-turns", "Turns many times", 1U << SNAKE_TURNS_LEFT | 1U << SNAKE_TURNS_RIGHT, 2, NULL},
    {"body", "Stops at its own body", 1U << SNAKE_HITS_ITSELF, 1, NULL},
    {"start-cell", "Stops at the start cell", 1U << SNAKE_HITS_START, 1, NULL},
    {"time", "Stops when time is up", 0, 0, "99-ticks"},
};

const Puzzle snake_puzzle = {
    .id = "snake",
    .summary = "a snake grows through a walled grid, turning at given times",
    .form = "'H W sy sx N', H rows of . #, then N lines of 't L' or 't R'",
    .about = {.name = "Snake · paiza",
              .posed = "paiza, among its level-up problems",
              .rules = "The snake starts on row sy, column sx, counted from 0, facing up. At each "
                       "tick from 0 to 99 it turns, if a turn has that time, and then grows one "
                       "cell ahead. A wall, the edge or its own body stops it for good. The answer "
                       "is the map with the body as *.",
              .limits = "H and W from 1 to 50, 1 to 100 turns, times rising from 1 to 100"},
    .opening_numbers = 5,
    .tiles = tiles,
    .tile_count = G_N_ELEMENTS(tiles),
    .sizing = SIZING_FREE,
    .has_free_start = true,
    .moves = {.noun = "turn", .symbols = "LR", .clock = "tick", .timed = true},
    .statement = {.rows = {1, 50}, .cols = {1, 50}, .moves = {1, 100}, .times = {1, 100}},
    .rules = rules,
    .rule_count = G_N_ELEMENTS(rules),
    .judging = {.clues = "'#' '[*.]' '[lr]' wall|\\bw\\b"},
    .situations = situations,
    .situation_count = G_N_ELEMENTS(situations),
    .checks = checks,
    .check_count = G_N_ELEMENTS(checks),
    .outcomes = {[OUTCOME_SPENT] = "time",
                 [SNAKE_OUTCOME_WALL] = "wall",
                 [SNAKE_OUTCOME_EDGE] = "edge",
                 [SNAKE_OUTCOME_SELF] = "self"},
    .cuts = &snake_cuts,
    .learner = &snake_learner,
    .figure = FIGURE_BODY,
    .naming = CELLS_FROM_ZERO,
    .derive = derive,
    .recognise = recognise,
    .parse = parse,
    .validate = validate,
    .format = format,
    .try_move = try_move,
    .begin = begin,
    .take_step = take_step,
    .answer = answer,
    .tell_rules = tell_rules,
    .describe = describe,
    .pseudocode = pseudocode,
    .state_json = state_json,
    .generate = snake_generate,
    .explain = snake_explain,
    .read_way = snake_read_way,
};
