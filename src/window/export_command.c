#include "export_command.h"

#include "serpentine/cli/cli.h"
#include "serpentine/cli/message.h"
#include "serpentine/core/mistake.h"
#include "serpentine/render/export.h"

#include <string.h>

/* An option that would change nothing is a misunderstanding, so it is not passed over. */
static bool check_options(const Invocation *invocation, const ExportPlan *plan, Diagnostic *error)
{
    enum { WORKSHEET = EXPORT_PDF + 1 };
    static const struct {
        const char *name;
        const char *hint;
    } kinds[] = {
        [EXPORT_PNG] = {"a PNG", "--step and --frame choose its moment; a .gif is animated"},
        [EXPORT_GIF] = {"a GIF", "--from and --to choose its steps; a .png holds one moment"},
        [EXPORT_SLIDES] = {"slides", "--from and --to choose their steps"},
        [EXPORT_PDF] = {"a PDF", "--from and --to choose its steps"},
        [WORKSHEET] = {"a worksheet", "it shows the start, and nothing that tells the answer"},
    };
    const int kind = plan->worksheet ? WORKSHEET : (int)plan->kind;
    const bool has_steps = kind != EXPORT_PNG && kind != WORKSHEET;
    const struct {
        const char *name;
        bool is_misplaced;
    } options[] = {
        {"--step", invocation->step != NOWHERE && kind != EXPORT_PNG},
        {"--frame", invocation->frame != NOWHERE && kind != EXPORT_PNG},
        {"--from", invocation->from != NOWHERE && !has_steps},
        {"--to", invocation->to != NOWHERE && !has_steps},
        {"--speed", invocation->speed != 1 && kind != EXPORT_GIF},
        {"--odds", invocation->odds && kind == WORKSHEET},
        {"--code", invocation->code && kind == WORKSHEET},
        {"--mistake", invocation->mistakes[0] != NULL && kind == WORKSHEET},
        {"--no-caption", invocation->no_caption && kind == WORKSHEET},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
        if (options[i].is_misplaced) {
            diagnostic_set(error, NOWHERE, "%s does not apply to %s", options[i].name,
                           kinds[kind].name);
            return diagnostic_hint(error, "%s", kinds[kind].hint);
        }
    }
    return true;
}

static bool make_plan(ExportPlan *plan, const Invocation *invocation, Diagnostic *error)
{
    *plan = invocation->worksheet ? export_plan_worksheet() : export_plan_default();
    if (invocation->width != 0) {
        plan->width = invocation->width;
        plan->height = invocation->height;
    }
    if (invocation->theme != THEME_CHOICE_NONE) {
        plan->theme = invocation->theme == THEME_CHOICE_DARK ? THEME_DARK : THEME_LIGHT;
    }
    if (!export_plan_set_path(plan, invocation->output_path, error) ||
        !check_options(invocation, plan, error)) {
        return false;
    }
    if (plan->worksheet) {
        return true;
    }
    plan->caption = !invocation->no_caption;
    plan->code = invocation->code;
    plan->odds = invocation->odds;
    plan->step = invocation->step;
    plan->frame = invocation->frame;
    plan->from = invocation->from == NOWHERE ? 0 : invocation->from;
    plan->to = invocation->to;
    plan->speed = invocation->speed;
    /* The odds are about the board, so a picture of them shows no step unless one is asked for. */
    if (plan->odds && plan->kind == EXPORT_PNG && plan->step == NOWHERE && plan->frame == NOWHERE) {
        plan->step = 0;
        plan->caption = false;
    }
    return true;
}

static void report_done(const ExportPlan *plan, ExportResult result, const Diagnostic *report,
                        GString *out)
{
    static const char *const nouns[] = {[EXPORT_PNG] = "picture",
                                        [EXPORT_GIF] = "frame",
                                        [EXPORT_SLIDES] = "slide",
                                        [EXPORT_PDF] = "page"};

    g_string_append_printf(out, "Wrote %s of %dx%d to ",
                           counted((int64_t)result.pictures, nouns[plan->kind]).text, plan->width,
                           plan->height);
    utf8_add_visible(out, plan->path, strlen(plan->path));
    g_string_append_c(out, '\n');
    if (*report->message != '\0') {
        message_print(plan->path, SEVERITY_NOTE, report);
    }
}

typedef struct {
    ExportPlan plan;
    const char *const *mistakes; /* their ids, which only a case can give a meaning */
} ExportOrder;

static ExitCode export_case(const void *context, const Case *loaded, Progress *progress,
                            GString *out)
{
    ExportOrder order = *(const ExportOrder *)context;
    ExportPlan *plan = &order.plan;
    Diagnostic error;
    if (!mistakes_parse(loaded->scenario.puzzle, order.mistakes, &plan->mistakes, &error)) {
        message_print(NULL, SEVERITY_ERROR, &error);
        return EXIT_BAD;
    }
    const ExportResult result = export_run(plan, &loaded->scenario, progress, &error);
    switch (result.status) {
    case EXPORT_DONE:
        report_done(plan, result, &error, out);
        return EXIT_DONE;
    case EXPORT_REFUSED:
        message_print(NULL, SEVERITY_ERROR, &error);
        return EXIT_BAD;
    case EXPORT_FAILED:
        message_print(plan->path, SEVERITY_ERROR, &error);
        break;
    case EXPORT_CANCELLED:
        diagnostic_set(&error, NOWHERE, "cancelled, so nothing was written");
        message_print(plan->path, SEVERITY_NOTE, &error);
        break;
    }
    return EXIT_SYSTEM;
}

ExitCode export_command_run(const Invocation *invocation)
{
    ExportOrder order = {.mistakes = invocation->mistakes};
    Diagnostic error;
    if (!make_plan(&order.plan, invocation, &error)) {
        message_print(NULL, SEVERITY_ERROR, &error);
        return EXIT_BAD;
    }
    return cli_with_one_case(invocation, export_case, &order);
}
