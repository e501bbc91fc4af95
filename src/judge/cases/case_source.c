#include "serpentine/judge/case_source.h"

/* A recipe that keeps failing is given more room, one size every few attempts. */
enum { ATTEMPTS_PER_SIZE = 3, EDGE_ATTEMPTS = 400, AIMED_ATTEMPTS = 140, RANDOM_ATTEMPTS = 2000 };

enum { AIMED_PERCENT = 40, RUNS_OUT_PERCENT = 12, EXTREME_PERCENT = 22 };

enum { MOST_REMEMBERED = 2000000 };

/* ---- The cases met so far ---- */

/* FNV-1a of the judge's form. */
static guint64 fingerprint_of(const Scenario *scenario)
{
    g_autoptr(GString) text = g_string_new(NULL);
    scenario->puzzle->format(scenario, text);
    guint64 hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < text->len; i++) {
        hash = (hash ^ (unsigned char)text->str[i]) * 0x100000001B3U;
    }
    return hash;
}

bool seen_has(const Seen *seen, const Scenario *scenario)
{
    const guint64 fingerprint = fingerprint_of(scenario);
    return seen->fingerprints != NULL && g_hash_table_contains(seen->fingerprints, &fingerprint);
}

bool seen_add(Seen *seen, const Scenario *scenario)
{
    if (seen->fingerprints == NULL) {
        seen->fingerprints = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    }
    const guint64 fingerprint = fingerprint_of(scenario);
    if (g_hash_table_size(seen->fingerprints) == MOST_REMEMBERED) {
        return !g_hash_table_contains(seen->fingerprints, &fingerprint);
    }
    return g_hash_table_add(seen->fingerprints, g_memdup2(&fingerprint, sizeof fingerprint));
}

void seen_free(Seen *seen)
{
    g_clear_pointer(&seen->fingerprints, g_hash_table_unref);
}

/* ---- Edge cases ---- */

/* What a puzzle must let a scenario choose, for an edge case to mean anything. */
enum { NEEDS_MOVES = 1U << 0, NEEDS_SIZE = 1U << 1, NEEDS_SHAPE = 1U << 2, NEEDS_EMPTY = 1U << 3 };

typedef struct {
    const char *name;
    Recipe recipe;
    unsigned needs;
} EdgeCase;

static const EdgeCase small_cases[] = {
    {"the least of everything",
     {.rows = AMOUNT_LEAST, .cols = AMOUNT_LEAST, .clutter = AMOUNT_LEAST, .moves = AMOUNT_LEAST},
     0},
    {"an empty board", {.clutter = AMOUNT_LEAST}, NEEDS_EMPTY},
    {"a single move", {.moves = AMOUNT_LEAST}, NEEDS_MOVES},
    {"a game that runs out", {.ending = OUTCOME_SPENT}, NEEDS_MOVES},
};

static const EdgeCase large_cases[] = {
    {"a crowded board", {.clutter = AMOUNT_MOST}, 0},
    {"the flattest board", {.rows = AMOUNT_LEAST, .cols = AMOUNT_MOST}, NEEDS_SHAPE},
    {"the narrowest board", {.rows = AMOUNT_MOST, .cols = AMOUNT_LEAST}, NEEDS_SHAPE},
    {"the most moves", {.moves = AMOUNT_MOST}, NEEDS_MOVES},
    {"the longest game", {.moves = AMOUNT_MOST, .ending = OUTCOME_SPENT}, NEEDS_MOVES},
    {"a finish on the last move",
     {.rows = AMOUNT_MOST, .cols = AMOUNT_MOST, .moves = AMOUNT_MOST, .ending = OUTCOME_GOAL},
     NEEDS_MOVES},
    {"the largest empty board",
     {.rows = AMOUNT_MOST, .cols = AMOUNT_MOST, .clutter = AMOUNT_LEAST},
     NEEDS_SIZE | NEEDS_EMPTY},
    {"the largest board",
     {.size = MAX_RECIPE_SIZE, .rows = AMOUNT_MOST, .cols = AMOUNT_MOST},
     NEEDS_SIZE},
    {"the most of everything",
     {.rows = AMOUNT_MOST, .cols = AMOUNT_MOST, .clutter = AMOUNT_MOST, .moves = AMOUNT_MOST},
     0},
};

