/* Lets Ctrl+C, SIGTERM, SIGHUP and SIGQUIT cancel work, so that it can end the programs that it
 * has started. Those have process groups of their own, which the terminal's signals miss. */
#pragma once

#include "serpentine/core/progress.h"

/* Returns the Progress that those signals cancel from now on. */
Progress *interrupt_watch(void);

/* Stops watching. If a signal came, the process now dies of it, so flush any output first. */
void interrupt_release(void);
