/* Throws a loaded die. An answer tells little about the way to it, so the throws seek out jumps,
 * and often end where being one cell out changes the answer. */
#include "serpentine/core/edit.h"
#include "serpentine/core/generate.h"

/* How the die is loaded for one game. */
typedef struct {
    Situations wanted; /* and not yet seen */
    Situations shunned;
    int32_t jump_weight; /* for each jump of a chain, against 1 for a plain walk */
    int32_t haste;       /* the percentage of throws that go as far as they can */
    bool creeps;         /* the last cells are taken one by one */
    bool paces;          /* the game is spread over all the throws allowed */
} Loading;

enum { WANTED_FACTOR = 50 };

static int32_t weight_of(const Game *game, const Loading *loading, const Step *step)
{
    const bool is_too_soon = loading->paces && game->state.steps + 1 < game->step_limit;
    if (step->outcome == OUTCOME_LOOP || (step->situations & loading->shunned) != 0 ||
        (is_too_soon && step->outcome == OUTCOME_GOAL)) {
        return 0;
    }
    const bool is_wanted = (step->situations & loading->wanted) != 0;
    const int32_t hops = routes_from(&game->routes, step->landed).hops;
    return (step->jumped ? loading->jump_weight * hops : 1) * (is_wanted ? WANTED_FACTOR : 1);
}

/* The throw that keeps nearest to an even pace, by which the last throw reaches the goal. */
static Move pace_throw(const Game *game, const Loading *loading)
{
    const int64_t due = (int64_t)game->scenario->board.last * (int64_t)(game->state.steps + 1) /
                        (int64_t)game->step_limit;
    int32_t chosen = 1;
    int64_t least_gap = INT64_MAX;
    for (int32_t pips = 1; pips <= DIE_FACES; pips++) {
        const Step step = game_try(game, move_of_pips(pips));
        const int64_t gap = step.to > due ? step.to - due : due - step.to;
        if (gap < least_gap && weight_of(game, loading, &step) > 0) {
            chosen = pips;
            least_gap = gap;
        }
    }
    return move_of_pips(chosen);
}

static Move choose_throw(const Game *game, const Loading *loading, Random *random)
{
    if (loading->paces) {
        return pace_throw(game, loading);
    }
    const Cell to_go = game->scenario->board.last - game->state.pawns[game->turn];
    const bool creeps = loading->creeps && to_go <= DIE_FACES;
    const bool hurries = random_chance(random, loading->haste);
    int32_t chosen = random_in(random, 1, DIE_FACES);
    int32_t total = 0;
    Cell furthest = NO_CELL;

    for (int32_t pips = 1; pips <= DIE_FACES; pips++) {
        const Step step = game_try(game, move_of_pips(pips));
        const int32_t weight = weight_of(game, loading, &step);
        if (weight == 0) {
            continue;
        }
        if (creeps) {
            return move_of_pips(pips);
        }
        total += weight;
        if (hurries ? step.to > furthest : random_in(random, 1, total) <= weight) {
            chosen = pips;
            furthest = step.to;
        }
    }
    return move_of_pips(chosen);
}

static Loading choose_loading(const Recipe *recipe, Situations shunned, Random *random)
{
    Loading loading = {.wanted = recipe->aim, .shunned = shunned & (Situations)~recipe->aim};
    if (recipe->moves == AMOUNT_PLEASANT) {
        loading.jump_weight = 3;
        return loading;
    }
    loading.jump_weight = random_low(random, 1, 12);
    loading.haste = random_low(random, 0, 100);
    loading.creeps = random_chance(random, 35);
    loading.paces = recipe->moves == AMOUNT_MOST && recipe->ending != OUTCOME_RUNNING;
    return loading;
}

/* Returns whether a pawn reached the goal within `most` throws. */
static bool play(Scenario *scenario, Loading loading, size_t most, Random *random)
{
    Game game;
    game_init(&game, scenario);
    game.step_limit = most;
    game.state.outcome = OUTCOME_RUNNING;
    while (game.state.outcome == OUTCOME_RUNNING) {
        Step step;
        scenario_add_move(scenario, choose_throw(&game, &loading, random), 0);
        game_step(&game, &step);
        loading.wanted &= (Situations)~step.situations;
    }
    const bool has_finished = game.state.outcome == OUTCOME_GOAL;
    game_free(&game);
    return has_finished;
}

static void pad_throws(Scenario *scenario, size_t count, Random *random)
{
    while (scenario->move_count < count) {
        scenario_add_move(scenario, move_of_pips(random_in(random, 1, DIE_FACES)), 0);
    }
}

/* Stops one throw short of the goal, or anywhere on the way. */
static void cut_short(Scenario *scenario, Random *random)
{
    const int32_t most = (int32_t)scenario->move_count - 1;
    const size_t kept = (size_t)(random_chance(random, 40) ? most : random_low(random, 1, most));
    if (kept > 0) {
        scenario_remove_moves(scenario, kept, scenario->move_count - kept);
    }
}

void generate_throws(Scenario *scenario, Random *random, const Recipe *recipe, Situations shunned)
{
    const Range range = generated_move_range(scenario);
    const size_t most = (size_t)(recipe->moves == AMOUNT_LEAST ? range.min : range.max);
    const bool has_finished = play(scenario, choose_loading(recipe, shunned, random), most, random);

    if (recipe->moves == AMOUNT_MOST) {
        pad_throws(scenario, most, random);
    }
    if (recipe->moves != AMOUNT_ANY) {
        return;
    }
    /* With several pawns the answer is a cell, which says most before the goal. */
    const int32_t stop_percent = scenario->pawn_count > 1 ? 55 : 15;
    if (!has_finished || recipe->ending == OUTCOME_SPENT ||
        (recipe->ending != OUTCOME_GOAL && random_chance(random, stop_percent))) {
        cut_short(scenario, random);
    } else if (random_chance(random, 70)) {
        const size_t count = scenario->move_count + (size_t)random_low(random, 1, 8);
        pad_throws(scenario, count < most ? count : most, random);
    }
}
