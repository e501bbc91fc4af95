/* Random games of apples. The snake is steered over an empty board, and apples are put in its way
 * as it goes, so it lives as long and grows as much as it is meant to. */
#include "apples.h"

#include "serpentine/core/generate.h"

#include <stdlib.h>

enum {
    PLEASANT_SIDE = 10,
    PLEASANT_SECONDS = 48,
    PLEASANT_APPLES = 7,
    MIRRORED_PERCENT = 8,
    LATEST_PERCENT = 3
};

typedef struct {
    size_t lifetime;   /* the seconds for which the snake avoids every obstacle */
    int ending;        /* the situation that it looks for after that */
    bool follows_tail; /* which is where a length that is one out shows */
    int32_t turn_percent;
    int32_t apple_percent;
    int32_t apples; /* still to be laid */
    size_t most_turns;
    bool *visited; /* by cell; an apple there would have been eaten already */
} GamePlan;

static const Move choices[] = {NO_MOVE, 'L', 'D'};

static int choose_ending(const Recipe *recipe, Random *random)
{
    for (int ending = APPLES_HITS_EDGE; ending <= APPLES_HITS_TAIL; ending++) {
        if ((recipe->aim & situation_if(true, ending)) != 0) {
            return ending;
        }
    }
    return random_in(random, APPLES_HITS_EDGE, APPLES_HITS_TAIL);
}

static GamePlan choose_plan(const Scenario *scenario, const Recipe *recipe, Random *random)
{
    const Range turns = generated_move_range(scenario);
    GamePlan plan = {.ending = choose_ending(recipe, random)};
    plan.follows_tail = random_chance(random, 40);
    plan.most_turns = (size_t)(recipe->moves == AMOUNT_LEAST ? turns.min : turns.max);
    if (recipe->moves == AMOUNT_MOST && recipe->clutter != AMOUNT_MOST) {
        plan.most_turns--; /* the last is left for the latest time allowed */
    }
    plan.turn_percent = recipe->moves == AMOUNT_MOST ? 100 : random_low(random, 0, 80);
    plan.lifetime = (size_t)random_low(random, 0, 12 * scenario->board.cols);
    plan.apple_percent = recipe->clutter == AMOUNT_MOST ? 100 : random_in(random, 20, 100);
    plan.apples = recipe->clutter == AMOUNT_LEAST ? 0 : APPLES_MOST_STATED;
    if (recipe->clutter == AMOUNT_ANY && random_chance(random, 70)) {
        plan.apples = random_in(random, 2, 8);
    } else if (recipe->clutter == AMOUNT_PLEASANT) {
        plan = (GamePlan){.lifetime = PLEASANT_SECONDS,
                          .ending = plan.ending,
                          .turn_percent = 18,
                          .apple_percent = 18,
                          .apples = PLEASANT_APPLES,
                          .most_turns = plan.most_turns};
    }
    return plan;
}

static int32_t distance_to_tail(const Game *game, Cell cell)
{
    const Spot tail = board_spot(&game->scenario->board, apples_body_cell(game, 0));
    const Spot spot = board_spot(&game->scenario->board, cell);
    return abs(spot.row - tail.row) + abs(spot.col - tail.col);
}

/* The higher, the better the next step suits the plan. */
static int32_t appeal_of(const Game *game, const GamePlan *plan)
{
    const Step step = game_try(game, NO_MOVE);
    const bool seeks_end = game->state.steps >= plan->lifetime;
    if (step.outcome != OUTCOME_RUNNING) {
        return seeks_end && step_shows(&step, plan->ending) ? 1000 : -1000;
    }
    const bool curls = seeks_end ? plan->ending != APPLES_HITS_EDGE : plan->follows_tail;
    return curls && step.length >= 3 ? -distance_to_tail(game, step.to) : 0;
}

/* A turn comes at the end of a second, so it is chosen once that second has been played. */
static void turn(Scenario *scenario, Game *game, const GamePlan *plan, Random *random)
{
    const Heading straight = game->state.heading;
    const int32_t whim = random_chance(random, plan->turn_percent) ? random_in(random, 1, 2) : 0;
    const int32_t stride = random_in(random, 1, 2);
    Move best = NO_MOVE;
    Heading best_heading = straight;
    int32_t best_appeal = INT32_MIN;
    for (int32_t i = 0; i < 3; i++) {
        const Move move = choices[(whim + i * stride) % 3];
        game->state.heading = heading_turned(straight, apples_turn(move));
        const int32_t appeal = appeal_of(game, plan);
        if (appeal > best_appeal) {
            best = move;
            best_heading = game->state.heading;
            best_appeal = appeal;
        }
    }
    game->state.heading = best_heading;
    if (best != NO_MOVE) {
        scenario_add_move(scenario, best, (int32_t)game->state.steps);
        game->moves_used++;
    }
}

