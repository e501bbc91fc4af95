#include "command.h"

#define STRESS_RACE(variant) \
    "serpentine stress race --seed 1 --budget 0 --cmd \"'" RACE_SUBJECT_PATH "' " variant "\""

/* A reaches 50 by a chain of two, among jumps and throws that do not matter. */
#define LONG_RACE "4\n70 8\n3 20\n20 50\n60 61\n6\n3 1 2 4 1 1\n"

SHELL_TEST(a_correct_program_passes_and_what_was_left_out_is_named)
{
    const char *out = shell_run(shell, 0, STRESS_RACE("stays") " --cases 50");
    assert_contains(out, "Passed 50 cases");
    assert_contains(out, "ties");
    assert_contains(out, "--rule overshoot=pass");
    assert_string_equal(shell_run(shell, 0, "ls"), "race.in\n");
    assert_contains(shell_run(shell, 0, STRESS_RACE("") " --cases 5 --json"),
                    "{\"seed\":1,\"cases\":5,\"failure\":null");
}

SHELL_TEST(a_failure_is_printed_and_saved_with_the_right_answer)
{
    const char *out = shell_run(shell, 1, STRESS_RACE("whole-rounds"));
    assert_contains(out,
                    "Input:\n    0\n    1\n    1\nExpected:\n    A 1\nYour program:\n    A 0\n");
    assert_contains(out, "serpentine serpentine-failures/race-1.in --cmd ''\\''");
    assert_string_equal(shell_run(shell, 0, "cd serpentine-failures && cat race-1.in race-1.out"),
                        "0\n1\n1\nA 1\n");
}

SHELL_TEST(json_has_the_shrunk_case)
{
    assert_contains(shell_run(shell, 1, STRESS_RACE("whole-rounds") " --json --out a/b/"),
                    "\"failure\":{\"verdict\":\"WA\",\"input\":\"0\\n1\\n1\\n\",\"expected\":"
                    "\"A 1\\n\",\"actual\":\"A 0\\n\",\"path\":\"a/b/race-1.in\"");
}

SHELL_TEST(saving_overwrites_nothing_and_repeats_nothing)
{
    shell_write(shell, "kept/race-1.in", "mine");
    shell_write(shell, "kept/race-2.out", "mine too");
    shell_run(shell, 1, STRESS_RACE("whole-rounds") " --out kept");
    shell_run(shell, 1, STRESS_RACE("whole-rounds") " --out kept");
    assert_string_equal(shell_run(shell, 0, "cd kept && ls && cat race-1.in race-2.out"),
                        "race-1.in\nrace-2.out\nrace-3.in\nrace-3.out\nminemine too");
}

SHELL_TEST(saved_failures_run_first)
{
    shell_run(shell, 1, STRESS_RACE("two-jumps"));
    assert_contains(shell_run(shell, 1, STRESS_RACE("two-jumps") " --cases 1"),
                    "the saved failure 'race-1.in'");
    assert_contains(shell_run(shell, 0, STRESS_RACE("") " --cases 9"), "1 saved failure");
}

SHELL_TEST(a_failure_under_a_pinned_rule_carries_it_and_is_not_held_against_other_readings)
{
    assert_contains(shell_run(shell, 1, STRESS_RACE("") " --rule overshoot=stay"),
                    "--rule overshoot=stay\n");
    assert_contains(shell_run(shell, 0, "cat serpentine-failures/race-1.in"),
                    "# overshoot: stay\n");
    shell_run(shell, 0, "serpentine verify serpentine-failures");
    shell_run(shell, 1, STRESS_RACE("stays") " --rule overshoot=pass");
    assert_lacks(shell_run(shell, 0, STRESS_RACE("clamps") " --cases 9"), "saved failure");
}

SHELL_TEST(a_case_of_ones_own_is_shrunk)
{
    shell_write(shell, "long.in", LONG_RACE);
    assert_contains(shell_run(shell, 1, STRESS_RACE("no-chains") " --shrink long.in"),
                    "Input:\n    2\n");
    assert_string_equal(shell_run(shell, 0, "cat long.in"), LONG_RACE);
    assert_contains(shell_run(shell, 0, STRESS_RACE("") " --shrink long.in"), "nothing to shrink");
}

SHELL_TEST(an_unfair_case_of_ones_own_is_called_unfair)
{
    shell_write(shell, "goal.in", "2\n1 98\n99 4\n3\n1 2 1\n");
    assert_contains(shell_run(shell, 1, STRESS_RACE("no-jump-from-goal") " --shrink goal.in"),
                    "A correct program may fail it too");
}

SHELL_TEST(a_case_that_cannot_be_judged_is_not_shrunk)
{
    shell_write(shell, "loop.in", LOOPING_RACE);
    shell_write(shell, "set.in", "# chain: no\n" RACE);
    shell_write(shell, "two.in", RACE "\n" RACE);
    shell_refuses(shell, 2, STRESS_RACE("") " --shrink loop.in", "endless loop");
    shell_refuses(shell, 2, STRESS_RACE("") " --shrink set.in", "--rule chain=no");
    shell_refuses(shell, 2, STRESS_RACE("") " --shrink two.in", "--case N");
    shell_refuses(shell, 2, STRESS_RACE("") " --shrink absent.in", "absent.in");
}

