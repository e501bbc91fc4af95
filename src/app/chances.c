#include "chances.h"

#include "cases.h"
#include "serpentine/core/edit.h"
#include "serpentine/core/memory.h"

#include <stdlib.h>

/* Up to this many cells the odds take less than a frame, so they follow an edit with no gap. */
enum { INSTANT_CELLS = 150 };

typedef struct {
    Scenario scenario;
    uint64_t revision;
    Heat *heat;
} Analysis;

static void analyse(void *context, Progress *progress)
{
    Analysis *analysis = context;
    analysis->heat = heat_new(&analysis->scenario, progress);
}

static void take_analysis(App *app, void *context, bool was_cancelled)
{
    Analysis *analysis = context;
    if (!was_cancelled && analysis->revision == app->revision) {
        app->heat = analysis->heat;
    } else {
        heat_free(analysis->heat);
    }
    scenario_free(&analysis->scenario);
    free(analysis);
}

void chances_refresh(App *app)
{
    static const TaskKind kind = {.work = analyse, .finish = take_analysis};
    if (app->heat_revision != app->revision || !app->shows_odds) {
        heat_free(app->heat);
        app->heat = NULL;
        app->heat_revision = app->revision;
        task_cancel(app, TASK_ODDS);
    }
    Diagnostic refusal;
    if (!app->shows_odds || app->heat != NULL || !case_is_playable(&app_document(app)->loaded) ||
        !odds_can_analyse(app_scenario(app), &refusal)) {
        return;
    }
    if (app_scenario(app)->board.last <= INSTANT_CELLS) {
        app->heat = heat_new(app_scenario(app), NULL);
    } else if (!task_is_running(app, TASK_ODDS)) {
        Analysis *analysis = memory_new(1, sizeof *analysis);
        analysis->revision = app->revision;
        scenario_copy(&analysis->scenario, app_scenario(app));
        task_start(app, TASK_ODDS, &kind, analysis);
    }
}

bool chances_have_shortest(const App *app)
{
    return app->heat != NULL && app->heat->odds.shortest != NULL;
}

/* It opens as a case of its own, so the scenario keeps its throws. */
void chances_play_shortest(App *app)
{
    Scenario shortest;
    scenario_copy(&shortest, app_scenario(app));
    odds_set_shortest_game(&app->heat->odds, &shortest);
    scenario_set_title(&shortest, "Shortest game");
    cases_add_scenario(app, "Odds", shortest.title, &shortest);
    scenario_free(&shortest);
    playback_seek(&app->playback, app_trace(app), 0);
    playback_toggle(&app->playback, app_trace(app));
}
