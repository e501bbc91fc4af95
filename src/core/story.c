#include "serpentine/core/story.h"

#include <string.h>

void story_add_result(Story *story, const char *format, ...)
{
    size_t used = strlen(story->result);
    if (used > 0 && used + 1 < sizeof story->result) {
        story->result[used++] = ' ';
    }
    va_list arguments;
    va_start(arguments, format);
    format_list_into(story->result + used, sizeof story->result - used, format, arguments);
    va_end(arguments);
}

void story_add_sentence(const Story *story, Buffer *out)
{
    buffer_printf(out, "%s%s%s", story->action, story->result[0] == '\0' ? "" : " ", story->result);
}

void story_tell_chain(const StepView *view, Story *story)
{
    const Route route = routes_from(view->routes, view->step->landed);
    Buffer cells = {0};
    routes_describe(view->routes, view->scenario, view->step->landed, &cells);
    if (route.loops) {
        story_add_result(story, "The jumps loop for ever: %s. There is no answer.",
                         buffer_text(&cells));
    } else {
        story_add_result(story, "It takes %d jumps in a chain: %s.", route.hops,
                         buffer_text(&cells));
    }
    buffer_free(&cells);
}

void story_brief_jumps(const StepView *view, Story *story)
{
    if (!view->step->jumped) {
        return;
    }
    const Route route = routes_from(view->routes, view->step->landed);
    const char *single = route.climbs ? "ladder" : "snake";
    const char *kind = route.hops > 1 ? "chain" : single;
    const size_t used = strlen(story->brief);
    char *rest = story->brief + used;
    const size_t room = sizeof story->brief - used;

    if (route.loops) {
        format_into(rest, room, ", endless loop");
    } else if (route.rest > view->scenario->board.last) {
        format_into(rest, room, ", %s out", kind);
    } else {
        format_into(rest, room, ", %s to %s", kind,
                    scenario_cell_name(view->scenario, route.rest).text);
    }
}
