#include "odds/odds_view.h"

enum {
    FIGURE_HEIGHT = 22,
    LEGEND_HEIGHT = 62,
    LEGEND_STEPS = 24,
    AXIS_HEIGHT = 18,
    KEY_HEIGHT = 20
};
enum { LEAST_CHART = 96, MOST_CHART = 200 };

static void figure_build(Ui *ui, Rect row, const char *name, Phrase value)
{
    rect_cut_right(&row, ui_text(ui, row, font_button, INK_TEXT, ALIGN_RIGHT, value.text) + 6);
    ui_text(ui, row, font_small, INK_MUTED, ALIGN_LEFT, name);
}

/* Two to a line, unless either is too long for that. */
static void figure_pair_build(Ui *ui, Rect *rect, const char *left_name, Phrase left,
                              const char *right_name, Phrase right)
{
    const double half = (rect->w - PADDING) / 2;
    const bool fits =
        ui_text_width(ui, font_small, left_name) + ui_text_width(ui, font_button, left.text) + 8 <=
            half &&
        ui_text_width(ui, font_small, right_name) + ui_text_width(ui, font_button, right.text) +
                8 <=
            half;
    Rect row = rect_cut_top(rect, FIGURE_HEIGHT);
    figure_build(ui, fits ? rect_cut_left(&row, half) : row, left_name, left);
    figure_build(ui, fits ? rect_cut_right(&row, half) : rect_cut_top(rect, FIGURE_HEIGHT),
                 right_name, right);
}

static void lengths_build(Ui *ui, Rect *rect, const Odds *odds)
{
    const Phrase shortest =
        odds->shortest == NULL ? (Phrase){"none"} : grouped((int64_t)odds->shortest_count);
    ui_heading(ui, rect, "Throws for one pawn");
    figure_pair_build(ui, rect, "Mean", quantity_text(odds->mean), "Deviation",
                      quantity_text(odds->deviation));
    figure_pair_build(ui, rect, "Median", quantity_text(odds->median), "Mode",
                      quantity_text(odds->mode));
    figure_pair_build(ui, rect, "Shortest", shortest, "Finishes", chance_text(odds->finish_chance));
    rect_cut_top(rect, 10);
}

static void trouble_build(Ui *ui, Rect *rect, const Odds *odds)
{
    for (size_t kind = 0; kind < TROUBLE_COUNT; kind++) {
        if (odds->troubles[kind].cell_count > 0 && rect->h > 80) {
            const Sentence sentence = sentence_of(odds->troubles[kind].sentence);
            const double height = ui_paragraph_height(ui, rect->w - 20, font_hint, sentence.text);
            const Rect card = rect_cut_top(rect, fmin(height + 12, rect->h));
            Rect inside = rect_inset(card, 10, 6);
            ui_box(ui, card, INK_BAD_CARD, RADIUS);
            ui_paragraph(ui, &inside, font_hint, INK_TEXT, ALIGN_LEFT, sentence.text);
            rect_cut_top(rect, 8);
        }
    }
}

static void wins_build(Ui *ui, Rect *rect, const Odds *odds)
{
    enum { ROW_HEIGHT = 28 };
    const int32_t columns = odds->player_count > 4 ? 3 : 2;
    const int32_t rows = (odds->player_count + columns - 1) / columns;
    if (odds->player_count == 1 || rect->h < HEADING_HEIGHT + rows * ROW_HEIGHT) {
        return;
    }
    ui_heading(ui, rect, "Who wins");
    Rect row = {0};
    for (int32_t pawn = 0; pawn < odds->player_count; pawn++) {
        row = pawn % columns == 0 ? rect_cut_top(rect, ROW_HEIGHT) : row;
        Rect slot = rect_cut_left(&row, (rect->w + (columns == 2 ? PADDING : 0)) / columns);
        const Quantity wins = odds->wins[pawn];
        ui_add(ui, (Item){.kind = ITEM_PAWN,
                          .value = pawn,
                          .rect = rect_around(rect_centre(rect_cut_left(&slot, 22)), 22, 22)});
        rect_cut_left(&slot, 6);
        ui_text(ui, slot, font_button, INK_TEXT, ALIGN_LEFT,
                (wins.kind == QUANTITY_KNOWN ? chance_text(wins.value) : quantity_text(wins)).text);
    }
    rect_cut_top(rect, 10);
}

