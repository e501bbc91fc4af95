#include "move_mistakes.h"

#include "serpentine/core/puzzle.h"

enum { LEFT, RIGHT, DROPPED };

/* Each argument says what the turns to that side become. */
static void reread(Scenario *scenario, int left, int right)
{
    const char *symbols = scenario->puzzle->moves.symbols;
    size_t kept = 0;
    for (size_t i = 0; i < scenario->move_count; i++) {
        const int side = scenario->moves[i] == symbols[LEFT] ? left : right;
        if (side != DROPPED) {
            scenario->moves[kept] = symbols[side];
            scenario->times[kept++] = scenario->times[i];
        }
    }
    scenario->move_count = kept;
}

void moves_swap_sides(Scenario *scenario)
{
    reread(scenario, RIGHT, LEFT);
}

void moves_all_left(Scenario *scenario)
{
    reread(scenario, LEFT, LEFT);
}

void moves_all_right(Scenario *scenario)
{
    reread(scenario, RIGHT, RIGHT);
}

void moves_drop_left(Scenario *scenario)
{
    reread(scenario, DROPPED, RIGHT);
}

void moves_drop_right(Scenario *scenario)
{
    reread(scenario, LEFT, DROPPED);
}

/* Each argument is a set of headings, from which a turn to that side goes to the other. */
static void flip_turns(Scenario *scenario, unsigned left, unsigned right)
{
    const char *symbols = scenario->puzzle->moves.symbols;
    Heading heading = scenario->heading;
    for (size_t i = 0; i < scenario->move_count; i++) {
        const bool is_left = scenario->moves[i] == symbols[LEFT];
        if (((is_left ? left : right) >> heading & 1U) != 0) {
            scenario->moves[i] = symbols[is_left ? RIGHT : LEFT];
        }
        heading = heading_turned(heading, scenario->moves[i] == symbols[LEFT] ? -1 : 1);
    }
}

void moves_miss_left_facing_up(Scenario *scenario)
{
    flip_turns(scenario, 1U << NORTH, 0);
}

void moves_miss_left_facing_right(Scenario *scenario)
{
    flip_turns(scenario, 1U << EAST, 0);
}

void moves_miss_left_facing_down(Scenario *scenario)
{
    flip_turns(scenario, 1U << SOUTH, 0);
}

void moves_miss_left_facing_left(Scenario *scenario)
{
    flip_turns(scenario, 1U << WEST, 0);
}

void moves_miss_right_facing_up(Scenario *scenario)
{
    flip_turns(scenario, 0, 1U << NORTH);
}

void moves_miss_right_facing_right(Scenario *scenario)
{
    flip_turns(scenario, 0, 1U << EAST);
}

void moves_miss_right_facing_down(Scenario *scenario)
{
    flip_turns(scenario, 0, 1U << SOUTH);
}

void moves_miss_right_facing_left(Scenario *scenario)
{
    flip_turns(scenario, 0, 1U << WEST);
}

void moves_swap_sides_facing_down(Scenario *scenario)
{
    flip_turns(scenario, 1U << SOUTH, 1U << SOUTH);
}

void moves_swap_sides_in_columns(Scenario *scenario)
{
    flip_turns(scenario, 1U << NORTH | 1U << SOUTH, 1U << NORTH | 1U << SOUTH);
}

void moves_swap_sides_in_rows(Scenario *scenario)
{
    flip_turns(scenario, 1U << EAST | 1U << WEST, 1U << EAST | 1U << WEST);
}

void moves_count_below_zero(Scenario *scenario)
{
    const char *symbols = scenario->puzzle->moves.symbols;
    int count = 0;
    size_t kept = 0;
    for (size_t i = 0; i < scenario->move_count; i++) {
        const int before = count < 0 ? HEADING_COUNT - 1 : count;
        count = (count + (scenario->moves[i] == symbols[LEFT] ? -1 : 1)) % HEADING_COUNT;
        const int after = count < 0 ? HEADING_COUNT - 1 : count;
        if (after != before) {
            scenario->moves[kept] = symbols[after == (before + 1) % HEADING_COUNT ? RIGHT : LEFT];
            scenario->times[kept++] = scenario->times[i];
        }
    }
    scenario->move_count = kept;
}

