#include "command.h"

#include "serpentine/core/words.h"

static void write_case(const Shell *shell, const char *stem, const char *input, const char *answer)
{
    char name[100];
    format_into(name, sizeof name, "%s.in", stem);
    shell_write(shell, name, input);
    format_into(name, sizeof name, "%s.out", stem);
    shell_write(shell, name, answer);
}

SHELL_TEST(the_rule_and_pasted_examples_pass)
{
    assert_contains(
        shell_run(shell, 0, "cd \"$SOURCE\"/tests/cases && serpentine verify rules pasted"),
        " passed, 0 failed");
}

SHELL_TEST(folders_are_checked_at_any_depth_in_natural_order)
{
    write_case(shell, "set/10", RACE, RACE_ANSWER);
    write_case(shell, "set/2", "# title: Bitten\n" RACE, RACE_ANSWER);
    write_case(shell, "set/deep/two", RACE "\n" RACE, RACE_ANSWER RACE_ANSWER);
    shell_write(shell, "set/main.c", "");
    shell_write(shell, "set/notes.txt", "Nothing to see here.\n");
    assert_string_equal(shell_run(shell, 0, "serpentine verify set"),
                        "AC       set/2.in  Bitten\n"
                        "AC       set/10.in\n"
                        "AC       set/deep/two.in#1\n"
                        "AC       set/deep/two.in#2\n"
                        "\n4 cases: 4 passed, 0 failed; 2 other files passed over\n");
}

SHELL_TEST(a_wrong_answer_shows_its_first_difference_and_exits_1)
{
    shell_write(shell, "race.out", "A 9\n");
    assert_string_equal(shell_run(shell, 1, "serpentine verify race.in"),
                        "WA       race.in\n"
                        "         first difference at line 1, column 3\n"
                        "         expected: A 9\n"
                        "         actual:   A 8\n"
                        "                     ^\n"
                        "         the expected answer is from race.out\n"
                        "\n1 case: 0 passed, 1 failed (1 WA)\n");
}

SHELL_TEST(the_comparison_can_be_chosen)
{
    shell_write(shell, "race.out", "A 8 \n");
    shell_run(shell, 0, "serpentine verify race.in");
    assert_contains(shell_run(shell, 1, "serpentine verify race.in --compare exact"), "spacing");
    shell_write(shell, "race.out", "A\n8\n");
    shell_run(shell, 1, "serpentine verify race.in --compare lines");
    shell_run(shell, 0, "serpentine verify race.in --compare tokens");
}

SHELL_TEST(what_cannot_be_checked_is_never_a_pass)
{
    write_case(shell, "good", RACE, RACE_ANSWER);
    write_case(shell, "wrong", RACE, "B 1\n");
    write_case(shell, "loop", LOOPING_RACE, "A 3\n");
    shell_write(shell, "emptied/1.txt", "");
    shell_write(shell, "emptied/1.out", RACE_ANSWER);
    assert_contains(shell_run(shell, 2, "serpentine verify wrong.in race.in"), "INVALID  race.in");
    assert_contains(shell->last.err, "no expected answer");
    assert_contains(shell_run(shell, 2, "serpentine verify good.in loop.in"), "INVALID  loop.in");
    assert_contains(shell_run(shell, 2, "serpentine verify good.in gone"), "INVALID  gone");
    assert_contains(shell_run(shell, 2, "serpentine verify emptied"), "INVALID  emptied/1.txt");
}

SHELL_TEST(a_folder_without_cases_fails_even_beside_a_good_one)
{
    shell_write(shell, "race.out", RACE_ANSWER);
    shell_write(shell, "none/readme.txt", "Only words.\n");
    shell_run(shell, 2, "serpentine verify race.in none --junit report.xml");
    assert_contains(shell->last.err, "none: error: there are no cases");
    assert_contains(shell_run(shell, 0, "cat report.xml"), "errors=\"1\"");
}

SHELL_TEST(json_lists_each_verdict_and_the_totals)
{
    write_case(shell, "set/a\"\033\xff", RACE, RACE_ANSWER);
    write_case(shell, "set/b", RACE, "A 9\n");
    assert_string_equal(
        shell_run(shell, 1, "serpentine verify set --json"),
        "{\"cases\":[{\"name\":\"set/a\\\"\\u001B�.in\",\"verdict\":\"AC\","
        "\"puzzle\":\"race\",\"title\":null,\"notes\":[]},"
        "{\"name\":\"set/b.in\",\"verdict\":\"WA\",\"puzzle\":\"race\",\"title\":null,"
        "\"expected\":\"A 9\",\"actual\":\"A 8\","
        "\"difference\":{\"line\":1,\"column\":3,\"only_spacing\":false},\"answer_file\":\"set/"
        "b.out\",\"notes\":[]}],"
        "\"passed\":1,\"failed\":1,\"skipped\":0,\"passed_over\":0}\n");
}

