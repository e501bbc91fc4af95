/* Standard output and standard error, kept in order, with a memory of a failed write. */
#pragma once

#include "serpentine/cli/message.h"
#include "serpentine/core/progress.h"

#include <jansson.h>

typedef struct {
    GString *out; /* add to it, then call console_send */
    bool colour;
    bool colours_messages;
    bool is_terminal;
    bool has_status;   /* a status line is showing */
    size_t messages;   /* how many there have been */
    GString *errors;   /* those that wait for standard error */
    GString *flood;    /* where a flood of them waits: `out`, `errors`, or NULL for nowhere */
    int failure;       /* the errno of the first failed write, or 0 */
    Progress progress; /* what Ctrl+C cancels */
} Console;

void console_init(Console *console);

/* Returns false, having said why, if any output was lost. */
bool console_close(Console *console);

/* Writes what has gathered: at once for a terminal, else when it is worth a system call. */
void console_send(Console *console);
void console_flush(Console *console);

/* Shows a short line of progress on a terminal, until the next flush or message replaces it. */
void console_show_status(Console *console, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* `file` is NULL for a message about the command itself. */
void console_error(Console *console, const char *file, const Diagnostic *error);
void console_note(Console *console, const char *file, const Diagnostic *note);

/* Calls output_write, and prints what it has to say. */
bool console_write_output(Console *console, const char *path, const GString *bytes);

/* Returns the Progress that Ctrl+C cancels from now on. */
Progress *console_watch_interrupt(Console *console);

/* Flushes the output. If Ctrl+C came, the process then dies of it. */
void console_release_interrupt(Console *console);

/* NULL becomes null. Bytes that are not UTF-8, which Jansson would refuse, become U+FFFD. */
json_t *text_to_json(const char *text);

/* A whole number is written without a point, and what is not finite becomes null. */
json_t *number_to_json(double number);

/* 0 becomes null. */
json_t *unless_zero(size_t number);

/* An array of their messages. */
json_t *notes_to_json(const Notes *notes);

/* Adds `value` as one line, and frees it. */
void json_line_add(GString *out, json_t *value);
