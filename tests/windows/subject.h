/* Working with the program at SUBJECT_PATH, whose orders subject_main.c lists. */
#pragma once

#include "support/folder.h"

#include <stdbool.h>

Path subject_copy(const Path *folder, const char *name);

/* Waits until a subject holds the lock, or until none does. Fails the test after a minute. */
void subject_await_holder(const Path *lock, bool is_held);
