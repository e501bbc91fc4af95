#include "serpentine/judge/test_set.h"

#include "serpentine/core/generate.h"
#include "serpentine/core/memory.h"

#include <assert.h>
#include <stdlib.h>

/* Goes through the targets in a fixed order, naming each and noting those that a scenario has. */
typedef struct {
    Target *targets;
    size_t count;
    uint32_t hits;
} Checklist;

static void check(Checklist *list, Phrase name, bool is_hit)
{
    assert(list->count < MAX_TARGETS);
    list->targets[list->count].name = name;
    list->hits |= is_hit ? 1U << list->count : 0U;
    list->count++;
}

static void check_range(Checklist *list, Range range, int64_t value, const char *noun)
{
    if (range.max > 0) {
        check(list, counted(range.min, noun), value == range.min);
        check(list, counted(range.max, noun), value == range.max);
    }
}

static void check_time(Checklist *list, const Scenario *scenario, size_t move, int32_t time)
{
    Phrase name;
    format_into(name.text, sizeof name.text, "a %s at time %d", scenario->puzzle->moves.noun, time);
    check(list, name, move < scenario->move_count && scenario->times[move] == time);
}

static void check_game(Checklist *list, const Scenario *scenario)
{
    const Puzzle *puzzle = scenario->puzzle;
    Solution solution = solution_of(scenario);
    Phrase name;
    for (size_t i = 0; i < puzzle->situation_count; i++) {
        format_into(name.text, sizeof name.text, "%s", puzzle->situations[i].name);
        check(list, name, (solution.situations & (1U << i)) != 0);
    }
    format_into(name.text, sizeof name.text, "%ss run out",
                puzzle->moves.timed ? "tick" : puzzle->moves.noun);
    check(list, name, solution.state.outcome == OUTCOME_SPENT);
    solution_free(&solution);
}

static uint32_t targets_of(TestSet *set, const Scenario *scenario)
{
    const Statement *limits = &scenario->puzzle->statement;
    Checklist list = {.targets = set->targets};
    check_game(&list, scenario);
    check_range(&list, limits->rows, scenario->board.rows, "row");
    check_range(&list, limits->cols, scenario->board.cols, "column");
    check_range(&list, generated_link_range(scenario), (int64_t)scenario->link_count, "jump");
    check_range(&list, generated_move_range(scenario), (int64_t)scenario->move_count,
                scenario->puzzle->moves.noun);
    if (limits->times.max > 0) {
        check_time(&list, scenario, 0, limits->times.min);
        check_time(&list, scenario, scenario->move_count - 1, limits->times.max);
    }
    set->target_count = list.count;
    return list.hits;
}

static size_t count_bits(uint32_t bits)
{
    size_t count = 0;
    for (; bits != 0; bits &= bits - 1) {
        count++;
    }
    return count;
}

/* The edge case that adds most, or NULL if none adds anything. */
static TestCase *most_useful(const TestSet *set, uint32_t covered)
{
    TestCase *best = NULL;
    size_t best_gain = 0;
    for (size_t i = 0; i < set->edge_count; i++) {
        const size_t gain = count_bits(set->edges[i].targets & ~covered);
        if (gain > best_gain) {
            best = &set->edges[i];
            best_gain = gain;
        }
    }
    return best;
}

static void choose(TestSet *set, TestCase *edge)
{
    if (!edge->is_chosen && set->chosen_count < set->count) {
        edge->is_chosen = true;
        set->chosen_count++;
    }
}

/* If there is no room for them all, those that cover most come first. */
static void choose_edges(TestSet *set)
{
    uint32_t covered = 0;
    for (TestCase *edge; (edge = most_useful(set, covered)) != NULL; set->needed++) {
        choose(set, edge);
        covered |= edge->targets;
    }
    for (size_t i = 0; i < set->edge_count; i++) {
        choose(set, &set->edges[i]);
    }
    for (size_t i = 0; i < set->target_count; i++) {
        set->targets[i].is_possible = (covered & (1U << i)) != 0;
    }
}

void test_set_init(TestSet *set, const Scenario *model, Pins pins, uint64_t seed, size_t count)
{
    *set = (TestSet){
        .series = {.model = model, .pins = pins, .tolerated = DOUBT_ANY_RULE, .random = {seed}},
        .count = count,
    };
    size_t capacity = 0;
    for (TestCase edge = {0}; series_next_edge(&set->series, &edge.scenario, &edge.name);) {
        edge.targets = targets_of(set, &edge.scenario);
        set->edges = memory_reserve(set->edges, &capacity, set->edge_count + 1, sizeof edge);
        set->edges[set->edge_count++] = edge;
    }
    choose_edges(set);
}

void test_set_free(TestSet *set)
{
    for (size_t i = 0; i < set->edge_count; i++) {
        scenario_free(&set->edges[i].scenario);
    }
    free(set->edges);
    series_free(&set->series);
    *set = (TestSet){0};
}

static bool make_case(TestSet *set, TestCase *test)
{
    while (set->next_edge < set->edge_count) {
        const TestCase *edge = &set->edges[set->next_edge++];
        if (edge->is_chosen) {
            *test = *edge;
            scenario_copy(&test->scenario, &edge->scenario);
            return true;
        }
    }
    *test = (TestCase){.name = {"random"}};
    if (!series_next_random(&set->series, set->made - set->chosen_count,
                            set->count - set->chosen_count, &test->scenario)) {
        return false;
    }
    test->targets = targets_of(set, &test->scenario);
    return true;
}

bool test_set_next(TestSet *set, TestCase *test)
{
    if (set->made == set->count || !make_case(set, test)) {
        return false;
    }
    set->made++;
    for (size_t i = 0; i < set->target_count; i++) {
        Target *target = &set->targets[i];
        if ((test->targets & (1U << i)) != 0 && target->cases++ == 0) {
            target->first = set->made;
        }
    }
    return true;
}
