#include "solver.h"

enum { WORD_BITS = 64, BLOCK = 6 };

/* Each state's neighbours in one direction, itself left out. */
typedef struct {
    size_t words; /* in each set */
    uint64_t *sets;
    size_t *sizes;
} Neighbours;

static Neighbours neighbours_new(size_t count)
{
    const size_t words = (count + WORD_BITS - 1) / WORD_BITS;
    return (Neighbours){
        .words = words, .sets = g_new0(uint64_t, count * words), .sizes = g_new0(size_t, count)};
}

static void neighbours_free(Neighbours *neighbours)
{
    g_free(neighbours->sets);
    g_free(neighbours->sizes);
}

static void set_neighbour(Neighbours *neighbours, size_t owner, size_t member, bool belongs)
{
    uint64_t *word = &neighbours->sets[owner * neighbours->words + member / WORD_BITS];
    const uint64_t bit = UINT64_C(1) << (member % WORD_BITS);
    if (((*word & bit) != 0) != belongs) {
        *word ^= bit;
        size_t *size = &neighbours->sizes[owner];
        *size = belongs ? *size + 1 : *size - 1;
    }
}

/* Gives `state` the neighbours of `gone` in place of `gone` itself. */
static void inherit(Neighbours *neighbours, size_t state, size_t gone)
{
    uint64_t *own = &neighbours->sets[state * neighbours->words];
    const uint64_t *bequest = &neighbours->sets[gone * neighbours->words];
    for (size_t word = 0; word < neighbours->words; word++) {
        const uint64_t gained = bequest[word] & ~own[word];
        if (gained != 0) {
            own[word] |= gained;
            neighbours->sizes[state] += (size_t)__builtin_popcountll(gained);
        }
    }
    set_neighbour(neighbours, state, gone, false);
    set_neighbour(neighbours, state, state, false);
}

/* Routes round `gone` whatever leads to it in the direction of `ahead`. */
static void bypass(Neighbours *ahead, const Neighbours *behind, size_t gone)
{
    for (size_t word = 0; word < behind->words; word++) {
        uint64_t bits = behind->sets[gone * behind->words + word];
        for (; bits != 0; bits &= bits - 1) {
            inherit(ahead, word * WORD_BITS + (size_t)__builtin_ctzll(bits), gone);
        }
    }
}

static size_t cheapest(const Neighbours *targets, const Neighbours *sources, const size_t *states,
                       size_t count)
{
    size_t best = 0;
    size_t least = SIZE_MAX;
    for (size_t i = 0; i < count && least > 0; i++) {
        const size_t pairs = targets->sizes[states[i]] * sources->sizes[states[i]];
        if (pairs < least) {
            least = pairs;
            best = i;
        }
    }
    return best;
}

/* Markowitz's rule keeps the matrix sparse: eliminating a state joins each of its sources to each
 * of its targets, so always take the state with the fewest such pairs. The elimination is rehearsed
 * on sets of bits. The caller frees the order. */
static size_t *order_states(const Chain *chain)
{
    Neighbours targets = neighbours_new(chain->count);
    Neighbours sources = neighbours_new(chain->count);
    size_t *order = g_new0(size_t, chain->count);
    for (size_t state = 0; state < chain->count; state++) {
        order[state] = state;
        for (size_t i = chain->first_source[state]; i < chain->first_source[state + 1]; i++) {
            const size_t other = chain->sources[i];
            set_neighbour(&targets, other, state, other != state);
            set_neighbour(&sources, state, other, other != state);
        }
    }
    for (size_t done = 0; done < chain->count; done++) {
        const size_t pick = done + cheapest(&targets, &sources, &order[done], chain->count - done);
        const size_t gone = order[pick];
        order[pick] = order[done];
        order[done] = gone;
        bypass(&targets, &sources, gone);
        bypass(&sources, &targets, gone);
    }
    neighbours_free(&targets);
    neighbours_free(&sources);
    return order;
}

static void spread(const Term *terms, size_t count, Real amount, Real *values)
{
    for (size_t i = 0; i < count; i++) {
        values[terms[i].state] += amount * terms[i].weight;
    }
}

static Real gather(const Term *terms, size_t count, const Real *values)
{
    Real sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += terms[i].weight * values[terms[i].state];
    }
    return sum;
}

/* Whether the rows from `rank` on make a block: each has a way to every later state. */
static bool starts_block(const Solver *solver, size_t rank)
{
    for (size_t i = rank; i < rank + BLOCK; i++) {
        const Equation *row = &solver->rows[solver->order[i]];
        if (row->count - row->earlier != solver->chain->count - 1 - i) {
            return false;
        }
    }
    return true;
}

/* Begins to replace the ways to an eliminated state by that state's own. The caller spreads those
 * that are left: all but the first `now`. */
