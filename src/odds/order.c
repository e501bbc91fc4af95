/* Markowitz's rule: eliminating a state joins each of its sources to each of its targets, so always
 * take the state with the fewest such pairs. The elimination is rehearsed on sets of bits. */
#include "order.h"

#include "serpentine/core/memory.h"

#include <stdlib.h>

enum { WORD_BITS = 64 };

/* Each state's neighbours in one direction, itself left out. */
typedef struct {
    size_t words; /* in each set */
    uint64_t *sets;
    size_t *sizes;
} Neighbours;

static Neighbours neighbours_new(size_t count)
{
    const size_t words = (count + WORD_BITS - 1) / WORD_BITS;
    return (Neighbours){.words = words,
                        .sets = memory_new(count * words, sizeof(uint64_t)),
                        .sizes = memory_new(count, sizeof(size_t))};
}

static void neighbours_free(Neighbours *neighbours)
{
    free(neighbours->sets);
    free(neighbours->sizes);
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

size_t *order_states(const Chain *chain)
{
    Neighbours targets = neighbours_new(chain->count);
    Neighbours sources = neighbours_new(chain->count);
    size_t *order = memory_new(chain->count, sizeof *order);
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
