/* Wrong programs that pass a plain run, and that their site would fail. */
#include "solution.h"

#include <glib.h>

/* A right search, but for the statement that it is given. */
static char *matrix_solver(const char *statement)
{
    return g_strdup_printf(
        "int snakesAndLadders(int **board, int n, int *widths) {\n"
        "    int fresh[401] = {0}, *dist = fresh, queue[401] = {1}, size = 1;\n"
        "    %s\n"
        "    dist[1] = 1;\n"
        "    for (int i = 0; i < size; i++)\n"
        "        for (int s = queue[i]; s < queue[i] + 6 && s < n * n; s++) {\n"
        "            int to = board[n - 1 - s / n][s / n %% 2 ? n - 1 - s %% n : s %% n];\n"
        "            if (!dist[to = to < 0 ? s + 1 : to])\n"
        "                dist[queue[size++] = to] = dist[queue[i]] + 1;\n"
        "        }\n"
        "    return dist[n * n] - 1;\n"
        "}\n",
        statement);
}

/* Each cell holds the second in which the head was last there. Right, but for the statement. */
static char *apples_solver(const char *statement)
{
    return g_strdup_printf(
        "#include <stdio.h>\n"
        "int n, k, r, c, apple[102][102], was[102][102], t, length = 1, dr, dc = 1;\n"
        "char turn[20000];\n"
        "int main(void) {\n"
        "    for (scanf(\"%%d %%d\", &n, &k); k--; apple[r][c] = 1) scanf(\"%%d %%d\", &r, &c);\n"
        "    for (scanf(\"%%d\", &k); k--; scanf(\" %%c\", turn + r)) scanf(\"%%d\", &r);\n"
        "    for (was[r = 1][c = 1] = 1; t++, r += dr, c += dc, 1; was[r][c] = t + 1) {\n"
        "        if (!r || !c || r > n || c > n || was[r][c] > t - length) break;\n"
        "        length += apple[r][c], apple[r][c] = 0;\n"
        "        %s\n"
        "        if (turn[t]) k = turn[t] == 'D' ? 1 : -1, k *= dr ? -dr : dc, dc = dr ? k : 0, dr "
        "= dr ? 0 : k;\n"
        "    }\n"
        "    printf(\"%%d\\n\", t);\n"
        "}\n",
        statement);
}

#define KEEPS_DISTANCES "static int kept[401]; dist = kept;"

SHELL_TEST(a_right_solution_has_one_process_for_the_checks_and_one_for_the_rest)
{
    g_autofree char *text = matrix_solver("static int calls; FILE *log = fopen(getenv(\"LOG\"), "
                                          "\"a\"); fprintf(log, \"%d\\n\", ++calls); fclose(log);");
    shell_write(shell, "a.c", text);
    shell_run(shell, 0, "LOG=$PWD/log serpentine stress shortest-matrix --cases 200 --program a.c");
    assert_string_equal(shell_run(shell, 0, "wc -l < log; grep -cx 1 log"), "200\n2\n");
}

SHELL_TEST(a_static_that_is_never_reset_is_named_on_two_boards)
{
    g_autofree char *text = matrix_solver(KEEPS_DISTANCES);
    const char *out = stress_source(shell, 1, "shortest-matrix", "a.c", text);
    assert_contains(out, "\"mistakes\":[{\"id\":\"keeps-state\"");
    assert_true(g_regex_match_simple("\"input\":\"(\\[[^\\\\]{1,80}\\]\\\\n){2}\"", out, 0, 0));

    /* The saved file holds both boards. */
    shell_run(shell, 1, "serpentine verify */shortest-matrix-1.in --program a.c");
    assert_contains(shell_run(shell, 1, "serpentine grade shortest-matrix a.c --json"),
                    "keeps-state");
}

