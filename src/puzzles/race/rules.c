/* The rules of race. */
#include "race.h"

/* The side of the smallest square that holds `cells`. */
static int32_t square_side(int32_t cells)
{
    int32_t side = 1;
    while (side * side < cells) {
        side++;
    }
    return side;
}

void race_derive(Scenario *scenario)
{
    const Cell goal = scenario->rules[RACE_RULE_GOAL];
    scenario->start = scenario->rules[RACE_RULE_START];
    scenario->pawn_count = scenario->rules[RACE_RULE_PLAYERS];
    scenario->chained = scenario->rules[RACE_RULE_CHAIN] != 0;

    /* Cell 0 stands beside the board when that leaves the rest square. */
    const Cell first = square_side(goal) * square_side(goal) == goal ? 1 : scenario->start;
    const int32_t cells = goal - first + 1;
    const int32_t cols = square_side(cells);
    scenario->board = (Board){.rows = (cells + cols - 1) / cols,
                              .cols = cols,
                              .first = first,
                              .last = goal,
                              .winding = true};
}

static bool is_on_track(const Scenario *scenario, Cell cell)
{
    return cell >= scenario->start && cell <= scenario->board.last;
}

static bool refuse_off_track(const Scenario *scenario, size_t index, Fault *fault)
{
    const Link link = scenario->links[index];
    const bool from_is_on = is_on_track(scenario, link.from);
    const Cell stray = from_is_on ? link.to : link.from;
    Diagnostic *error = fault_at(fault, PART_LINK, index, from_is_on ? link.from : link.to);

    diagnose(error, NOWHERE, "cell %d is off the board, whose cells start at %d and end at %d",
             stray, scenario->start, scenario->board.last);
    if (stray > scenario->board.last && stray <= RACE_MAX_GOAL) {
        diagnostic_hint(error, "for a longer board, begin the file with the setting '# goal: %d'",
                        stray);
    }
    return false;
}

bool race_validate(const Scenario *scenario, Fault *fault)
{
    /* Each link's index plus one. They all start on different cells, so that is a small number. */
    uint16_t link_from[RACE_MAX_GOAL + 1] = {0};

    for (size_t i = 0; i < scenario->link_count; i++) {
        const Link link = scenario->links[i];
        if (!is_on_track(scenario, link.from) || !is_on_track(scenario, link.to)) {
            return refuse_off_track(scenario, i, fault);
        }
        if (link.from == link.to) {
            return diagnose(fault_at(fault, PART_LINK, i, link.from), NOWHERE,
                            "the jump from cell %d leads to its own cell", link.from);
        }
        if (link_from[link.from] != 0) {
            const size_t rival = link_from[link.from] - 1U;
            diagnose(fault_at(fault, PART_LINK, i, link.from), NOWHERE,
                     "two jumps from cell %d, to %d and to %d", link.from,
                     scenario->links[rival].to, link.to);
            fault->rival = rival;
            return diagnostic_hint(&fault->diagnostic, "a cell has one jump; remove or move one");
        }
        link_from[link.from] = (uint16_t)(i + 1);
    }
    return true;
}

/* Settles a throw that would pass the goal. Returns whether the pawn lands anywhere. */
static bool settle_overshoot(const Scenario *scenario, Step *step)
{
    const Cell goal = scenario->board.last;
    switch (scenario->rules[RACE_RULE_OVERSHOOT]) {
    case OVERSHOOT_CLAMP:
        step->forward = (uint8_t)(goal - step->from);
        step->landed = goal;
        return true;
    case OVERSHOOT_BOUNCE:
        step->forward = (uint8_t)(goal - step->from);
        step->landed = goal - (step->landed - goal);
        return true;
    case OVERSHOOT_STAY:
        step->forward = 0;
        step->landed = step->to = step->from;
        return false;
    default:
        return true;
    }
}

static void take_jumps(const Game *game, Route route, Step *step)
{
    const bool jump_waits = !route.loops && routes_from(&game->routes, route.rest).next != NO_CELL;
    step->jumped = true;
    step->outcome = route.loops ? OUTCOME_LOOP : OUTCOME_RUNNING;
    step->situations |=
        situation_if(route.drops, RACE_BITE) | situation_if(route.climbs, RACE_CLIMB) |
        situation_if(route.hops > 1, RACE_CHAIN) | situation_if(route.hops > 2, RACE_LONG_CHAIN) |
        situation_if(jump_waits, RACE_UNTAKEN_JUMP) | situation_if(route.loops, RACE_LOOP) |
        situation_if(route.rest == game->scenario->start, RACE_BACK_TO_START);
}

static void settle_landing(const Game *game, Step *step)
{
    const Cell goal = game->scenario->board.last;
    const bool overshoots = step->landed > goal;
    step->situations = situation_if(overshoots, RACE_OVERSHOOT);
    if (overshoots && !settle_overshoot(game->scenario, step)) {
        return;
    }
    const Route route = routes_from(&game->routes, step->landed);
    step->to = route.rest;
    if (route.hops > 0) {
        take_jumps(game, route, step);
    }
    if (step->to >= goal && !route.loops) {
        step->outcome = OUTCOME_GOAL;
        step->situations |= situation_if(true, RACE_WIN) |
                            situation_if(step->jumped, RACE_LADDER_WIN) |
                            situation_if(!step->jumped && !overshoots, RACE_EXACT_WIN);
    }
}

void race_step(const Game *game, Move throw, Step *step)
{
    const Cell from = game->state.pawns[game->turn];
    const Cell landed = from + move_pips(throw);
    *step =
        (Step){.from = from, .landed = landed, .to = landed, .forward = (uint8_t)move_pips(throw)};
    /* Most throws meet neither the goal nor a jump. */
    if (landed >= game->scenario->board.last || routes_from(&game->routes, landed).hops > 0) {
        settle_landing(game, step);
    }
}

/* In a tie the later player leads. */
int32_t race_leader(const Scenario *scenario, const State *state)
{
    int32_t leader = 0;
    for (int32_t pawn = 1; pawn < scenario->pawn_count; pawn++) {
        if (state->pawns[pawn] >= state->pawns[leader]) {
            leader = pawn;
        }
    }
    return leader;
}

void race_answer(const Game *game, Buffer *out, Notes *notes)
{
    const int32_t leader = race_leader(game->scenario, &game->state);
    const Cell lead = game->state.pawns[leader];
    buffer_printf(out, "%c %d", pawn_letter(leader), lead);

    for (int32_t pawn = 0; pawn < leader; pawn++) {
        if (game->state.pawns[pawn] == lead) {
            notes_add(notes, NOWHERE,
                      "%c and %c tie on cell %d, which the statement rules out; the later player "
                      "leads",
                      pawn_letter(pawn), pawn_letter(leader), lead);
            break;
        }
    }
}
