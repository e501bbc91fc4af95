/* grade, on small classes of race programs. */
#include "command.h"

#include <glib.h>

#define GRADE "serpentine grade race --timeout 30 "
#define NAMES " --json | grep -o '\"name\":\"[^\"]*\",\"verdict\":\"[A-Z]*' | cut -d '\"' -f 4,8"

/* Its blanks are how many jumps it takes in a row, and the least cell that one may lead to. */
static const char race_source[] =
    "#include <stdio.h>\n"
    "#include <stdlib.h>\n"
    "int main(void) {\n"
    "    int n, a, b, to[200], at[2] = {0, 0};\n"
    "    for (int i = 0; i < 200; i++) to[i] = -1;\n"
    "    for (scanf(\"%%d\", &n); n--; to[a] = b) scanf(\"%%d %%d\", &a, &b);\n"
    "    scanf(\"%%d\", &n);\n"
    "    %s\n"
    "    for (int i = 0; i < n && at[0] < 99 && at[1] < 99; i++) {\n"
    "        scanf(\"%%d\", &a);\n"
    "        at[i %% 2] += a;\n"
    "        for (int j = 0; j < %d && to[at[i %% 2]] >= %d; j++) at[i %% 2] = to[at[i %% 2]];\n"
    "    }\n"
    "    printf(\"%%c %%d\\n\", at[1] > at[0] ? 'B' : 'A', at[at[1] > at[0]]);\n"
    "}\n";

static void write_race(const Shell *shell, const char *name, const char *extra, int jumps,
                       int least)
{
    g_autofree char *text = g_strdup_printf(race_source, extra, jumps, least);
    shell_write(shell, name, text);
}

static void write_right(const Shell *shell, const char *name)
{
    write_race(shell, name, "", 1000, 0);
}

static void write_unchained(const Shell *shell, const char *name)
{
    write_race(shell, name, "", 1, 0);
}

SHELL_TEST(a_right_class_exits_with_0_and_is_told_of_no_sandbox)
{
    write_right(shell, "a.c");
    const char *text = shell_run(shell, 0, GRADE ".");
    assert_contains(text, "no sandbox");
    assert_contains(text, "a.c      ✓ ✓ ✓ ✓ ✓ ✓ ✓ ✓ ✓ ✓  AC           50/50\n");
    assert_contains(shell_run(shell, 0, GRADE "a.c --count 7 --json"),
                    "{\"programs\":[{\"name\":\"a.c\",\"verdict\":\"AC\",\"passed\":7,"
                    "\"failed\":0,\"mistakes\":[],\"file\":\"a.c\",\"reason\":null,\"checks\":[{"
                    "\"id\":\"walk\",");
}

/* A's snake is lost, so A ties with B, and a tie may name either. */
SHELL_TEST(a_mistake_that_ends_in_a_tie_is_no_second_fault)
{
    write_race(shell, "a.c", "", 1000, 1);
    shell_write(shell, "tie.in", "1\n1 0\n3\n1 2 1\n");
    const char *out = shell_run(shell, 1, "serpentine stress race --shrink tie.in --program a.c");
    assert_contains(out, "--mistake zero-is-no-jump");
    assert_lacks(out, "further fault");
}

SHELL_TEST(groups_come_most_common_first_and_the_same_on_every_run)
{
    write_race(shell, "a.c", "", 1000, 1);
    write_unchained(shell, "b.c");
    write_unchained(shell, "c.c");
    shell_run(shell, 1, GRADE ". > first");
    shell_run(shell, 0, GRADE ". -j 1 | cmp - first");
    assert_string_equal(shell_run(shell, 0, "grep -A 1 '^[0-9] programs*:' first | cut -d : -f 1"),
                        "2 programs\n    b.c, c.c\n--\n1 program\n    a.c\n");
    /* Two jumps are the least that make a chain, and one is enough to lead to 0. */
    assert_string_equal(shell_run(shell, 0, "grep -A 1 '^Input:' first | grep '^ '"),
                        "    2\n    1\n");
}

SHELL_TEST(a_setter_gets_the_case_that_catches_what_the_tests_miss)
{
    write_right(shell, "right.c");
    write_unchained(shell, "wrong.c");
    shell_run(shell, 0, "mkdir tests; cp race.in tests");
    shell_run(shell, 1, GRADE ". --tests tests > said");
    assert_string_equal(shell_run(shell, 0, "grep 'tests miss' said | cut -d ' ' -f 1"),
                        "wrong.c\n");
    shell_run(shell, 0, "sed -n '/tests miss/,/^Expected/s/^    //p' said > tests/new.in");
    assert_string_equal(shell_run(shell, 0, GRADE ". --tests tests" NAMES),
                        "right.c\"AC\nwrong.c\"WA\n");
}

SHELL_TEST(a_broken_program_costs_the_others_nothing)
{
    shell_write(shell, "broken.c", "int main(void) { return x; }\n");
    shell_write(shell, "floods.c",
                "#include <stdio.h>\nint main(void) { for (;;) puts(\"many\"); }\n");
    write_right(shell, "right.c");
    assert_string_equal(shell_run(shell, 0, GRADE "." NAMES),
                        "broken.c\"CE\nfloods.c\"OLE\nright.c\"AC\n");
}

