/* The side panel: the current step in words, the players, and the list of steps. */
#include "view.h"

enum { DIE_SIZE = 52, STORY_LINES = 3, PLAYER_HEIGHT = 30, STEP_HEIGHT = 26, LEAST_STEPS = 2 };

Story story_at(const Trace *trace, Playhead playhead)
{
    const size_t step = playhead_step(playhead);
    if (step > 0) {
        return trace_story(trace, step - 1);
    }
    const Scenario *scenario = trace->scenario;
    Story story = {0};
    format_into(story.action, sizeof story.action, "The game starts on %s%s.",
                scenario->puzzle->naming == CELLS_BY_NUMBER ? "cell " : "",
                scenario_cell_name(scenario, scenario->start).text);
    if (trace->count == 0) {
        story_add_result(&story, "There are no steps to play.");
    }
    return story;
}

/* Keeps room for a few lines, so that what is below does not jump from step to step. */
void story_build(Ui *ui, Rect *rect)
{
    const Moment *moment = &ui->screen->scene.moment;
    const Story story = story_at(app_trace(ui->app), ui->app->playback.head);
    const bool has_die = app_scenario(ui->app)->puzzle->figure == FIGURE_PAWNS;
    const double indent = has_die ? DIE_SIZE + 14 : 0;
    const double height = ui_paragraph_height(ui, rect->w - indent, font_strong, story.action) +
                          ui_paragraph_height(ui, rect->w - indent, font_body, story.result);

    ui_heading(ui, rect, "This step");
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
    rect_cut_top(rect, SECTION_GAP - 4);
}

static void player_build(Ui *ui, Rect row, int32_t pawn)
{
    const Scenario *scenario = app_scenario(ui->app);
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

static void players_build(Ui *ui, Rect *rect)
{
    const int32_t count = app_scenario(ui->app)->pawn_count;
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
        player_build(ui, rect_cut_left(&row, width), pawn);
        rect_cut_left(&row, PADDING);
    }
    rect_cut_top(rect, SECTION_GAP);
}

static void step_build(Ui *ui, Rect row, size_t step, double number_width)
{
    const size_t current = playhead_step(ui->app->playback.head);
    if (ui_hotspot(ui, row, (Action){COMMAND_SEEK, (int64_t)step}) || step == current) {
        ui_box(ui, row, step == current ? INK_SELECTED : INK_CARD, RADIUS - 1);
    }
    Phrase number;
    format_into(number.text, sizeof number.text, "%zu", step);
    Rect line = rect_inset(row, 8, 0);
    ui_text(ui, rect_cut_left(&line, number_width), font_code,
            step > current ? INK_FAINT : INK_MUTED, ALIGN_RIGHT, number.text);
    rect_cut_left(&line, 12);
    ui_text(ui, line, font_small, step > current ? INK_FAINT : INK_TEXT, ALIGN_LEFT,
            trace_story(app_trace(ui->app), step - 1).brief);
}

void steps_build(Ui *ui, Rect *rect)
{
    const size_t current = playhead_step(ui->app->playback.head);
    const size_t count = ui->app->hides_future ? current : app_trace(ui->app)->count;
    if (count == 0 || rect->h < HEADING_HEIGHT + LEAST_STEPS * STEP_HEIGHT) {
        return;
    }
    ui_heading(ui, rect, "Steps");
    Rect rows = rect_inset(rect_cut_top(rect, rect->h), -8, 0);
    const ListView view =
        ui_list(ui, LIST_STEPS, rows, STEP_HEIGHT, count, current > 0 ? current - 1 : 0);
    const double digits = floor(log10((double)count)) + 1;
    const double number_width = digits * ui_text_width(ui, font_code, "0") + 1;
    for (size_t i = 0; i < view.shown; i++) {
        step_build(ui, rect_cut_top(&rows, STEP_HEIGHT), view.first + i + 1, number_width);
    }
}

/* Sections claim their room in order of need; the step list has whatever is left. */
static void play_panel_build(Ui *ui, Rect rect)
{
    const double height = rect.h;
    story_build(ui, &rect);
    answer_build(ui, &rect, height * 0.34);
    notes_build(ui, &rect);
    players_build(ui, &rect);
    moves_build(ui, &rect, fmax(rect.h * 0.45, fmin(rect.h, 86)));
    steps_build(ui, &rect);
}

void side_build(Ui *ui, Rect rect)
{
    ui_box(ui, rect_cut_left(&rect, 1), INK_LINE, 0);
    ui_box(ui, rect, INK_PANEL, 0);
    const Rect inside = rect_inset(rect, PADDING, PADDING - 2);
    if (ui->app->panel == PANEL_EDIT) {
        edit_panel_build(ui, inside);
    } else if (ui->app->panel == PANEL_JUDGE) {
        judge_panel_build(ui, inside);
    } else if (ui->app->shows_odds) {
        odds_panel_build(ui, inside);
    } else {
        play_panel_build(ui, inside);
    }
}
