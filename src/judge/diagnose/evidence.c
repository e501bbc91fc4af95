#include "evidence.h"

#include "serpentine/core/trace.h"

#include <string.h>

enum { LEAST_RIGHT_ANSWERS = 8, QUOTED_BYTES = 20, ENDLESS = INT32_MAX };

static bool counts_against(const Trials *trials, const Trial *trial)
{
    return trial->is_counted && trial_fails(trials, trial);
}

/* An answer teaches more than a run that never ends. */
static bool comes_before(const Trial *trial, const Trial *other)
{
    const bool overran = attempt_overran(&trial->attempt);
    if (trial->check != other->check) {
        return trial->check < other->check;
    }
    return overran != attempt_overran(&other->attempt)
               ? !overran
               : trial->job.input->len < other->job.input->len;
}

const Trial *evidence_next_to_fix(const Trials *trials)
{
    const Trial *next = NULL;
    for (guint i = 0; i < trials->items->len; i++) {
        const Trial *trial = trials->items->pdata[i];
        next = (next == NULL || comes_before(trial, next)) && counts_against(trials, trial) ? trial
                                                                                            : next;
    }
    return next;
}

/* ---- A program that is right, but slow ---- */

/* The moves of its longest game. A search is not counted, but the way that it finds, and with none
 * it is endless. */
static size_t length_of(const Scenario *scenario)
{
    size_t length = 0;
    for (size_t i = 0; i <= scenario->earlier_count; i++) {
        Trace trace;
        trace_init(&trace, i < scenario->earlier_count ? &scenario->earlier[i] : scenario);
        length = MAX(length, trace.count > trace.searched ? trace.count - trace.searched : ENDLESS);
        trace_free(&trace);
    }
    return length;
}

/* The shortest game that it overran on. NULL if there is none, or if it fails in another way. */
static const Trial *shortest_overrun(const Trials *trials)
{
    const Trial *shortest = NULL;
    for (guint i = 0; i < trials->items->len; i++) {
        const Trial *trial = trials->items->pdata[i];
        const bool overran = attempt_overran(&trial->attempt);
        if (trial_fails(trials, trial) && (!overran || trial->attempt.verdict == VERDICT_OLE)) {
            return NULL;
        }
        if (overran && counts_against(trials, trial) &&
            (shortest == NULL ||
             length_of(&trial->job.scenario) < length_of(&shortest->job.scenario))) {
            shortest = trial;
        }
    }
    return shortest;
}

static Phrase size_of(const Scenario *scenario)
{
    const MoveKind *moves = &scenario->puzzle->moves;
    Phrase size;
    format_into(size.text, sizeof size.text, "%s on a %d×%d board",
                counted((int64_t)length_of(scenario), moves->timed ? "step" : moves->noun).text,
                scenario->board.rows, scenario->board.cols);
    return size;
}

/* Once, it may have been the machine. */
static bool is_slow_again(const Trials *trials, const Trial *trial)
{
    Trial again = {.attempt = runner_try(trials->runner, &trial->job)};
    const bool is_slow = trial_is_slow(trials, &again);
    attempt_free(&again.attempt);
    return is_slow;
}

/* A smaller case that it only just manages tells such a program from one that never ends. */
char *evidence_of_slowness(const Trials *trials)
{
    const Trial *overrun = shortest_overrun(trials);
    const Trial *slowest = NULL;
    size_t answers = 0;
    for (guint i = 0; overrun != NULL && i < trials->items->len; i++) {
        const Trial *trial = trials->items->pdata[i];
        const Scenario *scenario = &trial->job.scenario;
        if (attempt_has_answer(&trial->attempt)) {
            answers++;
            const bool is_smaller = (scenario->board.last < overrun->job.scenario.board.last &&
                                     length_of(scenario) < ENDLESS) ||
                                    length_of(scenario) < length_of(&overrun->job.scenario);
            slowest =
                is_smaller && (slowest == NULL || trial->attempt.seconds > slowest->attempt.seconds)
                    ? trial
                    : slowest;
        }
    }
    if (answers < LEAST_RIGHT_ANSWERS || slowest == NULL || !trial_is_slow(trials, slowest) ||
        length_of(&overrun->job.scenario) == ENDLESS || !is_slow_again(trials, slowest)) {
        return NULL;
    }
    return g_strdup_printf(
        "All its %zu answers are right, but it is too slow. A game of %s takes it %.2f s, and it "
        "runs out of %s on one of %s.",
        answers, size_of(&slowest->job.scenario).text, slowest->attempt.seconds,
        overrun->attempt.verdict == VERDICT_TLE ? "time" : "memory",
        size_of(&overrun->job.scenario).text);
}

