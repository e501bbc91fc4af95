#include "trials.h"

#include <string.h>

static void trial_destroy(void *data)
{
    Trial *trial = data;
    job_free(&trial->job);
    attempt_free(&trial->attempt);
    g_hash_table_unref(trial->forms);
    g_free(trial);
}

Trials trials_new(Runner *runner, const Scenario *model, PinnedRules pinned, const GArray *cases)
{
    return (Trials){runner,
                    model,
                    pinned,
                    cases,
                    g_ptr_array_new_with_free_func(trial_destroy),
                    .forms = SURE_FORMS};
}

void trials_free(Trials *trials)
{
    g_ptr_array_unref(trials->items);
    seen_free(&trials->seen);
    g_free(trials->answer_file);
}

Job trials_job(const Trials *trials, const TestCase *test)
{
    Job job = job_of_scenario(&test->scenario, trials->pinned);
    job.seeks_answer = true;
    if (test->kind == CASE_EDGE) {
        job.tag = g_strdup_printf("the edge case '%s'", test->name.text);
    } else if (test->kind == CASE_CHECK) {
        job.tag =
            g_strdup_printf("a case of '%s'", check_at(trials->model->puzzle, test->check)->text);
    } else {
        job.tag = g_strdup(test->kind == CASE_AIMED ? "a case aimed at a known mistake"
                                                    : test->name.text);
    }
    return job;
}

bool attempt_has_answer(const Attempt *attempt)
{
    return attempt->verdict == VERDICT_AC || attempt->verdict == VERDICT_WA ||
           (attempt->verdict == VERDICT_OLE && attempt->has_ended);
}

bool attempt_overran(const Attempt *attempt)
{
    return attempt->verdict != VERDICT_RE && !attempt_has_answer(attempt);
}

/* A log is no answer, so a file counts only once it has held a right one. A command's runs share
 * their folder, so they must then take turns. */
static void look_for_answer_file(Trials *trials, const Trial *trial)
{
    Runner *runner = trials->runner;
    GHashTableIter each;
    g_hash_table_iter_init(&each, trial->attempt.files);
    for (void *name, *text; g_hash_table_iter_next(&each, &name, &text);) {
        runner->limits.jobs = runner->program->is_file ? runner->limits.jobs : 1;
        if (trials->answer_file == NULL &&
            job_accepts(&trial->job, text, runner->limits.comparison, NULL)) {
            trials->answer_file = g_strdup(name);
        }
    }
}

Trial *trials_add(Trials *trials, const Job *job, const Attempt *attempt, bool is_counted)
{
    Trial *trial = g_new(Trial, 1);
    *trial = (Trial){job_copy(job),
                     attempt_copy(attempt),
                     .check = check_of(&job->scenario),
                     .is_counted = is_counted && attempt->calls == NULL,
                     .right_forms = attempt_right_forms(attempt, job, EVERY_FORM,
                                                        trials->runner->limits.comparison),
                     .forms = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    g_strlcpy(trial->origin.text, job->tag == NULL ? "" : job->tag, sizeof trial->origin.text);
    g_ptr_array_add(trials->items, trial);
    seen_add(&trials->seen, &job->scenario);
    if (attempt_has_answer(attempt)) {
        trials->has_printed |= !attempt_is_silent(attempt);
        trials->quickest =
            trials->slowest == 0 ? attempt->seconds : MIN(trials->quickest, attempt->seconds);
        trials->slowest = MAX(trials->slowest, attempt->seconds);
    }
    trials->has_overrun |= attempt_overran(attempt);
    if (attempt->files != NULL && !trials->has_printed) {
        look_for_answer_file(trials, trial);
    }
    if (trials->watch != NULL) {
        trials->watch(trials->context);
    }
    return trial;
}

double trials_hasty_timeout(const Trials *trials)
{
    enum { DIVISOR = 8, MARGIN = 2, ORDINARY_SPREAD = 4 };
    const double limit = trials->runner->limits.timeout;
    return MIN(limit,
               limit / DIVISOR + MARGIN * MIN(trials->slowest, ORDINARY_SPREAD * trials->quickest));
}

uint32_t attempt_right_forms(const Attempt *attempt, const Job *job, uint32_t among,
                             Comparison comparison)
{
    if (attempt->verdict == VERDICT_AC || !attempt_has_answer(attempt)) {
        return attempt->verdict == VERDICT_AC ? among : 0;
    }
    uint32_t forms = forms_of(attempt->output, job->expected, among, comparison);
    for (guint i = 0; job->others != NULL && i < job->others->len; i++) {
        forms |= forms_of(attempt->output, g_array_index(job->others, OtherAnswer, i).answer, among,
                          comparison);
    }
    return forms;
}

bool trial_is_slow(const Trials *trials, const Trial *trial)
{
    enum { DIVISOR = 20, FACTOR = 3 };
    return trial->attempt.seconds >=
           MAX(FACTOR * trials->quickest, trials->runner->limits.timeout / DIVISOR);
}

bool trial_is_drowned(const Trial *trial)
{
    return attempt_overran(&trial->attempt) &&
           trial->check == trial->job.scenario.puzzle->check_count &&
           strlen(trial->attempt.output) > SURPLUS_KEPT_BYTES;
}

const char *trial_output(const Trials *trials, const Trial *trial)
{
    const char *written = trials->answer_file == NULL || trial->attempt.files == NULL
                              ? NULL
                              : g_hash_table_lookup(trial->attempt.files, trials->answer_file);
    return written != NULL ? written : trial->attempt.output;
}

bool trial_fails(const Trials *trials, const Trial *trial)
{
    const char *output = trial_output(trials, trial);
    if (output != trial->attempt.output) {
        return !job_accepts(&trial->job, output, trials->runner->limits.comparison, NULL);
    }
    return (trial->right_forms & trials->forms) == 0 &&
           !((trials->forms & DEBUG_FORMS) != 0 && trial_is_drowned(trial));
}
