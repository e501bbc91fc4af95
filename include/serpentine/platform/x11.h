/* What SDL2 leaves out or gets wrong under X11. Only the window links this, where there is X11. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

struct SDL_Window;
struct SDL_SysWMmsg;

typedef struct {
    void *display; /* Xlib's; NULL if the window is not under X11 */
    unsigned long id;
} X11Window;

X11Window x11_window_of(struct SDL_Window *window);

/* `on_loss` is called when the display has gone, and must end the process. */
void x11_watch_display(void (*on_loss)(void *context), void *context);

/* The pixels to a point that the user has chosen for the desktop. */
double x11_scale(void *display);

void x11_set_title(void *display, unsigned long window, const char *title);

/* The clipboard's text, for g_free, or NULL. `while_waiting` is called until its owner answers. */
char *x11_paste(void *display, void (*while_waiting)(void));

/* Whether so many bytes fit in one request. One that is too long ends the program. */
bool x11_can_send(void *display, size_t length);

/* Whether the event is a key press, and if so its ASCII character, or 0. */
bool x11_read_key(const struct SDL_SysWMmsg *event, int *character);

/* Whether the event is a drop, and if so its text, for g_free, or NULL if it is not text. */
bool x11_read_drop(const struct SDL_SysWMmsg *event, char **text);
