/* The window: it turns SDL's events into the app's inputs, and shows the app's screen. */
#pragma once

#include "keyboard.h"
#include "native.h"
#include "serpentine/app/app.h"
#include "serpentine/cli/invocation.h"
#include "serpentine/platform/file_dialog.h"
#include "serpentine/render/canvas.h"

/* What has been dropped so far. SDL hands it over a file, or a line of text, at a time. */
typedef struct {
    GPtrArray *paths;
    GString *text;
    bool is_delivered; /* already, as NATIVE_TEXT_DROP */
} Drop;

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    Canvas *canvas;
    App *app;
    NativeWindow *native;
    char *settings_path;
    Preferences remembered; /* only changes to these are saved: flags hold for one run */
    Keyboard keyboard;
    Drop drop;
    bool is_saving;          /* the dialog asks for a new file */
    FileDialog *dialog;      /* NULL unless one is open */
    char name[MESSAGE_SIZE]; /* in the title */
    bool needs_drawing;
    bool is_closing; /* the user has just asked to close it */
    bool is_ended;   /* by a signal or the system, which nobody is there to answer for */
} Window;

ExitCode window_run(const Invocation *invocation);

/* events.c */
void window_handle(Window *window, const SDL_Event *event);
void window_send(Window *window, Input input);
void window_send_size(Window *window);

/* Pixels to one of the units in which SDL measures the window and the pointer. */
double window_density(const Window *window);
