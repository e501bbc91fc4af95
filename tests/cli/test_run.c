#include "command.h"

#include <glib.h>
#include <string.h>

SHELL_TEST(run_prints_exactly_the_answer_from_a_file_or_standard_input)
{
    assert_string_equal(shell_run(shell, 0, "serpentine run race.in"), RACE_ANSWER);
    assert_string_equal(shell->last.err, "");
    assert_string_equal(shell_run(shell, 0, "serpentine run < race.in"), RACE_ANSWER);
    assert_string_equal(shell_run(shell, 0, "cat race.in | serpentine run -"), RACE_ANSWER);
}

SHELL_TEST(json_is_one_line_for_the_final_state)
{
    static const char *const lines[] = {
        "serpentine run --json race.in",
        "serpentine --headless race.in",
        "serpentine --headless < race.in",
        "serpentine run --json --step=3 race.in",
        "serpentine run race.in --json --step 99999999999999999999",
    };
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        assert_string_equal(shell_run(shell, 0, lines[i]),
                            "{\"puzzle\":\"race\",\"step\":3,\"steps\":3,\"outcome\":\"stopped\","
                            "\"answer\":\"A 8\",\"state\":{\"positions\":[8,3]},\"notes\":[]}\n");
    }
}

SHELL_TEST(before_the_last_step_the_game_is_running_and_has_no_answer)
{
    assert_contains(shell_run(shell, 0, "serpentine run race.in --json --step 2"),
                    "\"step\":2,\"steps\":3,\"outcome\":\"running\",\"answer\":null,"
                    "\"state\":{\"positions\":[2,3]}");
    assert_contains(shell_run(shell, 0, "serpentine run race.in --json --step 0"), "[0,0]");
}

SHELL_TEST(a_plain_step_is_its_sentence_until_the_end_and_then_the_answer)
{
    assert_contains(shell_run(shell, 0, "serpentine run race.in --step 2"), "B throws 3");
    assert_lacks(shell->last.out, "A throws");
    assert_string_equal(shell_run(shell, 0, "serpentine run race.in --step 3"), RACE_ANSWER);
}

SHELL_TEST(a_trace_is_a_line_for_each_step)
{
    assert_string_equal(shell_run(shell, 0, "serpentine run race.in --trace | cut -c 1-10"),
                        "A throws 5\nB throws 3\nA throws 6\n");
    assert_string_equal(shell_run(shell, 0, "serpentine run race.in --trace --step 1 | cut -c 1"),
                        "A\n");
    shell_run(shell, 0, "serpentine run race.in --trace --json");
    assert_contains(shell->last.out, "[2,0]},\"notes\":[],\"text\":\"A throws 5");
    assert_contains(shell->last.out, "\"answer\":\"A 8\"");
}

SHELL_TEST(several_cases_are_answered_in_order_and_one_can_be_picked)
{
    shell_write(shell, "two.in", RACE "\n0\n2\n1 4\n");
    assert_string_equal(shell_run(shell, 0, "serpentine run two.in"), "A 8\nB 4\n");
    assert_string_equal(shell_run(shell, 0, "serpentine run two.in --case 2"), "B 4\n");
    shell_refuses(shell, 2, "serpentine run two.in --case 3", "no case 3: this holds 2 cases");
}

SHELL_TEST(a_bad_case_does_not_hide_the_good_ones)
{
    shell_write(shell, "two.in", "0\n2\n1 9\n\n" RACE);
    assert_string_equal(shell_run(shell, 2, "serpentine run two.in"), RACE_ANSWER);
    assert_string_equal(shell_run(shell, 0, "serpentine run two.in --case 2"), RACE_ANSWER);
}

SHELL_TEST(options_override_the_files_settings)
{
    shell_write(shell, "solo.in", "# players: 3\n" RACE);
    assert_string_equal(shell_run(shell, 0, "serpentine run solo.in --rule players=2"),
                        RACE_ANSWER);
    assert_string_equal(shell_run(shell, 0, "serpentine run solo.in"), "C 6\n");
    shell_refuses(shell, 2, "serpentine run race.in --puzzle snake", "race.in:");
}

SHELL_TEST(notes_go_to_standard_error_and_strict_refuses_what_needs_them)
{
    shell_write(shell, "tie.in", "0\n2\n3 3\n");
    assert_string_equal(shell_run(shell, 0, "serpentine run tie.in"), "B 3\n");
    assert_contains(shell->last.err, "note: ");
    shell_refuses(shell, 2, "serpentine run tie.in --strict", "error: ");
}

SHELL_TEST(thousands_of_notes_all_arrive_and_each_follows_its_answer)
{
    g_autoptr(GString) ties = g_string_new(NULL);
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(GString) both = g_string_new(NULL);
    for (int i = 1; i <= 2500; i++) {
        g_string_append(ties, "0\n0\n\n");
        g_string_append_printf(notes, "ties.in#%d\n", i);
        g_string_append_printf(both, "B 0\nties.in#%d\n", i);
    }
    shell_write(shell, "ties.in", ties->str);
    assert_string_equal(
        shell_run(shell, 0, "serpentine run ties.in > out 2> notes; cut -d : -f 1 notes"),
        notes->str);
    assert_string_equal(shell_run(shell, 0, "serpentine run ties.in > all 2>&1; cut -d : -f 1 all"),
                        both->str);
    assert_string_equal(shell_run(shell, 0, "serpentine run ties.in 2>&1 | cut -d : -f 1"),
                        both->str);
}

