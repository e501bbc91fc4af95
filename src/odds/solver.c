#include "solver.h"

#include "order.h"
#include "serpentine/core/memory.h"

#include <stdlib.h>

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

/* Builds the row of the state at `rank` in the order. `ways` is all zero before and after. */
static Row eliminate(const Solver *solver, size_t rank, Real *ways, Term *terms)
{
    const Chain *chain = solver->chain;
    const Throw *throws = chain_throws(chain, solver->order[rank]);
    Row row = {0};
    for (size_t face = 0; face < chain->faces; face++) {
        *(throws[face].end == END_NONE ? &ways[throws[face].to] : &row.exit) += 1;
    }
    for (size_t i = 0; i < chain->count; i++) {
        const size_t state = solver->order[i];
        if (ways[state] == 0) {
            continue;
        }
        /* A way back to the state itself is dropped. Summing the other ways, instead of taking
         * this one from the whole, is what avoids subtraction. */
        if (i < rank) {
            const Row *via = &solver->rows[state];
            const Real multiple = ways[state] / via->outflow;
            spread(&via->terms[via->earlier], via->count - via->earlier, multiple, ways);
            row.exit += multiple * via->exit;
            terms[row.count++] = (Term){state, multiple};
            row.earlier++;
        } else if (i > rank) {
            terms[row.count++] = (Term){state, ways[state]};
            row.outflow += ways[state];
        }
        ways[state] = 0;
    }
    row.outflow += row.exit;
    row.terms = memory_copy(terms, row.count, sizeof *terms);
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
