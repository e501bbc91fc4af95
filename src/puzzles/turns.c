#include "turns.h"

enum { LEFT = -1, RIGHT = 1 };

void turns_read(Scenario *scenario)
{
    const uint8_t *knob = scenario->knobs;
    const size_t count = scenario->move_count;
    if (knob[LIST] == LIST_FIRST_ONLY) {
        scenario->move_count = MIN(count, 1);
    } else if (knob[LIST] != 0 && count > 0) {
        scenario_remove_moves(scenario, knob[LIST] == LIST_FIRST_LOST ? 0 : count - 1, 1);
    }
    scenario->heading = knob[FACES] == 0 ? scenario->heading : (Heading)(knob[FACES] - 1);
}

Move turns_take(Game *game, Steering *steering, int64_t time)
{
    const Scenario *scenario = game->scenario;
    const uint8_t *knob = scenario->knobs;
    time += (knob[CLOCK] == CLOCK_EARLY) - (knob[CLOCK] == CLOCK_LATE);
    while (game->moves_used < scenario->move_count &&
           steering->waited + scenario->times[game->moves_used] <= time) {
        const size_t next = game->moves_used++;
        const int64_t due = steering->waited + scenario->times[next];
        steering->waited = knob[TIMES] == TIMES_AS_WAITS ? due : 0;
        if (due == time) {
            return scenario->moves[next];
        }
    }
    return NO_MOVE;
}

/* LEFT, RIGHT, or 0 for no turn. */
static int side_of(const Scenario *scenario, Move turn, Heading heading)
{
    static const int sides[][2] = {
        {LEFT, RIGHT},
        [LETTERS_SWAPPED] = {RIGHT, LEFT},
        [LETTERS_ALL_LEFT] = {LEFT, LEFT},
        [LETTERS_ALL_RIGHT] = {RIGHT, RIGHT},
        [LETTERS_NO_LEFT] = {0, RIGHT},
        [LETTERS_NO_RIGHT] = {LEFT, 0},
        [LETTERS_NONE] = {0, 0},
    };
    const int side = sides[scenario->knobs[LETTERS]][turn != scenario->puzzle->moves.symbols[0]];
    const int entry = (side == LEFT ? LEFT_FROM_UP : RIGHT_FROM_UP) << heading;
    return (scenario->knobs[FLIPPED] & entry) != 0 ? -side : side;
}

static Heading next_in_list(const Heading *list, Heading heading, int side)
{
    int index = 0;
    while (list[index] != heading) {
        index++;
    }
    return list[(index + side + HEADING_COUNT) % HEADING_COUNT];
}

/* Returns whether the index is still in its list of four, which Python also counts from the end. */
static bool count_on(const Scenario *scenario, Steering *steering, int side)
{
    const int first = scenario->knobs[FIRST_LISTED] == FIRST_LISTED_UP ? (int)scenario->heading : 0;
    int index = first + steering->count + side;
    if (side == RIGHT && scenario->knobs[TURN] == TURN_UNWRAPPED_LEFT) {
        index = (index + HEADING_COUNT) % HEADING_COUNT;
    }
    steering->count = index - first;
    return index >= -HEADING_COUNT && index < HEADING_COUNT;
}

bool turns_make(const Scenario *scenario, Steering *steering, Move turn, Heading compass)
{
    const Heading heading = steering->heading;
    const int side = turn == NO_MOVE ? 0 : side_of(scenario, turn, heading);
    if (side == 0) {
        return true;
    }
    switch (scenario->knobs[TURN]) {
    case TURN_TO_COMPASS_POINT:
        steering->heading = side == LEFT ? WEST : compass;
        break;
    case TURN_THROUGH_UDLR:
        steering->heading = next_in_list((Heading[]){NORTH, SOUTH, WEST, EAST}, heading, side);
        break;
    case TURN_THROUGH_RLDU:
        steering->heading = next_in_list((Heading[]){EAST, WEST, SOUTH, NORTH}, heading, side);
        break;
    case TURN_BELOW_ZERO: {
        /* Any negative count falls through to the last of the four headings. */
        const int before = MAX(steering->count, -1);
        steering->count = (steering->count + side) % HEADING_COUNT;
        steering->heading = heading_turned(heading, MAX(steering->count, -1) - before);
        break;
    }
    case TURN_UNWRAPPED:
    case TURN_UNWRAPPED_LEFT:
        steering->heading = heading_turned(heading, side);
        return count_on(scenario, steering, side);
    default:
        steering->heading = heading_turned(heading, side);
    }
    return side != LEFT || scenario->knobs[BELOW_ZERO] != 1 + heading;
}
