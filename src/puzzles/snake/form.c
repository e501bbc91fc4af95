/* snake as text. */
#include "snake.h"

#include "serpentine/core/grid_text.h"
#include "serpentine/core/move_text.h"

static bool scan_coordinate(Scanner *scanner, const char *what, const char *noun, int32_t count,
                            int32_t *value)
{
    const size_t at = word_anywhere(scanner->text, scanner->at).begin;
    if (!scan_number(scanner, what, -INT32_MAX, INT32_MAX, value)) {
        return false;
    }
    if (*value < 0 || *value >= count) {
        return diagnose(scanner->error, at,
                        "the start %s %d is off the map; %ss count from 0, so the last is %d", noun,
                        *value, noun, count - 1);
    }
    return true;
}

static bool scan_start(Scanner *scanner, Scenario *scenario)
{
    const Board *board = &scenario->board;
    Spot start = {0};
    scan_mark(scanner, PART_START);
    if (!scan_coordinate(scanner, "sy, the start row", "row", board->rows, &start.row) ||
        !scan_coordinate(scanner, "sx, the start column", "column", board->cols, &start.col)) {
        return false;
    }
    scenario->start = board_cell(board, start);
    return true;
}

bool snake_parse(Scanner *scanner, Scenario *scenario)
{
    if (!grid_scan_size(scanner, scenario, "H, the number of rows", "W, the number of columns") ||
        !scan_start(scanner, scenario)) {
        return false;
    }
    int32_t turns = 0;
    scan_mark(scanner, PART_MOVE_COUNT);
    return scan_number(scanner, "N, the number of turns", 0, MAX_MOVES, &turns) &&
           grid_scan(scanner, scenario) && timed_moves_scan(scanner, scenario, (size_t)turns);
}

void snake_format(const Scenario *scenario, Buffer *out)
{
    const Spot start = board_spot(&scenario->board, scenario->start);
    buffer_printf(out, "%d %d %d %d %zu\n", scenario->board.rows, scenario->board.cols, start.row,
                  start.col, scenario->move_count);
    grid_format(scenario, false, out);
    timed_moves_format(scenario, out);
}

void snake_write_state(const Scenario *scenario, const State *state, Json *json)
{
    static const char *const letters[] = {[NORTH] = "N", [EAST] = "E", [SOUTH] = "S", [WEST] = "W"};

    const Spot head = board_spot(&scenario->board, state->pawns[0]);
    json_integer(json, "y", head.row);
    json_integer(json, "x", head.col);
    json_string(json, "heading", letters[state->heading]);
    json_integer(json, "length", snake_length(state));
}
