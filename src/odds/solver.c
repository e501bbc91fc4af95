#include "solver.h"

#include "order.h"
#include "serpentine/core/memory.h"

#include <stdlib.h>

enum { BLOCK = 6 };

static void spread(const Term *terms, size_t count, Real amount, Real *values)
{
    for (size_t i = 0; i < count; i++) {
        values[terms[i].state] += amount * terms[i].weight;
    }
}

static Real gather(const Term *terms, size_t count, const Real *values)
{
    Real sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += terms[i].weight * values[terms[i].state];
    }
    return sum;
}

/* Whether the rows from `rank` on make a block: each has a way to every later state. */
static bool starts_block(const Solver *solver, size_t rank)
{
    for (size_t i = rank; i < rank + BLOCK; i++) {
        const Row *row = &solver->rows[solver->order[i]];
        if (row->count - row->earlier != solver->chain->count - 1 - i) {
            return false;
        }
    }
    return true;
}

/* Begins to replace the ways to an eliminated state by that state's own. The caller spreads those
 * that are left: all but the first `now`. */
static Real take_in(Row *row, const Solver *solver, size_t state, size_t now, Real *ways)
{
    const Row *via = &solver->rows[state];
    const Real multiple = ways[state] / via->outflow;
    ways[state] = 0;
    spread(&via->terms[via->earlier], now, multiple, ways);
    row->exit += multiple * via->exit;
    row->terms[row->earlier++] = (Term){state, multiple};
    return multiple;
}

/* The last rows of a tangled board are full, and take nearly all the time. Storing a Real is slow,
 * so they are taken in several at once. */
static void take_in_block(Row *row, const Solver *solver, size_t rank, Real *ways)
{
    Real multiples[BLOCK];
    const Term *rest[BLOCK];
    for (size_t i = 0; i < BLOCK; i++) {
        const size_t state = solver->order[rank + i];
        const Row *via = &solver->rows[state];
        multiples[i] = take_in(row, solver, state, BLOCK - 1 - i, ways);
        rest[i] = &via->terms[via->earlier + BLOCK - 1 - i];
    }
    for (size_t later = 0; later < solver->chain->count - rank - BLOCK; later++) {
        Real sum = 0;
        for (size_t i = 0; i < BLOCK; i++) {
            sum += multiples[i] * rest[i][later].weight;
        }
        ways[rest[0][later].state] += sum;
    }
}

/* Builds the row of the state at `rank` in the order. `ways` is all zero before and after. */
static Row eliminate(const Solver *solver, size_t rank, Real *ways, Term *scratch)
{
    const Chain *chain = solver->chain;
    const Throw *throws = chain_throws(chain, solver->order[rank]);
    Row row = {.terms = scratch};
    for (size_t face = 0; face < chain->faces; face++) {
        *(throws[face].end == END_NONE ? &ways[throws[face].to] : &row.exit) += 1;
    }
    for (size_t i = 0; i < rank; i++) {
        const size_t state = solver->order[i];
        if (ways[state] == 0) {
            continue;
        }
        if (i + BLOCK <= rank && starts_block(solver, i)) {
            take_in_block(&row, solver, i, ways);
        } else {
            const Row *via = &solver->rows[state];
            take_in(&row, solver, state, via->count - via->earlier, ways);
        }
    }
    /* The way back to the state itself is dropped. Summing the other ways, instead of taking this
     * one from the whole, is what avoids subtraction. */
    ways[solver->order[rank]] = 0;
    row.outflow = row.exit;
    row.count = row.earlier;
    for (size_t i = rank + 1; i < chain->count; i++) {
        const size_t state = solver->order[i];
        if (ways[state] != 0) {
            row.terms[row.count++] = (Term){state, ways[state]};
            row.outflow += ways[state];
            ways[state] = 0;
        }
    }
    row.terms = memory_copy(scratch, row.count, sizeof *scratch);
    return row;
}

bool solver_init(Solver *solver, const Chain *chain, Progress *progress, size_t total)
{
    *solver = (Solver){.chain = chain,
                       .order = order_states(chain),
                       .rows = memory_new(chain->count, sizeof(Row))};
    Real *ways = memory_new(chain->count, sizeof *ways);
    Term *terms = memory_new(chain->count, sizeof *terms);
    size_t rank = 0;
    for (; rank < chain->count && !progress_is_cancelled(progress); rank++) {
        solver->rows[solver->order[rank]] = eliminate(solver, rank, ways, terms);
        progress_set(progress, rank, total);
    }
    free(terms);
    free(ways);
    return rank == chain->count;
}

void solver_free(Solver *solver)
{
    for (size_t state = 0; state < solver->chain->count; state++) {
        free(solver->rows[state].terms);
    }
    free(solver->rows);
    free(solver->order);
    *solver = (Solver){0};
}

void solver_visits(const Solver *solver, Real *values)
{
    const size_t count = solver->chain->count;
    for (size_t rank = 0; rank < count; rank++) {
        const size_t state = solver->order[rank];
        const Row *row = &solver->rows[state];
        values[state] /= row->outflow;
        spread(&row->terms[row->earlier], row->count - row->earlier, values[state], values);
    }
    for (size_t rank = count; rank-- > 0;) {
        const size_t state = solver->order[rank];
        const Row *row = &solver->rows[state];
        spread(row->terms, row->earlier, values[state], values);
        values[state] *= (Real)solver->chain->faces;
    }
}

void solver_costs(const Solver *solver, Real *values)
{
    const size_t count = solver->chain->count;
    for (size_t rank = 0; rank < count; rank++) {
        const size_t state = solver->order[rank];
        const Row *row = &solver->rows[state];
        values[state] *= (Real)solver->chain->faces;
        values[state] += gather(row->terms, row->earlier, values);
    }
    for (size_t rank = count; rank-- > 0;) {
        const size_t state = solver->order[rank];
        const Row *row = &solver->rows[state];
        values[state] += gather(&row->terms[row->earlier], row->count - row->earlier, values);
        values[state] /= row->outflow;
    }
}
