/* A learner's snake. */
#include "learner.h"

typedef struct {
    Steering steering; /* in the program's own terms; see heading_on_map */
    Spot head;         /* which may have left the map */
} Snake;

/* Either way round, since each is a reflection. */
static Heading heading_on_map(const Scenario *scenario, Heading heading)
{
    static const Heading headings[][HEADING_COUNT] = {
        {NORTH, EAST, SOUTH, WEST},
        [AXES_ROWS_FLIPPED] = {SOUTH, EAST, NORTH, WEST},
        [AXES_SWAPPED] = {WEST, SOUTH, EAST, NORTH},
    };
    return headings[scenario->knobs[AXES]][heading];
}

/* ---- Reading ---- */

static Outcome read_input(Scenario *scenario, const Scenario *before)
{
    (void)before;
    const uint8_t *knob = scenario->knobs;
    turns_read(scenario);
    scenario->heading = heading_on_map(scenario, scenario->heading);

    Spot start = board_spot(&scenario->board, scenario->start);
    if (knob[START] == START_SWAPPED) {
        start = (Spot){start.col, start.row};
    } else if (knob[START] == START_FROM_ONE) {
        start = (Spot){start.row - 1, start.col - 1};
    }
    if (!board_has(&scenario->board, start)) {
        return OUTCOME_UNDEFINED;
    }
    scenario->start = board_cell(&scenario->board, start);

    const size_t count = scenario->move_count;
    const bool overruns = knob[TURN_STORE] == TURN_STORE_TOO_SHORT && count > 0 &&
                          scenario->times[count - 1] >= scenario->ticks;
    return overruns ? OUTCOME_CRASH : OUTCOME_RUNNING;
}

static int64_t count_ticks(const Scenario *scenario)
{
    const int64_t ticks = scenario->ticks;
    const size_t count = scenario->move_count;
    switch (scenario->knobs[TICKS]) {
    case TICKS_ONE_FEWER:
        return MAX(ticks - 1, 0);
    case TICKS_ONE_MORE:
        return ticks + 1;
    case TICKS_UNLIMITED:
        return MAX(ticks, scenario->board.last + 1);
    case TICKS_TO_LAST_TURN:
        return count == 0 ? 0 : MIN(ticks, (int64_t)scenario->times[count - 1] + 1);
    case TICKS_BEFORE_LAST_TURN:
        return count == 0 ? 0 : MIN(ticks, scenario->times[count - 1]);
    case TICKS_BEFORE_FIRST_TURN:
        return count == 0 ? ticks : MIN(ticks, scenario->times[0]);
    case TICKS_ONE_A_TURN:
        return MIN(ticks, (int64_t)count);
    default:
        return ticks;
    }
}

static void begin(Game *game, const Game *before)
{
    (void)before;
    const Scenario *scenario = game->scenario;
    const Snake snake = {{.heading = heading_on_map(scenario, scenario->heading)},
                         board_spot(&scenario->board, scenario->start)};
    game->learner = g_memdup2(&snake, sizeof snake);
    game->step_limit = (size_t)count_ticks(scenario);
    game->state.outcome = (Outcome)scenario->breakdown;
}

/* ---- A tick ---- */

static Spot wrapped(const Board *board, Spot spot)
{
    return (Spot){(spot.row % board->rows + board->rows) % board->rows,
                  (spot.col % board->cols + board->cols) % board->cols};
}

static bool passes_edge_tests(const Scenario *scenario, Spot spot)
{
    const uint8_t *knob = scenario->knobs;
    const Board *board = &scenario->board;
    const int near = knob[NEAR_EDGES];
    const int32_t top = near == NEAR_EDGES_EARLY || near == NEAR_EDGES_TOP_EARLY;
    const int32_t left = near == NEAR_EDGES_EARLY || near == NEAR_EDGES_LEFT_EARLY;
    const int32_t margin = knob[FAR_EDGES] == FAR_EDGES_EARLY;
    const bool is_swapped = knob[SIZE] == SIZE_SWAPPED;
    const int32_t rows = is_swapped || knob[SIZE] == SIZE_ALL_WIDTH ? board->cols : board->rows;
    const int32_t cols = is_swapped || knob[SIZE] == SIZE_ALL_HEIGHT ? board->rows : board->cols;
    return (near == NEAR_EDGES_UNTESTED || (spot.row >= top && spot.col >= left)) &&
           spot.row < rows - margin && spot.col < cols - margin;
}

