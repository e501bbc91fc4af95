#include "follow.h"

#include <string.h>

typedef struct {
    Recording *recording;
    const Tape *tape;
    const GArray *probes;
    const Failure *failure;

    /* The best way to read the tape so far */
    const Probe *probe;
    Reading reading;
    int64_t merit;
} Following;

/* ---- The lines of each step ---- */

static const GArray *loop_tops(const Tape *tape, const Probe *probe)
{
    const GArray *beats = tape_rises(tape, probe == NULL ? "" : probe->beat);
    const GArray *tops = tape_rises(tape, probe == NULL ? "" : probe->top);
    return tops->len < beats->len ? beats : tops;
}

/* The runs of one time round a loop, counted from 1; with 0, those before it. */
static Span round_of(const Tape *tape, const GArray *tops, size_t round)
{
    const size_t *top = (const size_t *)tops->data;
    return (Span){round == 0 ? 0 : top[round - 1],
                  round < tops->len ? top[round] : tape->runs->len};
}

static Span *step_at(const Recording *recording, size_t step)
{
    return &g_array_index(recording->steps, Span, step);
}

/* What follows the last step belongs to it. */
static void divide_moves(const Following *following, size_t steps)
{
    const GArray *beats = tape_rises(following->tape, following->probe->beat);
    const GArray *tops = loop_tops(following->tape, following->probe);
    steps = MIN(steps, beats->len);
    for (size_t step = 0; step <= steps; step++) {
        Span span = round_of(following->tape, tops, step);
        span.end = step == steps ? following->tape->runs->len : span.end;
        g_array_append_val(following->recording->steps, span);
    }
}

/* The first probe that watches cells leave the queue. It sees the start first, as a helper that
 * makes the queue's items does too; but that one is far ahead of it by the second round. */
static const Probe *find_taker(const GArray *probes)
{
    size_t second_round = 0;
    for (guint i = 0; i < probes->len; i++) {
        second_round = MAX(second_round, g_array_index(probes, Probe, i).early_beats[0]);
    }
    for (guint i = 0; i < probes->len; i++) {
        if (g_array_index(probes, Probe, i).early_beats[1] > second_round) {
            return &g_array_index(probes, Probe, i);
        }
    }
    return NULL;
}

/* A step of the search gets the round in which the program works on the same cell, whenever that
 * is, and the pawn's steps get its last. Returns the round that holds `time`. */
static Span divide_search(const Following *following, const Trace *right, size_t time)
{
    const Tape *tape = following->tape;
    const Probe *taker = find_taker(following->probes);
    const GArray *beats = tape_rises(tape, taker == NULL ? "" : taker->beat);
    const GArray *tops = loop_tops(tape, taker);
    g_array_set_size(following->recording->steps, (guint)right->count + 1);
    Span holder = round_of(tape, tops, tops->len);
    for (size_t step = 0; step <= right->count; step++) {
        *step_at(following->recording, step) = step == 0                ? round_of(tape, tops, 0)
                                               : step > right->searched ? holder
                                                                        : (Span){0};
    }
    for (size_t round = beats->len; round > 0; round--) {
        const Span span = round_of(tape, tops, round);
        const Cell cell = taker->shift + tape_value(tape, taker->names[0],
                                                    g_array_index(beats, size_t, round - 1));
        for (size_t step = 1; step <= right->searched; step++) {
            if (right->steps[step - 1].from == cell) {
                *step_at(following->recording, step) = span;
            }
        }
        holder = span.begin <= time && time < span.end ? (Span){span.begin, time + 1} : holder;
    }
    return holder;
}

/* ---- The lines that are to blame ---- */

/* What the program last said of a cell, or NULL. */
static const Position *last_claim(const Positions *positions, Cell cell)
{
    const Position *claim = NULL;
    for (guint i = 0; i < positions->items->len; i++) {
        claim = position_at(positions, i)->cell == cell ? position_at(positions, i) : claim;
    }
    return claim;
}

