/* The time, for time limits and budgets. */
#pragma once

#include <time.h>

/* It never jumps, and starts from no particular moment. */
static inline double clock_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
