/* Reads a board's figures off its solved chain: the visits, the troubles and the moments. `visits`
 * is always the expected number of throws from each state. */
#include "lengths.h"
#include "serpentine/core/puzzle.h"

#include <string.h>
#include <tgmath.h>

enum { NAMED_RUNS = 5 };

/* However rare the trouble, the chance of finishing must not round to 1, even as a double. */
static const Real almost_certain = 1 - DBL_EPSILON / 2;

/* Up to this many throws, the difference between two states' means keeps a double's digits. */
static const Real modest_mean = 1e6;

/* The expected throws from each state. If they pass the range of a Real, either way, all are NaN,
 * which puts out of reach whatever follows from them. A wide Real holds those of any board. */
static Real *visits_from_start(const Solver *solver)
{
    const size_t count = solver->chain->count;
    Real *visits = g_new0(Real, count);
    visits[0] = 1;
    solver_visits(solver, visits);
    bool is_in_range = true;
    for (size_t state = 0; state < count; state++) {
        /* A pawn stops counting as it enters a trap, so the states deeper in have no visits. */
        const bool is_in_trap = solver->chain->throws[state * solver->chain->faces].end == END_TRAP;
        is_in_range = is_in_range && (visits[state] > LEAST_CHANCE || is_in_trap) &&
                      visits[state] < 1 / LEAST_CHANCE;
    }
    for (size_t state = 0; state < count && !is_in_range; state++) {
        visits[state] = NAN;
    }
    return visits;
}

/* An endless count stays so, even beside one that is out of reach. */
static void add_to(Real *count, Real times)
{
    *count = isinf(*count) || isinf(times) ? INFINITY : *count + times;
}

static void add_times(Odds *odds, Cell cell, Real visits, Real taken)
{
    if (cell >= 0 && (size_t)cell < odds->cell_count) {
        add_to(&odds->cells[cell].visits.value, visits);
        add_to(&odds->cells[cell].taken.value, taken);
    }
}

static void follow_jumps(Odds *odds, const Routes *routes, Cell cell, Real times)
{
    for (int32_t hops = routes_from(routes, cell).hops; hops > 0; hops--) {
        const Route route = routes_from(routes, cell);
        if (route.loops && route.rest == cell) {
            times = INFINITY;
        }
        add_times(odds, cell, 0, times);
        cell = route.next;
        add_times(odds, cell, times, 0);
    }
}

static bool stands_still(const Step *step)
{
    return step->forward == 0 && step->landed == step->from;
}

static Quantity unless_endless(Real times)
{
    return isinf(times) ? (Quantity){.kind = QUANTITY_NONE} : quantity_of(times);
}

/* Turns the throws from each state into arrivals on each cell. Endless counts are carried as
 * infinity, which survives every sum. */
static void find_cell_odds(Odds *odds, const Chain *chain, const Real *visits)
{
    const Scenario *scenario = chain->game.scenario;
    odds->cell_count = board_span(&scenario->board);
    odds->cells = g_new0(CellOdds, odds->cell_count);
    Real *jumps_begun = g_new0(Real, odds->cell_count);

    add_times(odds, scenario->start, 1, 0);
    for (size_t i = 0; i < chain->count * chain->faces; i++) {
        const Throw *throw = &chain->throws[i];
        const Real times =
            throw->end == END_TRAP ? INFINITY : visits[i / chain->faces] / (Real)chain->faces;
        add_times(odds, throw->step.landed, stands_still(&throw->step) ? 0 : times, 0);
        if (throw->step.jumped) {
            add_to(&jumps_begun[throw->step.landed], times);
        }
    }
    for (Cell cell = 0; cell <= scenario->board.last; cell++) {
        if (jumps_begun[cell] != 0) {
            follow_jumps(odds, &chain->game.routes, cell, jumps_begun[cell]);
        }
    }
    for (Cell cell = 0; cell <= scenario->board.last; cell++) {
        CellOdds *own = &odds->cells[cell];
        own->visits = unless_endless(own->visits.value);
        own->taken = unless_endless(own->taken.value);
        own->jump = routes_from(&chain->game.routes, cell).next;
    }
    g_free(jumps_begun);
}

