/* The standard streams, and what lies at their other end. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

/* Turns a broken pipe and an overlong file, which would end the process, into failed writes. */
void terminal_prepare(void);

bool terminal_is_attached(FILE *stream);
bool terminal_is_piped(FILE *stream);

/* The width of the terminal that standard output goes to, or 0 without one. */
size_t terminal_columns(void);

/* Whether `path` names where standard output or standard error goes, as /dev/stdout does. */
bool terminal_is_stream(const char *path);

/* Writes all the bytes to standard output, past any interrupt. Returns 0 or an errno. */
int terminal_write(const char *bytes, size_t length);
