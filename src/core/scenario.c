#include "serpentine/core/scenario.h"

#include "serpentine/core/memory.h"
#include "serpentine/core/puzzle.h"

#include <stdlib.h>
#include <string.h>

void scenario_init(Scenario *scenario, const Puzzle *puzzle)
{
    *scenario = (Scenario){.puzzle = puzzle, .pawn_count = 1};
    for (size_t i = 0; i < puzzle->rule_count; i++) {
        scenario->rules[i] = puzzle->rules[i].standard;
    }
    puzzle->derive(scenario);
}

void scenario_free(Scenario *scenario)
{
    free(scenario->title);
    free(scenario->tiles);
    free(scenario->links);
    free(scenario->moves);
    free(scenario->times);
    *scenario = (Scenario){0};
}

void scenario_copy(Scenario *copy, const Scenario *scenario)
{
    *copy = *scenario;
    copy->title = memory_copy_string(scenario->title);
    copy->tiles = memory_copy(scenario->tiles, board_span(&scenario->board), sizeof(Tile));
    copy->links = memory_copy(scenario->links, scenario->link_count, sizeof(Link));
    copy->moves = memory_copy(scenario->moves, scenario->move_count, sizeof(Move));
    copy->times = memory_copy(scenario->times, scenario->move_count, sizeof(int32_t));
    copy->link_capacity = scenario->link_count;
    copy->move_capacity = scenario->move_count;
}

static bool same_items(const void *a, const void *b, size_t size)
{
    return size == 0 || a == b || (a != NULL && b != NULL && memcmp(a, b, size) == 0);
}

static bool same_title(const char *a, const char *b)
{
    return a == NULL || b == NULL ? a == b : strcmp(a, b) == 0;
}

bool scenario_equal(const Scenario *a, const Scenario *b)
{
    return a->puzzle == b->puzzle && same_title(a->title, b->title) &&
           same_items(a->rules, b->rules, sizeof a->rules) && a->board.rows == b->board.rows &&
           a->board.cols == b->board.cols && a->start == b->start &&
           a->link_count == b->link_count && a->move_count == b->move_count &&
           same_items(a->tiles, b->tiles, board_span(&a->board) * sizeof(Tile)) &&
           same_items(a->links, b->links, a->link_count * sizeof(Link)) &&
           same_items(a->moves, b->moves, a->move_count * sizeof(Move)) &&
           same_items(a->times, b->times, a->move_count * sizeof(int32_t));
}

void scenario_set_size(Scenario *scenario, int32_t rows, int32_t cols)
{
    scenario->board.rows = rows;
    scenario->board.cols = cols;
    scenario->puzzle->derive(scenario);
    free(scenario->tiles);
    scenario->tiles = memory_new(board_span(&scenario->board), sizeof(Tile));
}

void scenario_set_rule(Scenario *scenario, size_t rule, int32_t value)
{
    scenario->rules[rule] = value;
    scenario->puzzle->derive(scenario);
}

void scenario_add_link(Scenario *scenario, Link link)
{
    scenario->links = memory_reserve(scenario->links, &scenario->link_capacity,
                                     scenario->link_count + 1, sizeof link);
    scenario->links[scenario->link_count++] = link;
}

void scenario_reserve_moves(Scenario *scenario, size_t count)
{
    if (count <= scenario->move_capacity) {
        return;
    }
    scenario->moves =
        memory_reserve(scenario->moves, &scenario->move_capacity, count, sizeof(Move));
    if (scenario->puzzle->moves.timed) {
        scenario->times = memory_resize(scenario->times, scenario->move_capacity, sizeof(int32_t));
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
    return scenario->puzzle->moves.timed ? (size_t)scenario->ticks : scenario->move_count;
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

void scenario_format_file(const Scenario *scenario, Buffer *out)
{
    const Puzzle *puzzle = scenario->puzzle;
    if (scenario->title != NULL) {
        buffer_printf(out, "# title: %s\n", scenario->title);
    }
    for (size_t i = 0; i < puzzle->rule_count; i++) {
        const RuleOption *option = &puzzle->rules[i];
        if (scenario->rules[i] != option->standard) {
            buffer_printf(out, "# %s: %s\n", option->key,
                          rule_value_name(option, scenario->rules[i]).text);
        }
    }
    puzzle->format(scenario, out);
}
