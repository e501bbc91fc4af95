/* Starting the programs that are measured. */
#pragma once

#include <sys/types.h>

typedef struct {
    const char *const *arguments; /* ending in NULL */
    const char *input;            /* paths; NULL for /dev/null */
    const char *output;
    double megabytes; /* the peak of its last run */
} Process;

pid_t process_start(const Process *process);

/* Runs a Process to its end, which must be a success. It has the form of a Work. */
void process_run(void *process);
