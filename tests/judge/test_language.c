#include "serpentine/judge/source.h"
#include "support/cases.h"
#include "support/folder.h"
#include "support/testing.h"

TEST(a_language_is_known_by_the_extension_alone)
{
    assert_non_null(language_of("a.b/Main.JAVA"));
    assert_ptr_equal(language_of("a.cc"), language_of("b.cpp"));
    assert_ptr_not_equal(language_of("a.c"), language_of("a.cpp"));
    assert_null(language_of("a.py/solver"));
    assert_null(language_of("a.pyc"));
    assert_null(language_of("c"));
}

typedef struct {
    const char *tool;
    const char *name;
    const char *text; /* with the variables a = 4 and b = 5, and STEPS where its prints go */
} Frame;

static Frame frames[] = {
    {"python3", "a.py", "a, b = 4, 5\nSTEPS"},
    {"gcc", "a.c", "#include <stdio.h>\nint main() { int a = 4, b = 5; STEPS }"},
    {"g++", "a.cpp", "#include <iostream>\nint main() { int a = 4, b = 5; STEPS }"},
    {"javac", "a.java",
     "class A { public static void main(String[] s) { int a = 4, b = 5; STEPS } }"},
    {"node", "a.js", "let a = 4, b = 5; STEPS"},
    {"ruby", "a.rb", "a, b = 4, 5\nSTEPS"},
    {"rustc", "a.rs", "fn main() { let (a, b) = (4, 5); STEPS }"},
};

/* main runs this on each frame. */
static void the_line_to_paste_prints_a_step(void **state)
{
    const Frame *frame = *state;
    const char *name = frame->name;
    skip_without(frame->tool);
    g_autofree char *one = language_step_print(language_of(name), "a", NULL);
    g_autofree char *two = language_step_print(language_of(name), "a", "b");
    g_autofree char *steps = g_strjoin("\n", one, two, NULL);
    g_autoptr(GString) text = g_string_new(frame->text);
    g_string_replace(text, "STEPS", steps, 1);
    const Path folder = folder_new();
    const Path path = folder_write(&folder, name, text->str);

    Program program;
    Runner runner = {.limits = DEFAULT_LIMITS};
    runner.limits.timeout = 20;
    assert_true(
        program_compile(&program, &(Source){.name = name, .path = path.text}, NULL, &runner));
    Job job = {.input = g_string_new(NULL), .expected = g_strdup("\n")};
    Attempt attempt = runner_try(&runner, &job);
    job_free(&job);
    assert_string_equal(attempt.errors, "@ 4\n@ 4 5\n");
    attempt_free(&attempt);
    program_free(&program);
    folder_remove(&folder);
}

static const char *guess(const char *text)
{
    const Puzzle *puzzle = source_guess_puzzle(text, default_load_options.registry);
    return puzzle == NULL ? "none" : puzzle->id;
}

TEST(a_source_text_points_to_its_puzzle)
{
    assert_string_equal(guess("int snakesAndLadders(int** b) { int queue[401], visited[401]; }"),
                        "shortest-matrix");
    assert_string_equal(guess("visited = [0] * 101; q = deque([1])"), "shortest-pairs");
    assert_string_equal(guess("def quickestWayUp(ladders, snakes): q = deque([1])"),
                        "shortest-batch");
    assert_string_equal(guess("if grid[r][c] == \"S\": r += 1\nelif grid[r][c] == \"L\":"),
                        "zigzag");
    assert_string_equal(guess("if (map[y][x] == '#') break; if (d == 'L') turn--;"), "snake");
    assert_string_equal(guess("print('A' if i % 2 == 0 else 'B', cell)"), "race");
    assert_string_equal(guess("snake = deque(); turn = 1 if c == 'D' else -1"), "apples");
    assert_string_equal(guess("while (t--) { int dist[101]; }"), "shortest-batch");
    assert_string_equal(guess("int main() { return 0; }"), "none");
}

int main(void)
{
    enum { FIXED = 2 };
    struct CMUnitTest tests[FIXED + G_N_ELEMENTS(frames)] = {
        cmocka_unit_test(a_language_is_known_by_the_extension_alone),
        cmocka_unit_test(a_source_text_points_to_its_puzzle),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(frames); i++) {
        tests[FIXED + i] = (struct CMUnitTest){.name = frames[i].tool,
                                               .test_func = the_line_to_paste_prints_a_step,
                                               .initial_state = &frames[i]};
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
