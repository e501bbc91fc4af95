#include "serpentine/app/export_plan.h"

#include "serpentine/core/words.h"
#include "serpentine/load/files.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DEFAULT_WIDTH = 800, DEFAULT_HEIGHT = 600, FULL_HD_PIXELS = 1920 * 1080 };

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

static bool has_extension(const char *path, const char *wanted)
{
    const char *extension = path_extension(path);
    return same_word(extension, strlen(extension), wanted);
}

static bool names_folder(const char *path)
{
    struct stat status;
    if (stat(path, &status) == 0) {
        return S_ISDIR(status.st_mode);
    }
    const char *name = path_name(path);
    return *path != '\0' && strcmp(path, "-") != 0 && strchr(name, '.') == NULL;
}

bool export_plan_set_path(ExportPlan *plan, const char *path, Diagnostic *error)
{
    const size_t length = strlen(path);
    if (length >= sizeof plan->path) {
        return diagnose(error, NOWHERE, "the path %s is too long", quoted(path, length).text);
    }
    if (has_extension(path, ".png")) {
        plan->kind = EXPORT_PNG;
    } else if (has_extension(path, ".gif")) {
        plan->kind = EXPORT_GIF;
    } else if (names_folder(path)) {
        plan->kind = EXPORT_SLIDES;
    } else {
        diagnose(error, NOWHERE, "%s is not a .png, a .gif or a folder", quoted(path, length).text);
        return diagnostic_hint(error, "board.png is a picture, run.gif an animation, and slides/ "
                                      "a picture for each step");
    }
    memmove(plan->path, path, length + 1);
    return true;
}

bool export_plan_check_destination(const ExportPlan *plan, Diagnostic *error)
{
    char folder[sizeof plan->path + 1];
    format_into(folder, sizeof folder, "%.*s.", (int)(path_name(plan->path) - plan->path),
                plan->path);
    if (access(plan->path, W_OK) == 0 || (errno == ENOENT && access(folder, W_OK) == 0)) {
        return true;
    }
    return diagnose(error, NOWHERE, "cannot write this file: %s",
                    errno == ENOENT ? "its folder does not exist" : strerror(errno));
}

static size_t within_game(const Trace *trace, size_t step)
{
    return step < trace->count ? step : trace->count;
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
        seconds += timing_of_step(trace, index).total;
    }
    return seconds;
}

size_t export_plan_count(const ExportPlan *plan, const Trace *trace)
{
    if (plan->kind == EXPORT_PNG) {
        return 1;
    }
    if (plan->kind == EXPORT_SLIDES) {
        return within_game(trace, plan->to) - within_game(trace, plan->from) + 1;
    }
    /* A rounding error must not add a frame. */
    return (size_t)ceil(game_seconds(plan, trace) / frame_seconds(plan) * (1 - 1e-12)) + 1;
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
    return playhead_towards(trace, start, trace->count, (double)plan->frame / FRAMES_PER_SECOND);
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
        diagnose(error, NOWHERE, "%dx%d is too small: the least is %d pixels a side", plan->width,
                 plan->height, EXPORT_MIN_SIDE);
        return diagnostic_hint(error, "choose a larger --size, and scale the picture down");
    }
    if (plan->width > EXPORT_MAX_SIDE || plan->height > EXPORT_MAX_SIDE ||
        plan->width * plan->height > EXPORT_MAX_PIXELS) {
        diagnose(error, NOWHERE, "%dx%d is too large: the limit is %d pixels a side and %s in all",
                 plan->width, plan->height, EXPORT_MAX_SIDE, grouped(EXPORT_MAX_PIXELS).text);
        return diagnostic_hint(error, "choose a smaller --size: 3840x2160 fills a 4K screen");
    }
    return true;
}

static bool check_range(const ExportPlan *plan, const Trace *trace, Diagnostic *error)
{
    if (plan->from > plan->to) {
        diagnose(error, NOWHERE, "--from %zu comes after --to %zu", plan->from, plan->to);
        return diagnostic_hint(error, "swap them: an export only runs forwards");
    }
    if (plan->from > trace->count) {
        diagnose(error, NOWHERE, "--from %zu is past the end: the game lasts %s", plan->from,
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
        return diagnose(error, NOWHERE, "the speed must be from %g to %.0f, not %g", slowest,
                        fastest, plan->speed);
    }
    const int64_t count = (int64_t)export_plan_count(plan, trace);
    const int64_t limit =
        limit_at_size(plan, EXPORT_MAX_FRAMES, (int64_t)DEFAULT_WIDTH * DEFAULT_HEIGHT);
    if (count <= limit) {
        return true;
    }
    diagnose(error, NOWHERE, "this GIF would have %s frames: the limit at %dx%d is %s",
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
    diagnose(error, NOWHERE, "this would be %s slides: the limit at %dx%d is %s",
             grouped(count).text, plan->width, plan->height, grouped(limit).text);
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
