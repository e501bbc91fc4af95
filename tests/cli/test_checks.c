/* The checks, and the names that need a habit, three mistakes or a doubt. */
#include "command.h"

#include <glib.h>

#define APPLES "'" APPLES_SUBJECT_PATH "'"

/* A search on shortest-batch, which is right but for what the macros change. */
static const char batch_source[] =
    "#include <stdio.h>\n"
    "int main(void) {\n"
    "    int boards, n, a, b;\n"
    "    for (scanf(\"%d\", &boards); boards--;) {\n"
    "        int jump[101] = {0}, far[101] = {0, 1}, queue[999] = {1}, size = 1;\n"
    "        for (int kind = 0; kind < 2; kind++)\n"
    "            for (scanf(\"%d\", &n); n--; jump[a] = b) scanf(\"%d %d\", &a, &b);\n"
    "        for (int i = 0; i < size; i++)\n"
    "            for (int at = queue[i], x = at + 1; x <= at + DIE && x <= 100; x++) {\n"
    "                int to = jump[x] > LOWEST ? jump[x] : x;\n"
    "                if (far[OVERWRITES ? x : to]) continue;\n"
    "                far[queue[size++] = to] = far[OVERWRITES ? x : to] = far[at] + 1;\n"
    "            }\n"
    "        printf(\"%d\\n\", far[100] ? far[100] - 1 + MORE : NO_WAY);\n"
    "    }\n"
    "}\n";

static const char *stress(Shell *shell, int status, const char *puzzle, const char *script,
                          const char *options)
{
    shell_write(shell, "program.sh", script);
    g_autofree char *line = g_strdup_printf("rm -rf found; serpentine stress %s --out found "
                                            "--budget 600 --cmd 'sh program.sh' --timeout 60 %s",
                                            puzzle, options);
    return shell_run(shell, status, line);
}

static const char *stress_batch(Shell *shell, const char *macros)
{
    shell_write(shell, "a.c", batch_source);
    g_autofree char *line = g_strdup_printf(
        "gcc -w -DDIE=6 -DLOWEST=0 -DOVERWRITES=0 -DMORE=0 -DNO_WAY=-1 %s a.c", macros);
    shell_run(shell, 0, line);
    return stress(shell, 1, "shortest-batch", "./a.out", "");
}

/* It is one short, but only if the snake makes a second turn. No listed mistake does that. */
static const char short_after_two_turns[] =
    "cat > in.$$; answer=$(" APPLES " < in.$$)\n"
    "second=$(grep '[LD]' in.$$ | sed -n '2s/ .*//p'); rm in.$$\n"
    "echo $((answer - (${second:-99999} < answer)))\n";

SHELL_TEST(the_list_stops_at_the_first_failed_check_and_says_what_was_measured)
{
    const char *out = stress(shell, 1, "apples", short_after_two_turns, "");
    assert_contains(out,
                    "✓ Goes straight to the wall\n✓ Turns once\n"
                    "✗ Turns many times: 12 of 12 fail, each 1 too few\n· Crosses its own track\n");
    assert_string_equal(shell_run(shell, 0, "grep -c '[LD]' found/*.in"), "2\n");
    out = stress(shell, 1, "apples", short_after_two_turns, "--json");
    assert_contains(out, "\"evidence\":[\"Turns many times: 12 of 12 fail, each 1 too few\"]");
    assert_contains(
        out, "{\"id\":\"many-turns\",\"text\":\"Turns many times\",\"passed\":0,\"failed\":12},"
             "{\"id\":\"own-track\",\"text\":\"Crosses its own track\",\"passed\":0,\"failed\":0}");
}

SHELL_TEST(a_pattern_must_hold_for_every_failure)
{
    assert_contains(stress(shell, 1, "apples", "echo $(($(" APPLES ") * 3))", ""),
                    "fail, each too high\n");
    const char *out = stress(shell, 1, "apples", "echo -1", "");
    assert_contains(out, "fail, each printing -1\n");
    assert_contains(out, "Its answer never varies");
    assert_contains(stress(shell, 1, "apples", "n=$(" APPLES "); echo $((n == 2 ? 1 : n + 1))", ""),
                    " fail\n");
}

