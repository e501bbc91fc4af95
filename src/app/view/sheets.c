/* The frame that all sheets share, and the simple ones: errors, notes and questions. */
#include "view.h"

#include "serpentine/core/utf8.h"

enum { SHEET_PADDING = 24, TITLE_HEIGHT = 42, FOOT_HEIGHT = 48, FIELD_HEIGHT = 38, GAP = 10 };
enum { EXCERPT_HEIGHT = 56, MESSAGE_WIDTH = 620, PROMPT_WIDTH = 460 };

/* Draws the card round contents of `size`, and returns where they go. */
static Rect frame_build(Ui *ui, const char *title, Point size)
{
    const Rect all = ui->screen->bounds;
    const Rect card = rect_around(rect_centre(all), size.x + 2 * SHEET_PADDING,
                                  size.y + TITLE_HEIGHT + 2 * SHEET_PADDING - 6);
    ui_box(ui, all, INK_SHADE, 0);
    ui_hotspot(ui, all, command_action(COMMAND_DISMISS));
    ui_card(ui, card, INK_PANEL, INK_LINE, 14);
    ui_hotspot(ui, card, command_action(COMMAND_NONE));

    Rect inside = rect_inset(card, SHEET_PADDING, SHEET_PADDING - 3);
    Rect line = rect_cut_top(&inside, TITLE_HEIGHT);
    line = (Rect){line.x, line.y - 3, line.w + 8, BUTTON_HEIGHT};
    ui_button_right(ui, &line,
                    (Button){command_action(COMMAND_DISMISS), NULL, ICON_CROSS, BUTTON_BARE});
    ui_text(ui, line, font_title, INK_TEXT, ALIGN_LEFT, title);
    return inside;
}

static Phrase place_name(const Diagnostic *diagnostic)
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
    while (ui_text_width(ui, font_code, before + skipped) > inside.w * 0.75 ||
           utf8_is_continuation(before[skipped])) {
        skipped++;
    }
    ui_text(ui, rect_cut_top(&inside, inside.h / 2), font_code, INK_TEXT, ALIGN_LEFT,
            error->excerpt + skipped);
    rect_cut_left(&inside, ui_text_width(ui, font_code, before + skipped));
    ui_text(ui, inside, font_code, INK_BAD, ALIGN_LEFT, "^");
}

