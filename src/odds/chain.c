#include "chain.h"

#include "serpentine/core/puzzle.h"

#include <string.h>

static Throw throw_from(Game *game, Cell cell, Move move)
{
    game->state.pawns[game->turn] = cell;
    Throw throw = {.step = game_try(game, move)};
    if (throw.step.outcome == OUTCOME_GOAL) {
        throw.end = END_GOAL;
    } else if (throw.step.outcome != OUTCOME_RUNNING) {
        throw.end = END_LOOP;
    }
    return throw;
}

/* Breadth first, which numbers the states by their distance from the start. */
static void explore(Chain *chain, const Scenario *scenario)
{
    const size_t span = board_span(&scenario->board);
    Cell *cells = g_new0(Cell, span);
    size_t *state_at = g_new0(size_t, span);
    chain->throws = g_new0(Throw, span * chain->faces);
    cells[chain->count++] = scenario->start;

    for (size_t i = 0; i < chain->count * chain->faces; i++) {
        Throw *throw = &chain->throws[i];
        *throw = throw_from(&chain->game, cells[i / chain->faces],
                            scenario->puzzle->moves.symbols[i % chain->faces]);
        if (throw->end != END_NONE) {
            continue;
        }
        const Cell rest = throw->step.to;
        if (state_at[rest] == 0 && rest != scenario->start) {
            state_at[rest] = chain->count;
            cells[chain->count++] = rest;
        }
        throw->to = state_at[rest];
    }
    g_free(state_at);
    g_free(cells);
}

/* Lists the sources and the exits, by a counting sort. */
static void index_throws(Chain *chain)
{
    const size_t total = chain->count * chain->faces;
    memset(chain->first_source, 0, (chain->count + 1) * sizeof *chain->first_source);
    chain->exit_count = 0;
    for (size_t i = 0; i < total; i++) {
        if (chain->throws[i].end == END_NONE) {
            chain->first_source[chain->throws[i].to]++;
        } else {
            chain->exits[chain->exit_count++] = i;
        }
    }
    for (size_t state = 0; state < chain->count; state++) {
        chain->first_source[state + 1] += chain->first_source[state];
    }
    for (size_t i = total; i-- > 0;) {
        if (chain->throws[i].end == END_NONE) {
            chain->sources[--chain->first_source[chain->throws[i].to]] = i / chain->faces;
        }
    }
}

/* Marks `target` and every state that leads to it. */
static void mark_sources(const Chain *chain, size_t target, bool *marked, size_t *stack)
{
    size_t height = 0;
    if (!marked[target]) {
        marked[target] = true;
        stack[height++] = target;
    }
    while (height > 0) {
        const size_t state = stack[--height];
        for (size_t i = chain->first_source[state]; i < chain->first_source[state + 1]; i++) {
            if (!marked[chain->sources[i]]) {
                marked[chain->sources[i]] = true;
                stack[height++] = chain->sources[i];
            }
        }
    }
}

/* Ends the throws of every state that `member` leads to. */
static void seal_trap(Chain *chain, size_t member, size_t *stack)
{
    size_t height = 0;
    stack[height++] = member;
    while (height > 0) {
        Throw *throws = &chain->throws[stack[--height] * chain->faces];
        for (size_t face = 0; face < chain->faces; face++) {
            if (throws[face].end == END_NONE) {
                throws[face].end = END_TRAP;
                stack[height++] = throws[face].to;
            }
        }
    }
}

/* A trap is a set of states that lead to each other and nowhere else. Among the states without a
 * way out, pick roots until every one leads to a root. No root leads to an earlier one, so a root
 * that leads to no later one either lies in a trap. */
static void seal_traps(Chain *chain)
{
    size_t *stack = g_new0(size_t, chain->count * chain->faces + 1);
    size_t *roots = g_new0(size_t, chain->count);
    bool *marked = g_new0(bool, chain->count);
    for (size_t i = 0; i < chain->exit_count; i++) {
        mark_sources(chain, chain->exits[i] / chain->faces, marked, stack);
    }
    size_t root_count = 0;
    for (size_t state = 0; state < chain->count; state++) {
        if (!marked[state]) {
            roots[root_count++] = state;
            mark_sources(chain, state, marked, stack);
        }
    }
    memset(marked, 0, chain->count * sizeof *marked);
    while (root_count-- > 0) {
        if (!marked[roots[root_count]]) {
            mark_sources(chain, roots[root_count], marked, stack);
            seal_trap(chain, roots[root_count], stack);
        }
    }
    g_free(marked);
    g_free(roots);
    g_free(stack);
}

void chain_init(Chain *chain, const Scenario *scenario)
{
    *chain = (Chain){.faces = strlen(scenario->puzzle->moves.symbols)};
    game_init(&chain->game, scenario);
    explore(chain, scenario);
    chain->first_source = g_new0(size_t, chain->count + 1);
    chain->sources = g_new0(size_t, chain->count * chain->faces);
    chain->exits = g_new0(size_t, chain->count * chain->faces);
    index_throws(chain);
    seal_traps(chain);
    index_throws(chain);
}

void chain_free(Chain *chain)
{
    game_free(&chain->game);
    g_free(chain->throws);
    g_free(chain->first_source);
    g_free(chain->sources);
    g_free(chain->exits);
    *chain = (Chain){0};
}

/* The throw by which `state` was discovered, which ends a shortest way to it. */
static size_t first_throw_into(const Chain *chain, size_t state)
{
    size_t i = chain->sources[chain->first_source[state]] * chain->faces;
    while (chain->throws[i].end != END_NONE || chain->throws[i].to != state) {
        i++;
    }
    return i;
}

Move *chain_shortest_game(const Chain *chain)
{
    size_t exit = 0;
    while (exit < chain->exit_count && chain->throws[chain->exits[exit]].end != END_GOAL) {
        exit++;
    }
    if (exit == chain->exit_count) {
        return NULL;
    }
    Move *backwards = g_new0(Move, chain->count + 1);
    size_t first = chain->count;
    size_t i = chain->exits[exit];
    backwards[--first] = chain->throws[i].step.move;
    while (i >= chain->faces) {
        i = first_throw_into(chain, i / chain->faces);
        backwards[--first] = chain->throws[i].step.move;
    }
    Move *game = g_strdup(&backwards[first]);
    g_free(backwards);
    return game;
}

Ends chain_ends(const Chain *chain, const Real *weights)
{
    Ends ends = {0};
    for (size_t i = 0; i < chain->exit_count; i++) {
        const size_t exit = chain->exits[i];
        ends.by[chain->throws[exit].end] += weights[exit / chain->faces];
    }
    for (End end = END_GOAL; end < END_COUNT; end++) {
        ends.by[end] /= (Real)chain->faces;
    }
    return ends;
}

Real chain_advance(const Chain *chain, const Real *before, Real *after)
{
    const Real faces = (Real)chain->faces;
    Real total = 0;
    for (size_t state = 0; state < chain->count; state++) {
        Real sum = 0;
        for (size_t i = chain->first_source[state]; i < chain->first_source[state + 1]; i++) {
            sum += before[chain->sources[i]];
        }
        sum = sum < LEAST_CHANCE ? 0 : sum / faces;
        after[state] = sum;
        total += sum;
    }
    return total;
}
