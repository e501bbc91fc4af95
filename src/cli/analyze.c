/* serpentine analyze: the odds of each case's board, for a person or for a program to read. */
#include "case_stream.h"
#include "subcommands.h"

#include "serpentine/odds/odds.h"

#include <float.h>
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
    GString *out;
} OddsPrinter;

typedef struct {
    Cell cell;
    Quantity times;
} Ranked;

/* ---- Text ---- */

static void add_heading(const OddsPrinter *printer, const char *heading)
{
    g_string_append_c(printer->out, '\n');
    message_add_tinted(printer->out, heading, TINT_BOLD, printer->colour);
    g_string_append_c(printer->out, '\n');
}

static void add_figure(const OddsPrinter *printer, const char *label, Phrase value)
{
    g_string_append_printf(printer->out, "  %-22s%s\n", label, value.text);
}

static void add_troubles(const OddsPrinter *printer)
{
    for (TroubleKind kind = 0; kind < TROUBLE_COUNT; kind++) {
        const Trouble *trouble = &printer->odds->troubles[kind];
        if (trouble->cell_count > 0) {
            message_add_tinted(printer->out, trouble->sentence, TINT_YELLOW, printer->colour);
            g_string_append_c(printer->out, '\n');
        }
    }
}

static Phrase shortest_text(const Odds *odds)
{
    if (odds->shortest == NULL) {
        return (Phrase){"none"};
    }
    g_autoptr(GString) dice = g_string_new(NULL);
    for (size_t i = 0; i < odds->shortest_count && i < LISTED_DICE; i++) {
        g_string_append_printf(dice, " %c", odds->shortest[i]);
    }
    Phrase phrase;
    format_into(phrase.text, sizeof phrase.text, "%s, by throwing%s%s",
                grouped((int64_t)odds->shortest_count).text, dice->str,
                odds->shortest_count > LISTED_DICE ? " … (--json has them all)" : "");
    return phrase;
}

static void add_figures(const OddsPrinter *printer)
{
    const Odds *odds = printer->odds;
    add_heading(printer, "One pawn, counting throws");
    add_figure(printer, "Chance of finishing", chance_text(odds->finish_chance));
    add_figure(printer, "Mean", quantity_text(odds->mean));
    if (odds->mean.kind == QUANTITY_NONE && odds->shortest != NULL) {
        add_figure(printer, "Mean if it finishes", quantity_text(odds->finished_mean));
    }
    add_figure(printer, "Standard deviation", quantity_text(odds->deviation));
    add_figure(printer, "Median", quantity_text(odds->median));
    add_figure(printer, "Mode", quantity_text(odds->mode));
    add_figure(printer, "Shortest game", shortest_text(odds));
}

static void add_bar(const OddsPrinter *printer, Real share)
{
    static const char *const eighths[] = {" ", "▏", "▎", "▍", "▌", "▋", "▊", "▉", "█"};
    long left = lroundl(share * BAR_COLUMNS * 8);
    g_autoptr(GString) bar = g_string_new(NULL);
    for (int column = 0; column < BAR_COLUMNS; column++) {
        const long part = left < 8 ? left : 8;
        g_string_append(bar, eighths[part]);
        left -= part;
    }
    message_add_tinted(printer->out, bar->str, TINT_CYAN, printer->colour);
}

/* Names the figures that fall in a bar. */
static void add_landmarks(const OddsPrinter *printer, Real first, Real width)
{
    static const char *const names[] = {"mode", "median", "mean"};
    const Quantity marks[] = {printer->odds->mode, printer->odds->median, printer->odds->mean};
    const char *lead = "  ← ";
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++) {
        const Real length = roundl(marks[i].value);
        if (marks[i].kind == QUANTITY_KNOWN && length >= first && length < first + width) {
            g_string_append_printf(printer->out, "%s%s", lead, names[i]);
            lead = ", ";
        }
    }
}

