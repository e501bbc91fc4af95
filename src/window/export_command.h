/* serpentine export. It opens no window, but it draws, so it belongs to this executable. */
#pragma once

#include "serpentine/cli/invocation.h"

ExitCode export_command_run(const Invocation *invocation);
