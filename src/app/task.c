#include "serpentine/app/task.h"

#include "serpentine/app/app.h"

static void *run(void *argument)
{
    Task *task = argument;
    task->kind->work(task->context, &task->progress);
    task->is_done = true;
    return NULL;
}

static void finish(App *app, Task *task)
{
    const TaskKind *kind = task->kind;
    task->kind = NULL;
    kind->finish(app, task->context, task->progress.is_cancelled);
}

void task_start(App *app, TaskId id, const TaskKind *kind, void *context)
{
    Task *task = &app->tasks[id];
    *task = (Task){.kind = kind, .label = kind->label, .context = context};
    if (pthread_create(&task->thread, NULL, run, task) != 0) {
        run(task);
        finish(app, task);
    }
}

void task_cancel(App *app, TaskId id)
{
    app->tasks[id].progress.is_cancelled = true;
}

bool task_is_running(const App *app, TaskId id)
{
    return app->tasks[id].kind != NULL;
}

/* A result may open a case or a sheet, so it waits while the user is busy with a sheet. */
static bool is_held_back(const App *app, const Task *task)
{
    return task->is_done && task->label != NULL && app->sheet.kind != SHEET_NONE;
}

bool tasks_need_polling(const App *app)
{
    for (const Task *task = app->tasks; task < app->tasks + TASK_COUNT; task++) {
        if (task->kind != NULL && !is_held_back(app, task)) {
            return true;
        }
    }
    return false;
}

void tasks_poll(App *app, double seconds)
{
    for (Task *task = app->tasks; task < app->tasks + TASK_COUNT; task++) {
        task->seconds += seconds;
        if (task->kind != NULL && task->is_done && !is_held_back(app, task)) {
            pthread_join(task->thread, NULL);
            finish(app, task);
        } else if (task->kind != NULL && task->kind->peek != NULL) {
            task->kind->peek(app, task->context);
        }
    }
}

void tasks_stop(App *app)
{
    for (TaskId id = 0; id < TASK_COUNT; id++) {
        if (task_is_running(app, id)) {
            task_cancel(app, id);
            pthread_join(app->tasks[id].thread, NULL);
            finish(app, &app->tasks[id]);
        }
    }
}
