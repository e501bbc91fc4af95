/* Lets Ctrl+C, and the system's other requests to stop, cancel work, so that it can end the
 * programs that it has started. Those run apart from the terminal, whose requests miss them. */
#pragma once

#include <stdatomic.h>

/* From now on such a request sets the flag, which must last until interrupt_release. */
void interrupt_watch(atomic_bool *is_cancelled);

/* Stops watching. If a request came, the process now dies of it, so flush any output first. */
void interrupt_release(void);

/* For a program that handles SIGTERM itself: a hang-up and a quit now arrive as that too. */
void interrupt_forward(void);
