/* Follows the chances of all games at once, throw by throw, until what remains is a geometric tail
 * or the allowance of work is spent. */
#include "contest.h"
#include "parts.h"
#include "serpentine/core/memory.h"

#include <math.h>
#include <stdlib.h>

enum {
    MAX_THROWS = 1000000,
    MAX_STATE_THROWS = 80000000, /* states times throws */
    FIRST_STRIDE = 32,
};

/* Chances this close, in proportion, are equal but for rounding. */
static const Real rounding = 3e-17L;
/* The tail counts as geometric once the outlook's error is this small a part of all finishes. */
static const Real settled_error = 1e-15L;
/* The mode is certain once all later chances are lower than its own by this proportion. */
static const Real clear_lead = 1e-12L;
/* Chances that fall by less than this with each throw are level. */
static const Real level_rate = 1e-13L;
/* The most by which a chance of winning may be out. */
static const Real win_error = 1e-12L;

typedef struct {
    const Solver *solver;
    Odds *odds;
    size_t capacity; /* of the list of lengths */
    Real *standing;  /* the chance of being on each state */
    Real *spare;
    Real surviving;
    Real trapped;
    size_t mode; /* so far; 0 until a game can finish */
    Real peak;   /* its chance */
    Contest contest;
    Outlook outlook;
} Sweep;

static void sweep_throw(Sweep *sweep)
{
    const Chain *chain = sweep->solver->chain;
    const Ends ends = chain_ends(chain, sweep->standing);
    Real *before = sweep->standing;
    sweep->standing = sweep->spare;
    sweep->spare = before;
    sweep->trapped += ends.by[END_TRAP];
    const Real surviving = chain_advance(chain, before, sweep->standing) + sweep->trapped;
    contest_add_round(&sweep->contest, ends, sweep->surviving, surviving);
    sweep->surviving = surviving;

    Lengths *lengths = &sweep->odds->lengths;
    lengths->chances =
        memory_reserve(lengths->chances, &sweep->capacity, lengths->count + 1, sizeof(Real));
    lengths->chances[lengths->count++] = ends.by[END_GOAL];
    if (ends.by[END_GOAL] > sweep->peak * (1 + rounding)) {
        sweep->peak = ends.by[END_GOAL];
        sweep->mode = lengths->count;
    }
}

static bool is_settled(const Sweep *sweep)
{
    const Real allowed = settled_error * sweep->odds->finish_chance;
    return sweep->outlook.error <= allowed || sweep->outlook.ends.by[END_GOAL] <= allowed;
}

/* A fall that is too slow to see from one throw to the next does not count towards the lead. */
static bool knows_mode(const Sweep *sweep)
{
    const Real rate = sweep->outlook.rate;
    const Real unseen_fall = rate < level_rate ? rate * (Real)sweep->odds->lengths.count : 0;
    return sweep->outlook.ceiling < sweep->peak * (1 - clear_lead - unseen_fall);
}

/* The chances have levelled off, so more throws would not tell where their peak was. */
static bool is_level(const Sweep *sweep)
{
    const Outlook *outlook = &sweep->outlook;
    const Real next = outlook->rate * outlook->ends.by[END_GOAL];
    return outlook->rate < level_rate && outlook->ceiling < next * (1 + clear_lead / 2);
}

/* Without loops, the shape of the tail matters only when two pawns finish in the same round. */
static bool knows_wins(const Sweep *sweep)
{
    const Outlook *outlook = &sweep->outlook;
    const Real ties = outlook->ceiling + outlook->rate * outlook->ends.by[END_GOAL];
    return is_settled(sweep) || sweep->contest.players == 1 ||
           2 * outlook->error * MAX_PAWNS <= win_error ||
           (outlook->ends.by[END_LOOP] == 0 && ties * MAX_PAWNS <= win_error);
}

static bool sweep_run(Sweep *sweep, Progress *progress)
{
    const size_t states = sweep->solver->chain->count;
    const size_t affordable = MAX_STATE_THROWS / states;
    const size_t limit = affordable < MAX_THROWS ? affordable : MAX_THROWS;
    const Lengths *lengths = &sweep->odds->lengths;
    do {
        const size_t next_look = lengths->count + FIRST_STRIDE + lengths->count / 4;
        while (lengths->count < next_look && lengths->count < limit) {
            if (progress_is_cancelled(progress)) {
                return false;
            }
            sweep_throw(sweep);
        }
        progress_set(progress, limit + lengths->count, 2 * limit);
        sweep->outlook = outlook_from(sweep->solver, sweep->standing);
    } while (lengths->count < limit &&
             !(is_settled(sweep) && (knows_mode(sweep) || is_level(sweep))));
    return true;
}

static Quantity known_if(bool is_known, Real value)
{
    return is_known ? quantity_of(value) : (Quantity){.kind = QUANTITY_OUT_OF_REACH};
}

static Quantity median_of(const Odds *odds)
{
    /* When just half of all games finish, there is a median only if they finish by some throw. */
    const Real surplus = odds->finish_chance - 0.5L;
    if (surplus < -rounding || (surplus <= rounding && odds->lengths.tail > 0)) {
        return (Quantity){.kind = QUANTITY_NONE};
    }
    const Real median = lengths_quantile(&odds->lengths, 0.5L, rounding);
    return known_if(median > 0, median);
}

static void conclude(Sweep *sweep)
{
    Odds *odds = sweep->odds;
    odds->lengths.tail = sweep->outlook.ends.by[END_GOAL];
    if (is_settled(sweep) ||
        (odds_always_finish(odds) && outlook_settles_early(sweep->solver, sweep->standing))) {
        odds->lengths.tail_rate = sweep->outlook.rate;
    }
    odds->median = median_of(odds);
    odds->mode = known_if(knows_mode(sweep), (Real)sweep->mode);

    contest_add_tail(&sweep->contest, &sweep->outlook, sweep->trapped);
    Real all = sweep->contest.drawn;
    for (int32_t player = 0; player < odds->player_count; player++) {
        all += sweep->contest.wins[player];
    }
    for (int32_t player = 0; player < odds->player_count; player++) {
        odds->wins[player] = known_if(knows_wins(sweep), sweep->contest.wins[player] / all);
    }
    const bool can_loop = sweep->outlook.ends.by[END_LOOP] > 0;
    odds->no_winner = known_if(knows_wins(sweep) || !can_loop, sweep->contest.drawn / all);
}

bool find_lengths(Odds *odds, const Solver *solver, Progress *progress)
{
    if (odds->shortest == NULL) {
        for (int32_t player = 0; player < odds->player_count; player++) {
            odds->wins[player] = quantity_of(0);
        }
        odds->no_winner = quantity_of(1);
        return true;
    }
    Sweep sweep = {
        .solver = solver,
        .odds = odds,
        .standing = memory_new(solver->chain->count, sizeof(Real)),
        .spare = memory_new(solver->chain->count, sizeof(Real)),
        .surviving = 1,
        .contest = {.players = odds->player_count},
    };
    sweep.standing[0] = 1;
    const bool is_done = sweep_run(&sweep, progress);
    if (is_done) {
        conclude(&sweep);
    }
    free(sweep.standing);
    free(sweep.spare);
    return is_done;
}
