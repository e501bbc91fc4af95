/* A learner's search for the shortest way, and what it prints. It acts as such code really does,
 * down to its crashes and endless loops. */
#include "learner.h"

#include <string.h>

/* With no record of where it has been, a search takes some 6^depth steps. Between these depths, its
 * language decides whether it ends in time. */
enum { SLOW_DEPTH = 7, HOPELESS_DEPTH = 12 };

/* With a late record, it takes up to some 100,000 steps at the first depth, and a million at the
 * second. */
enum { LATE_DOUBTFUL_DEPTH = 9, LATE_SLOW_DEPTH = 12 };

static bool is_searching(const Game *game)
{
    const Search *search = game->own;
    const Memory *memory = game->learner;
    return search->found == NO_VISIT && memory->failure == OUTCOME_RUNNING;
}

static void fail(const Game *game, Outcome failure)
{
    Memory *memory = game->learner;
    memory->failure = failure;
}

/* ---- The goal ---- */

static bool is_goal(const Scenario *scenario, Cell cell)
{
    const Cell last = scenario->board.last;
    switch (scenario->knobs[GOAL]) {
    case GOAL_TOP_LEFT:
        return cell == board_cell(&scenario->board, (Spot){0, 0});
    case GOAL_ONE_SHORT:
        return cell == last - 1;
    case GOAL_OR_ONE_SHORT:
        return cell >= last - 1;
    default:
        return cell == last;
    }
}

static bool overwrites_throws(const uint8_t *knob)
{
    return knob[VISITED] == VISITED_OVERWRITES || knob[VISITED] == VISITED_JUMP_OVERWRITES ||
           knob[VISITED] == VISITED_ON_LEAVING_OVERWRITES ||
           knob[THROWS_KEPT] == THROWS_KEPT_BY_CELL;
}

/* Most programs notice the goal only when it leaves the queue. That is no mistake, but it gives
 * these a few more steps in which to do harm, so without a habit they are played so. */
static bool notices_goal_late(const Scenario *scenario)
{
    const uint8_t *knob = scenario->knobs;
    if (knob[NOTICES] != 0) {
        return knob[NOTICES] != NOTICES_ON_JOINING;
    }
    return knob[BOUND] == BOUND_MISSING || knob[SHIFT] == SHIFT_ENDS_ON ||
           knob[SHIFT] == SHIFT_BOTH_ON || scenario->chained || overwrites_throws(knob) ||
           knob[ORDER] == ORDER_STACK || knob[COUNT] == COUNT_SHIFTING_ROUNDS ||
           knob[OLD_QUEUE] == OLD_QUEUE_KEPT;
}

/* What comes of finding the goal may depend on the program's speed, on how it compares "100" with
 * 100, or on how soon its earlier searches stopped. */
static void end_if_goal(const Game *game, int32_t index)
{
    const uint8_t *knob = game->scenario->knobs;
    const Memory *memory = game->learner;
    Search *search = game->own;
    const Visit visit = search->visits[index];
    if (!is_goal(game->scenario, visit.cell)) {
        return;
    }
    search->found = index;
    if ((knob[VISITED] == VISITED_NEVER && visit.throws >= SLOW_DEPTH) ||
        (knob[SUM] == SUM_AS_TEXT && visit.landed != visit.cell) ||
        (knob[OLD_VISITS] != 0 && memory->is_later)) {
        fail(game, OUTCOME_UNDEFINED);
    }
}

/* ---- What counts as visited ---- */

/* The two cells of a throw: where the pawn lands, and where it comes to rest. */
enum { LANDING = 1, REST = 2, BOTH = LANDING | REST };

static const struct {
    uint8_t checks;
    uint8_t marks_if_new;
    bool marks_any_landing;
} bookkeeping[] = {
    {REST, REST, false},
    [VISITED_ONE_SET] = {BOTH, REST, false},
    [VISITED_MARKS_LANDING] = {REST, REST, true},
    [VISITED_MARKS_BOTH] = {REST, BOTH, false},
    [VISITED_CHECKS_BOTH] = {BOTH, REST, true},
    [VISITED_MARKS_BEFORE_JUMP] = {REST, LANDING, false},
    [VISITED_CHECKS_BEFORE_JUMP] = {LANDING, REST, false},
    [VISITED_NEVER] = {0, 0, false},
    [VISITED_OVERWRITES] = {LANDING, LANDING, false},
    [VISITED_JUMP_OVERWRITES] = {LANDING, BOTH, false},
    [VISITED_ON_LEAVING] = {REST, 0, false},
    [VISITED_ON_LEAVING_OVERWRITES] = {REST, 0, false},
};

