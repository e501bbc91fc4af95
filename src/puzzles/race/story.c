/* race's steps in words. */
#include "race.h"

static void tell_overshoot(const StepView *view, Story *story)
{
    const Cell goal = view->scenario->board.last;
    const Cell excess = view->step->from + move_pips(view->step->move) - goal;
    switch (view->scenario->rules[RACE_RULE_OVERSHOOT]) {
    case OVERSHOOT_CLAMP:
        story_add_result(story, "A throw past the goal stops on it.");
        break;
    case OVERSHOOT_STAY:
        story_add_result(story, "That is %d too many: the goal needs an exact throw.", excess);
        break;
    case OVERSHOOT_BOUNCE:
        story_add_result(story, "That is %d too many, so it bounces back from %d.", excess, goal);
        break;
    default:
        story_add_result(story, "A throw may pass the goal.");
    }
}

static void tell_walk(const StepView *view, Story *story)
{
    const Step *step = view->step;
    const char player = pawn_letter(step->pawn);
    if (step->forward == 0) {
        format_into(story->action, sizeof story->action, "%c throws %c and stays on %d.", player,
                    step->move, step->from);
        format_into(story->brief, sizeof story->brief, "%c throws %c: stays on %d", player,
                    step->move, step->from);
        return;
    }
    format_into(story->action, sizeof story->action, "%c throws %c and walks %d → %d.", player,
                step->move, step->from, step->landed);
    const bool bounces = step->landed < step->from + step->forward;
    format_into(story->brief, sizeof story->brief, "%c throws %c: %d %s %d", player, step->move,
                step->from, bounces ? "bounces to" : "→", step->landed);
}

static void tell_jumps(const StepView *view, Story *story)
{
    const Step *step = view->step;
    if (step_shows(step, RACE_CHAIN)) {
        story_tell_chain(view, story);
    } else if (step_shows(step, RACE_CLIMB)) {
        story_add_result(story, "A ladder takes it up to %d.", step->to);
    } else if (step_shows(step, RACE_BITE)) {
        story_add_result(story, "A snake takes it down to %d.", step->to);
    }
    if (step_shows(step, RACE_UNTAKEN_JUMP)) {
        story_add_result(story, "The jump there does not act: a throw takes one jump.");
    }
    story_brief_jumps(view, story);
}

static void tell_ending(const StepView *view, Story *story)
{
    const int32_t leader = race_leader(view->scenario, &view->after);
    if (view->after.outcome == OUTCOME_GOAL) {
        story_add_result(story, "%c wins.", pawn_letter(leader));
    } else if (view->after.outcome == OUTCOME_SPENT) {
        story_add_result(story, "The throws run out with %c in the lead, on %d.",
                         pawn_letter(leader), view->after.pawns[leader]);
    }
}

void race_describe(const StepView *view, Story *story)
{
    tell_walk(view, story);
    if (step_shows(view->step, RACE_OVERSHOOT)) {
        tell_overshoot(view, story);
    }
    tell_jumps(view, story);
    tell_ending(view, story);
}
