/* The rows of the benchmark's table, in Markdown. scripts/bench prints its head. */
#pragma once

#include "measure.h"

typedef struct {
    const char *name;
    void (*measure)(void);
} Benchmark;

/* A program's `main`: measures the row that its argument names. */
int table_run(const Benchmark *rows, size_t count, int argc, char **argv);

/* `most` is the target for the ratio. */
void table_add_times(const char *work, const char *baseline, Duel times, double most);
void table_add_speedup(const char *work, const char *baseline, Duel times, double least);
void table_add_memories(const char *work, const char *baseline, Duel megabytes, double most);

/* A figure that has a limit, but no baseline. */
void table_add_amount(const char *work, double amount, const char *unit, double most);
