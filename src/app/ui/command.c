#include "serpentine/app/command.h"

#include "ui/view.h"

static const CommandInfo commands[COMMAND_COUNT] = {
    [COMMAND_NONE] = {.keeps_dialog = true},
    [COMMAND_PLAY] = {"Play or pause", TOPIC_PLAY, .keys = {' '}},
    [COMMAND_STEP_FORWARD] = {"Next step", TOPIC_PLAY, {KEY_RIGHT, KEY_PAGE_DOWN}, .value = 1},
    [COMMAND_STEP_BACK] = {"Previous step", TOPIC_PLAY, {KEY_LEFT, KEY_PAGE_UP}, .value = -1},
    [COMMAND_FRAME_FORWARD] = {"Next frame", TOPIC_PLAY, {'.'}, .value = 1},
    [COMMAND_FRAME_BACK] = {"Previous frame", TOPIC_PLAY, {','}, .value = -1},
    [COMMAND_FIRST_STEP] = {"To the start", TOPIC_PLAY, {KEY_HOME}, .value = 0},
    [COMMAND_LAST_STEP] = {"To the end", TOPIC_PLAY, {KEY_END}, .value = MAX_MOVES},
    [COMMAND_NEXT_MARK] = {"Next mark", TOPIC_PLAY, {']'}, .value = 1},
    [COMMAND_PREVIOUS_MARK] = {"Previous mark", TOPIC_PLAY, {'['}, .value = -1},
    [COMMAND_GO_TO_STEP] = {"Go to step", TOPIC_PLAY, .keys = {'g'}},
    [COMMAND_FASTER] = {"Faster", TOPIC_PLAY, {'+', '='}, .value = 1},
    [COMMAND_SLOWER] = {"Slower", TOPIC_PLAY, {'-'}, .value = -1},
    [COMMAND_NORMAL_SPEED] = {"Normal speed", TOPIC_PLAY, {'0'}, .value = 0},

    [COMMAND_ZOOM_IN] = {"Zoom in", TOPIC_VIEW, {'z'}, .value = 1},
    [COMMAND_ZOOM_OUT] = {"Zoom out", TOPIC_VIEW, {'x'}, .value = -1},
    [COMMAND_FIT] = {"Fit the board", TOPIC_VIEW, .keys = {'f'}},
    [COMMAND_FOLLOW] = {"Follow the pawn", TOPIC_VIEW, .keys = {'c'}},
    [COMMAND_ARROWS] = {"Jumps as plain arrows", TOPIC_VIEW, .keys = {'v'}},
    [COMMAND_FOLD_CASES] = {"Left panel", TOPIC_VIEW, .keys = {'l'}},
    [COMMAND_CODE] = {"Code or cases", TOPIC_VIEW, .keys = {'d'}},
    [COMMAND_FOLD_SIDE] = {"Side panel", TOPIC_VIEW, .keys = {'s'}},
    [COMMAND_THEME] = {"Light or dark", TOPIC_VIEW, .keys = {'t'}},
    [COMMAND_LARGER_TEXT] = {"Larger text",
                             TOPIC_VIEW,
                             {KEY_CTRL | '+', KEY_CTRL | '='},
                             .value = 1},
    [COMMAND_SMALLER_TEXT] = {"Smaller text", TOPIC_VIEW, {KEY_CTRL | '-'}, .value = -1},
    [COMMAND_FULL_SCREEN] = {"Full screen", TOPIC_VIEW, .keys = {KEY_F11}},

    [COMMAND_PRESENT] = {"Present", TOPIC_VIEW, .keys = {'p'}},
    [COMMAND_HIDE_FUTURE] = {"Hide what is to come", TOPIC_VIEW, .keys = {'h'}},
    [COMMAND_ESCAPE] = {"Leave or cancel", TOPIC_VIEW, .keys = {KEY_ESCAPE}},

    [COMMAND_OPEN] = {"Open files", TOPIC_CASES, .keys = {KEY_CTRL | 'o'}},
    [COMMAND_PASTE] = {"Paste code or a case", TOPIC_CASES, .keys = {KEY_CTRL | 'v'}},
    [COMMAND_NEXT_CASE] = {"Next case", TOPIC_CASES, {KEY_DOWN}, .value = 1},
    [COMMAND_PREVIOUS_CASE] = {"Previous case", TOPIC_CASES, {KEY_UP}, .value = -1},
    [COMMAND_SHOW_PUZZLE] = {.label = "The rules and the input", .topic = TOPIC_CASES},
    [COMMAND_SHOW_ANSWER] = {"The whole answer", TOPIC_CASES, {'a'}, .value = DIALOG_ANSWER},
    [COMMAND_SHOW_NOTES] = {"All notes", TOPIC_CASES, {'n'}, .value = DIALOG_NOTES},
    [COMMAND_HELP] = {"List the keys", TOPIC_CASES, {'?', KEY_F1}, .value = DIALOG_HELP},
    [COMMAND_QUIT] = {"Quit", TOPIC_CASES, .keys = {KEY_CTRL | 'q'}},

    [COMMAND_EDIT] = {"Edit", TOPIC_EDIT, {'e'}, .value = PANEL_EDIT},
    [COMMAND_NEW] = {"New board", TOPIC_EDIT, {KEY_CTRL | 'n'}, .value = DIALOG_NEW},
    [COMMAND_THROW] = {"Throw by hand", TOPIC_EDIT, {'1', '6'}, .value = 1, .has_key_range = true},
    [COMMAND_ROLL] = {"Roll the die", TOPIC_EDIT, .keys = {'r'}},
    [COMMAND_STEER_NORTH] = {"Steer up", TOPIC_EDIT, {KEY_UP}, .value = NORTH},
    [COMMAND_STEER_EAST] = {"Steer right", TOPIC_EDIT, {KEY_RIGHT}, .value = EAST},
    [COMMAND_STEER_SOUTH] = {"Steer down", TOPIC_EDIT, {KEY_DOWN}, .value = SOUTH},
    [COMMAND_STEER_WEST] = {"Steer left", TOPIC_EDIT, {KEY_LEFT}, .value = WEST},
    [COMMAND_DELETE] = {"Delete the jump or move", TOPIC_EDIT, .keys = {KEY_DELETE}},
    [COMMAND_UNDO] = {"Undo", TOPIC_EDIT, .keys = {KEY_CTRL | 'z'}},
    [COMMAND_REDO] = {"Redo", TOPIC_EDIT, .keys = {KEY_CTRL | 'y', KEY_CTRL | KEY_SHIFT | 'z'}},
    [COMMAND_SAVE] = {"Save", TOPIC_EDIT, .keys = {KEY_CTRL | 's'}},
    [COMMAND_SAVE_AS] = {"Save as", TOPIC_EDIT, .keys = {KEY_CTRL | KEY_SHIFT | 's'}},
    [COMMAND_SAVE_ANSWER] = {.label = "Save the answer beside it", .topic = TOPIC_EDIT},
    [COMMAND_COPY_INPUT] = {"Copy the input", TOPIC_EDIT, .keys = {KEY_CTRL | 'c'}},
    [COMMAND_COPY_ANSWER] = {"Copy the answer", TOPIC_EDIT, .keys = {KEY_CTRL | KEY_SHIFT | 'c'}},
    [COMMAND_SET_MOVE] = {.label = "Change the chosen move to this"},
    [COMMAND_ADD_MOVE] = {.label = "Add a move"},
    [COMMAND_REMOVE_MOVE] = {.label = "Remove the chosen move"},
    [COMMAND_MOVE_EARLIER] = {"A tick earlier", .value = -1},
    [COMMAND_MOVE_LATER] = {"A tick later", .value = 1},
    [COMMAND_SET_TITLE] = {.label = "Set the title"},

    [COMMAND_ODDS] = {"Odds and heat map", TOPIC_TOOLS, .keys = {'o'}},
    [COMMAND_EXPORT] = {"Export", TOPIC_TOOLS, {KEY_CTRL | 'e'}, .value = DIALOG_EXPORT},
    [COMMAND_JUDGE] = {"Judge your program", TOPIC_TOOLS, {'j'}, .value = PANEL_JUDGE},
    [COMMAND_RUN_AGAIN] = {"Run it again", TOPIC_TOOLS, .keys = {KEY_F5}},
    [COMMAND_STRESS] = {"Look for a failing case", TOPIC_TOOLS, .keys = {'k'}},
    [COMMAND_SHRINK] = {"Shrink this case", TOPIC_TOOLS, .keys = {'m'}},
    [COMMAND_NEXT_LINE] = {"Next line of code", TOPIC_TOOLS, {'i'}, .value = 1},
    [COMMAND_PREVIOUS_LINE] = {"Previous line", TOPIC_TOOLS, {'u'}, .value = -1},
    [COMMAND_SET_PROGRAM] = {.label = "Change the command, or the puzzle"},
    [COMMAND_CHOOSE_PUZZLE] = {.keeps_dialog = true},
    [COMMAND_SHOW_CLASS] = {.value = DIALOG_CLASS},
    [COMMAND_SHOW_ERRORS] = {.value = DIALOG_PROGRAM_ERRORS},
    [COMMAND_COPY_STEP_PRINT] = {.label = "Copy this line"},
    [COMMAND_CHOOSE_FORMAT] = {.keeps_dialog = true},
    [COMMAND_RAISE_EXPORT_OPTION] = {.keeps_dialog = true},
    [COMMAND_LOWER_EXPORT_OPTION] = {.keeps_dialog = true},

    [COMMAND_CONFIRM] = {.keeps_dialog = true},
};

