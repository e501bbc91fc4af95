/* Starting the programs that are measured. */
#pragma once

#include <sys/types.h>

typedef struct {
    const char *const *arguments; /* ending in NULL */
    const char *input;            /* paths; NULL for /dev/null */
    const char *output;
    const char *errors; /* NULL leaves standard error as it is */
    int exit_code;      /* the one that it must end with */
    double megabytes;   /* the peak of its last run */
} Process;

pid_t process_start(const Process *process);

/* Runs a Process to its end. It has the form of a Work. */
void process_run(void *process);
