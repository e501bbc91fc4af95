#include "serpentine/core/game.h"

#include "serpentine/core/memory.h"
#include "serpentine/core/puzzle.h"

#include <stdlib.h>

State state_at_start(const Scenario *scenario)
{
    State state = {.heading = NORTH};
    for (int32_t pawn = 0; pawn < scenario->pawn_count; pawn++) {
        state.pawns[pawn] = scenario->start;
    }
    state.outcome = scenario_step_limit(scenario) == 0 ? OUTCOME_SPENT : OUTCOME_RUNNING;
    return state;
}

void state_apply(State *state, const Step *step)
{
    state->steps++;
    state->pawns[step->pawn] = step->to;
    state->heading = (Heading)step->heading;
    state->outcome = (Outcome)step->outcome;
}

void game_init(Game *game, const Scenario *scenario)
{
    *game = (Game){
        .scenario = scenario,
        .state = state_at_start(scenario),
        .step_limit = scenario_step_limit(scenario),
    };
    routes_init(&game->routes, scenario);
    if (scenario->puzzle->figure == FIGURE_BODY) {
        game->covered = memory_new(board_span(&scenario->board), sizeof *game->covered);
        game->covered[scenario->start] = true;
    }
}

void game_free(Game *game)
{
    routes_free(&game->routes);
    free(game->covered);
    *game = (Game){0};
}

static Move take_move(Game *game)
{
    const Scenario *scenario = game->scenario;
    const size_t next = game->moves_used;
    if (next == scenario->move_count ||
        (scenario->times != NULL && (size_t)scenario->times[next] != game->state.steps)) {
        return NO_MOVE;
    }
    return scenario->moves[game->moves_used++];
}

/* In place: to copy a step whose bytes were only just written takes longer than to work it out. */
static void fill_step(const Game *game, Move move, Step *step)
{
    game->scenario->puzzle->step(game, move, step);
    step->move = move;
    step->pawn = (uint8_t)game->turn;
}

Step game_try(const Game *game, Move move)
{
    Step step;
    fill_step(game, move, &step);
    return step;
}

static inline void take_step(Game *game, Step *step)
{
    fill_step(game, take_move(game), step);
    state_apply(&game->state, step);
    if (game->state.outcome == OUTCOME_RUNNING && game->state.steps == game->step_limit) {
        game->state.outcome = OUTCOME_SPENT;
    }
    if (game->covered != NULL) {
        game->covered[step->to] = true;
    }
    game->turn = game->turn + 1 == game->scenario->pawn_count ? 0 : game->turn + 1;
}

bool game_step(Game *game, Step *step)
{
    if (game->state.outcome != OUTCOME_RUNNING) {
        return false;
    }
    take_step(game, step);
    return true;
}

Situations game_finish(Game *game, Step *last)
{
    Situations seen = 0;
    while (game->state.outcome == OUTCOME_RUNNING) {
        take_step(game, last);
        seen |= last->situations;
    }
    return seen;
}
