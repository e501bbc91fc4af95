#include "samples.h"

#include "support/testing.h"

#include <string.h>

const Sample samples[3] = {{ZIGZAG, ZIGZAG_ANSWER}, {RACE, RACE_ANSWER}, {SNAKE, SNAKE_ANSWER}};

static const char *or_none(const char *text)
{
    return text == NULL ? "(none)" : text;
}

void assert_reads_as(const char *text, const char *clean, size_t count, const char *expected)
{
    Case wanted = playable_case(clean);
    Reader *reader = reader_open_string(text, &default_load_options);
    size_t found = 0;
    for (Case loaded; reader_next(reader, &loaded); case_free(&loaded)) {
        found++;
        if (!case_is_playable(&loaded) || !scenario_equal(&loaded.scenario, &wanted.scenario)) {
            fail_msg("case %zu differs (%s), in:\n%s", found, loaded.error.message, text);
        }
        if (strcmp(or_none(loaded.expected), or_none(expected)) != 0) {
            fail_msg("case %zu expects %s, in:\n%s", found, or_none(loaded.expected), text);
        }
    }
    if (found != count) {
        fail_msg("%zu cases in:\n%s", found, text);
    }
    reader_close(reader);
    case_free(&wanted);
}

void assert_refused_with(const LoadOptions *options, const char *text, size_t line, size_t column,
                         const char *words)
{
    Reader *reader = reader_open_string(text, options);
    Diagnostic error = {0};
    for (Case loaded; error.message[0] == '\0' && reader_next(reader, &loaded);
         case_free(&loaded)) {
        if (loaded.status != CASE_SOLVED) {
            error = loaded.error;
        }
    }
    reader_close(reader);
    if (error.line != line || (column != 0 && error.column != column) ||
        (strstr(error.message, words) == NULL && strstr(error.hint, words) == NULL)) {
        fail_msg("%zu:%zu: '%s', in:\n%.500s", error.line, error.column, error.message, text);
    }
}

void assert_refused(const char *text, size_t line, size_t column, const char *words)
{
    assert_refused_with(&default_load_options, text, line, column, words);
}

void assert_noted(const char *text, size_t line, const char *words)
{
    Reader *reader = reader_open_string(text, &default_load_options);
    bool is_noted = false;
    for (Case loaded; reader_next(reader, &loaded); case_free(&loaded)) {
        if (loaded.status != CASE_SOLVED) {
            fail_msg("'%s', in:\n%s", loaded.error.message, text);
        }
        for (size_t i = 0; i < loaded.notes.count; i++) {
            const Diagnostic *note = &loaded.notes.items[i];
            is_noted = is_noted || (note->line == line && strstr(note->message, words) != NULL);
        }
    }
    reader_close(reader);
    if (!is_noted) {
        fail_msg("no note on line %zu says '%s', in:\n%s", line, words, text);
    }
}

void add_lines(GString *out, const char *before, const char *text, const char *after)
{
    while (*text != '\0') {
        const size_t length = strcspn(text, "\n");
        g_string_append_printf(out, "%s%.*s%s\n", before, (int)length, text, after);
        text += length + (text[length] == '\n' ? 1 : 0);
    }
}

void add_copies(GString *out, const char *text, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        g_string_append(out, text);
    }
}
