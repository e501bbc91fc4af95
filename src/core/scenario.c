#include "serpentine/core/scenario.h"

#include "serpentine/core/puzzle.h"

#include <string.h>

void scenario_init(Scenario *scenario, const Puzzle *puzzle)
{
    *scenario = (Scenario){.puzzle = puzzle, .pawn_count = 1};
    for (size_t i = 0; i < puzzle->rule_count; i++) {
        scenario->rules[i] = puzzle->rules[i].standard;
    }
    puzzle->derive(scenario);
}

static void free_board(Scenario *scenario)
{
    g_free(scenario->title);
    g_free(scenario->tiles);
    g_free(scenario->links);
    g_free(scenario->moves);
    g_free(scenario->times);
}

void scenario_free(Scenario *scenario)
{
    scenario_remove_earlier(scenario, 0, scenario->earlier_count);
    g_free(scenario->earlier);
    free_board(scenario);
    *scenario = (Scenario){0};
}

static void copy_board(Scenario *copy, const Scenario *scenario)
{
    *copy = *scenario;
    copy->earlier = NULL;
    copy->earlier_count = 0;
    copy->title = g_strdup(scenario->title);
    copy->tiles = g_memdup2(scenario->tiles, board_span(&scenario->board) * sizeof(Tile));
    copy->links = g_memdup2(scenario->links, scenario->link_count * sizeof(Link));
    copy->moves = g_memdup2(scenario->moves, scenario->move_count * sizeof(Move));
    copy->times = g_memdup2(scenario->times, scenario->move_count * sizeof(int32_t));
    copy->link_capacity = scenario->link_count;
    copy->move_capacity = scenario->move_count;
}

void scenario_copy(Scenario *copy, const Scenario *scenario)
{
    copy_board(copy, scenario);
    for (size_t i = 0; i < scenario->earlier_count; i++) {
        scenario_add_earlier(copy, &scenario->earlier[i]);
    }
}

static bool same_items(const void *a, const void *b, size_t size)
{
    return size == 0 || a == b || (a != NULL && b != NULL && memcmp(a, b, size) == 0);
}

static bool same_board(const Scenario *a, const Scenario *b)
{
    return a->puzzle == b->puzzle && g_strcmp0(a->title, b->title) == 0 &&
           same_items(a->rules, b->rules, sizeof a->rules) && a->board.rows == b->board.rows &&
           a->board.cols == b->board.cols && a->start == b->start &&
           a->link_count == b->link_count && a->move_count == b->move_count &&
           same_items(a->tiles, b->tiles, board_span(&a->board) * sizeof(Tile)) &&
           same_items(a->links, b->links, a->link_count * sizeof(Link)) &&
           same_items(a->moves, b->moves, a->move_count * sizeof(Move)) &&
           same_items(a->times, b->times, a->move_count * sizeof(int32_t));
}

bool scenario_equal(const Scenario *a, const Scenario *b)
{
    bool same = same_board(a, b) && a->earlier_count == b->earlier_count;
    for (size_t i = 0; same && i < a->earlier_count; i++) {
        same = same_board(&a->earlier[i], &b->earlier[i]);
    }
    return same;
}

void scenario_set_size(Scenario *scenario, int32_t rows, int32_t cols)
{
    scenario->board.rows = rows;
    scenario->board.cols = cols;
    scenario->puzzle->derive(scenario);
    g_free(scenario->tiles);
    scenario->tiles =
        scenario->puzzle->tile_count == 0 ? NULL : g_new0(Tile, board_span(&scenario->board));
}

void scenario_set_rule(Scenario *scenario, size_t rule, int32_t value)
{
    scenario->rules[rule] = value;
    scenario->puzzle->derive(scenario);
}

void scenario_add_link(Scenario *scenario, Link link)
{
    if (scenario->link_count == scenario->link_capacity) {
        scenario->link_capacity = 2 * scenario->link_capacity + 1;
        scenario->links = g_renew(Link, scenario->links, scenario->link_capacity);
    }
    scenario->links[scenario->link_count++] = link;
}

void scenario_reserve_moves(Scenario *scenario, size_t count)
{
    if (count <= scenario->move_capacity) {
        return;
    }
    scenario->move_capacity = MAX(count, 2 * scenario->move_capacity);
    scenario->moves = g_renew(Move, scenario->moves, scenario->move_capacity);
    if (scenario->puzzle->moves.timed) {
        scenario->times = g_realloc_n(scenario->times, scenario->move_capacity, sizeof(int32_t));
    }
}

