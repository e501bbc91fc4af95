/* SDL has no file dialog, so this starts the desktop's own, and waits for it on a thread. */
#pragma once

#include "serpentine/core/buffer.h"

#include <SDL.h>
#include <stdbool.h>
#include <sys/types.h>

typedef struct {
    SDL_Thread *thread; /* NULL unless a dialog is open */
    pid_t process;
    int output;
    Uint32 wake_event;
    SDL_atomic_t is_done;
    Buffer chosen;
} Dialog;

/* Returns false if the system has no dialog program. Pushes `wake_event` when the dialog closes. */
bool dialog_open(Dialog *dialog, Uint32 wake_event);

/* If the dialog has closed, moves the chosen paths, one a line, into `chosen`. */
bool dialog_collect(Dialog *dialog, Buffer *chosen);

void dialog_cancel(Dialog *dialog);