SHELL_TEST(junit_tells_failures_from_errors_and_keeps_text_as_text)
{
    write_case(shell, "set/<&\"\033\xff>", RACE, RACE_ANSWER);
    write_case(shell, "set/wrong", RACE, "]]><b>\n");
    write_case(shell, "set/bad", "0\n1\n7\n", "A 7\n");
    shell_run(shell, 2, "serpentine verify set --junit report.xml");
    const char *xml = shell_run(shell, 0, "cat report.xml");
    assert_contains(xml, "tests=\"3\" failures=\"1\" errors=\"1\"");
    assert_contains(xml, "name=\"set/&lt;&amp;&quot;\\x1b\\xff&gt;.in\" classname=\"race\"/>");
    assert_contains(xml, "<failure type=\"WA\"");
    assert_contains(xml, "expected: ]]&gt;&lt;b&gt;");
    assert_contains(xml, "<error type=\"INVALID\"");
}

SHELL_TEST(junit_keeps_a_report_that_is_not_its_own_even_behind_a_link)
{
    shell_write(shell, "race.out", RACE_ANSWER);
    shell_write(shell, "out/theirs.xml", "<testsuite/>");
    shell_run(shell, 0, "chmod 600 out/theirs.xml");
    shell_run(shell, 0,
              "ln -s out/theirs.xml r.xml; for run in 1 2; do serpentine verify race.in --junit "
              "r.xml; done");
    assert_contains(shell->last.err, "as 'theirs-1.xml'");
    assert_string_equal(shell_run(shell, 0, "stat -c %a out/theirs.xml"), "600\n");
    assert_string_equal(shell_run(shell, 0, "grep -c race.in r.xml; ls -A out; cat out/*-1.xml"),
                        "1\ntheirs-1.xml\ntheirs.xml\n<testsuite/>");
}

SHELL_TEST(a_report_that_cannot_be_written_is_a_system_failure)
{
    shell_write(shell, "race.out", RACE_ANSWER);
    shell_run(shell, 3, "serpentine verify race.in --junit missing/report.xml");
    assert_contains(shell->last.err, "missing/report.xml: error: cannot write");
    shell_run(shell, 3, "serpentine verify race.in --junit /dev/full");
    shell_run(shell, 3, "serpentine verify race.in > /dev/full");
}

SHELL_TEST(a_failed_write_leaves_the_old_report_whole_and_no_litter)
{
    shell_write(shell, "race.out", RACE_ANSWER);
    shell_write(shell, "out/report.xml", "<testsuites/>\n");
    shell_run(shell, 3, "ulimit -f 0; serpentine verify race.in --junit out/report.xml >/dev/null");
    assert_string_equal(shell_run(shell, 0, "ls -A out; cat out/report.xml"),
                        "report.xml\n<testsuites/>\n");
}

SHELL_TEST(a_replaced_report_keeps_its_mode_and_its_link)
{
    shell_write(shell, "race.out", RACE_ANSWER);
    shell_write(shell, "out/real.xml", "<testsuites/>\n");
    shell_run(shell, 0,
              "chmod 664 out/real.xml && ln -s real.xml out/link.xml && umask 077 && "
              "serpentine verify race.in --junit out/link.xml && test -L out/link.xml");
    assert_contains(shell_run(shell, 0, "ls -l out/real.xml; cat out/real.xml"), "-rw-rw-r--");
    assert_contains(shell->last.out, "<testcase");
}

SHELL_TEST(a_report_to_standard_output_follows_the_summary)
{
    shell_write(shell, "race.out", RACE_ANSWER);
    assert_contains(
        shell_run(shell, 0, "serpentine verify race.in --junit /dev/stdout > log && cat log"),
        "1 passed, 0 failed\n<?xml");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rule_and_pasted_examples_pass),
        cmocka_unit_test(folders_are_checked_at_any_depth_in_natural_order),
        cmocka_unit_test(a_wrong_answer_shows_its_first_difference_and_exits_1),
        cmocka_unit_test(the_comparison_can_be_chosen),
        cmocka_unit_test(what_cannot_be_checked_is_never_a_pass),
        cmocka_unit_test(a_folder_without_cases_fails_even_beside_a_good_one),
        cmocka_unit_test(json_lists_each_verdict_and_the_totals),
        cmocka_unit_test(junit_tells_failures_from_errors_and_keeps_text_as_text),
        cmocka_unit_test(junit_keeps_a_report_that_is_not_its_own_even_behind_a_link),
        cmocka_unit_test(a_report_that_cannot_be_written_is_a_system_failure),
        cmocka_unit_test(a_failed_write_leaves_the_old_report_whole_and_no_litter),
        cmocka_unit_test(a_replaced_report_keeps_its_mode_and_its_link),
        cmocka_unit_test(a_report_to_standard_output_follows_the_summary),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