/* What the program makes of a place. It gets its cell, unless it is taken for the edge. */
static Outcome look_at(const Game *game, Spot spot, Heading heading, Cell *cell)
{
    const Scenario *scenario = game->scenario;
    const uint8_t *knob = scenario->knobs;
    const Board *board = &scenario->board;
    *cell = NO_CELL;
    if (!board_has(board, spot) && looks_past_edge(scenario, heading)) {
        return OUTCOME_CRASH;
    }
    if (!passes_edge_tests(scenario, spot)) {
        return (Outcome)SNAKE_OUTCOME_EDGE;
    }
    /* In Python and Ruby, index -1 is the last item, and so on back to the first. */
    if (spot.row < -board->rows || spot.row >= board->rows || spot.col < -board->cols ||
        spot.col >= board->cols) {
        return OUTCOME_UNDEFINED;
    }
    *cell = board_cell(board, wrapped(board, spot));
    if (!snake_covers(game, *cell)) {
        const bool is_wall = scenario->tiles[*cell] == SNAKE_WALL && knob[WALLS] != WALLS_IGNORED;
        return is_wall ? (Outcome)SNAKE_OUTCOME_WALL : OUTCOME_RUNNING;
    }
    const bool is_crossed =
        knob[BODY] == BODY_IGNORED || (knob[BODY] == BODY_BUT_START && *cell == scenario->start);
    return is_crossed ? OUTCOME_RUNNING : (Outcome)SNAKE_OUTCOME_SELF;
}

static void grow(Game *game, Heading heading, Step *step)
{
    const uint8_t *knob = game->scenario->knobs;
    Snake *snake = game->learner;
    Spot ahead = spot_ahead(snake->head, heading);
    ahead = knob[WRAPS] == WRAPS_ROUND ? wrapped(&game->scenario->board, ahead) : ahead;
    Cell landed = NO_CELL;
    const Outcome outcome = look_at(game, ahead, heading, &landed);
    *step = snake_step(game, heading, landed, outcome);

    if (outcome == OUTCOME_RUNNING && knob[MARKS] == MARKS_HEAD_ONLY) {
        snake_cover(game, step->from, NO_VALUE);
        step->length = 1;
    }
    if (outcome == OUTCOME_RUNNING ||
        (step->outcome == SNAKE_OUTCOME_WALL && knob[BLOCKED] == BLOCKED_MARKS_WALL)) {
        snake_cover(game, landed, (int32_t)game->state.steps + 1);
    }
    if (outcome == OUTCOME_RUNNING || knob[BLOCKED] == BLOCKED_GOES_ON) {
        snake->head = ahead;
    }
    if (outcome >= OUTCOME_BLOCKED &&
        (knob[BLOCKED] == BLOCKED_WAITS || knob[BLOCKED] == BLOCKED_GOES_ON)) {
        step->outcome = OUTCOME_RUNNING;
    }
}

static void take_step(Game *game, Step *step)
{
    const Scenario *scenario = game->scenario;
    const uint8_t *knob = scenario->knobs;
    Snake *snake = game->learner;
    if (game->state.steps == 0 && knob[MARKS] == MARKS_NO_START) {
        snake_cover(game, scenario->start, NO_VALUE);
    }
    const bool reads_past =
        knob[TURN_STORE] == TURN_STORE_READ_PAST && game->moves_used == scenario->move_count;
    const Move turn = turns_take(game, &snake->steering, (int64_t)game->state.steps);
    const bool crashes = reads_past || !turns_make(scenario, &snake->steering, turn, EAST);
    const Heading heading = heading_on_map(scenario, snake->steering.heading);

    if (crashes || (turn != NO_MOVE && knob[TURN_TICK] == TURN_TICK_SPENT)) {
        *step = snake_step(game, heading, game->state.pawns[0],
                           crashes ? OUTCOME_CRASH : OUTCOME_RUNNING);
    } else {
        grow(game, heading, step);
    }
    if (heading != game->state.heading) {
        step->move = heading == heading_turned(game->state.heading, -1) ? 'L' : 'R';
    }
}

/* ---- The answer ---- */

static void answer(const Game *game, GString *out)
{
    const Scenario *scenario = game->scenario;
    const uint8_t *knob = scenario->knobs;
    const bool is_blocked = game->state.outcome >= OUTCOME_BLOCKED;
    if (knob[SILENT] == (is_blocked ? SILENT_WHEN_BLOCKED : SILENT_UNLESS_BLOCKED)) {
        return;
    }
    snake_print(game, out);
    if (knob[OMITS] != 0) {
        const Cell cell = knob[OMITS] == OMITS_START ? scenario->start : game->state.pawns[0];
        out->str[cell + cell / scenario->board.cols] = '.';
    }
    if (knob[SYMBOLS] == SYMBOLS_NO_WALLS) {
        g_strdelimit(out->str, "#", '.');
    } else if (knob[SYMBOLS] == SYMBOLS_BODY_AS_WALL) {
        g_strdelimit(out->str, "*", '#');
    }
}

const Learner snake_learner = {.mistakes = &snake_mistakes,
                               .read = read_input,
                               .begin = begin,
                               .take_step = take_step,
                               .answer = answer};
