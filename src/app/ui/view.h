/* What surrounds the board, and is shared by every feature: which panel is up, the pointer, the
 * dialog, the passing message and the work in progress. */
#pragma once

#include "serpentine/app/screen.h"
#include "ui/dialog.h"
#include "ui/task.h"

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

/* A passing message. */
typedef struct {
    char text[MESSAGE_SIZE];
    double seconds_left;
} Toast;

struct View {
    Panel panel;
    bool shows_odds;
    bool shows_code; /* in place of the case list */
    bool is_presenting;
    bool hides_future; /* the answer and the steps to come */
    Fold left_fold;
    Fold side_fold;
    Scroll scrolls[LIST_COUNT];
    Pointer pointer;
    Dialog dialog;
    char *pending_path; /* of the file that the user is being asked about */
    bool is_quitting;   /* as soon as the edits are saved */
    bool saves_answer;  /* likewise */
    Toast toast;
    Task tasks[TASK_COUNT];
    Requests requests;
};

void view_free(View *view);
void view_toast(View *view, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Keeps a path while the user is asked whether to replace what is there. */
void view_set_pending_path(View *view, const char *path);

/* Takes over a text that is to go to the clipboard. */
void view_copy(View *view, char *text);
