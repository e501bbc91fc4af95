#include "glass.h"

#include "support/testing.h"

Glass glass_new(int width, int height)
{
    Glass glass = {
        .surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888)};
    glass.renderer = SDL_CreateSoftwareRenderer(glass.surface);
    glass.canvas = canvas_new(glass.renderer);
    assert_non_null(glass.canvas);
    return glass;
}

void glass_free(Glass *glass)
{
    canvas_free(glass->canvas);
    SDL_DestroyRenderer(glass->renderer);
    SDL_FreeSurface(glass->surface);
}

void glass_draw(const Glass *glass, const Screen *screen)
{
    canvas_draw(glass->canvas, screen);
    SDL_RenderFlush(glass->renderer);
}
