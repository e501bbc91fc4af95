/* A learner's zigzag. */
#include "learner.h"

#include "serpentine/core/scenario_text.h"

typedef struct {
    Heading heading; /* along its row, for a program that keeps a direction of its own */
    int32_t lag;     /* by how many rows a program that rises once a throw has fallen behind */
    bool has_crashed;
} Pawn;

static bool is_leftward(const Board *board, Cell cell)
{
    return board_row_heading(board, board_spot(board, cell).row) == WEST;
}

/* ---- Reading ---- */

static Cell cell_looked_at(const Board *board, int layout, Cell cell)
{
    const bool reads_rightwards = layout == LAYOUT_NO_REVERSAL || layout == LAYOUT_READ_RIGHTWARDS;
    Spot spot = board_spot(board, cell);
    if (layout == LAYOUT_MIRRORED || layout == LAYOUT_TURNED_ROUND ||
        (reads_rightwards && is_leftward(board, cell))) {
        spot.col = board->cols - 1 - spot.col;
    }
    if (layout == LAYOUT_UPSIDE_DOWN || layout == LAYOUT_TURNED_ROUND) {
        spot.row = board->rows - 1 - spot.row;
    }
    return board_cell(board, spot);
}

static Outcome read_input(Scenario *scenario, const Scenario *before)
{
    static const Tile becomes[][3] = {
        {ZIGZAG_EMPTY, ZIGZAG_SNAKE, ZIGZAG_LADDER},
        [TILES_SWAPPED] = {ZIGZAG_EMPTY, ZIGZAG_LADDER, ZIGZAG_SNAKE},
        [TILES_NO_SNAKES] = {ZIGZAG_EMPTY, ZIGZAG_EMPTY, ZIGZAG_LADDER},
        [TILES_NO_LADDERS] = {ZIGZAG_EMPTY, ZIGZAG_SNAKE, ZIGZAG_EMPTY},
        [TILES_NONE] = {ZIGZAG_EMPTY, ZIGZAG_EMPTY, ZIGZAG_EMPTY},
    };
    (void)before;
    const uint8_t *knob = scenario->knobs;
    const Board *board = &scenario->board;
    g_autofree Tile *given = g_memdup2(scenario->tiles, board_span(board));
    for (Cell cell = 0; cell <= board->last; cell++) {
        const Cell seen = knob[LAYOUT] == 0 ? cell : cell_looked_at(board, knob[LAYOUT], cell);
        scenario->tiles[cell] = becomes[knob[TILES]][given[seen]];
    }
    scenario->start += (knob[START] == START_ONE_ON) - (knob[START] == START_OFF_BOARD);
    if (knob[THROWS] == THROWS_FIRST_LOST && scenario->move_count > 0) {
        scenario_remove_moves(scenario, 0, 1);
    }
    return OUTCOME_RUNNING;
}

/* ---- Where a jump leads ---- */

static Cell rows_up(const Scenario *scenario, Cell cell, int32_t rows)
{
    const uint8_t *knob = scenario->knobs;
    const Board *board = &scenario->board;
    if (knob[JUMP] == JUMP_ONE_CELL) {
        return cell + (rows > 0 ? 1 : -1);
    }
    if (knob[JUMP] == JUMP_BY_WIDTH || knob[LAYOUT] == LAYOUT_NO_REVERSAL) {
        return cell + rows * board->cols;
    }
    const Spot spot = board_spot(board, cell);
    const Cell to = board_cell(board, (Spot){spot.row - rows, spot.col});
    return to + (knob[JUMP] == JUMP_LEFTWARD_ONE_ON && is_leftward(board, to));
}

static Cell climb(const Scenario *scenario, Cell cell)
{
    const int ladders = scenario->knobs[LADDERS];
    const int32_t rows_above = board_spot(&scenario->board, cell).row;
    if (ladders == LADDERS_NOT_OFF_TOP && rows_above == 0) {
        return NO_CELL;
    }
    return rows_up(scenario, cell, ladders == LADDERS_TO_TOP ? MAX(rows_above, 1) : 1);
}

