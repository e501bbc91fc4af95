/* The parts of `serpentine stress`. */
#pragma once

#include "console.h"
#include "serpentine/cli/invocation.h"
#include "serpentine/judge/stress.h"

/* stress_text.c: the report for a person, in the order in which it becomes known. */
void stress_add_heading(const StressOptions *options, Buffer *out);
void stress_add_success(const StressOptions *options, const StressResult *result, bool colour,
                        Buffer *out);
void stress_add_failure(const StressResult *result, bool colour, Buffer *out);
void stress_add_findings(const StressResult *result, Buffer *out);

/* stress_json.c: one object, on one line. */
void stress_add_json(const StressOptions *options, const StressResult *result, Buffer *out);

/* stress_open.c: the command that opens a saved failure with the same program and rules. */
void stress_add_opener(const Invocation *invocation, const char *path, Buffer *out);

/* Runs that command to its end, and returns whether the window opened. */
bool stress_open(const Invocation *invocation, const char *path, Console *console);
