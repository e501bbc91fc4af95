#include "text.h"

#include "serpentine/core/utf8.h"

#include <string.h>

/* How many bytes of a long line are shown on each side of a place. */
enum { EXCERPT_REACH = 44 };

bool text_init(Text *text, Buffer *bytes, Diagnostic *error)
{
    *text = (Text){.shown = *bytes, .last_found = {.number = 1}};
    *bytes = (Buffer){0};
    buffer_reserve(&text->shown, 0);
    if (!decode_bytes(&text->shown, &text->recoded, error)) {
        return false;
    }
    fold_text(text->shown.data, text->shown.length, &text->plain);
    return true;
}

void text_free(Text *text)
{
    buffer_free(&text->shown);
    buffer_free(&text->plain);
}

static size_t previous_line(const char *text, size_t line)
{
    size_t at = line - 1;
    while (at > 0 && text[at - 1] != '\n') {
        at--;
    }
    return at;
}

static size_t line_length(const char *line)
{
    return strcspn(line, "\n");
}

/* Goes on from the last line found, so that a file of many cases is walked only once. */
static LineStart find_line(Text *text, size_t offset)
{
    LineStart line = text->last_found;
    while (line.plain > offset) {
        line = (LineStart){line.number - 1, previous_line(text->shown.data, line.shown),
                           previous_line(text->plain.data, line.plain)};
    }
    for (;;) {
        const size_t end = line.plain + line_length(text->plain.data + line.plain);
        if (offset <= end) {
            break;
        }
        line.number++;
        line.shown += line_length(text->shown.data + line.shown) + 1;
        line.plain = end + 1;
    }
    text->last_found = line;
    return line;
}

/* Finds the shown character that a plain offset came from, and counts those before it. */
static size_t find_shown(const Text *text, LineStart line, size_t offset, size_t *characters)
{
    size_t shown = line.shown;
    *characters = 0;
    for (size_t plain = line.plain; shown < text->shown.length; ++*characters) {
        uint32_t code = 0;
        const size_t size =
            utf8_decode(text->shown.data + shown, text->shown.length - shown, &code);
        plain += fold_length(code, size);
        if (plain > offset) {
            break;
        }
        shown += size;
    }
    return shown;
}

/* A tab becomes one space, or the caret would not line up. */
static void add_excerpt_part(Buffer *out, const char *text, size_t begin, size_t end)
{
    for (size_t at = begin; at < end; at++) {
        if (text[at] == '\t') {
            utf8_add_visible(out, text + begin, at - begin);
            buffer_add_char(out, ' ');
            begin = at + 1;
        }
    }
    utf8_add_visible(out, text + begin, end - begin);
}

static void cut_excerpt(const char *shown, size_t line, size_t place, Diagnostic *diagnostic)
{
    const size_t line_end = place + line_length(shown + place);
    size_t begin = place - line > EXCERPT_REACH ? place - EXCERPT_REACH : line;
    size_t end = line_end - place > EXCERPT_REACH ? place + EXCERPT_REACH : line_end;
    while (utf8_is_continuation(shown[begin])) {
        begin++;
    }
    while (utf8_is_continuation(shown[end])) {
        end--;
    }
    Buffer excerpt = {0};
    buffer_add(&excerpt, begin > line ? "…" : "");
    add_excerpt_part(&excerpt, shown, begin, place);
    diagnostic->caret = excerpt.length;
    add_excerpt_part(&excerpt, shown, place, end);
    buffer_add(&excerpt, end < line_end ? "…" : "");
    format_into(diagnostic->excerpt, sizeof diagnostic->excerpt, "%s", buffer_text(&excerpt));
    buffer_free(&excerpt);
}

void text_locate(Text *text, Diagnostic *diagnostic)
{
    if (diagnostic->offset == NOWHERE) {
        return;
    }
    const LineStart line = find_line(text, diagnostic->offset);
    size_t characters = 0;
    const size_t place = find_shown(text, line, diagnostic->offset, &characters);
    diagnostic->line = line.number;
    diagnostic->column = characters + 1;
    cut_excerpt(text->shown.data, line.shown, place, diagnostic);
}

size_t text_line_number(Text *text, size_t offset)
{
    return find_line(text, offset).number;
}

Span text_shown_span(Text *text, Span plain)
{
    const LineStart line = find_line(text, plain.begin);
    size_t characters = 0;
    const size_t begin = find_shown(text, line, plain.begin, &characters);
    return (Span){begin, find_shown(text, line, plain.end, &characters)};
}
