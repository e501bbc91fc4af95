/* stress on the programs in tests/subjects for apples and shortest. */
#include "command.h"

#define STRESS(puzzle, path, arguments)                                                    \
    "serpentine stress " puzzle " --cmd \"'" path "' " arguments "\" --seed 1 --budget 0 " \
    "--timeout 60 --cases 200 --out found"
#define APPLES(variant) STRESS("apples", APPLES_SUBJECT_PATH, variant)
#define SHORTEST(form, variant) STRESS("shortest-" form, SHORTEST_SUBJECT_PATH, form " " variant)

SHELL_TEST(right_programs_pass_with_nothing_left_out)
{
    assert_lacks(shell_run(shell, 0, APPLES("")), "Left out");
    assert_lacks(shell_run(shell, 0, SHORTEST("matrix", "")), "Left out");
    assert_lacks(shell_run(shell, 0, SHORTEST("pairs", "")), "Left out");
    assert_lacks(shell_run(shell, 0, SHORTEST("batch", "")), "Left out");
}

/* Only a snake of four or more can meet itself, and a ring of four is the least for that. On
 * two rows the tail would be on the start cell, which is a later check's. */
SHELL_TEST(the_tail_moving_first_is_shown_on_the_least_board)
{
    shell_run(shell, 1, APPLES("tail-first"));
    assert_string_equal(shell_run(shell, 0, "head -n 2 found/*.in; tail -n 4 found/*.in"),
                        "3\n3\n3\n2 D\n3 D\n4 D\n");
}

SHELL_TEST(a_bug_that_needs_five_cells_of_snake_is_shown_on_a_small_board)
{
    shell_run(shell, 1, APPLES("three-apples"));
    shell_run(shell, 0, "head -n 1 found/apples-1.in | grep -x '[34]'");
}

SHELL_TEST(a_bug_of_odd_sides_is_shown_on_three_rows)
{
    shell_run(shell, 1, SHORTEST("matrix", "parity-from-top"));
    assert_string_equal(shell_run(shell, 0, "tr -cd '[' < found/shortest-matrix-1.in"), "[[[[");
}

SHELL_TEST(a_list_of_jumps_shrinks_within_its_statement)
{
    shell_run(shell, 1, SHORTEST("pairs", "one-pass"));
    assert_string_equal(shell_run(shell, 0, "head -n 1 found/*.in"), "2 1\n");
    shell_run(shell, 0, "serpentine verify --strict found");
}

SHELL_TEST(a_batch_shrinks_to_one_board)
{
    shell_run(shell, 1, SHORTEST("batch", "one-pass"));
    assert_string_equal(shell_run(shell, 0, "head -n 1 found/*.in"), "1\n");
}

/* Each has a ladder and a snake, and their two counts. */
SHELL_TEST(a_failure_to_reset_shrinks_to_two_least_boards)
{
    shell_run(shell, 1, SHORTEST("batch", "no-reset"));
    assert_string_equal(shell_run(shell, 0, "grep -v ' ' found/*.in"), "2\n1\n1\n1\n1\n");
    shell_run(shell, 0, "serpentine verify --strict found");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(right_programs_pass_with_nothing_left_out),
        cmocka_unit_test(the_tail_moving_first_is_shown_on_the_least_board),
        cmocka_unit_test(a_bug_that_needs_five_cells_of_snake_is_shown_on_a_small_board),
        cmocka_unit_test(a_bug_of_odd_sides_is_shown_on_three_rows),
        cmocka_unit_test(a_list_of_jumps_shrinks_within_its_statement),
        cmocka_unit_test(a_batch_shrinks_to_one_board),
        cmocka_unit_test(a_failure_to_reset_shrinks_to_two_least_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
