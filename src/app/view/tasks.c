/* A card above the board for each long task, with its progress and a way to cancel it. */
#include "view.h"

void tasks_build(Ui *ui, Rect board)
{
    /* Work that is over at once should not flash a card. */
    static const double quiet_seconds = 0.3;
    Rect cards = rect_around((Point){rect_centre(board).x, 0}, fmin(board.w - 24, 380), 0);
    cards = (Rect){cards.x, board.y + 12, cards.w, board.h};
    for (TaskId id = 0; id < TASK_COUNT; id++) {
        const Task *task = &ui->app->tasks[id];
        if (task->kind == NULL || task->label == NULL || task->seconds < quiet_seconds) {
            continue;
        }
        const Rect card = rect_cut_top(&cards, 54);
        rect_cut_top(&cards, 6);
        ui_card(ui, card, INK_PANEL, INK_LINE, RADIUS + 3);
        ui_hotspot(ui, card, command_action(COMMAND_NONE));
        Rect inside = rect_inset(card, 12, 10);
        ui_button_right(ui, &inside,
                        (Button){{COMMAND_CANCEL_TASK, id}, "Cancel", ICON_NONE, BUTTON_PLAIN});
        rect_cut_right(&inside, 6);

        const size_t total = task->progress.total;

        Rect bar = rect_cut_bottom(&inside, 6);
        ui_box(ui, bar, INK_CARD_HOVER, 3);
        if (total == 0) {
            /* With no end in sight, a short piece goes to and fro. */
            bar = (Rect){bar.x + bar.w * 0.375 * (1 + sin(task->seconds * 3)), bar.y, bar.w / 4,
                         bar.h};
        } else {
            bar.w *= fmin(1, (double)task->progress.done / (double)total);
        }
        ui_box(ui, bar, INK_ACCENT, 3);
        rect_cut_bottom(&inside, 6);
        ui_text(ui, inside, font_button, INK_TEXT, ALIGN_LEFT, task->label);
    }
}
