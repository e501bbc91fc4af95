#include "measure.h"

#include <math.h>
#include <sys/resource.h>

double clock_seconds(clockid_t clock)
{
    struct timespec time;
    require(clock_gettime(clock, &time) == 0, "a clock to read");
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

void sleep_for(double seconds)
{
    if (seconds > 0) {
        g_usleep((gulong)(seconds * G_USEC_PER_SEC));
    }
}

double stopwatch(void)
{
    if (g_strcmp0(g_getenv("BENCH_CLOCK"), "cpu") != 0) {
        return clock_seconds(CLOCK_MONOTONIC);
    }
    struct rusage children;
    getrusage(RUSAGE_CHILDREN, &children);
    return clock_seconds(CLOCK_PROCESS_CPUTIME_ID) +
           (double)(children.ru_utime.tv_sec + children.ru_stime.tv_sec) +
           (double)(children.ru_utime.tv_usec + children.ru_stime.tv_usec) / 1e6;
}

double peak_megabytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss * 1024 / 1e6;
}

void samples_add(Samples *samples, double value)
{
    require(samples->count < MOST_SAMPLES, "room for another sample");
    samples->values[samples->count++] = value;
}

static int compare_values(const void *a, const void *b)
{
    const double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

double samples_quantile(Samples *samples, double share)
{
    require(samples->count > 0, "something to have been measured");
    qsort(samples->values, samples->count, sizeof(double), compare_values);
    return samples->values[(size_t)ceil(share * (double)samples->count) - 1];
}

static double time_of(Work work)
{
    const double start = stopwatch();
    work.run(work.context);
    return stopwatch() - start;
}

Duel duel(Work work, Work baseline, int rounds)
{
    Samples works = {0};
    Samples baselines = {0};
    Samples ratios = {0};
    time_of(work);
    time_of(baseline);
    for (int round = 0; round < rounds; round++) {
        samples_add(&works, time_of(work));
        samples_add(&baselines, time_of(baseline));
        samples_add(&ratios, works.values[round] / baselines.values[round]);
    }
    return (Duel){samples_quantile(&works, 0.5), samples_quantile(&baselines, 0.5),
                  samples_quantile(&ratios, 0.5)};
}
