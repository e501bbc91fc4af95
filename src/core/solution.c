#include "serpentine/core/solution.h"

#include "serpentine/core/puzzle.h"

#include <stdlib.h>

static void refuse_loop(const Game *game, const Step *last, Diagnostic *error)
{
    Buffer cells = {0};
    routes_describe(&game->routes, game->scenario, last->to, &cells);
    diagnose(error, NOWHERE, "there is no answer: %s %zu enters the endless loop %s",
             game->scenario->puzzle->moves.noun, game->state.steps, buffer_text(&cells));
    diagnostic_hint(error, "remove one of its jumps, or take one jump a throw with '# chain: no'");
    buffer_free(&cells);
}

static void note_unentered_loop(const Game *game, Notes *notes)
{
    Buffer cells = {0};
    routes_describe(&game->routes, game->scenario, game->routes.loop, &cells);
    notes_add(notes, NOWHERE, "the jumps %s form an endless loop, which no pawn enters",
              buffer_text(&cells));
    buffer_free(&cells);
}

bool solution_init(Solution *solution, const Scenario *scenario, Notes *notes, Diagnostic *error)
{
    const size_t earlier_notes = notes->count;
    Game game;
    game_init(&game, scenario);
    Step step = {0};
    const Situations seen = game_finish(&game, &step);
    *solution = (Solution){
        .state = game.state, .situations = seen, .has_loop = game.routes.loop != NO_CELL};

    if (game.state.outcome == OUTCOME_LOOP) {
        refuse_loop(&game, &step, error);
    } else {
        if (solution->has_loop) {
            note_unentered_loop(&game, notes);
        }
        Buffer answer = {0};
        scenario->puzzle->answer(&game, &answer, notes);
        solution->answer = buffer_take(&answer);
    }
    solution->has_notes = notes->count > earlier_notes;
    game_free(&game);
    return solution->answer != NULL;
}

Solution solution_of(const Scenario *scenario)
{
    Solution solution;
    Notes notes = {0};
    Diagnostic loop;
    solution_init(&solution, scenario, &notes, &loop);
    notes_free(&notes);
    return solution;
}

void solution_free(Solution *solution)
{
    free(solution->answer);
    *solution = (Solution){0};
}
