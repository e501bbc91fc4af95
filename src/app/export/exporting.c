#include "export/exporting.h"

#include "serpentine/core/words.h"

enum { ALL_STEPS, FROM_HERE, UP_TO_HERE };

/* What can be chosen: each kind of export, and then this. */
enum { WORKSHEET = EXPORT_PDF + 1 };

static const struct {
    const char *name;
    const char *meaning;
    const char *ending;
} formats[] = {
    [EXPORT_PNG] = {"PNG", "This moment", ".png"},
    [EXPORT_GIF] = {"GIF", "The animation", ".gif"},
    [EXPORT_SLIDES] = {"Slides", "A PNG for each step", "-slides"},
    [EXPORT_PDF] = {"PDF", "A page for each step", ".pdf"},
    [WORKSHEET] = {"Worksheet", "A page to solve on paper", "-worksheet.pdf"},
};

static const char *const size_names[] = {"800 × 600", "1280 × 720", "1920 × 1080", "3840 × 2160"};
static const int32_t sizes[][2] = {{800, 600}, {1280, 720}, {1920, 1080}, {3840, 2160}};
static const char *const themes[] = {"light", "dark"};
static const char *const captions[] = {"yes", "no"};
static const char *const stretches[] = {
    [ALL_STEPS] = "all", [FROM_HERE] = "from this one on", [UP_TO_HERE] = "up to this one"};
static const char *const speed_names[] = {"1×", "2×", "4×", "16×", "64×", "½×"};
static const double speeds[] = {1, 2, 4, 16, 64, 0.5};

static const RuleOption options[EXPORT_OPTIONS] = {
    [EXPORT_SIZE] = {.key = "Size", .choices = size_names, .max = G_N_ELEMENTS(sizes) - 1},
    [EXPORT_THEME] = {.key = "Theme", .choices = themes, .max = 1},
    [EXPORT_CAPTION] = {.key = "Caption", .choices = captions, .max = 1},
    [EXPORT_CODE] = {.key = "Code", .choices = rule_no_yes, .max = 1},
    [EXPORT_STEPS] = {.key = "Steps", .choices = stretches, .max = UP_TO_HERE},
    [EXPORT_SPEED] = {.key = "Speed", .choices = speed_names, .max = G_N_ELEMENTS(speeds) - 1},
};

static bool export_option_applies(const Exporting *exporting, ExportOption option)
{
    const int32_t kind = exporting->format;
    return kind != WORKSHEET && (option != EXPORT_STEPS || kind != EXPORT_PNG) &&
           (option != EXPORT_SPEED || kind == EXPORT_GIF);
}

static void export_raise_option(Exporting *exporting, int64_t option)
{
    exporting->choices[option] = (exporting->choices[option] + 1) % (options[option].max + 1);
}

static void export_lower_option(Exporting *exporting, int64_t option)
{
    exporting->choices[option] =
        (exporting->choices[option] + options[option].max) % (options[option].max + 1);
}

static void apply_choices(const Exporting *exporting, ExportPlan *plan)
{
    const int32_t *choices = exporting->choices;
    const Playhead head = exporting->player->playback.head;
    plan->width = sizes[choices[EXPORT_SIZE]][0];
    plan->height = sizes[choices[EXPORT_SIZE]][1];
    plan->theme = choices[EXPORT_THEME] == 0 ? THEME_LIGHT : THEME_DARK;
    plan->caption = choices[EXPORT_CAPTION] == 0;
    plan->code = choices[EXPORT_CODE] == 1;
    plan->mistakes = exporting->mistakes;
    plan->odds = exporting->view->shows_odds &&
                 odds_can_analyse(cases_scenario(exporting->cases), &(Diagnostic){0});
    if (plan->kind == EXPORT_PNG) {
        plan->step = head.done;
        plan->frame = (size_t)lround(head.seconds * FRAMES_PER_SECOND);
    } else {
        plan->from = choices[EXPORT_STEPS] == FROM_HERE ? head.done : plan->from;
        plan->to = choices[EXPORT_STEPS] == UP_TO_HERE ? playhead_step(head) : plan->to;
        plan->speed = plan->kind == EXPORT_GIF ? speeds[choices[EXPORT_SPEED]] : plan->speed;
    }
}

