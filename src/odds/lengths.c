/* Follows the chances of all games at once, throw by throw, until what remains is a geometric tail
 * or the allowance of work is spent. docs/dev/odds.md has the argument for the bounds. */
#include "lengths.h"

#include <tgmath.h>

enum {
    MAX_THROWS = 1000000,
    MAX_STATE_THROWS = 80000000, /* states times throws */
    FIRST_STRIDE = 32,
};

/* Chances this close, in proportion, are equal but for rounding. */
static const Real rounding = REAL_IS_WIDE ? 3e-17 : 4e-15;
/* The tail counts as geometric once the outlook's error is this small a part of all finishes. */
static const Real settled_error = REAL_IS_WIDE ? 1e-15 : 1e-14;
/* The mode is certain once all later chances are lower than its own by this proportion. */
static const Real clear_lead = 1e-12;
/* Chances that fall by less than this with each throw are level. */
static const Real level_rate = 1e-13;
/* The most by which a chance of winning may be out. */
static const Real win_error = 1e-12;

/* What is still to come for the pawns that are in play, with bounds that hold for all time. */
typedef struct {
    Ends ends; /* exact */
    Real rate; /* the share of them that leaves with each throw, if that share is steady */

    /* Taking the share as steady puts no chance out by more than twice this. */
    Real error;
    /* No later throw finishes a game with a greater chance than this. */
    Real ceiling;
} Outlook;

/* For any `scale`, the pawns within `scale * visits` finish at most `scale * goal` on one throw,
 * and the others at most all at once. */
static Real ceiling_at(Real scale, Real goal, const Real *standing, const Real *visits,
                       size_t count)
{
    Real ceiling = scale * goal;
    for (size_t state = 0; state < count; state++) {
        const Real excess = standing[state] - scale * visits[state];
        ceiling += excess > 0 ? excess : 0;
    }
    return ceiling;
}

static Real lowest_ceiling(const Outlook *outlook, const Real *standing, const Real *visits,
                           size_t count)
{
    const Real goal = outlook->ends.by[END_GOAL];
    Real lowest = goal;
    Real margin = 1e-16;
    while (outlook->rate * (1 + margin) * goal < lowest && outlook->rate * margin < 1) {
        const Real scale = outlook->rate * (1 + margin);
        lowest = fmin(lowest, ceiling_at(scale, goal, standing, visits, count));
        margin *= 8;
    }
    return lowest;
}

/* `standing` is the chance of being on each state. Both bounds compare that with where the pawns
 * will spend their throws. Once the two have one shape, each throw only scales it down. */
static Outlook outlook_from(const Solver *solver, const Real *standing)
{
    const size_t count = solver->chain->count;
    Real *visits = g_memdup2(standing, count * sizeof *standing);
    solver_visits(solver, visits);
    Real in_play = 0;
    Real throws_left = 0;
    for (size_t state = 0; state < count; state++) {
        in_play += standing[state];
        throws_left += visits[state];
    }
    Outlook outlook = {.ends = chain_ends(solver->chain, visits),
                       .rate = in_play > 0 ? fmin(1, in_play / throws_left) : 1};
    for (size_t state = 0; state < count; state++) {
        outlook.error += fabs(standing[state] - outlook.rate * visits[state]);
    }
    outlook.ceiling = lowest_ceiling(&outlook, standing, visits, count);
    g_free(visits);
    return outlook;
}

/* Whether the rate, though not steady yet, will be so for all but a vanishing part of the time that
 * the pawns have left. Then the chance of having left by any throw is right to within 10^-6. */
static bool outlook_settles_early(const Solver *solver, const Real *standing)
{
    const size_t count = solver->chain->count;
    const Real rate = outlook_from(solver, standing).rate;
    Real *typical = g_memdup2(standing, count * sizeof *standing);
    solver_visits(solver, typical);
    for (size_t state = 0; state < count; state++) {
        typical[state] *= rate;
    }
    const Outlook later = outlook_from(solver, typical);
    g_free(typical);
    return later.error <= 10 * settled_error && fabs(later.rate - rate) <= 1e-7 * rate;
}

/* Who wins. Pawns never meet, so this follows from how one pawn fares: a player wins in a round if
 * their pawn finishes in it, the earlier players have survived it, and the later ones the round
 * before. A pawn survives while it has neither finished nor entered a loop. */
typedef struct {
    int32_t players;
    Real wins[MAX_PAWNS];
    Real drawn; /* the chance that nobody wins */
} Winners;

/* Adds a round in which a pawn leaves by `ends`, and its chance of survival falls from `before` to
 * `after`. */