/* ---- Running the checks ---- */

typedef struct {
    const TestCase *test;
    size_t length;
} Waiting;

typedef struct {
    Trials *trials;
    GArray *waiting;
    size_t offered;
    const Trial *next_to_fix;
    gint64 deadline;
    size_t slow_length;    /* games this long have been tried, and took their time */
    size_t overrun_length; /* while shorter games are tried; else 0 */
} Gathering;

static bool is_due(const Gathering *work, const Waiting *waiting)
{
    const Trial *failure = work->next_to_fix;
    if (work->overrun_length > 0) {
        return waiting->length > work->slow_length && waiting->length < work->overrun_length;
    }
    return failure == NULL || waiting->test->check < failure->check ||
           (waiting->test->check == failure->check && !attempt_overran(&failure->attempt) &&
            (work->trials->items->len < CASES_A_CHECK || g_get_monotonic_time() < work->deadline));
}

static bool next_due(void *context, Job *job)
{
    Gathering *work = context;
    while (work->offered < work->waiting->len) {
        const Waiting *waiting = &g_array_index(work->waiting, Waiting, work->offered++);
        if (is_due(work, waiting) && !seen_has(&work->trials->seen, &waiting->test->scenario)) {
            *job = trials_job(work->trials, waiting->test);
            return true;
        }
    }
    return false;
}

static bool take_attempt(void *context, const Job *job, Attempt *attempt)
{
    Gathering *work = context;
    const Trial *trial = trials_add(work->trials, job, attempt, true);
    work->next_to_fix = evidence_next_to_fix(work->trials);
    if (trial_is_slow(work->trials, trial)) {
        work->slow_length = length_of(&job->scenario);
    }
    return work->overrun_length == 0 || !trial_fails(work->trials, trial);
}

/* One failure has had its second try, so these need none; but they get their time in full. */
static void run_due(Gathering *work)
{
    Runner *runner = work->trials->runner;
    const bool is_patient = runner->limits.is_patient;
    runner->limits.is_patient = true;
    work->offered = 0;
    runner_run(runner, &(Batch){next_due, take_attempt, work, g_free, .is_hasty = true});
    runner->limits.is_patient = is_patient;
}

static int shortest_first(const void *a, const void *b)
{
    return (int)((const Waiting *)a)->length - (int)((const Waiting *)b)->length;
}

/* Runs ever longer games, up to the first that it fails. */
static void find_size_of_overrun(Gathering *work)
{
    const Trial *overrun = shortest_overrun(work->trials);
    if (overrun == NULL) {
        return;
    }
    for (guint i = 0; i < work->waiting->len; i++) {
        Waiting *waiting = &g_array_index(work->waiting, Waiting, i);
        waiting->length = length_of(&waiting->test->scenario);
    }
    g_array_sort(work->waiting, shortest_first);
    work->overrun_length = length_of(&overrun->job.scenario);
    run_due(work);
    work->overrun_length = 0;
}

void evidence_gather(Trials *trials, double seconds)
{
    g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(Waiting));
    for (guint i = 0; i < trials->cases->len; i++) {
        g_array_append_vals(waiting, &(Waiting){.test = &g_array_index(trials->cases, TestCase, i)},
                            1);
    }
    Gathering work = {trials, waiting, .next_to_fix = evidence_next_to_fix(trials),
                      .deadline = g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC)};
    run_due(&work);
    const Trial *before = work.next_to_fix;
    find_size_of_overrun(&work);
    if (work.next_to_fix != before) {
        run_due(&work);
    }
}

