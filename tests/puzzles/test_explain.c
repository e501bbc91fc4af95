#include "serpentine/core/explanation.h"
#include "support/cases.h"
#include "support/testing.h"

/* The pawn stands on (2, 2), (2, 3) and (1, 3), and the fourth throw finishes. */
#define ZIGZAG "2 3\n* * *\n* * *\n1 1 1 2 5\n"

/* A lands on 5, is bitten back to 2 and ends on 8. B ends on 3. */
#define RACE "1\n5 2\n3\n5 3 6\n"

/* The snake grows from (2, 0) to (1, 0) and (1, 1), and meets the wall on its third tick. */
#define SNAKE "3 4 2 0 1\n....\n..#.\n....\n1 R\n"

/* `marks` reads like "+(1, 2) -(1, 1) ?31". */
static void assert_explained(const char *text, const char *output, const char *sentence,
                             const char *marks, size_t steps)
{
    Case loaded = playable_case(text);
    Trace trace;
    Explanation explanation;
    trace_init(&trace, &loaded.scenario);
    explanation_init(&explanation, &trace, output);
    g_autoptr(GString) shown = g_string_new(NULL);
    for (size_t i = 0; i < explanation.mark_count; i++) {
        const CellMark mark = explanation.marks[i];
        g_string_append_printf(shown, "%s%c%s", i > 0 ? " " : "", "+-?"[mark.kind],
                               scenario_cell_name(&loaded.scenario, mark.cell).text);
    }
    assert_contains(explanation.sentence, sentence);
    assert_string_equal(shown->str, marks);
    assert_int_equal(explanation.steps, steps);
    explanation_free(&explanation);
    trace_free(&trace);
    case_free(&loaded);
}

TEST(too_few_throws_mark_where_the_pawn_really_is)
{
    assert_explained(ZIGZAG, "1 1\n", "It stops after throw 2, where the pawn is on (2, 3).",
                     "?(2, 3)", 2);
    assert_explained("2 3\n* * *\n* * *\n1\n", "1", "never reach the goal", "?(2, 2)", 1);
}

TEST(too_many_throws_lead_to_the_one_that_finishes)
{
    assert_explained(ZIGZAG, "1 1 1 2 5", "goes on for 1 throw after throw 4 finishes", "", 4);
    assert_explained(ZIGZAG, "-1\n", "run out, but throw 4 finishes", "", 4);
}

TEST(numbers_that_are_not_the_throws_mark_nothing)
{
    assert_explained(ZIGZAG, "1 6 1", "'6' for throw 2, which is a 1", "", 2);
    assert_explained(ZIGZAG, "[1, 1]", "begins with '[1,'", "", 4);
}

TEST(a_claimed_cell_is_marked_if_it_is_on_the_track)
{
    assert_explained(RACE, "A 31\n", "It claims cell 31 for A, who ends on 8.", "?31", 3);
    assert_explained(RACE, "A 131\n", "It claims cell 131 for A", "", 3);
    assert_explained(RACE, "B 3\n", "It names B, on cell 3, but A leads, on 8.", "?3", 3);
}

TEST(a_claimed_cell_that_the_pawn_visits_leads_to_that_throw)
{
    assert_explained(RACE, "A 5\n", "lands there on throw 1", "?5", 1);
}

TEST(anything_but_a_player_and_a_cell_claims_nothing)
{
    assert_explained(RACE, "C 8", "not a player and a cell", "", 3);
    assert_explained(RACE, "A 99999999999999999999", "not a player and a cell", "", 3);
    assert_explained(RACE, "debug\nA 8\n", "several lines", "", 3);
}

TEST(extra_cells_lead_to_the_end_and_missing_ones_to_the_first_of_them)
{
    assert_explained(SNAKE, "....\n****\n*...\n", "It marks 2 cells too many.", "+(1, 2) +(1, 3)",
                     3);
    assert_explained(SNAKE, "....\n..#.\n*...\n", "It misses 2 cells.", "-(1, 0) -(1, 1)", 1);
    assert_explained(SNAKE, "*...\n*.#.\n*...\n", "1 cell too many and misses 1", "+(0, 0) -(1, 1)",
                     2);
}

TEST(a_map_of_another_shape_is_not_laid_on_the_board)
{
    assert_explained(SNAKE, "....\n**#.\n", "It prints 2 rows, but the map has 3.", "", 3);
    assert_explained(SNAKE, "....\n**#\n*....\n", "Its row 1 has 3 characters", "", 3);
    assert_explained(SNAKE, "....\n■■#\n*...\n", "Its row 1 has 3 characters", "", 3);
}

TEST(a_changed_wall_is_named)
{
    assert_explained(SNAKE, "....\n**..\n*...\n", "'.' for the wall at (1, 2)", "+(1, 2)", 3);
}

TEST(blank_output_and_wrong_spacing_are_told_apart_from_wrong_answers)
{
    assert_explained(RACE, " \n", "It prints nothing.", "", 3);
    assert_explained(RACE, "A8", "Spacing aside", "", 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(too_few_throws_mark_where_the_pawn_really_is),
        cmocka_unit_test(too_many_throws_lead_to_the_one_that_finishes),
        cmocka_unit_test(numbers_that_are_not_the_throws_mark_nothing),
        cmocka_unit_test(a_claimed_cell_is_marked_if_it_is_on_the_track),
        cmocka_unit_test(a_claimed_cell_that_the_pawn_visits_leads_to_that_throw),
        cmocka_unit_test(anything_but_a_player_and_a_cell_claims_nothing),
        cmocka_unit_test(extra_cells_lead_to_the_end_and_missing_ones_to_the_first_of_them),
        cmocka_unit_test(a_map_of_another_shape_is_not_laid_on_the_board),
        cmocka_unit_test(a_changed_wall_is_named),
        cmocka_unit_test(blank_output_and_wrong_spacing_are_told_apart_from_wrong_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