SHELL_TEST(debug_output_hides_no_logic)
{
    g_autofree char *script = g_strconcat("echo debug 5\n", short_after_two_turns, NULL);
    const char *out = stress(shell, 1, "apples", script, "");
    assert_contains(out, "✓ Turns once\n✗ Turns many times: 12 of 12 fail, each 1 too few\n");
    assert_contains(out, "Your program prints debug lines");
}

static void flood_before_the_answer(Shell *shell)
{
    const char *out = stress(
        shell, 1, "apples",
        "yes 'the board, and the snake' | head -c 17000000; echo; " APPLES " tail-first", "");
    assert_contains(out, "Your program moves the tail before the head");
    assert_contains(out, "It also prints debug lines");
}

TEST(a_flood_of_debug_output_hides_no_name)
{
    skip_sweep();
    shell_test(flood_before_the_answer);
}

/* The side of the board is the answer of a snake that never turns. */
SHELL_TEST(a_debug_line_is_not_taken_for_the_answer)
{
    const char *out =
        stress(shell, 1, "apples",
               "cat > in.$$; head -n 1 in.$$; echo $(($(" APPLES " < in.$$) + 2)); rm in.$$", "");
    assert_contains(out, "✗ Goes straight to the wall: 12 of 12 fail, each 2 too many");
    assert_lacks(out, "never turns");
    out =
        stress(shell, 1, "apples", "n=$(" APPLES "); echo 0; echo $n; echo answer: $((n - 1))", "");
    assert_contains(out, "--mistake one-second-short");
    out = stress(shell, 1, "apples", "echo 1 1; " APPLES " tail-first; echo '[(1, 2)]'", "");
    assert_contains(out, "--mistake tail-first");
    assert_contains(stress(shell, 1, "apples", APPLES "; echo 0", ""),
                    "✓ Copes with the largest cases");
}

SHELL_TEST(a_right_program_is_told_so_before_the_random_cases)
{
    const char *out = stress(shell, 0, "apples", APPLES, "--cases 160");
    assert_contains(out,
                    "✓ Copes with the largest cases\n\nIt has passed every check, every listed "
                    "mistake and the limits.\n\nPassed 160 cases");
    assert_lacks(stress(shell, 0, "apples", APPLES, "--cases 5"), "every check");
}

SHELL_TEST(two_passes_forwards_fail_on_two_snakes_that_help)
{
    static const char script[] =
        "awk 'NR > 1 { jump[$1] = $2 } END { far[1] = 1\n"
        "  for (pass = 0; pass < 2; pass++) for (at = 1; at < 100; at++) if (far[at])\n"
        "    for (x = at + 1; x <= at + 6 && x <= 100; x++) { to = jump[x] ? jump[x] : x\n"
        "      if (!far[to] || far[to] > far[at] + 1) far[to] = far[at] + 1 }\n"
        "  print far[100] - 1 }'";
    assert_contains(stress(shell, 1, "shortest-pairs", script, "--cases 100"),
                    "✗ Goes down a snake that helps");
}

/* Its judge accepts it, but a few short snakes side by side make its queue explode. That is for the
 * random cases to find: no check of a rule may fail it by accident. */
SHELL_TEST(a_search_that_queues_the_end_of_a_jump_again_passes_the_checks)
{
    static const char script[] =
        "awk 'NR > 1 { jump[$1] = $2 } END { cell[size = 1] = 1\n"
        "  for (i = 1; cell[i] != 100 && size < 100000; i++)\n"
        "    for (x = cell[i] + 1; x <= cell[i] + 6 && x <= 100; x++) if (!seen[x]) {\n"
        "      seen[cell[++size] = jump[x] ? jump[x] : x] = 1; far[size] = far[i] + 1 }\n"
        "  print far[i] }'";
    assert_contains(stress(shell, 0, "shortest-pairs", script, "--cases 70 || true"),
                    "It has passed every check");
}

SHELL_TEST(three_mistakes_are_named_together)
{
    const char *out = stress_batch(shell, "-DDIE=5 -DMORE=1 -DNO_WAY=0");
    assert_contains(out, " --mistake no-way-0 --mistake die-1-to-5 --mistake one-more");
}

SHELL_TEST(a_habit_is_searched_but_not_named)
{
    const char *out = stress_batch(shell, "-DOVERWRITES=1");
    assert_contains(
        out, "Your program overwrites the throws of a cell that it has reached, when a jump");
    assert_lacks(out, "It also");
    assert_contains(stress_batch(shell, "-DLOWEST=1"), "--mistake zero-is-no-jump");
}

