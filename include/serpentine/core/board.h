/* The geometry of a board: which cell lies where. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A cell's number. Along a winding board it rises by one with each hop. */
typedef int32_t Cell;

enum { NO_CELL = -1 };

/* A place in the grid, from 0 at the top left. It may lie outside the board. */
typedef struct {
    int32_t row;
    int32_t col;
} Spot;

/* In clockwise order. */
typedef enum { NORTH, EAST, SOUTH, WEST, HEADING_COUNT } Heading;

typedef struct {
    int32_t rows;
    int32_t cols;
    Cell first;
    Cell last;    /* the goal of a winding board, whose top row may be short */
    bool winding; /* numbered to and fro from the bottom left, rather than in reading order */
} Board;

/* A board that fills its grid, numbered from 0. */
Board board_full(int32_t rows, int32_t cols, bool winding);

/* The length of an array that is indexed by cell. */
size_t board_span(const Board *board);

/* Whether a cell of the board lies at `spot`. */
bool board_has(const Board *board, Spot spot);

/* A winding board's numbers carry on above its top row, and a cell before `first` stands to the
 * left of it. */
Spot board_spot(const Board *board, Cell cell);
Cell board_cell(const Board *board, Spot spot);

/* Which way the numbers of a row rise. */
Heading board_row_heading(const Board *board, int32_t row);

Spot spot_ahead(Spot spot, Heading heading);
Heading heading_turned(Heading heading, int quarter_turns_clockwise);

/* "north" */
const char *heading_name(Heading heading);
