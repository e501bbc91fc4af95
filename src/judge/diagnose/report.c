#include "serpentine/judge/report.h"

#include "serpentine/judge/source.h"
#include "serpentine/platform/process.h"

#include <string.h>

/* ---- Why it fails ---- */

static char *word_grounds(const Diagnosis *diagnosis)
{
    if (diagnosis->named[0] == &reads_file_fault) {
        return g_strdup(diagnosis->is_right_with_file
                            ? "Given that file, it passes every case."
                            : "Even given that file, it fails this case.");
    }
    if (diagnosis->named[0] == &keeps_state_fault) {
        return g_strdup("It passes the last board in a process of its own.");
    }
    if (diagnosis->proving_cases == 0) {
        return NULL;
    }
    return g_strdup_printf("It acts so on all %s that tell them apart.%s",
                           counted((int64_t)diagnosis->proving_cases, "case").text,
                           diagnosis->never_varies
                               ? " But its answer never changes, so first check that it reads "
                                 "standard input, and not a file."
                               : "");
}

static char *word_rivals(const Diagnosis *diagnosis, const Puzzle *puzzle)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < diagnosis->rival_count; i++) {
        const Diagnosis rival = diagnosis_of(puzzle, diagnosis->rivals[i]);
        for (size_t j = 0; j < rival.count; j++) {
            g_string_append_printf(text, "%s%s", j == 0 ? "Or else it " : ", and also ",
                                   rival.named[j]->text);
        }
        g_string_append(
            text, i + 1 < diagnosis->rival_count ? ". " : ". The answers are the same either way.");
    }
    return g_string_free(text, text->len == 0);
}

static const char *word_finding(const Failure *failure)
{
    if (failure->slowness != NULL || !failure->is_studied || failure_is_explained(failure)) {
        return failure->slowness;
    }
    if (failure->diagnosis.never_varies) {
        return "Its answer never varies, so first check that it reads standard input.";
    }
    if (failure->attempt.line.number > 0) {
        return NULL;
    }
    return failure->has_second_fault
               ? "This case shows a further fault, for which no name was found."
               : "No known mistake was found.";
}

static void add_reasons(Report *report)
{
    const Failure *failure = report->failure;
    const Diagnosis *diagnosis = &failure->diagnosis;
    for (size_t i = 0; i < diagnosis->count; i++) {
        Mistake *mistake = &report->mistakes[report->mistake_count++];
        *mistake = *diagnosis->named[i];
        mistake->text =
            diagnosis->named[i] == &reads_file_fault ? diagnosis->file_habit.text : mistake->text;
    }
    report->grounds = word_grounds(diagnosis);
    report->cause = failure->attempt.calls == NULL
                        ? failure->attempt.cause
                        : "It passes this case in a process of its own, but not after those before "
                          "it: look for a static, a global or a class member that is never reset.";
    report->line = failure->attempt.line.number > 0 ? &failure->attempt.line : NULL;
    report->rivals = word_rivals(diagnosis, failure->job.scenario.puzzle);
    report->finding = word_finding(failure);
    const size_t first = tallies_first_failed(&failure->checks);
    if (first != NOWHERE) {
        report->check = tally_describe(&failure->checks.items[first],
                                       check_at(failure->job.scenario.puzzle, first));
    }
}

/* To follow "It": "ended with exit status 1". Empty unless the verdict is RE, MLE or OLE. */
static Phrase ending_of(const Attempt *attempt)
{
    Phrase ending = attempt->excess;
    if (attempt->signal != 0 || attempt->exit_status != 0) {
        g_autofree char *words = child_describe_ending(attempt->exit_status, attempt->signal);
        format_into(ending.text, sizeof ending.text, "ended with %s", words);
    }
    return ending;
}

