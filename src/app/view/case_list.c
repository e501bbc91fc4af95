/* The list of cases with their verdicts. */
#include "view.h"

enum { ROW_HEIGHT = 29, LIST_MARGIN = 10 };

static bool is_judging(const App *app)
{
    return app->judging.program.command != NULL;
}

static void group_build(Ui *ui, Rect rect, const Group *group)
{
    Rect line = rect_inset(rect, LIST_MARGIN, 0);
    line.y += 8;
    const size_t checked = group->count - (is_judging(ui->app) ? 0 : group->unchecked);
    if (!group->is_examples && checked > 1) {
        Phrase tally;
        format_into(tally.text, sizeof tally.text, "%s of %s pass",
                    grouped((int64_t)(is_judging(ui->app) ? group->accepted : group->passed)).text,
                    grouped((int64_t)checked).text);
        const Rect words = {line.x, line.y, line.w, HEADING_HEIGHT - 6};
        rect_cut_right(&line,
                       ui_text(ui, words, font_heading, INK_MUTED, ALIGN_RIGHT, tally.text) + 8);
    }
    ui_heading(ui, &line, group->name);
}

static void attempt_build(Ui *ui, Rect *row, const Entry *entry)
{
    if (entry->attempt == NULL) {
        ui_badge(ui, row, ICON_NONE, INK_FAINT, entry->is_in_round ? "…" : "");
    } else if (entry->attempt->verdict == VERDICT_SKIP) {
        ui_badge(ui, row, ICON_NONE, INK_MUTED, verdict_code(VERDICT_SKIP));
    } else {
        const bool has_failed = entry_has_failed(entry);
        ui_badge(ui, row, has_failed ? ICON_CROSS : ICON_CHECK, has_failed ? INK_BAD : INK_GOOD,
                 verdict_code(entry->attempt->verdict));
    }
}

static void verdict_build(Ui *ui, Rect *row, const Entry *entry)
{
    if (!entry->has_answer) {
        ui_badge(ui, row, ICON_ALERT, INK_WARNING, entry->loops ? "loop" : "invalid");
    } else if (is_judging(ui->app)) {
        attempt_build(ui, row, entry);
    } else if (entry->verdict == VERDICT_AC) {
        ui_badge(ui, row, ICON_CHECK, INK_GOOD,
                 entry->group->is_examples ? "" : verdict_code(VERDICT_AC));
    } else if (entry->verdict == VERDICT_WA) {
        ui_badge(ui, row, ICON_CROSS, INK_BAD, verdict_code(VERDICT_WA));
    } else if (entry->source->path != NULL &&
               (entry->document == NULL || !document_was_edited(entry->document))) {
        ui_badge(ui, row, ICON_NONE, INK_MUTED, "unchecked");
    }
}

static void entry_build(Ui *ui, Rect rect, Row row, size_t index)
{
    const bool is_open = row.entry == ui->app->entry;
    if (ui_hotspot(ui, rect, (Action){COMMAND_SELECT_CASE, (int64_t)index}) || is_open) {
        ui_box(ui, rect, is_open ? INK_SELECTED : INK_CARD, RADIUS);
    }
    Rect line = rect_inset(rect, LIST_MARGIN, 0);
    verdict_build(ui, &line, row.entry);
    if (row.entry->document != NULL && document_is_unsaved(row.entry->document)) {
        ui_badge(ui, &line, ICON_MARK_DOT, INK_ACCENT, line.w > 150 ? "unsaved" : "");
    }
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
