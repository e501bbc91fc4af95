/* Editing one line of text. */
#include "ui/dialog.h"

#include <string.h>

enum { LONGEST_FIELD = 4096 };

void field_set(Field *field, const char *text)
{
    field_free(field);
    *field = (Field){.text = g_string_new(text), .caret = strlen(text), .selected = strlen(text)};
}

void field_free(Field *field)
{
    if (field->text != NULL) {
        g_string_free(g_steal_pointer(&field->text), TRUE);
    }
}

void field_select_stem(Field *field)
{
    g_autofree char *name = g_path_get_basename(field->text->str);
    if (g_str_has_suffix(field->text->str, name)) {
        const char *dot = strrchr(name + 1, '.');
        field->selected = dot == NULL ? strlen(name) : (size_t)(dot - name);
        field->caret = field->text->len - strlen(name) + field->selected;
    }
}

/* Removes the selection instead, if there is one. */
static void remove_range(Field *field, size_t begin, size_t end)
{
    if (field->selected > 0) {
        begin = field->caret - field->selected;
        end = field->caret;
    }
    g_string_erase(field->text, (gssize)begin, (gssize)(end - begin));
    field->caret = begin;
    field->selected = 0;
}

/* Takes only the first line of what is pasted. */
void field_insert(Field *field, const char *text)
{
    /* A whole path typed over a selected name is meant to replace the folder too. */
    if (field->selected > 0 && (g_path_is_absolute(text) || text[0] == '~')) {
        field->selected = field->caret = field->text->len;
    }
    remove_range(field, field->caret, field->caret);
    field->composition[0] = '\0';
    const size_t length = strcspn(text, "\r\n");
    if (field->text->len + length <= LONGEST_FIELD) {
        g_string_insert_len(field->text, (gssize)field->caret, text, (gssize)length);
        field->caret += length;
    }
}

void field_compose(Field *field, const char *text)
{
    format_into(field->composition, sizeof field->composition, "%s", text);
}

static size_t before_caret(const Field *field)
{
    const char *text = field->text->str;
    const char *previous = g_utf8_find_prev_char(text, text + field->caret);
    return previous == NULL ? 0 : (size_t)(previous - text);
}

static size_t after_caret(const Field *field)
{
    const char *text = field->text->str;
    const char *next = g_utf8_find_next_char(text + field->caret, text + field->text->len);
    return next == NULL ? field->text->len : (size_t)(next - text);
}

static void move_caret(Field *field, size_t to)
{
    field->caret = to;
    field->selected = 0;
}

static void type_character(Field *field, Key key)
{
    char character[8] = "";
    g_unichar_to_utf8(key, character);
    field_insert(field, character);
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
        move_caret(field, key == KEY_HOME ? 0 : field->text->len);
        return true;
    case KEY_BACKSPACE:
        remove_range(field, before_caret(field), field->caret);
        return true;
    case KEY_DELETE:
        remove_range(field, field->caret, after_caret(field));
        return true;
    case KEY_CTRL | 'a':
        move_caret(field, field->text->len);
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
