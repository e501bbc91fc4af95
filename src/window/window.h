/* The window: it turns SDL's events into the app's inputs, and shows the app's screen. */
#pragma once

#include "dialog.h"
#include "serpentine/app/app.h"
#include "serpentine/cli/invocation.h"
#include "serpentine/render/canvas.h"

/* What has been dropped so far. SDL hands it over a file, or a line of text, at a time. */
typedef struct {
    char **paths;
    size_t path_count;
    size_t path_capacity;
    Buffer text;
} Drop;

/* The preferences between runs. What the command line asks for holds for that run only, so just
 * the changes that the user makes in the window are written back. */
typedef struct {
    char *path;
    Preferences stored;
    Preferences current;
    Diagnostic note; /* about a damaged file */
} Remembered;

Preferences remembered_recall(Remembered *remembered, const Invocation *invocation);
void remembered_update(Remembered *remembered, Preferences current);

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    Canvas *canvas;
    App app;
    Remembered remembered;
    Drop drop;
    Dialog dialog;
    char name[MESSAGE_SIZE]; /* in the title */
    Uint32 wake_event;       /* pushed by other threads when they have news */
    bool is_ctrl_held;       /* when the last key went down */
    bool needs_drawing;
} Window;

ExitCode window_run(const Invocation *invocation);

/* events.c */
void window_handle(Window *window, const SDL_Event *event);
void window_send(Window *window, Input input);
void window_send_size(Window *window);

/* drop.c */
void drop_add_path(Drop *drop, const char *path, size_t length);
void drop_add_line(Drop *drop, const char *line);

/* Hands what has been gathered to the app, and empties the drop. */
void drop_deliver(Window *window, Drop *drop);
void drop_free(Drop *drop);
void window_paste(Window *window);
