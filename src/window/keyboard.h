/* From SDL's keys to the app's. Text input is on only while a field is open, for an input method
 * would swallow the shortcuts. */
#pragma once

#include "serpentine/app/input.h"

#include <SDL.h>

typedef struct {
    Key character; /* of the next key, where the system has said */
    bool is_typing;
    int early_keys;    /* in the queue from before text input began: they bring no text */
    bool is_ctrl_held; /* when the last key went down */
} Keyboard;

/* `caret` is where an input method is to show its choices, or NULL if no field is open. */
void keyboard_follow_field(Keyboard *keyboard, SDL_Rect *caret);

/* Returns false if the key means nothing, or will arrive as text. */
bool keyboard_translate(Keyboard *keyboard, SDL_Keysym symbol, Input *input);
