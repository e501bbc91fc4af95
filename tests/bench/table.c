#include "table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int table_run(const Benchmark *rows, size_t count, int argc, char **argv)
{
    for (size_t i = 0; i < count && argc == 2; i++) {
        if (strcmp(rows[i].name, argv[1]) == 0) {
            rows[i].measure();
            return EXIT_SUCCESS;
        }
    }
    fprintf(stderr, "error: expected the name of a row; see scripts/bench\n");
    return EXIT_FAILURE;
}

static void end_row(bool is_met)
{
    printf(" | %s |\n", is_met ? "yes" : "**no**");
    fflush(stdout);
}

static void begin_timed_row(const char *work, const char *baseline, Duel times)
{
    printf("| %s | %.2f ms | %s: %.2f ms | ", work, times.work * 1e3, baseline,
           times.baseline * 1e3);
}

void table_add_times(const char *work, const char *baseline, Duel times, double most)
{
    begin_timed_row(work, baseline, times);
    printf("%.2f× | ≤ %g×", times.ratio, most);
    end_row(times.ratio <= most);
}

void table_add_speedup(const char *work, const char *baseline, Duel times, double least)
{
    begin_timed_row(work, baseline, times);
    printf("%.2f× faster | ≥ %g×", 1 / times.ratio, least);
    end_row(1 / times.ratio >= least);
}

void table_add_memories(const char *work, const char *baseline, Duel megabytes, double most)
{
    printf("| %s | %.1f MB | %s: %.1f MB | %.2f× | ≤ %g×", work, megabytes.work, baseline,
           megabytes.baseline, megabytes.ratio, most);
    end_row(megabytes.ratio <= most);
}

void table_add_amount(const char *work, double amount, const char *unit, double most)
{
    printf("| %s | %.3g %s | | | ≤ %g %s", work, amount, unit, most, unit);
    end_row(amount <= most);
}
