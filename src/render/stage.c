#include "stage.h"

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
    return (Stage){
        .scene = &screen->scene,
        .scenario = screen->scene.trace->scenario,
        .theme = theme_get(screen->theme),
        .viewport = pixels_of(viewport),
        .origin = {(int)lround(corner.x * screen->scale), (int)lround(corner.y * screen->scale)},
        .zoom = zoom_in_pixels(camera->now.zoom, screen->scale),
        .scale = screen->scale,
    };
}

bool stage_draw(Canvas *canvas, const Screen *screen, Rect viewport, bool may_defer)
{
    const Stage stage = stage_of(screen, viewport);
    SDL_RenderSetClipRect(canvas->renderer, &stage.viewport);
    draw_box(canvas, viewport, 0, stage.theme->inks[INK_BACKDROP]);
    const bool is_sharp = layers_draw(canvas, &stage, may_defer);
    draw_hover(canvas, &stage);

    if (stage.scenario->puzzle->figure == FIGURE_BODY) {
        stage_draw_body(canvas, &stage);
    } else {
        stage_draw_pawns(canvas, &stage);
    }
    stage_draw_marks(canvas, &stage);
    if (stage.scenario->puzzle->naming != CELLS_BY_NUMBER) {
        stage_draw_rulers(canvas, &stage);
    }
    SDL_RenderSetClipRect(canvas->renderer, NULL);
    return is_sharp;
}
