/* The rules of zigzag, its text, and its steps in words. Cells are numbered along the walk, so a
 * throw is an addition. */
#include "zigzag.h"

#include "dice.h"
#include "serpentine/core/scenario_text.h"

/* ---- The rules ---- */

static void derive(Scenario *scenario)
{
    scenario->board = board_full(scenario->board.rows, scenario->board.cols, true);
    scenario->chained = scenario->rules[ZIGZAG_RULE_CHAIN] != 0;
}

static bool validate(const Scenario *scenario, Fault *fault)
{
    if (scenario->board.rows % 2 == 0) {
        return true;
    }
    return diagnostic_set(fault_at(fault, PART_SIZE, 0, NO_CELL), NOWHERE,
                          "R must be even, so that the walk ends at the top left, but it is %d",
                          scenario->board.rows);
}

/* Nothing acts on the goal, and a snake on the bottom row has nowhere to drop. */
Cell zigzag_tile_jump(const Scenario *scenario, Cell cell)
{
    const Board *board = &scenario->board;
    const Tile tile = scenario->tiles[cell];
    if (tile == ZIGZAG_EMPTY || cell == board->last) {
        return NO_CELL;
    }
    const Spot to = spot_ahead(board_spot(board, cell), tile == ZIGZAG_LADDER ? NORTH : SOUTH);
    return to.row == board->rows ? NO_CELL : board_cell(board, to);
}

static Situations walk_situations(const Board *board, const Step *step)
{
    const Cell reached = step->landed < board->last ? step->landed : board->last;
    const int32_t rows_risen = reached / board->cols - step->from / board->cols;
    return situation_if(rows_risen > 0, ZIGZAG_ROW_CHANGE) |
           situation_if(rows_risen > 1, ZIGZAG_TWO_ROWS) |
           situation_if(step->landed == board->last, ZIGZAG_EXACT_FINISH) |
           situation_if(step->landed > board->last, ZIGZAG_OVERSHOOT);
}

static Situations jump_situations(const Game *game, Route route)
{
    const Scenario *scenario = game->scenario;
    const Cell goal = scenario->board.last;
    const bool jumped = route.hops > 0;
    const bool jump_waits = routes_from(&game->routes, route.rest).next != NO_CELL;
    const bool on_snake =
        route.rest >= 0 && route.rest < goal && scenario->tiles[route.rest] == ZIGZAG_SNAKE;

    return situation_if(route.drops, ZIGZAG_BITE) | situation_if(route.climbs, ZIGZAG_CLIMB) |
           situation_if(route.hops > 1, ZIGZAG_CHAIN) | situation_if(route.loops, ZIGZAG_LOOP) |
           situation_if(on_snake && !jump_waits, ZIGZAG_BOTTOM_SNAKE) |
           situation_if(jump_waits && !route.loops, ZIGZAG_UNTAKEN_JUMP) |
           situation_if(jumped && route.rest > goal, ZIGZAG_TOP_LADDER) |
           situation_if(jumped && route.rest == goal, ZIGZAG_LADDER_TO_GOAL);
}

Situations zigzag_situations(const Game *game, const Step *step, Route route)
{
    return walk_situations(&game->scenario->board, step) | jump_situations(game, route);
}

static void try_move(const Game *game, Move throw, Step *step)
{
    const Board *board = &game->scenario->board;
    const Cell from = game->state.pawns[game->turn];
    const Cell landed = from + move_pips(throw);
    const Route route = routes_from(&game->routes, landed);

    *step = (Step){
        .from = from,
        .landed = landed,
        .to = route.rest,
        .forward = (uint8_t)move_pips(throw),
        .jumped = route.hops > 0,
    };
    step->situations = zigzag_situations(game, step, route);
    if (route.loops) {
        step->outcome = OUTCOME_LOOP;
    } else if (step->to >= board->last) {
        step->outcome = OUTCOME_GOAL;
    }
}

static void answer(const Game *game, GString *out, Notes *notes)
{
    if (game->state.outcome == OUTCOME_GOAL) {
        throws_format(game->scenario, game->state.steps, out);
    } else {
        g_string_append(out, "-1");
    }
    if (game->scenario->move_count == 0) {
        notes_add(notes, NOWHERE, "there are no throws, so the pawn never moves");
    }
}

