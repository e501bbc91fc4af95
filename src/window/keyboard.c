#include "keyboard.h"

#include <glib.h>

void keyboard_follow_field(Keyboard *keyboard, SDL_Rect *caret)
{
    if (caret != NULL) {
        SDL_SetTextInputRect(caret);
    }
    if (caret != NULL && !keyboard->is_typing) {
        keyboard->early_keys = SDL_PeepEvents(NULL, 0, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_KEYDOWN);
        SDL_StartTextInput();
    } else if (caret == NULL && keyboard->is_typing) {
        SDL_StopTextInput();
    }
    keyboard->is_typing = caret != NULL;
}

static Key named_key(SDL_Keycode code)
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
    for (size_t i = 0; i < G_N_ELEMENTS(named); i++) {
        if (named[i].code == code) {
            return named[i].key;
        }
    }
    return 0;
}

static bool is_letter(Key key)
{
    return key < 0x80 && g_ascii_isalpha((char)key);
}

/* What the key in this place gives on a US keyboard; with Shift, only if that is a shortcut. */
static Key us_character(SDL_Keysym symbol)
{
    static const char keypad[] = "/*-+\0001234567890.";
    const SDL_Scancode place = symbol.scancode;
    if (place >= SDL_SCANCODE_KP_DIVIDE && place <= SDL_SCANCODE_KP_PERIOD) {
        const bool is_on = place < SDL_SCANCODE_KP_1 || (symbol.mod & KMOD_NUM) != 0;
        return is_on ? (Key)keypad[place - SDL_SCANCODE_KP_DIVIDE] : 0;
    }
    const char *name = SDL_GetScancodeName(place);
    const Key plain = name[0] != '\0' && name[1] == '\0' ? (Key)g_ascii_tolower(name[0]) : 0;
    if ((symbol.mod & KMOD_SHIFT) == 0 || is_letter(plain)) {
        return plain;
    }
    if (plain == '/') {
        return '?';
    }
    return plain == '=' ? '+' : 0;
}

/* A layout with Latin letters has its own places for them, and they have no second one. */
static Key fallback_for(Key character, SDL_Keysym symbol)
{
    const Key us = us_character(symbol);
    const SDL_Scancode own_place = SDL_GetScancodeFromKey((SDL_Keycode)us);
    const bool has_moved =
        is_letter(us) && own_place != SDL_SCANCODE_UNKNOWN && own_place != symbol.scancode;
    return is_letter(character) || has_moved ? 0 : us;
}

/* SDL names a key by what it gives without Shift, which only for a letter is good enough. */
static Key unshifted_character(SDL_Keysym symbol)
{
    const Key code = (Key)symbol.sym;
    const bool is_known = (symbol.mod & KMOD_SHIFT) == 0 || is_letter(code);
    return is_known && code >= ' ' && code <= '~' ? code : 0;
}

static Key with_ctrl(Key character, SDL_Keysym symbol)
{
    const bool is_shifted = (symbol.mod & KMOD_SHIFT) != 0 && is_letter(character);
    return character == 0
               ? 0
               : KEY_CTRL | (is_shifted ? KEY_SHIFT : 0U) | (Key)g_ascii_tolower((char)character);
}

bool keyboard_translate(Keyboard *keyboard, SDL_Keysym symbol, Input *input)
{
    const Key character =
        keyboard->character != 0 ? keyboard->character : unshifted_character(symbol);
    const bool brings_text = keyboard->is_typing && keyboard->early_keys <= 0;
    keyboard->character = 0;
    keyboard->early_keys = MAX(0, keyboard->early_keys - 1);
    keyboard->is_ctrl_held = (symbol.mod & (KMOD_CTRL | KMOD_GUI)) != 0;

    *input = (Input){.kind = INPUT_KEY, .key = named_key(symbol.sym)};
    if (input->key != 0) {
        return true;
    }
    if (keyboard->is_ctrl_held) {
        input->key = with_ctrl(character, symbol);
        input->us_key = with_ctrl(fallback_for(character, symbol), symbol);
    } else if (!brings_text) {
        input->key = character;
        input->us_key = keyboard->is_typing ? 0 : fallback_for(character, symbol);
    }
    return input->key != 0 || input->us_key != 0;
}
