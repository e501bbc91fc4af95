#include "gif.h"

#include "quantiser.h"
#include "serpentine/core/memory.h"

#include <cgif.h>
#include <stdlib.h>
#include <string.h>

enum { SAMPLES = 24 };

/* A frame is held back until the next one differs, since only then is its delay known. */
typedef struct {
    CGIF *gif;
    size_t pixel_count;
    uint8_t *held;
    uint8_t *next;
    int delay; /* of the held frame; 0 while there is none */
    size_t written;
    bool has_failed;
} Reel;

/* Evenly spread frames, and one just before the end, where a finish has colours of its own. */
static void sample_frames(Easel *easel, Quantiser *quantiser, size_t count,
                          const Progress *progress)
{
    enum { FINISH_FRAMES = 14 };
    const Playhead first = export_plan_first(easel->plan, easel->trace);
    const size_t finish = (size_t)fmax(0, (double)count - 1 - FINISH_FRAMES / easel->plan->speed);
    for (size_t i = 0; i <= SAMPLES && (i == 0 || !progress_is_cancelled(progress)); i++) {
        const size_t frame = i < SAMPLES ? i * (count - 1) / (SAMPLES - 1) : finish;
        const Playhead playhead = export_plan_advance(easel->plan, easel->trace, first, frame);
        quantiser_sample(quantiser, easel_draw(easel, playhead), easel_pixel_count(easel));
    }
    quantiser_choose(quantiser);
}

static int add_bytes(void *out, const uint8_t *bytes, size_t length)
{
    buffer_add_bytes(out, (const char *)bytes, length);
    return 0;
}

static Reel reel_open(const Easel *easel, Quantiser *quantiser, Buffer *out)
{
    CGIF_Config config = {
        .pGlobalPalette = (uint8_t *)quantiser->colours,
        .numGlobalPaletteEntries = (uint16_t)quantiser->colour_count,
        .attrFlags = CGIF_ATTR_IS_ANIMATED,
        .width = (uint16_t)easel->plan->width,
        .height = (uint16_t)easel->plan->height,
        .numLoops = CGIF_INFINITE_LOOP,
        .pWriteFn = add_bytes,
        .pContext = out,
    };
    Reel reel = {.gif = cgif_newgif(&config), .pixel_count = easel_pixel_count(easel)};
    reel.held = memory_new(reel.pixel_count, 1);
    reel.next = memory_new(reel.pixel_count, 1);
    reel.has_failed = reel.gif == NULL;
    return reel;
}

static void reel_write_held(Reel *reel)
{
    if (reel->delay > 0 && !reel->has_failed) {
        CGIF_FrameConfig frame = {
            .pImageData = reel->held,
            .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
            .delay = (uint16_t)reel->delay,
        };
        reel->has_failed = cgif_addframe(reel->gif, &frame) != CGIF_OK;
        reel->written++;
    }
    reel->delay = 0;
}

/* Even a whole animation of one picture fits into one frame's delay. */
_Static_assert((EXPORT_MAX_FRAMES * GIF_FRAME_DELAY) + GIF_FIRST_DELAY + GIF_LAST_DELAY <=
                   UINT16_MAX,
               "a merged delay could overflow");

static void reel_take_next(Reel *reel, int delay)
{
    if (memcmp(reel->held, reel->next, reel->pixel_count) != 0) {
        reel_write_held(reel);
        uint8_t *spare = reel->held;
        reel->held = reel->next;
        reel->next = spare;
    }
    reel->delay += delay;
}

static void reel_close(Reel *reel)
{
    reel_write_held(reel);
    if (reel->gif != NULL && cgif_close(reel->gif) != CGIF_OK) {
        reel->has_failed = true;
    }
    free(reel->held);
    free(reel->next);
}

static int delay_of_frame(size_t frame, size_t count)
{
    if (frame == count - 1) {
        return GIF_LAST_DELAY;
    }
    return frame == 0 ? GIF_FIRST_DELAY : GIF_FRAME_DELAY;
}

ExportResult gif_encode(Easel *easel, Buffer *out, Progress *progress, Diagnostic *error)
{
    const size_t count = export_plan_count(easel->plan, easel->trace);
    Quantiser quantiser = {0};
    sample_frames(easel, &quantiser, count, progress);

    Reel reel = reel_open(easel, &quantiser, out);
    Playhead playhead = export_plan_first(easel->plan, easel->trace);
    for (size_t i = 0; i < count && !reel.has_failed && !progress_is_cancelled(progress); i++) {
        quantiser_map(&quantiser, easel_draw(easel, playhead), reel.pixel_count, reel.next);
        reel_take_next(&reel, delay_of_frame(i, count));
        progress_set(progress, i + 1, count);
        /* The last frame goes further than it needs to, so no rounding leaves it short. */
        playhead = export_plan_advance(easel->plan, easel->trace, playhead, i + 2 < count ? 1 : 2);
    }
    reel_close(&reel);
    quantiser_free(&quantiser);

    if (progress_is_cancelled(progress)) {
        return (ExportResult){.status = EXPORT_CANCELLED};
    }
    if (reel.has_failed) {
        diagnose(error, NOWHERE, "cannot encode the GIF: out of memory");
        return (ExportResult){.status = EXPORT_FAILED};
    }
    return (ExportResult){.status = EXPORT_DONE, .pictures = reel.written};
}