static bool is_possible(const Puzzle *puzzle, const EdgeCase *edge)
{
    const unsigned has = (puzzle->moves.chosen ? 0U : NEEDS_MOVES) |
                         (puzzle->sizing == SIZING_FIXED ? 0U : NEEDS_SIZE) |
                         (puzzle->sizing == SIZING_FREE ? NEEDS_SHAPE : 0U) |
                         (puzzle->statement.links.min > 0 ? 0U : NEEDS_EMPTY);
    const Outcome ending = edge->recipe.ending;
    return (edge->needs & ~has) == 0 && (edge->recipe.aim & puzzle->statement.rules_out) == 0 &&
           (ending == OUTCOME_RUNNING || puzzle->outcomes[ending] != NULL);
}

/* Between the small and the large ones comes a case for each of the puzzle's situations, and after
 * them its own extremes. */
static bool find_edge_case(const Puzzle *puzzle, size_t index, EdgeCase *edge)
{
    const size_t first_large = G_N_ELEMENTS(small_cases) + puzzle->situation_count;
    const size_t first_extreme = first_large + G_N_ELEMENTS(large_cases);
    if (index < G_N_ELEMENTS(small_cases)) {
        *edge = small_cases[index];
    } else if (index < first_large) {
        const int situation = (int)(index - G_N_ELEMENTS(small_cases));
        *edge = (EdgeCase){
            puzzle->situations[situation].name, {.aim = situation_if(true, situation)}, 0};
    } else if (index < first_extreme) {
        *edge = large_cases[index - first_large];
    } else if (index < first_extreme + MAX_EXTREMES &&
               puzzle->extremes[index - first_extreme].name != NULL) {
        const Extreme *extreme = &puzzle->extremes[index - first_extreme];
        *edge = (EdgeCase){extreme->name, {.extreme = extreme}, 0};
    } else {
        return false;
    }
    return true;
}

static bool make(CaseSource *source, Recipe recipe, int attempts, Exclusions tolerated,
                 Scenario *scenario)
{
    scenario_copy(scenario, source->model);
    for (int attempt = 1; attempt <= attempts; attempt++) {
        if (generate_attempt(scenario, &source->random, &recipe) &&
            (exclusions_of(scenario, source->pinned) & ~(source->allowed | tolerated)) == 0 &&
            seen_add(&source->seen, scenario)) {
            return true;
        }
        if (attempt % ATTEMPTS_PER_SIZE == 0 && recipe.size < MAX_RECIPE_SIZE) {
            recipe.size++;
        }
    }
    scenario_free(scenario);
    return false;
}

bool case_source_make(CaseSource *source, Recipe recipe, Scenario *scenario)
{
    return make(source, recipe, 2 * ATTEMPTS_PER_SIZE, 0, scenario);
}

static bool next_edge(CaseSource *source, TestCase *test)
{
    for (EdgeCase edge; find_edge_case(source->model->puzzle, source->edges_tried, &edge);) {
        source->edges_tried++;
        if (!is_possible(source->model->puzzle, &edge)) {
            continue;
        }
        *test = (TestCase){.is_at_limit = edge.recipe.extreme != NULL ||
                                          recipe_takes_every_move(&edge.recipe)};
        format_into(test->name.text, sizeof test->name.text, "%s", edge.name);
        /* Some situations cannot happen under the rules, and every attempt at those is lost. */
        const int attempts = edge.recipe.aim != 0 ? AIMED_ATTEMPTS : EDGE_ATTEMPTS;
        const bool is_made = make(source, edge.recipe, attempts, 0, &test->scenario);
        source->reachable |= is_made ? edge.recipe.aim : 0;
        if (is_made || (source->tolerated != 0 &&
                        make(source, edge.recipe, attempts, source->tolerated, &test->scenario))) {
            test->caught = mistakes_caught(&test->scenario, source->pinned, source->wanted);
            source->caught = mistakes_plus(source->caught, test->caught);
            if (is_made || exclusions_of(&test->scenario, source->pinned) == 0) {
                source->wanted = mistakes_minus(source->wanted, test->caught);
            }
            return true;
        }
    }
    return false;
}

