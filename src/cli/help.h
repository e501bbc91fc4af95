/* --help, written from the tables of subcommands, options and puzzles. */
#pragma once

#include "serpentine/cli/invocation.h"

/* The window's help is that of the whole program. */
void help_write(SubcommandId id, const Registry *registry, Buffer *out);