SHELL_TEST(an_entered_loop_has_no_answer_but_still_has_its_json)
{
    shell_write(shell, "loop.in", LOOPING_RACE);
    shell_refuses(shell, 2, "serpentine run loop.in", "3 → 10 → 3");
    assert_contains(shell_run(shell, 2, "serpentine run loop.in --json"),
                    "\"outcome\":\"loop\",\"answer\":null");
}

SHELL_TEST(an_error_shows_its_place_its_line_and_a_caret)
{
    shell_write(shell, "bad.in", "0\n2\n1 7\n");
    shell_refuses(shell, 2, "serpentine run bad.in", "bad.in:3:3: error: ");
    assert_contains(shell->last.err, "\n    1 7\n      ^\n");
    shell_refuses(shell, 2, "serpentine run < bad.in", "<stdin>:3:3: error: ");
}

SHELL_TEST(every_refused_example_exits_2_without_an_answer)
{
    shell_refuses(shell, 0,
                  "for file in \"$SOURCE\"/tests/cases/refused/*.in; do "
                  "serpentine run \"$file\"; [ $? = 2 ] || exit 1; done",
                  "snake-unknown-turn.in:5:3: error: ");
}

SHELL_TEST(a_files_name_cannot_drive_the_terminal)
{
    shell_refuses(shell, 2, "serpentine run '\033[2J%s\n.in'", "\\x1b[2J%s\\n.in: error: ");
    assert_null(strchr(shell->last.err, '\033'));
}

SHELL_TEST(lost_output_is_a_system_failure)
{
    shell_refuses(shell, 3, "serpentine run race.in > /dev/full", "cannot write");
    shell_refuses(shell, 3, "serpentine run race.in >&-", "cannot write");
    shell_refuses(shell, 3, "serpentine --help > /dev/full", "cannot write");
}

SHELL_TEST(a_reader_that_leaves_ends_the_trace_quietly)
{
    shell_run(shell, 0,
              "{ printf '1\\n1 0\\n50000\\n'; yes 1 | head -n 50000; } > long.in; "
              "{ serpentine run long.in --trace --rule players=1; echo $? >&2; } | head -n 1");
    assert_string_equal(shell->last.err, "3\n");
}

/* A stays on 5 and goes on to 11; from 1, it misses the snake too, and ends on 12. */
SHELL_TEST(a_mistake_gives_the_answer_of_a_program_that_makes_it)
{
    assert_string_equal(shell_run(shell, 0, "serpentine run race.in --mistake snakes-ignored"),
                        "A 11\n");
    assert_string_equal(
        shell_run(shell, 0,
                  "serpentine run race.in --mistake snakes-ignored --mistake starts-on-1"),
        "A 12\n");
    assert_contains(
        shell_run(shell, 0, "serpentine run race.in --mistake snakes-ignored --json --step 1"),
        "\"positions\":[5,0]");
}

SHELL_TEST(mistakes_that_give_no_answer_are_refused_with_the_reason)
{
    shell_refuses(shell, 2, "serpentine run race.in --mistake no-chains", "nearest is 'no-chain'");
    shell_refuses(shell, 2, "serpentine run race.in --mistake no-chain --mistake two-jumps",
                  "no program makes both");
    shell_write(shell, "past.in", "1\n1 98\n3\n1 2 6\n");
    shell_refuses(shell, 2, "serpentine run past.in --mistake reads-past-99", "crashes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(run_prints_exactly_the_answer_from_a_file_or_standard_input),
        cmocka_unit_test(json_is_one_line_for_the_final_state),
        cmocka_unit_test(before_the_last_step_the_game_is_running_and_has_no_answer),
        cmocka_unit_test(a_plain_step_is_its_sentence_until_the_end_and_then_the_answer),
        cmocka_unit_test(a_trace_is_a_line_for_each_step),
        cmocka_unit_test(several_cases_are_answered_in_order_and_one_can_be_picked),
        cmocka_unit_test(a_bad_case_does_not_hide_the_good_ones),
        cmocka_unit_test(options_override_the_files_settings),
        cmocka_unit_test(notes_go_to_standard_error_and_strict_refuses_what_needs_them),
        cmocka_unit_test(thousands_of_notes_all_arrive_and_each_follows_its_answer),
        cmocka_unit_test(an_entered_loop_has_no_answer_but_still_has_its_json),
        cmocka_unit_test(an_error_shows_its_place_its_line_and_a_caret),
        cmocka_unit_test(every_refused_example_exits_2_without_an_answer),
        cmocka_unit_test(a_files_name_cannot_drive_the_terminal),
        cmocka_unit_test(lost_output_is_a_system_failure),
        cmocka_unit_test(a_reader_that_leaves_ends_the_trace_quietly),
        cmocka_unit_test(a_mistake_gives_the_answer_of_a_program_that_makes_it),
        cmocka_unit_test(mistakes_that_give_no_answer_are_refused_with_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
