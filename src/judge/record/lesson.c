#include "lesson.h"

#include "diagnose/positions.h"

enum { DRAWS = 200, LARGEST_SIZE = 20, LEAST_STEPS = 6, MOST_STEPS = 80, LEAST_THROWS = 4 };

/* Programs stop in different ways, so only a search's first rounds are sure to be seen. The rich
 * lesson has a long ladder and a snake in them, and the plain one no jump. */
static bool suits_search(const Scenario *scenario, Lesson lesson)
{
    bool climbs = false;
    bool drops = false;
    Cell first = scenario->board.last;
    for (const Link *link = scenario->links; link < scenario->links + scenario->link_count;
         link++) {
        const bool is_early = link->from <= scenario->start + 2 * DIE_FACES;
        climbs = climbs || (is_early && link->to > link->from + DIE_FACES);
        drops = drops || (is_early && link->to < link->from);
        first = MIN(first, link->from);
    }
    return lesson == LESSON_RICH ? climbs && drops
                                 : first > scenario->start + PLAIN_ROUNDS * DIE_FACES;
}

bool game_teaches(const Trace *game)
{
    const Scenario *scenario = game->scenario;
    if (game->count < LEAST_STEPS || game->count > MOST_STEPS || game->outcome < OUTCOME_GOAL ||
        scenario->corner.row != 0 || scenario->corner.col != 0) {
        return false;
    }
    if (puzzle_searches(scenario->puzzle)) {
        return game->count >= game->searched + LEAST_THROWS && game->labelled->len > DIE_FACES + 1;
    }
    size_t rows = 0;
    size_t cols = 0;
    bool is_lopsided = false; /* on a staircase, the column is the row of a step before */
    for (const Step *step = game->steps; step < game->steps + game->count; step++) {
        const Spot from = board_spot(&scenario->board, step->from);
        const Spot to = board_spot(&scenario->board, step->to);
        rows += from.row != to.row;
        cols += from.col != to.col;
        is_lopsided = is_lopsided || ABS(to.row - to.col) > 2;
    }
    return rows >= 2 && cols >= 2 && is_lopsided;
}

/* A search is only the better for being short. A head should end on the board; see probe_merit. */
static int64_t merit_of(const Trace *game, Lesson lesson)
{
    enum { STEPS_A_SITUATION = 8 };
    Situations situations = 0;
    for (size_t i = 0; game->searched == 0 && i < game->count; i++) {
        situations |= game->steps[i].situations;
    }
    const size_t variety =
        count_bits(situations) + (game->steps[game->count - 1].landed != NO_CELL);
    return (lesson == LESSON_RICH ? STEPS_A_SITUATION : -MOST_STEPS) * (int64_t)variety -
           (int64_t)game->count;
}

Job lesson_job(const Failure *failure, Lesson lesson)
{
    Scenario model;
    scenario_init(&model, failure->job.scenario.puzzle);
    for (size_t rule = 0; rule < model.puzzle->rule_count; rule++) {
        scenario_set_rule(&model, rule, failure->job.scenario.rules[rule]);
    }
    CaseSource source = {&model, failure->job.pinned, .random = {CHECK_SEED + lesson}};
    const Mistakes mistakes = lesson == LESSON_RICH ? failure->diagnosis.mistakes : NO_MISTAKES;
    Job best = {0};
    int64_t most = INT64_MIN;
    for (int draw = 0; draw < DRAWS; draw++) {
        Scenario drawn;
        Scenario played;
        Trace game;
        const Amount apt = lesson == LESSON_RICH ? AMOUNT_PLEASANT : AMOUNT_LEAST;
        const Amount clutter = draw % 2 == 0 ? AMOUNT_ANY : apt;
        const Recipe recipe = {1 + draw % LARGEST_SIZE, AMOUNT_PLEASANT, AMOUNT_PLEASANT,
                               .clutter = clutter};
        if (!case_source_make(&source, recipe, &drawn)) {
            continue;
        }
        scenario_remove_earlier(&drawn, 0, drawn.earlier_count);
        scenario_copy_mistaken(&played, &drawn, mistakes);
        trace_init(&game, &played);
        if (game_teaches(&game) && (game.searched == 0 || suits_search(&drawn, lesson)) &&
            merit_of(&game, lesson) > most) {
            most = merit_of(&game, lesson);
            job_free(&best);
            best = job_of_scenario(&drawn, failure->job.pinned);
        }
        trace_free(&game);
        scenario_free(&played);
        scenario_free(&drawn);
    }
    case_source_free(&source);
    scenario_free(&model);
    return best;
}
