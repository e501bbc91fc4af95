#include "serpentine/cli/message.h"

#include "serpentine/core/words.h"
#include "serpentine/platform/shell.h"
#include "serpentine/platform/terminal.h"

#include <string.h>

enum { EXCERPT_INDENT = 4 };

bool message_may_use_escapes(FILE *stream)
{
    const char *terminal = g_getenv("TERM");
    return (terminal == NULL || strcmp(terminal, "dumb") != 0) && terminal_is_attached(stream);
}

bool message_wants_colour(FILE *stream)
{
    const char *no_colour = g_getenv("NO_COLOR");
    return (no_colour == NULL || *no_colour == '\0') && message_may_use_escapes(stream);
}

void message_add_tinted(GString *out, const char *text, Tint tint, bool colour)
{
    static const char *const escapes[] = {
        [TINT_BOLD] = "\033[1m",     [TINT_FAINT] = "\033[2m",     [TINT_RED] = "\033[1;31m",
        [TINT_GREEN] = "\033[1;32m", [TINT_YELLOW] = "\033[1;33m", [TINT_CYAN] = "\033[1;36m",
    };
    g_string_append(out, colour ? escapes[tint] : "");
    utf8_add_visible(out, text, strlen(text));
    g_string_append(out, colour ? "\033[0m" : "");
}

/* The start of the character that the byte at `offset` is part of. */
static const char *character_at(const char *text, size_t offset)
{
    const char *start = g_utf8_find_prev_char(text, text + offset + 1);
    return start == NULL ? text : start;
}

void message_add_line(GString *out, const char *text, size_t most_bytes)
{
    const size_t length = strcspn(text, "\n");
    const size_t shown =
        length <= most_bytes ? length : (size_t)(character_at(text, most_bytes) - text);
    utf8_add_visible(out, text, shown);
    g_string_append(out, shown < length ? "…\n" : "\n");
}

static void add_shell_word(GString *out, const char *word)
{
    g_autofree char *visible = utf8_visible_copy(word);
    if (strcmp(visible, word) == 0) {
        g_autofree char *in_quotes = shell_quote(word);
        g_string_append(out, in_quotes);
    } else {
        /* Only within $'…' does a shell turn escapes back into what they stand for. */
        g_autofree char *escapes = g_strescape(word, "\"");
        g_autoptr(GString) escaped = g_string_new(escapes);
        g_string_replace(escaped, "'", "\\'", 0);
        g_string_append_printf(out, "$'%s'", escaped->str);
    }
}

void message_add_command(GString *out, char *const *words)
{
    g_string_append_printf(out, "%*s", EXCERPT_INDENT, "");
    for (; *words != NULL; words++) {
        add_shell_word(out, *words);
        g_string_append_c(out, words[1] == NULL ? '\n' : ' ');
    }
}

void message_add_caret(GString *out, size_t indent, const char *excerpt, size_t caret, bool colour)
{
    g_string_append_printf(out, "%*s",
                           (int)(indent + utf8_columns(excerpt, strnlen(excerpt, caret))), "");
    message_add_tinted(out, "^", TINT_GREEN, colour);
    g_string_append_c(out, '\n');
}

static void add_hint(GString *out, const char *hint, bool colour)
{
    static const char label[] = "hint: ";
    message_add_tinted(out, label, TINT_CYAN, colour);
    for (; *hint != '\0'; hint++) {
        g_string_append_c(out, *hint);
        if (*hint == '\n') {
            g_string_append_printf(out, "%*s", (int)strlen(label), "");
        }
    }
    g_string_append_c(out, '\n');
}

const char *message_label(const char *file, const char *name, const Diagnostic *diagnostic)
{
    return diagnostic->line > 0 ? file : name;
}

void message_format(GString *out, const char *file, Severity severity, const Diagnostic *diagnostic,
                    bool colour)
{
    const bool is_error = severity == SEVERITY_ERROR;
    message_add_tinted(out, file == NULL ? "serpentine" : file, TINT_BOLD, colour);
    if (diagnostic->line > 0) {
        g_string_append_printf(out, ":%zu:%zu", diagnostic->line, diagnostic->column);
    }
    g_string_append(out, ": ");
    message_add_tinted(out, is_error ? "error:" : "note:", is_error ? TINT_RED : TINT_CYAN, colour);
    g_string_append_printf(out, " %s\n", diagnostic->message);
    if (diagnostic->line > 0) {
        g_string_append_printf(out, "%*s%s\n", EXCERPT_INDENT, "", diagnostic->excerpt);
        message_add_caret(out, EXCERPT_INDENT, diagnostic->excerpt, diagnostic->caret, colour);
    }
    if (diagnostic->hint[0] != '\0') {
        add_hint(out, diagnostic->hint, colour);
    }
}

void message_print(const char *file, Severity severity, const Diagnostic *diagnostic)
{
    g_autoptr(GString) text = g_string_new(NULL);
    message_format(text, file, severity, diagnostic, message_wants_colour(stderr));
    fputs(text->str, stderr);
}