static Cell slide(const Scenario *scenario, Cell cell)
{
    const int snakes = scenario->knobs[SNAKES];
    const int32_t rows_below = cell / scenario->board.cols;
    if (snakes == SNAKES_TO_START || (snakes == SNAKES_FROM_BOTTOM_TO_START && rows_below == 0)) {
        return cell > 0 ? 0 : NO_CELL;
    }
    const bool has_room = rows_below > (snakes == SNAKES_NOT_INTO_BOTTOM) ||
                          (scenario->knobs[JUMP] == JUMP_ONE_CELL && rows_below == 0 && cell > 0);
    return has_room ? rows_up(scenario, cell, snakes == SNAKES_TO_BOTTOM ? -rows_below : -1)
                    : NO_CELL;
}

static Cell jump_of_kind(const Scenario *scenario, Cell cell, Tile kind)
{
    if (cell == NO_CELL || cell >= scenario->board.last || scenario->tiles[cell] != kind) {
        return NO_CELL;
    }
    return (kind == ZIGZAG_LADDER ? climb : slide)(scenario, cell);
}

/* Two ifs in a row, with no else between them, take a jump of the second kind after the first. */
static Cell tile_jump(const Scenario *scenario, Cell cell)
{
    const Tile first = scenario->tiles[cell];
    if (first == ZIGZAG_EMPTY) {
        return NO_CELL;
    }
    const bool is_snake = first == ZIGZAG_SNAKE;
    const Cell to = jump_of_kind(scenario, cell, first);
    const Cell further = scenario->knobs[SECOND] == (is_snake ? SECOND_LADDER : SECOND_SNAKE)
                             ? jump_of_kind(scenario, to, is_snake ? ZIGZAG_LADDER : ZIGZAG_SNAKE)
                             : NO_CELL;
    if (further == NO_CELL) {
        return to;
    }
    return further == cell ? NO_CELL : further;
}

/* ---- A throw ---- */

static void begin(Game *game, const Game *before)
{
    (void)before;
    game->learner = g_memdup2(&(Pawn){.heading = EAST}, sizeof(Pawn));
    game->step_limit -= game->scenario->knobs[THROWS] == THROWS_LAST_LOST && game->step_limit > 0;
}

/* Whether the last cell that is looked at for a jump holds a snake with no row below it. */
static bool meets_bottom_snake(const Scenario *scenario, Route route)
{
    return (route.hops == 0 || (scenario->chained && !route.loops)) && route.rest >= 0 &&
           route.rest < scenario->board.cols && scenario->tiles[route.rest] == ZIGZAG_SNAKE;
}

static Route take_jump(const Game *game, Cell cell)
{
    const Scenario *scenario = game->scenario;
    const uint8_t *knob = scenario->knobs;
    const Board *board = &scenario->board;
    Pawn *pawn = game->learner;
    Route route = routes_from(&game->routes, cell);
    const int kept = route.rest > cell ? DIRECTION_KEPT_BY_LADDERS : DIRECTION_KEPT_BY_SNAKES;
    if (route.hops > 0 && knob[DIRECTION] != DIRECTION_KEPT && knob[DIRECTION] != kept &&
        is_leftward(board, route.rest) != is_leftward(board, cell)) {
        pawn->heading = heading_turned(pawn->heading, 2);
    }
    pawn->has_crashed |=
        (knob[EDGE] == EDGE_READS_ABOVE && route.hops > 0 && route.rest > board->last) ||
        (knob[EDGE] == EDGE_READS_BELOW && meets_bottom_snake(scenario, route));
    if (knob[EDGE] == EDGE_DROPS_BELOW && route.hops == 0 && meets_bottom_snake(scenario, route)) {
        route.rest = -1 - route.rest;
    }
    return route;
}