/* A length that is marked on the chart, by a shape as well as a colour. */
typedef struct {
    Quantity length;
    const char *name;
    Icon icon;
    Ink ink;
} Marker;

/* One that lies beyond the chart stands at its end. */
static void marker_build(Ui *ui, Rect plot, Rect *key, const Chart *chart, const Marker *marker)
{
    if (marker->length.kind != QUANTITY_KNOWN) {
        return;
    }
    const Real bars = (marker->length.value - chart->first + 0.5L) / chart->width;
    const double x = plot.x + plot.w * clamp((double)(bars / (Real)chart->count), 0, 1);
    ui_box(ui, (Rect){x - 0.75, plot.y - 3, 1.5, plot.h + 3}, marker->ink, 0);
    ui_icon(ui, (Point){x, plot.y - 7}, 12, marker->icon, marker->ink);

    ui_icon(ui, rect_centre(rect_cut_left(key, 12)), 12, marker->icon, marker->ink);
    rect_cut_left(key, 3);
    rect_cut_left(key, ui_text(ui, *key, font_hint, INK_MUTED, ALIGN_LEFT, marker->name) + 10);
}

/* The winner's own throws, since the chart is of one pawn. */
static Quantity own_length(const Trace *trace)
{
    const size_t pawns = (size_t)trace->scenario->pawn_count;
    const size_t throws = (trace->count - trace->searched + pawns - 1) / pawns;
    return trace->outcome == OUTCOME_GOAL ? quantity_of((Real)throws)
                                          : (Quantity){QUANTITY_NONE, 0};
}

static void chart_build(Ui *ui, Rect *rect, const Odds *odds, const Trace *trace)
{
    const Chart chart = odds_chart(odds, (size_t)clamp(rect->w / 4, 2, MAX_CHART_BARS));
    if (chart.count == 0 || rect->h < LEAST_CHART) {
        return;
    }
    Rect plot = rect_cut_top(rect, fmin(rect->h - 8, MOST_CHART));
    rect_cut_top(rect, 10);
    Rect key = rect_cut_bottom(&plot, KEY_HEIGHT);
    const Rect axis = rect_cut_bottom(&plot, AXIS_HEIGHT);
    rect_cut_top(&plot, 14);

    const double pitch = plot.w / (double)chart.count;
    for (size_t bar = 0; bar < chart.count; bar++) {
        const double height = plot.h * (double)(chart.chances[bar] / chart.tallest);
        ui_box(ui,
               (Rect){plot.x + pitch * (double)bar, plot.y + plot.h - height, pitch - 1, height},
               INK_SELECTION, 0);
    }
    ui_box(ui, (Rect){plot.x, plot.y + plot.h, plot.w, 1}, INK_FAINT, 0);
    ui_text(ui, axis, font_hint, INK_MUTED, ALIGN_LEFT, real_text(chart.first).text);
    ui_text(ui, axis, font_hint, INK_MUTED, ALIGN_CENTRE, "throws");
    ui_text(ui, axis, font_hint, INK_MUTED, ALIGN_RIGHT,
            real_text(chart.first + chart.width * (Real)chart.count - 1).text);

    Phrase own;
    format_into(own.text, sizeof own.text, "this game, %s", quantity_text(own_length(trace)).text);
    const bool is_hidden = ui->view != NULL && ui->view->hides_future;
    const Marker markers[] = {
        {odds->median, "median", ICON_MARK_DOT, INK_GOOD},
        {odds->mean, "mean", ICON_MARK_DOWN, INK_WARNING},
        {is_hidden ? (Quantity){QUANTITY_NONE, 0} : own_length(trace), own.text, ICON_MARK_STOP,
         INK_TEXT},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(markers); i++) {
        marker_build(ui, plot, &key, &chart, &markers[i]);
    }
}

