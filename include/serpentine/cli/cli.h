/* The `serpentine` command, for any set of puzzles. */
#pragma once

#include "serpentine/cli/invocation.h"
#include "serpentine/core/progress.h"

/* Has a failed write or a lack of memory reported, instead of ending the process with a signal.
 * Every main calls this first. */
void cli_prepare_process(void);

ExitCode cli_main(int argc, char *const *argv, const Registry *registry);

/* `progress` is cancelled by Ctrl+C. What is added to `out` goes to standard output. */
typedef ExitCode CaseWork(const void *context, const Case *loaded, Progress *progress,
                          GString *out);

/* For a subcommand of the other executable: does `work` on the case of the invocation's file that
 * --case picks, or else on its first. A case that loops is playable, so its loop is only a note. */
ExitCode cli_with_one_case(const Invocation *invocation, CaseWork *work, const void *context);