/* A cell that is first reached too late was missed in the step in which the rules reach it. */
static bool is_missed(const Positions *positions, const Position *claim)
{
    const Position *first = position_at(positions, 0);
    while (first->cell != claim->cell) {
        first++;
    }
    const int32_t throws = trace_layer(positions->right, EVENT_LABEL, claim->cell, SIZE_MAX);
    return first == claim && throws != NO_VALUE && throws < claim->throws;
}

static void blame_search(const Following *following, const Positions *positions, WrongStep wrong)
{
    const Recording *recording = following->recording;
    const Position *claim = last_claim(positions, wrong.cell);
    const bool is_made_wrongly = claim != NULL && !is_missed(positions, claim) &&
                                 following->probe != find_taker(following->probes);
    const size_t time = is_made_wrongly ? claim->time : NOWHERE;
    const Span holder = divide_search(following, positions->right, time);
    Span *blamed = step_at(recording, recording->fault);
    if (recording->fault > 0 && (time != NOWHERE || wrong.step == 0 || span_length(*blamed) == 0)) {
        *blamed = holder;
    }
}

/* The turn that sends a head astray is often made at the end of the step before. */
static void blame_move(const Following *following, const Positions *positions, WrongStep wrong)
{
    const Recording *recording = following->recording;
    const Trace *right = positions->right;
    divide_moves(following,
                 MAX(right->count, recording->ghost == NULL ? 0 : recording->ghost->trace.count));
    const size_t last = recording->steps->len - 1;
    const Position *position = position_at(positions, wrong.step - 1);
    if (recording->fault > last) {
        g_array_set_size(recording->steps, (guint)recording->fault + 1);
        *step_at(recording, recording->fault) = *step_at(recording, last);
    } else if (wrong.step > 1 && wrong.step <= right->count && position != NULL &&
               right->scenario->puzzle->figure == FIGURE_BODY &&
               position->cell != right->steps[wrong.step - 1].landed) {
        step_at(recording, wrong.step)->begin = step_at(recording, wrong.step - 1)->begin;
    }
}

/* ---- What can be said ---- */

static char *word_note(const Recording *recording, const Trace *right, const Attempt *attempt,
                       size_t wrong_step)
{
    const char *noun = puzzle_step_noun(right->scenario->puzzle);
    if (wrong_step > 0) {
        return wrong_step == 1 ? g_strdup("It parts from the rules in its first step.")
                               : g_strdup_printf("It follows the rules for %s.",
                                                 counted((int64_t)wrong_step - 1, noun).text);
    }
    if (!recording->is_all_right) {
        return g_strdup("It follows the rules as far as can be seen.");
    }
    return g_strdup(attempt->verdict == VERDICT_WA
                        ? "It moves by the rules for the whole game, so only its answer is wrong."
                        : "It moves by the rules for the whole game.");
}

/* Where a probe first parts from the rules, and whether it gives the goal the right throws. */
typedef struct {
    Cell cell;
    size_t agreed;
    bool has_goal_right;
} Opinion;

static Opinion opinion_of(const Probe *probe, const Tape *tape, const Trace *right)
{
    const Cell goal = right->scenario->board.last;
    const Positions positions = probe_read(probe, tape, right);
    const Position *claim = last_claim(&positions, goal);
    Opinion opinion = {.has_goal_right = (claim == NULL ? NO_VALUE : claim->throws) ==
                                         trace_layer(right, EVENT_LABEL, goal, SIZE_MAX)};
    opinion.cell = first_wrong_step(&positions, &opinion.agreed).cell;
    g_array_unref(positions.items);
    return opinion;
}

/* A right search may treat jumps in a way of its own, which a rough probe takes for a fault: some
 * take one only when its start leaves the queue. So all that can see the goal must get that wrong,
 * and none may excuse the start of a jump that is blamed. */
static bool is_credible(const Following *following, const Trace *right)
{
    if (!following->probe->is_rough) {
        return true;
    }
    const Opinion own = opinion_of(following->probe, following->tape, right);
    const bool blames_jump = routes_from(&right->routes, own.cell).next != NO_CELL;
    bool is_backed = false;
    for (guint i = 0; i < following->probes->len; i++) {
        const Probe *probe = &g_array_index(following->probes, Probe, i);
        if (!probe->sees_end) {
            continue;
        }
        const Opinion other = opinion_of(probe, following->tape, right);
        if (other.has_goal_right || (blames_jump && other.agreed > own.agreed)) {
            return false;
        }
        is_backed = true;
    }
    return is_backed && !following->tape->is_cut;
}

