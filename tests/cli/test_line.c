/* The user's own line, in what is said of a crash or of a run that never ends. */
#include "solution.h"

#include <glib.h>

static void assert_told(Shell *shell, const char *name, const char *text, const char *words)
{
    assert_contains(verify_source(shell, 1, "race.in", name, text), words);
}

static const char *hang(Shell *shell, const char *name, const char *text, const char *limit)
{
    shell_write(shell, name, text);
    g_autofree char *line =
        g_strdup_printf("serpentine verify race.in %s --program %s", limit, name);
    return shell_run(shell, 1, line);
}

SHELL_TEST(a_crash_is_told_in_plain_words_with_its_line)
{
    assert_told(
        shell, "a.py", "DR = [0, 1]\n\ndef go(way):\n    return 1 + DR[way]\ngo(2)\n",
        "Line 4 reads `DR[way]` past the end of the list.\n             4 | return 1 + DR[way]\n");
    assert_told(shell, "a.py", "turns = {}\nprint(turns[7])\n",
                "Line 2 looks up `turns[7]`, but there is no key 7.");
    assert_told(shell, "a.py", "import sys\nsys.stdin.read()\ninput()\n",
                "Line 3 reads on after the input has ended.");
    assert_told(shell, "a.py", "def f():\n    f()\nf()\n", "Line 2 calls too deep");
    assert_told(shell, "a.py", "try:\n    {}[1]\nexcept KeyError:\n    1 // 0\n",
                "Line 4 divides by zero.");
    assert_told(shell, "a.c",
                "int d[4], *p = d + 4;\nint main(void) {\n  d[1] = *p;\n  return d[1];\n}\n",
                "Line 3 reads an item outside its array.");
    assert_told(shell, "a.js", "const rows = [];\nconsole.log(rows[1][0]);\n",
                "Line 2 uses a value that is missing");
    assert_told(shell, "Main.java",
                "public class Main {\n  public static void main(String[] a) {\n"
                "    int[] d = new int[4];\n    d[a.length + 4] = 1;\n  }\n}\n",
                "Line 4 uses index 4 in `d[a.length + 4]`, where the length is 4.");
    assert_told(shell, "a.c",
                "#include <stdio.h>\nint d[4];\nint main(int n, char **v) {\n  d[n + 3] = 1;\n  "
                "return d[0];\n}\n",
                "Line 4 writes `d[n + 3]` outside its array.");
    assert_told(shell, "a.cpp",
                "#include <vector>\nint main(int n, char **) {\n  std::vector<int> v;\n  return "
                "v.at(n);\n}\n",
                "Line 4 uses an index outside its container.");
}

SHELL_TEST(a_quoted_line_cannot_drive_the_terminal)
{
    assert_lacks(verify_source(shell, 1, "race.in", "a.py", "raise ValueError('\033[2J')\n"),
                 "\033");
}

SHELL_TEST(a_run_that_never_ends_gets_the_loop_that_it_was_in)
{
    const char *out =
        hang(shell, "a.py",
             "def step():\n    for i in range(9):\n        pass\nn = 1\nwhile n:\n    step()\n",
             "--timeout 2");
    assert_contains(
        out,
        "Line 5 begins the loop that it was in when it was stopped.\n             5 | while n:\n");
    assert_lacks(out, "KeyboardInterrupt");
    assert_contains(hang(shell, "c.py",
                         "def go(n):\n    for i in range(n):\n        go(n - 1)\ngo(20)\n",
                         "--timeout 1"),
                    "Line 3 makes the recursion");
    assert_contains(
        hang(shell, "a.c",
             "int main(void) {\n  volatile int n = 1;\n  while (n) {\n    n |= 2;\n  }\n}\n",
             "--timeout 1"),
        "Line 3 begins the loop");
    assert_contains(
        hang(shell, "Main.java",
             "public class Main {\n  public static void main(String[] a) {\n    int n = 1;\n"
             "    while (n > 0) {\n      n |= 2;\n    }\n  }\n}\n",
             "--timeout 3"),
        "Line 4 begins the loop");
    assert_contains(hang(shell, "b.py", "q = [0]\nfor x in q:\n    q.append([x] * 999)\n",
                         "--timeout 60 --memory 64"),
                    "Line 2 begins the loop");
}

