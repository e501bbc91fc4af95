/* What can happen to the app, and what it asks for in turn, in terms that owe nothing to SDL. */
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
    INPUT_TEXT,             /* dropped or pasted */
    INPUT_NO_FILE_DIALOG,   /* the system has no dialog to choose files in, or it has failed */
    INPUT_SAVE_FILE_DIALOG, /* the system's dialog is asking for the new file's name */
    INPUT_NEW_FILE,    /* ...and has closed: the text is the path, or NULL if it was cancelled */
    INPUT_COMPOSITION, /* what an input method has made of the keys so far */
    INPUT_FAILURE,     /* of the system: the text says what to do instead */
    INPUT_QUIT,
} InputKind;

typedef struct {
    InputKind kind;
    double amount; /* seconds that have passed, or notches of the wheel away from the user */
    Point point;   /* the pointer, or the new size, in pixels */
    bool is_primary_button;
    double scale; /* with a new size: the display's pixels to a point, or 0 if it does not say */
    Key key;
    Key us_key; /* the key in the same place on a US keyboard, or 0: tried if `key` is no shortcut
                 */
    const char *text;
    const char *const *paths;
    size_t path_count;
} Input;

/* What only the system can do. The app asks, and the window carries it out. */
typedef struct {
    bool quit;
    bool toggle_full_screen;
    bool paste;
    bool choose_files;
    bool choose_new_file; /* see app_file_question */
    char *copy;           /* for the clipboard, or NULL */
} Requests;
