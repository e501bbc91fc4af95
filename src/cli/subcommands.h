/* The one table of subcommands, which the parser, the help and the dispatch read. */
#pragma once

#include "console.h"
#include "serpentine/cli/invocation.h"

typedef struct {
    const char *name;     /* NULL for the window */
    const char *operands; /* "[FILE]" */
    size_t min_paths;
    size_t max_paths;
    bool takes_puzzle; /* its one operand is a puzzle's id, not a path */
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
ExitCode gen_execute(const Invocation *invocation, Console *console);
ExitCode analyze_execute(const Invocation *invocation, Console *console);

/* Becomes `serpentine-gui` with the same arguments. Returns only if that cannot start. */
ExitCode hand_over_to_gui(const Invocation *invocation, Console *console);
