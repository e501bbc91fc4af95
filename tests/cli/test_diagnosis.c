/* What stress says of the planted bugs in tests/subjects, which know nothing of its lists. */
#include "command.h"

#include <glib.h>
#include <jansson.h>

#define RACE_WITH(variant) "'" RACE_SUBJECT_PATH "' " variant
#define SNAKE_WITH(variant) "'" SNAKE_SUBJECT_PATH "' " variant
#define ZIGZAG_WITH(variant) "'" ZIGZAG_SUBJECT_PATH "' " variant
#define APPLES_WITH(variant) "'" APPLES_SUBJECT_PATH "' " variant
#define SHORTEST_WITH(variant) "'" SHORTEST_SUBJECT_PATH "' " variant

static const char *stress(Shell *shell, const char *puzzle, const char *script, const char *options)
{
    shell_write(shell, "program.sh", script);
    g_autofree char *line = g_strdup_printf("rm -rf found; serpentine stress %s --seed 1 --budget "
                                            "0 --timeout 60 --out found --cmd 'sh program.sh' %s",
                                            puzzle, options);
    return shell_run(shell, 1, line);
}

/* `ids` has a space after each. */
static void assert_named(Shell *shell, const char *puzzle, const char *script, const char *ids)
{
    json_t *json = json_loads(stress(shell, puzzle, script, "--json"), 0, NULL);
    const json_t *mistakes = json_object_get(json_object_get(json, "failure"), "mistakes");
    assert_true(json_is_array(mistakes));
    g_autoptr(GString) named = g_string_new(NULL);
    for (size_t i = 0; i < json_array_size(mistakes); i++) {
        g_string_append_printf(
            named, "%s ", json_string_value(json_object_get(json_array_get(mistakes, i), "id")));
    }
    json_decref(json);
    assert_string_equal(named->str, ids);
}

SHELL_TEST(a_listed_mistake_is_named_in_every_puzzle)
{
    assert_named(shell, "race", RACE_WITH("two-jumps"), "two-jumps ");
    assert_named(shell, "zigzag", ZIGZAG_WITH("no-ladder-onto-goal"), "ladder-to-goal-missed ");
    assert_named(shell, "snake", SNAKE_WITH("99-ticks"), "99-ticks ");
    assert_named(shell, "apples", APPLES_WITH("tail-first"), "tail-first ");
    assert_named(shell, "shortest-pairs", SHORTEST_WITH("pairs one-pass"), "forwards-only ");
    assert_named(shell, "shortest-batch", SHORTEST_WITH("batch no-reset"), "keeps-jumps ");
}

SHELL_TEST(the_name_comes_first_with_the_rule_and_the_first_wrong_step)
{
    const char *out = stress(shell, "snake", SNAKE_WITH("ignores-walls"), "");
    assert_contains(out, "\n\nYour program grows through walls.\nThe rule: ");
    assert_contains(out, " cases that tell them apart.\n\nWrong answer");
    assert_contains(out, "In tick 0 the program goes to ");
    assert_contains(out, " --mistake walls-ignored");
}

SHELL_TEST(two_mistakes_together_are_named)
{
    assert_named(shell, "snake", "tr LR RL | " SNAKE_WITH("crosses-itself"),
                 "swapped-turns body-ignored ");
}

/* Each does what a listed mistake does on many cases, but not on all. */
SHELL_TEST(a_look_alike_is_not_named)
{
    assert_named(shell, "snake", SNAKE_WITH("wraps-west"), "");
    assert_named(shell, "race", RACE_WITH("no-snake-after-jump"), "");
    assert_named(shell, "race", RACE_WITH("no-chains") " | sed 's/^A 10.$/A 0/'", "");
}

SHELL_TEST(a_program_that_always_crashes_is_given_no_mistake)
{
    assert_named(shell, "shortest-pairs", "exit 1", "");
}

/* A column past the map's own reads whatever lies there. */
SHELL_TEST(a_mistake_is_proven_where_it_stays_in_its_array)
{
    assert_named(shell, "snake", SNAKE_WITH("square-map"), "column-against-height ");
}

SHELL_TEST(any_large_number_may_stand_for_infinity)
{
    assert_named(shell, "shortest-batch", SHORTEST_WITH("batch") " | sed s/-1/999999/",
                 "no-way-inf ");
}

