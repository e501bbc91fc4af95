/* Random snake maps. The snake is steered over an empty map first, and the walls are put where it
 * has not been, so it lives as long as it is meant to. */
#include "snake.h"

#include "serpentine/core/generate.h"

#include <stdlib.h>

enum { PLEASANT_SIDE = 13, PLEASANT_PERCENT = 9, PLEASANT_TICKS = 45 };

typedef struct {
    size_t lifetime;      /* the ticks for which the snake avoids every obstacle */
    Outcome ending;       /* what it looks for after that */
    int32_t turn_percent; /* how often it turns without need */
    size_t most_turns;
    Situations aim;
} Plan;

static const Move choices[] = {NO_MOVE, 'L', 'R'};

static Outcome choose_ending(const Recipe *recipe, Random *random)
{
    static const int endings[] = {OUTCOME_SPENT, SNAKE_OUTCOME_WALL, SNAKE_OUTCOME_EDGE,
                                  SNAKE_OUTCOME_SELF};
    if ((recipe->aim & situation_if(true, SNAKE_TURNS_AT_LAST_TICK)) != 0) {
        return OUTCOME_SPENT;
    }
    if (recipe->ending != OUTCOME_RUNNING) {
        return recipe->ending;
    }
    const int ending = endings[random_in(random, 0, 3)];
    const bool lacks_wall = ending == SNAKE_OUTCOME_WALL && recipe->clutter == AMOUNT_LEAST;
    return (Outcome)(lacks_wall ? SNAKE_OUTCOME_EDGE : ending);
}

static Plan choose_plan(const Scenario *scenario, const Recipe *recipe, Random *random)
{
    const Range turns = generated_move_range(scenario);
    const int32_t room =
        scenario->board.last < scenario->ticks ? scenario->board.last : scenario->ticks;
    Plan plan = {.ending = choose_ending(recipe, random), .aim = recipe->aim};
    plan.most_turns = (size_t)(recipe->moves == AMOUNT_LEAST ? turns.min : turns.max);
    plan.turn_percent = recipe->moves == AMOUNT_MOST ? 100 : random_low(random, 0, 100);
    plan.lifetime = (size_t)random_low(random, 0, room);
    if (recipe->moves == AMOUNT_PLEASANT) {
        plan.turn_percent = 15;
        plan.lifetime = PLEASANT_TICKS;
    } else if (random_chance(random, room == scenario->ticks ? 30 : 10)) {
        plan.lifetime = (size_t)(room - random_low(random, room > 0, room > 3 ? 3 : room));
    }
    if (plan.ending == OUTCOME_SPENT) {
        plan.lifetime = SIZE_MAX;
    }
    return plan;
}

static int32_t distance_to_start(const Scenario *scenario, Cell cell)
{
    const Spot start = board_spot(&scenario->board, scenario->start);
    const Spot spot = board_spot(&scenario->board, cell);
    return abs(spot.row - start.row) + abs(spot.col - start.col);
}

/* The higher, the better a step suits the plan. */
static int32_t appeal_of(const Game *game, const Plan *plan, const Step *step)
{
    const bool seeks_end = game->state.steps >= plan->lifetime;
    if (step->outcome != OUTCOME_RUNNING) {
        return seeks_end && step->outcome == plan->ending ? 1000 : -1000;
    }
    if (seeks_end && plan->ending == (Outcome)SNAKE_OUTCOME_SELF) {
        return -4 * distance_to_start(game->scenario, step->to);
    }
    return (step->situations & plan->aim) != 0 ? 2 : 0;
}

/* The index of a choice. A snake that keeps turning one way soon traps itself, so it weaves. */
static int32_t choose_whim(const Scenario *scenario, const Plan *plan, Random *random)
{
    if (!random_chance(random, plan->turn_percent)) {
        return 0;
    }
    if (scenario->move_count > 0 && random_chance(random, plan->turn_percent * 3 / 4)) {
        return scenario->moves[scenario->move_count - 1] == choices[1] ? 2 : 1;
    }
    return random_in(random, 1, 2);
}

