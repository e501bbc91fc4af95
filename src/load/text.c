#include "text.h"

#include "serpentine/core/utf8.h"

#include <string.h>

/* How many bytes of a long line are shown on each side of a place. */
enum { EXCERPT_REACH = 44 };

bool text_init(Text *text, Buffer *bytes, Diagnostic *error)
{
    *text = (Text){.shown = *bytes, .last_found = {.line = 1, .column = 1}};
    *bytes = (Buffer){0};
    buffer_reserve(&text->shown, 0);
    if (!decode_bytes(&text->shown, &text->recoded, error)) {
        return false;
    }
    buffer_add_bytes(&text->plain, text->shown.data, text->shown.length);
    fold_text(&text->plain);
    return true;
}

void text_free(Text *text)
{
    buffer_free(&text->shown);
    buffer_free(&text->plain);
}

/* Returns the length of the character at `at`, and gives that of its plain form. */
static size_t measure(const Buffer *shown, size_t at, size_t *plain_length)
{
    const unsigned char byte = (unsigned char)shown->data[at];
    if (byte == '\n' || (byte >= ' ' && byte < 0x80)) {
        *plain_length = 1;
        return 1;
    }
    uint32_t code = 0;
    const size_t length = utf8_decode(shown->data + at, shown->length - at, &code);
    *plain_length = fold_length(code, length);
    return length;
}

static size_t count_column(const char *shown, size_t at)
{
    size_t column = 1;
    for (; at > 0 && shown[at - 1] != '\n'; at--) {
        column += !utf8_is_continuation(shown[at - 1]);
    }
    return column;
}

static Place walk_back(const Buffer *shown, Place place, size_t offset)
{
    const size_t line = place.line;
    while (place.plain > offset) {
        do {
            place.shown--;
        } while (utf8_is_continuation(shown->data[place.shown]));
        size_t plain_length = 0;
        measure(shown, place.shown, &plain_length);
        place.plain -= plain_length;
        place.line -= shown->data[place.shown] == '\n';
        place.column--;
    }
    place.column = place.line == line ? place.column : count_column(shown->data, place.shown);
    return place;
}

/* Goes on from the last place found, so that a file of many cases is walked only once. */
static Place find_place(Text *text, size_t offset)
{
    Place place = walk_back(&text->shown, text->last_found, offset);
    while (place.shown < text->shown.length) {
        size_t plain_length = 0;
        const size_t length = measure(&text->shown, place.shown, &plain_length);
        if (place.plain + plain_length > offset) {
            break;
        }
        const bool ends_line = text->shown.data[place.shown] == '\n';
        place = (Place){place.shown + length, place.plain + plain_length, place.line + ends_line,
                        ends_line ? 1 : place.column + 1};
    }
    text->last_found = place;
    return place;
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

static void cut_excerpt(const char *shown, size_t place, Diagnostic *diagnostic)
{
    size_t begin = place;
    size_t end = place;
    while (begin > 0 && shown[begin - 1] != '\n' && place - begin < EXCERPT_REACH) {
        begin--;
    }
    while (shown[end] != '\n' && shown[end] != '\0' && end - place < EXCERPT_REACH) {
        end++;
    }
    while (utf8_is_continuation(shown[begin])) {
        begin++;
    }
    while (utf8_is_continuation(shown[end])) {
        end--;
    }
    Buffer excerpt = {0};
    buffer_add(&excerpt, begin > 0 && shown[begin - 1] != '\n' ? "…" : "");
    add_excerpt_part(&excerpt, shown, begin, place);
    diagnostic->caret = excerpt.length;
    add_excerpt_part(&excerpt, shown, place, end);
    buffer_add(&excerpt, shown[end] != '\n' && shown[end] != '\0' ? "…" : "");
    format_into(diagnostic->excerpt, sizeof diagnostic->excerpt, "%s", buffer_text(&excerpt));
    buffer_free(&excerpt);
}

void text_locate(Text *text, Diagnostic *diagnostic)
{
    if (diagnostic->offset != NOWHERE) {
        const Place place = find_place(text, diagnostic->offset);
        diagnostic->line = place.line;
        diagnostic->column = place.column;
        cut_excerpt(text->shown.data, place.shown, diagnostic);
    }
}

size_t text_line_number(Text *text, size_t offset)
{
    return find_place(text, offset).line;
}

Span text_shown_span(Text *text, Span plain)
{
    const size_t begin = find_place(text, plain.begin).shown;
    return (Span){begin, find_place(text, plain.end).shown};
}
