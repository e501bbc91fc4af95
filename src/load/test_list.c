#include "test_list.h"

#include "serpentine/load/files.h"
#include "text.h"

#include <string.h>

/* Jansson takes up to 300 bytes for a value, however short it is in the text. This leaves each
 * test four, and some for the problem. */
enum { MAX_VALUES = 4 * MAX_FILE_CASES + 1000 };

static size_t count_values(const char *text)
{
    size_t count = 0;
    bool in_string = false;
    for (const char *at = text; *at != '\0'; at++) {
        if (*at == '\\' && at[1] != '\0') {
            at++;
        } else if (*at == '"') {
            in_string = !in_string;
        } else {
            count += !in_string && (*at == ',' || *at == '[' || *at == '{');
        }
    }
    return count;
}

static bool could_be_list(const GString *text)
{
    return text->str[strspn(text->str, " \t\n")] == '{' && strstr(text->str, "\"tests\"") != NULL;
}

bool test_list_fits(const GString *text, Diagnostic *error)
{
    return !could_be_list(text) || count_values(text->str) <= MAX_VALUES ||
           refuse_full_file(error, NOWHERE, counted(MAX_VALUES, "JSON value"));
}

json_t *test_list_parse(const GString *text)
{
    if (!could_be_list(text) || !test_list_fits(text, NULL)) {
        return NULL;
    }
    json_auto_t *problem = json_loadb(text->str, text->len, 0, NULL);
    json_t *tests = json_object_get(problem, "tests");
    bool is_list = json_array_size(tests) > 0;
    for (size_t i = 0; i < json_array_size(tests); i++) {
        is_list = is_list && json_is_string(json_object_get(json_array_get(tests, i), "input"));
    }
    return is_list ? json_incref(tests) : NULL;
}

bool file_is_test_list(const char *path)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    Text text = {0};
    Diagnostic error;
    const bool is_text = file_read(path, bytes, &error) && text_init(&text, bytes, &error);
    json_auto_t *tests = is_text ? test_list_parse(text.shown) : NULL;
    const bool is_list = tests != NULL || (is_text && !test_list_fits(text.shown, NULL));
    text_free(&text);
    return is_list;
}