SHELL_TEST(a_failure_that_does_not_recur_is_flaky)
{
    shell_write(shell, "once.sh", "mkdir failed 2>/dev/null || serpentine run\n");
    assert_contains(
        shell_run(shell, 1, "serpentine stress race --cmd 'sh once.sh' -j 1 --budget 0"),
        "flaky: run again, the same case got AC");
}

SHELL_TEST(one_failure_is_too_few_for_a_pattern)
{
    shell_write(shell, "one.in", "0\n1\n1\n");
    shell_write(shell, "one.sh", "serpentine run | sed 's/^A 1$/A 0/'\n");
    assert_contains(shell_run(shell, 1,
                              "serpentine stress race --cmd 'sh one.sh' --shrink one.in --seed 1 "
                              "--cases 3 --budget 600"),
                    "No known mistake was found.\n\nA source file in Python, Java, C or C++ would "
                    "give a recording of its lines.\nTo find its first wrong step, print");
}

SHELL_TEST(a_crash_and_a_timeout_keep_their_verdicts)
{
    assert_contains(shell_run(shell, 1, STRESS_RACE("fifty-jumps")), "SIGABRT");
    assert_contains(
        shell_run(shell, 1, "serpentine stress snake --cmd 'sleep 60' --timeout 0.1 --budget 0"),
        "(TLE)");
}

SHELL_TEST(a_command_that_cannot_start_is_bad_usage)
{
    shell_refuses(shell, 2, "serpentine stress race --cmd ./absent", "absent");
}

SHELL_TEST(a_failure_that_cannot_be_saved_is_still_printed)
{
    assert_contains(shell_run(shell, 3, STRESS_RACE("whole-rounds") " --out race.in"), "Input:");
    assert_contains(shell->last.err, "race.in: error: cannot make this folder");
}

SHELL_TEST(open_gives_the_window_the_failure_and_the_program)
{
    shell_write(shell, "serpentine-gui", "#!/bin/sh\nprintf '[%s]' \"$@\"\n");
    assert_contains(shell_run(shell, 1,
                              "chmod +x serpentine-gui && cp '" SERPENTINE_PATH "' . && "
                              "./serpentine stress race --cmd 'echo A' --budget 0 --open"),
                    "[serpentine-failures/race-1.in][--cmd][echo A]");
}

SHELL_TEST(an_answer_that_no_reading_gives_is_shown_beside_them_all)
{
    const char *out = shell_run(shell, 1, STRESS_RACE("stops-on-99-only"));
    assert_contains(out, "Or, under overshoot=stay:\n");
}

SHELL_TEST(a_crash_shows_what_was_printed_once)
{
    assert_string_equal(shell_run(shell, 0,
                                  "serpentine stress race --budget 0 --cmd 'echo A; exit 3' | "
                                  "grep -c 'Your program:'"),
                        "1\n");
}

SHELL_TEST(runs_that_disturb_each_other_give_no_counterexample)
{
    shell_write(shell, "lock.sh", LOCKING_PROGRAM);
    shell_run(shell, 0, "serpentine stress race --cases 6 -j 3 --timeout 60 --cmd 'sh lock.sh'");
    assert_contains(shell->last.err, "one at a time");
}

SHELL_TEST(two_jumps_a_throw_is_no_reading_of_zigzags_chain)
{
    assert_contains(shell_run(shell, 1,
                              "serpentine stress zigzag --seed 1 --budget 0 --cmd "
                              "\"'" ZIGZAG_SUBJECT_PATH "' two-jumps\""),
                    "Or, under chain=yes:");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_correct_program_passes_and_what_was_left_out_is_named),
        cmocka_unit_test(a_failure_is_printed_and_saved_with_the_right_answer),
        cmocka_unit_test(json_has_the_shrunk_case),
        cmocka_unit_test(saving_overwrites_nothing_and_repeats_nothing),
        cmocka_unit_test(saved_failures_run_first),
        cmocka_unit_test(
            a_failure_under_a_pinned_rule_carries_it_and_is_not_held_against_other_readings),
        cmocka_unit_test(a_case_of_ones_own_is_shrunk),
        cmocka_unit_test(an_unfair_case_of_ones_own_is_called_unfair),
        cmocka_unit_test(a_case_that_cannot_be_judged_is_not_shrunk),
        cmocka_unit_test(a_failure_that_does_not_recur_is_flaky),
        cmocka_unit_test(one_failure_is_too_few_for_a_pattern),
        cmocka_unit_test(a_crash_and_a_timeout_keep_their_verdicts),
        cmocka_unit_test(a_command_that_cannot_start_is_bad_usage),
        cmocka_unit_test(a_failure_that_cannot_be_saved_is_still_printed),
        cmocka_unit_test(open_gives_the_window_the_failure_and_the_program),
        cmocka_unit_test(an_answer_that_no_reading_gives_is_shown_beside_them_all),
        cmocka_unit_test(a_crash_shows_what_was_printed_once),
        cmocka_unit_test(runs_that_disturb_each_other_give_no_counterexample),
        cmocka_unit_test(two_jumps_a_throw_is_no_reading_of_zigzags_chain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