/* The compiler's first line that holds "error", from that word on; or else its first line. */
static char *gist_of(const char *errors)
{
    g_autoptr(GRegex) error = g_regex_new("\\w*[Ee]rror\\b.*", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *gist = g_regex_match(error, errors, 0, &match)
                                ? g_match_info_fetch(match, 0)
                                : g_strndup(errors, strcspn(errors, "\n"));
    return utf8_visible_copy(g_strchomp(gist));
}

static char *summarise(const Report *report)
{
    const Attempt *attempt = &report->failure->attempt;
    const char *texts[MAX_NAMED + 1] = {0};
    for (size_t i = 0; i < report->mistake_count; i++) {
        texts[i] = report->mistakes[i].text;
    }
    if (report->mistake_count > 0) {
        return g_strjoinv("; ", (char **)texts);
    }
    if (attempt->cause != NULL) {
        return g_strdup(attempt->cause);
    }
    if (attempt->verdict == VERDICT_CE) {
        return gist_of(attempt->errors);
    }
    if (report->failure->slowness != NULL) {
        return g_strdup("right, but too slow");
    }
    if (report->line != NULL) {
        return g_strdup(report->line->sentence);
    }
    const Phrase ending = ending_of(attempt);
    if (*ending.text == '\0' && report->check != NULL) {
        return g_strdup(report->check);
    }
    return g_strdup(*ending.text != '\0' ? ending.text : "no known mistake fits");
}

char *report_mistake_sentence(const Report *report, size_t index, const char *who)
{
    return g_strdup_printf("%s %s.", index == 0 ? who : "It also", report->mistakes[index].text);
}

/* ---- What it does on this case ---- */

static char *word_timeout(const Timeout *timeout)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "It was still running at the limit of %g s, which --timeout sets.",
                    timeout->limit);
    if (timeout->cpu_seconds >= 0 && timeout->cpu_seconds < timeout->limit / 2) {
        g_string_append_printf(text,
                               "\nIt used little processor time (%.2f s): it was waiting, or the "
                               "machine is busy.",
                               timeout->cpu_seconds);
    }
    if (timeout->is_as_slow_on_smallest) {
        g_string_append(text,
                        "\nIt is as slow on the smallest case: it starts slowly, or never ends.");
    }
    return g_string_free(text, FALSE);
}

/* Otherwise the user would hunt for a bug in a program that is right. */
static char *doubt_expected_answer(const Job *job, const char *output)
{
    Job solved = job_of_scenario(&job->scenario, job->pinned);
    const OtherAnswer *other = other_answers_find(solved.others, output, COMPARE_LINES);
    char *doubt = NULL;
    if (job_accepts(&solved, output, COMPARE_LINES, NULL) &&
        !job_accepts(job, output, COMPARE_LINES, NULL)) {
        doubt =
            other == NULL
                ? g_strdup(
                      "the program agrees with the solver, so the case's own answer may be wrong")
                : g_strdup_printf("the program's answer is right under %s, a reading that the "
                                  "statement allows, but the case's own answer follows another",
                                  other->setting.text);
    }
    job_free(&solved);
    return doubt;
}

/* By the diagnosis, or else by the step prints, or else by the answer. But what the program says of
 * its own steps is surer than any model. */
static void add_ghost(Report *report, const Trace *trace)
{
    const Failure *failure = report->failure;
    const Diagnosis *diagnosis = &failure->diagnosis;
    if (failure_has_sure_model(failure)) {
        Scenario read;
        scenario_copy_under(&read, trace->scenario, diagnosis->reading);
        ghost_free(report->ghost);
        report->ghost = ghost_of_mistakes(&read, diagnosis->mistakes);
        scenario_free(&read);
    } else if (report->ghost == NULL && failure->attempt.verdict == VERDICT_WA) {
        report->ghost = ghost_of_answer(trace, failure->attempt.output);
    }
    if (report->ghost != NULL && report->ghost->first_wrong.step == 0) {
        g_clear_pointer(&report->ghost, ghost_free); /* it would only blur the right game */
    }
    if (report->ghost != NULL && report->first_wrong.step == 0) {
        report->first_wrong = report->ghost->first_wrong;
    }
}

static void study_game(Report *report, const Trace *trace)
{
    const Failure *failure = report->failure;
    const Attempt *attempt = &failure->attempt;
    Trace own = {0};
    if (trace == NULL) {
        trace_init(&own, &failure->job.scenario);
        trace = &own;
    }
    if (attempt->verdict == VERDICT_WA) {
        report->doubt = doubt_expected_answer(&failure->job, attempt->output);
    }
    if (attempt->verdict == VERDICT_WA && report->doubt == NULL) {
        explanation_init(&report->explanation, trace, attempt->output);
        report->account = g_strdup(report->explanation.sentence);
    }
    add_ghost(report, trace);
    trace_free(&own);
}

