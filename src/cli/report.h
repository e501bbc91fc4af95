/* Takes results one by one, and reports them in the forms that the command line asks for. */
#pragma once

#include "console.h"
#include "junit.h"
#include "serpentine/cli/invocation.h"

typedef struct {
    const Invocation *invocation;
    Console *console;
    Tally tally;
    Buffer json_text; /* held back, so that on a terminal no message lands inside its one line */
    Json json;
    Junit junit;
    bool has_empty_path;
} Report;

void report_open(Report *report, const Invocation *invocation, Console *console);
void report_add(Report *report, const CaseResult *result);

/* A path without cases fails the whole run, lest a mistake in it pass for success. */
void report_empty_path(Report *report, const char *path);

/* Prints the summary, saves the JUnit file and returns what the results come to. */
ExitCode report_close(Report *report);