SHELL_TEST(a_program_is_dropped_after_three_timeouts)
{
    shell_write(shell, "hangs.c", "int main(void) { for (;;) {} }\n");
    assert_contains(shell_run(shell, 1, "serpentine grade race . --timeout 0.1 --json"),
                    "\"verdict\":\"TLE\",\"passed\":0,\"failed\":3,");
}

SHELL_TEST(a_missing_compiler_is_named_and_the_rest_are_graded)
{
    shell_run(shell, 0, "mkdir bin; ln -s \"$(command -v serpentine)\" bin; touch a.rs b.rb");
    assert_contains(shell_run(shell, 2, "PATH=\"$PWD/bin\"; " GRADE "a.rs b.rb"), "needs rustc");
    assert_contains(shell->last.out, "needs ruby");
}

SHELL_TEST(each_program_runs_in_a_folder_of_its_own_that_is_removed)
{
    write_race(shell, "a.c", "fopen(\"litter\", \"w\"); if (fopen(\"b\", \"r\")) abort();", 1000,
               0);
    write_race(shell, "b.c", "fopen(\"b\", \"w\");", 1000, 0);
    shell_run(shell, 0,
              "mkdir tmp; TMPDIR=\"$PWD/tmp\" " GRADE "a.c b.c && rmdir tmp && ! test -e litter");
}

SHELL_TEST(the_csv_keeps_names_as_text_and_replaces_only_its_own_kind)
{
    write_right(shell, "=1+2.c");
    write_right(shell, "é \"x\", y.c");
    shell_run(shell, 0, GRADE ". --count 2 --csv m.csv && " GRADE ". --count 3 --csv m.csv");
    assert_string_equal(
        shell_run(shell, 0, "ls *.csv; sed 's/ [0-9a-f]\\{16\\}/ SUM/' m.csv"),
        "m.csv\n\xEF\xBB\xBFname,verdict,passed,failed,mistakes,file,walk,ladder,snake,"
        "back-to-start,chain,long-chain,win,overshoot,ladder-win,limits,checksum\r\n"
        "\"'=1+2.c\",AC,3,0,\"\",\"'=1+2.c\",pass,,,,,,,,,,\r\n"
        "\"é \"\"x\"\", y.c\",AC,3,0,\"\",\"é \"\"x\"\", y.c\",pass,,,,,,,,,,Serpentine SUM\r\n");
    shell_refuses(shell, 2, GRADE ". --csv race.in", "was not replaced");
}

SHELL_TEST(marks_that_were_corrected_or_added_by_hand_are_kept)
{
    skip_without("python3");
    shell_write(shell, "a.py", "print(0)\n");
    shell_run(shell, 0,
              "mark() { " GRADE "a.py --count 1 --csv m.csv; }; "
              "mark; sed -i s/WA/AC/ m.csv; mark; echo bo,AC >> m.csv; mark; mark; "
              "grep -q ,AC, m-1.csv && grep -q bo, m-2.csv");
    assert_contains(shell->last.err, "m.csv: note: kept the file that was there as 'm-1.csv'");
    assert_string_equal(shell_run(shell, 0, "ls *.csv | wc -l"), "3\n");
}

SHELL_TEST(nothing_to_grade_is_refused)
{
    shell_refuses(shell, 2, GRADE, "a path is missing");
    shell_refuses(shell, 2, GRADE ".", "no source file");
    shell_refuses(shell, 2, GRADE "a.c", "no file or folder 'a.c'");
    shell_refuses(shell, 2, "mkdir t; touch a.c; " GRADE "a.c --tests t", "no test here");
    shell_refuses(shell, 2, "touch all.zip; " GRADE "a.c all.zip",
                  "'all.zip' is an archive: unpack it");
}

SHELL_TEST(a_misspelt_function_is_told_which_one_the_judge_calls)
{
    shell_write(shell, "a.c", "int snakeAndLadder(int **b, int n, int *w) { return -1; }\n");
    assert_contains(shell_run(shell, 1, "serpentine stress shortest-matrix --program a.c"),
                    "the judge calls 'int snakesAndLadders(int** board,");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_right_class_exits_with_0_and_is_told_of_no_sandbox),
        cmocka_unit_test(a_mistake_that_ends_in_a_tie_is_no_second_fault),
        cmocka_unit_test(groups_come_most_common_first_and_the_same_on_every_run),
        cmocka_unit_test(a_setter_gets_the_case_that_catches_what_the_tests_miss),
        cmocka_unit_test(a_broken_program_costs_the_others_nothing),
        cmocka_unit_test(a_program_is_dropped_after_three_timeouts),
        cmocka_unit_test(a_missing_compiler_is_named_and_the_rest_are_graded),
        cmocka_unit_test(each_program_runs_in_a_folder_of_its_own_that_is_removed),
        cmocka_unit_test(the_csv_keeps_names_as_text_and_replaces_only_its_own_kind),
        cmocka_unit_test(marks_that_were_corrected_or_added_by_hand_are_kept),
        cmocka_unit_test(nothing_to_grade_is_refused),
        cmocka_unit_test(a_misspelt_function_is_told_which_one_the_judge_calls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
