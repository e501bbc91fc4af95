#include "x11.h"

#include "serpentine/load/reader.h"

#include <SDL_syswm.h>

#ifdef SDL_VIDEO_DRIVER_X11

typedef struct {
    void *library;
    Display *display;
    Window window;
    Atom (*intern_atom)(Display *, const char *, Bool);
    int (*change_property)(Display *, Window, Atom, Atom, int, int, const unsigned char *, int);
    int (*get_property)(Display *, Window, Atom, long, long, Bool, Atom, Atom *, int *,
                        unsigned long *, unsigned long *, unsigned char **);
    int (*flush)(Display *);
    int (*release)(void *);
} Xlib;

/* ISO C has no cast from a data pointer to a function pointer, so the bytes are copied. */
static bool find_function(const Xlib *xlib, const char *name, void *function_pointer)
{
    void *address = SDL_LoadFunction(xlib->library, name);
    SDL_memcpy(function_pointer, &address, sizeof address);
    return address != NULL;
}

/* The caller unloads the library, whether or not this succeeds. */
static bool xlib_open(Xlib *xlib, SDL_Window *window)
{
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    *xlib = (Xlib){0};
    if (!SDL_GetWindowWMInfo(window, &info) || info.subsystem != SDL_SYSWM_X11) {
        return false;
    }
    *xlib = (Xlib){.library = SDL_LoadObject("libX11.so.6"),
                   .display = info.info.x11.display,
                   .window = info.info.x11.window};
    return xlib->library != NULL && find_function(xlib, "XInternAtom", &xlib->intern_atom) &&
           find_function(xlib, "XChangeProperty", &xlib->change_property) &&
           find_function(xlib, "XGetWindowProperty", &xlib->get_property) &&
           find_function(xlib, "XFlush", &xlib->flush) &&
           find_function(xlib, "XFree", &xlib->release);
}

static Atom atom(const Xlib *xlib, const char *name)
{
    return xlib->intern_atom(xlib->display, name, False);
}

bool x11_set_title(SDL_Window *window, const char *title)
{
    static const char *const properties[] = {"WM_NAME", "_NET_WM_NAME"};
    Xlib xlib;
    const bool is_x11 = xlib_open(&xlib, window);
    if (is_x11) {
        for (size_t i = 0; i < SDL_arraysize(properties); i++) {
            xlib.change_property(xlib.display, xlib.window, atom(&xlib, properties[i]),
                                 atom(&xlib, "UTF8_STRING"), 8, PropModeReplace,
                                 (const unsigned char *)title, (int)SDL_strlen(title));
        }
        xlib.flush(xlib.display);
    }
    SDL_UnloadObject(xlib.library);
    return is_x11;
}

/* SDL has the drop delivered to the window's PRIMARY property, and leaves it there. */
void x11_mend_dropped_text(SDL_Window *window, Buffer *text)
{
    Xlib xlib;
    Atom type = None;
    int bits = 0;
    unsigned long length = 0;
    unsigned long unread = 0;
    unsigned char *bytes = NULL;
    if (xlib_open(&xlib, window) &&
        xlib.get_property(xlib.display, xlib.window, atom(&xlib, "PRIMARY"), 0, MAX_FILE_BYTES,
                          False, AnyPropertyType, &type, &bits, &length, &unread,
                          &bytes) == Success &&
        bytes != NULL) {
        if (bits == 8 && length > 0) {
            buffer_set_length(text, 0);
            buffer_add_bytes(text, (const char *)bytes, length);
        }
        xlib.release(bytes);
    }
    SDL_UnloadObject(xlib.library);
}

#else

bool x11_set_title(SDL_Window *window, const char *title)
{
    (void)window;
    (void)title;
    return false;
}

void x11_mend_dropped_text(SDL_Window *window, Buffer *text)
{
    (void)window;
    (void)text;
}

#endif