/* The next cell of the walk. */
static Cell hop(const Game *game, Cell cell)
{
    const Board *board = &game->scenario->board;
    Pawn *pawn = game->learner;
    if (game->scenario->knobs[DIRECTION] == 0 || cell < 0 || cell >= board->last) {
        return cell + 1;
    }
    const Spot spot = board_spot(board, cell);
    const bool ends_row = !board_has(board, spot_ahead(spot, pawn->heading));
    const Spot next = spot_ahead(spot, ends_row ? NORTH : pawn->heading);
    pawn->heading = heading_turned(pawn->heading, ends_row ? 2 : 0);
    return board_cell(board, next);
}

static Cell walk(const Game *game, Cell cell, int32_t pips)
{
    const uint8_t *knob = game->scenario->knobs;
    const Board *board = &game->scenario->board;
    Pawn *pawn = game->learner;
    int32_t rises = 0;
    for (; pips > 0 && !(knob[ROW_END] == ROW_END_STOPS && rises > 0); pips--) {
        const Cell from = cell;
        cell = hop(game, from);
        if (cell / board->cols != from / board->cols) {
            const int side = is_leftward(board, cell) ? ROW_END_FREE_RIGHT : ROW_END_FREE_LEFT;
            const bool is_free = knob[ROW_END] == ROW_END_FREE || knob[ROW_END] == side;
            cell = is_free && cell < board->last ? hop(game, cell) : cell;
            rises++;
        }
        cell = knob[WHEN] == WHEN_ON_THE_WAY ? take_jump(game, cell).rest : cell;
    }
    if (knob[ROW_END] == ROW_END_ONCE || knob[ROW_END] == ROW_END_ONCE_CRASHES) {
        pawn->lag = MAX(pawn->lag + rises - 1, 0);
    }
    return cell;
}

/* Takes whatever jump the program finds where the pawn has landed. One that lags finds none, since
 * it has carried the rest of the throw along, beyond its row. */
static Route land(const Game *game, Cell landed)
{
    const Board *board = &game->scenario->board;
    const int when = game->scenario->knobs[WHEN];
    const Pawn *pawn = game->learner;
    const Route none = {.next = NO_CELL, .rest = landed};
    if (pawn->lag > 0 || when == WHEN_NEXT_THROW || when == WHEN_ON_THE_WAY) {
        return none;
    }
    if (when != WHEN_LOOKING_ASIDE || landed >= board->last || !is_leftward(board, landed)) {
        return take_jump(game, landed);
    }
    const Route aside = take_jump(game, landed - 1);
    return aside.hops > 0 ? (Route){.next = NO_CELL, .rest = aside.rest} : none;
}

static bool finishes(const Scenario *scenario, const Step *step)
{
    const Cell goal = scenario->board.last;
    const Cell below_top_row = goal - scenario->board.cols;
    const bool reaches = step->to >= goal;
    switch (scenario->knobs[GOAL]) {
    case GOAL_NOT_BY_PASSING:
        return reaches && step->landed <= goal;
    case GOAL_CELL_ONLY:
        return step->to == goal;
    case GOAL_PAST_ONLY:
        return step->to > goal;
    case GOAL_NOT_BY_WALKING_ON:
        return reaches && step->landed != goal;
    case GOAL_NOT_BY_LADDER_ON:
        return reaches && !step_shows(step, ZIGZAG_LADDER_TO_GOAL);
    case GOAL_ON_FOOT:
        return step->landed >= goal;
    case GOAL_ONE_EARLY:
        return MAX(step->landed, step->to) + 1 >= goal;
    case GOAL_TOP_ROW:
        return MAX(step->landed, step->to) > below_top_row;
    case GOAL_LADDER_TO_TOP_ROW:
        return reaches || (step_shows(step, ZIGZAG_CLIMB) && step->to > below_top_row);
    default:
        return reaches;
    }
}