static void add_cell(Trouble *trouble, Cell cell)
{
    trouble->cells = g_renew(Cell, trouble->cells, trouble->cell_count + 1);
    trouble->cells[trouble->cell_count++] = cell;
}

/* Adds "3, 7 to 12 and 40 more". */
static void add_cell_list(const Trouble *trouble, const Scenario *scenario, GString *out)
{
    const Cell *cells = trouble->cells;
    size_t first = 0;
    for (int runs = 0; runs < NAMED_RUNS && first < trouble->cell_count; runs++) {
        size_t last = first;
        while (last + 1 < trouble->cell_count && cells[last + 1] == cells[last] + 1) {
            last++;
        }
        g_string_append_printf(out, "%s%s", runs > 0 ? ", " : "",
                               scenario_cell_name(scenario, cells[first]).text);
        if (last > first) {
            g_string_append_printf(out, " to %s", scenario_cell_name(scenario, cells[last]).text);
        }
        first = last + 1;
    }
    if (first < trouble->cell_count) {
        g_string_append_printf(out, " and %s more",
                               grouped((int64_t)(trouble->cell_count - first)).text);
    }
}

static void describe(Trouble *trouble, const Scenario *scenario, const char *fate)
{
    if (trouble->cell_count == 0) {
        return;
    }
    g_autoptr(GString) cells = g_string_new(NULL);
    add_cell_list(trouble, scenario, cells);
    format_into(trouble->sentence, sizeof trouble->sentence, "In %s of games the pawn %s %s %s.",
                isnan(trouble->chance) ? "a part" : chance_text(trouble->chance).text, fate,
                trouble->cell_count == 1 ? "cell" : "cells", cells->str);
}

static void describe_no_finish(Trouble *trouble, const Chain *chain)
{
    Cell furthest = 0;
    for (size_t state = 0; state < chain->count; state++) {
        const Cell cell = chain_throws(chain, state)->step.from;
        furthest = MAX(furthest, cell);
    }
    add_cell(trouble, furthest);
    trouble->chance = 1;
    format_into(trouble->sentence, sizeof trouble->sentence,
                "The board cannot be finished: no pawn comes to rest beyond cell %s.",
                scenario_cell_name(chain->game.scenario, furthest).text);
}

static Real chance_of(Ends ends, End end, bool is_possible, bool has_rivals)
{
    if (!is_possible || !has_rivals) {
        return is_possible ? 1 : 0;
    }
    return ends.by[end] / (ends.by[END_GOAL] + ends.by[END_TRAP] + ends.by[END_LOOP]);
}

/* Names what keeps a pawn from finishing, and the cells at fault. */
static void find_troubles(Odds *odds, const Chain *chain, Ends ends)
{
    const Scenario *scenario = chain->game.scenario;
    Trouble *trap = &odds->troubles[TROUBLE_TRAP];
    Trouble *loop = &odds->troubles[TROUBLE_LOOP];
    for (Cell cell = 0; cell <= scenario->board.last; cell++) {
        if (odds->cells[cell].visits.kind == QUANTITY_NONE) {
            add_cell(routes_from(&chain->game.routes, cell).loops ? loop : trap, cell);
        }
    }
    const bool can_finish = odds->shortest != NULL;
    const bool can_trap = trap->cell_count > 0;
    const bool can_loop = loop->cell_count > 0;
    odds->finish_chance = chance_of(ends, END_GOAL, can_finish, can_trap || can_loop);
    trap->chance = chance_of(ends, END_TRAP, can_trap, can_finish || can_loop);
    loop->chance = chance_of(ends, END_LOOP, can_loop, can_finish || can_trap);
    if (!odds_always_finish(odds) && odds->finish_chance > almost_certain) {
        odds->finish_chance = almost_certain;
    }
    describe(trap, scenario, "is trapped for ever on");
    describe(loop, scenario, "enters an endless loop of jumps on");
    if (odds->shortest == NULL) {
        describe_no_finish(&odds->troubles[TROUBLE_NO_FINISH], chain);
    }
}

