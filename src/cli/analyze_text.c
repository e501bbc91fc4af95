/* Odds for a person to read. */
#include "analyze.h"
#include "serpentine/cli/message.h"
#include "serpentine/core/memory.h"

#include <math.h>
#include <stdlib.h>

enum {
    HISTOGRAM_ROWS = 20,
    BAR_COLUMNS = 36,
    LISTED_DICE = 24,
    LISTED_JUMPS = 10,
    LISTED_CELLS = 5
};

typedef struct {
    const Odds *odds;
    const Scenario *scenario;
    bool colour;
    Buffer *out;
} Page;

typedef struct {
    Cell cell;
    Quantity times;
} Ranked;

static void add_heading(const Page *page, const char *heading)
{
    buffer_add_char(page->out, '\n');
    message_add_tinted(page->out, heading, TINT_BOLD, page->colour);
    buffer_add_char(page->out, '\n');
}

static void add_figure(const Page *page, const char *label, Phrase value)
{
    buffer_printf(page->out, "  %-22s%s\n", label, value.text);
}

static void add_troubles(const Page *page)
{
    for (TroubleKind kind = 0; kind < TROUBLE_COUNT; kind++) {
        const Trouble *trouble = &page->odds->troubles[kind];
        if (trouble->cell_count > 0) {
            message_add_tinted(page->out, trouble->sentence, TINT_YELLOW, page->colour);
            buffer_add_char(page->out, '\n');
        }
    }
}

static Phrase shortest_text(const Odds *odds)
{
    if (odds->shortest == NULL) {
        return (Phrase){"none"};
    }
    Buffer dice = {0};
    for (size_t i = 0; i < odds->shortest_count && i < LISTED_DICE; i++) {
        buffer_printf(&dice, " %c", odds->shortest[i]);
    }
    Phrase phrase;
    format_into(phrase.text, sizeof phrase.text, "%s, by throwing%s%s",
                grouped((int64_t)odds->shortest_count).text, buffer_text(&dice),
                odds->shortest_count > LISTED_DICE ? " … (--json has them all)" : "");
    buffer_free(&dice);
    return phrase;
}

static void add_figures(const Page *page)
{
    const Odds *odds = page->odds;
    add_heading(page, "One pawn, counting throws");
    add_figure(page, "Chance of finishing", chance_text(odds->finish_chance));
    add_figure(page, "Mean", quantity_text(odds->mean));
    if (odds->mean.kind == QUANTITY_NONE && odds->shortest != NULL) {
        add_figure(page, "Mean if it finishes", quantity_text(odds->finished_mean));
    }
    add_figure(page, "Standard deviation", quantity_text(odds->deviation));
    add_figure(page, "Median", quantity_text(odds->median));
    add_figure(page, "Mode", quantity_text(odds->mode));
    add_figure(page, "Shortest game", shortest_text(odds));
}

static void add_bar(const Page *page, Real share)
{
    static const char *const eighths[] = {" ", "▏", "▎", "▍", "▌", "▋", "▊", "▉", "█"};
    long left = lroundl(share * BAR_COLUMNS * 8);
    Buffer bar = {0};
    for (int column = 0; column < BAR_COLUMNS; column++) {
        const long part = left < 8 ? left : 8;
        buffer_add(&bar, eighths[part]);
        left -= part;
    }
    message_add_tinted(page->out, buffer_text(&bar), TINT_CYAN, page->colour);
    buffer_free(&bar);
}

/* Names the figures that fall in a bar. */
static void add_landmarks(const Page *page, Real first, Real width)
{
    static const char *const names[] = {"mode", "median", "mean"};
    const Quantity marks[] = {page->odds->mode, page->odds->median, page->odds->mean};
    const char *lead = "  ← ";
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        const Real length = roundl(marks[i].value);
        if (marks[i].kind == QUANTITY_KNOWN && length >= first && length < first + width) {
            buffer_printf(page->out, "%s%s", lead, names[i]);
            lead = ", ";
        }
    }
}

static void add_histogram(const Page *page)
{
    const Chart chart = odds_chart(page->odds, HISTOGRAM_ROWS);
    if (chart.count == 0) {
        return;
    }
    add_heading(page, "How long a game lasts");
    for (size_t bar = 0; bar < chart.count; bar++) {
        const Real first = chart.first + (Real)bar * chart.width;
        Phrase span = real_text(first);
        if (chart.width > 1) {
            format_into(span.text, sizeof span.text, "%s-%s", real_text(first).text,
                        real_text(first + chart.width - 1).text);
        }
        const int width = chart.width < 100 ? 11 : 23;
        buffer_printf(page->out, "  %*s ", width, span.text);
        add_bar(page, chart.chances[bar] / chart.tallest);
        buffer_printf(page->out, " %7s", chance_text(chart.chances[bar]).text);
        add_landmarks(page, first, chart.width);
        buffer_add_char(page->out, '\n');
        if (bar + 1 == chart.count && chart.beyond > 0) {
            buffer_printf(page->out, "  %*s %*s %7s\n", width, "longer", BAR_COLUMNS, "",
                          chance_text(chart.beyond).text);
        }
    }
}

