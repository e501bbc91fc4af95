/* A growing string. A zeroed Buffer is empty and ready; its bytes always end in a NUL. */
#pragma once

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(format_index, first_argument) \
    __attribute__((format(printf, format_index, first_argument)))

typedef struct {
    char *data;
    size_t length;
    size_t capacity;
} Buffer;

void buffer_free(Buffer *buffer);

/* Never NULL, even when the buffer is empty. */
const char *buffer_text(const Buffer *buffer);

/* Hands the string to the caller, who frees it, and leaves the buffer empty. */
char *buffer_take(Buffer *buffer);

/* Makes room for `extra` more bytes and returns where they go; buffer_set_length accepts them. */
char *buffer_reserve(Buffer *buffer, size_t extra);
void buffer_set_length(Buffer *buffer, size_t length);

void buffer_add(Buffer *buffer, const char *text);
void buffer_add_bytes(Buffer *buffer, const char *bytes, size_t length);
void buffer_add_char(Buffer *buffer, char letter);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* snprintf for messages: what does not fit is cut off, never in the middle of a character. */
void format_into(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
void format_list_into(char *out, size_t size, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);
