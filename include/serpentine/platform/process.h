/* Runs other programs as a judge does: input from a file, a large stack, and both outputs kept.
 * A process ends together with all that it started, at the latest when ours ends, by any means.
 *
 * It starts no thread and installs no signal handler, so any thread may use a set of its own. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { CHILD_STACK_MIB = 256 };

typedef struct {
    char *const *arguments;   /* ends in NULL; the first is looked for on PATH */
    const char *folder;       /* where it runs; NULL for our own */
    char *const *environment; /* NULL for our own */
    const GString *input;
    size_t error_bytes;  /* how much to keep of its standard error, half at each end */
    size_t output_bytes; /* at least how much of its standard output, in that way; 0 for all */
    int64_t file_bytes;  /* the size at which the system stops a file, where it can; 0 for none */
} ChildSetup;

typedef struct {
    GString *output;
    GString *errors;
    int exit_status; /* 0 if it died of a signal */
    int signal;
    int64_t peak_bytes;   /* the most that it was seen to hold in memory; 0 if that is not known */
    bool has_filled_file; /* it died of `file_bytes` */
} ChildResult;

/* Processes that are waited for together. */
typedef struct ChildSet ChildSet;
typedef struct Child Child;

ChildSet *child_set_new(void);

/* Ends the processes that are left. */
void child_set_free(ChildSet *set);

/* Collects what the processes print. Returns when one has printed or exited, or time is up. */
void child_set_wait(ChildSet *set, double seconds);

/* Returns NULL, with an errno value in `failure`, if it does not start. EILSEQ stands for a batch
 * file with a name or an argument that Windows's shell would reinterpret. */
Child *child_start(ChildSet *set, const ChildSetup *setup, int *failure);

/* These two are as of the last wait. */
bool child_has_exited(const Child *child);
size_t child_output_length(const Child *child);

/* The processor time so far, with that of all it started; negative if the system does not tell.
 * Too slow to ask after every run. */
double child_cpu_seconds(const Child *child);

/* The resident memory of it and all it started, or 0 if the system does not tell. As slow. */
int64_t child_resident_bytes(const Child *child);

typedef enum { INTERRUPT_NEVER, INTERRUPT_AS_CTRL_C, INTERRUPT_AS_ABORT } Interruption;

/* Sends it a signal, and returns how many bytes of its standard error came before that; or SIZE_MAX
 * where the system has no signals. */
size_t child_interrupt(Child *child, Interruption how);

/* Ends and frees the process. The caller frees the result. */
ChildResult child_end(ChildSet *set, Child *child);
void child_result_free(ChildResult *result);

/* For a file that a process wrote: gives it the line ends that its outputs come with, LF. */
void child_mend_line_ends(GString *text);

/* Call it on a program that was just compiled. Windows takes the size of the stack from the
 * program's file, so this writes it there. */
void child_prepare_stack(const char *path);

/* How a process that failed has ended, for g_free: "signal SIGSEGV (invalid memory access)". */
char *child_describe_ending(int exit_status, int signal);

/* How many processors we may keep busy, within a container's quota; at least 1. */
size_t processor_count(void);
