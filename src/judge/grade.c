/* Each program goes through its whole life on one thread: compiling, the cases, the diagnosis. So
 * one that hangs holds up that thread alone. */
#include "serpentine/judge/grade.h"

#include "cases/shrink.h"
#include "diagnose/evidence.h"
#include "diagnose/study.h"

#include "serpentine/judge/stress.h"
#include "serpentine/platform/handover.h"

#include <string.h>

enum { SHRINK_SECONDS = 3, SHRINK_STARTS = 6 };

/* Of the marked cases, only so many are kept for the checks and the diagnosis. */
enum { MOST_TRIALS = 1000 };

/* What the threads share. It does not change while they run. */
typedef struct {
    const GradeOptions *options;
    PinnedRules pinned;
    GArray *checks;       /* of TestCase */
    GArray *generated;    /* of Job, solved once for the whole class */
    GArray *given;        /* the same; NULL without tests */
    const GArray *marked; /* whichever of the two the marks are of */
    Runner runner;        /* that each program starts from */
    GAsyncQueue *done;    /* of Grader */
} Exam;

/* The work on one program. */
typedef struct {
    const Exam *exam;
    GradeRow *row;
    Runner runner;
    Trials trials;
    const GArray *cases; /* those being run */
    size_t offered;
    size_t timeouts;
    size_t score; /* of the file that is being tried */
} Grader;

/* ---- The cases ---- */

static GArray *jobs_new(void)
{
    GArray *jobs = g_array_new(FALSE, FALSE, sizeof(Job));
    g_array_set_clear_func(jobs, (GDestroyNotify)job_free);
    return jobs;
}

static void insert_case(GArray *jobs, guint place, TestCase *test, PinnedRules pinned)
{
    const Job job = job_of_scenario(&test->scenario, pinned);
    g_array_insert_val(jobs, place, job);
    scenario_free(&test->scenario);
}

/* So that a right program has no check left untried. */
static void add_missing_checks(const Exam *exam, GArray *jobs)
{
    bool has_case[MAX_CHECKS] = {0};
    for (guint i = 0; i < jobs->len; i++) {
        has_case[check_of(&g_array_index(jobs, Job, i).scenario)] = true;
    }
    for (guint i = 0; i < exam->checks->len; i++) {
        const TestCase *test = &g_array_index(exam->checks, TestCase, i);
        if (!has_case[test->check]) {
            has_case[test->check] = true;
            const Job job = job_of_scenario(&test->scenario, exam->pinned);
            g_array_append_val(jobs, job);
        }
    }
}

/* Those that catch a mistake or reach a limit come first, so that a small count keeps them. */
static GArray *generate_cases(const Exam *exam, const Progress *progress)
{
    const GradeOptions *options = exam->options;
    const PinnedRules pinned = exam->pinned;
    GArray *jobs = jobs_new();
    CaseSource source = case_source_for_runs(options->model, pinned, options->seed);
    guint needed = 0;
    TestCase test;
    while (case_source_next(&source, 0, &test)) {
        insert_case(jobs, mistakes_any(test.caught) || test.is_at_limit ? needed++ : jobs->len,
                    &test, pinned);
    }
    add_missing_checks(exam, jobs);
    const size_t count = options->cases != 0 ? options->cases : MAX(DEFAULT_GRADE_CASES, needed);
    g_array_set_size(jobs, (guint)MIN(count, jobs->len));
    const size_t randoms = count - jobs->len;
    while (jobs->len < count && !progress_is_cancelled(progress) &&
           case_source_next(&source, randoms, &test)) {
        insert_case(jobs, jobs->len, &test, pinned);
    }
    case_source_free(&source);
    return jobs;
}

static GArray *take_tests(const GradeOptions *options)
{
    GArray *jobs = jobs_new();
    for (guint i = 0; i < options->tests->len; i++) {
        const Job job = job_of_case(&g_array_index(options->tests, Case, i), options->load);
        g_array_append_val(jobs, job);
    }
    return jobs;
}

/* ---- One program ---- */