/* Each throw changes the expected length of the whole game by some surprise, and the variance is
 * the sum of their squares. So it is right even when it is tiny beside the mean. */
static Real variance_by_surprises(const Chain *chain, const Real *visits, const Real *means)
{
    Real sum = 0;
    for (size_t i = 0; i < chain->count * chain->faces; i++) {
        const Throw *throw = &chain->throws[i];
        const size_t state = i / chain->faces;
        const Real surprise = 1 + (throw->end == END_NONE ? means[throw->to] : 0) - means[state];
        const bool is_rounding = fabs(surprise) < DBL_EPSILON * means[state];
        sum += is_rounding ? 0 : visits[state] * surprise * surprise;
    }
    return sum / (Real)chain->faces;
}

/* A long game on n states has a variance of about mean² / n or more, so little cancels here. It is
 * counted in a large power of two, which loses nothing and keeps the squares within range. */
static Real deviation_by_squares(const Chain *chain, const Real *visits, const Real *means)
{
    const Real unit = exp2(logb(means[0]));
    Real mean_square = 0;
    for (size_t state = 0; state < chain->count; state++) {
        mean_square += visits[state] / unit * ((2 * means[state] - 1) / unit);
    }
    const Real variance = mean_square - means[0] / unit * (means[0] / unit);
    return variance < 0 ? 0 : unit * sqrt(variance);
}

static void find_mean_and_deviation(Odds *odds, const Solver *solver, const Real *visits)
{
    const Chain *chain = solver->chain;
    Real *means = g_new0(Real, chain->count);
    for (size_t state = 0; state < chain->count; state++) {
        means[state] = 1;
    }
    solver_costs(solver, means);
    Real longest = 0;
    for (size_t state = 0; state < chain->count; state++) {
        longest = fmax(longest, means[state]);
    }
    odds->mean = quantity_of(means[0]);
    odds->deviation =
        quantity_of(longest <= modest_mean ? sqrt(variance_by_surprises(chain, visits, means))
                                           : deviation_by_squares(chain, visits, means));
    g_free(means);
}

/* Restarting a pawn at each of its throws counts a finished game once for every throw in it. */
static Quantity mean_of_finished(const Odds *odds, const Solver *solver, const Real *visits)
{
    Real *restarts = g_memdup2(visits, solver->chain->count * sizeof *visits);
    solver_visits(solver, restarts);
    const Real throws = chain_ends(solver->chain, restarts).by[END_GOAL];
    g_free(restarts);
    return quantity_of(throws / odds->finish_chance);
}

static void find_moments(Odds *odds, const Solver *solver, const Real *visits)
{
    if (odds_always_finish(odds) && isnan(visits[0])) {
        odds->mean = odds->deviation = odds->finished_mean = quantity_of(NAN);
    } else if (odds_always_finish(odds)) {
        find_mean_and_deviation(odds, solver, visits);
        odds->finished_mean = odds->mean;
    } else if (odds->shortest != NULL) {
        odds->finished_mean = mean_of_finished(odds, solver, visits);
    }
}

bool odds_can_analyse(const Scenario *scenario, Diagnostic *refusal)
{
    const Puzzle *puzzle = scenario->puzzle;
    if (!puzzle_uses_die(puzzle)) {
        return diagnostic_set(refusal, NOWHERE,
                              "the %s puzzle has no odds, because it is not played with a die",
                              puzzle->id);
    }
    const int64_t cells = (int64_t)scenario->board.last - scenario->board.first + 1;
    if (cells > MAX_ODDS_CELLS) {
        return diagnostic_set(refusal, NOWHERE,
                              "odds are worked out for boards of up to %s cells, but this has %s",
                              grouped(MAX_ODDS_CELLS).text, grouped(cells).text);
    }
    return true;
}

