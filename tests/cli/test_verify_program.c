#include "command.h"

#include <glib.h>
#include <signal.h>

/* Hides the times, which differ from run to run. */
#define UNTIMED \
    " > out; s=$?; sed -E 's/\"seconds\":[0-9.e-]+/T/g; s/[0-9]+\\.[0-9]{3}/T/' out; exit $s"

SHELL_TEST(the_solver_passes_as_a_program_even_exactly)
{
    assert_contains(shell_run(shell, 0,
                              "serpentine verify \"$SOURCE/tests/cases/pasted\" --compare exact "
                              "--cmd 'serpentine run'"),
                    " passed, 0 failed");
}

SHELL_TEST(the_program_gets_the_clean_form_and_no_file_name_reaches_a_shell)
{
    shell_write(shell, "set/$(touch hit).in", "# title: `touch hit`\nInput:\n1\n5, 2\n3\n536\n");
    shell_run(shell, 0, "serpentine verify set --cmd 'cat > got; echo A 8'");
    assert_string_equal(shell_run(shell, 0, "test ! -e hit && cat got"), RACE);
}

/* Writes a set of cases, and a subject whose behaviour the case's one throw picks. */
static void write_moody_subject(const Shell *shell)
{
    shell_write(shell, "moody.sh",
                "read n; read d; read throw\n"
                "case $throw in\n"
                "1) echo 'A 1';;\n"
                "2) printf 'A\\t2\\n';;\n"
                "3) printf 'one\\n<two>\\033\\n' >&2; exit 7;;\n"
                "4) kill -KILL $$;;\n"
                "5) yes;;\n"
                "esac\n");
    shell_write(shell, "set/1.in", "0\n1\n1\n");
    shell_write(shell, "set/2.in", "0\n1\n2\n");
    shell_write(shell, "set/3.in", "0\n1\n3\n");
    shell_write(shell, "set/4.in", "0\n1\n4\n");
    shell_write(shell, "set/5.in", "0\n1\n5\n");
    shell_write(shell, "set/6.in", "# goal: 50\n0\n1\n6\n");
}

SHELL_TEST(each_verdict_is_shown_in_order_with_its_reason)
{
    write_moody_subject(shell);
    assert_string_equal(
        shell_run(shell, 1, "serpentine verify set -j4 --timeout 60 --cmd 'sh moody.sh'" UNTIMED),
        "AC       set/1.in  T s\n"
        "WA       set/2.in  T s\n"
        "         Spacing aside, it prints what the rules give.\n"
        "         first difference at line 1, column 2; only the spacing differs\n"
        "         expected: A 2\n"
        "         actual:   A\\t2\n"
        "                    ^\n"
        "RE       set/3.in  T s\n"
        "         It ended with exit status 7.\n"
        "         standard error ends with:\n"
        "         | one\n"
        "         | <two>\\x1b\n"
        "RE       set/4.in  T s\n"
        "         It ended with signal SIGKILL (killed, perhaps for lack of memory).\n"
        "OLE      set/5.in  T s\n"
        "         It printed more than 16 MiB.\n"
        "SKIP     set/6.in\n"
        "         the program is never told the setting 'goal: 50'\n"
        "         if it plays by that rule, add --rule goal=50\n"
        "\n"
        "6 cases: 1 passed, 4 failed (1 WA, 2 RE, 1 OLE); 1 skipped\n");
}

