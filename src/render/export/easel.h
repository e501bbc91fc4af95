/* Draws the pictures of one export into memory. */
#pragma once

#include "serpentine/app/export_plan.h"
#include "serpentine/app/picture.h"
#include "serpentine/render/canvas.h"

typedef struct {
    const ExportPlan *plan;
    const Trace *trace;
    Heat *heat;
    Picture picture;
    Screen screen;
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    Canvas *canvas;
} Easel;

/* Call easel_free whether or not this succeeds. `answer` may be NULL. */
bool easel_init(Easel *easel, const ExportPlan *plan, const Trace *trace, const char *answer,
                Diagnostic *error);
void easel_free(Easel *easel);

/* Returns the pixels, row by row as 0x..RRGGBB. They last until the next drawing. */
const uint32_t *easel_draw(Easel *easel, Playhead playhead);

size_t easel_pixel_count(const Easel *easel);

/* Adds the last drawing to `out` as a PNG file. */
bool easel_add_png(const Easel *easel, Buffer *out, Diagnostic *error);
