/* Where a learner takes the throws from a cell of shortest to lead, whatever its search. */
#include "learner.h"

Range learner_die(const Scenario *scenario)
{
    static const Range dice[] = {{1, DIE_FACES},
                                 [DIE_0_TO_6] = {0, DIE_FACES},
                                 [DIE_0_TO_5] = {0, DIE_FACES - 1},
                                 [DIE_1_TO_5] = {1, DIE_FACES - 1},
                                 [DIE_1_TO_7] = {1, DIE_FACES + 1}};
    return dice[scenario->knobs[DIE]];
}

static Cell jump_end(const Game *game, Cell cell)
{
    const Memory *memory = game->learner;
    return memory->ends[cell] == NO_CELL ? cell : memory->ends[cell];
}

static bool may_land(const Game *game, Cell landed)
{
    const int bound = game->scenario->knobs[BOUND];
    const Cell last = game->scenario->board.last - (bound == BOUND_BELOW_GOAL);
    Memory *memory = game->learner;
    if (landed > last && bound == BOUND_MISSING) {
        memory->failure = OUTCOME_CRASH;
    }
    return landed <= last;
}

/* NO_CELL if the program breaks down on the way. */
static Cell take_jumps(const Game *game, Cell landed)
{
    const int chain = game->scenario->knobs[CHAIN];
    Memory *memory = game->learner;
    Cell rest = jump_end(game, landed);
    if (game->scenario->chained) {
        /* It sticks on a jump to its own cell too. With a guard, it leaves a cycle anywhere. */
        const Route route = routes_from(&game->routes, landed);
        if (route.loops || memory->ends[route.rest] == route.rest) {
            memory->failure = chain == CHAIN_GUARDED ? OUTCOME_UNDEFINED : OUTCOME_LOOP;
        }
        rest = route.rest;
    }
    rest = chain == 0 ? rest : jump_end(game, rest);
    /* Past the goal one program crashes, another drops the throw, and a third has won. */
    if (rest > game->scenario->board.last) {
        memory->failure = OUTCOME_UNDEFINED;
    }
    return memory->failure == OUTCOME_RUNNING ? rest : NO_CELL;
}

static bool is_avoided(const Game *game, Cell from, Cell landed, Cell rest)
{
    const uint8_t *knob = game->scenario->knobs;
    return (knob[AVOIDS] == AVOIDS_SNAKES && jump_end(game, landed) < landed) ||
           (knob[AVOIDS] == AVOIDS_GOING_BACK && rest <= from) ||
           (knob[GOAL_TEST] == GOAL_TEST_MISSES_LADDER && rest != landed &&
            rest == game->scenario->board.last);
}

static bool may_stay(const Game *game, Cell landed, Cell rest)
{
    const Search *search = game->own;
    const int stays = game->scenario->knobs[STAYS];
    return rest != landed && (stays == STAYS_ON_ANY || stays == STAYS_WITHOUT_SNAKES ||
                              stays == (rest > landed ? STAYS_ON_LADDERS : STAYS_ON_SNAKES) ||
                              (stays == STAYS_IF_END_VISITED && search->seen[rest]));
}

static int32_t furthest_throw(const Game *game, Cell from, Range die)
{
    int32_t best = die.min;
    for (int32_t pips = best + 1; pips <= die.max && may_land(game, from + pips); pips++) {
        best = jump_end(game, from + pips) > jump_end(game, from + best) ? pips : best;
    }
    return best;
}

Throws throws_from(const Game *game, Visit from)
{
    const uint8_t *knob = game->scenario->knobs;
    const Search *search = game->own;
    const Memory *memory = game->learner;
    const bool is_jump = knob[WHEN] != 0 && memory->ends[from.cell] != NO_CELL;
    Range die = is_jump ? (Range){0, 0} : learner_die(game->scenario);
    if (knob[ORDER] == ORDER_GREEDY) {
        die.min = die.max = furthest_throw(game, from.cell, die);
    }
    /* "5" + 3 is "53", which is text again, and "53" + 3 is past the goal. */
    const Visit *parent = &search->visits[MAX(from.parent, 0)];
    const bool is_long_text =
        knob[SUM] == SUM_AS_TEXT && from.landed == from.cell && parent->landed != parent->cell;
    const bool is_high_first = knob[ORDER] == ORDER_FIRST_WAY_FROM_6;
    return (Throws){.from = from,
                    .pips = is_high_first ? die.max : die.min,
                    .stride = is_high_first ? -1 : 1,
                    .left = is_long_text ? 0 : die.max - die.min + 1,
                    .last_rest = NO_CELL,
                    .stays_on = NO_CELL,
                    .is_jump = is_jump};
}

static Cell land_next(const Game *game, Throws *throws)
{
    const int sum = throws->is_jump ? 0 : game->scenario->knobs[SUM];
    const Visit from = throws->from;
    const int32_t pips = throws->pips;
    throws->pips += throws->stride;
    throws->left--;
    if (sum == SUM_FROM_LAST_REST && throws->last_rest != NO_CELL) {
        return MAX(throws->last_rest + throws->stride, 0);
    }
    return (sum == SUM_AS_TEXT && from.landed != from.cell ? 10 * from.cell : from.cell) + pips;
}

static bool try_throw(const Game *game, Throws *throws, Visit *visit)
{
    const uint8_t *knob = game->scenario->knobs;
    const Cell landed = land_next(game, throws);
    if (!may_land(game, landed)) {
        return false;
    }
    const Cell rest = knob[WHEN] != 0 && !throws->is_jump ? landed : take_jumps(game, landed);
    if (rest == NO_CELL || is_avoided(game, throws->from.cell, landed, rest)) {
        return false;
    }
    const Cell end = jump_end(game, landed);
    if ((knob[BREAKS] == BREAKS_AT_JUMP && end != landed) ||
        (knob[BREAKS] == BREAKS_AT_LADDER && end > landed)) {
        throws->left = 0;
    }
    *visit = (Visit){landed, rest, !throws->is_jump || knob[WHEN] == WHEN_AS_A_MOVE, 0};
    if (knob[COST] == COST_OF_A_THROW && end != landed && (knob[WHEN] == 0 || throws->is_jump)) {
        visit->throws +=
            game->scenario->chained ? routes_from(&game->routes, landed).hops : 1 + (rest != end);
    }
    throws->last_rest = rest;
    throws->stays_on = may_stay(game, landed, rest) ? landed : NO_CELL;
    if (throws->is_jump && throws->stays_on != NO_CELL) {
        const Range die = learner_die(game->scenario); /* to stay here is to throw from here */
        *throws =
            (Throws){throws->from, die.min, 1, die.max - die.min + 1, NO_CELL, NO_CELL, false};
    }
    return true;
}

bool throws_next(const Game *game, Throws *throws, Visit *visit)
{
    const Memory *memory = game->learner;
    if (throws->stays_on != NO_CELL) {
        *visit = (Visit){throws->stays_on, throws->stays_on, 1, 0};
        throws->stays_on = NO_CELL;
        return true;
    }
    while (throws->left > 0 && memory->failure == OUTCOME_RUNNING) {
        if (try_throw(game, throws, visit)) {
            return true;
        }
    }
    return false;
}
