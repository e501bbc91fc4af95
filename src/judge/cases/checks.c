#include "serpentine/judge/checks.h"

#include "serpentine/core/trace.h"

/* For a check whose cases are rare. */
enum { MOST_DRAWS = 3000 };

/* Up to these, nothing is large, whatever its limit. */
enum { SMALL_SIZE = 30, SMALL_COUNT = 12, SMALL_TIME = 100 };

const Check *check_at(const Puzzle *puzzle, size_t index)
{
    static const Check limits = {.id = "limits", .text = "Copes with the largest cases"};
    return index < puzzle->check_count ? &puzzle->checks[index] : &limits;
}

/* ---- Which check a case belongs to ---- */

static bool is_past_half(size_t count, Range range)
{
    return count > SMALL_COUNT && 2 * count > (size_t)range.max;
}

static bool is_large(const Scenario *scenario)
{
    const Puzzle *puzzle = scenario->puzzle;
    const Board *board = &scenario->board;
    return (puzzle->sizing != SIZING_FIXED &&
            (is_past_half((size_t)board->rows, puzzle->statement.rows) ||
             is_past_half((size_t)board->cols, puzzle->statement.cols))) ||
           is_past_half(scenario->move_count, generated_move_range(scenario)) ||
           (scenario->times != NULL && scenario->move_count > 0 &&
            scenario->times[scenario->move_count - 1] >
                MAX(SMALL_TIME, puzzle->statement.times.max / 2)) ||
           is_past_half(scenario->link_count, generated_link_range(scenario));
}

static bool shows(const Trace *trace, const char *answer, const Check *check)
{
    const Scenario *scenario = trace->scenario;
    if (check->catches != NULL) {
        const Mistakes mistake = mistakes_only(mistake_find(scenario->puzzle, check->catches));
        g_autofree char *wrong = mistaken_solution(scenario, mistake).answer;
        return g_strcmp0(wrong, answer) != 0;
    }
    size_t steps = 0;
    for (size_t i = 0; i < trace->count; i++) {
        steps += (trace->steps[i].situations & check->situations) != 0;
    }
    return steps >= check->steps;
}

size_t check_of(const Scenario *scenario)
{
    const Puzzle *puzzle = scenario->puzzle;
    if (puzzle->check_count == 0 || is_large(scenario)) {
        return puzzle->check_count;
    }
    g_autofree char *answer = solution_of(scenario).answer;
    Trace trace;
    trace_init(&trace, scenario);
    size_t index = puzzle->check_count - 1;
    while (index > 0 && !shows(&trace, answer, &puzzle->checks[index])) {
        index--;
    }
    trace_free(&trace);
    return index;
}

/* ---- Cases for the checks ---- */

bool check_draw(CaseSource *source, size_t index, Scenario *scenario)
{
    const Puzzle *puzzle = source->model->puzzle;
    Random *random = &source->random;
    if (index == puzzle->check_count) {
        return case_source_draw(source, (size_t)random_in(random, 0, MAX_RECIPE_SIZE),
                                MAX_RECIPE_SIZE, scenario);
    }
    /* It aims at the first of its situations that the rules in force allow. */
    const Situations wanted = puzzle->checks[index].situations;
    const Situations possible = wanted & source->reachable;
    if (wanted != 0 && possible == 0) {
        return false;
    }
    Recipe recipe = {.size = random_low(random, 0, SMALL_SIZE),
                     .aim = possible & (Situations)-possible};
    recipe.clutter = random_chance(random, 25) ? AMOUNT_LEAST : AMOUNT_ANY;
    recipe.moves = random_chance(random, 10) ? AMOUNT_LEAST : AMOUNT_ANY;
    recipe.ending =
        puzzle_can_run_out(puzzle) && random_chance(random, 25) ? OUTCOME_SPENT : OUTCOME_RUNNING;
    if (recipe.ending == OUTCOME_SPENT && puzzle->moves.timed) {
        recipe.size = SMALL_SIZE; /* it takes room to last until time is up */
    }
    return case_source_make(source, recipe, scenario);
}

/* A case is ranked by how many of its check came before it. */
typedef struct {
    GArray *cases;
    size_t counts[MAX_CHECKS];
} Piles;

static void add_to_pile(Piles *piles, TestCase test)
{
    test.rank = piles->counts[test.check]++;
    g_array_append_val(piles->cases, test);
}

static void fill_up(Piles *piles, CaseSource *source)
{
    const size_t small_checks = source->model->puzzle->check_count;
    for (size_t turn = 0; turn < MOST_DRAWS * small_checks; turn++) {
        TestCase test = {.kind = CASE_CHECK};
        if (piles->counts[turn % small_checks] < CASES_A_CHECK &&
            check_draw(source, turn % small_checks, &test.scenario)) {
            test.check = check_of(&test.scenario);
            if (test.check < small_checks && piles->counts[test.check] < CASES_A_CHECK) {
                add_to_pile(piles, test);
            } else {
                scenario_free(&test.scenario);
            }
        }
    }
}

static int in_turns(const void *a, const void *b)
{
    const TestCase *first = a;
    const TestCase *second = b;
    return (int)(first->rank * MAX_CHECKS + first->check) -
           (int)(second->rank * MAX_CHECKS + second->check);
}

GArray *check_cases(CaseSource *source)
{
    Piles piles = {test_cases_new(), {0}};
    for (TestCase test; case_source_next(source, 0, &test);) {
        test.check = check_of(&test.scenario);
        add_to_pile(&piles, test);
    }
    fill_up(&piles, source);
    g_array_sort(piles.cases, in_turns);
    return piles.cases;
}

/* ---- How a program does ---- */

size_t tallies_first_failed(const Tallies *tallies)
{
    for (size_t i = 0; i < MAX_CHECKS; i++) {
        if (tallies->items[i].failed > 0) {
            return i;
        }
    }
    return NOWHERE;
}

Tallies tallies_up_to_failure(Tallies tallies)
{
    for (size_t i = MAX_CHECKS - 1; i > tallies_first_failed(&tallies); i--) {
        tallies.items[i] = (Tally){0};
    }
    return tallies;
}

char *tally_describe(const Tally *tally, const Check *check)
{
    if (tally->failed == 0) {
        return g_strdup(check->text);
    }
    const bool is_one = tally->failed == 1;
    const char *lead = is_one ? ", " : ", each ";
    return g_strdup_printf("%s: %zu of %zu %s%s%s", check->text, tally->failed,
                           tally->passed + tally->failed, is_one ? "fails" : "fail",
                           *tally->pattern.text == '\0' ? "" : lead, tally->pattern.text);
}
