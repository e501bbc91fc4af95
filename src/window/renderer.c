#include "renderer.h"

#include <stdbool.h>
#include <string.h>

/* Whether the current OpenGL context is one of Mesa's imitations of a graphics card. */
static bool is_imitated(void)
{
    enum { GL_RENDERER = 0x1F01 };
    static const char *const imitations[] = {"llvmpipe", "softpipe", "Software Rasterizer"};

    void *address =
        SDL_GL_GetCurrentContext() == NULL ? NULL : SDL_GL_GetProcAddress("glGetString");
    const char *(*get_string)(unsigned) = NULL;
    memcpy((void *)&get_string, (void *)&address, sizeof address);
    const char *name = address == NULL ? NULL : get_string(GL_RENDERER);
    for (size_t i = 0; i < SDL_arraysize(imitations) && name != NULL; i++) {
        if (strstr(name, imitations[i]) != NULL) {
            return true;
        }
    }
    return false;
}

/* An imitation takes five times the work of SDL's software renderer. Only X11 can show that
 * renderer's pixels without going through OpenGL after all. */
SDL_Renderer *renderer_for(SDL_Window *window)
{
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (renderer == NULL || SDL_GetHint(SDL_HINT_RENDER_DRIVER) != NULL ||
        strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0 || !is_imitated()) {
        return renderer;
    }
    SDL_DestroyRenderer(renderer);
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
}
