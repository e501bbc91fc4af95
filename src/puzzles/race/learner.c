/* A learner's race. */
#include "learner.h"

#include <string.h>

typedef struct {
    int32_t last_thrower;
    bool is_won; /* though the game may go on */
} Referee;

/* ---- Reading ---- */

static Link read_jump(int pairs, Link link)
{
    if (pairs == PAIRS_REVERSED || (pairs == PAIRS_SORTED && link.to < link.from)) {
        return (Link){link.to, link.from};
    }
    return pairs == PAIRS_FROM_ONE ? (Link){link.from - 1, link.to - 1} : link;
}

static Outcome read_input(Scenario *scenario, const Scenario *before)
{
    (void)before;
    const uint8_t *knob = scenario->knobs;
    const size_t end =
        scenario->link_count - (knob[LIST] == LIST_LAST_LOST && scenario->link_count > 0);
    scenario->link_count = 0;
    for (size_t i = knob[LIST] == LIST_FIRST_LOST; i < end; i++) {
        const Link link = read_jump(knob[PAIRS], scenario->links[i]);
        if (knob[IGNORED] != IGNORED_ALL &&
            knob[IGNORED] != (link.to > link.from ? IGNORED_LADDERS : IGNORED_SNAKES) &&
            (knob[IGNORED] != IGNORED_TO_ZERO || link.to != 0)) {
            scenario->links[scenario->link_count++] = link;
        }
    }
    scenario->chained = scenario->chained && knob[CHAIN] != CHAIN_NEVER;
    scenario->start += knob[START] == START_ONE_ON;
    scenario->board.last += knob[GOAL] == GOAL_ONE_ON;
    if (knob[COUNT] == COUNT_THROWN) {
        scenario_insert_move(scenario, 0, move_of_pips(1), 0); /* see begin */
    }
    if (knob[THROWS] == THROWS_FIRST_LOST && scenario->move_count > 0) {
        scenario_remove_moves(scenario, 0, 1);
    }
    return OUTCOME_RUNNING;
}

static void begin(Game *game, const Game *before)
{
    (void)before;
    const uint8_t *knob = game->scenario->knobs;
    const int32_t players = game->scenario->pawn_count;
    game->learner = g_memdup2(&(Referee){.last_thrower = players - 1}, sizeof(Referee));
    game->turn = (knob[FIRST] == FIRST_B) % players;
    /* A throw of 1, made from D - 1 cells on, stands for a throw of D. */
    if (knob[COUNT] == COUNT_THROWN && knob[THROWS] != THROWS_FIRST_LOST) {
        game->state.pawns[game->turn] += (Cell)game->scenario->move_count - 2;
    }
    if (knob[THROWS] == THROWS_IN_ROUNDS) {
        game->step_limit -= game->step_limit % (size_t)players;
    }
    game->step_limit -= knob[THROWS] == THROWS_LAST_LOST && game->step_limit > 0;
}

/* ---- Jumps ---- */

enum { LADDER = 1, SNAKE = 2, EITHER = LADDER | SNAKE, ALL = INT32_MAX };

/* Carries a route on over so many jumps at most, of these kinds. Returns whether it took any. */
static bool follow(Game *game, Route *route, int kinds, int32_t most)
{
    const int32_t before = route->hops;
    for (Cell next;
         most-- > 0 && (next = routes_from(&game->routes, route->rest).next) != NO_CELL &&
         (kinds & (next > route->rest ? LADDER : SNAKE)) != 0;
         route->rest = next) {
        route->climbs |= next > route->rest;
        route->drops |= next < route->rest;
        route->hops++;
        if (game->scenario->knobs[REUSE] == REUSE_NEVER) {
            game->routes.by_cell[route->rest] = (Route){.next = NO_CELL, .rest = route->rest};
        }
    }
    return route->hops > before;
}