static void add_histogram(const OddsPrinter *printer)
{
    const Chart chart = odds_chart(printer->odds, HISTOGRAM_ROWS);
    if (chart.count == 0) {
        return;
    }
    add_heading(printer, "How long a game lasts");
    for (size_t bar = 0; bar < chart.count; bar++) {
        const Real first = chart.first + (Real)bar * chart.width;
        Phrase span = real_text(first);
        if (chart.width > 1) {
            format_into(span.text, sizeof span.text, "%s-%s", real_text(first).text,
                        real_text(first + chart.width - 1).text);
        }
        const int width = chart.width < 100 ? 11 : 23;
        g_string_append_printf(printer->out, "  %*s ", width, span.text);
        add_bar(printer, chart.chances[bar] / chart.tallest);
        g_string_append_printf(printer->out, " %7s", chance_text(chart.chances[bar]).text);
        add_landmarks(printer, first, chart.width);
        g_string_append_c(printer->out, '\n');
        if (bar + 1 == chart.count && chart.beyond > 0) {
            g_string_append_printf(printer->out, "  %*s %*s %7s\n", width, "longer", BAR_COLUMNS,
                                   "", chance_text(chart.beyond).text);
        }
    }
}

static void add_chance(const OddsPrinter *printer, const char *label, Quantity chance)
{
    add_figure(printer, label,
               chance.kind == QUANTITY_KNOWN ? chance_text(chance.value) : quantity_text(chance));
}

