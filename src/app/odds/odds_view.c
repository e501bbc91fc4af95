#include "odds/odds_view.h"

/* Up to this many cells the odds take less than a frame, so they follow an edit with no gap. */
enum { INSTANT_CELLS = 150 };

typedef struct {
    Scenario scenario;
    uint64_t revision;
    Heat *heat;
    OddsView *odds; /* for the app's thread alone */
} Analysis;

static void analyse(void *context, Progress *progress)
{
    Analysis *analysis = context;
    analysis->heat = heat_new(&analysis->scenario, progress);
}

static void take_analysis(void *context, bool was_cancelled)
{
    Analysis *analysis = context;
    OddsView *odds = analysis->odds;
    if (!was_cancelled && analysis->revision == odds->cases->revision) {
        odds->heat = analysis->heat;
    } else {
        heat_free(analysis->heat);
    }
    scenario_free(&analysis->scenario);
    g_free(analysis);
}

void odds_view_refresh(OddsView *odds)
{
    static const TaskKind kind = {.work = analyse, .finish = take_analysis};
    if (odds->revision != odds->cases->revision || !odds->view->shows_odds) {
        heat_free(odds->heat);
        odds->heat = NULL;
        odds->revision = odds->cases->revision;
        task_cancel(odds->view, TASK_ODDS);
    }
    Diagnostic refusal;
    if (!odds->view->shows_odds || odds->heat != NULL ||
        !case_is_playable(&cases_document(odds->cases)->loaded) ||
        !odds_can_analyse(cases_scenario(odds->cases), &refusal)) {
        return;
    }
    if (cases_scenario(odds->cases)->board.last <= INSTANT_CELLS) {
        odds->heat = heat_new(cases_scenario(odds->cases), NULL);
    } else if (!task_is_running(odds->view, TASK_ODDS)) {
        Analysis *analysis = g_new0(Analysis, 1);
        analysis->odds = odds;
        analysis->revision = odds->cases->revision;
        scenario_copy(&analysis->scenario, cases_scenario(odds->cases));
        task_start(odds->view, TASK_ODDS, &kind, analysis);
    }
}

/* It opens as a case of its own, so the scenario keeps its throws. */
static void play_shortest(OddsView *odds)
{
    Scenario shortest;
    scenario_copy(&shortest, cases_scenario(odds->cases));
    odds_set_shortest_game(&odds->heat->odds, &shortest);
    scenario_set_title(&shortest, "Shortest game");
    cases_add_scenario(odds->cases, "Odds", shortest.title, &shortest);
    scenario_free(&shortest);
    odds->cases->change.wants_playing = true;
}

/* While editing, the heat map shows beside the editor; otherwise the odds take the side panel. */
static void toggle_odds(OddsView *odds)
{
    odds->view->shows_odds = !odds->view->shows_odds;
    if (odds->view->shows_odds) {
        odds->view->panel = odds->view->panel == PANEL_EDIT ? PANEL_EDIT : PANEL_PLAY;
        odds->view->side_fold = FOLD_SHOWN;
        play_pause(odds->player);
    }
}

bool odds_view_allows(const OddsView *odds, Command command)
{
    return command != COMMAND_PLAY_SHORTEST ||
           (odds->heat != NULL && odds->heat->odds.shortest != NULL);
}

void odds_view_run(OddsView *odds, Action action)
{
    if (action.command == COMMAND_ODDS) {
        toggle_odds(odds);
    } else if (action.command == COMMAND_PLAY_SHORTEST) {
        play_shortest(odds);
    }
}