static void error_build(Ui *ui, const Sheet *sheet)
{
    const Diagnostic *error = &sheet->error;
    const Sentence message = sentence_of(error->message);
    const Sentence hint = sentence_of(error->hint);
    const double located = error->line > 0 ? HEADING_HEIGHT + EXCERPT_HEIGHT + GAP : 0;
    const double height = ui_paragraph_height(ui, MESSAGE_WIDTH, font_strong, message.text) + GAP +
                          located + ui_paragraph_height(ui, MESSAGE_WIDTH, font_body, hint.text);

    Rect rect = frame_build(ui, sheet->title, (Point){MESSAGE_WIDTH, height + FOOT_HEIGHT});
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

static void notes_sheet_build(Ui *ui, Rect room)
{
    const Notes *notes = &app_document(ui->app)->loaded.notes;
    Buffer text = {0};
    for (size_t i = 0; i < notes->count; i++) {
        const Diagnostic *note = &notes->items[i];
        if (note->line > 0) {
            buffer_printf(&text, "%s: %s.\n", place_name(note).text, note->message);
        } else {
            buffer_printf(&text, "%s\n", sentence_of(note->message).text);
        }
    }
    const double height = ui_paragraph_height(ui, MESSAGE_WIDTH, font_body, buffer_text(&text));
    Rect rect = frame_build(ui, "Notes", (Point){MESSAGE_WIDTH, fmin(height, room.h)});
    ui_paragraph(ui, &rect, font_body, INK_TEXT, ALIGN_LEFT, buffer_text(&text));
    buffer_free(&text);
}

static void field_build(Ui *ui, Rect rect, const Field *field)
{
    static const Font font = {FACE_MONO, 14};
    ui_card(ui, rect, INK_CARD, INK_ACCENT, RADIUS);
    const Rect inside = rect_inset(rect, 12, 9);

    /* What does not fit before the caret scrolls out on the left. */
    const size_t columns = (size_t)(inside.w / ui_text_width(ui, font, "0")) - 8;
    size_t first = field->caret > columns ? field->caret - columns : 0;
    while (utf8_is_continuation(field->text.data[first])) {
        first++;
    }
    Buffer shown = {0};
    utf8_add_visible(&shown, field->text.data + first, field->caret - first);
    const double caret = fmin(ui_text_width(ui, font, buffer_text(&shown)), inside.w);
    utf8_add_visible(&shown, field->text.data + field->caret, field->text.length - field->caret);

    const double selected =
        (double)utf8_columns(field->text.data + field->caret - field->selected, field->selected) *
        ui_text_width(ui, font, "0000000000") / 10;
    ui_box(ui,
           (Rect){inside.x + fmax(0, caret - selected), inside.y, fmin(selected, caret), inside.h},
           INK_SELECTION, 3);
    ui_text(ui, inside, font, INK_TEXT, ALIGN_LEFT, buffer_text(&shown));
    ui_box(ui, (Rect){inside.x + caret, inside.y, 1.5, inside.h}, INK_ACCENT, 0);
    buffer_free(&shown);
}

static void prompt_build(Ui *ui, const Sheet *sheet)
{
    const Sentence problem = sentence_of(sheet->error.message);
    const Sentence hint = sentence_of(sheet->error.hint);
    const double height = ui_paragraph_height(ui, PROMPT_WIDTH, font_small, sheet->detail) +
                          ui_paragraph_height(ui, PROMPT_WIDTH, font_small, problem.text) +
                          ui_paragraph_height(ui, PROMPT_WIDTH, font_small, hint.text) +
                          FIELD_HEIGHT + 2 * GAP + BUTTON_HEIGHT + GAP;
    Rect rect = frame_build(ui, sheet->title, (Point){PROMPT_WIDTH, height});
    Rect foot = rect_cut_bottom(&rect, BUTTON_HEIGHT);
    ui_button_right(ui, &foot,
                    (Button){command_action(COMMAND_CONFIRM), sheet->question->button, ICON_NONE,
                             BUTTON_PRIMARY});
    ui_button_right(ui, &foot, word_button(COMMAND_DISMISS, "Cancel"));

    ui_paragraph(ui, &rect, font_small, INK_MUTED, ALIGN_LEFT, sheet->detail);
    rect_cut_top(&rect, GAP);
    field_build(ui, rect_cut_top(&rect, FIELD_HEIGHT), &sheet->field);
    rect_cut_top(&rect, GAP);
    ui_paragraph(ui, &rect, font_small, INK_BAD, ALIGN_LEFT, problem.text);
    ui_paragraph(ui, &rect, font_small, INK_MUTED, ALIGN_LEFT, hint.text);
}

static void choice_build(Ui *ui, const Sheet *sheet)
{
    const double height = ui_paragraph_height(ui, PROMPT_WIDTH, font_body, sheet->detail);
    Rect rect = frame_build(ui, sheet->title, (Point){PROMPT_WIDTH, height + FOOT_HEIGHT + GAP});
    Rect foot = rect_cut_bottom(&rect, BUTTON_HEIGHT);
    for (size_t i = 0; i < sheet->choice_count; i++) {
        Button button = word_button(sheet->choices[i].command, sheet->choices[i].label);
        button.style = i == 0 ? BUTTON_PRIMARY : BUTTON_PLAIN;
        ui_button_right(ui, &foot, button);
    }
    ui_button_right(ui, &foot, word_button(COMMAND_DISMISS, "Cancel"));
    ui_paragraph(ui, &rect, font_body, INK_TEXT, ALIGN_LEFT, sheet->detail);
}

static void new_board_build(Ui *ui)
{
    enum { PUZZLE_HEIGHT = 56 };
    const Registry *registry = ui->app->options->registry;
    Rect rect = frame_build(ui, "New board",
                            (Point){MESSAGE_WIDTH, (double)registry->count * PUZZLE_HEIGHT});
    for (size_t i = 0; i < registry->count; i++) {
        Rect row = rect_inset(rect_cut_top(&rect, PUZZLE_HEIGHT), 0, 7);
        ui_button_right(
            ui, &row,
            (Button){{COMMAND_NEW_RANDOM, (int64_t)i}, "Random", ICON_NONE, BUTTON_PLAIN});
        ui_button_right(
            ui, &row, (Button){{COMMAND_NEW_EMPTY, (int64_t)i}, "Empty", ICON_NONE, BUTTON_PLAIN});
        ui_text(ui, rect_cut_top(&row, row.h / 2), font_strong, INK_TEXT, ALIGN_LEFT,
                registry->puzzles[i]->id);
        ui_text(ui, row, font_small, INK_MUTED, ALIGN_LEFT,
                sentence_of(registry->puzzles[i]->summary).text);
    }
}

static void export_build(Ui *ui)
{
    enum { OPTION_HEIGHT = 36 };
    Rect rect =
        frame_build(ui, "Export", (Point){400, EXPORT_OPTIONS * OPTION_HEIGHT + FOOT_HEIGHT});
    Rect foot = rect_cut_bottom(&rect, BUTTON_HEIGHT);
    ui_button_right(
        ui, &foot,
        (Button){command_action(COMMAND_CONFIRM), "Export to…", ICON_NONE, BUTTON_PRIMARY});
    ui_button_right(ui, &foot, word_button(COMMAND_DISMISS, "Cancel"));
    for (ExportOption id = 0; id < EXPORT_OPTIONS; id++) {
        const RuleOption *option = export_option(id);
        const bool applies = export_option_applies(ui->app, id);
        const Action next = {COMMAND_RAISE_EXPORT_OPTION, id};
        Rect row = rect_inset(rect_cut_top(&rect, OPTION_HEIGHT), 0, 3);
        ui_text(ui, rect_cut_left(&row, 100), font_small, applies ? INK_MUTED : INK_FAINT,
                ALIGN_LEFT, option->key);
        if (applies) {
            ui_stepper(ui, row, (Action){COMMAND_LOWER_EXPORT_OPTION, id}, next, next,
                       option->choices[ui->app->export_choices[id]], true);
        } else {
            ui_box(ui, row, INK_CARD_FAINT, RADIUS);
            ui_text(ui, row, font_small, INK_FAINT, ALIGN_CENTRE, "–");
        }
    }
}

void sheet_build(Ui *ui)
{
    const Sheet *sheet = &ui->app->sheet;
    Rect room = rect_inset(ui->screen->bounds, SHEET_PADDING + 16, SHEET_PADDING + 12);
    rect_cut_top(&room, TITLE_HEIGHT);
    switch (sheet->kind) {
    case SHEET_HELP:
        help_build(ui, frame_build(ui, "Keys", help_size(room)));
        break;
    case SHEET_ANSWER:
        answer_sheet_build(ui, frame_build(ui, "Answer", answer_sheet_size(ui, room)));
        break;
    case SHEET_ERROR:
        error_build(ui, sheet);
        break;
    case SHEET_NOTES:
        notes_sheet_build(ui, room);
        break;
    case SHEET_PROMPT:
        prompt_build(ui, sheet);
        break;
    case SHEET_CHOICE:
        choice_build(ui, sheet);
        break;
    case SHEET_NEW:
        new_board_build(ui);
        break;
    case SHEET_EXPORT:
        export_build(ui);
        break;
    case SHEET_NONE:
        break;
    }
}
