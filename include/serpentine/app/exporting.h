/* Exporting from the window. */
#pragma once

#include "serpentine/app/command.h"
#include "serpentine/app/export_plan.h"
#include "serpentine/core/progress.h"

/* Only the renderer can draw, so the window lends this. It is called on a worker thread. `report`
 * says what went wrong, or on success anything else that the user should know. */
typedef bool (*Exporter)(const ExportPlan *plan, const Scenario *scenario, Progress *progress,
                         Diagnostic *report);

/* The lines of the export sheet. */
typedef enum {
    EXPORT_WHAT,
    EXPORT_SIZE,
    EXPORT_THEME,
    EXPORT_CAPTION,
    EXPORT_STEPS,
    EXPORT_SPEED,
    EXPORT_OPTIONS
} ExportOption;

const RuleOption *export_option(ExportOption option);

/* Whether the option means anything for what is to be exported. */
bool export_option_applies(const App *app, ExportOption option);

void export_raise_option(App *app, int64_t option);
void export_lower_option(App *app, int64_t option);
void export_ask_for_path(App *app);
void export_to_pending_path(App *app);
bool export_is_possible(const App *app);
