/* Jobs for the user's program, and what is known of its attempt at each. */
#include "serpentine/judge/program.h"

const char one_job_note[] = "a case failed beside other runs but passed alone, so the rest run "
                            "one at a time";

/* ---- Jobs ---- */

static Job job_of(const Scenario *scenario, PinnedRules pinned, const char *answer)
{
    Job job = {
        .pinned = pinned, .input = g_string_new(NULL), .expected = g_strconcat(answer, "\n", NULL)};
    scenario_copy(&job.scenario, scenario);
    scenario_set_title(&job.scenario, NULL);
    scenario->puzzle->format(scenario, job.input);
    return job;
}

Job job_of_scenario(const Scenario *scenario, PinnedRules pinned)
{
    g_autofree char *answer = solution_of(scenario).answer;
    Job job = job_of(scenario, pinned, answer);
    job.others = other_answers(scenario, pinned, job.expected);
    return job;
}

Job job_of_case(const Case *loaded, const LoadOptions *options)
{
    const Scenario *scenario = &loaded->scenario;
    Job job = job_of(scenario, pinned_rules_of(options, scenario->puzzle),
                     loaded->expected == NULL ? loaded->solution.answer : loaded->expected);
    job.others =
        loaded->expected == NULL ? other_answers(scenario, job.pinned, job.expected) : NULL;
    return job;
}

Job job_copy(const Job *job)
{
    Job copy = {.pinned = job->pinned,
                .input = job->input == NULL ? NULL : g_string_new(job->input->str),
                .expected = g_strdup(job->expected),
                .others = job->others == NULL ? NULL : g_array_ref(job->others)};
    scenario_copy(&copy.scenario, &job->scenario);
    return copy;
}

void job_free(Job *job)
{
    if (job->input != NULL) {
        g_string_free(job->input, TRUE);
    }
    scenario_free(&job->scenario);
    g_free(job->expected);
    g_clear_pointer(&job->others, g_array_unref);
    *job = (Job){0};
}

bool job_accepts(const Job *job, const char *output, Comparison comparison, Difference *difference)
{
    return other_answers_find(job->others, output, comparison) != NULL ||
           answers_match(job->expected, output, comparison, difference);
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
    diagnostic_set(reason, NOWHERE, "the program is never told the setting '%s: %s'", option->key,
                   value.text);
    return diagnostic_hint(reason, "if it plays by that rule, add --rule %s=%s", option->key,
                           value.text);
}

/* ---- Attempts ---- */

Attempt attempt_copy(const Attempt *attempt)
{
    Attempt copy = *attempt;
    copy.output = g_strdup(attempt->output);
    copy.errors = g_strdup(attempt->errors);
    copy.log = g_strdup(attempt->log);
    copy.prints = g_strdup(attempt->prints);
    copy.tape = g_strdup(attempt->tape);
    copy.warnings = g_strdup(attempt->warnings);
    copy.files = attempt->files == NULL ? NULL : g_hash_table_ref(attempt->files);
    copy.calls = g_strdup(attempt->calls);
    return copy;
}

void attempt_free(Attempt *attempt)
{
    g_free(attempt->output);
    g_free(attempt->errors);
    g_free(attempt->log);
    g_free(attempt->prints);
    g_free(attempt->tape);
    g_free(attempt->warnings);
    g_clear_pointer(&attempt->files, g_hash_table_unref);
    g_free(attempt->calls);
    *attempt = (Attempt){0};
}

bool attempt_is_silent(const Attempt *attempt)
{
    return attempt->verdict == VERDICT_WA && same_but_for_spacing(attempt->output, "");
}
