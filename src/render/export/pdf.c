/* A page is a picture, cut into tiles. Most of a board stays as it is from step to step, and cairo
 * stores equal tiles once. */
#include "offscreen.h"
#include "serpentine/load/save.h"

#include <cairo-pdf.h>
#include <string.h>

/* In pixels. Tiles overlap, or a viewer that smooths their edges would show the seams. */
enum { TILE_SIDE = 160, TILE_OVERLAP = 2 };

/* In points: that of A4. */
static const double long_side = 842;

static cairo_status_t add_bytes(void *out, const unsigned char *bytes, unsigned int length)
{
    g_string_append_len(out, (const char *)bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

/* Its content is its name, by which cairo knows it again. */
static cairo_surface_t *tile_new(const SDL_Surface *picture, int left, int top, int side)
{
    const int width = MIN(side + TILE_OVERLAP, picture->w - left);
    const int height = MIN(side + TILE_OVERLAP, picture->h - top);
    cairo_surface_t *tile = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    unsigned char *bytes = cairo_image_surface_get_data(tile);
    if (bytes == NULL) {
        return tile; /* painting it reports the failure */
    }
    const size_t stride = (size_t)cairo_image_surface_get_stride(tile);
    const uint32_t *corner = (const uint32_t *)picture->pixels + (ptrdiff_t)top * picture->w + left;
    for (size_t row = 0; row < (size_t)height; row++) {
        memcpy(bytes + row * stride, corner + row * (size_t)picture->w,
               (size_t)width * sizeof *corner);
    }
    cairo_surface_mark_dirty(tile);

    g_autofree char *sum =
        g_compute_checksum_for_data(G_CHECKSUM_MD5, bytes, stride * (size_t)height);
    char *name = g_strdup_printf("%d %s", width, sum);
    cairo_surface_set_mime_data(tile, CAIRO_MIME_TYPE_UNIQUE_ID, (unsigned char *)name,
                                (unsigned)strlen(name), g_free, name);
    return tile;
}

static void add_page(cairo_t *cr, const SDL_Surface *picture, int side)
{
    for (int top = 0; top < picture->h; top += side) {
        for (int left = 0; left < picture->w; left += side) {
            cairo_surface_t *tile = tile_new(picture, left, top, side);
            cairo_set_source_surface(cr, tile, left, top);
            cairo_paint(cr);
            cairo_surface_destroy(tile);
        }
    }
    cairo_show_page(cr);
}

/* In a comment after all that the file finds by its offset. */
static void mark_pdf(GString *pdf)
{
    size_t at = pdf->len;
    while (at > 0 && !g_str_has_prefix(pdf->str + at, "startxref")) {
        at--;
    }
    g_string_insert(pdf, (gssize)at, "%\n");
    output_insert_mark(pdf, at + 1);
}

ExportResult pdf_encode(Offscreen *offscreen, GString *out, Progress *progress, Diagnostic *error)
{
    const ExportPlan *plan = offscreen->plan;
    const SDL_Surface *picture = offscreen->surface;
    const double scale = long_side / MAX(picture->w, picture->h);
    cairo_surface_t *pdf =
        cairo_pdf_surface_create_for_stream(add_bytes, out, picture->w * scale, picture->h * scale);
    /* Without a date, the same input gives the same bytes. */
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATE_DATE, "");
    cairo_t *cr = cairo_create(pdf);
    cairo_scale(cr, scale, scale);

    const size_t count = export_plan_count(plan, offscreen->trace);
    Playhead playhead = export_plan_first(plan, offscreen->trace);
    for (size_t i = 0; i < count && !progress_is_cancelled(progress); i++) {
        offscreen_draw(offscreen, playhead);
        add_page(cr, picture, count > 1 ? TILE_SIDE : EXPORT_MAX_SIDE);
        progress_set(progress, i + 1, count);
        playhead = export_plan_advance(plan, offscreen->trace, playhead, 1);
    }
    cairo_surface_finish(pdf);
    const cairo_status_t status =
        cairo_status(cr) != CAIRO_STATUS_SUCCESS ? cairo_status(cr) : cairo_surface_status(pdf);
    cairo_destroy(cr);
    cairo_surface_destroy(pdf);
    if (status != CAIRO_STATUS_SUCCESS) {
        diagnostic_set(error, NOWHERE, "cannot encode the PDF: %s", cairo_status_to_string(status));
        return (ExportResult){.status = EXPORT_FAILED};
    }
    mark_pdf(out);
    return progress_is_cancelled(progress)
               ? (ExportResult){.status = EXPORT_CANCELLED}
               : (ExportResult){.status = EXPORT_DONE, .pictures = count};
}
