#include "viewer.h"

#include "measure.h"
#include "serpentine/puzzles/registry.h"

#include <stdlib.h>

enum { WIDTH = 1280, HEIGHT = 800 };

void viewer_send(Viewer *viewer, Input input)
{
    app_update(viewer->app, &input);
}

void viewer_press(Viewer *viewer, Key key)
{
    viewer_send(viewer, (Input){.kind = INPUT_KEY, .key = key});
}

void viewer_point(Viewer *viewer, InputKind kind, Point at)
{
    viewer_send(viewer, (Input){.kind = kind, .point = at, .is_primary_button = true});
}

static void finish_reading(Viewer *viewer)
{
    while (cases_are_being_read(&viewer->app->cases)) {
        viewer_send(viewer, (Input){.kind = INPUT_TIME});
    }
    require(viewer->app->view.dialog.kind == DIALOG_NONE, "the window to accept a scenario");
}

void viewer_drop(Viewer *viewer, const char *path)
{
    viewer_send(viewer, (Input){.kind = INPUT_FILES, .paths = &path, .path_count = 1});
    finish_reading(viewer);
}

bool viewer_draw(Viewer *viewer)
{
    viewer_send(viewer, (Input){.kind = INPUT_TIME, .amount = 1.0 / FRAMES_PER_SECOND});
    const bool is_sharp = canvas_draw_promptly(viewer->canvas, &viewer->app->screen);
    SDL_RenderFlush(viewer->renderer);
    return is_sharp;
}

void viewer_draw_baseline(const Viewer *viewer)
{
    require(SDL_RenderClear(viewer->renderer) == 0 &&
                SDL_RenderCopy(viewer->renderer, viewer->copied, NULL, NULL) == 0 &&
                SDL_RenderFlush(viewer->renderer) == 0,
            "SDL to copy a frame");
}

Viewer *viewer_open(const char *path, const char *mistake)
{
    static const LoadOptions options = {.registry = &builtin_puzzles};
    Viewer *viewer = g_new0(Viewer, 1);
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    viewer->surface = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    viewer->renderer = SDL_CreateSoftwareRenderer(viewer->surface);
    require(viewer->renderer != NULL, "a software renderer");
    viewer->copied = SDL_CreateTextureFromSurface(viewer->renderer, viewer->surface);
    viewer->canvas = canvas_new(viewer->renderer);
    require(viewer->canvas != NULL, "a canvas");
    viewer->app = app_new(&(Launch){.options = &options,
                                    .paths = &path,
                                    .path_count = 1,
                                    .mistakes = (const char *const[]){mistake, NULL},
                                    .preferences = {THEME_DARK, 100, WIDTH, .height = HEIGHT},
                                    .measure = canvas_measure(viewer->canvas)});
    finish_reading(viewer);
    viewer_draw(viewer);
    return viewer;
}

void viewer_close(Viewer *viewer)
{
    app_free(viewer->app);
    canvas_free(viewer->canvas);
    SDL_DestroyRenderer(viewer->renderer);
    SDL_FreeSurface(viewer->surface);
    g_free(viewer);
}

Point viewer_on_board(const Viewer *viewer, double across, double down)
{
    const Board *board = &cases_scenario(&viewer->app->cases)->board;
    return camera_to_screen(&viewer->app->player.camera,
                            (Point){across * board->cols, down * board->rows});
}
