#include "serpentine/app/exporting.h"

#include "paths.h"
#include "serpentine/core/memory.h"
#include "serpentine/core/utf8.h"

#include <stdlib.h>

enum { ALL_STEPS, FROM_HERE, UP_TO_HERE };

static const char *const kinds[] = {[EXPORT_PNG] = "this moment, as a PNG",
                                    [EXPORT_GIF] = "the animation, as a GIF",
                                    [EXPORT_SLIDES] = "a PNG for each step"};
static const char *const endings[] = {
    [EXPORT_PNG] = ".png", [EXPORT_GIF] = ".gif", [EXPORT_SLIDES] = "-slides"};
static const char *const size_names[] = {"800 × 600", "1280 × 720", "1920 × 1080", "3840 × 2160"};
static const int32_t sizes[][2] = {{800, 600}, {1280, 720}, {1920, 1080}, {3840, 2160}};
static const char *const themes[] = {"light", "dark"};
static const char *const captions[] = {"yes", "no"};
static const char *const stretches[] = {
    [ALL_STEPS] = "all", [FROM_HERE] = "from this one on", [UP_TO_HERE] = "up to this one"};
static const char *const speed_names[] = {"1×", "2×", "4×", "16×", "64×", "½×"};
static const double speeds[] = {1, 2, 4, 16, 64, 0.5};

static const RuleOption options[EXPORT_OPTIONS] = {
    [EXPORT_WHAT] = {.key = "What", .choices = kinds, .max = COUNT_OF(kinds) - 1},
    [EXPORT_SIZE] = {.key = "Size", .choices = size_names, .max = COUNT_OF(sizes) - 1},
    [EXPORT_THEME] = {.key = "Theme", .choices = themes, .max = 1},
    [EXPORT_CAPTION] = {.key = "Caption", .choices = captions, .max = 1},
    [EXPORT_STEPS] = {.key = "Steps", .choices = stretches, .max = UP_TO_HERE},
    [EXPORT_SPEED] = {.key = "Speed", .choices = speed_names, .max = COUNT_OF(speeds) - 1},
};

const RuleOption *export_option(ExportOption option)
{
    return &options[option];
}

bool export_option_applies(const App *app, ExportOption option)
{
    const int32_t kind = app->export_choices[EXPORT_WHAT];
    return (option != EXPORT_STEPS || kind != EXPORT_PNG) &&
           (option != EXPORT_SPEED || kind == EXPORT_GIF);
}

void export_raise_option(App *app, int64_t option)
{
    app->export_choices[option] = (app->export_choices[option] + 1) % (options[option].max + 1);
}

void export_lower_option(App *app, int64_t option)
{
    app->export_choices[option] =
        (app->export_choices[option] + options[option].max) % (options[option].max + 1);
}

bool export_is_possible(const App *app)
{
    return case_is_playable(&app_document(app)->loaded) && !task_is_running(app, TASK_EXPORT);
}

static bool make_plan(const App *app, const char *path, ExportPlan *plan, Diagnostic *error)
{
    const int32_t *choices = app->export_choices;
    const Playhead head = app->playback.head;
    *plan = export_plan_default();
    if (!export_plan_set_path(plan, path, error)) {
        return false;
    }
    plan->width = sizes[choices[EXPORT_SIZE]][0];
    plan->height = sizes[choices[EXPORT_SIZE]][1];
    plan->theme = choices[EXPORT_THEME] == 0 ? THEME_LIGHT : THEME_DARK;
    plan->caption = choices[EXPORT_CAPTION] == 0;
    plan->odds = app->shows_odds && odds_can_analyse(app_scenario(app), &(Diagnostic){0});
    if (plan->kind == EXPORT_PNG) {
        plan->step = head.done;
        plan->frame = (size_t)lround(head.seconds * FRAMES_PER_SECOND);
    } else {
        plan->from = choices[EXPORT_STEPS] == FROM_HERE ? head.done : plan->from;
        plan->to = choices[EXPORT_STEPS] == UP_TO_HERE ? playhead_step(head) : plan->to;
        plan->speed = plan->kind == EXPORT_GIF ? speeds[choices[EXPORT_SPEED]] : plan->speed;
    }
    if (!export_plan_check(plan, app_trace(app), error)) {
        return diagnostic_hint(error, "choose a smaller size, fewer steps or a higher speed");
    }
    return export_plan_check_destination(plan, error);
}

typedef struct {
    Exporter exporter;
    ExportPlan plan;
    Scenario scenario;
    bool is_done;
    Diagnostic report;
} Shipment;

static void ship(void *context, Progress *progress)
{
    Shipment *shipment = context;
    shipment->is_done =
        shipment->exporter(&shipment->plan, &shipment->scenario, progress, &shipment->report);
}

static void report_shipment(App *app, void *context, bool was_cancelled)
{
    Shipment *shipment = context;
    char *path = utf8_visible_copy(shipment->plan.path);
    if (shipment->is_done) {
        app_toast(app, "Exported %s%s", path, shipment->report.message);
    } else if (was_cancelled) {
        app_toast(app, "The export was cancelled, and nothing was written");
    } else {
        sheet_show_error(app, "Not exported", &shipment->report);
    }
    free(path);
    scenario_free(&shipment->scenario);
    free(shipment);
}

static void start_export(App *app, const ExportPlan *plan)
{
    static const TaskKind kind = {.label = "Exporting", .work = ship, .finish = report_shipment};
    Shipment *shipment = memory_new(1, sizeof *shipment);
    shipment->exporter = app->exporter;
    shipment->plan = *plan;
    scenario_copy(&shipment->scenario, app_scenario(app));
    task_start(app, TASK_EXPORT, &kind, shipment);
}

void export_to_pending_path(App *app)
{
    ExportPlan plan;
    Diagnostic error;
    if (make_plan(app, buffer_text(&app->pending_path), &plan, &error)) {
        start_export(app, &plan);
    } else {
        sheet_show_error(app, "Not exported", &error);
    }
}

static bool accept_export_path(App *app, const char *text, Diagnostic *error)
{
    static const Choice choices[] = {{"Replace it", COMMAND_EXPORT_OVER},
                                     {"Another name…", COMMAND_EXPORT_TO}};
    char *path = path_typed(text);
    ExportPlan plan;
    const bool ok = make_plan(app, path, &plan, error);
    if (ok && path_exists(path)) {
        path_set_pending(app, path);
        sheet_offer(app, "Replace what is there?",
                    plan.kind == EXPORT_SLIDES
                        ? "That folder exists. Any earlier slides in it will be replaced."
                        : "A file of that name exists.",
                    choices, COUNT_OF(choices));
    } else if (ok) {
        start_export(app, &plan);
    }
    free(path);
    return ok;
}

void export_ask_for_path(App *app)
{
    static const Question question = {"Export to", "Export", accept_export_path};
    char *proposal = path_proposed(app, endings[app->export_choices[EXPORT_WHAT]]);
    sheet_ask(app, &question,
              "A name in .png is a picture, one in .gif an animation, and a folder gets slides.",
              proposal);
    field_select_stem(&app->sheet.field);
    free(proposal);
}
