#include "serpentine/app/command.h"

#include "actions.h"
#include "serpentine/core/memory.h"

static const CommandInfo commands[COMMAND_COUNT] = {
    [COMMAND_PLAY] =
        {"Play or pause", TOPIC_PLAY, {' '}, play_or_pause, .is_available = play_has_steps},
    [COMMAND_STEP_FORWARD] = {"Next step",
                              TOPIC_PLAY,
                              {KEY_RIGHT, KEY_PAGE_DOWN},
                              .run_with = play_step,
                              1,
                              play_can_go_on},
    [COMMAND_STEP_BACK] = {"Previous step",
                           TOPIC_PLAY,
                           {KEY_LEFT, KEY_PAGE_UP},
                           .run_with = play_step,
                           -1,
                           play_can_go_back},
    [COMMAND_FRAME_FORWARD] =
        {"Next frame", TOPIC_PLAY, {'.'}, .run_with = play_frame, 1, play_can_go_on},
    [COMMAND_FRAME_BACK] =
        {"Previous frame", TOPIC_PLAY, {','}, .run_with = play_frame, -1, play_can_go_back},
    [COMMAND_FIRST_STEP] = {"To the start", TOPIC_PLAY, {KEY_HOME}, .run_with = play_seek, 0},
    [COMMAND_LAST_STEP] =
        {"To the end", TOPIC_PLAY, {KEY_END}, .run_with = play_seek, MAX_MOVES, play_can_go_on},
    [COMMAND_NEXT_MARK] =
        {"Next mark", TOPIC_PLAY, {']'}, .run_with = play_seek_mark, 1, play_can_go_on},
    [COMMAND_PREVIOUS_MARK] =
        {"Previous mark", TOPIC_PLAY, {'['}, .run_with = play_seek_mark, -1, play_can_go_back},
    [COMMAND_GO_TO_STEP] = {"Go to step", TOPIC_PLAY, {'g'}, play_ask_for_step},
    [COMMAND_FASTER] = {"Faster", TOPIC_PLAY, {'+', '='}, .run_with = play_change_speed, 1},
    [COMMAND_SLOWER] = {"Slower", TOPIC_PLAY, {'-'}, .run_with = play_change_speed, -1},
    [COMMAND_NORMAL_SPEED] = {"Normal speed", TOPIC_PLAY, {'0'}, .run_with = play_change_speed, 0},
    [COMMAND_SEEK] = {.run_with = play_seek},

    [COMMAND_ZOOM_IN] = {"Zoom in", TOPIC_VIEW, {'z'}, .run_with = view_zoom, 1},
    [COMMAND_ZOOM_OUT] = {"Zoom out", TOPIC_VIEW, {'x'}, .run_with = view_zoom, -1},
    [COMMAND_FIT] = {"Fit the board", TOPIC_VIEW, {'f'}, view_fit},
    [COMMAND_FOLLOW] = {"Follow the pawn", TOPIC_VIEW, {'c'}, view_toggle_follow},
    [COMMAND_FOLD_CASES] = {"Case list", TOPIC_VIEW, {'l'}, view_fold_cases},
    [COMMAND_FOLD_SIDE] = {"Side panel", TOPIC_VIEW, {'s'}, view_fold_side},
    [COMMAND_THEME] = {"Light or dark", TOPIC_VIEW, {'t'}, view_switch_theme},
    [COMMAND_LARGER_TEXT] = {"Larger text",
                             TOPIC_VIEW,
                             {KEY_CTRL | '+', KEY_CTRL | '='},
                             .run_with = view_change_text_size,
                             1},
    [COMMAND_SMALLER_TEXT] =
        {"Smaller text", TOPIC_VIEW, {KEY_CTRL | '-'}, .run_with = view_change_text_size, -1},
    [COMMAND_FULL_SCREEN] = {"Full screen", TOPIC_VIEW, {KEY_F11}, view_toggle_full_screen},

    [COMMAND_OPEN] = {"Open files", TOPIC_CASES, {KEY_CTRL | 'o'}, case_choose_files},
    [COMMAND_PASTE] = {"Paste a scenario", TOPIC_CASES, {KEY_CTRL | 'v'}, case_paste},
    [COMMAND_NEXT_CASE] = {"Next case", TOPIC_CASES, {KEY_DOWN}, .run_with = case_move, 1},
    [COMMAND_PREVIOUS_CASE] = {"Previous case", TOPIC_CASES, {KEY_UP}, .run_with = case_move, -1},
    [COMMAND_SELECT_CASE] = {.run_with = case_select_row},
    [COMMAND_SHOW_ANSWER] =
        {"The whole answer", TOPIC_CASES, {'a'}, .run_with = view_open_sheet, SHEET_ANSWER},
    [COMMAND_SHOW_NOTES] =
        {"All notes", TOPIC_CASES, {'n'}, .run_with = view_open_sheet, SHEET_NOTES, view_has_notes},
    [COMMAND_HELP] =
        {"List the keys", TOPIC_CASES, {'?', KEY_F1}, .run_with = view_open_sheet, SHEET_HELP},
    [COMMAND_QUIT] = {"Quit", TOPIC_CASES, {KEY_CTRL | 'q'}, case_quit},

    [COMMAND_DISMISS] = {.run = sheet_close},
    [COMMAND_CONFIRM] = {.run = sheet_confirm},
};

