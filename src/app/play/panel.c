/* The side panel: the current step in words, the players, the moves and the list of steps. */
#include "play/play.h"

enum { DIE_SIZE = 52, STORY_LINES = 3, PLAYER_HEIGHT = 30, STEP_HEIGHT = 26, LEAST_STEPS = 2 };

enum { FINDING_LINES = 4 };

enum { CHIP_HEIGHT = 26, CHIP_GAP = 4, MOST_ROWS = 3 };

int64_t step_number(const Scenario *scenario, size_t step)
{
    return (int64_t)step + (scenario->puzzle->moves.clock == NULL ? 0 : scenario->first_time - 1);
}

Phrase step_counter(const Trace *trace, size_t step, bool hides_length)
{
    const Scenario *scenario = trace->scenario;
    const char *clock = scenario->puzzle->moves.clock;
    if (clock != NULL && step == 0) {
        return (Phrase){"Start"};
    }
    Phrase counter;
    format_into(counter.text, sizeof counter.text, "%s %s%s%s",
                capitalised(puzzle_step_noun(scenario->puzzle)).text,
                grouped(step_number(scenario, step)).text, hides_length ? "" : " of ",
                hides_length ? "" : grouped(step_number(scenario, trace_length(trace))).text);
    return counter;
}

Story story_at(const Trace *trace, Playhead playhead)
{
    const size_t step = playhead_step(playhead);
    if (step > trace->count) {
        return (Story){.action = "The game is over."};
    }
    if (step > 0) {
        return trace_story(trace, step - 1);
    }
    const Scenario *scenario = trace->scenario;
    Story story = {0};
    format_into(story.action, sizeof story.action, "The game starts on %s%s.",
                scenario->puzzle->naming == CELLS_BY_NUMBER ? "cell " : "",
                scenario_cell_name(scenario, scenario->start).text);
    if (trace->searched > 0) {
        story_add_result(&story,
                         "It takes no throws, and is the first cell in the search's queue.");
    } else if (trace->count == 0) {
        story_add_result(&story, "There are no steps to play.");
    }
    return story;
}

/* Keeps room for a few lines, so that what is below does not jump from step to step. */
void story_build(Ui *ui, const Player *player, Rect *rect)
{
    const Moment *moment = &ui->screen->scene.moment;
    Story story = play_story(player);
    /* What a search finds is too long to stand beside the die. */
    const Story whole = story;
    if (moment->search.cell != NO_CELL) {
        story.result[0] = '\0';
    }
    const bool has_die = cases_scenario(player->cases)->puzzle->figure == FIGURE_PAWNS;
    const double indent = has_die ? DIE_SIZE + 14 : 0;
    const double height = ui_paragraph_height(ui, rect->w - indent, font_strong, story.action) +
                          ui_paragraph_height(ui, rect->w - indent, font_body, story.result);

    ui_heading(ui, rect, predict_is_asking(player) ? "Predict" : "This step");
    Rect words = rect_cut_top(rect, fmax(height, STORY_LINES * ui_line_height(font_body)));
    if (has_die) {
        ui_add(ui, (Item){.kind = ITEM_DIE,
                          .rect = {words.x, words.y + 2, DIE_SIZE, DIE_SIZE},
                          .value = moment->die,
                          .amount = moment->die_tilt});
        rect_cut_left(&words, indent);
        rect_cut_top(&words, floor((DIE_SIZE + 4 - height) / 2));
    }
    ui_paragraph(ui, &words, font_strong, INK_TEXT, ALIGN_LEFT, story.action);
    ui_paragraph(ui, &words, font_body, INK_TEXT, ALIGN_LEFT, story.result);
    if (moment->search.cell != NO_CELL) {
        words = rect_cut_top(rect, fmax(ui_paragraph_height(ui, rect->w, font_small, whole.result),
                                        FINDING_LINES * ui_line_height(font_small)));
        ui_paragraph(ui, &words, font_small, INK_TEXT, ALIGN_LEFT, whole.result);
    }
    rect_cut_top(rect, SECTION_GAP - 4);
}

