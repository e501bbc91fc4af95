#include "native.h"

#include "serpentine/platform/wayland.h"
#include "serpentine/platform/x11.h"

#include <SDL.h>
#include <glib.h>
#include <string.h>

struct NativeWindow {
    SDL_Window *handle;
    X11Window x11;
    void (*on_loss)(void *context);
    void *context;
};

#ifdef HAVE_X11

static bool is_x11(const NativeWindow *window)
{
    return window->x11.display != NULL;
}

/* Sees each X event before SDL acts on it. Without text input, SDL2 does not say what a key gives
 * with Shift or AltGr. */
static int filter_event(void *context, SDL_Event *event)
{
    (void)context;
    if (event->type != SDL_SYSWMEVENT) {
        return 1;
    }
    int character = 0;
    char *text = NULL;
    if (x11_read_key(event->syswm.msg, &character)) {
        SDL_PushEvent(&(SDL_Event){.user = {.type = NATIVE_CHARACTER, .code = character}});
    } else if (x11_read_drop(event->syswm.msg, &text)) {
        SDL_PushEvent(&(SDL_Event){.user = {.type = NATIVE_TEXT_DROP, .data1 = text}});
    }
    return 0;
}

#endif

NativeWindow *native_window_new(SDL_Window *handle, void (*on_loss)(void *context), void *context)
{
    NativeWindow *window = g_new0(NativeWindow, 1);
    window->handle = handle;
    window->on_loss = on_loss;
    window->context = context;
#ifdef HAVE_X11
    window->x11 = x11_window_of(handle);
    if (is_x11(window)) {
        x11_watch_display(on_loss, context);
        SDL_SetEventFilter(filter_event, NULL);
        SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
    }
#endif
    return window;
}

void native_window_free(NativeWindow *window)
{
    g_free(window);
}

void native_window_check_display(const NativeWindow *window)
{
#ifdef HAVE_X11
    if (wayland_is_lost(window->handle)) {
        window->on_loss(window->context);
    }
#endif
    (void)window;
}

/* SDL's own figure is the monitor's size, not the scale that the user has chosen. */
double native_window_scale(const NativeWindow *window)
{
#ifdef HAVE_X11
    if (is_x11(window)) {
        return x11_scale(window->x11.display);
    }
#endif
    (void)window;
    return 1;
}

/* Under X11, SDL2 drops a title that is not ASCII, or in a UTF-8 locale mislabels it. */
void native_window_set_title(const NativeWindow *window, const char *title)
{
#ifdef HAVE_X11
    if (is_x11(window)) {
        x11_set_title(window->x11.display, window->x11.id, title);
        return;
    }
#endif
    SDL_SetWindowTitle(window->handle, title);
}

char *native_window_paste(const NativeWindow *window)
{
#ifdef HAVE_X11
    if (is_x11(window)) {
        /* The owner may be this very program, for which SDL must answer meanwhile. */
        return x11_paste(window->x11.display, SDL_PumpEvents);
    }
#endif
    (void)window;
    char *text = SDL_GetClipboardText();
    char *copy = g_strdup(text);
    SDL_free(text);
    return copy;
}

bool native_window_copy(const NativeWindow *window, const char *text)
{
#ifdef HAVE_X11
    if (is_x11(window) && !x11_can_send(window->x11.display, strlen(text))) {
        return false;
    }
#endif
    (void)window;
    return SDL_SetClipboardText(text) == 0;
}
