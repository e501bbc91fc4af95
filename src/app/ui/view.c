#include "ui/view.h"

#include <string.h>

static const double toast_seconds = 2.5;

void view_free(View *view)
{
    dialog_close(view);
    g_free(view->pending_path);
    g_free(view->requests.copy);
}

void view_toast(View *view, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    format_list_into(view->toast.text, sizeof view->toast.text, format, arguments);
    va_end(arguments);
    view->toast.seconds_left = fmax(toast_seconds, (double)strlen(view->toast.text) / 14);
}

void view_set_pending_path(View *view, const char *path)
{
    g_free(view->pending_path);
    view->pending_path = g_strdup(path);
}

void view_copy(View *view, char *text)
{
    g_free(view->requests.copy);
    view->requests.copy = text;
}