static json_t *state_json(const Game *game)
{
    const Board *board = &game->scenario->board;
    if (game->state.pawns[0] > board->last) {
        return json_pack("{sn sn}", "row", "col");
    }
    const Spot spot = board_spot(board, game->state.pawns[0]);
    return json_pack("{si si}", "row", spot.row + 1, "col", spot.col + 1);
}

/* ---- The text ---- */

static void recognise(FormMatch *match)
{
    int32_t size[2] = {0};
    match_numbers(match, G_N_ELEMENTS(size), size);
    match_rows(match, MAX(size[0], 1), "*SL ");
    match_characters(match, "123456 ");
}

static bool parse(Scanner *scanner, Scenario *scenario)
{
    return grid_scan_size(scanner, scenario, "R, the number of rows", "C, the number of columns") &&
           grid_scan(scanner, scenario) && throws_scan_all(scanner, scenario);
}

static void format(const Scenario *scenario, GString *out)
{
    g_string_append_printf(out, "%d %d\n", scenario->board.rows, scenario->board.cols);
    grid_format(scenario, true, out);
    throws_format(scenario, scenario->move_count, out);
    g_string_append_c(out, '\n');
}

/* ---- Steps in words ---- */

static void tell_walk(const StepView *view, Story *story)
{
    const Step *step = view->step;
    const Spot spot = board_spot(&view->scenario->board, step->landed);
    if (step_shows(step, ZIGZAG_OVERSHOOT)) {
        format_into(story->action, sizeof story->action,
                    "The pawn throws %c and walks past the goal.", step->move);
        format_into(story->brief, sizeof story->brief, "Throws %c, walks past the goal",
                    step->move);
        return;
    }
    format_into(story->action, sizeof story->action,
                "The pawn throws %c and walks to row %d, column %d.", step->move, spot.row + 1,
                spot.col + 1);
    format_into(story->brief, sizeof story->brief, "Throws %c, walks to %s", step->move,
                scenario_cell_name(view->scenario, step->landed).text);
}

static void tell_single_jump(const StepView *view, Story *story)
{
    const Step *step = view->step;
    const int32_t row = board_spot(&view->scenario->board, step->to).row + 1;
    if (step_shows(step, ZIGZAG_TOP_LADDER)) {
        story_add_result(story, "A ladder on the top row lifts the pawn off the board.");
    } else if (step_shows(step, ZIGZAG_CLIMB)) {
        story_add_result(story, "A ladder lifts it to row %d.", row);
    } else {
        story_add_result(story, "A snake drops it to row %d.", row);
    }
}

static void tell_ending(const StepView *view, Story *story)
{
    const Step *step = view->step;
    if (step_shows(step, ZIGZAG_BOTTOM_SNAKE)) {
        story_add_result(story, "A snake on the bottom row has nowhere to drop it, so it stays.");
    }
    if (step_shows(step, ZIGZAG_UNTAKEN_JUMP)) {
        story_add_result(story, "The %s there does not act: a throw takes one jump.",
                         zigzag_puzzle.tiles[view->scenario->tiles[step->to]].name);
    }
    if (step_shows(step, ZIGZAG_OVERSHOOT)) {
        story_add_result(story, "Passing the top-left cell finishes the game.");
    } else if (step_shows(step, ZIGZAG_TOP_LADDER)) {
        story_add_result(story, "That finishes the game.");
    } else if (view->after.outcome == OUTCOME_GOAL) {
        story_add_result(story, "Reaching the top-left cell finishes the game.");
    } else if (view->after.outcome == OUTCOME_SPENT) {
        story_add_result(story, "The throws run out short of the goal.");
    }
}

static void describe(const StepView *view, Story *story)
{
    tell_walk(view, story);
    if (step_shows(view->step, ZIGZAG_CHAIN)) {
        story_tell_chain(view, story);
    } else if (view->step->jumped) {
        tell_single_jump(view, story);
    }
    story_brief_jumps(view, story);
    tell_ending(view, story);
}

/* Programs often flatten the board into one list. */
static Phrase place_along_path(const Scenario *scenario, Cell cell)
{
    Phrase place;
    format_into(place.text, sizeof place.text, "place %d of %d on the path", cell + 1,
                scenario->board.last + 1);
    return place;
}

/* ---- The table ---- */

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

