/* The bar along the top: what is open, and the main buttons. */
#include "view.h"

#include "serpentine/core/utf8.h"

#include <string.h>

static void describe_scenario(const App *app, Buffer *out)
{
    const Scenario *scenario = app_scenario(app);
    const Puzzle *puzzle = scenario->puzzle;
    if (document_is_unsaved(app_document(app))) {
        buffer_add(out, "not saved  ·  ");
    }
    if (scenario->title != NULL && strcmp(scenario->title, app->entry->name) != 0) {
        utf8_add_visible(out, scenario->title, strlen(scenario->title));
        buffer_add(out, "  ·  ");
    }
    buffer_add(out, puzzle->id);
    if (puzzle->tile_count > 0) {
        buffer_printf(out, "  ·  %d × %d", scenario->board.rows, scenario->board.cols);
    }
    for (size_t i = 0; i < puzzle->rule_count; i++) {
        if (scenario->rules[i] != puzzle->rules[i].standard) {
            buffer_printf(out, "  ·  %s: %s", puzzle->rules[i].key,
                          rule_value_name(&puzzle->rules[i], scenario->rules[i]).text);
        }
    }
}

static Button lit_button(Command command, const char *label, bool is_lit)
{
    return (Button){command_action(command), label, ICON_NONE, is_lit ? BUTTON_ON : BUTTON_PLAIN};
}

static void editing_buttons_build(Ui *ui, Rect *row)
{
    ui_button_right(ui, row,
                    (Button){command_action(COMMAND_EDIT), "Done", ICON_NONE, BUTTON_PRIMARY});
    ui_button_right(ui, row, lit_button(COMMAND_ODDS, "Odds", ui->app->shows_odds));
    ui_button_right(ui, row, word_button(COMMAND_SAVE_AS, "Save as"));
    ui_button_right(ui, row, word_button(COMMAND_SAVE, "Save"));
    ui_button_right(ui, row, word_button(COMMAND_COPY_INPUT, "Copy"));
    ui_button_right(ui, row, word_button(COMMAND_NEW, "New"));
    ui_button_right(ui, row, icon_button(COMMAND_REDO, ICON_REDO, BUTTON_BARE));
    ui_button_right(ui, row, icon_button(COMMAND_UNDO, ICON_UNDO, BUTTON_BARE));
}

static void playing_buttons_build(Ui *ui, Rect *row)
{
    ui_button_right(ui, row, word_button(COMMAND_PRESENT, "Present"));
    ui_button_right(ui, row, word_button(COMMAND_EXPORT, "Export"));
    ui_button_right(ui, row, lit_button(COMMAND_JUDGE, "Judge", ui->app->panel == PANEL_JUDGE));
    ui_button_right(ui, row, lit_button(COMMAND_ODDS, "Odds", ui->app->shows_odds));
    ui_button_right(ui, row, word_button(COMMAND_EDIT, "Edit"));
    ui_button_right(ui, row, word_button(COMMAND_NEW, "New"));
    ui_button_right(ui, row, word_button(COMMAND_OPEN, "Open"));
}

void bar_build(Ui *ui, Rect rect)
{
    ui_box(ui, rect_cut_bottom(&rect, 1), INK_LINE, 0);
    ui_box(ui, rect, INK_PANEL, 0);
    Rect row = rect_inset(rect, 10, 0);

    ui_button_left(ui, &row, icon_button(COMMAND_FOLD_CASES, ICON_LEFT_PANEL, BUTTON_BARE));
    ui_button_right(ui, &row, icon_button(COMMAND_FOLD_SIDE, ICON_RIGHT_PANEL, BUTTON_BARE));
    ui_button_right(ui, &row, icon_button(COMMAND_THEME, ICON_THEME, BUTTON_BARE));
    rect_cut_right(&row, 6);
    ui_button_right(ui, &row, word_button(COMMAND_HELP, "?"));
    if (ui->app->panel == PANEL_EDIT) {
        editing_buttons_build(ui, &row);
    } else {
        playing_buttons_build(ui, &row);
    }

    row = rect_inset(row, 8, 0);
    rect_cut_left(&row,
                  ui_text(ui, row, font_title, INK_TEXT, ALIGN_LEFT, ui->app->entry->name) + 14);
    Buffer about = {0};
    describe_scenario(ui->app, &about);
    row.y += 1; /* onto the title's baseline */
    if (row.w > 40) {
        ui_text(ui, row, font_small, INK_MUTED, ALIGN_LEFT, about.data);
    }
    buffer_free(&about);
}