SHELL_TEST(json_and_junit_carry_the_time_and_the_ending)
{
    write_moody_subject(shell);
    const char *json = shell_run(
        shell, 1,
        "serpentine verify set --timeout 60 --cmd 'sh moody.sh' --json --junit r.xml" UNTIMED);
    assert_contains(json, "\"verdict\":\"AC\",\"puzzle\":\"race\",\"title\":null,T,\"notes\"");
    assert_contains(json, "\"expected\":\"A 2\\n\",\"actual\":\"A\\t2\\n\"");
    assert_contains(json,
                    "T,\"exit_status\":7,\"signal\":null,\"stderr\":\"one\\n<two>\\u001B\\n\"");
    assert_contains(json, "T,\"exit_status\":null,\"signal\":9,");
    assert_contains(json, "\"reason\":\"the program is never told the setting 'goal: 50'\"");
    assert_contains(json, "\"passed\":1,\"failed\":4,\"skipped\":1,");
    const char *xml = shell_run(shell, 0, "cat r.xml" UNTIMED);
    assert_contains(xml,
                    "<testsuites name=\"serpentine\" tests=\"6\" failures=\"4\" errors=\"0\">");
    assert_contains(xml, "tests=\"6\" failures=\"4\" errors=\"0\" skipped=\"1\"");
    assert_contains(xml, "<testcase name=\"set/1.in\" classname=\"race\" time=\"T\"/>");
    assert_contains(xml, "| &lt;two&gt;\\x1b\n</failure>");
}

SHELL_TEST(an_endless_program_exceeds_the_time_limit)
{
    assert_contains(
        shell_run(shell, 1, "serpentine verify race.in --timeout .05 --cmd 'sleep 100'"),
        "TLE      race.in");
}

SHELL_TEST(only_the_exact_comparison_needs_the_final_newline)
{
    shell_run(shell, 0, "serpentine verify race.in --cmd \"printf 'A 8'\"");
    assert_contains(
        shell_run(shell, 1, "serpentine verify race.in --compare exact --cmd \"printf 'A 8'\""),
        "expected: A 8\\n");
}

SHELL_TEST(the_cases_own_answer_counts_but_is_doubted)
{
    shell_write(shell, "race.out", "A 9\n");
    shell_run(shell, 0, "serpentine verify race.in --cmd 'echo A 9'");
    shell_run(shell, 1, "serpentine verify race.in --cmd 'echo A 8'");
    assert_contains(shell->last.err, "race.in: note: the program agrees with the solver");
    shell_run(shell, 1, "serpentine verify race.in --cmd 'echo A 7'");
    assert_string_equal(shell->last.err, "");
}

SHELL_TEST(what_was_not_checked_is_never_a_pass)
{
    shell_write(shell, "loop.in", LOOPING_RACE);
    shell_write(shell, "short.in", "# goal: 50\n" RACE);
    assert_contains(shell_run(shell, 2, "serpentine verify race.in loop.in --cmd 'echo A 8'"),
                    "INVALID  loop.in");
    shell_run(shell, 2, "mkdir none; serpentine verify none race.in --cmd 'echo A 8'");
    assert_contains(shell->last.err, "none: error: there are no cases here");
    shell_run(shell, 2, "serpentine verify short.in --cmd 'echo A 8'");
    assert_contains(shell->last.err, "every case was skipped");
    shell_run(shell, 0, "serpentine verify short.in race.in --cmd 'echo A 8'");
    shell_run(shell, 0, "serpentine verify short.in --rule goal=50 --cmd 'echo A 8'");
}

static void assert_cannot_start(Shell *shell, const char *command, const char *reason)
{
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_append_printf(line, "serpentine verify race.in race.in --json --cmd '%s'", command);
    shell_refuses(shell, 2, line->str, reason);
    assert_contains(shell->last.err, "error: cannot start");
}

SHELL_TEST(a_command_that_cannot_start_is_one_error_and_no_verdict)
{
    shell_write(shell, "main.py", "print(1)\n");
    shell_write(shell, "crlf.sh", "#!/bin/sh\r\n");
    shell_write(shell, "env.sh", "#!/usr/bin/env no-such-interpreter\n");
    shell_run(shell, 0, "chmod +x crlf.sh env.sh && cp env.sh solution && : > main.c");
    assert_cannot_start(shell, "no-such-program", "no such command on PATH");
    assert_cannot_start(shell, "./a.out", "no such file");
    assert_cannot_start(shell, "solution", "put './' before");
    assert_cannot_start(shell, "main.py", "--program main.py");
    assert_cannot_start(shell, "main.c", "--program main.c");
    assert_cannot_start(shell, "./main.py", "--program ./main.py");
    assert_cannot_start(shell, "./", "it is a folder");
    assert_cannot_start(shell, "./crlf.sh", "'#!' line");
    assert_cannot_start(shell, "./env.sh", "no-such-interpreter");
    assert_cannot_start(shell, "sh nosuch.sh", "No such file");
    assert_cannot_start(shell, "X=1 ./main.py", "Permission denied");
    assert_cannot_start(shell, "./a.out 2>/dev/null", "nothing to run");
    assert_cannot_start(shell, "cat | | cat", "yntax error");
}

