/* Each program goes through its whole life on one thread: compiling, the cases, the diagnosis. So
 * one that hangs holds up that thread alone. */
#include "serpentine/judge/grade.h"

#include "shrink.h"

#include "serpentine/judge/source.h"
#include "serpentine/judge/stress.h"
#include "serpentine/platform/process.h"

#include <string.h>

enum { SHRINK_SECONDS = 3, SHRINK_STARTS = 6 };

/* A case, solved once for the whole class. */
typedef struct {
    Scenario scenario;
    Job job;
} ClassCase;

/* What the threads share. It does not change while they run. */
typedef struct {
    const GradeOptions *options;
    Progress *progress;
    Pins pins;
    GArray *generated;    /* of ClassCase */
    GArray *given;        /* the same; NULL without tests */
    const GArray *marked; /* whichever of the two the marks are of */
    Limits limits;        /* with the jobs of one program */
} Class;

/* The work on one program. */
typedef struct {
    const Class *class;
    GradeRow *row;
    Program program;
    Diagnoser *diagnoser;
    const GArray *cases; /* those being run */
    size_t offered;
    size_t timeouts;
    size_t failure_size;
    size_t score; /* of the candidate that is being tried */
    BatchEnd end;
    Diagnostic error;
} Grader;

GradeOptions grade_options(const GArray *submissions, const Scenario *model,
                           const LoadOptions *load)
{
    return (GradeOptions){.submissions = submissions,
                          .model = model,
                          .load = load,
                          .seed = DEFAULT_GRADE_SEED,
                          .limits = DEFAULT_LIMITS};
}

/* ---- The cases ---- */

static void class_case_clear(void *data)
{
    ClassCase *item = data;
    scenario_free(&item->scenario);
    job_free(&item->job);
}

static GArray *class_cases_new(void)
{
    GArray *cases = g_array_new(FALSE, FALSE, sizeof(ClassCase));
    g_array_set_clear_func(cases, class_case_clear);
    return cases;
}

/* Takes the scenario over. */
static void insert_case(GArray *cases, guint place, Scenario scenario, Pins pins)
{
    ClassCase item = {.scenario = scenario};
    job_init_generated(&item.job, &scenario, pins);
    g_array_insert_val(cases, place, item);
}

/* Those that catch a mistake or reach a limit come first, so that a small count keeps them. */
static GArray *generate_cases(const GradeOptions *options, Pins pins, const Progress *progress)
{
    GArray *cases = class_cases_new();
    CaseGenerator generator = {.model = options->model,
                               .pins = pins,
                               .allowed = EXCLUDE_OPEN_RULES,
                               .random = {options->seed}};
    Mistakes wanted = mistakes_all(options->model->puzzle);
    guint aimed = 0;
    Scenario scenario;
    for (Phrase name; generator_next_edge(&generator, &scenario, &name);) {
        const Mistakes caught = mistakes_caught(&scenario, pins, wanted);
        wanted = mistakes_minus(wanted, caught);
        insert_case(cases, mistakes_any(caught) || generator.is_at_limit ? aimed++ : cases->len,
                    scenario, pins);
    }
    g_autoptr(GArray) catching =
        catching_cases(options->model, pins, generator.allowed, options->seed, wanted);
    for (guint i = 0; i < catching->len; i++) {
        scenario_copy(&scenario, &g_array_index(catching, CatchingCase, i).scenario);
        seen_add(&generator.seen, &scenario);
        insert_case(cases, aimed++, scenario, pins);
    }
    const size_t count = options->cases != 0 ? options->cases : MAX(DEFAULT_GRADE_CASES, aimed);
    g_array_set_size(cases, (guint)MIN(count, cases->len));
    const size_t randoms = count - cases->len;
    for (size_t i = 0; i < randoms && !progress_is_cancelled(progress) &&
                       generator_next_random(&generator, i, randoms, &scenario);
         i++) {
        insert_case(cases, cases->len, scenario, pins);
    }
    generator_free(&generator);
    return cases;
}

