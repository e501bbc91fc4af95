/* Long work on a thread of its own, so that the window never waits. The work gets copies of what it
 * needs; the app looks in on it as time passes, and takes the result on its own thread. */
#pragma once

#include "serpentine/app/command.h"
#include "serpentine/core/progress.h"

#include <pthread.h>

typedef enum { TASK_JUDGE, TASK_EXPORT, TASK_ODDS, TASK_COUNT } TaskId;

typedef struct {
    const char *label; /* "Exporting" */
    void (*work)(void *context, Progress *progress);
    /* On the app's thread: now and then while the work runs (may be NULL), and once after it. */
    void (*peek)(App *app, void *context);
    void (*finish)(App *app, void *context, bool was_cancelled);
} TaskKind;

typedef struct {
    const TaskKind *kind; /* NULL when idle */
    const char *label;    /* what it is doing now; NULL for a task that has no card */
    void *context;
    pthread_t thread;
    Progress progress;
    atomic_bool is_done;
    double seconds; /* since it began */
} Task;

/* The task must be idle. Without a thread to be had, the work is done on the spot. */
void task_start(App *app, TaskId id, const TaskKind *kind, void *context);
void task_cancel(App *app, TaskId id);
bool task_is_running(const App *app, TaskId id);

bool tasks_need_polling(const App *app);
void tasks_poll(App *app, double seconds);

/* Cancels them all, and waits. */
void tasks_stop(App *app);
