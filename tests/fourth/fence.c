/* fence: a farmer sets out from the top-left cell of a field, and lays a fence by compass moves.
 * Coming home closes it, and the answer is the area within. A rock, the edge or the fence itself
 * stops him; then, as when the moves run out, the answer is "open". */
#include "fence.h"

#include "serpentine/core/cut.h"
#include "serpentine/core/explanation.h"
#include "serpentine/core/generate.h"
#include "serpentine/core/mistake.h"
#include "serpentine/core/scenario_text.h"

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

static void recognise(FormMatch *match)
{
    int32_t head[3] = {0};
    match_numbers(match, G_N_ELEMENTS(head), head);
    match_rows(match, MAX(head[0], 1), ".#");
    match_characters(match, "NESW ");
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
           diagnostic_set(fault_at(fault, PART_START, 0, scenario->start), NOWHERE,
                          "home is a rock");
}

static void format(const Scenario *scenario, GString *out)
{
    const size_t count = scenario->move_count;
    g_string_append_printf(out, "%d %d %zu\n", scenario->board.rows, scenario->board.cols, count);
    grid_format(scenario, false, out);
    for (size_t i = 0; i < count; i++) {
        g_string_append_printf(out, "%c%c", scenario->moves[i], i + 1 < count ? ' ' : '\n');
    }
}

static void lay_fence(Game *game, Cell cell, size_t steps)
{
    bool *fenced = game->own;
    fenced[cell] = true;
    game_report(game, EVENT_COVER, cell, (int32_t)steps);
}

static void begin(Game *game)
{
    game->own = g_new0(bool, board_span(&game->scenario->board));
    lay_fence(game, game->scenario->start, 0);
}

static void try_move(const Game *game, Move move, Step *step)
{
    const bool *fenced = game->own;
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
                                          situation_if(fenced[cell] && !closes, MEETS_FENCE);
    const Outcome unless_blocked = closes ? OUTCOME_GOAL : OUTCOME_RUNNING;
    *step = (Step){
        .from = from,
        .landed = cell,
        .to = obstacle != 0 ? from : cell,
        .length = (int32_t)game->state.steps + (obstacle != 0 ? 1 : 2),
        .motion = MOTION_CRAWL,
        .situations = obstacle | situation_if(closes, CLOSES),
        .heading = (uint8_t)heading_of(move),
        .outcome = (uint8_t)(obstacle != 0 ? OUTCOME_BLOCKED : unless_blocked),
    };
}

static void take_step(Game *game, Step *step)
{
    game_next_move(game, step);
    if (step->outcome == OUTCOME_RUNNING) {
        lay_fence(game, step->to, game->state.steps + 1);
    }
}

/* Each move east or west adds or takes away the strip between it and the top row. The sum is
 * negative for a fence that is laid anticlockwise. */
static int area_within(const Game *game)
{
    int area = 0;
    Spot spot = {0, 0};
    for (size_t i = 0; i < game->moves_used; i++) {
        const Spot next = spot_ahead(spot, heading_of(game->scenario->moves[i]));
        area += (next.col - spot.col) * spot.row;
        spot = next;
    }
    return -area;
}

static void answer(const Game *game, GString *out, Notes *notes)
{
    (void)notes;
    if (game->state.outcome == OUTCOME_GOAL) {
        g_string_append_printf(out, "%d", abs(area_within(game)));
    } else {
        g_string_append(out, "open");
    }
}

