/* Random zigzag boards. */
#include "zigzag.h"

#include "dice.h"
#include "serpentine/core/generate.h"

enum { PLEASANT_SIDE = 9, PLEASANT_PERCENT = 14 };

/* A snake straight above a ladder is an endless loop wherever jumps are chained. */
static void part_facing_jumps(Scenario *scenario)
{
    for (Cell cell = 0; cell < scenario->board.last; cell++) {
        const Cell to = zigzag_tile_jump(scenario, cell);
        if (to > cell && to < scenario->board.last && zigzag_tile_jump(scenario, to) == cell) {
            scenario->tiles[to] = ZIGZAG_EMPTY;
        }
    }
}

static int32_t choose_density(const Recipe *recipe, Random *random)
{
    switch (recipe->clutter) {
    case AMOUNT_LEAST:
        return 0;
    case AMOUNT_PLEASANT:
        return PLEASANT_PERCENT;
    case AMOUNT_MOST:
        return 100;
    default:
        return random_low(random, 4, 70);
    }
}

/* The goal stays empty: solutions disagree on what a snake there does. */
static void scatter_jumps(Scenario *scenario, Random *random, const Recipe *recipe)
{
    const int32_t density = choose_density(recipe, random);
    const int32_t ladders = recipe->clutter == AMOUNT_PLEASANT ? 50 : random_in(random, 10, 100);
    for (Cell cell = 0; cell < scenario->board.last; cell++) {
        if (random_chance(random, density)) {
            scenario->tiles[cell] = random_chance(random, ladders) ? ZIGZAG_LADDER : ZIGZAG_SNAKE;
        }
    }
}

void zigzag_generate(Scenario *scenario, Random *random, const Recipe *recipe)
{
    const Statement *limits = &zigzag_puzzle.statement;
    const int32_t rows = recipe_pick(recipe, recipe->rows, limits->rows, PLEASANT_SIDE, random);
    const int32_t cols = recipe_pick(recipe, recipe->cols, limits->cols, PLEASANT_SIDE, random);
    scenario_set_size(scenario, rows - rows % 2, cols);
    scatter_jumps(scenario, random, recipe);

    /* Most games keep clear of the open rule, so that they are fair under either reading. */
    const bool tests_chains = recipe->clutter != AMOUNT_PLEASANT && random_chance(random, 35);
    if (scenario->chained || !tests_chains) {
        part_facing_jumps(scenario);
    }
    generate_throws(scenario, random, recipe,
                    situation_if(!tests_chains, ZIGZAG_CHAIN) |
                        situation_if(!tests_chains, ZIGZAG_UNTAKEN_JUMP));
}
