#include "stage.h"

/* The cells that one pixel stands for along an axis: at least one. */
static Range cells_of_pixel(int pixel, double zoom, int32_t count)
{
    const int32_t first = (int32_t)clamp(floor(pixel / zoom), 0, count - 1);
    return (Range){first, (int32_t)clamp(floor((pixel + 1) / zoom) - 1, first, count - 1)};
}

static bool is_any_reached(const Trace *trace, Range rows, Range cols, size_t steps)
{
    for (Spot spot = {rows.min, 0}; spot.row <= rows.max; spot.row++) {
        for (spot.col = cols.min; spot.col <= cols.max; spot.col++) {
            if (trace_first_visit(trace, board_cell(&trace->scenario->board, spot)) <= steps) {
                return true;
            }
        }
    }
    return false;
}

static void add_run(SDL_Renderer *renderer, const Stage *stage, int y, int begin, int end,
                    int height)
{
    SDL_RenderFillRect(
        renderer, &(SDL_Rect){stage->origin.x + begin, stage->origin.y + y, end - begin, height});
}

/* A short game is drawn step by step, and a long one pixel by pixel: whichever is less work. */
void stage_draw_specks(Canvas *canvas, const Stage *stage, size_t steps, Colour colour)
{
    enum { MOST_SINGLE_SPECKS = 20000 };
    const Trace *trace = stage->scene->trace;
    const Board *board = &stage->scenario->board;
    SDL_SetRenderDrawBlendMode(canvas->renderer, SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(canvas->renderer, colour_channel(colour, 0), colour_channel(colour, 1),
                           colour_channel(colour, 2), UINT8_MAX);
    if (steps <= MOST_SINGLE_SPECKS) {
        const double size = fmax(stage->zoom, 2);
        for (size_t i = 0; i < steps; i++) {
            const SDL_Rect speck = pixels_of(
                rect_around(rect_centre(stage_cell(stage, trace->steps[i].from)), size, size));
            SDL_RenderFillRect(canvas->renderer, &speck);
        }
        return;
    }
    const Rect seen = rect_intersection(stage_view(stage), (Rect){0, 0, board->cols, board->rows});
    const SDL_Rect area = pixels_of((Rect){seen.x * stage->zoom, seen.y * stage->zoom,
                                           seen.w * stage->zoom, seen.h * stage->zoom});
    for (int y = area.y; y < area.y + area.h; y++) {
        const Range rows = cells_of_pixel(y, stage->zoom, board->rows);
        int begin = area.x;
        for (int x = area.x; x <= area.x + area.w; x++) {
            if (x == area.x + area.w ||
                !is_any_reached(trace, rows, cells_of_pixel(x, stage->zoom, board->cols), steps)) {
                if (x > begin) {
                    add_run(canvas->renderer, stage, y, begin, x, 1);
                }
                begin = x + 1;
            }
        }
    }
}

static void draw_hover(Canvas *canvas, const Stage *stage)
{
    if (stage->scene->hovered != NO_CELL) {
        const double size = fmax(stage->zoom, 8 * stage->scale);
        const Rect cell =
            rect_around(rect_centre(stage_cell(stage, stage->scene->hovered)), size, size);
        draw_ring(canvas, cell, size * 0.09, 2 * stage->scale, palette.handle);
    }
}

static Stage stage_of(const Screen *screen, Rect viewport)
{
    const Camera *camera = &screen->scene.camera;
    const Point corner = camera_to_screen(camera, (Point){0, 0});
    const double zoom = camera->now.zoom * screen->scale;
    return (Stage){
        .scene = &screen->scene,
        .scenario = screen->scene.trace->scenario,
        .theme = theme_get(screen->theme),
        .viewport = pixels_of(viewport),
        .origin = {(int)lround(corner.x * screen->scale), (int)lround(corner.y * screen->scale)},
        /* A whole number must not come back from points a rounding error short. */
        .zoom = fabs(zoom - round(zoom)) < 1e-6 ? round(zoom) : zoom,
        .scale = screen->scale,
    };
}

bool stage_draw(Canvas *canvas, const Screen *screen, Rect viewport, bool may_defer)
{
    const Stage stage = stage_of(screen, viewport);
    SDL_RenderSetClipRect(canvas->renderer, &stage.viewport);
    draw_box(canvas, viewport, 0, stage.theme->inks[INK_BACKDROP]);
    const bool is_sharp =
        layers_draw(&canvas->layers, canvas->renderer, &canvas->fonts, &stage, may_defer);
    draw_hover(canvas, &stage);
    if (stage.scenario->puzzle->naming != CELLS_BY_NUMBER) {
        stage_draw_rulers(canvas, &stage);
    }
    if (stage.scenario->puzzle->figure == FIGURE_BODY) {
        stage_draw_body(canvas, &stage);
    } else {
        stage_draw_pawns(canvas, &stage);
    }
    stage_draw_marks(canvas, &stage);
    SDL_RenderSetClipRect(canvas->renderer, NULL);
    return is_sharp;
}