/* Whether the program takes a visit for new. It marks what it marks. */
static bool admit(const Game *game, Visit visit)
{
    const int visited = game->scenario->knobs[VISITED];
    const int habit = game->scenario->knobs[JUMP_MARK];
    unsigned checks = bookkeeping[visited].checks;
    unsigned marks = bookkeeping[visited].marks_if_new;
    if (marks == BOTH && habit != 0) {
        marks = habit == JUMP_MARK_END_ONLY ? REST : LANDING;
        checks |= habit == JUMP_MARK_START_ONLY ? LANDING : 0;
    }
    Search *search = game->own;
    bool *seen = search->seen;
    const bool is_new = !((checks & LANDING) != 0 && seen[visit.landed]) &&
                        !((checks & REST) != 0 && seen[visit.cell]);
    seen[visit.landed] |=
        bookkeeping[visited].marks_any_landing || (is_new && (marks & LANDING) != 0);
    seen[visit.cell] |= is_new && (marks & REST) != 0;
    /* A second visit with as many throws changes no answer, and leaving it out bounds the queue. */
    return is_new && ((checks & marks) != 0 || search->labels[visit.cell] != visit.throws);
}

/* The pawn is shown to throw as it should, and to be carried off from there. */
static Visit as_shown(const Game *game, Cell from, Visit visit)
{
    if (game->scenario->knobs[SUM] == SUM_FROM_LAST_REST) {
        visit.landed = CLAMP(visit.landed, from, MIN(from + DIE_FACES, game->scenario->board.last));
    }
    return visit;
}

/* ---- With a queue or a stack ---- */

/* Returns whether the visit joins the queue. */
static bool offer(Game *game, Visit visit)
{
    const Search *search = game->own;
    const Visit from = current_visit(search);
    /* A program that overwrites throws queues only cells, and looks their throws up each time. */
    const bool looks_up =
        overwrites_throws(game->scenario->knobs) && search->labels[from.cell] != NO_VALUE;
    visit.throws += looks_up ? search->labels[from.cell] : from.throws;
    visit.parent = search->current;
    const bool is_hopeless =
        game->scenario->knobs[VISITED] == VISITED_NEVER && visit.throws >= HOPELESS_DEPTH;
    if (!is_hopeless && !admit(game, visit)) {
        return false;
    }
    if (is_hopeless || search->count == search->room) {
        fail(game, OUTCOME_LOOP);
        return false;
    }
    search_enqueue(game, as_shown(game, from.cell, visit));
    if (!notices_goal_late(game->scenario)) {
        end_if_goal(game, search->count - 1);
    }
    return true;
}

static void try_throws(Game *game)
{
    const uint8_t *knob = game->scenario->knobs;
    const Search *search = game->own;
    const int32_t before = search->count;
    Throws throws = throws_from(game, current_visit(search));
    for (Visit visit; is_searching(game) && throws_next(game, &throws, &visit);) {
        if (visit.landed != visit.cell || visit.cell == throws.last_rest) {
            search_report_throw(game, visit); /* but not again for staying on a jump */
        }
        if (!offer(game, visit) && knob[BREAKS] == BREAKS_AT_VISITED) {
            break;
        }
    }
    /* Sent back to where it has been, one greedy program goes round for ever and another gives up.
     */
    if (knob[ORDER] == ORDER_GREEDY && search->count == before && is_searching(game)) {
        fail(game, OUTCOME_UNDEFINED);
    }
}

/* The top of the stack is the newest visit, or else the sibling before one that is finished. Gives
 * the count of visits when the stack is empty. */
static int32_t top_of_stack(const Search *search)
{
    const Visit *visits = search->visits;
    if (visits[search->count - 1].parent == search->current) {
        return search->count - 1;
    }
    int32_t finished = search->current;
    while (finished != 0 && visits[finished - 1].parent != visits[finished].parent) {
        finished = visits[finished].parent;
    }
    return finished == 0 ? search->count : finished - 1;
}

/* Once the queue is empty, the answer is whatever was last noted for the goal. */
static void read_answer_at_end(const Game *game)
{
    const Search *search = game->own;
    for (int32_t visit = search->count - 1; visit > 0 && is_searching(game); visit--) {
        end_if_goal(game, visit);
    }
}

