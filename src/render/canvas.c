#include "serpentine/render/canvas.h"

#include "board_cache.h"

Canvas *canvas_new(SDL_Renderer *renderer)
{
    Canvas *canvas = g_new0(Canvas, 1);
    canvas->renderer = renderer;
    canvas->board = board_cache_new();
    sprites_init(&canvas->sprites, renderer);
    if (!fonts_open(&canvas->fonts)) {
        canvas_free(canvas);
        return NULL;
    }
    return canvas;
}

void canvas_forget(Canvas *canvas)
{
    board_cache_clear(canvas->board);
    sprites_clear(&canvas->sprites);
}

void canvas_free(Canvas *canvas)
{
    if (canvas != NULL) {
        board_cache_free(canvas->board);
        sprites_free(&canvas->sprites);
        fonts_close(&canvas->fonts);
        g_free(canvas);
    }
}

static double measure_width(void *canvas, Face face, double pixel_size, const char *text)
{
    return text_width(canvas, face, pixel_size, text);
}

Measure canvas_measure(Canvas *canvas)
{
    return (Measure){measure_width, canvas};
}

/* Returns whether the item is sharp. */
static bool draw_item(Canvas *canvas, const Screen *screen, const Item *item, bool may_defer)
{
    const double scale = screen->scale;
    const Rect rect = {item->rect.x * scale, item->rect.y * scale, item->rect.w * scale,
                       item->rect.h * scale};
    const Colour colour = theme_ink(theme_get(screen->theme), item->ink);
    switch (item->kind) {
    case ITEM_BOX:
        draw_box(canvas, rect, item->amount * scale, colour);
        break;
    case ITEM_TEXT:
        draw_text(canvas, (Point){rect.x, rect_centre(rect).y}, item->font.face,
                  item->font.size * scale, colour, screen_item_text(screen, item));
        break;
    case ITEM_ICON:
        draw_icon(canvas, rect, (Icon)item->value, colour);
        break;
    case ITEM_DIE:
        if (item->value > 0) {
            draw_die(canvas, rect, item->value, item->amount);
        } else {
            draw_pawn(canvas, rect_centre(rect), rect.w * 0.8, 0, "");
        }
        break;
    case ITEM_PAWN:
        draw_pawn(canvas, rect_centre(rect), rect.w, item->value,
                  (char[]){pawn_letter(item->value), '\0'});
        break;
    case ITEM_HEAT:
        draw_box(canvas, rect, 0, theme_heat(item->amount));
        break;
    case ITEM_BOARD:
        return stage_draw(canvas, screen, rect, item->value == 1, may_defer);
    }
    return true;
}

static bool draw_screen(Canvas *canvas, const Screen *screen, bool may_defer)
{
    bool is_sharp = true;
    for (size_t i = 0; i < screen->item_count; i++) {
        is_sharp = draw_item(canvas, screen, &screen->items[i], may_defer) && is_sharp;
    }
    sprites_end_frame(&canvas->sprites);
    return is_sharp;
}

void canvas_draw(Canvas *canvas, const Screen *screen)
{
    draw_screen(canvas, screen, false);
}

bool canvas_draw_promptly(Canvas *canvas, const Screen *screen)
{
    return draw_screen(canvas, screen, true);
}

SDL_Surface *icon_surface_new(int size)
{
    cairo_t *cr = painting_of_square(size);
    art_logo(cr);
    painting_unpremultiply(cairo_get_target(cr));
    SDL_Surface *view =
        SDL_CreateRGBSurfaceWithFormatFrom(cairo_image_surface_get_data(cairo_get_target(cr)), size,
                                           size, 32, size * 4, SDL_PIXELFORMAT_ARGB8888);
    SDL_Surface *icon = SDL_DuplicateSurface(view);
    SDL_FreeSurface(view);
    cairo_destroy(cr);
    return icon;
}
