/* The cases that the judge lists itself: one failure, and that of a check for while it is open. */
#include "judge/judge.h"

static void list_case(const Judge *judge, const char *name, const Scenario *scenario)
{
    cases_add_scenario(judge->cases, name, name, scenario);
}

static bool is_ours(const Judge *judge, const Entry *entry)
{
    return entry->id == judge->failing_entry || (entry->is_obsolete && entry->origin->path == NULL);
}

void found_drop(Judge *judge)
{
    Entry *entry = library_find(&judge->cases->library, judge->failing_entry);
    if (entry != NULL) {
        entry->is_obsolete = true;
        library_tidy(&judge->cases->library, judge->cases->entry);
    }
}

void found_open(Judge *judge)
{
    Cases *cases = judge->cases;
    Scenario untitled = *cases_scenario(cases);
    untitled.title = NULL;
    if (!scenario_equal(&untitled, &judge->found.job.scenario)) {
        found_drop(judge);
        list_case(judge, "Failing case", &judge->found.job.scenario);
        judge->failing_entry = cases->entry->id;
    }
    judge->found_version = cases->entry->version;
    judge->explained = 0;
    judge_forget_recording(judge);
    judge->seeks_step = true;
    judge_set_attempt(judge, judge->found_version, attempt_copy(&judge->found.attempt));
    judge->news.panel = SHOW_NOW;
}

bool found_may_wait(const Judge *judge)
{
    const Entry *open = judge->cases->entry;
    return judge_has_failed(judge, open) &&
           (open->id == judge->kept_entry || !(open->origin->is_example || is_ours(judge, open)));
}

void found_leave(Judge *judge)
{
    Cases *cases = judge->cases;
    found_drop(judge);
    if (cases->entry->puzzle == judge->puzzle && !is_ours(judge, cases->entry)) {
        return;
    }
    g_autoptr(GPtrArray) entries = library_entries(&cases->library);
    for (guint i = 0; i < entries->len; i++) {
        Entry *entry = entries->pdata[i];
        if (entry->puzzle == judge->puzzle && entry->has_answer && !is_ours(judge, entry)) {
            cases_select(cases, entry);
            return;
        }
    }
}

void found_open_check(Judge *judge, size_t check)
{
    if (failure_exists(&judge->found) && check == tallies_first_failed(&judge->checks)) {
        found_open(judge);
        return;
    }
    Scenario model = judge_model(judge);
    CaseSource source = case_source_for_runs(
        &model, pinned_rules_of(judge->cases->options, model.puzzle), CHECK_SEED);
    g_autoptr(GArray) cases = check_cases(&source);
    guint first = 0;
    while (first < cases->len && g_array_index(cases, TestCase, first).check != check) {
        first++;
    }
    if (first < cases->len) {
        list_case(judge, check_at(model.puzzle, check)->text,
                  &g_array_index(cases, TestCase, first).scenario);
        judge->cases->entry->is_obsolete = true;
    } else {
        view_toast(judge->view, "No case is of this kind under these rules");
    }
    case_source_free(&source);
    scenario_free(&model);
}
