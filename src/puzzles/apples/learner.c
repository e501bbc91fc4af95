/* A learner's apples. */
#include "learner.h"

#include <string.h>

typedef struct {
    Steering steering;
    bool has_just_eaten;
    bool is_silent; /* it has left its loop by the way that prints nothing */
} Memory;

/* ---- Reading ---- */

/* Lays the apples of the given board on the program's own. Returns false if one lies beyond that.
 */
static bool place_apples(Scenario *scenario, const Board *given, const Tile *tiles)
{
    const uint8_t *knob = scenario->knobs;
    const int32_t shift = knob[SHIFT] == SHIFT_BACK ? -1 : knob[SHIFT] != 0;
    const int32_t offset = shift - scenario->corner.row;
    const int32_t room = given->cols + (knob[FAR_EDGES] == FAR_EDGES_LATE);
    const Tile *end = tiles + board_span(given);
    bool fits = true;
    for (const Tile *at = tiles; (at = memchr(at, APPLES_APPLE, (size_t)(end - at))) != NULL;
         at++) {
        Spot spot = board_spot(given, (Cell)(at - tiles));
        spot = knob[COORDINATES] == COORDINATES_SWAPPED ? (Spot){spot.col, spot.row} : spot;
        fits = fits && MAX(spot.row, spot.col) + shift < room;
        spot = (Spot){spot.row + offset, spot.col + offset};
        if (board_has(&scenario->board, spot)) {
            scenario->tiles[board_cell(&scenario->board, spot)] = APPLES_APPLE;
        }
    }
    return fits;
}

/* A program that tests the edges wrongly plays on a board of another size. */
static Outcome read_input(Scenario *scenario, const Scenario *before)
{
    (void)before;
    const uint8_t *knob = scenario->knobs;
    const Board given = scenario->board;
    const int far = knob[FAR_EDGES];
    const int32_t near = knob[NEAR_EDGES] == NEAR_EDGES_LATE || far == FAR_EDGES_FROM_ZERO;
    const int32_t side =
        given.cols + near + (far == FAR_EDGES_LATE ? 1 : -(far != 0 && given.cols > 1));
    g_autofree Tile *tiles = g_steal_pointer(&scenario->tiles);
    scenario_set_size(scenario, side, side);
    scenario->corner = (Spot){-near, -near};
    const bool fits = place_apples(scenario, &given, tiles);
    scenario->tiles[board_cell(&scenario->board, (Spot){near, near})] = APPLES_FLOOR;

    const int32_t start = MIN(near + (knob[START] == START_ON_2_2), side - 1);
    scenario->start = board_cell(&scenario->board, (Spot){start, start});
    const size_t turns = scenario->move_count;
    const bool overflows = knob[TURN_ARRAY] == TURN_ARRAY_SHORT && turns > 0 &&
                           scenario->times[turns - 1] >= scenario->puzzle->statement.times.max;
    turns_read(scenario);
    return overflows || (!fits && knob[SHIFT] == SHIFT_ON_CRASHES) ? OUTCOME_CRASH
                                                                   : OUTCOME_RUNNING;
}

/* A program that turns a second early makes the turn of second 1 before it moves. */
static void begin(Game *game, const Game *before)
{
    (void)before;
    const Scenario *scenario = game->scenario;
    ApplesGame *own = game->own;
    own->squares[scenario->start].is_covered = scenario->knobs[START_CELL] != START_CELL_UNMARKED;
    if (scenario->knobs[START] == START_TWO_LONG && game_try(game, NO_MOVE).landed != NO_CELL) {
        game->state.pawns[0] = game_try(game, NO_MOVE).landed;
        apples_cover(game, game->state.pawns[0], 0);
    }
    Steering steering = {.heading = scenario->heading};
    if (!turns_make(scenario, &steering, turns_take(game, &steering, 0), SOUTH)) {
        game->state.outcome = OUTCOME_CRASH;
    }
    game->state.heading = steering.heading;
    game->learner = g_memdup2(&(Memory){.steering = steering}, sizeof(Memory));
}

/* ---- A second ---- */