static void add_chance(const Page *page, const char *label, Quantity chance)
{
    add_figure(page, label,
               chance.kind == QUANTITY_KNOWN ? chance_text(chance.value) : quantity_text(chance));
}

static void add_winners(const Page *page)
{
    const Odds *odds = page->odds;
    if (odds->player_count < 2 || odds->shortest == NULL) {
        return;
    }
    add_heading(page, "Who wins, in turn order");
    for (int32_t player = 0; player < odds->player_count; player++) {
        const char name[] = {pawn_letter(player), '\0'};
        add_chance(page, name, odds->wins[player]);
    }
    if (odds->finish_chance < 1) {
        add_chance(page, "Nobody", odds->no_winner);
    }
}

/* What never ends comes first, then the most frequent, then the lowest cell. */
static int compare_ranked(const void *left, const void *right)
{
    const Ranked *a = left;
    const Ranked *b = right;
    if (a->times.kind != b->times.kind) {
        return a->times.kind == QUANTITY_NONE ? -1 : 1;
    }
    if (a->times.value != b->times.value) {
        return a->times.value > b->times.value ? -1 : 1;
    }
    return a->cell - b->cell;
}

static Phrase times_text(Quantity times)
{
    return times.kind == QUANTITY_NONE ? (Phrase){"endless"} : quantity_text(times);
}

static void add_jumps(const Page *page, Ranked *ranked)
{
    const Scenario *scenario = page->scenario;
    const CellOdds *cells = page->odds->cells;
    size_t count = 0;
    for (Cell cell = 0; cell <= scenario->board.last; cell++) {
        if (cells[cell].jump != NO_CELL) {
            ranked[count++] = (Ranked){cell, cells[cell].taken};
        }
    }
    if (count == 0) {
        return;
    }
    qsort(ranked, count, sizeof *ranked, compare_ranked);
    add_heading(page, "Snakes and ladders, by times taken in a game");
    const size_t listed = count <= 2 * (size_t)LISTED_JUMPS ? count : LISTED_JUMPS;
    for (size_t i = 0; i < listed; i++) {
        const Cell from = ranked[i].cell;
        const Cell to = cells[from].jump;
        buffer_printf(page->out, "  %11s  %-6s %s → %s\n", times_text(ranked[i].times).text,
                      to > from ? "ladder" : "snake", scenario_cell_name(scenario, from).text,
                      to > scenario->board.last ? "off the board"
                                                : scenario_cell_name(scenario, to).text);
    }
    if (listed < count) {
        buffer_printf(page->out, "  %11s  and %s more, which --json lists\n", "",
                      grouped((int64_t)(count - listed)).text);
    }
}

static void add_busiest_cells(const Page *page, Ranked *ranked)
{
    const size_t count = page->odds->cell_count;
    for (size_t cell = 0; cell < count; cell++) {
        ranked[cell] = (Ranked){(Cell)cell, page->odds->cells[cell].visits};
    }
    qsort(ranked, count, sizeof *ranked, compare_ranked);
    add_heading(page, "The busiest cells, by visits in a game");
    for (size_t i = 0; i < count && i < LISTED_CELLS; i++) {
        if (ranked[i].times.kind == QUANTITY_NONE || ranked[i].times.value > 0) {
            buffer_printf(page->out, "  %11s  cell %s\n", times_text(ranked[i].times).text,
                          scenario_cell_name(page->scenario, ranked[i].cell).text);
        }
    }
}

void analyze_add_text(const Odds *odds, const Scenario *scenario, const char *name, bool colour,
                      Buffer *out)
{
    const Page page = {.odds = odds, .scenario = scenario, .colour = colour, .out = out};
    message_add_tinted(out, name, TINT_BOLD, colour);
    if (scenario->title != NULL) {
        buffer_add(out, "  ");
        message_add_tinted(out, scenario->title, TINT_FAINT, colour);
    }
    buffer_add_char(out, '\n');
    add_troubles(&page);
    add_figures(&page);
    add_histogram(&page);
    add_winners(&page);

    Ranked *ranked = memory_new(odds->cell_count, sizeof *ranked);
    add_jumps(&page, ranked);
    add_busiest_cells(&page, ranked);
    free(ranked);
}
