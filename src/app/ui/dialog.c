#include "ui/dialog.h"

#include "serpentine/core/words.h"
#include "serpentine/load/files.h"
#include "ui/ui.h"

#include <string.h>

enum { FIELD_HEIGHT = 38, GAP = 10 };
enum { EXCERPT_HEIGHT = 56, PROMPT_WIDTH = 460 };

void dialog_close(View *view)
{
    field_free(&view->dialog.field);
    g_free(view->dialog.listing);
    view->dialog = (Dialog){0};
}

void dialog_dismiss(View *view)
{
    view->is_quitting = view->saves_answer = false;
    dialog_close(view);
}

void dialog_open(View *view, DialogKind kind)
{
    dialog_close(view);
    view->dialog.kind = kind;
    view->scrolls[LIST_DIALOG] = (Scroll){0};
}

void dialog_show_error(View *view, const char *title, const Diagnostic *error)
{
    view->is_quitting = view->saves_answer = false;
    dialog_open(view, DIALOG_ERROR);
    format_into(view->dialog.title, sizeof view->dialog.title, "%s", title);
    view->dialog.error = *error;
}

void dialog_ask(View *view, const Question *question, void *asker, const char *detail,
                const char *proposal)
{
    dialog_open(view, DIALOG_PROMPT);
    view->dialog.question = question;
    view->dialog.asker = asker;
    format_into(view->dialog.title, sizeof view->dialog.title, "%s", question->title);
    format_into(view->dialog.detail, sizeof view->dialog.detail, "%s", detail);
    field_set(&view->dialog.field, proposal);
}

void dialog_ask_for_file(View *view, const Question *question, void *asker, const char *detail,
                         const char *proposal, const char *ending)
{
    dialog_ask(view, question, asker, detail, proposal);
    field_select_stem(&view->dialog.field);
    view->dialog.ending = ending;
    view->requests.choose_new_file = true;
}

void dialog_take_path(View *view, const char *path)
{
    Dialog *dialog = &view->dialog;
    if (dialog->is_in_file_dialog && path == NULL) {
        dialog_dismiss(view);
    } else if (dialog->is_in_file_dialog) {
        const char *extension = *path_extension(path) == '\0' ? strrchr(dialog->ending, '.') : NULL;
        g_autofree char *whole = g_strconcat(path, extension, NULL);
        field_set(&dialog->field, whole);
        dialog->is_in_file_dialog = false;
        dialog_confirm(view);
    }
}

void dialog_offer(View *view, const char *title, const char *detail, const Choice *choices,
                  size_t count)
{
    Dialog *dialog = &view->dialog;
    dialog_open(view, DIALOG_CHOICE);
    format_into(dialog->title, sizeof dialog->title, "%s", title);
    format_into(dialog->detail, sizeof dialog->detail, "%s", detail);
    for (; dialog->choice_count < count; dialog->choice_count++) {
        dialog->choices[dialog->choice_count] = choices[dialog->choice_count];
    }
}

/* The dialog is put aside while its answer is acted on, because that may open another. */
Command dialog_confirm(View *view)
{
    if (view->dialog.is_in_file_dialog) {
        return COMMAND_NONE;
    }
    Dialog asked = view->dialog;
    view->dialog = (Dialog){0};
    if (asked.kind == DIALOG_PROMPT &&
        !asked.question->accept(asked.asker, asked.field.text->str, &asked.error)) {
        view->dialog = asked;
        return COMMAND_NONE;
    }
    field_free(&asked.field);
    g_free(asked.listing);
    return asked.kind == DIALOG_EXPORT ? COMMAND_EXPORT_TO : asked.choices[0].command;
}