static GArray *take_tests(const GradeOptions *options)
{
    GArray *cases = class_cases_new();
    for (guint i = 0; i < options->tests->len; i++) {
        const Case *test = &g_array_index(options->tests, Case, i);
        ClassCase item;
        scenario_copy(&item.scenario, &test->scenario);
        job_init(&item.job, test, options->load);
        g_array_append_val(cases, item);
    }
    return cases;
}

static void failed_case_free(FailedCase *failed)
{
    scenario_free(&failed->scenario);
    g_free(failed->expected);
    attempt_free(&failed->attempt);
    *failed = (FailedCase){0};
}

/* Without `expected`, the solver's answer is. */
static void failed_case_set(FailedCase *failed, const Scenario *scenario, const char *expected,
                            const Attempt *attempt)
{
    g_autofree char *answer = expected == NULL ? solution_of(scenario).answer : NULL;
    FailedCase copy = {
        .expected =
            expected == NULL ? g_strconcat(g_strchomp(answer), "\n", NULL) : g_strdup(expected),
        .attempt = attempt_copy(attempt),
    };
    scenario_copy(&copy.scenario, scenario);
    failed_case_free(failed);
    *failed = copy;
}

/* ---- One program ---- */

static bool next_job(void *context, Job *job)
{
    Grader *grader = context;
    if (grader->offered == grader->cases->len) {
        return false;
    }
    ClassCase *item = &g_array_index(grader->cases, ClassCase, grader->offered++);
    const Job *solved = &item->job;
    *job = (Job){.input = g_string_new_len(solved->input->str, (gssize)solved->input->len),
                 .expected = g_strdup(solved->expected),
                 .others = solved->others == NULL ? NULL : g_array_ref(solved->others),
                 .calls = solved->calls,
                 .has_output_path = solved->has_output_path,
                 .tag = &item->scenario};
    return true;
}

/* Keeps the smallest failure of the first one's kind. */
static void observe(Grader *grader, const Job *job, const Attempt *attempt)
{
    FailedCase *failure = &grader->row->failure;
    diagnoser_observe(grader->diagnoser, job->tag, attempt);
    if (attempt->verdict != VERDICT_AC &&
        (!grade_has_failure(grader->row) || (attempt->verdict == failure->attempt.verdict &&
                                             job->input->len < grader->failure_size))) {
        failed_case_set(failure, job->tag, job->expected, attempt);
        grader->failure_size = job->input->len;
    }
}

static bool count_attempt(void *context, const Job *job, Attempt *attempt)
{
    Grader *grader = context;
    GradeRow *row = grader->row;
    observe(grader, job, attempt);
    row->verdict = row->verdict == VERDICT_AC ? attempt->verdict : row->verdict;
    row->passed += attempt->verdict == VERDICT_AC;
    row->failed += attempt->verdict != VERDICT_AC;
    grader->timeouts += attempt->verdict == VERDICT_TLE || attempt->excess.text[0] != '\0';
    row->is_dropped =
        grader->timeouts == MAX_TIMEOUTS && row->passed + row->failed < grader->cases->len;
    return !row->is_dropped;
}

static bool look_for_slip(void *context, const Job *job, Attempt *attempt)
{
    Grader *grader = context;
    observe(grader, job, attempt);
    grader->row->slips_through = attempt->verdict != VERDICT_AC;
    return !grader->row->slips_through;
}

/* With one job, a failure cannot be the fault of a run beside it, and needs no second try. */
static BatchEnd run_cases(Grader *grader, const GArray *cases, Batch batch)
{
    grader->cases = cases;
    grader->offered = 0;
    batch.next = next_job;
    batch.context = grader;
    batch.progress = grader->class->progress;
    batch.is_hasty = grader->program.limits.jobs == 1;
    batch.shares_process = true;
    return program_run_batch(&grader->program, &batch, &grader->error);
}

static BatchEnd name_mistake(Grader *grader)
{
    Proof proof;
    const BatchEnd end = diagnoser_run(grader->diagnoser, &proof, &grader->error);
    grader->row->diagnosis = proof.diagnosis;
    if (mistakes_any(proof.diagnosis.mistakes)) {
        failed_case_set(&grader->row->failure, &proof.smallest, NULL, &proof.attempt);
    }
    proof_free(&proof);
    return end;
}

