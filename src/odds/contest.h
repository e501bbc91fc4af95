/* Who wins. Pawns never meet, so this follows from how one pawn fares: a player wins in a round if
 * their pawn finishes in it, the earlier players have survived it, and the later ones the round
 * before. A pawn survives while it has neither finished nor entered a loop. */
#pragma once

#include "outlook.h"

typedef struct {
    int32_t players;
    Real wins[MAX_PAWNS];
    Real drawn; /* the chance that nobody wins */
} Contest;

/* Adds a round in which a pawn leaves by `ends`, and its chance of survival falls from `before` to
 * `after`. */
void contest_add_round(Contest *contest, Ends ends, Real before, Real after);

/* Adds all later rounds, at the outlook's steady rate. `trapped` is the chance so far. */
void contest_add_tail(Contest *contest, const Outlook *outlook, Real trapped);