static void winners_add_round(Winners *winners, Ends ends, Real before, Real after)
{
    for (int32_t player = 0; player < winners->players; player++) {
        Real others_survive = 1;
        for (int32_t other = 0; other < winners->players; other++) {
            if (other != player) {
                others_survive *= other < player ? after : before;
            }
        }
        winners->wins[player] += ends.by[END_GOAL] * others_survive;
        winners->drawn += ends.by[END_LOOP] * others_survive;
    }
}

/* After k more rounds a pawn survives with chance `safe + fading * stay^k`. The product over the
 * other players is a polynomial in stay^k, and each of its terms sums as a geometric series. */
static Real others_outlast(const Winners *winners, int32_t player, Real safe, Real fading,
                           Real stay)
{
    Real terms[MAX_PAWNS] = {1};
    for (int32_t other = 1; other < winners->players; other++) {
        const Real slope = other <= player ? fading * stay : fading;
        for (int32_t power = other; power > 0; power--) {
            terms[power] = terms[power] * safe + terms[power - 1] * slope;
        }
        terms[0] *= safe;
    }
    Real sum = 0;
    Real divisor = 0; /* (1 - stay^(power + 1)) / (1 - stay), without the subtractions */
    for (int32_t power = 0; power < winners->players; power++) {
        divisor = 1 + stay * divisor;
        sum += terms[power] / divisor;
    }
    return sum;
}

/* Adds all later rounds, at the outlook's steady rate. `trapped` is the chance so far. */
static void winners_add_tail(Winners *winners, const Outlook *outlook, Real trapped)
{
    const Real *ends = outlook->ends.by;
    const Real safe = trapped + ends[END_TRAP];
    Real all_trapped = 1;
    for (int32_t player = 0; player < winners->players; player++) {
        const Real share = others_outlast(winners, player, safe, ends[END_GOAL] + ends[END_LOOP],
                                          1 - outlook->rate);
        winners->wins[player] += ends[END_GOAL] * share;
        winners->drawn += ends[END_LOOP] * share;
        all_trapped *= safe;
    }
    winners->drawn += all_trapped;
}

typedef struct {
    const Solver *solver;
    Odds *odds;
    Real *standing; /* the chance of being on each state */
    Real *spare;
    Real surviving;
    Real trapped;
    size_t mode; /* so far; 0 until a game can finish */
    Real peak;   /* its chance */
    Winners winners;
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
    winners_add_round(&sweep->winners, ends, sweep->surviving, surviving);
    sweep->surviving = surviving;

    Lengths *lengths = &sweep->odds->lengths;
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
    return is_settled(sweep) || sweep->winners.players == 1 ||
           2 * outlook->error * MAX_PAWNS <= win_error ||
           (outlook->ends.by[END_LOOP] == 0 && ties * MAX_PAWNS <= win_error);
}

