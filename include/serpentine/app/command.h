/* Everything that the user can ask for. Keys, buttons, tooltips and the help dialog all come from
 * the one table behind this; what a command does is up to the feature that it belongs to. */
#pragma once

#include "serpentine/app/input.h"
#include "serpentine/core/words.h"

typedef enum {
    COMMAND_NONE,

    COMMAND_PLAY,
    COMMAND_STEP_FORWARD,
    COMMAND_STEP_BACK,
    COMMAND_FRAME_FORWARD,
    COMMAND_FRAME_BACK,
    COMMAND_FIRST_STEP,
    COMMAND_LAST_STEP,
    COMMAND_NEXT_MARK,
    COMMAND_PREVIOUS_MARK,
    COMMAND_GO_TO_STEP,
    COMMAND_FASTER,
    COMMAND_SLOWER,
    COMMAND_NORMAL_SPEED,
    COMMAND_SEEK,
    COMMAND_SCRUB,

    COMMAND_ZOOM_IN,
    COMMAND_ZOOM_OUT,
    COMMAND_FIT,
    COMMAND_FOLLOW,
    COMMAND_ARROWS,
    COMMAND_FOLD_CASES,
    COMMAND_CODE,
    COMMAND_FOLD_SIDE,
    COMMAND_THEME,
    COMMAND_LARGER_TEXT,
    COMMAND_SMALLER_TEXT,
    COMMAND_FULL_SCREEN,
    COMMAND_PRESENT,
    COMMAND_HIDE_FUTURE,
    COMMAND_ESCAPE,
    COMMAND_TOUCH_BOARD,
    COMMAND_DRAG_SCROLLBAR,

    COMMAND_OPEN,
    COMMAND_PASTE,
    COMMAND_NEXT_CASE,
    COMMAND_PREVIOUS_CASE,
    COMMAND_SELECT_CASE,
    COMMAND_SHOW_PUZZLE,
    COMMAND_SHOW_ANSWER,
    COMMAND_SHOW_NOTES,
    COMMAND_HELP,
    COMMAND_QUIT,

    COMMAND_EDIT,
    COMMAND_NEW,
    COMMAND_THROW,
    COMMAND_ROLL,
    COMMAND_STEER_NORTH,
    COMMAND_STEER_EAST,
    COMMAND_STEER_SOUTH,
    COMMAND_STEER_WEST,
    COMMAND_DELETE,
    COMMAND_UNDO,
    COMMAND_REDO,
    COMMAND_SAVE,
    COMMAND_SAVE_AS,
    COMMAND_SAVE_ANSWER,
    COMMAND_COPY_INPUT,
    COMMAND_COPY_ANSWER,
    COMMAND_NEW_EMPTY,
    COMMAND_NEW_RANDOM,
    COMMAND_CHOOSE_TOOL,
    COMMAND_CHOOSE_MOVE,
    COMMAND_SET_MOVE,
    COMMAND_ADD_MOVE,
    COMMAND_REMOVE_MOVE,
    COMMAND_MOVE_EARLIER,
    COMMAND_MOVE_LATER,
    COMMAND_RAISE_SETTING,
    COMMAND_LOWER_SETTING,
    COMMAND_ASK_SETTING,
    COMMAND_SET_TITLE,
    COMMAND_SAVE_OVER,
    COMMAND_SAVE_ANSWER_OVER,
    COMMAND_SAVE_AND_QUIT,
    COMMAND_QUIT_AT_ONCE,

    COMMAND_ODDS,
    COMMAND_PLAY_SHORTEST,
    COMMAND_EXPORT,
    COMMAND_JUDGE,
    COMMAND_RUN_AGAIN,
    COMMAND_STRESS,
    COMMAND_SHRINK,
    COMMAND_SET_PROGRAM,
    COMMAND_OFFER_LAST,
    COMMAND_CHOOSE_PUZZLE,
    COMMAND_ACCEPT_OFFER,
    COMMAND_SHOW_ERRORS,
    COMMAND_SHOW_CLASS,
    COMMAND_OPEN_GRADE,
    COMMAND_SAVE_GRADES,
    COMMAND_OPEN_CHECK,
    COMMAND_COPY_STEP_PRINT,
    COMMAND_GO_TO_LINE,
    COMMAND_NEXT_LINE,
    COMMAND_PREVIOUS_LINE,
    COMMAND_CHOOSE_FORMAT,
    COMMAND_RAISE_EXPORT_OPTION,
    COMMAND_LOWER_EXPORT_OPTION,
    COMMAND_EXPORT_TO,
    COMMAND_EXPORT_OVER,
    COMMAND_CANCEL_TASK,

    COMMAND_DISMISS,
    COMMAND_CONFIRM,
    COMMAND_COUNT,
} Command;

/* A command with its argument, such as the step to seek to. */
typedef struct {
    Command command;
    int64_t value;
} Action;

typedef enum {
    TOPIC_NONE,
    TOPIC_PLAY,
    TOPIC_VIEW,
    TOPIC_CASES,
    TOPIC_EDIT,
    TOPIC_TOOLS,
    TOPIC_COUNT
} Topic;

enum { MAX_COMMAND_KEYS = 2 };

typedef struct {
    const char *label;
    Topic topic; /* where the help dialog lists it */
    Key keys[MAX_COMMAND_KEYS];
    bool has_key_range; /* every key from its first to its second, with values from 1 */
    bool keeps_dialog;  /* its button leaves the dialog that it is on open */
    int64_t value;      /* unless a click brings its own */
} CommandInfo;

typedef struct {
    bool has[COMMAND_COUNT];
} CommandSet;

const CommandInfo *command_info(Command command);
Action command_action(Command command);

/* What the last available command that has this key would do, or COMMAND_NONE. */
Action command_for_key(const CommandSet *available, Key key);

/* Whether any command has this key, be it available or not. */
bool command_has_key(Key key);

/* "Ctrl+O", or "→  PageDown"; empty for a command without keys. */
Phrase command_keys(Command command);

static inline bool action_equal(Action a, Action b)
{
    return a.command == b.command && a.value == b.value;
}
