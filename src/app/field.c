/* Editing one line of text. */
#include "serpentine/app/sheet.h"

#include "serpentine/core/utf8.h"
#include "serpentine/load/files.h"

#include <string.h>

enum { LONGEST_FIELD = 4096 };

void field_set(Field *field, const char *text)
{
    buffer_set_length(&field->text, 0);
    buffer_add(&field->text, text);
    field->caret = field->text.length;
    field->selected = field->caret;
}

void field_select_stem(Field *field)
{
    const char *text = field->text.data;
    field->caret = path_stem_length(text);
    field->selected = (size_t)(path_extension(text) - path_name(text));
}

static void remove_range(Field *field, size_t begin, size_t end)
{
    if (field->selected > 0) {
        begin = field->caret - field->selected;
        end = field->caret;
    }
    memmove(field->text.data + begin, field->text.data + end, field->text.length - end);
    buffer_set_length(&field->text, field->text.length - (end - begin));
    field->caret = begin;
    field->selected = 0;
}

/* Takes only the first line of what is pasted. */
void field_insert(Field *field, const char *text, size_t length)
{
    /* A whole path typed over a selected name is meant to replace the folder too. */
    if (field->selected > 0 && (text[0] == '/' || text[0] == '~')) {
        field->selected = field->caret = field->text.length;
    }
    remove_range(field, field->caret, field->caret);
    const size_t first_line = strcspn(text, "\r\n");
    const size_t added = first_line < length ? first_line : length;
    if (field->text.length + added > LONGEST_FIELD) {
        return;
    }
    buffer_reserve(&field->text, added);
    char *gap = field->text.data + field->caret;
    memmove(gap + added, gap, field->text.length - field->caret);
    memcpy(gap, text, added);
    buffer_set_length(&field->text, field->text.length + added);
    field->caret += added;
}

static size_t before_caret(const Field *field)
{
    size_t at = field->caret;
    while (at > 0 && utf8_is_continuation(field->text.data[--at])) {
    }
    return at;
}

static size_t after_caret(const Field *field)
{
    size_t at = field->caret;
    while (at < field->text.length && utf8_is_continuation(field->text.data[++at])) {
    }
    return at;
}

static void move_caret(Field *field, size_t to)
{
    field->caret = to;
    field->selected = 0;
}

static void type_character(Field *field, Key key)
{
    Buffer character = {0};
    utf8_encode(&character, key);
    field_insert(field, character.data, character.length);
    buffer_free(&character);
}

bool field_press(Field *field, Key key)
{
    switch (key) {
    case KEY_LEFT:
        move_caret(field,
                   field->selected > 0 ? field->caret - field->selected : before_caret(field));
        return true;
    case KEY_RIGHT:
        move_caret(field, field->selected > 0 ? field->caret : after_caret(field));
        return true;
    case KEY_HOME:
    case KEY_END:
        move_caret(field, key == KEY_HOME ? 0 : field->text.length);
        return true;
    case KEY_BACKSPACE:
        remove_range(field, before_caret(field), field->caret);
        return true;
    case KEY_DELETE:
        remove_range(field, field->caret, after_caret(field));
        return true;
    case KEY_CTRL | 'a':
        move_caret(field, field->text.length);
        field->selected = field->caret;
        return true;
    default:
        if (key < ' ' || key >= KEY_LEFT) {
            return false;
        }
        type_character(field, key);
        return true;
    }
}
