#include "serpentine/cli/message.h"

#include "serpentine/core/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { EXCERPT_INDENT = 4 };

bool message_may_use_escapes(int descriptor)
{
    const char *terminal = getenv("TERM");
    return (terminal == NULL || strcmp(terminal, "dumb") != 0) && isatty(descriptor) == 1;
}

bool message_wants_colour(int descriptor)
{
    const char *no_colour = getenv("NO_COLOR");
    return (no_colour == NULL || *no_colour == '\0') && message_may_use_escapes(descriptor);
}

void message_add_tinted(Buffer *out, const char *text, Tint tint, bool colour)
{
    static const char *const escapes[] = {
        [TINT_BOLD] = "\033[1m",     [TINT_FAINT] = "\033[2m",     [TINT_RED] = "\033[1;31m",
        [TINT_GREEN] = "\033[1;32m", [TINT_YELLOW] = "\033[1;33m", [TINT_CYAN] = "\033[1;36m",
    };
    buffer_add(out, colour ? escapes[tint] : "");
    utf8_add_visible(out, text, strlen(text));
    buffer_add(out, colour ? "\033[0m" : "");
}

void message_add_line(Buffer *out, const char *text, size_t most_bytes)
{
    const size_t length = strcspn(text, "\n");
    size_t shown = length < most_bytes ? length : most_bytes;
    while (shown > 0 && shown < length && utf8_is_continuation(text[shown])) {
        shown--;
    }
    utf8_add_visible(out, text, shown);
    buffer_add(out, shown < length ? "…\n" : "\n");
}

void message_add_caret(Buffer *out, size_t indent, const char *excerpt, size_t caret, bool colour)
{
    buffer_printf(out, "%*s", (int)(indent + utf8_columns(excerpt, strnlen(excerpt, caret))), "");
    message_add_tinted(out, "^", TINT_GREEN, colour);
    buffer_add_char(out, '\n');
}

static void add_hint(Buffer *out, const char *hint, bool colour)
{
    static const char label[] = "hint: ";
    message_add_tinted(out, label, TINT_CYAN, colour);
    for (; *hint != '\0'; hint++) {
        buffer_add_char(out, *hint);
        if (*hint == '\n') {
            buffer_printf(out, "%*s", (int)strlen(label), "");
        }
    }
    buffer_add_char(out, '\n');
}

const char *message_label(const char *file, const char *name, const Diagnostic *diagnostic)
{
    return diagnostic->line > 0 ? file : name;
}

void message_format(Buffer *out, const char *file, Severity severity, const Diagnostic *diagnostic,
                    bool colour)
{
    const bool is_error = severity == SEVERITY_ERROR;
    message_add_tinted(out, file == NULL ? "serpentine" : file, TINT_BOLD, colour);
    if (diagnostic->line > 0) {
        buffer_printf(out, ":%zu:%zu", diagnostic->line, diagnostic->column);
    }
    buffer_add(out, ": ");
    message_add_tinted(out, is_error ? "error:" : "note:", is_error ? TINT_RED : TINT_CYAN, colour);
    buffer_printf(out, " %s\n", diagnostic->message);
    if (diagnostic->line > 0) {
        buffer_printf(out, "%*s%s\n", EXCERPT_INDENT, "", diagnostic->excerpt);
        message_add_caret(out, EXCERPT_INDENT, diagnostic->excerpt, diagnostic->caret, colour);
    }
    if (diagnostic->hint[0] != '\0') {
        add_hint(out, diagnostic->hint, colour);
    }
}

void message_print(const char *file, Severity severity, const Diagnostic *diagnostic)
{
    Buffer text = {0};
    message_format(&text, file, severity, diagnostic, message_wants_colour(STDERR_FILENO));
    fputs(buffer_text(&text), stderr);
    buffer_free(&text);
}
