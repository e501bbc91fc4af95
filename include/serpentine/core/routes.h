/* Where the jump from each cell leads. Chains are followed once, ahead of play, so that a throw
 * costs the same however long its chain is, and loops are known before a pawn meets one. */
#pragma once

#include "serpentine/core/scenario.h"

typedef struct {
    Cell next;    /* where the cell's own jump leads, or NO_CELL */
    Cell rest;    /* where a pawn that lands here ends up; in a loop, the first cell met twice */
    int32_t hops; /* the jumps that it takes to get there */
    bool climbs;  /* some of them go up */
    bool drops;   /* some of them go down */
    bool loops;
} Route;

typedef struct {
    Route *by_cell; /* NULL for a puzzle without jumps */
    Cell last;
    Cell loop; /* a cell of some loop, or NO_CELL */
} Routes;

/* The scenario need not be valid: links that leave the board are passed over. */
void routes_init(Routes *routes, const Scenario *scenario);
void routes_free(Routes *routes);

/* Any cell may be asked for; nothing jumps from off the board. */
static inline Route routes_from(const Routes *routes, Cell cell)
{
    if (routes->by_cell == NULL || cell < 0 || cell > routes->last) {
        return (Route){.next = NO_CELL, .rest = cell};
    }
    return routes->by_cell[cell];
}

/* Adds "3 → 10 → 3": the cells that a pawn passes from `cell` on. A long way is abridged. */
void routes_describe(const Routes *routes, const Scenario *scenario, Cell cell, GString *out);
