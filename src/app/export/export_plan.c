#include "serpentine/app/export_plan.h"

#include "serpentine/core/words.h"
#include "serpentine/load/files.h"
#include "serpentine/platform/files.h"

#include <errno.h>
#include <string.h>

enum { DEFAULT_WIDTH = 800, DEFAULT_HEIGHT = 600, FULL_HD_PIXELS = 1920 * 1080 };
enum { A4_WIDTH = 1654, A4_HEIGHT = 2339 }; /* at 200 pixels an inch */
enum { LEAST_PDF_LONG_SIDE = 1920 };

static const double slowest = 0.01;
static const double fastest = 1000000;

ExportPlan export_plan_default(void)
{
    return (ExportPlan){
        .width = DEFAULT_WIDTH,
        .height = DEFAULT_HEIGHT,
        .theme = THEME_LIGHT,
        .caption = true,
        .step = NOWHERE,
        .frame = NOWHERE,
        .to = NOWHERE,
        .speed = 1,
    };
}

ExportPlan export_plan_worksheet(void)
{
    ExportPlan plan = export_plan_default();
    plan.worksheet = true;
    plan.width = A4_WIDTH;
    plan.height = A4_HEIGHT;
    plan.step = plan.to = 0;
    return plan;
}

static bool names_folder(const char *path)
{
    if (g_file_test(path, G_FILE_TEST_EXISTS)) {
        return g_file_test(path, G_FILE_TEST_IS_DIR);
    }
    if (*path == '\0' || strcmp(path, "-") == 0) {
        return false;
    }
    g_autofree char *name = g_path_get_basename(path);
    return G_IS_DIR_SEPARATOR(path[strlen(path) - 1]) || strchr(name, '.') == NULL;
}

bool export_plan_set_path(ExportPlan *plan, const char *path, Diagnostic *error)
{
    const size_t length = strlen(path);
    if (length >= sizeof plan->path) {
        return diagnostic_set(error, NOWHERE, "the path %s is too long", quoted(path, length).text);
    }
    if (path_has_extension(path, ".png")) {
        plan->kind = EXPORT_PNG;
    } else if (path_has_extension(path, ".gif")) {
        plan->kind = EXPORT_GIF;
    } else if (path_has_extension(path, ".pdf")) {
        plan->kind = EXPORT_PDF;
    } else if (names_folder(path)) {
        plan->kind = EXPORT_SLIDES;
    } else {
        diagnostic_set(error, NOWHERE, "%s is not a .png, a .gif, a .pdf or a folder",
                       quoted(path, length).text);
        return diagnostic_hint(error, "board.png is a picture, run.gif an animation, deck.pdf "
                                      "has a page for each step, and slides/ a picture for each");
    }
    if (plan->worksheet && plan->kind != EXPORT_PNG && plan->kind != EXPORT_PDF) {
        diagnostic_set(error, NOWHERE, "a worksheet is one picture or page");
        return diagnostic_hint(error, "end its name in .pdf or .png");
    }
    memmove(plan->path, path, length + 1);
    return true;
}

bool export_plan_check_destination(const ExportPlan *plan, Diagnostic *error)
{
    g_autofree char *folder = g_path_get_dirname(plan->path);
    if (file_is_writable(plan->path) || (errno == ENOENT && file_is_writable(folder))) {
        return true;
    }
    return diagnostic_set(error, NOWHERE, "cannot write this file: %s",
                          errno == ENOENT ? "its folder does not exist" : g_strerror(errno));
}

static size_t within_game(const Trace *trace, size_t step)
{
    return MIN(step, trace_length(trace));
}

/* How much of the game passes from one frame of a GIF to the next. */
static double frame_seconds(const ExportPlan *plan)
{
    return plan->speed * GIF_FRAME_DELAY / 100;
}

static double game_seconds(const ExportPlan *plan, const Trace *trace)
{
    double seconds = 0;
    for (size_t index = plan->from; index < within_game(trace, plan->to); index++) {
        seconds += step_seconds(trace, index);
    }
    return seconds;
}

size_t export_plan_count(const ExportPlan *plan, const Trace *trace)
{
    if (plan->kind == EXPORT_PNG) {
        return 1;
    }
    if (plan->kind != EXPORT_GIF) {
        return within_game(trace, plan->to) - within_game(trace, plan->from) + 1;
    }
    /* A rounding error must not add a frame. */
    return (size_t)ceil(game_seconds(plan, trace) / frame_seconds(plan) * (1 - 1e-12)) + 1;
}

Point export_plan_pixels(const ExportPlan *plan)
{
    const double least = plan->kind == EXPORT_PDF ? LEAST_PDF_LONG_SIDE : 0;
    const double times = fmax(1, least / MAX(plan->width, plan->height));
    return (Point){round(plan->width * times), round(plan->height * times)};
}

