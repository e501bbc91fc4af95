/* Starts a program in a Job object, which holds all that the program starts in turn. */
#pragma once

#include "win32.h"

enum { STREAM_COUNT = 3 };

typedef struct {
    char *const *arguments;
    const char *folder;       /* NULL for our own */
    char *const *environment; /* NULL for our own */
    HANDLE streams[STREAM_COUNT];
    DWORD flags; /* CreateProcess's */
} LaunchSetup;

typedef struct {
    HANDLE job; /* closing it ends every process in it, as does our own end, by any means */
    HANDLE process;
} Launched;

/* Returns 0 or an errno. The program inherits the streams, and no other handle. */
int launch_in_job(const LaunchSetup *setup, Launched *launched);

void launched_close(Launched *launched);
