/* A board as a Markov chain. Its states are the cells on which a pawn can come to rest, and its
 * transitions are whatever the puzzle's step function does there. */
#pragma once

#include "serpentine/core/game.h"
#include "serpentine/odds/odds.h"

/* Smaller chances are dropped: they would lose digits as denormals, which are slow too. */
#define LEAST_CHANCE (REAL_MIN * (Real)1e18)

/* The ways out of the chain. Every throw from a cell of a trap counts as END_TRAP, so that all
 * pawns leave sooner or later. */
typedef enum { END_NONE, END_GOAL, END_LOOP, END_TRAP, END_COUNT } End;

typedef struct {
    Step step;
    End end;
    size_t to; /* the next state, when there is no end */
} Throw;

/* The chance of each way out. */
typedef struct {
    Real by[END_COUNT];
} Ends;

typedef struct {
    Game game;
    size_t faces;
    size_t count;  /* of states. They are in order of the fewest throws from state 0, the start */
    Throw *throws; /* `faces` for each state */

    /* The throws into state s come from sources[first_source[s]] up to the next state's first. */
    size_t *first_source;
    size_t *sources;

    size_t *exits; /* the throws that have an end, in order */
    size_t exit_count;
} Chain;

void chain_init(Chain *chain, const Scenario *scenario);
void chain_free(Chain *chain);

/* The throws of a shortest game as a string, which the caller frees; NULL if there is none. */
Move *chain_shortest_game(const Chain *chain);

/* What leaves the chain when each state is thrown from as often as `weights` says. */
Ends chain_ends(const Chain *chain, const Real *weights);

/* Moves the chances of standing on each state on by one throw. Returns the sum of `after`. */
Real chain_advance(const Chain *chain, const Real *before, Real *after);

static inline const Throw *chain_throws(const Chain *chain, size_t state)
{
    return &chain->throws[state * chain->faces];
}
