/* The cells that have been reached, when they are too small for anything but a colour. */
#include "stage.h"

#include "serpentine/core/memory.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SINGLE_SPECKS = 10000 };

static void draw_singly(Canvas *canvas, const Stage *stage, size_t steps, Colour colour)
{
    const double size = fmax(stage->zoom, 2);
    for (size_t i = 0; i < steps; i++) {
        const Point at = rect_centre(stage_cell(stage, stage->scene->trace->steps[i].from));
        draw_box(canvas, rect_around(at, size, size), 0, colour);
    }
}

/* The cells that one pixel stands for along an axis: at least one. */
static Range cells_of_pixel(int pixel, double zoom, int32_t count)
{
    const int32_t first = (int32_t)clamp(floor(pixel / zoom), 0, count - 1);
    return (Range){first, (int32_t)clamp(floor((pixel + 1) / zoom) - 1, first, count - 1)};
}

/* Fills a line of pixels, which stand for `rows` and each for its own `cols`. */
static void fill_line(uint32_t *line, int width, const Trace *trace, size_t steps, Range rows,
                      const Range *cols, uint32_t ink)
{
    bool is_reached[MAX_SIDE] = {false};
    for (int32_t row = rows.min; row <= rows.max; row++) {
        trace_mark_visits(trace, row, (Range){cols[0].min, cols[width - 1].max}, steps, is_reached);
    }
    for (int x = 0; x < width; x++) {
        uint32_t pixel = 0;
        for (int32_t col = cols[x].min; col <= cols[x].max; col++) {
            pixel |= is_reached[col] * ink;
        }
        line[x] = pixel;
    }
}

/* `area` is in pixels from the board's corner. */
static void fill_area(unsigned char *pixels, size_t pitch, const Stage *stage, SDL_Rect area,
                      size_t steps, Colour colour)
{
    const Board *board = &stage->scenario->board;
    Range *cols = memory_new((size_t)area.w, sizeof *cols);
    for (int x = 0; x < area.w; x++) {
        cols[x] = cells_of_pixel(area.x + x, stage->zoom, board->cols);
    }
    Range above = {-1, -1};
    for (int y = 0; y < area.h; y++, pixels += pitch) {
        const Range rows = cells_of_pixel(area.y + y, stage->zoom, board->rows);
        if (rows.min == above.min) {
            memcpy(pixels, pixels - pitch, (size_t)area.w * sizeof(uint32_t));
        } else {
            fill_line((void *)pixels, area.w, stage->scene->trace, steps, rows, cols,
                      colour_argb(colour));
        }
        above = rows;
    }
    free(cols);
}

static void draw_as_sheet(Canvas *canvas, const Stage *stage, size_t steps, Colour colour)
{
    const Board *board = &stage->scenario->board;
    const SDL_Rect view = stage->viewport;
    const SDL_Rect whole = pixels_of((Rect){stage->origin.x, stage->origin.y,
                                            board->cols * stage->zoom, board->rows * stage->zoom});
    Sprite *sheet = sprite_named(&canvas->sprites, "specks %d %d", view.w, view.h);
    if (sheet->texture == NULL) {
        sprite_finish(&canvas->sprites, sheet, painting_begin(view.w, view.h));
    }
    SDL_Rect to;
    if (!SDL_IntersectRect(&whole, &view, &to)) {
        return;
    }
    const SDL_Rect part = {0, 0, to.w, to.h};
    void *pixels = NULL;
    int pitch = 0;
    if (SDL_LockTexture(sheet->texture, &part, &pixels, &pitch) == 0) {
        fill_area(pixels, (size_t)pitch, stage,
                  (SDL_Rect){to.x - whole.x, to.y - whole.y, to.w, to.h}, steps, colour);
        SDL_UnlockTexture(sheet->texture);
        sprite_draw_part(&canvas->sprites, sheet, &part, to, palette.white);
    }
}

/* A short game is drawn step by step, and a long one pixel by pixel: whichever is less work. */
void stage_draw_specks(Canvas *canvas, const Stage *stage, size_t steps, Colour colour)
{
    if (steps <= MOST_SINGLE_SPECKS) {
        draw_singly(canvas, stage, steps, colour);
    } else {
        draw_as_sheet(canvas, stage, steps, colour);
    }
}
