#include "serpentine/core/generate.h"
#include "serpentine/core/mistake.h"
#include "serpentine/core/trace.h"
#include "serpentine/puzzles/registry.h"
#include "support/cases.h"
#include "support/testing.h"

#include <string.h>

enum { CASES = 1200, LEAST_SHOWINGS = CASES / 200 };

static const char *const forms[] = {"shortest-matrix", "shortest-pairs", "shortest-batch"};

static const Puzzle *puzzle_of_form(size_t form)
{
    return registry_find(&builtin_puzzles, forms[form], strlen(forms[form]));
}

TEST(a_run_is_undefined_if_any_of_its_boards_is)
{
    const LoadOptions options = {.registry = &builtin_puzzles, .joins_boards = true};
    Case loaded = reader_take_first(
        reader_open_string("2\n1\n2 100\n1\n50 40\n1\n2 30\n1\n50 40\n", &options));
    const size_t mistake = mistake_find(loaded.scenario.puzzle, "jump-ends-late");
    Solution solution = mistaken_solution(&loaded.scenario, mistakes_only(mistake));
    assert_int_equal(solution.state.outcome, OUTCOME_UNDEFINED);
    solution_free(&solution);
    case_free(&loaded);
}

/* Gives each mistake's answers to many generated cases, and counts those that are wrong. */
static void answer_generated_cases(const Puzzle *puzzle, GString **answers, size_t *showings)
{
    Random random = {7};
    Scenario scenario;
    scenario_init(&scenario, puzzle);
    for (int round = 0; round < CASES; round++) {
        const Recipe recipe = {.size = random_low(&random, 0, MAX_RECIPE_SIZE)};
        assert_true(generate_attempt(&scenario, &random, &recipe));
        g_autofree char *right = mistaken_answer(&scenario, NO_MISTAKES);
        for (size_t i = 0; i < puzzle->mistakes->count; i++) {
            Solution wrong = mistaken_solution(&scenario, mistakes_only(i));
            const Outcome outcome = wrong.state.outcome;
            showings[i] += outcome != OUTCOME_UNDEFINED && g_strcmp0(wrong.answer, right) != 0;
            g_string_append_printf(answers[i], "%s;",
                                   wrong.answer == NULL ? outcome_failure(outcome) : wrong.answer);
            solution_free(&wrong);
        }
    }
    scenario_free(&scenario);
}

static void check_list(const Puzzle *puzzle)
{
    const MistakeList *list = puzzle->mistakes;
    GString *answers[MAX_MISTAKES] = {0};
    size_t showings[MAX_MISTAKES] = {0};
    assert_in_range(list->count, 1, MAX_MISTAKES);
    for (size_t i = 0; i < list->count; i++) {
        answers[i] = g_string_new(NULL);
    }
    answer_generated_cases(puzzle, answers, showings);
    for (size_t i = list->count; i-- > 0;) {
        if (showings[i] < LEAST_SHOWINGS) {
            fail_msg("%s shows on only %zu cases", list->items[i].id, showings[i]);
        }
        for (size_t other = 0; other < i; other++) {
            if (g_string_equal(answers[i], answers[other])) {
                fail_msg("%s acts like %s", list->items[i].id, list->items[other].id);
            }
        }
        g_string_free(answers[i], TRUE);
    }
}

TEST(generated_cases_show_each_mistake_and_tell_it_from_the_others)
{
    skip_sweep();
    for (size_t form = 0; form < G_N_ELEMENTS(forms); form++) {
        check_list(puzzle_of_form(form));
    }
}

static void assert_ends_by_itself(const Scenario *scenario, Mistakes mistakes)
{
    Scenario wrong;
    scenario_copy_mistaken(&wrong, scenario, mistakes);
    Trace trace;
    trace_init(&trace, &wrong);
    assert_true(trace.outcome != OUTCOME_RUNNING && trace.outcome != OUTCOME_SPENT);
    assert_true(trace_story(&trace, trace.count - 1).action[0] != '\0');
    trace_free(&trace);
    scenario_free(&wrong);
}

TEST(any_two_mistakes_make_a_game_that_ends)
{
    Random random = {1};
    for (size_t form = 0; form < G_N_ELEMENTS(forms); form++) {
        const Puzzle *puzzle = puzzle_of_form(form);
        Scenario scenario;
        scenario_init(&scenario, puzzle);
        for (size_t first = 0; first < puzzle->mistakes->count; first++) {
            for (size_t second = 0; second <= first; second++) {
                const Mistakes both = mistakes_plus(mistakes_only(first), mistakes_only(second));
                generate_attempt(&scenario, &random, &(Recipe){0});
                if (mistakes_agree(puzzle, both)) {
                    assert_ends_by_itself(&scenario, both);
                }
            }
        }
        scenario_free(&scenario);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_is_undefined_if_any_of_its_boards_is),
        cmocka_unit_test(generated_cases_show_each_mistake_and_tell_it_from_the_others),
        cmocka_unit_test(any_two_mistakes_make_a_game_that_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
