#include "easel.h"

#include <cairo.h>

enum { GIF_FADE_STEPS = 2 };

bool easel_init(Easel *easel, const ExportPlan *plan, const Trace *trace, const char *answer,
                Diagnostic *error)
{
    *easel = (Easel){.plan = plan, .trace = trace};
    easel->surface =
        SDL_CreateRGBSurfaceWithFormat(0, plan->width, plan->height, 32, SDL_PIXELFORMAT_RGB888);
    easel->renderer = easel->surface == NULL ? NULL : SDL_CreateSoftwareRenderer(easel->surface);
    easel->canvas = easel->renderer == NULL ? NULL : canvas_new(easel->renderer);
    if (easel->canvas == NULL) {
        return diagnose(error, NOWHERE, "cannot draw the picture: %s", SDL_GetError());
    }
    easel->heat = plan->odds ? heat_new(trace->scenario, NULL) : NULL;
    easel->picture = (Picture){
        .trace = trace,
        .answer = answer,
        .size = {plan->width, plan->height},
        .theme = plan->theme,
        .caption = plan->caption,
        .heat = easel->heat,
        .measure = canvas_measure(easel->canvas),
    };
    return true;
}

void easel_free(Easel *easel)
{
    screen_free(&easel->screen);
    heat_free(easel->heat);
    canvas_free(easel->canvas);
    if (easel->renderer != NULL) {
        SDL_DestroyRenderer(easel->renderer);
    }
    SDL_FreeSurface(easel->surface);
}

const uint32_t *easel_draw(Easel *easel, Playhead playhead)
{
    easel->picture.playhead = playhead;
    picture_build(&easel->screen, &easel->picture);
    if (easel->plan->kind == EXPORT_GIF) {
        /* Each shade of the jumps' fading stores most of the board again, so a GIF has few. */
        Moment *moment = &easel->screen.scene.moment;
        moment->focus = round(moment->focus * GIF_FADE_STEPS) / GIF_FADE_STEPS;
    }
    canvas_draw(easel->canvas, &easel->screen);
    SDL_RenderFlush(easel->renderer);
    return easel->surface->pixels;
}

size_t easel_pixel_count(const Easel *easel)
{
    return (size_t)easel->surface->w * (size_t)easel->surface->h;
}

static cairo_status_t add_bytes(void *out, const unsigned char *bytes, unsigned length)
{
    buffer_add_bytes(out, (const char *)bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

bool easel_add_png(const Easel *easel, Buffer *out, Diagnostic *error)
{
    const SDL_Surface *surface = easel->surface;
    cairo_surface_t *view = cairo_image_surface_create_for_data(
        surface->pixels, CAIRO_FORMAT_RGB24, surface->w, surface->h, surface->pitch);
    const cairo_status_t status = cairo_surface_write_to_png_stream(view, add_bytes, out);
    cairo_surface_destroy(view);
    return status == CAIRO_STATUS_SUCCESS ||
           diagnose(error, NOWHERE, "cannot encode the PNG: %s", cairo_status_to_string(status));
}
