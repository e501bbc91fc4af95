#include "command.h"
#include "serpentine/core/words.h"
#include "support/cases.h"

#define CLASSIC "'" CASES_DIR "/rules/race-classic.in'"

/* Half of all first throws finish, and the others lead to the cell before the goal. */
#define COIN_TOSS "# goal: 9\n6\n1 8\n2 8\n3 8\n4 9\n5 9\n6 9\n1\n1\n"

SHELL_TEST(json_has_the_figures_the_visits_and_the_jumps)
{
    shell_write(shell, "coin.in", COIN_TOSS);
    const char *out = shell_run(shell, 0, "serpentine analyze coin.in --json");
    assert_contains(out, "\"mean\":1.5,\"stddev\":0.5,\"median\":1,\"mode\":1,");
    assert_contains(out, "\"finish_probability\":1,");
    assert_contains(out, "\"win_probability\":[0.75,0.25],");
    assert_contains(out, "\"shortest\":{\"throws\":1,\"dice\":[4]}");
    assert_contains(out, "\"visits\":[1,0.16666666666666666,");
    assert_contains(out, "{\"kind\":\"ladder\",\"from\":6,\"to\":9,\"taken\":0.16666666666666666}");
}

SHELL_TEST(a_grids_cells_are_given_by_row_and_column)
{
    shell_write(shell, "grid.in", "2 2\n* L\n* *\n1\n");
    const char *out = shell_run(shell, 0, "serpentine analyze grid.in --json");
    assert_contains(out, ",0.19444444444444445],[1,0.16666666666666666]]");
    assert_contains(out, "\"from\":[1,2],\"to\":null,\"taken\":0.19444444444444445");
}

SHELL_TEST(text_has_the_figures_a_histogram_and_the_worst_snake)
{
    const char *out = shell_run(shell, 0, "serpentine analyze " CLASSIC);
    assert_contains(out, "Mean                  39.23\n");
    assert_contains(out, "Shortest game         7, by throwing ");
    assert_contains(out, "21-30 ████");
    assert_contains(out, "← median, mean\n");
    assert_contains(out, "A                     50.79%\n");
    assert_contains(out, "snake  47 → 26\n");
    assert_string_equal(shell->last.err, "");
}

SHELL_TEST(the_files_throws_and_the_notes_about_them_are_ignored)
{
    shell_write(shell, "loop.in", LOOPING_RACE);
    assert_contains(shell_run(shell, 0, "serpentine analyze loop.in"),
                    "enters an endless loop of jumps on cells 3, 10.");
    assert_string_equal(shell->last.err, "");
    assert_contains(shell_run(shell, 0, "serpentine analyze loop.in --json"), "\"mean\":null,");
    assert_contains(shell->last.out, "\"cells\":[3,10]");

    shell_write(shell, "quiet.in", "0\n2\n3 3\n\n2 2\n* *\n* *\n");
    shell_run(shell, 0, "serpentine analyze quiet.in");
    assert_string_equal(shell->last.err, "");
}

SHELL_TEST(notes_about_the_board_are_shown)
{
    shell_write(shell, "typo.in", "# overshot: stay\n" RACE);
    shell_run(shell, 0, "serpentine analyze typo.in");
    assert_contains(shell->last.err, "the nearest is 'overshoot'");
}

SHELL_TEST(an_unfinishable_board_has_nulls_and_names_its_cells)
{
    shell_write(shell, "wall.in", "6\n1 0\n2 0\n3 0\n4 0\n5 0\n6 0\n1\n1\n");
    const char *out = shell_run(shell, 0, "serpentine analyze wall.in --json");
    assert_contains(out, "\"mean\":null,\"stddev\":null,\"median\":null,\"mode\":null,");
    assert_contains(out, "\"shortest\":null,\"out_of_reach\":[],");
    assert_contains(out, "{\"kind\":\"trap\",\"probability\":1,\"cells\":[0,1,2,3,4,5,6],");
    assert_contains(shell_run(shell, 0, "serpentine analyze wall.in"), "cannot be finished");
}

/* 416 sixes in a row take 1.2 × 6^416 throws. */
SHELL_TEST(a_figure_too_large_for_a_double_is_given_as_text)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_append_printf(text, "# goal: 2496\n%d\n", 416 * 5);
    for (int cell = 1; cell < 2496; cell++) {
        if (cell % 6 != 0) {
            g_string_append_printf(text, "%d 0\n", cell);
        }
    }
    g_string_append(text, "1\n1\n");
    shell_write(shell, "sixes.in", text->str);
    assert_contains(shell_run(shell, 0, "serpentine analyze sixes.in --json"), "\"mean\":null,");
    assert_contains(shell->last.out, "\"too_large\":{\"mean\":\"6.167389905968");
    assert_contains(shell_run(shell, 0, "serpentine analyze sixes.in"), "6.2e+323");
}

SHELL_TEST(each_case_is_analysed_and_options_pick_a_case_and_its_rules)
{
    shell_write(shell, "two.in", RACE "\n" COIN_TOSS);
    assert_contains(shell_run(shell, 0, "serpentine analyze two.in"), "\n\ntwo.in#2\n");
    shell_run(shell, 0, "serpentine analyze two.in --json --case 2 --rule players=1");
    assert_contains(shell->last.out, "\"mean\":1.5,");
    assert_contains(shell->last.out, "\"win_probability\":[1],");
    assert_lacks(shell->last.out, "}\n{");
    shell_refuses(shell, 2, "serpentine analyze two.in --case 3", "there is no case 3");
}

SHELL_TEST(a_puzzle_without_a_die_and_a_bad_file_are_refused)
{
    shell_write(shell, "snake.in", "1 1 0 0 0\n.\n");
    shell_refuses(shell, 2, "serpentine analyze snake.in", "the snake puzzle has no odds");
    shell_write(shell, "bad.in", "1\n5 5\n1\n1\n");
    shell_refuses(shell, 2, "serpentine analyze bad.in --json", "bad.in:2:");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_has_the_figures_the_visits_and_the_jumps),
        cmocka_unit_test(a_grids_cells_are_given_by_row_and_column),
        cmocka_unit_test(text_has_the_figures_a_histogram_and_the_worst_snake),
        cmocka_unit_test(the_files_throws_and_the_notes_about_them_are_ignored),
        cmocka_unit_test(notes_about_the_board_are_shown),
        cmocka_unit_test(an_unfinishable_board_has_nulls_and_names_its_cells),
        cmocka_unit_test(a_figure_too_large_for_a_double_is_given_as_text),
        cmocka_unit_test(each_case_is_analysed_and_options_pick_a_case_and_its_rules),
        cmocka_unit_test(a_puzzle_without_a_die_and_a_bad_file_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