SHELL_TEST(what_a_call_leaves_behind_fails_the_next_in_every_language)
{
    static const char *const solutions[][3] = {
        {"python3", "a.py",
         "class Solution:\n"
         "    calls = []\n"
         "    def snakesAndLadders(self, board):\n"
         "        self.calls.append(1); return len(board) - len(self.calls)\n"},
        {"javac", "a.java",
         "class Solution { static int calls; int snakesAndLadders(int[][] b) { return b.length - "
         "++calls; } }"},
        {"node", "a.js", "let calls = 0; var snakesAndLadders = (b) => b.length - ++calls;"},
        {"ruby", "a.rb", "$calls = 0\ndef snakes_and_ladders(b) b.size - ($calls += 1) end"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(solutions); i++) {
        skip_without(solutions[i][0]);
        const char *out = verify_source(shell, 1, "boards", solutions[i][1], solutions[i][2]);
        assert_contains(out, "1 passed, 1 failed (1 WA)");
        assert_contains(out, "never reset");
    }
}

SHELL_TEST(a_crash_or_a_hang_is_pinned_on_its_board)
{
    shell_write(shell, "boards/3.in", "[[-1,-1],[-1,-1]]\n");
    const char *out = verify_source(
        shell, 1, "boards", "a.c",
        "int snakesAndLadders(int **b, int n, int *w) { if (n == 3) abort(); return 1; }");
    assert_contains(out, "RE       boards/2.in");
    assert_contains(out, "2 passed, 1 failed");
    shell_write(shell, "b.c",
                "int snakesAndLadders(int **b, int n, int *w) { while (n == 3) {} return 1; }");
    out = shell_run(shell, 1, "serpentine verify boards --program b.c --timeout 0.5");
    assert_contains(out, "TLE      boards/2.in");
    assert_contains(out, "2 passed, 1 failed");
}

SHELL_TEST(a_step_out_of_bounds_is_a_runtime_error_with_its_line_and_a_leak_is_not)
{
    assert_fails(shell, "boards", "a.c",
                 "int snakesAndLadders(int **b, int n, int *w) {\n    volatile int past = "
                 "b[0][n];\n    return n - 1; }",
                 "RE", "a.c:2");
    assert_contains(shell->last.out, "heap-buffer-overflow");
    assert_fails(shell, "race.in", "b.c",
                 "#include <stdio.h>\n"
                 "int cells[100]; volatile int at = 100;\n"
                 "int main(void) { cells[at] = 1; puts(\"A 8\"); }\n",
                 "RE", "b.c:3");
    assert_passes(
        shell, "race.in", "c.c",
        "#include <stdio.h>\n"
        "#include <stdlib.h>\n"
        "int main(void) { void *volatile lost = malloc(99); lost = 0; puts(\"A 8\"); }\n");
}

/* It goes on from the goal too, which the listed mistake does not. */
SHELL_TEST(a_crash_is_no_sign_of_a_second_mistake)
{
    const char *out = stress_source(
        shell, 1, "shortest-batch", "a.c",
        "#include <stdio.h>\n"
        "int to[102], t, n, a;\n"
        "int main(void) {\n"
        "    for (scanf(\"%d\", &t); t--;) {\n"
        "        int dist[101] = {0, 1}, queue[101] = {1}, size = 1;\n"
        "        for (a = 0; a <= 100; a++) to[a] = a;\n"
        "        for (int kind = 0; kind < 2; kind++)\n"
        "            for (scanf(\"%d\", &n); n--; scanf(\"%d\", to + a)) scanf(\"%d\", &a);\n"
        "        for (int i = 0; i < size; i++)\n"
        "            for (int s = queue[i] + 1; s <= queue[i] + 6; s++)\n"
        "                if (to[s] && !dist[to[s]]) dist[queue[size++] = to[s]] = dist[queue[i]] + "
        "1;\n"
        "        printf(\"%d\\n\", dist[100] - 1);\n"
        "    }\n"
        "}\n");
    assert_contains(out, "global-buffer-overflow");
    assert_lacks(out, "\"},{\"id\":");
}

SHELL_TEST(the_first_cases_reach_the_longest_game_and_the_longest_body)
{
    g_autofree char *right = apples_solver("");
    g_autofree char *hasty = apples_solver("if (t == 9999) break;");
    g_autofree char *stunted = apples_solver("if (length > 99) length = 99;");
    shell_write(shell, "right.c", right);
    shell_write(shell, "stunted.c", stunted);
    shell_write(shell, "hasty.c", hasty);
    assert_string_equal(shell_run(shell, 0,
                                  "serpentine grade apples . --timeout 20 --json | grep -o "
                                  "'verdict\":\"..' | cut -c 11-"),
                        "WA\nAC\nWA\n");
    shell_run(shell, 0, "serpentine gen apples --count 40 --out set");
    shell_run(shell, 1, "serpentine verify set --program hasty.c");
    shell_run(shell, 1, "serpentine verify set --program stunted.c");
}

SHELL_TEST(a_whole_python_program_recurses_as_deep_as_plain_python_lets_it)
{
    skip_without("python3");
    shell_write(shell, "depth.py",
                "def down(n):\n"
                "    try: return down(n + 1)\n"
                "    except RecursionError: return n\n"
                "print(down(0))\n");
    shell_run(
        shell, 0,
        "python3 depth.py > race.out; serpentine verify race.in --timeout 20 --program depth.py");
    assert_passes(shell, "boards", "deep.py",
                  "def down(n): return n and down(n - 1)\n"
                  "class Solution:\n"
                  "    def snakesAndLadders(self, board): return down(5000) + len(board) - 1\n");
}

/* ---- A file in place of standard input ---- */

#define READS_FILE \
    "{\"id\":\"reads-file\",\"text\":\"reads its input from 'input.txt', on line 10\"}"

static char *reading_file(const char *statement)
{
    g_autofree char *solver = apples_solver(statement);
    GString *text = g_string_new(solver);
    g_string_replace(
        text, "int main(void) {",
        "\n\n\n\n\n\nint main(void) { if (!freopen(\"input.txt\", \"r\", stdin)) return 0;", 1);
    return g_string_free(text, FALSE);
}

SHELL_TEST(a_program_that_reads_a_file_is_told_so_and_its_logic_is_judged)
{
    g_autofree char *right = reading_file("");
    assert_contains(stress_source(shell, 1, "apples", "a.c", right),
                    "\"mistakes\":[" READS_FILE "]");
    assert_contains(shell_run(shell, 1, "serpentine grade apples a.c --count 5"),
                    "  5/5  reads its input");

    g_autofree char *wrong = reading_file("length = 1;");
    assert_contains(stress_source(shell, 1, "apples", "b.c", wrong), "\"}," READS_FILE "]");
}

SHELL_TEST(reading_a_file_is_seen_in_every_usual_form)
{
    static const char *const solutions[][3] = {
        {"python3", "a.py",
         "import sys\nsys.stdin = open(r'C:\\me\\in.txt')\nprint(input(), sys.stdin.read())"},
        {"node", "a.js",
         "\nconsole.log(require('fs').readFileSync(__dirname + '/in.txt', 'utf8'));"},
        {"javac", "a.java",
         "class A { public static void main(String[] a) throws Exception {\nnew "
         "java.io.FileInputStream(\"src/in.txt\").transferTo(System.out); } }"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(solutions); i++) {
        skip_without(solutions[i][0]);
        assert_contains(verify_source(shell, 1, "race.in", solutions[i][1], solutions[i][2]),
                        "in.txt', on line 2");
    }
}

SHELL_TEST(a_file_is_found_in_a_folder_and_whatever_else_the_program_writes)
{
    static const char *const solutions[][3] = {
        {"gcc", "a.c",
         "#include <stdio.h>\nint n; int main(void) { freopen(\"in.txt\", \"r\", "
         "stdin);\nfreopen(\"out.txt\", \"w\", stdout); scanf(\"%d\", &n); printf(\"%d\", n); }"},
        {"python3", "a.py",
         "import sys, time\nprint(open(sys.path[0] + '/data/in.txt').read())\nprint(time.time(), "
         "file=sys.stderr)"},
        {"node", "a.js",
         "\nconsole.log(require('fs').readFileSync(`${__dirname}/in.txt`, 'utf8'));"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(solutions); i++) {
        skip_without(solutions[i][0]);
        const char *out = verify_source(shell, 1, "race.in", solutions[i][1], solutions[i][2]);
        assert_contains(out, "', on line 2");
        assert_lacks(out, "_in.txt");
    }
    assert_contains(verify_source(shell, 1, "boards", "b.py",
                                  "class Solution:\n    def snakesAndLadders(self, b): return "
                                  "len(b) - 1\nopen('in.txt')\n"),
                    "in.txt', on line 3");
}

SHELL_TEST(a_program_that_falls_back_on_standard_input_is_not_blamed_for_its_file)
{
    assert_lacks(verify_source(shell, 1, "race.in", "a.c",
                               "#include <stdio.h>\nint n; int main(void) { if (fopen(\"in.txt\", "
                               "\"r\")) freopen(\"in.txt\", \"r\", stdin), "
                               "puts(\"local\");\nscanf(\"%d\", &n); printf(\"%d\", n); }"),
                 "reads its input");
}

SHELL_TEST(a_string_of_digits_is_not_the_number_that_a_call_must_return)
{
    skip_without("python3");
    assert_fails(shell, "boards/1.in", "a.py",
                 "class Solution:\n    def snakesAndLadders(self, b): return '1'\n", "WA", "'1'");
    skip_without("node");
    assert_fails(shell, "boards/1.in", "a.js", "var snakesAndLadders = () => [1];", "WA", "[1]");
}

SHELL_TEST(a_file_that_is_read_only_away_from_the_judge_is_no_fault)
{
    shell_write(shell, "pairs.in", "1 1\n2 99\n50 40\n");
    assert_passes(shell, "pairs.in", "a.c",
                  "#include <stdio.h>\n"
                  "int main(void) {\n"
                  "#ifndef BOJ\n"
                  "    freopen(\"input.txt\", \"r\", stdin);\n"
                  "#endif\n"
                  "    int ladders; return scanf(\"%d\", &ladders) != 1 || puts(\"2\") < 0;\n"
                  "}\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_right_solution_has_one_process_for_the_checks_and_one_for_the_rest),
        cmocka_unit_test(a_static_that_is_never_reset_is_named_on_two_boards),
        cmocka_unit_test(what_a_call_leaves_behind_fails_the_next_in_every_language),
        cmocka_unit_test(a_crash_or_a_hang_is_pinned_on_its_board),
        cmocka_unit_test(a_step_out_of_bounds_is_a_runtime_error_with_its_line_and_a_leak_is_not),
        cmocka_unit_test(a_crash_is_no_sign_of_a_second_mistake),
        cmocka_unit_test(the_first_cases_reach_the_longest_game_and_the_longest_body),
        cmocka_unit_test(a_whole_python_program_recurses_as_deep_as_plain_python_lets_it),
        cmocka_unit_test(a_program_that_reads_a_file_is_told_so_and_its_logic_is_judged),
        cmocka_unit_test(reading_a_file_is_seen_in_every_usual_form),
        cmocka_unit_test(a_file_is_found_in_a_folder_and_whatever_else_the_program_writes),
        cmocka_unit_test(a_program_that_falls_back_on_standard_input_is_not_blamed_for_its_file),
        cmocka_unit_test(a_string_of_digits_is_not_the_number_that_a_call_must_return),
        cmocka_unit_test(a_file_that_is_read_only_away_from_the_judge_is_no_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