/* For a case that the setter is to add and that no mistake has made small, and for one that fails
 * only after others, which stress also names. */
static void shrink_failure(const Grader *grader)
{
    FailedCase *failure = &grader->row->failure;
    const bool has_calls = failure->attempt.calls != NULL;
    Scenario boards =
        has_calls ? attempt_calls(&failure->attempt, failure->scenario.puzzle) : (Scenario){0};
    const StressOptions options = {.program = &grader->program,
                                   .load = grader->class->options->load,
                                   .scenario = has_calls ? &boards : &failure->scenario,
                                   .is_given = true,
                                   .shrink_seconds = SHRINK_SECONDS};
    StressResult result;
    if (stress_run(&options, NULL, &result) == BATCH_DONE && result.has_failure) {
        const Failure *small = &result.failure;
        failed_case_set(failure, &small->scenario, small->expected, &small->attempt);
        grader->row->diagnosis = has_calls ? small->diagnosis : grader->row->diagnosis;
    }
    stress_result_free(&result);
    scenario_free(&boards);
}

/* The cases passed are those of its logic, and the verdict is its judge's. */
static void blame_input_file(GradeRow *row, const InputFile *file)
{
    const bool is_logic_right = !grade_has_failure(row);
    if (is_logic_right) {
        failed_case_set(&row->failure, &file->scenario, NULL, &file->attempt);
    }
    diagnosis_add_input_file(&row->diagnosis, file, is_logic_right);
    row->verdict = file->attempt.verdict;
    row->slips_through = false;
}

static BatchEnd judge_program(Grader *grader)
{
    const Class *class = grader->class;
    const GradeRow *row = grader->row;
    BatchEnd end = run_cases(grader, class->marked, (Batch){.deliver = count_attempt});
    if (end == BATCH_DONE && class->given != NULL && row->verdict == VERDICT_AC) {
        end = run_cases(grader, class->generated, (Batch){.deliver = look_for_slip});
    }
    const bool has_calls = row->failure.attempt.calls != NULL;
    if (end == BATCH_DONE && grade_has_failure(row) && !row->is_dropped && !has_calls) {
        end = name_mistake(grader);
    }
    const InputFile *file = grader->program.input_file;
    if (end == BATCH_DONE && file != NULL) {
        blame_input_file(grader->row, file);
    } else if (end == BATCH_DONE &&
               (has_calls || (row->slips_through && !mistakes_any(row->diagnosis.mistakes)))) {
        shrink_failure(grader);
    }
    return end;
}

static BatchEnd run_program(Grader *grader)
{
    const Class *class = grader->class;
    const GradeOptions *options = class->options;
    grader->diagnoser =
        diagnoser_new(&(DiagnoserSetup){&grader->program, options->model, class->pins,
                                        options->seed, DEFAULT_DIAGNOSIS_SECONDS, class->progress});
    const BatchEnd end = judge_program(grader);
    diagnoser_free(grader->diagnoser);
    return end;
}

static BatchEnd make_program(Grader *grader, const Candidate *candidate)
{
    const Class *class = grader->class;
    const BatchEnd end =
        program_init_candidate(&grader->program, candidate, class->options->model->puzzle,
                               class->limits, class->progress, &grader->error);
    grader->program.is_patient = true;
    return end;
}

/* A helper does nothing when it is run, and a demo may pass one case by luck. */
enum { SCORE_NOT_SILENT = 1, SCORE_PASS = 2, SCORE_LIKELY = 2 * SCORE_PASS };

static bool score_attempt(void *context, const Job *job, Attempt *attempt)
{
    (void)job;
    Grader *grader = context;
    grader->score += attempt->verdict == VERDICT_AC ? SCORE_PASS : 0;
    grader->score -= attempt_is_silent(attempt) ? SCORE_NOT_SILENT : 0;
    return attempt->verdict == VERDICT_AC;
}

