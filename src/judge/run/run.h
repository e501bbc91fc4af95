/* One process of the user's program: its folder, the limits that it is held to, and its verdict. */
#pragma once

#include "serpentine/judge/program.h"
#include "serpentine/platform/process.h"

/* The owner fills in the first six. Times are in seconds, on the owner's clock. */
typedef struct {
    const Program *program;
    Limits limits;
    const Job *job;
    ChildSet *children;
    double began;    /* on the case that it is at */
    bool tells_loop; /* if it passes a limit, it is asked where it is */

    Child *child;
    char *folder;      /* its own, or NULL */
    char *answer_path; /* its $OUTPUT_PATH, or NULL */
    int64_t answer_bytes;
    gint64 start_date;  /* as g_get_real_time gives it */
    double due;         /* when its time is next looked at, from `began` */
    double cpu_seconds; /* as of the last such look */
    double weighed;     /* when its memory and its files were last looked at */
    int64_t peak_bytes;
    int64_t file_bytes;
    bool is_over; /* it has passed a limit */
} Run;

/* Whether the run needs a folder of its own. A command gets one only to answer in. */
bool run_needs_folder(const Run *run);

/* Makes that folder within `parent`, and starts the process. Returns 0 or an errno. */
int run_start(Run *run, const char *parent);

/* Whether it has exited, or passed a limit. */
bool run_is_over(Run *run, double now);

/* What it has written to $OUTPUT_PATH so far. */
void run_read_answers(const Run *run, GString *answers);

/* Ends the process, and removes its folder. */
Attempt run_finish(Run *run, double now);
