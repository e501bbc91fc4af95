/* Reads a distribution of lengths: its quantiles, and the bars of a chart. */
#include "parts.h"

#include <math.h>

/* The share of finished games that a chart shows. */
static const Real shown_share = 0.99L;
static const Real fair_share = 0.1L;

Real lengths_quantile(const Lengths *lengths, Real chance, Real slack)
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
    const Real throws = log1pl(-(missing - slack) / lengths->tail) / log1pl(-lengths->tail_rate);
    return (Real)lengths->count + fmaxl(1, ceill(throws));
}

/* The share of the tail that is gone after `throws` of it. */
static Real tail_gone(const Lengths *lengths, Real throws)
{
    return throws > 0 ? -expm1l(throws * log1pl(-lengths->tail_rate)) : 0;
}

/* The chance of a length from `first` up to, but not including, `end`. */
static Real chance_between(const Lengths *lengths, Real first, Real end)
{
    const Real tail_start = (Real)lengths->count + 1;
    const size_t listed_end = (size_t)fminl(end, tail_start);
    Real sum = 0;
    for (size_t length = (size_t)fminl(first, tail_start); length < listed_end; length++) {
        sum += lengths->chances[length - 1];
    }
    const Real gone = tail_gone(lengths, end - tail_start) - tail_gone(lengths, first - tail_start);
    return sum + lengths->tail * gone;
}

/* The least of 1, 2, 5, 10, 20… that is at least `least`. */
static Real round_width(Real least)
{
    const Real power = least <= 1 ? 1 : powl(10, floorl(log10l(least)));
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
    const size_t bars = max_bars < MAX_CHART_BARS ? max_bars : MAX_CHART_BARS;
    chart.width = round_width((last - shortest) / (Real)(bars - 1));
    chart.first = floorl((shortest - 1) / chart.width) * chart.width + 1;
    chart.count = (size_t)fminl((Real)bars, floorl((last - chart.first) / chart.width) + 1);
    if (lengths->tail_rate == 0 && chart.first + (Real)chart.count * chart.width > tail_start) {
        chart.count--; /* part of the last bar is not known */
    }

    for (size_t bar = 0; bar < chart.count; bar++) {
        const Real first = chart.first + (Real)bar * chart.width;
        chart.chances[bar] = chance_between(lengths, first, first + chart.width);
        chart.tallest = fmaxl(chart.tallest, chart.chances[bar]);
    }
    const Real end = chart.first + (Real)chart.count * chart.width;
    chart.beyond = chance_between(lengths, fminl(end, tail_start), tail_start) +
                   lengths->tail * (1 - tail_gone(lengths, end - tail_start));
    return chart;
}