SHELL_TEST(a_program_that_misses_a_file_of_its_own_did_start)
{
    shell_write(shell, "main.sh", "cat input.txt\n");
    shell_write(shell, "quit.sh", "exit 127\n");
    assert_contains(shell_run(shell, 1, "serpentine verify race.in --cmd 'sh main.sh'"), "RE ");
    assert_contains(shell_run(shell, 1, "serpentine verify race.in --cmd 'sh quit.sh'"), "RE ");
}

SHELL_TEST(more_jobs_than_descriptors_allow_still_pass)
{
    assert_contains(shell_run(shell, 0,
                              "for i in $(seq 40); do cp race.in $i.in; done; ulimit -n 32; "
                              "serpentine verify . -j 40 --timeout 60 --cmd 'echo A 8'"),
                    "41 passed");
}

/* The subject sends the signal. `cat` ends only when no process holds descriptor 3 any more. */
SHELL_TEST(a_signal_ends_every_process_and_then_serpentine)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        g_autoptr(GString) line = g_string_new(NULL);
        signal(signals[i], SIG_DFL);
        g_string_append_printf(
            line,
            "{ serpentine verify race.in --timeout 60 --cmd 'sleep 100 & kill -%d $PPID; "
            "wait' 3>&1; echo $?; } | timeout 20 cat",
            signals[i]);
        const char *status = shell_run(shell, 0, line->str);
        g_string_truncate(line, 0);
        g_string_append_printf(line, "%d\n", 128 + signals[i]);
        assert_string_equal(status, line->str);
    }
}

SHELL_TEST(a_signal_also_ends_a_wait_for_standard_input)
{
    shell_run(shell, 128 + SIGTERM,
              "mkfifo idle; timeout -s KILL 20 serpentine verify race.in - --cmd 'sleep 0.2; kill "
              "$PPID' <> idle");
}

SHELL_TEST(judging_options_refuse_values_out_of_range)
{
    shell_refuses(shell, 2, "serpentine verify race.in --cmd ''", "--cmd takes a command");
    shell_refuses(shell, 2, "serpentine verify race.in --cmd cat -j 0", "from 1 to 256, not '0'");
    shell_refuses(shell, 2, "serpentine verify race.in --cmd cat --timeout 0", "from 0.001 to");
    shell_refuses(shell, 2, "serpentine verify race.in --cmd cat --timeout nan", "not 'nan'");
    shell_refuses(shell, 2, "serpentine stress race", "needs --cmd CMD");
    shell_refuses(shell, 2, "serpentine stress rase --cmd cat", "did you mean 'race'?");
    shell_refuses(shell, 2, "serpentine gen race --out x --seed 9223372036854775808",
                  "--seed takes");
    shell_refuses(shell, 2, "serpentine gen snake --out x --rule goal=50",
                  "not a rule option of snake");
}

SHELL_TEST(a_class_that_java_cannot_find_is_one_error)
{
    shell_write(shell, "java",
                "#!/bin/sh\necho \"Error: Could not find or load main class $1\" >&2\n"
                "echo \"Caused by: java.lang.ClassNotFoundException: $1\" >&2; exit 1\n");
    shell_run(shell, 0, "chmod +x java");
    assert_cannot_start(shell, "./java Mian", "main class Mian");
}