void scenario_add_move(Scenario *scenario, Move move, int32_t time)
{
    scenario_reserve_moves(scenario, scenario->move_count + 1);
    if (scenario->times != NULL) {
        scenario->times[scenario->move_count] = time;
    }
    scenario->moves[scenario->move_count++] = move;
}

size_t scenario_step_limit(const Scenario *scenario)
{
    const MoveKind *moves = &scenario->puzzle->moves;
    return moves->timed || moves->chosen ? (size_t)scenario->ticks : scenario->move_count;
}

Phrase scenario_cell_name(const Scenario *scenario, Cell cell)
{
    Phrase name;
    if (scenario->puzzle->naming == CELLS_BY_NUMBER) {
        format_into(name.text, sizeof name.text, "%d", cell);
        return name;
    }
    const Spot spot = board_spot(&scenario->board, cell);
    const int32_t origin = scenario->puzzle->naming == CELLS_FROM_ONE ? 1 : 0;
    format_into(name.text, sizeof name.text, "(%d, %d)", spot.row + origin, spot.col + origin);
    return name;
}

void scenario_format_file(const Scenario *scenario, GString *out)
{
    const Puzzle *puzzle = scenario->puzzle;
    if (scenario->title != NULL) {
        g_string_append_printf(out, "# title: %s\n", scenario->title);
    }
    /* Outside their statements shapes overlap: a batch without snakes is also an apples board. */
    Fault fault;
    if (puzzle_is_known_by_shape(puzzle) && !scenario_fits_statement(scenario, &fault)) {
        g_string_append_printf(out, "# puzzle: %s\n", puzzle->id);
    }
    for (size_t i = 0; i < puzzle->rule_count; i++) {
        const RuleOption *option = &puzzle->rules[i];
        if (scenario->rules[i] != option->standard) {
            g_string_append_printf(out, "# %s: %s\n", option->key,
                                   rule_value_name(option, scenario->rules[i]).text);
        }
    }
    puzzle->format(scenario, out);
}

/* ---- Changes ---- */

/* Moves the items from `from` up to `end` so that they start at `to`. */
static void shift(void *items, size_t item_size, size_t from, size_t end, size_t to)
{
    if (items != NULL) {
        char *bytes = items;
        memmove(bytes + to * item_size, bytes + from * item_size, (end - from) * item_size);
    }
}

size_t scenario_find_link(const Scenario *scenario, Cell from)
{
    for (size_t i = 0; i < scenario->link_count; i++) {
        if (scenario->links[i].from == from) {
            return i;
        }
    }
    return NOWHERE;
}

void scenario_remove_links(Scenario *scenario, size_t first, size_t count)
{
    shift(scenario->links, sizeof(Link), first + count, scenario->link_count, first);
    scenario->link_count -= count;
}

void scenario_add_earlier(Scenario *scenario, const Scenario *board)
{
    /* The room doubles at each power of two, or a batch would be copied once for every board. */
    const size_t count = scenario->earlier_count;
    if ((count & (count - 1)) == 0) {
        scenario->earlier = g_renew(Scenario, scenario->earlier, MAX(1, 2 * count));
    }
    copy_board(&scenario->earlier[scenario->earlier_count++], board);
}

void scenario_follow(Scenario *scenario, Scenario *before)
{
    scenario_add_earlier(before, before);
    scenario->earlier = g_steal_pointer(&before->earlier);
    scenario->earlier_count = before->earlier_count;
    before->earlier_count = 0;
}

void scenario_remove_earlier(Scenario *scenario, size_t first, size_t count)
{
    for (size_t i = first; i < first + count; i++) {
        free_board(&scenario->earlier[i]);
    }
    shift(scenario->earlier, sizeof(Scenario), first + count, scenario->earlier_count, first);
    scenario->earlier_count -= count;
}

void scenario_insert_move(Scenario *scenario, size_t index, Move move, int32_t time)
{
    scenario_reserve_moves(scenario, scenario->move_count + 1);
    shift(scenario->moves, sizeof(Move), index, scenario->move_count, index + 1);
    shift(scenario->times, sizeof(int32_t), index, scenario->move_count, index + 1);
    scenario->moves[index] = move;
    if (scenario->times != NULL) {
        scenario->times[index] = time;
    }
    scenario->move_count++;
}

