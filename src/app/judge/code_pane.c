/* The code beside the board: the user's own with its recording, or else the puzzle's pseudocode. */
#include "judge/judge.h"

enum { MARGIN = 12, CARD_PADDING = 10, SCROLLBAR_ROOM = 10 };

static bool shows_source(const Judge *judge)
{
    return judge->is_file && judge->puzzle == cases_scenario(judge->cases)->puzzle;
}

static size_t shown_step(const Judge *judge)
{
    return playhead_step(judge->player->playback.head);
}

/* Without variables to tie them to the board, its lines have a playhead of their own. */
static bool steps_by_line(const Judge *judge)
{
    return judge->recording.runs != NULL && judge->recording.steps == NULL;
}

/* ---- What it shows ---- */

static Phrase heading_of(const Judge *judge)
{
    const Recording *recording = &judge->recording;
    const Scenario *scenario = cases_scenario(judge->cases);
    const size_t step = shown_step(judge);
    const Span runs = recording_step(recording, step);
    const bool reaches_back =
        step == recording->fault && runs.begin == recording_step(recording, step - 1).begin;
    Phrase words = {""};
    if (steps_by_line(judge)) {
        format_into(words.text, sizeof words.text, "%s of the %s that ran",
                    grouped((int64_t)judge->shown_run + 1).text,
                    counted(recording->runs->len, "line").text);
    } else if (recording->steps != NULL && step == 0) {
        words = (Phrase){"lines that ran at the start"};
    } else if (recording->steps != NULL) {
        format_into(words.text, sizeof words.text, "%s %s %lld",
                    span_length(runs) == 0 ? "no line ran in"
                    : reaches_back         ? "lines that led to"
                                           : "lines that ran in",
                    puzzle_step_noun(scenario->puzzle), (long long)step_number(scenario, step));
    }
    return words;
}

static void source_build(Ui *ui, const Judge *judge, Rect rect, double font_size)
{
    const Recording *recording = &judge->recording;
    const Span runs = steps_by_line(judge) ? (Span){judge->shown_run, judge->shown_run + 1}
                                           : recording_step(recording, shown_step(judge));
    const size_t count = g_strv_length(judge->source);
    g_autofree const char **values =
        recording->runs == NULL ? NULL : recording_lines(recording, runs, count);
    g_autofree const char **earlier =
        steps_by_line(judge) ? recording_lines(recording, (Span){0, runs.begin}, count) : NULL;
    const CodeLine *crash = ui->view->hides_future ? NULL : judge->report.line;
    const Code code = {
        (const char *const *)judge->source, values,    earlier,       judge->widest_values,
        crash == NULL ? 0 : crash->number,  INK_GHOST, INK_GHOST_CARD};
    ui_code(ui, rect, &code, font_size);
}

/* Cuts a card off the bottom of `rect`, with what the recording has found, or why there is none. */
static void findings_build(Ui *ui, const Judge *judge, Rect *rect)
{
    const Recording *recording = &judge->recording;
    const char *note =
        task_is_running(ui->view, TASK_RECORD) ? "Recording its lines…" : recording->note;
    if (note == NULL || ui->view->hides_future) {
        return;
    }
    g_autoptr(GString) variables = g_string_new(recording->variables);
    /* A pair's brackets set it off already, but a lone name could be read as a word. */
    g_string_replace(variables, "`", strstr(variables->str, "(`") != NULL ? "" : "'", 0);
    const double buttons = steps_by_line(judge) ? 2 * (BUTTON_HEIGHT + 6) : 0;
    const double width = rect->w - 2 * (MARGIN + CARD_PADDING) - buttons;
    const double height = fmax(ui_paragraph_height(ui, width, font_button, variables->str) +
                                   ui_paragraph_height(ui, width, font_small, note),
                               buttons > 0 ? BUTTON_HEIGHT : 0);
    const Rect card = rect_inset(rect_cut_bottom(rect, height + 2 * (MARGIN + CARD_PADDING) + 0.01),
                                 MARGIN, MARGIN);
    ui_box(ui, card, INK_CARD, RADIUS + 1);
    Rect inside = rect_inset(card, CARD_PADDING, CARD_PADDING);
    if (buttons > 0) {
        Rect row = rect_cut_right(&inside, buttons);
        ui_button_right(ui, &row, icon_button(COMMAND_NEXT_LINE, ICON_DOWN, BUTTON_BARE));
        ui_button_right(ui, &row, icon_button(COMMAND_PREVIOUS_LINE, ICON_UP, BUTTON_BARE));
    }
    ui_paragraph(ui, &inside, font_button, INK_TEXT, ALIGN_LEFT, variables->str);
    ui_paragraph(ui, &inside, font_small, INK_MUTED, ALIGN_LEFT, note);
}

