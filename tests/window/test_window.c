/* The real window under Xvfb, seen only through its pixels. */
#include "desktop.h"

#include "serpentine/puzzles/registry.h"
#include "serpentine/render/canvas.h"
#include "state.h"
#include "support/testing.h"

typedef struct {
    Point theme_button;
    Point timeline_middle;
    Point timeline_end;
} Landmarks;

/* Lays the sample out as the window does, with the real fonts, to learn where things are. */
static Landmarks find_landmarks(void)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 1, 1, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
    Canvas *canvas = canvas_new(renderer);
    assert_non_null(canvas);
    const LoadOptions options = {.registry = &builtin_puzzles};
    App *app;
    app = app_new(
        &(Launch){.options = &options,
                  .example = "race/03-classic.in",
                  .paths = &(const char *){SAMPLE_PATH},
                  .path_count = 1,
                  .preferences = {THEME_LIGHT, 100, DESKTOP_WIDTH, .height = DESKTOP_HEIGHT},
                  .measure = canvas_measure(canvas)});
    const Rect track = app->screen.timeline;
    const Hotspot *theme = app->screen.hotspots;
    while (theme->action.command != COMMAND_THEME) {
        theme++;
    }
    const Landmarks landmarks = {
        rect_centre(theme->rect),
        rect_centre(track),
        {track.x + track.w * 0.9, rect_centre(track).y},
    };
    app_free(app);
    canvas_free(canvas);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
    return landmarks;
}

static void await_played(const Desktop *desktop, Point on_timeline, bool is_played)
{
    await_grey(desktop, on_timeline, is_played ? 60 : 200, is_played ? 140 : 240);
}

static void keys_seek_play_and_list_themselves(void **state)
{
    const Landmarks places = find_landmarks();
    Desktop *desktop = desktop_open_sample(state);
    desktop_press("End");
    await_played(desktop, places.timeline_end, true);
    desktop_press("Home");
    await_played(desktop, places.timeline_end, false);
    desktop_run(COMMAND("xdotool", "type", "++++++ "));
    await_played(desktop, places.timeline_end, true);
    desktop_press("question");
    await_dialog(desktop, true);
}

static void clicks_reach_the_timeline_and_the_buttons(void **state)
{
    const Landmarks places = find_landmarks();
    Desktop *desktop = desktop_open_sample(state);
    await_played(desktop, places.timeline_middle, false);
    desktop_click(places.timeline_end);
    await_played(desktop, places.timeline_middle, true);
    desktop_click(places.theme_button);
    await_grey(desktop, (Point){2, 2}, 10, 60);
}

/* What is delivered has no steps, and so empties the timeline that the sample has filled. */
static void drops_and_pastes_replace_the_picture_but_a_bad_one_does_not(void **state)
{
    skip_on_windows("dropped text, which SDL2 takes only under X11");
    static const char no_throws[] = "2 2\n* *\n* *\n";
    const Point middle = find_landmarks().timeline_middle;
    Desktop *desktop = desktop_open_sample(state);
    const Path good = folder_write(&desktop->folder, "cases/good.in", no_throws);
    const Path folder = folder_path(&desktop->folder, "cases");
    const char *const *const deliveries[] = {
        COMMAND(XDND_DROP_PATH, desktop->window, good.text),
        COMMAND(XDND_DROP_PATH, desktop->window, folder.text),
        COMMAND(XDND_DROP_PATH, "--text", desktop->window, no_throws),
        COMMAND("xdotool", "key", "ctrl+v"),
    };
    desktop_copy(desktop, no_throws);
    for (size_t i = 0; i < SDL_arraysize(deliveries); i++) {
        desktop_run(COMMAND(XDND_DROP_PATH, desktop->window, SAMPLE_PATH));
        desktop_press("End");
        await_played(desktop, middle, true);
        desktop_run(COMMAND(XDND_DROP_PATH, "--text", desktop->window, "2 2\n* Q\n* *\n1\n"));
        await_dialog(desktop, true);
        desktop_press("Escape");
        await_dialog(desktop, false);
        await_played(desktop, middle, true);
        desktop_run(deliveries[i]);
        await_played(desktop, middle, false);
    }
}

static void with_no_display_it_says_so_and_exits_3(void **state)
{
    skip_on_windows("a system without a display");
    (void)state;
    ProgramResult result = program_run(COMMAND(SERPENTINE_PATH, SAMPLE_PATH), NULL);
    assert_contains(result.err, "no display");
    assert_contains(result.err, "serpentine run");
    assert_string_equal(result.out, "");
    assert_int_equal(result.status, 3);
    program_result_free(&result);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESKTOP_TEST(keys_seek_play_and_list_themselves),
        DESKTOP_TEST(clicks_reach_the_timeline_and_the_buttons),
        DESKTOP_TEST(drops_and_pastes_replace_the_picture_but_a_bad_one_does_not),
        DESKTOP_TEST(with_no_display_it_says_so_and_exits_3),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