/* Runs each until its first failure, which for a test or a demo is on the first case. */
static const Candidate *choose_candidate(Grader *grader)
{
    const Class *class = grader->class;
    const GArray *cases = class->marked;
    const GArray *candidates = grader->row->submission->candidates;
    const Candidate *best = &g_array_index(candidates, Candidate, 0);
    if (candidates->len == 1) {
        return best;
    }
    size_t best_score = 0;
    for (guint i = 0; i < candidates->len && !progress_is_cancelled(class->progress); i++) {
        const Candidate *candidate = &g_array_index(candidates, Candidate, i);
        grader->score = SCORE_NOT_SILENT + (candidate->is_likely ? SCORE_LIKELY : 0);
        if (grader->score + (size_t)SCORE_PASS * cases->len > best_score &&
            make_program(grader, candidate) == BATCH_DONE &&
            grader->program.compile_error == NULL) {
            run_cases(grader, cases, (Batch){.deliver = score_attempt});
        }
        program_free(&grader->program);
        best = grader->score > best_score ? candidate : best;
        best_score = MAX(best_score, grader->score);
    }
    return best;
}

static void grade_program(Grader *grader)
{
    GradeRow *row = grader->row;
    if (row->submission->problem != NULL) {
        row->problem = g_strdup(row->submission->problem);
        row->is_unjudged = true;
        row->verdict = VERDICT_CE;
        return;
    }
    row->graded = choose_candidate(grader);
    grader->end = progress_is_cancelled(grader->class->progress)
                      ? BATCH_CANCELLED
                      : make_program(grader, row->graded);
    row->problem = g_steal_pointer(&grader->program.compile_error);
    if (grader->end == BATCH_DONE && row->problem == NULL) {
        grader->end = run_program(grader);
    }
    if (grader->end == BATCH_CANNOT_START) {
        const Diagnostic *error = &grader->error;
        row->problem =
            g_strconcat(error->message, *error->hint == '\0' ? "" : "\n", error->hint, "\n", NULL);
        row->is_unjudged = true;
        grader->end = BATCH_DONE;
    }
    row->verdict = row->problem != NULL ? VERDICT_CE : row->verdict;
    program_free(&grader->program);
}

/* ---- The groups ---- */

typedef struct {
    Pins pins;
    Mistakes mistake;
} Sought;

static bool catches(const Scenario *scenario, void *context)
{
    const Sought *sought = context;
    return mistakes_any(mistakes_caught(scenario, sought->pins, sought->mistake));
}

static size_t input_size(const Scenario *scenario)
{
    g_autoptr(GString) input = g_string_new(NULL);
    scenario->puzzle->format(scenario, input);
    return input->len;
}

/* Looks for a case of fewer than `size` bytes that shows the mistake alone, by its model. Greedy
 * shrinking may stick, so it starts from several cases. */
static void shrink_against(const Class *class, Mistakes mistake, size_t size, FailedCase *smallest)
{
    Sought sought = {class->pins, mistake};
    for (guint i = 0, starts = 0; i < class->generated->len && starts < SHRINK_STARTS; i++) {
        const Scenario *start = &g_array_index(class->generated, ClassCase, i).scenario;
        if (!catches(start, &sought)) {
            continue;
        }
        starts++;
        Scenario scenario;
        scenario_copy(&scenario, start);
        scenario_shrink(&scenario, class->pins, catches, &sought);
        g_autofree char *output = mistaken_solution(&scenario, mistake).answer;
        if (output != NULL && input_size(&scenario) < size) {
            size = input_size(&scenario);
            failed_case_set(smallest, &scenario, NULL,
                            &(Attempt){.verdict = VERDICT_WA, .output = output});
        }
        scenario_free(&scenario);
    }
}

