#include "serpentine/core/game.h"

#include "serpentine/core/mistake.h"

#include <assert.h>
#include <string.h>

const char *outcome_failure(Outcome outcome)
{
    static const char *const words[MAX_OUTCOMES] = {[OUTCOME_LOOP] = "never ends",
                                                    [OUTCOME_CRASH] = "crashes",
                                                    [OUTCOME_UNDEFINED] = "may do anything",
                                                    [OUTCOME_SLOW] = "takes very long"};
    return words[outcome];
}

State state_at_start(const Scenario *scenario)
{
    State state = {.heading = scenario->heading};
    for (int32_t pawn = 0; pawn < scenario->pawn_count; pawn++) {
        state.pawns[pawn] = scenario->start;
    }
    state.outcome =
        scenario_step_limit(scenario) == 0 ? OUTCOME_SPENT : (Outcome)scenario->breakdown;
    return state;
}

void state_apply(State *state, const Step *step)
{
    state->steps++;
    state->pawns[step->pawn] = step->to;
    state->heading = step_facing(step);
    state->outcome = (Outcome)step->outcome;
}

static void begin(Game *game, const Scenario *scenario, const Game *before)
{
    const Learner *learner = scenario->learner;
    *game = (Game){
        .scenario = scenario,
        .state = state_at_start(scenario),
        .step_limit = scenario_step_limit(scenario),
        .take_step = learner != NULL ? learner->take_step : scenario->puzzle->take_step,
    };
    routes_init(&game->routes, scenario);
    if (scenario->puzzle->begin != NULL) {
        scenario->puzzle->begin(game);
    }
    if (learner != NULL && learner->begin != NULL) {
        learner->begin(game, before);
        game->state.outcome = game->step_limit == 0 ? OUTCOME_SPENT : game->state.outcome;
    }
}

static void add_answer(const Game *game, GString *out, Notes *notes)
{
    const Scenario *scenario = game->scenario;
    if (scenario->learner != NULL) {
        scenario->learner->answer(game, out);
    } else {
        scenario->puzzle->answer(game, out, notes);
    }
}

/* Plays the earlier boards in order, with a line in `answers` for each, and begins the last.
 * Returns how the first one without an answer ends, or OUTCOME_RUNNING. */
static Outcome begin_last_board(Game *game, const Scenario *scenario, GString *answers,
                                Notes *notes)
{
    Outcome failure = OUTCOME_RUNNING;
    begin(game, scenario->earlier_count > 0 ? scenario->earlier : scenario, NULL);
    for (size_t next = 1; next <= scenario->earlier_count; next++) {
        const size_t length = answers->len;
        game_play_to(game, SIZE_MAX);
        if (outcome_failure(game->state.outcome) == NULL) {
            add_answer(game, answers, notes);
        } else if (failure == OUTCOME_RUNNING) {
            failure = game->state.outcome;
        }
        g_string_append(answers, answers->len > length ? "\n" : "");
        Game before = *game;
        begin(game, next < scenario->earlier_count ? &scenario->earlier[next] : scenario, &before);
        game_free(&before);
    }
    return failure;
}

/* Only a learner carries anything over from the boards before. */
void game_init(Game *game, const Scenario *scenario)
{
    if (scenario->learner == NULL) {
        begin(game, scenario, NULL);
    } else {
        g_autoptr(GString) answers = g_string_new(NULL);
        begin_last_board(game, scenario, answers, NULL);
    }
}

void game_free(Game *game)
{
    routes_free(&game->routes);
    g_free(game->own);
    g_free(game->learner);
    *game = (Game){0};
}

Move game_take_move(Game *game)
{
    const Scenario *scenario = game->scenario;
    const size_t next = game->moves_used;
    if (next == scenario->move_count ||
        scenario_step_of_move(scenario, next) != game->state.steps) {
        return NO_MOVE;
    }
    return scenario->moves[game->moves_used++];
}

/* In place: to copy a step whose bytes were only just written takes longer than to work it out. */
static void fill_step(const Game *game, Move move, Step *step)
{
    game->scenario->puzzle->try_move(game, move, step);
    step->move = move;
    step->pawn = (uint8_t)game->turn;
}

void game_next_move(Game *game, Step *step)
{
    fill_step(game, game_take_move(game), step);
}

Step game_try(const Game *game, Move move)
{
    Step step;
    fill_step(game, move, &step);
    return step;
}

void game_report(Game *game, EventKind kind, Cell cell, int32_t value)
{
    assert(game->event_count < MAX_EVENTS);
    game->events[game->event_count++] = (Event){kind, cell, value};
}

static inline void take_step(Game *game, Step *step)
{
    if (game->take_step == NULL) {
        fill_step(game, game_take_move(game), step);
    } else {
        game->event_count = 0;
        game->take_step(game, step);
    }
    state_apply(&game->state, step);
    if (game->state.outcome == OUTCOME_RUNNING && game->state.steps == game->step_limit) {
        game->state.outcome = OUTCOME_SPENT;
    }
    game->turn = game->turn + 1 == game->scenario->pawn_count ? 0 : game->turn + 1;
}

bool game_step(Game *game, Step *step)
{
    if (game->state.outcome != OUTCOME_RUNNING) {
        return false;
    }
    take_step(game, step);
    return true;
}

void game_play_to(Game *game, size_t steps)
{
    for (Step step; game->state.steps < steps && game->state.outcome == OUTCOME_RUNNING;) {
        take_step(game, &step);
    }
}

/* Where each step is just the next move, there may be millions. So all but the last are played with
 * only what the next one can depend on: where the pawns stand, and whose turn it is. */
