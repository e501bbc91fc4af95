#include "serpentine/render/export.h"

#include "gif.h"
#include "serpentine/app/slide_folder.h"
#include "serpentine/core/solution.h"
#include "serpentine/load/save.h"

static ExportResult png_encode(Easel *easel, Playhead playhead, Buffer *out,
                               const Progress *progress, Diagnostic *error)
{
    easel_draw(easel, playhead);
    if (!easel_add_png(easel, out, error)) {
        return (ExportResult){.status = EXPORT_FAILED};
    }
    return progress_is_cancelled(progress) ? (ExportResult){.status = EXPORT_CANCELLED}
                                           : (ExportResult){.status = EXPORT_DONE, .pictures = 1};
}

/* The file is made in memory, so there is nothing to clear away however the work is stopped. */
static ExportResult write_file(Easel *easel, Progress *progress, Diagnostic *error)
{
    const ExportPlan *plan = easel->plan;
    if (!export_plan_check_destination(plan, error)) {
        return (ExportResult){.status = EXPORT_FAILED};
    }
    Buffer bytes = {0};
    ExportResult result =
        plan->kind == EXPORT_GIF
            ? gif_encode(easel, &bytes, progress, error)
            : png_encode(easel, export_plan_first(plan, easel->trace), &bytes, progress, error);
    if (result.status == EXPORT_DONE &&
        !file_write_whole(plan->path, bytes.data, bytes.length, error)) {
        result = (ExportResult){.status = EXPORT_FAILED};
    }
    buffer_free(&bytes);
    return result;
}

static ExportStatus add_slides(Easel *easel, SlideFolder *folder, size_t count, Progress *progress,
                               Diagnostic *error)
{
    ExportStatus status = EXPORT_DONE;
    Playhead playhead = export_plan_first(easel->plan, easel->trace);
    Buffer png = {0};
    for (size_t i = 0; i < count && status == EXPORT_DONE; i++) {
        buffer_set_length(&png, 0);
        status = png_encode(easel, playhead, &png, progress, error).status;
        if (status == EXPORT_DONE && !slide_folder_add(folder, &png, error)) {
            status = EXPORT_FAILED;
        }
        progress_set(progress, i + 1, count);
        playhead = export_plan_advance(easel->plan, easel->trace, playhead, 1);
    }
    buffer_free(&png);
    return status;
}

static ExportResult write_slides(Easel *easel, Progress *progress, Diagnostic *error)
{
    const ExportPlan *plan = easel->plan;
    const size_t count = export_plan_count(plan, easel->trace);
    ExportResult result = {.status = EXPORT_FAILED, .pictures = count};
    SlideFolder folder;
    if (slide_folder_open(&folder, plan->path, plan->from, plan->from + count - 1, error)) {
        result.status = add_slides(easel, &folder, count, progress, error);
    }
    if (result.status == EXPORT_DONE && !slide_folder_commit(&folder, &result.removed, error)) {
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
    Easel easel;
    if (easel_init(&easel, plan, trace, solution.answer, error)) {
        result = (plan->kind == EXPORT_SLIDES ? write_slides : write_file)(&easel, progress, error);
    }
    easel_free(&easel);
    solution_free(&solution);
    return result;
}

ExportResult export_run(const ExportPlan *plan, const Scenario *scenario, Progress *progress,
                        Diagnostic *error)
{
    Trace trace;
    trace_init(&trace, scenario);
    const ExportResult result = export_plan_check(plan, &trace, error)
                                    ? write_trace(plan, &trace, progress, error)
                                    : (ExportResult){.status = EXPORT_REFUSED};
    trace_free(&trace);
    return result;
}
