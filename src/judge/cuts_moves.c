/* Cuts to the moves. Dropping a move shifts all that follows, so most of these put in its place
 * something shorter that leads to the same cell. */
#include "cuts.h"

#include "serpentine/core/edit.h"

bool cut_moves(const Trace *trace, size_t index, Scenario *candidate)
{
    Chunk chunk;
    if (!chunk_at(trace->scenario->move_count, index, &chunk)) {
        return false;
    }
    scenario_remove_moves(candidate, chunk.first, chunk.count);
    return true;
}

/* Whole rounds of throws, and where they take the pawns. */
typedef struct {
    size_t first_move;
    State before;
    State after;
} Stretch;

/* Removes the `index`-th stretch of rounds. Each is tried one round short too, which spares the
 * round that matters when that is the last. */
static bool remove_stretch(const Trace *trace, size_t index, Scenario *candidate, Stretch *stretch)
{
    const size_t pawns = (size_t)candidate->pawn_count;
    Chunk rounds;
    if (!puzzle_uses_die(candidate->puzzle) ||
        !chunk_at(trace->count / pawns, index / 2, &rounds)) {
        return false;
    }
    const size_t first = rounds.first * pawns;
    const size_t count = (rounds.count - index % 2) * pawns;
    *stretch = (Stretch){first, trace_state(trace, first), trace_state(trace, first + count)};
    scenario_remove_moves(candidate, first, count);
    return true;
}

static int32_t nearest_pips(int32_t wanted)
{
    const int32_t at_most_six = wanted < DIE_FACES ? wanted : DIE_FACES;
    return at_most_six > 1 ? at_most_six : 1;
}

/* Covers a stretch in as few throws as will walk it. */
bool cut_by_walking(const Trace *trace, size_t index, Scenario *candidate)
{
    Stretch stretch;
    if (!remove_stretch(trace, index, candidate, &stretch)) {
        return false;
    }
    int32_t gaps[MAX_PAWNS] = {0};
    int32_t rounds = 0;
    for (int32_t pawn = 0; pawn < candidate->pawn_count; pawn++) {
        gaps[pawn] = stretch.after.pawns[pawn] - stretch.before.pawns[pawn];
        const int32_t needed = (gaps[pawn] + DIE_FACES - 1) / DIE_FACES;
        rounds = needed > rounds ? needed : rounds;
    }
    for (size_t at = stretch.first_move; rounds > 0; rounds--) {
        for (int32_t pawn = 0; pawn < candidate->pawn_count; pawn++) {
            const int32_t pips = nearest_pips(gaps[pawn] - (rounds - 1));
            scenario_insert_move(candidate, at++, move_of_pips(pips), 0);
            gaps[pawn] -= pips;
        }
    }
    return true;
}

/* The throw that gets a pawn from one cell to another, by a new link if it must. */
static Move throw_across(Scenario *candidate, Cell from, Cell to)
{
    if (to > from && to - from <= DIE_FACES) {
        return move_of_pips(to - from);
    }
    int32_t pips = 1;
    while (pips < DIE_FACES && scenario_find_link(candidate, from + pips) != NOWHERE) {
        pips++;
    }
    const size_t old = scenario_find_link(candidate, from + pips);
    if (old != NOWHERE) {
        scenario_remove_links(candidate, old, 1);
    }
    scenario_add_link(candidate, (Link){from + pips, to});
    return move_of_pips(pips);
}

/* Covers a stretch in one round, by new links. */
bool cut_by_jumping(const Trace *trace, size_t index, Scenario *candidate)
{
    Stretch stretch;
    if (!candidate->puzzle->has_links || !remove_stretch(trace, index, candidate, &stretch)) {
        return false;
    }
    for (int32_t pawn = 0; pawn < candidate->pawn_count; pawn++) {
        const Move throw =
            throw_across(candidate, stretch.before.pawns[pawn], stretch.after.pawns[pawn]);
        scenario_insert_move(candidate, stretch.first_move + (size_t)pawn, throw, 0);
    }
    remove_untouched(candidate);
    return true;
}

/* Begins with a later throw, the last first: a new link leads from beside the start to where that
 * throw's jump led, or else to where it landed. Its pawn becomes the first. */
bool cut_lead_in(const Trace *trace, size_t index, Scenario *candidate)
{
    if (!candidate->puzzle->has_links || candidate->puzzle->moves.timed ||
        index / 2 + 1 >= trace->count) {
        return false;
    }
    const size_t skipped = trace->count - 1 - index / 2;
    const Cell landed = trace->steps[skipped].landed;
    const Cell to = index % 2 == 0 ? routes_from(&trace->routes, landed).next : landed;
    if (to != NO_CELL) {
        scenario_remove_moves(candidate, 0, skipped);
        candidate->moves[0] = throw_across(candidate, candidate->start, to);
        remove_untouched(candidate);
    }
    return true;
}

/* Lowers runs of throws to 1. */
bool cut_pips(const Trace *trace, size_t index, Scenario *candidate)
{
    Chunk chunk;
    if (!puzzle_uses_die(candidate->puzzle) ||
        !chunk_at(trace->scenario->move_count, index, &chunk)) {
        return false;
    }
    for (size_t i = 0; i < chunk.count; i++) {
        candidate->moves[chunk.first + i] = move_of_pips(1);
    }
    return true;
}

static void bring_forward(Scenario *candidate, size_t first_move, int32_t ticks)
{
    for (size_t i = first_move; i < candidate->move_count; i++) {
        candidate->times[i] -= ticks;
    }
}

/* Starts from a later moment at which the figure faces the way it did at the start. */
bool cut_opening(const Trace *trace, size_t index, Scenario *candidate)
{
    const Puzzle *puzzle = candidate->puzzle;
    if (!puzzle->has_free_start || !puzzle->moves.timed || index + 1 >= trace->count) {
        return false;
    }
    const size_t skipped = trace->count - 1 - index;
    const State state = trace_state(trace, skipped);
    if (state.heading == state_at_start(candidate).heading) {
        const size_t used = trace_moves_used(trace, skipped);
        /* The last move stays, out of the way, in case the statement asks for one. */
        const bool uses_all = used > 0 && used == candidate->move_count;
        candidate->start = state.pawns[0];
        scenario_remove_moves(candidate, 0, used - uses_all);
        bring_forward(candidate, 0, (int32_t)skipped);
        if (uses_all) {
            candidate->times[0] = (int32_t)(trace->count - skipped);
        }
    }
    return true;
}

/* Shortens the wait before a timed move: to nothing, by half, or by a tick. */
bool cut_waiting(const Trace *trace, size_t index, Scenario *candidate)
{
    const size_t move = index / 3;
    if (!candidate->puzzle->moves.timed || move >= trace->scenario->move_count) {
        return false;
    }
    const int32_t wait = candidate->times[move] - (move == 0 ? 0 : candidate->times[move - 1]) - 1;
    const int32_t savings[] = {wait, wait / 2, 1};
    if (wait > 0) {
        bring_forward(candidate, move, savings[index % 3]);
    }
    return true;
}