/* The ways that depend on the order of the list. */
static void follow_list(Game *game, Route *route, Route whole)
{
    const Scenario *scenario = game->scenario;
    if (scenario->knobs[CHAIN] == CHAIN_AS_LISTED) {
        for (size_t i = 0; i < scenario->link_count; i++) {
            follow(game, route, EITHER, scenario->links[i].from == route->rest);
        }
        return;
    }
    for (bool goes_on = true; goes_on;) {
        goes_on = follow(game, route, EITHER, 1) && route->hops < whole.hops &&
                  route->rest != scenario->links[0].from;
    }
    route->loops = whole.loops && route->hops == whole.hops;
}

/* The ways that look for each kind in turn. */
static void follow_kinds(Game *game, Route *route, int first, int32_t most)
{
    follow(game, route, first, most);
    follow(game, route, EITHER - first, most);
}

static Route take_jumps(Game *game, Cell cell)
{
    const uint8_t *knob = game->scenario->knobs;
    const Route whole = routes_from(&game->routes, cell);
    Route route = {.next = whole.next, .rest = cell};
    if (whole.hops == 0 || (knob[WHO_JUMPS] == WHO_JUMPS_ONLY_A && game->turn != 0)) {
        return route;
    }
    const bool never_chains = (knob[CHAIN] == CHAIN_NOT_FOR_A && game->turn == 0) ||
                              (knob[CHAIN] == CHAIN_NOT_FOR_B && game->turn == 1);
    switch (never_chains ? CHAIN_NEVER : knob[CHAIN]) {
    case CHAIN_NEVER:
        follow(game, &route, EITHER, 1);
        break;
    case CHAIN_OF_TWO:
        follow(game, &route, EITHER, 2);
        break;
    case CHAIN_AS_LISTED:
    case CHAIN_NOT_BY_FIRST:
        follow_list(game, &route, whole);
        break;
    case CHAIN_OF_ONE_KIND:
        follow(game, &route, whole.next > cell ? LADDER : SNAKE, ALL);
        break;
    case CHAIN_LADDERS_THEN_SNAKES:
        follow_kinds(game, &route, LADDER, ALL);
        break;
    case CHAIN_SNAKES_THEN_LADDERS:
        follow_kinds(game, &route, SNAKE, ALL);
        break;
    case CHAIN_LADDER_THEN_SNAKE:
        follow_kinds(game, &route, LADDER, 1);
        break;
    case CHAIN_SNAKE_THEN_LADDER:
        follow_kinds(game, &route, SNAKE, 1);
        break;
    default:
        if (knob[REUSE] != REUSE_NEVER) {
            return whole;
        }
        follow(game, &route, EITHER, ALL);
    }
    return route;
}

/* ---- A throw ---- */

/* Returns whether the pawn lands anywhere. */
static bool move_pawn(Game *game, Step *step)
{
    const bool jumps_late = game->scenario->knobs[WHEN] == WHEN_NEXT_THROW;
    const Cell cell = game->state.pawns[game->turn];
    const Move throw = game_take_move(game);
    *step = (Step){.from = jumps_late ? take_jumps(game, cell).rest : cell,
                   .move = throw,
                   .pawn = (uint8_t)game->turn,
                   .forward = (uint8_t)move_pips(throw)};
    step->landed = step->from + move_pips(throw);
    step->situations = situation_if(step->landed > game->scenario->board.last, RACE_OVERSHOOT);
    if (step_shows(step, RACE_OVERSHOOT) && !race_settle_overshoot(game->scenario, step)) {
        return false;
    }
    /* A pawn that a late jump has put on the goal does not bounce off it. */
    step->to = jumps_late && step->forward == 0 ? step->from : step->landed;
    const Route route = jumps_late ? (Route){0} : take_jumps(game, step->landed);
    if (route.hops > 0) {
        race_take_jumps(game, route, step);
    }
    return true;
}

static bool wins(const Scenario *scenario, const Step *step, bool has_landed)
{
    const Cell goal = scenario->board.last - (scenario->knobs[GOAL] == GOAL_ONE_EARLY);
    switch (scenario->knobs[WIN]) {
    case WIN_EXACT:
        return step->to == goal;
    case WIN_BEFORE_JUMP:
        return has_landed && step->landed >= goal;
    case WIN_ONLY_A:
        return step->pawn == 0 && step->to >= goal;
    case WIN_NEVER:
        return false;
    default:
        return step->to >= goal;
    }
}

