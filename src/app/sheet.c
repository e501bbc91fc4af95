#include "serpentine/app/sheet.h"

#include "pointer.h"

void sheet_close(App *app)
{
    buffer_free(&app->sheet.field.text);
    app->sheet = (Sheet){0};
}

void sheet_dismiss(App *app)
{
    app->is_quitting = false;
    sheet_close(app);
}

void sheet_open(App *app, SheetKind kind)
{
    sheet_close(app);
    app->sheet.kind = kind;
    app->scrolls[LIST_SHEET] = (Scroll){0};
}

void sheet_show_error(App *app, const char *title, const Diagnostic *error)
{
    app->is_quitting = false;
    sheet_open(app, SHEET_ERROR);
    format_into(app->sheet.title, sizeof app->sheet.title, "%s", title);
    app->sheet.error = *error;
}

void sheet_ask(App *app, const Question *question, const char *detail, const char *proposal)
{
    sheet_open(app, SHEET_PROMPT);
    app->sheet.question = question;
    format_into(app->sheet.title, sizeof app->sheet.title, "%s", question->title);
    format_into(app->sheet.detail, sizeof app->sheet.detail, "%s", detail);
    field_set(&app->sheet.field, proposal);
}

void sheet_offer(App *app, const char *title, const char *detail, const Choice *choices,
                 size_t count)
{
    Sheet *sheet = &app->sheet;
    sheet_open(app, SHEET_CHOICE);
    format_into(sheet->title, sizeof sheet->title, "%s", title);
    format_into(sheet->detail, sizeof sheet->detail, "%s", detail);
    for (; sheet->choice_count < count; sheet->choice_count++) {
        sheet->choices[sheet->choice_count] = choices[sheet->choice_count];
    }
}

/* The sheet is put aside while its answer is acted on, because that may open another. */
void sheet_confirm(App *app)
{
    Sheet asked = app->sheet;
    app->sheet = (Sheet){0};
    if (asked.kind == SHEET_PROMPT &&
        !asked.question->accept(app, buffer_text(&asked.field.text), &asked.error)) {
        app->sheet = asked;
        return;
    }
    buffer_free(&asked.field.text);
    if (asked.kind == SHEET_CHOICE) {
        command_run(app, command_action(asked.choices[0].command));
    } else if (asked.kind == SHEET_EXPORT) {
        command_run(app, command_action(COMMAND_EXPORT_TO));
    }
}

static void scroll_by_key(App *app, Key key)
{
    const double page = (double)app->screen.lists[LIST_SHEET].shown;
    const double rows = (key == KEY_DOWN) - (key == KEY_UP) +
                        page * ((key == KEY_PAGE_DOWN) - (key == KEY_PAGE_UP));
    list_scroll_by(app, LIST_SHEET, rows);
}

void sheet_press(App *app, Key key)
{
    Sheet *sheet = &app->sheet;
    const Command command = command_for_key(app, key).command;
    if (sheet->kind == SHEET_PROMPT && field_press(&sheet->field, key)) {
        sheet->error = (Diagnostic){0};
    } else if (key == KEY_ENTER) {
        sheet_confirm(app);
    } else if (key == KEY_ESCAPE || (sheet->kind == SHEET_HELP && command == COMMAND_HELP) ||
               (sheet->kind == SHEET_ANSWER && command == COMMAND_SHOW_ANSWER)) {
        sheet_dismiss(app);
    } else if (command == COMMAND_PASTE || command == COMMAND_OPEN || command == COMMAND_QUIT ||
               command == COMMAND_FULL_SCREEN) {
        command_run(app, command_action(command));
    } else {
        scroll_by_key(app, key);
    }
}
