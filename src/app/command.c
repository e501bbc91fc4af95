#include "serpentine/app/command.h"

#include "actions.h"
#include "chances.h"
#include "edit.h"
#include "judging.h"
#include "serpentine/core/memory.h"

static const CommandInfo commands[COMMAND_COUNT] = {
    [COMMAND_NONE] = {.keeps_sheet = true},
    [COMMAND_PLAY] =
        {"Play or pause", TOPIC_PLAY, {' '}, .run = play_or_pause, .is_available = play_has_steps},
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
    [COMMAND_GO_TO_STEP] = {"Go to step", TOPIC_PLAY, {'g'}, .run = play_ask_for_step},
    [COMMAND_FASTER] = {"Faster", TOPIC_PLAY, {'+', '='}, .run_with = play_change_speed, 1},
    [COMMAND_SLOWER] = {"Slower", TOPIC_PLAY, {'-'}, .run_with = play_change_speed, -1},
    [COMMAND_NORMAL_SPEED] = {"Normal speed", TOPIC_PLAY, {'0'}, .run_with = play_change_speed, 0},
    [COMMAND_SEEK] = {.run_with = play_seek},

    [COMMAND_ZOOM_IN] = {"Zoom in", TOPIC_VIEW, {'z'}, .run_with = view_zoom, 1},
    [COMMAND_ZOOM_OUT] = {"Zoom out", TOPIC_VIEW, {'x'}, .run_with = view_zoom, -1},
    [COMMAND_FIT] = {"Fit the board", TOPIC_VIEW, {'f'}, .run = view_fit},
    [COMMAND_FOLLOW] = {"Follow the pawn", TOPIC_VIEW, {'c'}, .run = view_toggle_follow},
    [COMMAND_FOLD_CASES] = {"Case list", TOPIC_VIEW, {'l'}, .run = view_fold_cases},
    [COMMAND_FOLD_SIDE] = {"Side panel", TOPIC_VIEW, {'s'}, .run = view_fold_side},
    [COMMAND_THEME] = {"Light or dark", TOPIC_VIEW, {'t'}, .run = view_switch_theme},
    [COMMAND_LARGER_TEXT] = {"Larger text",
                             TOPIC_VIEW,
                             {KEY_CTRL | '+', KEY_CTRL | '='},
                             .run_with = view_change_text_size,
                             1},
    [COMMAND_SMALLER_TEXT] =
        {"Smaller text", TOPIC_VIEW, {KEY_CTRL | '-'}, .run_with = view_change_text_size, -1},
    [COMMAND_FULL_SCREEN] = {"Full screen", TOPIC_VIEW, {KEY_F11}, .run = view_toggle_full_screen},

    [COMMAND_PRESENT] = {"Present", TOPIC_VIEW, {'p'}, .run = view_toggle_presenting},
    [COMMAND_HIDE_FUTURE] = {"Hide what is to come", TOPIC_VIEW, {'h'}, .run = view_toggle_future},
    [COMMAND_ESCAPE] = {"Leave or cancel", TOPIC_VIEW, {KEY_ESCAPE}, .run = view_escape},

    [COMMAND_OPEN] = {"Open files", TOPIC_CASES, {KEY_CTRL | 'o'}, .run = case_choose_files},
    [COMMAND_PASTE] = {"Paste a scenario", TOPIC_CASES, {KEY_CTRL | 'v'}, .run = case_paste},
    [COMMAND_NEXT_CASE] = {"Next case", TOPIC_CASES, {KEY_DOWN}, .run_with = case_move, 1},
    [COMMAND_PREVIOUS_CASE] = {"Previous case", TOPIC_CASES, {KEY_UP}, .run_with = case_move, -1},
    [COMMAND_SELECT_CASE] = {.run_with = case_select_row},
    [COMMAND_SHOW_ANSWER] = {"The whole answer",
                             TOPIC_CASES,
                             {'a'},
                             .run_with = view_open_sheet,
                             SHEET_ANSWER,
                             view_shows_future},
    [COMMAND_SHOW_NOTES] =
        {"All notes", TOPIC_CASES, {'n'}, .run_with = view_open_sheet, SHEET_NOTES, view_has_notes},
    [COMMAND_HELP] =
        {"List the keys", TOPIC_CASES, {'?', KEY_F1}, .run_with = view_open_sheet, SHEET_HELP},
    [COMMAND_QUIT] = {"Quit", TOPIC_CASES, {KEY_CTRL | 'q'}, .run = quit_carefully},

    [COMMAND_EDIT] = {"Edit", TOPIC_EDIT, {'e'}, .run_with = view_toggle_panel, PANEL_EDIT},
    [COMMAND_NEW] =
        {"New board", TOPIC_EDIT, {KEY_CTRL | 'n'}, .run_with = view_open_sheet, SHEET_NEW},
    [COMMAND_THROW] = {"Throw by hand",
                       TOPIC_EDIT,
                       {'1', '6'},
                       .run_with = edit_throw,
                       1,
                       edit_can_throw,
                       .has_key_range = true},
    [COMMAND_ROLL] =
        {"Roll the die", TOPIC_EDIT, {'r'}, .run = edit_roll, .is_available = edit_can_throw},
    [COMMAND_STEER_NORTH] =
        {"Steer up", TOPIC_EDIT, {KEY_UP}, .run_with = edit_steer, NORTH, edit_can_steer},
    [COMMAND_STEER_EAST] =
        {"Steer right", TOPIC_EDIT, {KEY_RIGHT}, .run_with = edit_steer, EAST, edit_can_steer},
    [COMMAND_STEER_SOUTH] =
        {"Steer down", TOPIC_EDIT, {KEY_DOWN}, .run_with = edit_steer, SOUTH, edit_can_steer},
    [COMMAND_STEER_WEST] =
        {"Steer left", TOPIC_EDIT, {KEY_LEFT}, .run_with = edit_steer, WEST, edit_can_steer},
    [COMMAND_DELETE] = {"Delete the jump or move",
                        TOPIC_EDIT,
                        {KEY_DELETE},
                        .run = edit_delete_chosen,
                        .is_available = edit_is_on},
    [COMMAND_UNDO] =
        {"Undo", TOPIC_EDIT, {KEY_CTRL | 'z'}, .run = edit_undo, .is_available = edit_can_undo},
    [COMMAND_REDO] = {"Redo",
                      TOPIC_EDIT,
                      {KEY_CTRL | 'y', KEY_CTRL | KEY_SHIFT | 'z'},
                      .run = edit_redo,
                      .is_available = edit_can_redo},
    [COMMAND_SAVE] = {"Save", TOPIC_EDIT, {KEY_CTRL | 's'}, .run = save_case},
    [COMMAND_SAVE_AS] = {"Save as", TOPIC_EDIT, {KEY_CTRL | KEY_SHIFT | 's'}, .run = save_case_as},
    [COMMAND_COPY_INPUT] = {"Copy the input", TOPIC_EDIT, {KEY_CTRL | 'c'}, .run = edit_copy_input},
    [COMMAND_COPY_ANSWER] = {"Copy the answer",
                             TOPIC_EDIT,
                             {KEY_CTRL | KEY_SHIFT | 'c'},
                             .run = edit_copy_answer,
                             .is_available = edit_has_answer},
    [COMMAND_NEW_EMPTY] = {.run_with = edit_new_empty},
    [COMMAND_NEW_RANDOM] = {.run_with = edit_new_random},
    [COMMAND_CHOOSE_TOOL] = {.run_with = edit_choose_tool},
    [COMMAND_CHOOSE_MOVE] = {.run_with = edit_choose_move},
    [COMMAND_SET_MOVE] = {"Change the chosen move to this", .run_with = edit_set_move,
                          .is_available = edit_has_moves},
    [COMMAND_ADD_MOVE] = {"Add a move", .run = edit_add_move},
    [COMMAND_REMOVE_MOVE] = {"Remove the chosen move", .run = edit_remove_move,
                             .is_available = edit_has_moves},
    [COMMAND_MOVE_EARLIER] = {"A tick earlier", .run_with = edit_shift_move, -1, edit_has_moves},
    [COMMAND_MOVE_LATER] = {"A tick later", .run_with = edit_shift_move, 1, edit_has_moves},
    [COMMAND_RAISE_SETTING] = {.run_with = edit_raise_setting},
    [COMMAND_LOWER_SETTING] = {.run_with = edit_lower_setting},
    [COMMAND_ASK_SETTING] = {.run_with = edit_ask_for_setting},
    [COMMAND_SET_TITLE] = {"Set the title", .run = edit_ask_for_title},
    [COMMAND_SAVE_OVER] = {.run = save_over_file},
    [COMMAND_SAVE_AND_QUIT] = {.run = quit_after_saving},
    [COMMAND_QUIT_AT_ONCE] = {.run = quit_at_once},

    [COMMAND_ODDS] = {"Odds and heat map", TOPIC_TOOLS, {'o'}, .run = view_toggle_odds},
    [COMMAND_PLAY_SHORTEST] = {.run = chances_play_shortest, .is_available = chances_have_shortest},
    [COMMAND_EXPORT] = {"Export",
                        TOPIC_TOOLS,
                        {KEY_CTRL | 'e'},
                        .run_with = view_open_sheet,
                        SHEET_EXPORT,
                        export_is_possible},
    [COMMAND_JUDGE] = {"Judge your program", TOPIC_TOOLS, {'j'}, .run = judge_open_panel},
    [COMMAND_RUN_AGAIN] = {"Run it again",
                           TOPIC_TOOLS,
                           {KEY_F5},
                           .run = judge_run_again,
                           .is_available = view_is_not_presenting},
    [COMMAND_STRESS] = {"Look for a failing case",
                        TOPIC_TOOLS,
                        {'k'},
                        .run = judge_stress,
                        .is_available = judge_can_stress},
    [COMMAND_SHRINK] = {"Shrink this case",
                        TOPIC_TOOLS,
                        {'m'},
                        .run = judge_shrink,
                        .is_available = judge_can_shrink},
    [COMMAND_SET_PROGRAM] = {"Change the command", .run = judge_ask_for_command},
    [COMMAND_SHOW_PANEL] = {.run_with = view_toggle_panel},
    [COMMAND_RAISE_EXPORT_OPTION] = {.run_with = export_raise_option, .keeps_sheet = true},
    [COMMAND_LOWER_EXPORT_OPTION] = {.run_with = export_lower_option, .keeps_sheet = true},
    [COMMAND_EXPORT_TO] = {.run = export_ask_for_path, .is_available = export_is_possible},
    [COMMAND_EXPORT_OVER] = {.run = export_to_pending_path, .is_available = export_is_possible},
    [COMMAND_CANCEL_TASK] = {.run_with = view_cancel_task},

    [COMMAND_DISMISS] = {.run = sheet_dismiss},
    [COMMAND_CONFIRM] = {.run = sheet_confirm, .keeps_sheet = true},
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

Action command_for_key(const App *app, Key key)
{
    const Key wanted = key < 0x80 ? (Key)lower_case((char)key) : key;
    /* From the end, so that steering takes the arrow keys while it is available. */
    for (Command command = COMMAND_COUNT - 1; command > COMMAND_NONE; command--) {
        const CommandInfo *info = &commands[command];
        if (info->has_key_range && wanted >= info->keys[0] && wanted <= info->keys[1]) {
            return (Action){command, wanted - info->keys[0] + 1};
        }
        if ((info->keys[0] == wanted || info->keys[1] == wanted) &&
            command_is_available(app, command)) {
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
    /* Of the second keys, only those with a short name of their own are worth the room. */
    if (commands[command].has_key_range || (keys[1] >= KEY_LEFT && keys[1] < KEY_CTRL)) {
        format_into(list.text, sizeof list.text, "%s %s %s", key_name(keys[0]).text,
                    commands[command].has_key_range ? "to" : "or", key_name(keys[1]).text);
    } else if (keys[0] != 0) {
        list = key_name(keys[0]);
    }
    return list;
}
