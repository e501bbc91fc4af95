#include "serpentine/judge/test_set.h"

#include "serpentine/core/generate.h"

#include <assert.h>

typedef struct {
    TestCase test;    /* with all the mistakes that it catches */
    uint32_t targets; /* a set of their indexes */
    bool is_chosen;
} Edge;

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
        if ((puzzle->statement.rules_out & (1U << i)) == 0) {
            format_into(name.text, sizeof name.text, "%s", puzzle->situations[i].name);
            check(list, name, (solution.situations & (1U << i)) != 0);
        }
    }
    if (puzzle_can_run_out(puzzle)) {
        format_into(name.text, sizeof name.text, "%ss run out",
                    puzzle->moves.timed ? "tick" : puzzle->moves.noun);
        check(list, name, solution.state.outcome == OUTCOME_SPENT);
    }
    solution_free(&solution);
}

static void check_tiles(Checklist *list, const Scenario *scenario)
{
    int64_t count = 0;
    for (Cell cell = 0; cell <= scenario->board.last; cell++) {
        count += scenario->tiles[cell] != 0;
    }
    check_range(list, scenario->puzzle->statement.tiles, count, scenario->puzzle->tiles[1].name);
}

static uint32_t targets_of(TestSet *set, const Scenario *scenario)
{
    const Statement *limits = &scenario->puzzle->statement;
    Checklist list = {.targets = set->targets};
    check_game(&list, scenario);
    check_range(&list, limits->rows, scenario->board.rows, "row");
    if (scenario->puzzle->sizing == SIZING_FREE) {
        check_range(&list, limits->cols, scenario->board.cols, "column");
    }
    if (limits->tiles.max > 0) {
        check_tiles(&list, scenario);
    }
    check_range(&list, limits->boards, (int64_t)scenario->earlier_count + 1, "board");
    check_range(&list, set->links, (int64_t)scenario->link_count, "jump");
    check_range(&list, generated_move_range(scenario), (int64_t)scenario->move_count,
                scenario->puzzle->moves.noun);
    if (limits->times.max > 0) {
        check_time(&list, scenario, 0, limits->times.min);
        check_time(&list, scenario, scenario->move_count - 1, limits->times.max);
    }
    set->target_count = list.count;
    return list.hits;
}

static Edge *edge_at(const TestSet *set, size_t index)
{
    return &g_array_index(set->edges, Edge, index);
}

/* The edge case that adds most, or NULL if none adds anything. */
static Edge *most_useful(const TestSet *set, uint32_t covered)
{
    Edge *best = NULL;
    size_t best_gain = 0;
    for (size_t i = 0; i < set->edges->len; i++) {
        const size_t gain =
            count_bits(edge_at(set, i)->targets & ~covered) +
            mistakes_count(mistakes_minus(edge_at(set, i)->test.caught, set->catchable));
        if (gain > best_gain) {
            best = edge_at(set, i);
            best_gain = gain;
        }
    }
    return best;
}

static void choose(TestSet *set, Edge *edge)
{
    if (!edge->is_chosen && set->chosen_count < set->count) {
        edge->is_chosen = true;
        set->chosen_count++;
    }
}

/* If there is no room for them all, those that cover most come first, and then the longest. */
static void choose_edges(TestSet *set)
{
    uint32_t covered = 0;
    for (Edge *edge; (edge = most_useful(set, covered)) != NULL; set->needed++) {
        choose(set, edge);
        covered |= edge->targets;
        set->catchable = mistakes_plus(set->catchable, edge->test.caught);
    }
    for (size_t i = 0; i < set->edges->len; i++) {
        if (edge_at(set, i)->test.is_at_limit) {
            choose(set, edge_at(set, i));
        }
    }
    for (size_t i = 0; i < set->edges->len; i++) {
        choose(set, edge_at(set, i));
    }
    for (size_t i = 0; i < set->target_count; i++) {
        set->targets[i].is_possible = (covered & (1U << i)) != 0;
    }
}

static void edge_clear(void *edge)
{
    scenario_free(&((Edge *)edge)->test.scenario);
}

static Range largest_link_range(const Scenario *model)
{
    const Statement *limits = &model->puzzle->statement;
    Scenario largest;
    scenario_copy(&largest, model);
    if (model->puzzle->sizing != SIZING_FIXED) {
        scenario_set_size(&largest, limits->rows.max, limits->cols.max);
    }
    const Range links = generated_link_range(&largest);
    scenario_free(&largest);
    return links;
}

void test_set_init(TestSet *set, const Scenario *model, PinnedRules pinned, uint64_t seed,
                   size_t count)
{
    *set = (TestSet){
        .source = {.model = model,
                   .pinned = pinned,
                   .wanted = mistakes_all(model->puzzle),
                   .tolerated = EXCLUDE_OPEN_RULES | EXCLUDE_UNCLEAR_READING,
                   .random = {seed}},
        .edges = g_array_new(FALSE, FALSE, sizeof(Edge)),
        .links = largest_link_range(model),
        .count = count,
    };
    g_array_set_clear_func(set->edges, edge_clear);
    for (Edge edge = {0}; case_source_next(&set->source, 0, &edge.test);) {
        edge.targets = targets_of(set, &edge.test.scenario);
        edge.test.caught =
            mistakes_caught(&edge.test.scenario, pinned, mistakes_all(model->puzzle));
        g_array_append_val(set->edges, edge);
    }
    choose_edges(set);
}

void test_set_free(TestSet *set)
{
    g_clear_pointer(&set->edges, g_array_unref);
    case_source_free(&set->source);
    *set = (TestSet){0};
}

static bool make_case(TestSet *set, TestCase *test)
{
    while (set->next_edge < set->edges->len) {
        const Edge *edge = edge_at(set, set->next_edge++);
        if (edge->is_chosen) {
            *test = edge->test;
            scenario_copy(&test->scenario, &edge->test.scenario);
            return true;
        }
    }
    return case_source_next(&set->source, set->count - set->chosen_count, test);
}

bool test_set_next(TestSet *set, TestCase *test)
{
    if (set->made == set->count || !make_case(set, test)) {
        return false;
    }
    set->made++;
    const Mistakes missed = mistakes_minus(mistakes_all(test->scenario.puzzle), set->caught);
    set->caught =
        mistakes_plus(set->caught, mistakes_caught(&test->scenario, set->source.pinned, missed));
    const uint32_t targets = targets_of(set, &test->scenario);
    for (size_t i = 0; i < set->target_count; i++) {
        Target *target = &set->targets[i];
        if ((targets & (1U << i)) != 0 && target->cases++ == 0) {
            target->first = set->made;
        }
    }
    return true;
}
