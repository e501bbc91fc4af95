/* Opening the window, and its loop. */
#include "window.h"

#include "serpentine/cli/message.h"
#include "serpentine/platform/interrupt.h"
#include "serpentine/render/export.h"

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
    diagnostic_set(&error, NOWHERE, "%s", what);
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

/* Neither SDL nor Xlib can be called any more. The edits come first, since stopping the work
 * that is under way takes a moment; that ends judged programs and removes their folders. */
static void end_without_display(void *context)
{
    const Window *window = context;
    if (window->app != NULL) {
        app_back_up(window->app);
        app_free(window->app);
    }
    refuse("the display was lost");
    _Exit(EXIT_SYSTEM);
}

/* Asked to start without a desktop, SDL probes for one noisily, or takes over the console. */
static bool may_have_display(void)
{
    return strcmp(SDL_GetPlatform(), "Linux") != 0 || g_getenv("DISPLAY") != NULL ||
           g_getenv("WAYLAND_DISPLAY") != NULL || g_getenv("SDL_VIDEODRIVER") != NULL;
}

/* Without a display SDL still starts, on a driver that nobody can see. */
static bool start_video(void)
{
    SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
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

/* Whether the current OpenGL context is one of Mesa's imitations of a graphics card. */
static bool is_imitated(void)
{
    enum { GL_RENDERER = 0x1F01 };
    static const char *const imitations[] = {"llvmpipe", "softpipe", "Software Rasterizer"};

    void *address =
        SDL_GL_GetCurrentContext() == NULL ? NULL : SDL_GL_GetProcAddress("glGetString");
    const char *(*get_string)(unsigned) = NULL;
    memcpy((void *)&get_string, (void *)&address, sizeof address);
    const char *name = address == NULL ? NULL : get_string(GL_RENDERER);
    for (size_t i = 0; i < SDL_arraysize(imitations) && name != NULL; i++) {
        if (strstr(name, imitations[i]) != NULL) {
            return true;
        }
    }
    return false;
}

/* An imitation takes five times the work of SDL's software renderer. Only X11 can show that
 * renderer's pixels without going through OpenGL after all. */
static SDL_Renderer *renderer_for(SDL_Window *window)
{
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (renderer == NULL || SDL_GetHint(SDL_HINT_RENDER_DRIVER) != NULL ||
        strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0 || !is_imitated()) {
        return renderer;
    }
    SDL_DestroyRenderer(renderer);
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
}

/* The stored preferences, with what the command line asks for. */
static Preferences choose_preferences(Preferences chosen, const Invocation *invocation)
{
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) == 0) {
        chosen.width = SDL_min(chosen.width, desktop.w);
        chosen.height = SDL_min(chosen.height, desktop.h);
    }
    if (invocation->theme != THEME_CHOICE_NONE) {
        chosen.theme = invocation->theme == THEME_CHOICE_LIGHT ? THEME_LIGHT : THEME_DARK;
    }
    if (invocation->width != 0) {
        chosen.width = invocation->width;
        chosen.height = invocation->height;
    }
    chosen.width = SDL_max(chosen.width, MIN_WIDTH);
    chosen.height = SDL_max(chosen.height, MIN_HEIGHT);
    return chosen;
}

/* SDL enlarges a window that is smaller, so that there is room for the display's scale. */
static void set_least_size(const Window *window)
{
    double scale = native_window_scale(window->native);
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) == 0) {
        const double room = fmin((double)desktop.w / MIN_WIDTH, (double)desktop.h / MIN_HEIGHT);
        scale = fmax(1, fmin(scale, room));
    }
    SDL_SetWindowMinimumSize(window->handle, (int)(MIN_WIDTH * scale), (int)(MIN_HEIGHT * scale));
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
    SDL_Surface *icon = icon_surface_new(ICON_SIZE);
    SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
    window->native = native_window_new(window->handle, end_without_display, window);
    set_least_size(window);
    SDL_StopTextInput();
    return true;
}

static void copy(Window *window, const char *text)
{
    if (!native_window_copy(window->native, text)) {
        window_send(window, (Input){.kind = INPUT_FAILURE,
                                    .text = "Not copied: this is too long for the clipboard. "
                                            "Save it with Ctrl+Shift+S"});
    }
}

static void paste(Window *window)
{
    g_autofree char *text = native_window_paste(window->native);
    if (text == NULL) {
        window_send(window, (Input){.kind = INPUT_FAILURE,
                                    .text = "The clipboard holds no text. Copy a scenario first"});
    } else {
        window_send(window, (Input){.kind = INPUT_TEXT, .text = text});
    }
}

