/* Odds for a program to read. */
#include "analyze.h"
#include "serpentine/core/memory.h"

#include <float.h>

typedef struct {
    const char *key;
    Quantity quantity;
} Named;

static const char *const trouble_names[TROUBLE_COUNT] = {
    [TROUBLE_NO_FINISH] = "no_finish", [TROUBLE_TRAP] = "trap", [TROUBLE_LOOP] = "loop"};

/* Most readers of JSON would take such a number for infinity. */
static bool is_too_large(Quantity quantity)
{
    return quantity.value > DBL_MAX;
}

static void add_quantity(Json *json, const char *key, Quantity quantity)
{
    if (quantity.kind == QUANTITY_KNOWN && !is_too_large(quantity)) {
        json_number(json, key, (double)quantity.value);
    } else {
        json_null(json, key);
    }
}

/* Tells the nulls that stand for something from those that stand for nothing. */
static void explain_nulls(Json *json, const Named *figures, size_t count, const Odds *odds)
{
    json_begin_array(json, "out_of_reach");
    for (size_t i = 0; i < count; i++) {
        if (figures[i].quantity.kind == QUANTITY_OUT_OF_REACH) {
            json_string(json, NULL, figures[i].key);
        }
    }
    if (odds->wins[0].kind == QUANTITY_OUT_OF_REACH) {
        json_string(json, NULL, "win_probability");
    }
    json_end_array(json);

    json_begin_object(json, "too_large");
    for (size_t i = 0; i < count; i++) {
        if (is_too_large(figures[i].quantity)) {
            Phrase digits;
            format_into(digits.text, sizeof digits.text, "%.14Le", figures[i].quantity.value);
            json_string(json, figures[i].key, digits.text);
        }
    }
    json_end_object(json);
}

static void add_shortest(Json *json, const Odds *odds)
{
    if (odds->shortest == NULL) {
        json_null(json, "shortest");
        return;
    }
    json_begin_object(json, "shortest");
    json_integer(json, "throws", (int64_t)odds->shortest_count);
    json_begin_array(json, "dice");
    for (size_t i = 0; i < odds->shortest_count; i++) {
        json_integer(json, NULL, move_pips(odds->shortest[i]));
    }
    json_end_array(json);
    json_end_object(json);
}

/* A number, or [row, column], as the puzzle counts. A place beyond the board is null. */
static void add_cell(Json *json, const char *key, const Scenario *scenario, Cell cell)
{
    const CellNaming naming = scenario->puzzle->naming;
    if (cell > scenario->board.last) {
        json_null(json, key);
    } else if (naming == CELLS_BY_NUMBER) {
        json_integer(json, key, cell);
    } else {
        const Spot spot = board_spot(&scenario->board, cell);
        const int32_t origin = naming == CELLS_FROM_ONE ? 1 : 0;
        json_begin_array(json, key);
        json_integer(json, NULL, spot.row + origin);
        json_integer(json, NULL, spot.col + origin);
        json_end_array(json);
    }
}

static void add_troubles(Json *json, const Odds *odds, const Scenario *scenario)
{
    json_begin_array(json, "troubles");
    for (TroubleKind kind = 0; kind < TROUBLE_COUNT; kind++) {
        const Trouble *trouble = &odds->troubles[kind];
        if (trouble->cell_count == 0) {
            continue;
        }
        json_begin_object(json, NULL);
        json_string(json, "kind", trouble_names[kind]);
        add_quantity(json, "probability", quantity_of(trouble->chance));
        json_begin_array(json, "cells");
        for (size_t i = 0; i < trouble->cell_count; i++) {
            add_cell(json, NULL, scenario, trouble->cells[i]);
        }
        json_end_array(json);
        json_string(json, "text", trouble->sentence);
        json_end_object(json);
    }
    json_end_array(json);
}

static void add_visits(Json *json, const Odds *odds, const Scenario *scenario)
{
    const Board *board = &scenario->board;
    json_begin_array(json, "visits");
    if (scenario->puzzle->naming == CELLS_BY_NUMBER) {
        for (Cell cell = 0; cell <= board->last; cell++) {
            add_quantity(json, NULL, odds->cells[cell].visits);
        }
    } else {
        for (int32_t row = 0; row < board->rows; row++) {
            json_begin_array(json, NULL);
            for (Spot spot = {row, 0}; board_has(board, spot); spot.col++) {
                add_quantity(json, NULL, odds->cells[board_cell(board, spot)].visits);
            }
            json_end_array(json);
        }
    }
    json_end_array(json);
}

static void add_jumps(Json *json, const Odds *odds, const Scenario *scenario)
{
    json_begin_array(json, "jumps");
    for (Cell cell = 0; cell <= scenario->board.last; cell++) {
        const CellOdds *own = &odds->cells[cell];
        if (own->jump != NO_CELL) {
            json_begin_object(json, NULL);
            json_string(json, "kind", own->jump > cell ? "ladder" : "snake");
            add_cell(json, "from", scenario, cell);
            add_cell(json, "to", scenario, own->jump);
            add_quantity(json, "taken", own->taken);
            json_end_object(json);
        }
    }
    json_end_array(json);
}

void analyze_add_json(const Odds *odds, const Scenario *scenario, Buffer *out)
{
    const Named figures[] = {
        {"mean", odds->mean},
        {"stddev", odds->deviation},
        {"median", odds->median},
        {"mode", odds->mode},
        {"mean_if_finished", odds->finished_mean},
        {"finish_probability", quantity_of(odds->finish_chance)},
        {"no_winner_probability", odds->no_winner},
    };
    Json json = {.out = out};
    json_begin_object(&json, NULL);
    json_string(&json, "puzzle", scenario->puzzle->id);
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        add_quantity(&json, figures[i].key, figures[i].quantity);
    }
    json_begin_array(&json, "win_probability");
    for (int32_t player = 0; player < odds->player_count; player++) {
        add_quantity(&json, NULL, odds->wins[player]);
    }
    json_end_array(&json);
    add_shortest(&json, odds);
    explain_nulls(&json, figures, COUNT_OF(figures), odds);
    add_troubles(&json, odds, scenario);
    add_visits(&json, odds, scenario);
    add_jumps(&json, odds, scenario);
    json_end_object(&json);
    buffer_add_char(out, '\n');
}