static void free_a_cell(Game *game)
{
    const Scenario *scenario = game->scenario;
    ApplesGame *own = game->own;
    apples_vacate(game, scenario->knobs[FREES] != 0);
    own->squares[scenario->start].is_covered |=
        scenario->knobs[START_CELL] == START_CELL_NEVER_FREED;
}

/* Moves the head to the cell where the step lands, unless the body is there. */
static void slide(Game *game, Step *step)
{
    const uint8_t *knob = game->scenario->knobs;
    ApplesGame *own = game->own;
    const bool eats = apples_has_apple(game, step->landed);
    Memory *memory = game->learner;
    const bool grows = (const bool[]){eats, [GROWS_ALWAYS] = true, [GROWS_WITHOUT_APPLE] = !eats,
                                      [GROWS_LATE] = memory->has_just_eaten}[knob[GROWS]];
    memory->has_just_eaten = eats;
    const bool frees_first = !grows && knob[ORDER] == ORDER_TAIL_FIRST;
    if (frees_first) {
        free_a_cell(game);
    }
    if (own->squares[step->landed].is_covered && knob[BODY] != BODY_IGNORED) {
        step->outcome = APPLES_OUTCOME_SELF;
        return;
    }
    if (eats && knob[EATEN] != EATEN_STAYS) {
        apples_eat(game, step->landed);
    }
    if (!grows && !frees_first && knob[FREES] != FREES_HEAD) {
        free_a_cell(game);
    }
    apples_cover(game, step->landed, game->state.steps + 1);
    if (!grows && !frees_first && knob[FREES] == FREES_HEAD) {
        free_a_cell(game);
    }
    own->squares[step->landed].is_covered &= !eats || knob[MEAL] != MEAL_UNMARKED;
    step->to = step->landed;
    step->length = own->length;
    step->situations = situation_if(eats, APPLES_EATS);
    step->outcome = OUTCOME_RUNNING;
}

static void turn(Game *game, Step *step)
{
    const Scenario *scenario = game->scenario;
    const uint8_t *knob = scenario->knobs;
    Memory *memory = game->learner;
    Steering *steering = &memory->steering;
    const bool had_none_left = game->moves_used == scenario->move_count;
    step->move = turns_take(game, steering, (int64_t)game->state.steps + 1);
    const bool is_skipped = knob[MEAL_TURN] == MEAL_TURN_SKIPPED && step_shows(step, APPLES_EATS);
    if ((!is_skipped && !turns_make(scenario, steering, step->move, SOUTH)) ||
        (knob[LAST_TURN] == LAST_TURN_READ_PAST && had_none_left)) {
        step->outcome = OUTCOME_CRASH;
    } else if ((knob[LAST_TURN] == LAST_TURN_ENDS_NEXT && had_none_left) ||
               (knob[LAST_TURN] == LAST_TURN_ENDS && game->moves_used == scenario->move_count)) {
        step->outcome = APPLES_OUTCOME_EDGE;
    } else if (knob[LAST_TURN] == LAST_TURN_UNTIL_SQUARE &&
               game->moves_used == scenario->move_count &&
               game->state.steps + (knob[SQUARE] == SQUARE_EXACT) >= board_span(&scenario->board)) {
        step->outcome = APPLES_OUTCOME_EDGE;
        memory->is_silent = true;
    }
    step->late_turn = (int8_t)((int)heading_turned(steering->heading, 1 - step->heading) - 1);
}

static void take_step(Game *game, Step *step)
{
    *step = game_try(game, NO_MOVE);
    step->to = step->from;
    if (step->landed != NO_CELL) {
        slide(game, step);
    } else if (looks_past_edge(game->scenario, (Heading)step->heading)) {
        step->outcome = OUTCOME_CRASH;
    }
    if (step->outcome == OUTCOME_RUNNING) {
        turn(game, step);
    }
}

static void answer(const Game *game, GString *out)
{
    const int score = game->scenario->knobs[SCORE];
    if (((const Memory *)game->learner)->is_silent) {
        return;
    }
    g_string_append_printf(
        out, "%zu", game->state.steps + (score == SCORE_ONE_OVER) - (score == SCORE_ONE_SHORT));
}

const Learner apples_learner = {.mistakes = &apples_mistakes,
                                .read = read_input,
                                .begin = begin,
                                .take_step = take_step,
                                .answer = answer};
