/* Clocks, and the statistics of what they measure. Times are in seconds. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MOST_SAMPLES = 4096 };

typedef struct {
    double values[MOST_SAMPLES];
    size_t count;
} Samples;

/* Ends the benchmark with an error unless what it expects holds. */
static inline void require(bool holds, const char *expectation)
{
    if (!holds) {
        fprintf(stderr, "error: the benchmark expected %s\n", expectation);
        exit(EXIT_FAILURE);
    }
}

double clock_seconds(clockid_t clock);
void sleep_for(double seconds);

/* The time of day, or with BENCH_CLOCK=cpu the processor time of this process and its children,
 * which other work on the machine disturbs far less. */
double stopwatch(void);

/* The most that this process has had resident. */
double peak_megabytes(void);

void samples_add(Samples *samples, double value);

/* The least value that this share of the samples does not exceed. It sorts them. */
double samples_quantile(Samples *samples, double share);

typedef struct {
    void (*run)(void *context);
    void *context;
} Work;

/* Three medians. The ratio is that of each round's work to the same round's baseline. */
typedef struct {
    double work;
    double baseline;
    double ratio;
} Duel;

/* Runs both once to warm the caches, and then in turns. */
Duel duel(Work work, Work baseline, int rounds);
