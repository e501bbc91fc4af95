#include "console.h"

#include "serpentine/load/save.h"
#include "serpentine/platform/files.h"
#include "serpentine/platform/interrupt.h"
#include "serpentine/platform/terminal.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum { BATCH_BYTES = 32 * 1024 };

/* Each case of a file may have a note. Past so many, they too are written in batches. */
enum { PROMPT_MESSAGES = 1000 };

static const char erase_line[] = "\r\033[K";

void console_init(Console *console)
{
    *console = (Console){
        .out = g_string_new(NULL),
        .errors = g_string_new(NULL),
        .colour = message_wants_colour(stdout),
        .colours_messages = message_wants_colour(stderr),
        .is_terminal = terminal_is_attached(stdout),
    };
    /* Two batches would lose the order of streams that lead to one place. */
    const FileInfo output = file_info_of_stream(stdout);
    const FileInfo errors = file_info_of_stream(stderr);
    if (file_is_same(output, errors)) {
        console->flood = console->out;
    } else if (file_is_other(output, errors)) {
        console->flood = console->errors;
    }
}

bool console_close(Console *console)
{
    console_flush(console);
    g_string_free(g_steal_pointer(&console->out), TRUE);
    g_string_free(g_steal_pointer(&console->errors), TRUE);
    /* A reader such as `head` leaves on purpose, and its user needs no telling. */
    if (console->failure != 0 && console->failure != EPIPE) {
        Diagnostic error;
        diagnostic_set(&error, NOWHERE, "cannot write to standard output: %s",
                       strerror(console->failure));
        message_print(NULL, SEVERITY_ERROR, &error);
    }
    return console->failure == 0;
}

void console_send(Console *console)
{
    if (console->is_terminal || console->out->len + console->errors->len >= BATCH_BYTES) {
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
        console->failure = terminal_write(console->out->str, console->out->len);
    }
    fputs(console->errors->str, stderr);
    g_string_truncate(console->out, 0);
    g_string_truncate(console->errors, 0);
}

void console_show_status(Console *console, const char *format, ...)
{
    /* The reader of a pipe, such as `less` or `tee`, would write into the middle of the status. */
    if (message_may_use_escapes(stderr) && !terminal_is_piped(stdout)) {
        Phrase status;
        va_list arguments;
        va_start(arguments, format);
        format_list_into(status.text, sizeof status.text, format, arguments);
        va_end(arguments);
        fprintf(stderr, "%s%s", erase_line, status.text);
        console->has_status = true;
    }
}

static void print_message(Console *console, const char *file, Severity severity,
                          const Diagnostic *diagnostic)
{
    if (++console->messages <= PROMPT_MESSAGES || console->flood == NULL) {
        console_flush(console);
        message_print(file, severity, diagnostic);
        return;
    }
    message_format(console->flood, file, severity, diagnostic, console->colours_messages);
    console_send(console);
}

void console_error(Console *console, const char *file, const Diagnostic *error)
{
    print_message(console, file, SEVERITY_ERROR, error);
}

void console_note(Console *console, const char *file, const Diagnostic *note)
{
    print_message(console, file, SEVERITY_NOTE, note);
}

bool console_write_output(Console *console, const char *path, const GString *bytes)
{
    Diagnostic report;
    const bool ok = output_write(path, bytes, &report);
    if (*report.message != '\0') {
        (ok ? console_note : console_error)(console, path, &report);
    }
    return ok;
}

Progress *console_watch_interrupt(Console *console)
{
    interrupt_watch(&console->progress.is_cancelled);
    return &console->progress;
}

void console_release_interrupt(Console *console)
{
    console_flush(console);
    interrupt_release();
}

json_t *text_to_json(const char *text)
{
    if (text == NULL) {
        return json_null();
    }
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string_nocheck(valid);
}

json_t *number_to_json(double number)
{
    if (!isfinite(number)) {
        return json_null();
    }
    const bool is_whole = fabs(number) < ldexp(1, DBL_MANT_DIG) && number == trunc(number);
    return is_whole ? json_integer((json_int_t)number) : json_real(number);
}

json_t *unless_zero(size_t number)
{
    return number == 0 ? json_null() : json_integer((json_int_t)number);
}

json_t *notes_to_json(const Notes *notes)
{
    json_t *messages = json_array();
    for (size_t i = 0; notes != NULL && i < notes->count; i++) {
        json_array_append_new(messages, text_to_json(notes->items[i].message));
    }
    return messages;
}

/* Jansson leaves DEL and the C1 controls as they are, and a terminal may obey them. */
static int add_escaping_controls(const char *bytes, size_t length, void *out)
{
    for (const char *at = bytes; at < bytes + length; at = g_utf8_next_char(at)) {
        const gunichar code = g_utf8_get_char(at);
        if (code >= 0x7F && code <= 0x9F) {
            g_string_append_printf(out, "\\u%04x", code);
        } else if (code < 0x7F) {
            g_string_append_c(out, *at);
        } else {
            g_string_append_unichar(out, code);
        }
    }
    return 0;
}

void json_line_add(GString *out, json_t *value)
{
    json_dump_callback(value, add_escaping_controls, out, JSON_COMPACT);
    g_string_append_c(out, '\n');
    json_decref(value);
}