void scenario_remove_moves(Scenario *scenario, size_t first, size_t count)
{
    shift(scenario->moves, sizeof(Move), first + count, scenario->move_count, first);
    shift(scenario->times, sizeof(int32_t), first + count, scenario->move_count, first);
    scenario->move_count -= count;
}

static int32_t within(int32_t value, int32_t count)
{
    return CLAMP(value, 0, count - 1);
}

void scenario_reframe(Scenario *scenario, Spot corner, int32_t rows, int32_t cols)
{
    const Board old = scenario->board;
    const Spot start = board_spot(&old, scenario->start);
    Tile *old_tiles = scenario->tiles;
    scenario->tiles = NULL;
    scenario_set_size(scenario, rows, cols);

    for (Spot spot = {0, 0}; scenario->tiles != NULL && old_tiles != NULL && spot.row < rows;
         spot.row++) {
        for (spot.col = 0; spot.col < cols; spot.col++) {
            const Spot was = {spot.row + corner.row, spot.col + corner.col};
            if (board_has(&old, was)) {
                scenario->tiles[board_cell(&scenario->board, spot)] =
                    old_tiles[board_cell(&old, was)];
            }
        }
    }
    if (scenario->puzzle->has_free_start) {
        const Spot moved = {within(start.row - corner.row, rows),
                            within(start.col - corner.col, cols)};
        scenario->start = board_cell(&scenario->board, moved);
    }
    g_free(old_tiles);
}

void scenario_set_title(Scenario *scenario, const char *title)
{
    char *copy = title == NULL || *title == '\0' ? NULL : g_strdup(title);
    g_free(scenario->title);
    scenario->title = copy;
}

/* ---- The checks that hold for every puzzle ---- */

Diagnostic *fault_at(Fault *fault, Part part, size_t index, Cell cell)
{
    *fault = (Fault){.part = part, .index = index, .rival = NOWHERE, .cell = cell};
    return &fault->diagnostic;
}

static bool times_differ(const Scenario *scenario, Fault *fault)
{
    const char *noun = scenario->puzzle->moves.noun;
    for (size_t i = 1; scenario->times != NULL && i < scenario->move_count; i++) {
        if (scenario->times[i] == scenario->times[i - 1]) {
            diagnostic_set(fault_at(fault, PART_MOVE, i, NO_CELL), NOWHERE, "two %ss at time %d",
                           noun, scenario->times[i]);
            fault->rival = i - 1;
            return diagnostic_hint(&fault->diagnostic, "a tick takes one %s; remove or move one",
                                   noun);
        }
    }
    return true;
}

bool scenario_validate(const Scenario *scenario, Fault *fault)
{
    return scenario->puzzle->validate(scenario, fault) && times_differ(scenario, fault);
}

static bool fits(Range range, int64_t value, const char *what, Diagnostic *error)
{
    if (range.max == 0 || (value >= range.min && value <= range.max)) {
        return true;
    }
    return diagnostic_set(error, NOWHERE, "%s is %s, but the statement allows %d to %d", what,
                          grouped(value).text, range.min, range.max);
}

bool scenario_fits_statement(const Scenario *scenario, Fault *fault)
{
    const Statement *limits = &scenario->puzzle->statement;
    Phrase move_count;
    format_into(move_count.text, sizeof move_count.text, "the number of %ss",
                scenario->puzzle->moves.noun);

    bool ok = fits(limits->rows, scenario->board.rows, "the number of rows",
                   fault_at(fault, PART_SIZE, 0, NO_CELL)) &&
              fits(limits->cols, scenario->board.cols, "the number of columns",
                   fault_at(fault, PART_SIZE, 1, NO_CELL)) &&
              fits(limits->moves, (int64_t)scenario->move_count, move_count.text,
                   fault_at(fault, PART_MOVE_COUNT, 0, NO_CELL));
    for (size_t i = 0; ok && scenario->times != NULL && i < scenario->move_count; i++) {
        ok = fits(limits->times, scenario->times[i], "this time",
                  fault_at(fault, PART_MOVE, i, NO_CELL));
    }
    return ok && (limits->check == NULL || limits->check(scenario, fault));
}
