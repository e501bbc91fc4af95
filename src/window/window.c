/* Opening the window, and its loop. */
#include "window.h"

#include "renderer.h"
#include "serpentine/cli/message.h"
#include "serpentine/core/memory.h"
#include "serpentine/render/export.h"
#include "x11.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { ICON_SIZE = 128 };

/* After a stall the animation carries on, rather than leap to catch up. */
static const double longest_frame = 0.25;

static double now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static bool refuse(const char *what)
{
    Diagnostic error;
    diagnose(&error, NOWHERE, "%s", what);
    diagnostic_hint(&error, "'serpentine run FILE' and 'serpentine verify PATH' need no display");
    message_print(NULL, SEVERITY_ERROR, &error);
    return false;
}

static bool refuse_with_reason(const char *what)
{
    char message[MESSAGE_SIZE];
    format_into(message, sizeof message, "%s: %s", what, SDL_GetError());
    return refuse(message);
}

/* Asked to start without a desktop, SDL probes for one noisily, or takes over the console. */
static bool may_have_display(void)
{
    return strcmp(SDL_GetPlatform(), "Linux") != 0 || getenv("DISPLAY") != NULL ||
           getenv("WAYLAND_DISPLAY") != NULL || getenv("SDL_VIDEODRIVER") != NULL;
}

/* Without a display SDL still starts, on a driver that nobody can see. */
static bool start_video(void)
{

    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    if (!may_have_display() || SDL_Init(SDL_INIT_VIDEO) != 0 ||
        strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0 ||
        strcmp(SDL_GetCurrentVideoDriver(), "dummy") == 0) {
        return refuse("there is no display to open the window on");
    }
    SDL_EventState(SDL_DROPTEXT, SDL_ENABLE);
    return true;
}