/* A lands on 98 and throws 2, with one throw of B's to come. */
SHELL_TEST(without_an_answer_file_any_open_reading_is_right)
{
    shell_write(shell, "past.in", "1\n1 98\n4\n1 1 2 4\n");
    shell_run(shell, 0,
              "for a in 'A 100' 'A 99' 'B 98' 'A 98'; do "
              "serpentine verify past.in --cmd \"echo $a\" || exit; done");
    shell_run(shell, 1, "serpentine verify past.in --cmd 'echo B 102'");
    shell_run(shell, 1, "serpentine verify past.in --rule overshoot=pass --cmd 'echo A 99'");
    shell_write(shell, "past.out", "A 100\n");
    shell_run(shell, 1, "serpentine verify past.in --cmd 'echo A 99'");
    assert_contains(shell->last.err, "is right under overshoot=");
}

SHELL_TEST(a_wrong_answer_names_the_file_of_the_expected_one)
{
    shell_write(shell, "race.ans", "A 9\n");
    assert_contains(shell_run(shell, 1, "serpentine verify race.in"), "answer is from race.ans\n");
    assert_contains(shell_run(shell, 1, "serpentine verify race.in --cmd 'echo A 7' --json"),
                    "\"answer_file\":\"race.ans\"");
}

SHELL_TEST(a_failure_that_vanishes_alone_is_not_the_programs)
{
    shell_write(shell, "lock.sh", LOCKING_PROGRAM);
    assert_contains(shell_run(shell, 0,
                              "for i in 1 2 3 4 5; do cp race.in $i.in; done; "
                              "serpentine verify . -j 3 --timeout 60 --cmd 'sh lock.sh'"),
                    "6 passed");
    assert_contains(shell->last.err, "one at a time");
}

SHELL_TEST(a_timeout_counts_only_if_it_recurs)
{
    shell_run(shell, 0,
              "serpentine verify race.in --timeout 1 --cmd 'mkdir busy && sleep 100; echo A 8'");
}

SHELL_TEST(a_timeout_says_whether_the_smallest_case_is_as_slow)
{
    assert_contains(shell_run(shell, 1, "serpentine verify race.in --timeout .1 --cmd 'sleep 100'"),
                    "as slow on the smallest case");
    assert_lacks(
        shell_run(
            shell, 1,
            "serpentine verify race.in --timeout 1 --cmd 'read jumps; sleep $((jumps * 100))'"),
        "smallest case");
}

SHELL_TEST(programs_end_even_when_serpentine_is_killed_outright)
{
    shell_run(shell, 0,
              "serpentine verify race.in --timeout 60 "
              "--cmd 'sleep 100 & sleep 0.5; kill -KILL $PPID; wait' 3>&1 | timeout 20 cat");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solver_passes_as_a_program_even_exactly),
        cmocka_unit_test(the_program_gets_the_clean_form_and_no_file_name_reaches_a_shell),
        cmocka_unit_test(each_verdict_is_shown_in_order_with_its_reason),
        cmocka_unit_test(json_and_junit_carry_the_time_and_the_ending),
        cmocka_unit_test(an_endless_program_exceeds_the_time_limit),
        cmocka_unit_test(only_the_exact_comparison_needs_the_final_newline),
        cmocka_unit_test(the_cases_own_answer_counts_but_is_doubted),
        cmocka_unit_test(what_was_not_checked_is_never_a_pass),
        cmocka_unit_test(a_command_that_cannot_start_is_one_error_and_no_verdict),
        cmocka_unit_test(a_program_that_misses_a_file_of_its_own_did_start),
        cmocka_unit_test(more_jobs_than_descriptors_allow_still_pass),
        cmocka_unit_test(a_signal_ends_every_process_and_then_serpentine),
        cmocka_unit_test(a_signal_also_ends_a_wait_for_standard_input),
        cmocka_unit_test(judging_options_refuse_values_out_of_range),
        cmocka_unit_test(a_class_that_java_cannot_find_is_one_error),
        cmocka_unit_test(without_an_answer_file_any_open_reading_is_right),
        cmocka_unit_test(a_wrong_answer_names_the_file_of_the_expected_one),
        cmocka_unit_test(a_failure_that_vanishes_alone_is_not_the_programs),
        cmocka_unit_test(a_timeout_counts_only_if_it_recurs),
        cmocka_unit_test(a_timeout_says_whether_the_smallest_case_is_as_slow),
        cmocka_unit_test(programs_end_even_when_serpentine_is_killed_outright),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
