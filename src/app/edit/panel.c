/* The side panel while editing: tools, settings, and the moves. */
#include "edit/editor.h"

#include "odds/odds_view.h"
#include "serpentine/core/words.h"

#include <string.h>

enum { ROW = 34, SETTING_ROW = 30, LABEL_WIDTH = 84, MOVE_LABEL_WIDTH = 56, GAP = 4, ROOMY = 600 };
enum { LEAST_MOVES = 56, STORY_HEIGHT = 104 };

static void tools_build(Ui *ui, const Editor *editor, Rect *rect, bool has_room)
{
    static const char *const names[] = {[TOOL_START] = "start",
                                        [TOOL_LINK] = "jump",
                                        [TOOL_CHAIN] = "chain",
                                        [TOOL_ERASE] = "erase"};
    static const char *const hints[] = {
        [TOOL_PAINT] = "Click or drag to paint; again to rub out.",
        [TOOL_START] = "Click a cell, or drag the start.",
        [TOOL_LINK] = "Drag from cell to cell, or drag an end.",
        [TOOL_CHAIN] = "Drag a new jump from the end of another.",
        [TOOL_ERASE] = "Click or drag over what should go.",
    };
    const Puzzle *puzzle = cases_scenario(editor->cases)->puzzle;
    Tool tools[MAX_TOOLS];
    const size_t count = editor_tools(puzzle, tools);
    Rect row = rect_cut_top(rect, ROW);
    for (size_t i = 0; i < count; i++) {
        const Phrase name = capitalised(
            tools[i].kind == TOOL_PAINT ? puzzle->tiles[tools[i].tile].name : names[tools[i].kind]);
        ui_button_share(ui, &row, count - i,
                        (Button){{COMMAND_CHOOSE_TOOL, (int64_t)i},
                                 name.text,
                                 ICON_NONE,
                                 i == editor->tool ? BUTTON_PRIMARY : BUTTON_PLAIN});
    }
    ui_text(ui, rect_cut_top(rect, 22), font_hint, INK_MUTED, ALIGN_LEFT,
            hints[tools[editor->tool].kind]);
    rect_cut_top(rect, has_room ? 8 : 0);
}

static void label_build(Ui *ui, Rect *row, double width, const char *label)
{
    ui_text(ui, rect_cut_left(row, width), font_small, INK_MUTED, ALIGN_LEFT, label);
}

static Rect labelled_row(Ui *ui, Rect *rect, double height, const char *label)
{
    Rect row = rect_inset(rect_cut_top(rect, height), 0, GAP / 2.0);
    label_build(ui, &row, LABEL_WIDTH, label);
    return row;
}

static void settings_build(Ui *ui, const Editor *editor, Rect *rect)
{
    const Scenario *scenario = cases_scenario(editor->cases);
    char *title = utf8_visible_copy(scenario->title == NULL ? "Add a title" : scenario->title);
    ui_button(ui, labelled_row(ui, rect, SETTING_ROW, "Title"),
              word_button(COMMAND_SET_TITLE, title));
    g_free(title);

    for (size_t i = editor_first_setting(scenario->puzzle);
         i < editor_setting_end(scenario->puzzle); i++) {
        const Setting setting = editor_setting(scenario, i);
        ui_stepper(
            ui, labelled_row(ui, rect, SETTING_ROW, capitalised(setting.option.key).text),
            (Action){COMMAND_LOWER_SETTING, (int64_t)i}, (Action){COMMAND_ASK_SETTING, (int64_t)i},
            (Action){COMMAND_RAISE_SETTING, (int64_t)i},
            rule_value_name(&setting.option, setting.value).text, setting.option.choices != NULL);
    }
    rect_cut_top(rect, 8);
}

static void chosen_move_build(Ui *ui, const Editor *editor, Rect row)
{
    const Scenario *scenario = cases_scenario(editor->cases);
    const MoveKind *kind = &scenario->puzzle->moves;
    const size_t move = editor_chosen_move(editor);
    const size_t symbols = strlen(kind->symbols);
    label_build(ui, &row, MOVE_LABEL_WIDTH, "Change");
    size_t left = symbols + (kind->timed ? 4 : 2);
    for (size_t i = 0; i < symbols; i++) {
        const bool is_set = move != NOWHERE && scenario->moves[move] == kind->symbols[i];
        ui_button_share(ui, &row, left--,
                        (Button){{COMMAND_SET_MOVE, kind->symbols[i]},
                                 (char[]){kind->symbols[i], '\0'},
                                 ICON_NONE,
                                 is_set ? BUTTON_ON : BUTTON_PLAIN});
    }
    if (kind->timed) {
        ui_button_share(ui, &row, left--,
                        icon_button(COMMAND_MOVE_EARLIER, ICON_BACK, BUTTON_PLAIN));
        ui_button_share(ui, &row, left--,
                        icon_button(COMMAND_MOVE_LATER, ICON_FORWARD, BUTTON_PLAIN));
    }
    ui_button_share(ui, &row, left--, icon_button(COMMAND_ADD_MOVE, ICON_PLUS, BUTTON_PLAIN));
    ui_button_share(ui, &row, left, icon_button(COMMAND_REMOVE_MOVE, ICON_BIN, BUTTON_PLAIN));
}

