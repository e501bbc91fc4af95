/* Solves a chain's linear equations by eliminating states, after Grassmann, Taksar and Heyman.
 * Nothing is ever subtracted, so every result keeps its digits however long a game lasts. */
#pragma once

#include "chain.h"

typedef struct {
    size_t state;
    Real weight;
} Term;

/* A state's equation once those before it are eliminated. Weights count faces of the die. */
typedef struct {
    Term *terms;    /* the multiples of earlier rows that it took in, then its ways to later ones */
    size_t earlier; /* how many are of the first kind */
    size_t count;
    Real exit;    /* the weight of leaving the chain */
    Real outflow; /* that, and all its ways to later states */
} Equation;

typedef struct {
    const Chain *chain;
    size_t *order;
    Equation *rows; /* by state */
} Solver;

/* Counts one unit of progress for each state, out of `total`. Returns false if it was cancelled;
 * call solver_free either way. */
bool solver_init(Solver *solver, const Chain *chain, Progress *progress, size_t total);
void solver_free(Solver *solver);

/* Turns the chances of starting on each state into the expected number of throws from each. */
void solver_visits(const Solver *solver, Real *values);

/* Turns what a throw from each state costs into the expected cost of a game from each. */
void solver_costs(const Solver *solver, Real *values);
