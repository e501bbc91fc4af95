/* Applying, undoing and copying edits. */
#include "edit.h"

void edit_reset(App *app)
{
    app->editor = (Editor){.chosen_link = NOWHERE, .chosen_move = NOWHERE, .settled_step = NOWHERE};
}

Scenario edit_draft(const App *app)
{
    Scenario draft;
    scenario_copy(&draft, app_scenario(app));
    return draft;
}

/* Painting the board again is the dear part of an edit, and a changed move does not call for it. */
static bool looks_the_same(const Scenario *a, const Scenario *b)
{
    Scenario with_other_moves = *a;
    with_other_moves.title = b->title;
    with_other_moves.moves = b->moves;
    with_other_moves.times = b->times;
    with_other_moves.move_count = b->move_count;
    return scenario_equal(&with_other_moves, b);
}

/* Solves the scenario, which has just been changed, and keeps the step. */
static void settle(App *app, bool board_changed)
{
    Editor *editor = &app->editor;
    if (playhead_step(app->playback.head) != editor->settled_step) {
        editor->wanted_step = playhead_step(app->playback.head);
    }
    document_solve(app_document(app));
    entry_rate(app->entry, &app_document(app)->loaded);
    playback_seek(&app->playback, app_trace(app), editor->wanted_step);
    editor->settled_step = app->playback.head.done;
    app->revision += board_changed;
    entry_set_attempt(app->entry, NULL);
    app->edition++;
    app->judging.seeks_step = false;
}

void edit_apply(App *app, Scenario *draft)
{
    Document *document = app_document(app);
    Scenario before = document->loaded.scenario;
    if (scenario_equal(draft, &before)) {
        scenario_free(draft);
        return;
    }
    document_keep_original(document);
    document->loaded.scenario = *draft;
    const bool board_changed = !looks_the_same(draft, &before);

    Stroke *stroke = &app->editor.stroke;
    if (!stroke->is_active || !stroke->has_changed) {
        history_record(&document->history, &before);
    }
    stroke->has_changed = true;
    scenario_free(&before);
    settle(app, board_changed);
}

static void travel(App *app, Snapshots *from, Snapshots *to)
{
    Scenario *scenario = &app_document(app)->loaded.scenario;
    history_travel(from, to, scenario);
    app->editor.chosen_link = app->editor.chosen_move = NOWHERE;
    settle(app, !looks_the_same(scenario, &to->items[to->count - 1]));
}

void edit_undo(App *app)
{
    History *history = &app_document(app)->history;
    travel(app, &history->undo, &history->redo);
}

void edit_redo(App *app)
{
    History *history = &app_document(app)->history;
    travel(app, &history->redo, &history->undo);
}

void edit_copy_input(App *app)
{
    const Scenario *scenario = app_scenario(app);
    buffer_free(&app->requests.copy);
    scenario->puzzle->format(scenario, &app->requests.copy);
    app_toast(app, "Copied the judge's input");
}

void edit_copy_answer(App *app)
{
    buffer_free(&app->requests.copy);
    buffer_printf(&app->requests.copy, "%s\n", app_document(app)->loaded.solution.answer);
    app_toast(app, "Copied the answer");
}

bool edit_is_on(const App *app)
{
    return app->panel == PANEL_EDIT && !app->is_presenting;
}

bool edit_can_undo(const App *app)
{
    return app_document(app)->history.undo.count > 0;
}

bool edit_can_redo(const App *app)
{
    return app_document(app)->history.redo.count > 0;
}

bool edit_has_answer(const App *app)
{
    return app_document(app)->loaded.status == CASE_SOLVED;
}
