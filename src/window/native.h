/* What SDL2 leaves out or gets wrong about the system's windows. */
#pragma once

#include <stdbool.h>

struct SDL_Window;

/* Events beside SDL's own, each in an SDL_UserEvent. */
enum {
    /* `code` is the ASCII character of the next SDL_KEYDOWN, or 0. */
    NATIVE_CHARACTER = 0x9000,
    /* `data1`, for g_free, is all the text of the drop that SDL is about to report, or NULL. */
    NATIVE_TEXT_DROP,
};

typedef struct NativeWindow NativeWindow;

/* `on_loss` is called when the display has gone, and must end the process. */
NativeWindow *native_window_new(struct SDL_Window *handle, void (*on_loss)(void *context),
                                void *context);
void native_window_free(NativeWindow *window);

/* Calls `on_loss` if that is what an SDL_QUIT stands for. */
void native_window_check_display(const NativeWindow *window);

/* How many of SDL's window units the desktop wants for a point. */
double native_window_scale(const NativeWindow *window);

void native_window_set_title(const NativeWindow *window, const char *title);

/* The clipboard's text, for g_free; NULL if its owner does not hand any over. */
char *native_window_paste(const NativeWindow *window);

/* Returns false if the clipboard cannot take so much. */
bool native_window_copy(const NativeWindow *window, const char *text);