static Situations hurry_through_moves(Game *game, Step *step)
{
    void (*const try_move)(const Game *, Move, Step *) = game->scenario->puzzle->try_move;
    const Move *moves = game->scenario->moves;
    const int32_t pawns = game->scenario->pawn_count;
    const size_t count = game->step_limit;
    size_t steps = game->state.steps;
    int32_t turn = game->turn;
    Situations seen = 0;
    while (steps + 1 < count) {
        try_move(game, moves[steps], step);
        if (step->outcome != OUTCOME_RUNNING) {
            break;
        }
        seen |= step->situations;
        game->state.pawns[turn] = step->to;
        game->state.steps = ++steps;
        game->turn = turn = turn + 1 == pawns ? 0 : turn + 1;
    }
    game->moves_used = steps;
    return seen;
}

Situations game_finish(Game *game, Step *last)
{
    const bool is_plain = game->take_step == NULL && game->scenario->puzzle->figure == FIGURE_PAWNS;
    Situations seen =
        is_plain && game->state.outcome == OUTCOME_RUNNING ? hurry_through_moves(game, last) : 0;
    while (game->state.outcome == OUTCOME_RUNNING) {
        take_step(game, last);
        seen |= last->situations;
    }
    return seen;
}

/* ---- Solutions ---- */

static void refuse_loop(const Game *game, const Step *last, Diagnostic *error)
{
    g_autoptr(GString) cells = g_string_new(NULL);
    routes_describe(&game->routes, game->scenario, last->to, cells);
    diagnostic_set(error, NOWHERE, "there is no answer: %s %zu enters the endless loop %s",
                   game->scenario->puzzle->moves.noun, game->state.steps, cells->str);
    diagnostic_hint(error, "remove one of its jumps, or take one jump a throw with '# chain: no'");
}

static void note_unentered_loop(const Game *game, Notes *notes)
{
    g_autoptr(GString) cells = g_string_new(NULL);
    routes_describe(&game->routes, game->scenario, game->routes.loop, cells);
    notes_add(notes, NOWHERE, "the jumps %s form an endless loop, which no pawn enters",
              cells->str);
}

bool solution_init(Solution *solution, const Scenario *scenario, Notes *notes, Diagnostic *error)
{
    const size_t earlier_notes = notes->count;
    const Puzzle *puzzle = scenario->puzzle;
    g_autoptr(GString) answer = g_string_new(NULL);
    Game game;
    const Outcome earlier_failure = begin_last_board(&game, scenario, answer, notes);
    Step step = {0};
    const Situations seen = game_finish(&game, &step);
    *solution = (Solution){
        .state = game.state,
        .situations = seen,
        .has_loop = game.routes.loop != NO_CELL,
        .is_tied = puzzle->is_tied != NULL && puzzle->is_tied(scenario, &game.state),
    };
    if (earlier_failure != OUTCOME_RUNNING) {
        solution->state.outcome = earlier_failure;
    }
    const char *failure = outcome_failure(solution->state.outcome);
    if (game.state.outcome == OUTCOME_LOOP && scenario->learner == NULL) {
        refuse_loop(&game, &step, error);
    } else if (failure != NULL) {
        diagnostic_set(error, NOWHERE, "there is no answer: a program that makes this mistake %s",
                       failure);
    } else {
        if (solution->has_loop) {
            note_unentered_loop(&game, notes);
        }
        add_answer(&game, answer, notes);
        solution->answer = g_string_free(g_steal_pointer(&answer), FALSE);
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
    g_free(solution->answer);
    *solution = (Solution){0};
}

/* ---- Steps in words ---- */

Story game_story(const Game *game, const Step *step)
{
    const StepView view = {
        .scenario = game->scenario,
        .routes = &game->routes,
        .step = step,
        .events = {game->events, game->event_count},
        .after = game->state,
    };
    Story story = {0};
    game->scenario->puzzle->describe(&view, &story);
    return story;
}

void story_add_result(Story *story, const char *format, ...)
{
    size_t used = strlen(story->result);
    if (used > 0 && used + 1 < sizeof story->result) {
        story->result[used++] = ' ';
    }
    va_list arguments;
    va_start(arguments, format);
    format_list_into(story->result + used, sizeof story->result - used, format, arguments);
    va_end(arguments);
}

void story_add_sentence(const Story *story, GString *out)
{
    g_string_append_printf(out, "%s%s%s", story->action, story->result[0] == '\0' ? "" : " ",
                           story->result);
}

void story_tell_chain(const StepView *view, Story *story)
{
    const Route route = routes_from(view->routes, view->step->landed);
    g_autoptr(GString) cells = g_string_new(NULL);
    routes_describe(view->routes, view->scenario, view->step->landed, cells);
    if (route.loops) {
        story_add_result(story, "The jumps loop for ever: %s. There is no answer.", cells->str);
    } else {
        story_add_result(story, "It takes %d jumps in a chain: %s.", route.hops, cells->str);
    }
}

void story_brief_jumps(const StepView *view, Story *story)
{
    if (!view->step->jumped) {
        return;
    }
    const Route route = routes_from(view->routes, view->step->landed);
    const char *single = route.climbs ? "ladder" : "snake";
    const char *kind = route.hops > 1 ? "chain" : single;
    const size_t used = strlen(story->brief);
    char *rest = story->brief + used;
    const size_t room = sizeof story->brief - used;

    if (route.loops) {
        format_into(rest, room, ", endless loop");
    } else if (route.rest > view->scenario->board.last) {
        format_into(rest, room, ", %s out", kind);
    } else {
        format_into(rest, room, ", %s to %s", kind,
                    scenario_cell_name(view->scenario, route.rest).text);
    }
}
