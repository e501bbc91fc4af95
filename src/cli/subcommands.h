/* The one table of subcommands, which the parser, the help and the dispatch read. */
#pragma once

#include "console.h"
#include "serpentine/cli/invocation.h"

typedef struct {
    const char *name;     /* NULL for the window */
    const char *operands; /* "[FILE]" */
    size_t min_paths;
    size_t max_paths;
    bool takes_puzzle; /* its first operand is a puzzle's id, not a path */
    const char *summary;
    const char *description; /* whole lines */
    const char *examples;    /* whole lines */
    ExitCode (*execute)(const Invocation *invocation, Console *console);
} Subcommand;

extern const Subcommand subcommand_table[SUBCOMMAND_COUNT];

/* "serpentine run" */
Phrase subcommand_call(SubcommandId id);

ExitCode run_execute(const Invocation *invocation, Console *console);
ExitCode verify_execute(const Invocation *invocation, Console *console);
ExitCode stress_execute(const Invocation *invocation, Console *console);
ExitCode grade_execute(const Invocation *invocation, Console *console);
ExitCode gen_execute(const Invocation *invocation, Console *console);
ExitCode analyze_execute(const Invocation *invocation, Console *console);
ExitCode puzzles_execute(const Invocation *invocation, Console *console);

/* Says why a runner has stopped, if it has. Returns EXIT_DONE for one that is still ready. */
ExitCode tell_runner_state(const Runner *runner, Console *console);

/* Runs the window as a child, with `arguments` as its argv, until it closes. Returns false if it
 * cannot start, or if the system failed it. */
bool run_gui(char *const *arguments, Console *console);
