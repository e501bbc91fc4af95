/* Long work on a thread of its own, so that the window never waits. The work gets copies of what it
 * needs; the app looks in on it as time passes, and takes the result on its own thread. */
#pragma once

#include "serpentine/core/progress.h"
#include "ui/dialog.h"

#include <glib.h>

typedef enum {
    TASK_LIST, /* reads dropped files into the case list */
    TASK_OPEN, /* reads one listed case again */
    TASK_SAVE, /* reads the file that a save would replace */
    TASK_BACKUP,
    TASK_JUDGE,
    TASK_RECORD,
    TASK_EXPORT,
    TASK_ODDS,
    TASK_COUNT
} TaskId;

typedef struct {
    const char *label; /* "Exporting" */
    void (*work)(void *context, Progress *progress);

    /* On the app's thread: now and then while the work runs (may be NULL), and once after it. */
    void (*peek)(void *context);
    void (*finish)(void *context, bool was_cancelled);

    bool yields_to_dialog; /* it does not finish while the user is busy with a dialog */
} TaskKind;

typedef struct {
    const TaskKind *kind; /* NULL when idle */
    const char *label;    /* what it is doing now; NULL for a task that has no card */
    void *context;
    GThread *thread;
    Progress progress;
    atomic_bool is_done;
    double seconds; /* since it began */
} Task;

/* The task must be idle. Without a thread to be had, the work is done on the spot. */
void task_start(View *view, TaskId id, const TaskKind *kind, void *context);

/* Gives a task a frame or two, so that quick work is over before the user's next input. */
void task_wait_briefly(View *view, TaskId id);

/* Waits for a task, and for any that it starts in its place. */
void task_wait(View *view, TaskId id);

void task_cancel(View *view, TaskId id);
bool task_is_running(const View *view, TaskId id);

/* Cancels the tasks that have a card, and returns whether there were any. */
bool tasks_cancel_shown(View *view);

bool tasks_need_polling(const View *view);
void tasks_poll(View *view, double seconds);

/* Cancels them all, and waits. */
void tasks_stop(View *view);
