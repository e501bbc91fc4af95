#include "serpentine/core/board.h"

Board board_full(int32_t rows, int32_t cols, bool winding)
{
    return (Board){.rows = rows, .cols = cols, .last = rows * cols - 1, .winding = winding};
}

size_t board_span(const Board *board)
{
    return board->last < 0 ? 0 : (size_t)board->last + 1;
}

bool board_has(const Board *board, Spot spot)
{
    return spot.row >= 0 && spot.row < board->rows && spot.col >= 0 && spot.col < board->cols &&
           board_cell(board, spot) <= board->last;
}

Heading board_row_heading(const Board *board, int32_t row)
{
    return board->winding && (board->rows - 1 - row) % 2 != 0 ? WEST : EAST;
}

/* Turns a distance along a row into a column, and a column back into a distance. */
static int32_t along_row(const Board *board, int32_t row, int32_t distance)
{
    return board_row_heading(board, row) == EAST ? distance : board->cols - 1 - distance;
}

/* Turns a count of whole rows before a cell into its row, and back. */
static int32_t across_rows(const Board *board, int32_t rows_before)
{
    return board->winding ? board->rows - 1 - rows_before : rows_before;
}

Spot board_spot(const Board *board, Cell cell)
{
    const int32_t index = cell - board->first;
    if (index < 0) {
        return (Spot){across_rows(board, 0), -1};
    }
    const int32_t row = across_rows(board, index / board->cols);
    return (Spot){row, along_row(board, row, index % board->cols)};
}

Cell board_cell(const Board *board, Spot spot)
{
    return board->first + across_rows(board, spot.row) * board->cols +
           along_row(board, spot.row, spot.col);
}

Spot spot_ahead(Spot spot, Heading heading)
{
    static const Spot offsets[] = {
        [NORTH] = {-1, 0}, [EAST] = {0, 1}, [SOUTH] = {1, 0}, [WEST] = {0, -1}};
    return (Spot){spot.row + offsets[heading].row, spot.col + offsets[heading].col};
}

Heading heading_turned(Heading heading, int quarter_turns_clockwise)
{
    return (Heading)(((int)heading + HEADING_COUNT + quarter_turns_clockwise) % HEADING_COUNT);
}

const char *heading_name(Heading heading)
{
    static const char *const names[] = {
        [NORTH] = "north", [EAST] = "east", [SOUTH] = "south", [WEST] = "west"};
    return names[heading];
}