const CommandInfo *command_info(Command command)
{
    return &commands[command];
}

Action command_action(Command command)
{
    return (Action){command, commands[command].value};
}

static bool answers_to(const CommandInfo *info, Key key)
{
    const Key wanted = key < 0x80 ? (Key)g_ascii_tolower((char)key) : key;
    if (info->has_key_range) {
        return wanted >= info->keys[0] && wanted <= info->keys[1];
    }
    return wanted != 0 && (info->keys[0] == wanted || info->keys[1] == wanted);
}

bool command_has_key(Key key)
{
    for (Command command = COMMAND_NONE; command < COMMAND_COUNT; command++) {
        if (answers_to(&commands[command], key)) {
            return true;
        }
    }
    return false;
}

Action command_for_key(const CommandSet *available, Key key)
{
    /* From the end, so that steering takes the arrow keys while it is available. */
    for (Command command = COMMAND_COUNT - 1; command > COMMAND_NONE; command--) {
        const CommandInfo *info = &commands[command];
        if (!answers_to(info, key)) {
            continue;
        }
        if (info->has_key_range) {
            return (Action){command, key - info->keys[0] + 1};
        }
        if (available->has[command]) {
            return command_action(command);
        }
    }
    return command_action(COMMAND_NONE);
}

static Phrase key_name(Key key)
{
    static const char *const names[] = {"←",         "→",      "↑",   "↓",     "PgUp",
                                        "PgDn",      "Home",   "End", "Enter", "Esc",
                                        "Backspace", "Delete", "F1",  "F5",    "F11"};
    _Static_assert(G_N_ELEMENTS(names) == KEY_F11 - KEY_LEFT + 1, "every key has a name");

    const Key plain = key & ~(Key)(KEY_CTRL | KEY_SHIFT);
    const char letter[] = {g_ascii_toupper((char)plain), '\0'};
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
    /* Of the second keys, only those with a short name of their own are worth the room. */
    if (commands[command].has_key_range || (keys[1] >= KEY_LEFT && keys[1] < KEY_CTRL)) {
        format_into(list.text, sizeof list.text, "%s %s %s", key_name(keys[0]).text,
                    commands[command].has_key_range ? "to" : "or", key_name(keys[1]).text);
    } else if (keys[0] != 0) {
        list = key_name(keys[0]);
    }
    return list;
}
