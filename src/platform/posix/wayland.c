#include "serpentine/platform/wayland.h"

#include <SDL_syswm.h>
#include <dlfcn.h>
#include <string.h>

bool wayland_is_lost(SDL_Window *window)
{
    bool is_lost = false;
#ifdef SDL_VIDEO_DRIVER_WAYLAND
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    const bool is_wayland =
        SDL_GetWindowWMInfo(window, &info) && info.subsystem == SDL_SYSWM_WAYLAND;
    void *library = is_wayland ? dlopen("libwayland-client.so.0", RTLD_LAZY) : NULL;
    if (library != NULL) {
        void *address = dlsym(library, "wl_display_get_error");
        int (*get_error)(struct wl_display *) = NULL;
        memcpy((void *)&get_error, (void *)&address, sizeof address);
        is_lost = get_error != NULL && get_error(info.info.wl.display) != 0;
        dlclose(library);
    }
#endif
    (void)window;
    return is_lost;
}
