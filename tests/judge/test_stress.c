/* Whole stress runs on the programs in tests/subjects. */
#include "serpentine/judge/stress.h"

#include "support/cases.h"
#include "support/testing.h"

#include <string.h>

/* Making cases is the slow part, so only a puzzle's first bugs and its default reading get the
 * most. */
enum { FIRST_BUGS = 5, MANY_SEEDS = SWEEP(10), FEW_SEEDS = SWEEP(2), FEW_CASES = 250 };

typedef struct {
    const char *id;
    const char *path;
} Subject;

static const Subject zigzag = {"zigzag", ZIGZAG_SUBJECT_PATH};
static const Subject race = {"race", RACE_SUBJECT_PATH};
static const Subject snake = {"snake", SNAKE_SUBJECT_PATH};

/* A planted bug, and how large its shrunk case may be. */
typedef struct {
    const Subject *subject;
    const char *variant;
    int32_t cells; /* or jumps, in race */
    size_t moves;
} Bug;

static const Bug small_bugs[] = {
    {&zigzag, "one-row-a-throw", 12, 3},
    {&zigzag, "no-top-ladder", 8, 3},
    {&zigzag, "snake-to-bottom", 12, 4},
    {&zigzag, "bottom-snake-restarts", 8, 3},
    {&zigzag, "must-pass-the-goal", 8, 3},
    {&zigzag, "no-ladder-onto-goal", 12, 3},
    {&zigzag, "start-cell-acts", 8, 3},
    {&zigzag, "drops-last-throw", 8, 3},
    {&race, "no-chains", 2, 4},
    {&race, "two-jumps", 3, 4},
    {&race, "one-pass", 2, 4},
    {&race, "zero-means-no-jump", 2, 4},
    {&race, "no-jump-from-98", 3, 4},
    {&race, "no-snake-after-jump", 2, 4},
    {&race, "whole-rounds", 1, 3},
    {&race, "plays-on", 2, 4},
    {&race, "wins-on-98", 2, 4},
    {&race, "captures", 2, 4},
    {&race, "stops-on-99-only", 2, 6},
    {&snake, "turns-late", 9, 2},
    {&snake, "square-map", 9, 2},
    {&snake, "crosses-itself", 12, 5},
    {&snake, "ignores-walls", 9, 2},
    {&snake, "mirrored-going-south", 12, 4},
    {&snake, "wraps-west", 9, 2},
    {&snake, "waits-when-blocked", 9, 2},
    {&snake, "start-is-free", 12, 5},
};

/* These cannot show on a small case; the bounds are about twice what they need. */
static const Bug large_bugs[] = {
    {&zigzag, "no-ladder-in-last-column", 200, 30},
    {&zigzag, "array-too-small", 2500, 1},

    {&race, "thirty-jumps", 60, 6},
    {&race, "fifty-jumps", 51, 2},
    {&snake, "99-ticks", 250, 40},
    {&snake, "101-ticks", 250, 40},
    {&snake, "no-turn-at-99", 250, 40},
    {&snake, "no-row-49", 150, 4},
};

typedef struct {
    Program program;
    Runner runner;
    const char *rule;
    LoadOptions load;
    Scenario model;
    StressOptions options;
    StressResult result;
} Run;

/* `rule` is pinned, unless it is NULL. Nothing is diagnosed. */
static void run_init(Run *run, const Subject *subject, const char *variant, const char *rule)
{
    *run = (Run){.rule = rule, .load = default_load_options};
    run->load.rules = &run->rule;
    run->load.rule_count = rule == NULL ? 0 : 1;
    g_autoptr(GString) command = g_string_new(NULL);
    Diagnostic error;
    g_string_append_printf(command, "'%s' %s", subject->path, variant);
    assert_true(program_init(&run->program, command->str, &error));
    run->runner = (Runner){.program = &run->program, .limits = DEFAULT_LIMITS};
    run->runner.limits.timeout = 60;

    scenario_init(&run->model, registry_find(run->load.registry, subject->id, strlen(subject->id)));
    assert_true(load_apply_rules(&run->load, &run->model, &error));
    run->options = stress_options(&run->load, &run->model);
    run->options.seed = 1;
    run->options.diagnosis_seconds = 0;
    run->options.shrink_seconds = 600;
    run->options.shrinks_fully = true;
    run->options.random_seconds = 600;
}

/* Returns whether a case failed. */
static bool run_stress(Run *run)
{
    stress_result_free(&run->result);
    stress_run(&run->runner, &run->options, &run->result);
    assert_int_equal(run->runner.state, RUNNER_READY);
    return failure_exists(&run->result.failure);
}

static void run_free(Run *run)
{
    stress_result_free(&run->result);
    scenario_free(&run->model);
    program_free(&run->program);
}