const CommandInfo *command_info(Command command)
{
    return &commands[command];
}

Action command_action(Command command)
{
    return (Action){command, commands[command].value};
}

bool command_is_available(const App *app, Command command)
{
    return commands[command].is_available == NULL || commands[command].is_available(app);
}

void command_run(App *app, Action action)
{
    const CommandInfo *info = &commands[action.command];
    if (!command_is_available(app, action.command)) {
        return;
    }
    if (info->run != NULL) {
        info->run(app);
    } else if (info->run_with != NULL) {
        info->run_with(app, action.value);
    }
}

Command command_for_key(const App *app, Key key)
{
    const Key wanted = key < 0x80 ? (Key)lower_case((char)key) : key;
    for (int command = 0; command < COMMAND_COUNT; command++) {
        for (size_t i = 0; i < MAX_COMMAND_KEYS; i++) {
            if (commands[command].keys[i] == wanted &&
                command_is_available(app, (Command)command)) {
                return (Command)command;
            }
        }
    }
    return COMMAND_NONE;
}

static Phrase key_name(Key key)
{
    static const char *const names[] = {"←",         "→",      "↑",   "↓",     "PgUp",
                                        "PgDn",      "Home",   "End", "Enter", "Esc",
                                        "Backspace", "Delete", "F1",  "F5",    "F11"};
    _Static_assert(COUNT_OF(names) == KEY_F11 - KEY_LEFT + 1, "every key has a name");

    const Key plain = key & ~(Key)(KEY_CTRL | KEY_SHIFT);
    const char letter[] = {upper_case((char)plain), '\0'};
    const char *character = plain == ' ' ? "Space" : letter;
    Phrase name;
    format_into(name.text, sizeof name.text, "%s%s%s", (key & KEY_CTRL) != 0 ? "Ctrl+" : "",
                (key & KEY_SHIFT) != 0 ? "Shift+" : "",
                plain >= KEY_LEFT ? names[plain - KEY_LEFT] : character);
    return name;
}

Phrase command_keys(Command command)
{
    const Key *keys = commands[command].keys;
    Phrase list = {0};
    if (keys[0] != 0) {
        /* '=' is only '+' without Shift, and not worth the room. */
        const bool has_second = keys[1] != 0 && (char)keys[1] != '=';
        format_into(list.text, sizeof list.text, "%s%s%s", key_name(keys[0]).text,
                    has_second ? " or " : "", has_second ? key_name(keys[1]).text : "");
    }
    return list;
}
