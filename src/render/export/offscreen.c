#include "offscreen.h"

#include "serpentine/load/save.h"

#include <png.h>
#include <string.h>
#include <zlib.h>

enum { GIF_FADE_STEPS = 2 };

bool offscreen_init(Offscreen *offscreen, const ExportPlan *plan, const Trace *trace,
                    const char *answer, Diagnostic *error)
{
    *offscreen = (Offscreen){.plan = plan, .trace = trace};
    const Point size = export_plan_pixels(plan);
    offscreen->surface =
        SDL_CreateRGBSurfaceWithFormat(0, (int)size.x, (int)size.y, 32, SDL_PIXELFORMAT_RGB888);
    offscreen->renderer =
        offscreen->surface == NULL ? NULL : SDL_CreateSoftwareRenderer(offscreen->surface);
    offscreen->canvas = offscreen->renderer == NULL ? NULL : canvas_new(offscreen->renderer);
    if (offscreen->canvas == NULL) {
        return diagnostic_set(error, NOWHERE, "cannot draw the picture: %s", SDL_GetError());
    }
    offscreen->heat = plan->odds ? heat_new(trace->scenario, NULL) : NULL;
    offscreen->picture = (Picture){
        .trace = trace,
        .answer = answer,
        .size = size,
        .theme = plan->theme == THEME_LIGHT ? THEME_PAPER : plan->theme,
        .jumps = plan->jumps,
        .caption = plan->caption,
        .code = plan->code,
        .heat = offscreen->heat,
        .measure = canvas_measure(offscreen->canvas),
    };
    return true;
}

void offscreen_free(Offscreen *offscreen)
{
    screen_free(&offscreen->screen);
    heat_free(offscreen->heat);
    canvas_free(offscreen->canvas);
    if (offscreen->renderer != NULL) {
        SDL_DestroyRenderer(offscreen->renderer);
    }
    SDL_FreeSurface(offscreen->surface);
}

const uint32_t *offscreen_draw(Offscreen *offscreen, Playhead playhead)
{
    offscreen->picture.playhead = playhead;
    if (offscreen->plan->worksheet) {
        worksheet_build(&offscreen->screen, &offscreen->picture);
    } else {
        picture_build(&offscreen->screen, &offscreen->picture);
    }
    if (offscreen->plan->kind == EXPORT_GIF) {
        /* Each shade of the jumps' fading stores most of the board again, so a GIF has few. */
        Moment *moment = &offscreen->screen.scene.moment;
        moment->focus = round(moment->focus * GIF_FADE_STEPS) / GIF_FADE_STEPS;
    }
    canvas_draw(offscreen->canvas, &offscreen->screen);
    SDL_RenderFlush(offscreen->renderer);
    return offscreen->surface->pixels;
}

size_t offscreen_pixel_count(const Offscreen *offscreen)
{
    return (size_t)offscreen->surface->w * (size_t)offscreen->surface->h;
}

/* In a chunk of text before the last. A chunk is a length, a type, the data and their CRC. */
static void mark_png(GString *png)
{
    enum { FIELD = 4, LAST_CHUNK = 3 * FIELD };
    static const char opening[] = "tEXtSoftware";
    const size_t at = png->len - LAST_CHUNK;
    const size_t length = sizeof opening + OUTPUT_MARK_BYTES;
    char frame[FIELD + sizeof opening + FIELD] = {0};
    png_save_uint_32((png_bytep)frame, (png_uint_32)(length - FIELD));
    memcpy(frame + FIELD, opening, sizeof opening);
    g_string_insert_len(png, (gssize)at, frame, sizeof frame);
    output_insert_mark(png, at + FIELD + sizeof opening);
    png_bytep chunk = (png_bytep)png->str + at + FIELD;
    png_save_uint_32(chunk + length, (png_uint_32)crc32(0, chunk, (uInt)length));
}

/* cairo's own writer takes five times as long, over filters that do little for flat colours. */
bool offscreen_add_png(const Offscreen *offscreen, GString *out, Diagnostic *error)
{
    const SDL_Surface *surface = offscreen->surface;
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = (png_uint_32)surface->w,
        .height = (png_uint_32)surface->h,
        .format = PNG_FORMAT_RGB,
        .flags = PNG_IMAGE_FLAG_FAST,
    };
    const size_t count = offscreen_pixel_count(offscreen);
    const uint32_t *pixels = surface->pixels;
    g_autofree png_color *colours = g_new(png_color, count);
    for (size_t i = 0; i < count; i++) {
        colours[i] = (png_color){(png_byte)(pixels[i] >> 16U), (png_byte)(pixels[i] >> 8U),
                                 (png_byte)pixels[i]};
    }
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    g_autofree char *bytes = g_malloc(size);
    if (!png_image_write_to_memory(&image, bytes, &size, 0, colours, 0, NULL)) {
        return diagnostic_set(error, NOWHERE, "cannot encode the PNG: %s", image.message);
    }
    g_string_append_len(out, bytes, (gssize)size);
    mark_png(out);
    return true;
}