static void by_hand_build(Ui *ui, const Editor *editor, Rect row)
{
    if (!puzzle_uses_die(cases_scenario(editor->cases)->puzzle)) {
        label_build(ui, &row, MOVE_LABEL_WIDTH, "Steer");
        ui_button_share(ui, &row, 4, icon_button(COMMAND_STEER_WEST, ICON_BACK, BUTTON_PLAIN));
        ui_button_share(ui, &row, 3, icon_button(COMMAND_STEER_NORTH, ICON_UP, BUTTON_PLAIN));
        ui_button_share(ui, &row, 2, icon_button(COMMAND_STEER_SOUTH, ICON_DOWN, BUTTON_PLAIN));
        ui_button_share(ui, &row, 1, icon_button(COMMAND_STEER_EAST, ICON_FORWARD, BUTTON_PLAIN));
        return;
    }
    label_build(ui, &row, MOVE_LABEL_WIDTH, "Throw");
    for (int32_t pips = 1; pips <= DIE_FACES; pips++) {
        ui_button_share(ui, &row, (size_t)(DIE_FACES + 3 - pips),
                        (Button){{COMMAND_THROW, pips},
                                 (char[]){move_of_pips(pips), '\0'},
                                 ICON_NONE,
                                 BUTTON_PLAIN});
    }
    ui_button_share(ui, &row, 1, word_button(COMMAND_ROLL, "Roll"));
}

static void move_editor_build(Ui *ui, const Editor *editor, Rect rect)
{
    const double buttons = 2 * ROW;
    const bool has_story = rect.h >= buttons + LEAST_MOVES + STORY_HEIGHT;
    moves_build(ui, editor->player, &rect, rect.h - buttons - (has_story ? STORY_HEIGHT : 0),
                editor_chosen_move(editor));
    rect = (Rect){rect.x, rect.y - 10, rect.w, rect.h + 10}; /* the buttons belong to the moves */
    by_hand_build(ui, editor, rect_cut_top(&rect, ROW));
    chosen_move_build(ui, editor, rect_cut_top(&rect, ROW));
    if (has_story) {
        rect_cut_top(&rect, 8);
        story_build(ui, editor->player, &rect);
    }
}

void edit_panel_build(Ui *ui, const Editor *editor, Rect rect, const Heat *heat)
{
    const bool has_room = rect.h >= ROOMY;
    tools_build(ui, editor, &rect, has_room);
    settings_build(ui, editor, &rect);
    if (heat != NULL) {
        odds_summary_build(ui, rect_cut_bottom(&rect, rect.h >= 250 ? 46 : 20), heat);
    } else if (rect.h >= 250) {
        answer_build(ui, editor->player, &rect, fmin(rect.h - 170, fmax(90, rect.h - 250)));
    } else {
        answer_line_build(ui, editor->player, &rect);
    }
    if (!cases_scenario(editor->cases)->puzzle->moves.chosen) {
        move_editor_build(ui, editor, rect);
    } else if (rect.h >= STORY_HEIGHT) {
        story_build(ui, editor->player, &rect);
    }
}

/* An edit that has made the scenario invalid says why above the board. */
void fault_build(Ui *ui, const Editor *editor, Rect board)
{
    const Case *loaded = &cases_document(editor->cases)->loaded;
    const Sentence why = sentence_of(loaded->error.message);
    const double width = fmin(ui_text_width(ui, font_button, why.text) + 1, board.w - 90);
    const double height = ui_paragraph_height(ui, width, font_button, why.text);
    Rect words = {rect_centre(board).x - width / 2 + 12, board.y + 18, width, height};
    Rect card = rect_inset(words, -14, -9);
    card = (Rect){card.x - 24, card.y, card.w + 24, card.h};
    ui_card(ui, card, INK_BAD_CARD, INK_BAD, RADIUS + 2);
    ui_icon(ui, (Point){card.x + 21, rect_centre(card).y}, 16, ICON_ALERT, INK_BAD);
    ui_paragraph(ui, &words, font_button, INK_TEXT, ALIGN_LEFT, why.text);
}

void new_board_build(Ui *ui, const Editor *editor)
{
    enum { PUZZLE_HEIGHT = 56 };
    const Registry *registry = editor->cases->options->registry;
    Rect rect = dialog_frame_build(ui, "New board",
                                   (Point){MESSAGE_WIDTH, (double)registry->count * PUZZLE_HEIGHT});
    for (size_t i = 0; i < registry->count; i++) {
        Rect row = rect_inset(rect_cut_top(&rect, PUZZLE_HEIGHT), 0, 7);
        ui_button_right(
            ui, &row,
            (Button){{COMMAND_NEW_RANDOM, (int64_t)i}, "Random", ICON_NONE, BUTTON_PLAIN});
        ui_button_right(
            ui, &row, (Button){{COMMAND_NEW_EMPTY, (int64_t)i}, "Empty", ICON_NONE, BUTTON_PLAIN});
        puzzle_name_build(ui, row, registry->puzzles[i]);
    }
}