/* Only a snake above a ladder shows it, and there a program that chains would never end. */
SHELL_TEST(a_program_seen_not_to_chain_is_tried_on_boards_that_would_loop)
{
    assert_contains(stress(shell, "zigzag", ZIGZAG_WITH("second-if"), "--cases 200"),
                    "--mistake ladder-after-snake");
    shell_run(shell, 0,
              "serpentine stress zigzag --seed 1 --cases 200 --cmd \"" ZIGZAG_WITH("chains") "\"");
}

SHELL_TEST(a_wrong_line_for_a_later_board_is_no_debug_line)
{
    assert_named(shell, "shortest-batch", SHORTEST_WITH("batch") " | sed '2,$s/.*/77/'", "");
}

SHELL_TEST(faults_of_form_are_named_as_such)
{
    assert_named(shell, "race", "echo 'read 3 jumps'; " RACE_WITH(""), "extra-lines ");
    assert_named(shell, "race", "printf 'Jumps? '; " RACE_WITH("stays"), "extra-words ");
    assert_named(shell, "apples", "printf t; " APPLES_WITH(""), "extra-words ");
    assert_named(shell, "race", RACE_WITH("") " | tr AB ab", "letter-case ");
    assert_named(shell, "zigzag", ZIGZAG_WITH("") " | tr ' ' ,", "separator ");
    assert_named(shell, "shortest-batch", SHORTEST_WITH("batch") " | tr -d '\\n'", "separator ");
    assert_named(shell, "race", RACE_WITH("") " > output.txt", "writes-file ");
    assert_named(shell, "race", RACE_WITH("") " > /dev/null", "never-prints ");
    assert_named(shell, "race", RACE_WITH("") " | grep -E ' (99|1..)$'; true",
                 "silent-unless-won ");
}

SHELL_TEST(a_fault_of_form_hides_no_mistake_of_the_rules)
{
    assert_named(shell, "race", RACE_WITH("no-chains") "; echo done", "no-chain extra-lines ");
}

SHELL_TEST(a_program_with_one_answer_is_asked_whether_it_reads_its_input)
{
    assert_contains(stress(shell, "shortest-pairs", "echo 17", ""), "reads standard input");
}

SHELL_TEST(a_failure_that_needs_two_boards_says_so)
{
    assert_contains(stress(shell, "shortest-batch", SHORTEST_WITH("batch no-reset"), ""),
                    "It takes 2 boards in one run");
}

/* It misses the snake of the first throw, and the flood after its prints must not bury them. */
SHELL_TEST(step_prints_reach_both_reports)
{
    static const char script[] =
        "printf '@ 5\\n@ 3\\n@ 11\\n' >&2; yes | head -c 6000000 >&2; echo A 11";
    shell_write(shell, "program.sh", script);
    assert_contains(
        shell_run(shell, 1, "serpentine verify race.in --cmd 'sh program.sh' --timeout 60 --json"),
        "\"first_wrong_step\":1}");
    assert_contains(
        shell_run(shell, 1, "serpentine verify race.in --cmd 'sh program.sh' --timeout 60"),
        "In step 1 the program goes to cell 5, but by the rules the throw moves A to cell 2.");
    assert_contains(stress(shell, "race", "echo @ 50 >&2; echo A 50", "--json"),
                    "\"first_wrong_step\":1,\"step_lines\":null}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_listed_mistake_is_named_in_every_puzzle),
        cmocka_unit_test(the_name_comes_first_with_the_rule_and_the_first_wrong_step),
        cmocka_unit_test(two_mistakes_together_are_named),
        cmocka_unit_test(a_look_alike_is_not_named),
        cmocka_unit_test(a_program_that_always_crashes_is_given_no_mistake),
        cmocka_unit_test(a_mistake_is_proven_where_it_stays_in_its_array),
        cmocka_unit_test(any_large_number_may_stand_for_infinity),
        cmocka_unit_test(a_program_seen_not_to_chain_is_tried_on_boards_that_would_loop),
        cmocka_unit_test(a_wrong_line_for_a_later_board_is_no_debug_line),
        cmocka_unit_test(faults_of_form_are_named_as_such),
        cmocka_unit_test(a_fault_of_form_hides_no_mistake_of_the_rules),
        cmocka_unit_test(a_program_with_one_answer_is_asked_whether_it_reads_its_input),
        cmocka_unit_test(a_failure_that_needs_two_boards_says_so),
        cmocka_unit_test(step_prints_reach_both_reports),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