static bool sweep_run(Sweep *sweep, Progress *progress)
{
    const size_t states = sweep->solver->chain->count;
    const size_t limit = MIN(MAX_STATE_THROWS / states, MAX_THROWS);
    Lengths *lengths = &sweep->odds->lengths;
    do {
        const size_t next_look = MIN(limit, lengths->count + FIRST_STRIDE + lengths->count / 4);
        lengths->chances = g_renew(Real, lengths->chances, next_look);
        while (lengths->count < next_look) {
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

/* The first length by which games have finished with `chance`, less at most `slack`.
 * It is 0 if that is out of reach. */
static Real lengths_quantile(const Lengths *lengths, Real chance, Real slack)
{
    Real missing = chance;
    for (size_t i = 0; i < lengths->count; i++) {
        missing -= lengths->chances[i];
        if (missing <= slack) {
            return (Real)i + 1;
        }
    }
    if (lengths->tail_rate == 0 || missing >= lengths->tail) {
        return 0;
    }
    const Real throws = log1p(-(missing - slack) / lengths->tail) / log1p(-lengths->tail_rate);
    return (Real)lengths->count + fmax(1, ceil(throws));
}

static Quantity known_if(bool is_known, Real value)
{
    return is_known ? quantity_of(value) : (Quantity){.kind = QUANTITY_OUT_OF_REACH};
}

static Quantity median_of(const Odds *odds)
{
    /* When just half of all games finish, there is a median only if they finish by some throw. */
    const Real surplus = odds->finish_chance - 0.5;
    if (surplus < -rounding || (surplus <= rounding && odds->lengths.tail > 0)) {
        return (Quantity){.kind = QUANTITY_NONE};
    }
    const Real median = lengths_quantile(&odds->lengths, 0.5, rounding);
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

    winners_add_tail(&sweep->winners, &sweep->outlook, sweep->trapped);
    Real all = sweep->winners.drawn;
    for (int32_t player = 0; player < odds->player_count; player++) {
        all += sweep->winners.wins[player];
    }
    for (int32_t player = 0; player < odds->player_count; player++) {
        odds->wins[player] = known_if(knows_wins(sweep), sweep->winners.wins[player] / all);
    }
    const bool can_loop = sweep->outlook.ends.by[END_LOOP] > 0;
    odds->no_winner = known_if(knows_wins(sweep) || !can_loop, sweep->winners.drawn / all);
}

static void set_all_wins(Odds *odds, Real chance)
{
    for (int32_t player = 0; player < odds->player_count; player++) {
        odds->wins[player] = quantity_of(chance);
    }
}

bool find_lengths(Odds *odds, const Solver *solver, Progress *progress)
{
    if (odds->shortest == NULL) {
        set_all_wins(odds, 0);
        odds->no_winner = quantity_of(1);
        return true;
    }
    if (odds->finished_mean.kind != QUANTITY_KNOWN) {
        set_all_wins(odds, NAN);
        odds->median = odds->mode = odds->no_winner = quantity_of(NAN);
        return true;
    }
    Sweep sweep = {
        .solver = solver,
        .odds = odds,
        .standing = g_new0(Real, solver->chain->count),
        .spare = g_new0(Real, solver->chain->count),
        .surviving = 1,
        .winners = {.players = odds->player_count},
    };
    sweep.standing[0] = 1;
    const bool is_done = sweep_run(&sweep, progress);
    if (is_done) {
        conclude(&sweep);
    }
    g_free(sweep.standing);
    g_free(sweep.spare);
    return is_done;
}

/* ---- The chart ---- */

/* The share of finished games that a chart shows. */
static const Real shown_share = 0.99;
static const Real fair_share = 0.1;

/* The share of the tail that is gone after `throws` of it. */
static Real tail_gone(const Lengths *lengths, Real throws)
{
    return throws > 0 ? -expm1(throws * log1p(-lengths->tail_rate)) : 0;
}

/* The chance of a length from `first` up to, but not including, `end`. */
static Real chance_between(const Lengths *lengths, Real first, Real end)
{
    const Real tail_start = (Real)lengths->count + 1;
    const size_t listed_end = (size_t)fmin(end, tail_start);
    Real sum = 0;
    for (size_t length = (size_t)fmin(first, tail_start); length < listed_end; length++) {
        sum += lengths->chances[length - 1];
    }
    const Real gone = tail_gone(lengths, end - tail_start) - tail_gone(lengths, first - tail_start);
    return sum + lengths->tail * gone;
}

/* The least of 1, 2, 5, 10, 20… that is at least `least`. */
static Real round_width(Real least)
{
    const Real power = least <= 1 ? 1 : pow(10, floor(log10(least)));
    if (least <= 2 * power) {
        return least <= power ? power : 2 * power;
    }
    return least <= 5 * power ? 5 * power : 10 * power;
}

/* Without a tail, the listed lengths make a chart if they hold a fair part of the games. */
static Real last_shown(const Odds *odds)
{
    const Lengths *lengths = &odds->lengths;
    const Real last = lengths_quantile(lengths, shown_share * odds->finish_chance, 0);
    if (last > 0 || lengths->tail >= (1 - fair_share) * odds->finish_chance) {
        return last;
    }
    return (Real)lengths->count;
}

Chart odds_chart(const Odds *odds, size_t max_bars)
{
    const Lengths *lengths = &odds->lengths;
    Chart chart = {.first = 1, .width = 1};
    const Real last = last_shown(odds);
    if (last == 0) {
        return chart;
    }
    /* Bars start just after a multiple of their width, which can take one more of them. */
    const Real tail_start = (Real)lengths->count + 1;
    const Real shortest = (Real)odds->shortest_count;
    const size_t bars = MIN(max_bars, MAX_CHART_BARS);
    chart.width = round_width((last - shortest) / (Real)(bars - 1));
    chart.first = floor((shortest - 1) / chart.width) * chart.width + 1;
    chart.count = (size_t)fmin((Real)bars, floor((last - chart.first) / chart.width) + 1);
    if (lengths->tail_rate == 0 && chart.first + (Real)chart.count * chart.width > tail_start) {
        chart.count--; /* part of the last bar is not known */
    }

    for (size_t bar = 0; bar < chart.count; bar++) {
        const Real first = chart.first + (Real)bar * chart.width;
        chart.chances[bar] = chance_between(lengths, first, first + chart.width);
        chart.tallest = fmax(chart.tallest, chart.chances[bar]);
    }
    const Real end = chart.first + (Real)chart.count * chart.width;
    chart.beyond = chance_between(lengths, fmin(end, tail_start), tail_start) +
                   lengths->tail * (1 - tail_gone(lengths, end - tail_start));
    return chart;
}