static void legend_build(Ui *ui, Rect rect, const Heat *heat)
{
    const Rect rest = ui_heading(ui, &rect, "Visits in a game");
    ui_text(ui, rest, font_hint, INK_MUTED, ALIGN_RIGHT, heat->is_logarithmic ? "log scale" : "");
    Rect bar = rect_cut_top(&rect, 12);
    const double width = bar.w / LEGEND_STEPS;
    for (int step = 0; step < LEGEND_STEPS; step++) {
        ui_add(ui, (Item){.kind = ITEM_HEAT,
                          .rect = rect_cut_left(&bar, width),
                          .amount = step / (LEGEND_STEPS - 1.0)});
    }
    const Rect ends = rect_cut_top(&rect, AXIS_HEIGHT + 2);
    ui_text(ui, ends, font_hint, INK_MUTED, ALIGN_LEFT, real_text(heat->coldest).text);
    ui_text(ui, ends, font_hint, INK_MUTED, ALIGN_RIGHT, real_text(heat->hottest).text);
}

void odds_figures_build(Ui *ui, Rect *rect, const Heat *heat, const Trace *trace)
{
    const Odds *odds = &heat->odds;
    const double for_wins = odds->player_count > 1
                                ? HEADING_HEIGHT + 28 * fmin(3, ceil(odds->player_count / 2.0)) + 10
                                : 0;
    lengths_build(ui, rect, odds);
    rect->h -= LEGEND_HEIGHT;
    trouble_build(ui, rect, odds);
    const double reserved = rect->h - for_wins >= LEAST_CHART ? for_wins : 0;
    rect->h -= reserved;
    chart_build(ui, rect, odds, trace);
    rect->h += reserved;
    wins_build(ui, rect, odds);
    rect->h += LEGEND_HEIGHT;
    legend_build(ui, rect_cut_top(rect, LEGEND_HEIGHT), heat);
}

void odds_summary_build(Ui *ui, Rect rect, const Heat *heat)
{
    const Odds *odds = &heat->odds;
    figure_build(ui, rect_cut_top(&rect, FIGURE_HEIGHT), "Mean throws to finish",
                 quantity_text(odds->mean));
    if (rect.h >= FIGURE_HEIGHT) {
        figure_build(ui, rect_cut_top(&rect, FIGURE_HEIGHT), "Chance of finishing",
                     chance_text(odds->finish_chance));
    }
}

void odds_describe_cell(const Heat *heat, Cell cell, GString *out)
{
    const CellOdds *figures = &heat->odds.cells[cell];
    if (figures->visits.kind == QUANTITY_NONE) {
        g_string_append(out, "A pawn that gets here comes back for ever\n");
        return;
    }
    g_string_append_printf(out, "Visits in a game: %s\n", quantity_text(figures->visits).text);
    if (figures->jump != NO_CELL) {
        g_string_append_printf(out, "Times its jump is taken: %s\n",
                               quantity_text(figures->taken).text);
    }
}

void odds_describe_jump(const Heat *heat, const Scenario *scenario, Cell from, GString *out)
{
    const CellOdds *figures = &heat->odds.cells[from];
    g_string_append_printf(
        out, "Times the %s from %s is taken: %s\n", figures->jump > from ? "ladder" : "snake",
        scenario_cell_name(scenario, from).text,
        figures->taken.kind == QUANTITY_NONE ? "no end of them"
                                             : quantity_text(figures->taken).text);
}

void odds_panel_build(Ui *ui, const OddsView *odds, Rect rect)
{
    Diagnostic refusal = cases_document(odds->cases)->loaded.error;
    if (odds->heat != NULL) {
        ui_button(ui, rect_cut_bottom(&rect, BUTTON_HEIGHT),
                  word_button(COMMAND_PLAY_SHORTEST, "Play the shortest game"));
        rect_cut_bottom(&rect, 4);
        odds_figures_build(ui, &rect, odds->heat, cases_trace(odds->cases));
        if (rect.h > 120) {
            rect_cut_top(&rect, 4);
            story_build(ui, odds->player, &rect);
        }
    } else if (case_is_playable(&cases_document(odds->cases)->loaded) &&
               odds_can_analyse(cases_scenario(odds->cases), &refusal)) {
        ui_heading(ui, &rect, "Odds");
        ui_paragraph(ui, &rect, font_body, INK_MUTED, ALIGN_LEFT, "Working them out…");
    } else {
        ui_heading(ui, &rect, "No odds");
        ui_paragraph(ui, &rect, font_body, INK_TEXT, ALIGN_LEFT, sentence_of(refusal.message).text);
        ui_paragraph(ui, &rect, font_small, INK_MUTED, ALIGN_LEFT, sentence_of(refusal.hint).text);
    }
}
