#include "serpentine/judge/series.h"

#include "serpentine/core/generate.h"
#include "serpentine/core/memory.h"

/* A recipe that keeps failing is given more room, one size every few attempts. */
enum { ATTEMPTS_PER_SIZE = 3, EDGE_ATTEMPTS = 400, AIMED_ATTEMPTS = 140, RANDOM_ATTEMPTS = 2000 };

enum { AIMED_PERCENT = 40, RUNS_OUT_PERCENT = 12, EXTREME_PERCENT = 22 };

typedef struct {
    const char *name;
    Recipe recipe;
} EdgeCase;

static const EdgeCase small_cases[] = {
    {"the least of everything",
     {.rows = AMOUNT_LEAST, .cols = AMOUNT_LEAST, .clutter = AMOUNT_LEAST, .moves = AMOUNT_LEAST}},
    {"an empty board", {.clutter = AMOUNT_LEAST}},
    {"a single move", {.moves = AMOUNT_LEAST}},
    {"a game that runs out", {.ending = OUTCOME_SPENT}},
};

static const EdgeCase large_cases[] = {
    {"a crowded board", {.clutter = AMOUNT_MOST}},
    {"the flattest board", {.rows = AMOUNT_LEAST, .cols = AMOUNT_MOST}},
    {"the narrowest board", {.rows = AMOUNT_MOST, .cols = AMOUNT_LEAST}},
    {"the most moves", {.moves = AMOUNT_MOST}},
    {"the longest game", {.moves = AMOUNT_MOST, .ending = OUTCOME_SPENT}},
    {"a finish on the last move",
     {.rows = AMOUNT_MOST, .cols = AMOUNT_MOST, .moves = AMOUNT_MOST, .ending = OUTCOME_GOAL}},
    {"the largest empty board",
     {.rows = AMOUNT_MOST, .cols = AMOUNT_MOST, .clutter = AMOUNT_LEAST}},
    {"the largest board", {.size = MAX_RECIPE_SIZE, .rows = AMOUNT_MOST, .cols = AMOUNT_MOST}},
    {"the most of everything",
     {.rows = AMOUNT_MOST, .cols = AMOUNT_MOST, .clutter = AMOUNT_MOST, .moves = AMOUNT_MOST}},
};

/* Between the small and the large ones comes a case for each of the puzzle's situations. */
static bool find_edge_case(const Puzzle *puzzle, size_t index, EdgeCase *edge)
{
    const size_t first_large = COUNT_OF(small_cases) + puzzle->situation_count;
    if (index < COUNT_OF(small_cases)) {
        *edge = small_cases[index];
    } else if (index < first_large) {
        const int situation = (int)(index - COUNT_OF(small_cases));
        *edge =
            (EdgeCase){puzzle->situations[situation].name, {.aim = situation_if(true, situation)}};
    } else if (index < first_large + COUNT_OF(large_cases)) {
        *edge = large_cases[index - first_large];
    } else {
        return false;
    }
    return true;
}

static bool make(Series *series, Recipe recipe, int attempts, Doubts tolerated, Scenario *scenario)
{
    scenario_copy(scenario, series->model);
    for (int attempt = 1; attempt <= attempts; attempt++) {
        if (generate_attempt(scenario, &series->random, &recipe) &&
            (doubts_about(scenario, series->pins) & ~tolerated) == 0 &&
            seen_add(&series->seen, scenario_fingerprint(scenario))) {
            return true;
        }
        if (attempt % ATTEMPTS_PER_SIZE == 0 && recipe.size < MAX_RECIPE_SIZE) {
            recipe.size++;
        }
    }
    scenario_free(scenario);
    return false;
}

bool series_next_edge(Series *series, Scenario *scenario, Phrase *name)
{
    for (EdgeCase edge; find_edge_case(series->model->puzzle, series->edges_tried, &edge);) {
        series->edges_tried++;
        format_into(name->text, sizeof name->text, "%s", edge.name);
        /* Some situations cannot happen under the rules, and every attempt at those is lost. */
        const int attempts = edge.recipe.aim != 0 ? AIMED_ATTEMPTS : EDGE_ATTEMPTS;
        if (make(series, edge.recipe, attempts, 0, scenario)) {
            series->reachable |= edge.recipe.aim;
            return true;
        }
        if (series->tolerated != 0 &&
            make(series, edge.recipe, attempts, series->tolerated, scenario)) {
            return true;
        }
    }
    return false;
}

/* Now and then a measure is at its limit. While the others are small, that is where the game is. */
static Amount choose_amount(Random *random, int32_t size, int32_t percent)
{
    if (!random_chance(random, percent)) {
        return AMOUNT_ANY;
    }
    return size > 0 && random_chance(random, 75) ? AMOUNT_MOST : AMOUNT_LEAST;
}

/* Slowly at first, because most mistakes already show on a small board. */
static int32_t size_at(size_t index, size_t count)
{
    const uint64_t permille = index < count ? (uint64_t)(index + 1) * 1000 / count : 1000;
    return (int32_t)(permille * (1000 + 3 * permille) * MAX_RECIPE_SIZE / 4000000);
}

bool series_next_random(Series *series, size_t index, size_t count, Scenario *scenario)
{
    Random *random = &series->random;
    const Recipe plain = {.size = size_at(index, count)};
    Recipe recipe = plain;
    recipe.rows = choose_amount(random, recipe.size, EXTREME_PERCENT);
    recipe.cols =
        choose_amount(random, recipe.size, (recipe.rows == AMOUNT_MOST ? 2 : 1) * EXTREME_PERCENT);
    recipe.clutter = choose_amount(random, recipe.size, EXTREME_PERCENT / 3);
    recipe.moves = choose_amount(random, recipe.size, EXTREME_PERCENT / 3);
    if (random_chance(random, RUNS_OUT_PERCENT)) {
        recipe.ending = OUTCOME_SPENT;
    } else if (random_chance(random, AIMED_PERCENT)) {
        const int32_t last = (int32_t)series->model->puzzle->situation_count - 1;
        recipe.aim = situation_if(true, random_in(random, 0, last)) & series->reachable;
    }
    return make(series, recipe, AIMED_ATTEMPTS, 0, scenario) ||
           make(series, plain, RANDOM_ATTEMPTS, 0, scenario);
}

void series_free(Series *series)
{
    seen_free(&series->seen);
}
