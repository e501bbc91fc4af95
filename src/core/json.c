#include "serpentine/core/json.h"

#include "serpentine/core/utf8.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool is_control(uint32_t code)
{
    return code < 0x20 || (code >= 0x7F && code <= 0x9F);
}

static void add_quoted(Buffer *out, const char *text)
{
    const size_t length = strlen(text);
    buffer_add_char(out, '"');
    for (size_t at = 0; at < length;) {
        uint32_t code = 0;
        const size_t size = utf8_decode(text + at, length - at, &code);
        if (size == 0) {
            buffer_add(out, "\\ufffd");
        } else if (code == '\n') {
            buffer_add(out, "\\n");
        } else if (code == '"' || code == '\\') {
            buffer_printf(out, "\\%c", text[at]);
        } else if (is_control(code)) {
            buffer_printf(out, "\\u%04x", code);
        } else {
            buffer_add_bytes(out, text + at, size);
        }
        at += size == 0 ? 1 : size;
    }
    buffer_add_char(out, '"');
}

static void begin_value(Json *json, const char *key)
{
    if (json->needs_comma) {
        buffer_add_char(json->out, ',');
    }
    if (key != NULL) {
        add_quoted(json->out, key);
        buffer_add_char(json->out, ':');
    }
    json->needs_comma = true;
}

static void open_bracket(Json *json, const char *key, char bracket)
{
    begin_value(json, key);
    buffer_add_char(json->out, bracket);
    json->needs_comma = false;
}

static void close_bracket(Json *json, char bracket)
{
    buffer_add_char(json->out, bracket);
    json->needs_comma = true;
}

void json_begin_object(Json *json, const char *key)
{
    open_bracket(json, key, '{');
}

void json_end_object(Json *json)
{
    close_bracket(json, '}');
}

void json_begin_array(Json *json, const char *key)
{
    open_bracket(json, key, '[');
}

void json_end_array(Json *json)
{
    close_bracket(json, ']');
}

void json_null(Json *json, const char *key)
{
    begin_value(json, key);
    buffer_add(json->out, "null");
}

void json_bool(Json *json, const char *key, bool value)
{
    begin_value(json, key);
    buffer_add(json->out, value ? "true" : "false");
}

void json_integer(Json *json, const char *key, int64_t value)
{
    begin_value(json, key);
    buffer_printf(json->out, "%" PRId64, value);
}

void json_number(Json *json, const char *key, double value)
{
    if (!isfinite(value)) {
        json_null(json, key);
        return;
    }
    char text[32];
    int digits = DBL_DIG;
    do {
        format_into(text, sizeof text, "%.*g", digits++, value);
    } while (digits <= DBL_DECIMAL_DIG && strtod(text, NULL) != value);
    begin_value(json, key);
    buffer_add(json->out, text);
}

void json_string(Json *json, const char *key, const char *value)
{
    if (value == NULL) {
        json_null(json, key);
        return;
    }
    begin_value(json, key);
    add_quoted(json->out, value);
}
