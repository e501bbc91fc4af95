/* The `serpentine` command, for any set of puzzles. */
#pragma once

#include "serpentine/cli/invocation.h"

ExitCode cli_main(int argc, char *const *argv, const Registry *registry);
