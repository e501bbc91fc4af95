/* The fourth puzzle on the command line. */
#include "cli/command.h"
#include "fields.h"

#define SERPENTINE "'" WITH_FENCE_PATH "' "

/* An independent solution. With bug=box it takes the area to be the width times the depth, and with
 * bug=sign it is negative for a fence laid anticlockwise. rocks=no lays it over rocks, and with
 * open=WORD that is the answer for an open one. */
static const char solution[] =
    "NR == 1 { rows = $1; cols = $2; y = x = 0; seen[0, 0] = 1; next }\n"
    "NR <= rows + 1 { field[NR - 2] = $0; next }\n"
    "{ for (i = 1; i <= NF; i++) {\n"
    "    dy = ($i == \"S\") - ($i == \"N\"); dx = ($i == \"E\") - ($i == \"W\")\n"
    "    twice += x * dy - y * dx; y += dy; x += dx\n"
    "    if (y == 0 && x == 0 && i > 2) { closed = 1; break }\n"
    "    if (y < 0 || y >= rows || x < 0 || x >= cols || seen[y, x]++) break\n"
    "    if (substr(field[y], x + 1, 1) == \"#\" && rocks != \"no\") break\n"
    "    if (y > depth) depth = y\n"
    "    if (x > width) width = x\n"
    "} }\n"
    "END { if (twice < 0 && bug != \"sign\") twice = -twice\n"
    "      print !closed ? (open ? open : \"open\") : bug == \"box\" ? width * depth : twice / 2 "
    "}\n";

SHELL_TEST(it_is_recognised_beside_the_other_three)
{
    shell_write(shell, "all.in",
                "2 2\n* *\n* *\n3\n\n" L_FIELD "\n" RACE "\n1 2 0 0 1\n..\n0 R\n\n" L_FIELD);
    assert_string_equal(shell_run(shell, 0, SERPENTINE "run all.in"),
                        "3\n3\n" RACE_ANSWER "**\n3\n");
}

SHELL_TEST(a_fence_that_is_stopped_or_unfinished_is_open)
{
    shell_write(shell, "open.in",
                "2 2 4\n..\n.#\nE S W N\n\n2 2 1\n..\n..\nN\n\n"
                "2 2 2\n..\n..\nE W\n\n2 2 3\n..\n..\nE S W\n");
    assert_string_equal(shell_run(shell, 0, SERPENTINE "run open.in"), "open\nopen\nopen\nopen\n");
}

SHELL_TEST(its_steps_are_told_and_its_states_are_json)
{
    shell_write(shell, "l.in", L_FIELD);
    assert_contains(shell_run(shell, 0, SERPENTINE "run l.in --trace"),
                    "Move N: to (0, 0). The fence is closed.");
    assert_contains(shell_run(shell, 0, SERPENTINE "run l.in --json --step 3"),
                    "\"row\":1,\"col\":2");
}

SHELL_TEST(its_mistakes_are_located)
{
    shell_write(shell, "bad.in", "2 2 2\n..\n..\nE Q\n");
    shell_refuses(shell, 2, SERPENTINE "run bad.in", "bad.in:4:3: error: expected N, E, S or W");
}

SHELL_TEST(it_has_no_die_and_so_no_odds)
{
    shell_write(shell, "l.in", L_FIELD);
    shell_refuses(shell, 2, SERPENTINE "analyze l.in", "fence");
}

SHELL_TEST(a_generated_set_is_strict_and_agrees_with_another_solution)
{
    shell_write(shell, "fence.awk", solution);
    assert_contains(shell_run(shell, 0, SERPENTINE "gen fence --out set --count 40 --seed 1"),
                    "own fence");
    shell_run(shell, 0, SERPENTINE "verify set --strict --cmd 'awk -f fence.awk' --timeout 60");
    assert_string_equal(shell_run(shell, 0, "ls set | grep -c '\\.in$'"), "40\n");
}

/* The least fence that is no rectangle is an L of three squares: eight moves on a 3 by 3 field. */
SHELL_TEST(a_planted_bug_is_found_and_shrunk_to_the_least_case)
{
    shell_write(shell, "fence.awk", solution);
    shell_run(shell, 1,
              SERPENTINE "stress fence --cmd 'awk -v bug=box -f fence.awk' --timeout 60 "
                         "--seed 1 --budget 0 --out found");
    assert_contains(shell_run(shell, 0, "cat found/fence-1.in"), "3 3 8\n...\n...\n...\n");
    assert_string_equal(shell_run(shell, 0, "cat found/fence-1.out"), "3\n");
}

/* The generator only goes round clockwise, so nothing but cutting the case itself can shrink it. */
SHELL_TEST(a_given_case_is_cut_down_with_its_moves_fitted_to_the_field)
{
    shell_write(shell, "fence.awk", solution);
    shell_write(shell, "own.in",
                "5 6 18\n....#.\n.#....\n......\n..#...\n......\n"
                "S S S S E E E E E N N W W N N W W W\n");
    shell_run(shell, 1,
              SERPENTINE "stress fence --cmd 'awk -v bug=sign -f fence.awk' --timeout 60 "
                         "--shrink own.in --budget 0 --out found");
    assert_string_equal(shell_run(shell, 0, "cat found/fence-1.in"), "2 2 4\n..\n..\nS E N W\n");
}

SHELL_TEST(its_mistakes_are_named_alone_and_together_in_any_spelling)
{
    shell_write(shell, "fence.awk", solution);
    const char *report =
        shell_run(shell, 1,
                  SERPENTINE "stress fence --cmd 'awk -v rocks=no -v open=n/a -f fence.awk' "
                             "--timeout 60 --seed 1 --out found");
    assert_contains(report, "✗ Leaves a fence open: ");
    assert_contains(report, "Your program lays its fence over rocks.");
    assert_contains(report, "It also prints a word for nothing when the fence is open.");

    shell_write(shell, "rock.in", "2 2 4\n..\n.#\nS E N W\n");
    assert_string_equal(
        shell_run(shell, 0, SERPENTINE "run rock.in --mistake rocks-ignored --mistake signed-area"),
        "-1\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_recognised_beside_the_other_three),
        cmocka_unit_test(a_fence_that_is_stopped_or_unfinished_is_open),
        cmocka_unit_test(its_steps_are_told_and_its_states_are_json),
        cmocka_unit_test(its_mistakes_are_located),
        cmocka_unit_test(it_has_no_die_and_so_no_odds),
        cmocka_unit_test(a_generated_set_is_strict_and_agrees_with_another_solution),
        cmocka_unit_test(a_planted_bug_is_found_and_shrunk_to_the_least_case),
        cmocka_unit_test(a_given_case_is_cut_down_with_its_moves_fitted_to_the_field),
        cmocka_unit_test(its_mistakes_are_named_alone_and_together_in_any_spelling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
