#include "serpentine/judge/report.h"

#include "support/folder.h"
#include "support/testing.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* No run that ends by itself comes near this. One that is meant to time out gets the other. */
static const double patient_seconds = 60;
static const double brief_seconds = 0.3;

/* Every process that a test starts inherits this pipe, so it closes when the last one is gone. */
typedef struct {
    int ends[2];
} Lifeline;

static Lifeline lifeline_new(void)
{
    Lifeline lifeline;
    assert_int_equal(pipe(lifeline.ends), 0);
    return lifeline;
}

static void assert_none_survives(Lifeline lifeline)
{
    close(lifeline.ends[1]);
    struct pollfd watch = {.fd = lifeline.ends[0], .events = POLLIN};
    assert_int_equal(poll(&watch, 1, 20 * 1000), 1);
    close(lifeline.ends[0]);
}

static Runner runner_of(Program *program, const char *command, double timeout, size_t jobs)
{
    Runner runner = {.program = program, .limits = DEFAULT_LIMITS};
    assert_true(program_init(program, command, &runner.error));
    runner.limits.timeout = timeout;
    runner.limits.jobs = jobs;
    return runner;
}

static Attempt attempt_of(const char *command, const char *input, const char *expected,
                          Verdict verdict)
{
    const Lifeline lifeline = lifeline_new();
    Program program;
    Runner runner =
        runner_of(&program, command, verdict == VERDICT_TLE ? brief_seconds : patient_seconds, 1);
    Job job = {.input = g_string_new(input), .expected = g_strdup(expected)};
    const Attempt attempt = runner_try(&runner, &job);
    assert_string_equal(verdict_code(attempt.verdict), verdict_code(verdict));
    assert_none_survives(lifeline);
    job_free(&job);
    program_free(&program);
    return attempt;
}

static bool account_holds(const Attempt *attempt, const char *words)
{
    const Failure failure = {.attempt = *attempt};
    Report report = report_of(&failure, NULL, NULL);
    const bool holds = strstr(report.account, words) != NULL;
    report_free(&report);
    return holds;
}

static void assert_verdict(const char *command, const char *input, const char *expected,
                           Verdict verdict)
{
    Attempt attempt = attempt_of(command, input, expected, verdict);
    attempt_free(&attempt);
}

/* More than any pipe holds. */
static char *long_text(void)
{
    enum { LENGTH = 3 * 1024 * 1024 };
    char *text = g_malloc0(LENGTH + 1);
    for (size_t i = 0; i < LENGTH; i++) {
        text[i] = "123456\n"[i % 7];
    }
    return text;
}

TEST(a_program_may_write_while_it_reads_a_long_input)
{
    char *text = long_text();
    assert_verdict("cat", text, text, VERDICT_AC);
    free(text);
}

TEST(a_program_need_not_read_its_input)
{
    char *text = long_text();
    assert_verdict("echo A", text, "A", VERDICT_AC);
    assert_verdict("exec <&-; sleep 0.1; echo A", text, "A", VERDICT_AC);
    assert_verdict("sleep 100", text, "A", VERDICT_TLE);
    free(text);
}

TEST(an_empty_input_ends_at_once)
{
    assert_verdict("cat", "", "", VERDICT_AC);
}

TEST(a_nul_byte_does_not_hide_what_follows)
{
    Attempt attempt = attempt_of("printf 'A 8\\0junk'", "", "A 8", VERDICT_WA);
    assert_string_equal(attempt.output, "A 8␀junk");
    assert_int_equal(attempt.difference.column, 4);
    attempt_free(&attempt);
}

TEST(a_failing_exit_outweighs_a_right_answer)
{
    Attempt attempt = attempt_of("echo A; echo oops >&2; exit 3", "", "A", VERDICT_RE);
    assert_true(account_holds(&attempt, "It ended with exit status 3."));
    assert_string_equal(attempt.errors, "oops\n");
    attempt_free(&attempt);
}

TEST(a_signal_is_named_even_if_we_block_and_ignore_it)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    signal(SIGTERM, SIG_IGN);
    Attempt attempt = attempt_of("kill -TERM $$; echo A", "", "A", VERDICT_RE);
    signal(SIGTERM, SIG_DFL);
    sigprocmask(SIG_UNBLOCK, &signals, NULL);
    assert_int_equal(attempt.signal, SIGTERM);
    assert_true(account_holds(&attempt, "signal SIGTERM"));
    attempt_free(&attempt);
}

TEST(runs_end_even_where_sigchld_is_ignored)
{
    signal(SIGCHLD, SIG_IGN);
    assert_verdict("echo A", "", "A", VERDICT_AC);
    signal(SIGCHLD, SIG_DFL);
}