static bool next_job(void *context, Job *job)
{
    Grader *grader = context;
    if (grader->offered == grader->cases->len) {
        return false;
    }
    *job = job_copy(&g_array_index(grader->cases, Job, grader->offered++));
    job->seeks_answer = true;
    return true;
}

/* Keeps the smallest failure of the first one's kind. */
static void observe(Grader *grader, const Job *job, const Attempt *attempt)
{
    Failure *failure = &grader->row->failure;
    if (grader->trials.items->len < MOST_TRIALS ||
        (attempt_has_failed(attempt) && !failure_exists(failure))) {
        trials_add(&grader->trials, job, attempt, true);
    }
    if (attempt_has_failed(attempt) &&
        (!failure_exists(failure) || (attempt->verdict == failure->attempt.verdict &&
                                      job->input->len < failure->job.input->len))) {
        failure_set_case(failure, job, attempt);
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
    grader->row->slips_through = attempt_has_failed(attempt);
    return !grader->row->slips_through;
}

/* With one job, a failure cannot be the fault of a run beside it, and needs no second try. */
static void run_cases(Grader *grader, const GArray *cases, Batch batch)
{
    grader->cases = cases;
    grader->offered = 0;
    batch.next = next_job;
    batch.context = grader;
    batch.is_hasty = grader->runner.limits.jobs == 1;
    batch.shares_process = true;
    runner_run(&grader->runner, &batch);
}

static void judge_program(Grader *grader)
{
    const Exam *exam = grader->exam;
    GradeRow *row = grader->row;
    Failure *failure = &row->failure;
    grader->trials = trials_new(&grader->runner, exam->options->model, exam->pinned, exam->checks);
    run_cases(grader, exam->marked, (Batch){.deliver = count_attempt});
    if (exam->given != NULL && row->verdict == VERDICT_AC) {
        run_cases(grader, exam->generated, (Batch){.deliver = look_for_slip});
    }
    if (failure_exists(failure) && !row->is_dropped) {
        /* Shrinking names what is kept between calls, and makes a slip fit for the setter to add.
         */
        const bool shrinks = failure->attempt.calls != NULL || row->slips_through;
        study_failure(&grader->trials,
                      &(StudyOptions){DEFAULT_EVIDENCE_SECONDS, DEFAULT_DIAGNOSIS_SECONDS,
                                      shrinks ? SHRINK_SECONDS : 0, true},
                      failure);
    }
    row->checks = failure->checks = evidence_tallies(&grader->trials);
    trials_free(&grader->trials);

    const InputFile *file = grader->runner.program->input_file;
    if (file != NULL) {
        /* The cases passed are those of its logic, and the verdict is its judge's. */
        failure_blame_file(failure, file);
        row->verdict = file->without.attempt.verdict;
        row->slips_through = false;
    }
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

/* Compiles the best of the student's files. If there are several, each is run until its first
 * failure, which for a test or a demo is on the first case. */
static void choose_program(Grader *grader, Program *best)
{
    const Exam *exam = grader->exam;
    const GArray *files = grader->row->submission->candidates;
    size_t best_score = 0;
    for (guint i = 0; i < files->len; i++) {
        const SentProgram *file = &g_array_index(files, SentProgram, i);
        Grader trial = {.runner = exam->runner,
                        .score = SCORE_NOT_SILENT + (file->is_likely ? SCORE_LIKELY : 0)};
        Program program = {0};
        if (trial.score + (size_t)SCORE_PASS * exam->marked->len > best_score &&
            program_compile(&program, &(Source){file->name, file->path, .helpers = file->helpers},
                            exam->options->model->puzzle, &trial.runner) &&
            files->len > 1) {
            run_cases(&trial, exam->marked, (Batch){.deliver = score_attempt});
        }
        if (i == 0 || trial.score > best_score) {
            program_free(best);
            *best = program;
            best_score = trial.score;
            grader->row->graded = file;
            grader->runner = trial.runner;
            grader->runner.program = best;
        } else {
            program_free(&program);
        }
    }
}

static void grade_program(void *data, void *unused)
{
    (void)unused;
    TAKE_OVER(data);
    Grader *grader = data;
    GradeRow *row = grader->row;
    Runner *runner = &grader->runner;
    Program program = {0};
    choose_program(grader, &program);
    if (attempt_has_failed(&program.compiling)) {
        row->failure.attempt = attempt_copy(&program.compiling);
    } else if (program.arguments != NULL) {
        judge_program(grader);
    }
    const Diagnostic *problem =
        runner->state == RUNNER_CANNOT_START ? &runner->error : row->submission->problem;
    row->unjudged = g_memdup2(problem, sizeof *problem);
    row->verdict =
        problem != NULL || attempt_has_failed(&program.compiling) ? VERDICT_CE : row->verdict;
    row->report = report_of(&row->failure, NULL, NULL);
    program_free(&program);
    GAsyncQueue *done = grader->exam->done;
    HAND_OVER(grader);
    g_async_queue_push(done, grader);
}

/* ---- The groups ---- */

typedef struct {
    PinnedRules pinned;
    Mistakes mistake;
} Sought;

static bool catches(const Scenario *scenario, void *context)
{
    const Sought *sought = context;
    return mistakes_any(mistakes_caught(scenario, sought->pinned, sought->mistake));
}

/* Looks for a case of fewer than `size` bytes that shows the mistake alone, by its model. Greedy
 * shrinking may stick, so it starts from several cases. */
static void shrink_against(const Exam *exam, Mistakes mistake, size_t size, Failure *smallest)
{
    Sought sought = {exam->pinned, mistake};
    for (guint i = 0, starts = 0; i < exam->generated->len && starts < SHRINK_STARTS; i++) {
        const Scenario *start = &g_array_index(exam->generated, Job, i).scenario;
        if (!catches(start, &sought)) {
            continue;
        }
        starts++;
        Scenario scenario;
        scenario_copy(&scenario, start);
        scenario_shrink(&scenario, exam->pinned, catches, &sought);
        Failure found = {job_of_scenario(&scenario, exam->pinned),
                         .attempt = {.verdict = VERDICT_WA,
                                     .output = mistaken_solution(&scenario, mistake).answer}};
        if (found.attempt.output != NULL && found.job.input->len < size) {
            size = found.job.input->len;
            failure_set_case(smallest, &found.job, &found.attempt);
        }
        failure_free(&found);
        scenario_free(&scenario);
    }
}

/* The failure of a program with two mistakes may show only the other one. */
static void find_smallest(const Exam *exam, GradeGroup *group)
{
    const Failure *best = &((const GradeRow *)group->rows->pdata[0])->failure;
    for (guint i = 1; i < group->rows->len; i++) {
        const Failure *failure = &((const GradeRow *)group->rows->pdata[i])->failure;
        if (failure->diagnosis.count < best->diagnosis.count ||
            (failure->diagnosis.count == best->diagnosis.count &&
             failure->job.input->len < best->job.input->len)) {
            best = failure;
        }
    }
    group->smallest = failure_copy(best);
    const size_t index = group->mistake == NULL
                             ? NOWHERE
                             : mistake_find(exam->options->model->puzzle, group->mistake->id);
    if (index != NOWHERE) {
        const size_t size = best->diagnosis.count > 1 ? SIZE_MAX : best->job.input->len;
        shrink_against(exam, mistakes_only(index), size, &group->smallest);
    }
}

static void join_group(GArray *groups, const Mistake *mistake, const Check *check, GradeRow *row)
{
    guint index = 0;
    while (index < groups->len && (g_array_index(groups, GradeGroup, index).mistake != mistake ||
                                   g_array_index(groups, GradeGroup, index).check != check)) {
        index++;
    }
    if (index == groups->len) {
        const GradeGroup group = {mistake, check, .rows = g_ptr_array_new()};
        g_array_append_val(groups, group);
    }
    g_ptr_array_add(g_array_index(groups, GradeGroup, index).rows, row);
}

static int most_common_first(const void *a, const void *b)
{
    return (int)((const GradeGroup *)b)->rows->len - (int)((const GradeGroup *)a)->rows->len;
}

static void group_clear(void *data)
{
    GradeGroup *group = data;
    g_ptr_array_unref(group->rows);
    failure_free(&group->smallest);
}

static void make_groups(const Exam *exam, Grades *grades)
{
    for (GradeRow *row = grades->rows; row < grades->rows + grades->row_count; row++) {
        for (size_t i = 0; i < row->failure.diagnosis.count; i++) {
            join_group(grades->groups, row->failure.diagnosis.named[i], NULL, row);
        }
        const size_t first = tallies_first_failed(&row->checks);
        if (first != NOWHERE &&
            (row->failure.diagnosis.count == 0 || row->failure.has_second_fault)) {
            join_group(grades->groups, NULL, check_at(exam->options->model->puzzle, first), row);
        }
    }
    g_array_sort(grades->groups, most_common_first);
    for (guint i = 0; i < grades->groups->len; i++) {
        find_smallest(exam, &g_array_index(grades->groups, GradeGroup, i));
    }
}

/* ---- The class ---- */

static void tell_progress(const Exam *exam, size_t done, size_t total)
{
    progress_set(exam->runner.progress, done, total);
    if (exam->options->watch != NULL) {
        exam->options->watch(exam->options->context, done, total);
    }
}

static void grade_all(Runner *runner, Exam *exam, Grades *grades)
{
    const size_t count = grades->row_count;
    const size_t jobs = limits_jobs(&runner->limits);
    exam->runner.limits.jobs = MAX(1, jobs / MAX(1, count));
    exam->runner.limits.is_patient = true;
    Grader *graders = g_new0(Grader, count);
    GThreadPool *pool = g_thread_pool_new(grade_program, NULL, (gint)jobs, FALSE, NULL);
    for (size_t i = 0; i < count; i++) {
        grades->rows[i].submission = &g_array_index(exam->options->submissions, Submission, i);
        graders[i] = (Grader){.exam = exam, .row = &grades->rows[i]};
        HAND_OVER(&graders[i]);
        g_thread_pool_push(pool, &graders[i], NULL);
    }
    for (size_t done = 1; done <= count; done++) {
        Grader *grader = g_async_queue_pop(exam->done);
        TAKE_OVER(grader);
        if (grader->runner.state == RUNNER_FAILED) {
            runner->state = RUNNER_FAILED;
            runner->error = grader->runner.error;
        }
        tell_progress(exam, done, count);
    }
    g_thread_pool_free(pool, FALSE, TRUE);
    g_free(graders);
}

void grade_run(Runner *runner, const GradeOptions *options, Grades *grades)
{
    const size_t count = options->submissions->len;
    *grades = (Grades){.rows = g_new0(GradeRow, count),
                       .row_count = count,
                       .groups = g_array_new(FALSE, FALSE, sizeof(GradeGroup)),
                       .puzzle = options->model->puzzle};
    g_array_set_clear_func(grades->groups, group_clear);
    g_autoptr(GAsyncQueue) done = g_async_queue_new();
    Exam exam = {options, pinned_rules_of(options->load, options->model->puzzle), .runner = *runner,
                 .done = done};
    tell_progress(&exam, 0, count);
    CaseSource source = case_source_for_runs(options->model, exam.pinned, CHECK_SEED);
    exam.checks = check_cases(&source);
    case_source_free(&source);
    exam.generated = generate_cases(&exam, runner->progress);
    exam.given = options->tests == NULL ? NULL : take_tests(options);
    exam.marked = exam.given != NULL ? exam.given : exam.generated;
    grades->cases = exam.marked->len;

    grade_all(runner, &exam, grades);
    if (runner_is_ready(runner)) {
        make_groups(&exam, grades);
    }
    g_array_unref(exam.checks);
    g_array_unref(exam.generated);
    g_clear_pointer(&exam.given, g_array_unref);
}

void grades_free(Grades *grades)
{
    for (size_t i = 0; i < grades->row_count; i++) {
        g_free(grades->rows[i].unjudged);
        report_free(&grades->rows[i].report);
        failure_free(&grades->rows[i].failure);
    }
    g_free(grades->rows);
    g_clear_pointer(&grades->groups, g_array_unref);
    *grades = (Grades){0};
}
