#include "serpentine/judge/program.h"

#include "support/cases.h"
#include "support/testing.h"

/* Fails unless the command starts with these arguments, which are joined by '|'. */
static void assert_starts(const char *command, const char *arguments)
{
    Program program;
    Diagnostic error;
    assert_true(program_init(&program, command, &error));
    g_autoptr(GString) joined = g_string_new(NULL);
    for (char **word = program.arguments; *word != NULL; word++) {
        g_string_append_printf(joined, "%s%s", word == program.arguments ? "" : "|", *word);
    }
    assert_string_equal(joined->str, arguments);
    program_free(&program);
}

TEST(plain_and_quoted_words_start_directly)
{
    assert_starts("./a.out", "./a.out");
    assert_starts("  python3\t-O  main.py ", "python3|-O|main.py");
    assert_starts("'my prog' \"it's\" a'$b;'c ''", "my prog|it's|a$b;c|");
    assert_starts("java -Dx=1 Main#2 a~", "java|-Dx=1|Main#2|a~");
}

TEST(other_shell_syntax_goes_to_the_shell_whole)
{
    static const char *const commands[] = {
        "a | b", "a; b",  "a && b", "a 2>x", "a $X",     "a \"$X\"", "a `b`",    "a *.py",
        "~/a",   "X=1 a", "a\nb",   "a\\ b", "exec ./a", "(a)",      "a # it's", "exit 3",
    };
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        Phrase arguments;
        format_into(arguments.text, sizeof arguments.text, "/bin/sh|-c|%s", commands[i]);
        assert_starts(commands[i], arguments.text);
    }
}

static void assert_refused(const char *command, const char *reason)
{
    Program program;
    Diagnostic error;
    assert_false(program_init(&program, command, &error));
    assert_contains(error.message, reason);
    program_free(&program);
}

TEST(a_command_needs_a_word_and_closed_quotes)
{
    assert_refused("", "empty");
    assert_refused(" \t\n", "empty");
    assert_refused("python3 'main.py", "never closed");
    assert_refused("\"a", "never closed");
}

static void assert_job(const char *text, const char *input, const char *expected)
{
    Case loaded = playable_case(text);
    Job job = job_of_case(&loaded, &default_load_options);
    assert_string_equal(job.input->str, input);
    assert_string_equal(job.expected, expected);
    job_free(&job);
    case_free(&loaded);
}

TEST(a_job_is_the_clean_form_with_the_cases_answer_or_else_the_solvers)
{
    assert_job("# title: T\nInput:\n1\n5,  2\n3\n536\n", "1\n5 2\n3\n5 3 6\n", "A 8\n");
    assert_job("1\n5 2\n3\n5 3 6\nOutput:\nB 7\n", "1\n5 2\n3\n5 3 6\n", "B 7\n");
}

/* AC stands for a case that suits a program. */
static Verdict verdict_before_running(const char *text, const char *rule)
{
    LoadOptions options = default_load_options;
    options.rules = &rule;
    options.rule_count = rule != NULL;
    Case loaded = first_case(reader_open_string(text, &options));
    Verdict verdict = VERDICT_AC;
    Diagnostic reason;
    const bool suits = case_suits_program(&loaded, &options, &verdict, &reason);
    assert_int_equal(suits, verdict == VERDICT_AC);
    case_free(&loaded);
    return verdict;
}

TEST(a_case_is_skipped_only_for_a_rule_that_is_neither_default_nor_pinned)
{
    assert_int_equal(verdict_before_running("# title: T\n# puzzle: race\n0\n1\n3\n", NULL),
                     VERDICT_AC);
    assert_int_equal(verdict_before_running("# goal: 99\n0\n1\n3\n", NULL), VERDICT_AC);
    assert_int_equal(verdict_before_running("# goal: 50\n0\n1\n3\n", NULL), VERDICT_SKIP);
    assert_int_equal(verdict_before_running("# goal: 50\n0\n1\n3\n", "goal=50"), VERDICT_AC);
    assert_int_equal(verdict_before_running("# goal: 50\n0\n1\n3\n", "chain=no"), VERDICT_SKIP);
}

TEST(a_bad_or_looping_case_is_invalid)
{
    assert_int_equal(verdict_before_running("0\n1\n7\n", NULL), VERDICT_INVALID);
    assert_int_equal(verdict_before_running("2\n3 10\n10 3\n1\n3\n", NULL), VERDICT_INVALID);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_and_quoted_words_start_directly),
        cmocka_unit_test(other_shell_syntax_goes_to_the_shell_whole),
        cmocka_unit_test(a_command_needs_a_word_and_closed_quotes),
        cmocka_unit_test(a_job_is_the_clean_form_with_the_cases_answer_or_else_the_solvers),
        cmocka_unit_test(a_case_is_skipped_only_for_a_rule_that_is_neither_default_nor_pinned),
        cmocka_unit_test(a_bad_or_looping_case_is_invalid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
