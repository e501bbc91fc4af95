/* fence: a farmer sets out from the top-left cell of a field, and lays a fence by compass moves.
 * Coming home closes it, and the answer is the area within. A rock, the edge or the fence itself
 * stops him; then, as when the moves run out, the answer is "open". */
#include "fence.h"

#include "serpentine/core/edit.h"
#include "serpentine/core/explanation.h"
#include "serpentine/core/generate.h"
#include "serpentine/core/grid_text.h"
#include "serpentine/core/memory.h"

#include <stdlib.h>
#include <string.h>

enum { GRASS, ROCK };
enum { CLOSES, MEETS_ROCK, MEETS_EDGE, MEETS_FENCE };
enum { PLEASANT_SIDE = 8, ROCK_PERCENT = 15, MISHAP_PERCENT = 25 };

/* In the order of Heading. */
static const char compass[] = "NESW";

static Heading heading_of(Move move)
{
    return (Heading)(strchr(compass, move) - compass);
}

static void derive(Scenario *scenario)
{
    scenario->board = board_full(scenario->board.rows, scenario->board.cols, false);
}

static bool parse(Scanner *scanner, Scenario *scenario)
{
    int32_t count = 0;
    if (!grid_scan_size(scanner, scenario, "H, the number of rows", "W, the number of columns")) {
        return false;
    }
    scan_mark(scanner, PART_MOVE_COUNT);
    if (!scan_number(scanner, "N, the number of moves", 0, MAX_MOVES, &count) ||
        !grid_scan(scanner, scenario)) {
        return false;
    }
    for (; count > 0; count--) {
        const Span word = word_anywhere(scanner->text, scanner->at);
        if (span_length(word) != 1 || strchr(compass, scanner->text[word.begin]) == NULL) {
            return scan_expected(scanner, word, "N, E, S or W");
        }
        scenario_add_move(scenario, scanner->text[word.begin], 0);
        scanner->at = word.end;
    }
    return true;
}

static bool validate(const Scenario *scenario, Fault *fault)
{
    return scenario->tiles[scenario->start] != ROCK ||
           diagnose(fault_at(fault, PART_START, 0, scenario->start), NOWHERE, "home is a rock");
}

static void format(const Scenario *scenario, Buffer *out)
{
    const size_t count = scenario->move_count;
    buffer_printf(out, "%d %d %zu\n", scenario->board.rows, scenario->board.cols, count);
    grid_format(scenario, false, out);
    for (size_t i = 0; i < count; i++) {
        buffer_printf(out, "%c%c", scenario->moves[i], i + 1 < count ? ' ' : '\n');
    }
}

static void fill_step(const Game *game, Move move, Step *step)
{
    const Scenario *scenario = game->scenario;
    const Cell from = game->state.pawns[0];
    const Spot ahead = spot_ahead(board_spot(&scenario->board, from), heading_of(move));
    const Cell cell =
        board_has(&scenario->board, ahead) ? board_cell(&scenario->board, ahead) : NO_CELL;

    /* Turning straight back is no way home. */
    const bool closes = cell == scenario->start && game->state.steps > 1;
    const Situations obstacle = cell == NO_CELL
                                    ? situation_if(true, MEETS_EDGE)
                                    : situation_if(scenario->tiles[cell] == ROCK, MEETS_ROCK) |
                                          situation_if(game->covered[cell] && !closes, MEETS_FENCE);
    const Outcome unless_blocked = closes ? OUTCOME_GOAL : OUTCOME_RUNNING;
    *step = (Step){
        .from = from,
        .landed = cell,
        .to = obstacle != 0 ? from : cell,
        .situations = obstacle | situation_if(closes, CLOSES),
        .heading = (uint8_t)heading_of(move),
        .outcome = (uint8_t)(obstacle != 0 ? OUTCOME_BLOCKED : unless_blocked),
    };
}

/* Each move east or west adds or takes away the strip between it and the top row. */
static int area_within(const Game *game)
{
    int area = 0;
    Spot spot = {0, 0};
    for (size_t i = 0; i < game->moves_used; i++) {
        const Spot next = spot_ahead(spot, heading_of(game->scenario->moves[i]));
        area += (next.col - spot.col) * spot.row;
        spot = next;
    }
    return abs(area);
}

static void answer(const Game *game, Buffer *out, Notes *notes)
{
    (void)notes;
    if (game->state.outcome == OUTCOME_GOAL) {
        buffer_printf(out, "%d", area_within(game));
    } else {
        buffer_add(out, "open");
    }
}

