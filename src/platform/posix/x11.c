#include "serpentine/platform/x11.h"

#include <SDL_syswm.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <glib.h>
#include <poll.h>
#include <string.h>

enum {
    PATIENCE_MILLISECONDS = 3000,
    POLL_MILLISECONDS = 5,
    LONGEST_TRANSFER = 64 << 20, /* more than any scenario, so that the reader says why not */
    USUAL_DPI = 96,
};

/* Xlib gives its handler no context. */
static void (*on_x11_loss)(void *context);
static void *loss_context;

static int handle_io_error(Display *display)
{
    (void)display;
    on_x11_loss(loss_context);
    return 0;
}

X11Window x11_window_of(SDL_Window *window)
{
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    if (!SDL_GetWindowWMInfo(window, &info) || info.subsystem != SDL_SYSWM_X11) {
        return (X11Window){0};
    }
    return (X11Window){info.info.x11.display, info.info.x11.window};
}

void x11_watch_display(void (*on_loss)(void *context), void *context)
{
    on_x11_loss = on_loss;
    loss_context = context;
    XSetIOErrorHandler(handle_io_error);
}

double x11_scale(void *display)
{
    const char *dpi = XGetDefault(display, "Xft", "dpi");
    return dpi == NULL ? 1 : MAX(1, g_ascii_strtod(dpi, NULL) / USUAL_DPI);
}

void x11_set_title(void *display, unsigned long window, const char *title)
{
    static const char *const properties[] = {"WM_NAME", "_NET_WM_NAME"};
    for (size_t i = 0; i < G_N_ELEMENTS(properties); i++) {
        XChangeProperty(display, window, XInternAtom(display, properties[i], False),
                        XInternAtom(display, "UTF8_STRING", False), 8, PropModeReplace,
                        (const unsigned char *)title, (int)strlen(title));
    }
    XFlush(display);
}

bool x11_can_send(void *display, size_t length)
{
    enum { WORD_BYTES = 4, HEADER_WORDS = 8 };
    const long most_words = MAX(XExtendedMaxRequestSize(display), XMaxRequestSize(display));
    return length / WORD_BYTES + HEADER_WORDS <= (size_t)most_words;
}

bool x11_read_key(const struct SDL_SysWMmsg *event, int *character)
{
    XKeyEvent key = event->msg.x11.event.xkey;
    if (key.type != KeyPress) {
        return false;
    }
    KeySym symbol = NoSymbol;
    char unused[1];
    XLookupString(&key, unused, 0, &symbol, NULL);
    *character = symbol >= ' ' && symbol <= '~' ? (int)symbol : 0;
    return true;
}

/* Text on its way from another program. It has a connection of its own, out of SDL's sight. */
typedef struct {
    Display *display;
    Window receiver;
    Atom property;
    void (*while_waiting)(void);
} Transfer;

static bool await_event(const Transfer *transfer, int type, XEvent *event)
{
    const gint64 start = g_get_monotonic_time();
    while (!XCheckTypedEvent(transfer->display, type, event)) {
        if (g_get_monotonic_time() - start > PATIENCE_MILLISECONDS * G_TIME_SPAN_MILLISECOND) {
            return false;
        }
        if (transfer->while_waiting != NULL) {
            transfer->while_waiting();
        }
        poll(&(struct pollfd){ConnectionNumber(transfer->display), POLLIN, 0}, 1,
             POLL_MILLISECONDS);
    }
    return true;
}

/* Returns the piece's type, or None if there is none. Taking it asks the owner for the next. */
static Atom take_piece(const Transfer *transfer, GString *text)
{
    Atom type = None;
    int bits = 0;
    unsigned long length = 0;
    unsigned long unread = 0;
    unsigned char *bytes = NULL;
    XGetWindowProperty(transfer->display, transfer->receiver, transfer->property, 0,
                       LONGEST_TRANSFER / 4, True, AnyPropertyType, &type, &bits, &length, &unread,
                       &bytes);
    if (bits == 8) {
        g_string_append_len(text, (const char *)bytes, (gssize)length);
    }
    XFree(bytes);
    return type;
}

/* A long text comes in pieces, which SDL2 cannot take, and ends with an empty one. */
static bool receive(const Transfer *transfer, GString *text)
{
    XEvent event;
    if (!await_event(transfer, SelectionNotify, &event) || event.xselection.property == None) {
        return false;
    }
    if (take_piece(transfer, text) != XInternAtom(transfer->display, "INCR", False)) {
        return true;
    }
    while (text->len < LONGEST_TRANSFER) {
        const size_t before = text->len;
        if (!await_event(transfer, PropertyNotify, &event)) {
            return false;
        }
        if (take_piece(transfer, text) != None && text->len == before) {
            break;
        }
    }
    return true;
}

/* Returns NULL unless the selection's owner has it in this format. */
static char *fetch(Display *sdl_display, const char *selection, const char *format, Time time,
                   void (*while_waiting)(void))
{
    Display *display = XOpenDisplay(DisplayString(sdl_display));
    if (display == NULL) {
        return NULL;
    }
    const Transfer transfer = {
        display, XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0),
        XInternAtom(display, "SERPENTINE_TRANSFER", False), while_waiting};
    XSelectInput(display, transfer.receiver, PropertyChangeMask);
    XConvertSelection(display, XInternAtom(display, selection, False),
                      XInternAtom(display, format, False), transfer.property, transfer.receiver,
                      time);
    GString *text = g_string_new(NULL);
    const bool is_whole = receive(&transfer, text);
    XCloseDisplay(display);
    return g_string_free(text, !is_whole);
}

/* SDL2 asks for text/plain, which GTK limits to ASCII, and then leaves out the blank lines. */
static char *fetch_dropped_text(const XClientMessageEvent *drop)
{
    const Time time = (Time)drop->data.l[2];
    g_autofree char *files = fetch(drop->display, "XdndSelection", "text/uri-list", time, NULL);
    if (files != NULL) {
        return NULL;
    }
    char *text = fetch(drop->display, "XdndSelection", "UTF8_STRING", time, NULL);
    return text != NULL ? text : fetch(drop->display, "XdndSelection", "text/plain", time, NULL);
}

bool x11_read_drop(const struct SDL_SysWMmsg *event, char **text)
{
    const XClientMessageEvent *message = &event->msg.x11.event.xclient;
    if (message->type != ClientMessage ||
        message->message_type != XInternAtom(message->display, "XdndDrop", False)) {
        return false;
    }
    *text = fetch_dropped_text(message);
    return true;
}

char *x11_paste(void *display, void (*while_waiting)(void))
{
    return fetch(display, "CLIPBOARD", "UTF8_STRING", CurrentTime, while_waiting);
}
