/* The jobs that cases make, and running a single one. */
#include "serpentine/judge/program.h"

#include "serpentine/core/memory.h"

#include <stdlib.h>

void job_init(Job *job, const Case *loaded)
{
    Buffer expected = {0};
    buffer_add(&expected, loaded->expected == NULL ? loaded->solution.answer : loaded->expected);
    buffer_add_char(&expected, '\n');
    *job = (Job){.expected = buffer_take(&expected)};
    loaded->scenario.puzzle->format(&loaded->scenario, &job->input);
}

void job_free(Job *job)
{
    buffer_free(&job->input);
    free(job->expected);
    *job = (Job){0};
}

/* Returns the first rule whose value a program has no way to know, or NOWHERE. */
static size_t find_untold_rule(const Scenario *scenario, const LoadOptions *options)
{
    Scenario told;
    Diagnostic error;
    scenario_init(&told, scenario->puzzle);
    load_apply_rules(options, &told, &error);
    size_t rule = 0;
    while (rule < scenario->puzzle->rule_count && scenario->rules[rule] == told.rules[rule]) {
        rule++;
    }
    scenario_free(&told);
    return rule < scenario->puzzle->rule_count ? rule : NOWHERE;
}

bool case_suits_program(const Case *loaded, const LoadOptions *options, Verdict *verdict,
                        Diagnostic *reason)
{
    if (loaded->status != CASE_SOLVED) {
        *verdict = VERDICT_INVALID;
        *reason = loaded->error;
        return false;
    }
    const size_t rule = find_untold_rule(&loaded->scenario, options);
    if (rule == NOWHERE) {
        return true;
    }
    const RuleOption *option = &loaded->scenario.puzzle->rules[rule];
    const Phrase value = rule_value_name(option, loaded->scenario.rules[rule]);
    *verdict = VERDICT_SKIP;
    diagnose(reason, NOWHERE, "the program is never told the setting '%s: %s'", option->key,
             value.text);
    return diagnostic_hint(reason, "if it plays by that rule, add --rule %s=%s", option->key,
                           value.text);
}

typedef struct {
    const char *input; /* NULL once it has been handed over */
    const char *expected;
    Attempt *attempt;
} Single;

static bool give_single(void *context, Job *job)
{
    Single *single = context;
    if (single->input == NULL) {
        return false;
    }
    buffer_add(&job->input, single->input);
    job->expected = memory_copy_string(single->expected);
    single->input = NULL;
    return true;
}

static bool keep_single(void *context, const Job *job, Attempt *attempt)
{
    (void)job;
    const Single *single = context;
    *single->attempt = *attempt;
    *attempt = (Attempt){0};
    return true;
}

BatchEnd program_run_once(const Program *program, const char *input, const char *expected,
                          const Progress *progress, Attempt *attempt, Diagnostic *error)
{
    Program alone = *program;
    alone.jobs = 1;
    *attempt = (Attempt){0};
    Single single = {.input = input, .expected = expected, .attempt = attempt};
    const Batch batch = {
        .next = give_single, .deliver = keep_single, .context = &single, .progress = progress};
    const BatchEnd end = program_run_batch(&alone, &batch, error);
    if (end != BATCH_DONE) {
        attempt_free(attempt);
    }
    return end;
}
