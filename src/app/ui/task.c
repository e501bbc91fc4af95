#include "ui/task.h"

#include "ui/ui.h"

enum { BRIEF_WAIT_MICROSECONDS = 30000, NAP_MICROSECONDS = 100 };

static void *run(void *argument)
{
    Task *task = argument;
    task->kind->work(task->context, &task->progress);
    task->is_done = true;
    return NULL;
}

static void finish(Task *task)
{
    if (task->thread != NULL) {
        g_thread_join(task->thread);
    }
    const TaskKind *kind = task->kind;
    task->kind = NULL;
    kind->finish(task->context, task->progress.is_cancelled);
}

void task_start(View *view, TaskId id, const TaskKind *kind, void *context)
{
    Task *task = &view->tasks[id];
    *task = (Task){.kind = kind, .label = kind->label, .context = context};
    task->thread = g_thread_try_new(NULL, run, task, NULL);
    if (task->thread == NULL) {
        run(task);
    }
}

void task_cancel(View *view, TaskId id)
{
    view->tasks[id].progress.is_cancelled = true;
}

bool task_is_running(const View *view, TaskId id)
{
    return view->tasks[id].kind != NULL;
}

bool tasks_cancel_shown(View *view)
{
    bool has_any = false;
    for (TaskId id = 0; id < TASK_COUNT; id++) {
        if (task_is_running(view, id) && view->tasks[id].label != NULL) {
            task_cancel(view, id);
            has_any = true;
        }
    }
    return has_any;
}

static bool is_held_back(const View *view, const Task *task)
{
    return task->is_done && task->kind->yields_to_dialog && view->dialog.kind != DIALOG_NONE;
}

bool tasks_need_polling(const View *view)
{
    for (const Task *task = view->tasks; task < view->tasks + TASK_COUNT; task++) {
        if (task->kind != NULL && !is_held_back(view, task)) {
            return true;
        }
    }
    return false;
}

static void look_in(const View *view, Task *task)
{
    if (task->kind != NULL && task->is_done && !is_held_back(view, task)) {
        finish(task);
    } else if (task->kind != NULL && task->kind->peek != NULL) {
        task->kind->peek(task->context);
    }
}

void tasks_poll(View *view, double seconds)
{
    for (Task *task = view->tasks; task < view->tasks + TASK_COUNT; task++) {
        task->seconds += seconds;
        look_in(view, task);
    }
}

void task_wait_briefly(View *view, TaskId id)
{
    Task *task = &view->tasks[id];
    const gint64 deadline = g_get_monotonic_time() + BRIEF_WAIT_MICROSECONDS;
    while (task->kind != NULL && !task->is_done && g_get_monotonic_time() < deadline) {
        g_usleep(NAP_MICROSECONDS);
    }
    look_in(view, task);
}

void task_wait(View *view, TaskId id)
{
    while (task_is_running(view, id)) {
        finish(&view->tasks[id]);
    }
}

void tasks_stop(View *view)
{
    for (TaskId id = 0; id < TASK_COUNT; id++) {
        while (task_is_running(view, id)) {
            task_cancel(view, id);
            finish(&view->tasks[id]);
        }
    }
}

static void card_build(Ui *ui, Rect card, TaskId id)
{
    const Task *task = &ui->view->tasks[id];
    ui_card(ui, card, INK_PANEL, INK_LINE, RADIUS + 3);
    ui_hotspot(ui, card, command_action(COMMAND_NONE));
    Rect inside = rect_inset(card, 4, 4);
    ui_button_right(ui, &inside,
                    (Button){{COMMAND_CANCEL_TASK, id}, "Cancel", ICON_NONE, BUTTON_PLAIN});
    inside = rect_inset(inside, 6, 2);

    const size_t total = task->progress.total;
    Rect bar = rect_cut_bottom(&inside, 5);
    ui_box(ui, bar, INK_CARD_HOVER, 3);
    if (total == 0) {
        /* With no end in sight, a short piece goes to and fro. */
        bar = (Rect){bar.x + bar.w * 0.375 * (1 + sin(task->seconds * 3)), bar.y, bar.w / 4, bar.h};
    } else {
        bar.w *= fmin(1, (double)task->progress.done / (double)total);
    }
    ui_box(ui, bar, INK_ACCENT, 3);
    rect_cut_bottom(&inside, 4);
    ui_text(ui, inside, font_button, INK_TEXT, ALIGN_LEFT, task->label);
}

void tasks_build(Ui *ui, Rect *row)
{
    enum { CARD_HEIGHT = 38, NARROWEST = 220, WIDEST = 340, GAP = 6 };
    /* Work that is over at once should not flash a card. */
    static const double quiet_seconds = 0.3;
    for (TaskId id = 0; id < TASK_COUNT; id++) {
        const Task *task = &ui->view->tasks[id];
        if (task->kind == NULL || task->label == NULL || task->seconds < quiet_seconds) {
            continue;
        }
        const double width = clamp(row->w / 2, NARROWEST, WIDEST);
        const double left = fmax(GAP, row->x + row->w - width - GAP);
        card_build(ui, (Rect){left, rect_centre(*row).y - CARD_HEIGHT / 2.0, width, CARD_HEIGHT},
                   id);
        row->w = left - row->x;
    }
}
