#include "support/random_scenario.h"

#include "support/testing.h"

#include <string.h>

enum { MAX_ATTEMPTS = 1000, RULE_SPREAD = 120 };

int32_t random_between(uint64_t *seed, int32_t min, int32_t max)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return min + (int32_t)(*seed >> 33) % (max - min + 1);
}

static void choose_rules(Scenario *scenario, uint64_t *seed)
{
    for (size_t i = 0; i < scenario->puzzle->rule_count; i++) {
        const RuleOption *rule = &scenario->puzzle->rules[i];
        const int32_t max =
            rule->max - rule->min > RULE_SPREAD ? rule->min + RULE_SPREAD : rule->max;
        if (random_between(seed, 0, 1) == 1) {
            scenario_set_rule(scenario, i, random_between(seed, rule->min, max));
        }
    }
}

static void scatter_tiles(Scenario *scenario, uint64_t *seed)
{
    const int32_t rows = random_between(seed, 1, 12);
    const bool is_square = scenario->puzzle->sizing == SIZING_SQUARE;
    scenario_set_size(scenario, rows, is_square ? rows : random_between(seed, 1, 12));
    const int32_t last_kind = (int32_t)scenario->puzzle->tile_count - 1;
    for (Cell cell = scenario->board.first; cell <= scenario->board.last; cell++) {
        if (random_between(seed, 0, 3) == 0) {
            scenario->tiles[cell] = (Tile)random_between(seed, 0, last_kind);
        }
    }
}

static void scatter_links(Scenario *scenario, uint64_t *seed)
{
    for (Cell from = scenario->start; from <= scenario->board.last; from++) {
        const Cell to = random_between(seed, scenario->start, scenario->board.last);
        if (to != from && random_between(seed, 0, 4) == 0) {
            scenario_add_link(scenario, (Link){from, to});
        }
    }
}

/* A form that lists its ladders before its snakes reads back in that order. */
static void put_ladders_first(Scenario *scenario)
{
    size_t ladders = 0;
    for (size_t i = 0; i < scenario->link_count; i++) {
        const Link link = scenario->links[i];
        if (link.to > link.from) {
            scenario->links[i] = scenario->links[ladders];
            scenario->links[ladders++] = link;
        }
    }
}

static void add_moves(Scenario *scenario, uint64_t *seed)
{
    const char *symbols = scenario->puzzle->moves.symbols;
    int32_t time = -1;
    for (int32_t left = random_between(seed, 0, 60); left > 0; left--) {
        time += random_between(seed, 1, 3);
        const Move move = symbols[random_between(seed, 0, (int32_t)strlen(symbols) - 1)];
        scenario_add_move(scenario, move, time);
    }
}

static void fill(Scenario *scenario, uint64_t *seed)
{
    choose_rules(scenario, seed);
    if (scenario->puzzle->tile_count > 0) {
        scatter_tiles(scenario, seed);
    }
    if (scenario->puzzle->has_links && scenario->puzzle->sizing == SIZING_SQUARE) {
        const int32_t side = random_between(seed, 2, 12);
        scenario_set_size(scenario, side, side);
        scatter_links(scenario, seed);
    } else if (scenario->puzzle->has_links) {
        scatter_links(scenario, seed);
        put_ladders_first(scenario);
    }
    if (scenario->puzzle->has_free_start) {
        scenario->start = random_between(seed, scenario->board.first, scenario->board.last);
    }
    if (!scenario->puzzle->moves.chosen) {
        add_moves(scenario, seed);
    }
}

Scenario random_scenario(const Puzzle *puzzle, uint64_t *seed)
{
    for (int attempt = 0;; attempt++) {
        assert_true(attempt < MAX_ATTEMPTS);
        Scenario scenario;
        Fault fault;
        scenario_init(&scenario, puzzle);
        fill(&scenario, seed);
        if (scenario_validate(&scenario, &fault)) {
            return scenario;
        }
        scenario_free(&scenario);
    }
}