TEST(an_endless_program_is_ended_with_its_children)
{
    assert_verdict("trap '' TERM; sleep 100 & while :; do :; done", "", "A", VERDICT_TLE);
    assert_verdict("echo A; exec >&- 2>&-; sleep 100", "", "A", VERDICT_TLE);
    assert_verdict("kill -STOP $$", "", "A", VERDICT_TLE);
}

static size_t count_tries(bool expects_timeout)
{
    const Path folder = folder_new();
    const Path tries = folder_path(&folder, "tries");
    g_autofree char *command = g_strdup_printf("echo >> '%s'; sleep 100", tries.text);
    Program program;
    Runner runner = runner_of(&program, command, 1, 1);
    Job job = {
        .input = g_string_new(""), .expected = g_strdup("A"), .expects_timeout = expects_timeout};
    Attempt attempt = runner_try(&runner, &job);
    job_free(&job);
    assert_int_equal(attempt.verdict, VERDICT_TLE);
    g_autofree char *lines = NULL;
    assert_true(g_file_get_contents(tries.text, &lines, NULL, NULL));
    attempt_free(&attempt);
    program_free(&program);
    folder_remove(&folder);
    return strlen(lines);
}

TEST(a_timeout_gets_a_second_try_unless_it_is_expected)
{
    assert_int_equal(count_tries(false), 2);
    assert_int_equal(count_tries(true), 1);
}

TEST(a_lingering_child_does_not_hold_up_a_right_answer)
{
    assert_verdict("sleep 100 & echo A", "", "A", VERDICT_AC);
    assert_verdict("yes >&2 & echo A", "", "A", VERDICT_AC);
}

TEST(output_past_the_limit_is_ole_and_only_its_start_is_kept)
{
    Attempt attempt = attempt_of("yes", "", "A", VERDICT_OLE);
    assert_int_equal(strlen(attempt.output), 1 + SURPLUS_KEPT_BYTES);
    attempt_free(&attempt);
    assert_verdict("yes | head -c 16777216", "", "A", VERDICT_WA);
    assert_verdict("yes | head -c 16777217", "", "A", VERDICT_OLE);
}

TEST(only_the_end_of_standard_error_is_kept)
{
    Attempt attempt =
        attempt_of("yes | head -c 20000000 >&2; echo last >&2; echo A", "", "A", VERDICT_AC);
    assert_in_range(strlen(attempt.errors), ERROR_TAIL_BYTES / 2, ERROR_TAIL_BYTES);
    assert_contains(attempt.errors, "y\nlast\n");
    attempt_free(&attempt);
    assert_verdict("yes >&2", "", "A", VERDICT_TLE);
}

/* Job n has the input "n\n" and expects it back, but every fifth one is not to be run. */
typedef struct {
    size_t total;
    size_t stop_after;
    size_t cancel_after;
    useconds_t first_pause;
    size_t fetched;
    size_t delivered;
    size_t freed;
    Progress progress;
} Counting;

static bool next_number(void *context, Job *job)
{
    Counting *counting = context;
    if (counting->fetched == counting->total) {
        return false;
    }
    job->tag = counting;
    job->input = g_string_new(NULL);
    g_string_printf(job->input, "%zu\n", ++counting->fetched);
    job->expected = counting->fetched % 5 == 0 ? NULL : g_strdup(job->input->str);
    return true;
}

static bool deliver_number(void *context, const Job *job, Attempt *attempt)
{
    Counting *counting = context;
    assert_int_equal(strtoul(job->input->str, NULL, 10), ++counting->delivered);
    assert_int_equal(attempt->verdict, counting->delivered % 5 == 0 ? VERDICT_SKIP : VERDICT_AC);
    usleep(counting->delivered == 1 ? counting->first_pause : 0);
    counting->progress.is_cancelled = counting->delivered == counting->cancel_after;
    return counting->delivered != counting->stop_after;
}

static void count_freed(void *counting)
{
    ((Counting *)counting)->freed++;
}

static RunnerState count_with(const char *command, double timeout, size_t jobs, Counting *counting)
{
    const Lifeline lifeline = lifeline_new();
    Program program;
    Runner runner = runner_of(&program, command, timeout, jobs);
    runner.progress = &counting->progress;
    runner_run(&runner, &(Batch){.next = next_number,
                                 .deliver = deliver_number,
                                 .context = counting,
                                 .free_tag = count_freed});
    assert_int_equal(counting->freed, counting->fetched);
    assert_none_survives(lifeline);
    program_free(&program);
    return runner.state;
}

