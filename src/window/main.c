/* serpentine-gui: the half of the program that draws. `serpentine` hands over to it. */
#include "serpentine/cli/cli.h"
#include "serpentine/puzzles/registry.h"
#include "window.h"

int main(int argc, char **argv)
{
    Invocation invocation;
    Diagnostic error;
    const bool is_ours = invocation_parse(&invocation, argc, argv, &builtin_puzzles, &error) &&
                         !invocation.help && !invocation.version &&
                         invocation.subcommand == SUBCOMMAND_WINDOW;
    const ExitCode code =
        is_ours ? window_run(&invocation) : cli_main(argc, argv, &builtin_puzzles);
    invocation_free(&invocation);
    return (int)code;
}