/* ---- What the failures of a check have in common ---- */

/* Ways to describe a failure, the most telling first. One that does not apply is empty. */
enum { BY_GAP, BY_OUTPUT, BY_SIDE, BY_LINE, BY_VERDICT, WAY_COUNT };

typedef struct {
    Phrase ways[WAY_COUNT];
} Description;

static bool read_count(const char *text, gint64 *count)
{
    g_autofree char *word = g_strstrip(g_strdup(text));
    return g_ascii_string_to_signed(word, 10, 0, INT32_MAX, count, NULL);
}

static void describe_answer(const char *output, const Job *job, Phrase *ways)
{
    gint64 own = 0;
    gint64 right = 0;
    g_autofree char *answer = g_strstrip(g_strdup(output));
    if (*answer == '\0') {
        ways[BY_OUTPUT] = (Phrase){"printing nothing"};
    } else if (strlen(answer) <= QUOTED_BYTES && strchr(answer, '\n') == NULL) {
        g_autofree char *visible = utf8_visible_copy(answer);
        format_into(ways[BY_OUTPUT].text, sizeof(Phrase), "printing %s", visible);
    }
    if (job->others == NULL && read_count(answer, &own) && read_count(job->expected, &right) &&
        own != right) {
        format_into(ways[BY_GAP].text, sizeof(Phrase), "%s too %s", grouped(ABS(own - right)).text,
                    own < right ? "few" : "many");
        ways[BY_SIDE] = own < right ? (Phrase){"too low"} : (Phrase){"too high"};
    }
}

/* Among debug lines, the last that looks like an answer is taken for it. */
static char *answer_meant(const Trials *trials, const Trial *trial)
{
    const char *output = trial_output(trials, trial);
    if ((trials->forms & DEBUG_FORMS) == 0 || trial->job.scenario.earlier_count > 0) {
        return g_strdup(output);
    }
    g_autofree char *alike = g_strchomp(lines_like_answer(output, trial->job.expected));
    const char *last = strrchr(alike, '\n');
    const char *only = *alike == '\0' ? output : alike;
    return g_strdup(last != NULL ? last : only);
}

static Description describe(const Trials *trials, const Trial *trial)
{
    Description description = {0};
    Phrase *ways = description.ways;
    const Attempt *attempt = &trial->attempt;
    if (attempt_has_answer(attempt)) {
        g_autofree char *answer = answer_meant(trials, trial);
        describe_answer(answer, &trial->job, ways);
    } else if (attempt->verdict == VERDICT_RE) {
        ways[BY_VERDICT] = (Phrase){"crashing"};
        if (attempt->line.number > 0) {
            format_into(ways[BY_LINE].text, sizeof(Phrase), "crashing on line %zu",
                        attempt->line.number);
        }
    } else {
        ways[BY_VERDICT] = attempt->verdict == VERDICT_TLE ? (Phrase){"running out of time"}
                                                           : (Phrase){"going past a limit"};
    }
    return description;
}

static Tally tally_of(const Trials *trials, size_t check)
{
    Tally tally = {0};
    Description common = {0};
    for (guint i = 0; i < trials->items->len; i++) {
        const Trial *trial = trials->items->pdata[i];
        if (!trial->is_counted || trial->check != check) {
            continue;
        }
        if (!trial_fails(trials, trial)) {
            tally.passed += attempt_has_answer(&trial->attempt);
            continue;
        }
        const Description own = describe(trials, trial);
        common = tally.failed++ == 0 ? own : common;
        for (size_t way = 0; way < WAY_COUNT; way++) {
            if (strcmp(common.ways[way].text, own.ways[way].text) != 0) {
                common.ways[way] = (Phrase){""};
            }
        }
    }
    for (size_t way = 0; way < WAY_COUNT && *tally.pattern.text == '\0'; way++) {
        tally.pattern = common.ways[way];
    }
    return tally;
}

Tallies evidence_tallies(const Trials *trials)
{
    Tallies tallies = {0};
    for (size_t check = 0; check < check_count(trials->model->puzzle); check++) {
        tallies.items[check] = tally_of(trials, check);
    }
    return tallies;
}
