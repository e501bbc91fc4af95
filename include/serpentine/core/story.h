/* Steps in words, and the wording that the puzzles share. */
#pragma once

#include "serpentine/core/game.h"

/* One step in words. */
typedef struct {
    char action[128]; /* what happened: "B throws 4 and walks 43 → 47." */
    char result[320]; /* the rule that applied, if any: "A snake takes it down to 26." */
    char brief[128];  /* both, for a list: "B throws 4: 43 → 47, snake to 26" */
} Story;

/* What a puzzle needs in order to put a step into words. */
typedef struct {
    const Scenario *scenario;
    const Routes *routes;
    const Step *step;
    State after;
} StepView;

/* Adds a sentence to the story's result. */
void story_add_result(Story *story, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds the whole story as one line. */
void story_add_sentence(const Story *story, Buffer *out);

/* Tells a step's chain of jumps, or its endless loop. */
void story_tell_chain(const StepView *view, Story *story);

/* Adds ", snake to 26" and the like to the brief of a step that jumped. */
void story_brief_jumps(const StepView *view, Story *story);
