/* What a learner takes a board of shortest to be. */
#include "learner.h"

/* How many more visits a queue may hold, if it takes a cell twice, before it counts as endless. */
enum { SPARE_VISITS = 10000 };

/* ---- The matrix ---- */

/* Where the program looks for a cell. Above the top row lies row -1, which Python takes for the
 * bottom one. */
static Spot spot_looked_at(const Scenario *scenario, Cell cell)
{
    const uint8_t *knob = scenario->knobs;
    const Board *board = &scenario->board;
    const int layout = knob[LAYOUT];
    const int32_t side = board->rows;
    Spot spot = board_spot(board, cell + (knob[LOOKUP] == LOOKUP_NEXT_CELL));
    const bool is_rightwards = layout == LAYOUT_RIGHTWARDS || layout == LAYOUT_AS_TEXT;
    if (layout == LAYOUT_MIRRORED ||
        layout == (side % 2 == 0 ? LAYOUT_ODD_REVERSED : LAYOUT_EVEN_REVERSED) ||
        (is_rightwards && board_row_heading(board, spot.row) == WEST)) {
        spot.col = side - 1 - spot.col;
    }
    spot.row = (spot.row + side) % side;
    if (layout == LAYOUT_UPSIDE_DOWN || layout == LAYOUT_AS_TEXT) {
        spot.row = side - 1 - spot.row;
    }
    return knob[LOOKUP] == LOOKUP_TRANSPOSED ? (Spot){spot.col, spot.row} : spot;
}

static void misplace_jumps(Scenario *scenario)
{
    const Board *board = &scenario->board;
    Cell *ends = g_new0(Cell, board_span(board));
    for (size_t i = 0; i < scenario->link_count; i++) {
        ends[scenario->links[i].from] = scenario->links[i].to;
    }
    scenario->link_count = 0;
    for (Cell cell = board->first; cell <= board->last; cell++) {
        const Cell end = ends[board_cell(board, spot_looked_at(scenario, cell))];
        if (end != 0) {
            scenario_add_link(scenario, (Link){cell, end});
        }
    }
    g_free(ends);
}

/* ---- The jumps ---- */

static bool is_ignored(const uint8_t *knob, Link link, Cell goal)
{
    return knob[IGNORED] == IGNORED_ALL ||
           knob[IGNORED] == (is_ladder(link) ? IGNORED_LADDERS : IGNORED_SNAKES) ||
           (knob[IGNORED] == IGNORED_TO_START && link.to == 1) ||
           (knob[IGNORED] == IGNORED_TO_GOAL && link.to == goal) ||
           (knob[STAYS] == STAYS_WITHOUT_SNAKES && !is_ladder(link));
}

static void read_jumps(Scenario *scenario, size_t count)
{
    const uint8_t *knob = scenario->knobs;
    const int shift = knob[SHIFT];
    const Cell start_by = shift == SHIFT_STARTS_ON || shift == SHIFT_BOTH_ON;
    const Cell end_by =
        (shift == SHIFT_ENDS_ON || shift == SHIFT_BOTH_ON) - (shift == SHIFT_ENDS_BACK);
    scenario->link_count = 0;
    for (size_t i = 0; i < count; i++) {
        const Link link = scenario->links[i];
        const bool is_reversed = knob[DIRECTION] == DIRECTION_REVERSED ||
                                 (knob[DIRECTION] == DIRECTION_ALWAYS_UP && !is_ladder(link));
        if (!is_ignored(knob, link, scenario->board.last)) {
            scenario->links[scenario->link_count++] =
                is_reversed ? (Link){link.to, link.from} : link;
        }
    }
    for (size_t i = scenario->link_count; knob[DIRECTION] == DIRECTION_BOTH && i-- > 0;) {
        scenario_add_link(scenario, (Link){scenario->links[i].to, scenario->links[i].from});
    }
    for (size_t i = 0; i < scenario->link_count; i++) {
        scenario->links[i].from += start_by;
        scenario->links[i].to += end_by;
    }
}

/* An old jump stays unless a new one takes its place: in one table, or in that of its kind. */
static void inherit_jumps(Scenario *scenario, const Scenario *before)
{
    const int kept = scenario->knobs[OLD_JUMPS];
    const Cell last_cleared =
        kept == OLD_JUMPS_PARTLY_KEPT ? LISTED_GOAL / (Cell)sizeof(int32_t) : 0;
    for (size_t i = 0; i < before->link_count; i++) {
        const Link old = before->links[i];
        const size_t rival = scenario_find_link(scenario, old.from);
        if (rival == NOWHERE && old.from > last_cleared) {
            scenario_add_link(scenario, old);
        } else if (rival != NOWHERE && kept == OLD_JUMPS_IN_TWO_TABLES && is_ladder(old) &&
                   !is_ladder(scenario->links[rival])) {
            scenario->links[rival] = old;
        }
    }
}

Outcome learner_read(Scenario *scenario, const Scenario *before)
{
    const uint8_t *knob = scenario->knobs;
    if (knob[LAYOUT] != 0 || knob[LOOKUP] != 0) {
        misplace_jumps(scenario);
    }
    const size_t given = scenario->link_count;
    const size_t wanted = knob[LIST] == LIST_N_SNAKES
                              ? 2 * shortest_count_ladders(scenario)
                              : given - (knob[LIST] == LIST_LAST_LOST && given > 0);
    read_jumps(scenario, MIN(wanted, given));
    if (knob[OLD_JUMPS] != 0 && before != NULL) {
        inherit_jumps(scenario, before);
    }
    scenario->start += (knob[START] == START_ON_2) - (knob[START] == START_ON_0);
    scenario->chained = knob[CHAIN] == CHAIN_FOR_EVER || knob[CHAIN] == CHAIN_GUARDED;
    /* Room for cell 0, an old queue and the start behind it, and cells that are taken twice. */
    scenario->ticks += 2 * (1 + LISTED_GOAL + 1 + (knob[VISITED] != 0 ? SPARE_VISITS : 0));

    /* With too few snakes it reads past the end, and several boards it reads out of step. */
    const bool is_lost = knob[LIST] == LIST_N_SNAKES && (wanted > given || before != NULL);
    return is_lost ? OUTCOME_UNDEFINED : OUTCOME_RUNNING;
}