/* Draws the card round contents of `size`, and returns where they go. */
Rect dialog_frame_build(Ui *ui, const char *title, Point size)
{
    const Rect all = ui->screen->bounds;
    const Rect card = rect_around(rect_centre(all), size.x + 2 * DIALOG_PADDING,
                                  size.y + DIALOG_TITLE_HEIGHT + 2 * DIALOG_PADDING - 6);
    ui_box(ui, all, INK_SHADE, 0);
    ui_hotspot(ui, all, command_action(COMMAND_DISMISS));
    ui_card(ui, card, INK_PANEL, INK_LINE, 14);
    ui_hotspot(ui, card, command_action(COMMAND_NONE));

    Rect inside = rect_inset(card, DIALOG_PADDING, DIALOG_PADDING - 3);
    Rect line = rect_cut_top(&inside, DIALOG_TITLE_HEIGHT);
    line = (Rect){line.x, line.y - 3, line.w + 8, BUTTON_HEIGHT};
    ui_button_right(ui, &line,
                    (Button){command_action(COMMAND_DISMISS), NULL, ICON_CROSS, BUTTON_BARE});
    ui_text(ui, line, font_title, INK_TEXT, ALIGN_LEFT, title);
    return inside;
}

Phrase place_name(const Diagnostic *diagnostic)
{
    Phrase place;
    format_into(place.text, sizeof place.text, "Line %zu, column %zu", diagnostic->line,
                diagnostic->column);
    return place;
}

/* A long line loses its start rather than the place that matters. */
static void excerpt_build(Ui *ui, Rect rect, const Diagnostic *error)
{
    ui_box(ui, rect, INK_CARD, RADIUS);
    Rect inside = rect_inset(rect, 14, 8);
    char before[EXCERPT_SIZE];
    format_into(before, sizeof before, "%.*s", (int)error->caret, error->excerpt);
    size_t skipped = 0;
    while (ui_text_width(ui, font_code, before + skipped) > inside.w * 0.75) {
        skipped = (size_t)(g_utf8_next_char(before + skipped) - before);
    }
    ui_text(ui, rect_cut_top(&inside, inside.h / 2), font_code, INK_TEXT, ALIGN_LEFT,
            error->excerpt + skipped);
    rect_cut_left(&inside, ui_text_width(ui, font_code, before + skipped));
    ui_text(ui, inside, font_code, INK_BAD, ALIGN_LEFT, "^");
}

void error_build(Ui *ui, const Dialog *dialog)
{
    const Diagnostic *error = &dialog->error;
    const Sentence message = sentence_of(error->message);
    const Sentence hint = sentence_of(error->hint);
    const double located = error->line > 0 ? HEADING_HEIGHT + EXCERPT_HEIGHT + GAP : 0;
    const double height = ui_paragraph_height(ui, MESSAGE_WIDTH, font_strong, message.text) + GAP +
                          located + ui_paragraph_height(ui, MESSAGE_WIDTH, font_body, hint.text);

    Rect rect =
        dialog_frame_build(ui, dialog->title, (Point){MESSAGE_WIDTH, height + DIALOG_FOOT_HEIGHT});
    Rect foot = rect_cut_bottom(&rect, BUTTON_HEIGHT);
    ui_button_right(ui, &foot,
                    (Button){command_action(COMMAND_CONFIRM), "Close", ICON_NONE, BUTTON_PRIMARY});
    ui_paragraph(ui, &rect, font_strong, INK_BAD, ALIGN_LEFT, message.text);
    rect_cut_top(&rect, GAP);
    if (error->line > 0) {
        ui_heading(ui, &rect, place_name(error).text);
        excerpt_build(ui, rect_cut_top(&rect, EXCERPT_HEIGHT), error);
        rect_cut_top(&rect, GAP);
    }
    ui_paragraph(ui, &rect, font_body, INK_MUTED, ALIGN_LEFT, hint.text);
}

