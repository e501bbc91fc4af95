#include "offscreen.h"
#include "quantiser.h"
#include "serpentine/load/save.h"

#include <cgif.h>
#include <string.h>

enum { SAMPLES = 24, STRETCH = 64 };

/* A frame holds only the pixels that change, and is clear elsewhere. cgif could find those, but
 * takes longer over it than all the rest of the export. */
typedef struct {
    CGIF *gif;
    Quantiser *quantiser;
    uint8_t clear; /* the index of a pixel that stays as it was */
    size_t pixel_count;
    uint32_t *drawn; /* the last picture; NULL before the first */
    uint8_t *held;   /* a frame waits until the next one differs, which settles its delay */
    uint8_t *next;
    int delay;        /* of the held frame */
    GThread *encoder; /* encodes `frame` while later ones are drawn; NULL if none is at work */
    CGIF_FrameConfig frame;
    size_t written;
    bool has_failed;
} GifWriter;

/* Evenly spread frames, and one just before the end, where a finish has colours of its own. */
static void sample_frames(Offscreen *offscreen, Quantiser *quantiser, size_t count,
                          const Progress *progress)
{
    enum { FINISH_FRAMES = 14 };
    const Playhead first = export_plan_first(offscreen->plan, offscreen->trace);
    const size_t finish =
        (size_t)fmax(0, (double)count - 1 - FINISH_FRAMES / offscreen->plan->speed);
    for (size_t i = 0; i <= SAMPLES && (i == 0 || !progress_is_cancelled(progress)); i++) {
        const size_t frame = i < SAMPLES ? i * (count - 1) / (SAMPLES - 1) : finish;
        const Playhead playhead =
            export_plan_advance(offscreen->plan, offscreen->trace, first, frame);
        quantiser_sample(quantiser, offscreen_draw(offscreen, playhead),
                         offscreen_pixel_count(offscreen));
    }
    quantiser_choose(quantiser);
}

static int add_bytes(void *out, const uint8_t *bytes, size_t length)
{
    g_string_append_len(out, (const char *)bytes, (gssize)length);
    return 0;
}

static GifWriter writer_open(const Offscreen *offscreen, Quantiser *quantiser, GString *out)
{
    CGIF_Config config = {
        .pGlobalPalette = (uint8_t *)quantiser->colours,
        .numGlobalPaletteEntries = (uint16_t)(quantiser->colour_count + 1),
        .attrFlags = CGIF_ATTR_IS_ANIMATED,
        .width = (uint16_t)offscreen->plan->width,
        .height = (uint16_t)offscreen->plan->height,
        .numLoops = CGIF_INFINITE_LOOP,
        .pWriteFn = add_bytes,
        .pContext = out,
    };
    GifWriter writer = {
        .gif = cgif_newgif(&config),
        .quantiser = quantiser,
        .clear = (uint8_t)quantiser->colour_count,
        .pixel_count = offscreen_pixel_count(offscreen),
    };
    writer.held = g_malloc0(writer.pixel_count);
    writer.next = g_malloc0(writer.pixel_count);
    writer.frame.pImageData = g_malloc0(writer.pixel_count);
    writer.has_failed = writer.gif == NULL;
    return writer;
}

/* Returns NULL on failure. */
static void *encode_frame(void *context)
{
    GifWriter *writer = context;
    return cgif_addframe(writer->gif, &writer->frame) == CGIF_OK ? writer : NULL;
}

static void writer_wait(GifWriter *writer)
{
    if (writer->encoder != NULL && g_thread_join(g_steal_pointer(&writer->encoder)) == NULL) {
        writer->has_failed = true;
    }
}

/* Hands the held frame to the encoder, and holds the next. */
static void writer_advance(GifWriter *writer)
{
    writer_wait(writer);
    if (writer->delay > 0 && !writer->has_failed) {
        uint8_t *spare = writer->frame.pImageData;
        writer->frame = (CGIF_FrameConfig){
            .pImageData = writer->held,
            .attrFlags = writer->written == 0 ? 0 : CGIF_FRAME_ATTR_HAS_SET_TRANS,
            .transIndex = writer->clear,
            .genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW,
            .delay = (uint16_t)writer->delay,
        };
        writer->held = writer->next;
        writer->next = spare;
        writer->written++;
        writer->encoder = g_thread_new("gif", encode_frame, writer);
    }
    writer->delay = 0;
}