static void tell_rules(const Scenario *scenario, GString *out)
{
    g_string_append_printf(
        out,
        "The pawn walks to and fro from the bottom left to the goal at the top left. If a throw "
        "ends on S it drops a row, unless on the bottom row, and on L it rises a row; %s. "
        "It has finished on or past the goal, or off the top. Which throws does it use? If they "
        "run out first, the answer is -1.",
        scenario->chained ? "an S or L that it reaches so acts too" : "it jumps only once a throw");
}

static Pseudocode pseudocode(const StepView *view)
{
    const Step *step = view->step;
    const bool has_begun = view->after.steps > 0;
    return (Pseudocode){{
        {"pawn = the bottom left cell", !has_begun},
        {"for each throw:", has_begun},
        {"    walk that many cells, to and fro", has_begun},
        {view->scenario->chained ? "    while a jump acts on it:"
                                 : "    if it is short of the goal:",
         has_begun},
        {"        on L, rise a row", step_shows(step, ZIGZAG_CLIMB)},
        {"        on S, drop a row, if there is one",
         step_shows(step, ZIGZAG_BITE) || step_shows(step, ZIGZAG_BOTTOM_SNAKE)},
        {"    if it is on or past the goal:", has_begun && step->outcome != OUTCOME_LOOP},
        {"        print the throws used, and stop", step->outcome == OUTCOME_GOAL},
        {"print -1", view->after.outcome == OUTCOME_SPENT},
    }};
}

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

static const Check checks[] = {
    {"walk", "Walks to the goal", 0, 0, NULL},
    {"unfinished", "Prints -1 when the throws run out", 0, 0, "no-minus-one"},
    {"overshoot", "Finishes by passing the goal", 1U << ZIGZAG_OVERSHOOT, 1, NULL},
    {"two-rows", "Walks up two rows in one throw", 1U << ZIGZAG_TWO_ROWS, 1, NULL},
    {"ladder", "Climbs a ladder", 1U << ZIGZAG_CLIMB, 1, NULL},
    {"snake", "Slides down a snake", 1U << ZIGZAG_BITE, 1, NULL},
    {"bottom-snake", "Meets a snake on the bottom row", 1U << ZIGZAG_BOTTOM_SNAKE, 1, NULL},
    {"ladder-finish", "Finishes by a ladder", 1U << ZIGZAG_TOP_LADDER | 1U << ZIGZAG_LADDER_TO_GOAL,
     1, NULL},
};

const Puzzle zigzag_puzzle = {
    .id = "zigzag",
    .summary = "one pawn winds up a grid of one-row snakes and ladders",
    .form = "'R C', R rows of * S L, then the throws",
    .about = {.name = "Snakes and Ladders – 001",
              .posed = "a practice problem titled Snakes and Ladders - 001",
              .rules = "The pawn starts at the bottom left, and walks each row the other way from "
                       "the one below. After a throw, S drops it one row and L lifts it one row. "
                       "Reaching or passing the top-left cell finishes the game, and so does "
                       "leaving the top row. The answer is the throws used, or -1 if they run out.",
              .limits = "R and C from 2 to 50, R even, throws from 1 to 6"},
    .opening_numbers = 2,
    .tiles = tiles,
    .tile_count = G_N_ELEMENTS(tiles),
    .sizing = SIZING_FREE,
    .moves = {.noun = "throw", .symbols = "123456"},
    .statement = {.rows = {2, 50}, .cols = {2, 50}, .leaves_goal_open = true},
    .rules = rules,
    .rule_count = G_N_ELEMENTS(rules),
    .judging = {.clues = "'s' '[sl]' zigzag|\\br,.?c\\b"},
    .situations = situations,
    .situation_count = G_N_ELEMENTS(situations),
    .checks = checks,
    .check_count = G_N_ELEMENTS(checks),
    .outcomes = {[OUTCOME_SPENT] = "stopped", [OUTCOME_GOAL] = "finished"},
    .cuts = &dice_cuts_on_tiles,
    .learner = &zigzag_learner,
    .figure = FIGURE_PAWNS,
    .naming = CELLS_FROM_ONE,
    .derive = derive,
    .recognise = recognise,
    .parse = parse,
    .validate = validate,
    .format = format,
    .tile_jump = zigzag_tile_jump,
    .try_move = try_move,
    .answer = answer,
    .tell_rules = tell_rules,
    .describe = describe,
    .pseudocode = pseudocode,
    .cell_alias = place_along_path,
    .state_json = state_json,
    .generate = zigzag_generate,
    .explain = zigzag_explain,
};