static Move choose_move(const Game *game, const Plan *plan, Random *random)
{
    const Range times = snake_puzzle.statement.times;
    const int32_t tick = (int32_t)game->state.steps;
    if (tick < times.min || tick > times.max || game->scenario->move_count == plan->most_turns) {
        return NO_MOVE;
    }
    const int32_t whim = choose_whim(game->scenario, plan, random);
    /* The other turn comes next if the snake is bent on turning. */
    const int32_t stride = plan->turn_percent == 100 ? whim : random_in(random, 1, 2);
    Move best = NO_MOVE;
    int32_t best_appeal = INT32_MIN;
    for (int32_t i = 0; i < 3; i++) {
        const Move move = choices[(whim + i * stride) % 3];
        const Step step = game_try(game, move);
        const int32_t appeal = appeal_of(game, plan, &step);
        if (appeal > best_appeal) {
            best = move;
            best_appeal = appeal;
        }
    }
    return best;
}

static void steer(Scenario *scenario, Game *game, const Plan *plan, Random *random)
{
    for (Step step; game->state.outcome == OUTCOME_RUNNING; game_step(game, &step)) {
        const Move move = choose_move(game, plan, random);
        if (move != NO_MOVE) {
            scenario_add_move(scenario, move, (int32_t)game->state.steps);
        }
        const Step next = game_try(game, move);
        if (plan->ending == (Outcome)SNAKE_OUTCOME_WALL && game->state.steps >= plan->lifetime &&
            next.outcome == OUTCOME_RUNNING) {
            scenario->tiles[next.to] = SNAKE_WALL;
        }
    }
}

static void scatter_walls(Scenario *scenario, const Game *game, Amount clutter, Random *random)
{
    const int32_t percents[] = {
        [AMOUNT_ANY] = random_low(random, 0, 60),
        [AMOUNT_PLEASANT] = PLEASANT_PERCENT,
        [AMOUNT_MOST] = 100,
    };
    for (Cell cell = 0; cell <= scenario->board.last; cell++) {
        if (!snake_covers(game, cell) && random_chance(random, percents[clutter])) {
            scenario->tiles[cell] = SNAKE_WALL;
        }
    }
}

static void add_turn(Scenario *scenario, int32_t time, Random *random)
{
    scenario_add_move(scenario, choices[random_in(random, 1, 2)], time);
}

/* Turns after the end show up a program that plays on. */
static void add_late_turns(Scenario *scenario, int32_t end, const Recipe *recipe, Random *random)
{
    const Range times = snake_puzzle.statement.times;
    const bool fills = recipe->moves == AMOUNT_MOST;
    int32_t left = recipe->moves == AMOUNT_ANY ? random_low(random, 0, 4) : 0;
    left = scenario->move_count == 0 && left == 0 ? 1 : left;
    for (int32_t time = end < times.min ? times.min : end; time <= times.max; time++) {
        if (fills || (left > 0 && random_chance(random, 60))) {
            add_turn(scenario, time, random);
            left--;
        }
    }
}

/* The edges and corners get more than their share. */
static int32_t choose_coordinate(int32_t count, bool is_cornered, Random *random)
{
    if (is_cornered || random_chance(random, 20)) {
        const int32_t inset = random_low(random, 0, count > 3 ? 3 : count - 1);
        return random_chance(random, 70) ? count - 1 - inset : inset;
    }
    return random_in(random, count > 1 && random_chance(random, 80) ? 1 : 0, count - 1);
}

void snake_generate(Scenario *scenario, Random *random, const Recipe *recipe)
{
    const Statement *limits = &snake_puzzle.statement;
    const int32_t rows = recipe_pick(recipe, recipe->rows, limits->rows, PLEASANT_SIDE, random);
    const int32_t cols = recipe_pick(recipe, recipe->cols, limits->cols, PLEASANT_SIDE, random);
    scenario_set_size(scenario, rows, cols);
    const bool is_cornered = random_chance(random, 25);
    Spot start = {.row = choose_coordinate(rows, is_cornered, random)};
    start.col = choose_coordinate(cols, is_cornered, random);
    scenario->start = board_cell(&scenario->board, start);

    const Plan plan = choose_plan(scenario, recipe, random);
    Game game;
    game_init(&game, scenario);
    steer(scenario, &game, &plan, random);
    scatter_walls(scenario, &game, recipe->clutter, random);
    add_late_turns(scenario, (int32_t)game.state.steps, recipe, random);
    game_free(&game);
}