TEST(results_come_in_order_though_later_runs_finish_first)
{
    const Path folder = folder_new();
    g_autoptr(GString) command = g_string_new(NULL);
    g_string_append_printf(
        command, "cd '%s'; read n; : > $n; until [ $n != 1 -o -e 9 ]; do sleep 0.01; done; echo $n",
        folder.text);
    Counting counting = {.total = 150};
    assert_int_equal(count_with(command->str, patient_seconds, 2, &counting), RUNNER_READY);
    assert_int_equal(counting.delivered, 150);
    folder_remove(&folder);
}

TEST(stopping_or_cancelling_ends_the_runs_under_way)
{
    static const char command[] = "read n; [ $n -le 2 ] || sleep 100; echo $n";
    Counting stopped = {.total = SIZE_MAX, .stop_after = 2};
    assert_int_equal(count_with(command, patient_seconds, 4, &stopped), RUNNER_READY);
    assert_int_equal(stopped.delivered, 2);
    Counting cancelled = {.total = SIZE_MAX, .cancel_after = 2};
    assert_int_equal(count_with(command, patient_seconds, 4, &cancelled), RUNNER_CANCELLED);
    assert_int_equal(cancelled.delivered, 2);
}

TEST(a_blocked_caller_does_not_use_up_a_programs_time)
{
    static const char command[] = "read n; yes | head -c 1000000 >&2; echo $n";
    Counting counting = {.total = 2, .first_pause = 2100 * 1000};
    assert_int_equal(count_with(command, 2, 1, &counting), RUNNER_READY);
}

TEST(a_command_that_cannot_start_delivers_nothing)
{
    Counting direct = {.total = SIZE_MAX};
    assert_int_equal(count_with("./no-such-program", patient_seconds, 2, &direct),
                     RUNNER_CANNOT_START);
    Counting by_shell = {.total = SIZE_MAX};
    assert_int_equal(count_with("cd . && ./no-such-program", patient_seconds, 2, &by_shell),
                     RUNNER_CANNOT_START);
    assert_int_equal(direct.delivered + by_shell.delivered, 0);
}

TEST(standard_input_is_a_file_that_can_be_read_again)
{
    assert_verdict("test -f /dev/stdin && cat && cat /dev/stdin", "7\n", "7\n7\n", VERDICT_AC);
}

TEST(the_stack_is_256_mib_or_as_large_as_the_system_allows)
{
    assert_verdict("s=$(ulimit -s); [ $s = 262144 -o $s = $(ulimit -Hs) ] && echo A", "", "A",
                   VERDICT_AC);
}

TEST(a_timeout_tells_waiting_from_working_even_below_a_shell)
{
    Attempt waiting = attempt_of("sleep 100; :", "", "A", VERDICT_TLE);
    Attempt working = attempt_of("yes > /dev/null; :", "", "A", VERDICT_TLE);
    assert_true(waiting.timeout.cpu_seconds < working.timeout.cpu_seconds);
    assert_true(account_holds(&waiting, "the limit of 0.3 s, which --timeout sets"));
    assert_true(account_holds(&waiting, "little processor time"));

    working.timeout.cpu_seconds = brief_seconds;
    assert_false(account_holds(&working, "little processor time"));
    attempt_free(&waiting);
    attempt_free(&working);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_program_may_write_while_it_reads_a_long_input),
        cmocka_unit_test(a_program_need_not_read_its_input),
        cmocka_unit_test(an_empty_input_ends_at_once),
        cmocka_unit_test(a_nul_byte_does_not_hide_what_follows),
        cmocka_unit_test(a_failing_exit_outweighs_a_right_answer),
        cmocka_unit_test(a_signal_is_named_even_if_we_block_and_ignore_it),
        cmocka_unit_test(runs_end_even_where_sigchld_is_ignored),
        cmocka_unit_test(an_endless_program_is_ended_with_its_children),
        cmocka_unit_test(a_timeout_gets_a_second_try_unless_it_is_expected),
        cmocka_unit_test(a_lingering_child_does_not_hold_up_a_right_answer),
        cmocka_unit_test(output_past_the_limit_is_ole_and_only_its_start_is_kept),
        cmocka_unit_test(only_the_end_of_standard_error_is_kept),
        cmocka_unit_test(results_come_in_order_though_later_runs_finish_first),
        cmocka_unit_test(stopping_or_cancelling_ends_the_runs_under_way),
        cmocka_unit_test(a_blocked_caller_does_not_use_up_a_programs_time),
        cmocka_unit_test(a_command_that_cannot_start_delivers_nothing),
        cmocka_unit_test(standard_input_is_a_file_that_can_be_read_again),
        cmocka_unit_test(the_stack_is_256_mib_or_as_large_as_the_system_allows),
        cmocka_unit_test(a_timeout_tells_waiting_from_working_even_below_a_shell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