static bool fill(Odds *odds, const Solver *solver, Progress *progress)
{
    const Chain *chain = solver->chain;
    odds->player_count = chain->game.scenario->pawn_count;
    odds->shortest = chain_shortest_game(chain);
    odds->shortest_count = odds->shortest == NULL ? 0 : strlen(odds->shortest);

    Real *visits = visits_from_start(solver);
    find_cell_odds(odds, chain, visits);
    find_troubles(odds, chain, chain_ends(chain, visits));
    find_moments(odds, solver, visits);
    g_free(visits);
    return find_lengths(odds, solver, progress);
}

bool odds_init(Odds *odds, const Scenario *scenario, Progress *progress)
{
    *odds = (Odds){0};
    Chain chain;
    chain_init(&chain, scenario);
    Solver solver;
    const bool is_done =
        solver_init(&solver, &chain, progress, 2 * chain.count) && fill(odds, &solver, progress);
    solver_free(&solver);
    chain_free(&chain);
    if (is_done) {
        progress_set(progress, 1, 1);
    } else {
        odds_free(odds);
    }
    return is_done;
}

void odds_free(Odds *odds)
{
    for (TroubleKind kind = 0; kind < TROUBLE_COUNT; kind++) {
        g_free(odds->troubles[kind].cells);
    }
    g_free(odds->cells);
    g_free(odds->shortest);
    g_free(odds->lengths.chances);
    *odds = (Odds){0};
}

void odds_set_shortest_game(const Odds *odds, Scenario *scenario)
{
    /* Where the solver chooses the throws, its game is the shortest already. */
    if (scenario->puzzle->moves.chosen) {
        return;
    }
    scenario_remove_moves(scenario, 0, scenario->move_count);
    for (size_t i = 0; i < odds->shortest_count; i++) {
        const int32_t throwers = i + 1 < odds->shortest_count ? scenario->pawn_count : 1;
        for (int32_t pawn = 0; pawn < throwers; pawn++) {
            scenario_add_move(scenario, odds->shortest[i], 0);
        }
    }
}

/* ---- Figures as people read them ---- */

Quantity quantity_of(Real value)
{
    return isfinite(value) ? (Quantity){.kind = QUANTITY_KNOWN, .value = value}
                           : (Quantity){.kind = QUANTITY_OUT_OF_REACH};
}

Phrase real_text(Real value)
{
    Phrase phrase;
    if (value >= 1e9L || (value > 0 && value < 1e-4L)) {
        format_into(phrase.text, sizeof phrase.text, "%.1Le", (long double)value);
    } else if (value >= 999.995L || value == floor(value)) {
        phrase = grouped(llround(value));
    } else if (value >= 0.1L) {
        format_into(phrase.text, sizeof phrase.text, "%.2Lf", (long double)value);
    } else {
        format_into(phrase.text, sizeof phrase.text, "%.3Lg", (long double)value);
    }
    return phrase;
}

Phrase quantity_text(Quantity quantity)
{
    if (quantity.kind == QUANTITY_KNOWN) {
        return real_text(quantity.value);
    }
    return quantity.kind == QUANTITY_NONE ? (Phrase){"none"} : (Phrase){"out of reach"};
}

Phrase chance_text(Real chance)
{
    if (isnan(chance)) {
        return quantity_text(quantity_of(chance));
    }
    Phrase phrase = {">99.99%"};
    if (chance == 0 || chance == 1) {
        format_into(phrase.text, sizeof phrase.text, "%.0Lf%%", 100.0L * chance);
    } else if (chance < 1e-4L) {
        format_into(phrase.text, sizeof phrase.text, "%.2Lg%%", 100.0L * chance);
    } else if (chance <= 0.9999L) {
        format_into(phrase.text, sizeof phrase.text, "%.2Lf%%", 100.0L * chance);
    }
    return phrase;
}
