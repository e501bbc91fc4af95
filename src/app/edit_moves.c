/* Adding, changing and removing single moves. */
#include "edit.h"

#include "serpentine/core/edit.h"

bool edit_has_moves(const App *app)
{
    return app_scenario(app)->move_count > 0;
}

size_t editor_chosen_move(const App *app)
{
    if (!edit_has_moves(app)) {
        return NOWHERE;
    }
    if (app->editor.chosen_move < app_scenario(app)->move_count &&
        app->editor.step_of_choice == playhead_step(app->playback.head)) {
        return app->editor.chosen_move;
    }
    const size_t used = trace_moves_used(app_trace(app), playhead_step(app->playback.head));
    return used > 0 ? used - 1 : 0;
}

/* Shows the step that uses it, if any does. */
void edit_choose_move(App *app, int64_t move)
{
    app->editor.chosen_link = NOWHERE;
    app->editor.chosen_move = (size_t)move;
    if ((size_t)move < app_scenario(app)->move_count) {
        playback_seek(&app->playback, app_trace(app),
                      trace_step_of_move(app_trace(app), (size_t)move) + 1);
    }
    app->editor.step_of_choice = playhead_step(app->playback.head);
}

static void apply_and_choose(App *app, Scenario *draft, size_t move)
{
    edit_apply(app, draft);
    edit_choose_move(app, (int64_t)move);
}

void edit_set_move(App *app, int64_t symbol)
{
    const size_t move = editor_chosen_move(app);
    Scenario draft = edit_draft(app);
    draft.moves[move] = (Move)symbol;
    apply_and_choose(app, &draft, move);
}

/* Puts a timed move where it belongs, and returns its index. */
static size_t insert_at_time(Scenario *draft, Move move, int32_t time)
{
    size_t index = draft->move_count;
    while (index > 0 && draft->times[index - 1] > time) {
        index--;
    }
    scenario_insert_move(draft, index, move, time);
    return index;
}

/* The first tick from `time` on, going by `direction`, that has no move; -1 if there is none. */
static int32_t free_tick(const Scenario *scenario, int64_t time, int64_t direction)
{
    const size_t count = scenario->move_count;
    for (size_t i = 0; i < count; i++) {
        time += scenario->times[direction > 0 ? i : count - 1 - i] == time ? direction : 0;
    }
    return time > INT32_MAX ? -1 : (int32_t)time;
}

/* A throw goes after the chosen one, and a timed move on the tick that comes next. */
void edit_add_move(App *app)
{
    const MoveKind *kind = &app_scenario(app)->puzzle->moves;
    if (app_scenario(app)->move_count == MAX_MOVES) {
        app_toast(app, "The limit is %s", counted(MAX_MOVES, kind->noun).text);
        return;
    }
    Scenario draft = edit_draft(app);
    size_t index = edit_has_moves(app) ? editor_chosen_move(app) + 1 : 0;
    if (kind->timed) {
        const int32_t time = free_tick(&draft, (int64_t)playhead_step(app->playback.head), 1);
        index = insert_at_time(&draft, kind->symbols[0], time);
    } else {
        scenario_insert_move(&draft, index, kind->symbols[0], 0);
    }
    apply_and_choose(app, &draft, index);
}

void edit_remove_move(App *app)
{
    const size_t move = editor_chosen_move(app);
    Scenario draft = edit_draft(app);
    scenario_remove_moves(&draft, move, 1);
    apply_and_choose(app, &draft, move < draft.move_count ? move : move - 1);
}

void edit_shift_move(App *app, int64_t ticks)
{
    const Scenario *scenario = app_scenario(app);
    const size_t move = editor_chosen_move(app);
    const int32_t time = free_tick(scenario, scenario->times[move] + ticks, ticks);
    if (time >= 0) {
        Scenario draft = edit_draft(app);
        scenario_remove_moves(&draft, move, 1);
        apply_and_choose(app, &draft, insert_at_time(&draft, scenario->moves[move], time));
    }
}
