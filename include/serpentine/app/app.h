/* The whole state of the window, and the one function that changes it. It knows no SDL and reads
 * no clock, so a test can drive it exactly as a user does. */
#pragma once

#include "serpentine/app/editor.h"
#include "serpentine/app/exporting.h"
#include "serpentine/app/library.h"
#include "serpentine/app/preferences.h"
#include "serpentine/app/screen.h"
#include "serpentine/app/sheet.h"
#include "serpentine/app/task.h"
#include "serpentine/core/random.h"

/* What the side panel is for. */
typedef enum { PANEL_PLAY, PANEL_EDIT, PANEL_JUDGE } Panel;

typedef enum { FOLD_IF_NARROW, FOLD_SHOWN, FOLD_HIDDEN } Fold;

typedef struct {
    Point at; /* in points */
    bool is_inside;
    Action hovered;
    double rested; /* seconds for which it has been on that */
    double still;  /* ...and for which it has not moved */
    bool is_down;
    bool may_pan;
    bool is_panning;
    bool is_primary_button;
    Point pressed_at;
    Action pressed;
} Pointer;

typedef struct {
    size_t first;
    bool is_pinned; /* by the user; else the list follows what is current */
} Scroll;

/* What only the system can do. The window carries these out and clears them. */
typedef struct {
    bool quit;
    bool toggle_full_screen;
    bool paste;
    bool choose_files;
    Buffer copy; /* for the clipboard */
} Requests;

/* A passing message. */
typedef struct {
    char text[MESSAGE_SIZE];
    double seconds_left;
} Toast;

/* The sources that are being read into the case list. */
typedef struct {
    bool wants_case; /* the first playable one is to be opened */
    size_t number;   /* ...if it has this number within its file; 0 for any */
    size_t cases;
    size_t unplayable;
    char failed_name[MESSAGE_SIZE]; /* the first of those */
    Diagnostic failure;
} Intake;

typedef struct {
    Program program;      /* its command is NULL until the user gives one */
    const Puzzle *puzzle; /* that it is taken to solve */

    /* Cases fall due by being edited or added, so the list is searched only when these change. */
    uint64_t seen_edition;
    size_t seen_rows;

    bool seeks_failure; /* the user has asked for a run, and wants to see how it fails */
    bool seeks_step; /* the playhead is to go to the step that matters, as it does not after an edit
                      */
    size_t runs;     /* that the user has asked for */

    Explanation explanation; /* of the open case's wrong answer */
    uint64_t explained;      /* the edition that it is about, or 0 */
    size_t failures_found;
    Buffer evidence;       /* that stress has gathered */
    uint64_t evidence_for; /* the id of the entry that it found */
} Judging;

struct App {
    const LoadOptions *options;
    LoadOptions plain_options; /* for the examples, which overrides would falsify */
    Measure measure;
    Preferences preferences;
    Point size; /* in pixels */

    Library library;
    Intake intake;
    Entry *entry;            /* the open case; there is always one */
    uint64_t revision;       /* of the board's looks */
    uint64_t edition;        /* of the scenario: it changes with every edit and every case */
    double since_file_check; /* in seconds */
    Playback playback;
    Camera camera;
    bool follows;

    Editor editor;
    Random random;
    Buffer pending_path; /* of the file that the user is being asked about */
    bool is_quitting;    /* as soon as the edits are saved */

    Task tasks[TASK_COUNT];
    Judging judging;
    Exporter exporter;
    int32_t export_choices[EXPORT_OPTIONS];
    bool shows_odds;
    Heat *heat; /* NULL unless they are shown, and ready */
    uint64_t heat_revision;

    Panel panel;
    bool is_presenting;
    bool hides_future; /* the answer and the steps to come */
    Fold cases_fold;
    Fold side_fold;
    Scroll scrolls[LIST_COUNT];
    Pointer pointer;
    Sheet sheet;
    Toast toast;

    Requests requests;
    Screen screen; /* as of the last update */
};

/* What the command line asks the window to show. */
typedef struct {
    const LoadOptions *options;
    const char *const *paths;
    size_t path_count;
    size_t case_number; /* 0 for the first */
    size_t step;        /* NOWHERE to play from the start */
    Preferences preferences;
    Measure measure;
    Exporter exporter;
    const char *command; /* the program to judge, or NULL */
    double timeout;      /* these three as in Program; 0 for its default */
    size_t jobs;
    Comparison comparison;
    uint64_t seed;
} Launch;

/* The app points into itself, so it must stay where it is. */
void app_init(App *app, const Launch *launch);
void app_free(App *app);

/* Returns whether the screen may have changed. */
bool app_update(App *app, const Input *input);

/* In how many seconds the app next needs to be told the time: 0 while something moves, and
 * INFINITY when only an input can change anything. An open file is looked at twice a second. */
double app_patience(const App *app);

/* The open file's name, or else the case's. */
const char *app_title(const App *app);

/* The cell under the pointer, or NO_CELL. */
Cell app_pointed_cell(const App *app);

void app_toast(App *app, const char *format, ...) PRINTF_LIKE(2, 3);

static inline Document *app_document(const App *app)
{
    return app->entry->document;
}

static inline const Trace *app_trace(const App *app)
{
    return &app_document(app)->trace;
}

static inline const Scenario *app_scenario(const App *app)
{
    return &app_document(app)->loaded.scenario;
}
