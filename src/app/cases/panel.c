/* The list of cases with their verdicts, and the dialog of the open one's notes. */
#include "cases/cases.h"

enum { ROW_HEIGHT = 29, LIST_MARGIN = 10 };

/* Of the cases that have a verdict. */
static Phrase tally_of(const Verdicts *verdicts, const Group *group)
{
    size_t passed = verdicts == NULL ? group->passed : 0;
    size_t judged = verdicts == NULL ? group->entries->len - group->unchecked : 0;
    for (guint i = 0; verdicts != NULL && i < group->entries->len; i++) {
        Verdict verdict = VERDICT_SKIP;
        bool is_coming = false;
        if (verdicts->find(verdicts->owner, group->entries->pdata[i], &verdict, &is_coming)) {
            passed += verdict == VERDICT_AC;
            judged += verdict != VERDICT_SKIP;
        }
    }
    Phrase tally = {""};
    if (judged > 1) {
        format_into(tally.text, sizeof tally.text, "%s of %s pass", grouped((int64_t)passed).text,
                    grouped((int64_t)judged).text);
    }
    return tally;
}

static void group_build(Ui *ui, const Verdicts *verdicts, Rect rect, const Group *group)
{
    Rect line = rect_inset(rect, LIST_MARGIN, 0);
    rect_cut_top(&line, 6);
    if (group->is_examples) {
        line.w += LIST_MARGIN;
    } else {
        rect_cut_right(&line, 8 + ui_text(ui, line, font_heading, INK_MUTED, ALIGN_RIGHT,
                                          tally_of(verdicts, group).text));
    }
    ui_text(ui, line, font_heading, INK_MUTED, ALIGN_LEFT, group->name);
}

/* An example is marked only if it is failed. */
static void verdict_build(Ui *ui, const Verdicts *verdicts, Rect *row, const Entry *entry)
{
    Verdict verdict = entry->has_wrong_output ? VERDICT_WA : entry->verdict;
    bool is_coming = false;
    if (!entry->has_answer) {
        ui_badge(ui, row, ICON_ALERT, INK_WARNING, entry->loops ? "loop" : "invalid");
    } else if (verdicts != NULL && !verdicts->find(verdicts->owner, entry, &verdict, &is_coming)) {
        ui_badge(ui, row, ICON_NONE, INK_FAINT, is_coming ? "…" : "");
    } else if (verdict == VERDICT_INVALID) {
        const bool is_file = entry->origin->path != NULL && !document_was_edited(entry->document);
        ui_badge(ui, row, ICON_NONE, INK_MUTED, is_file ? "unchecked" : "");
    } else if (verdict != VERDICT_AC && verdict != VERDICT_SKIP) {
        ui_badge(ui, row, ICON_CROSS, INK_BAD, verdict_code(verdict));
    } else if (!entry->group->is_examples) {
        ui_badge(ui, row, verdict == VERDICT_AC ? ICON_CHECK : ICON_NONE,
                 verdict == VERDICT_AC ? INK_GOOD : INK_MUTED, verdict_code(verdict));
    }
}

static void entry_build(Ui *ui, const Cases *cases, const Verdicts *verdicts, Rect rect, Row row,
                        size_t index)
{
    const bool is_open = row.entry == cases->entry;
    if (ui_hotspot(ui, rect, (Action){COMMAND_SELECT_CASE, (int64_t)index}) || is_open) {
        ui_box(ui, rect, is_open ? INK_SELECTED : INK_CARD, RADIUS);
    }
    Rect line = rect_inset(rect, LIST_MARGIN, 0);
    verdict_build(ui, verdicts, &line, row.entry);
    if (document_is_unsaved(row.entry->document)) {
        ui_badge(ui, &line, ICON_MARK_DOT, INK_ACCENT, line.w > 150 ? "unsaved" : "");
    }
    ui_text(ui, line, is_open ? font_button : font_small, INK_TEXT, ALIGN_LEFT, row.entry->name);
}

void case_list_build(Ui *ui, const Cases *cases, const Verdicts *verdicts, Rect rect)
{
    Rect rows = rect_inset(rect, LIST_MARGIN, 4);

    const size_t current = ui->view->scrolls[LIST_CASES].is_pinned
                               ? NOWHERE
                               : library_find_row(&cases->library, cases->entry);
    const ListView view =
        ui_list(ui, LIST_CASES, rows, ROW_HEIGHT, library_row_count(&cases->library), current);
    for (size_t index = view.first; index < view.first + view.shown; index++) {
        const Row row = library_row(&cases->library, index);
        const Rect line = rect_cut_top(&rows, ROW_HEIGHT);
        if (row.entry == NULL) {
            group_build(ui, verdicts, line, row.group);
        } else {
            entry_build(ui, cases, verdicts, line, row, index);
        }
    }
}

void notes_dialog_build(Ui *ui, const Cases *cases, Rect room)
{
    const Notes *notes = &cases_document(cases)->loaded.notes;
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < notes->count; i++) {
        const Diagnostic *note = &notes->items[i];
        if (note->line > 0) {
            g_string_append_printf(text, "%s: %s.\n", place_name(note).text, note->message);
        } else {
            g_string_append_printf(text, "%s\n", sentence_of(note->message).text);
        }
    }
    const double height = ui_paragraph_height(ui, MESSAGE_WIDTH, font_body, text->str);
    Rect rect = dialog_frame_build(ui, "Notes", (Point){MESSAGE_WIDTH, fmin(height, room.h)});
    ui_paragraph(ui, &rect, font_body, INK_TEXT, ALIGN_LEFT, text->str);
}
