/* Stress and shrink from the window. What they find opens as a case of its own, with no file. */
#include "judging.h"

#include "cases.h"
#include "round.h"
#include "serpentine/core/edit.h"
#include "serpentine/core/memory.h"
#include "serpentine/judge/stress.h"

#include <stdlib.h>

typedef struct {
    Program program;
    Scenario scenario;
    StressOptions options;
    StressResult result;
    size_t run; /* a later one makes its verdict stale */
    BatchEnd end;
    atomic_int stage;

    /* A copy of the final failure, which is shown while the evidence is still being gathered. */
    Scenario found;
    Attempt attempt;
    atomic_bool is_found;
    uint64_t entry_id; /* 0 until it is shown */
} Hunt;

static void keep_failure(Hunt *hunt, const Failure *failure)
{
    if (!hunt->is_found) {
        scenario_copy(&hunt->found, &failure->scenario);
        scenario_set_title(&hunt->found, NULL);
        hunt->attempt = failure->attempt;
        hunt->attempt.output = memory_copy_string(failure->attempt.output);
        hunt->attempt.errors = memory_copy_string(failure->attempt.errors);
        hunt->is_found = true;
    }
}

static void watch(void *context, const StressResult *result)
{
    Hunt *hunt = context;
    hunt->stage = (int)result->stage;
    if (result->stage == STRESS_GATHERING) {
        keep_failure(hunt, &result->failure);
    }
}

static void run_hunt(void *context, Progress *progress)
{
    Hunt *hunt = context;
    hunt->end = stress_run(&hunt->options, progress, &hunt->result);
}

static void open_failure(App *app, Hunt *hunt)
{
    Scenario untitled = *app_scenario(app);
    untitled.title = NULL;
    if (scenario_equal(&untitled, &hunt->found)) {
        app_toast(app, "No smaller case was found than this one");
    } else {
        Phrase name;
        format_into(name.text, sizeof name.text, "Failing case %zu", ++app->judging.failures_found);
        cases_add_scenario(app, "Stress", name.text, &hunt->found);
        document_mark_unsaved(app_document(app));
    }
    app->panel = PANEL_JUDGE;
    hunt->entry_id = app->entry->id;
    if (hunt->run == app->judging.runs) {
        entry_set_attempt(app->entry, &hunt->attempt);
    }
}

static void show_stage(App *app, void *context)
{
    static const char *const labels[] = {
        [STRESS_SEARCHING] = "Looking for a case that it fails",
        [STRESS_SHRINKING] = "Shrinking the failing case",
        [STRESS_GATHERING] = "Seeing what its failures have in common",
    };
    Hunt *hunt = context;
    app->tasks[TASK_JUDGE].label = labels[atomic_load(&hunt->stage)];
    if (hunt->is_found && hunt->entry_id == 0 && app->sheet.kind == SHEET_NONE) {
        open_failure(app, hunt);
    }
}

static void give_evidence(Judging *judging, const Hunt *hunt)
{
    const StressResult *result = &hunt->result;
    judging->evidence_for = hunt->run == judging->runs ? hunt->entry_id : 0;
    buffer_set_length(&judging->evidence, 0);
    if (result->failure.is_flaky) {
        buffer_printf(&judging->evidence, "It is flaky: run again, it got %s.",
                      verdict_code(result->failure.second));
    } else if (result->findings.count > 0) {
        buffer_add(&judging->evidence, result->findings.sentences[0]);
    }
}

static void finish_hunt(App *app, void *context, bool was_cancelled)
{
    Hunt *hunt = context;
    if (hunt->end == BATCH_CANNOT_START || hunt->end == BATCH_FAILED) {
        sheet_show_error(app, "Your program did not start", &hunt->result.error);
    } else if (hunt->result.has_failure) {
        keep_failure(hunt, &hunt->result.failure);
        if (hunt->entry_id == 0) {
            open_failure(app, hunt);
        }
        give_evidence(&app->judging, hunt);
    } else if (hunt->options.is_given && !was_cancelled) {
        app_toast(app, "This time it agreed with the solver, so there is nothing to shrink");
    } else {
        app_toast(app, "%sIt passed %s of %s", was_cancelled ? "Stopped. " : "",
                  counted((int64_t)hunt->result.cases, "case").text, hunt->scenario.puzzle->id);
    }
    stress_result_free(&hunt->result);
    scenario_free(&hunt->found);
    attempt_free(&hunt->attempt);
    scenario_free(&hunt->scenario);
    program_free(&hunt->program);
    free(hunt);
}

static void start_hunt(App *app, bool is_given)
{
    static const TaskKind kind = {"Starting", run_hunt, show_stage, finish_hunt};
    Hunt *hunt = memory_new(1, sizeof *hunt);
    hunt->program = program_copy(&app->judging.program);
    if (is_given) {
        scenario_copy(&hunt->scenario, app_scenario(app));
    } else {
        Diagnostic error;
        scenario_init(&hunt->scenario, app_scenario(app)->puzzle);
        load_apply_rules(app->options, &hunt->scenario, &error);
    }
    hunt->options = stress_options(&hunt->program, app->options, &hunt->scenario);
    hunt->run = app->judging.runs;
    hunt->options.is_given = is_given;

    hunt->options.watch = watch;
    hunt->options.context = hunt;
    task_start(app, TASK_JUDGE, &kind, hunt);
}

void judge_stress(App *app)
{
    start_hunt(app, false);
}

void judge_shrink(App *app)
{
    start_hunt(app, true);
}

bool judge_can_stress(const App *app)
{
    return app->judging.program.command != NULL && judge_is_idle(app);
}

bool judge_can_shrink(const App *app)
{
    return judge_can_stress(app) && entry_has_failed(app->entry);
}