void code_pane_build(Ui *ui, const Judge *judge, Rect rect, double font_size)
{
    if (predict_is_asking(judge->player)) {
        ui_text(ui, rect, font_small, INK_MUTED, ALIGN_CENTRE, "Hidden until the step is played");
        return;
    }
    Rect top = rect_inset(rect_cut_top(&rect, HEADING_HEIGHT + 6), MARGIN + 8, 0);
    rect_cut_top(&top, 6);
    ui_text(ui, ui_heading(ui, &top, shows_source(judge) ? "Your code" : "The solver"), font_hint,
            INK_MUTED, ALIGN_RIGHT, shows_source(judge) ? heading_of(judge).text : "");
    findings_build(ui, judge, &rect);
    rect_cut_right(&rect, SCROLLBAR_ROOM);
    if (!shows_source(judge)) {
        ui_pseudocode(ui, rect, cases_trace(judge->cases), shown_step(judge), font_size + 2);
    } else if (judge->source != NULL) {
        source_build(ui, judge, rect, font_size);
    }
}

/* ---- What it does ---- */

/* `place` is a step, or one run of a line if those are stepped through. */
static bool runs_line(const Judge *judge, size_t place, size_t line)
{
    if (!shows_source(judge)) {
        return trace_pseudocode(cases_trace(judge->cases), place).lines[line - 1].runs;
    }
    const Span runs =
        steps_by_line(judge) ? (Span){place, place + 1} : recording_step(&judge->recording, place);
    for (size_t i = runs.begin; i < runs.end; i++) {
        if (g_array_index(judge->recording.runs, LineRun, i).line == line) {
            return true;
        }
    }
    return false;
}

/* After the last place that runs it comes the first again. */
static void go_to_line(Judge *judge, size_t line)
{
    const Trace *trace = cases_trace(judge->cases);
    const bool is_by_line = shows_source(judge) && steps_by_line(judge);
    const size_t places = is_by_line ? judge->recording.runs->len : trace_length(trace) + 1;
    const size_t now = is_by_line ? judge->shown_run : shown_step(judge);
    for (size_t ahead = 1; ahead <= places; ahead++) {
        const size_t place = (now + ahead) % places;
        if (!runs_line(judge, place, line)) {
            continue;
        }
        if (is_by_line) {
            judge->shown_run = place;
        } else {
            playback_seek(&judge->player->playback, trace, place);
        }
        return;
    }
    view_toast(judge->view, "No step of this case runs line %zu", line);
}

bool code_pane_allows(const Judge *judge, Command command)
{
    switch (command) {
    case COMMAND_NEXT_LINE:
        return steps_by_line(judge) && judge->shown_run + 1 < judge->recording.runs->len;
    case COMMAND_PREVIOUS_LINE:
        return steps_by_line(judge) && judge->shown_run > 0;
    case COMMAND_GO_TO_LINE:
        return !shows_source(judge) || judge->recording.runs != NULL;
    default:
        return true;
    }
}

void code_pane_run(Judge *judge, Action action)
{
    if (action.command == COMMAND_GO_TO_LINE) {
        go_to_line(judge, (size_t)action.value);
    } else if (action.command == COMMAND_NEXT_LINE || action.command == COMMAND_PREVIOUS_LINE) {
        judge->shown_run += (size_t)action.value;
        judge->view->scrolls[LIST_CODE].is_pinned = false;
    }
}