static void assert_small(const Bug *bug, const Failure *failure)
{
    const Scenario *shrunk = &failure->job.scenario;
    const int32_t cells =
        shrunk->tiles == NULL ? (int32_t)shrunk->link_count : shrunk->board.last + 1;
    if (cells > bug->cells || shrunk->move_count > bug->moves) {
        fail_msg("%s was only shrunk to %d and %zu moves", bug->variant, cells, shrunk->move_count);
    }
    assert_false(failure->is_flaky);
    assert_int_equal(exclusions_from_stress(shrunk, 0), 0);
}

/* The failure of the first seed is shrunk, if the bug has bounds. */
static void assert_found(const Bug *bug, uint64_t seeds)
{
    Run run;
    run_init(&run, bug->subject, bug->variant, NULL);
    for (run.options.seed = 1; run.options.seed <= seeds; run.options.seed++) {
        const bool shrinks = run.options.seed == 1 && bug->cells > 0;
        run.options.shrink_seconds = shrinks ? run.options.shrink_seconds : 0;
        if (!run_stress(&run)) {
            fail_msg("%s was missed with seed %d", bug->variant, (int)run.options.seed);
        }
        if (shrinks) {
            assert_small(bug, &run.result.failure);
        }
    }
    run_free(&run);
}

static bool fails(const Subject *subject, const char *variant, const char *rule, size_t cases)
{
    Run run;
    run_init(&run, subject, variant, rule);
    run.options.cases = cases;
    run.options.shrink_seconds = 0;
    const bool has_failed = run_stress(&run);
    assert_true(has_failed || run.result.cases == cases);
    run_free(&run);
    return has_failed;
}

TEST(every_planted_bug_is_found_and_shrunk_small)
{
    for (size_t i = 0; i < G_N_ELEMENTS(small_bugs); i++) {
        const bool is_among_first =
            i < FIRST_BUGS || small_bugs[i - FIRST_BUGS].subject != small_bugs[i].subject;
        assert_found(&small_bugs[i], is_among_first ? MANY_SEEDS : FEW_SEEDS);
    }
}

TEST(bugs_at_the_limits_are_found)
{
    for (size_t i = 0; i < G_N_ELEMENTS(large_bugs); i++) {
        assert_found(&large_bugs[i], FEW_SEEDS);
    }
    /* These need so many moves that shrinking them would only take time. */
    assert_found(&(Bug){.subject = &zigzag, .variant = "hundred-throws"}, FEW_SEEDS);
    assert_found(&(Bug){.subject = &zigzag, .variant = "999-throws"}, FEW_SEEDS);
    assert_found(&(Bug){.subject = &snake, .variant = "98-turns"}, FEW_SEEDS);
}

TEST(correct_programs_pass_however_they_read_the_open_rules)
{
    assert_false(fails(&zigzag, "", NULL, DEFAULT_STRESS_CASES));
    assert_false(fails(&zigzag, "chains", NULL, FEW_CASES));
    assert_false(fails(&race, "", NULL, DEFAULT_STRESS_CASES));
    assert_false(fails(&race, "stays", NULL, FEW_CASES));
    assert_false(fails(&race, "clamps", NULL, FEW_CASES));
    assert_false(fails(&race, "bounces", NULL, FEW_CASES));
    assert_false(fails(&snake, "", NULL, DEFAULT_STRESS_CASES));
}

TEST(a_pinned_rule_is_tested)
{
    assert_true(fails(&zigzag, "", "chain=yes", FEW_CASES));
    assert_false(fails(&zigzag, "chains", "chain=yes", FEW_CASES));
    assert_true(fails(&race, "stays", "overshoot=pass", FEW_CASES));
    assert_false(fails(&race, "bounces", "overshoot=bounce", FEW_CASES));
}

static void cancel_when_shrinking(void *progress, const StressResult *result)
{
    ((Progress *)progress)->is_cancelled = result->stage == STRESS_STUDYING;
}

TEST(a_cancelled_run_keeps_its_failure)
{
    Run run;
    Progress progress = {0};
    run_init(&run, &race, "fifty-jumps", NULL);
    run.options.watch = cancel_when_shrinking;
    run.options.context = &progress;
    run.runner.progress = &progress;
    stress_run(&run.runner, &run.options, &run.result);
    assert_int_equal(run.runner.state, RUNNER_CANCELLED);
    assert_true(failure_exists(&run.result.failure));
    assert_false(run.result.failure.is_flaky);
    assert_true(run.result.failure.job.scenario.link_count > 50);
    run_free(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_planted_bug_is_found_and_shrunk_small),
        cmocka_unit_test(bugs_at_the_limits_are_found),
        cmocka_unit_test(correct_programs_pass_however_they_read_the_open_rules),
        cmocka_unit_test(a_pinned_rule_is_tested),
        cmocka_unit_test(a_cancelled_run_keeps_its_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