static void search_from_current(Game *game)
{
    const uint8_t *knob = game->scenario->knobs;
    Search *search = game->own;
    bool *seen = &search->seen[current_visit(search).cell];
    const bool is_repeat =
        knob[VISITED] == VISITED_ON_LEAVING_OVERWRITES && *seen && search->current > 0;
    *seen |= knob[VISITED] == VISITED_ON_LEAVING || knob[VISITED] == VISITED_ON_LEAVING_OVERWRITES;
    /* Behind an old queue, the start has a second visit. */
    if ((search->current > 0 || search->count == 1) && !is_repeat) {
        try_throws(game);
    }
    if (!is_searching(game)) {
        return;
    }
    search->current = knob[ORDER] == ORDER_STACK ? top_of_stack(search) : search->current + 1;
    if (knob[NOTICES] == NOTICES_AT_END) {
        if (search->current == search->count) {
            read_answer_at_end(game);
        }
    } else if (search->current < search->count && notices_goal_late(game->scenario)) {
        Visit *next = &search->visits[search->current];
        if (overwrites_throws(knob) && search->labels[next->cell] != NO_VALUE) {
            next->throws = search->labels[next->cell];
        }
        end_if_goal(game, search->current);
    }
}

/* ---- By recursion ---- */

/* The call for one cell. */
typedef struct {
    enum { NOT_ENTERED, RUNNING, RETURNED } stage;
    Cell caller;
    Throws throws;
    Visit tried;    /* the throw that is being tried */
    Visit best;     /* the first throw of the best way so far... */
    int32_t fewest; /* ...and that way's throws, or NO_WAY */
} Call;

static void consider_way(Call *call, int32_t throws_after)
{
    if (throws_after != NO_WAY &&
        (call->fewest == NO_WAY || call->tried.throws + throws_after < call->fewest)) {
        call->best = call->tried;
        call->fewest = call->tried.throws + throws_after;
    }
}

static Cell enter(const Game *game, Call *calls, Cell caller, Visit visit)
{
    calls[visit.cell] = (Call){
        .stage = RUNNING, .caller = caller, .throws = throws_from(game, visit), .fewest = NO_WAY};
    return visit.cell;
}

/* Tries one more throw from `cell`, or returns from it. Gives the cell whose call then runs. */
static Cell advance_call(const Game *game, Call *calls, Cell cell)
{
    const uint8_t *knob = game->scenario->knobs;
    Call *call = &calls[cell];
    const bool has_enough = call->fewest != NO_WAY && (knob[ORDER] == ORDER_FIRST_WAY ||
                                                       knob[ORDER] == ORDER_FIRST_WAY_FROM_6);
    if (has_enough || !throws_next(game, &call->throws, &call->tried)) {
        call->stage = RETURNED;
        if (call->caller != NO_CELL) {
            consider_way(&calls[call->caller], call->fewest);
        }
        return call->caller;
    }
    const Call *next = &calls[call->tried.cell];
    if (is_goal(game->scenario, call->tried.cell)) {
        consider_way(call, 0);
    } else if (admit(game, call->tried)) {
        if (next->stage == NOT_ENTERED) {
            return enter(game, calls, cell, call->tried);
        }
        fail(game, OUTCOME_UNDEFINED); /* one program has a way out of this, and another has none */
    } else if (knob[ORDER] == ORDER_MEMOISED && next->stage == RETURNED) {
        consider_way(call, next->fewest);
    } else if (knob[BREAKS] == BREAKS_AT_VISITED) {
        call->throws.left = 0;
    }
    return cell;
}

/* The whole recursion is one step, which leaves the way that it found. */
static void recurse(Game *game)
{
    Search *search = game->own;
    Call *calls = g_new0(Call, board_span(&game->scenario->board));
    Cell cell = enter(game, calls, NO_CELL, search->visits[0]);
    while (cell != NO_CELL && is_searching(game)) {
        cell = advance_call(game, calls, cell);
    }
    int32_t last = 0;
    for (cell = game->scenario->start; is_searching(game) && calls[cell].fewest != NO_WAY;) {
        Visit hop = as_shown(game, cell, calls[cell].best);
        hop.throws += search->visits[last].throws;
        hop.parent = last;
        last = search->count++;
        search->visits[last] = hop;
        end_if_goal(game, last);
        cell = hop.cell;
    }
    g_free(calls);
    search->current = search->count;
}

/* A cell that is marked late joins the queue once for each way to it, though it is played once. */
static void weigh_late_marks(const Game *game)
{
    const Search *search = game->own;
    const bool is_found = search->found != NO_VISIT;
    const int32_t depth = search->visits[is_found ? search->found : search->count - 1].throws;
    if (depth >= LATE_DOUBTFUL_DEPTH && (is_found || search->current == search->count)) {
        fail(game, depth >= LATE_SLOW_DEPTH ? OUTCOME_SLOW : OUTCOME_UNDEFINED);
    }
}