/* The failure of a program with two mistakes may show only the other one. */
static void find_smallest(const Class *class, GradeGroup *group)
{
    const GradeRow *best = group->rows->pdata[0];
    for (guint i = 1; i < group->rows->len; i++) {
        const GradeRow *row = group->rows->pdata[i];
        if (row->diagnosis.count < best->diagnosis.count ||
            (row->diagnosis.count == best->diagnosis.count &&
             input_size(&row->failure.scenario) < input_size(&best->failure.scenario))) {
            best = row;
        }
    }
    const FailedCase *failure = &best->failure;
    failed_case_set(&group->smallest, &failure->scenario, failure->expected, &failure->attempt);
    const size_t index = mistake_find(class->options->model->puzzle, group->mistake->id);
    if (index != NOWHERE) {
        const size_t size = best->diagnosis.count > 1 ? SIZE_MAX : input_size(&failure->scenario);
        shrink_against(class, mistakes_only(index), size, &group->smallest);
    }
}

static GradeGroup *group_of(GArray *groups, const Mistake *mistake)
{
    guint index = 0;
    while (index < groups->len && g_array_index(groups, GradeGroup, index).mistake != mistake) {
        index++;
    }
    if (index == groups->len) {
        const GradeGroup group = {.mistake = mistake, .rows = g_ptr_array_new()};
        g_array_append_val(groups, group);
    }
    return &g_array_index(groups, GradeGroup, index);
}

static int most_common_first(const void *a, const void *b)
{
    return (int)((const GradeGroup *)b)->rows->len - (int)((const GradeGroup *)a)->rows->len;
}

static void group_clear(void *data)
{
    GradeGroup *group = data;
    g_ptr_array_unref(group->rows);
    failed_case_free(&group->smallest);
}

static void make_groups(const Class *class, Grades *grades)
{
    for (GradeRow *row = grades->rows; row < grades->rows + grades->row_count; row++) {
        for (size_t i = 0; i < row->diagnosis.count; i++) {
            g_ptr_array_add(group_of(grades->groups, row->diagnosis.named[i])->rows, row);
        }
    }
    g_array_sort(grades->groups, most_common_first);
    for (guint i = 0; i < grades->groups->len; i++) {
        find_smallest(class, &g_array_index(grades->groups, GradeGroup, i));
    }
}

/* ---- The class ---- */

static void tell_progress(const Class *class, size_t done, size_t total)
{
    progress_set(class->progress, done, total);
    if (class->options->watch != NULL) {
        class->options->watch(class->options->context, done, total);
    }
}

/* Atomics rather than a GThreadPool, whose locks ThreadSanitizer cannot see. */
typedef struct {
    Grader *graders;
    size_t count;
    atomic_size_t taken;
    atomic_size_t finished;
} Pile;

static void *work_off(void *data)
{
    Pile *pile = data;
    for (size_t next; (next = pile->taken++) < pile->count; pile->finished++) {
        grade_program(&pile->graders[next]);
    }
    return NULL;
}

static void work_off_in_threads(const Class *class, Pile *pile, size_t jobs)
{
    enum { GLANCE_MICROSECONDS = 10000 };
    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    while (threads->len < MIN(jobs, pile->count)) {
        g_ptr_array_add(threads, g_thread_new("grade", work_off, pile));
    }
    for (size_t told = 0; told < pile->count;) {
        if (told < pile->finished) {
            tell_progress(class, ++told, pile->count);
        } else {
            g_usleep(GLANCE_MICROSECONDS);
        }
    }
    for (guint i = 0; i < threads->len; i++) {
        g_thread_join(threads->pdata[i]);
    }
}

static BatchEnd grade_all(Class *class, Grades *grades)
{
    const size_t count = grades->row_count;
    class->limits = class->options->limits;
    const size_t jobs = class->limits.jobs == 0 ? processor_count() : class->limits.jobs;
    class->limits.jobs = MAX(1, jobs / MAX(1, count));
    Grader *graders = g_new0(Grader, count);
    for (size_t i = 0; i < count; i++) {
        grades->rows[i].submission = &g_array_index(class->options->submissions, Submission, i);
        graders[i] = (Grader){.class = class, .row = &grades->rows[i]};
    }
    work_off_in_threads(class, &(Pile){.graders = graders, .count = count}, jobs);
    BatchEnd end = BATCH_DONE;
    for (size_t i = 0; i < count; i++) {
        if (graders[i].end != BATCH_DONE) {
            end = graders[i].end;
            grades->error = graders[i].error;
        }
    }
    g_free(graders);
    return progress_is_cancelled(class->progress) ? BATCH_CANCELLED : end;
}

