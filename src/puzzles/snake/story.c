/* snake's steps in words. */
#include "snake.h"

static const char *const directions[] = {
    [NORTH] = "north", [EAST] = "east", [SOUTH] = "south", [WEST] = "west"};

static const char *turn_name(Move turn)
{
    return turn == 'L' ? "left" : "right";
}

static Phrase obstacle_name(const StepView *view)
{
    const Step *step = view->step;
    Phrase name = {"the edge"};
    if (step->outcome != SNAKE_OUTCOME_EDGE) {
        format_into(name.text, sizeof name.text, "%s at %s",
                    step->outcome == SNAKE_OUTCOME_WALL ? "a wall" : "its own body",
                    scenario_cell_name(view->scenario, step->landed).text);
    }
    return name;
}

static void tell_block(const StepView *view, size_t tick, Story *story)
{
    const Phrase obstacle = obstacle_name(view);
    if (view->step->move == NO_MOVE) {
        format_into(story->action, sizeof story->action, "Tick %zu: %s is ahead.", tick,
                    obstacle.text);
    } else {
        format_into(story->action, sizeof story->action, "Tick %zu: turns %s, and %s is ahead.",
                    tick, turn_name(view->step->move), obstacle.text);
    }
    story_add_result(story, "The snake stops for good, %s long.",
                     counted(snake_length(&view->after), "cell").text);
    format_into(story->brief, sizeof story->brief, "t = %zu: meets %s", tick, obstacle.text);
}

static void tell_growth(const StepView *view, size_t tick, Story *story)
{
    const Step *step = view->step;
    const Phrase head = scenario_cell_name(view->scenario, step->to);
    const char *direction = directions[step->heading];
    if (step->move == NO_MOVE) {
        format_into(story->action, sizeof story->action, "Tick %zu: grows %s to %s.", tick,
                    direction, head.text);
        format_into(story->brief, sizeof story->brief, "t = %zu: %s to %s", tick, direction,
                    head.text);
        return;
    }
    format_into(story->action, sizeof story->action, "Tick %zu: turns %s, to face %s.", tick,
                turn_name(step->move), direction);
    story_add_result(story, "The turn comes first; then it grows to %s.", head.text);
    format_into(story->brief, sizeof story->brief, "t = %zu: turns %s, to %s", tick,
                turn_name(step->move), head.text);
}

void snake_describe(const StepView *view, Story *story)
{
    const size_t tick = view->after.steps - 1;
    if (view->after.outcome >= OUTCOME_BLOCKED) {
        tell_block(view, tick, story);
        return;
    }
    tell_growth(view, tick, story);
    if (view->after.outcome == OUTCOME_SPENT) {
        story_add_result(story, "Time is up, with the snake %s long.",
                         counted(snake_length(&view->after), "cell").text);
    }
}
