/* The end of a scenario's game, reached without keeping its steps. */
#pragma once

#include "serpentine/core/game.h"

typedef struct {
    State state;
    Situations situations; /* all that any step showed */
    bool has_loop;         /* entered or not */
    bool has_notes;        /* solving it had something to say */
    char *answer;          /* the judge's answer without its final newline; NULL after a loop */
} Solution;

/* Solves a valid scenario, adding to `notes`. Returns false, with the loop's cells in `error`,
 * when a pawn enters a loop; the solution is filled either way. */
bool solution_init(Solution *solution, const Scenario *scenario, Notes *notes, Diagnostic *error);

/* The same, for a caller with nobody to tell. */
Solution solution_of(const Scenario *scenario);
void solution_free(Solution *solution);
