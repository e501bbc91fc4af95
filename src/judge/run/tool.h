/* Runs a compiler, or another tool that a program is made with, to its end. */
#pragma once

#include "serpentine/judge/program.h"

typedef struct {
    bool has_succeeded;
    bool is_stopped;
    char *output;
    char *errors;
} ToolRun;

/* The tool's own temporary files go into our folder, so that stopping it leaves none behind. The
 * texts are NULL, with the reason in the runner's error, if it does not start. `folder` is NULL for
 * our own. */
ToolRun tool_run(Runner *runner, char **arguments, const char *folder);
void tool_run_free(ToolRun *run);
