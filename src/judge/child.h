/* One running process of the user's program, and the pipes to it. Nothing here waits for it. */
#pragma once

#include "serpentine/judge/program.h"

#include <poll.h>
#include <sys/types.h>

typedef enum { WATCH_INPUT, WATCH_OUTPUT, WATCH_ERRORS, WATCH_EXIT, WATCH_COUNT } Watch;

/* What a run left behind. */
typedef struct {
    Buffer output;
    Buffer errors; /* their end only */
    int status;    /* as waitpid gives it */
} Remains;

typedef struct {
    pid_t pid;             /* also the id of its process group */
    int ours[WATCH_COUNT]; /* -1 where closed, or where the system cannot watch for an exit */
    /* We hold its ends of the pipes too, so a write never raises SIGPIPE, and closing wakes nobody.
     */
    int theirs[WATCH_EXIT];
    const Buffer *input;
    size_t sent;
    Remains remains;
} Child;

/* Returns 0, or the errno of the failure. `input` must outlive the child. */
int child_start(Child *child, char *const *arguments, const Buffer *input);

/* Fills in what to poll for. Returns false if an exit would not end the poll. */
bool child_watch(const Child *child, struct pollfd watches[WATCH_COUNT]);

/* Feeds and reads what the poll found ready. Returns whether the process has exited. */
bool child_serve(Child *child, const struct pollfd watches[WATCH_COUNT]);

/* Ends the whole process group. The caller frees the remains. */
Remains child_end(Child *child);

bool remains_overflow(const Remains *remains);
void remains_free(Remains *remains);
