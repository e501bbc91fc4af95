/* New boards, empty or random. */
#include "edit.h"

#include "cases.h"
#include "serpentine/core/generate.h"

enum { BLANK_SIDE = 8 };

void editor_blank(Scenario *scenario, const Puzzle *puzzle)
{
    scenario_init(scenario, puzzle);
    if (puzzle->tile_count > 0) {
        scenario_set_size(scenario, BLANK_SIDE, BLANK_SIDE);
    }
    if (puzzle->has_free_start) {
        scenario->start = board_cell(&scenario->board, (Spot){BLANK_SIDE - 2, 1});
    }
}

static void open_new(App *app, Scenario *scenario)
{
    Phrase name;
    format_into(name.text, sizeof name.text, "Untitled %s", scenario->puzzle->id);
    cases_add_scenario(app, "New", name.text, scenario);
    scenario_free(scenario);
    playback_seek(&app->playback, app_trace(app), 0);
    app->panel = PANEL_EDIT;
    app->side_fold = FOLD_SHOWN;
    app->is_presenting = false;
}

void edit_new_empty(App *app, int64_t puzzle)
{
    Scenario scenario;
    editor_blank(&scenario, app->options->registry->puzzles[puzzle]);
    open_new(app, &scenario);
}

void edit_new_random(App *app, int64_t puzzle)
{
    Scenario scenario;
    scenario_init(&scenario, app->options->registry->puzzles[puzzle]);
    generate_pleasant(&scenario, &app->random);
    open_new(app, &scenario);
    document_mark_unsaved(app_document(app));
}
