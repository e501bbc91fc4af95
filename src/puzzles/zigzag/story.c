/* zigzag's steps in words. */
#include "zigzag.h"

static void tell_walk(const StepView *view, Story *story)
{
    const Step *step = view->step;
    const Spot spot = board_spot(&view->scenario->board, step->landed);
    if (step_shows(step, ZIGZAG_OVERSHOOT)) {
        format_into(story->action, sizeof story->action, "A %c walks past the goal.", step->move);
        format_into(story->brief, sizeof story->brief, "Throws %c → past the goal", step->move);
        return;
    }
    format_into(story->action, sizeof story->action, "A %c walks to row %d, column %d.", step->move,
                spot.row + 1, spot.col + 1);
    format_into(story->brief, sizeof story->brief, "Throws %c → %s", step->move,
                scenario_cell_name(view->scenario, step->landed).text);
}

static void tell_single_jump(const StepView *view, Story *story)
{
    const Step *step = view->step;
    const int32_t row = board_spot(&view->scenario->board, step->to).row + 1;
    if (step_shows(step, ZIGZAG_TOP_LADDER)) {
        story_add_result(story, "A ladder on the top row lifts the pawn off the board.");
    } else if (step_shows(step, ZIGZAG_CLIMB)) {
        story_add_result(story, "A ladder lifts the pawn to row %d.", row);
    } else {
        story_add_result(story, "A snake drops the pawn to row %d.", row);
    }
}

static void tell_ending(const StepView *view, Story *story)
{
    const Step *step = view->step;
    if (step_shows(step, ZIGZAG_BOTTOM_SNAKE)) {
        story_add_result(story, "A snake on the bottom row has nowhere to drop it, so it stays.");
    }
    if (step_shows(step, ZIGZAG_UNTAKEN_JUMP)) {
        story_add_result(story, "The %s there does not act: a throw takes one jump.",
                         zigzag_puzzle.tiles[view->scenario->tiles[step->to]].name);
    }
    if (step_shows(step, ZIGZAG_OVERSHOOT)) {
        story_add_result(story, "Passing the top-left cell finishes the game.");
    } else if (step_shows(step, ZIGZAG_TOP_LADDER)) {
        story_add_result(story, "That finishes the game.");
    } else if (view->after.outcome == OUTCOME_GOAL) {
        story_add_result(story, "Reaching the top-left cell finishes the game.");
    } else if (view->after.outcome == OUTCOME_SPENT) {
        story_add_result(story, "The throws run out short of the goal.");
    }
}

void zigzag_describe(const StepView *view, Story *story)
{
    tell_walk(view, story);
    if (step_shows(view->step, ZIGZAG_CHAIN)) {
        story_tell_chain(view, story);
    } else if (view->step->jumped) {
        tell_single_jump(view, story);
    }
    story_brief_jumps(view, story);
    tell_ending(view, story);
}
