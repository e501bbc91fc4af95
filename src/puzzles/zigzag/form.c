/* zigzag as text. */
#include "zigzag.h"

#include "serpentine/core/grid_text.h"
#include "serpentine/core/move_text.h"

bool zigzag_parse(Scanner *scanner, Scenario *scenario)
{
    return grid_scan_size(scanner, scenario, "R, the number of rows", "C, the number of columns") &&
           grid_scan(scanner, scenario) && throws_scan_all(scanner, scenario);
}

void zigzag_format(const Scenario *scenario, Buffer *out)
{
    buffer_printf(out, "%d %d\n", scenario->board.rows, scenario->board.cols);
    grid_format(scenario, true, out);
    throws_format(scenario, scenario->move_count, out);
    buffer_add_char(out, '\n');
}

void zigzag_write_state(const Scenario *scenario, const State *state, Json *json)
{
    if (state->pawns[0] > scenario->board.last) {
        json_null(json, "row");
        json_null(json, "col");
        return;
    }
    const Spot spot = board_spot(&scenario->board, state->pawns[0]);
    json_integer(json, "row", spot.row + 1);
    json_integer(json, "col", spot.col + 1);
}
