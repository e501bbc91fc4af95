/* Only the window links this, where there is X11 too. */
#pragma once

#include <stdbool.h>

struct SDL_Window;

/* SDL reports a lost compositor as a request to quit. False if the window is not under Wayland. */
bool wayland_is_lost(struct SDL_Window *window);
