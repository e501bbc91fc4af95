/* The one table of subcommands, which the parser, the help and the dispatch read. */
#pragma once

#include "serpentine/cli/invocation.h"

typedef struct {
    const char *name;     /* NULL for the window */
    const char *operands; /* "[FILE]" */
    size_t min_paths;
    size_t max_paths;
    const char *summary;
    const char *description; /* whole lines */
    const char *examples;    /* whole lines */
} Subcommand;

extern const Subcommand subcommand_table[SUBCOMMAND_COUNT];

/* "serpentine run" */
Phrase subcommand_call(SubcommandId id);
