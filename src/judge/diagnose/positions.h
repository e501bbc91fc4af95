/* A program's positions, as its mistakes, its recording, its step prints or its answer give them.
 */
#pragma once

#include "serpentine/judge/ghost.h"

/* Far off any board, and safe to reckon with. */
enum { FAR_OFF = 100000000 };

/* A program's place after a step or, in a search, a cell that it has reached. */
typedef struct {
    Cell cell; /* may lie off the board; NO_CELL if only `spot` can say where */
    Spot spot;
    int32_t pawn;    /* NO_VALUE if it is not known */
    int32_t throws;  /* of a search */
    bool is_blocked; /* the head only made for it, and its game ended there */
    size_t time;     /* in a recording of a search */
} Position;

typedef struct {
    const Trace *right;
    GArray *items;   /* of Position */
    bool has_passed; /* its answer is right, so a doubtful last line is forgiven */
    bool is_cut;     /* there were more than were kept */
} Positions;

static inline GArray *new_positions(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Position));
}

static inline bool puzzle_searches(const Puzzle *puzzle)
{
    return puzzle->moves.chosen;
}

static inline Position position_of_cell(const Board *board, Cell cell)
{
    return (Position){.cell = cell, .spot = board_spot(board, MAX(cell, -1)), .pawn = NO_VALUE};
}

static inline Position position_of_spot(const Board *board, Spot spot)
{
    const Cell cell = board_has(board, spot) ? board_cell(board, spot) : NO_CELL;
    return (Position){.cell = cell, .spot = spot, .pawn = NO_VALUE};
}

/* Where a cell of a ghost's own board lies on the right one. */
static inline Position position_of_ghost(const Scenario *wrong, const Board *right, Cell cell)
{
    const Position own = position_of_cell(&wrong->board, cell);
    const Spot spot = {own.spot.row + wrong->corner.row, own.spot.col + wrong->corner.col};
    return right->winding ? own : position_of_spot(right, spot);
}

static inline const Position *position_at(const Positions *positions, size_t index)
{
    return index < positions->items->len ? &g_array_index(positions->items, Position, index) : NULL;
}

static inline bool is_on_spot(const Position *position, Spot spot)
{
    return position->spot.row == spot.row && position->spot.col == spot.col;
}

static inline bool is_on_board(const Scenario *scenario, Cell cell)
{
    return cell >= 0 && cell <= scenario->board.last;
}

/* wrong_step.c */

/* The step in which the right search reaches a cell; failing that, one in which it lands there, or
 * its last. */
size_t step_of_cell(const Trace *right, Cell cell);

/* `agreed` gets a measure of how long they agree, which is SIZE_MAX if they never part. */
WrongStep first_wrong_step(const Positions *positions, size_t *agreed);

/* Whether that measure, of a search, covers every cell that is up to so many throws away. */
bool search_agrees_for(const Trace *right, size_t agreed, size_t throws);

/* ghost.c: plays them as a game of their own. */
Ghost *ghost_of_positions(const Positions *positions);
