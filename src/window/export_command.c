#include "export_command.h"

#include "serpentine/cli/message.h"
#include "serpentine/cli/one_case.h"
#include "serpentine/core/memory.h"
#include "serpentine/core/utf8.h"
#include "serpentine/render/export.h"

#include <string.h>

/* An option that would change nothing is a misunderstanding, so it is not passed over. */
static bool check_options(const Invocation *invocation, ExportKind kind, Diagnostic *error)
{
    static const struct {
        const char *name;
        const char *hint;
    } kinds[] = {
        [EXPORT_PNG] = {"a PNG", "--step and --frame choose its moment; a .gif is animated"},
        [EXPORT_GIF] = {"a GIF", "--from and --to choose its steps; a .png holds one moment"},
        [EXPORT_SLIDES] = {"slides", "--from and --to choose their steps"},
    };
    const struct {
        const char *name;
        bool is_misplaced;
    } options[] = {
        {"--step", invocation->step != NOWHERE && kind != EXPORT_PNG},
        {"--frame", invocation->frame != NOWHERE && kind != EXPORT_PNG},
        {"--from", invocation->from != NOWHERE && kind == EXPORT_PNG},
        {"--to", invocation->to != NOWHERE && kind == EXPORT_PNG},
        {"--speed", invocation->speed != 1 && kind != EXPORT_GIF},
    };
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        if (options[i].is_misplaced) {
            diagnose(error, NOWHERE, "%s does not apply to %s", options[i].name, kinds[kind].name);
            return diagnostic_hint(error, "%s", kinds[kind].hint);
        }
    }
    return true;
}

static bool make_plan(ExportPlan *plan, const Invocation *invocation, Diagnostic *error)
{
    *plan = export_plan_default();
    if (invocation->width != 0) {
        plan->width = invocation->width;
        plan->height = invocation->height;
    }
    if (invocation->theme != THEME_CHOICE_NONE) {
        plan->theme = invocation->theme == THEME_CHOICE_DARK ? THEME_DARK : THEME_LIGHT;
    }
    plan->caption = !invocation->no_caption;
    plan->odds = invocation->odds;
    plan->step = invocation->step;
    plan->frame = invocation->frame;
    plan->from = invocation->from == NOWHERE ? 0 : invocation->from;
    plan->to = invocation->to;
    plan->speed = invocation->speed;
    if (!export_plan_set_path(plan, invocation->output_path, error)) {
        return false;
    }
    /* The odds are about the board, so a picture of them shows no step unless one is asked for. */
    if (plan->odds && plan->kind == EXPORT_PNG && plan->step == NOWHERE && plan->frame == NOWHERE) {
        plan->step = 0;
        plan->caption = false;
    }
    return check_options(invocation, plan->kind, error);
}

static void report_done(const ExportPlan *plan, ExportResult result, Buffer *out)
{
    static const char *const nouns[] = {
        [EXPORT_PNG] = "picture", [EXPORT_GIF] = "frame", [EXPORT_SLIDES] = "slide"};

    buffer_printf(out, "Wrote %s of %dx%d to ",
                  counted((int64_t)result.pictures, nouns[plan->kind]).text, plan->width,
                  plan->height);
    utf8_add_visible(out, plan->path, strlen(plan->path));
    buffer_add_char(out, '\n');
    if (result.removed > 0) {
        Diagnostic note;
        diagnose(&note, NOWHERE, "removed %s of an earlier export",
                 counted((int64_t)result.removed, "slide").text);
        message_print(plan->path, SEVERITY_NOTE, &note);
    }
}

static ExitCode export_case(const void *context, const Case *loaded, Progress *progress,
                            Buffer *out)
{
    const ExportPlan *plan = context;
    Diagnostic error;
    const ExportResult result = export_run(plan, &loaded->scenario, progress, &error);
    switch (result.status) {
    case EXPORT_DONE:
        report_done(plan, result, out);
        return EXIT_DONE;
    case EXPORT_REFUSED:
        message_print(NULL, SEVERITY_ERROR, &error);
        return EXIT_BAD;
    case EXPORT_FAILED:
        message_print(plan->path, SEVERITY_ERROR, &error);
        break;
    case EXPORT_CANCELLED:
        diagnose(&error, NOWHERE, "cancelled, so nothing was written");
        message_print(plan->path, SEVERITY_NOTE, &error);
        break;
    }
    return EXIT_SYSTEM;
}

ExitCode export_command_run(const Invocation *invocation)
{
    ExportPlan plan;
    Diagnostic error;
    if (!make_plan(&plan, invocation, &error)) {
        message_print(NULL, SEVERITY_ERROR, &error);
        return EXIT_BAD;
    }
    return one_case_run(invocation, export_case, &plan);
}
