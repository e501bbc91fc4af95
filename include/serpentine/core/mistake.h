/* Mistakes: named ways to get a puzzle wrong. One table serves the diagnosis, the ghost, the
 * coverage of a test set and the groups of a class.
 *
 * The right rules know nothing of them. A puzzle has a second program, its learner, with a knob for
 * each decision that an author makes. A mistake is one value of one knob, and 0 is the right one.
 *
 * A row without an id is a habit: harmless alone, it changes what a mistake does. Habits are
 * searched, but never named.
 */
#pragma once

#include "serpentine/core/puzzle.h"

typedef struct {
    const char *id;   /* "tail-first" */
    const char *text; /* completes "Your program …": "moves the tail before the head" */
    const char *rule; /* completes "The rule: …": "the head moves first" */
    uint8_t knob;     /* no program makes two mistakes on one knob */
    uint8_t value;
    uint8_t forms; /* of the puzzles that share the table, those that have it; 0 for all */
} Mistake;

typedef struct {
    const Mistake *items;
    size_t count;
} MistakeTable;

/* Its functions find the knobs in the scenario. `before` is the board before in the same run, or
 * NULL. Only `take_step` and `answer` are needed. */
struct Learner {
    const MistakeTable *mistakes;

    /* Makes a copy of the input into what the program takes it for. Returns OUTCOME_RUNNING, or how
     * the program breaks down on reading it. */
    Outcome (*read)(Scenario *scenario, const Scenario *before);
    Cell (*tile_jump)(const Scenario *scenario, Cell cell); /* as the puzzle's */
    /* Follows the puzzle's own. It may set up `game->learner`, and lower the limit of steps. */
    void (*begin)(Game *game, const Game *before);
    void (*take_step)(Game *game, Step *step);
    /* `out` holds the lines of the boards before. */
    void (*answer)(const Game *game, GString *out);
    /* Programs that end so may print different things for it, as for infinity. Rewrites an output
     * in the words of the solution's answer, or returns NULL to leave it. The caller frees it. */
    char *(*respell)(const Scenario *scenario, const Solution *solution, const char *output);
};

enum { MAX_MISTAKES = 128 };

/* A set of a puzzle's mistakes, by their places in its table. */
typedef struct {
    uint64_t low;
    uint64_t high;
} Mistakes;

#define NO_MISTAKES ((Mistakes){0})

static inline Mistakes mistakes_only(size_t index)
{
    const uint64_t bit = (uint64_t)1 << index % 64;
    return index < 64 ? (Mistakes){.low = bit} : (Mistakes){.high = bit};
}

static inline Mistakes mistakes_plus(Mistakes a, Mistakes b)
{
    return (Mistakes){a.low | b.low, a.high | b.high};
}

static inline Mistakes mistakes_minus(Mistakes a, Mistakes b)
{
    return (Mistakes){a.low & ~b.low, a.high & ~b.high};
}

static inline Mistakes mistakes_common(Mistakes a, Mistakes b)
{
    return (Mistakes){a.low & b.low, a.high & b.high};
}

static inline bool mistakes_equal(Mistakes a, Mistakes b)
{
    return a.low == b.low && a.high == b.high;
}

static inline bool mistakes_any(Mistakes mistakes)
{
    return !mistakes_equal(mistakes, NO_MISTAKES);
}

static inline bool mistakes_has(Mistakes mistakes, size_t index)
{
    return mistakes_any(mistakes_common(mistakes, mistakes_only(index)));
}

static inline void mistakes_add(Mistakes *mistakes, size_t index)
{
    *mistakes = mistakes_plus(*mistakes, mistakes_only(index));
}

static inline size_t count_bits(uint64_t bits)
{
    size_t count = 0;
    for (; bits != 0; bits &= bits - 1) {
        count++;
    }
    return count;
}

static inline size_t mistakes_count(Mistakes mistakes)
{
    return count_bits(mistakes.low) + count_bits(mistakes.high);
}

/* Moves `index` to the first of the set that is not below it, or returns false. For loops:
 * for (size_t i = 0; mistakes_next(set, &i); i++) */
bool mistakes_next(Mistakes mistakes, size_t *index);

Mistakes mistakes_all(const Puzzle *puzzle);
Mistakes habits_all(const Puzzle *puzzle);

static inline const Mistake *mistake_at(const Puzzle *puzzle, size_t index)
{
    return &puzzle->learner->mistakes->items[index];
}

/* The index of a puzzle's mistake, or NOWHERE. */
size_t mistake_find(const Puzzle *puzzle, const char *id);

/* Whether two are on the same knob, so that no program makes both. */
bool mistakes_clash(const Puzzle *puzzle, size_t first, size_t second);

/* The mistakes with these ids, which end in NULL. Refuses an unknown one, and two that clash. */
bool mistakes_parse(const Puzzle *puzzle, const char *const *ids, Mistakes *mistakes,
                    Diagnostic *error);

/* Makes `wrong` the game that the learner plays with these mistakes, given a valid scenario. */
void scenario_copy_mistaken(Scenario *wrong, const Scenario *scenario, Mistakes mistakes);

/* How that game ends. The caller frees it. */
Solution mistaken_solution(const Scenario *scenario, Mistakes mistakes);
