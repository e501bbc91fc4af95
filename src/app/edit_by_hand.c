/* Playing by hand. The move that is made replaces whatever the scenario had from this step on. */
#include "edit.h"

#include "serpentine/core/edit.h"

bool edit_can_throw(const App *app)
{
    return puzzle_uses_die(app_scenario(app)->puzzle);
}

bool edit_can_steer(const App *app)
{
    return !edit_can_throw(app) && edit_is_on(app);
}

/* Finishes any step under way, and says so if no move can follow it. */
static bool reach_next_move(App *app, State *state)
{
    const Scenario *scenario = app_scenario(app);
    const Playback *playback = &app->playback;
    const bool is_stepping = playback->is_moving && !playback->is_playing;
    playback_seek(&app->playback, app_trace(app),
                  is_stepping ? playback->target : playhead_step(playback->head));
    *state = trace_state(app_trace(app), app->playback.head.done);

    const bool wants_moves = state->outcome == OUTCOME_SPENT && !scenario->puzzle->moves.timed;
    if (!case_is_playable(&app_document(app)->loaded)) {
        app_toast(app, "Mend the board first, or undo with Ctrl+Z");
    } else if ((state->outcome != OUTCOME_RUNNING && !wants_moves) || state->steps == MAX_MOVES) {
        app_toast(app, "The game is over. Go back a step with PgUp to play on differently.");
    } else {
        return true;
    }
    return false;
}

static void play_move(App *app, Move move)
{
    const size_t step = app->playback.head.done;
    const size_t used = trace_moves_used(app_trace(app), step);
    Scenario draft = edit_draft(app);
    const size_t replaced = draft.move_count - used;
    scenario_remove_moves(&draft, used, replaced);
    if (move != NO_MOVE) {
        scenario_add_move(&draft, move, (int32_t)step);
    }
    edit_apply(app, &draft);
    playback_seek(&app->playback, app_trace(app), step);
    playback_step(&app->playback, app_trace(app), 1);
    if (replaced > 1) {
        app_toast(app, "Playing by hand dropped the next %s; Ctrl+Z brings them back",
                  counted((int64_t)replaced, app_scenario(app)->puzzle->moves.noun).text);
    }
}

void edit_throw(App *app, int64_t pips)
{
    State state;
    if (reach_next_move(app, &state)) {
        play_move(app, move_of_pips((int32_t)pips));
    }
}

void edit_roll(App *app)
{
    edit_throw(app, random_in(&app->random, 1, DIE_FACES));
}

/* The puzzle's own rules say which move, if any, leads that way. */
void edit_steer(App *app, int64_t heading)
{
    const Scenario *scenario = app_scenario(app);
    State state;
    if (!reach_next_move(app, &state)) {
        return;
    }
    Game game;
    game_init(&game, scenario);
    game.state = state;
    const char *move = scenario->puzzle->moves.symbols;
    while (*move != NO_MOVE && game_try(&game, *move).heading != heading) {
        move++;
    }
    const bool leads_there = game_try(&game, *move).heading == heading;
    game_free(&game);
    if (leads_there) {
        play_move(app, *move);
    } else {
        app_toast(app, "It cannot turn right round in one tick");
    }
}