static void player_build(Ui *ui, const Player *player, Rect row, int32_t pawn)
{
    const Scenario *scenario = cases_scenario(player->cases);
    const Cell cell = ui->screen->scene.moment.pawns[pawn].cell;
    ui_add(ui, (Item){.kind = ITEM_PAWN,
                      .value = pawn,
                      .rect = rect_around(rect_centre(rect_cut_left(&row, 24)), 24, 24)});
    ui_text(ui, rect_cut_right(&row, scenario->board.last > 990 ? 44 : 34), font_strong, INK_TEXT,
            ALIGN_RIGHT, scenario_cell_name(scenario, cell).text);
    rect_cut_left(&row, 10);

    Rect bar = rect_around(rect_centre(row), row.w, 8);
    ui_box(ui, bar, INK_CARD_HOVER, 4);
    bar.w *= fmin(1, (double)(cell - scenario->start) / (scenario->board.last - scenario->start));
    bar.w = bar.w > 0 ? fmax(bar.w, bar.h) : 0;
    ui_box(ui, bar, (Ink)(INK_PAWN + pawn), 4);
}

static void players_build(Ui *ui, const Player *player, Rect *rect)
{
    const int32_t count = cases_scenario(player->cases)->pawn_count;
    const int32_t columns = count > 3 || rect->h < 300 ? 2 : 1;
    const int32_t rows = (count + columns - 1) / columns;
    const double needed = HEADING_HEIGHT + rows * PLAYER_HEIGHT + SECTION_GAP;
    if (count == 1 || rect->h < needed + 60) {
        return;
    }
    ui_heading(ui, rect, "Players");
    const double width = (rect->w - PADDING * (columns - 1)) / columns;
    Rect row = {0};
    for (int32_t pawn = 0; pawn < count; pawn++) {
        row = pawn % columns == 0 ? rect_cut_top(rect, PLAYER_HEIGHT) : row;
        player_build(ui, player, rect_cut_left(&row, width), pawn);
        rect_cut_left(&row, PADDING);
    }
    rect_cut_top(rect, SECTION_GAP);
}

static void step_build(Ui *ui, const Player *player, Rect row, size_t step, double number_width)
{
    const size_t current = playhead_step(player->playback.head);
    if (ui_hotspot(ui, row, (Action){COMMAND_SEEK, (int64_t)step}) || step == current) {
        ui_box(ui, row, step == current ? INK_SELECTED : INK_CARD, RADIUS - 1);
    }
    Phrase number;
    format_into(number.text, sizeof number.text, "%" G_GINT64_FORMAT,
                step_number(cases_scenario(player->cases), step));
    Rect line = rect_inset(row, 8, 0);
    ui_text(ui, rect_cut_left(&line, number_width), font_code,
            step > current ? INK_FAINT : INK_MUTED, ALIGN_RIGHT, number.text);
    rect_cut_left(&line, 12);
    ui_text(ui, line, font_small, step > current ? INK_FAINT : INK_TEXT, ALIGN_LEFT,
            trace_story(cases_trace(player->cases), step - 1).brief);
}

void steps_build(Ui *ui, const Player *player, Rect *rect)
{
    const size_t current = playhead_step(player->playback.head);
    const size_t count =
        MIN(ui->view->hides_future ? current : SIZE_MAX, cases_trace(player->cases)->count);
    if (count == 0 || rect->h < HEADING_HEIGHT + LEAST_STEPS * STEP_HEIGHT) {
        return;
    }
    const char *noun = puzzle_step_noun(cases_scenario(player->cases)->puzzle);
    Phrase heading;
    format_into(heading.text, sizeof heading.text, "%ss", noun);
    ui_heading(ui, rect, heading.text);
    Rect rows = rect_inset(rect_cut_top(rect, rect->h), -8, 0);
    const ListView view =
        ui_list(ui, LIST_STEPS, rows, STEP_HEIGHT, count, CLAMP(current, 1, count) - 1);
    const double digits = floor(log10((double)count)) + 1;
    const double number_width = digits * ui_text_width(ui, font_code, "0") + 1;
    for (size_t i = 0; i < view.shown; i++) {
        step_build(ui, player, rect_cut_top(&rows, STEP_HEIGHT), view.first + i + 1, number_width);
    }
}

