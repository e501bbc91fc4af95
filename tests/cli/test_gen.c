#include "command.h"

#define FOR_EACH_PUZZLE(line) "for p in zigzag race snake; do " line " || exit 9; done"

SHELL_TEST(every_case_passes_strict_and_agrees_with_an_independent_solution)
{
    shell_run(shell, 0, FOR_EACH_PUZZLE("serpentine gen $p --out $p --count 200"));
    assert_contains(shell_run(shell, 0, "serpentine verify --strict zigzag race snake"),
                    "600 passed");
    shell_run(shell, 0, "serpentine verify zigzag --cmd \"'" ZIGZAG_SUBJECT_PATH "'\"");
    shell_run(shell, 0, "serpentine verify race --cmd \"'" RACE_SUBJECT_PATH "'\"");
    shell_run(shell, 0, "serpentine verify snake --cmd \"'" SNAKE_SUBJECT_PATH "'\"");
}

SHELL_TEST(no_case_comes_twice)
{
    shell_run(shell, 0, FOR_EACH_PUZZLE("serpentine gen $p --out $p --count 300"));
    assert_string_equal(shell_run(shell, 0, "md5sum */*.in | cut -c 1-32 | sort -u | wc -l"),
                        "900\n");
}

SHELL_TEST(the_seed_decides_the_bytes)
{
    shell_run(shell, 0,
              "for d in a b; do serpentine gen snake --out $d --seed 7; done; diff -r a b");
    shell_run(shell, 1, "serpentine gen snake --out c --seed 8 && diff -r a c");
}

/* The lines without a case are those of situations that the default rules cannot show. */
SHELL_TEST(all_that_strict_allows_is_covered_whatever_the_seed)
{
    assert_string_equal(
        shell_run(shell, 0,
                  "for s in 1 2 3 4 5 6 7 8 9 10; do " FOR_EACH_PUZZLE(
                      "serpentine gen $p --out $p$s --seed $s --count 25 | "
                      "sed -n \"s/^\\(.*[a-z0-9]\\)   * 0  .*/$p \\1/p\"") "; done | sort -u"),
        "race jump onto a jump\nrace loop\nzigzag chain\nzigzag loop\n");
}

SHELL_TEST(both_ends_of_the_limits_are_in_the_files)
{
    shell_run(shell, 0, "serpentine gen snake --out s && serpentine gen zigzag --out z");
    const char *sizes =
        shell_run(shell, 0, "head -qn 1 s/*.in | awk '{print \"<\" $1, $2, $5 \">\"}'");
    assert_contains(sizes, "<1 1 1>");
    assert_contains(sizes, "<50 50 100>");
    shell_run(shell, 0, "grep -qx '2 2' z/*.in && grep -qx '50 50' z/*.in");
    shell_run(shell, 0, "grep -qx '1 [LR]' s/*.in && grep -qx '100 [LR]' s/*.in");
}

SHELL_TEST(an_empty_board_has_no_wall)
{
    shell_run(shell, 0, "for s in $(seq 20); do serpentine gen snake --out $s --seed $s; done");
    assert_string_equal(shell_run(shell, 0, "grep -L '#' */*-an-empty-board.in | wc -l"), "20\n");
}

SHELL_TEST(a_count_that_is_too_small_is_told)
{
    assert_contains(shell_run(shell, 0, "serpentine gen snake --out s --count 2"), "missing");
    assert_contains(shell->last.err, "--count 2 is too small");
    assert_string_equal(shell_run(shell, 0, "ls s | wc -l"), "4\n");
}

SHELL_TEST(a_case_that_depends_on_an_open_rule_is_named)
{
    assert_contains(shell_run(shell, 0, "serpentine gen race --out r"), "open rule 'overshoot'");
    assert_lacks(shell_run(shell, 0, "serpentine gen race --out s --rule overshoot=stay"),
                 "open rule");
    shell_run(shell, 0, "serpentine verify s --strict --rule overshoot=stay");
}

SHELL_TEST(a_different_file_in_the_way_stops_all_writing)
{
    shell_run(shell, 0, "serpentine gen race --out r && serpentine gen race --out r");
    shell_run(shell, 0, "rm r/001-* && echo mine > r/050-random.out");
    shell_refuses(shell, 2, "serpentine gen race --out r", "r/050-random.out: error:");
    assert_string_equal(shell_run(shell, 0, "cat r/050-random.out && ls r | wc -l"), "mine\n98\n");
}

SHELL_TEST(a_folder_that_cannot_be_made_is_a_failed_write)
{
    shell_refuses(shell, 3, "serpentine gen race --out race.in/sub", "cannot make this folder");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_case_passes_strict_and_agrees_with_an_independent_solution),
        cmocka_unit_test(no_case_comes_twice),
        cmocka_unit_test(the_seed_decides_the_bytes),
        cmocka_unit_test(all_that_strict_allows_is_covered_whatever_the_seed),
        cmocka_unit_test(both_ends_of_the_limits_are_in_the_files),
        cmocka_unit_test(an_empty_board_has_no_wall),
        cmocka_unit_test(a_count_that_is_too_small_is_told),
        cmocka_unit_test(a_case_that_depends_on_an_open_rule_is_named),
        cmocka_unit_test(a_different_file_in_the_way_stops_all_writing),
        cmocka_unit_test(a_folder_that_cannot_be_made_is_a_failed_write),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