Playhead export_plan_first(const ExportPlan *plan, const Trace *trace)
{
    if (plan->kind != EXPORT_PNG) {
        return (Playhead){within_game(trace, plan->from), 0};
    }
    if (plan->frame == NOWHERE) {
        return (Playhead){within_game(trace, plan->step), 0};
    }
    const Playhead start = {plan->step == NOWHERE ? 0 : within_game(trace, plan->step), 0};
    return playhead_towards(trace, start, trace_length(trace),
                            (double)plan->frame / FRAMES_PER_SECOND);
}

Playhead export_plan_advance(const ExportPlan *plan, const Trace *trace, Playhead playhead,
                             size_t pictures)
{
    if (plan->kind != EXPORT_GIF) {
        return (Playhead){within_game(trace, playhead.done + pictures), 0};
    }
    return playhead_towards(trace, playhead, within_game(trace, plan->to),
                            (double)pictures * frame_seconds(plan));
}

static bool check_size(const ExportPlan *plan, Diagnostic *error)
{
    if (plan->width < EXPORT_MIN_SIDE || plan->height < EXPORT_MIN_SIDE) {
        diagnostic_set(error, NOWHERE, "%dx%d is too small: the least is %d pixels a side",
                       plan->width, plan->height, EXPORT_MIN_SIDE);
        return diagnostic_hint(error, "choose a larger --size, and scale the picture down");
    }
    if (plan->width > EXPORT_MAX_SIDE || plan->height > EXPORT_MAX_SIDE ||
        plan->width * plan->height > EXPORT_MAX_PIXELS) {
        diagnostic_set(error, NOWHERE,
                       "%dx%d is too large: the limit is %d pixels a side and %s in all",
                       plan->width, plan->height, EXPORT_MAX_SIDE, grouped(EXPORT_MAX_PIXELS).text);
        return diagnostic_hint(error, "choose a smaller --size: 3840x2160 fills a 4K screen");
    }
    return true;
}

static bool check_range(const ExportPlan *plan, const Trace *trace, Diagnostic *error)
{
    if (plan->from > plan->to) {
        diagnostic_set(error, NOWHERE, "--from %zu comes after --to %zu", plan->from, plan->to);
        return diagnostic_hint(error, "swap them: an export only runs forwards");
    }
    if (plan->from > trace_length(trace)) {
        diagnostic_set(error, NOWHERE, "--from %zu is past the end: the game lasts %s", plan->from,
                       counted((int64_t)trace->count, "step").text);
        return diagnostic_hint(error, "choose a step from 0 to %zu", trace->count);
    }
    return true;
}

/* The work is the same for twice the pixels as for twice the pictures. */
static int64_t limit_at_size(const ExportPlan *plan, int64_t most, int64_t pixels_each)
{
    const int64_t pixels = (int64_t)plan->width * plan->height;
    return pixels <= pixels_each ? most : most * pixels_each / pixels;
}

static bool check_frames(const ExportPlan *plan, const Trace *trace, Diagnostic *error)
{
    if (isnan(plan->speed) || plan->speed < slowest || plan->speed > fastest) {
        return diagnostic_set(error, NOWHERE, "the speed must be from %g to %.0f, not %g", slowest,
                              fastest, plan->speed);
    }
    const int64_t count = (int64_t)export_plan_count(plan, trace);
    const int64_t limit =
        limit_at_size(plan, EXPORT_MAX_FRAMES, (int64_t)DEFAULT_WIDTH * DEFAULT_HEIGHT);
    if (count <= limit) {
        return true;
    }
    diagnostic_set(error, NOWHERE, "this GIF would have %s frames: the limit at %dx%d is %s",
                   grouped(count).text, plan->width, plan->height, grouped(limit).text);
    const double enough = ceil(plan->speed * (double)(count - 1) / (double)(limit - 1));
    return diagnostic_hint(
        error, "take a part of the game with --from and --to, or all of it with --speed %.0f",
        enough);
}

static bool check_slides(const ExportPlan *plan, const Trace *trace, Diagnostic *error)
{
    const int64_t count = (int64_t)export_plan_count(plan, trace);
    const int64_t limit = limit_at_size(plan, EXPORT_MAX_SLIDES, FULL_HD_PIXELS);
    if (count <= limit) {
        return true;
    }
    diagnostic_set(error, NOWHERE, "this would be %s %s: the limit at %dx%d is %s",
                   grouped(count).text, plan->kind == EXPORT_PDF ? "pages" : "slides", plan->width,
                   plan->height, grouped(limit).text);
    return diagnostic_hint(error, "take a part of the game, such as --from %zu --to %zu",
                           plan->from, plan->from + (size_t)limit - 1);
}

bool export_plan_check(const ExportPlan *plan, const Trace *trace, Diagnostic *error)
{
    if (plan->odds && !odds_can_analyse(trace->scenario, error)) {
        return false;
    }
    if (!check_size(plan, error)) {
        return false;
    }
    if (plan->kind == EXPORT_PNG) {
        return true;
    }
    return check_range(plan, trace, error) &&
           (plan->kind == EXPORT_GIF ? check_frames : check_slides)(plan, trace, error);
}
