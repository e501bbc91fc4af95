/* From SDL's events to the app's inputs. */
#include "window.h"

#include "serpentine/core/utf8.h"

#include <string.h>

void window_send(Window *window, Input input)
{
    window->needs_drawing = app_update(&window->app, &input) || window->needs_drawing;
}

void window_send_size(Window *window)
{
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    window_send(window, (Input){.kind = INPUT_RESIZE, .point = {width, height}});
}

/* On a dense display the pointer comes in coarser units than the pixels. */
static void send_pointer(Window *window, InputKind kind, int x, int y, bool is_primary_button)
{
    int width = 1;
    SDL_GetWindowSize(window->handle, &width, NULL);
    const double density = window->app.size.x / SDL_max(width, 1);
    window_send(window, (Input){.kind = kind,
                                .point = {x * density, y * density},
                                .is_primary_button = is_primary_button});
}

/* 0 for a key that types a character: that comes as text, in whatever layout the user has. */
static Key translate_key(SDL_Keysym symbol)
{
    static const struct {
        SDL_Keycode code;
        Key key;
    } named[] = {
        {SDLK_LEFT, KEY_LEFT},      {SDLK_RIGHT, KEY_RIGHT},    {SDLK_UP, KEY_UP},
        {SDLK_DOWN, KEY_DOWN},      {SDLK_PAGEUP, KEY_PAGE_UP}, {SDLK_PAGEDOWN, KEY_PAGE_DOWN},
        {SDLK_HOME, KEY_HOME},      {SDLK_END, KEY_END},        {SDLK_RETURN, KEY_ENTER},
        {SDLK_KP_ENTER, KEY_ENTER}, {SDLK_ESCAPE, KEY_ESCAPE},  {SDLK_BACKSPACE, KEY_BACKSPACE},
        {SDLK_DELETE, KEY_DELETE},  {SDLK_F1, KEY_F1},          {SDLK_F5, KEY_F5},
        {SDLK_F11, KEY_F11},
    };
    for (size_t i = 0; i < SDL_arraysize(named); i++) {
        if (named[i].code == symbol.sym) {
            return named[i].key;
        }
    }
    if ((symbol.mod & (KMOD_CTRL | KMOD_GUI)) == 0 || symbol.sym <= ' ' || symbol.sym > '~') {
        return 0;
    }
    const bool is_shifted =
        (symbol.mod & KMOD_SHIFT) != 0 && symbol.sym >= 'a' && symbol.sym <= 'z';
    return KEY_CTRL | (is_shifted ? KEY_SHIFT : 0U) | (Key)symbol.sym;
}

static void send_key(Window *window, Key key)
{
    if (key != 0) {
        window_send(window, (Input){.kind = INPUT_KEY, .key = key});
    }
}

static void send_typed(Window *window, const char *text)
{
    if (window->is_ctrl_held) {
        return;
    }
    uint32_t code = 0;
    for (size_t size = 1; size > 0 && *text != '\0'; text += size) {
        size = utf8_decode(text, strlen(text), &code);
        send_key(window, size > 0 ? code : 0);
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
    }
}

static void handle_drop(Window *window, const SDL_DropEvent *event)
{
    if (event->type == SDL_DROPFILE) {
        drop_add_path(&window->drop, event->file, strlen(event->file));
    } else if (event->type == SDL_DROPTEXT) {
        drop_add_line(&window->drop, event->file);
    } else {
        drop_deliver(window, &window->drop);
    }
    SDL_free(event->file);
}

static void collect_dialog(Window *window)
{
    Buffer chosen = {0};
    Drop drop = {0};
    dialog_collect(&window->dialog, &chosen);
    for (const char *line = buffer_text(&chosen); *line != '\0'; line += strspn(line, "\n")) {
        const size_t length = strcspn(line, "\n");
        drop_add_path(&drop, line, length);
        line += length;
    }
    drop_deliver(window, &drop);
    buffer_free(&chosen);
}

void window_handle(Window *window, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT:
        window_send(window, (Input){.kind = INPUT_QUIT});
        break;
    case SDL_WINDOWEVENT:
        handle_window_event(window, &event->window);
        break;
    case SDL_KEYDOWN:
        window->is_ctrl_held = (event->key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
        send_key(window, translate_key(event->key.keysym));
        break;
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
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
    case SDL_DROPCOMPLETE:
        handle_drop(window, &event->drop);
        break;
    case SDL_RENDER_DEVICE_RESET:
        canvas_forget(window->canvas);
        window->needs_drawing = true;
        break;
    default:
        if (event->type == window->wake_event) {
            collect_dialog(window);
        }
    }
}
