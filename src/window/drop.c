/* Drops and the clipboard. */
#include "window.h"

#include "serpentine/core/memory.h"
#include "x11.h"

#include <stdlib.h>

void drop_add_path(Drop *drop, const char *path, size_t length)
{
    Buffer copy = {0};
    buffer_add_bytes(&copy, path, length);
    drop->paths =
        memory_reserve(drop->paths, &drop->path_capacity, drop->path_count + 1, sizeof(char *));
    drop->paths[drop->path_count++] = buffer_take(&copy);
}

void drop_add_line(Drop *drop, const char *line)
{
    buffer_printf(&drop->text, "%s\n", line);
}

void drop_free(Drop *drop)
{
    for (size_t i = 0; i < drop->path_count; i++) {
        free(drop->paths[i]);
    }
    free(drop->paths);
    buffer_free(&drop->text);
    *drop = (Drop){0};
}

void drop_deliver(Window *window, Drop *drop)
{
    if (drop->path_count > 0) {
        window_send(window, (Input){.kind = INPUT_FILES,
                                    .paths = (const char *const *)drop->paths,
                                    .path_count = drop->path_count});
    } else if (drop->text.length > 0) {
        x11_mend_dropped_text(window->handle, &drop->text);
        window_send(window, (Input){.kind = INPUT_TEXT, .text = drop->text.data});
    }
    drop_free(drop);
}

void window_paste(Window *window)
{
    char *text = SDL_GetClipboardText();
    window_send(window, (Input){.kind = INPUT_TEXT, .text = text == NULL ? "" : text});
    SDL_free(text);
}
