/* Two things that SDL2 gets wrong under X11, put right through the Xlib that SDL has already
 * loaded. Under any other driver these do nothing. */
#pragma once

#include "serpentine/core/buffer.h"

#include <SDL.h>
#include <stdbool.h>

/* SDL drops a title that is not ASCII, or in a UTF-8 locale mislabels its encoding. Returns false
 * if the title is left for SDL to set. */
bool x11_set_title(SDL_Window *window, const char *title);

/* SDL hands dropped text over line by line and leaves out the blank ones, which part cases and
 * count in an error's line number. This replaces `text` with what was really dropped. */
void x11_mend_dropped_text(SDL_Window *window, Buffer *text);
