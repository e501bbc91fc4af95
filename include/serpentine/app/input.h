/* Everything that can happen to the app, in terms that owe nothing to SDL. */
#pragma once

#include "serpentine/app/geometry.h"

#include <stddef.h>
#include <stdint.h>

/* A character, or one of the keys below, plus any modifiers. */
typedef uint32_t Key;

enum {
    KEY_LEFT = 0x110000, /* beyond Unicode */
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_ENTER,
    KEY_ESCAPE,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_F1,
    KEY_F5,
    KEY_F11,

    KEY_CTRL = 0x1000000,
    KEY_SHIFT = 0x2000000, /* only ever with Ctrl */
};

typedef enum {
    INPUT_TIME,
    INPUT_RESIZE,
    INPUT_KEY,
    INPUT_POINTER_MOVE,
    INPUT_POINTER_DOWN,
    INPUT_POINTER_UP,
    INPUT_POINTER_LEAVE,
    INPUT_WHEEL,
    INPUT_FILES,
    INPUT_TEXT,      /* dropped or pasted */
    INPUT_NO_DIALOG, /* files were asked for, but the system has no dialog to choose them in */
    INPUT_QUIT,
} InputKind;

typedef struct {
    InputKind kind;
    double amount; /* seconds that have passed, or notches of the wheel away from the user */
    Point point;   /* the pointer, or the new size, in pixels */
    bool is_primary_button;
    Key key;
    const char *text;
    const char *const *paths;
    size_t path_count;
} Input;
