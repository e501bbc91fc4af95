/* Everything that the user can ask for. Keys, buttons, tooltips and the help sheet all come from
 * the one table behind this. */
#pragma once

#include "serpentine/app/input.h"
#include "serpentine/core/words.h"

typedef struct App App;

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
    COMMAND_FOLD_CASES,
    COMMAND_FOLD_SIDE,
    COMMAND_THEME,
    COMMAND_LARGER_TEXT,
    COMMAND_SMALLER_TEXT,
    COMMAND_FULL_SCREEN,
    COMMAND_TOUCH_BOARD,
    COMMAND_DRAG_SCROLLBAR,

    COMMAND_OPEN,
    COMMAND_PASTE,
    COMMAND_NEXT_CASE,
    COMMAND_PREVIOUS_CASE,
    COMMAND_SELECT_CASE,
    COMMAND_SHOW_ANSWER,
    COMMAND_SHOW_NOTES,
    COMMAND_HELP,
    COMMAND_QUIT,

    COMMAND_DISMISS,
    COMMAND_CONFIRM,
    COMMAND_COUNT,
} Command;

/* A command with its argument, such as the step to seek to. */
typedef struct {
    Command command;
    int64_t value;
} Action;

typedef enum { TOPIC_NONE, TOPIC_PLAY, TOPIC_VIEW, TOPIC_CASES, TOPIC_COUNT } Topic;

enum { MAX_COMMAND_KEYS = 2 };

typedef struct {
    const char *label;
    Topic topic; /* where the help sheet lists it */
    Key keys[MAX_COMMAND_KEYS];
    void (*run)(App *app);
    void (*run_with)(App *app, int64_t value); /* instead of `run`, for one that takes a value */
    int64_t value;                             /* unless a click brings its own */
    bool (*is_available)(const App *app);      /* NULL for always */
} CommandInfo;

const CommandInfo *command_info(Command command);
Action command_action(Command command);
bool command_is_available(const App *app, Command command);

/* Does nothing if the command is not available. */
void command_run(App *app, Action action);

/* The first available command that has this key, or COMMAND_NONE. */
Command command_for_key(const App *app, Key key);

/* "Ctrl+O", or "→  PageDown"; empty for a command without keys. */
Phrase command_keys(Command command);

static inline bool action_equal(Action a, Action b)
{
    return a.command == b.command && a.value == b.value;
}
