/* serpentine gen */
#include "subcommands.h"

ExitCode gen_execute(const Invocation *invocation, Console *console)
{
    Diagnostic error;
    diagnose(&error, NOWHERE, "this build has no '%s'",
             subcommand_call(invocation->subcommand).text);
    console_error(console, NULL, &error);
    return EXIT_SYSTEM;
}
