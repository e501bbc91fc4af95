#include "console.h"

#include "serpentine/load/save.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BATCH_BYTES = 32 * 1024 };

static const char erase_line[] = "\r\033[K";

/* Unlike SIG_IGN, a handler is not inherited by the programs that this one starts. */
static void let_write_fail(int signal_number)
{
    (void)signal_number;
}

void console_init(Console *console)
{
    *console = (Console){
        .colour = message_wants_colour(STDOUT_FILENO),
        .is_terminal = isatty(STDOUT_FILENO) == 1,
    };
    struct sigaction action = {.sa_handler = let_write_fail};
    sigemptyset(&action.sa_mask);
    sigaction(SIGPIPE, &action, NULL);
    sigaction(SIGXFSZ, &action, NULL);
}

bool console_close(Console *console)
{
    console_flush(console);
    buffer_free(&console->out);
    /* A reader such as `head` leaves on purpose, and its user needs no telling. */
    if (console->failure != 0 && console->failure != EPIPE) {
        Diagnostic error;
        diagnose(&error, NOWHERE, "cannot write to standard output: %s",
                 strerror(console->failure));
        message_print(NULL, SEVERITY_ERROR, &error);
    }
    return console->failure == 0;
}

void console_send(Console *console)
{
    if (console->is_terminal || console->out.length >= BATCH_BYTES) {
        console_flush(console);
    }
}

void console_flush(Console *console)
{
    if (console->has_status) {
        fputs(erase_line, stderr);
        console->has_status = false;
    }
    if (console->failure == 0) {
        console->failure =
            file_write_descriptor(STDOUT_FILENO, console->out.data, console->out.length);
    }
    buffer_set_length(&console->out, 0);
}

/* The reader of a pipe, such as `less` or `tee`, would write into the middle of the status. */
static bool is_output_piped(void)
{
    struct stat status;
    return fstat(STDOUT_FILENO, &status) == 0 && S_ISFIFO(status.st_mode);
}

void console_show_status(Console *console, const char *status)
{
    if (message_may_use_escapes(STDERR_FILENO) && !is_output_piped()) {
        fprintf(stderr, "%s%s", erase_line, status);
        console->has_status = true;
    }
}

void console_error(Console *console, const char *file, const Diagnostic *error)
{
    console_flush(console);
    message_print(file, SEVERITY_ERROR, error);
}

void console_note(Console *console, const char *file, const Diagnostic *note)
{
    console_flush(console);
    message_print(file, SEVERITY_NOTE, note);
}
