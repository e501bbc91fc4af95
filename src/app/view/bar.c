/* The bar along the top: what is open, and the main buttons. */
#include "view.h"

#include "serpentine/core/utf8.h"

#include <string.h>

static void describe_scenario(const App *app, Buffer *out)
{
    const Scenario *scenario = app_scenario(app);
    const Puzzle *puzzle = scenario->puzzle;
    if (scenario->title != NULL && app->entry->source->path != NULL) {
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

static Button icon_button(Command command, Icon icon)
{
    return (Button){command_action(command), NULL, icon, BUTTON_BARE};
}

static Button word_button(Command command, const char *label)
{
    return (Button){command_action(command), label, ICON_NONE, BUTTON_PLAIN};
}

void bar_build(Ui *ui, Rect rect)
{
    ui_box(ui, rect_cut_bottom(&rect, 1), INK_LINE, 0);
    ui_box(ui, rect, INK_PANEL, 0);
    Rect row = rect_inset(rect, 10, 0);

    ui_button_left(ui, &row, icon_button(COMMAND_FOLD_CASES, ICON_LEFT_PANEL));
    ui_button_right(ui, &row, icon_button(COMMAND_FOLD_SIDE, ICON_RIGHT_PANEL));
    ui_button_right(ui, &row, icon_button(COMMAND_THEME, ICON_THEME));
    rect_cut_right(&row, 6);
    ui_button_right(ui, &row, word_button(COMMAND_HELP, "?"));
    ui_button_right(ui, &row, word_button(COMMAND_PASTE, "Paste"));
    ui_button_right(ui, &row, word_button(COMMAND_OPEN, "Open"));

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
