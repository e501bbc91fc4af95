#include "serpentine/core/generate.h"
#include "serpentine/core/mistake.h"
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

/* A mistake that hardly ever shows could not be proven. */
static void assert_each_shows(const Puzzle *puzzle)
{
    const Mistakes all = mistakes_all(puzzle);
    size_t showings[MAX_MISTAKES] = {0};
    Random random = {7};
    Scenario scenario;
    scenario_init(&scenario, puzzle);
    for (int round = 0; round < CASES; round++) {
        const Recipe recipe = {.size = random_low(&random, 0, MAX_RECIPE_SIZE)};
        assert_true(generate_attempt(&scenario, &random, &recipe));
        g_autofree char *right = solution_of(&scenario).answer;
        for (size_t i = 0; mistakes_next(all, &i); i++) {
            Solution wrong = mistaken_solution(&scenario, mistakes_only(i));
            showings[i] +=
                wrong.state.outcome != OUTCOME_UNDEFINED && g_strcmp0(wrong.answer, right) != 0;
            solution_free(&wrong);
        }
    }
    scenario_free(&scenario);
    for (size_t i = 0; mistakes_next(all, &i); i++) {
        if (showings[i] < LEAST_SHOWINGS) {
            fail_msg("%s shows on only %zu cases", mistake_at(puzzle, i)->id, showings[i]);
        }
    }
}

TEST(generated_cases_often_show_each_mistake)
{
    skip_sweep();
    for (size_t form = 0; form < G_N_ELEMENTS(forms); form++) {
        assert_each_shows(puzzle_of_form(form));
    }
}

TEST(a_form_lists_only_the_mistakes_that_its_programs_can_make)
{
    assert_true(mistake_find(puzzle_of_form(0), "mirrored") != NOWHERE);
    assert_true(mistake_find(puzzle_of_form(1), "mirrored") == NOWHERE);
    assert_true(mistake_find(puzzle_of_form(1), "keeps-jumps") == NOWHERE);
    assert_true(mistake_find(puzzle_of_form(2), "keeps-jumps") != NOWHERE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_is_undefined_if_any_of_its_boards_is),
        cmocka_unit_test(generated_cases_often_show_each_mistake),
        cmocka_unit_test(a_form_lists_only_the_mistakes_that_its_programs_can_make),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
