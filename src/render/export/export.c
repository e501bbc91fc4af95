#include "serpentine/render/export.h"

#include "offscreen.h"
#include "serpentine/judge/ghost.h"
#include "serpentine/load/save.h"
#include "slide_folder.h"

static ExportResult png_encode(Offscreen *offscreen, Playhead playhead, GString *out,
                               const Progress *progress, Diagnostic *error)
{
    offscreen_draw(offscreen, playhead);
    if (!offscreen_add_png(offscreen, out, error)) {
        return (ExportResult){.status = EXPORT_FAILED};
    }
    return progress_is_cancelled(progress) ? (ExportResult){.status = EXPORT_CANCELLED}
                                           : (ExportResult){.status = EXPORT_DONE, .pictures = 1};
}

static ExportResult encode(Offscreen *offscreen, GString *out, Progress *progress,
                           Diagnostic *error)
{
    switch (offscreen->plan->kind) {
    case EXPORT_GIF:
        return gif_encode(offscreen, out, progress, error);
    case EXPORT_PDF:
        return pdf_encode(offscreen, out, progress, error);
    default:
        return png_encode(offscreen, export_plan_first(offscreen->plan, offscreen->trace), out,
                          progress, error);
    }
}

/* The file is made in memory, so there is nothing to clear away however the work is stopped. */
static ExportResult write_file(Offscreen *offscreen, Progress *progress, Diagnostic *error)
{
    const ExportPlan *plan = offscreen->plan;
    if (plan->worksheet && !worksheet_build(&offscreen->screen, &offscreen->picture)) {
        diagnostic_set(error, NOWHERE, "this is too much for one worksheet");
        diagnostic_hint(error, "take a smaller board, or fewer moves");
        return (ExportResult){.status = EXPORT_REFUSED};
    }
    if (!export_plan_check_destination(plan, error)) {
        return (ExportResult){.status = EXPORT_FAILED};
    }
    g_autoptr(GString) bytes = g_string_new(NULL);
    ExportResult result = encode(offscreen, bytes, progress, error);
    if (result.status == EXPORT_DONE && !output_write(plan->path, bytes, error)) {
        result = (ExportResult){.status = EXPORT_FAILED};
    }
    return result;
}

static ExportStatus add_slides(Offscreen *offscreen, SlideFolder *folder, size_t count,
                               Progress *progress, Diagnostic *error)
{
    ExportStatus status = EXPORT_DONE;
    Playhead playhead = export_plan_first(offscreen->plan, offscreen->trace);
    g_autoptr(GString) png = g_string_new(NULL);
    for (size_t i = 0; i < count && status == EXPORT_DONE; i++) {
        g_string_truncate(png, 0);
        status = png_encode(offscreen, playhead, png, progress, error).status;
        if (status == EXPORT_DONE && !slide_folder_add(folder, png, error)) {
            status = EXPORT_FAILED;
        }
        progress_set(progress, i + 1, count);
        playhead = export_plan_advance(offscreen->plan, offscreen->trace, playhead, 1);
    }
    return status;
}

static ExportResult write_slides(Offscreen *offscreen, Progress *progress, Diagnostic *error)
{
    const ExportPlan *plan = offscreen->plan;
    const size_t count = export_plan_count(plan, offscreen->trace);
    ExportResult result = {.status = EXPORT_FAILED, .pictures = count};
    SlideFolder folder;
    if (slide_folder_open(&folder, plan->path, plan->from, plan->from + count - 1, error)) {
        result.status = add_slides(offscreen, &folder, count, progress, error);
    }
    if (result.status == EXPORT_DONE && !slide_folder_commit(&folder, error)) {
        result.status = EXPORT_FAILED;
    }
    slide_folder_close(&folder);
    return result;
}

static ExportResult write_trace(const ExportPlan *plan, const Trace *trace, Progress *progress,
                                Diagnostic *error)
{
    /* A game that loops has no answer, but its steps are as good to look at as any. */
    Solution solution = solution_of(trace->scenario);

    ExportResult result = {.status = EXPORT_FAILED};
    Offscreen offscreen;
    if (offscreen_init(&offscreen, plan, trace, solution.answer, error)) {
        result =
            (plan->kind == EXPORT_SLIDES ? write_slides : write_file)(&offscreen, progress, error);
    }
    offscreen_free(&offscreen);
    solution_free(&solution);
    return result;
}

ExportResult export_run(const ExportPlan *plan, const Scenario *scenario, Progress *progress,
                        Diagnostic *report)
{
    Trace trace;
    trace_init(&trace, scenario);
    g_autoptr(Ghost) ghost =
        mistakes_any(plan->mistakes) ? ghost_of_mistakes(scenario, plan->mistakes) : NULL;
    trace.ghost = ghost == NULL ? NULL : &ghost->trace;
    const ExportResult result = export_plan_check(plan, &trace, report)
                                    ? write_trace(plan, &trace, progress, report)
                                    : (ExportResult){.status = EXPORT_REFUSED};
    trace_free(&trace);
    return result;
}
