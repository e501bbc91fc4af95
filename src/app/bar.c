/* The bar along the top: what is open, and the main buttons. */
#include "state.h"

#include "serpentine/core/words.h"

#include <string.h>

static void describe_scenario(const App *app, GString *out)
{
    const Scenario *scenario = cases_scenario(&app->cases);
    const Puzzle *puzzle = scenario->puzzle;
    g_string_append(out, document_is_unsaved(cases_document(&app->cases)) ? "· not saved " : "");
    if (puzzle->sizing != SIZING_FIXED) {
        g_string_append_printf(out, "· %d × %d ", scenario->board.rows, scenario->board.cols);
    }
    if (scenario->earlier_count > 0) {
        g_string_append_printf(out, "· the last of %zu boards ", scenario->earlier_count + 1);
    }
    for (size_t i = 0; i < puzzle->rule_count; i++) {
        if (scenario->rules[i] != puzzle->rules[i].standard) {
            g_string_append_printf(out, "· %s: %s ", puzzle->rules[i].key,
                                   rule_value_name(&puzzle->rules[i], scenario->rules[i]).text);
        }
    }
    if (scenario->title != NULL && strcmp(scenario->title, app->cases.entry->name) != 0) {
        g_string_append(out, "· ");
        utf8_add_visible(out, scenario->title, strlen(scenario->title));
    }
}

/* The puzzle's name is a link to its rules. Its id gives way to those that are changed. */
static void description_build(Ui *ui, const App *app, Rect line)
{
    const Puzzle *puzzle = cases_scenario(&app->cases)->puzzle;
    const char *name = puzzle->about.name;
    const double width = fmin(line.w, ui_text_width(ui, font_button, name) + 12);
    const Rect link = rect_around(rect_centre(rect_cut_left(&line, width)), width, 20);
    if (ui_hotspot(ui, link, command_action(COMMAND_SHOW_PUZZLE))) {
        ui_box(ui, link, INK_SELECTED, RADIUS - 1);
    }
    ui_text(ui, link, font_button, INK_ACCENT, ALIGN_CENTRE, name);
    g_autoptr(GString) about = g_string_new(NULL);
    describe_scenario(app, about);
    g_autofree char *with_id = g_strdup_printf("· %s %s", puzzle->id, about->str);
    const bool has_room = ui_text_width(ui, font_small, g_strchomp(with_id)) <= line.w;
    ui_text(ui, line, font_small, INK_MUTED, ALIGN_LEFT,
            has_room ? with_id : g_strchomp(about->str));
}

static Button lit_button(Command command, const char *label, bool is_lit)
{
    return (Button){command_action(command), label, ICON_NONE, is_lit ? BUTTON_ON : BUTTON_PLAIN};
}

static void editing_buttons_build(Ui *ui, Rect *row)
{
    ui_button_right(ui, row,
                    (Button){command_action(COMMAND_EDIT), "Done", ICON_NONE, BUTTON_PRIMARY});
    ui_button_right(ui, row, lit_button(COMMAND_ODDS, "Odds", ui->view->shows_odds));
    ui_button_right(ui, row, word_button(COMMAND_SAVE_ANSWER, "Save answer"));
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
    ui_button_right(ui, row, lit_button(COMMAND_JUDGE, "Judge", ui->view->panel == PANEL_JUDGE));
    ui_button_right(ui, row, lit_button(COMMAND_ODDS, "Odds", ui->view->shows_odds));
    ui_button_right(ui, row, word_button(COMMAND_EDIT, "Edit"));
    ui_button_right(ui, row, word_button(COMMAND_NEW, "New"));
    ui_button_right(ui, row, word_button(COMMAND_OPEN, "Open"));
}

Rect bar_build(Ui *ui, const App *app, Rect rect)
{
    ui_box(ui, rect_cut_bottom(&rect, 1), INK_LINE, 0);
    ui_box(ui, rect, INK_PANEL, 0);
    Rect row = rect_inset(rect, 10, 0);
    const bool has_two_lines = rect.h > BAR_HEIGHT;
    const Rect second_line = rect_cut_bottom(&row, has_two_lines ? 24 : 0);

    ui_button_left(ui, &row, icon_button(COMMAND_FOLD_CASES, ICON_LEFT_PANEL, BUTTON_BARE));
    ui_button_right(ui, &row, icon_button(COMMAND_FOLD_SIDE, ICON_RIGHT_PANEL, BUTTON_BARE));
    ui_button_right(ui, &row, icon_button(COMMAND_THEME, ICON_THEME, BUTTON_BARE));
    rect_cut_right(&row, 6);
    ui_button_right(ui, &row, word_button(COMMAND_HELP, "?"));
    if (ui->view->panel == PANEL_EDIT) {
        editing_buttons_build(ui, &row);
    } else {
        playing_buttons_build(ui, &row);
    }

    Rect line = rect_inset(row, 8, 0);
    rect_cut_left(&line,
                  ui_text(ui, line, font_title, INK_TEXT, ALIGN_LEFT, app->cases.entry->name) + 8);
    line.y += 1; /* onto the title's baseline */
    if (has_two_lines) {
        line = (Rect){row.x + 2, second_line.y - 3, second_line.w - row.x, second_line.h};
    }
    description_build(ui, app, line);
    return row;
}
