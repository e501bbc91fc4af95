/* serpentine puzzles */
#include "command.h"

SHELL_TEST(the_list_says_where_each_puzzle_is_posed)
{
    const char *out = shell_run(shell, 0, "serpentine puzzles | tr -s ' '");
    assert_contains(out, " apples Baekjoon 3190");
    assert_contains(out, " zigzag ");
}

SHELL_TEST(a_puzzle_has_its_rules_form_limits_options_and_mistakes)
{
    const char *out = shell_run(shell, 0, "serpentine puzzles snake | tr -s ' \\n' ' '");
    assert_contains(out, "Rules The snake starts");
    assert_contains(out, "Form 'H W sy sx N'");
    assert_contains(out, "Limits H and W from 1 to 50");
    assert_contains(out, "(default: 100)");
    assert_contains(out, " 99-ticks ");
}

SHELL_TEST(lines_are_wrapped_at_80_columns_without_a_terminal)
{
    shell_run(shell, 1, "serpentine puzzles race | grep '^[ -~]\\{81\\}'");
}

SHELL_TEST(an_unknown_puzzle_is_refused_with_the_nearest)
{
    shell_refuses(shell, 2, "serpentine puzzles aples", "apples");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_list_says_where_each_puzzle_is_posed),
        cmocka_unit_test(a_puzzle_has_its_rules_form_limits_options_and_mistakes),
        cmocka_unit_test(lines_are_wrapped_at_80_columns_without_a_terminal),
        cmocka_unit_test(an_unknown_puzzle_is_refused_with_the_nearest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