bool smallest_case(const Puzzle *puzzle, Scenario *scenario)
{
    Scenario model;
    scenario_init(&model, puzzle);
    CaseSource source = {.model = &model};
    TestCase test = {0};
    const bool is_made = next_edge(&source, &test);
    *scenario = test.scenario;
    case_source_free(&source);
    scenario_free(&model);
    return is_made;
}

/* ---- Random cases ---- */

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

bool case_source_draw(CaseSource *source, size_t index, size_t count, Scenario *scenario)
{
    Random *random = &source->random;
    const Recipe plain = {.size = size_at(index, count)};
    Recipe recipe = plain;
    recipe.rows = choose_amount(random, recipe.size, EXTREME_PERCENT);
    recipe.cols =
        choose_amount(random, recipe.size, (recipe.rows == AMOUNT_MOST ? 2 : 1) * EXTREME_PERCENT);
    recipe.clutter = choose_amount(random, recipe.size, EXTREME_PERCENT / 3);
    recipe.moves = choose_amount(random, recipe.size, EXTREME_PERCENT / 3);
    if (puzzle_can_run_out(source->model->puzzle) && random_chance(random, RUNS_OUT_PERCENT)) {
        recipe.ending = OUTCOME_SPENT;
    } else if (random_chance(random, AIMED_PERCENT)) {
        const int32_t last = (int32_t)source->model->puzzle->situation_count - 1;
        recipe.aim = situation_if(true, random_in(random, 0, last)) & source->reachable;
    }
    return make(source, recipe, AIMED_ATTEMPTS, 0, scenario) ||
           make(source, plain, RANDOM_ATTEMPTS, 0, scenario);
}

/* ---- Cases that catch mistakes ---- */

/* Each round draws a hand of cases of one size, and keeps the best. The sizes sweep up and start
 * again. Most mistakes fall in the first rounds; only one that cannot show uses them all. */
enum { HAND = 24, ROUNDS_PER_SWEEP = 16, MOST_ROUNDS = 32 };

Mistakes mistakes_caught(const Scenario *scenario, PinnedRules pinned, Mistakes among)
{
    if (!mistakes_any(among)) {
        return among;
    }
    g_autofree char *right = solution_of(scenario).answer;
    g_autoptr(GArray) others = other_answers(scenario, pinned, right);
    Mistakes caught = NO_MISTAKES;
    for (size_t i = 0; mistakes_next(among, &i); i++) {
        const Solution solution = mistaken_solution(scenario, mistakes_only(i));
        g_autofree char *wrong = solution.answer;
        if (solution.state.outcome == OUTCOME_UNDEFINED) {
            continue;
        }
        if (wrong == NULL || (!answers_match(right, wrong, COMPARE_LINES, NULL) &&
                              other_answers_find(others, wrong, COMPARE_LINES) == NULL)) {
            mistakes_add(&caught, i);
        }
    }
    return caught;
}

/* The one that catches most of them, or NULL if none catches any. */
static const TestCase *best_of(const TestCase *hand, size_t count, Mistakes wanted)
{
    const TestCase *best = NULL;
    size_t best_gain = 0;
    for (size_t i = 0; i < count; i++) {
        const size_t gain = mistakes_count(mistakes_common(hand[i].caught, wanted));
        if (gain > best_gain) {
            best = &hand[i];
            best_gain = gain;
        }
    }
    return best;
}

Situations situations_of(const Scenario *scenario)
{
    g_auto(Solution) solution = solution_of(scenario);
    return solution.situations;
}

