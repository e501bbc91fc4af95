#include "attempt.h"

#include "serpentine/core/memory.h"
#include "serpentine/core/utf8.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

/* A shell reports a command that died of a signal as this plus the signal's number. */
enum { SHELL_SIGNAL_BASE = 128 };

/* A NUL would end the string, and so pass "A 8\0junk" as right. */
static Buffer as_text(const Buffer *bytes, size_t limit)
{
    Buffer text = {0};
    const size_t length = bytes->length < limit ? bytes->length : limit;
    for (size_t at = 0; at < length; at++) {
        const size_t run = strnlen(bytes->data + at, length - at);
        buffer_add_bytes(&text, bytes->data + at, run);
        at += run;
        buffer_add(&text, at < length ? "␀" : "");
    }
    return text;
}

static char *copy_as_text(const Buffer *bytes, size_t limit)
{
    Buffer text = as_text(bytes, limit);
    if (bytes->length > limit) {
        utf8_trim_partial(text.data);
    }
    return buffer_take(&text);
}

static bool is_right(const Buffer *output, const char *expected, Comparison comparison,
                     Difference *difference)
{
    Buffer due = {0};
    buffer_add(&due, expected);
    buffer_add(&due, due.length > 0 && expected[due.length - 1] != '\n' ? "\n" : "");
    Buffer actual = as_text(output, SIZE_MAX);
    const bool matches =
        answers_match(buffer_text(&due), buffer_text(&actual), comparison, difference);
    buffer_free(&due);
    buffer_free(&actual);
    return matches;
}

Attempt attempt_judge(const Remains *remains, bool timed_out, const char *expected,
                      Comparison comparison)
{
    Attempt attempt = {
        .verdict = VERDICT_AC,
        .output = copy_as_text(&remains->output, strlen(expected) + SURPLUS_KEPT_BYTES),
        .errors = copy_as_text(&remains->errors, SIZE_MAX),
    };
    if (remains_overflow(remains)) {
        attempt.verdict = VERDICT_OLE;
    } else if (timed_out) {
        attempt.verdict = VERDICT_TLE;
    } else if (WIFSIGNALED(remains->status)) {
        attempt.verdict = VERDICT_RE;
        attempt.signal = WTERMSIG(remains->status);
    } else if (WEXITSTATUS(remains->status) != 0) {
        attempt.verdict = VERDICT_RE;
        attempt.exit_status = WEXITSTATUS(remains->status);
    } else if (!is_right(&remains->output, expected, comparison, &attempt.difference)) {
        attempt.verdict = VERDICT_WA;
    }
    return attempt;
}

Attempt attempt_skipped(void)
{
    return (Attempt){.verdict = VERDICT_SKIP,
                     .output = memory_copy_string(""),
                     .errors = memory_copy_string("")};
}

void attempt_free(Attempt *attempt)
{
    free(attempt->output);
    free(attempt->errors);
    *attempt = (Attempt){0};
}

/* strsignal is not safe in a thread, and its words do not tell a learner where to look. */
static const char *signal_name(int number)
{
    static const struct {
        int number;
        const char *name;
    } signals[] = {
        {SIGSEGV, "SIGSEGV (invalid memory access)"},
        {SIGBUS, "SIGBUS (invalid memory access)"},
        {SIGABRT, "SIGABRT (abort, failed assertion or uncaught exception)"},
        {SIGFPE, "SIGFPE (arithmetic error, such as division by zero)"},
        {SIGILL, "SIGILL (illegal instruction)"},
        {SIGTRAP, "SIGTRAP (trap)"},
        {SIGKILL, "SIGKILL (killed, perhaps for lack of memory)"},
        {SIGTERM, "SIGTERM (terminated)"},
        {SIGINT, "SIGINT (interrupted)"},
        {SIGPIPE, "SIGPIPE (broken pipe)"},
    };
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        if (signals[i].number == number) {
            return signals[i].name;
        }
    }
    return NULL;
}

Phrase attempt_ending(const Attempt *attempt)
{
    Phrase ending = {0};
    const char *direct = signal_name(attempt->signal);
    const char *relayed = signal_name(attempt->exit_status - SHELL_SIGNAL_BASE);
    if (direct != NULL) {
        format_into(ending.text, sizeof ending.text, "signal %s", direct);
    } else if (attempt->signal != 0) {
        format_into(ending.text, sizeof ending.text, "signal %d", attempt->signal);
    } else if (attempt->exit_status != 0) {
        format_into(ending.text, sizeof ending.text, "exit status %d%s%s", attempt->exit_status,
                    relayed == NULL ? "" : ", a shell's word for ", relayed == NULL ? "" : relayed);
    }
    return ending;
}
