/* The list of cases with their verdicts. */
#include "view.h"

enum { ROW_HEIGHT = 29, LIST_MARGIN = 10 };

static void group_build(Ui *ui, Rect rect, const Group *group)
{
    Rect line = rect_inset(rect, LIST_MARGIN, 0);
    line.y += 8;
    if (!group->is_examples && group->count > 1) {
        Phrase tally;
        format_into(tally.text, sizeof tally.text, "%s of %s pass",
                    grouped((int64_t)group->passed).text, grouped((int64_t)group->count).text);
        const Rect words = {line.x, line.y, line.w, HEADING_HEIGHT - 6};
        rect_cut_right(&line,
                       ui_text(ui, words, font_heading, INK_MUTED, ALIGN_RIGHT, tally.text) + 8);
    }
    ui_heading(ui, &line, group->name);
}

static void verdict_build(Ui *ui, Rect *row, const Group *group, const Entry *entry)
{
    if (entry->verdict == VERDICT_AC) {
        ui_badge(ui, row, ICON_CHECK, INK_GOOD, group->is_examples ? "" : "AC");
    } else if (entry->verdict != VERDICT_INVALID) {
        ui_badge(ui, row, ICON_CROSS, INK_BAD, verdict_code(entry->verdict));
    } else if (entry->has_answer) {
        ui_badge(ui, row, ICON_NONE, INK_MUTED, "unchecked");
    } else {
        ui_badge(ui, row, ICON_ALERT, INK_WARNING, entry->is_playable ? "loop" : "invalid");
    }
}

static void entry_build(Ui *ui, Rect rect, Row row, size_t index)
{
    const bool is_open = row.entry == ui->app->entry;
    if (ui_hotspot(ui, rect, (Action){COMMAND_SELECT_CASE, (int64_t)index}) || is_open) {
        ui_box(ui, rect, is_open ? INK_SELECTED : INK_CARD, RADIUS);
    }
    Rect line = rect_inset(rect, LIST_MARGIN, 0);
    verdict_build(ui, &line, row.group, row.entry);
    ui_text(ui, line, is_open ? font_button : font_small, INK_TEXT, ALIGN_LEFT, row.entry->name);
}

void case_list_build(Ui *ui, Rect rect)
{
    const App *app = ui->app;
    ui_box(ui, rect_cut_right(&rect, 1), INK_LINE, 0);
    ui_box(ui, rect, INK_PANEL, 0);
    Rect rows = rect_inset(rect, LIST_MARGIN, 8);

    const size_t current =
        app->scrolls[LIST_CASES].is_pinned ? NOWHERE : library_find_row(&app->library, app->entry);
    const ListView view =
        ui_list(ui, LIST_CASES, rows, ROW_HEIGHT, library_row_count(&app->library), current);
    for (size_t index = view.first; index < view.first + view.shown; index++) {
        const Row row = library_row(&app->library, index);
        const Rect line = rect_cut_top(&rows, ROW_HEIGHT);
        if (row.entry == NULL) {
            group_build(ui, line, row.group);
        } else {
            entry_build(ui, line, row, index);
        }
    }
}