static Heading heading_in(const Heading *list, Heading heading, int places)
{
    int index = 0;
    while (list[index] != heading) {
        index++;
    }
    return list[(index + places + HEADING_COUNT) % HEADING_COUNT];
}

Heading heading_in_udlr(Heading heading, int places)
{
    return heading_in((const Heading[]){NORTH, SOUTH, WEST, EAST}, heading, places);
}

Heading heading_in_rldu(Heading heading, int places)
{
    return heading_in((const Heading[]){EAST, WEST, SOUTH, NORTH}, heading, places);
}

void moves_drop_all(Scenario *scenario)
{
    scenario->move_count = 0;
}

void moves_drop_first(Scenario *scenario)
{
    scenario_remove_moves(scenario, 0, scenario->move_count > 0);
}

void moves_drop_last(Scenario *scenario)
{
    scenario->move_count -= scenario->move_count > 0;
}

void moves_keep_first(Scenario *scenario)
{
    scenario->move_count = scenario->move_count > 0;
}

/* No game lasts until the last time that can be written, so stopping there changes nothing. */
static int32_t later(int32_t time, int32_t ticks)
{
    return (int32_t)MIN((int64_t)time + ticks, INT32_MAX);
}

void moves_shift(Scenario *scenario, int32_t ticks)
{
    for (size_t i = 0; i < scenario->move_count; i++) {
        scenario->times[i] = later(scenario->times[i], ticks);
    }
}

void moves_delay(Scenario *scenario)
{
    moves_shift(scenario, 1);
}

void moves_accumulate(Scenario *scenario)
{
    for (size_t i = 1; i < scenario->move_count; i++) {
        scenario->times[i] = later(scenario->times[i], scenario->times[i - 1]);
    }
}

void step_crashes(Game *game, Step *step)
{
    game_next_move(game, step);
    step->to = step->from;
    step->outcome = OUTCOME_CRASH;
}

void moves_face_down(Scenario *scenario)
{
    scenario->heading = SOUTH;
}

static void step_or_read_past(Game *game, Step *step, Heading edge, Heading other_edge)
{
    game->scenario->puzzle->take_step(game, step);
    if (step->landed == NO_CELL && (step->heading == edge || step->heading == other_edge)) {
        step->outcome = OUTCOME_CRASH;
    }
}

static void step_or_read_past_far_edges(Game *game, Step *step)
{
    step_or_read_past(game, step, EAST, SOUTH);
}

void moves_read_past_far_edges(Scenario *scenario)
{
    scenario->take_step = step_or_read_past_far_edges;
}

static void step_or_read_past_near_edges(Game *game, Step *step)
{
    step_or_read_past(game, step, WEST, NORTH);
}

void moves_read_past_near_edges(Scenario *scenario)
{
    scenario->take_step = step_or_read_past_near_edges;
}

static void step_or_read_past_bottom(Game *game, Step *step)
{
    step_or_read_past(game, step, SOUTH, SOUTH);
}

void moves_read_past_bottom(Scenario *scenario)
{
    scenario->take_step = step_or_read_past_bottom;
}

static void step_or_read_past_right(Game *game, Step *step)
{
    step_or_read_past(game, step, EAST, EAST);
}

void moves_read_past_right(Scenario *scenario)
{
    scenario->take_step = step_or_read_past_right;
}

static void step_or_read_past_top(Game *game, Step *step)
{
    step_or_read_past(game, step, NORTH, NORTH);
}

void moves_read_past_top(Scenario *scenario)
{
    scenario->take_step = step_or_read_past_top;
}