static void take_step(Game *game, Step *step)
{
    const int order = game->scenario->knobs[ORDER];
    const Memory *memory = game->learner;
    Search *search = game->own;
    if (search->found != NO_VISIT) {
        search_take_step(game, step);
        return;
    }
    *step = search_take_visit(game);
    (order == 0 || order == ORDER_STACK || order == ORDER_GREEDY ? search_from_current
                                                                 : recurse)(game);
    if (game->scenario->knobs[VISITED] == VISITED_ON_LEAVING &&
        memory->failure == OUTCOME_RUNNING) {
        weigh_late_marks(game);
    }
    if (memory->failure != OUTCOME_RUNNING) {
        step->outcome = (uint8_t)memory->failure;
    } else if (search->found != NO_VISIT) {
        search_trace_way_back(search);
    } else if (search->current == search->count) {
        step->outcome = SHORTEST_CUT_OFF;
    }
}

/* ---- The answer ---- */

/* The round in which a visit leaves the queue, if a round ends when its count of visits is no
 * longer below the queue's present length. */
static int32_t shifting_round_of(const Search *search, int32_t visit)
{
    int32_t round = 0;
    int32_t taken = 0;
    int32_t joined = 1;
    for (int32_t left = 0; left < visit; left++) {
        while (joined < search->count && search->visits[joined].parent <= left) {
            joined++;
        }
        if (++taken >= joined - (left + 1)) {
            round++;
            taken = 0;
        }
    }
    return round;
}

/* Whether a throw of at most `pips` lands on the goal as soon as the search has got there. */
static bool lands_as_soon(const Game *game, int32_t pips)
{
    const Search *search = game->own;
    const int32_t throws = search->visits[search->found].throws;
    for (const Visit *visit = search->visits; visit < search->visits + search->count; visit++) {
        if (visit->throws < throws && visit->cell + pips >= game->scenario->board.last) {
            return true;
        }
    }
    return false;
}

/* The count that the program has reached when its search ends, at the goal or not. */
static int32_t count_throws(const Game *game)
{
    const uint8_t *knob = game->scenario->knobs;
    const Search *search = game->own;
    if (search->found == NO_VISIT) {
        return search->visits[search->count - 1].throws + 1;
    }
    const Visit goal = search->visits[search->found];
    const int32_t counts[] = {
        goal.throws, [COUNT_CELLS] = search->found, [COUNT_CELLS_SEARCHED] = goal.parent + 1};
    /* A program that does not see the last throw arrive needs one more. */
    const bool has_jumped = goal.landed != goal.cell;
    const int32_t pips = learner_die(game->scenario).max - (knob[LAST_SIX] == LAST_SIX_MISSED);
    const bool may_miss =
        has_jumped ? knob[GOAL_TEST] == GOAL_TEST_ONLY_LANDING : knob[LAST_SIX] == LAST_SIX_MISSED;
    const int32_t extra = may_miss && !lands_as_soon(game, pips);
    switch (knob[COUNT]) {
    case COUNT_SHIFTING_ROUNDS:
        return extra + shifting_round_of(search, search->found);
    case COUNT_SHIFTING_UNTIL_SEEN:
        return extra + shifting_round_of(search, goal.parent) + 1;
    default:
        return extra + counts[knob[COUNT]];
    }
}

/* What its variable for the answer holds in the end; NO_WAY if nothing has set it. */
static int32_t final_answer(const Game *game)
{
    const uint8_t *knob = game->scenario->knobs;
    const Search *search = game->own;
    const Memory *memory = game->learner;
    const int32_t old = memory->old_answer;
    if (search->found == NO_VISIT) {
        return old;
    }
    const int32_t own = memory->old_count + count_throws(game) + (knob[OFFSET] == OFFSET_ONE_MORE) -
                        (knob[OFFSET] == OFFSET_ONE_FEWER);
    return knob[OLD_ANSWER] == OLD_ANSWER_IF_BETTER && old != NO_WAY ? MIN(old, own) : own;
}

static void answer(const Game *game, GString *out)
{
    static const char *const no_way[] = {"-1", [PRINTS_ZERO] = "0", [PRINTS_INFINITY] = "inf",
                                         [PRINTS_NONE] = "None", [PRINTS_NOTHING] = ""};
    const uint8_t *knob = game->scenario->knobs;
    const Memory *memory = game->learner;
    if (knob[LINES] == LINES_FIRST_ONLY && memory->is_later) {
        return;
    }
    g_string_truncate(out, knob[LINES] == LINES_LAST_ONLY ? 0 : out->len);
    const int32_t throws = final_answer(game);
    if (throws != NO_WAY) {
        g_string_append_printf(out, "%d", throws);
    } else if (knob[NO_WAY_PRINT] == PRINTS_ROUNDS) {
        g_string_append_printf(out, "%d", memory->old_count + count_throws(game));
    } else {
        g_string_append(out, no_way[knob[NO_WAY_PRINT]]);
    }
}

