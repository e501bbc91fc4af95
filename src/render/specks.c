/* Cells as plain colours, at a cost that the size of the view bounds, however many they are. */
#include "stage.h"

#include <string.h>

/* The cells that one pixel stands for along an axis: at least one. */
static Range cells_of_pixel(int pixel, double zoom, int32_t count, int32_t grain)
{
    const int32_t first = (int32_t)clamp(floor(pixel / zoom), 0, count - 1);
    if (grain > 1) {
        return (Range){first - first % grain, first - first % grain};
    }
    return (Range){first, (int32_t)clamp(floor((pixel + 1) / zoom) - 1, first, count - 1)};
}

/* Fills a line of pixels, which stand for `rows` and each for its own `cols`. */
static void fill_line(uint32_t *line, int width, const Stage *stage, Range rows, const Range *cols,
                      RowInker inker)
{
    Colour by_col[MAX_SIDE] = {0};
    for (int32_t row = rows.min; row <= rows.max; row++) {
        inker(stage, row, (Range){cols[0].min, cols[width - 1].max}, by_col);
    }
    for (int x = 0; x < width; x++) {
        Colour colour = 0;
        for (int32_t col = cols[x].min; col <= cols[x].max; col++) {
            colour = MAX(colour, by_col[col]);
        }
        line[x] = colour_argb(colour);
    }
}

/* `area` is in pixels from the board's corner. */
static void fill_area(unsigned char *pixels, size_t pitch, const Stage *stage, SDL_Rect area,
                      RowInker inker, int32_t grain)
{
    const Board *board = &stage->scenario->board;
    Range *cols = g_new0(Range, (gsize)area.w);
    for (int x = 0; x < area.w; x++) {
        cols[x] = cells_of_pixel(area.x + x, stage->zoom, board->cols, grain);
    }
    Range above = {-1, -1};
    for (int y = 0; y < area.h; y++, pixels += pitch) {
        const Range rows = cells_of_pixel(area.y + y, stage->zoom, board->rows, grain);
        if (rows.min == above.min) {
            memcpy(pixels, pixels - pitch, (size_t)area.w * sizeof(uint32_t));
        } else {
            fill_line((void *)pixels, area.w, stage, rows, cols, inker);
        }
        above = rows;
    }
    g_free(cols);
}

static void draw_bitmap(Canvas *canvas, const Stage *stage, RowInker inker, int32_t grain)
{
    const Board *board = &stage->scenario->board;
    const SDL_Rect view = stage->viewport;
    const SDL_Rect whole = pixels_of((Rect){stage->origin.x, stage->origin.y,
                                            board->cols * stage->zoom, board->rows * stage->zoom});
    Sprite *bitmap = sprite_named(&canvas->sprites, "specks %d %d", view.w, view.h);
    if (bitmap->texture == NULL) {
        sprite_finish(&canvas->sprites, bitmap, painting_begin(view.w, view.h));
    }
    SDL_Rect to;
    if (!SDL_IntersectRect(&whole, &view, &to)) {
        return;
    }
    const SDL_Rect part = {0, 0, to.w, to.h};
    void *pixels = NULL;
    int pitch = 0;
    if (SDL_LockTexture(bitmap->texture, &part, &pixels, &pitch) == 0) {
        fill_area(pixels, (size_t)pitch, stage,
                  (SDL_Rect){to.x - whole.x, to.y - whole.y, to.w, to.h}, inker, grain);
        SDL_UnlockTexture(bitmap->texture);
        sprite_draw_part(&canvas->sprites, bitmap, &part, to, palette.white);
    }
}

void stage_draw_bitmap(Canvas *canvas, const Stage *stage, RowInker inker)
{
    draw_bitmap(canvas, stage, inker, 1);
}

int32_t stage_grain(const Stage *stage)
{
    enum { GRAIN_PIXELS = 3 };
    return (int32_t)ceil(GRAIN_PIXELS / stage->zoom);
}

void stage_draw_coarse_bitmap(Canvas *canvas, const Stage *stage, RowInker inker)
{
    draw_bitmap(canvas, stage, inker, stage_grain(stage));
}

void stage_draw_trail(Canvas *canvas, const Stage *stage, size_t first, size_t end, Colour colour)
{
    const double size = fmax(stage->zoom, 2);
    for (size_t i = first; i < end; i++) {
        const Point at = rect_centre(stage_cell(stage, stage->trace->steps[i].from));
        draw_box(canvas, rect_around(at, size, size), 0, colour);
    }
}
