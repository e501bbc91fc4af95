#include "parts.h"
#include "serpentine/core/edit.h"
#include "serpentine/core/memory.h"
#include "serpentine/core/puzzle.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

/* The least likely way to the goal has a chance of 6^-2500, which is 10^-1946. */
_Static_assert(LDBL_MAX_10_EXP >= 4900, "a Real must hold the square of the longest mean");

bool odds_can_analyse(const Scenario *scenario, Diagnostic *refusal)
{
    const Puzzle *puzzle = scenario->puzzle;
    if (!puzzle_uses_die(puzzle)) {
        return diagnose(refusal, NOWHERE,
                        "the %s puzzle has no odds, because it is not played with a die",
                        puzzle->id);
    }
    const int64_t cells = (int64_t)scenario->board.last - scenario->board.first + 1;
    if (cells > MAX_ODDS_CELLS) {
        return diagnose(refusal, NOWHERE,
                        "odds are worked out for boards of up to %s cells, but this has %s",
                        grouped(MAX_ODDS_CELLS).text, grouped(cells).text);
    }
    return true;
}

static bool fill(Odds *odds, const Solver *solver, Progress *progress)
{
    const Chain *chain = solver->chain;
    odds->player_count = chain->game.scenario->pawn_count;
    odds->shortest = chain_shortest_game(chain);
    odds->shortest_count = odds->shortest == NULL ? 0 : strlen(odds->shortest);

    Real *visits = memory_new(chain->count, sizeof *visits);
    visits[0] = 1;
    solver_visits(solver, visits);
    find_cell_odds(odds, chain, visits);
    find_troubles(odds, chain, chain_ends(chain, visits));
    find_moments(odds, solver, visits);
    free(visits);
    return find_lengths(odds, solver, progress);
}

bool odds_init(Odds *odds, const Scenario *scenario, Progress *progress)
{
    *odds = (Odds){0};
    Chain chain;
    chain_init(&chain, scenario);
    Solver solver;
    const bool is_done =
        solver_init(&solver, &chain, progress, 2 * chain.count) && fill(odds, &solver, progress);
    solver_free(&solver);
    chain_free(&chain);
    if (is_done) {
        progress_set(progress, 1, 1);
    } else {
        odds_free(odds);
    }
    return is_done;
}

void odds_free(Odds *odds)
{
    for (TroubleKind kind = 0; kind < TROUBLE_COUNT; kind++) {
        free(odds->troubles[kind].cells);
    }
    free(odds->cells);
    free(odds->shortest);
    free(odds->lengths.chances);
    *odds = (Odds){0};
}

void odds_set_shortest_game(const Odds *odds, Scenario *scenario)
{
    scenario_remove_moves(scenario, 0, scenario->move_count);
    for (size_t i = 0; i < odds->shortest_count; i++) {
        const int32_t throwers = i + 1 < odds->shortest_count ? scenario->pawn_count : 1;
        for (int32_t pawn = 0; pawn < throwers; pawn++) {
            scenario_add_move(scenario, odds->shortest[i], 0);
        }
    }
}
