/* Standard output and standard error, kept in order, with a memory of a failed write. */
#pragma once

#include "serpentine/cli/message.h"

typedef struct {
    Buffer out; /* add to it, then call console_send */
    bool colour;
    bool is_terminal;
    bool has_status; /* a status line is showing */
    int failure;     /* the errno of the first failed write, or 0 */
} Console;

/* Also turns the signals of a broken pipe and an overlong file into failed writes. */
void console_init(Console *console);

/* Returns false, having said why, if any output was lost. */
bool console_close(Console *console);

/* Writes what has gathered: at once for a terminal, else when it is worth a system call. */
void console_send(Console *console);
void console_flush(Console *console);

/* Shows a short line of progress on a terminal, until the next flush or message replaces it. */
void console_show_status(Console *console, const char *status);

/* `file` is NULL for a message about the command itself. */
void console_error(Console *console, const char *file, const Diagnostic *error);
void console_note(Console *console, const char *file, const Diagnostic *note);