static void take_step(Game *game, Step *step)
{
    const uint8_t *knob = game->scenario->knobs;
    Referee *referee = game->learner;
    const bool has_landed = move_pawn(game, step);
    const bool was_won = referee->is_won;
    referee->is_won = was_won || wins(game->scenario, step, has_landed);
    referee->last_thrower = game->turn;

    const bool throws_again = knob[AGAIN] == AGAIN_ALWAYS ||
                              (knob[AGAIN] == AGAIN_AFTER_SIX && step->move == '6') ||
                              (knob[AGAIN] == AGAIN_AFTER_JUMP && step->jumped);
    game->turn -= throws_again;
    const bool ends_round = step->pawn + 1 == game->scenario->pawn_count;
    const bool ends = knob[END] == END_A_THROW_LATE
                          ? was_won
                          : referee->is_won && (knob[END] != END_OF_ROUND || ends_round);

    if (knob[TABLE] == TABLE_TOO_SHORT && step_shows(step, RACE_OVERSHOOT)) {
        step->outcome = OUTCOME_CRASH;
    } else if (ends && step->outcome != OUTCOME_LOOP) {
        step->outcome = OUTCOME_GOAL;
    }
    if (step->outcome == OUTCOME_GOAL && knob[END] == END_BEFORE_MOVE) {
        step->to = step->landed = step->from;
        step->forward = 0;
        step->jumped = false;
    }
}

/* ---- The answer ---- */

static int32_t player(const Game *game, int who)
{
    const Cell *cells = game->state.pawns;
    const Referee *referee = game->learner;
    int32_t found = 0;
    switch (who) {
    case PLAYER_A:
        return 0;
    case PLAYER_B:
        return game->scenario->pawn_count > 1;
    case PLAYER_LAST:
        return referee->last_thrower;
    case PLAYER_NEXT:
        return game->turn;
    case PLAYER_BEHIND:
    case PLAYER_AHEAD_AS_TEXT:
        for (int32_t pawn = 1; pawn < game->scenario->pawn_count; pawn++) {
            const bool is_better = who == PLAYER_BEHIND ? cells[pawn] < cells[found]
                                                        : strcmp(grouped(cells[pawn]).text,
                                                                 grouped(cells[found]).text) >= 0;
            found = is_better ? pawn : found;
        }
        return found;
    default:
        return race_leader(game->scenario, &game->state);
    }
}

static void answer(const Game *game, GString *out)
{
    const uint8_t *knob = game->scenario->knobs;
    const bool is_won = game->state.outcome == OUTCOME_GOAL;
    const int who = is_won || knob[UNWON] == 0 ? knob[NAME] : knob[UNWON];
    if (who != PLAYER_NONE) {
        g_string_append_printf(out, "%c %d", pawn_letter(player(game, who)),
                               game->state.pawns[player(game, knob[CELL] == 0 ? who : knob[CELL])]);
    }
}

/* A wrong game can tie where the right one does not, and no statement says whom a tie names. */
static char *respell(const Scenario *scenario, const Solution *solution, const char *output)
{
    const char named = solution->answer[0];
    if (!solution->is_tied || named == '\0') {
        return NULL;
    }
    char *respelt = g_strdup(output);
    for (char *at = respelt; *at != '\0'; at++) {
        const int32_t pawn = g_ascii_toupper(*at) - pawn_letter(0);
        const bool stands_alone =
            (at == respelt || !g_ascii_isalpha(at[-1])) && !g_ascii_isalpha(at[1]);
        if (stands_alone && pawn >= 0 && pawn < scenario->pawn_count) {
            *at = (char)(g_ascii_isupper(*at) ? named : g_ascii_tolower(named));
        }
    }
    return respelt;
}

const Learner race_learner = {.mistakes = &race_mistakes,
                              .read = read_input,
                              .begin = begin,
                              .take_step = take_step,
                              .answer = answer,
                              .respell = respell};
