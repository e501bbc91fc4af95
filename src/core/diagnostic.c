#include "serpentine/core/diagnostic.h"

enum { MAX_NOTES = 12 };

bool diagnostic_set(Diagnostic *diagnostic, size_t offset, const char *format, ...)
{
    if (diagnostic == NULL) {
        return false;
    }
    *diagnostic = (Diagnostic){.offset = offset};
    va_list arguments;
    va_start(arguments, format);
    format_list_into(diagnostic->message, sizeof diagnostic->message, format, arguments);
    va_end(arguments);
    return false;
}

bool diagnostic_hint(Diagnostic *diagnostic, const char *format, ...)
{
    if (diagnostic == NULL) {
        return false;
    }
    va_list arguments;
    va_start(arguments, format);
    format_list_into(diagnostic->hint, sizeof diagnostic->hint, format, arguments);
    va_end(arguments);
    return false;
}

void notes_add(Notes *notes, size_t offset, const char *format, ...)
{
    if (notes->count == MAX_NOTES) {
        return;
    }
    notes->items = g_realloc_n(notes->items, notes->count + 1, sizeof *notes->items);
    Diagnostic *note = &notes->items[notes->count++];
    *note = (Diagnostic){.offset = offset};

    va_list arguments;
    va_start(arguments, format);
    format_list_into(note->message, sizeof note->message, format, arguments);
    va_end(arguments);
}

void notes_free(Notes *notes)
{
    g_free(notes->items);
    *notes = (Notes){0};
}