SHELL_TEST(explanations_that_no_answer_tells_apart_are_both_said_without_a_ghost)
{
    const char *out =
        stress(shell, 1, "apples",
               "tr LD DL | awk '/^[0-9]+ [0-9]+$/ { $0 = $2 \" \" $1 } 1' | " APPLES, "");
    assert_contains(out, "Your program starts the snake facing down.");
    assert_contains(
        out, "Or else it turns right for L and left for D, and also reads an apple as its column");
    assert_lacks(out, "the program goes to");
    assert_lacks(out, "--mistake");
}

SHELL_TEST(a_crash_at_the_limits_hides_no_name)
{
    static const char script[] =
        "cat > in.$$; " APPLES
        " tail-first < in.$$; n=$(head -n 1 in.$$); rm in.$$; [ $n -lt 100 ]";
    assert_contains(stress(shell, 1, "apples", script, ""), "--mistake tail-first");
}

SHELL_TEST(the_seed_changes_no_report_of_a_failed_check)
{
    g_autofree char *first =
        g_strdup(stress(shell, 1, "apples", APPLES " apple-stays", "--seed 1 | sed 1d; false"));
    assert_contains(first, "--mistake apple-stays");
    assert_string_equal(
        stress(shell, 1, "apples", APPLES " apple-stays", "--seed 2 -j 1 | sed 1d; false"), first);
}

/* It sleeps as a search without a visited set would take its time, but that proves no such thing.
 */
static void sleep_on_long_games(Shell *shell)
{
    static const char script[] = "n=$('" SHORTEST_SUBJECT_PATH "' pairs)\n"
                                 "[ $n -lt 6 ] || sleep 0.3; [ $n -lt 8 ] || sleep 60; echo $n";
    shell_write(shell, "slow.sh", script);
    const char *out =
        shell_run(shell, 1, "serpentine stress shortest-pairs --cmd 'sh slow.sh' --json");
    assert_contains(out, "answers are right, but it is too slow.");
    assert_contains(out, "runs out of time on one of 8 throws on a 10×10 board.");
    assert_contains(out, "\"mistakes\":[]");
}

TEST(a_slow_program_is_told_its_size_and_given_no_name)
{
    skip_sweep();
    shell_test(sleep_on_long_games);
}

SHELL_TEST(grade_has_a_column_for_each_check_and_groups_the_unnamed_by_their_first)
{
    shell_write(shell, "program.sh", short_after_two_turns);
    shell_write(shell, "ann.c",
                "#include <stdlib.h>\nint main(void) { return system(\"sh $SCRIPT\"); }\n");
    const char *out = shell_run(shell, 1,
                                "cp ann.c bo.c; SCRIPT=$PWD/program.sh serpentine grade apples "
                                "ann.c bo.c --timeout 60 --csv m.csv");
    assert_contains(out, "ann.c    ✓ ✓ ✗ ");
    assert_contains(out, "2 programs: first fails the check 'Turns many times' (many-turns)");
    assert_contains(shell_run(shell, 0, "cat m.csv"), "\"ann.c\",pass,pass,fail,");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_list_stops_at_the_first_failed_check_and_says_what_was_measured),
        cmocka_unit_test(a_pattern_must_hold_for_every_failure),
        cmocka_unit_test(debug_output_hides_no_logic),
        cmocka_unit_test(a_flood_of_debug_output_hides_no_name),
        cmocka_unit_test(a_debug_line_is_not_taken_for_the_answer),
        cmocka_unit_test(a_right_program_is_told_so_before_the_random_cases),
        cmocka_unit_test(two_passes_forwards_fail_on_two_snakes_that_help),
        cmocka_unit_test(a_search_that_queues_the_end_of_a_jump_again_passes_the_checks),
        cmocka_unit_test(three_mistakes_are_named_together),
        cmocka_unit_test(a_habit_is_searched_but_not_named),
        cmocka_unit_test(explanations_that_no_answer_tells_apart_are_both_said_without_a_ghost),
        cmocka_unit_test(a_crash_at_the_limits_hides_no_name),
        cmocka_unit_test(the_seed_changes_no_report_of_a_failed_check),
        cmocka_unit_test(a_slow_program_is_told_its_size_and_given_no_name),
        cmocka_unit_test(grade_has_a_column_for_each_check_and_groups_the_unnamed_by_their_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
