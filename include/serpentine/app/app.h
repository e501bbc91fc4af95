/* The whole state of the window, and the one function that changes it. It knows no SDL and reads
 * no clock, so a test can drive it exactly as a user does. */
#pragma once

#include "serpentine/app/library.h"
#include "serpentine/app/screen.h"
#include "serpentine/app/sheet.h"

enum { MIN_WIDTH = 800, MIN_HEIGHT = 600, USUAL_WIDTH = 1280, USUAL_HEIGHT = 800 };

typedef struct {
    ThemeId theme;
    int32_t text_size; /* per cent */
    int32_t width;     /* of the window */
    int32_t height;
} Preferences;

typedef enum { FOLD_IF_NARROW, FOLD_SHOWN, FOLD_HIDDEN } Fold;

typedef struct {
    Point at; /* in points */
    bool is_inside;
    Action hovered;
    double rested; /* seconds for which it has been still */
    bool is_down;
    bool is_panning;
    Hotspot pressed;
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

struct App {
    const LoadOptions *options;
    LoadOptions plain_options; /* for the examples, which overrides would falsify */
    Measure measure;
    Preferences preferences;
    Point size; /* in pixels */

    Library library;
    Intake intake;
    Entry *entry;      /* the open case; there is always one */
    uint64_t revision; /* of the board's looks */
    Playback playback;
    Camera camera;
    bool follows;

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
} Launch;

/* The app points into itself, so it must stay where it is. */
void app_init(App *app, const Launch *launch);
void app_free(App *app);

void app_update(App *app, const Input *input);

/* In how many seconds the app next needs to be told the time: 0 while something moves, and
 * INFINITY when only an input can change anything. */
double app_patience(const App *app);

/* The open file's name, or else the case's. */
const char *app_title(const App *app);

/* The cell under the pointer, or NO_CELL. */
Cell app_pointed_cell(const App *app);

/* For a system without a file dialog. */
void app_ask_for_path(App *app);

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
