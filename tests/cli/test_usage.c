#include "command.h"

#include "serpentine/cli/invocation.h"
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
    char *argv[G_N_ELEMENTS(words) + 1] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        argv[i] = words[i];
    }
    Invocation invocation;
    Diagnostic error;
    assert_true(invocation_parse(&invocation, G_N_ELEMENTS(words), argv, &builtin_puzzles, &error));
    assert_int_equal(invocation.subcommand, SUBCOMMAND_WINDOW);
    assert_int_equal(invocation.path_count, 1);
    assert_int_equal(invocation.theme, THEME_CHOICE_DARK);
    assert_int_equal(invocation.width, 800);
    assert_int_equal(invocation.height, 600);
    assert_int_equal(invocation.case_number, 2);
    assert_int_equal(invocation.step, NOWHERE);
    invocation_free(&invocation);
}

SHELL_TEST(an_option_that_takes_one_value_is_refused_the_second_time)
{
    shell_refuses(shell, 2, "serpentine verify . --cmd true --cmd false", "--cmd is given twice");
    shell_refuses(shell, 2, "serpentine verify . -j2 --jobs=2", "--jobs is given twice");
    shell_run(shell, 0, "serpentine run race.in --json --json --rule goal=50 --rule chain=no");
}

SHELL_TEST(a_value_may_be_joined_to_its_option_and_may_look_like_one)
{
    shell_run(shell, 0,
              "for j in -j2 -j=2 '-j 2' --jobs=2; do "
              "serpentine verify race.in --cmd 'echo A 8' $j --junit -j4 || exit 9; done");
    shell_run(shell, 0, "grep -q testsuites ./-j4");
    shell_refuses(shell, 2, "serpentine run -json", "did you mean '--json'?");
}

SHELL_TEST(a_report_replaces_nothing_but_a_report)
{
    shell_run(shell, 0, "cp race.in second.in && echo A 8 > second.out");
    shell_refuses(shell, 2, "serpentine verify --junit *.in", "'race.in' exists and is not");
    assert_string_equal(shell_run(shell, 0, "cat race.in"), RACE);
    shell_write(shell, "pom.xml", "<?xml version=\"1.0\"?>\n<!-- <testsuites> -->\n<project/>\n");
    shell_refuses(shell, 2, "serpentine verify second.in --junit pom.xml", "not a JUnit report");

    shell_write(shell, "other", "<!-- another tool's -->\n<testsuite name=\"x\"/>\n");
    shell_write(shell, "empty", "");
    shell_run(shell, 0,
              "for f in other empty empty; do "
              "serpentine verify second.in --junit $f && grep -q second.in $f || exit 9; done");
    shell_run(shell, 0, "echo a > log && serpentine verify second.in --junit /dev/stdout >> log");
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
        cmocka_unit_test(an_option_that_takes_one_value_is_refused_the_second_time),
        cmocka_unit_test(a_value_may_be_joined_to_its_option_and_may_look_like_one),
        cmocka_unit_test(a_report_replaces_nothing_but_a_report),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