static void steer(Scenario *scenario, Game *game, GamePlan *plan, Random *random)
{
    while (game->state.outcome == OUTCOME_RUNNING) {
        Step step = game_try(game, NO_MOVE);
        plan->visited[step.from] = true;
        if (!plan->visited[step.to] && plan->apples > 0 &&
            random_chance(random, plan->apple_percent)) {
            scenario->tiles[step.to] = APPLES_APPLE;
            plan->apples--;
        }
        game_step(game, &step);
        if (step.outcome == OUTCOME_RUNNING && scenario->move_count < plan->most_turns) {
            turn(scenario, game, plan, random);
        }
    }
}

/* Apples off the way feed a program that goes astray, or that reads them wrongly. */
static void scatter_apples(Scenario *scenario, const GamePlan *plan, int32_t count, Random *random)
{
    for (int32_t tries = 4 * count; tries > 0 && count > 0; tries--) {
        const Cell cell = random_in(random, 0, scenario->board.last);
        if (!plan->visited[cell] && scenario->tiles[cell] == APPLES_FLOOR) {
            scenario->tiles[cell] = APPLES_APPLE;
            count--;
        }
    }
}

/* Turns after the end show up a program that plays on. */
static void add_late_turns(Scenario *scenario, int32_t time, const Recipe *recipe, Random *random)
{
    const Statement *limits = &scenario->puzzle->statement;
    const size_t most = (size_t)limits->moves.max;
    size_t count = scenario->move_count;
    if (recipe->moves == AMOUNT_MOST) {
        count = most;
    } else if (recipe->moves == AMOUNT_ANY && random_chance(random, 40)) {
        count += (size_t)random_in(random, 1, 3);
    }
    for (count = CLAMP(count, 1, most); scenario->move_count < count;) {
        const bool is_last = scenario->move_count + 1 == most ||
                             (scenario->move_count + 1 == count && recipe->moves == AMOUNT_ANY &&
                              random_chance(random, LATEST_PERCENT));
        time += random_low(random, 0, 3);
        scenario_add_move(scenario, choices[random_in(random, 1, 2)],
                          is_last ? limits->times.max : time++);
    }
}

void apples_generate(Scenario *scenario, Random *random, const Recipe *recipe)
{
    const int32_t side =
        recipe_pick(recipe, recipe->rows, scenario->puzzle->statement.rows, PLEASANT_SIDE, random);
    scenario_set_size(scenario, side, side);
    GamePlan plan = choose_plan(scenario, recipe, random);
    plan.visited = g_new0(bool, board_span(&scenario->board));

    Game game;
    game_init(&game, scenario);
    steer(scenario, &game, &plan, random);
    const int32_t spare =
        recipe->clutter == AMOUNT_MOST ? plan.apples : random_low(random, 0, side);
    scatter_apples(scenario, &plan, MIN(spare, plan.apples), random);
    add_late_turns(scenario, (int32_t)game.state.steps, recipe, random);
    /* The right snake then dies at its first turn, but a mirrored one plays the whole game. */
    if (recipe->moves == AMOUNT_ANY && random_chance(random, MIRRORED_PERCENT)) {
        for (size_t i = 0; i < scenario->move_count; i++) {
            scenario->moves[i] = scenario->moves[i] == 'L' ? 'D' : 'L';
        }
    }
    game_free(&game);
    g_free(plan.visited);
}

/* ---- At the limits ---- */

/* Gives the largest board the most apples: along the top row, and then round its corner. */
static int32_t lay_feast(Scenario *scenario)
{
    const int32_t side = scenario->puzzle->statement.rows.max;
    scenario_set_size(scenario, side, side);
    for (int32_t second = 1; second <= APPLES_MOST_STATED; second++) {
        const Spot spot = second < side ? (Spot){0, second} : (Spot){second - side + 1, side - 1};
        scenario->tiles[board_cell(&scenario->board, spot)] = APPLES_APPLE;
    }
    return side;
}

/* No stretch is longer than a side, so going round the edge for every turn takes longest. */
void apples_make_longest_game(Scenario *scenario, Random *random)
{
    (void)random;
    const int32_t stretch = lay_feast(scenario) - 1;
    for (int32_t turn = 1; turn <= scenario->puzzle->statement.moves.max; turn++) {
        scenario_add_move(scenario, 'D', turn * stretch);
    }
}

/* The snake then closes the widest ring that it can still bite itself on, so its length counts. */
void apples_make_longest_body(Scenario *scenario, Random *random)
{
    const int32_t corner = lay_feast(scenario) - 1;
    const int32_t half_ring = (APPLES_MOST_STATED + 1) / 2;
    scenario_add_move(scenario, 'D', corner);
    scenario_add_move(scenario, 'D', corner + random_in(random, 1, half_ring - 1));
    scenario_add_move(scenario, 'D', corner + half_ring);
}