/* It aims only at what it has met, since aiming at the impossible is dear. Returns false if the
 * rules leave so few cases that they have all been tried. */
static bool play_round(CaseSource *source, size_t round, GArray *aimed)
{
    TestCase hand[HAND];
    size_t count = 0;
    while (count < HAND && case_source_draw(source, round % ROUNDS_PER_SWEEP, ROUNDS_PER_SWEEP,
                                            &hand[count].scenario)) {
        hand[count].caught = mistakes_caught(&hand[count].scenario, source->pinned, source->wanted);
        source->reachable |= situations_of(&hand[count].scenario);
        count++;
    }
    for (const TestCase *best; (best = best_of(hand, count, source->wanted)) != NULL;) {
        TestCase kept = {.kind = CASE_AIMED,
                         .caught = mistakes_common(best->caught, source->wanted)};
        size_t first = 0;
        mistakes_next(kept.caught, &first);
        format_into(kept.name.text, sizeof kept.name.text, "against %s",
                    mistake_at(source->model->puzzle, first)->id);
        scenario_copy(&kept.scenario, &best->scenario);
        g_array_append_val(aimed, kept);
        source->wanted = mistakes_minus(source->wanted, kept.caught);
    }
    for (size_t i = 0; i < count; i++) {
        scenario_free(&hand[i].scenario);
    }
    return count == HAND;
}

/* The many cases that it passes over come from a source of their own, so that they stay new. */
static void aim(CaseSource *source, Exclusions allowed, Mistakes wanted)
{
    CaseSource draws = {source->model, source->pinned, allowed, .wanted = wanted,
                        .random = {~source->random.state}};
    for (size_t round = 0; round < MOST_ROUNDS && mistakes_any(draws.wanted); round++) {
        if (!play_round(&draws, round, source->aimed)) {
            break;
        }
    }
    source->wanted = mistakes_minus(source->wanted, mistakes_minus(wanted, draws.wanted));
    case_source_free(&draws);
}

static void test_case_clear(void *test)
{
    scenario_free(&((TestCase *)test)->scenario);
}

GArray *test_cases_new(void)
{
    GArray *cases = g_array_new(FALSE, FALSE, sizeof(TestCase));
    g_array_set_clear_func(cases, test_case_clear);
    return cases;
}

static bool next_aimed(CaseSource *source, TestCase *test)
{
    if (source->aimed == NULL) {
        source->aimed = test_cases_new();
        aim(source, source->allowed, source->wanted);
        if (source->tolerated != 0) {
            aim(source, source->tolerated, mistakes_minus(source->wanted, source->caught));
        }
    }
    if (source->aimed->len == 0) {
        return false;
    }
    TestCase *first = &g_array_index(source->aimed, TestCase, 0);
    *test = *first;
    first->scenario = (Scenario){0};
    g_array_remove_index(source->aimed, 0);
    seen_add(&source->seen, &test->scenario);
    return true;
}

/* ---- The order ---- */

CaseSource case_source_for_runs(const Scenario *model, PinnedRules pinned, uint64_t seed)
{
    return (CaseSource){model, pinned, EXCLUDE_OPEN_RULES, .wanted = mistakes_all(model->puzzle),
                        .random = {seed}};
}

void case_source_free(CaseSource *source)
{
    g_clear_pointer(&source->aimed, g_array_unref);
    seen_free(&source->seen);
}

bool case_source_next(CaseSource *source, size_t randoms, TestCase *test)
{
    if (next_edge(source, test) || next_aimed(source, test)) {
        return true;
    }
    *test = (TestCase){.kind = CASE_RANDOM, .name = {"random"}};
    const bool is_drawn = randoms > 0 && case_source_draw(source, source->randoms % randoms,
                                                          randoms, &test->scenario);
    source->randoms += is_drawn;
    return is_drawn;
}

void case_source_pin(CaseSource *source, PinnedRules pinned)
{
    source->pinned |= pinned;
    g_clear_pointer(&source->aimed, g_array_unref);
}