static void try_probes(Following *following, const Trace *right, Reading reading)
{
    for (guint i = 0; i < following->probes->len; i++) {
        const Probe *probe = &g_array_index(following->probes, Probe, i);
        const Positions positions = probe_read(probe, following->tape, right);
        /* Of equals, plain variables are the easiest to know again. */
        const int64_t merit =
            2 * probe_merit(probe, following->tape, &positions) +
            (strpbrk(probe->names[0], "[.") == NULL && probe->timing != ON_NEXT_BEAT);
        if (merit > following->merit) {
            following->probe = probe;
            following->reading = reading;
            following->merit = merit;
        }
        g_array_unref(positions.items);
    }
}

/* Its own prints have the last word on which step is wrong. A proven model has it where the
 * variables find no fault, but have not shown the end. NULL if neither speaks. */
static Ghost *find_witness(const Failure *failure, const Scenario *scenario, bool is_in_doubt)
{
    Ghost *printed =
        ghost_of_prints(&failure->job.scenario, failure->job.pinned, &failure->attempt);
    return printed == NULL && is_in_doubt && failure_has_sure_model(failure)
               ? ghost_of_mistakes(scenario, failure->diagnosis.mistakes)
               : printed;
}

static void follow_positions(const Following *following, Positions positions)
{
    Recording *recording = following->recording;
    const Attempt *attempt = &following->failure->attempt;
    const Probe *probe = following->probe;
    const Trace *right = positions.right;
    const bool searches = puzzle_searches(right->scenario->puzzle);
    const bool sees_all = !positions.is_cut && !probe->is_rough &&
                          (!searches || right->outcome != OUTCOME_GOAL ||
                           last_claim(&positions, right->scenario->board.last) != NULL);
    const bool misses_block = right->outcome >= OUTCOME_BLOCKED && !searches && !probe->sees_end;
    size_t agreed = 0;
    WrongStep wrong = first_wrong_step(&positions, &agreed);
    g_autoptr(Ghost) witness = find_witness(following->failure, right->scenario,
                                            wrong.step == 0 && (!sees_all || misses_block));
    wrong = witness == NULL ? wrong : witness->first_wrong;
    const bool has_begun = tape_rises(following->tape, probe->beat)->len > 0;
    if ((wrong.step > 0 && !attempt_has_failed(attempt)) || (!has_begun && !attempt->has_ended)) {
        return;
    }
    recording->is_all_right =
        wrong.step == 0 && agreed == SIZE_MAX && sees_all && attempt->has_ended;
    recording->fault = wrong.step == 0 && attempt_has_failed(attempt) ? right->count : wrong.step;
    recording->variables = probe_describe(probe, right->scenario);
    recording->note = word_note(recording, right, attempt, wrong.step);
    recording->steps = g_array_new(FALSE, TRUE, sizeof(Span));
    recording->ghost = wrong.step > 0 && witness == NULL ? ghost_of_positions(&positions) : NULL;
    (searches ? blame_search : blame_move)(following, &positions, wrong);
}

void follow_game(Recording *recording, const Tape *tape, const GArray *probes,
                 const Failure *failure)
{
    const Job *job = &failure->job;
    Following following = {recording,  tape, probes, failure, &g_array_index(probes, Probe, 0),
                           .merit = -1};
    Scenario read;
    Trace right;
    Reading reading = {0};
    do {
        scenario_copy_under(&read, &job->scenario, reading);
        trace_init(&right, &read);
        try_probes(&following, &right, reading);
        trace_free(&right);
        scenario_free(&read);
    } while (reading_next(&job->scenario, job->pinned, &reading));

    scenario_copy_under(&read, &job->scenario, following.reading);
    trace_init(&right, &read);
    if (is_credible(&following, &right)) {
        const Positions positions = probe_read(following.probe, tape, &right);
        follow_positions(&following, positions);
        g_array_unref(positions.items);
    }
    trace_free(&right);
    scenario_free(&read);
}
