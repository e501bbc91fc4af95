/* The scenario's moves as chips, with the current one lit among the used and the unused. */
#include "view.h"

enum { CHIP_HEIGHT = 26, CHIP_GAP = 4, MOST_ROWS = 3 };

static Phrase chip_label(const Scenario *scenario, size_t move)
{
    Phrase label = {{scenario->moves[move]}};
    if (scenario->times != NULL) {
        format_into(label.text, sizeof label.text, "%d %c", scenario->times[move],
                    scenario->moves[move]);
    }
    return label;
}

static void chip_build(Ui *ui, Rect rect, size_t move)
{
    const Trace *trace = app_trace(ui->app);
    const size_t step = trace_step_of_move(trace, move) + 1;
    const size_t current = playhead_step(ui->app->playback.head);
    Ink fill = step < current ? INK_CARD : INK_CARD_FAINT;
    Ink ink = step < current ? INK_TEXT : INK_MUTED;

    const bool is_editing = ui->app->panel == PANEL_EDIT;
    const bool is_hovered = ui_hotspot(ui, rect,
                                       is_editing ? (Action){COMMAND_CHOOSE_MOVE, (int64_t)move}
                                                  : (Action){COMMAND_SEEK, (int64_t)step});
    if (step > trace->count) {
        fill = INK_NONE;
        ink = INK_FAINT;
    } else if (step == current) {
        const bool has_pawns = trace->scenario->puzzle->figure == FIGURE_PAWNS;
        fill = has_pawns ? (Ink)(INK_PAWN + trace->steps[step - 1].pawn) : INK_ACCENT;
        ink = has_pawns ? INK_WHITE : INK_ON_ACCENT;
    } else if (is_hovered) {
        fill = INK_CARD_HOVER;
    }
    if (is_editing && move == editor_chosen_move(ui->app)) {
        ui_card(ui, rect_inset(rect, -2, -2), INK_PANEL, INK_TEXT, RADIUS + 1);
    }
    ui_box(ui, rect, fill, RADIUS - 1);
    ui_text(ui, rect, font_code, ink, ALIGN_CENTRE, chip_label(trace->scenario, move).text);
}

static void heading_build(Ui *ui, Rect *rect)
{
    const Trace *trace = app_trace(ui->app);
    const size_t unused = trace->scenario->move_count - trace_moves_used(trace, trace->count);
    Phrase words;
    format_into(words.text, sizeof words.text, "%ss", trace->scenario->puzzle->moves.noun);
    const Rect rest = ui_heading(ui, rect, words.text);
    if (unused > 0 && !ui->app->hides_future) {
        format_into(words.text, sizeof words.text, "%s not needed", grouped((int64_t)unused).text);
        ui_text(ui, rest, font_hint, INK_MUTED, ALIGN_RIGHT, words.text);
    }
}

void moves_build(Ui *ui, Rect *rect, double most_height)
{
    const Trace *trace = app_trace(ui->app);
    const bool is_editing = ui->app->panel == PANEL_EDIT;
    const size_t used = trace_moves_used(trace, playhead_step(ui->app->playback.head));
    const size_t count = ui->app->hides_future && !is_editing ? used : trace->scenario->move_count;
    const double pitch = CHIP_HEIGHT + CHIP_GAP;
    const double room = fmin(MOST_ROWS, floor((most_height - HEADING_HEIGHT) / pitch));
    if (room < 1 || (count == 0 && !is_editing)) {
        return;
    }
    heading_build(ui, rect);
    if (count == 0) {
        ui_text(ui, rect_cut_top(rect, CHIP_HEIGHT), font_small, INK_FAINT, ALIGN_LEFT, "None yet");
        rect_cut_top(rect, SECTION_GAP + 2);
        return;
    }

    const Phrase widest = chip_label(trace->scenario, count - 1);
    const double least_width = ui_text_width(ui, font_code, widest.text) + 15 + CHIP_GAP;
    const size_t columns = (size_t)fmax(1, (rect->w + CHIP_GAP) / least_width);
    const double width = (rect->w + CHIP_GAP) / (double)columns;
    const size_t rows = (count + columns - 1) / columns;
    const size_t last_used = used == 0 ? 0 : used - 1;
    const size_t current = is_editing ? editor_chosen_move(ui->app) : last_used;

    const Rect area = rect_cut_top(rect, fmin(room, (double)rows) * pitch);
    const ListView view = ui_list(ui, LIST_MOVES, area, pitch, rows, current / columns);
    for (size_t i = 0; i < view.shown * columns && view.first * columns + i < count; i++) {
        const size_t row = i / columns;
        const Rect chip = {area.x + (double)(i % columns) * width, area.y + (double)row * pitch,
                           width - CHIP_GAP, CHIP_HEIGHT};
        chip_build(ui, chip, view.first * columns + i);
    }
    rect_cut_top(rect, SECTION_GAP - CHIP_GAP + 2);
}