/* Even a whole animation of one picture fits into one frame's delay. */
_Static_assert((EXPORT_MAX_FRAMES * GIF_FRAME_DELAY) + GIF_FIRST_DELAY + GIF_LAST_DELAY <=
                   UINT16_MAX,
               "a merged delay could overflow");

/* Fills in the next frame, and returns whether it changes any pixel. */
static bool writer_find_changes(GifWriter *writer, const uint32_t *pixels)
{
    bool has_changed = false;
    memset(writer->next, writer->clear, writer->pixel_count);
    for (size_t start = 0; start < writer->pixel_count; start += STRETCH) {
        const size_t count = MIN(STRETCH, writer->pixel_count - start);
        if (memcmp(pixels + start, writer->drawn + start, count * sizeof *pixels) == 0) {
            continue;
        }
        for (size_t i = start; i < start + count; i++) {
            const uint8_t index = quantiser_map(writer->quantiser, pixels[i]);
            if (index != quantiser_map(writer->quantiser, writer->drawn[i])) {
                writer->next[i] = index;
                has_changed = true;
            }
            writer->drawn[i] = pixels[i];
        }
    }
    return has_changed;
}

static void writer_add(GifWriter *writer, const uint32_t *pixels, int delay)
{
    if (writer->drawn == NULL) {
        writer->drawn = g_memdup2(pixels, writer->pixel_count * sizeof *pixels);
        for (size_t i = 0; i < writer->pixel_count; i++) {
            writer->held[i] = quantiser_map(writer->quantiser, pixels[i]);
        }
    } else if (writer_find_changes(writer, pixels)) {
        writer_advance(writer);
    }
    writer->delay += delay;
}

static void writer_close(GifWriter *writer)
{
    writer_advance(writer);
    writer_wait(writer);
    if (writer->gif != NULL && cgif_close(writer->gif) != CGIF_OK) {
        writer->has_failed = true;
    }
    g_free(writer->drawn);
    g_free(writer->held);
    g_free(writer->next);
    g_free(writer->frame.pImageData);
}

static int delay_of_frame(size_t frame, size_t count)
{
    if (frame == count - 1) {
        return GIF_LAST_DELAY;
    }
    return frame == 0 ? GIF_FIRST_DELAY : GIF_FRAME_DELAY;
}

ExportResult gif_encode(Offscreen *offscreen, GString *out, Progress *progress, Diagnostic *error)
{
    const size_t count = export_plan_count(offscreen->plan, offscreen->trace);
    Quantiser quantiser = quantiser_new();
    sample_frames(offscreen, &quantiser, count, progress);

    GifWriter writer = writer_open(offscreen, &quantiser, out);
    Playhead playhead = export_plan_first(offscreen->plan, offscreen->trace);
    for (size_t i = 0; i < count && !writer.has_failed && !progress_is_cancelled(progress); i++) {
        writer_add(&writer, offscreen_draw(offscreen, playhead), delay_of_frame(i, count));
        progress_set(progress, i + 1, count);
        /* The last frame goes further than it needs to, so no rounding leaves it short. */
        playhead =
            export_plan_advance(offscreen->plan, offscreen->trace, playhead, i + 2 < count ? 1 : 2);
    }
    writer_close(&writer);
    quantiser_free(&quantiser);

    if (progress_is_cancelled(progress)) {
        return (ExportResult){.status = EXPORT_CANCELLED};
    }
    if (writer.has_failed) {
        diagnostic_set(error, NOWHERE, "cannot encode the GIF: out of memory");
        return (ExportResult){.status = EXPORT_FAILED};
    }
    /* A comment of one block, before the byte that ends the file. */
    const char comment[] = {'!', '\xFE', OUTPUT_MARK_BYTES, '\0'};
    g_string_insert_len(out, (gssize)out->len - 1, comment, sizeof comment);
    output_insert_mark(out, out->len - 2);
    return (ExportResult){.status = EXPORT_DONE, .pictures = writer.written};
}