#define INFINITIES "[0-9]{3,}(\\.0)?|1(\\.0)?[eE]\\+?[0-9]+|inf|Infinity"
#define NOTHINGS "None|undefined|null|nil"

/* Programs spell infinity and "nothing" in many ways. Where the statement promises a way to the
 * goal, any of them may stand for a wrong search that finds none. */
static char *respell(const Scenario *scenario, const Solution *solution, const char *output)
{
    const char *answer = solution->answer;
    const bool is_promised = (scenario->puzzle->statement.rules_out & 1U << SHORTEST_BLOCKED) != 0;
    if (is_promised && solution->state.outcome == (Outcome)SHORTEST_CUT_OFF) {
        return g_regex_match_simple("^\\s*(-1|0|" INFINITIES "|" NOTHINGS ")?\\s*$", output,
                                    G_REGEX_RAW, 0)
                   ? g_strconcat(answer, "\n", NULL)
                   : NULL;
    }
    const bool is_infinite = strstr(answer, "inf") != NULL;
    if (!is_infinite && strstr(answer, "None") == NULL) {
        return NULL;
    }
    g_autoptr(GRegex) spellings = g_regex_new(
        is_infinite ? "\\b(" INFINITIES ")\\b" : "\\b(" NOTHINGS ")\\b", G_REGEX_RAW, 0, NULL);
    return g_regex_replace_literal(spellings, output, -1, 0, is_infinite ? "inf" : "None", 0, NULL);
}

/* ---- The start of a board ---- */

/* The start goes behind what was left in the queue when the search before found its goal. */
static void inherit_queue(Search *search, const Search *old, Cell start)
{
    for (int32_t i = old->found + 1;
         old->found != NO_VISIT && i < old->count && search->count <= LISTED_GOAL; i++) {
        search->visits[search->count++] =
            (Visit){start, old->visits[i].cell, old->visits[i].throws, 0};
    }
    if (search->count > 1) {
        search->visits[search->count++] = (Visit){.landed = start, .cell = start};
    }
}

static void inherit(Game *game, const Game *before)
{
    const uint8_t *knob = game->scenario->knobs;
    const Search *old = before->own;
    const Memory *old_memory = before->learner;
    Search *search = game->own;
    Memory *memory = game->learner;
    memory->is_later = true;
    for (Cell cell = 0; knob[OLD_VISITS] != 0 && cell < game->scenario->board.last; cell++) {
        search->seen[cell] |= old->seen[cell];
    }
    if (knob[OLD_ANSWER] != 0 || knob[OLD_VISITS] == OLD_VISITS_WITH_THROWS) {
        memory->old_answer = final_answer(before);
    }
    if (knob[OLD_COUNT] == OLD_COUNT_KEPT) {
        memory->old_count = old_memory->old_count + count_throws(before);
    }
    if (knob[OLD_QUEUE] == OLD_QUEUE_KEPT) {
        inherit_queue(search, old, game->scenario->start);
    }
}

static void begin(Game *game, const Game *before)
{
    const Scenario *scenario = game->scenario;
    const size_t cells = board_span(&scenario->board) + 1;
    Memory *memory = g_malloc(sizeof *memory + cells * sizeof(Cell));
    *memory = (Memory){.old_answer = NO_WAY};
    for (size_t cell = 0; cell < cells; cell++) {
        memory->ends[cell] = NO_CELL;
    }
    for (size_t i = 0; i < scenario->link_count; i++) {
        memory->ends[scenario->links[i].from] = scenario->links[i].to;
    }
    game->learner = memory;
    Search *search = game->own;
    search->seen[scenario->start] = scenario->knobs[START_MARK] != START_MARK_MISSING;
    if (scenario->knobs[GIVES_UP] == GIVES_UP_AT_TOP_LEFT &&
        memory->ends[board_cell(&scenario->board, (Spot){0, 0})] != NO_CELL) {
        game->state.outcome = (Outcome)SHORTEST_CUT_OFF;
    }
    if (before != NULL) {
        inherit(game, before);
    }
}

const Learner shortest_learner = {.mistakes = &shortest_mistakes,
                                  .read = learner_read,
                                  .begin = begin,
                                  .take_step = take_step,
                                  .answer = answer,
                                  .respell = respell};