SHELL_TEST(a_missing_return_is_warned_of_only_when_a_case_fails)
{
    static const char source[] = "#include <stdio.h>\nint cell(int n) {\n  if (n) return %d;\n}\n"
                                 "int main(int n, char **v) { printf(\"A %%d\\n\", cell(n)); }\n";
    g_autofree char *wrong = g_strdup_printf(source, 7);
    g_autofree char *right = g_strdup_printf(source, 8);
    assert_told(shell, "a.c", wrong, "The compiler warns of line 4: ");
    assert_lacks(verify_source(shell, 0, "race.in", "a.c", right), "warns");
}

SHELL_TEST(stress_leads_with_the_line_and_asks_for_no_step_prints)
{
    static const char source[] =
        "#include <stdio.h>\nint d[1];\nint main(void) {\n  int n;\n  scanf(\"%d\", &n);\n"
        "  d[1 + (n < 0)] = n;\n  return d[0];\n}\n";
    assert_contains(stress_source(shell, 1, "apples", "a.c", source), "\"line\":6,");
    const char *out = shell_run(shell, 1, "serpentine stress apples --program a.c --timeout 20");
    assert_contains(out, "'.\n\nLine 6 writes ");
    assert_lacks(out, "standard error the");
    assert_contains(stress_source(shell, 1, "apples", "a.py", "print(0)\n"), "\"line\":null,");
}

/* A lone six goes one cell too far, which no listed mistake does. */
static const char stray_race[] =
    "#include <stdio.h>\n"
    "int to[200], at[2], n, a, b;\n"
    "int main(void) {\n"
    "for (scanf(\"%d\", &n); n-- && scanf(\"%d %d\", &a, &b);) to[a] = b + 1;\n"
    "scanf(\"%d\", &n);\n"
    "for (int i = 0; i < n && at[0] < 99 && at[1] < 99; i++) {\n"
    "scanf(\"%d\", &a);\n"
    "int cell = at[i % 2] + a + (n == 1 && a == 6);\n"
    "while (cell < 99 && to[cell]) cell = to[cell] - 1;\n"
    "at[i % 2] = cell;\n"
    "}\n"
    "printf(\"%c %d\\n\", \"AB\"[at[0] <= at[1]], at[at[0] <= at[1]]); }\n";

#define STRESS "serpentine stress race --program stray.c --shrink six.in --timeout 20"

SHELL_TEST(stress_gives_the_lines_of_the_first_wrong_step_or_says_what_would)
{
    skip_on_windows("gdb");
    skip_without("gdb");
    shell_write(shell, "stray.c", stray_race);
    shell_write(shell, "six.in", "0\n1\n6\n");
    assert_contains(shell_run(shell, 1, STRESS " --json"),
                    "\"first_wrong_step\":1,\"step_lines\":[6,7,8,9,10,12]}");
    assert_contains(shell_run(shell, 0, STRESS " | tr -s ' '"),
                    " 10 | at[i % 2] = cell; at[0] = 7\n");
    const char *out = shell_run(shell, 1,
                                "mkdir bin; for tool in gcc as ld serpentine; do ln -s "
                                "\"$(command -v $tool)\" bin; done; PATH=$PWD/bin " STRESS);
    assert_contains(out, "Wrong answer");
    assert_contains(out, "Install gdb, with Python, for a recording");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crash_is_told_in_plain_words_with_its_line),
        cmocka_unit_test(a_quoted_line_cannot_drive_the_terminal),
        cmocka_unit_test(a_run_that_never_ends_gets_the_loop_that_it_was_in),
        cmocka_unit_test(a_missing_return_is_warned_of_only_when_a_case_fails),
        cmocka_unit_test(stress_leads_with_the_line_and_asks_for_no_step_prints),
        cmocka_unit_test(stress_gives_the_lines_of_the_first_wrong_step_or_says_what_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
