/* From SDL's events to the app's inputs. */
#include "window.h"

void window_send(Window *window, Input input)
{
    window->needs_drawing = app_update(window->app, &input) || window->needs_drawing;
}

double window_density(const Window *window)
{
    int pixels = 1;
    int units = 1;
    SDL_GetRendererOutputSize(window->renderer, &pixels, NULL);
    SDL_GetWindowSize(window->handle, &units, NULL);
    return (double)pixels / MAX(units, 1);
}

void window_send_size(Window *window)
{
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    const double scale = window_density(window) * native_window_scale(window->native);
    window_send(window, (Input){.kind = INPUT_RESIZE, .point = {width, height}, .scale = scale});
}

static void send_pointer(Window *window, InputKind kind, int x, int y, bool is_primary_button)
{
    const double density = window_density(window);
    window_send(window, (Input){.kind = kind,
                                .point = {x * density, y * density},
                                .is_primary_button = is_primary_button});
}

static void send_key(Window *window, SDL_Keysym symbol)
{
    Input input;
    if (keyboard_translate(&window->keyboard, symbol, &input)) {
        window_send(window, input);
    }
}

static void send_typed(Window *window, const char *text)
{
    if (!window->keyboard.is_typing || window->keyboard.is_ctrl_held ||
        !g_utf8_validate(text, -1, NULL)) {
        return;
    }
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        window_send(window, (Input){.kind = INPUT_KEY, .key = g_utf8_get_char(text)});
    }
}

static void handle_window_event(Window *window, const SDL_WindowEvent *event)
{
    if (event->event == SDL_WINDOWEVENT_SIZE_CHANGED) {
        window_send_size(window);
    } else if (event->event == SDL_WINDOWEVENT_LEAVE) {
        window_send(window, (Input){.kind = INPUT_POINTER_LEAVE});
    } else if (event->event == SDL_WINDOWEVENT_EXPOSED) {
        window->needs_drawing = true;
    } else if (event->event == SDL_WINDOWEVENT_CLOSE) {
        window->is_closing = true;
    }
}

/* SDL asks to quit after the close button, and on SIGTERM. Only the first is worth a question. */
static void handle_quit(Window *window)
{
    native_window_check_display(window->native);
    if (window->is_closing) {
        window->is_closing = false;
        window_send(window, (Input){.kind = INPUT_QUIT});
    } else {
        app_back_up(window->app);
        window->is_ended = true;
    }
}

static void send_paths(Window *window, char **paths, size_t count)
{
    window_send(
        window,
        (Input){.kind = INPUT_FILES, .paths = (const char *const *)paths, .path_count = count});
}

static void send_whole_drop(Window *window, char *text)
{
    window->drop.is_delivered = text != NULL;
    if (text != NULL) {
        window_send(window, (Input){.kind = INPUT_TEXT, .text = text});
    }
    g_free(text);
}

static void complete_drop(Window *window)
{
    Drop *drop = &window->drop;
    if (drop->paths->len > 0) {
        send_paths(window, (char **)drop->paths->pdata, drop->paths->len);
    } else if (!drop->is_delivered && drop->text->len > 0) {
        window_send(window, (Input){.kind = INPUT_TEXT, .text = drop->text->str});
    } else if (!drop->is_delivered) {
        window_send(window, (Input){.kind = INPUT_FAILURE,
                                    .text = "That is no file on this computer. Download it, or "
                                            "copy its text and press Ctrl+V"});
    }
    g_ptr_array_set_size(drop->paths, 0);
    g_string_truncate(drop->text, 0);
    drop->is_delivered = false;
}

static void collect_dialog(Window *window)
{
    if (window->dialog == NULL || !file_dialog_has_closed(window->dialog)) {
        return;
    }
    g_auto(GStrv) paths = file_dialog_end(g_steal_pointer(&window->dialog));
    if (paths == NULL) {
        window_send(window, (Input){.kind = INPUT_NO_FILE_DIALOG});
        window_send(window, (Input){.kind = INPUT_FAILURE, .text = "The file dialog failed"});
    } else if (window->is_saving) {
        window_send(window, (Input){.kind = INPUT_NEW_FILE, .text = paths[0]});
    } else if (paths[0] != NULL) {
        send_paths(window, paths, g_strv_length(paths));
    }
    window->is_saving = false;
}

void window_handle(Window *window, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT:
        handle_quit(window);
        break;
    case SDL_WINDOWEVENT:
        handle_window_event(window, &event->window);
        break;
    case NATIVE_CHARACTER:
        window->keyboard.character = (Key)event->user.code;
        break;
    case SDL_KEYDOWN:
        send_key(window, event->key.keysym);
        break;
    case SDL_TEXTEDITING:
        window_send(window, (Input){.kind = INPUT_COMPOSITION, .text = event->edit.text});
        break;
#if SDL_VERSION_ATLEAST(2, 0, 22)
    case SDL_TEXTEDITING_EXT:
        window_send(window, (Input){.kind = INPUT_COMPOSITION, .text = event->editExt.text});
        SDL_free(event->editExt.text);
        break;
#endif
    case SDL_TEXTINPUT:
        send_typed(window, event->text.text);
        break;
    case SDL_MOUSEMOTION:
        send_pointer(window, INPUT_POINTER_MOVE, event->motion.x, event->motion.y, false);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        send_pointer(window,
                     event->type == SDL_MOUSEBUTTONDOWN ? INPUT_POINTER_DOWN : INPUT_POINTER_UP,
                     event->button.x, event->button.y, event->button.button == SDL_BUTTON_LEFT);
        break;
    case SDL_MOUSEWHEEL:
        if (event->wheel.y != 0) {
            window_send(window, (Input){.kind = INPUT_WHEEL, .amount = event->wheel.y});
        }
        break;
    case NATIVE_TEXT_DROP:
        send_whole_drop(window, event->user.data1);
        break;
    case SDL_DROPFILE:
        g_ptr_array_add(window->drop.paths, g_strdup(event->drop.file));
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT:
        g_string_append_printf(window->drop.text, "%s\n", event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_DROPCOMPLETE: /* under sdl2-compat its `file` is garbage */
        complete_drop(window);
        break;
    case SDL_RENDER_DEVICE_RESET:
        canvas_forget(window->canvas);
        window->needs_drawing = true;
        break;
    case SDL_USEREVENT:
        collect_dialog(window);
        break;
    default:
        break;
    }
}