static bool create(Window *window, Preferences preferences)
{
    window->handle = SDL_CreateWindow(
        "Serpentine", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, preferences.width,
        preferences.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (window->handle == NULL) {
        return refuse_with_reason("cannot open the window");
    }
    window->renderer = renderer_for(window->handle);
    window->canvas = window->renderer == NULL ? NULL : canvas_new(window->renderer);
    if (window->canvas == NULL) {
        return refuse_with_reason("cannot draw in the window");
    }
    SDL_SetWindowMinimumSize(window->handle, MIN_WIDTH, MIN_HEIGHT);
    SDL_Surface *icon = icon_surface_new(ICON_SIZE);
    SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
    window->wake_event = SDL_RegisterEvents(1);
    return true;
}

static void carry_out_requests(Window *window)
{
    Requests requests = window->app.requests;
    window->app.requests = (Requests){.quit = requests.quit};
    if (requests.toggle_full_screen) {
        const bool is_full = (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN) != 0;
        SDL_SetWindowFullscreen(window->handle, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    }
    if (requests.copy.length > 0) {
        SDL_SetClipboardText(requests.copy.data);
    }
    buffer_free(&requests.copy);
    if (requests.paste) {
        window_paste(window);
    }
    if (requests.choose_files && !dialog_open(&window->dialog, window->wake_event)) {
        window_send(window, (Input){.kind = INPUT_NO_DIALOG});
    }
}

static void show_title(Window *window)
{
    char name[MESSAGE_SIZE];
    format_into(name, sizeof name, "%s", app_title(&window->app));
    if (strcmp(name, window->name) == 0) {
        return;
    }
    memcpy(window->name, name, sizeof name);
    Buffer title = {0};
    buffer_printf(&title, "%s — Serpentine", name);
    if (!x11_set_title(window->handle, title.data)) {
        SDL_SetWindowTitle(window->handle, title.data);
    }
    buffer_free(&title);
}

static void draw(Window *window)
{
    window->needs_drawing = !canvas_draw_promptly(window->canvas, &window->app.screen);
    SDL_RenderPresent(window->renderer);
    show_title(window);
}

/* Sleeps until there is something to do. While things move, that is the next frame: not every
 * driver waits for the display when a frame is presented. */
static void wait_for_work(const Window *window, double last_frame)
{
    const double patience = window->needs_drawing ? 0 : app_patience(&window->app);
    if (isinf(patience)) {
        SDL_WaitEvent(NULL);
    } else if (patience > 0) {
        SDL_WaitEventTimeout(NULL, (int)ceil(patience * 1000));
    }
    const double early = last_frame + 1.0 / FRAMES_PER_SECOND - now();
    if (early > 0.001) {
        SDL_Delay((Uint32)(early * 1000));
    }
}

/* The size is kept only on quitting, since it changes all the time during a resize. */
static void remember(Window *window, bool is_quitting)
{
    Preferences current = window->app.preferences;
    if (is_quitting && (SDL_GetWindowFlags(window->handle) &
                        (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) == 0) {
        SDL_GetWindowSize(window->handle, &current.width, &current.height);
    }
    remembered_update(&window->remembered, current);
}

static void loop(Window *window)
{
    double last = now();
    while (!window->app.requests.quit) {
        if (window->needs_drawing) {
            draw(window);
        }
        const double patience = app_patience(&window->app);
        wait_for_work(window, last);

        /* Time passes first, so that what an input sets going starts from now. */
        const double elapsed = now() - last;
        last += elapsed;
        if (!isinf(patience)) {
            window_send(window,
                        (Input){.kind = INPUT_TIME,
                                .amount = patience > 0 ? elapsed : fmin(elapsed, longest_frame)});
        }
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            window_handle(window, &event);
            carry_out_requests(window);
        }
        remember(window, false);
    }
}

static bool export_for_app(const ExportPlan *plan, const Scenario *scenario, Progress *progress,
                           Diagnostic *report)
{
    const ExportResult result = export_run(plan, scenario, progress, report);
    if (result.status == EXPORT_DONE) {
        diagnose(report, NOWHERE, "%s",
                 result.removed > 0 ? ", and removed the earlier slides" : "");
    }
    return result.status == EXPORT_DONE;
}

static void run_app(Window *window, const Invocation *invocation, Preferences preferences)
{
    const Launch launch = {
        .options = &invocation->load,
        .paths = invocation->paths,
        .path_count = invocation->path_count,
        .case_number = invocation->case_number,
        .step = invocation->step,
        .preferences = preferences,
        .measure = canvas_measure(window->canvas),
        .exporter = export_for_app,
        .command = invocation->command,
        .timeout = invocation->timeout,
        .jobs = invocation->jobs,
        .comparison = invocation->comparison,
        .seed = SDL_GetPerformanceCounter(),
    };
    app_init(&window->app, &launch);
    if (window->remembered.note.message[0] != '\0') {
        app_toast(&window->app, "Note: %s", window->remembered.note.message);
    }
    show_title(window);
    SDL_ShowWindow(window->handle);
    window_send_size(window);
    loop(window);
    remember(window, true);
    dialog_cancel(&window->dialog);
    drop_free(&window->drop);
    app_free(&window->app);
}

static void ask_to_quit(int signal_number)
{
    (void)signal_number;
    raise(SIGTERM);
}

/* SDL turns SIGTERM into a request to quit, which ends the judged programs too. The other ways of
 * being told to stop should do the same. An ignored one, as under nohup, stays so. */
static void route_signals(void)
{
    static const int signals[] = {SIGHUP, SIGQUIT};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        if (signal(signals[i], ask_to_quit) == SIG_IGN) {
            signal(signals[i], SIG_IGN);
        }
    }
    /* If this was inherited as ignored, the judge would learn no exit status. */
    signal(SIGCHLD, SIG_DFL);
}

ExitCode window_run(const Invocation *invocation)
{
    route_signals();
    Window *window = memory_new(1, sizeof *window);
    bool opened = start_video();
    if (opened) {
        const Preferences preferences = remembered_recall(&window->remembered, invocation);
        opened = create(window, preferences);
        if (opened) {
            run_app(window, invocation, preferences);
        }
    }
    canvas_free(window->canvas);
    if (window->renderer != NULL) {
        SDL_DestroyRenderer(window->renderer);
    }
    free(window->remembered.path);
    free(window);
    SDL_Quit();
    return opened ? EXIT_DONE : EXIT_SYSTEM;
}
