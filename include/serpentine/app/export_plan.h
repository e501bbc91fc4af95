/* What an export is to hold, as plain data that can be copied to another thread. */
#pragma once

#include "serpentine/app/screen.h"
#include "serpentine/core/mistake.h"
#include "serpentine/core/progress.h"

typedef enum { EXPORT_PNG, EXPORT_GIF, EXPORT_SLIDES, EXPORT_PDF } ExportKind;

enum {
    EXPORT_PATH_SIZE = 4096,
    EXPORT_MIN_SIDE = 100,
    EXPORT_MAX_SIDE = 8192,
    EXPORT_MAX_PIXELS = 7680 * 4320,
    EXPORT_MAX_FRAMES = 15000, /* fewer above 800×600 */
    EXPORT_MAX_SLIDES = 2000,  /* or pages; fewer above 1920×1080 */
};

/* In hundredths of a second, which is all that a GIF can count. */
enum { GIF_FRAME_DELAY = 4, GIF_FIRST_DELAY = 60, GIF_LAST_DELAY = 200 };

/* A step's number means the state after it: 0 is the start, and any past the end is the end. */
typedef struct {
    char path[EXPORT_PATH_SIZE];
    ExportKind kind;
    int32_t width;
    int32_t height;
    ThemeId theme;
    JumpStyle jumps;
    bool caption;
    bool code; /* the puzzle's pseudocode stands beside the board */
    bool odds;
    Mistakes mistakes; /* played by a ghost, unless there are none */
    bool worksheet;    /* a PNG or a PDF of the start, to be solved on paper */

    size_t step;  /* of a PNG; NOWHERE for the end, or for the start if there is a frame */
    size_t frame; /* sixtieths of a second on from `step`; NOWHERE for none */
    size_t from;  /* the first and last states of a GIF, slides or a PDF */
    size_t to;
    double speed; /* of a GIF */
} ExportPlan;

/* The whole game at 800×600 and normal speed, light and with a caption. It has no path yet. */
ExportPlan export_plan_default(void);

/* The same for a worksheet, which is an upright A4 page. */
ExportPlan export_plan_worksheet(void);

/* Also sets the kind: a .png, a .gif, a .pdf, or a folder for slides. */
bool export_plan_set_path(ExportPlan *plan, const char *path, Diagnostic *error);

/* Refuses what is too small or too large to make, naming the limit and the way round it. */
bool export_plan_check(const ExportPlan *plan, const Trace *trace, Diagnostic *error);

/* Whether a file looks possible to write: better found out before the work than after. */
bool export_plan_check_destination(const ExportPlan *plan, Diagnostic *error);

/* How many pictures there are to draw: a GIF's frames, the slides or pages, or 1. */
size_t export_plan_count(const ExportPlan *plan, const Trace *trace);

/* The pixels of a picture. A PDF has more than its size says, so that it is sharp in print. */
Point export_plan_pixels(const ExportPlan *plan);

/* Where the first picture stands, and the one that comes `pictures` after `playhead`. */
Playhead export_plan_first(const ExportPlan *plan, const Trace *trace);
Playhead export_plan_advance(const ExportPlan *plan, const Trace *trace, Playhead playhead,
                             size_t pictures);

/* Only the renderer can draw, so the window lends this. It is called on a worker thread. `report`
 * says what went wrong, or on success anything else that the user should know. */
typedef bool (*Exporter)(const ExportPlan *plan, const Scenario *scenario, Progress *progress,
                         Diagnostic *report);