static bool make_plan(const Exporting *exporting, const char *path, ExportPlan *plan,
                      Diagnostic *error)
{
    *plan = exporting->format == WORKSHEET ? export_plan_worksheet() : export_plan_default();
    if (!export_plan_set_path(plan, path, error)) {
        return false;
    }
    plan->jumps = exporting->player->jumps;
    if (!plan->worksheet) {
        apply_choices(exporting, plan);
    }
    if (!export_plan_check(plan, cases_trace(exporting->cases), error)) {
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
    Exporting *exporting; /* for the app's thread alone */
} ExportJob;

static void run_export(void *context, Progress *progress)
{
    ExportJob *job = context;
    job->is_done = job->exporter(&job->plan, &job->scenario, progress, &job->report);
}

static void finish_export(void *context, bool was_cancelled)
{
    ExportJob *job = context;
    Exporting *exporting = job->exporting;
    char *path = utf8_visible_copy(job->plan.path);
    if (job->is_done) {
        view_toast(exporting->view, "Exported %s%s%s", path,
                   *job->report.message == '\0' ? "" : "; ", job->report.message);
    } else if (was_cancelled) {
        view_toast(exporting->view, "The export was cancelled, and nothing was written");
    } else {
        dialog_show_error(exporting->view, "Not exported", &job->report);
    }
    g_free(path);
    scenario_free(&job->scenario);
    g_free(job);
}

static void start_export(Exporting *exporting, const ExportPlan *plan)
{
    static const TaskKind kind = {.label = "Exporting",
                                  .work = run_export,
                                  .finish = finish_export,
                                  .yields_to_dialog = true};
    ExportJob *job = g_new0(ExportJob, 1);
    job->exporting = exporting;
    job->exporter = exporting->exporter;
    job->plan = *plan;
    scenario_copy(&job->scenario, cases_scenario(exporting->cases));
    task_start(exporting->view, TASK_EXPORT, &kind, job);
}

static void export_to_pending_path(Exporting *exporting)
{
    ExportPlan plan;
    Diagnostic error;
    if (make_plan(exporting, exporting->view->pending_path, &plan, &error)) {
        start_export(exporting, &plan);
    } else {
        dialog_show_error(exporting->view, "Not exported", &error);
    }
}

static bool accept_export_path(void *asker, const char *text, Diagnostic *error)
{
    Exporting *exporting = asker;
    static const Choice choices[] = {{"Replace it", COMMAND_EXPORT_OVER},
                                     {"Another name…", COMMAND_EXPORT_TO}};
    char *path = expand_home(text);
    ExportPlan plan;
    const bool ok = make_plan(exporting, path, &plan, error);
    if (ok && g_file_test(path, G_FILE_TEST_EXISTS)) {
        view_set_pending_path(exporting->view, path);
        dialog_offer(exporting->view, "Replace what is there?",
                     plan.kind == EXPORT_SLIDES
                         ? "That folder exists. Earlier slides in it will be replaced, but for any "
                           "that you have changed."
                         : "A file of that name exists. Unless it is an unchanged export, it will "
                           "be kept under a numbered name.",
                     choices, G_N_ELEMENTS(choices));
    } else if (ok) {
        start_export(exporting, &plan);
    }
    g_free(path);
    return ok;
}

static void export_ask_for_path(Exporting *exporting)
{
    static const Question question = {"Export to", "Export", accept_export_path};
    cases_ask_for_new_file(
        exporting->cases, &question, exporting,
        "A name in .png is a picture, one in .gif an animation, one in .pdf has pages, and a "
        "folder gets slides.",
        formats[exporting->format].ending);
}

bool exporting_allows(const Exporting *exporting, Command command)
{
    const bool exports =
        command == COMMAND_EXPORT || command == COMMAND_EXPORT_TO || command == COMMAND_EXPORT_OVER;
    return !exports || (case_is_playable(&cases_document(exporting->cases)->loaded) &&
                        !task_is_running(exporting->view, TASK_EXPORT));
}

void exporting_run(Exporting *exporting, Action action)
{
    switch (action.command) {
    case COMMAND_CHOOSE_FORMAT:
        exporting->format = (int32_t)action.value;
        break;
    case COMMAND_RAISE_EXPORT_OPTION:
        export_raise_option(exporting, action.value);
        break;
    case COMMAND_LOWER_EXPORT_OPTION:
        export_lower_option(exporting, action.value);
        break;
    case COMMAND_EXPORT_TO:
        export_ask_for_path(exporting);
        break;
    case COMMAND_EXPORT_OVER:
        export_to_pending_path(exporting);
        break;
    default:
        break;
    }
}

void export_build(Ui *ui, const Exporting *exporting)
{
    enum { OPTION_HEIGHT = 36 };
    Rect rect = dialog_frame_build(
        ui, "Export", (Point){660, EXPORT_OPTIONS * OPTION_HEIGHT + DIALOG_FOOT_HEIGHT});
    Rect foot = rect_cut_bottom(&rect, BUTTON_HEIGHT);
    ui_button_right(
        ui, &foot,
        (Button){command_action(COMMAND_CONFIRM), "Export to…", ICON_NONE, BUTTON_PRIMARY});
    ui_button_right(ui, &foot, word_button(COMMAND_DISMISS, "Cancel"));
    Rect column = rect_cut_left(&rect, rect.w / 2);
    rect_cut_left(&rect, PADDING);
    for (int32_t i = 0; i < (int32_t)G_N_ELEMENTS(formats); i++) {
        Rect words = ui_choice(ui, rect_cut_top(&column, OPTION_HEIGHT),
                               (Action){COMMAND_CHOOSE_FORMAT, i}, i == exporting->format);
        ui_text(ui, rect_cut_left(&words, 92), font_strong, INK_TEXT, ALIGN_LEFT, formats[i].name);
        ui_text(ui, words, font_small, INK_MUTED, ALIGN_LEFT, formats[i].meaning);
    }
    for (ExportOption id = 0; id < EXPORT_OPTIONS; id++) {
        const RuleOption *option = &options[id];
        const bool applies = export_option_applies(exporting, id);
        const Action next = {COMMAND_RAISE_EXPORT_OPTION, id};
        Rect row = rect_inset(rect_cut_top(&rect, OPTION_HEIGHT), 0, 3);
        ui_text(ui, rect_cut_left(&row, 80), font_small, applies ? INK_MUTED : INK_FAINT,
                ALIGN_LEFT, option->key);
        if (applies) {
            ui_stepper(ui, row, (Action){COMMAND_LOWER_EXPORT_OPTION, id}, next, next,
                       option->choices[exporting->choices[id]], true);
        } else {
            ui_box(ui, row, INK_CARD_FAINT, RADIUS);
            ui_text(ui, row, font_small, INK_FAINT, ALIGN_CENTRE, "–");
        }
    }
}
