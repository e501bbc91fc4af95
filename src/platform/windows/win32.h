/* Windows's own header, and the two translations that every call of it needs. */
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <glib.h>
#include <windows.h>

/* For g_free. Bytes that are not UTF-8 become U+FFFD. */
wchar_t *to_wide(const char *text);

/* For g_free; NULL if the text holds half a surrogate pair. */
char *from_wide(const wchar_t *text);

/* The errno value that is nearest to GetLastError's. */
int last_errno(void);
