/* Starting and ending programs on Windows. */
#include "serpentine/platform/process.h"

#include "serpentine/platform/shell.h"
#include "subject.h"
#include "support/program.h"
#include "support/testing.h"

#include <errno.h>

static Child *start(ChildSet *set, const char *const *command, const char *text, int *failure)
{
    g_autoptr(GString) input = g_string_new(text);
    const ChildSetup setup = {
        .arguments = (char *const *)command, .input = input, .error_bytes = 1000};
    return child_start(set, &setup, failure);
}

static Child *await_exit(ChildSet *set, const char *const *command, const char *input)
{
    int failure = 0;
    Child *child = start(set, command, input, &failure);
    assert_int_equal(failure, 0);
    while (!child_has_exited(child)) {
        child_set_wait(set, 1);
    }
    return child;
}

static ChildResult run(const char *const *command, const char *input)
{
    ChildSet *set = child_set_new();
    const ChildResult result = child_end(set, await_exit(set, command, input));
    child_set_free(set);
    return result;
}

static void assert_prints(const char *const *command, const char *expected)
{
    ChildResult result = run(command, "");
    assert_string_equal(result.output->str, expected);
    child_result_free(&result);
}

static int failure_of(const char *const *command)
{
    ChildSet *set = child_set_new();
    int failure = 0;
    assert_null(start(set, command, "", &failure));
    child_set_free(set);
    return failure;
}

TEST(names_and_arguments_arrive_as_they_are)
{
    const Path folder = folder_new();
    const Path program = subject_copy(&folder, "it's 蛇 & %OS% 뱀.exe");
    assert_prints(COMMAND(program.text, "words", "", "a b", "\"", "a\\\\\"b", "c d\\", "& echo",
                          "%OS%", "*", "はしご"),
                  "[]\n[a b]\n[\"]\n[a\\\\\"b]\n[c d\\]\n[& echo]\n[%OS%]\n[*]\n[はしご]\n");
    folder_remove(&folder);
}

TEST(a_batch_file_runs_only_if_nothing_in_its_words_can_be_reinterpreted)
{
    const Path folder = folder_new();
    const Path batch = folder_write(&folder, "a & echo b.bat", "@echo ran %1\r\n");
    assert_prints(COMMAND(batch.text, "c & echo d"), "ran \"c & echo d\"\n");
    assert_int_equal(failure_of(COMMAND(batch.text, "%OS%")), EILSEQ);
    assert_int_equal(failure_of(COMMAND(batch.text, "\" & echo d")), EILSEQ);
    assert_int_equal(failure_of(COMMAND(folder_write(&folder, "%OS%.CMD", "@echo ran").text)),
                     EILSEQ);
    folder_remove(&folder);
}

TEST(a_backslash_is_part_of_a_path_and_only_an_unquoted_operator_needs_the_shell)
{
    static const char plain[] = "C:\\Python\\python.exe \"Tom & Jerry\\it's.py\"";
    assert_false(shell_is_needed(plain));
    g_auto(GStrv) words = shell_split(plain);
    assert_int_equal(g_strv_length(words), 2);
    assert_string_equal(words[0], "C:\\Python\\python.exe");
    assert_string_equal(words[1], "Tom & Jerry\\it's.py");

    static const char compound[] = "echo \"a b\"&& echo c";
    assert_true(shell_is_needed(compound));
    g_auto(GStrv) arguments = shell_arguments(compound);
    assert_prints((const char *const *)arguments, "\"a b\"\nc\n");
}

TEST(more_than_a_pipe_holds_goes_in_and_comes_back_with_plain_line_ends)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int line = 0; line < 100000; line++) {
        g_string_append_printf(text, "%d\n", line);
    }
    ChildResult result = run(COMMAND(SUBJECT_PATH, "copy"), text->str);
    assert_true(g_string_equal(result.output, text));
    assert_string_equal(result.errors->str, "copied\n");
    child_result_free(&result);
}

static void assert_ends(const char *order, const char *expected)
{
    ChildResult result = run(COMMAND(SUBJECT_PATH, order), "");
    g_autofree char *ending = child_describe_ending(result.exit_status, result.signal);
    assert_string_equal(ending, expected);
    child_result_free(&result);
}

TEST(a_crash_has_its_cause_in_words)
{
    assert_ends("crash", "exception 0xC0000005 (invalid memory access)");
    assert_ends("divide", "exception 0xC0000094 (division by zero)");
}

TEST(a_compiled_program_is_given_the_stack_for_a_deep_recursion)
{
    const Path folder = folder_new();
    const Path program = subject_copy(&folder, "deep.exe");
    assert_prints(COMMAND(program.text, "descend"), "");
    child_prepare_stack(program.text);
    assert_prints(COMMAND(program.text, "descend"), "reached 0\n");
    folder_remove(&folder);
}

TEST(what_cannot_start_says_why)
{
    const Path folder = folder_new();
    assert_int_equal(failure_of(COMMAND("no-such-command")), ENOENT);
    assert_int_equal(failure_of(COMMAND(folder.text)), EACCES);
    assert_int_equal(failure_of(COMMAND(folder_write(&folder, "a.txt", "text").text)), ENOEXEC);
    folder_remove(&folder);
}

TEST(a_program_ends_with_all_that_it_started)
{
    const Path folder = folder_new();
    const Path lock = folder_path(&folder, "lock");
    ChildSet *set = child_set_new();
    Child *child = await_exit(set, COMMAND(SUBJECT_PATH, "leave", lock.text), "");
    subject_await_holder(&lock, true);
    ChildResult result = child_end(set, child);
    assert_int_equal(result.exit_status, 0);
    subject_await_holder(&lock, false);
    child_result_free(&result);
    child_set_free(set);
    folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_and_arguments_arrive_as_they_are),
        cmocka_unit_test(a_batch_file_runs_only_if_nothing_in_its_words_can_be_reinterpreted),
        cmocka_unit_test(
            a_backslash_is_part_of_a_path_and_only_an_unquoted_operator_needs_the_shell),
        cmocka_unit_test(more_than_a_pipe_holds_goes_in_and_comes_back_with_plain_line_ends),
        cmocka_unit_test(a_crash_has_its_cause_in_words),
        cmocka_unit_test(a_compiled_program_is_given_the_stack_for_a_deep_recursion),
        cmocka_unit_test(what_cannot_start_says_why),
        cmocka_unit_test(a_program_ends_with_all_that_it_started),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