BatchEnd grade_run(const GradeOptions *options, Progress *progress, Grades *grades)
{
    const size_t count = options->submissions->len;
    *grades = (Grades){.rows = g_new0(GradeRow, count),
                       .row_count = count,
                       .groups = g_array_new(FALSE, FALSE, sizeof(GradeGroup))};
    g_array_set_clear_func(grades->groups, group_clear);
    Class class = {.options = options,
                   .progress = progress,
                   .pins = pins_of(options->load, options->model->puzzle)};
    tell_progress(&class, 0, count);
    class.generated = generate_cases(options, class.pins, progress);
    class.given = options->tests == NULL ? NULL : take_tests(options);
    class.marked = class.given != NULL ? class.given : class.generated;
    grades->cases = class.marked->len;

    const BatchEnd end = grade_all(&class, grades);
    if (end == BATCH_DONE) {
        make_groups(&class, grades);
    }
    g_array_unref(class.generated);
    g_clear_pointer(&class.given, g_array_unref);
    return end;
}

void grades_free(Grades *grades)
{
    for (size_t i = 0; i < grades->row_count; i++) {
        g_free(grades->rows[i].problem);
        failed_case_free(&grades->rows[i].failure);
    }
    g_free(grades->rows);
    g_clear_pointer(&grades->groups, g_array_unref);
    *grades = (Grades){0};
}

/* ---- Words ---- */

/* The line that holds the first "error", from that word on; or else the first line. */
static char *gist_of(const char *problem, bool is_ours)
{
    g_autoptr(GRegex) error = g_regex_new("\\w*[Ee]rror\\b.*", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return !is_ours && g_regex_match(error, problem, 0, &match)
               ? g_match_info_fetch(match, 0)
               : g_strndup(problem, strcspn(problem, "\n"));
}

char *grade_remark(const GradeRow *row)
{
    if (row->problem != NULL) {
        g_autofree char *gist = gist_of(row->problem, row->is_unjudged);
        return utf8_visible_copy(g_strchomp(gist));
    }
    const Attempt *attempt = &row->failure.attempt;
    GString *remark = g_string_new(row->slips_through ? "wrong, but not caught: " : "");
    for (size_t i = 0; i < row->diagnosis.count; i++) {
        g_string_append_printf(remark, "%s%s", i == 0 ? "" : "; ",
                               diagnosis_text(&row->diagnosis, i));
    }
    const bool is_named = row->diagnosis.count > 0;
    if (row->is_dropped) {
        const char *overruns = attempt->verdict == VERDICT_OLE   ? "floods of output"
                               : attempt->verdict == VERDICT_MLE ? "runs out of memory"
                                                                 : "timeouts";
        g_string_append_printf(remark, "%sdropped after %d %s", is_named ? "; " : "", MAX_TIMEOUTS,
                               overruns);
    } else if (!is_named && attempt->cause != NULL) {
        g_string_append(remark, attempt->cause);
    } else if (!is_named && grade_has_failure(row)) {
        const Phrase ending = attempt_ending(attempt);
        g_string_append(remark, *ending.text != '\0' ? ending.text : "no known mistake fits");
    }
    return g_string_free(remark, FALSE);
}

char *grade_remark_with_file(const GradeRow *row)
{
    g_autofree char *remark = grade_remark(row);
    const Submission *sent = row->submission;
    if (row->graded == NULL || strcmp(row->graded->name, sent->name) == 0 ||
        (sent->candidates->len == 1 && row->graded->is_likely && !sent->has_archive)) {
        return g_steal_pointer(&remark);
    }
    g_autofree char *file = utf8_visible_copy(row->graded->name);
    return g_strconcat("graded ", file,
                       submission_has_many_programs(sent) ? ", the best of several programs" : "",
                       *remark == '\0' ? "" : ": ", remark, NULL);
}