static void describe(const StepView *view, Story *story)
{
    static const char *const endings[MAX_OUTCOMES] = {
        [OUTCOME_SPENT] = "The moves run out, with the fence open.",
        [OUTCOME_GOAL] = "The fence is closed.",
        [OUTCOME_BLOCKED] = "Something is in the way, so the fence stays open.",
    };
    const Phrase cell = scenario_cell_name(view->scenario, view->step->to);
    format_into(story->brief, sizeof story->brief, "%c: %s %s", view->step->move,
                view->step->outcome == OUTCOME_BLOCKED ? "stuck on" : "to", cell.text);
    format_into(story->action, sizeof story->action, "Move %.100s.", story->brief);
    if (view->after.outcome != OUTCOME_RUNNING) {
        story_add_result(story, "%s", endings[view->after.outcome]);
    }
}

static void write_state(const Scenario *scenario, const State *state, Json *json)
{
    const Spot spot = board_spot(&scenario->board, state->pawns[0]);
    json_integer(json, "row", spot.row);
    json_integer(json, "col", spot.col);
}

static void walk_to(Scenario *scenario, Spot *spot, Spot goal)
{
    while (spot->row != goal.row || spot->col != goal.col) {
        const Heading across = spot->col < goal.col ? EAST : WEST;
        const Heading along = spot->row < goal.row ? SOUTH : NORTH;
        const Heading heading = spot->row != goal.row ? along : across;
        *spot = spot_ahead(*spot, heading);
        scenario->tiles[board_cell(&scenario->board, *spot)] = GRASS;
        scenario_add_move(scenario, compass[heading], 0);
    }
}

/* Random moves hardly ever come home, so this clears a way along the top and back by a ragged
 * lower side, and then sometimes spoils one move. */
static void generate(Scenario *scenario, Random *random, const Recipe *recipe)
{
    const Statement *limits = &scenario->puzzle->statement;
    const int32_t rows = recipe_pick(recipe, recipe->rows, limits->rows, PLEASANT_SIDE, random);
    const int32_t cols = recipe_pick(recipe, recipe->cols, limits->cols, PLEASANT_SIDE, random);
    scenario_set_size(scenario, rows, cols);
    for (Cell cell = 1; cell <= scenario->board.last; cell++) {
        scenario->tiles[cell] = random_chance(random, ROCK_PERCENT) ? ROCK : GRASS;
    }
    Spot spot = {0, 0};
    walk_to(scenario, &spot, (Spot){0, cols - 1});
    while (spot.col > 0) {
        walk_to(scenario, &spot, (Spot){random_in(random, 1, rows - 1), spot.col - 1});
    }
    walk_to(scenario, &spot, (Spot){0, 0});
    if (recipe->ending != OUTCOME_GOAL && random_chance(random, MISHAP_PERCENT)) {
        const int32_t spoiled = random_in(random, 0, (int32_t)scenario->move_count - 1);
        scenario->moves[spoiled] = compass[random_in(random, NORTH, WEST)];
    }
    if (recipe->moves == AMOUNT_LEAST) {
        scenario_remove_moves(scenario, 1, scenario->move_count - 1);
    }
    while (recipe->moves == AMOUNT_MOST && scenario->move_count < (size_t)limits->moves.max) {
        scenario_add_move(scenario, compass[NORTH], 0);
    }
}

static void explain(const Trace *trace, const char *output, Explanation *explanation)
{
    const Span word = output_word(output, 0);
    explanation_say(explanation, "It prints %s for a fence that is %s.",
                    quoted(output + word.begin, span_length(word)).text,
                    trace->outcome == OUTCOME_GOAL ? "closed" : "open");
}

static const TileKind tiles[] = {
    [GRASS] = {'.', "grass", TILE_LOOKS_EMPTY},
    [ROCK] = {'#', "rock", TILE_LOOKS_WALL},
};

static const Situation situations[] = {
    [CLOSES] = {"closed", "close the fence", MARK_GOAL},
    [MEETS_ROCK] = {"rock", "end at a rock", MARK_STOP},
    [MEETS_EDGE] = {"edge", "end at the edge", MARK_STOP},
    [MEETS_FENCE] = {"own fence", "end at the fence", MARK_STOP},
};

const Puzzle fence_puzzle = {
    .id = "fence",
    .summary = "a fence is laid by compass moves, to enclose an area",
    .form = "'H W N', H rows of . #, then N of N E S W",
    .opening_numbers = 3,
    .tiles = tiles,
    .tile_count = COUNT_OF(tiles),
    .moves = {.noun = "move", .symbols = compass},
    .statement = {.rows = {2, 12}, .cols = {2, 12}, .moves = {1, 200}},
    .situations = situations,
    .situation_count = COUNT_OF(situations),
    .outcomes = {[OUTCOME_SPENT] = "open", [OUTCOME_GOAL] = "closed", [OUTCOME_BLOCKED] = "stuck"},
    .figure = FIGURE_BODY,
    .naming = CELLS_FROM_ZERO,
    .derive = derive,
    .parse = parse,
    .validate = validate,
    .format = format,
    .step = fill_step,
    .answer = answer,
    .describe = describe,
    .write_state = write_state,
    .generate = generate,
    .explain = explain,
};