static void suggest_prints(Report *report, const char *source)
{
    const Puzzle *puzzle = report->failure->job.scenario.puzzle;
    const char *what = "the cell of whoever moved, after each step";
    const char *names[2] = {"cell", NULL};
    if (puzzle->moves.chosen) {
        what = "each cell that joins the queue, with its throws";
        names[1] = "throws";
    } else if (puzzle->naming != CELLS_BY_NUMBER) {
        what = "the row and the column after each step";
        names[0] = "row";
        names[1] = "col";
    }
    const Language *language = source == NULL ? NULL : language_of(source);
    report->print_advice =
        g_strdup_printf("To find its first wrong step, print to standard error %s:", what);
    report->step_print = language != NULL ? language_step_print(language, names[0], names[1])
                                          : g_strjoin(" ", "@", names[0], names[1], NULL);
}

static void add_caveats(Report *report)
{
    const Failure *failure = report->failure;
    const Scenario *scenario = &failure->job.scenario;
    char **next = report->caveats;
    if (failure->needs_boards) {
        *next++ = g_strdup_printf(
            "It takes %s in one run to make it fail%s.",
            counted((int64_t)scenario->earlier_count + 1, "board").text,
            report->mistake_count > 0 ? "" : ": look for what one leaves behind for the next");
    }
    if (failure->is_flaky) {
        *next++ = g_strdup_printf("The failure is flaky: run again, the same case got %s. Look for "
                                  "uninitialised values, randomness or a time close to the limit.",
                                  verdict_code(failure->second));
    }
    report->exclusions = exclusions_from_stress(scenario, failure->job.pinned);
    if (report->exclusions != 0) {
        g_autofree char *kinds = exclusion_names(scenario->puzzle, report->exclusions, "; ");
        *next = g_strdup_printf(
            "A correct program may fail it too, for it is of a kind that is left out: %s.", kinds);
    }
}

Report report_of(const Failure *failure, const Trace *trace, const char *source)
{
    const Attempt *attempt = &failure->attempt;
    const Scenario *scenario = &failure->job.scenario;
    Report report = {.failure = failure};
    add_reasons(&report);
    report.summary = failure_exists(failure) ? summarise(&report) : NULL;
    const Phrase ending = ending_of(attempt);
    if (attempt->verdict == VERDICT_TLE) {
        report.account = word_timeout(&attempt->timeout);
    } else if (*ending.text != '\0') {
        report.account = g_strdup_printf("It %s.", ending.text);
    }
    /* A program that lacks its file has not seen this case. */
    if (scenario->puzzle == NULL || failure->diagnosis.is_right_with_file) {
        return report;
    }
    report.ghost = ghost_of_prints(scenario, failure->job.pinned, attempt);
    report.first_wrong = report.ghost == NULL ? (WrongStep){0} : report.ghost->first_wrong;
    report.own_wrong_step = report.first_wrong.step;
    if (attempt->verdict == VERDICT_WA || report.mistake_count > 0 || report.ghost != NULL) {
        study_game(&report, trace);
    }
    if (failure_exists(failure)) {
        add_caveats(&report);
    }
    if (attempt->verdict == VERDICT_WA && !attempt_is_silent(attempt) &&
        !failure_is_explained(failure) && attempt->prints == NULL && report.first_wrong.step == 0 &&
        report.doubt == NULL && scenario->earlier_count == 0) {
        suggest_prints(&report, source);
    }
    return report;
}

void report_add_recording(Report *report, const Recording *recording)
{
    if (recording->variables == NULL) {
        return;
    }
    g_clear_pointer(&report->print_advice, g_free);
    g_clear_pointer(&report->step_print, g_free);
    const bool heeds_model = recording->ghost == NULL && !recording->is_all_right &&
                             recording->fault == report->first_wrong.step;
    if (report->own_wrong_step > 0 || heeds_model) {
        return;
    }
    /* A model that goes the same way knows more, such as how long its body is. */
    if (report->ghost == NULL || recording->ghost == NULL ||
        !ghosts_agree(report->ghost, recording->ghost)) {
        ghost_free(report->ghost);
        report->ghost = ghost_share(recording->ghost);
    }
    report->first_wrong = recording->ghost == NULL ? (WrongStep){0} : recording->ghost->first_wrong;
    report->own_wrong_step = report->first_wrong.step;
}

void report_free(Report *report)
{
    char *const texts[] = {report->grounds,    report->rivals,  report->check,
                           report->summary,    report->account, report->print_advice,
                           report->step_print, report->doubt};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_free(texts[i]);
    }
    for (char **caveat = report->caveats; *caveat != NULL; caveat++) {
        g_free(*caveat);
    }
    explanation_free(&report->explanation);
    ghost_free(report->ghost);
    *report = (Report){0};
}