static void wake_up(void)
{
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

static void close_dialog(Window *window)
{
    if (window->dialog != NULL) {
        g_strfreev(file_dialog_end(g_steal_pointer(&window->dialog)));
    }
    window->is_saving = false;
}

/* Without a dialog, the app's own question stands. */
static void choose_new_file(Window *window, FileQuestion question)
{
    /* zenity passes over the folder of a relative path. */
    g_autofree char *proposal = g_canonicalize_filename(question.proposal, NULL);
    close_dialog(window);
    window->dialog = file_dialog_start((FileDialogSetup){question.title, proposal, wake_up});
    window->is_saving = window->dialog != NULL;
    if (window->is_saving) {
        window_send(window, (Input){.kind = INPUT_SAVE_FILE_DIALOG});
    }
}

static void choose_files(Window *window)
{
    if (window->dialog == NULL) {
        window->dialog = file_dialog_start(
            (FileDialogSetup){.title = "Open scenarios or a program", .on_close = wake_up});
    }
    if (window->dialog == NULL) {
        window_send(window, (Input){.kind = INPUT_NO_FILE_DIALOG});
    }
}

static void follow_field(Window *window)
{
    const Rect caret = app_screen(window->app)->caret;
    const double units = app_screen(window->app)->scale / window_density(window);
    SDL_Rect place = {(int)(caret.x * units), (int)(caret.y * units), 1, (int)(caret.h * units)};
    keyboard_follow_field(&window->keyboard, caret.h > 0 ? &place : NULL);
}

static void carry_out_requests(Window *window)
{
    const Requests requests = app_take_requests(window->app);
    if (requests.toggle_full_screen) {
        const bool is_full = (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN) != 0;
        SDL_SetWindowFullscreen(window->handle, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    }
    if (requests.copy != NULL) {
        copy(window, requests.copy);
    }
    g_free(requests.copy);
    if (requests.paste) {
        paste(window);
    }
    if (requests.choose_files) {
        choose_files(window);
    }
    const FileQuestion question = app_file_question(window->app);
    if (requests.choose_new_file && question.title != NULL) {
        choose_new_file(window, question);
    } else if (window->is_saving && question.title == NULL) {
        close_dialog(window);
    }
    follow_field(window);
}

static void show_title(Window *window)
{
    char name[MESSAGE_SIZE];
    format_into(name, sizeof name, "%s", app_title(window->app));
    if (strcmp(name, window->name) == 0) {
        return;
    }
    memcpy(window->name, name, sizeof name);
    g_autofree char *title = g_strdup_printf("%s — Serpentine", name);
    native_window_set_title(window->native, title);
}

static void draw(Window *window)
{
    window->needs_drawing = !canvas_draw_promptly(window->canvas, app_screen(window->app));
    SDL_RenderPresent(window->renderer);
    show_title(window);
}

/* Sleeps until there is something to do. While things move, that is the next frame: not every
 * driver waits for the display when a frame is presented. */
static void wait_for_work(const Window *window, double last_frame)
{
    const double patience = window->needs_drawing ? 0 : app_patience(window->app);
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
    Preferences current = app_preferences(window->app);
    if (is_quitting && (SDL_GetWindowFlags(window->handle) &
                        (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) == 0) {
        SDL_GetWindowSize(window->handle, &current.width, &current.height);
    }
    Diagnostic error;
    if (!preferences_save_changes(window->settings_path, window->remembered, current, &error)) {
        message_print(window->settings_path, SEVERITY_NOTE, &error);
    }
    window->remembered = current;
}

static void loop(Window *window)
{
    double last = now();
    while (!app_has_quit(window->app) && !window->is_ended) {
        if (window->needs_drawing) {
            draw(window);
        }
        const double patience = app_patience(window->app);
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
    return export_run(plan, scenario, progress, report).status == EXPORT_DONE;
}

static void run_app(Window *window, const Invocation *invocation, const Diagnostic *note)
{
    g_autofree char *backup_folder = app_backup_folder();
    const Launch launch = {
        .options = &invocation->load,
        .paths = invocation->paths,
        .path_count = invocation->path_count,
        .case_number = invocation->case_number,
        .step = invocation->step,
        .preferences = window->remembered,
        .measure = canvas_measure(window->canvas),
        .exporter = export_for_app,
        .command = invocation->command,
        .program_path = invocation->program_path,
        .mistakes = invocation->mistakes,
        .limits = invocation->limits,
        .seed = SDL_GetPerformanceCounter(),
        .backup_folder = backup_folder,
    };
    window->app = app_new(&launch);
    if (note->message[0] != '\0') {
        app_toast(window->app, "Note: %s", note->message);
    }
    show_title(window);
    SDL_ShowWindow(window->handle);
    window_send_size(window);
    window->drop =
        (Drop){.paths = g_ptr_array_new_with_free_func(g_free), .text = g_string_new(NULL)};
    loop(window);
    remember(window, true);
    close_dialog(window);
    g_ptr_array_unref(window->drop.paths);
    g_string_free(window->drop.text, TRUE);
    app_free(g_steal_pointer(&window->app));
}

ExitCode window_run(const Invocation *invocation)
{
    interrupt_forward(); /* SDL turns SIGTERM into a request to quit */
    Window *window = g_new0(Window, 1);
    window->settings_path = preferences_path();
    bool opened = start_video();
    if (opened) {
        Preferences stored;
        Diagnostic note = {0};
        if (!preferences_load(window->settings_path, &stored, &note)) {
            message_print(window->settings_path, SEVERITY_NOTE, &note);
        }
        window->remembered = choose_preferences(stored, invocation);
        opened = create(window, window->remembered);
        if (opened) {
            run_app(window, invocation, &note);
        }
    }
    native_window_free(window->native);
    canvas_free(window->canvas);
    if (window->renderer != NULL) {
        SDL_DestroyRenderer(window->renderer);
    }
    g_free(window->settings_path);
    g_free(window);
    SDL_Quit();
    return opened ? EXIT_DONE : EXIT_SYSTEM;
}
