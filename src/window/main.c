/* serpentine-gui: the half of the program that draws. `serpentine` hands over to it. */
#include "export_command.h"
#include "serpentine/cli/cli.h"
#include "serpentine/puzzles/registry.h"
#include "window.h"

int main(int argc, char **argv)
{
    cli_prepare_process();
    Invocation invocation;
    Diagnostic error;
    const bool has_work = invocation_parse(&invocation, argc, argv, &builtin_puzzles, &error) &&
                          !invocation.help && !invocation.version;
    ExitCode code;
    if (has_work && invocation.subcommand == SUBCOMMAND_WINDOW) {
        code = window_run(&invocation);
    } else if (has_work && invocation.subcommand == SUBCOMMAND_EXPORT) {
        code = export_command_run(&invocation);
    } else {
        code = cli_main(argc, argv, &builtin_puzzles);
    }
    invocation_free(&invocation);
    return (int)code;
}