static Phrase chip_label(const Scenario *scenario, size_t move)
{
    Phrase label = {{scenario->moves[move]}};
    if (scenario->times != NULL) {
        format_into(label.text, sizeof label.text, "%d %c", scenario->times[move],
                    scenario->moves[move]);
    }
    return label;
}

static void chip_build(Ui *ui, const Player *player, Rect rect, size_t move, size_t chosen)
{
    const Trace *trace = cases_trace(player->cases);
    const size_t step = trace_step_of_move(trace, move) + 1;
    const size_t current = playhead_step(player->playback.head);
    Ink fill = step < current ? INK_CARD : INK_CARD_FAINT;
    Ink ink = step < current ? INK_TEXT : INK_MUTED;

    const bool is_editing = ui->view->panel == PANEL_EDIT;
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
    if (move == chosen) {
        ui_card(ui, rect_inset(rect, -2, -2), INK_PANEL, INK_TEXT, RADIUS + 1);
    }
    ui_box(ui, rect, fill, RADIUS - 1);
    ui_text(ui, rect, font_code, ink, ALIGN_CENTRE, chip_label(trace->scenario, move).text);
}

static void heading_build(Ui *ui, const Player *player, Rect *rect)
{
    const Trace *trace = cases_trace(player->cases);
    const size_t unused = trace->scenario->move_count - trace_moves_used(trace, trace->count);
    Phrase words;
    format_into(words.text, sizeof words.text, "%ss", trace->scenario->puzzle->moves.noun);
    const Rect rest = ui_heading(ui, rect, words.text);
    if (unused > 0 && !ui->view->hides_future) {
        format_into(words.text, sizeof words.text, "%s not needed", grouped((int64_t)unused).text);
        ui_text(ui, rest, font_hint, INK_MUTED, ALIGN_RIGHT, words.text);
    }
}

void moves_build(Ui *ui, const Player *player, Rect *rect, double most_height, size_t chosen)
{
    const Trace *trace = cases_trace(player->cases);
    const bool is_editing = ui->view->panel == PANEL_EDIT;
    const size_t used = trace_moves_used(trace, playhead_step(player->playback.head));
    const size_t count = ui->view->hides_future && !is_editing ? used : trace->scenario->move_count;
    const double pitch = CHIP_HEIGHT + CHIP_GAP;
    const double room = fmin(MOST_ROWS, floor((most_height - HEADING_HEIGHT) / pitch));
    if (room < 1 || (count == 0 && !is_editing)) {
        return;
    }
    heading_build(ui, player, rect);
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
    const size_t current = is_editing ? chosen : last_used;

    const Rect area = rect_cut_top(rect, fmin(room, (double)rows) * pitch);
    const ListView view = ui_list(ui, LIST_MOVES, area, pitch, rows, current / columns);
    for (size_t i = 0; i < view.shown * columns && view.first * columns + i < count; i++) {
        const size_t row = i / columns;
        const Rect chip = {area.x + (double)(i % columns) * width, area.y + (double)row * pitch,
                           width - CHIP_GAP, CHIP_HEIGHT};
        chip_build(ui, player, chip, view.first * columns + i, chosen);
    }
    rect_cut_top(rect, SECTION_GAP - CHIP_GAP + 2);
}

/* Sections claim their room in order of need; the step list has whatever is left. */
void play_panel_build(Ui *ui, const Player *player, Rect rect)
{
    const double height = rect.h;
    story_build(ui, player, &rect);
    answer_build(ui, player, &rect, height * 0.34);
    notes_build(ui, player, &rect);
    players_build(ui, player, &rect);
    queue_build(ui, &rect);
    moves_build(ui, player, &rect, fmax(rect.h * 0.45, fmin(rect.h, 86)), NOWHERE);
    steps_build(ui, player, &rect);
}
