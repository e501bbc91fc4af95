/* Plays a scenario step by step. The rules are the puzzle's; this only feeds it the moves. */
#pragma once

#include "serpentine/core/routes.h"

typedef enum {
    OUTCOME_RUNNING,
    OUTCOME_LOOP,  /* a pawn jumps for ever, so there is no answer */
    OUTCOME_SPENT, /* the moves or the time ran out */
    OUTCOME_GOAL,
    OUTCOME_BLOCKED, /* a puzzle numbers its ways of being blocked from here */
    MAX_OUTCOMES = OUTCOME_BLOCKED + 4,
} Outcome;

/* A set of the puzzle's situations: bit n stands for its n-th. */
typedef uint16_t Situations;

enum { MAX_SITUATIONS = 16 };

/* What one throw or tick did. */
typedef struct {
    Cell from;
    Cell landed; /* where the move itself led, or was blocked; NO_CELL for off the edge */
    Cell to;     /* where the pawn came to rest, after any jumps */
    Situations situations;
    Move move;       /* NO_MOVE on a tick without one */
    uint8_t pawn;    /* who moved */
    uint8_t forward; /* hops made forwards; the way from there to `landed` is walked back */
    uint8_t heading; /* a Heading */
    uint8_t outcome; /* an Outcome: OUTCOME_RUNNING unless this step ends the game by itself */
    bool jumped;     /* the pawn took the route from `landed` */
} Step;

typedef struct {
    size_t steps; /* taken so far */
    Cell pawns[MAX_PAWNS];
    Heading heading;
    Outcome outcome;
} State;

typedef struct {
    const Scenario *scenario;
    Routes routes;
    State state;
    int32_t turn;      /* the pawn that moves next */
    size_t moves_used; /* so far */
    size_t step_limit;
    bool *covered; /* by cell, for a figure that leaves its body behind; else NULL */
} Game;

/* The scenario must be valid, and outlive the game. */
void game_init(Game *game, const Scenario *scenario);
void game_free(Game *game);

/* Takes the next step. Returns false, and leaves `step` alone, once the game is over. */
bool game_step(Game *game, Step *step);

/* Takes all the steps that are left, and returns every situation that they show. */
Situations game_finish(Game *game, Step *last);

/* The step that `move` would be, without taking it. */
Step game_try(const Game *game, Move move);

/* The state before the first step. */
State state_at_start(const Scenario *scenario);
void state_apply(State *state, const Step *step);

static inline Situations situation_if(bool happens, int situation)
{
    return (Situations)(happens ? 1U << situation : 0U);
}

static inline bool step_shows(const Step *step, int situation)
{
    return (step->situations & (1U << situation)) != 0;
}
