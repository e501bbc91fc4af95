/* Mistakes: named, wrong variants of a puzzle's rules. One list serves the diagnosis, the ghost,
 * the coverage of a test set and the groups of a class.
 *
 * The right rules know nothing of them. A mistake changes a copy of the scenario, or replaces one
 * of the parts that the rules are made of, and the same code then plays the wrong game. */
#pragma once

#include "serpentine/core/puzzle.h"

struct Mistake {
    const char *id;   /* "tail-first" */
    const char *text; /* completes "Your program …": "moves the tail before the head" */
    const char *rule; /* completes "The rule: …": "the head moves first" */
    void (*make)(Scenario *scenario);
    int family; /* no program makes two of one family; 0 for a mistake that goes with any */
};

enum { MAX_MISTAKES = 128 };

/* A set of a puzzle's mistakes, by their places in its list. */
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

Mistakes mistakes_all(const Puzzle *puzzle);

/* The index of a puzzle's mistake, or NOWHERE. */
size_t mistake_find(const Puzzle *puzzle, const char *id);

/* Whether one program can make them all. */
bool mistakes_agree(const Puzzle *puzzle, Mistakes mistakes);

/* The mistakes with these ids, which end in NULL. Refuses an unknown one, and two that clash. */
bool mistakes_parse(const Puzzle *puzzle, const char *const *ids, Mistakes *mistakes,
                    Diagnostic *error);

/* Makes `wrong` the game that a program with these mistakes plays, given a valid scenario. */
void scenario_copy_mistaken(Scenario *wrong, const Scenario *scenario, Mistakes mistakes);

/* How that game ends. The caller frees it. */
Solution mistaken_solution(const Scenario *scenario, Mistakes mistakes);

/* What that program prints, which the caller frees. NULL if it crashes or never ends. */
char *mistaken_answer(const Scenario *scenario, Mistakes mistakes);

/* The parts of the rules that this scenario is played by. */
static inline const void *scenario_parts(const Scenario *scenario)
{
    return scenario->parts != NULL ? scenario->parts : scenario->puzzle->parts;
}
