/* Reading, messages and Ctrl+C for a subcommand that is carried out in another executable. */
#pragma once

#include "serpentine/cli/invocation.h"
#include "serpentine/core/progress.h"

/* `progress` is cancelled by Ctrl+C. What is added to `out` goes to standard output. */
typedef ExitCode CaseWork(const void *context, const Case *loaded, Progress *progress, Buffer *out);

/* Does `work` on the case of the invocation's file that --case picks, or else on its first. A case
 * that loops is playable, so its loop is only a note. */
ExitCode one_case_run(const Invocation *invocation, CaseWork *work, const void *context);
