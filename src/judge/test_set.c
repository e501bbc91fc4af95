#include "serpentine/judge/test_set.h"

#include "serpentine/core/generate.h"

#include <assert.h>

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

static TestCase *edge_at(const TestSet *set, size_t index)
{
    return &g_array_index(set->edges, TestCase, index);
}

/* The edge case that adds most, or NULL if none adds anything. */
static TestCase *most_useful(const TestSet *set, uint32_t covered)
{
    TestCase *best = NULL;
    size_t best_gain = 0;
    for (size_t i = 0; i < set->edges->len; i++) {
        const size_t gain = count_bits(edge_at(set, i)->targets & ~covered) +
                            mistakes_count(mistakes_minus(edge_at(set, i)->caught, set->catchable));
        if (gain > best_gain) {
            best = edge_at(set, i);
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

/* If there is no room for them all, those that cover most come first, and then the longest. */
static void choose_edges(TestSet *set)
{
    uint32_t covered = 0;
    for (TestCase *edge; (edge = most_useful(set, covered)) != NULL; set->needed++) {
        choose(set, edge);
        covered |= edge->targets;
        set->catchable = mistakes_plus(set->catchable, edge->caught);
    }
    for (size_t i = 0; i < set->edges->len; i++) {
        if (edge_at(set, i)->is_at_limit) {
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

static void test_case_clear(void *test)
{
    scenario_free(&((TestCase *)test)->scenario);
}

/* Takes over its scenario. Returns the mistakes that it catches. */
static Mistakes add_edge(TestSet *set, TestCase edge)
{
    const Mistakes all = mistakes_all(edge.scenario.puzzle);
    edge.targets = targets_of(set, &edge.scenario);
    edge.caught = mistakes_caught(&edge.scenario, set->generator.pins, all);
    g_array_append_val(set->edges, edge);
    return edge.caught;
}

/* Each is named after the first mistake that it is there for. Returns those still wanted. */
static Mistakes add_catching_cases(TestSet *set, Exclusions allowed, Mistakes wanted)
{
    CaseGenerator *generator = &set->generator;
    g_autoptr(GArray) cases =
        catching_cases(generator->model, generator->pins, allowed, generator->random.state, wanted);
    for (guint i = 0; i < cases->len; i++) {
        const CatchingCase *catching = &g_array_index(cases, CatchingCase, i);
        size_t first = 0;
        while (!mistakes_has(catching->caught, first)) {
            first++;
        }
        if (seen_add(&generator->seen, &catching->scenario)) {
            TestCase edge = {0};
            format_into(edge.name.text, sizeof edge.name.text, "against %s",
                        mistake_at(generator->model->puzzle, first)->id);
            scenario_copy(&edge.scenario, &catching->scenario);
            wanted = mistakes_minus(wanted, add_edge(set, edge));
        }
    }
    return wanted;
}

/* A case that turns on an open rule is the last resort against a mistake. */
static void add_edges(TestSet *set)
{
    Mistakes wanted = mistakes_all(set->generator.model->puzzle);
    Mistakes caught_by_any = NO_MISTAKES;
    for (TestCase edge = {0}; generator_next_edge(&set->generator, &edge.scenario, &edge.name);) {
        const bool is_fair = exclusions_of(&edge.scenario, set->generator.pins) == 0;
        edge.is_at_limit = set->generator.is_at_limit;
        const Mistakes caught = add_edge(set, edge);
        wanted = is_fair ? mistakes_minus(wanted, caught) : wanted;
        caught_by_any = mistakes_plus(caught_by_any, caught);
    }
    wanted = add_catching_cases(set, 0, wanted);
    add_catching_cases(set, set->generator.tolerated, mistakes_minus(wanted, caught_by_any));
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

void test_set_init(TestSet *set, const Scenario *model, Pins pins, uint64_t seed, size_t count)
{
    *set = (TestSet){
        .generator = {.model = model,
                      .pins = pins,
                      .tolerated = EXCLUDE_OPEN_RULES | EXCLUDE_UNCLEAR_READING,
                      .random = {seed}},
        .edges = g_array_new(FALSE, FALSE, sizeof(TestCase)),
        .links = largest_link_range(model),
        .count = count,
    };
    g_array_set_clear_func(set->edges, test_case_clear);
    add_edges(set);
    choose_edges(set);
}

void test_set_free(TestSet *set)
{
    g_clear_pointer(&set->edges, g_array_unref);
    generator_free(&set->generator);
    *set = (TestSet){0};
}

static bool make_case(TestSet *set, TestCase *test)
{
    while (set->next_edge < set->edges->len) {
        const TestCase *edge = edge_at(set, set->next_edge++);
        if (edge->is_chosen) {
            *test = *edge;
            scenario_copy(&test->scenario, &edge->scenario);
            return true;
        }
    }
    *test = (TestCase){.name = {"random"}};
    if (!generator_next_random(&set->generator, set->made - set->chosen_count,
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
    const Mistakes missed = mistakes_minus(mistakes_all(test->scenario.puzzle), set->caught);
    if (mistakes_any(missed)) {
        set->caught = mistakes_plus(set->caught,
                                    mistakes_caught(&test->scenario, set->generator.pins, missed));
    }
    for (size_t i = 0; i < set->target_count; i++) {
        Target *target = &set->targets[i];
        if ((test->targets & (1U << i)) != 0 && target->cases++ == 0) {
            target->first = set->made;
        }
    }
    return true;
}