static Real take_in(Equation *row, const Solver *solver, size_t state, size_t now, Real *ways)
{
    const Equation *via = &solver->rows[state];
    const Real multiple = ways[state] / via->outflow;
    ways[state] = 0;
    spread(&via->terms[via->earlier], now, multiple, ways);
    row->exit += multiple * via->exit;
    row->terms[row->earlier++] = (Term){state, multiple};
    return multiple;
}

/* The last rows of a tangled board are full, and take nearly all the time. Storing a Real is slow,
 * so they are taken in several at once. */
static void take_in_block(Equation *row, const Solver *solver, size_t rank, Real *ways)
{
    Real multiples[BLOCK];
    const Term *rest[BLOCK];
    for (size_t i = 0; i < BLOCK; i++) {
        const size_t state = solver->order[rank + i];
        const Equation *via = &solver->rows[state];
        multiples[i] = take_in(row, solver, state, BLOCK - 1 - i, ways);
        rest[i] = &via->terms[via->earlier + BLOCK - 1 - i];
    }
    for (size_t later = 0; later < solver->chain->count - rank - BLOCK; later++) {
        Real sum = 0;
        for (size_t i = 0; i < BLOCK; i++) {
            sum += multiples[i] * rest[i][later].weight;
        }
        ways[rest[0][later].state] += sum;
    }
}

/* Builds the row of the state at `rank` in the order. `ways` is all zero before and after. */
static Equation eliminate(const Solver *solver, size_t rank, Real *ways, Term *scratch)
{
    const Chain *chain = solver->chain;
    const Throw *throws = chain_throws(chain, solver->order[rank]);
    Equation row = {.terms = scratch};
    for (size_t face = 0; face < chain->faces; face++) {
        *(throws[face].end == END_NONE ? &ways[throws[face].to] : &row.exit) += 1;
    }
    for (size_t i = 0; i < rank; i++) {
        const size_t state = solver->order[i];
        if (ways[state] == 0) {
            continue;
        }
        if (i + BLOCK <= rank && starts_block(solver, i)) {
            take_in_block(&row, solver, i, ways);
        } else {
            const Equation *via = &solver->rows[state];
            take_in(&row, solver, state, via->count - via->earlier, ways);
        }
    }
    /* The way back to the state itself is dropped. Summing the other ways, instead of taking this
     * one from the whole, is what avoids subtraction. */
    ways[solver->order[rank]] = 0;
    row.outflow = row.exit;
    row.count = row.earlier;
    for (size_t i = rank + 1; i < chain->count; i++) {
        const size_t state = solver->order[i];
        if (ways[state] != 0) {
            row.terms[row.count++] = (Term){state, ways[state]};
            row.outflow += ways[state];
            ways[state] = 0;
        }
    }
    row.terms = g_memdup2(scratch, row.count * sizeof *scratch);
    return row;
}

bool solver_init(Solver *solver, const Chain *chain, Progress *progress, size_t total)
{
    *solver = (Solver){
        .chain = chain, .order = order_states(chain), .rows = g_new0(Equation, chain->count)};
    Real *ways = g_new0(Real, chain->count);
    Term *terms = g_new0(Term, chain->count);
    size_t rank = 0;
    for (; rank < chain->count && !progress_is_cancelled(progress); rank++) {
        solver->rows[solver->order[rank]] = eliminate(solver, rank, ways, terms);
        progress_set(progress, rank, total);
    }
    g_free(terms);
    g_free(ways);
    return rank == chain->count;
}

void solver_free(Solver *solver)
{
    for (size_t state = 0; state < solver->chain->count; state++) {
        g_free(solver->rows[state].terms);
    }
    g_free(solver->rows);
    g_free(solver->order);
    *solver = (Solver){0};
}

void solver_visits(const Solver *solver, Real *values)
{
    const size_t count = solver->chain->count;
    for (size_t rank = 0; rank < count; rank++) {
        const size_t state = solver->order[rank];
        const Equation *row = &solver->rows[state];
        values[state] /= row->outflow;
        spread(&row->terms[row->earlier], row->count - row->earlier, values[state], values);
    }
    for (size_t rank = count; rank-- > 0;) {
        const size_t state = solver->order[rank];
        const Equation *row = &solver->rows[state];
        spread(row->terms, row->earlier, values[state], values);
        values[state] *= (Real)solver->chain->faces;
    }
}

void solver_costs(const Solver *solver, Real *values)
{
    const size_t count = solver->chain->count;
    for (size_t rank = 0; rank < count; rank++) {
        const size_t state = solver->order[rank];
        const Equation *row = &solver->rows[state];
        values[state] *= (Real)solver->chain->faces;
        values[state] += gather(row->terms, row->earlier, values);
    }
    for (size_t rank = count; rank-- > 0;) {
        const size_t state = solver->order[rank];
        const Equation *row = &solver->rows[state];
        values[state] += gather(&row->terms[row->earlier], row->count - row->earlier, values);
        values[state] /= row->outflow;
    }
}
