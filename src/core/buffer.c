#include "serpentine/core/buffer.h"

#include "serpentine/core/memory.h"
#include "serpentine/core/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void buffer_free(Buffer *buffer)
{
    free(buffer->data);
    *buffer = (Buffer){0};
}

const char *buffer_text(const Buffer *buffer)
{
    return buffer->data == NULL ? "" : buffer->data;
}

char *buffer_take(Buffer *buffer)
{
    char *text = buffer->data == NULL ? memory_copy_string("") : buffer->data;
    *buffer = (Buffer){0};
    return text;
}

char *buffer_reserve(Buffer *buffer, size_t extra)
{
    buffer->data = memory_reserve(buffer->data, &buffer->capacity, buffer->length + extra + 1, 1);
    buffer->data[buffer->length] = '\0';
    return buffer->data + buffer->length;
}

void buffer_set_length(Buffer *buffer, size_t length)
{
    if (buffer->data != NULL) {
        buffer->length = length;
        buffer->data[length] = '\0';
    }
}

void buffer_add(Buffer *buffer, const char *text)
{
    buffer_add_bytes(buffer, text, strlen(text));
}

void buffer_add_bytes(Buffer *buffer, const char *bytes, size_t length)
{
    memcpy(buffer_reserve(buffer, length), bytes, length);
    buffer_set_length(buffer, buffer->length + length);
}

void buffer_add_char(Buffer *buffer, char letter)
{
    *buffer_reserve(buffer, 1) = letter;
    buffer_set_length(buffer, buffer->length + 1);
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length <= 0) {
        return;
    }
    va_start(arguments, format);
    vsnprintf(buffer_reserve(buffer, (size_t)length), (size_t)length + 1, format, arguments);
    va_end(arguments);
    buffer->length += (size_t)length;
}

void format_list_into(char *out, size_t size, const char *format, va_list arguments)
{
    if (vsnprintf(out, size, format, arguments) >= (int)size) {
        utf8_trim_partial(out);
    }
}

void format_into(char *out, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    format_list_into(out, size, format, arguments);
    va_end(arguments);
}
