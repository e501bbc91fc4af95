#include "command.h"

#include "serpentine/cli/invocation.h"
#include "serpentine/core/memory.h"
#include "serpentine/puzzles/registry.h"

SHELL_TEST(each_help_has_its_own_options_and_an_example)
{
    assert_contains(shell_run(shell, 0, "serpentine run --help"), "Examples:\n  serpentine run ");
    assert_contains(shell->last.out, "--trace");
    assert_lacks(shell->last.out, "--junit");
    assert_contains(shell_run(shell, 0, "serpentine verify -h"), "Examples:\n  serpentine verify ");
    assert_contains(shell_run(shell, 0, "serpentine help verify"), "--junit FILE");
}

SHELL_TEST(the_main_help_lists_every_puzzle_and_rule_option)
{
    const char *help = shell_run(shell, 0, "serpentine --help");
    for (size_t i = 0; i < builtin_puzzles.count; i++) {
        const Puzzle *puzzle = builtin_puzzles.puzzles[i];
        assert_contains(help, puzzle->summary);
        for (size_t rule = 0; rule < puzzle->rule_count; rule++) {
            assert_contains(help, puzzle->rules[rule].meaning);
        }
    }
}

SHELL_TEST(the_version_is_three_numbers)
{
    shell_run(shell, 0, "serpentine --version | grep -Ex 'serpentine [0-9]+[.][0-9]+[.][0-9]+'");
}

SHELL_TEST(a_mistyped_name_gets_a_suggestion)
{
    shell_refuses(shell, 2, "serpentine verfy .", "did you mean 'verify'?");
    shell_refuses(shell, 2, "serpentine run --jsno", "did you mean '--json'?");
    shell_refuses(shell, 2, "serpentine run --puzzle zigzg", "did you mean 'zigzag'?");
    shell_refuses(shell, 2, "serpentine verify . --compare token", "did you mean 'tokens'?");
    shell_refuses(shell, 2, "serpentine run --rule chian=no", "'chain'");
    shell_refuses(shell, 2, "serpentine run --rule overshoot=stya", "pass, clamp, stay or bounce");
}

SHELL_TEST(bad_usage_says_what_was_due)
{
    shell_refuses(shell, 2, "serpentine frobnicate", "neither a subcommand nor a file");
    shell_refuses(shell, 2, "serpentine verify", "a path is missing");
    shell_refuses(shell, 2, "serpentine run a b", "'b' is one path too many");
    shell_refuses(shell, 2, "serpentine run --step", "needs a value");
    shell_refuses(shell, 2, "serpentine verify . --junit --json", "needs a value");
    shell_refuses(shell, 2, "serpentine run --step -1", "whole number from 0");
    shell_refuses(shell, 2, "serpentine run --step 1x", "whole number from 0");
    shell_refuses(shell, 2, "serpentine run --case 0", "whole number from 1");
    shell_refuses(shell, 2, "serpentine run --json=no", "takes no value");
    shell_refuses(shell, 2, "serpentine run --junit x", "goes with 'serpentine verify");
    shell_refuses(shell, 2, "serpentine run --rule goal=50 --puzzle snake", "option of snake");
    shell_refuses(shell, 2, "serpentine --size 800", "1280x800");
    shell_refuses(shell, 2, "serpentine --size 800x99999", "each side");
}

SHELL_TEST(two_dashes_end_the_options)
{
    shell_write(shell, "--json", RACE);
    assert_string_equal(shell_run(shell, 0, "serpentine run -- --json"), RACE_ANSWER);
}

static void install_alone(Shell *shell)
{
    shell_run(shell, 0, "mkdir bin && cp \"$(command -v serpentine)\" bin/");
}

static void install_gui(Shell *shell, const char *path)
{
    shell_write(shell, path, "#!/bin/sh\necho \"$0\"; printf '<%s>' \"$@\"; exit 7\n");
    shell_run(shell, 0, "chmod +x */serpentine-gui");
}

SHELL_TEST(the_window_is_the_real_executables_sibling_with_the_same_arguments)
{
    install_alone(shell);
    install_gui(shell, "bin/serpentine-gui");
    install_gui(shell, "other/serpentine-gui");
    assert_contains(shell_run(shell, 7,
                              "ln -s ../bin/serpentine other/ && touch rum && "
                              "PATH=other serpentine rum 'a b' --step 2"),
                    "bin/serpentine-gui\n<rum><a b><--step><2>");
}

SHELL_TEST(without_a_sibling_the_window_is_looked_for_on_the_path)
{
    install_alone(shell);
    shell_refuses(shell, 3, "PATH=other bin/serpentine race.in", "'serpentine run FILE'");
    install_gui(shell, "other/serpentine-gui");
    assert_contains(shell_run(shell, 7, "PATH=other bin/serpentine"), "other/serpentine-gui");
}

TEST(the_windows_options_are_parsed)
{
    char words[][12] = {"serpentine", "a.in", "--theme", "dark", "--size", "800x600", "--case=2"};
    char *argv[COUNT_OF(words) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        argv[i] = words[i];
    }
    Invocation invocation;
    Diagnostic error;
    assert_true(invocation_parse(&invocation, COUNT_OF(words), argv, &builtin_puzzles, &error));
    assert_int_equal(invocation.subcommand, SUBCOMMAND_WINDOW);
    assert_int_equal(invocation.path_count, 1);
    assert_int_equal(invocation.theme, THEME_CHOICE_DARK);
    assert_int_equal(invocation.width, 800);
    assert_int_equal(invocation.height, 600);
    assert_int_equal(invocation.case_number, 2);
    assert_int_equal(invocation.step, NOWHERE);
    invocation_free(&invocation);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_help_has_its_own_options_and_an_example),
        cmocka_unit_test(the_main_help_lists_every_puzzle_and_rule_option),
        cmocka_unit_test(the_version_is_three_numbers),
        cmocka_unit_test(a_mistyped_name_gets_a_suggestion),
        cmocka_unit_test(bad_usage_says_what_was_due),
        cmocka_unit_test(two_dashes_end_the_options),
        cmocka_unit_test(the_window_is_the_real_executables_sibling_with_the_same_arguments),
        cmocka_unit_test(without_a_sibling_the_window_is_looked_for_on_the_path),
        cmocka_unit_test(the_windows_options_are_parsed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
