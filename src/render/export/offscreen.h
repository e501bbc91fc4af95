/* Draws the pictures of one export into memory. */
#pragma once

#include "serpentine/app/export_plan.h"
#include "serpentine/app/picture.h"
#include "serpentine/render/canvas.h"
#include "serpentine/render/export.h"

typedef struct {
    const ExportPlan *plan;
    const Trace *trace;
    Heat *heat;
    Picture picture;
    Screen screen;
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    Canvas *canvas;
} Offscreen;

/* Call offscreen_free whether or not this succeeds. `answer` may be NULL. */
bool offscreen_init(Offscreen *offscreen, const ExportPlan *plan, const Trace *trace,
                    const char *answer, Diagnostic *error);
void offscreen_free(Offscreen *offscreen);

/* Returns the pixels, row by row as 0x..RRGGBB. They last until the next drawing. */
const uint32_t *offscreen_draw(Offscreen *offscreen, Playhead playhead);

size_t offscreen_pixel_count(const Offscreen *offscreen);

/* Adds the last drawing to `out` as a PNG file. */
bool offscreen_add_png(const Offscreen *offscreen, GString *out, Diagnostic *error);

/* gif.c and pdf.c: each adds the whole of the plan to `out`, as one file. */
ExportResult gif_encode(Offscreen *offscreen, GString *out, Progress *progress, Diagnostic *error);
ExportResult pdf_encode(Offscreen *offscreen, GString *out, Progress *progress, Diagnostic *error);
