#include "serpentine/core/words.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { QUOTED_BYTES = 20, COMPARED_LETTERS = 32 };

/* The length of `text` without a character that is cut short at its end. */
static size_t whole_length(const char *text, size_t length)
{
    const char *last = g_utf8_find_prev_char(text, text + length);
    return last != NULL && g_utf8_next_char(last) > text + length ? (size_t)(last - text) : length;
}

void format_list_into(char *out, size_t size, const char *format, va_list arguments)
{
    if (vsnprintf(out, size, format, arguments) >= (int)size) {
        out[whole_length(out, size - 1)] = '\0';
    }
}

void format_into(char *out, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    format_list_into(out, size, format, arguments);
    va_end(arguments);
}

/* Controls, and characters that take no room or reorder the text around them. */
static bool is_invisible(gunichar code)
{
    const GUnicodeType type = g_unichar_type(code);
    return type == G_UNICODE_CONTROL || type == G_UNICODE_FORMAT ||
           type == G_UNICODE_LINE_SEPARATOR || type == G_UNICODE_PARAGRAPH_SEPARATOR ||
           code == 0xFFFE || code == 0xFFFF;
}

static void add_escape(GString *out, gunichar code)
{
    static const char named[] = {['\t'] = 't', ['\n'] = 'n', ['\r'] = 'r'};
    if (code < sizeof named && named[code] != '\0') {
        g_string_append_printf(out, "\\%c", named[code]);
    } else {
        g_string_append_printf(out, code < 0x80 ? "\\x%02x" : "\\u%04x", code);
    }
}

void utf8_add_visible(GString *out, const char *text, size_t length)
{
    for (const char *end = text + length; text < end;) {
        if (g_ascii_isprint(*text)) {
            g_string_append_c(out, *text++);
            continue;
        }
        const gunichar code = g_utf8_get_char_validated(text, end - text);
        if (!g_unichar_validate(code)) {
            g_string_append_printf(out, "\\x%02x", (unsigned char)*text++);
            continue;
        }
        if (is_invisible(code)) {
            add_escape(out, code);
        } else {
            g_string_append_unichar(out, code);
        }
        text = g_utf8_next_char(text);
    }
}

char *utf8_visible_copy(const char *text)
{
    GString *visible = g_string_new(NULL);
    utf8_add_visible(visible, text, strlen(text));
    return g_string_free(visible, FALSE);
}

size_t utf8_columns(const char *text, size_t length)
{
    size_t columns = 0;
    for (const char *at = text; at < text + length; at = g_utf8_next_char(at)) {
        columns += g_unichar_iswide(g_utf8_get_char(at)) ? 2 : 1;
    }
    return columns;
}

size_t line_number_at(const char *text, size_t offset)
{
    size_t line = 1;
    for (size_t i = 0; i < offset; i++) {
        line += text[i] == '\n';
    }
    return line;
}

Phrase grouped(int64_t number)
{
    char digits[24];
    format_into(digits, sizeof digits, "%" PRId64, number);

    Phrase phrase = {0};
    const size_t length = strlen(digits);
    for (size_t i = 0, out = 0; i < length; i++) {
        if (i > 0 && is_digit(digits[i - 1]) && (length - i) % 3 == 0) {
            phrase.text[out++] = ',';
        }
        phrase.text[out++] = digits[i];
    }
    return phrase;
}

Phrase counted(int64_t count, const char *noun)
{
    Phrase phrase;
    format_into(phrase.text, sizeof phrase.text, "%s %s%s", grouped(count).text, noun,
                count == 1 ? "" : "s");
    return phrase;
}

Phrase quoted(const char *text, size_t length)
{
    const size_t shown = length <= QUOTED_BYTES ? length : whole_length(text, QUOTED_BYTES);
    g_autoptr(GString) visible = g_string_new(NULL);
    utf8_add_visible(visible, text, shown);

    Phrase phrase;
    format_into(phrase.text, sizeof phrase.text, "'%s%s'", visible->str, shown < length ? "…" : "");
    return phrase;
}

void phrase_add_choice(Phrase *list, const char *item, size_t index, size_t count)
{
    const char *separator = index + 1 == count ? " or " : ", ";
    const size_t used = strlen(list->text);
    format_into(list->text + used, sizeof list->text - used, "%s%s", index == 0 ? "" : separator,
                item);
}

bool same_word(const char *text, size_t length, const char *word)
{
    return strlen(word) == length && g_ascii_strncasecmp(text, word, length) == 0;
}

bool is_white_space(char letter)
{
    return letter != '\0' && strchr(WHITE_SPACE, letter) != NULL;
}

bool same_but_for_spacing(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += strspn(a, WHITE_SPACE);
        b += strspn(b, WHITE_SPACE);
        if (*a != *b || *a == '\0') {
            return *a == *b;
        }
    }
}

/* Edits that turn one word into the other; swapping two neighbours counts as one. */
static size_t edit_distance(const char *a, const char *b)
{
    const size_t a_length = MIN(strlen(a), COMPARED_LETTERS);
    const size_t b_length = MIN(strlen(b), COMPARED_LETTERS);
    size_t cost[COMPARED_LETTERS + 1][COMPARED_LETTERS + 1];

    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const bool differ = g_ascii_tolower(a[i - 1]) != g_ascii_tolower(b[j - 1]);
            const size_t shorter = MIN(cost[i - 1][j], cost[i][j - 1]);
            cost[i][j] = MIN(shorter + 1, cost[i - 1][j - 1] + differ);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a_length][b_length];
}

void suggestion_offer(Suggestion *suggestion, const char *name)
{
    const size_t distance = edit_distance(suggestion->typed, name);
    if (suggestion->nearest == NULL || distance < suggestion->distance) {
        suggestion->nearest = name;
        suggestion->distance = distance;
    }
}

bool suggestion_is_close(const Suggestion *suggestion)
{
    return suggestion->nearest != NULL &&
           suggestion->distance <= (strlen(suggestion->nearest) > 4 ? 2U : 1U);
}