static void add_winners(const OddsPrinter *printer)
{
    const Odds *odds = printer->odds;
    if (odds->player_count < 2 || odds->shortest == NULL) {
        return;
    }
    add_heading(printer, "Who wins, in turn order");
    for (int32_t player = 0; player < odds->player_count; player++) {
        const char name[] = {pawn_letter(player), '\0'};
        add_chance(printer, name, odds->wins[player]);
    }
    if (odds->finish_chance < 1) {
        add_chance(printer, "Nobody", odds->no_winner);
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

static void add_jumps(const OddsPrinter *printer, Ranked *ranked)
{
    const Scenario *scenario = printer->scenario;
    const CellOdds *cells = printer->odds->cells;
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
    add_heading(printer, "Snakes and ladders, by times taken in a game");
    const size_t listed = count <= 2 * (size_t)LISTED_JUMPS ? count : LISTED_JUMPS;
    for (size_t i = 0; i < listed; i++) {
        const Cell from = ranked[i].cell;
        const Cell to = cells[from].jump;
        g_string_append_printf(
            printer->out, "  %11s  %-6s %s → %s\n", times_text(ranked[i].times).text,
            to > from ? "ladder" : "snake", scenario_cell_name(scenario, from).text,
            to > scenario->board.last ? "off the board" : scenario_cell_name(scenario, to).text);
    }
    if (listed < count) {
        g_string_append_printf(printer->out, "  %11s  and %s more, which --json lists\n", "",
                               grouped((int64_t)(count - listed)).text);
    }
}

static void add_busiest_cells(const OddsPrinter *printer, Ranked *ranked)
{
    const size_t count = printer->odds->cell_count;
    for (size_t cell = 0; cell < count; cell++) {
        ranked[cell] = (Ranked){(Cell)cell, printer->odds->cells[cell].visits};
    }
    qsort(ranked, count, sizeof *ranked, compare_ranked);
    add_heading(printer, "The busiest cells, by visits in a game");
    for (size_t i = 0; i < count && i < LISTED_CELLS; i++) {
        if (ranked[i].times.kind == QUANTITY_NONE || ranked[i].times.value > 0) {
            g_string_append_printf(printer->out, "  %11s  cell %s\n",
                                   times_text(ranked[i].times).text,
                                   scenario_cell_name(printer->scenario, ranked[i].cell).text);
        }
    }
}

static void add_odds_text(const Odds *odds, const Scenario *scenario, const char *name, bool colour,
                          GString *out)
{
    const OddsPrinter printer = {.odds = odds, .scenario = scenario, .colour = colour, .out = out};
    message_add_tinted(out, name, TINT_BOLD, colour);
    if (scenario->title != NULL) {
        g_string_append(out, "  ");
        message_add_tinted(out, scenario->title, TINT_FAINT, colour);
    }
    g_string_append_c(out, '\n');
    add_troubles(&printer);
    add_figures(&printer);
    add_histogram(&printer);
    add_winners(&printer);

    g_autofree Ranked *ranked = g_new(Ranked, odds->cell_count);
    add_jumps(&printer, ranked);
    add_busiest_cells(&printer, ranked);
}

/* ---- JSON ---- */

typedef struct {
    const char *key;
    Quantity quantity;
} NamedQuantity;

static const char *const trouble_names[TROUBLE_COUNT] = {
    [TROUBLE_NO_FINISH] = "no_finish", [TROUBLE_TRAP] = "trap", [TROUBLE_LOOP] = "loop"};

/* Most readers of JSON would take such a number for infinity. */
static bool is_too_large(Quantity quantity)
{
    return quantity.value > DBL_MAX;
}

static json_t *quantity_json(Quantity quantity)
{
    const bool is_number = quantity.kind == QUANTITY_KNOWN && !is_too_large(quantity);
    return is_number ? number_to_json((double)quantity.value) : json_null();
}

/* Tells the nulls that stand for something from those that stand for nothing. */
static void explain_nulls(json_t *json, const NamedQuantity *figures, size_t count,
                          const Odds *odds)
{
    json_t *out_of_reach = json_array();
    json_t *too_large = json_object();
    for (const NamedQuantity *figure = figures; figure < figures + count; figure++) {
        if (figure->quantity.kind == QUANTITY_OUT_OF_REACH) {
            json_array_append_new(out_of_reach, json_string(figure->key));
        }
        if (is_too_large(figure->quantity)) {
            g_autofree char *digits = g_strdup_printf("%.14Le", figure->quantity.value);
            json_object_set_new(too_large, figure->key, json_string(digits));
        }
    }
    if (odds->wins[0].kind == QUANTITY_OUT_OF_REACH) {
        json_array_append_new(out_of_reach, json_string("win_probability"));
    }
    json_object_set_new(json, "out_of_reach", out_of_reach);
    json_object_set_new(json, "too_large", too_large);
}

static json_t *wins_json(const Odds *odds)
{
    json_t *wins = json_array();
    for (int32_t player = 0; player < odds->player_count; player++) {
        json_array_append_new(wins, quantity_json(odds->wins[player]));
    }
    return wins;
}

static json_t *shortest_json(const Odds *odds)
{
    if (odds->shortest == NULL) {
        return json_null();
    }
    json_t *dice = json_array();
    for (size_t i = 0; i < odds->shortest_count; i++) {
        json_array_append_new(dice, json_integer(move_pips(odds->shortest[i])));
    }
    return json_pack("{sI so}", "throws", (json_int_t)odds->shortest_count, "dice", dice);
}

/* A number, or [row, column], as the puzzle counts. A place beyond the board is null. */
static json_t *cell_json(const Scenario *scenario, Cell cell)
{
    const CellNaming naming = scenario->puzzle->naming;
    if (cell > scenario->board.last) {
        return json_null();
    }
    if (naming == CELLS_BY_NUMBER) {
        return json_integer(cell);
    }
    const Spot spot = board_spot(&scenario->board, cell);
    const int32_t origin = naming == CELLS_FROM_ONE ? 1 : 0;
    return json_pack("[ii]", spot.row + origin, spot.col + origin);
}

static json_t *troubles_json(const Odds *odds, const Scenario *scenario)
{
    json_t *troubles = json_array();
    for (TroubleKind kind = 0; kind < TROUBLE_COUNT; kind++) {
        const Trouble *trouble = &odds->troubles[kind];
        if (trouble->cell_count == 0) {
            continue;
        }
        json_t *cells = json_array();
        for (size_t i = 0; i < trouble->cell_count; i++) {
            json_array_append_new(cells, cell_json(scenario, trouble->cells[i]));
        }
        json_array_append_new(troubles,
                              json_pack("{ss so so so}", "kind", trouble_names[kind], "probability",
                                        quantity_json(quantity_of(trouble->chance)), "cells", cells,
                                        "text", text_to_json(trouble->sentence)));
    }
    return troubles;
}

static json_t *visits_json(const Odds *odds, const Scenario *scenario)
{
    const Board *board = &scenario->board;
    json_t *visits = json_array();
    if (scenario->puzzle->naming == CELLS_BY_NUMBER) {
        for (Cell cell = 0; cell <= board->last; cell++) {
            json_array_append_new(visits, quantity_json(odds->cells[cell].visits));
        }
        return visits;
    }
    for (int32_t row = 0; row < board->rows; row++) {
        json_t *line = json_array();
        for (Spot spot = {row, 0}; board_has(board, spot); spot.col++) {
            json_array_append_new(line, quantity_json(odds->cells[board_cell(board, spot)].visits));
        }
        json_array_append_new(visits, line);
    }
    return visits;
}

static json_t *jumps_json(const Odds *odds, const Scenario *scenario)
{
    json_t *jumps = json_array();
    for (Cell cell = 0; cell <= scenario->board.last; cell++) {
        const CellOdds *own = &odds->cells[cell];
        if (own->jump != NO_CELL) {
            json_array_append_new(jumps, json_pack("{ss so so so}", "kind",
                                                   own->jump > cell ? "ladder" : "snake", "from",
                                                   cell_json(scenario, cell), "to",
                                                   cell_json(scenario, own->jump), "taken",
                                                   quantity_json(own->taken)));
        }
    }
    return jumps;
}

static json_t *odds_json(const Odds *odds, const Scenario *scenario)
{
    const NamedQuantity figures[] = {
        {"mean", odds->mean},
        {"stddev", odds->deviation},
        {"median", odds->median},
        {"mode", odds->mode},
        {"mean_if_finished", odds->finished_mean},
        {"finish_probability", quantity_of(odds->finish_chance)},
        {"no_winner_probability", odds->no_winner},
    };
    json_t *json = json_pack("{ss}", "puzzle", scenario->puzzle->id);
    for (size_t i = 0; i < G_N_ELEMENTS(figures); i++) {
        json_object_set_new(json, figures[i].key, quantity_json(figures[i].quantity));
    }
    json_object_set_new(json, "win_probability", wins_json(odds));
    json_object_set_new(json, "shortest", shortest_json(odds));
    explain_nulls(json, figures, G_N_ELEMENTS(figures), odds);
    json_object_set_new(json, "troubles", troubles_json(odds, scenario));
    json_object_set_new(json, "visits", visits_json(odds, scenario));
    json_object_set_new(json, "jumps", jumps_json(odds, scenario));
    return json;
}

/* ---- The command ---- */

/* Notes on how the text was read point into it. Those without a place come from playing the file's
 * throws, which the odds ignore. */
static void print_reading_notes(const NamedCase *named, Console *console)
{
    for (size_t i = 0; i < named->loaded.notes.count; i++) {
        const Diagnostic *note = &named->loaded.notes.items[i];
        if (note->line > 0) {
            console_note(console, named_case_label(named, note), note);
        }
    }
}

static void print_odds(const NamedCase *named, bool json, Console *console)
{
    const Scenario *scenario = &named->loaded.scenario;
    Odds odds;
    odds_init(&odds, scenario, NULL);
    if (json) {
        json_line_add(console->out, odds_json(&odds, scenario));
    } else {
        add_odds_text(&odds, scenario, named->name, console->colour, console->out);
    }
    console_send(console);
    odds_free(&odds);
}

ExitCode analyze_execute(const Invocation *invocation, Console *console)
{
    CaseStream stream = case_stream_open(invocation->paths[0], invocation, console);
    ExitCode code = EXIT_DONE;
    const char *gap = "";
    for (NamedCase named; console->failure == 0 && case_stream_next(&stream, &named);
         named_case_free(&named)) {
        Case *loaded = &named.loaded;
        print_reading_notes(&named, console);
        if (case_is_playable(loaded) && odds_can_analyse(&loaded->scenario, &loaded->error)) {
            g_string_append(console->out, gap);
            print_odds(&named, invocation->json, console);
            gap = invocation->json ? "" : "\n";
        } else {
            console_error(console, named_case_label(&named, &loaded->error), &loaded->error);
            code = EXIT_BAD;
        }
    }
    case_stream_close(&stream);
    return code;
}