static Outcome outcome_of(const Game *game, const Step *step)
{
    const uint8_t *knob = game->scenario->knobs;
    const Board *board = &game->scenario->board;
    const Pawn *pawn = game->learner;
    if (pawn->lag > 0 && (step->to >= board->last || knob[ROW_END] == ROW_END_ONCE_CRASHES)) {
        /* In a leftward row its column is negative, which is an index in Python. */
        const bool is_rightward = (step->to / board->cols - pawn->lag) % 2 == 0;
        return step->to < board->last && is_rightward ? OUTCOME_CRASH : OUTCOME_UNDEFINED;
    }
    if (pawn->has_crashed || (knob[OVERSHOOT] == OVERSHOOT_CRASHES && step->landed > board->last) ||
        (knob[WHEN] == WHEN_LOOKING_ASIDE && step->landed < board->last &&
         step->landed % (2 * board->cols) == board->cols)) {
        return OUTCOME_CRASH;
    }
    if (knob[EDGE] == EDGE_DROPS_BELOW && step->landed < 0) {
        return OUTCOME_UNDEFINED;
    }
    if (finishes(game->scenario, step)) {
        return OUTCOME_GOAL;
    }
    return step_shows(step, ZIGZAG_LOOP) ? OUTCOME_LOOP : OUTCOME_RUNNING;
}

static void take_step(Game *game, Step *step)
{
    const uint8_t *knob = game->scenario->knobs;
    const Cell goal = game->scenario->board.last - (knob[GOAL] == GOAL_ONE_EARLY);
    Pawn *pawn = game->learner;
    *step = (Step){.from = game->state.pawns[0], .move = game_take_move(game)};
    if (knob[WHEN] == WHEN_NEXT_THROW ||
        (knob[WHEN] == WHEN_ALSO_AT_START && game->state.steps == 0)) {
        step->from = take_jump(game, step->from).rest;
    }
    const Pawn before = *pawn;
    const int32_t slip = (knob[PIPS] == PIPS_ONE_OVER) - (knob[PIPS] == PIPS_ONE_SHORT);
    step->landed = walk(game, step->from, move_pips(step->move) + slip);
    step->forward = (uint8_t)CLAMP(step->landed - step->from, 0, 2 * DIE_FACES);

    const bool stays = step->landed > goal && knob[OVERSHOOT] == OVERSHOOT_STAYS;
    if (stays) {
        *pawn = before;
        step->landed = step->from;
        step->forward = 0;
    } else if (step->landed > goal && step->from <= goal && knob[OVERSHOOT] == OVERSHOOT_BOUNCES) {
        step->landed = MAX(2 * goal - step->landed, 0);
        step->forward = (uint8_t)CLAMP(goal - step->from, 0, 2 * DIE_FACES);
        pawn->heading = is_leftward(&game->scenario->board, step->landed) ? WEST : EAST;
    }
    const Route route = stays ? (Route){.rest = step->from} : land(game, step->landed);
    step->to = route.rest;
    step->jumped = route.hops > 0;
    step->situations = zigzag_situations(game, step, route);
    step->outcome = (uint8_t)outcome_of(game, step);
}

/* ---- The answer ---- */

static void answer(const Game *game, GString *out)
{
    const Scenario *scenario = game->scenario;
    const int print = scenario->knobs[PRINT];
    const int unfinished = scenario->knobs[UNFINISHED];
    const bool has_finished = game->state.outcome == OUTCOME_GOAL;
    size_t count = print == PRINT_ALL || !has_finished ? scenario->move_count : game->state.steps;
    count += print == PRINT_ONE_MORE && count < scenario->move_count;
    count -= print == PRINT_ONE_FEWER && has_finished;

    if (has_finished || unfinished == UNFINISHED_THROWS || unfinished == UNFINISHED_BOTH) {
        if (print == PRINT_COUNT) {
            g_string_append_printf(out, "%zu", count);
        } else {
            throws_format(scenario, count, out);
        }
    }
    if (!has_finished && (unfinished == 0 || unfinished == UNFINISHED_BOTH)) {
        g_string_append(out, unfinished == 0 ? "-1" : " -1");
    }
}

const Learner zigzag_learner = {.mistakes = &zigzag_mistakes,
                                .read = read_input,
                                .tile_jump = tile_jump,
                                .begin = begin,
                                .take_step = take_step,
                                .answer = answer};
