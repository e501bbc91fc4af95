#include "window.h"

#include "serpentine/cli/message.h"

Preferences remembered_recall(Remembered *remembered, const Invocation *invocation)
{
    remembered->path = preferences_path();
    if (!preferences_load(remembered->path, &remembered->stored, &remembered->note)) {
        message_print(remembered->path, SEVERITY_NOTE, &remembered->note);
    }
    Preferences chosen = remembered->stored;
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
    remembered->current = chosen;
    return chosen;
}

void remembered_update(Remembered *remembered, Preferences current)
{
    const Preferences before = remembered->current;
    const bool is_resized = current.width != before.width || current.height != before.height;
    if (!is_resized && current.theme == before.theme && current.text_size == before.text_size) {
        return;
    }
    Preferences *stored = &remembered->stored;
    stored->theme = current.theme != before.theme ? current.theme : stored->theme;
    stored->text_size = current.text_size;
    stored->width = is_resized ? current.width : stored->width;
    stored->height = is_resized ? current.height : stored->height;
    remembered->current = current;

    Diagnostic error;
    if (remembered->path != NULL && !preferences_save(remembered->path, stored, &error)) {
        message_print(remembered->path, SEVERITY_NOTE, &error);
    }
}
