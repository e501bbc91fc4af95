#include "serpentine/cli/cli.h"

#include "help.h"
#include "subcommands.h"

static ExitCode dispatch(const Invocation *invocation, Console *console)
{
    if (invocation->help) {
        help_write(invocation->subcommand, invocation->load.registry, &console->out);
        return EXIT_DONE;
    }
    if (invocation->version) {
        buffer_add(&console->out, "serpentine " SERPENTINE_VERSION "\n");
        return EXIT_DONE;
    }
    return subcommand_table[invocation->subcommand].execute(invocation, console);
}

ExitCode cli_main(int argc, char *const *argv, const Registry *registry)
{
    Console console;
    console_init(&console);
    Invocation invocation;
    Diagnostic error;
    ExitCode code = EXIT_BAD;
    if (invocation_parse(&invocation, argc, argv, registry, &error)) {
        code = dispatch(&invocation, &console);
    } else {
        console_error(&console, NULL, &error);
    }
    invocation_free(&invocation);
    return console_close(&console) ? code : EXIT_SYSTEM;
}
