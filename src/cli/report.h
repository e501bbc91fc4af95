/* Takes results one by one, and reports them in the forms that the command line asks for. */
#pragma once

#include "junit.h"
#include "survey.h"

typedef struct {
    const Invocation *invocation;
    Console *console;
    Tally tally;
    Buffer json_text; /* held back, so that on a terminal no message lands inside its one line */
    Json json;
    Junit junit;
    bool has_empty_path;
} Report;

void report_init(Report *report, const Invocation *invocation, Console *console);
void report_free(Report *report);

/* The named case gives the result its name, title, puzzle and notes. A path without cases fails the
 * whole run, whatever the result, lest a mistake in it pass for success. */
void report_add(Report *report, const NamedCase *named, CaseResult result);

/* Prints the summary, saves the JUnit file and returns what the results come to. */
ExitCode report_finish(Report *report, size_t passed_over);