static Pseudocode pseudocode(const StepView *view)
{
    return (Pseudocode){{{"for each move, lay a rail", view->after.steps > 0},
                         {"print the fence", view->after.outcome != OUTCOME_RUNNING}}};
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

static json_t *state_json(const Game *game)
{
    const Spot spot = board_spot(&game->scenario->board, game->state.pawns[0]);
    return json_pack("{si si}", "row", spot.row, "col", spot.col);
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

/* Drops the moves that lead into a row or a column of the band, and keeps those along one. */
static void skip_moves_across_band(const Trace *trace, Band band, Scenario *candidate)
{
    for (size_t i = trace->count; i-- > 0;) {
        if (band_is_crossed(band, &trace->scenario->board, &trace->steps[i])) {
            scenario_remove_moves(candidate, i, 1);
        }
    }
}

static const Cuts cuts = {.fit_moves = skip_moves_across_band};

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

/* ---- Its learner ---- */

enum { ROCKS, AREA, OPEN };
enum { ROCKS_IGNORED = 1 };
enum { AREA_SIGNED = 1, AREA_DOUBLED };
enum { OPEN_AS_NOTHING = 1 };

static const Mistake mistakes[] = {
    {"rocks-ignored", "lays its fence over rocks", "a rock stops the farmer", ROCKS, ROCKS_IGNORED,
     0},
    {"signed-area", "gives a negative area to a fence that is laid anticlockwise",
     "an area is never negative", AREA, AREA_SIGNED, 0},
    {"doubled-area", "counts each square twice", "the shoelace formula ends by halving", AREA,
     AREA_DOUBLED, 0},
    {"open-as-nothing", "prints a word for nothing when the fence is open",
     "the answer is then 'open'", OPEN, OPEN_AS_NOTHING, 0},
};

static Outcome learner_read(Scenario *scenario, const Scenario *before)
{
    (void)before;
    if (scenario->knobs[ROCKS] == ROCKS_IGNORED) {
        memset(scenario->tiles, GRASS, board_span(&scenario->board));
    }
    return OUTCOME_RUNNING;
}

static void learner_answer(const Game *game, GString *out)
{
    const uint8_t *knob = game->scenario->knobs;
    if (game->state.outcome != OUTCOME_GOAL) {
        g_string_append(out, knob[OPEN] == OPEN_AS_NOTHING ? "none" : "open");
        return;
    }
    const int area = area_within(game) * (knob[AREA] == AREA_DOUBLED ? 2 : 1);
    g_string_append_printf(out, "%d", knob[AREA] == AREA_SIGNED ? area : abs(area));
}

static char *respell(const Scenario *scenario, const Solution *solution, const char *output)
{
    (void)scenario;
    const bool is_nothing =
        strcmp(solution->answer, "none") == 0 && g_str_has_prefix(output, "n/a");
    return is_nothing ? g_strdup("none\n") : NULL;
}

static const Learner learner = {.mistakes = &(const MistakeTable){mistakes, G_N_ELEMENTS(mistakes)},
                                .read = learner_read,
                                .take_step = take_step,
                                .answer = learner_answer,
                                .respell = respell};

/* ---- The table ---- */

static const TileKind tiles[] = {
    [GRASS] = {'.', "grass", TILE_LOOKS_EMPTY},
    [ROCK] = {'#', "rock", TILE_LOOKS_WALL},
};

static const Check checks[] = {
    {"open", "Leaves a fence open", 0, 0, NULL},
    {"closed", "Measures a closed fence", 1U << CLOSES, 1, NULL},
    {"rock", "Stops at a rock", 0, 0, "rocks-ignored"},
};

static const Situation situations[] = {
    [CLOSES] = {"closed", "close the fence", MARK_GOAL},
    [MEETS_ROCK] = {"rock", "end at a rock", MARK_STOP},
    [MEETS_EDGE] = {"edge", "end at the edge", MARK_STOP},
    [MEETS_FENCE] = {"own fence", "end at the fence", MARK_STOP},
};

const Puzzle fence_puzzle = {
    .id = "fence",
    .about = {.name = "The farmer's fence"},
    .summary = "a fence is laid by compass moves, to enclose an area",
    .form = "'H W N', H rows of . #, then N of N E S W",
    .opening_numbers = 3,
    .tiles = tiles,
    .tile_count = G_N_ELEMENTS(tiles),
    .sizing = SIZING_FREE,
    .moves = {.noun = "move", .symbols = compass},
    .statement = {.rows = {2, 12}, .cols = {2, 12}, .moves = {1, 200}},
    .checks = checks,
    .check_count = G_N_ELEMENTS(checks),
    .situations = situations,
    .situation_count = G_N_ELEMENTS(situations),
    .outcomes = {[OUTCOME_SPENT] = "open", [OUTCOME_GOAL] = "closed", [OUTCOME_BLOCKED] = "stuck"},
    .learner = &learner,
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
    .describe = describe,
    .pseudocode = pseudocode,
    .state_json = state_json,
    .generate = generate,
    .cuts = &cuts,
    .explain = explain,
};
