/* Writes a game as a PNG, a GIF, a PDF or a folder of slides, with the window's drawing code but
 * without a display. */
#pragma once

#include "serpentine/app/export_plan.h"
#include "serpentine/core/progress.h"

typedef enum {
    EXPORT_DONE,
    EXPORT_CANCELLED,
    EXPORT_REFUSED, /* the plan is at fault */
    EXPORT_FAILED,  /* the system is; the error is about the plan's path, but does not name it */
} ExportStatus;

typedef struct {
    ExportStatus status;
    size_t pictures; /* a GIF's frames, the slides or pages, or 1 */
} ExportResult;

/* The scenario must be valid. Unless the export is done, what was at the path stays as it was.
 * If it is, `report` says what became of that, or is empty. Any thread may call this, while others
 * draw on canvases of their own. */
ExportResult export_run(const ExportPlan *plan, const Scenario *scenario, Progress *progress,
                        Diagnostic *report);