static void field_build(Ui *ui, Rect rect, const Field *field)
{
    static const Font font = {FACE_MONO, 14};
    ui_card(ui, rect, INK_CARD, INK_ACCENT, RADIUS);
    const Rect inside = rect_inset(rect, 12, 9);

    /* What does not fit before the caret scrolls out on the left. */
    const char *at = field->text->str + field->caret;
    g_autoptr(GString) shown = g_string_new(NULL);
    utf8_add_visible(shown, field->text->str, field->caret);
    utf8_add_visible(shown, field->composition, strlen(field->composition));
    const double column = ui_text_width(ui, font, "0000000000") / 10;
    const char *first = shown->str;
    for (size_t columns = utf8_columns(first, shown->len);
         (double)(columns + 8) * column > inside.w && *first != '\0';
         first = g_utf8_next_char(first)) {
        columns -= utf8_columns(first, (size_t)(g_utf8_next_char(first) - first));
    }
    g_string_erase(shown, 0, first - shown->str);
    const double caret = fmin(ui_text_width(ui, font, shown->str), inside.w);
    utf8_add_visible(shown, at, strlen(at));

    const double composed = fmin(ui_text_width(ui, font, field->composition), caret);
    const double selected = fmin(
        (double)utf8_columns(at - field->selected, field->selected) * column, caret - composed);
    const double composition_x = inside.x + caret - composed;
    ui_box(ui, (Rect){composition_x - selected, inside.y, selected, inside.h}, INK_SELECTION, 3);
    ui_box(ui, (Rect){composition_x, inside.y + inside.h - 1, composed, 1}, INK_TEXT, 0);
    ui_text(ui, inside, font, INK_TEXT, ALIGN_LEFT, shown->str);
    ui->screen->caret = (Rect){inside.x + caret, inside.y, 1.5, inside.h};
    ui_box(ui, ui->screen->caret, INK_ACCENT, 0);
}

void prompt_build(Ui *ui, const Dialog *dialog)
{
    if (dialog->is_in_file_dialog) {
        choice_build(ui, dialog); /* which has only Cancel to offer */
        return;
    }
    const Sentence problem = sentence_of(dialog->error.message);
    const Sentence hint = sentence_of(dialog->error.hint);
    const double height = ui_paragraph_height(ui, PROMPT_WIDTH, font_small, dialog->detail) +
                          ui_paragraph_height(ui, PROMPT_WIDTH, font_small, problem.text) +
                          ui_paragraph_height(ui, PROMPT_WIDTH, font_small, hint.text) +
                          FIELD_HEIGHT + 2 * GAP + BUTTON_HEIGHT + GAP;
    Rect rect = dialog_frame_build(ui, dialog->title, (Point){PROMPT_WIDTH, height});
    Rect foot = rect_cut_bottom(&rect, BUTTON_HEIGHT);
    ui_button_right(ui, &foot,
                    (Button){command_action(COMMAND_CONFIRM), dialog->question->button, ICON_NONE,
                             BUTTON_PRIMARY});
    ui_button_right(ui, &foot, word_button(COMMAND_DISMISS, "Cancel"));

    ui_paragraph(ui, &rect, font_small, INK_MUTED, ALIGN_LEFT, dialog->detail);
    rect_cut_top(&rect, GAP);
    field_build(ui, rect_cut_top(&rect, FIELD_HEIGHT), &dialog->field);
    rect_cut_top(&rect, GAP);
    ui_paragraph(ui, &rect, font_small, INK_BAD, ALIGN_LEFT, problem.text);
    ui_paragraph(ui, &rect, font_small, INK_MUTED, ALIGN_LEFT, hint.text);
}

void choice_build(Ui *ui, const Dialog *dialog)
{
    const double height = ui_paragraph_height(ui, PROMPT_WIDTH, font_body, dialog->detail);
    Rect rect = dialog_frame_build(ui, dialog->title,
                                   (Point){PROMPT_WIDTH, height + DIALOG_FOOT_HEIGHT + GAP});
    Rect foot = rect_cut_bottom(&rect, BUTTON_HEIGHT);
    for (size_t i = 0; i < dialog->choice_count; i++) {
        Button button = word_button(dialog->choices[i].command, dialog->choices[i].label);
        button.style = i == 0 ? BUTTON_PRIMARY : BUTTON_PLAIN;
        ui_button_right(ui, &foot, button);
    }
    ui_button_right(ui, &foot, word_button(COMMAND_DISMISS, "Cancel"));
    ui_paragraph(ui, &rect, font_body, INK_TEXT, ALIGN_LEFT, dialog->detail);
}
